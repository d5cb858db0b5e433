"""The phone's storage: folders, and texts and pictures to look at."""

import posixpath
from functools import partial

from worldsim import Refusal, limits
from worldsim.actions.files import file_answer
from worldsim.devices import PHONE
from worldsim.services.phone import dialogs, wording
from worldsim.services.phone.files import storage
from worldsim.services.phone.forms import field, form
from worldsim.services.phone.records import PhoneFile
from worldsim.services.phone.registry import App
from worldsim.services.phone.screen import theme
from worldsim.services.phone.screen.nodes import Handler, Node, scrolling
from worldsim.services.phone.ui import Complaint, Ui
from worldsim.services.phone.widgets import (
    bar,
    disc,
    floating_button,
    heading,
    icon_button,
    item,
    listing,
    page,
    paragraphs,
)

app = App("files", "com.android.documentsui", "folder", "#8a5cd8")


def _name(entry: PhoneFile) -> str:
    return posixpath.basename(entry.path)


def _path(entry: PhoneFile) -> str:
    return f"{PHONE.home}/{entry.path}"


def _is_picture(entry: PhoneFile) -> bool:
    return entry.content is not None and entry.content.type.startswith("image/")


@app.page
def main(ui: Ui) -> Node:
    folder = storage.key(ui["path"])
    entries = sorted(
        storage.children(ui.ctx, f"./{folder}"),
        key=lambda entry: (entry.kind != "folder", entry.path.lower()),
    )
    options = {
        "Folder": lambda: ui.go("create", folder=folder),
        "Text file": lambda: ui.go("create", folder=folder, is_text="1"),
    }
    return page(
        bar(ui, posixpath.basename(folder)) if folder else heading("Files"),
        listing((_entry(ui, entry) for entry in entries), "No files", "folder"),
        button=floating_button("add", "New", dialogs.menu(ui, "new", "Create", options)),
    )


def _entry(ui: Ui, entry: PhoneFile) -> Node:
    when = wording.day_and_clock(ui.ctx, entry.modified)
    if entry.kind == "folder":
        lead, target = disc("folder", app.color), "main"
    else:
        lead, target = disc("image" if _is_picture(entry) else "file", theme.HINT), "file"
    more = _menu(ui, entry)
    return item(
        _name(entry),
        f"{wording.size(entry.content.size)} · {when}" if entry.content else when,
        lead=lead,
        end=icon_button("more", f"Options for {_name(entry)}", more, id="options", width=90),
        on_tap=lambda: ui.go(target, path=_path(entry)),
        on_hold=more,
    )


def _menu(ui: Ui, entry: PhoneFile) -> Handler:
    def delete() -> None:
        ui.do("phone.delete_file", path=_path(entry))
        ui.toast("Deleted")

    options = {
        "Rename or move": lambda: ui.go("move", path=_path(entry)),
        "Delete": dialogs.confirm(ui, f"Delete {_name(entry)}?", "Delete", delete, entry.id),
    }
    if entry.content and ui.ctx.has("mail"):
        options["Send by mail"] = lambda: ui.open("mail", "compose", attached=_path(entry))
    return dialogs.menu(ui, f"options {entry.id}", _name(entry), options)


def _text_of(ui: Ui, entry: PhoneFile) -> str | None:
    if entry.content is None:
        return None
    return file_answer(ui.ctx, entry.content).get("text")


@app.page
def file(ui: Ui) -> Node:
    entry = storage.get(ui.ctx, ui["path"])
    if entry.content is not None and _is_picture(entry):
        picture = partial(ui.ctx.read_file, entry.content)
        shown = Node(picture=picture, id="picture", label=_name(entry), grow=1, shows=[entry])
        return page(bar(ui, _name(entry)), shown)
    words = _text_of(ui, entry)
    if words is None:
        return page(bar(ui, _name(entry)), listing((), "No app can open this file", "file"))
    change = icon_button("edit", "Edit", lambda: ui.go("edit", path=_path(entry)))
    top = bar(ui, _name(entry), change if len(words) <= limits.TYPED_CHARACTERS else None)
    return page(top, scrolling(paragraphs(words)), shows=[entry])


@app.page
def edit(ui: Ui) -> Node:
    entry = storage.get(ui.ctx, ui["path"])
    words = _text_of(ui, entry)
    if words is None or len(words) > limits.TYPED_CHARACTERS:
        raise Refusal("invalid", f"{entry.path!r} is not a short text", "path")
    ui.prefill(text=words)
    save = partial(ui.finish, "Saved", "phone.write_file", path=_path(entry), text=ui["text"])
    return form(ui, _name(entry), save, field(ui, "text", "Text", multiline=True), shows=[entry])


def _typed_path(ui: Ui) -> str:
    name = ui.required("name", "Enter a name")
    if "/" in name or name in (".", ".."):
        raise Complaint("A name cannot be a path")
    return posixpath.join(PHONE.home, ui["folder"].strip().strip("/"), name)


@app.page
def create(ui: Ui) -> Node:
    def save() -> None:
        path = _typed_path(ui)
        if storage.find(ui.ctx, path):
            raise Complaint("That name is taken")
        if ui["is_text"]:
            ui.finish("Saved", "phone.write_file", path=path, text=ui["text"])
        else:
            ui.finish("Saved", "phone.write_file", path=f"{path}/")

    name = field(ui, "name", "Name")
    words = field(ui, "text", "Text", multiline=True) if ui["is_text"] else None
    return form(ui, "New text file" if ui["is_text"] else "New folder", save, name, words)


@app.page
def move(ui: Ui) -> Node:
    entry = storage.get(ui.ctx, ui["path"])
    ui.prefill(name=_name(entry), folder=entry.folder)

    def save() -> None:
        ui.finish("Moved", "phone.move_file", path=_path(entry), to=_typed_path(ui))

    name = field(ui, "name", "Name", replaces=True)
    folder = field(ui, "folder", "Folder", hint="The top of the storage", replaces=True)
    return form(ui, "Rename or move", save, name, folder)
