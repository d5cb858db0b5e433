"""Composing a life: what is there at first, then the storylines, then routines around them."""

from calendar import monthrange
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from datetime import date, timedelta
from typing import Any, NamedTuple

from worldsim.actions.arguments import as_list
from worldsim.actions.registry import Services
from worldsim.errors import BadInput, unknown
from worldsim.generating import model
from worldsim.generating.diary import weekday_number
from worldsim.generating.library import Entry, Library
from worldsim.generating.life import Life
from worldsim.generating.recipes import Recipe
from worldsim.generating.telling import Telling, Told
from worldsim.generating.things import Absent, Member
from worldsim.kernel.times import DAY, MINUTE, parse_duration
from worldsim.scenario.names import ALWAYS_PRESENT

_STORYLINES_PER_DAY = 0.33
_STORYLINES_AT_FIRST = 3
_TRIES_FOR_A_FREE_TIME = 8
_ROOM_FOR_A_ROUTINE = 20 * MINUTE


class Row(NamedTuple):
    values: dict[str, Any]
    where: str


class Composition:
    def __init__(self, life: Life, library: Library, recipe: Recipe) -> None:
        self.life = life
        self.recipe = recipe
        self.rows: dict[str, list[Row]] = {}
        self.steps: list[Told] = []
        self.storylines: list[Telling] = []
        self.routines: list[Telling] = []  # Only those that have tasks.
        self.passed_over: Counter[tuple[str, str]] = Counter()  # By fragment and reason.
        self._library = library
        self._tellings: Counter[str] = Counter()
        self._deck: list[Entry[model.Storyline]] = []
        wanted = recipe.services
        if wanted is None:
            wanted = tuple(name for entry in library.entries for name in entry.services)
        self.services = set(Services([ALWAYS_PRESENT, *wanted]).by_name)

    def compose(self) -> None:
        self._check_choice()
        frame, diary = self.life.frame, self.life.diary
        days = [diary.day_of(frame.start) + timedelta(n) for n in range(self.recipe.days)]
        for setup in self._possible(self._library.setups):
            self._set_up(setup)
        if self.recipe.storylines:
            self._tell_storylines(days)
        routines = self._chosen(self._library.routines)
        # Appointments are made first, so that the other routines can keep out of them.
        for has_slots in (True, False):
            kept = [entry for entry in routines if entry.fragment.has_slots == has_slots]
            for day in days:
                for routine in kept:
                    self._keep_routine(routine, day)
        self.steps = [told for told in self.steps if told.time < frame.end]
        self.steps.sort(key=lambda told: told.time)

    def never_told(self) -> Iterator[str]:
        """Why each storyline or routine that was asked for by name is not in the life."""
        for name in self.recipe.only:
            if not self._tellings[name]:
                reasons = [reason for passed, reason in self.passed_over if passed == name]
                why = "; ".join(reasons) or "it does not suit the persona, or was not due"
                yield f"{name} was never told: {why}"

    def _possible(self, entries: dict[str, Entry[Any]]) -> list[Entry[Any]]:
        return [entry for entry in entries.values() if entry.services <= self.services]

    def _chosen(self, entries: dict[str, Entry[Any]]) -> list[Entry[Any]]:
        only = self.recipe.only
        return [entry for entry in self._possible(entries) if not only or entry.name in only]

    def _check_choice(self) -> None:
        entries = {**self._library.storylines, **self._library.routines}
        for name in self.recipe.only:
            if name not in entries:
                raise BadInput(unknown("storyline or routine", name, entries))
            if missing := sorted(entries[name].services - self.services):
                raise BadInput(f"{name} needs more services: {', '.join(missing)}")

    def _tell(
        self,
        entry: Entry[model.Fragment],
        start: int,
        left_out: list[str],
        each: Member | None = None,
    ) -> Telling | None:
        label = f"{entry.name}-{self._tellings[entry.name] + 1}"
        telling = Telling.begin(entry, self.life, label, start)
        if each is not None:
            telling.drawing.names["each"] = each
        try:
            telling.tell(left_out)
            telling.apply_gains()
        except Absent as reason:
            self.passed_over[entry.name, str(reason)] += 1
            return None
        self._tellings[entry.name] += 1
        self.steps += telling.steps
        if not isinstance(entry.fragment, model.Routine) or entry.fragment.tasks:
            telling.name_steps()
        return telling

    def _set_up(self, entry: Entry[model.Setup]) -> None:
        setup, start = entry.fragment, self.life.frame.start
        if not self.life.is_suited_by(setup, start):
            return
        people = self.life.cast.in_roles(setup.for_each, start)
        for each in people if setup.for_each else [None]:
            if telling := self._tell(entry, start, [], each):
                self._add_rows(telling, setup)

    def _add_rows(self, telling: Telling, setup: model.Setup) -> None:
        for collection, rows in setup.records.items():
            for number, row in enumerate(as_list(rows)):
                location = ("records", collection, number)
                with telling.entry.reading(*location), suppress(Absent):
                    told = Row(telling.drawing.plain(row), telling.entry.where(*location))
                    self.rows.setdefault(collection, []).append(told)

    def _tell_storylines(self, days: list[date]) -> None:
        chosen = self._chosen(self._library.storylines)
        for number, day in enumerate(days):
            count = self.life.chance.times(_STORYLINES_PER_DAY)
            for _ in range(_STORYLINES_AT_FIRST if number == 0 else count):
                self._tell_next(chosen, day)

    def _tell_next(self, chosen: list[Entry[model.Storyline]], day: date) -> None:
        """The first of a shuffled deck that fits. One that has been told goes to the bottom."""
        life = self.life
        if not self._deck:
            self._deck = life.chance.sample(chosen, len(chosen))
        for entry in self._deck:
            storyline, morning = entry.fragment, life.diary.some_time(day, "morning")
            with entry.reading("during"):
                start = life.diary.next_time(morning or life.frame.start, storyline.during)
            if start >= life.frame.end or not self._fits(entry, start):
                continue
            left_out = [
                conflict.wrong.lstrip("$")
                for conflict in storyline.conflicts.values()
                if life.chance.random() >= self.recipe.conflicts
            ]
            if telling := self._tell(entry, start, left_out):
                with suppress(Absent):
                    telling.name_facts(storyline.facts)
                self.passed_over.update((f"{entry.name}: a step", why) for why in telling.skipped)
                self.storylines.append(telling)
                self._deck.remove(entry)
                self._deck.append(entry)
                return

    def _fits(self, entry: Entry[model.Storyline], start: int) -> bool:
        storyline = entry.fragment
        with entry.reading("gap"):
            gap = parse_duration(storyline.gap)
        for earlier in self.storylines:
            other = earlier.entry.fragment
            assert isinstance(other, model.Storyline)
            is_going_on = start < earlier.end + DAY
            if earlier.entry is entry and (is_going_on or start < earlier.start + gap):
                return False
            if is_going_on and not set(other.holds).isdisjoint(storyline.holds):
                return False
        is_at_home = self.life.city_at(start) is self.life.home
        return is_at_home and self.life.is_suited_by(storyline, start)

    def _keep_routine(self, entry: Entry[model.Routine], day: date) -> None:
        routine, life = entry.fragment, self.life
        is_away = life.diary.away_in(day) is not None
        if routine.where == ("home" if is_away else "away"):
            return
        with entry.reading():
            starts = list(self._starts(routine, day))
        for start in starts:
            if life.is_suited_by(routine, start):
                telling = self._tell(entry, start, [])
                if telling is not None and routine.tasks:
                    self.routines.append(telling)

    def _starts(self, routine: model.Routine, day: date) -> Iterator[int]:
        """Raises ValueError."""
        diary = self.life.diary
        if (routine.every is None) == (routine.per_week is None):
            raise ValueError("a routine has either `every` or `per_week`")
        if not diary.spans(day, routine.during):
            return
        if routine.per_week is None:
            count = int(self._is_due(str(routine.every), day))
        else:
            week = (day + timedelta(n) for n in range(7))
            days = sum(bool(diary.spans(each, routine.during)) for each in week)
            count = self.life.chance.times(routine.per_week * self.recipe.noise / days)
        for _ in range(count):
            yield self._free_time(day, routine.during)

    def _free_time(self, day: date, hours: str) -> int:
        """Neither in an appointment nor just before one, unless those hours have little else."""
        diary = self.life.diary
        for _ in range(_TRIES_FOR_A_FREE_TIME):
            time = diary.some_time(day, hours) or 0
            if not diary.is_busy(time, time + _ROOM_FOR_A_ROUTINE):
                break
        return time

    def _is_due(self, every: str, day: date) -> bool:
        if every in ("day", "workday", "day off"):
            return every == "day" or self.life.diary.is_workday(day) == (every == "workday")
        if every.startswith("month "):
            last = monthrange(day.year, day.month)[1]
            return day.day == min(int(every.removeprefix("month ")), last)
        return day.weekday() == weekday_number(every)
