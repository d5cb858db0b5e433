"""Reading the steps of a timeline or a patch."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from graphlib import CycleError, TopologicalSorter

from worldsim.actions.action import Action
from worldsim.kernel.events import PERSONA
from worldsim.kernel.times import parse_duration
from worldsim.scenario import model
from worldsim.scenario.compile_conditions import read_condition, read_pattern
from worldsim.scenario.compile_values import NAME, RESERVED_NAMES, ValueReader
from worldsim.scenario.names import NamedStep, Names
from worldsim.scenario.plan import TELL, Once, PlannedStep, Repeating, Timing, Triggered
from worldsim.scenario.problems import Mistake, Problems, at
from worldsim.scenario.rules import parse_rule
from worldsim.scenario.values import NOW, Moment, Value, map_of
from worldsim.scenario.yaml_reader import Location

_TIMING_KEYS = {"at": (), "every": ("from", "until"), "when": ("after", "times")}


def declare_name(names: Names, name: str, action: str, location: Location) -> None:
    if not re.fullmatch(NAME, name) or name in RESERVED_NAMES:
        reserved = ", ".join(RESERVED_NAMES)
        message = f"start with a letter, use letters, digits, - and _, and avoid {reserved}"
        raise Mistake((*location, "id"), f"{name!r} cannot name a step; {message}")
    if name in names.past_steps:
        raise Mistake((*location, "id"), f"the history has a step {name!r}; choose another id")
    if name in names.steps:
        raise Mistake((*location, "id"), f"duplicate id {name!r}")
    names.steps[name] = NamedStep(action)


def read_timeline(
    reader: ValueReader,
    timeline: Sequence[model.Step],
    problems: Problems,
    first_rank: int,
    label_prefix: str = "",
    not_before: int | None = None,
) -> Iterator[PlannedStep]:
    for number, step in enumerate(timeline):
        if step.id is not None:
            with problems:
                declare_name(reader.names, step.id, step.do or TELL, ("timeline", number))
    _learn_times(reader, timeline, problems)
    for number, step in enumerate(timeline):
        with problems:
            label = step.id or f"{label_prefix}step {number + 1}"
            yield _step(reader, step, ("timeline", number), first_rank + number, label, not_before)


def _learn_times(reader: ValueReader, timeline: Sequence[model.Step], problems: Problems) -> None:
    """Find when named steps are sure to fire. One's time may be given by another's."""
    numbers = {step.id: number for number, step in enumerate(timeline) if step.id}
    order: TopologicalSorter[str] = TopologicalSorter()
    # A time that cannot be read is reported when its step is.
    for name, number in numbers.items():
        with suppress(ValueError):
            source = reader.moment(timeline[number].at or timeline[number].from_ or "start").name
            order.add(name, *([source] if source in numbers else []))
    try:
        names = list(order.static_order())
    except CycleError as error:
        circle = error.args[1]
        through = "".join(f", by way of ${name}" for name in circle[1:-1][:1])
        message = f"the time of ${circle[0]} depends on itself{through}"
        problems.add(("timeline", numbers[circle[0]], "at"), message)
        return
    for name in names:
        step = timeline[numbers[name]]
        if name in reader.names.steps and step.at and not (step.if_ or step.unless):
            with suppress(ValueError):
                time = reader.moment(step.at).known
                reader.names.steps[name] = replace(reader.names.steps[name], time=time)


def _step(
    reader: ValueReader,
    step: model.Step,
    location: Location,
    rank: int,
    label: str,
    not_before: int | None,
) -> PlannedStep:
    timing = _timing(reader, step, location, not_before)
    reader = replace(reader, counts_occurrences=True)
    waits_for: tuple[str, ...] = ()
    if isinstance(timing, Triggered):
        reader = reader.for_trigger(timing.pattern.name)
    else:
        moments = [timing.at] if isinstance(timing, Once) else [timing.origin, timing.until]
        waits_for = tuple(m.name for m in moments if m.name and m.known is None)
    with at(*location, "actor"):
        actor = reader.names.actor(step.actor or PERSONA)
    if step.play is not None:
        _check_play(reader, step, location)
        action, args = reader.names.action(TELL), map_of({})
    elif step.given("do", "tell") == ["tell"] and step.with_ is None:
        action, args = read_speech(reader, TELL, step.tell, (*location, "tell"))
    elif step.given("do", "tell") == ["do"]:
        action, args = read_call(reader, step, location)
    else:
        raise Mistake(location, "a step has either `do` and `with`, or `tell`")
    if not action.allows(actor):
        raise Mistake((*location, "do"), f"{actor} cannot call {action.name}")
    if action.name == TELL and step.silent:
        raise Mistake((*location, "silent"), "the persona's word to the agent cannot be silent")
    gates = tuple(
        (read_condition(reader, condition, (*location, key)), key == "if")
        for key, condition in (("if", step.if_), ("unless", step.unless))
        if condition is not None
    )
    return PlannedStep(
        rank=rank,
        label=label,
        is_named=step.id is not None,
        timing=timing,
        actor=actor,
        action=action,
        args=args,
        gates=gates,
        wakes=step.wake or action.name == TELL,
        silent=step.silent,
        not_before=not_before,
        where=reader.source.where(location),
        waits_for=waits_for,
        play=step.play,
    )


def _check_play(reader: ValueReader, step: model.Step, location: Location) -> None:
    if not reader.names.has_task:
        raise Mistake((*location, "play"), "`play` needs a scenario with a `task`")
    others = step.given("do", "tell", "with_", "if_", "unless")
    if others or step.id is None or step.at is None:
        raise Mistake(location, "a step with `play` has an `id` and `at`, and nothing else")


def read_call(
    reader: ValueReader, step: model.Step | model.ScriptStep, location: Location
) -> tuple[Action, Value]:
    with at(*location, "do"):
        action = reader.names.action(step.do or "")
    return action, reader.arguments(action, step.with_ or {}, (*location, "with"))


def read_speech(
    reader: ValueReader, action_name: str, text: str | None, location: Location
) -> tuple[Action, Value]:
    if not text:
        raise Mistake(location, "there is nothing to say")
    action = reader.names.action(action_name)
    return action, map_of({"text": reader.value(text, location, action.arguments.shape, "text")})


def _timing(
    reader: ValueReader, step: model.Step, location: Location, not_before: int | None
) -> Timing:
    keys = step.given(*_TIMING_KEYS)
    if len(keys) != 1:
        raise Mistake(location, "a step has exactly one of `at`, `every` and `when`")
    for key in step.given("from_", "until", "after", "times"):
        if key not in _TIMING_KEYS[keys[0]]:
            owner = next(name for name, extras in _TIMING_KEYS.items() if key in extras)
            raise Mistake((*location, key), f"`{key}` goes with `{owner}`, not with `{keys[0]}`")
    frame = reader.names.setting.frame
    if step.when is not None:
        with at(*location, "after"):
            delay = parse_duration(step.after or "0s")
        return Triggered(
            read_pattern(reader, step.when, (*location, "when")), delay, step.times or 1
        )
    if step.at is not None:
        with at(*location, "at"):
            moment = read_schedule_time(reader, step.at, not_before)
            if not_before is not None and moment.known is not None and moment.known < not_before:
                raise ValueError(f"{step.at} is before the fork, at {frame.describe(not_before)}")
            _check_follows_history(reader, step.at, moment)
        return Once(moment)
    with at(*location, "every"):
        rule = parse_rule(step.every or "", frame.zone)
    with at(*location, "from"):
        origin = read_schedule_time(reader, step.from_ or "start", not_before)
        _check_follows_history(reader, step.from_ or "start", origin)
    with at(*location, "until"):
        until = read_schedule_time(reader, step.until or "end", not_before, may_be_late=True)
        if origin.known is not None and until.known is not None and until.known < origin.known:
            raise ValueError("`until` is before `from`")
    return Repeating(rule, origin, until)


def _check_follows_history(reader: ValueReader, text: str, moment: Moment) -> None:
    history = reader.source.history
    if history is not None and moment.known is not None and moment.known < history.summary.time:
        end = reader.names.setting.frame.iso(history.summary.time)
        raise ValueError(f"{text} is inside the history, which ends at {end}")


def read_schedule_time(
    reader: ValueReader, text: str, now: int | None = None, may_be_late: bool = False
) -> Moment:
    """A time that says when to act, which must be knowable by then. Raises ValueError."""
    moment, frame = reader.moment(text), reader.names.setting.frame
    if moment.name == NOW:
        if now is None:
            raise ValueError("only a patch has a `now` to count from; use `start` or a $step")
        moment = Moment(fixed=now + moment.shift)
    if moment.path:
        raise ValueError("a record's field can change, so it cannot say when a step is due")
    if moment.known is None and moment.shift < 0:
        raise ValueError(f"it is not known in advance when ${moment.name} will fire")
    if moment.known is not None and moment.known > frame.end and not may_be_late:
        raise ValueError(f"{text} is after the end, which is {frame.describe(frame.end)}")
    return moment
