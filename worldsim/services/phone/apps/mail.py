"""Mail: folders, a message, and writing one."""

import posixpath
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from itertools import chain, count, islice
from typing import Any

from worldsim import Context, Refusal, limits
from worldsim.actions.fields import StoredFile
from worldsim.devices import PHONE
from worldsim.services.mail.labels import list_labels
from worldsim.services.mail.reading import newest_first, oldest_first
from worldsim.services.mail.records import (
    HIDDEN,
    INBOX,
    STARRED,
    UNREAD,
    Copy,
    Draft,
    Message,
    own_copy,
    own_message,
)
from worldsim.services.mail.search import search
from worldsim.services.mail.sending import prefixed
from worldsim.services.phone import wording
from worldsim.services.phone.files import storage
from worldsim.services.phone.forms import addresses, delete_button, field, fields
from worldsim.services.phone.notifications import MOST_PER_APP
from worldsim.services.phone.records import PhoneFile
from worldsim.services.phone.registry import App, Notification
from worldsim.services.phone.screen import theme
from worldsim.services.phone.screen.nodes import (
    Node,
    Style,
    column,
    icon,
    row,
    scrolling,
    space,
    text,
)
from worldsim.services.phone.ui import Complaint, Ui
from worldsim.services.phone.widgets import (
    QUERY,
    avatar,
    bar,
    button,
    disc,
    floating_button,
    heading,
    icon_button,
    item,
    listing,
    page,
    paragraphs,
    preview,
    search_box,
    section,
)

app = App("mail", "com.android.email", "mail", "#e0483c", service="mail")

_DRAFTS = "drafts"
_GOLD = "#e8a317"
_DOWNLOADS = f"{PHONE.home}/Download"
_MOST_SUGGESTIONS = 3


def _sender(message: Message) -> str:
    return message.sender_name or message.sender


def _subject(mail: Message | Draft) -> str:
    return mail.subject or "(no subject)"


@app.notifies
def unread(ctx: Context) -> Iterator[Notification]:
    for each, copy in islice(newest_first(ctx, [UNREAD], None), MOST_PER_APP):
        if INBOX in copy.labels:
            words, values = f"{_subject(each)} · {preview(each.body)}", {"id": each.id}
            yield Notification(each.date, _sender(each), words, each, "message", values)


@app.page
def main(ui: Ui) -> Node:
    ctx, label = ui.ctx, ui["label"] or INBOX
    if ui[QUERY].strip():
        rows = _results(ui)
    elif label == _DRAFTS:
        rows = (_draft(ui, each) for each in ctx.scan(Draft, "owner", ctx.person, backwards=True))
    else:
        hidden, found = HIDDEN - {label}, newest_first(ctx, [label], None)
        rows = (_entry(ui, each, copy) for each, copy in found if hidden.isdisjoint(copy.labels))
    return page(
        heading(label.capitalize(), icon_button("folder", "Folders", lambda: ui.go("folders"))),
        search_box(ui, "Search mail"),
        listing(rows, "No mail", "mail"),
        button=floating_button("edit", "Compose", lambda: ui.go("compose")),
    )


def _results(ui: Ui) -> Iterator[Node]:
    """As `mail.search` finds them. Half of an operator, still being typed, finds nothing."""
    ctx, cursor = ui.ctx, None
    with suppress(Refusal):
        while True:
            found = search(ctx, ui[QUERY][: limits.QUERY_CHARACTERS], cursor=cursor)
            for message in (ctx.get(Message, each["id"]) for each in found["items"]):
                yield _entry(ui, message, own_copy(ctx, message))
            if (cursor := found["next"]) is None:
                return


def _entry(ui: Ui, message: Message, copy: Copy) -> Node:
    ctx, is_unread = ui.ctx, UNREAD in copy.labels
    who = _sender(message)
    if message.sender == ctx.person:
        who = ", ".join(ctx.name_of(each) or each for each in message.recipients)
    subject = row(
        text(_subject(message), bold=is_unread, grow=1, id="subject"),
        icon("attach", 44, label="Has attachment") if message.attachments else None,
        icon("starred", 44, _GOLD, label="Starred") if STARRED in copy.labels else None,
    )
    return item(
        f"To: {who}" if message.sender == ctx.person else who,
        subject,
        message.body,
        lead=avatar(who),
        note=wording.brief(ctx, message.date),
        strong=is_unread,
        label="Unread" if is_unread else "",
        align="start",
        shows=[message],
        on_tap=lambda: ui.go("message", id=message.id),
    )


