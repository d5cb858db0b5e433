"""A tool that another benchmark's task declares, with that benchmark's name, schema and replies."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from worldsim.actions.action import Action
from worldsim.actions.arguments import Arguments, Location
from worldsim.errors import Refusal, Response

if TYPE_CHECKING:
    from worldsim.actions.context import Context


class DeclaredArguments(Arguments):
    """The schema is only shown. What a call must hold is for the tool's route to say."""

    def __init__(self, schema: dict[str, Any]) -> None:
        super().__init__({}, {})
        self._schema = schema

    def parse(self, given: dict[str, Any], context: "Context") -> dict[str, Any]:
        return dict(given)

    def problems(self, given: dict[str, Any], context: "Context") -> list[tuple[Location, str]]:
        return []

    def json_schema(self) -> dict[str, Any]:
        return {"type": "object", "properties": {}} | self._schema


@dataclass(frozen=True, kw_only=True)
class DeclaredAction(Action):
    respond: Callable[[Refusal], Response]  # For a refusal that has no response of its own.
    # If it stands for `shell.run`: that action's arguments from its own, unless they are bad.
    command: Callable[[dict[str, Any]], dict[str, Any] | None] | None = None

    @property
    def tool_name(self) -> str:
        return self.name.partition(".")[2]
