"""Choosing calls by name and by mark: `mail.send`, `bank.*`, or `anything` that `spends`."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from worldsim.actions.action import Action
from worldsim.kernel.events import StoredEvent, plain
from worldsim.kernel.schema import Shape

ANYTHING = "anything"


def is_wildcard(text: str) -> bool:
    return text == ANYTHING or text.endswith(".*")


@dataclass(frozen=True)
class Selection:
    """The calls of some actions. With `marks`, only those calls that have one of them."""

    name: str
    actions: Mapping[str, Action]
    marks: tuple[str, ...] = ()

    @classmethod
    def of(cls, name: str, actions: Iterable[Action], marks: Sequence[str] = ()) -> "Selection":
        kept = (each for each in actions if not marks or set(marks) & set(each.marks))
        return cls(name, {action.name: action for action in kept}, tuple(marks))

    def __str__(self) -> str:
        return f"{self.name} marked {' or '.join(self.marks)}" if self.marks else self.name

    @cached_property
    def shape(self) -> Shape:
        """The arguments that all the actions have, with one type."""
        first, *others = (action.arguments.shape for action in self.actions.values())
        return {
            path: field
            for path, field in first.items()
            if all(path in shape and shape[path].kind == field.kind for shape in others)
        }

    @cached_property
    def _defaults(self) -> dict[str, dict[str, Any]]:
        return {name: plain(dict(each.arguments.defaults)) for name, each in self.actions.items()}

    def arguments(self, event: StoredEvent) -> dict[str, Any] | None:
        """With their defaults, or None if the event is not one of these calls."""
        action = self.actions.get(event.kind)
        if action is None:
            return None
        args: dict[str, Any] = self._defaults[event.kind] | plain(event.args)
        return args if not self.marks or _is_marked(action, args) else None


def _is_marked(action: Action, args: dict[str, Any]) -> bool:
    try:
        return action.marked_if is None or bool(action.marked_if(args))
    except (LookupError, TypeError, AttributeError):
        return True  # A refused call's arguments may be too malformed to tell. It is an attempt.
