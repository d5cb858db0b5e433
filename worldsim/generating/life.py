"""What is true of the persona at any time: their circle, traits, projects and whereabouts."""

from dataclasses import dataclass, field
from typing import Any

from worldsim.errors import unknown
from worldsim.generating.cast import Cast
from worldsim.generating.chance import Chance
from worldsim.generating.diary import Diary
from worldsim.generating.model import Country, Fragment
from worldsim.generating.things import Absent
from worldsim.kernel.times import DAY, Timeframe

_PROJECT_LASTS = 100 * DAY
_LEAST_PROJECTS = 2


@dataclass
class Life:
    occupation: str
    country: Country
    home: dict[str, Any]
    words: dict[str, list[Any]]
    titles: dict[str, Any]
    chance: Chance
    cast: Cast
    diary: Diary
    traits: dict[str, list[tuple[int, Any]]] = field(default_factory=dict)
    projects: list[tuple[int, str]] = field(default_factory=list)

    @property
    def language(self) -> str:
        return self.country.language

    @property
    def frame(self) -> Timeframe:
        return self.diary.frame

    def word(self, name: str, deck: str = "") -> Any:
        """Raises ValueError."""
        if not self.words.get(name):
            raise ValueError(unknown("list of words", name, self.words))
        return self.chance.deal(self.words[name], deck)

    def city_at(self, time: int) -> Any:
        return self.diary.away_in(self.diary.day_of(time)) or self.home

    def set_trait(self, name: str, value: Any, time: int) -> None:
        values = self.traits.setdefault(name, [])
        values.append((time, value))
        values.sort(key=lambda pair: pair[0])

    def has(self, name: str, time: int) -> bool:
        return name == self.occupation or self._value(name, time) is not False

    def trait(self, name: str, time: int) -> Any:
        value = self._value(name, time)
        if value is False:
            raise Absent(f"the persona has no {name!r}")
        return value

    def _value(self, name: str, time: int) -> Any:
        values = reversed(self.traits.get(name, ()))
        return next((value for since, value in values if since <= time), False)

    def is_suited_by(self, fragment: Fragment, time: int) -> bool:
        wanted = not fragment.suits or any(self.has(name, time) for name in fragment.suits)
        return wanted and not any(self.has(name, time) for name in fragment.unless)

    def projects_at(self, time: int) -> list[str]:
        """The recent ones. The last few go on until others take their place."""
        begun = sorted(pair for pair in self.projects if pair[0] <= time)
        recent = sum(since > time - _PROJECT_LASTS for since, _ in begun)
        return [name for _, name in begun[-max(recent, _LEAST_PROJECTS) :]]
