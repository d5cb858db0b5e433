"""A message in each of Gmail's formats, and a message as a client gives it."""

import base64
import html
from datetime import datetime
from functools import partial
from typing import Any

from worldsim.adapters.vendors import mime
from worldsim.adapters.vendors.google.api import Call, only
from worldsim.adapters.vendors.google.errors import invalid
from worldsim.adapters.vendors.google.gmail.mailbox import DRAFT, Mailbox
from worldsim.services.mail.reading import SNIPPET_CHARACTERS

FORMATS = ("full", "metadata", "minimal", "raw")
WITHOUT_BODY = ("metadata", "minimal")

# Gmail takes no notice of these either, so that a message that it gave can be given back.
_OUTPUT_ONLY = ("id", "labelIds", "snippet", "historyId", "internalDate", "sizeEstimate")


def encoded(content: bytes) -> str:
    return base64.urlsafe_b64encode(content).decode()


def snippet(body: str) -> str:
    return html.escape(" ".join(body.split())[:SNIPPET_CHARACTERS]).replace("&#x27;", "&#39;")


def brief(mailbox: Mailbox, shown: dict[str, Any]) -> dict[str, Any]:
    """Only a draft has no labels at all. Gmail leaves out an empty list."""
    labels = mailbox.label_ids(shown["labels"]) if shown["labels"] else [DRAFT]
    return {"id": shown["id"], "threadId": shown["thread"]} | listing("labelIds", labels)


def listing(name: str, items: list[Any]) -> dict[str, Any]:
    return {name: items} if items else {}


def read(mailbox: Mailbox, action: str, id: str, format: str, **args: Any) -> Any:
    """The whole source, which its size needs. The log has only what the format shows of it."""
    if format not in WITHOUT_BODY:
        return mailbox.answer(action, id=id, source=True, **args)
    mailbox.answer(action, id=id, preview=SNIPPET_CHARACTERS, **args)
    return mailbox.peek(action, id=id, source=True, **args)


def message(call: Call, mailbox: Mailbox, source: dict[str, Any], format: str) -> dict[str, Any]:
    top = mime.tree(source, partial(mime.attachment, call.door, source["id"], mailbox.other))
    raw = top.as_bytes()
    shown = brief(mailbox, source) | {
        "snippet": snippet(source["body"]),
        "sizeEstimate": len(raw),
        "internalDate": str(round(datetime.fromisoformat(source["date"]).timestamp() * 1000)),
    }
    shown |= mailbox.history_id(source["id"])
    if format == "raw":
        if source["attachments"]:
            call.door.require("mail.get_attachment")
        shown["raw"] = encoded(raw)
    elif format == "full":
        shown["payload"] = _part(top, "", [file["blob"] for file in source["attachments"]])
    elif format == "metadata":
        wanted = {name.lower() for name in call.texts("metadataHeaders")}
        headers = [each for each in _headers(top) if not wanted or each["name"].lower() in wanted]
        shown["payload"] = {"mimeType": top.type, "headers": headers}
    return shown


def _headers(part: mime.Part) -> list[dict[str, str]]:
    return [{"name": name, "value": value} for name, value in part.headers]


def _part(part: mime.Part, id: str, blobs: list[str]) -> dict[str, Any]:
    """`blobs` are those of the attachments that are still to come."""
    body: dict[str, Any] = {"size": len(part.content)}
    if part.filename:
        body["attachmentId"] = blobs.pop(0)
    elif part.content:
        body["data"] = encoded(part.content)
    inner = [
        _part(each, f"{id}.{place}".lstrip("."), blobs) for place, each in enumerate(part.parts)
    ]
    shown = {"partId": id, "mimeType": part.type, "filename": part.filename}
    return shown | {"headers": _headers(part), "body": body} | listing("parts", inner)


def written(call: Call, mailbox: Mailbox, given: Any) -> dict[str, Any]:
    """The arguments of `mail.send`. As in Gmail, the sender is the mailbox, whatever From says."""
    given = only(given, ("raw", "threadId", *_OUTPUT_ONLY), "the message")
    parsed = mime.parse(call.media.content if call.media else _decoded(given.get("raw")))
    args = mime.arguments(call.door, parsed, mailbox.other)
    if parsed.sender != mailbox.address:
        args.pop("sender_name", None)
    thread = given.get("threadId")
    if thread and thread != call.path.get("id", call.body.get("id")):  # Not a draft's own.
        ids = [each["id"] for each in mailbox.thread(thread)]
        if args.get("reply_to") not in ids:
            args["reply_to"] = ids[-1]
    return args


def _decoded(raw: Any) -> bytes:
    if not raw or not isinstance(raw, str):
        raise invalid("Give the message in 'raw', as RFC 5322 in base64url, or upload it")
    try:
        text = "".join(raw.split()).rstrip("=")
        return base64.b64decode(text + "=" * (-len(text) % 4), altchars=b"-_", validate=True)
    except ValueError:
        raise invalid("Invalid value at 'message.raw': it is not base64url") from None
