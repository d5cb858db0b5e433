"""Collecting what is wrong with a source, so that one reading reports all of it."""

from types import TracebackType
from typing import Any, TypeVar, get_args

from pydantic import ValidationError

from worldsim.actions.arguments import explain
from worldsim.errors import BadInput
from worldsim.scenario.model_base import Model
from worldsim.scenario.source import Source
from worldsim.scenario.yaml_reader import Location

Parsed = TypeVar("Parsed", bound=Model)

_MOST_REPORTED = 20


class Mistake(Exception):
    """Something wrong at one place in a source."""

    def __init__(self, location: Location, message: str) -> None:
        super().__init__(message)
        self.location = location


class at:
    """Turns a ValueError into a `Mistake` at this location."""

    def __init__(self, *location: str | int) -> None:
        self._location = location

    def __enter__(self) -> None:
        pass

    def __exit__(self, kind: object, error: object, traceback: TracebackType | None) -> None:
        if isinstance(error, ValueError):
            raise Mistake(self._location, str(error)) from None


class Problems:
    """As a context manager, notes a `Mistake` and goes on after the block."""

    def __init__(self, source: Source) -> None:
        self._source = source
        self._found: list[str] = []

    def __enter__(self) -> None:
        pass

    def __exit__(self, kind: object, error: object, traceback: TracebackType | None) -> bool:
        if isinstance(error, Mistake):
            self.add(error.location, str(error))
        return isinstance(error, Mistake)

    def add(self, location: Location, message: str) -> None:
        self._found.append(f"{self._source.where(location)}: {message}")
        if len(self._found) >= _MOST_REPORTED:
            raise BadInput(*self._found, f"stopped after {_MOST_REPORTED} problems")

    def raise_any(self) -> None:
        if self._found:
            raise BadInput(*dict.fromkeys(self._found))


def parse(model: type[Parsed], source: Source, list_key: str | None = None) -> Parsed:
    """Check a source's structure. With `list_key`, a bare list stands for that key's value."""
    if list_key and isinstance(source.document, list):
        source.document = {list_key: source.document}
        source.lines |= {(list_key, *place): line for place, line in source.lines.items()}
    elif list_key and not (isinstance(source.document, dict) and list_key in source.document):
        what = model.__name__.lower()
        raise BadInput(f"{source.where(())}: a {what} is a list of steps, each starting with '- '")
    try:
        return model.model_validate(source.document)
    except ValidationError as error:
        problems = Problems(source)
        details = error.errors(include_url=False)
        # What a newer format adds would only look like a heap of unknown keys.
        details = [d for d in details if d["loc"] == ("format",)] or details
        misspelt_in = {d["loc"][:-1] for d in details if d["type"] == "extra_forbidden"}
        for detail in details:
            location = detail["loc"]
            if detail["type"] == "missing" and location[:-1] in misspelt_in:
                continue
            message = explain(detail, "key", _model_at(model, location[:-1]).keys())
            if location == ("format",) and isinstance(detail["input"], int):
                message = (
                    f"format {detail['input']} is not one that this worldsim reads; upgrade it"
                )
            elif location and detail["type"] not in ("missing", "extra_forbidden"):
                key = next(part for part in reversed(location) if isinstance(part, str))
                message = f"{key}: {message}"
            problems.add(location, message)
        problems.raise_any()
        raise


def _model_at(model: type[Model], location: Location) -> type[Model]:
    """The model whose keys are valid at a location."""
    is_entry_name = False
    for part in location:
        fields = dict(zip(model.keys(), model.model_fields.values(), strict=True))
        if part in fields and not is_entry_name:
            declared = fields[str(part)]
            model = _inner_model(declared.annotation) or model
            is_entry_name = isinstance(declared.default, dict)
        else:
            is_entry_name = False
    return model


def _inner_model(annotation: Any) -> type[Model] | None:
    if isinstance(annotation, type) and issubclass(annotation, Model):
        return annotation
    return next(filter(None, map(_inner_model, get_args(annotation))), None)
