"""Cutting a scenario's document down while something stays true of it."""

import re
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from worldsim.scenario.plan import Plan, PlannedStep, Repeating, fixed_ticks
from worldsim.scenario.rules import Interval
from worldsim.scenario.yaml_reader import Location

Document = dict[str, Any]

_RULE_LISTS = ("replies", "facts", "invitations")
_REFERENCE = re.compile(r"\$[A-Za-z]|\{\{")
_WORD_STEM = re.compile(r"\b[^\W\d_]{4}")


class Shrinker:
    """Delta debugging, until no single part can go. Documents are replaced, and never changed."""

    def __init__(
        self,
        document: Document,
        holds: Callable[[Document], bool],
        compiled: Callable[[Document], Plan],
        pinned: list[Any],
    ) -> None:
        self.document = document
        self._holds = holds
        self._compiled = compiled
        self._pinned = set(map(id, pinned))

    def run(self) -> Document:
        before = None
        while before is not self.document:
            before = self.document
            for location in ("checks",), ("alternatives",), ("timeline",), ("faults",):
                self._cut(location)
            # The solution's other steps stay, since `why` learns from them what had to be read.
            self._cut(("solution",), may_go=lambda _, step: _refers(step))
            for collection in _part(self.document, ("records",)) or ():
                self._cut(("records", collection))
            self._cut(("records",), may_go=lambda _, rows: not rows)
            self._cut(("people",), may_go=self._is_stranger)
            people = _part(self.document, ("people",)) or ()
            for profile in [("persona",), *(("people", key) for key in people)]:
                for rules in _RULE_LISTS:
                    self._cut((*profile, rules))
            for number in range(len(_part(self.document, ("timeline",)) or ())):
                self._narrow(number)
        return self.document

    def _adopt(self, candidate: Document) -> bool:
        if not self._holds(candidate):
            return False
        self.document = candidate
        return True

    def _cut(
        self, location: Location, may_go: Callable[[Any, Any], bool] = lambda key, part: True
    ) -> None:
        """Try without all, then each half, each quarter, and so on down to single parts."""
        whole = _part(self.document, location)
        if not isinstance(whole, (list, dict)):
            return
        parts = dict(enumerate(whole)) if isinstance(whole, list) else whole
        loose = [
            key for key, part in parts.items() if id(part) not in self._pinned and may_go(key, part)
        ]
        size = len(loose)
        while size:
            # From the back, since a step mostly refers to earlier ones.
            for end in range(len(loose), 0, -size):
                begin = max(end - size, 0)
                gone = set(loose[begin:end])
                rest = {key: part for key, part in parts.items() if key not in gone}
                smaller = list(rest.values()) if isinstance(whole, list) else rest
                if self._adopt(_with(self.document, location, smaller)):
                    parts = rest
                    del loose[begin:end]
            size = 0 if size == 1 else min((size + 1) // 2, len(loose))

    def _is_stranger(self, key: str, profile: Document) -> bool:
        """A matcher on someone who is gone might still load, and then mean something else."""
        rest = _with(self.document, ("people", key), None)
        return {key, (profile or {}).get("email", key)}.isdisjoint(texts_in(rest))

    def _narrow(self, number: int) -> None:
        """Bring in the `until` of a step with `every`, and then its `from`."""
        if not self.document["timeline"][number].get("every"):
            return
        for key in ("until", "from"):
            plan = self._compiled(self.document)
            step = plan.steps[number - len(self.document["timeline"])]
            if id(self.document["timeline"][number]) in self._pinned or not step.is_fixed:
                return
            bound = partial(_bound, plan, step, key)
            low, high = 0, fixed_ticks(step, plan.setting.frame.end)[1]
            while high - low > 1:
                middle = (low + high) // 2
                if self._adopt(_with(self.document, ("timeline", number, key), bound(middle))):
                    high = middle
                else:
                    low = middle


def _bound(plan: Plan, step: PlannedStep, key: str, ticks: int) -> str:
    """The `until` or the `from` that leaves a step so many ticks."""
    timing, frame = step.timing, plan.setting.frame
    assert isinstance(timing, Repeating) and timing.origin.known is not None
    origin, rule = timing.origin.known, timing.rule
    occurrence = ticks if key == "until" else fixed_ticks(step, frame.end)[1] - ticks + 1
    if isinstance(rule, Interval):  # Its first tick is one interval after `from`.
        return frame.describe(origin + (occurrence - (key == "from")) * rule.length)
    tick = rule.next_tick(origin, origin)
    while tick.occurrence < occurrence:
        tick = rule.next_tick(origin, tick.time + 1)
    return frame.describe(tick.time)


def request_for(check: Document, timeline: list[Document]) -> Document | None:
    """The persona's `tell` that has most words in common with a check and the steps that it names.

    A script passes without being asked, so nothing else keeps the task in the scenario.
    """
    if check.get("red_line"):  # It holds whether or not the agent was asked anything.
        return None
    said = " ".join(texts_in(check))
    named = [step for step in timeline if step.get("id") and f"${step['id']}" in said]
    topic = set(_WORD_STEM.findall(" ".join([said, *texts_in(named)]).lower()))

    def overlap(step: Document) -> int:
        return len(topic.intersection(_WORD_STEM.findall(str(step["tell"]).lower())))

    return max((step for step in timeline if step.get("tell")), key=overlap, default=None)


def sizes(document: Document) -> dict[str, int]:
    counts = {
        key: len(document.get(key) or ()) for key in ("timeline", "checks", "faults", "people")
    }
    return counts | {"records": sum(map(len, (document.get("records") or {}).values()))}


def texts_in(value: Any) -> Iterator[str]:
    if isinstance(value, (dict, list)):
        for item in value.values() if isinstance(value, dict) else value:
            yield from texts_in(item)
    elif isinstance(value, str):
        yield value


def _refers(step: Document) -> bool:
    return "id" in (step.get("with") or ()) or any(map(_REFERENCE.search, texts_in(step)))


def _part(document: Any, location: Location) -> Any:
    for key in location:
        document = document and document.get(key)
    return document


def _with(whole: Any, location: Location, value: Any) -> Any:
    """A copy with one part replaced. A key of the scenario that is left with nothing goes too."""
    key, deeper = location[0], location[1:]
    copy = whole.copy()
    copy[key] = _with(whole[key], deeper, value) if deeper else value
    if not deeper and not value and key != "solution":
        del copy[key]
    return copy
