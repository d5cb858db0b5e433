"""Files, and `about`."""

import base64
from typing import Any

import msgspec
from starlette.responses import Response

from worldsim import limits
from worldsim.actions.fields import media_type
from worldsim.actions.service import given
from worldsim.adapters.vendors.google.api import Call
from worldsim.adapters.vendors.google.drive.resources import (
    ALL_DRIVES,
    FILE,
    PAGING,
    Json,
    api,
    download,
    file_resource,
    require_fields,
    user,
)
from worldsim.adapters.vendors.google.errors import GoogleError, invalid, unsupported
from worldsim.errors import Refusal, shorten
from worldsim.services.drive.kinds import GOOGLE_TYPES, is_ordinary
from worldsim.services.drive.reading import LONGEST_PAGE
from worldsim.services.drive.records import FOLDER, ROOT

_BRIEF = "kind,id,name,mimeType"
_TYPES = {google: type for type, google in GOOGLE_TYPES.items()}
_UNTYPED = "application/octet-stream"
_PLAINEST = {"doc": "text/plain", "sheet": "text/csv"}  # For content that has only Google's type.
_PARAMETERS = {"q": "q", "order_by": "orderBy"}


class _Metadata(msgspec.Struct, forbid_unknown_fields=True, rename="camel"):
    name: str | None = None
    mime_type: str | None = None
    description: str | None = None
    starred: bool | None = None
    properties: dict[str, str | None] | None = None
    app_properties: dict[str, str | None] | None = None

    def arguments(self) -> dict[str, Any]:
        names = ("name", "description", "starred", "properties", "app_properties")
        return given(**{name: getattr(self, name) for name in names})

    @property
    def type(self) -> str | None:
        type = _TYPES.get(self.mime_type or "", self.mime_type)
        if type and type.startswith("application/vnd.google-apps."):
            raise unsupported(f"files of the type {shorten(type)}")
        return type


class _NewFile(_Metadata):
    parents: list[str] | None = None

    def arguments(self) -> dict[str, Any]:
        return super().arguments() | given(parent=_one_parent(self.parents or []))


class _Change(_Metadata):
    trashed: bool | None = None
    writers_can_share: bool | None = None


def _one_parent(parents: list[str]) -> str | None:
    if len(parents) > 1:
        raise GoogleError(403, "cannotAddParent", "A file can only have one parent folder.")
    return parents[0] if parents else None


def _content(call: Call, name: str) -> Json | None:
    if call.media is None:
        return None
    type = call.media.type.lower()
    if type in ("", _UNTYPED) or type in _TYPES:
        guessed = media_type(name)
        type = _PLAINEST.get(_TYPES.get(type, ""), guessed) if guessed == _UNTYPED else guessed
    return {"name": name, "type": type, "base64": base64.b64encode(call.media.content).decode()}


@api.method(
    "files.list",
    "GET",
    "drive/v3/files",
    query=("q", "orderBy", "spaces", "corpora", *PAGING, *ALL_DRIVES),
    action="drive.list_files",
    fields=f"kind,nextPageToken,incompleteSearch,files({_BRIEF})",
)
def list_files(call: Call) -> Json:
    if call.text("spaces", "drive") != "drive":
        raise unsupported("any space but drive", "spaces")
    if call.text("corpora", "user") not in ("user", "allDrives"):
        raise unsupported("any corpora but user and allDrives", "corpora")
    args = given(
        q=call.text("q"),
        order_by=call.text("orderBy") or None,
        limit=call.number("pageSize", 100, LONGEST_PAGE),
        cursor=call.cursor,
    )
    try:
        found = call.door.answer("drive.list_files", args)
    except Refusal as refusal:
        if refusal.field not in _PARAMETERS:
            raise
        message = f"Invalid Value: {refusal.message}"
        raise GoogleError(400, "invalid", message, _PARAMETERS[refusal.field]) from None
    files = [file_resource(call, file) for file in found["items"]]
    answer = {"kind": "drive#fileList", "incompleteSearch": False, "files": files}
    return call.with_next(answer, found["next"])


@api.method(
    "files.get",
    "GET",
    FILE,
    query=("acknowledgeAbuse", *ALL_DRIVES),
    action="drive.get_file",
    downloads=True,
    fields=_BRIEF,
)
def get_file(call: Call) -> Json | Response:
    args = {"id": call.path["fileId"]}
    if args["id"] == "generateIds":
        raise unsupported("files.generateIds")
    if call.text("alt") == "media":
        if (file := _peek(call)) and not is_ordinary(file["type"]):
            message = "Only files with binary content can be downloaded. Export the others."
            raise GoogleError(403, "fileNotDownloadable", message, "alt")
        return download(call, call.door.answer("drive.read_file", args))
    if args["id"] != ROOT:
        return file_resource(call, call.door.answer("drive.get_file", args))
    owner = user(call, call.door.answer("drive.about", {})["person"])
    top = {"kind": "drive#file", "id": ROOT, "name": "My Drive", "mimeType": GOOGLE_TYPES[FOLDER]}
    return top | {"owners": [owner], "ownedByMe": True, "shared": False, "trashed": False}


