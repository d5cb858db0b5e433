"""Several requests in one. Each is a call of its own, in order, and may fail alone."""

import re
from dataclasses import replace
from hashlib import blake2b
from http import HTTPStatus
from urllib.parse import urlsplit

from starlette.datastructures import QueryParams
from starlette.responses import Response

from worldsim.adapters.doors.door import Door
from worldsim.adapters.vendors.google.dispatch import answer_one
from worldsim.adapters.vendors.google.errors import invalid
from worldsim.adapters.vendors.google.multipart import parts_of, split_headers
from worldsim.adapters.vendors.http import Request

MOST_REQUESTS = 100
_REQUEST_LINE = re.compile(rb"\s*([A-Z]+) ([!-~]+)(?: HTTP/[\d.]+)?[ \t]*(?:\r?\n|\Z)")


def answer_batch(door: Door, request: Request) -> Response:
    parts = parts_of(request.headers.get("content-type", ""), request.body)
    if len(parts) > MOST_REQUESTS:
        raise invalid(f"A batch holds at most {MOST_REQUESTS} requests")
    requests = [(head.get("content-id"), _inner(request, content)) for head, content in parts]
    answers = [_as_part(id, answer_one(door, inner)) for id, inner in requests]
    # No text can hold its own hash, so no answer can end its part early.
    boundary = "batch_" + blake2b(b"".join(answers), digest_size=12).hexdigest()
    delimiter = f"--{boundary}".encode()
    body = b"".join(delimiter + b"\r\n" + answer + b"\r\n" for answer in answers)
    content_type = f"multipart/mixed; boundary={boundary}"
    return Response(body + delimiter + b"--\r\n", media_type=content_type)


def _inner(outer: Request, content: bytes) -> Request:
    line = _REQUEST_LINE.match(content)
    if line is None:
        raise invalid("Each part of a batch must begin like GET /gmail/v1/users/me/labels")
    headers, body = split_headers(content[line.end() :])
    try:
        address = urlsplit(line[2].decode())
    except ValueError:
        raise invalid("A part of the batch has an address that cannot be read") from None
    path = re.sub("/+", "/", address.path.removeprefix(urlsplit(outer.base).path))
    method, query = line[1].decode(), QueryParams(address.query)
    return replace(outer, method=method, path=path, query=query, headers=headers, body=body)


def _as_part(id: str | None, response: Response) -> bytes:
    lines = ["Content-Type: application/http"]
    if id is not None:
        lines.append(f"Content-ID: <response-{id.strip('<>')}>")
    lines += ["", f"HTTP/1.1 {response.status_code} {HTTPStatus(response.status_code).phrase}"]
    # Google's Python client cannot read an answer that has no header.
    headers = {"content-length": "0"} | dict(response.headers)
    lines += [*(f"{name}: {value}" for name, value in headers.items()), "", ""]
    return "\r\n".join(lines).encode("latin-1") + bytes(response.body)
