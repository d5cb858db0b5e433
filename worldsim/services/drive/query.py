"""Google Drive's query language, as in `name contains 'plan' and not 'root' in parents`."""

import operator
import re
from collections import deque
from collections.abc import Callable, Iterator
from datetime import UTC, datetime
from typing import Any

from worldsim import Context, Refusal, limits
from worldsim.errors import shorten
from worldsim.kernel.text import indexable
from worldsim.services.drive.access import ANYONE, grants, rank, role_of
from worldsim.services.drive.files import visible_parent
from worldsim.services.drive.kinds import GOOGLE_TYPES, kind_of
from worldsim.services.drive.records import DriveFile, Role

Test = Callable[[DriveFile], bool]

_TOKEN = re.compile(r"""'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*"|\w+|[!<>]=|\S""", re.DOTALL)
_EQUALITY = {"=": operator.eq, "!=": operator.ne}
_ORDER = _EQUALITY | {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}
_TIMES = {"modifiedTime": "modified", "createdTime": "created"}
_PROPERTIES = {"properties": "properties", "appProperties": "app_properties"}
_ROLES: dict[str, Role] = {"owners": "owner", "writers": "writer", "readers": "reader"}
_VISIBILITIES = ("limited", "anyoneWithLink", "domainWithLink", "anyoneCanFind", "domainCanFind")


def _words(text: str) -> str:
    return " " + " ".join(re.findall(r"[^\W_]+", indexable(text).casefold())) + " "


def name_contains(name: str, text: str) -> bool:
    """From the start of one of its words: `Hello` finds HelloWorld, and `World` does not."""
    wanted = _words(text).rstrip()
    return wanted in _words(name) if wanted else text in name


def text_contains(ctx: Context, file: DriveFile, text: str) -> bool:
    """Each word, or phrase in double quotes, is found whole in the name, description or text."""
    kind = kind_of(ctx, file.type)
    content = ""
    if kind is not None and kind.text is not None:
        content = kind.text(ctx, file)
    elif file.content is not None and b"\0" not in (data := ctx.read_file(file.content)):
        content = data.decode(errors="replace")
    words = _words(f"{file.name} {file.description} {content}")
    return all(_words(term) in words for term in re.findall(r'"[^"]*"|\S+', text))


def _bad(message: str) -> Refusal:
    return Refusal("invalid", f"the query cannot be used: {message}", "q")


def _tokens(text: str) -> Iterator[str]:
    for token in _TOKEN.finditer(text):
        if token[0] in ("'", '"'):
            raise _bad(f"the quote is not closed in {shorten(text[token.start() :], 30)}")
        yield token[0]


