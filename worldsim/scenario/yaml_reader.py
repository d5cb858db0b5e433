"""YAML to plain values, with the line of each, and with limits.

libyaml does the parsing. Values are built here, because a scenario wants YAML's guesses left
out: `09:30`, `2026-03-02`, `no`, `007` and `+4930123` all stay the text that was typed, and the
field that they are given to decides what they mean.
"""

import re
from typing import Any

import yaml

from worldsim import limits
from worldsim.errors import BadInput, shorten

Location = tuple[str | int, ...]

_WORDS = {
    spelling: value
    for word, value in {"": None, "~": None, "null": None, "true": True, "false": False}.items()
    for spelling in (word, word.capitalize(), word.upper())
}
_INTEGER = re.compile(r"0|-?[1-9][0-9]{0,17}")
_FRACTION = re.compile(r"-?[0-9]{1,15}\.[0-9]{1,15}")
_MERGE_KEY = "<<"
_HINTS = {
    "mapping values are not allowed": "put text that holds ': ' in quotes, and check the indent",
    "cannot start any token": "indent with spaces, and quote text that starts with @, % or `",
    "tab character": "indent with spaces",
    "did not find expected": "check the indent, quotes and brackets",
}


def read_yaml(content: bytes, name: str) -> tuple[Any, dict[Location, int]]:
    parser = yaml.CSafeLoader(content)
    try:
        return _Builder(parser, name).build()
    except yaml.reader.ReaderError as error:
        line = content.count(b"\n", 0, error.position) + 1
        raise BadInput(f"{name}:{line}: {error.reason}; save the file as UTF-8 text") from None
    except yaml.MarkedYAMLError as error:
        assert error.problem_mark is not None
        problem = error.problem or ""
        hint = next((f"; {hint}" for sign, hint in _HINTS.items() if sign in problem), "")
        if error.context_mark and error.context_mark.line != error.problem_mark.line:
            problem += f" ({error.context} from line {error.context_mark.line + 1})"
        line = error.problem_mark.line + 1
        raise BadInput(f"{name}:{line}: not valid YAML: {problem}{hint}") from None
    finally:
        parser.dispose()


def _line(event: Any) -> int:
    return int(event.start_mark.line) + 1


def _scalar(event: yaml.ScalarEvent) -> Any:
    text = event.value
    if event.style or event.tag:
        return text
    if text in _WORDS:
        return _WORDS[text]
    if _INTEGER.fullmatch(text):
        return int(text)
    if _FRACTION.fullmatch(text) and repr(float(text)) == text:
        return float(text)
    return text


class _Builder:
    def __init__(self, parser: Any, name: str) -> None:
        self._next_event = parser.get_event
        self._name = name
        self._lines: dict[Location, int] = {}
        self._anchors: dict[str, tuple[Any, int]] = {}
        self._values = 0
        self._aliased_values = 0

    def build(self) -> tuple[Any, dict[Location, int]]:
        document = None
        while not isinstance(event := self._next_event(), yaml.StreamEndEvent):
            if isinstance(event, yaml.NodeEvent):
                value = self._value(event, ())
                if document is not None and value is not None:
                    raise self._error(event, "a second document starts here; keep one to a file")
                document = value if document is None else document
        return document, self._lines

    def _error(self, event: Any, message: str) -> BadInput:
        return BadInput(f"{self._name}:{_line(event)}: {message}")

    def _value(self, event: Any, location: Location) -> Any:
        self._lines.setdefault(location, _line(event))
        if len(location) > limits.NESTING:
            raise self._error(event, f"values are nested more than {limits.NESTING} deep")
        if isinstance(event, yaml.AliasEvent):
            return self._alias(event)
        if event.tag not in (None, "!", "tag:yaml.org,2002:str"):
            raise self._error(event, f"tags such as {event.tag!r} are not read; quote the text")
        values_before = self._values
        self._values += 1
        if isinstance(event, yaml.ScalarEvent):
            value = _scalar(event)
        elif isinstance(event, yaml.SequenceStartEvent):
            value = []
            while not isinstance(item := self._next_event(), yaml.SequenceEndEvent):
                value.append(self._value(item, (*location, len(value))))
        else:
            value = self._mapping(location)
        if event.anchor:
            self._anchors[event.anchor] = (value, self._values - values_before)
        return value

    def _alias(self, event: yaml.AliasEvent) -> Any:
        if event.anchor not in self._anchors:
            raise self._error(event, f"no finished anchor is named {event.anchor!r}")
        value, size = self._anchors[event.anchor]
        self._values += size
        self._aliased_values += size
        if self._aliased_values > limits.ALIASED_VALUES:
            raise self._error(event, f"aliases repeat more than {limits.ALIASED_VALUES:,} values")
        return value

    def _mapping(self, location: Location) -> dict[str, Any]:
        mapping: dict[str, Any] = {}
        while not isinstance(event := self._next_event(), yaml.MappingEndEvent):
            if not isinstance(event, yaml.ScalarEvent):
                raise self._error(event, "a key must be text; quote text that starts with {{")
            key, place = event.value, (*location, event.value)
            if key in mapping:
                first = self._lines[place]
                raise self._error(event, f"duplicate key {shorten(key)!r}, first on line {first}")
            self._lines[place] = _line(event)
            mapping[key] = self._value(self._next_event(), place)
        merged = mapping.pop(_MERGE_KEY, [])
        inherited: dict[str, Any] = {}
        for defaults in reversed(merged) if isinstance(merged, list) else [merged]:
            if not isinstance(defaults, dict):
                raise self._error(event, "<< merges keys with values, as in <<: *defaults")
            inherited |= defaults
        return inherited | mapping if inherited else mapping
