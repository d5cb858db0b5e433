"""Comments and replies. As at Google, all but a deletion must name their `fields`."""

import html
from datetime import UTC, datetime

import msgspec

from worldsim.actions.service import given
from worldsim.adapters.vendors.google.api import Call
from worldsim.adapters.vendors.google.drive.resources import (
    FILE,
    PAGING,
    Json,
    api,
    page_of,
    require_fields,
    stamp,
    user,
)
from worldsim.adapters.vendors.google.errors import GoogleError, invalid
from worldsim.errors import shorten

_COMMENTS = f"{FILE}/comments"
_COMMENT = f"{_COMMENTS}/{{commentId}}"
_REPLIES = f"{_COMMENT}/replies"
_REPLY = f"{_REPLIES}/{{replyId}}"
_DELETED = "includeDeleted"


class _Text(msgspec.Struct, forbid_unknown_fields=True, rename="camel"):
    content: str = ""


class _Quote(msgspec.Struct, forbid_unknown_fields=True, rename="camel"):
    value: str = ""
    mime_type: str = "text/plain"


class _NewComment(_Text):
    anchor: str = ""
    quoted_file_content: _Quote = msgspec.field(default_factory=_Quote)


class _NewReply(_Text):
    action: str | None = None


def _post(call: Call, post: Json) -> Json:
    """What a comment and a reply have in common."""
    common = {
        "id": post["id"],
        "createdTime": stamp(post["created"]),
        "modifiedTime": stamp(post["modified"]),
        "author": user(call, post["author"]),
        "deleted": post["deleted"],
    }
    marked_up = html.escape(post["text"]).replace("\n", "<br>")
    return common | ({} if post["deleted"] else {"content": post["text"], "htmlContent": marked_up})


def _reply(call: Call, reply: Json) -> Json:
    return {"kind": "drive#reply"} | _post(call, reply) | given(action=reply["action"])


def _comment(call: Call, comment: Json) -> Json:
    quote = {"mimeType": "text/plain", "value": comment["quote"]} if comment["quote"] else None
    return {
        "kind": "drive#comment",
        **_post(call, comment),
        "resolved": comment["resolved"],
        "replies": [_reply(call, reply) for reply in comment["replies"]],
        **given(anchor=comment["anchor"] or None, quotedFileContent=quote),
    }


def _named(call: Call) -> Json:
    return {"file": call.path["fileId"], "id": call.path["commentId"]}


def _read(call: Call) -> Json:
    require_fields(call)
    args = _named(call) | {"deleted": call.flag(_DELETED)}
    comment: Json = call.door.answer("drive.get_comment", args)
    return comment


def _reword(call: Call) -> Json:
    require_fields(call)
    args = _named(call) | given(text=call.read(_Text).content, reply=call.path.get("replyId"))
    comment: Json = call.door.answer("drive.edit_comment", args)
    return comment


def _named_reply(call: Call, comment: Json) -> Json:
    wanted = call.path["replyId"]
    for reply in comment["replies"]:
        if reply["id"] == wanted:
            return _reply(call, reply)
    raise GoogleError(404, "notFound", f"Reply not found: {shorten(wanted)}.", "replyId")


def _since(call: Call) -> str | None:
    if not call.text("startModifiedTime"):
        return None
    try:
        time = datetime.fromisoformat(call.text("startModifiedTime"))
    except ValueError:
        raise invalid("startModifiedTime must be an RFC 3339 time", "startModifiedTime") from None
    return time.replace(tzinfo=time.tzinfo or UTC).isoformat()


@api.method(
    "comments.list",
    "GET",
    _COMMENTS,
    query=(_DELETED, "startModifiedTime", *PAGING),
    action="drive.list_comments",
)
def list_comments(call: Call) -> Json:
    require_fields(call)
    args = given(
        file=call.path["fileId"],
        since=_since(call),
        deleted=call.flag(_DELETED),
        limit=call.number("pageSize", 20, 100),
        cursor=call.cursor,
    )
    found = call.door.answer("drive.list_comments", args)
    comments = [_comment(call, comment) for comment in found["items"]]
    return call.with_next({"kind": "drive#commentList", "comments": comments}, found["next"])


@api.method("comments.get", "GET", _COMMENT, query=(_DELETED,), action="drive.get_comment")
def get_comment(call: Call) -> Json:
    return _comment(call, _read(call))


@api.method("comments.create", "POST", _COMMENTS, action="drive.add_comment")
def create_comment(call: Call) -> Json:
    require_fields(call)
    body = call.read(_NewComment)
    args = {"text": body.content, "quote": body.quoted_file_content.value, "anchor": body.anchor}
    comment = call.door.answer("drive.add_comment", {"file": call.path["fileId"]} | args)
    return _comment(call, comment)


@api.method("comments.update", "PATCH", _COMMENT, action="drive.edit_comment")
def update_comment(call: Call) -> Json:
    return _comment(call, _reword(call))


@api.method("comments.delete", "DELETE", _COMMENT, action="drive.delete_comment")
def delete_comment(call: Call) -> None:
    call.door.answer("drive.delete_comment", _named(call))


@api.method("replies.list", "GET", _REPLIES, query=(_DELETED, *PAGING), action="drive.get_comment")
def list_replies(call: Call) -> Json:
    taken, following = page_of(call, _read(call)["replies"], 20)
    replies = [_reply(call, reply) for reply in taken]
    return call.with_next({"kind": "drive#replyList", "replies": replies}, following)


@api.method("replies.get", "GET", _REPLY, query=(_DELETED,), action="drive.get_comment")
def get_reply(call: Call) -> Json:
    return _named_reply(call, _read(call))


@api.method("replies.create", "POST", _REPLIES, action="drive.reply_to_comment")
def create_reply(call: Call) -> Json:
    require_fields(call)
    body = call.read(_NewReply)
    args = _named(call) | given(text=body.content, action=body.action)
    return _reply(call, call.door.answer("drive.reply_to_comment", args))


@api.method("replies.update", "PATCH", _REPLY, action="drive.edit_comment")
def update_reply(call: Call) -> Json:
    return _named_reply(call, _reword(call))


@api.method("replies.delete", "DELETE", _REPLY, action="drive.delete_comment")
def delete_reply(call: Call) -> None:
    call.door.answer("drive.delete_comment", _named(call) | {"reply": call.path["replyId"]})
