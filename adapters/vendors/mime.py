"""Mail as RFC 5322 bytes: what every mail door reads and writes."""

import base64
from functools import partial
from typing import Any

from worldsim.adapters.doors.door import Door
from worldsim.adapters.vendors.mime_writing import Part, Read, tree
from worldsim.importing.mime import Parsed, parse

__all__ = [
    "Parsed",
    "Part",
    "arguments",
    "attachment",
    "content_of",
    "parse",
    "render",
    "rendered",
    "tree",
]


def arguments(door: Door, parsed: Parsed, mailbox: str | None = None) -> dict[str, Any]:
    """The arguments of `mail.send` or `mail.create_draft`, with the message that it answers."""
    whose = {"mailbox": mailbox} if mailbox else {}
    found = parsed.arguments | whose
    if parsed.answers:
        original = door.peek("mail.identify", {"message_ids": parsed.answers, **whose})["message"]
        if original is not None:
            found["reply_to"] = original
    return found


def attachment(door: Door, id: str, mailbox: str | None, file: dict[str, Any]) -> bytes:
    """The bytes of a file of a message or draft that a logged call has shown."""
    args = {"id": id, "name": file["blob"], "mailbox": mailbox}
    return content_of(door.peek("mail.get_attachment", args))


def content_of(answer: dict[str, Any]) -> bytes:
    text: str | None = answer.get("text")
    return base64.b64decode(answer["base64"]) if text is None else text.encode()


def render(source: dict[str, Any], read: Read) -> bytes:
    """`source` is what `mail.get` gives with `source=True`, and `read` gives a file's bytes."""
    return tree(source, read).as_bytes()


def rendered(door: Door, source: dict[str, Any], mailbox: str | None = None) -> bytes:
    return render(source, partial(attachment, door, source["id"], mailbox))
