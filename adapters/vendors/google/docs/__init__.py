"""Google Docs v1, onto the docs service."""

import re
from typing import Any

import msgspec

from worldsim.adapters.vendors.google.api import Call, only
from worldsim.adapters.vendors.google.docs.documents import TAB, content_of
from worldsim.adapters.vendors.google.docs.requests import edit_of
from worldsim.adapters.vendors.google.drive.wording import EditorApi
from worldsim.adapters.vendors.google.errors import GoogleError, invalid
from worldsim.errors import Refusal
from worldsim.services.docs.records import Document

Json = dict[str, Any]

api = EditorApi("docs", "Docs v1", "docs")

# No doc has suggestions, so each of these shows the same.
_VIEWS = (
    "SUGGESTIONS_INLINE",
    "DEFAULT_FOR_CURRENT_ACCESS",
    "PREVIEW_SUGGESTIONS_ACCEPTED",
    "PREVIEW_WITHOUT_SUGGESTIONS",
)


class _WriteControl(msgspec.Struct, forbid_unknown_fields=True, rename="camel"):
    required_revision_id: str | None = None


class _Batch(msgspec.Struct, forbid_unknown_fields=True, rename="camel"):
    requests: list[Json] = []
    write_control: _WriteControl = msgspec.field(default_factory=_WriteControl)


def _head(doc: Json, view: str = _VIEWS[0]) -> Json:
    return {
        "documentId": doc["id"],
        "title": doc["title"],
        "revisionId": str(doc["revision"]),
        "suggestionsViewMode": view,
    }


@api.method("documents.create", "POST", "v1/documents", action="docs.create")
def create_document(call: Call) -> Json:
    title = only(call.body, ["title"]).get("title") or "Untitled document"
    doc = call.door.answer("docs.create", {"title": title})
    return _head(doc) | content_of(Document(id="", file=doc["id"]))


@api.method(
    "documents.get",
    "GET",
    "v1/documents/{documentId}",
    query=("includeTabsContent", "suggestionsViewMode"),
    action="docs.get",
)
def get_document(call: Call) -> Json:
    view, has_tabs = call.choice("suggestionsViewMode", *_VIEWS), call.flag("includeTabsContent")
    doc = call.door.answer("docs.get", {"id": call.path["documentId"], "styled": True})
    content = content_of(msgspec.convert(doc["document"], Document))
    if has_tabs:
        properties = {"tabId": TAB, "title": "Tab 1", "index": 0}
        content = {"tabs": [{"tabProperties": properties, "documentTab": content}]}
    return _head(doc, view) | content


@api.method(
    "documents.batchUpdate", "POST", "v1/documents/{documentId}:batchUpdate", action="docs.edit"
)
def update_document(call: Call) -> Json:
    batch = call.read(_Batch)
    if not batch.requests:
        raise invalid("Must specify at least one request.")
    edits = []
    for number, request in enumerate(batch.requests):
        try:
            edits.append(edit_of(request))
        except GoogleError as error:
            raise GoogleError(400, error.reason, _blame(batch, number, str(error))) from None
    required = batch.write_control.required_revision_id
    args: Json = {"id": call.path["documentId"], "edits": edits}
    if required is not None:
        if not re.fullmatch(r"[0-9]{1,10}", required):
            raise invalid("The required revision ID is not one that this document gave.")
        args["if_revision"] = int(required)
    try:
        done = call.door.answer("docs.edit", args)
    except Refusal as refusal:
        if place := re.fullmatch(r"edits\.(\d+)", refusal.field or ""):
            raise invalid(_blame(batch, int(place[1]), refusal.message)) from None
        raise
    return {
        "documentId": done["id"],
        "replies": list(map(_reply, done["counts"])),
        "writeControl": {"requiredRevisionId": str(done["revision"])},
    }


def _blame(batch: _Batch, number: int, message: str) -> str:
    return f"Invalid requests[{number}].{next(iter(batch.requests[number]), '')}: {message}"


def _reply(count: int | None) -> Json:
    if count is None:
        return {}
    return {"replaceAllText": {"occurrencesChanged": count} if count else {}}
