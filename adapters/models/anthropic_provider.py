"""Anthropic's Messages API, with extended thinking and prompt caching."""

import json
from hashlib import sha256
from typing import Any

import anthropic
import httpx2

from worldsim.adapters.images import Image
from worldsim.adapters.models.endpoint import Endpoint
from worldsim.adapters.models.messages import Answer, Message, Prompt, Reply, Tool, compact
from worldsim.adapters.models.options import Model, Options
from worldsim.adapters.models.provider import NO_KEY, Completion, Provider

Block = dict[str, Any]

_REPLY_TOKENS = 16_000
_CACHED = {"cache_control": {"type": "ephemeral"}}
_USAGE_FIELDS = {
    "input": "input_tokens",
    "output": "output_tokens",
    "cache_read": "cache_read_input_tokens",
    "cache_write": "cache_creation_input_tokens",
}


class AnthropicProvider(Provider):
    def __init__(self, model: Model, endpoint: Endpoint) -> None:
        super().__init__(model, endpoint)
        self._client = anthropic.Anthropic(
            api_key=endpoint.key or NO_KEY,
            base_url=endpoint.url,
            max_retries=model.options.retries,
            http_client=self._http,
        )
        self._fingerprint = ""  # Of the last request.

    def _request(self, system: str, messages: list[Message], tools: list[Tool]) -> dict[str, Any]:
        options = self.model.options
        turns, self._fingerprint = _turns(messages, self.model.label, compact([system, tools]))
        request = {
            "model": self.model.name,
            "max_tokens": options.max_tokens or _REPLY_TOKENS + (options.thinking_tokens or 0),
            "messages": turns,
            **_thinking(options),
        }
        if system:
            request["system"] = [_text(system) | _CACHED if tools else _text(system)]
        if tools:  # A single question has none, and is not worth the price of caching.
            request["tools"] = list(map(_tool, tools))
            # The last mark writes the cache. The one before reads what the last request wrote.
            for turn in [turn for turn in turns if turn["role"] == "user"][-2:]:
                turn["content"][-1] |= _CACHED
        return request

    def _send(self, request: dict[str, Any], timeout: httpx2.Timeout) -> httpx2.Response:
        response = self._client.messages.with_raw_response.create(**request, timeout=timeout)
        return response.http_response

    def _read(self, body: Any) -> Completion:
        blocks, usage = body["content"], body.get("usage") or {}
        calls = [block for block in blocks if block["type"] == "tool_use"]
        thinking = [block for block in blocks if block["type"] in ("thinking", "redacted_thinking")]
        # A signed reply goes back as it came, with the provider's own ids.
        ids = [call["id"] for call in calls]
        private = {"thinking": thinking, "ids": ids, "follows": self._fingerprint}
        return Completion(
            "".join(block["text"] for block in blocks if block["type"] == "text"),
            [(str(call["name"]), compact(call["input"])) for call in calls],
            body.get("stop_reason") in ("max_tokens", "model_context_window_exceeded"),
            {ours: int(usage.get(theirs) or 0) for ours, theirs in _USAGE_FIELDS.items()},
            private if thinking else {},
        )


def _thinking(options: Options) -> dict[str, Any]:
    if options.thinking is None:
        return {}
    if options.thinking == "none":
        return {"thinking": {"type": "disabled"}}
    if options.thinking_tokens is not None:
        return {"thinking": {"type": "enabled", "budget_tokens": options.thinking_tokens}}
    effort = "low" if options.thinking == "minimal" else options.thinking
    return {"thinking": {"type": "adaptive"}, "output_config": {"effort": effort}}


def _tool(tool: Tool) -> Block:
    return {
        "name": tool["name"],
        "description": tool["description"],
        "input_schema": tool["parameters"],
    }


def _turns(messages: list[Message], reader: str, opening: str) -> tuple[list[dict[str, Any]], str]:
    """Alternating turns, none of them empty, and a fingerprint of them and their `opening`.

    A signature is bound to all that came before it. Where that has changed since, by a fork, a
    loaded tool or a full context, the API would reject the thinking, so it is left out.
    """
    turns: list[dict[str, Any]] = []
    sent = sha256(opening.encode())

    def add(role: str, blocks: list[Block]) -> None:
        sent.update(compact(blocks).encode())
        if turns and turns[-1]["role"] == role:
            turns[-1]["content"] += blocks
        elif blocks:
            turns.append({"role": role, "content": blocks})

    for message in messages:
        if isinstance(message, Prompt):
            add("user", [_text(message.text), *map(_image, message.images)])
            continue
        private = message.private_to(reader)
        if private.get("follows") != sent.hexdigest():
            private = {}
        ids = private.get("ids") or [call.id for call in message.calls]
        if written := _written(message, ids):
            add("assistant", [*private.get("thinking", []), *written])
        add("user", list(map(_result, ids, message.answers)))
    return turns, sent.hexdigest()


def _written(reply: Reply, ids: list[str]) -> list[Block]:
    calls = [
        {
            "type": "tool_use",
            "id": call_id,
            "name": call.valid_name,
            "input": json.loads(call.valid_arguments),
        }
        for call_id, call in zip(ids, reply.calls, strict=True)
    ]
    return [_text(reply.text), *calls] if reply.text.strip() else calls


def _result(call_id: str, answer: Answer) -> Block:
    content = [_text(answer.text)]
    if answer.image is not None:
        content.append(_image(answer.image))
    block = {"type": "tool_result", "tool_use_id": call_id, "content": content}
    return block | {"is_error": True} if answer.is_error else block


def _image(image: Image) -> Block:
    source = {"type": "base64", "media_type": image.type, "data": image.base64}
    return {"type": "image", "source": source}


def _text(text: str) -> Block:
    return {"type": "text", "text": text}
