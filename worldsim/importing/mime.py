"""From a message's bytes to the arguments of `mail.send`."""

import base64
import re
from collections.abc import Iterator
from email import errors, policy
from email.headerregistry import Address
from email.message import EmailMessage
from email.parser import BytesParser
from typing import Any, NamedTuple, cast

from worldsim.errors import Refusal, shorten
from worldsim.services.mail.headers import MESSAGE_ID, OWN_HEADERS

_HEADER_CHARACTERS = 32_768  # Python's parser takes quadratic time over a header.
_HARMLESS = (errors.InvalidMultipartContentTransferEncodingDefect,)
_ENCODINGS = ("7bit", "8bit", "binary", "base64", "quoted-printable")
_ENCODED_WORD = re.compile(r"=\?[^?]+\?[bqBQ]\?[^?]*\?=")
# Programs put the wider character set under the narrower one's name.
_WIDER = {"us-ascii": "utf-8", "gb2312": "gb18030", "gbk": "gb18030"}
_SUFFIXES = {"message/rfc822": ".eml", "text/calendar": ".ics"}


class Parsed(NamedTuple):
    sender: str | None
    arguments: dict[str, Any]
    answers: list[str]  # The Message-IDs of earlier mail in its thread, nearest first.


def parse(raw: bytes, *, decode_addresses: bool = False) -> Parsed:
    """Raises Refusal if the message is malformed.

    Given a name with an accent, `MIMEText` encodes the whole header, address and all. Mail servers
    let that pass, and so does `decode_addresses`.
    """
    try:
        return _parse(raw, decode_addresses)
    # The standard library's parser raises all of these on odd input.
    except (
        ValueError,
        LookupError,
        AttributeError,
        TypeError,
        RecursionError,
        errors.MessageError,
    ) as error:
        reason = shorten(str(error), 200) if type(error) is ValueError else "it cannot be read"
        raise Refusal("invalid", f"the message is malformed: {reason}", "raw") from None


def _parse(raw: bytes, decode_addresses: bool) -> Parsed:
    for part in BytesParser().parsebytes(raw).walk():
        if any(len(value) > _HEADER_CHARACTERS for _, value in part.raw_items()):
            raise ValueError(f"a header is longer than {_HEADER_CHARACTERS:,} characters")
    message = BytesParser(EmailMessage, policy=policy.default).parsebytes(raw)
    if not message.keys():
        raise ValueError("it has no headers")
    lines = [(name, _unfolded(value)) for name, value in message.raw_items()]
    by_name = {name.lower(): value for name, value in lines}
    if decode_addresses:
        _decode_addresses(message, lines)
    senders = [each for each in _addresses(message, "from") if each.domain]
    if len(senders) > 1:
        raise ValueError("it has more than one sender")
    found = {
        "subject": str(message.get("subject", "")),
        "cc": _recipients(message, "cc"),
        "bcc": _recipients(message, "bcc"),
        "sender_name": _as_utf8(senders[0].display_name) if senders else "",
        "message_id": next(iter(MESSAGE_ID.findall(by_name.get("message-id", ""))), ""),
        "headers": [f"{name}: {value}" for name, value in lines if not OWN_HEADERS.fullmatch(name)],
        **_contents(message),
    }
    earlier = f"{by_name.get('references', '')} {by_name.get('in-reply-to', '')}"
    return Parsed(
        _as_utf8(senders[0].addr_spec).lower() if senders else None,
        {"to": _recipients(message, "to")} | {name: each for name, each in found.items() if each},
        MESSAGE_ID.findall(earlier)[::-1],
    )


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


def _leaves(part: EmailMessage) -> Iterator[EmailMessage]:
    if part.get_content_maintype() == "multipart":
        _check(part)
        for inner in part.iter_parts():
            yield from _leaves(cast(EmailMessage, inner))
    else:
        yield part


def _check(part: EmailMessage) -> None:
    for defect in part.defects:
        if not isinstance(defect, _HARMLESS):
            words = re.findall("[A-Z][a-z0-9]*", type(defect).__name__.removesuffix("Defect"))
            raise ValueError(" ".join(words).lower())


def _contents(message: EmailMessage) -> dict[str, Any]:
    texts: dict[str, list[str]] = {"text/plain": [], "text/html": []}
    files = []
    for part in _leaves(message):
        kind, name, content = part.get_content_type(), part.get_filename(), _bytes(part)
        if kind in texts and not name and not part.is_attachment():
            texts[kind].append(_text(part, content))
        else:
            name = _as_utf8(name or f"attachment{_SUFFIXES.get(kind, '')}")
            encoded = base64.b64encode(content).decode()
            files.append({"name": name, "type": _as_utf8(kind), "base64": encoded})
    body, html = ("\n".join(each) for each in texts.values())
    return {"body": body, "html": html, "attachments": files}


def _bytes(part: EmailMessage) -> bytes:
    encoding = str(part.get("content-transfer-encoding", "7bit")).strip().lower()
    if encoding not in _ENCODINGS:
        raise ValueError(f"{encoding!r} is no transfer encoding")
    if part.is_multipart():  # An attached message, which the parser has taken apart.
        as_it_came = policy.SMTP.clone(refold_source="none")
        inner = [cast(EmailMessage, each) for each in cast(list[Any], part.get_payload())]
        content = b"".join(each.as_bytes(policy=as_it_came) for each in inner)
        return base64.b64decode(content) if encoding == "base64" else content
    content = cast(bytes, part.get_payload(decode=True))
    _check(part)
    return content


def _text(part: EmailMessage, content: bytes) -> str:
    charset = part.get_content_charset("utf-8")
    try:
        text = content.decode(_WIDER.get(charset, charset))
        text.encode()  # Some codecs can give half of a surrogate pair.
    except (LookupError, ValueError):
        raise ValueError(f"its text is not in the character set {charset!r}") from None
    # SMTP and most libraries end the last line, whether or not its writer did.
    return text.replace("\r\n", "\n").removesuffix("\n")