def _draft(ui: Ui, draft: Draft) -> Node:
    return item(
        ", ".join(draft.to) or "(no recipient)",
        _subject(draft),
        draft.body,
        lead=disc("edit", theme.HINT),
        shows=[draft],
        on_tap=lambda: ui.go("compose", id=draft.id),
    )


@app.page
def folders(ui: Ui) -> Node:
    def folder(label: str) -> Node:
        def choose() -> None:
            ui.back()
            ui.show(label=label, query="")

        return item(label.capitalize(), lead=icon("folder"), on_tap=choose, pad=(52, 40))

    first, *others = (each["id"] for each in list_labels(ui.ctx, limits.PAGE_ITEMS)["items"])
    return page(bar(ui, "Folders"), scrolling(map(folder, [first, _DRAFTS, *others])))


@app.page
def message(ui: Ui) -> Node:
    ctx = ui.ctx
    mail, copy = own_message(ctx, ui["id"])
    labels = copy.labels
    if UNREAD in labels:
        ui.on_open = lambda: ui.do("mail.mark_read", id=mail.id)
    is_starred = STARRED in labels
    flip = partial(ui.do, "mail.label", id=mail.id, **{"remove" if is_starred else "add": STARRED})
    star = (
        icon_button("starred", "Unstar", flip, color=_GOLD)
        if is_starred
        else icon_button("star", "Star", flip)
    )
    subject = text(_subject(mail), theme.TITLE, lines=None, grow=1, id="subject", pad=(20, 0))
    lines = [
        f"From: {mail.sender}",
        f"To: {', '.join(mail.to)}",
        mail.cc and f"Cc: {', '.join(mail.cc)}",
    ]
    people = (text(line, theme.SMALL, theme.MUTED, lines=None) for line in lines if line)
    when = wording.day_and_clock(ctx, mail.date)
    top = [
        row(subject, star, pad=(24, 8)),
        item(_sender(mail), *people, lead=avatar(_sender(mail)), note=when, align="start"),
        *(_attachment(ui, file) for file in mail.attachments),
        space(16),
    ]
    rows = chain(top, paragraphs(mail.body), _rest_of_thread(ui, mail))
    return page(
        bar(ui, "", *_filing(ui, mail, labels)), scrolling(rows), _answers(ui, mail), shows=[mail]
    )


def _filing(ui: Ui, mail: Message, labels: tuple[str, ...]) -> list[Node]:
    def way(name: str, label: str, toast: str, action: str, **args: str) -> Node:
        return icon_button(name, label, partial(ui.finish, toast, action, id=mail.id, **args))

    return [
        way("archive", "Archive", "Archived", "mail.archive")
        if INBOX in labels
        else way("download", "Move to inbox", "Moved to inbox", "mail.label", add=INBOX),
        way("delete", "Delete", "Moved to trash", "mail.trash"),
        way("mail", "Mark unread", "Marked as unread", "mail.label", add=UNREAD),
    ]


def _rest_of_thread(ui: Ui, mail: Message) -> Iterator[Node]:
    ctx = ui.ctx
    others = (pair for pair in oldest_first(ctx, mail.thread) if pair[0].id != mail.id)
    for number, (other, copy) in enumerate(others):
        if number == 0:
            yield section("Also in this conversation")
        yield _entry(ui, other, copy)


def _file_card(file: StoredFile, **style: Any) -> Node:
    look: Style = {"fill": theme.CARD, "radius": 32, "pad": (32, 22), "id": "attachment"}
    return item(file.name, wording.size(file.size), lead=icon("attach"), **look | style)


def _attachment(ui: Ui, file: StoredFile) -> Node:
    def download() -> None:
        stem, suffix = posixpath.splitext(file.name.replace("/", "_"))
        for number in count():
            path = f"{_DOWNLOADS}/{stem}{f' ({number})' if number else ''}{suffix}"
            there = storage.find(ui.ctx, path)
            if there is None:
                ui.do("phone.write_file", path=path, content=file)
            if there is None or (there.content and there.content.blob == file.blob):
                ui.open("files", "file", path=path)
                return

    return column(_file_card(file, end=icon("download"), on_tap=download), pad=(theme.MARGIN, 8))


def _answers(ui: Ui, mail: Message) -> Node:
    me = ui.ctx.person
    to = mail.to if mail.sender == me else (mail.sender,)
    others = [each for each in (*mail.to, *mail.cc) if each not in (me, *to)]
    reply = partial(ui.go, "compose", reply_to=mail.id, to=", ".join(to))
    look: Style = {"fill": theme.TINT, "color": theme.INK, "grow": 1, "pad": (0, 0), "height": 120}
    return row(
        button("Reply", reply, **look),
        button("Reply all", lambda: reply(cc=", ".join(others)), **look) if others else None,
        button("Forward", lambda: ui.go("compose", forward=mail.id), **look),
        gap=20,
        pad=(theme.MARGIN, 24),
    )


