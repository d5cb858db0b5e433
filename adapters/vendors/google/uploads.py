"""Media, multipart and resumable uploads. Only the last piece of an upload calls an action."""

import base64
import binascii
import re
from dataclasses import dataclass, field
from itertools import count
from typing import Any, NamedTuple
from weakref import WeakKeyDictionary

from starlette.datastructures import Headers
from starlette.responses import Response

from worldsim import limits
from worldsim.adapters.doors.door import Door
from worldsim.adapters.vendors.google.errors import GoogleError, invalid
from worldsim.adapters.vendors.google.multipart import parts_of
from worldsim.adapters.vendors.http import Request, json_object

_RANGE = re.compile(r"bytes (?:\*|(\d{1,15})-(-?\d{1,15}))/(\*|\d{1,15})")
_MOST_UNFINISHED = 16
_RESUME = 308


class Media(NamedTuple):
    type: str  # Empty if the client gave none.
    content: bytes


@dataclass
class _Session:
    opening: Request
    content: bytearray = field(default_factory=bytearray)


@dataclass
class _Sessions:
    unfinished: dict[str, _Session] = field(default_factory=dict)
    numbers: "count[int]" = field(default_factory=lambda: count(1))


_sessions: WeakKeyDictionary[Door, _Sessions] = WeakKeyDictionary()


def simple_upload(request: Request) -> tuple[dict[str, Any], Media]:
    """The metadata and the content of an upload that is one request."""
    content_type = request.headers.get("content-type", "")
    default = "multipart" if content_type.startswith("multipart/related") else "media"
    kind = request.query.get("uploadType", default)
    if kind == "media":
        return {}, _media(request.headers, request.body)
    if kind != "multipart":
        raise invalid("uploadType must be media, multipart or resumable", "uploadType")
    parts = parts_of(content_type, request.body)
    if len(parts) != 2:
        raise invalid("A multipart upload has two parts: JSON metadata, then the content")
    return json_object(parts[0][1]), _media(*parts[1])


def _media(headers: Headers, content: bytes) -> Media:
    if headers.get("content-transfer-encoding", "").lower() == "base64":
        try:
            content = base64.b64decode(content)
        except binascii.Error:
            raise invalid("The content is not base64") from None
    return Media(headers.get("content-type", "").partition(";")[0].strip(), content)


def begin_upload(door: Door, request: Request) -> Response:
    sessions = _sessions.setdefault(door, _Sessions())
    if len(sessions.unfinished) >= _MOST_UNFINISHED:
        del sessions.unfinished[next(iter(sessions.unfinished))]
    id = str(next(sessions.numbers))
    sessions.unfinished[id] = _Session(request)
    location = f"{request.base}{request.path}?uploadType=resumable&upload_id={id}"
    return Response(headers={"Location": location})


def continue_upload(door: Door, request: Request) -> Response | tuple[Request, Media]:
    """Once all is there: the request that began it, and the content."""
    session = _sessions.get(door, _Sessions()).unfinished.get(request.query["upload_id"])
    if session is None:
        raise GoogleError(404, "notFound", "There is no such upload; begin it again")
    size = len(request.body)
    piece = _RANGE.fullmatch(request.headers.get("content-range", f"bytes 0-{size - 1}/{size}"))
    if piece is None:
        raise invalid("Content-Range must be like bytes 0-999/2000")
    content, total = session.content, None if piece[3] == "*" else int(piece[3])
    if piece[1] is not None:
        first, last = int(piece[1]), int(piece[2])
        if first > len(content) or last - first + 1 != size or last >= (total or last + 1):
            raise invalid(
                f"Content-Range does not fit the body, or the {len(content)} bytes so far"
            )
        if max(last + 1, total or 0) > limits.FILE_BYTES:
            message = f"A file has at most {limits.FILE_BYTES // 2**20} MiB"
            raise GoogleError(413, "uploadTooLarge", message)
        content[first:] = request.body
    if total != len(content):
        return Response(None, _RESUME, {"Range": f"bytes=0-{len(content) - 1}"} if content else {})
    opening = session.opening
    given = opening.headers.get("x-upload-content-type", request.headers.get("content-type", ""))
    return opening, Media(given.partition(";")[0], bytes(content))


def finish_upload(door: Door, request: Request) -> None:
    """Until its call has succeeded, the client may try the last piece again."""
    del _sessions[door].unfinished[request.query["upload_id"]]
