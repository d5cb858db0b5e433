"""How text enters the search index, and how queries ask for it."""

import re
import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

# Scripts written without spaces: Thai, kana, Han and Hangul. No SQLite tokenizer finds a short
# word in them, so each character becomes a token, and a word is a phrase of characters.
_UNSPACED = re.compile(
    "([\u0e00-\u0e7f\u3040-\u30ff\u3400-\u4dbf\u4e00-\u9fff\uac00-\ud7af\U00020000-\U000323af])"
)


class Term(NamedTuple):
    """Words to find in this order, in the given fields or in any. `invoic*` is a prefix."""

    words: str
    fields: tuple[str, ...] = ()


class TextQuery(NamedTuple):
    """One term of each group in `wanted` must be found, and none of `unwanted`."""

    wanted: Sequence[Sequence[Term]]
    unwanted: Sequence[Term] = ()


def is_plain(text: str) -> bool:
    return text.isascii() and "\0" not in text


def indexable(text: str) -> str:
    if is_plain(text):
        return text
    # Parts of SQLite take a NUL for the end of the text.
    return _UNSPACED.sub(r" \1 ", unicodedata.normalize("NFKC", text).replace("\0", " "))


def collection_token(collection: str) -> str:
    return re.sub("[._]", "", collection)


def match_expression(collection: str, searched: Sequence[str], query: TextQuery) -> str:
    """Write the query in FTS5's syntax. Users' words are always quoted, so they stay text."""

    def phrase(term: Term) -> str:
        columns = " ".join(f"f{searched.index(field)}" for field in term.fields or searched)
        words = indexable(term.words).replace('"', " ")
        prefix = " *" if term.words.endswith("*") else ""
        return f'{{{columns}}}: "{words}"{prefix}'

    groups = [f"({' OR '.join(map(phrase, group))})" for group in query.wanted]
    wanted = " AND ".join([*groups, f'collection: "{collection_token(collection)}"'])
    return " NOT ".join([f"({wanted})", *map(phrase, query.unwanted)])
