"""From a request to the method that it names, and from that method's answer to a response."""

from dataclasses import replace
from functools import cache
from importlib import import_module
from urllib.parse import unquote

from starlette.datastructures import QueryParams
from starlette.responses import Response

from worldsim.adapters.doors.door import Door
from worldsim.adapters.vendors.google.api import Api, Call, Method
from worldsim.adapters.vendors.google.errors import GoogleError, unsupported
from worldsim.adapters.vendors.google.masks import check_names, masked, parse_mask
from worldsim.adapters.vendors.google.uploads import (
    Media,
    begin_upload,
    continue_upload,
    finish_upload,
    simple_upload,
)
from worldsim.adapters.vendors.http import Request, json_reply
from worldsim.errors import Refusal, shorten

PACKAGES = {
    "/gmail/v1/": "gmail",
    "/calendar/v3/": "calendar",
    "/drive/v": "drive",
    "/v1/documents": "docs",
    "/v4/spreadsheets": "sheets",
}
# These change nothing but how Google bills or lays out an answer.
_STANDARD = {"alt", "fields", "prettyPrint", "quotaUser", "key", "access_token", "$.xgafv"}
_UPLOAD = "/upload"


@cache
def load_api(name: str) -> Api:
    api: Api = import_module(f"{__package__}.{name}").api
    return api


def answer_one(door: Door, request: Request) -> Response:
    try:
        return _dispatch(door, _as_meant(request))
    except Refusal as refusal:
        return GoogleError.of(refusal).reply()
    except GoogleError as error:
        return error.reply()


def _as_meant(request: Request) -> Request:
    """Google's clients send a GET with a long address as a POST, with the query for its body."""
    verb = request.headers.get("x-http-method-override", "").upper()
    if request.method != "POST" or not verb:
        return request
    if verb != "GET":
        return replace(request, method=verb)
    pairs = [*request.query.multi_items(), *QueryParams(request.body).multi_items()]
    return replace(request, method=verb, query=QueryParams(pairs), body=b"")


def _dispatch(door: Door, request: Request) -> Response:
    if "upload_id" not in request.query or not _is_upload(request):
        return _call(door, request, None)
    outcome = continue_upload(door, request)
    if isinstance(outcome, Response):
        return outcome
    response = _call(door, *outcome)
    finish_upload(door, request)
    return response


def _is_upload(request: Request) -> bool:
    return request.path.removeprefix("/resumable").startswith(f"{_UPLOAD}/")


def _call(door: Door, request: Request, media: Media | None) -> Response:
    is_upload = _is_upload(request)
    path = request.path.partition(_UPLOAD)[2] if is_upload else request.path
    api, method, names = _find(door, request.method, path)
    _check_query(method, request, is_upload)
    mask = parse_mask(request.query.get("fields") or method.fields)
    check_names(mask, api.name)
    if is_upload and media is None and request.query.get("uploadType") != "resumable":
        body, media = simple_upload(request)
    else:
        body = request.json()
    if is_upload and media is None:
        return begin_upload(door, request)
    answer = method.handler(Call(door, request, names, body, media))
    if answer is None:
        return Response(status_code=204)
    return answer if isinstance(answer, Response) else json_reply(masked(answer, mask))


def _find(door: Door, verb: str, path: str) -> tuple[Api, Method, dict[str, str]]:
    name = next((name for prefix, name in PACKAGES.items() if path.startswith(prefix)), None)
    if name is None:
        raise _not_implemented(verb, path)
    api = load_api(name)
    if not door.has(api.service):
        message = f"{api.title} is not enabled: this world has no {api.service} service"
        raise GoogleError(403, "accessNotConfigured", message)
    for method in api.methods:
        if method.verb == verb and (match := method.pattern.fullmatch(path)):
            return api, method, {name: unquote(text) for name, text in match.groupdict().items()}
    raise _not_implemented(verb, path)


def _not_implemented(verb: str, path: str) -> GoogleError:
    message = f"worldsim does not support {verb} {shorten(path)}; its manual lists what it does"
    return GoogleError(501, "notImplemented", message)


def _check_query(method: Method, request: Request, is_upload: bool) -> None:
    if is_upload and not method.uploads:
        raise unsupported(f"uploads to {method.id}")
    known = {*_STANDARD, *method.query, *(["uploadType"] if is_upload else [])}
    for name in request.query:
        if name not in known:
            raise unsupported(f"the parameter {shorten(name)!r} of {method.id}", name)
    alt = request.query.get("alt", "json")
    if alt != "json" and not (alt == "media" and method.downloads):
        raise unsupported(f"alt={shorten(alt)} for {method.id}", "alt")
