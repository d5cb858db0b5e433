"""Telling a fragment once: its parameters are drawn, and its steps get their times and words."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from worldsim.actions.arguments import as_list
from worldsim.errors import unknown
from worldsim.generating import model
from worldsim.generating.draws import Drawing
from worldsim.generating.library import Entry
from worldsim.generating.life import Life
from worldsim.generating.things import Absent, Happening, Span
from worldsim.generating.wording import LEFT_OUT
from worldsim.kernel.times import MINUTE
from worldsim.scenario.escaping import unescaped
from worldsim.scenario.yaml_reader import Location

_ONLY_IN_FRAGMENTS = ("id", "at", "during", "chance", "follows")


class Told(NamedTuple):
    """A step, and where in the fragment it comes from."""

    time: int
    step: dict[str, Any]
    telling: "Telling"
    number: int


@dataclass
class Telling:
    """Raises Absent if the fragment cannot be told, and BadInput if it is mistaken."""

    entry: Entry[model.Fragment]
    label: str
    start: int
    drawing: Drawing
    steps: list[Told] = field(default_factory=list)
    facts: dict[str, str] = field(default_factory=dict)
    skipped: list[str] = field(default_factory=list)  # Why steps could not be told.
    is_task: bool = False
    _was_put_off: bool = False

    @classmethod
    def begin(cls, entry: Entry[model.Fragment], life: Life, label: str, start: int) -> "Telling":
        return cls(entry, label, start, Drawing(life, start, {"start": Span(start, start)}))

    @property
    def end(self) -> int:
        return max((told.time for told in self.steps), default=self.start)

    def tell(self, left_out: Sequence[str] = ()) -> None:
        fragment = self.entry.fragment
        self.draw(fragment.parameters, ("parameters",))
        self.tell_steps(fragment.timeline, ("timeline",), f"{self.label}-", left_out)
        if any(told.time < self.drawing.life.frame.start for told in self.steps):
            raise Absent("it would begin before the world does")

    def draw(self, parameters: model.Values, location: Location) -> None:
        for name, given in parameters.items():
            with self.entry.reading(*location, name):
                self.drawing.draw(name, given)

    def tell_steps(
        self,
        timeline: list[model.Values],
        location: Location,
        prefix: str,
        left_out: Sequence[str] = (),
    ) -> None:
        """A step that needs one that does not happen is left out too."""
        drawing, time = self.drawing, self.start
        for number, given in enumerate(timeline):
            name = given.get("id")
            with self.entry.reading(*location, number):
                if name in drawing.names:
                    raise ValueError(f"{name!r} already names a parameter or a step")
                try:
                    if name in left_out or not self._happens(given):
                        raise Absent
                    drawing.now = self._time_of(given, time, is_first=not self.steps)
                    step = self._step(given)
                except Absent as reason:
                    self.skipped += reason.args
                    if name is not None:
                        drawing.names[name] = LEFT_OUT
                    continue
            time = drawing.now
            self.steps.append(Told(time, step, self, number))
            if name is not None and "at" in step:
                drawing.names[name] = Happening(f"{prefix}{name}", time, step)
            elif name is not None:
                step["id"] = name
        drawing.now = self.start

    def _happens(self, given: model.Values) -> bool:
        for earlier in as_list(given.get("follows", [])):
            self.drawing.time(earlier)
        return "chance" not in given or bool(self.drawing.life.chance.random() < given["chance"])

    def _time_of(self, given: model.Values, before: int, is_first: bool) -> int:
        life, written = self.drawing.life, given.get("at")
        if written is not None:
            time = self.drawing.time(written)
        else:
            time = before if is_first else before + life.chance.randint(1, 3) * MINUTE
        hours = given.get("during", "awake" if ".." in str(written) else None)
        if hours is not None:
            time = life.diary.next_time(time, hours)
        if self._was_put_off:
            time = max(time, before + MINUTE)
        if ".." in str(written) and "actor" not in given and self._gives_way:
            free = life.diary.after_appointments(time)
            self._was_put_off |= free > time
            time = free
        return time

    @property
    def _gives_way(self) -> bool:
        """To appointments. A storyline's steps, and those around a slot, are timed on purpose."""
        fragment = self.entry.fragment
        return isinstance(fragment, model.Routine) and not self.is_task and not fragment.has_slots

    def _step(self, given: model.Values) -> dict[str, Any]:
        rest = {key: value for key, value in given.items() if key not in _ONLY_IN_FRAGMENTS}
        step: dict[str, Any] = self.drawing.plain(rest)
        if "every" not in given and "when" not in given:
            return {"at": self.drawing.life.frame.iso(self.drawing.now), **step}
        if not self.is_task:
            raise ValueError("only a task's steps can have `every` or `when`")
        return step

    def name_steps(self) -> None:
        """For tasks and people to refer to."""
        for thing in self.drawing.names.values():
            if isinstance(thing, Happening):
                thing.reference()

    def apply_gains(self) -> None:
        life, drawing = self.drawing.life, self.drawing
        for number, gain in enumerate(self.entry.fragment.gains):
            with self.entry.reading("gains", number):
                try:
                    time = drawing.time(gain.at)
                except Absent:
                    continue
                for role, people in gain.people.items():
                    for person in as_list(people):
                        life.cast.join(drawing.member(person), role, time)
                for person in gain.leaves:
                    life.cast.leave(drawing.member(person), time)
                if gain.project is not None:
                    life.projects.append((time, drawing.plain(gain.project)))
                for trait, value in gain.traits.items():
                    life.set_trait(drawing.text(trait), drawing.thing(value), time)

    def name_facts(self, facts: model.Values) -> None:
        for name, value in facts.items():
            with self.entry.reading("facts", name):
                self.facts[name] = unescaped(str(self.drawing.plain(value)))

    def happening(self, name: str, *location: str) -> Happening | None:
        """One of its steps, unless that does not happen within the world's days."""
        names = [step["id"] for step in self.entry.fragment.timeline if "id" in step]
        with self.entry.reading(*location):
            if name.lstrip("$") not in names:
                raise ValueError(unknown("step", name, names))
        found = self.drawing.names[name.lstrip("$")]
        is_there = isinstance(found, Happening) and found.time < self.drawing.life.frame.end
        return found if is_there else None
