"""Filling a fragment's values from its parameters, in the persona's language.

A name that is no parameter is left as it stands, for the engine. All methods raise ValueError.
"""

from decimal import Decimal
from typing import Any

from worldsim.errors import unknown
from worldsim.generating import formats
from worldsim.generating.life import Life
from worldsim.generating.templates import Hole, Part, Reference, read_reference, read_template
from worldsim.generating.things import Absent, Happening, Member, Span
from worldsim.kernel.times import MINUTE

LANGUAGES = frozenset(("en", "zh"))
LEFT_OUT = object()  # What the name of a step that does not happen stands for.

_OF_THE_LIFE = ("me", "any", "here")


class Wording:
    def __init__(self, life: Life, now: int, names: dict[str, Any] | None = None) -> None:
        self.life = life
        self.now = now  # Whose traits `me` has, and where `here` is.
        self.names = names or {}

    def plain(self, value: Any) -> Any:
        """The value as a scenario holds it."""
        if isinstance(value, str):
            return self._spelled(self._string(value))
        if isinstance(value, list):
            return [self.plain(item) for item in value]
        if not isinstance(value, dict):
            return value
        if _is_choice(value):
            return self.plain(self._choose(value))
        return {self.text(key): self.plain(item) for key, item in value.items()}

    def thing(self, value: Any) -> Any:
        """As `plain`, but people, times and amounts keep their fields and formats."""
        if isinstance(value, str):
            return self._string(value)
        if isinstance(value, list):
            return [self.thing(item) for item in value]
        if not isinstance(value, dict):
            return Decimal(str(value)) if isinstance(value, float) else value
        if _is_choice(value):
            return self.thing(self._choose(value))
        return {key: self.thing(item) for key, item in value.items()}

    def text(self, template: str) -> str:
        return self._joined(read_template(template))

    def time(self, text: Any) -> int:
        """Read `$name + 2h..1d`, where `start` needs no `$`."""
        written = f"${text}" if str(text).startswith("start") else str(text)
        reference = read_reference(written)
        if reference is None:
            raise ValueError(f"{text!r} is not a time; write start, $name or $name + 2h..1d")
        if not self._knows(reference.name):
            raise ValueError(unknown("parameter or earlier step", reference.name, self.names))
        return _instant(self._resolved(reference))

    def _choose(self, value: dict[str, Any]) -> Any:
        language = self.life.language
        if "one_of" not in value and language not in value:
            raise Absent(f"it has no wording in {language}")
        options = value["one_of"] if "one_of" in value else value[language]
        if options == []:
            raise ValueError("there is nothing to choose from")
        return self.life.chance.deal(options) if isinstance(options, list) else options

    def _knows(self, name: str) -> bool:
        return name in self.names or name in _OF_THE_LIFE

    def _string(self, text: str) -> Any:
        reference = read_reference(text) if text[:1] == "$" else None
        if reference is None:
            return self.text(text)
        return self._resolved(reference) if self._knows(reference.name) else text

    def _resolved(self, reference: Reference) -> Any:
        found, rest = self._follow(reference.name, reference.path)
        if rest:
            if reference.shift is not None:
                raise ValueError("a step's field cannot be shifted; shift a parameter")
            return ".".join((f"${found.reference()}", *rest))
        if reference.shift is None:
            return found
        least, most = reference.shift
        time = _instant(found) + self.life.chance.randrange(least, most + 1, MINUTE)
        return Span(time, time)

    def _follow(self, name: str, path: tuple[str, ...]) -> tuple[Any, tuple[str, ...]]:
        """What is left of the path after a step is for the engine to follow."""
        if name in self.names:
            found = self.names[name]
        elif name == "here":
            found = self.life.city_at(self.now)
        elif name == "me":
            found = self.life.cast.me
        elif path:
            found, path = self.thing(self.life.word(path[0])), path[1:]
        else:
            raise ValueError("`any` needs a list of words, as in any.dish")
        if found is LEFT_OUT:
            raise Absent(f"${name} does not happen")
        while path and not isinstance(found, Happening):
            found, path = self._field(found, path[0]), path[1:]
        return found, path

    def _field(self, thing: Any, name: str) -> Any:
        if isinstance(thing, Span):
            fields = {"start": Span(thing.start, thing.start), "end": Span(thing.end, thing.end)}
        else:
            fields = thing.fields if isinstance(thing, Member) else thing
        if isinstance(fields, dict) and name in fields:
            return fields[name]
        if thing is self.life.cast.me:
            return self.life.trait(name, self.now)
        raise ValueError(unknown("field", name, fields if isinstance(fields, dict) else ()))

    def _spelled(self, thing: Any) -> Any:
        if isinstance(thing, str):
            return thing
        if isinstance(thing, Member):
            return thing.key
        if isinstance(thing, Span):
            return self.life.frame.iso(thing.start)
        if isinstance(thing, Happening):
            return f"${thing.reference()}"
        if isinstance(thing, list):
            return [self._spelled(item) for item in thing]
        if isinstance(thing, dict):
            return self._spelled(self._field(thing, "name"))
        return str(thing) if isinstance(thing, Decimal) else thing

    def _joined(self, parts: list[Part]) -> str:
        words = []
        for part in parts:
            if isinstance(part, str):
                words.append(part)
            elif isinstance(part, Hole):
                words.append(self._filled(part) if self._knows(part.name) else part.text)
            else:
                words.append(self._joined(self.life.chance.choice(part.options)))
        return "".join(words)

    def _filled(self, hole: Hole) -> str:
        found, rest = self._follow(hole.name, hole.path)
        if isinstance(found, Happening) and (rest or not hole.format):
            path = ".".join((found.reference(), *rest))
            return "{{" + path + (f" | {hole.format}" if hole.format else "") + "}}"
        if isinstance(found, (Span, Happening)):
            moment = self.life.frame.local(_instant(found))
            return formats.time_in_words(moment, hole.format or "day", self.life.language)
        if isinstance(found, (int, Decimal)) and hole.format:
            return formats.number_in_words(found, hole.format, self.life.country)
        text = str(found.fields["name"] if isinstance(found, Member) else self._spelled(found))
        return formats.text_in_words(text, hole.format) if hole.format else text


def _is_choice(value: dict[str, Any]) -> bool:
    return bool(value) and (value.keys() <= LANGUAGES or value.keys() == {"one_of"})


def _instant(thing: Any) -> int:
    if isinstance(thing, Span):
        return thing.start
    if isinstance(thing, Happening):
        return thing.time
    raise ValueError("a time or a step is needed here")
