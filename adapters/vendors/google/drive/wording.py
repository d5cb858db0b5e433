"""Refusals in the words and reasons of Drive and its editors, since clients match on them."""

from collections.abc import Callable
from typing import Any

from starlette.responses import Response

from worldsim.adapters.vendors.google.api import Api, Call, Handler
from worldsim.adapters.vendors.google.errors import GoogleError, invalid
from worldsim.errors import Refusal, shorten


class _WordedApi(Api):
    def word(self, call: Call, refusal: Refusal) -> GoogleError:
        raise NotImplementedError

    def method(self, id: str, verb: str, path: str, **options: Any) -> Callable[[Handler], Handler]:
        declare = super().method(id, verb, path, **options)

        def declare_worded(handler: Handler) -> Handler:
            def worded(call: Call) -> dict[str, Any] | Response | None:
                try:
                    return handler(call)
                except Refusal as refusal:
                    if not refusal.field:  # A fault or a limit, which every API words alike.
                        raise
                    raise self.word(call, refusal) from None

            declare(worded)
            return handler

        return declare_worded


class DriveApi(_WordedApi):
    def word(self, call: Call, refusal: Refusal) -> GoogleError:
        detail = f"({refusal.message})"
        if refusal.code == "not_found":
            return _not_found(call, refusal)
        if refusal.code == "forbidden":
            message = f"The user does not have sufficient permissions for this file. {detail}"
            return GoogleError(403, "insufficientFilePermissions", message)
        if refusal.code != "invalid":
            return GoogleError.of(refusal)
        if refusal.field in ("format", "type"):
            message = f"The requested conversion is not supported. {detail}"
            return GoogleError(400, "badRequest", message)
        reason = "invalidSharingRequest" if "/permissions" in call.request.path else "badRequest"
        return GoogleError(400, reason, refusal.message)


def _not_found(call: Call, refusal: Refusal) -> GoogleError:
    comment = "comment" if "commentId" in call.path else "file"
    kinds = {"id": comment, "file": "file", "reply": "reply", "number": "revision"}
    kind = kinds.get(refusal.field or "")
    if kind is None or f"{kind}Id" not in call.path:
        missing = "File" if refusal.field == "parent" else "Permission"
        return GoogleError(404, "notFound", f"{missing} not found: {refusal.message}.")
    message = f"{kind.title()} not found: {shorten(call.path[f'{kind}Id'])}."
    return GoogleError(404, "notFound", message, f"{kind}Id")


class EditorApi(_WordedApi):
    """Docs or Sheets."""

    def word(self, call: Call, refusal: Refusal) -> GoogleError:
        if refusal.code == "not_found":
            return GoogleError(404, "notFound", "Requested entity was not found.")
        if refusal.code == "forbidden":
            return GoogleError(403, "forbidden", "The caller does not have permission")
        return invalid(refusal.message) if refusal.code == "invalid" else GoogleError.of(refusal)
