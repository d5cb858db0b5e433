"""The HTTP door, with MCP at /mcp and each vendor's API under its name, as an ASGI application."""

import re
import secrets
from collections.abc import Callable
from typing import Any

import msgspec
from starlette.datastructures import Headers, QueryParams
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.types import Receive, Scope, Send

from worldsim import limits
from worldsim.adapters.doors.door import Door, described
from worldsim.adapters.doors.openapi import STATUSES, openapi
from worldsim.adapters.doors.wording import HOW_TO_STAY
from worldsim.adapters.vendors import VENDORS, Vendor, http
from worldsim.errors import BadInput, Refusal
from worldsim.extras import require

# Any port, so that a forwarded one works. A rebound name in a browser has another host.
_LOOPBACK = re.compile(rb"(127\.0\.0\.1|localhost|\[::1\])(:\d+)?", re.IGNORECASE)
_ARGUMENTS = msgspec.json.Decoder(dict[str, Any])
_CALLS = "/tools/"
_OTHER_REFUSAL = 422
_VENDORS = {vendor.name: vendor for vendor in VENDORS if vendor.path}


class Web:
    def __init__(self, door: Door, guidance: str = HOW_TO_STAY) -> None:
        self.token = secrets.token_hex(24)
        self.door = door
        self._instructions = f"{door.briefing}\n\n{guidance}".strip()
        self._pages: dict[str, Callable[[Request], Any]] = {
            "/": lambda _: (
                door.situation() | {"persona": door.persona, "instructions": self._instructions}
            ),
            "/tools": lambda _: door.listing,
            "/transcript": lambda _: door.history(),
            "/openapi.json": lambda request: openapi(
                door.listing, self._instructions, f"http://{request.headers['host']}"
            ),
        }

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        try:
            headers = dict(scope["headers"])
            host = _checked_host(headers)
            if vendor := _VENDORS.get(scope["path"].lstrip("/").partition("/")[0]):
                await (await self._ask_vendor(vendor, host, scope, receive))(scope, receive, send)
                return
            self._check_token(headers)
            if scope["path"] in ("/mcp", "/mcp/"):
                await self._serve_mcp(scope, receive, send)
                return
            response = _json(await self._answer(scope, receive))
        except Refusal as refusal:
            response = _refused(refusal, scope["path"])
        except ClientDisconnect:
            return
        await response(scope, receive, send)

    async def _ask_vendor(
        self, vendor: Vendor, host: str, scope: Scope, receive: Receive
    ) -> Response:
        """A vendor checks the token itself, so as to refuse in its own form."""
        steps = re.split("/+", scope["raw_path"].decode("latin-1").lstrip("/"))
        request = http.Request(
            method=scope["method"],
            path="/" + "/".join(steps[1:]),
            query=QueryParams(scope["query_string"]),
            headers=Headers(scope=scope),
            body=await _body(receive),
            base=f"http://{host}/{vendor.name}",
            token=self.token,
        )
        response: Response = vendor.module.answer(self.door, request)
        return response

    def _check_token(self, headers: dict[bytes, bytes]) -> None:
        scheme, _, token = headers.get(b"authorization", b"").partition(b" ")
        if scheme.lower() != b"bearer" or not secrets.compare_digest(token, self.token.encode()):
            message = "send the header `Authorization: Bearer TOKEN`, with this run's token"
            raise Refusal("unauthorized", message)

    async def _answer(self, scope: Scope, receive: Receive) -> Any:
        path, method = scope["path"], scope["method"]
        if path.startswith(_CALLS):
            if method != "POST":
                raise Refusal("wrong_method", "call a tool with POST; GET /tools describes them")
            # On the event loop's own thread: calls run one at a time anyway, and take less
            # time than a hand-over to another thread.
            return self.door.answer(path.removeprefix(_CALLS), _arguments(await _body(receive)))
        if path not in self._pages:
            pages = ", ".join(self._pages)
            raise Refusal("not_found", f"no such path; POST to /tools/NAME, or GET {pages}")
        if method != "GET":
            raise Refusal("wrong_method", f"{path} takes GET")
        return self._pages[path](Request(scope))

    async def _serve_mcp(self, scope: Scope, receive: Receive, send: Send) -> None:
        # The SDK has the same limit, but refuses in words that do not give it.
        _check_size(int(Request(scope).headers.get("content-length", 0)))
        try:
            require("mcp")
        except BadInput as lack:
            raise Refusal("not_installed", str(lack)) from None
        # The SDK takes a second to import, which agents that use plain HTTP are spared.
        from worldsim.adapters.doors.mcp_server import answer_request, mcp_server

        await answer_request(mcp_server(self.door, self._instructions), scope, receive, send)


def _checked_host(headers: dict[bytes, bytes]) -> str:
    host = headers.get(b"host", b"")
    if not _LOOPBACK.fullmatch(host):
        raise Refusal("wrong_host", "the Host header must be 127.0.0.1 or localhost")
    if headers.get(b"origin", b"http://" + host) != b"http://" + host:
        raise Refusal("wrong_origin", "pages of another origin cannot use this server")
    return host.decode()


def _check_size(size: int) -> None:
    if size > limits.CALL_BYTES:
        raise Refusal("too_large", f"the body is larger than {limits.CALL_BYTES // 2**20} MiB")


async def _body(receive: Receive) -> bytes:
    body, has_more = bytearray(), True
    while has_more:
        message = await receive()
        if message["type"] == "http.disconnect":
            raise ClientDisconnect
        body += message.get("body", b"")
        has_more = message.get("more_body", False)
        _check_size(len(body))
    return bytes(body)


def _arguments(body: bytes) -> dict[str, Any]:
    try:
        return _ARGUMENTS.decode(body or b"{}")
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise Refusal(
            "malformed", f"the body must be a JSON object of arguments: {error}"
        ) from None


def _json(value: Any, status: int = 200, headers: dict[str, str] | None = None) -> Response:
    return Response(msgspec.json.encode(value), status, headers, "application/json")


def _refused(refusal: Refusal, path: str) -> Response:
    headers = http.retry_headers(refusal)
    if refusal.code == "unauthorized":
        headers["WWW-Authenticate"] = "Bearer"
    if refusal.code == "wrong_method":
        headers["Allow"] = "POST" if path.startswith(_CALLS) else "GET"
    status = STATUSES.get(refusal.code, _OTHER_REFUSAL)
    return _json(
        described(refusal), refusal.response.status if refusal.response else status, headers
    )
