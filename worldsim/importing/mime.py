"""From a message's bytes to the arguments of `mail.send`."""

import base64
import quopri
import re
from collections.abc import Iterator
from email import errors, policy
from email.headerregistry import Address, BaseHeader, HeaderRegistry
from email.message import EmailMessage
from email.parser import BytesParser
from functools import lru_cache
from typing import Any, NamedTuple, cast

from worldsim.errors import Refusal, shorten
from worldsim.services.mail.headers import MESSAGE_ID, OWN_HEADERS

Defects = tuple[type[errors.MessageDefect], ...]

_HEADER_CHARACTERS = 32_768  # Python's parser takes quadratic time over a header.
_HARMLESS = (errors.InvalidMultipartContentTransferEncodingDefect,)
_TOLERATED = (
    *_HARMLESS,
    errors.CloseBoundaryNotFoundDefect,
    errors.InvalidBase64PaddingDefect,
)
# The standard library's parser raises all of these on odd input.
_FAULTS = (ValueError, LookupError, AttributeError, TypeError, RecursionError, errors.MessageError)
# Most headers are so simple that parsing, which is slow, would give back the same text.
_PLAIN_HEADERS = {
    "subject": re.compile(r"[ -~]*"),
    "content-type": re.compile(r'[\w.+-]+/[\w.+-]+(;\s*\w+=("[\w .+=/-]+"|[\w.+-]+))*', re.ASCII),
}
_HEADERS_KEPT = 4_096
_LIKE_AN_ADDRESS = re.compile(r"(?<![\w.+=-])[\w.+=-][\w.+='-]{0,63}@[\w.-]{1,255}")
_ENCODING = "give the `encoding` of mail that declares none"
_ENCODINGS = ("7bit", "8bit", "binary", "base64", "quoted-printable")
_PADDED_BREAK = re.compile(rb"=[ \t]+(?=\r?\n)")
_ENCODED_WORD = re.compile(r"=\?[^?]+\?[bqBQ]\?[^?]*\?=")
# Programs put the wider character set under the narrower one's name.
_WIDER = {
    "us-ascii": "utf-8",
    "gb2312": "gb18030",
    "gbk": "gb18030",
    "ks_c_5601-1987": "cp949",
    "windows-874": "cp874",
    "iso-8859-8-i": "iso-8859-8",
}
_SUFFIXES = {"message/rfc822": ".eml", "text/calendar": ".ics"}


class Parsed(NamedTuple):
    sender: str | None
    arguments: dict[str, Any]
    answers: list[str]  # The Message-IDs of earlier mail in its thread, nearest first.
    lines: list[tuple[str, str]]  # Every header.


class _Headers(HeaderRegistry):
    """The library parses a header each time it looks at one, and makes a class each time."""

    def __init__(self) -> None:
        super().__init__()
        self._kinds: dict[str, type[BaseHeader]] = {}
        self._parsed = lru_cache(_HEADERS_KEPT)(super().__call__)

    def __getitem__(self, name: str) -> type[BaseHeader]:
        if name.lower() not in self._kinds:
            self._kinds[name.lower()] = super().__getitem__(name)
        return self._kinds[name.lower()]

    def __call__(self, name: str, value: str) -> Any:
        _check_length(value)
        plain = _PLAIN_HEADERS.get(name.lower())
        if plain and "=?" not in value and plain.fullmatch(value):
            return value
        return self._parsed(name, value)


_POLICY = policy.default.clone(header_factory=_Headers())


def parse(raw: bytes, *, decode_addresses: bool = False) -> Parsed:
    """Mail that is being sent. Raises Refusal if it is malformed.

    Given a name with an accent, `MIMEText` encodes the whole header, address and all. Mail servers
    let that pass, and so does `decode_addresses`.
    """
    try:
        return _parse(raw, decode_addresses, False, "utf-8")
    except _FAULTS as error:
        raise Refusal("invalid", _malformed(error), "raw") from None


def parse_archived(raw: bytes, charset: str) -> Parsed:
    """Mail that was delivered long ago, with flaws that lose nothing. Raises ValueError.

    `charset` is that of text that declares none.
    """
    try:
        return _parse(raw, True, True, charset)
    except _FAULTS as error:
        raise ValueError(_malformed(error)) from None


def _malformed(error: Exception) -> str:
    reason = shorten(str(error), 200) if type(error) is ValueError else "it cannot be read"
    return f"the message is malformed: {reason}"


def _check_length(header: str) -> None:
    if len(header) > _HEADER_CHARACTERS:
        raise ValueError(f"a header is longer than {_HEADER_CHARACTERS:,} characters")


def _parse(raw: bytes, decode_addresses: bool, is_archived: bool, charset: str) -> Parsed:
    message = BytesParser(EmailMessage, policy=_POLICY).parsebytes(raw)
    for part in message.walk():
        for _, value in part.raw_items():
            _check_length(value)
    if not message.keys():
        raise ValueError("it has no headers")
    if is_archived:
        _decode_raw_bytes(message, charset)
    lines = [(name, _unfolded(value)) for name, value in message.raw_items()]
    by_name = {name.lower(): value for name, value in lines}
    if decode_addresses:
        _decode_addresses(message, lines)
    senders = [each for each in _addresses(message, "from") if each.domain]
    if len(senders) > 1:
        raise ValueError("it has more than one sender")
    headers = [f"{name}: {value}" for name, value in lines if not OWN_HEADERS.fullmatch(name)]
    recipients = {}
    for name in ("to", "cc", "bcc"):
        try:
            recipients[name] = _recipients(message, name)
        except _FAULTS:
            if not is_archived:
                raise
            text = ", ".join(value for each, value in lines if each.lower() == name)
            recipients[name] = _LIKE_AN_ADDRESS.findall(text.lower())
            headers.append(f"X-Original-{name.capitalize()}: {text}")
    found = {
        "subject": str(message.get("subject", "")),
        **recipients,
        "sender_name": _as_utf8(senders[0].display_name) if senders else "",
        "message_id": next(iter(MESSAGE_ID.findall(by_name.get("message-id", ""))), ""),
        "headers": headers,
        **_contents(message, _TOLERATED if is_archived else _HARMLESS, charset),
    }
    earlier = f"{by_name.get('references', '')} {by_name.get('in-reply-to', '')}"
    return Parsed(
        _as_utf8(senders[0].addr_spec).lower() if senders else None,
        {"to": []} | {name: each for name, each in found.items() if each},
        MESSAGE_ID.findall(earlier)[::-1],
        lines,
    )


