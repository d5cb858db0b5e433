"""Reading `history`: finding the position, and what the scenario inherits from it."""

import re
from collections.abc import Iterator
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from typing import Any

import msgspec

from worldsim.errors import BadInput
from worldsim.kernel import branches
from worldsim.kernel.events import PERSONA
from worldsim.kernel.log import Log
from worldsim.kernel.setting import Setting
from worldsim.kernel.state import State
from worldsim.kernel.store import Store
from worldsim.scenario import model
from worldsim.scenario.compile_values import NAME
from worldsim.scenario.history import HISTORY, History, PastStep, Summary
from worldsim.scenario.names import NamedStep, Names
from worldsim.scenario.problems import Problems, at, parse
from worldsim.scenario.progress import read_progress
from worldsim.scenario.source import Source
from worldsim.views.positions import Positions

# After `$` or `{{`; or alone, as in `evidence` and `id`.
_MENTION = re.compile(rf"(?:\$|\{{\{{\s*)({NAME})|\A({NAME})\Z")
_SHIFT = re.compile(r"-(?=\d)")


def read_scenario(source: Source) -> model.Scenario:
    """With the keys that it inherits. The first reading of a source finds its history."""
    document = source.document
    if not isinstance(document, dict) or document.get(HISTORY) is None:
        return parse(model.Scenario, source)
    if source.history is None:
        given = parse(model.Sequel, replace(source, document={HISTORY: document[HISTORY]})).history
        problems = Problems(source)
        with problems, at(HISTORY):
            source.history = _find(given, source)
        problems.raise_any()
    assert source.history is not None
    inherited = _inherited(source.history.summary)
    return parse(model.Scenario, replace(source, document=_laid_over(inherited, document)))


def inherit_steps(names: Names, source: Source) -> None:
    """Let a scenario refer to its history's steps. Its own names go before those."""
    steps = source.history.summary.steps if source.history else {}
    names.past_steps = frozenset(steps)
    names.steps |= {name: NamedStep(step.action, step.time) for name, step in steps.items()}


def with_past_steps(names: Names, source: Source) -> Names:
    """For a script or a patch, which may mention steps of the history that the scenario did not."""
    if names.history is None:
        return names
    with names.history.opened() as store:
        log = next(names.history.found_in(store), None)
        wanted = set(_mentions(source.document)) - names.steps.keys()
        found = {} if log is None else _steps_of(log, wanted)
    steps = {name: NamedStep(step.action, step.time) for name, step in found.items()}
    return replace(names, steps=names.steps | steps, past_steps=names.past_steps | set(steps))


def _find(given: model.History, source: Source) -> History:
    """Raises ValueError."""
    if given.hash is not None and given.at is not None:
        raise ValueError("give `hash` or `at`, not both")
    if source.folder is None:
        raise ValueError(f"{given.world} was not stored with the scenario")
    path = source.folder / given.world
    try:
        with closing(Store(path)) as store, store.reading():
            log, time = _position(store, given)
            steps = _steps_of(log, set(_mentions(source.document)) - set(_own_names(source)))
            summary = Summary(log.hash.hex(), log.seq, time, Setting.of(log), steps)
    except BadInput as error:
        raise ValueError(f"history: {'; '.join(error.problems)}") from None
    return History(summary, Path(path).absolute())


def _position(store: Store, given: model.History) -> tuple[Log, int]:
    if given.hash is not None:
        log = next(Log.with_hash(store, bytes.fromhex(given.hash)), None)
        if log is None:
            raise BadInput(f"no position of {store.path} has the hash {given.hash}")
        return log, log.time_of(log.seq)
    branch = branches.find(store, None)
    log = Log.of(store, branch)
    seq, time = Positions(log, Setting.of(log).frame, branch.time).to_look_at(given.at)
    if seq == 0:
        raise BadInput(f"{given.at} is before the first event of {store.path}")
    # Nothing is known of a time past the end, not even which timers would have gone off.
    return log.as_it_was(seq), min(time, max(branch.time, log.time_of(log.seq)))


def _steps_of(log: Log, names: set[str]) -> dict[str, PastStep]:
    state, steps = State(log), {}
    for name in sorted(names):
        progress = read_progress(state, name)
        if progress is not None and progress.first is not None:
            steps[name] = PastStep(log.kind_of(progress.first.seq), progress.first.time)
    return steps


def _mentions(value: Any) -> Iterator[str]:
    """Every word that could name a step. `$bill-2h` is a name, or a name less two hours."""
    if isinstance(value, str):
        for match in _MENTION.finditer(value):
            name = match[1] or match[2]
            yield name
            yield from (name[: shift.start()] for shift in _SHIFT.finditer(name))
    elif isinstance(value, (dict, list)):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _mentions(item)


def _own_names(source: Source) -> Iterator[str]:
    """Those of the timeline's steps and of people's rules, read before their shape is checked."""
    document = source.document
    people = document.get("people")
    profiles = [document.get("persona"), *(people.values() if isinstance(people, dict) else ())]
    lists = [document.get("timeline")]
    lists += (part for each in profiles if isinstance(each, dict) for part in each.values())
    for entries in lists:
        for entry in entries if isinstance(entries, list) else ():
            if isinstance(entry, dict) and "id" in entry:
                yield str(entry["id"])


def _inherited(past: Summary) -> dict[str, Any]:
    setting = past.setting
    people = msgspec.to_builtins(setting.people)
    return {
        "timezone": setting.timezone,
        "start": setting.frame.iso(past.time),
        "persona": people.pop(PERSONA),
        "people": people,
        "mounts": msgspec.to_builtins(setting.mounts),
    }


def _laid_over(inherited: Any, own: Any) -> Any:
    if not (isinstance(inherited, dict) and isinstance(own, dict)):
        return inherited if own is None else own
    return inherited | {key: _laid_over(inherited.get(key), item) for key, item in own.items()}
