"""Optional dependencies, and what not every system has."""

import os
from importlib.util import find_spec

from worldsim.errors import BadInput

IS_POSIX = hasattr(os, "fork")


def require(extra: str, *packages: str) -> None:
    """An extra is named after the package that it brings, unless `packages` are given."""
    if missing := [package for package in packages or (extra,) if find_spec(package) is None]:
        names = " and ".join(missing)
        raise BadInput(f"this needs {names}; in worldsim's clone, run: pip install '.[{extra}]'")


def require_posix(what: str) -> None:
    if not IS_POSIX:
        raise BadInput(f"{what} needs Linux or macOS; on Windows, use WSL")
