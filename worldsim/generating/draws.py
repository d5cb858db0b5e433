"""Drawing a fragment's parameters. Each draw is a map with a key that says what to draw."""

from collections.abc import Callable
from decimal import Decimal
from math import prod
from typing import Any, NamedTuple

from worldsim.actions.arguments import as_list
from worldsim.errors import unknown
from worldsim.generating.personas import newcomer
from worldsim.generating.things import Absent, Member, Span
from worldsim.generating.wording import LANGUAGES, Wording
from worldsim.kernel.times import MINUTE, parse_duration

_CENT = Decimal("0.01")
_REDRAWS = 20

Given = dict[str, Any]


class Drawing(Wording):
    """Its methods raise ValueError."""

    reserves = True  # A task's slots are found in the diary, but not entered in it.

    def draw(self, name: str, given: Any) -> None:
        if name in ("me", "any", "here", "start"):
            raise ValueError(f"{name!r} cannot name a parameter")
        kind = _kind_of(given) if isinstance(given, dict) else None
        if kind is None:
            _check_is_no_misspelt_draw(given)
            self.names[name] = self.thing(given)
            return
        for key in sorted(given.keys() - {kind, *_DRAWS[kind].options}):
            raise ValueError(unknown(f"key of a {kind}", key, _DRAWS[kind].options))
        self.names[name] = _DRAWS[kind].draw(self, given)

    def member(self, value: Any) -> Member:
        found = self.thing(value)
        if not isinstance(found, Member):
            raise ValueError(f"{value!r} is no person or company")
        return found

    def amount(self, value: Any) -> Decimal | int:
        found = self.thing(value)
        if not isinstance(found, (Decimal, int)):
            raise ValueError(f"{value!r} is no number")
        return found

    def unlike_the_others(self, draw: Callable[[], Any]) -> Any:
        """Two parameters of one telling differ, as far as there is a choice."""
        found = draw()
        for _ in range(_REDRAWS):
            if found not in self.names.values():
                break
            found = draw()
        return found


def _kind_of(given: Given) -> str | None:
    """A map that has a draw's keys and no others is that draw, in whatever order they stand."""
    drawn = [key for key in given if key in _DRAWS]
    exact = (kind for kind in drawn if given.keys() <= {kind, *_DRAWS[kind].options})
    first = next(iter(given), None)
    return next(exact, first if first in _DRAWS else None)


def _check_is_no_misspelt_draw(given: Any) -> None:
    if isinstance(given, dict) and len(given) == 1:
        [key] = given
        if key not in LANGUAGES:
            raise ValueError(unknown("draw", key, _DRAWS))


def _person(drawing: Drawing, given: Given) -> Member:
    knows = drawing.member(given["knows"]) if "knows" in given else None
    roles = as_list(given["person"])
    return drawing.life.cast.someone(roles, drawing.now, drawing.names.values(), knows)


def _newcomer(drawing: Drawing, given: Given) -> Member:
    company = drawing.member(given["at"]) if "at" in given else None
    member = newcomer(drawing.life, given["newcomer"], company)
    if "title" in given:
        member.fields["title"] = drawing.plain(given["title"])
    return member


def _company(drawing: Drawing, given: Given) -> Member:
    return drawing.life.cast.new_company(drawing.plain(given["company"]))


def _project(drawing: Drawing, given: Given) -> str:
    life = drawing.life
    if given["project"] == "new":
        return str(drawing.plain(life.word("project")))
    if given["project"] != "current":
        raise ValueError(unknown("project", given["project"], ["current", "new"]))
    projects = life.projects_at(drawing.now)
    if not projects:
        raise Absent("there is no project")
    return str(drawing.unlike_the_others(lambda: life.chance.choice(projects)))


