"""From a request to its endpoint, and from a refusal to Notion's error."""

import re
from urllib.parse import unquote

from starlette.responses import Response

from worldsim.adapters.doors.door import Door
from worldsim.adapters.vendors.http import Endpoint, Request, json_reply, retry_headers
from worldsim.adapters.vendors.notion import blocks, databases, pages, people
from worldsim.adapters.vendors.notion.bodies import Json
from worldsim.adapters.vendors.notion.calls import NEW_VERSION, OLD_VERSION, Call, Route
from worldsim.errors import Refusal, shorten

_ROUTES = [*pages.routes, *databases.routes, *blocks.routes, *people.routes]
_PATTERNS = [re.compile(re.sub(r"{(\w+)}", r"(?P<\1>[^/]+)", f"/v1/{r.path}/?")) for r in _ROUTES]
_ERRORS = {
    "malformed": (400, "invalid_json"),
    "invalid_request_url": (400, "invalid_request_url"),
    "missing_version": (400, "missing_version"),
    "unauthorized": (401, "unauthorized"),
    "ended": (401, "unauthorized"),
    "stopped": (401, "unauthorized"),
    "forbidden": (403, "restricted_resource"),
    "not_found": (404, "object_not_found"),
    "conflict": (409, "conflict_error"),
    "rate_limited": (429, "rate_limited"),
    "too_many_calls": (429, "rate_limited"),
    "server_error": (500, "internal_server_error"),
    "timeout": (504, "gateway_timeout"),
}


def endpoints() -> list[Endpoint]:
    return [
        Endpoint("Notion", route.name, f"{route.verb} /v1/{route.path}", route.action)
        for route in _ROUTES
    ]


def answer(door: Door, request: Request) -> Response:
    try:
        return json_reply(_answer(door, request))
    except Refusal as refusal:
        status, code = _ERRORS.get(refusal.code, (400, "validation_error"))
        error = {"object": "error", "status": status, "code": code, "message": str(refusal)}
        return json_reply(error, status, retry_headers(refusal))


def _route(request: Request) -> tuple[Route, dict[str, str]]:
    for route, pattern in zip(_ROUTES, _PATTERNS, strict=True):
        if route.verb == request.method and (match := pattern.fullmatch(request.path)):
            return route, {name: unquote(part) for name, part in match.groupdict().items()}
    message = f"{request.method} {shorten(request.path)} is not supported."
    raise Refusal("invalid_request_url", message)


def _answer(door: Door, request: Request) -> Json:
    if not request.is_authorized:
        raise Refusal("unauthorized", "API token is invalid.")
    if request.headers.get("notion-version") not in (OLD_VERSION, NEW_VERSION):
        message = f"The Notion-Version header should be {OLD_VERSION} or {NEW_VERSION}."
        raise Refusal("missing_version", message)
    route, parts = _route(request)
    for name in request.query:
        if name not in route.query:
            raise Refusal("invalid", f"query failed validation: {shorten(name)} is not supported.")
    call = Call(door, request, route.action)
    if route.verb in ("GET", "DELETE"):
        call.body()
    if "id" in parts:
        parts["id"] = call.directory.record(parts["id"])
    return route.handler(call, **parts)
