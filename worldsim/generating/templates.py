"""Reading a fragment's text: `$name + 2h..1d`, `{{name.field | format}}` and `((this|that))`."""

import re
from functools import cache
from typing import NamedTuple

from worldsim import limits
from worldsim.kernel.times import parse_duration
from worldsim.scenario.parameters import DOTTED_NAME

_SHIFT = r"(?:\s*(?P<sign>[+-])\s*(?P<least>\d[\dsmhdw]*)(?:\.\.(?P<most>\d[\dsmhdw]*))?)?"
_REFERENCE = re.compile(rf"\${DOTTED_NAME}{_SHIFT}")
_TOKEN = re.compile(
    rf"\{{{{4}}|\{{\{{\s*{DOTTED_NAME}\s*(?:\|\s*(?P<format>\w+)\s*)?\}}\}}|\(\((?!\()|\)\)|\|"
)


class Reference(NamedTuple):
    name: str
    path: tuple[str, ...]
    shift: tuple[int, int] | None  # The least and the most.


class Hole(NamedTuple):
    name: str
    path: tuple[str, ...]
    format: str | None
    text: str


class Choice(NamedTuple):
    options: list[list["Part"]]


Part = str | Hole | Choice


@cache
def read_reference(text: str) -> Reference | None:
    """Raises ValueError."""
    match = _REFERENCE.fullmatch(text)
    if match is None:
        return None
    shift = None
    if match["sign"]:
        sign = -1 if match["sign"] == "-" else 1
        ends = [sign * parse_duration(match[end] or match["least"]) for end in ("least", "most")]
        shift = min(ends), max(ends)
    return Reference(match["name"], tuple(match["path"].split(".")[1:]), shift)


@cache
def read_template(text: str) -> list[Part]:
    """Raises ValueError."""
    whole = Choice([[]])
    open_choices, position = [whole], 0
    for token in _TOKEN.finditer(text):
        options = open_choices[-1].options
        if token.start() > position:
            options[-1].append(text[position : token.start()])
        position = token.end()
        is_inside = len(open_choices) > 1
        if token["name"]:
            path = tuple(token["path"].split(".")[1:])
            options[-1].append(Hole(token["name"], path, token["format"], token[0]))
        elif token[0] == "((":
            if len(open_choices) > limits.NESTING:
                raise ValueError(f"choices are nested more than {limits.NESTING} deep")
            open_choices.append(Choice([[]]))
            options[-1].append(open_choices[-1])
        elif token[0] == "|" and is_inside:
            options.append([])
        elif token[0] == "))" and is_inside:
            open_choices.pop()
        else:
            options[-1].append(token[0])
    if len(open_choices) > 1:
        raise ValueError("a choice that opens with (( does not close with ))")
    return [*whole.options[0], text[position:]]
