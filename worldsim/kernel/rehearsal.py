"""Copies of world files in memory, which are lent out and come back as they were."""

import threading
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from typing import Any

from worldsim.kernel.store import Store

_COPIES_KEPT = 2


class Rehearsal(Store):
    """Its commits are savepoints of one transaction, so `reset` undoes them all."""

    _SCRATCH = ":memory:"  # Unlike a temporary file, a forked process has it to itself.

    def __init__(self, original: Store) -> None:
        self._is_filled = False
        super().__init__(None)
        with original.explained():
            original.connection.backup(self.connection)
        self._is_filled = True

    def reset(self) -> None:
        super().rollback()

    def begin(self) -> None:
        is_first = not self.connection.in_transaction
        super().begin()
        if is_first and self._is_filled:
            self.rows("SAVEPOINT committed")

    def commit(self) -> None:
        if not self._is_filled:
            super().commit()
        elif self.connection.in_transaction:
            self.rows("RELEASE committed")
            self.rows("SAVEPOINT committed")

    def commit_behind(self, writes: Sequence[tuple[str, Sequence[Any]]]) -> Future[None]:
        for statement, parameters in writes:
            self.write(statement, parameters)
        self.commit()
        done: Future[None] = Future()
        done.set_result(None)
        return done

    def rollback(self) -> None:
        self._forget()
        if self.connection.in_transaction:
            self.rows("ROLLBACK TO committed")


class Shelf:
    """The copies that are not in use. The one that was returned last is tried first."""

    def __init__(self) -> None:
        self._copies: list[Rehearsal] = []
        self._lock = threading.Lock()

    def take(self, suits: Callable[[Store], bool]) -> Rehearsal | None:
        with self._lock:
            copy = next(filter(suits, reversed(self._copies)), None)
            if copy is not None:
                self._copies.remove(copy)
            return copy

    def put_back(self, copy: Rehearsal) -> None:
        copy.reset()
        with self._lock:
            self._copies.append(copy)
            while len(self._copies) > _COPIES_KEPT:
                self._copies.pop(0).close()
