"""The API's declaration, and reading the objects of its bodies."""

from collections.abc import Mapping
from typing import Any, TypeVar

from worldsim.adapters.vendors.google.api import only, read_as
from worldsim.adapters.vendors.google.drive.wording import EditorApi
from worldsim.adapters.vendors.google.errors import invalid, unsupported
from worldsim.adapters.vendors.google.masks import Mask, parse_mask
from worldsim.errors import shorten

api = EditorApi("sheets", "Sheets v4", "sheets")

Json = dict[str, Any]
Meaning = TypeVar("Meaning")

SPREADSHEET = "v4/spreadsheets/{spreadsheetId}"
_EDGES = {
    "startRowIndex": "top",
    "startColumnIndex": "left",
    "endRowIndex": "bottom",
    "endColumnIndex": "right",
}


def given(value: Any, where: str, *known: str) -> Json:
    """An object with no other fields than these. To Google, null is as if it were left out."""
    fields = only({} if value is None else value, known, where)
    return {name: each for name, each in fields.items() if each is not None}


def listed(fields: Json, name: str) -> list[Any]:
    return read_as(fields.get(name, []), list[Any])


def whole(fields: Json, name: str) -> int:
    return read_as(fields.get(name, 0), int)


def flag(fields: Json, name: str) -> bool:
    return read_as(fields.get(name, False), bool)


def text(fields: Json, name: str) -> str:
    return read_as(fields.get(name, ""), str)


def meaning(fields: Mapping[str, Any], name: str, choices: dict[str, Meaning]) -> Meaning:
    """What an enum's value stands for. The first choice is the default."""
    chosen = str(fields.get(name, next(iter(choices)))).upper()
    if chosen not in choices:
        raise unsupported(f"{shorten(chosen)!r} for {name}, only {', '.join(choices)}")
    return choices[chosen]


def mask_of(fields: Json) -> Mask:
    if not text(fields, "fields"):
        raise invalid("At least one field must be listed in 'fields'. (Use '*' for all fields.)")
    return parse_mask(fields["fields"])


def selected(mask: Mask, paths: list[str]) -> list[str]:
    """The dotted paths that a mask selects. Each part of the mask must select one."""

    def branches(inner: Mask, prefix: str) -> list[str]:
        if not inner or "*" in inner:
            return [prefix]
        return [each for name in inner for each in branches(inner[name], f"{prefix}{name}.")]

    chosen: list[str] = []
    for branch in branches(mask, ""):
        found = [path for path in paths if f"{path}.".startswith(branch)]
        if not found:
            raise unsupported(f"{shorten(branch[:-1])!r} in fields")
        chosen += found
    return list(dict.fromkeys(chosen))


def flattened(value: Any, paths: list[str], where: str, prefix: str = "") -> Json:
    """An object's values by dotted path. Any field that is on no path is refused."""
    names = {path.removeprefix(prefix).split(".")[0] for path in paths if path.startswith(prefix)}
    flat: Json = {}
    for name, inner in given(value, where, *names).items():
        path = prefix + name
        flat |= {path: inner} if path in paths else flattened(inner, paths, name, f"{path}.")
    return flat


def nested(flat: Json) -> Json:
    whole: Json = {}
    for path, value in flat.items():
        *parents, name = path.split(".")
        holder = whole
        for parent in parents:
            holder = holder.setdefault(parent, {})
        holder[name] = value
    return whole


def read_range(value: Any) -> Json:
    fields = given(value, "a range", "sheetId", *_EDGES)
    edges = {edge: whole(fields, name) for name, edge in _EDGES.items() if name in fields}
    return {"tab": whole(fields, "sheetId"), **edges}


def grid_range(tab: int, box: list[int]) -> Json:
    return {"sheetId": tab, **dict(zip(_EDGES, box, strict=True))}