@app.page
def compose(ui: Ui) -> Node:
    ctx, draft = ui.ctx, ui.record(Draft)
    if draft:
        ui.prefill(subject=draft.subject, body=draft.body, reply_to=draft.reply_to or "")
        ui.prefill(to=", ".join(draft.to), cc=", ".join(draft.cc), bcc=", ".join(draft.bcc))
    about = ui["forward"] or ui["reply_to"]
    original = ctx.get(Message, about) if about else None
    if original and not draft:
        ui.prefill(subject=prefixed("Fwd:" if ui["forward"] else "Re:", original.subject))
    paths = [path for path in ui["attached"].split("\n") if path]
    chosen = {
        path: file.content for path in paths if (file := storage.find(ctx, path)) and file.content
    }
    kept = (
        original.attachments if original and ui["forward"] else draft.attachments if draft else ()
    )

    def written() -> dict[str, Any]:
        people = {name: addresses(ui[name]) for name in ("to", "cc", "bcc")}
        if ui["forward"]:
            return people | {"body": ui["body"], "id": ui["forward"]}
        attachments = [*kept, *chosen.values()]
        return people | {"body": ui["body"], "subject": ui["subject"], "attachments": attachments}

    def send() -> None:
        if not (ui["to"] + ui["cc"] + ui["bcc"]).strip():
            raise Complaint("Add a recipient")
        ui.need_internet()
        if ui["forward"]:
            ui.finish("Sent", "mail.forward", **written())
        else:
            ui.finish("Sent", "mail.send", reply_to=ui["reply_to"] or None, **written())
        if draft:
            ctx.call("mail.delete_draft", id=draft.id)

    def save() -> None:
        ui.save(
            "mail",
            "draft",
            draft,
            **written(),
            **({} if draft else {"reply_to": ui["reply_to"] or None}),
        )

    def removable(path: str) -> Node:
        rest = "\n".join(each for each in paths if each != path)
        return _file_card(
            chosen[path], end=icon_button("close", "Remove", lambda: ui.set(attached=rest))
        )

    extras = [
        delete_button(ui, "mail", "draft", draft),
        icon_button("save", "Save draft", save),
        icon_button("attach", "Attach", lambda: ui.go("attach", attached=ui["attached"])),
    ]
    rows = [
        *(node for label in ("To", "Cc", "Bcc") for node in _recipients(ui, label)),
        text(ui["subject"], theme.LARGE, lines=3)
        if ui["forward"]
        else field(ui, "subject", "Subject"),
        field(ui, "body", "Message", multiline=True),
        *map(_file_card, kept),
        *map(removable, chosen),
    ]
    send_it = icon_button("send", "Send", send, color=theme.ACCENT)
    title = "Forward" if ui["forward"] else "Reply" if original else "Compose"
    top = bar(ui, title, *(() if ui["forward"] else extras), send_it)
    return page(top, fields(*rows), shows=[draft])


def _recipients(ui: Ui, label: str) -> Iterator[Node]:
    """The field, and while it is typed in, the contacts that would complete it."""
    name = label.lower()
    yield field(ui, name, label)
    *before, typed = (part.strip() for part in ui[name].split(","))
    if ui.page.focus != name or not typed or "@" in typed:
        return
    known = (each for each in wording.contacts_of(ui.ctx) if each.email)
    matches = (
        each for each in known if f" {typed.lower()}" in f" {each.name} {each.email}".lower()
    )
    for contact in islice(matches, _MOST_SUGGESTIONS):
        email = contact.email or ""
        choose = partial(ui.fill, name, ", ".join([*before, email]))
        yield item(
            contact.name,
            email,
            lead=avatar(contact.name),
            shows=[contact],
            on_tap=choose,
            pad=(24, 4),
        )


@app.page
def attach(ui: Ui) -> Node:
    def choice(path: str) -> Node:
        def choose() -> None:
            ui.back()
            ui.set(attached=f"{ui['attached']}\n{path}")

        folder, name = posixpath.split(path)
        return item(name, folder, lead=icon("file"), on_tap=choose)

    files = (each for each in ui.ctx.everything(PhoneFile) if each.content)
    newest = sorted(files, key=lambda each: each.modified, reverse=True)
    rows = (choice(f"{PHONE.home}/{each.path}") for each in newest)
    return page(bar(ui, "Attach a file"), listing(rows, "No files", "folder"))
