"""OpenAI's chat format, which is also that of fine-tuning files. It needs no SDK."""

from typing import Any

from worldsim.adapters.images import Image
from worldsim.adapters.models.messages import Message, Prompt, Reply, Tool


def chat_tools(tools: list[Tool]) -> list[dict[str, Any]]:
    return [{"type": "function", "function": tool} for tool in tools]


def chat_messages(
    system: str, messages: list[Message], reader: str | None = None
) -> list[dict[str, Any]]:
    """`reader` is the model that will get them, with its own reasoning."""
    chat: list[dict[str, Any]] = [{"role": "system", "content": system}] if system else []
    for message in messages:
        if isinstance(message, Prompt) and message.images:
            parts = [{"type": "text", "text": message.text}, *map(_image, message.images)]
            chat.append({"role": "user", "content": parts})
        elif isinstance(message, Prompt):
            _add_user(chat, message.text)
        else:
            chat.append(_assistant(message, message.private_to(reader)))
            _add_answers(chat, message)
    return chat


def _add_user(chat: list[dict[str, Any]], text: str) -> None:
    """Many chat templates reject two user messages in a row."""
    if not chat or chat[-1]["role"] != "user":
        chat.append({"role": "user", "content": text})
    elif isinstance(chat[-1]["content"], str):
        chat[-1]["content"] += f"\n\n{text}"
    else:
        chat[-1]["content"].append({"type": "text", "text": text})


def _image(image: Image) -> dict[str, Any]:
    return {"type": "image_url", "image_url": {"url": image.url}}


def _assistant(reply: Reply, private: dict[str, Any]) -> dict[str, Any]:
    message = {**private.get("reasoning", {}), "role": "assistant", "content": reply.text}
    signatures = private.get("signatures", {})
    if reply.calls:
        message["content"] = reply.text or None
        message["tool_calls"] = [
            {
                "id": call.id,
                "type": "function",
                "function": {"name": call.valid_name, "arguments": call.valid_arguments},
                **signatures.get(str(place), {}),
            }
            for place, call in enumerate(reply.calls)
        ]
    return message


def _add_answers(chat: list[dict[str, Any]], reply: Reply) -> None:
    images: list[dict[str, Any]] = []
    for call, answer in zip(reply.calls, reply.answers, strict=False):
        chat.append({"role": "tool", "tool_call_id": call.id, "content": answer.text})
        if answer.image is not None:
            images.append({"type": "text", "text": f"The image that {call.id} returned:"})
            images.append(_image(answer.image))
    if images:  # A tool's message can hold only text.
        chat.append({"role": "user", "content": images})
