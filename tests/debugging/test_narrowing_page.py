"""The examples of docs/narrowing.md run, and print what it shows."""

import os
import re
import subprocess
import sysconfig
from pathlib import Path

PAGE = (Path(__file__).parents[2] / "docs" / "narrowing.md").read_text(encoding="utf-8")


def blocks(language):
    return re.findall(rf"```{language}\n(.*?)```", PAGE, re.DOTALL)


def test_the_examples_run():
    path = os.pathsep.join([sysconfig.get_path("scripts"), os.environ["PATH"]])
    printed = ""
    for line in "".join(blocks("sh")).splitlines():
        done = subprocess.run(
            line, shell=True, capture_output=True, encoding="utf-8", env=os.environ | {"PATH": path}
        )
        fails_on_purpose = line.startswith("worldsim run")
        assert (done.returncode, "error" in done.stderr) == (fails_on_purpose, False), line
        printed += done.stdout
    assert all(block in printed for block in blocks("text"))
    exec("".join(blocks("python")), {})
