"""The phone's notes, and the text files that Markor edits."""

import posixpath
from collections.abc import Iterable
from typing import Any

from worldsim import Context
from worldsim.adapters.clawanything.phone.organizer import editable
from worldsim.adapters.clawanything.serving import Numbered, Served, declined, paged
from worldsim.adapters.dialects.filters import all_words, equal, member, where
from worldsim.adapters.dialects.remainders import Values
from worldsim.adapters.dialects.routes import FLAG, TEXT, TEXTS
from worldsim.adapters.dialects.tables import Table
from worldsim.services.phone.records import PhoneFile

_HOME = "Documents/markor"

NOTES = Numbered(
    "fossify_notes_gui",
    "notes.notes",
    "Note",
    "note_id",
    {"title": "title", "content": "text", "updated_at": "modified"},
    {"title": "Untitled"},
    "FNOT-{}",
)
notes = editable(
    NOTES,
    "note",
    {"title": str},
    {"content": TEXT, "color": TEXT, "tags": TEXTS, "checklist": FLAG},
)
notes.lists(
    "list_notes search_notes",
    "notes.list_notes",
    "notes",
    {"query": TEXT, "tag": TEXT, **paged()},
    filters=[all_words("query", "title", "content"), member("tag", "tags")],
    brief=["note_id", "title", "tags", "created_at", "updated_at"],
)
notes.gets("get_note", "notes.get_note")


class _Files(Table):
    def records(self, ctx: Context) -> Iterable[Any]:
        files = ctx.everything(PhoneFile)
        return (file for file in files if file.content and file.id.startswith(f"{_HOME}/"))

    def own_values(self, ctx: Context, record: Any) -> Values:
        folder, name = posixpath.split(record.id.removeprefix(f"{_HOME}/"))
        text = ctx.read_file(record.content).decode(errors="replace")
        return {"filename": name, "folder": folder or None, "content": text}

    def seed(self, ctx: Context, values: Values) -> None:
        path = _path(values)
        ctx.seed(PhoneFile, path=path, text=values.get("content") or "")
        self.keep(ctx, path, values)


def _path(note: Values) -> str:
    path = posixpath.normpath(f"{_HOME}/{note.get('folder') or ''}/{note.get('filename') or ''}")
    if not path.startswith(f"{_HOME}/"):
        raise declined(f"A note needs a filename inside {_HOME}")
    return path


FILES = _Files("markor_gui", "phone.files", "Note", "filename", {})
markor = Served(FILES.name, FILES)
markor.lists(
    "list_notes",
    "phone.list_files",
    "notes",
    {"folder": TEXT, "file_types": TEXTS},
    filters=[
        equal("folder"),
        where("file_types", lambda types, row: row["filename"].endswith(tuple(types))),
    ],
    brief=["filename", "folder"],
)
_NAMED = {"filename": str, "folder": TEXT}


def _file(ctx: Context, request: Values) -> PhoneFile:
    """With no folder, a file of that name in any folder will do."""
    found = ctx.find(PhoneFile, _path(request))
    if found is not None and found.content:
        return found
    if request["folder"]:
        raise declined(f"Note {request['filename']} not found", "not_found")
    anywhere: PhoneFile = FILES.get(ctx, request["filename"]).record
    return anywhere


@markor.on("get_note", "phone.read_file", _NAMED)
def _read(ctx: Context, request: Values) -> Values:
    file = _file(ctx, request)
    ctx.relay("phone.read_file", path=file.id)
    return FILES.row(ctx, file).values


@markor.on("create_note", "phone.write_file", _NAMED | {"content": str})
def _create(ctx: Context, request: Values) -> Values:
    if ctx.find(PhoneFile, _path(request)):
        raise declined(f"Note {request['filename']} already exists", "conflict")
    ctx.relay("phone.write_file", path=_path(request), text=request["content"])
    return {"status": "created", "note": request}


@markor.on(
    "edit_note",
    "phone.write_file",
    _NAMED | {"content": TEXT, "search": TEXT, "replace": (str, "")},
)
def _edit(ctx: Context, request: Values) -> Values:
    file, text = _file(ctx, request), request["content"]
    if text is None:
        text = FILES.own_values(ctx, file)["content"]
        if not request["search"] or request["search"] not in text:
            raise declined("Give the content, or a search text that is in the note")
        text = text.replace(request["search"], request["replace"])
    ctx.relay("phone.write_file", path=file.id, text=text)
    return {"status": "updated", "note": FILES.row(ctx, ctx.get(PhoneFile, file.id)).values}
