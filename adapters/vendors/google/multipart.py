"""Splitting a multipart body. The `email` package would rewrite a part that is itself a mail."""

import re
from email.message import Message

from starlette.datastructures import Headers

from worldsim.adapters.vendors.google.errors import invalid

_BLANK_LINE = re.compile(rb"(?:\A|\r?\n)\r?\n")


def parts_of(content_type: str, body: bytes) -> list[tuple[Headers, bytes]]:
    header = Message()
    header["content-type"] = content_type
    delimiter = b"--" + (header.get_boundary() or "").encode(errors="replace")
    opening = re.search(re.escape(delimiter) + rb"(\r?\n)", body)
    if header.get_content_maintype() != "multipart" or not header.get_boundary() or not opening:
        raise invalid("The body must be multipart, with the boundary that its Content-Type gives")
    # Google's own clients end these lines with a bare line feed, and content may end in a return.
    newline = opening[1]
    inside, closing, _ = body[opening.end() :].rpartition(newline + delimiter + b"--")
    if not closing:
        raise invalid("The multipart body lacks its closing boundary")
    return [split_headers(part) for part in inside.split(newline + delimiter + newline)]


def split_headers(part: bytes) -> tuple[Headers, bytes]:
    head, *rest = _BLANK_LINE.split(part, maxsplit=1)
    lines = (line.partition(b":") for line in re.sub(rb"\r?\n[ \t]+", b" ", head).splitlines())
    headers = Headers(raw=[(name.strip().lower(), value.strip()) for name, _, value in lines])
    return headers, b"".join(rest)
