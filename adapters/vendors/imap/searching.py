"""SEARCH. It matches substrings of decoded text, and shows the client nothing but numbers."""

import operator
import re
from collections.abc import Callable
from datetime import date
from functools import partial
from typing import Any

from worldsim import limits
from worldsim.adapters.vendors import mime
from worldsim.adapters.vendors.imap.session import Row, Session
from worldsim.adapters.vendors.imap.syntax import MONTHS, Bad, No, Words
from worldsim.errors import shorten

# It keeps those rows that match, so that a later key looks at less mail.
_Filter = Callable[[list[Row]], list[Row]]
_Source = dict[str, Any]

_CHARSETS = ("UTF-8", "US-ASCII", "UTF8", "ASCII")
_FLAGS = ("ANSWERED", "DELETED", "DRAFT", "FLAGGED", "SEEN")
_DAYS = {"BEFORE": operator.lt, "ON": operator.eq, "SINCE": operator.ge}
_SIZES = {"LARGER": operator.gt, "SMALLER": operator.lt}
_DATE = re.compile(r"([0-9]{1,2})-([A-Za-z]{3})-([0-9]{4})")
_TEXTS: dict[str, Callable[[_Source], list[str]]] = {
    "FROM": lambda mail: [f"{mail['sender_name']} <{mail['sender']}>"],
    "TO": lambda mail: mail["to"],
    "CC": lambda mail: mail["cc"],
    "BCC": lambda mail: mail.get("bcc", []),
    "SUBJECT": lambda mail: [mail["subject"]],
    "BODY": lambda mail: [mail["body"], *(file["name"] for file in mail["attachments"])],
}


def search(session: Session, words: Words, by_uid: bool) -> None:
    folder = session.folder
    if words.skip("CHARSET") and words.keyword("a character set") not in _CHARSETS:
        raise No("BADCHARSET (UTF-8 US-ASCII)", "this character set is not supported")
    asked = shorten(str(words), limits.QUERY_CHARACTERS)
    matching = _Search(session).all_of(words, 0)
    session.call("mail.open_folder", label=folder.label, search=asked)
    rows = matching([row for row in folder.rows if row.is_here])
    numbers = (b" %d" % (row.uid if by_uid else row.number) for row in rows)
    session.untagged.append(b"SEARCH" + b"".join(numbers))


class _Search:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._sources: dict[str, _Source] = {}

    def all_of(self, words: Words, depth: int) -> _Filter:
        filters = [self._key(words, depth)]
        while words:
            filters.append(self._key(words, depth))

        def matching(rows: list[Row]) -> list[Row]:
            for each in filters:
                rows = each(rows)
            return rows

        return matching

    def _key(self, words: Words, depth: int) -> _Filter:
        if depth > limits.NESTING:
            raise Bad(f"the search is nested more than {limits.NESTING} deep")
        if words.is_at_list:
            return self.all_of(words.group("search keys"), depth + 1)
        if words.skip("NOT"):
            return partial(_without, self._key(words, depth + 1))
        if words.skip("OR"):
            return self._any_of(words, depth + 1)
        key = words.keyword("a search key")
        if key == "UID" or key[:1] in tuple("*0123456789"):
            numbers = words.text("a set of UIDs") if key == "UID" else key
            return self._numbered(numbers, key == "UID")
        if key in (*_TEXTS, *_SIZES, "TEXT", "HEADER"):
            return partial(self._by_content, self._content_test(key, words))
        test = _row_test(key, words)
        return lambda rows: list(filter(test, rows))

    def _any_of(self, words: Words, depth: int) -> _Filter:
        """Programs chain many alternatives, as `OR a OR b c` or `OR OR a b c`."""
        filters, missing = [], 2
        while missing:
            if words.skip("OR"):
                missing += 1
            else:
                filters.append(self._key(words, depth))
                missing -= 1

        def matching(rows: list[Row]) -> list[Row]:
            found = {row for each in filters for row in each(rows)}
            return [row for row in rows if row in found]

        return matching

    def _numbered(self, numbers: str, by_uid: bool) -> _Filter:
        named = set(self._session.rows(numbers, by_uid))
        return lambda rows: [row for row in rows if row in named]

    def _by_content(self, test: Callable[[_Source], bool], rows: list[Row]) -> list[Row]:
        if ids := [row.mail.id for row in rows if row.mail.id not in self._sources]:
            found = self._session.peek("mail.get_many", ids=ids)["items"]
            self._sources.update(zip(ids, found, strict=True))
        return [row for row in rows if test(self._sources[row.mail.id])]

    def _content_test(self, key: str, words: Words) -> Callable[[_Source], bool]:
        if key in _SIZES:
            size = words.text("a size")
            if not re.fullmatch("[0-9]{1,10}", size):
                raise Bad("expected a size in bytes")
            door, mailbox = self._session.door, self._session.mailbox
            return lambda mail: _SIZES[key](len(mime.rendered(door, mail, mailbox)), int(size))
        if not self._session.door.offers("mail.get_many"):
            self._session.door.require("mail.search")
        texts = _TEXTS.get(key, _all_text)
        if key == "HEADER":
            texts = partial(_header_values, words.text("a header's name").lower())
        wanted = words.text("a text to look for").casefold()
        return lambda mail: any(wanted in text.casefold() for text in texts(mail))


def _without(unwanted: _Filter, rows: list[Row]) -> list[Row]:
    found = set(unwanted(rows))
    return [row for row in rows if row not in found]


def _headers(mail: _Source) -> list[tuple[str, str]]:
    return mime.tree(mail, lambda _: b"").headers


def _header_values(name: str, mail: _Source) -> list[str]:
    return [value for each, value in _headers(mail) if each.lower() == name]


def _all_text(mail: _Source) -> list[str]:
    fields = [text for texts in _TEXTS.values() for text in texts(mail)]
    return [*fields, mail["message_id"], *mail["headers"]]


def _row_test(key: str, words: Words) -> Callable[[Row], bool]:
    if key in ("ALL", "OLD", "NEW", "RECENT"):
        return lambda _: key in ("ALL", "OLD")
    name = key.removeprefix("UN")
    if name in _FLAGS or name == "KEYWORD":
        flag = (words.text("a keyword") if name == "KEYWORD" else f"\\{name}").lower()
        return lambda row: (flag in map(str.lower, row.flags)) == (key == name)
    if compare := _DAYS.get(key.removeprefix("SENT")):
        day = _day(words.text("a date"))
        return lambda row: compare(row.mail.date.date(), day)
    raise Bad(f"{shorten(key)} is not a supported search key")


def _day(text: str) -> date:
    try:
        if found := _DATE.fullmatch(text):
            return date(int(found[3]), MONTHS.index(found[2].title()) + 1, int(found[1]))
    except ValueError:
        pass
    raise Bad(f"{shorten(text)!r} is not a date such as 2-Mar-2026")
