"""The address book."""

from collections.abc import Iterator
from itertools import groupby

from worldsim.services.contacts import Contact
from worldsim.services.phone.forms import delete_button, field, form
from worldsim.services.phone.registry import App
from worldsim.services.phone.screen import theme
from worldsim.services.phone.screen.nodes import Handler, Node, column, icon, row, scrolling, text
from worldsim.services.phone.ui import Ui
from worldsim.services.phone.widgets import (
    QUERY,
    avatar,
    bar,
    fact,
    floating_button,
    heading,
    icon_button,
    id_for,
    item,
    listing,
    page,
    search_box,
    searched,
    section,
)
from worldsim.services.phone.wording import Directory, contacts_of

app = App("contacts", "com.android.contacts", "person", "#1b9ab3", service="contacts")

_LABELS = {
    "name": "Name",
    "phone": "Phone",
    "email": "Email",
    "company": "Company",
    "title": "Job title",
    "notes": "Notes",
}


@app.page
def main(ui: Ui) -> Node:
    found = (_entry(ui, each) for each in searched(ui, Contact)) if ui[QUERY].strip() else _all(ui)
    return page(
        heading("Contacts"),
        search_box(ui, "Search contacts"),
        listing(found, "No contacts", "person"),
        button=floating_button("add", "New contact", lambda: ui.go("edit")),
    )


def _all(ui: Ui) -> Iterator[Node]:
    for letter, group in groupby(contacts_of(ui.ctx), key=lambda each: each.name[:1].upper()):
        yield section(letter)
        yield from (_entry(ui, contact) for contact in group)


def _entry(ui: Ui, contact: Contact) -> Node:
    return item(
        contact.name,
        contact.phone or contact.email or "",
        lead=avatar(contact.name),
        shows=[contact],
        on_tap=lambda: ui.go("details", id=contact.id),
    )


@app.page
def details(ui: Ui) -> Node:
    ctx = ui.ctx
    contact = ctx.get(Contact, ui["id"])
    number = Directory(ctx).number_of(contact)
    email = contact.email if contact.email and ctx.has("mail") else ""
    ways = row(
        _way("call", "Call", lambda: ui.open("phone", "dialpad", number=number))
        if number
        else None,
        _way("message", "Text", lambda: ui.open("messages", "thread", number=number))
        if number
        else None,
        _way("mail", "Email", lambda: ui.open("mail", "compose", to=email)) if email else None,
        justify="center",
        gap=80,
    )
    name = text(contact.name, 68, align="center", lines=3, id="name")
    rows = [
        column(avatar(contact.name, 300), name, ways, align="center", gap=44, pad=(44, 40)),
        fact("call", contact.phone or number, "Phone"),
        fact("mail", contact.email or "", "Email"),
        fact("work", contact.company or contact.title, contact.title if contact.company else ""),
        fact("note", contact.notes),
    ]
    edit_it = icon_button("edit", "Edit", lambda: ui.go("edit", id=contact.id))
    delete = delete_button(ui, "contacts", "contact", contact)
    return page(bar(ui, "", edit_it, delete), scrolling(rows), shows=[contact])


def _way(name: str, label: str, on_tap: Handler) -> Node:
    return column(
        icon(name, color=theme.INK, width=140, height=140, fill=theme.TINT, radius=theme.ROUND),
        text(label, 36),
        role="button",
        id=id_for(label),
        on_tap=on_tap,
        align="center",
        gap=14,
    )


@app.page
def edit(ui: Ui) -> Node:
    contact = ui.record(Contact)
    if contact:
        ui.prefill(**{name: getattr(contact, name) or "" for name in _LABELS})

    def save() -> None:
        ui.required("name", "Enter a name")
        fields = ui.edited(*_LABELS)
        if fields.get("email") == "":
            fields |= {"email": None, "clear_email": True}
        ui.save("contacts", "contact", contact, **fields)

    boxes = [field(ui, name, label, multiline=name == "notes") for name, label in _LABELS.items()]
    return form(ui, "Edit contact" if contact else "New contact", save, *boxes, shows=[contact])