def _between(drawing: Drawing, ends: Any, step: Any, scale: int = 1) -> Any:
    ends = as_list(ends)
    if len(ends) not in (1, 2):
        raise ValueError("write one number, or the least and the most")
    least, most, size = (drawing.amount(each) for each in (ends[0], ends[-1], step))
    if most < least or size <= 0:
        raise ValueError(f"there is nothing from {least} to {most} in steps of {size}")
    steps, chance = int((most - least) / size), drawing.life.chance
    return drawing.unlike_the_others(lambda: (least + chance.randint(0, steps) * size) * scale)


def _money(drawing: Drawing, given: Given) -> Decimal:
    scale = drawing.life.country.prices
    amount = _between(drawing, given["money"], given.get("step", 0.01), scale)
    return Decimal(amount).quantize(_CENT)


def _number(drawing: Drawing, given: Given) -> Any:
    return _between(drawing, given["number"], given.get("step", 1))


def _sum(drawing: Drawing, given: Given) -> Any:
    added, taken = (map(drawing.amount, as_list(given.get(key, []))) for key in ("sum", "minus"))
    return sum(added) - sum(taken)


def _product(drawing: Drawing, given: Given) -> Any:
    product = prod(map(drawing.amount, as_list(given["product"])))
    return product.quantize(_CENT) if isinstance(product, Decimal) else product


def _code(drawing: Drawing, given: Given) -> str:
    return drawing.life.chance.code(str(drawing.plain(given["code"])))


def _word(drawing: Drawing, given: Given) -> Any:
    name, deck = given["word"], str(given.get("deck", ""))
    return drawing.unlike_the_others(lambda: drawing.thing(drawing.life.word(name, deck)))


def _one_of(drawing: Drawing, given: Given) -> Any:
    return drawing.unlike_the_others(lambda: drawing.thing(given))


def _city(drawing: Drawing, given: Given) -> Any:
    life = drawing.life
    if given["city"] != "other":
        raise ValueError("write `city: other`; the persona's own is $me.city")
    others = [city for city in life.country.cities if city != life.home]
    return drawing.unlike_the_others(lambda: life.chance.choice(others))


def _time(drawing: Drawing, given: Given) -> Span:
    time = drawing.life.diary.next_time(drawing.time(given["time"]), given.get("during", "any"))
    time += -time % max(parse_duration(given.get("round", "1m")), MINUTE)
    return Span(time, time + parse_duration(drawing.plain(given.get("length", "0m"))))


def _slot(drawing: Drawing, given: Given) -> Span:
    diary, length = drawing.life.diary, parse_duration(drawing.plain(given.get("length", "1h")))
    earliest, hours = drawing.time(given["slot"]), given.get("during", "work")
    slot = diary.find_slot(earliest, hours, length, bool(given.get("travelling")))
    if drawing.reserves:
        diary.reserve(slot)
    return slot


def _away(drawing: Drawing, given: Given) -> Span:
    diary, city = drawing.life.diary, drawing.thing(given.get("city"))
    if not isinstance(city, dict):
        raise ValueError("a trip needs a `city`, as drawn by {city: other}")
    days = int(drawing.amount(given.get("days", 2)))
    trip = diary.find_trip(drawing.time(given["away"]), given.get("during", "any"), days)
    if drawing.reserves:
        diary.leave(trip, city)
    return trip


class _Draw(NamedTuple):
    draw: Callable[[Drawing, Given], Any]
    options: tuple[str, ...] = ()


_DRAWS = {
    "person": _Draw(_person, ("knows",)),
    "newcomer": _Draw(_newcomer, ("at", "title")),
    "company": _Draw(_company),
    "project": _Draw(_project),
    "money": _Draw(_money, ("step",)),
    "number": _Draw(_number, ("step",)),
    "sum": _Draw(_sum, ("minus",)),
    "product": _Draw(_product),
    "code": _Draw(_code),
    "word": _Draw(_word, ("deck",)),
    "one_of": _Draw(_one_of),
    "city": _Draw(_city),
    "time": _Draw(_time, ("during", "round", "length")),
    "slot": _Draw(_slot, ("during", "length", "travelling")),
    "away": _Draw(_away, ("days", "city", "during")),
}
