"""Declaring one of Google's APIs, method by method."""

import re
from collections.abc import Callable, Collection
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, TypeVar

import msgspec
from starlette.responses import Response

from worldsim.adapters.doors.door import Door
from worldsim.adapters.vendors.google.errors import invalid, unsupported
from worldsim.adapters.vendors.google.uploads import Media
from worldsim.adapters.vendors.http import Request, page_token, read_page_token
from worldsim.errors import Refusal, shorten

Shape = TypeVar("Shape")

_PAGING = ("pageToken", "maxResults", "pageSize", "fields", "prettyPrint", "alt")


@dataclass(frozen=True)
class Call:
    """One request, as its handler gets it."""

    door: Door
    request: Request
    path: dict[str, str]  # What stood for each `{name}`, decoded.
    body: dict[str, Any]
    media: Media | None = None

    def text(self, name: str, default: str = "") -> str:
        return self.request.query.get(name, default)

    def texts(self, name: str) -> list[str]:
        return self.request.query.getlist(name)

    def choice(self, name: str, *choices: str) -> str:
        """The first is the default. Google ignores the case of these."""
        given = self.text(name, choices[0])
        for choice in choices:
            if choice.lower() == given.lower():
                return choice
        raise invalid(f"{name} must be one of {', '.join(choices)}, not {shorten(given)!r}", name)

    def flag(self, name: str, default: bool = False) -> bool:
        return self.choice(name, *("true", "false")[:: 1 if default else -1]) == "true"

    def number(self, name: str, default: int, most: int, least: int = 1) -> int:
        """One above `most` is lowered to it, as page sizes are."""
        given = self.text(name, str(default))
        if not re.fullmatch(r"[0-9]{1,10}", given) or int(given) < least:
            raise invalid(f"{name} must be a whole number from {least}", name)
        return min(int(given), most)

    @property
    def cursor(self) -> Any:
        """What `with_next` put in the `pageToken`, or None on the first page."""
        token = self.text("pageToken")
        try:
            return read_page_token(token, self._listing) if token else None
        except Refusal:
            raise invalid("Invalid pageToken", "pageToken") from None

    def with_next(self, answer: dict[str, Any], cursor: Any) -> dict[str, Any]:
        if cursor is None:
            return answer
        return answer | {"nextPageToken": page_token(cursor, self._listing)}

    @property
    def _listing(self) -> Any:
        """Without empty parameters, which the client's `list_next` drops."""
        given = self.request.query.multi_items()
        filters = ((name, value) for name, value in given if value and name not in _PAGING)
        return self.request.path, sorted(filters)

    def read(self, shape: type[Shape]) -> Shape:
        return read_as(self.body, shape)


def read_as(value: Any, shape: type[Shape]) -> Shape:
    """Give each struct `forbid_unknown_fields=True` and `rename="camel"`."""
    try:
        return msgspec.convert(value, shape, strict=False)  # Google takes "5" for 5.
    except msgspec.ValidationError as error:
        if "unknown field" in str(error):
            raise unsupported(str(error).removeprefix("Object contains unknown ")) from None
        raise invalid(f"Invalid JSON payload received. {error}") from None


def only(value: Any, known: Collection[str], where: str = "the body") -> dict[str, Any]:
    """The object, unless it has a field that would have to be ignored."""
    if not isinstance(value, dict):
        raise invalid(f"Invalid JSON payload received. Expected an object for {where}")
    for name in value:
        if name not in known:
            raise unsupported(f"the field {shorten(name)!r} in {where}")
    return value


# None is an empty answer (204), and a Response is sent as it is, as for a download.
Handler = Callable[[Call], dict[str, Any] | Response | None]


@dataclass(frozen=True)
class Method:
    id: str
    verb: str
    path: str
    handler: Handler
    query: tuple[str, ...]
    action: str
    uploads: bool
    downloads: bool
    fields: str

    @cached_property
    def pattern(self) -> re.Pattern[str]:
        return re.compile("/" + re.sub(r"\{(\w+)\}", r"(?P<\1>[^/]+)", self.path))


@dataclass
class Api:
    name: str  # As in its discovery document, such as `gmail`.
    title: str
    service: str
    methods: list[Method] = field(default_factory=list)

    def method(
        self,
        id: str,
        verb: str,
        path: str,
        *,
        query: tuple[str, ...] = (),
        action: str = "",
        uploads: bool = False,
        downloads: bool = False,
        fields: str = "*",
    ) -> Callable[[Handler], Handler]:
        """`id` is as in `users.messages.get`, and `path` as in `gmail/v1/users/{userId}/labels`.

        `query` names the parameters that it honours, and any other is refused. `action` is what
        it is logged as. With `uploads` it is also under `upload/`, and with `downloads` it takes
        `alt=media`. `fields` is the mask for a client that gives none.
        """

        def declare(handler: Handler) -> Handler:
            method = Method(id, verb, path, handler, query, action, uploads, downloads, fields)
            self.methods.append(method)
            # `files/generateIds` must be tried before `files/{fileId}`.
            self.methods.sort(key=lambda each: -len(re.sub(r"\{\w+\}", "", each.path)))
            return handler

        return declare
