"""Putting a file's `parameters` wherever it writes `$name` or `{{name}}`."""

import re
from collections.abc import Mapping
from typing import Any

from worldsim.errors import unknown
from worldsim.scenario.problems import Mistake, at
from worldsim.scenario.yaml_reader import Location

DOTTED_NAME = r"(?P<name>[^\W\d]\w*(?:-[^\W\d]\w*)*)(?P<path>(?:\.\w+)*)"
_WHOLE = re.compile(rf"\${DOTTED_NAME}(?P<shift>\s*[+-]\s*\d.*)?")
_HOLE = re.compile(rf"\{{{{4}}|\{{\{{\s*{DOTTED_NAME}\s*\}}\}}")
_STEP_LISTS = ("timeline", "solution")


def with_parameters(document: dict[str, Any], given: Mapping[str, Any]) -> dict[str, Any]:
    """The document without its `parameters`, whose defaults `given` replaces."""
    declared = document.get("parameters") or {}
    if not isinstance(declared, dict):
        raise Mistake(("parameters",), "write each name with its default, as in {days: 3}")
    for name in given.keys() - declared.keys():
        raise Mistake(("parameters",), unknown("parameter", name, declared))
    values = declared | dict(given)
    for name, value in values.items():
        if value is None:
            raise Mistake(("parameters", name), f"{name!r} has no default, so it must be given")
    for key in _STEP_LISTS if values else ():
        steps = document.get(key)
        for number, step in enumerate(steps if isinstance(steps, list) else ()):
            if isinstance(step, dict) and str(step.get("id")) in values:
                raise Mistake((key, number, "id"), f"{step['id']!r} already names a parameter")
    rest = {key: value for key, value in document.items() if key != "parameters"}
    return _filled(rest, values, ()) if values else rest


def _filled(value: Any, values: dict[str, Any], location: Location) -> Any:
    if isinstance(value, list):
        return [_filled(item, values, (*location, n)) for n, item in enumerate(value)]
    if isinstance(value, dict):
        with at(*location):
            keys = [_in_text(key, values) for key in value]
        items = (_filled(item, values, (*location, key)) for key, item in value.items())
        return dict(zip(keys, items, strict=True))
    if not isinstance(value, str):
        return value
    with at(*location):
        whole = _WHOLE.fullmatch(value)
        if whole is None or whole["name"] not in values:
            return _in_text(value, values)
        found = _follow(whole, values)
        return f"{found}{whole['shift']}" if whole["shift"] else found


def _in_text(text: str, values: dict[str, Any]) -> str:
    def spelled(hole: re.Match[str]) -> str:
        if hole["name"] not in values:
            return hole[0]
        found = _follow(hole, values)
        if isinstance(found, dict):
            raise ValueError(f"{hole[0]} is a map; name one of its keys")
        return ", ".join(map(str, found)) if isinstance(found, list) else str(found)

    return _HOLE.sub(spelled, text)


def _follow(match: re.Match[str], values: dict[str, Any]) -> Any:
    found = values[match["name"]]
    for field in match["path"].split(".")[1:]:
        fields = found if isinstance(found, dict) else {}
        if field not in fields:
            raise ValueError(f"${match['name']}: {unknown('key', field, fields)}")
        found = fields[field]
    return found
