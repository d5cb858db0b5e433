"""Shrinking a scenario to what an agent's failure needs."""

from collections.abc import Callable, Iterable
from contextlib import closing
from dataclasses import asdict, dataclass, field, replace
from itertools import takewhile
from os import PathLike
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from worldsim.actions.arguments import as_list
from worldsim.adapters.agents import Agent
from worldsim.api.evaluation.ledger import file_name
from worldsim.api.explaining import checks_named
from worldsim.api.reproducing import Failure, Reproducer
from worldsim.api.scenarios import ScenarioLike, load_plan
from worldsim.api.stored_scenarios import scenario_of
from worldsim.api.validating import unnoticed_writes
from worldsim.api.worlds import World, open
from worldsim.checkers.proofs.bench import needs_a_judge
from worldsim.devices import device_of
from worldsim.errors import BadInput, shorten, unknown
from worldsim.kernel.state import State
from worldsim.replay.scenario_writing import check_free, gathered, write_scenario
from worldsim.replay.shrinking import Document, Shrinker, request_for, sizes
from worldsim.scenario.compile import compile_scenario
from worldsim.scenario.names import ALWAYS_PRESENT
from worldsim.scenario.plan import Plan
from worldsim.scenario.progress import Options, read_options
from worldsim.scenario.source import Source

_SQLITE_HEADER = b"SQLite format 3\0"


@dataclass(frozen=True)
class Shrunk:
    path: str
    files: list[str]  # Those written beside it.
    check: str
    cause: str
    summary: str  # What `why` says of the small scenario.
    before: dict[str, int]
    after: dict[str, int]
    runs: int
    notes: list[str]

    def to_json(self) -> dict[str, Any]:
        return asdict(self)


@dataclass(frozen=True)
class _Original:
    source: Source
    is_trusted: bool
    causes: dict[str, str] = field(default_factory=dict)  # Of each check that a run failed.
    remark: str = ""  # What a scenario file cannot repeat of that run.


def shrink(
    scenario: ScenarioLike | World,
    agent: Agent,
    out: str | PathLike[str] | None = None,
    *,
    check: str | None = None,
    keep: Iterable[str] = (),
    branch: str | None = None,
    timeout: float | None = None,
    trust: bool = False,
    progress: Callable[[int, int], None] | None = None,
) -> Shrunk:
    """Write a smallest scenario in which the agent fails the same check for the same cause.

    `scenario` can also be a failed run, as a world file or a `World`. `keep` names steps that
    must stay. `progress` is told now and then how many runs are done and steps are left.
    """
    original = _original(scenario, branch, trust)
    plan, files = compile_scenario(original.source), original.source.files
    if plan.task is not None:
        raise BadInput(f"{plan.name} is another benchmark's task, whose code cannot be cut down")
    path = Path(f"{Path(file_name(plan.name)).stem}-shrunk.yaml" if out is None else out)
    check_free(path, has_files=bool(files))
    document = _prepared(plan, check, original)
    kept = _named_steps(document, [keep] if isinstance(keep, str) else keep)

    def compiled(candidate: Document) -> Plan:
        return compile_scenario(gathered(candidate, original.source, path))

    with TemporaryDirectory(prefix="worldsim-") as folder:
        runner = Reproducer(agent, Path(folder), original.is_trusted, timeout)
        plan = replace(
            plan, checks=[each for each in plan.checks if not needs_a_judge(each.condition)]
        )
        failure = runner.establish(plan, check, list(original.causes), original.remark)

        def holds(candidate: Document) -> bool:
            if progress is not None:
                progress(runner.runs, sizes(shrinker.document)["timeline"])
            return runner.repeats(failure, gathered(candidate, original.source, path))

        [target] = [each for each in document["checks"] if str(each["id"]) == failure.check]
        request = request_for(target, document.get("timeline") or [])
        pinned = [target, *kept, *filter(None, [request])]
        if not failure.is_solved:
            pinned += document.get("solution") or []
        shrinker = Shrinker(document, holds, compiled, pinned)
        small = _without_needless_services(shrinker.run(), original.source.document, compiled)
        if failure.is_solved:  # The checks on its other writes have gone.
            for place in unnoticed_writes(compiled(small)):
                small = _with_optional_step(small, place)
        source = gathered(small, original.source, path)
        comment = f"Cut down by `worldsim shrink`. The agent's failure here is {failure.cause}."
        # What is checked last is the text itself, as `run` will read it.
        draft = write_scenario(source, Path(folder, path.name), comment)[0]
        final = runner.confirm(failure, load_plan(draft))
    written = write_scenario(source, path, comment)
    return Shrunk(
        path=str(path),
        files=list(map(str, written[1:])),
        check=failure.check,
        cause=failure.cause,
        summary=final.summary,
        before=sizes(original.source.document),
        after=sizes(small),
        runs=runner.runs,
        notes=_notes(failure, plan, original, None if request in kept else request),
    )


