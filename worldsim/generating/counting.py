"""Counting words, in English and in Chinese."""

import re
from collections.abc import Iterable
from typing import Any

_HAN = re.compile("[\u4e00-\u9fff]")
_WORD = re.compile(r"[A-Za-z0-9]\S*")
_CHARACTERS_PER_CHINESE_WORD = 1.5


def count_words(values: Iterable[Any]) -> int:
    """Those of the texts among some steps' arguments. An id, a time or one word is no text."""
    texts, pending = [], list(values)
    for value in pending:  # It grows as it is read.
        if isinstance(value, str):
            if " " in value or not value.isascii():
                texts.append(value)
        elif isinstance(value, (dict, list)):
            pending += value.values() if isinstance(value, dict) else value
    spaced, characters = _HAN.subn(" ", "\n".join(texts))
    return len(_WORD.findall(spaced)) + round(characters / _CHARACTERS_PER_CHINESE_WORD)
