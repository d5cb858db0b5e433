"""Describing annotated Python types as the kernel's plain `Shape`."""

import dataclasses
from collections.abc import Mapping, Sequence
from datetime import datetime
from decimal import Decimal
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin, get_type_hints

import msgspec
from typing_extensions import is_typeddict

from worldsim.actions.fields import NUMBER_MARK, PERSON_MARK, SENDER_MARK, TIME_MARK
from worldsim.actions.money import MONEY_MARK
from worldsim.kernel.schema import Field, Kind, Shape

_KINDS: dict[Any, Kind] = {
    str: "text",
    Decimal: "text",
    int: "integer",
    float: "number",
    bool: "boolean",
}
_MARKS: list[tuple[Any, Kind]] = [
    (PERSON_MARK, "person"),
    (TIME_MARK, "time"),
    (NUMBER_MARK, "phone"),
    (SENDER_MARK, "phone"),
    (MONEY_MARK, "money"),
]


def shape_of(annotations: Mapping[str, Any]) -> Shape:
    shape: Shape = {}
    for name, annotation in annotations.items():
        _describe(shape, name, annotation, many=False)
    return shape


def _describe(shape: Shape, path: str, annotation: Any, many: bool) -> None:
    origin, arguments = get_origin(annotation), get_args(annotation)
    options = [argument for argument in arguments if argument is not NoneType]
    marked = [kind for mark, kind in _MARKS if any(each is mark for each in arguments)]
    if marked:
        shape[path] = Field(marked[0], many)
    elif origin is Annotated or (origin in (Union, UnionType) and len(options) == 1):
        _describe(shape, path, options[0], many)
    elif origin in (list, tuple, Sequence):
        _describe(shape, path, arguments[0], many=True)
    elif origin is Literal:
        _describe(shape, path, type(arguments[0]), many)
    elif annotation is datetime:
        raise TypeError(f"{path}: use worldsim.Time, which knows the scenario's zone")
    elif _has_fields(annotation):
        shape[path] = Field("object", many)
        for name, inner in get_type_hints(annotation, include_extras=True).items():
            _describe(shape, f"{path}.{name}", inner, many=False)
    else:
        shape[path] = Field(_KINDS.get(annotation, "any"), many)


def _has_fields(annotation: Any) -> bool:
    return isinstance(annotation, type) and (
        issubclass(annotation, msgspec.Struct)
        or dataclasses.is_dataclass(annotation)
        or is_typeddict(annotation)
    )