def _original(scenario: ScenarioLike | World, branch: str | None, trust: bool) -> _Original:
    if isinstance(scenario, World):
        return _recorded(scenario if branch is None else scenario.branch(branch), trust)
    if isinstance(scenario, (str, PathLike)) and _is_a_database(Path(scenario)):
        with closing(open(scenario, branch)) as world:
            return _recorded(world, trust)
    if branch is not None:
        raise BadInput("--branch goes with a world file, and not with a scenario")
    return _Original(load_plan(scenario).source, is_trusted=True)


def _is_a_database(path: Path) -> bool:
    if not path.is_file():
        return False
    with path.open("rb") as file:
        return file.read(len(_SQLITE_HEADER)) == _SQLITE_HEADER


def _recorded(world: World, trust: bool) -> _Original:
    plan, log = world._plan(), world._log()
    if plan.source.history and (plan.lacks_history or world._store.path is None):
        raise BadInput("no file of this run holds its scenario's history; shrink the scenario")
    causes: dict[str, str] = {each.check: each.cause for each in world.why(trust=trust)}
    if not causes:
        raise BadInput(f"no check has failed on branch {world.name}, so there is nothing to shrink")
    options = read_options(State(log)) or Options()
    remark = ""
    if options.trial > 1 and plan.faults:
        remark = f"the run was trial {options.trial}, which meets other faults than a plain run"
    return _Original(scenario_of(world), trust, causes, remark)


def _prepared(plan: Plan, check: str | None, original: _Original) -> Document:
    """Without the checks that cannot be decided again and again, and with its services fixed."""
    ids = [each.id for each in checks_named(plan, check)]
    if plan.has_model_people:
        raise BadInput("a model plays a person in this scenario, so its runs are not deterministic")
    judged = [each.id for each in plan.checks if needs_a_judge(each.condition)]
    wanted = ids if check else list(original.causes) or ids
    if wanted and set(wanted) <= set(judged):
        raise BadInput(f"a model judges {wanted[0]}, so its verdict is not deterministic")
    document: Document = dict(plan.source.document)
    checks = document.get("checks") or []
    document["checks"] = [each for each in checks if str(each["id"]) not in judged]
    document.pop("needs", None)  # It was a claim about all the checks.
    if plan.source.history is not None and document.get("start") is None:
        # The history will be named by its hash, which gives no time between two events.
        document["start"] = plan.setting.frame.iso(plan.setting.frame.start)
    if records := document.get("records"):  # A file is cut as one row is.
        document["records"] = {name: as_list(rows) for name, rows in records.items()}
    if document.get("services") is None:  # Or else a service would go with its last mention.
        names = (name for name in plan.services.by_name if name != ALWAYS_PRESENT)
        before_persona = takewhile("persona".__ne__, list(document))
        head = {key: document.pop(key) for key in before_persona if key != "services"}
        document.pop("services", None)
        document = head | {"services": [name for name in names if not device_of(name)]} | document
    return document


def _named_steps(document: Document, names: Iterable[str]) -> list[Document]:
    """By a step's id, or by its place in the timeline."""
    timeline = document.get("timeline") or []
    by_id = {str(step["id"]): step for step in timeline if step.get("id")}
    known = {str(number): step for number, step in enumerate(timeline, start=1)} | by_id
    wanted = [str(name).removeprefix("$") for name in names]
    for name in wanted:
        if name not in known:
            hint = f"; or give its place, from 1 to {len(timeline)}"
            raise BadInput(unknown("step", name, by_id) + hint)
    return [known[name] for name in wanted]


def _without_needless_services(
    small: Document, given: Document, compiled: Callable[[Document], Plan]
) -> Document:
    if given.get("services") is not None:
        return small
    bare = {key: value for key, value in small.items() if key != "services"}
    return bare if compiled(bare).services.versions == compiled(small).services.versions else small


def _with_optional_step(document: Document, place: int) -> Document:
    solution = list(document["solution"])
    solution[place] = solution[place] | {"optional": True}
    return document | {"solution": solution}


def _notes(
    failure: Failure, plan: Plan, original: _Original, request: Document | None
) -> list[str]:
    notes = []
    if (recorded := original.causes.get(failure.check, failure.cause)) != failure.cause:
        notes.append(f"The recorded run failed this check for another cause, {recorded}.")
    if request is not None:
        words = shorten(" ".join(str(request["tell"]).split()), 60)
        notes.append(f'Kept untested, since it seems to set the task: tell "{words}"')
    if not failure.is_solved:
        lack = "its solution does not pass this check" if plan.solutions else "it has no solution"
        notes.append(f"Nothing shows that the small scenario can still be passed: {lack}.")
    if failure.cause == "unknown":
        notes.append("The cause is unknown, so the small scenario may fail for another reason.")
    return notes
