"""Work that is done outside the log, such as a shell command, and enters it as a recording."""

from typing import TYPE_CHECKING, Any, Protocol

if TYPE_CHECKING:
    from worldsim.running.seat import Seat


class Outside(Protocol):
    def carry_out(self, args: dict[str, Any], seat: "Seat") -> Any:
        """What the action will find in `ctx.recording`. Calls made on `seat` are nested."""

    def close(self) -> None:
        """Give up what it holds. It may be used again afterwards."""
