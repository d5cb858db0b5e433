"""Checking the parts of a request."""

from typing import Any

import msgspec

from worldsim.errors import Refusal, shorten

Json = dict[str, Any]


def invalid(where: str, problem: str) -> Refusal:
    return Refusal("invalid", f"body failed validation: {where} {problem}.")


def typed(value: Any, kind: Any, where: str) -> Any:
    try:
        return msgspec.convert(value, kind)
    except msgspec.ValidationError as error:
        raise invalid(where, f"is not valid: {error}") from None


def shaped(value: Any, where: str, needs: str = "", /, **kinds: Any) -> Json:
    """An object with no keys but these, each of its type, and with those that `needs` lists."""
    given: Json = typed(value, Json, where)
    for name, item in given.items():
        if name not in kinds:
            raise invalid(f"{where}.{shorten(name)}", "is not supported")
        typed(item, kinds[name], f"{where}.{name}")
    for name in needs.split():
        if name not in given:
            raise invalid(f"{where}.{name}", "should be defined")
    return given


def variant(value: Any, where: str, known: Any, beside: tuple[str, ...] = ()) -> tuple[str, Any]:
    """The type and content of an object such as `{"type": "number", "number": 3}`."""
    given: Json = typed(value, Json, where)
    names = [name for name in given if name != "type" and name not in beside]
    for name in names:
        if name not in known:
            raise invalid(f"{where}.{shorten(name)}", f"is not supported; use {', '.join(known)}")
    if len(names) != 1 or given.get("type", names[0]) != names[0]:
        raise invalid(where, f"should have exactly one of {', '.join(known)}, matching its type")
    return names[0], given[names[0]]
