"""iCalendar as a tree of content lines.

The library's own tree resolves zones from the host's rules, and remembers those that it has read.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from icalendar.parser import Contentline, Contentlines

from worldsim.errors import shorten
from worldsim.importing.ical import UNWRITABLE, Malformed

_DEEPEST = 6
_ESCAPES = str.maketrans({"\\": "\\\\", ";": "\\;", ",": "\\,", "\n": "\\n"})


class Line(NamedTuple):
    name: str
    parameters: dict[str, str]
    value: str  # Unescaped.
    source: str


@dataclass
class Component:
    name: str
    lines: list[Line] = field(default_factory=list)
    children: list["Component"] = field(default_factory=list)

    def every(self, name: str) -> list[Line]:
        return [line for line in self.lines if line.name == name]

    def line(self, name: str) -> Line | None:
        lines = self.every(name)
        if len(lines) > 1:
            raise Malformed(f"a {self.name} has at most one {name}")
        return lines[0] if lines else None

    def text(self, name: str) -> str:
        line = self.line(name)
        return line.value if line else ""

    def source(self) -> Iterator[str]:
        yield f"BEGIN:{self.name}"
        yield from (line.source for line in self.lines)
        for child in self.children:
            yield from child.source()
        yield f"END:{self.name}"


def parse(content: bytes) -> Component:
    try:
        text = content.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise Malformed("it is not UTF-8") from None
    if UNWRITABLE.search(text):
        raise Malformed("it holds a control character")
    return tree_of(unfolded(text))


def unfolded(text: str) -> list[str]:
    lines = Contentlines.from_ical(text)  # type: ignore[no-untyped-call]
    return [line for line in lines if line.strip()]


def tree_of(sources: Iterable[str], name: str = "VCALENDAR") -> Component:
    top = Component("")
    opened = [top]
    for line in map(_read_line, sources):
        if line.name == "BEGIN":
            if len(opened) > _DEEPEST:
                raise Malformed("its components are nested too deeply")
            opened[-1].children.append(Component(line.value.strip().upper()))
            opened.append(opened[-1].children[-1])
        elif line.name != "END":
            opened[-1].lines.append(line)
        elif len(opened) == 1 or opened.pop().name != line.value.strip().upper():
            raise Malformed(f"{shorten(line.source)} closes nothing that is open")
    if len(opened) > 1 or top.lines or [each.name for each in top.children] != [name]:
        raise Malformed(f"it must run from one BEGIN:{name} to its END:{name}")
    return top.children[0]


def _read_line(source: str) -> Line:
    try:
        name, parameters, value = Contentline(source).parts()
    except ValueError:
        name = ""
    if not name or ":" not in source or "\r" in source:
        raise Malformed(f"each line must be like NAME:value, not {shorten(source, 40)!r}")
    joined = {
        key.upper(): each if isinstance(each, str) else ",".join(each)
        for key, each in parameters.items()
    }
    return Line(name.upper(), joined, value, str(source))


def writable(text: str) -> str:
    """The text as a client will read it."""
    return UNWRITABLE.sub("\ufffd", text.replace("\r\n", "\n").replace("\r", "\n"))


def text_line(name: str, text: str) -> str:
    return f"{name}:{writable(text).translate(_ESCAPES)}"


def folded(lines: Iterable[str]) -> str:
    return "".join(Contentline(line).to_ical().decode() + "\r\n" for line in lines)
