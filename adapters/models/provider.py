"""What the providers share: one timed request, and whose fault it is when that fails."""

import json
import time
from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Any

import httpx2

from worldsim.adapters.models.endpoint import Endpoint
from worldsim.adapters.models.messages import Message, Tool, compact
from worldsim.adapters.models.options import Model
from worldsim.errors import HarnessFault, shorten

NO_KEY = "none"  # The SDKs insist on a key, which a local server ignores.

_PATIENCE = 600.0
_CONNECT_SECONDS = 10.0


class TooSlow(BaseException):
    """The model's time ran out. It is no Exception, because the SDKs would retry that."""


@dataclass(frozen=True)
class Completion:
    text: str
    calls: list[tuple[str, str]]  # A name, and arguments as text.
    is_cut_off: bool
    usage: dict[str, int]
    private: dict[str, Any]


class _TimedClient(httpx2.Client):
    """Times each attempt apart, so that a model is not charged for its provider's bad ones."""

    is_limited = False
    seconds = 0.0

    def send(self, request: httpx2.Request, **options: Any) -> httpx2.Response:
        began = time.monotonic()
        try:
            return super().send(request, **options)
        except httpx2.ReadTimeout:
            if self.is_limited:
                raise TooSlow from None
            raise
        finally:
            self.seconds = time.monotonic() - began


class Provider(ABC):
    def __init__(self, model: Model, endpoint: Endpoint) -> None:
        self.model = model
        self._endpoint = endpoint
        self._http = _TimedClient(follow_redirects=True)

    @property
    def seconds(self) -> float:
        """How long the last completion took, without the attempts that failed."""
        return self._http.seconds

    def close(self) -> None:
        self._http.close()

    def complete(
        self, system: str, messages: list[Message], tools: list[Tool], seconds: float | None = None
    ) -> Completion:
        """Raises HarnessFault once the SDK has given up retrying, or TooSlow after `seconds`."""
        self._http.is_limited = seconds is not None
        timeout = httpx2.Timeout(_PATIENCE, connect=_CONNECT_SECONDS, read=seconds or _PATIENCE)
        request = self._request(system, messages, tools)
        try:
            response = self._send(request, timeout)
        except Exception as error:
            raise self._fault(self._explain(error)) from None
        try:
            return self._read(_valid_unicode(response.json()))
        except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
            raise self._fault(f"gave an answer that is no reply: {response.text}") from None

    def _explain(self, error: Exception) -> str:
        if isinstance(error.__cause__, httpx2.ReadTimeout):
            return f"sent nothing for {_PATIENCE:g} s; --timeout can give a slow agent longer"
        response = getattr(error, "response", None)
        if not isinstance(response, httpx2.Response):
            return f"could not be reached: {error.__cause__ or error}"
        status = response.status_code
        if status == httpx2.codes.UNAUTHORIZED:  # Its text is the likeliest to quote the key.
            return f"answered {status}; check {self._endpoint.key_variable}"
        return f"answered {status}: {response.text}"

    def _fault(self, problem: str) -> HarnessFault:
        told = shorten(self._endpoint.redact(problem), 500).rstrip(".")
        return HarnessFault(f"the provider of {self.model.label} {told}")

    @abstractmethod
    def _request(self, system: str, messages: list[Message], tools: list[Tool]) -> dict[str, Any]:
        """The arguments of the SDK's call."""

    @abstractmethod
    def _send(self, request: dict[str, Any], timeout: httpx2.Timeout) -> httpx2.Response: ...

    @abstractmethod
    def _read(self, body: Any) -> Completion: ...


def _valid_unicode(body: Any) -> Any:
    """A model can emit half of a surrogate pair, which the log could not hold."""
    return json.loads(compact(body).encode(errors="replace"))


def connect(model: Model, endpoint: Endpoint) -> Provider:
    if model.provider == "anthropic":
        from worldsim.adapters.models.anthropic_provider import AnthropicProvider

        return AnthropicProvider(model, endpoint)
    from worldsim.adapters.models.openai_provider import OpenAIProvider

    return OpenAIProvider(model, endpoint)
