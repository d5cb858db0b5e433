"""IMAP's words: atoms, strings and lists, folders' names, and sets of numbers."""

import base64
import re
from bisect import bisect_left, bisect_right
from collections import deque
from collections.abc import Iterable, Sequence
from typing import TypeAlias

from worldsim import limits
from worldsim.errors import shorten

MONTHS = ("Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec")

# A section, such as BODY[HEADER.FIELDS (To)], is one atom, though it has spaces and a list.
_TOKEN = re.compile(
    rb"""\ *(?: (?P<mark>[()]) | "(?P<quoted>(?:[^"\\]|\\.)*+)"
    | (?P<atom>(?i:BODY(?:\.PEEK)?)\[[^\[\]]*+\][<>.0-9]* | [^\x00-\x20()"\x7f]+) )""",
    re.VERBOSE,
)
_RANGE = re.compile(r"(\*|[1-9][0-9]{0,9})(?::(\*|[1-9][0-9]{0,9}))?")
_QUOTABLE = re.compile(rb"[\t -~]*")

Word: TypeAlias = "bytes | Words"


class Bad(Exception):
    """The command cannot be read, or makes no sense now."""


class No(Exception):
    """The command was understood and is declined. `code` is one of RFC 5530's, as a rule."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(f"[{code}] {message}")


class Words:
    """What is left of a command, or of a list in it."""

    def __init__(self) -> None:
        self.left: deque[Word] = deque()

    def __bool__(self) -> bool:
        return bool(self.left)

    def __str__(self) -> str:
        return " ".join(
            f"({word})" if isinstance(word, Words) else word.decode(errors="replace")
            for word in self.left
        )

    @property
    def is_at_list(self) -> bool:
        return bool(self.left) and isinstance(self.left[0], Words)

    def skip(self, keyword: str) -> bool:
        """Take the keyword, if it comes next."""
        first = self.left[0] if self.left else None
        if isinstance(first, bytes) and first.upper() == keyword.encode():
            self.left.popleft()
            return True
        return False

    def raw(self, what: str) -> bytes:
        word = self.left.popleft() if self.left else None
        if not isinstance(word, bytes):
            raise Bad(f"expected {what}")
        return word

    def text(self, what: str) -> str:
        try:
            return self.raw(what).decode()
        except UnicodeDecodeError:
            raise Bad(f"{what} must be UTF-8") from None

    def keyword(self, what: str) -> str:
        return self.text(what).upper()

    def folder(self) -> str:
        return decoded_name(self.text("a folder's name"))

    def group(self, what: str) -> "Words":
        word = self.left.popleft() if self.left else None
        if not isinstance(word, Words):
            raise Bad(f"expected {what} in parentheses")
        return word

    def texts(self, what: str) -> list[str]:
        """All that is left."""
        return [self.text(what) for _ in range(len(self.left))]

    def end(self) -> None:
        if self.left:
            raise Bad(f"not supported here: {shorten(str(self))}")


def parse(pieces: Sequence[bytes]) -> Words:
    """`pieces` are a command's lines and, between them, its literals."""
    open_lists = [Words()]
    for number, piece in enumerate(pieces):
        if number % 2:
            open_lists[-1].left.append(piece)
            continue
        line, position = piece.rstrip(b" "), 0
        while position < len(line):
            token = _TOKEN.match(line, position)
            if token is None:
                raise Bad("a string is not closed, or there is a control character")
            position = token.end()
            _add(open_lists, token)
    if len(open_lists) > 1:
        raise Bad("a parenthesis is not closed")
    return open_lists[0]


def _add(open_lists: list[Words], token: re.Match[bytes]) -> None:
    if token["mark"] == b"(":
        if len(open_lists) > limits.NESTING:
            raise Bad(f"parentheses are nested more than {limits.NESTING} deep")
        open_lists.append(Words())
        open_lists[-2].left.append(open_lists[-1])
    elif token["mark"] == b")":
        if len(open_lists) == 1:
            raise Bad("a parenthesis is not opened")
        open_lists.pop()
    else:
        open_lists[-1].left.append(token["atom"] or re.sub(rb"\\(.)", rb"\1", token["quoted"]))


def chosen(numbers: str, among: Sequence[int]) -> list[int]:
    """The indexes of those ascending numbers that a set such as `2,4:*` names."""
    spans = []
    for part in numbers.split(","):
        found = _RANGE.fullmatch(part)
        if found is None:
            raise Bad(f"{shorten(numbers)!r} is not a set of numbers, such as 2,4:*")
        last = among[-1] if among else 0
        ends = [last if end == "*" else int(end) for end in (found[1], found[2] or found[1])]
        spans.append((bisect_left(among, min(ends)), bisect_right(among, max(ends))))
    indexes: list[int] = []
    for start, stop in sorted(spans):
        indexes.extend(range(max(start, indexes[-1] + 1 if indexes else 0), stop))
    return indexes


def decoded_name(name: str) -> str:
    """From IMAP's form of UTF-7. Scripts often send a bare `&` or plain UTF-8, which stay."""

    def decoded(found: re.Match[str]) -> str:
        try:
            return base64.b64decode(f"{found[1]}==", b"+,").decode("utf-16-be") or "&"
        except ValueError:
            return found[0]

    return re.sub(r"&([A-Za-z0-9+,]*)-", decoded, name)


def encoded_name(name: str) -> bytes:
    def encoded(found: re.Match[str]) -> str:
        return f"&{base64.b64encode(found[0].encode('utf-16-be'), b'+,').decode().rstrip('=')}-"

    return string(re.sub(r"[^ -~]+", encoded, name.replace("&", "&-")).encode())


def literal(content: bytes) -> bytes:
    return b"{%d}\r\n%s" % (len(content), content)


def string(content: bytes | None) -> bytes:
    if content is None:
        return b"NIL"
    if _QUOTABLE.fullmatch(content):
        return b'"%s"' % content.replace(b"\\", b"\\\\").replace(b'"', b'\\"')
    return literal(content)


def listed(items: Iterable[bytes]) -> bytes:
    return b"(%s)" % b" ".join(items)
