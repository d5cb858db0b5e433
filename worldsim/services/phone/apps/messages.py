"""Texts."""

from collections.abc import Iterator
from itertools import groupby, islice

from worldsim import Context, Refusal
from worldsim.services.phone import dialogs, wording
from worldsim.services.phone.bubbles import bubble, composer
from worldsim.services.phone.forms import field
from worldsim.services.phone.notifications import MOST_PER_APP
from worldsim.services.phone.registry import App, Notification
from worldsim.services.phone.screen import theme
from worldsim.services.phone.screen.nodes import Node, column, scrolling, text
from worldsim.services.phone.ui import Complaint, Ui
from worldsim.services.phone.widgets import (
    avatar,
    bar,
    floating_button,
    heading,
    icon_button,
    item,
    listing,
    page,
    search_box,
    searched,
)
from worldsim.services.phone.wording import Directory
from worldsim.services.sms import Text, Thread

app = App("messages", "com.android.messaging", "message", "#2f6fed", service="sms")

_THREADS_WATCHED = 50


def _threads(ctx: Context) -> Iterator[Thread]:
    return ctx.scan(Thread, "newest", ctx.person, backwards=True)


@app.notifies
def unread(ctx: Context) -> Iterator[Notification]:
    threads = (each for each in islice(_threads(ctx), _THREADS_WATCHED) if each.unread)
    for each in islice(threads, MOST_PER_APP):
        last, values = ctx.get(Text, each.last), {"number": each.number}
        yield Notification(each.date, each.number, last.text, last, "thread", values)


@app.page
def main(ui: Ui) -> Node:
    ctx, names = ui.ctx, Directory(ui.ctx)
    if ui["query"].strip():
        rows = (_summary(ui, names, message, False) for message in searched(ui, Text))
    else:
        rows = (_summary(ui, names, ctx.get(Text, t.last), t.unread > 0) for t in _threads(ctx))
    return page(
        heading("Messages"),
        search_box(ui, "Search messages"),
        listing(rows, "No messages", "message"),
        button=floating_button("message", "Start chat", lambda: ui.go("compose")),
    )


def _summary(ui: Ui, names: Directory, message: Text, is_unread: bool) -> Node:
    is_own = message.sender_name is None
    number = message.to if is_own else message.sender
    return item(
        names.name(number),
        f"You: {message.text}" if is_own else message.text,
        lead=avatar(names.name(number)),
        note=wording.brief(ui.ctx, message.date),
        strong=is_unread,
        label="Unread" if is_unread else "",
        shows=[message],
        on_tap=lambda: ui.go("thread", number=number),
    )


@app.page
def thread(ui: Ui) -> Node:
    ctx = ui.ctx
    try:
        number = ctx.setting.sender(ui["number"])
    except ValueError as error:
        raise Refusal("invalid", str(error), "number") from None
    stored = ctx.find(Thread, f"{ctx.person} {number}")
    if stored is not None and stored.unread:
        ui.on_open = lambda: ui.do("sms.mark_read", number=number)

    def send() -> None:
        _send(ui, number)
        ui.show(text="")

    is_company = number[0].isalpha()
    call = icon_button("call", "Call", lambda: ui.open("phone", "dialpad", number=number))
    note = text("This sender takes no replies", color=theme.MUTED, align="center", height=150)
    return page(
        bar(ui, Directory(ctx).name(number), None if is_company else call),
        scrolling(_bubbles(ui, number), justify="end", pad=(32, 8), gap=12),
        note if is_company else composer(ui, "Text message", send),
    )


def _bubbles(ui: Ui, number: str) -> Iterator[Node]:
    """Newest first."""
    ctx = ui.ctx
    messages = ctx.scan(Text, "with", (ctx.person, number), backwards=True)
    for day, group in groupby(messages, key=lambda message: message.date.date()):
        yield from (_bubble(ui, message) for message in group)
        yield text(wording.near_day(ctx, day), theme.SMALL, theme.MUTED, align="center", height=100)


def _bubble(ui: Ui, message: Text) -> Node:
    is_own = message.sender_name is None
    options = {
        "Copy text": lambda: ui.do("phone.set_clipboard", text=message.text),
        "Forward": lambda: ui.go("compose", text=message.text),
    }
    on_hold = dialogs.menu(ui, message.id, "Message", options)
    return bubble(message, message.text, message.date, is_own, on_hold)


def _send(ui: Ui, number: str) -> None:
    words = ui.required("text", "Write a message first")
    ui.need_signal()
    ui.do("sms.send", to=number, text=words)


@app.page
def compose(ui: Ui) -> Node:
    names, typed = Directory(ui.ctx), ui["to"].strip()

    def send() -> None:
        number = names.number(typed)
        if number is None:
            raise Complaint("Enter a number, or choose a contact")
        _send(ui, number)
        ui.back()
        ui.go("thread", number=number)

    def suggestion(number: str, name: str) -> Node:
        def choose() -> None:
            ui.set(to=number)
            ui.change(focus="text", tail=0, selected=False)

        shows = [names.contact(number)]
        return item(name, number, lead=avatar(name), shows=shows, on_tap=choose)

    matches = (
        suggestion(number, contact.name)
        for number, contact in names.contacts
        if typed.lower() in contact.name.lower() or typed in number
    )
    return page(
        bar(ui, "New conversation"),
        column(field(ui, "to", "To", hint="Name or number", lines=1), pad=(theme.MARGIN, 12)),
        scrolling(matches),
        composer(ui, "Text message", send),
    )
