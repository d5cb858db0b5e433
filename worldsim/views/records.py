"""Records as views give them, built from the stored schema and no service code."""

from collections.abc import Iterator
from datetime import datetime
from typing import Any

import msgspec

from worldsim.errors import unknown
from worldsim.kernel.events import decode
from worldsim.kernel.schema import Shape

_decoder = msgspec.json.Decoder(dict[str, Any])


class Snapshot:
    """One version of a record. Read a field as `task.title` or `task["title"]`.

    Times are aware datetimes. Each read gives a fresh value, so nothing can be changed.
    """

    __slots__ = ("_path", "_shape", "_values")
    _values: dict[str, Any]
    _shape: Shape
    _path: str

    def __init__(self, values: dict[str, Any], shape: Shape, path: str = "") -> None:
        for name, value in (("_values", values), ("_shape", shape), ("_path", path)):
            object.__setattr__(self, name, value)

    @classmethod
    def of(cls, record: msgspec.Raw, shape: Shape) -> "Snapshot":
        return cls(decode(_decoder, record), shape)

    def __getitem__(self, name: str) -> Any:
        return self._typed(self._values[name], self._path + name)

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):
            raise AttributeError(name)
        if name not in self._values:
            raise AttributeError(unknown("field", name, self._values))
        return self[name]

    def __setattr__(self, name: str, value: Any) -> None:
        raise AttributeError("a view's records are read-only; fork the world to change it")

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self._values, self._shape, self._path)

    def __iter__(self) -> Iterator[str]:
        return iter(self.keys())

    def __eq__(self, other: object) -> bool:
        return self.to_json() == (other.to_json() if isinstance(other, Snapshot) else other)

    def __hash__(self) -> int:
        return hash(self._values.get("id"))

    def __repr__(self) -> str:
        return f"Snapshot({', '.join(f'{name}={self._values[name]!r}' for name in self)})"

    def keys(self) -> list[str]:
        """The fields, in the order that the service declares them."""
        declared = [path.removeprefix(self._path) for path in self._shape]
        names = dict.fromkeys([*declared, *self._values])
        return [name for name in names if name in self._values and not name.startswith("_")]

    def to_json(self) -> dict[str, Any]:
        """The record in JSON's types, with times as ISO 8601."""
        return dict(msgspec.to_builtins({name: self._values[name] for name in self}))

    def _typed(self, value: Any, path: str) -> Any:
        if isinstance(value, list):
            return [self._typed(item, path) for item in value]
        kind = self._shape[path].kind if path in self._shape else "any"
        if kind == "time" and isinstance(value, str):
            return datetime.fromisoformat(value)
        if kind == "object" and isinstance(value, dict):
            return Snapshot(value, self._shape, f"{path}.")
        return msgspec.to_builtins(value)
