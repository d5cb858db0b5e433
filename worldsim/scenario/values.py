"""A scenario's values that are only known as it runs: `$step`, `{{step.field}}` and times."""

from dataclasses import dataclass
from datetime import datetime
from typing import Any, Protocol

from worldsim.kernel.times import FIRST_INSTANT, LAST_INSTANT
from worldsim.scenario.rules import WEEKDAYS
from worldsim.scenario.scope import Scope, Unresolved

NOW = "now"
OCCURRENCE = "occurrence"
FORMATS = ("time", "date", "weekday")


class Value(Protocol):
    def resolve(self, scope: Scope) -> Any:
        """The plain value. Raises Unresolved."""


@dataclass(frozen=True, slots=True)
class Constant:
    value: Any

    def resolve(self, scope: Scope) -> Any:
        return self.value


@dataclass(frozen=True, slots=True)
class Reference:
    name: str
    path: str

    def resolve(self, scope: Scope) -> Any:
        return scope.field(self.name, self.path)


@dataclass(frozen=True, slots=True)
class Occurrence:
    def resolve(self, scope: Scope) -> int:
        return scope.occurrence


@dataclass(frozen=True, slots=True)
class Moment:
    """A time: fixed, now, when a step first fired, or a field of its record; plus a shift."""

    fixed: int | None = None
    name: str | None = None
    path: str | None = None
    shift: int = 0

    @property
    def known(self) -> int | None:
        """The instant, if it can be told before the run."""
        return None if self.fixed is None else self.fixed + self.shift

    def instant(self, scope: Scope) -> int:
        return min(max(self._base(scope) + self.shift, FIRST_INSTANT), LAST_INSTANT)

    def _base(self, scope: Scope) -> int:
        if self.name == NOW:
            return scope.now
        if self.name and self.path:
            try:
                return scope.frame.parse(str(scope.field(self.name, self.path)))
            except ValueError:
                raise Unresolved(f"${self.name}.{self.path} is not a time") from None
        if self.name and (firing := scope.firing(self.name)):
            return firing.time
        return scope.frame.end if self.fixed is None else self.fixed

    def resolve(self, scope: Scope) -> str:
        return scope.frame.iso(self.instant(scope))


@dataclass(frozen=True, slots=True)
class Formatted:
    moment: Moment
    format: str

    def resolve(self, scope: Scope) -> str:
        local: datetime = scope.frame.local(self.moment.instant(scope))
        if self.format == "weekday":
            return WEEKDAYS[local.weekday()].capitalize()
        return f"{local:%H:%M}" if self.format == "time" else local.date().isoformat()


@dataclass(frozen=True, slots=True)
class Template:
    """Text with holes. What fills a hole is never read for references again."""

    head: str
    holes: tuple[tuple[Value, str], ...]  # Each with the text that follows it.

    def resolve(self, scope: Scope) -> str:
        text = self.head
        for hole, tail in self.holes:
            value = hole.resolve(scope)
            filling = ", ".join(map(str, value)) if isinstance(value, list) else value
            text = f"{text}{filling}{tail}"
        return text


@dataclass(frozen=True, slots=True)
class ListOf:
    items: tuple[Value, ...]

    def resolve(self, scope: Scope) -> list[Any]:
        """A reference to a list adds its members, as in `to: [me, $trigger.cc]`."""
        resolved: list[Any] = []
        for item in self.items:
            value = item.resolve(scope)
            is_spread = isinstance(item, Reference) and isinstance(value, list)
            resolved += value if is_spread else [value]
        return resolved


@dataclass(frozen=True, slots=True)
class MapOf:
    constants: dict[str, Any]
    variables: tuple[tuple[str, Value], ...]

    def resolve(self, scope: Scope) -> dict[str, Any]:
        resolved = self.constants.copy()
        for key, value in self.variables:
            resolved[key] = value.resolve(scope)
        return resolved


def list_of(items: list[Value]) -> Value:
    constants = [item.value for item in items if isinstance(item, Constant)]
    return Constant(constants) if len(constants) == len(items) else ListOf(tuple(items))


def map_of(items: dict[str, Value]) -> Value:
    constants = {key: item.value for key, item in items.items() if isinstance(item, Constant)}
    variables = tuple((key, item) for key, item in items.items() if key not in constants)
    return MapOf(constants, variables) if variables else Constant(constants)