class DriveQuery:
    def __init__(self, ctx: Context, text: str) -> None:
        if len(text) > limits.DRIVE_QUERY_CHARACTERS:
            raise _bad(f"it has more than {limits.DRIVE_QUERY_CHARACTERS:,} characters")
        self._ctx = ctx
        self._tokens = deque(_tokens(text))
        self.folders: set[str] = set()  # Those that it names as parents.
        self.required: dict[str, str] = {}  # The `parent` or `name` that every match must have.
        self.test: Test = self._any(0) if self._tokens else lambda file: True
        if self._tokens:
            raise _bad(f"expected `and` or `or` before {shorten(self._tokens[0])}")

    def _next(self) -> str:
        if not self._tokens:
            raise _bad("it ends too early")
        token: str = self._tokens.popleft()
        return token

    def _takes(self, word: str) -> bool:
        is_next = bool(self._tokens) and self._tokens[0].lower() == word
        if is_next:
            self._tokens.popleft()
        return is_next

    def _expect(self, *words: str) -> str:
        token = self._next()
        if token.lower() not in words:
            raise _bad(f"expected {' or '.join(words)}, not {shorten(token)}")
        return token.lower()

    def _string(self) -> str:
        token = self._next()
        if token[0] not in "'\"":
            raise _bad(f"expected text between quotes, not {shorten(token)}")
        return re.sub(r"\\(.)", r"\1", token[1:-1], flags=re.DOTALL)

    def _any(self, depth: int) -> Test:
        required = dict(self.required)
        tests = [self._all(depth)]
        while self._takes("or"):
            tests.append(self._all(depth))
            self.required = dict(required)
        return lambda file: any(test(file) for test in tests)

    def _all(self, depth: int) -> Test:
        tests = [self._one(depth)]
        while self._takes("and"):
            tests.append(self._one(depth))
        return lambda file: all(test(file) for test in tests)

    def _one(self, depth: int) -> Test:
        if depth > limits.NESTING:
            raise _bad(f"it is nested more than {limits.NESTING} deep")
        if self._takes("not"):
            required = dict(self.required)
            inner = self._one(depth + 1)
            self.required = required
            return lambda file: not inner(file)
        if self._takes("("):
            test = self._any(depth + 1)
            self._expect(")")
            return test
        if self._tokens and self._tokens[0][0] in "'\"":
            return self._membership()
        return self._comparison(self._next())

    def _membership(self) -> Test:
        value = self._string()
        self._expect("in")
        return self._member(self._expect("parents", *_ROLES), value)

    def _member(self, field: str, value: str) -> Test:
        ctx = self._ctx
        if field == "parents":
            self.folders.add(value)
            self.required["parent"] = value
            return lambda file: visible_parent(ctx, file) == value
        address = ctx.person if value == "me" else value.lower()
        return lambda file: rank(role_of(ctx, file, address)) >= rank(_ROLES[field])

    def _comparison(self, field: str) -> Test:
        ctx = self._ctx
        if field == "parents":  # Google also takes `parents in 'id'`, which gspread sends.
            self._expect("in", "=")
            return self._member(field, self._string())
        if field == "fullText":
            self._expect("contains")
            text = self._string()
            return lambda file: text_contains(ctx, file, text)
        if field in ("name", "mimeType"):
            return self._text(field)
        if field in ("trashed", "starred", "sharedWithMe"):
            return self._flag(field)
        if field in _TIMES:
            compare, time = _ORDER[self._expect(*_ORDER)], self._time()
            return lambda file: compare(getattr(file, _TIMES[field]), time)
        if field in _PROPERTIES:
            return self._property(_PROPERTIES[field])
        if field == "visibility":
            compare, wanted = _EQUALITY[self._expect(*_EQUALITY)], self._string()
            if wanted not in _VISIBILITIES:
                raise _bad(f"visibility is one of {', '.join(_VISIBILITIES)}")
            return lambda file: compare(self._visibility(file), wanted)
        raise _bad(f"worldsim does not support the term {shorten(field)}")

    def _text(self, field: str) -> Test:
        sign, text = self._expect("contains", *_EQUALITY), self._string()
        contains = name_contains if field == "name" else operator.contains
        compare: Callable[[str, str], Any] = _EQUALITY.get(sign, contains)
        if field == "name":
            if sign == "=":
                self.required["name"] = text
            return lambda file: compare(file.name, text)
        return lambda file: compare(GOOGLE_TYPES.get(file.type, file.type), text)

    def _flag(self, field: str) -> Test:
        person, wanted = self._ctx.person, True
        if field != "sharedWithMe" or (self._tokens and self._tokens[0] in _EQUALITY):
            wanted = (self._expect(*_EQUALITY) == "=") == (self._expect("true", "false") == "true")
        if field == "trashed":
            return lambda file: file.trashed == wanted
        if field == "starred":
            return lambda file: (person in file.starred_by) == wanted
        return lambda file: (person in file.readers + file.commenters + file.writers) == wanted

    def _time(self) -> datetime:
        try:
            time = datetime.fromisoformat(self._string())
        except ValueError:
            raise _bad("expected a time such as '2026-03-02T09:00:00Z'") from None
        return time if time.tzinfo else time.replace(tzinfo=UTC)

    def _property(self, field: str) -> Test:
        pair = {}
        self._expect("has")
        for before in ("{", "and"):
            self._expect(before)
            part = self._expect(*(name for name in ("key", "value") if name not in pair))
            self._expect("=")
            pair[part] = self._string()
        self._expect("}")
        return lambda file: getattr(file, field).get(pair["key"]) == pair["value"]

    def _visibility(self, file: DriveFile) -> str:
        given = grants(self._ctx, file)
        if ANYONE in given:
            return "anyoneWithLink"
        return "domainWithLink" if any(to.startswith("@") for to in given) else "limited"
