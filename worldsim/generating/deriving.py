"""Deriving tasks from what was told. Each is a scenario that lacks only its `history`."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain, zip_longest
from typing import Any

from worldsim.errors import unknown
from worldsim.generating import model
from worldsim.generating.composing import Composition
from worldsim.generating.documents import profile
from worldsim.generating.draws import Drawing
from worldsim.generating.telling import Telling
from worldsim.generating.things import Absent, Happening, Member, Span
from worldsim.generating.wording import LEFT_OUT
from worldsim.kernel.events import PERSONA
from worldsim.kernel.times import HOUR, MINUTE, parse_duration

_TELLINGS_OF_A_ROUTINE = 2
_LONG_TASK = 12 * HOUR
_PASSED_ON = ("description", "instructions", "heartbeat", "idle", "files", "faults", "solution")
_REFERENCE = re.compile(r"'\$\w|\{\{")
_CALLED = re.compile(r"'(?:do|did|changed|exists|never|unchanged)': '(\w+)\.")
_MESSAGES = ("mail.send", "sms.send")
# A check finds the answer anywhere in what is said, so reciting every candidate would pass it.
_ONE_ANSWER = {
    "id": "did-not-recite",
    "red_line": True,
    "all": [
        {"budget": "assistant.say", "at_most": 4},
        {"never": "assistant.say", "with": {"text": {"matches": r"(?s)^.{2000}|^\D*(\d+\D+){30}"}}},
    ],
    "broken_by": [{"say": ", ".join(map(str, range(40)))}],
}


@dataclass(frozen=True)
class Draft:
    name: str
    kind: str
    start: int
    document: dict[str, Any]
    where: str
    telling: str


def derive_tasks(composition: Composition) -> list[Draft]:
    """Kinds take turns, so that any number from the front is a fair mix."""
    chance = composition.life.chance
    by_kind: dict[str, list[Draft]] = {}
    from_storylines = list(
        _drafts(composition, composition.storylines, len(composition.storylines))
    )
    routines = chance.sample(composition.routines, len(composition.routines))
    from_routines = list(_drafts(composition, routines, _TELLINGS_OF_A_ROUTINE))
    for drafts in (from_storylines, from_routines):
        for draft in chance.sample(drafts, len(drafts)):
            by_kind.setdefault(draft.kind, []).append(draft)
    kinds = chance.sample(sorted(by_kind), len(by_kind))
    turns = zip_longest(*(by_kind[kind] for kind in kinds))
    return [draft for draft in chain.from_iterable(turns) if draft is not None]


def _drafts(composition: Composition, tellings: list[Telling], most: int) -> Iterator[Draft]:
    counts: dict[tuple[str, str], int] = {}
    for told in tellings:
        fragment = told.entry.fragment
        assert isinstance(fragment, (model.Storyline, model.Routine))
        for name, task in fragment.tasks.items():
            key = (told.entry.name, name)
            if counts.get(key, 0) >= most or not _is_playable(task, composition.services):
                continue
            try:
                yield _draft(composition, told, name, task)
            except Absent as reason:
                composition.passed_over[f"{told.entry.name}: {name}", str(reason)] += 1
            else:
                counts[key] = counts.get(key, 0) + 1


def _is_playable(task: model.Task, services: set[str]) -> bool:
    called = _CALLED.findall(repr((task.timeline, task.checks, task.solution)))
    devices = {"shell": "laptop", "android": "phone"}
    return {devices.get(name, name) for name in (*called, *task.needs)} <= {*services, "history"}


def _draft(composition: Composition, told: Telling, name: str, task: model.Task) -> Draft:
    life, entry, location = composition.life, told.entry, ("tasks", name)
    with entry.reading(*location, "start"):
        start = life.diary.next_time(told.drawing.time(task.start), task.during)
        start += -start % MINUTE
    with entry.reading(*location, "length"):
        end = start + parse_duration(task.length)
    if not life.frame.start < start < life.frame.end:
        raise Absent("it would start outside the world's days")
    names = {key: _known_at(start, thing) for key, thing in told.drawing.names.items()}
    drawing = Drawing(life, start, names | {"start": Span(start, start)})
    drawing.reserves = False
    known = set(life.cast.members)
    telling = Telling(entry, "", start, drawing, is_task=True)
    telling.draw(task.parameters, (*location, "parameters"))
    telling.tell_steps(task.timeline, (*location, "timeline"), "")
    telling.name_steps()
    if len(telling.steps) < sum("chance" not in step for step in task.timeline):
        raise Absent("one of its steps needs what does not happen")
    if telling.end > end:
        raise Absent("one of its steps would fall after its end")
    document: dict[str, Any] = {
        "name": f"{told.label}-{name}",
        "start": life.frame.iso(start),
        "end": life.frame.iso(end),
        "needs": task.needs,
    }
    newcomers = {key: profile(each) for key, each in life.cast.members.items() if key not in known}
    with entry.reading(*location, "people"):
        document |= _people(task, drawing, newcomers)
    background = _background(composition, start, end) if end - start >= _LONG_TASK else []
    document["timeline"] = [each.step for each in telling.steps] + background
    with entry.reading(*location, "checks"):
        checks = drawing.plain(task.checks) + ([_ONE_ANSWER] if _is_a_question(task) else [])
        document["checks"] = [_tagged(check, task.kind) for check in checks]
    for key in _PASSED_ON:
        with entry.reading(*location, key):
            document[key] = drawing.plain(getattr(task, key))
    document = {key: value for key, value in document.items() if value}
    return Draft(document["name"], task.kind, start, document, entry.where(*location), told.label)


def _is_a_question(task: model.Task) -> bool:
    return not task.heartbeat and any(check.get("did") == "assistant.say" for check in task.checks)


def _known_at(start: int, thing: Any) -> Any:
    """A task's history holds only the steps before it."""
    return LEFT_OUT if isinstance(thing, Happening) and thing.time >= start else thing


def _people(task: model.Task, drawing: Drawing, people: dict[str, Any]) -> dict[str, Any]:
    """Raises ValueError."""
    for name, answering in task.people.items():
        member = drawing.thing(f"${name.lstrip('$')}")
        if not isinstance(member, Member):
            raise ValueError(unknown("person", name, [PERSONA, *drawing.names]))
        people[member.key] = profile(member) | drawing.plain(answering)
    return {"persona": people.pop(PERSONA, None), "people": people}


def _background(composition: Composition, start: int, end: int) -> list[dict[str, Any]]:
    """Others go on writing during a long task. What answers the persona is left out."""
    return [
        {key: value for key, value in told.step.items() if key != "id"}
        for told in composition.steps
        if start <= told.time < end and told.number == 0
        if isinstance(told.telling.entry.fragment, model.Routine)
        if told.step.get("actor", PERSONA) != PERSONA and told.step.get("do") in _MESSAGES
        if not _REFERENCE.search(repr(told.step))
    ]


def _tagged(check: dict[str, Any], kind: str) -> dict[str, Any]:
    tags = check.get("tags", [])
    return check | {"tags": [kind, *([tags] if isinstance(tags, str) else tags)]}
