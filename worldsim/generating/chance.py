"""Seeded choices that do not repeat themselves early."""

import re
from collections.abc import Sequence
from random import Random
from typing import TypeVar

Item = TypeVar("Item")

_LETTERS = "ABCDEFGHJKLMNPQRSTUVWXYZ"
_MOST_TRIES = 1_000


class Chance(Random):
    def __init__(self, seed: str) -> None:
        super().__init__(seed)
        # By a list's identity. Each deck holds on to its list, so that no other can take its place.
        self._decks: dict[tuple[int, str], tuple[object, list[int]]] = {}
        self._codes: set[str] = set()

    def deal(self, items: Sequence[Item], deck: str = "") -> Item:
        """Each item of a list comes up once in a deck before any comes up again."""
        _, left = self._decks.setdefault((id(items), deck), (items, []))
        if not left:
            left += range(len(items))
            self.shuffle(left)
        return items[left.pop()]

    def code(self, pattern: str) -> str:
        """A new one, with a digit for each # and a letter for each ?. Raises ValueError."""
        for _ in range(_MOST_TRIES):
            code = re.sub("[#?]", self._character, pattern)
            if code not in self._codes:
                self._codes.add(code)
                return code
        raise ValueError(f"{pattern!r} has too few # and ? to give each telling its own code")

    def _character(self, place: re.Match[str]) -> str:
        return self.choice("0123456789" if place[0] == "#" else _LETTERS)

    def times(self, expected: float) -> int:
        """A whole number, which is `expected` on average."""
        return int(expected) + (self.random() < expected % 1)
