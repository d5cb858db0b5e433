"""A signature, turned into validation and a JSON Schema."""

from collections.abc import Mapping
from functools import cached_property
from typing import TYPE_CHECKING, Annotated, Any, NotRequired

import msgspec
from pydantic import BeforeValidator, ConfigDict, TypeAdapter, ValidationError
from pydantic_core import ErrorDetails
from typing_extensions import TypedDict

from worldsim.actions.shapes import shape_of
from worldsim.errors import Refusal, shorten, unknown
from worldsim.kernel.events import plain

if TYPE_CHECKING:
    from worldsim.actions.context import Context

_CONFIG = ConfigDict(extra="forbid", allow_inf_nan=False, coerce_numbers_to_str=True)
_REQUIRED = object()
_TYPE_WORDS = {
    "bool": "true or false",
    "dict": "keys with values",
    "float": "a number",
    "int": "a whole number",
    "list": "a list",
    "model": "keys with values",
    "string": "text",
    "tuple": "a list",
}

Location = tuple[str | int, ...]


class Arguments:
    def __init__(self, annotations: Mapping[str, Any], defaults: Mapping[str, Any]) -> None:
        self._annotations = annotations
        self.defaults = defaults
        self.shape = shape_of(annotations)

    @cached_property
    def _adapter(self) -> TypeAdapter[Any]:
        fields = {}
        # `timezone` goes first, because it says how to read the local times beside it.
        for name in sorted(self._annotations, key=lambda name: name != "timezone"):
            annotation = self._annotations[name]
            if self.shape[name].many:
                annotation = Annotated[annotation, BeforeValidator(as_list)]
            fields[name] = NotRequired[annotation] if name in self.defaults else annotation
        model = TypedDict("Arguments", fields)  # type: ignore[misc]
        model.__pydantic_config__ = _CONFIG  # type: ignore[attr-defined]
        return TypeAdapter(model)

    def parse(self, given: dict[str, Any], context: "Context") -> dict[str, Any]:
        """The typed arguments, less those that equal their default.

        Spelling out a default, or adding a parameter to an action, so changes no hash.
        """
        try:
            parsed = self._adapter.validator.validate_python(
                self._without_nulls(given), context=context
            )
        except ValidationError as error:
            location, message = self._explain(error)[0]
            raise Refusal("invalid", message, str(location[0])) from None
        defaults = self.defaults
        return {
            name: value for name, value in parsed.items() if defaults.get(name, _REQUIRED) != value
        }

    def problems(self, given: dict[str, Any], context: "Context") -> list[tuple[Location, str]]:
        """Everything that `parse` would object to."""
        try:
            self._adapter.validate_python(self._without_nulls(given), context=context)
        except ValidationError as error:
            return self._explain(error)
        return []

    def _without_nulls(self, given: dict[str, Any]) -> dict[str, Any]:
        """Models send null for an optional argument that they mean to leave out."""
        if None not in given.values():
            return given
        return {
            name: value
            for name, value in given.items()
            if value is not None or name not in self.defaults
        }

    def _explain(self, error: ValidationError) -> list[tuple[Location, str]]:
        # A misspelt name is also a missing one, and the misspelling is the news.
        details = sorted(error.errors(), key=lambda detail: detail["type"] != "extra_forbidden")
        return [
            (detail["loc"], explain(detail, "argument", list(self._annotations)))
            for detail in details
        ]

    def json_schema(self) -> dict[str, Any]:
        """A copy, which the caller may change."""
        return msgspec.json.decode(self._encoded_schema, type=dict[str, Any])

    @cached_property
    def _encoded_schema(self) -> bytes:
        schema = self._adapter.json_schema()
        del schema["title"]
        for name, described in schema["properties"].items():
            described.pop("title", None)
            if self.defaults.get(name) is not None:
                described["default"] = plain(self.defaults[name])
        return msgspec.json.encode(schema)


def as_list(value: Any) -> Any:
    return value if value is None or isinstance(value, (list, tuple)) else [value]


def explain(detail: ErrorDetails, noun: str, known: list[str]) -> str:
    """One of pydantic's findings, in the words of someone who typed a file or a call."""
    kind, value = detail["type"], detail["input"]
    if kind == "extra_forbidden":
        message = unknown(noun, detail["loc"][-1], known)
        if value is None and "did you mean" not in message:
            message += ". If it is part of the text before it, put that text in quotes"
        return message
    if kind == "missing":
        return f"the {noun} {detail['loc'][-1]!r} is required"
    if kind == "value_error":
        return str(detail["ctx"]["error"])
    if kind == "string_type" and isinstance(value, bool):
        return f"expected text; put {str(value).lower()} in quotes"
    type_name, _, fault = kind.partition("_")
    if type_name in _TYPE_WORDS and fault in ("type", "parsing", "from_float"):
        wanted = f"expected {_TYPE_WORDS[type_name]}"
    else:
        wanted = detail["msg"].replace("Input should be", "expected")
    found = "nothing" if value is None else shorten(repr(value), 40)
    return f"{wanted[0].lower()}{wanted[1:]}, not {found}"