def _decode_raw_bytes(message: EmailMessage, charset: str) -> None:
    """Old programs wrote a name or a subject as it was, without saying in which character set."""
    for name, value in list(message.raw_items()):
        if not value.isascii() and name.lower() in ("from", "subject"):
            try:
                text = re.sub(r"[\r\n]", "", value).encode(errors="surrogateescape").decode(charset)
            except UnicodeDecodeError:
                raise ValueError(f"its {name} header is not {charset}; {_ENCODING}") from None
            message.replace_header(name, text)


def _as_utf8(text: str) -> str:
    return text.encode(errors="surrogateescape").decode(errors="replace")


def _unfolded(value: str) -> str:
    return _as_utf8(re.sub(r"[\r\n]", "", value)).strip()


def _decode_addresses(message: EmailMessage, lines: list[tuple[str, str]]) -> None:
    for name in ("from", "to", "cc", "bcc"):
        value = ", ".join(text for each, text in lines if each.lower() == name)
        if value and all(map(_ENCODED_WORD.fullmatch, value.split())):
            del message[name]
            message[name] = str(policy.default.header_factory("Comments", value))


def _addresses(message: EmailMessage, name: str) -> list[Address]:
    return [address for header in message.get_all(name, []) for address in header.addresses]


def _recipients(message: EmailMessage, name: str) -> list[str]:
    addresses = _addresses(message, name)
    # The parser drops what follows a fault, as in `a@b.example; c@d.example`.
    is_cut = any(
        isinstance(defect, errors.InvalidHeaderDefect)
        for header in message.get_all(name, [])
        for defect in header.defects
    )
    if is_cut or not all(address.username and address.domain for address in addresses):
        raise ValueError(f"its {name.capitalize()} header is not a list of addresses")
    return [_as_utf8(address.addr_spec).lower() for address in addresses]


def _leaves(part: EmailMessage, harmless: Defects) -> Iterator[EmailMessage]:
    if part.get_content_maintype() == "multipart":
        _check(part, harmless)
        for inner in part.iter_parts():
            yield from _leaves(cast(EmailMessage, inner), harmless)
    else:
        yield part


def _check(part: EmailMessage, harmless: Defects) -> None:
    for defect in part.defects:
        if not isinstance(defect, harmless):
            words = re.findall("[A-Z][a-z0-9]*", type(defect).__name__.removesuffix("Defect"))
            raise ValueError(" ".join(words).lower())


def _contents(message: EmailMessage, harmless: Defects, charset: str) -> dict[str, Any]:
    texts: dict[str, list[str]] = {"text/plain": [], "text/html": []}
    files = []
    for part in _leaves(message, harmless):
        kind, name, content = part.get_content_type(), part.get_filename(), _bytes(part, harmless)
        if kind in texts and not name and not part.is_attachment():
            texts[kind].append(_text(part, content, charset))
        else:
            name = _as_utf8(name or f"attachment{_SUFFIXES.get(kind, '')}")
            encoded = base64.b64encode(content).decode()
            files.append({"name": name, "type": _as_utf8(kind), "base64": encoded})
    body, html = ("\n".join(each) for each in texts.values())
    return {"body": body, "html": html, "attachments": files}


def _bytes(part: EmailMessage, harmless: Defects) -> bytes:
    encoding = str(part.get("content-transfer-encoding", "7bit")).strip().lower()
    if encoding not in _ENCODINGS:
        raise ValueError(f"{encoding!r} is no transfer encoding")
    if part.is_multipart():  # An attached message, which the parser has taken apart.
        as_it_came = policy.SMTP.clone(refold_source="none")
        inner = [cast(EmailMessage, each) for each in cast(list[Any], part.get_payload())]
        content = b"".join(each.as_bytes(policy=as_it_came) for each in inner)
        return base64.b64decode(content) if encoding == "base64" else content
    # Spaces may pad the ends of lines, but the library then leaves a part encoded or finds a fault.
    del part["content-transfer-encoding"]
    if encoding == "base64":
        part["content-transfer-encoding"] = encoding
        part.set_payload(str(part.get_payload()).replace(" ", "").replace("\t", ""))
    content = cast(bytes, part.get_payload(decode=True))
    _check(part, harmless)
    if encoding == "quoted-printable":
        return quopri.decodestring(_PADDED_BREAK.sub(b"=", content))
    return content


def _text(part: EmailMessage, content: bytes, undeclared: str) -> str:
    charset = part.get_content_charset(undeclared)
    try:
        text = content.decode(_WIDER.get(charset, charset))
        text.encode()  # Some codecs can give half of a surrogate pair.
    except (LookupError, ValueError):
        raise ValueError(f"its text is not in the character set {charset!r}") from None
    # SMTP and most libraries end the last line, whether or not its writer did.
    return text.replace("\r\n", "\n").removesuffix("\n")