def _peek(call: Call) -> Json | None:
    """None leaves it to the logged call to refuse."""
    try:
        file: Json = call.door.peek("drive.get_file", {"id": call.path["fileId"]})
    except Refusal:
        return None
    return file


@api.method(
    "files.export",
    "GET",
    f"{FILE}/export",
    query=("mimeType",),
    action="drive.read_file",
    downloads=True,
)
def export_file(call: Call) -> Response:
    if not call.text("mimeType"):
        raise GoogleError(400, "required", "Required parameter: mimeType", "mimeType")
    if (file := _peek(call)) and (is_ordinary(file["type"]) or file["type"] == FOLDER):
        raise GoogleError(403, "fileNotExportable", "Export only supports Docs Editors files.")
    args = {"id": call.path["fileId"], "format": call.text("mimeType")}
    return download(call, call.door.answer("drive.read_file", args), ranges=False)


@api.method(
    "files.create",
    "POST",
    "drive/v3/files",
    query=ALL_DRIVES,
    action="drive.create_file",
    uploads=True,
    fields=_BRIEF,
)
def create_file(call: Call) -> Json:
    body = call.read(_NewFile)
    name = body.name or "Untitled"
    args = body.arguments() | given(name=name, type=body.type, content=_content(call, name))
    return file_resource(call, call.door.answer("drive.create_file", args))


@api.method(
    "files.update",
    "PATCH",
    FILE,
    query=("addParents", "removeParents", *ALL_DRIVES),
    action="drive.update_file",
    uploads=True,
    fields=_BRIEF,
)
def update_file(call: Call) -> Json:
    if "parents" in call.body:
        message = "The parents field is not writable here. Use addParents and removeParents."
        raise GoogleError(403, "fieldNotWritable", message)
    body, file = call.read(_Change), _peek(call)
    # Clients that upload a doc's new content often name the content's type here.
    converted = call.media.type if file and call.media and not is_ordinary(file["type"]) else None
    if file and body.type not in (None, file["type"], converted):
        raise unsupported("changing a file's mimeType")
    added, removed = (
        [id.strip() for id in call.text(name).split(",") if id.strip()]
        for name in ("addParents", "removeParents")
    )
    leaves = file is not None and file.get("parent") in removed
    args = body.arguments() | given(
        id=call.path["fileId"],
        parent=_one_parent(added) or (ROOT if leaves else None),
        content=_content(call, body.name or (file["name"] if file else "Untitled")),
        trashed=body.trashed,
        writers_can_share=body.writers_can_share,
    )
    return file_resource(call, call.door.answer("drive.update_file", args))


@api.method(
    "files.update (v2, for gspread's import_csv)",
    "PUT",
    "drive/v2/files/{fileId}",
    query=("convert", *ALL_DRIVES),
    action="drive.update_file",
    uploads=True,
)
def replace_content(call: Call) -> Json:
    if call.body or call.media is None:
        raise unsupported("Drive v2, apart from uploading a file's new content")
    args = {"id": call.path["fileId"], "content": _content(call, "Untitled")}
    file = file_resource(call, call.door.answer("drive.update_file", args))
    return {"title": file["name"]} | {name: file[name] for name in ("kind", "id", "mimeType")}


@api.method(
    "files.copy", "POST", f"{FILE}/copy", query=ALL_DRIVES, action="drive.copy_file", fields=_BRIEF
)
def copy_file(call: Call) -> Json:
    body = call.read(_NewFile)
    args = body.arguments() | given(id=call.path["fileId"], type=body.type)
    return file_resource(call, call.door.answer("drive.copy_file", args))


@api.method("files.delete", "DELETE", FILE, query=ALL_DRIVES, action="drive.delete_file")
def delete_file(call: Call) -> None:
    call.door.answer("drive.delete_file", {"id": call.path["fileId"]})


@api.method("files.emptyTrash", "DELETE", "drive/v3/files/trash", action="drive.empty_trash")
def empty_trash(call: Call) -> None:
    call.door.answer("drive.empty_trash", {})


@api.method("about.get", "GET", "drive/v3/about", action="drive.about")
def get_about(call: Call) -> Json:
    require_fields(call)
    about = call.door.answer("drive.about", {})
    imports: dict[str, list[str]] = {}
    for type, sources in about["imports"].items():
        for source in sources:
            imports.setdefault(source, []).append(GOOGLE_TYPES.get(type, type))
    exports = about["exports"].items()
    return {
        "kind": "drive#about",
        "user": user(call, about["person"]),
        "storageQuota": {
            "usage": str(about["bytes"]),
            "usageInDrive": str(about["bytes"]),
            "usageInDriveTrash": str(about["trashed_bytes"]),
        },
        "importFormats": imports,
        "exportFormats": {GOOGLE_TYPES.get(type, type): formats for type, formats in exports},
        "maxUploadSize": str(limits.FILE_BYTES),
        "canCreateDrives": False,
    }


@api.method("drives.list", "GET", "drive/v3/drives", query=PAGING, action="drive.about")
def list_drives(call: Call) -> Json:
    """Clients look for shared drives before they search, and a world has none."""
    if call.text("pageToken"):
        raise invalid("Invalid pageToken", "pageToken")
    call.door.answer("drive.about", {})
    return {"kind": "drive#driveList", "drives": []}
