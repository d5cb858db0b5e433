"""From a record to a message's parts and bytes, which depend on nothing else.

The standard library's writer is not used: it would decode a subject that only looks encoded,
add a line end to the text, and fold differently from one version to the next.
"""

import base64
import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime
from email import policy
from email.utils import format_datetime
from hashlib import blake2b
from typing import Any, NamedTuple
from urllib.parse import quote

Read = Callable[[dict[str, Any]], bytes]

_LINE = 76
_LONGEST_LINE = 998
_WORD_BYTES = 39  # With its marks and `Subject: `, an encoded word then fits in a line.
_NAME_BYTES = 600  # Python's parser puts a space between a name's encoded words.
_PLAIN = re.compile(r"(?!.*=\?)(?:[!-~]{1,900}(?: {1,20}[!-~]{1,900})*)?")
_ATOMS = re.compile(r"[\w'-]+(?: [\w'-]+)*", re.ASCII)
_UNPLAIN_WORDS = re.compile(r"[^ <>]*[^ -~][^ <>]*(?: +[^ <>]*[^ -~][^ <>]*)*")
_TYPE = re.compile(r"(?!multipart/|message/(?!rfc822$))[a-z0-9.+_-]{1,99}/[a-z0-9.+_-]{1,99}")
_SEVEN_BIT = re.compile(rb"[\t -~]*")


class Header(NamedTuple):
    name: str
    value: str  # As a reader sees it.
    written: str  # As it is sent.


@dataclass
class Part:
    type: str
    lines: list[Header]
    content: bytes = b""
    encoded: bytes = b""
    filename: str = ""
    parts: list["Part"] = field(default_factory=list)

    @property
    def headers(self) -> list[tuple[str, str]]:
        return [(line.name, line.value) for line in self.lines]

    def as_bytes(self) -> bytes:
        head = "".join(_folded(f"{line.name}: {line.written}") for line in self.lines)
        return f"{head}\r\n".encode() + self.encoded


def tree(source: dict[str, Any], read: Read) -> Part:
    top = _text("text/plain", source["body"])
    if source["html"]:
        top = _multipart("alternative", [top, _text("text/html", source["html"])])
    if source["attachments"]:
        top = _multipart(
            "mixed", [top, *(_file(each, read(each)) for each in source["attachments"])]
        )
    top.lines[:0] = _envelope(source)
    return top


def _envelope(source: dict[str, Any]) -> list[Header]:
    date = source["date"]
    moment = datetime.fromisoformat(date) if isinstance(date, str) else date
    people = (name for name in ("to", "cc", "bcc") if source.get(name))
    return [
        _as_it_is("MIME-Version", "1.0"),
        _as_it_is("Date", format_datetime(moment)),
        _as_it_is("Message-ID", source["message_id"]),
        Header("Subject", source["subject"], _unstructured(source["subject"])),
        _sender(source["sender_name"], source["sender"]),
        *(_as_it_is(name.capitalize(), ", ".join(source[name])) for name in people),
        *map(_other, source["headers"]),
    ]


def _as_it_is(name: str, value: str) -> Header:
    return Header(name, value, value)


def _sender(name: str, address: str) -> Header:
    if not name:
        return _as_it_is("From", address)
    name = " ".join(name.split())
    written = _quoted(name) if not _ATOMS.fullmatch(name) else name
    shown = _quoted(name) if re.search(r'[][()<>@,;:\\".]', name) else name
    if not _PLAIN.fullmatch(name):
        written = _encoded_words(name, _NAME_BYTES)
    return Header("From", f"{shown} <{address}>", f"{written} <{address}>")


def _other(line: str) -> Header:
    name, _, value = (piece.strip() for piece in line.partition(":"))
    written = _UNPLAIN_WORDS.sub(lambda words: _encoded_words(words[0], _NAME_BYTES), value)
    with suppress(ValueError):  # Encoded words that hold no text are shown as they are.
        value = str(policy.default.header_factory("Comments", value)) if "=?" in value else value
    return Header(name, value, written)


def _quoted(text: str) -> str:
    return '"' + re.sub(r'(["\\])', r"\\\1", text) + '"'


def _unstructured(text: str) -> str:
    return text if _PLAIN.fullmatch(text) else _encoded_words(text, _WORD_BYTES)


def _encoded_words(text: str, most_bytes: int) -> str:
    pieces = [b""]
    for character in map(str.encode, text):
        if len(pieces[-1]) + len(character) > most_bytes:
            pieces.append(b"")
        pieces[-1] += character
    return " ".join(f"=?utf-8?b?{base64.b64encode(piece).decode()}?=" for piece in pieces)


def _folded(line: str) -> str:
    """Plain text is folded only where it must be, as simple readers do not unfold it."""
    width = _LINE if "=?" in line else _LONGEST_LINE
    name, *words = re.split(r"(?<! )(?= )", line)
    lines = [name + "".join(words[:1])]
    for word in words[1:]:
        if len(lines[-1]) + len(word) > width:
            lines.append("")
        lines[-1] += word
    return "\r\n".join(lines) + "\r\n"


def _base64(content: bytes) -> bytes:
    return base64.encodebytes(content).replace(b"\n", b"\r\n")


def _text(kind: str, text: str) -> Part:
    lines = text.replace("\r\n", "\n").encode().split(b"\n")
    content = b"\r\n".join(lines)
    is_plain = all(len(line) <= _LONGEST_LINE and _SEVEN_BIT.fullmatch(line) for line in lines)
    headers = [
        _as_it_is("Content-Type", f'{kind}; charset="utf-8"'),
        _as_it_is("Content-Transfer-Encoding", "7bit" if is_plain else "base64"),
    ]
    return Part(kind, headers, content, content if is_plain else _base64(content))


def _file(file: dict[str, Any], content: bytes) -> Part:
    name, kind = file["name"], file["type"].partition(";")[0].strip().lower()
    if not _TYPE.fullmatch(kind):
        kind = "application/octet-stream"
    is_message = kind == "message/rfc822"  # MIME forbids encoding one.
    value = f"={_quoted(name)}" if _PLAIN.fullmatch(name) else f"*=utf-8''{quote(name, safe='')}"
    shown = _quoted(name)
    headers = [
        Header("Content-Type", f"{kind}; name={shown}", f"{kind}; name{value}"),
        Header(
            "Content-Disposition", f"attachment; filename={shown}", f"attachment; filename{value}"
        ),
        _as_it_is("Content-Transfer-Encoding", "8bit" if is_message else "base64"),
    ]
    return Part(kind, headers, content, content if is_message else _base64(content), name)


def _multipart(subtype: str, parts: list[Part]) -> Part:
    pieces = [part.as_bytes() for part in parts]
    # No content can hold its own hash, so none can end its part early.
    boundary = blake2b(b"".join(pieces), digest_size=14).hexdigest()
    mark = f"--{boundary}".encode()
    encoded = b"".join(b"%s\r\n%s\r\n" % (mark, piece) for piece in pieces) + mark + b"--\r\n"
    header = _as_it_is("Content-Type", f'multipart/{subtype}; boundary="{boundary}"')
    return Part(f"multipart/{subtype}", [header], encoded=encoded, parts=parts)
