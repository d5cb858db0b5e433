"""A file's revisions. Each one's id is its number."""

import re

import msgspec
from starlette.responses import Response

from worldsim.actions.service import given
from worldsim.adapters.vendors.google.api import Call
from worldsim.adapters.vendors.google.drive.resources import (
    FILE,
    PAGING,
    Json,
    api,
    content_fields,
    download,
    stamp,
    user,
)
from worldsim.adapters.vendors.google.errors import GoogleError
from worldsim.errors import shorten
from worldsim.limits import PAGE_ITEMS
from worldsim.services.drive.kinds import GOOGLE_TYPES, is_ordinary

_ONE = f"{FILE}/revisions/{{revisionId}}"
_BRIEF = "kind,id,mimeType,modifiedTime"


class _Change(msgspec.Struct, forbid_unknown_fields=True, rename="camel"):
    keep_forever: bool


def _named(call: Call) -> Json:
    id, number = call.path["fileId"], call.path["revisionId"]
    if number == "head":
        return {"id": id, "number": call.door.peek("drive.get_file", {"id": id})["revision"]}
    if not re.fullmatch(r"[0-9]{1,10}", number):
        raise GoogleError(404, "notFound", f"Revision not found: {shorten(number)}.", "revisionId")
    return {"id": id, "number": int(number)}


def _resources(call: Call, revisions: list[Json]) -> list[Json]:
    type = call.door.peek("drive.get_file", {"id": call.path["fileId"]})["type"]
    return [
        {
            "kind": "drive#revision",
            "id": str(revision["number"]),
            "mimeType": GOOGLE_TYPES.get(type, type),
            "modifiedTime": stamp(revision["time"]),
            "lastModifyingUser": user(call, revision["author"]),
            "keepForever": revision["keep"],
            "published": False,
        }
        | (content_fields(call, revision["content"]) if is_ordinary(type) else {})
        for revision in revisions
    ]


@api.method(
    "revisions.list",
    "GET",
    f"{FILE}/revisions",
    query=PAGING,
    action="drive.list_revisions",
    fields=f"kind,nextPageToken,revisions({_BRIEF})",
)
def list_revisions(call: Call) -> Json:
    limit = call.number("pageSize", 200, PAGE_ITEMS)
    args = given(id=call.path["fileId"], limit=limit, cursor=call.cursor)
    found = call.door.answer("drive.list_revisions", args)
    answer = {"kind": "drive#revisionList", "revisions": _resources(call, found["items"])}
    return call.with_next(answer, found["next"])


@api.method(
    "revisions.get",
    "GET",
    _ONE,
    query=("acknowledgeAbuse",),
    action="drive.get_revision",
    downloads=True,
    fields=_BRIEF,
)
def get_revision(call: Call) -> Json | Response:
    if call.text("alt") == "media":
        return download(call, call.door.answer("drive.read_revision", _named(call)))
    return _resources(call, [call.door.answer("drive.get_revision", _named(call))])[0]


@api.method(
    "revisions.update", "PATCH", _ONE, action="drive.keep_revision", fields=f"{_BRIEF},keepForever"
)
def update_revision(call: Call) -> Json:
    args = _named(call) | {"keep": call.read(_Change).keep_forever}
    return _resources(call, [call.door.answer("drive.keep_revision", args)])[0]


@api.method("revisions.delete", "DELETE", _ONE, action="drive.delete_revision")
def delete_revision(call: Call) -> None:
    call.door.answer("drive.delete_revision", _named(call))
