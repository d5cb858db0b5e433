"""What the doors that speak HTTP share. Each turns a `Request` into a Starlette response."""

import base64
import binascii
import math
import secrets
from dataclasses import dataclass
from hashlib import blake2b
from typing import Any, NamedTuple

import msgspec
from starlette.datastructures import Headers, QueryParams
from starlette.responses import Response

from worldsim import limits
from worldsim.actions.calls import nesting
from worldsim.errors import Refusal
from worldsim.kernel.events import canonical

_SEAL_BYTES = 4


class Endpoint(NamedTuple):
    """A row of the manual's page of what is covered."""

    api: str
    name: str
    route: str  # As in `GET /v1/pages/{id}`.
    action: str = ""  # What it is logged as, if it is.


@dataclass(frozen=True)
class Request:
    method: str
    path: str  # After the vendor's `/NAME`, with one slash at a time, and still percent-encoded.
    query: QueryParams
    headers: Headers
    body: bytes
    base: str  # The vendor's address as the client knows it, up to and including `/NAME`.
    token: str  # The run's.

    def is_token(self, text: str) -> bool:
        return secrets.compare_digest(text.encode(errors="replace"), self.token.encode())

    @property
    def is_authorized(self) -> bool:
        """By the run's token, as a bearer or as the password of any user."""
        scheme, _, given = self.headers.get("authorization", "").partition(" ")
        if scheme.lower() == "basic":
            try:
                given = base64.b64decode(given).decode(errors="replace").partition(":")[2]
            except ValueError:
                return False
        return scheme.lower() in ("basic", "bearer") and self.is_token(given)

    def json(self) -> dict[str, Any]:
        """The body as an object; an empty one if there is none. Raises Refusal."""
        return json_object(self.body)


def json_object(content: bytes) -> dict[str, Any]:
    try:
        value = msgspec.json.decode(content.strip() or b"{}", type=dict[str, Any])
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise Refusal("malformed", f"the body must be a JSON object: {error}") from None
    if nesting(value) > limits.NESTING:
        raise Refusal("malformed", f"the body is nested more than {limits.NESTING} deep")
    return value


def json_reply(value: Any, status: int = 200, headers: dict[str, str] | None = None) -> Response:
    return Response(msgspec.json.encode(value), status, headers, "application/json; charset=utf-8")


def retry_headers(refusal: Refusal) -> dict[str, str]:
    seconds = refusal.retry_after
    return {} if seconds is None else {"Retry-After": str(math.ceil(seconds))}


def page_token(cursor: Any, listing: Any = "") -> str:
    """Opaque, and good only for the same `listing`, such as an endpoint's name and filters."""
    content = canonical(cursor)
    return base64.urlsafe_b64encode(_seal(content, listing) + content).decode().rstrip("=")


def read_page_token(token: str, listing: Any = "") -> Any:
    """The cursor that `page_token` was given. Raises Refusal, with the field `cursor`."""
    try:
        sealed = base64.urlsafe_b64decode(token.encode(errors="replace") + b"==")
    except binascii.Error:
        sealed = b""
    seal, content = sealed[:_SEAL_BYTES], sealed[_SEAL_BYTES:]
    try:
        if seal == _seal(content, listing):
            return msgspec.json.decode(content)
    except msgspec.DecodeError:
        pass
    raise Refusal("invalid", "the page token is not one that this list gave", "cursor")


def _seal(content: bytes, listing: Any) -> bytes:
    return blake2b(canonical(listing) + content, digest_size=_SEAL_BYTES).digest()
