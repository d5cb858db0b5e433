"""A message's parts as they lie in its bytes: sections, ENVELOPE and BODYSTRUCTURE."""

import re
from collections.abc import Collection
from email.utils import getaddresses
from functools import cached_property

from worldsim import limits
from worldsim.adapters.vendors.imap.syntax import listed, string

_BLANK_LINE = re.compile(rb"\A\r?\n|\n\r?\n")
_FIELD = re.compile(rb"^([!-9;-~]+)[ \t]*:(.*(?:\n[ \t].*)*)\n?", re.MULTILINE)
_PARAMETER = re.compile(rb';\s*([^\s=;]+)\s*=\s*(?:"((?:[^"\\]|\\.)*+)"|([^\s;]*))')
_TYPE = re.compile(rb"([^\s/;]+)/([^\s;]+)")
_MESSAGE = (b"message", b"rfc822")


class Entity:
    """A message, or a part of one. An attached message can be any bytes at all."""

    def __init__(self, raw: bytes, depth: int = 0) -> None:
        blank = _BLANK_LINE.search(raw)
        end = blank.end() if blank else len(raw)
        self.raw, self.head, self.body, self._depth = raw, raw[:end], raw[end:], depth

    @cached_property
    def fields(self) -> list[tuple[bytes, bytes]]:
        """Each lower-case name, with its value unfolded."""
        return [
            (name.lower(), value.replace(b"\r", b"").replace(b"\n", b"").strip())
            for name, value in _FIELD.findall(self.head)
        ]

    def field(self, name: bytes) -> bytes | None:
        return next((value for each, value in self.fields if each == name), None)

    def some_fields(self, names: Collection[bytes], are_wanted: bool) -> bytes:
        lines = _FIELD.finditer(self.head)
        wanted = (line[0] for line in lines if (line[1].lower() in names) == are_wanted)
        return b"".join(wanted) + b"\r\n"

    @cached_property
    def type(self) -> tuple[bytes, bytes]:
        found = _TYPE.match((self.field(b"content-type") or b"").lower())
        if self._depth > limits.NESTING:
            return b"application", b"octet-stream"
        return (found[1], found[2]) if found else (b"text", b"plain")

    @cached_property
    def parts(self) -> list["Entity"]:
        boundary = _parameters(self.field(b"content-type")).get(b"boundary")
        if self.type[0] != b"multipart" or not boundary:
            return []
        mark = rb"(?:\A|\r?\n)--" + re.escape(boundary)
        inner = re.split(mark + rb"--", self.body, maxsplit=1)[0]
        pieces = re.split(mark + rb"[ \t]*\r?\n", inner)[1:]
        return [Entity(piece, self._depth + 1) for piece in pieces]

    @cached_property
    def attached(self) -> "Entity | None":
        return Entity(self.body, self._depth + 1) if self.type == _MESSAGE else None

    def part(self, path: list[int]) -> "Entity | None":
        """A message that has no parts is its own part 1."""
        entity, choices = self, self.parts or [self]
        for number in path:
            if number > len(choices):
                return None
            entity = choices[number - 1]
            inner = entity.attached
            choices = entity.parts if inner is None else inner.parts or [inner]
        return entity

    def envelope(self) -> bytes:
        sender = self.field(b"from")
        senders = [sender, self.field(b"sender") or sender, self.field(b"reply-to") or sender]
        return listed(
            [
                *self._strings(b"date", b"subject"),
                *map(_addresses, [*senders, *map(self.field, (b"to", b"cc", b"bcc"))]),
                *self._strings(b"in-reply-to", b"message-id"),
            ]
        )

    def structure(self, is_extended: bool) -> bytes:
        kind, subtype = self.type
        parameters = _pairs(_parameters(self.field(b"content-type")))
        if self.parts:
            items = [b"".join(part.structure(is_extended) for part in self.parts), string(subtype)]
            return listed([*items, parameters, *self._extension()] if is_extended else items)
        items = [
            string(kind),
            string(subtype),
            parameters,
            *self._strings(b"content-id", b"content-description"),
            string(self.field(b"content-transfer-encoding") or b"7bit"),
            b"%d" % len(self.body),
        ]
        if self.attached is not None:
            items += [self.attached.envelope(), self.attached.structure(is_extended)]
        if self.attached is not None or kind == b"text":
            items.append(b"%d" % len(self.body.splitlines()))
        if is_extended:
            items += [*self._strings(b"content-md5"), *self._extension()]
        return listed(items)

    def _extension(self) -> list[bytes]:
        disposition = b"NIL"
        if value := self.field(b"content-disposition"):
            kind = value.partition(b";")[0].strip()
            disposition = listed([string(kind), _pairs(_parameters(value))])
        return [disposition, *self._strings(b"content-language", b"content-location")]

    def _strings(self, *names: bytes) -> list[bytes]:
        return [string(self.field(name)) for name in names]


def _parameters(value: bytes | None) -> dict[bytes, bytes]:
    return {
        name.lower(): bare or re.sub(rb"\\(.)", rb"\1", quoted)
        for name, quoted, bare in _PARAMETER.findall(value or b"")
    }


def _pairs(parameters: dict[bytes, bytes]) -> bytes:
    words = [string(word) for pair in parameters.items() for word in pair]
    return listed(words) if words else b"NIL"


def _addresses(value: bytes | None) -> bytes:
    try:
        people = getaddresses([value.decode(errors="replace")]) if value else []
    except RecursionError:  # The parser recurses on a comment within a comment.
        people = []
    written = [_address(name.encode(), address.encode()) for name, address in people if address]
    return b"(%s)" % b"".join(written) if written else b"NIL"


def _address(name: bytes, address: bytes) -> bytes:
    user, _, host = address.partition(b"@")
    return listed([string(name or None), b"NIL", string(user), string(host)])
