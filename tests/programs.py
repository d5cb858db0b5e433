"""System programs that some tests need."""

import os
import shutil

import pytest


def needs(*programs):
    """A mark that skips a test where a system program is missing, though never in CI."""
    missing = [program for program in programs if shutil.which(program) is None]
    may_skip = bool(missing) and not os.environ.get("CI")
    return pytest.mark.skipif(may_skip, reason=f"needs {', '.join(missing)}")
