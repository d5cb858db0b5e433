"""The past that a scenario starts from: a position of another world, known by its hash."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path

import msgspec

from worldsim.errors import BadInput
from worldsim.kernel.log import Log
from worldsim.kernel.setting import Setting
from worldsim.kernel.store import Store

HISTORY = "history"


class PastStep(msgspec.Struct, frozen=True, array_like=True):
    action: str
    time: int


class Summary(msgspec.Struct, frozen=True):
    """All that compiling needs of a history. It is stored with the scenario."""

    hash: str
    seq: int
    time: int
    setting: Setting
    steps: dict[str, PastStep]  # The named steps that the scenario mentions.


@dataclass(frozen=True)
class History:
    summary: Summary
    home: Path | Store  # Where its events are: a file, or a scratch store that is still open.

    def found_in(self, store: Store) -> Iterator[Log]:
        """Each copy of it that the store has."""
        return Log.with_hash(store, bytes.fromhex(self.summary.hash), self.summary.seq)

    @contextmanager
    def opened(self) -> Iterator[Store]:
        """A file is opened afresh, since a connection must not pass to a forked process."""
        if isinstance(self.home, Store):
            yield self.home
        else:
            with closing(Store(self.home)) as store:
                yield store

    def log_in(self, store: Store) -> Log:
        log = next(self.found_in(store), None)
        if log is None:
            raise BadInput(f"{store.path} does not hold the history {self.summary.hash[:12]}")
        return log
