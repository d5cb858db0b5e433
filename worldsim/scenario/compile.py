"""From a source to a plan. All that can be found wrong before a run is found here."""

from collections.abc import Iterable
from dataclasses import replace

from worldsim import limits
from worldsim.actions.arguments import as_list
from worldsim.actions.registry import Services
from worldsim.scenario import model
from worldsim.scenario.compile_ablations import read_needs
from worldsim.scenario.compile_checks import read_checks
from worldsim.scenario.compile_faults import read_faults
from worldsim.scenario.compile_files import read_files
from worldsim.scenario.compile_history import inherit_steps, read_scenario, with_past_steps
from worldsim.scenario.compile_people import declare_sayings, read_people
from worldsim.scenario.compile_records import read_records
from worldsim.scenario.compile_script import read_script
from worldsim.scenario.compile_setting import read_names
from worldsim.scenario.compile_steps import read_timeline
from worldsim.scenario.compile_values import ValueReader
from worldsim.scenario.names import mentioned_services
from worldsim.scenario.plan import Plan, PlannedCheck, PlannedStep, Repeating, fixed_ticks
from worldsim.scenario.problems import Problems, at, parse
from worldsim.scenario.rules import parse_rule
from worldsim.scenario.source import Source
from worldsim.scenario.tasks import StoredTask

_EVENTS_PER_WAKE = 2


def compile_scenario(source: Source) -> Plan:
    scenario = read_scenario(source)
    problems = Problems(source)
    names = read_names(scenario, source.history, problems)
    inherit_steps(names, source)
    names.has_task = scenario.task is not None
    reader = ValueReader(names, source)
    frame = names.setting.frame
    plan = Plan(scenario.name, source, names, scenario.idle == "passes", tuple(scenario.programs))
    plan.needs = read_needs(scenario, names.services, problems)
    if scenario.task is not None:
        with problems, at("task", "folder"):
            plan.task = _read_task(scenario.task, source)
    wakes = 0
    if scenario.heartbeat is not None:
        with problems, at("heartbeat"):
            plan.heartbeat = parse_rule(scenario.heartbeat, frame.zone)
            wakes = plan.heartbeat.next_tick(frame.start, frame.end + 1).occurrence - 1
            _check_event_count(wakes * _EVENTS_PER_WAKE)
    declare_sayings(names, scenario, problems)
    timeline = list(read_timeline(reader, scenario.timeline, problems, first_rank=0))
    firsts = (fixed_ticks(step, frame.end)[0] for step in timeline if step.is_fixed)
    plan.begins = min([frame.start, *(time for time in firsts if time is not None)])
    if source.history is not None:
        plan.begins = source.history.summary.time  # Its services' timers go on from there.
    # Rows come before every step, so only the history's records are there for them to refer to.
    past_steps = {name: names.steps[name] for name in sorted(names.past_steps)}
    before_steps = ValueReader(replace(names, steps=past_steps), source)
    rows = list(read_records(before_steps, scenario.records, problems, plan.begins))
    first_rank = rows[0].rank if rows else 0
    files = read_files(before_steps, scenario.files, problems, plan.begins, first_rank)
    plan.steps = [*files, *rows, *timeline]
    plan.answers = read_people(reader, scenario, problems)
    plan.faults = list(read_faults(reader, scenario.faults, problems))
    plan.checks = list(read_checks(reader, scenario.checks, problems))
    if scenario.solution is not None:
        plan.solutions[None] = read_script(reader, scenario.solution, ("solution",), problems)
    for name, steps in scenario.alternatives.items():
        plan.solutions[name] = read_script(reader, steps, ("alternatives", name), problems)
    for number, check in enumerate(scenario.checks):
        if check.broken_by is not None:
            place = ("checks", number, "broken_by")
            plan.breaches[check.id] = read_script(reader, check.broken_by, place, problems)
    problems.raise_any()
    _count_events(timeline, problems, frame.end, wakes * _EVENTS_PER_WAKE)
    return plan


def withholding(source: Source, names: str | Iterable[str]) -> Source:
    """The scenario with these added to its `without`."""
    added = [names] if isinstance(names, str) else list(names)
    if not added:
        return source
    own = source.document.get("without") or []
    return replace(source, document=source.document | {"without": [*as_list(own), *added]})


def _read_task(task: model.Task, source: Source) -> StoredTask:
    names = source.files_in(task.folder, limits.SEEDED_FILES)
    files = {path: source.file(name) for path, name in names.items()}
    return StoredTask(task.format, files, task.skipped)


def patched(plan: Plan, source: Source, time: int) -> Plan:
    """The plan with more steps from `time` on, and with any service that they bring."""
    timeline = parse(model.Patch, source, list_key="timeline").timeline
    mounts = plan.setting.mounts
    services = Services({*plan.services.by_name, *mentioned_services(timeline, mounts)}, mounts)
    services.declare(plan.services.declared)
    names = replace(plan.names, services=services, steps=dict(plan.names.steps))
    names = with_past_steps(names, source)
    problems = Problems(source)
    if not timeline:
        problems.add((), "the patch has no steps")
    first_rank = plan.steps[-1].rank + 1 if plan.steps else 0
    prefix = f"patch {len(plan.patches) + 1} "
    reader = ValueReader(names, source)
    steps = list(read_timeline(reader, timeline, problems, first_rank, prefix, not_before=time))
    problems.raise_any()
    _count_events(steps, problems, plan.setting.frame.end, 0)
    plan = replace(plan, steps=plan.steps + steps, patches=[*plan.patches, len(steps)])
    if services.by_name.keys() != plan.services.by_name.keys():
        plan.checks = _checks_with(services, plan)
    return replace(plan, names=names)


def _checks_with(services: Services, plan: Plan) -> list[PlannedCheck]:
    """A ban on `anything` also covers the services that a patch brings."""
    reader = ValueReader(replace(plan.names, services=services), plan.source)
    problems = Problems(plan.source)
    checks = list(read_checks(reader, read_scenario(plan.source).checks, problems))
    problems.raise_any()
    return checks


def _count_events(timeline: list[PlannedStep], problems: Problems, end: int, count: int) -> None:
    for number, step in enumerate(timeline):
        is_known = step.is_fixed and isinstance(step.timing, Repeating)
        count += fixed_ticks(step, end)[1] if is_known else 1
        with problems, at("timeline", number):
            _check_event_count(count)
        problems.raise_any()


def _check_event_count(count: int) -> None:
    if count > limits.EVENTS:
        raise ValueError(f"this makes {count:,} events, past the limit of {limits.EVENTS:,}")
