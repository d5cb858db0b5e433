"""Checks that ask for the changes that a run made, and for no others."""

import re
from collections import Counter
from typing import Any

import msgspec

from worldsim.checkers.proofs.arguments import MADE_ID, PROSE, leaves
from worldsim.kernel.events import Change, StoredEvent
from worldsim.kernel.log import Log
from worldsim.kernel.schema import Shape
from worldsim.kernel.state import State
from worldsim.replay.spelling import Speller, fresh_name
from worldsim.running.reactions import subject_of
from worldsim.scenario.faults import took_effect
from worldsim.scenario.patterns import SAY, TALK
from worldsim.scenario.plan import Plan

_FIGURE = re.compile(r"[0-9](?:[0-9:.,/-]*[0-9])?")
_WORD = re.compile(r"[^\W\d_]{1,20}")
_MOST_FIGURES = 2
_FILES_PER_COMMAND = 3

Document = dict[str, Any]


class Proposer:
    def __init__(self, plan: Plan, log: Log, calls: list[StoredEvent], speller: Speller) -> None:
        self._plan, self._log, self._speller = plan, log, speller
        self._writes = [event for event in calls if took_effect(event) and self._lasting(event)]
        courtesies = [event for event in self._writes if _is_courtesy(event)]
        if len(courtesies) == len(self._writes):  # Then its last word is what it achieved.
            answers = [event for event in courtesies if event.kind == SAY][-1:]
            courtesies = [event for event in courtesies if event not in answers]
        self.courtesies = {event.seq for event in courtesies}

    def checks(self, taken: set[str]) -> list[Document]:
        """`taken` are the ids of the scenario's own."""
        wanted = Counter(
            (event.kind, msgspec.json.encode(pattern | self._window(event)))
            for event in self._writes
            if event.seq not in self.courtesies
            for pattern in self._patterns(event)
        )
        checks, taken = [], set(taken)
        for (kind, pattern), count in wanted.items():
            taken.add(id := fresh_name(kind, taken))
            repeats = {"count": {"gte": count}} if count > 1 else {}
            checks.append({"id": id} | msgspec.json.decode(pattern) | repeats)
        changed = (
            change.collection
            for event in self._writes
            if event.kind not in TALK
            for change in self._lasting(event)
        )
        allowed = [{"changed": collection} for collection in dict.fromkeys(changed)]
        restraint = {"id": fresh_name("nothing-else", taken), "weight": 0, "only_changed": allowed}
        return [*checks, restraint]

    def _lasting(self, event: StoredEvent) -> list[Change]:
        collections = self._plan.services.collections
        kept = (change for change in event.changes if change.collection in collections)
        return [change for change in kept if not collections[change.collection].incidental]

    def _window(self, event: StoredEvent) -> Document:
        """Its day, in a scenario that has several."""
        frame = self._plan.setting.frame
        day = frame.day_number(event.time)
        if frame.day_number(frame.end) == 1 or event.time >= frame.end:
            return {}
        closes = "end" if day == frame.day_number(frame.end) else f"day {day + 1}"
        return {"between": ["start" if day == 1 else f"day {day}", closes]}

    def _patterns(self, event: StoredEvent) -> list[Document]:
        """A change can be made through any door. The call is asked for if no record shows it."""
        action, changes = self._plan.services.actions[event.kind], self._lasting(event)
        if action.is_recorded:
            return [
                {"changed": change.collection, "op": change.op}
                | self._fields("where", {"id": change.id}, {}, event)
                for change in changes[:_FILES_PER_COMMAND]
            ]
        change = subject_of(event)
        if change is not None and change in changes and event.kind not in TALK:
            shape = self._plan.services.collections[change.collection].schema.fields
            if (shown := self._showing(event, change, shape)) is not None:
                pattern = {"changed": change.collection, "op": change.op}
                return [pattern | self._fields("where", shown, shape, event)]
        return [
            {"did": event.kind} | self._fields("with", event.args, action.arguments.shape, event)
        ]

    def _showing(self, event: StoredEvent, change: Change, shape: Shape) -> Document | None:
        """The record's fields that hold the call's arguments, if they hold them all."""
        earlier = State(self._log.upto(event.seq - 1)).get(change.collection, change.id)
        before = {} if earlier is None else msgspec.json.decode(earlier)
        record, shown = change.record or before, {}
        for name, value in event.args.items():
            holders = [field for field in (name, *record) if record.get(field) == value]
            if not holders:
                return None
            shown[holders[0]] = value
        for name, value in record.items() if change.op == "update" else ():
            if value != before.get(name) and shape[name].kind in ("boolean", "text"):
                shown.setdefault(name, value)
        return {name: value for name, value in shown.items() if not name.startswith("_")}

    def _fields(self, key: str, values: Document, shape: Shape, event: StoredEvent) -> Document:
        """Facts are matched as they are. Of the prose, only the most telling bit is."""
        matchers, prose = {}, {}
        for name, value in values.items():
            given = [leaf.value for leaf in leaves(value, {})]
            if f"{name}.blob" in shape and given:
                file = value[0] if isinstance(value, list) else value
                matchers[f"{name}.name"] = self._speller.spell(file["name"], {}, event)
            elif name in PROSE and isinstance(value, str):
                prose[name] = MADE_ID.sub(" ", value)
            elif value in (given, *given) and not self._speller.is_agents(value):
                matchers[name] = self._speller.spell(value, shape, event, name)
        if prose:
            name = max(prose, key=lambda name: _how_telling(name, prose[name]))
            bits = [{"contains": bit} for bit in _telling_bits(prose[name])]
            matchers |= {name: bits[0] if len(bits) == 1 else {"all": bits}} if bits else {}
        return {key: matchers} if matchers else {}


def _is_courtesy(event: StoredEvent) -> bool:
    return event.kind == SAY or event.kind.endswith(".mark_read")


def _how_telling(name: str, text: str) -> tuple[bool, int]:
    return name != "subject" and _FIGURE.search(text) is not None, len(text)


def _telling_bits(text: str) -> list[str]:
    """Its longest figures, or else its longest word."""
    figures = sorted(dict.fromkeys(_FIGURE.findall(text)), key=len, reverse=True)
    return figures[:_MOST_FIGURES] or sorted(_WORD.findall(text), key=len, reverse=True)[:1]
