"""From a request to its method, and from a refusal to Slack's error."""

from urllib.parse import parse_qsl

import msgspec
from starlette.responses import Response

from worldsim.adapters.doors.door import Door
from worldsim.adapters.vendors.http import Endpoint, Request, json_reply, retry_headers
from worldsim.adapters.vendors.slack import conversations, files, messages, users
from worldsim.adapters.vendors.slack.calls import Call, Json, Method
from worldsim.adapters.vendors.slack.names import TEAM, SlackError
from worldsim.errors import Refusal, shorten

_METHODS = {
    each.name: each for part in (users, conversations, messages, files) for each in part.methods
}
_STATUSES = {"rate_limited": 429, "too_many_calls": 429, "server_error": 500, "timeout": 504}
_TRANSFER_STATUSES = {"not_authed": 401, "forbidden": 403, "file_not_found": 404, "not_found": 404}
# By a refusal's code and field, or else by its code.
_ERRORS = {
    "conflict emoji": "already_reacted",
    "conflict name": "name_taken",
    "conflict people": "already_in_channel",
    "conflict person": "not_in_channel",
    "forbidden channel": "not_in_channel",
    "invalid channel": "method_not_supported_for_channel_type",
    "invalid cursor": "invalid_cursor",
    "invalid emoji": "invalid_name",
    "invalid name": "invalid_name",
    "invalid purpose": "too_long",
    "invalid text": "msg_too_long",
    "invalid topic": "too_long",
    "not_found channel": "channel_not_found",
    "not_found emoji": "no_reaction",
    "not_found thread": "thread_not_found",
    "not_found": "message_not_found",
    "read_only": "is_archived",
    "forbidden": "missing_scope",
    "malformed": "invalid_json",
    "ended": "token_revoked",
    "stopped": "token_revoked",
    "rate_limited": "ratelimited",
    "too_many_calls": "ratelimited",
    "server_error": "internal_error",
    "timeout": "request_timeout",
}


def endpoints() -> list[Endpoint]:
    return [
        Endpoint("Slack", name, f"POST /api/{name}", method.action)
        for name, method in sorted(_METHODS.items())
    ]


def answer(door: Door, request: Request) -> Response:
    if request.path.startswith(files.TRANSFERS):
        return _transfer(door, request)
    method = _METHODS.get(request.path.removeprefix("/api/"))
    if method is None or request.method not in ("GET", "POST"):
        return json_reply(_failure("unknown_method", f"{shorten(request.path)} is not supported"))
    try:
        call = Call(door, request, method, _checked(request, method, _arguments(request)))
        return json_reply({"ok": True} | method.handler(call))
    except SlackError as error:
        return json_reply(_failure(error.error, str(error)))
    except Refusal as refusal:
        errors = _ERRORS | method.errors
        word = errors.get(f"{refusal.code} {refusal.field}") or errors.get(refusal.code)
        failure = _failure(word or "invalid_arguments", str(refusal))
        return json_reply(failure, _STATUSES.get(refusal.code, 200), retry_headers(refusal))


def _transfer(door: Door, request: Request) -> Response:
    """A client takes any 200 here for the bytes, or for their receipt."""
    try:
        return files.transfer(door, request)
    except SlackError as error:
        status = _TRANSFER_STATUSES.get(error.error, 400)
        return json_reply(_failure(error.error, str(error)), status)
    except Refusal as refusal:
        status = (_STATUSES | _TRANSFER_STATUSES).get(refusal.code, 400)
        failure = _failure(_ERRORS.get(refusal.code, "invalid_arguments"), str(refusal))
        return json_reply(failure, status, retry_headers(refusal))


def _failure(error: str, detail: str) -> Json:
    explained = {"response_metadata": {"messages": [f"[ERROR] {detail}"]}} if detail else {}
    return {"ok": False, "error": error} | explained


def _arguments(request: Request) -> dict[str, str]:
    """As a form would give them, however they came."""
    args = dict(request.query)
    media_type = request.headers.get("content-type", "").partition(";")[0].strip().lower()
    if not request.body:
        return args
    if media_type == "application/json":
        return args | {
            name: value if isinstance(value, str) else msgspec.json.encode(value).decode()
            for name, value in request.json().items()
            if value is not None
        }
    if media_type != "application/x-www-form-urlencoded":
        raise SlackError("invalid_post_type" if media_type else "missing_post_type")
    try:
        return args | dict(parse_qsl(request.body.decode(), True, errors="strict"))
    except ValueError:
        raise SlackError("invalid_form_data") from None


def _checked(request: Request, method: Method, args: dict[str, str]) -> dict[str, str]:
    token = args.pop("token", "")
    if not request.is_authorized and not request.is_token(token):
        has_tried = token or "authorization" in request.headers
        raise SlackError("invalid_auth" if has_tried else "not_authed")
    for name in args:
        if name not in (*method.required, *method.optional):
            raise SlackError("invalid_arguments", f"{shorten(name)} is not supported")
    for name in method.required:
        if name not in args:
            raise SlackError("invalid_arguments", f"missing required field: {name}")
    if args.get("team_id", TEAM) != TEAM:
        raise SlackError("team_access_not_granted")
    return args
