"""How alike two calls are, by the words of their arguments."""

import re
from typing import Any

from worldsim.scenario.disguises import leaves

Words = dict[str, set[str]]  # By argument.

_WORD = re.compile(r"\d+(?:[.,:]\d+)*|[^\W\d]+")
_TIME = re.compile(r"(\d{4}-\d\d-\d\d)t(\d\d:\d\d)\S*")
_UNSPACED = re.compile(r"[\u0e00-\u0eff\u2e80-\u9fff]+")  # Thai, Lao, Chinese and Japanese.
_CODE = re.compile(r"[a-z]{1,3}")  # Such as a currency, which calls of any purpose share.
_SHORTEST_TELLING_WORD = 5


def words_of(args: dict[str, Any]) -> Words:
    return {
        name: {word for _, text in leaves(value) for word in _split(text.casefold())}
        for name, value in args.items()
    }


def is_a_code(text: str) -> bool:
    return _CODE.fullmatch(text.casefold()) is not None


def _split(text: str) -> list[str]:
    """An address or an id is one word, so that two at one firm are not alike."""
    if time := _TIME.fullmatch(text):
        return list(time.groups())
    if runs := _UNSPACED.findall(text):  # Any three characters in a row stand for a word.
        triples = [run[at : at + 3] for run in runs for at in range(max(1, len(run) - 2))]
        return triples + _WORD.findall(_UNSPACED.sub(" ", text))
    if " " not in text and (text.isalnum() or "@" in text):
        return [] if is_a_code(text) else [text]
    return _WORD.findall(text)


def likeness(one: Words, other: Words) -> float:
    """The share of words in common, averaged over the arguments."""
    sides = [(one.get(name, set()), other.get(name, set())) for name in one | other]
    shares = [len(left & right) / len(left | right) for left, right in sides if left or right]
    return sum(shares) / len(shares) if shares else 1.0


def telling_words(one: dict[str, Any], other: dict[str, Any]) -> int:
    """How many numbers and longer words two calls or records share, in whichever fields."""
    left, right = (set().union(*words_of(each).values()) for each in (one, other))
    return sum(map(_is_telling, left & right))


def _is_telling(word: str) -> bool:
    if _UNSPACED.match(word):
        return len(word) > 1
    return len(word) >= _SHORTEST_TELLING_WORD or not word.isalpha()
