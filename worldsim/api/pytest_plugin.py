"""The `run_scenario` fixture. pytest loads this in every project, so the engine loads on use."""

import re
import shlex
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pytest

import worldsim

if TYPE_CHECKING:
    from worldsim.adapters.agents import Agent
    from worldsim.api.scenarios import ScenarioLike
    from worldsim.checkers.results import Result

_LONGEST_FILE_STEM = 120


def pytest_addoption(parser: pytest.Parser) -> None:
    parser.getgroup("worldsim").addoption(
        "--worldsim-dir",
        metavar="DIR",
        help="keep each test's world file here, instead of in its temporary folder",
    )


@pytest.fixture
def run_scenario(request: pytest.FixtureRequest, tmp_path: Path) -> "Callable[..., Result]":
    """As `worldsim.run`, into a world file that is kept. Fails the test unless the run passes.

    With `must_pass=False` it returns any result, and reports on it if the test then fails.
    """
    given = request.config.getoption("--worldsim-dir")
    folder = tmp_path if given is None else request.config.invocation_params.dir / given
    # Tests whose names come out alike share a file, each with branches of its own.
    stem = re.sub(r"[^\w-]+", "-", request.node.nodeid, flags=re.ASCII).strip("-")

    def run(
        scenario: "ScenarioLike", agent: "Agent", *, must_pass: bool = True, **options: Any
    ) -> "Result":
        __tracebackhide__ = True
        folder.mkdir(parents=True, exist_ok=True)
        options.setdefault("world", folder / f"{stem[-_LONGEST_FILE_STEM:]}.db")
        try:
            result = worldsim.run(scenario, agent, **options)
        except worldsim.BadInput as error:
            raise pytest.fail.Exception(str(error), pytrace=False) from None
        if must_pass and not result.passed:
            pytest.fail(_report(result), pytrace=False)
        request.node.add_report_section("call", "worldsim", _report(result) + "\n")
        return result

    return run


def _report(result: "Result") -> str:
    score = "none" if result.score is None else f"{result.score:.3g}"
    lines = [f"{result.scenario}: {result.status}, score {score}"]
    for check in result.checks:
        if not check.passed:
            mark = "FAIL" if check.passed is False else "NOT JUDGED"
            kind = " (red line)" if check.red_line else ""
            lines.append(f"  {mark} {check.id}{kind}: {check.detail}")
    if result.problem:
        lines.append(f"  {result.problem}")
    if result.world is not None:
        look = ["worldsim", "log", str(Path(result.world).absolute()), "--branch", result.branch]
        lines.append(f"See what happened: {shlex.join(look)}")
    return "\n".join(lines)
