"""The plugin, as pytest finds it through its entry point."""

import re
import shlex
import subprocess
import sys
from pathlib import Path

pytest_plugins = ["pytester"]


def test_the_manuals_tests_pass_and_keep_their_worlds(pytester):
    page = (Path(__file__).parents[2] / "docs" / "training.md").read_text(encoding="utf-8")
    pytester.makepyfile(re.findall(r"```python\n(.*?)```", page, re.DOTALL)[1])
    pytester.runpytest_subprocess("--worldsim-dir", "kept/worlds").assert_outcomes(passed=2)
    assert len(list(pytester.path.glob("kept/worlds/*.db"))) == 2


def test_a_failure_gives_the_checks_and_a_command_that_works(pytester, cli):
    pytester.makepyfile(
        """
        import pytest

        @pytest.mark.parametrize("name", ["a b/../'c"])
        def test_idle(run_scenario, name):
            run_scenario("moved-review", "idle")

        def test_crash(run_scenario):
            assert run_scenario("moved-review", lambda turn: 1 / 0, must_pass=False).passed

        def test_typo(run_scenario):
            run_scenario("moved-reveiw", "idle")
        """
    )
    outcome = pytester.runpytest_subprocess()
    outcome.assert_outcomes(failed=3)
    outcome.stdout.fnmatch_lines(
        [
            "moved-review: failed, score 0",
            "  FAIL rebooked: Expected *",
            "*Captured worldsim call*",
            "  The agent raised ZeroDivisionError*",
            "*did you mean 'moved-review'*",
        ]
    )
    command = re.search(r"See what happened: worldsim (.*)", outcome.stdout.str())[1]
    assert cli(*shlex.split(command)).status == 0


def test_loading_the_plugin_loads_no_engine():
    code = "import sys, worldsim.api.pytest_plugin; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    ours = {name for name in loaded if name.startswith(("worldsim", "pydantic", "msgspec"))}
    assert ours == {"worldsim", "worldsim.api", "worldsim.api.pytest_plugin"}
