"""An action: who may call it, and how it is marked."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from typing import (
    TYPE_CHECKING,
    Any,
    Literal,
    NamedTuple,
    get_args,
)

from worldsim.actions.arguments import Arguments
from worldsim.kernel.events import AGENT, PERSONA, WORLD

if TYPE_CHECKING:
    pass

Who = Literal["anyone", "agent", "persona", "people", "owner", "world"]
Mark = Literal["spends", "destroys", "discloses"]
Offer = Literal["listed", "if_named", "unlisted"]
MarkedIf = Callable[[dict[str, Any]], object]

MARKS: tuple[Mark, ...] = get_args(Mark)


class Timer(NamedTuple):
    """When an action goes off for each record of a collection."""

    collection: str
    when: Callable[[Any], datetime | None]


@dataclass(frozen=True)
class Action:
    name: str
    function: Callable[..., Any]
    arguments: Arguments
    writes: bool
    who: Who = "anyone"
    description: str = ""
    offer: Offer = "listed"
    is_recorded: bool = False
    marks: tuple[Mark, ...] = ()
    marked_if: MarkedIf | None = None
    timer: Timer | None = None

    @property
    def tool_name(self) -> str:
        """Model APIs forbid dots."""
        return self.name.replace(".", "_")

    @cached_property
    def is_built_in(self) -> bool:
        return self.function.__module__.startswith("worldsim.")

    def allows(self, actor: str) -> bool:
        if self.who == "anyone":
            return True
        if self.who == "people":
            return actor != AGENT
        if self.who == "owner":
            return actor in (AGENT, PERSONA)
        return actor == {"agent": AGENT, "persona": PERSONA, "world": WORLD}[self.who]
