"""Finding and loading a scenario, however it is given."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from os import PathLike
from pathlib import Path
from typing import Any

from worldsim.errors import BadInput, unknown
from worldsim.running.tasks import Format, load_format
from worldsim.scenario.compile import compile_scenario, withholding
from worldsim.scenario.including import expanded
from worldsim.scenario.model import Scenario, Surrounded
from worldsim.scenario.plan import Plan
from worldsim.scenario.problems import parse
from worldsim.scenario.source import Source
from worldsim.scenario.tasks import installed_formats

ScenarioLike = str | PathLike[str] | Scenario | Mapping[str, Any] | Source

SUFFIXES = (".yaml", ".yml", ".json")


def bundled_folder() -> Path:
    import worldsim.scenarios

    return Path(worldsim.scenarios.__file__).parent


def find_scenario(name: str | PathLike[str]) -> Path:
    """A file, or else a bundled scenario."""
    path = Path(name)
    if path.is_file():
        return path
    bundled = {file.stem: file for file in bundled_folder().glob("*.yaml")}
    if str(name) in bundled:
        return bundled[str(name)]
    if path.is_dir():
        raise BadInput(f"{path} is a folder; name one scenario in it")
    if path.exists():
        return path
    nearby = [str(file) for suffix in SUFFIXES for file in path.parent.glob(f"*{suffix}")]
    raise BadInput(f"{path}: no such file; {unknown('scenario', name, [*nearby, *bundled])}")


def scenarios_in(given: str) -> list[str]:
    """A folder's tasks, or its scenarios without their scripts and patches; or what was given."""
    if not Path(given).is_dir():
        return [given]
    if tasks := [str(task) for each in _formats() for task in each.tasks_in(Path(given))]:
        return tasks
    files = sorted(file for file in Path(given).iterdir() if file.suffix in SUFFIXES)
    found = [str(file) for file in files if _could_be_a_scenario(file)]
    if not found:
        raise BadInput(f"{given} holds no scenario files")
    return found


def _formats() -> list[Format]:
    return [load_format(name) for name in sorted(installed_formats())]


def _scenario_source(scenario: ScenarioLike) -> Source:
    if isinstance(scenario, Source):
        return replace(scenario, document=dict(scenario.document))
    if not isinstance(scenario, (str, PathLike)):
        return Source.from_python(scenario, "the scenario")
    path = Path(scenario)
    for each in _formats() if path.is_dir() or path.suffix == ".py" else ():
        tasks = each.tasks_in(path)
        if tasks in ([path], [path.parent]):
            return each.source_of(tasks[0])
        if tasks:
            raise BadInput(f"{path} holds tasks; name one, such as {tasks[0]}, or use `eval`")
    return Source.from_file(find_scenario(scenario))


def _could_be_a_scenario(path: Path) -> bool:
    try:
        document = Source.from_file(path).document
    except BadInput:
        return True  # Loading it will say what is wrong.
    if not isinstance(document, dict) or "$schema" in document:
        return False
    # A script, a patch and a shared part have no name and no start of their own.
    is_part = document.keys() <= {*Scenario.keys()} - {"name", "start", "history", "include"}
    return not (document and is_part)


def load_source(given: object, name: str) -> Source:
    """A script or a patch: a file, or the same values from Python."""
    if isinstance(given, (str, PathLike)):
        return Source.from_file(Path(given))
    return Source.from_python(given, name)


def load_plan(
    scenario: ScenarioLike,
    without: str | Iterable[str] = (),
    parameters: Mapping[str, Any] | None = None,
    **overrides: Any,
) -> Plan:
    source = _scenario_source(scenario)
    if not isinstance(source.document, dict):
        hint = "; a list of steps is a script" if isinstance(source.document, list) else ""
        raise BadInput(f"{source.where(())}: a scenario has keys such as name and start{hint}")
    source = expanded(source, load_source(parameters or {}, "the parameters").document)
    source.document |= {key: value for key, value in overrides.items() if value is not None}
    return compile_scenario(withholding(_surrounded(source), without))


def _surrounded(source: Source) -> Source:
    """With its `background` written out, so that a stored scenario needs no generator."""
    given = source.document.pop("background", None)
    if given is None or given is False:
        return source
    from worldsim.generating.background import with_background

    asked = replace(source, document={"background": {} if given is True else given})
    wanted = parse(Surrounded, asked).background
    return with_background(compile_scenario(source), wanted, source.where(("background",)))
