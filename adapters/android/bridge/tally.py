"""What a push or a pull did with one kind of data."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from worldsim.adapters.android.bridge.device import Declined
from worldsim.errors import Refusal, shorten


@dataclass
class Tally:
    added: int = 0
    changed: int = 0
    deleted: int = 0
    kept: int = 0  # Would have been deleted, if that had been asked for.
    problems: list[str] = field(default_factory=list)

    @contextmanager
    def trying(self, name: str | None) -> Iterator[None]:
        """One row's trouble does not stop the others."""
        try:
            yield
        except (Declined, Refusal) as error:
            self.problems.append(f"{shorten(name)!r}: {error}" if name else str(error))
