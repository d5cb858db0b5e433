"""Notes."""

from itertools import chain

from worldsim.services.notes import Note
from worldsim.services.phone import wording
from worldsim.services.phone.forms import delete_button, fields
from worldsim.services.phone.registry import App
from worldsim.services.phone.screen import theme
from worldsim.services.phone.screen.nodes import Node, column, icon, row, text
from worldsim.services.phone.ui import Ui
from worldsim.services.phone.widgets import (
    QUERY,
    bar,
    entry,
    floating_button,
    heading,
    icon_button,
    listing,
    page,
    preview,
    save_button,
    search_box,
    searched,
)

app = App("notes", "org.worldsim.notes", "note", "#e8a317", service="notes")

_PINNED, _ROOM_TO_WRITE = "#fdf1cf", 1400


@app.page
def main(ui: Ui) -> Node:
    ctx = ui.ctx
    groups = (ctx.scan(Note, "newest", (ctx.person, pin), backwards=True) for pin in (True, False))
    notes = searched(ui, Note) if ui[QUERY].strip() else chain.from_iterable(groups)
    cards = (_card(ui, note) for note in notes)
    return page(
        heading("Notes"),
        search_box(ui, "Search notes"),
        listing(cards, "No notes", "note", pad=(theme.MARGIN, 24), gap=24),
        button=floating_button("edit", "New note", lambda: ui.go("edit")),
    )


def _card(ui: Ui, note: Note) -> Node:
    title = text(note.title, theme.LARGE, bold=True, grow=1, id="name")
    return column(
        row(title, icon("pin", 48, label="Pinned") if note.pinned else None),
        text(preview(note.text), color=theme.MUTED, lines=2, id="detail") if note.text else None,
        text(wording.brief(ui.ctx, note.modified), theme.SMALL, theme.HINT, id="note"),
        id="item",
        shows=[note],
        on_tap=lambda: ui.go("edit", id=note.id),
        fill=_PINNED if note.pinned else theme.CARD,
        radius=44,
        pad=(44, 36),
        gap=10,
    )


@app.page
def edit(ui: Ui) -> Node:
    note, actions = ui.record(Note), []
    if note:
        ui.prefill(title=note.title, text=note.text)
        pin = icon_button(
            "pin",
            "Unpin" if note.pinned else "Pin",
            lambda: ui.do("notes.update_note", id=note.id, pinned=not note.pinned),
            color=theme.ACCENT if note.pinned else theme.MUTED,
        )
        actions = [pin, delete_button(ui, "notes", "note", note)]

    def save() -> None:
        ui.required("title", "Enter a title")
        ui.save("notes", "note", note, **ui.edited("title", "text"))

    title = entry(ui, "title", "Title", size=64)
    body = entry(ui, "text", "Note", multiline=True)
    below = Node(height=_ROOM_TO_WRITE if not ui["text"] else 300, on_tap=body.on_tap)
    return page(bar(ui, "", *actions, save_button(save)), fields(title, body, below), shows=[note])
