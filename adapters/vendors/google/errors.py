"""Google's error body, for the door's own errors, the services' refusals and injected faults."""

from starlette.responses import Response

from worldsim.adapters.vendors.http import json_reply, retry_headers
from worldsim.errors import Refusal

_STATUS_NAMES = {
    400: "INVALID_ARGUMENT",
    401: "UNAUTHENTICATED",
    403: "PERMISSION_DENIED",
    404: "NOT_FOUND",
    409: "ALREADY_EXISTS",
    429: "RESOURCE_EXHAUSTED",
    500: "INTERNAL",
    501: "UNIMPLEMENTED",
    504: "DEADLINE_EXCEEDED",
}
_BY_CODE = {
    "malformed": (400, "parseError"),
    "forbidden": (403, "forbidden"),
    "read_only": (403, "forbidden"),
    "not_found": (404, "notFound"),
    "conflict": (409, "duplicate"),
    "ended": (410, "gone"),
    "stopped": (410, "gone"),
    "too_large": (413, "uploadTooLarge"),
    "rate_limited": (429, "rateLimitExceeded"),
    "too_many_calls": (429, "userRateLimitExceeded"),
    "server_error": (500, "backendError"),
    "not_installed": (501, "notImplemented"),
    "timeout": (504, "backendError"),
}


class GoogleError(Exception):
    def __init__(self, status: int, reason: str, message: str, parameter: str = "") -> None:
        super().__init__(message)
        self.status = status
        self.reason = reason
        self.parameter = parameter
        self.headers: dict[str, str] = {}

    @classmethod
    def of(cls, refusal: Refusal) -> "GoogleError":
        error = cls(*_BY_CODE.get(refusal.code, (400, "invalid")), str(refusal))
        error.headers = retry_headers(refusal)
        return error

    def reply(self) -> Response:
        domain = "usageLimits" if self.status == 429 else "global"
        detail = {"message": str(self), "domain": domain, "reason": self.reason}
        if self.parameter:
            detail |= {"location": self.parameter, "locationType": "parameter"}
        error = {
            "code": self.status,
            "message": str(self),
            "errors": [detail],
            "status": _STATUS_NAMES.get(self.status, "FAILED_PRECONDITION"),
        }
        return json_reply({"error": error}, self.status, self.headers)


def invalid(message: str, parameter: str = "") -> GoogleError:
    return GoogleError(400, "invalidParameter" if parameter else "invalid", message, parameter)


def unsupported(what: str, parameter: str = "") -> GoogleError:
    return GoogleError(400, "unsupported", f"worldsim does not support {what}", parameter)
