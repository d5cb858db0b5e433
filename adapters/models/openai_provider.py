"""Chat completions, from OpenAI or from any server that speaks them."""

from contextlib import suppress
from typing import Any

import httpx2
import msgspec
import openai

from worldsim.adapters.models.chat_format import chat_messages, chat_tools
from worldsim.adapters.models.endpoint import Endpoint
from worldsim.adapters.models.messages import Message, Tool, compact
from worldsim.adapters.models.options import Model, Options
from worldsim.adapters.models.provider import NO_KEY, Completion, Provider

# Where compatible servers put a model's reasoning. Some refuse to go on without getting it back.
_REASONING_FIELDS = ("reasoning", "reasoning_content", "reasoning_details")


class OpenAIProvider(Provider):
    def __init__(self, model: Model, endpoint: Endpoint) -> None:
        super().__init__(model, endpoint)
        self._client = openai.OpenAI(
            api_key=endpoint.key or NO_KEY,
            base_url=endpoint.url,
            max_retries=model.options.retries,
            http_client=self._http,
        )

    def _request(self, system: str, messages: list[Message], tools: list[Tool]) -> dict[str, Any]:
        options = self.model.options
        # OpenAI's reasoning models take only the new name, and some other servers only the old.
        is_openai = self._client.base_url.host.endswith(("openai.com", "azure.com"))
        request = {
            "model": self.model.name,
            "messages": chat_messages(system, messages, self.model.label),
            "tools": chat_tools(tools) or None,
            "max_completion_tokens" if is_openai else "max_tokens": options.max_tokens,
            "reasoning_effort": _effort(options),
            "temperature": options.temperature,
        }
        return {name: value for name, value in request.items() if value is not None}

    def _send(self, request: dict[str, Any], timeout: httpx2.Timeout) -> httpx2.Response:
        completions = self._client.chat.completions.with_raw_response
        return completions.create(**request, timeout=timeout).http_response

    def _read(self, body: Any) -> Completion:
        choice = body["choices"][0]
        if choice.get("finish_reason") == "error":  # A gateway's way to fail after its headers.
            raise ValueError
        message = choice["message"]
        calls = message.get("tool_calls") or []
        private = {
            "reasoning": {name: message[name] for name in _REASONING_FIELDS if message.get(name)},
            "signatures": {
                str(place): {"extra_content": call["extra_content"]}
                for place, call in enumerate(calls)
                if call.get("extra_content")
            },
        }
        return Completion(
            _text(message.get("content") or message.get("refusal") or ""),
            [_call(call.get("function") or {}) for call in calls],
            choice.get("finish_reason") == "length",
            _usage(body.get("usage") or {}),
            {name: value for name, value in private.items() if value},
        )


def _effort(options: Options) -> str | None:
    """Chat completions take an effort, and no number of tokens."""
    tokens = options.thinking_tokens
    if tokens is None:
        return options.thinking
    return "low" if tokens < 4096 else "medium" if tokens < 16384 else "high"


def _text(content: Any) -> str:
    if isinstance(content, str):
        return content
    return "".join(part["text"] for part in content if part["type"] == "text")


def _call(function: dict[str, Any]) -> tuple[str, str]:
    arguments = function.get("arguments") or "{}"
    written = arguments if isinstance(arguments, str) else compact(arguments)
    with suppress(msgspec.DecodeError, RecursionError):
        written = compact(msgspec.json.decode(written))  # Spacing must not change the hash.
    return str(function.get("name") or ""), written


def _usage(usage: dict[str, Any]) -> dict[str, int]:
    details = usage.get("prompt_tokens_details") or {}
    read = int(details.get("cached_tokens") or 0)
    written = int(details.get("cache_write_tokens") or 0)
    return {
        "input": max(0, int(usage.get("prompt_tokens") or 0) - read - written),
        "output": int(usage.get("completion_tokens") or 0),
        "cache_read": read,
        "cache_write": written,
    }
