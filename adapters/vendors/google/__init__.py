"""Gmail, Calendar, Drive, Docs and Sheets, under one root address."""

from starlette.datastructures import QueryParams
from starlette.responses import Response

from worldsim.adapters.doors.door import Door
from worldsim.adapters.vendors.google.batches import answer_batch
from worldsim.adapters.vendors.google.dispatch import PACKAGES, answer_one, load_api
from worldsim.adapters.vendors.google.errors import GoogleError
from worldsim.adapters.vendors.http import Endpoint, Request, json_reply

_TOKEN_SECONDS = 366 * 24 * 3600


def answer(door: Door, request: Request) -> Response:
    if (request.method, request.path) == ("POST", "/token"):
        return _refresh(request)
    try:
        if not request.is_authorized and not request.is_token(
            request.query.get("access_token", "")
        ):
            error = GoogleError(401, "authError", "Invalid Credentials: use this run's token")
            error.headers["WWW-Authenticate"] = "Bearer"
            raise error
        if request.method == "POST" and request.path.split("/")[1] == "batch":
            return answer_batch(door, request)
    except GoogleError as error:
        return error.reply()
    return answer_one(door, request)


def _refresh(request: Request) -> Response:
    """For a client that trades a refresh token first. The run's token serves as both."""
    if not request.is_token(QueryParams(request.body).get("refresh_token", "")):
        description = "The refresh token must be this run's token."
        return json_reply({"error": "invalid_grant", "error_description": description}, 400)
    granted = {"access_token": request.token, "token_type": "Bearer", "expires_in": _TOKEN_SECONDS}
    return json_reply(granted)


def endpoints() -> list[Endpoint]:
    return [
        Endpoint(api.title, method.id, f"{method.verb} /{method.path}", method.action)
        for api in map(load_api, PACKAGES.values())
        for method in sorted(api.methods, key=lambda method: method.id)
    ]
