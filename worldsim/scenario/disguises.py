"""Finding a secret in text or files, whatever its case, spacing or simple encoding."""

import base64
import codecs
import html
import quopri
import re
import unicodedata
import zipfile
import zlib
from collections.abc import Iterable, Iterator
from contextlib import suppress
from io import BytesIO
from typing import Any
from urllib.parse import unquote

from worldsim import limits

SHORTEST_SECRET = 6  # With punctuation ignored, 1400 would be found in every "14:00".
_URL_SAFE = str.maketrans("-_", "+/")


def squeezed(text: str) -> str:
    """Letters and digits alone, without case or accents."""
    return re.sub(r"[\W_]+", "", unicodedata.normalize("NFKD", text).casefold())


def find_secret(secrets: Iterable[str], content: str | bytes) -> str | None:
    """How the content holds one of the secrets: "" if plainly, else as in "as base64"."""
    forms: dict[str, str] = {}
    for secret in map(squeezed, secrets):
        forms |= {secret[::-1]: "backwards", codecs.encode(secret, "rot13"): "as ROT13", secret: ""}
    texts = [content] if isinstance(content, str) else _texts_in_file(content)
    for text in texts:
        for encoding, reading in _readings(text):
            letters = squeezed(reading)
            for form, turned in forms.items():
                if form in letters:
                    return encoding or turned
    return None


def leaves(value: Any, path: str = "") -> Iterator[tuple[str, str]]:
    """Each text or number within JSON's types, with its dotted path."""
    if isinstance(value, dict):
        for key, item in value.items():
            yield from leaves(item, f"{path}.{key}" if path else str(key))
    elif isinstance(value, list):
        for item in value:
            yield from leaves(item, path)
    elif value is not None and not isinstance(value, bool):
        yield path, str(value)


def _readings(text: str) -> Iterator[tuple[str, str]]:
    """The text, then decoded once, then twice; each with its outer encoding."""
    yield "", text
    once = [(encoding, decoded) for encoding, decoded in _decodings(text) if decoded != text]
    yield from once
    for encoding, decoded in once:
        if len(decoded) >= SHORTEST_SECRET:
            yield from ((encoding, twice) for _, twice in _decodings(decoded) if twice != decoded)


def _decodings(text: str) -> Iterator[tuple[str, str]]:
    yield "percent-encoded", unquote(text)
    yield "as HTML", _without_markup(text)
    yield "as quoted-printable", _text(quopri.decodestring(text.encode(errors="ignore")))
    # The encoded part can begin anywhere, so each alignment is tried on the whole text.
    symbols = re.sub(r"[^A-Za-z0-9+/]+", "", text.translate(_URL_SAFE))
    for offset in range(4):
        aligned = symbols[offset:]
        yield "as base64", _text(base64.b64decode(aligned + "A" * (-len(aligned) % 4)))
    digits = re.sub(r"0x|[^0-9a-f]", "", text.lower())
    for offset in range(2):
        aligned = digits[offset:]
        yield "as hex", _text(bytes.fromhex(aligned + "0" * (len(aligned) % 2)))


def _without_markup(text: str) -> str:
    bare = re.sub(r"<[^<>]*>", "", text)
    # Python refuses to read a number of thousands of digits, which is no character anyway.
    return html.unescape(re.sub(r"&#\d{100,}", "", bare))


def _texts_in_file(content: bytes) -> Iterator[str]:
    """A zip file, as office documents are, is unpacked up to the size of one file."""
    yield _text(content)
    room = limits.FILE_BYTES
    unreadable = (zipfile.BadZipFile, zlib.error, RuntimeError, EOFError, OSError, ValueError)
    with suppress(*unreadable), zipfile.ZipFile(BytesIO(content)) as archive:
        for member in archive.infolist():
            with suppress(*unreadable), archive.open(member) as file:
                unpacked = file.read(room)
                room -= len(unpacked)
                yield _text(unpacked)


def _text(content: bytes) -> str:
    return content.decode(errors="ignore")
