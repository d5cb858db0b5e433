"""Private and group chats."""

from collections.abc import Iterator
from itertools import groupby, islice

from worldsim import Context
from worldsim.services.messenger.chats import is_muted, thread_of, title_of
from worldsim.services.messenger.messages import RECALL_WINDOW
from worldsim.services.messenger.records import Chat, Message, Thread
from worldsim.services.phone import dialogs, wording
from worldsim.services.phone.bubbles import bubble, composer
from worldsim.services.phone.forms import addresses, field, fields
from worldsim.services.phone.notifications import MOST_PER_APP
from worldsim.services.phone.registry import App, Notification
from worldsim.services.phone.screen import theme
from worldsim.services.phone.screen.nodes import Handler, Node, scrolling, text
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

app = App("messenger", "org.worldsim.messenger", "send", "#1a9e6b", service="messenger")

_THREADS_WATCHED = 50


def _threads(ctx: Context) -> Iterator[Thread]:
    return ctx.scan(Thread, "newest", ctx.person, backwards=True)


def _sender(ctx: Context, message: Message) -> str:
    return "You" if message.sender == ctx.person else message.sender_name


def _words(ctx: Context, message: Message) -> str:
    if message.recalled:
        return f"{_sender(ctx, message)} recalled a message"
    return "\n".join(filter(None, [message.text, *(f"[{file.name}]" for file in message.files)]))


def _preview(ctx: Context, message: Message) -> str:
    if message.recalled or not (message.group or message.sender == ctx.person):
        return _words(ctx, message)
    return f"{_sender(ctx, message)}: {_words(ctx, message)}"


@app.notifies
def unread(ctx: Context) -> Iterator[Notification]:
    threads = (each for each in islice(_threads(ctx), _THREADS_WATCHED) if each.unread)
    return islice(filter(None, (_alerting(ctx, each) for each in threads)), MOST_PER_APP)


def _alerting(ctx: Context, thread: Thread) -> Notification | None:
    """Of the newest unread message that muting did not hold back."""
    newest = ctx.scan(Message, "chat", thread.chat, backwards=True)
    received = (each for each in newest if each.sender != ctx.person and not each.recalled)
    message = next((each for each in islice(received, thread.unread) if each.alerts), None)
    if message is None:
        return None
    title, values = title_of(ctx, ctx.get(Chat, thread.chat)), {"id": thread.chat}
    return Notification(message.date, title, _preview(ctx, message), message, "chat", values)


@app.page
def main(ui: Ui) -> Node:
    ctx = ui.ctx
    if ui["query"].strip():
        hits = ((ctx.find(Chat, each.chat), each) for each in searched(ui, Message))
        rows = (_summary(ui, found, message, False) for found, message in hits if found)
    else:
        rows = (
            _summary(ui, ctx.get(Chat, it.chat), ctx.find(Message, it.last or ""), it.unread > 0)
            for it in _threads(ctx)
        )
    return page(
        heading("Messenger"),
        search_box(ui, "Search chats"),
        listing(rows, "No chats", "send"),
        button=floating_button("add", "New chat", lambda: ui.go("compose")),
    )


def _summary(ui: Ui, chat: Chat, message: Message | None, is_unread: bool) -> Node:
    title = title_of(ui.ctx, chat)
    return item(
        title,
        _preview(ui.ctx, message) if message else "No messages yet",
        lead=avatar(title),
        note=wording.brief(ui.ctx, message.date) if message else "",
        strong=is_unread,
        label="Unread" if is_unread else "",
        shows=[chat, message],
        on_tap=lambda: ui.go("chat", id=chat.id),
    )


@app.page
def chat(ui: Ui) -> Node:
    ctx = ui.ctx
    shown = ctx.get(Chat, ui["id"])
    if thread_of(ctx, ctx.person, shown.id).unread:
        ui.on_open = lambda: ui.do("messenger.mark_read", chat=shown.id)

    def send() -> None:
        _send(ui, chat=shown.id)
        ui.show(text="")

    return page(
        bar(ui, title_of(ctx, shown), icon_button("more", "Chat options", _options(ui, shown))),
        scrolling(_bubbles(ui, shown), justify="end", pad=(32, 8), gap=12),
        composer(ui, "Message", send),
        shows=[shown],
    )


def _options(ui: Ui, shown: Chat) -> Handler:
    muted = is_muted(ui.ctx, ui.ctx.person, shown.id)

    def leave() -> None:
        ui.need_internet()
        ui.finish("You left the group", "messenger.remove_member", chat=shown.id)

    options: dict[str, Handler] = {
        "Unmute" if muted else "Mute": lambda: ui.do(
            "messenger.mute", chat=shown.id, muted=not muted
        )
    }
    if shown.kind == "group":
        options["Leave group"] = leave
    return dialogs.menu(ui, "options", title_of(ui.ctx, shown), options)


def _bubbles(ui: Ui, shown: Chat) -> Iterator[Node]:
    """Newest first."""
    messages = ui.ctx.scan(Message, "chat", shown.id, backwards=True)
    for day, group in groupby(messages, key=lambda message: message.date.date()):
        yield from (_bubble(ui, message) for message in group)
        yield _aside(wording.near_day(ui.ctx, day))


def _aside(words: str, *shows: Message) -> Node:
    return text(words, theme.SMALL, theme.MUTED, align="center", height=100, shows=shows)


def _bubble(ui: Ui, message: Message) -> Node:
    ctx, is_own = ui.ctx, message.sender == ui.ctx.person
    if message.recalled:
        return _aside(_words(ctx, message), message)

    def recall() -> None:
        ui.need_internet()
        ui.do("messenger.recall", id=message.id)

    options: dict[str, Handler] = {
        "Copy text": lambda: ui.do("phone.set_clipboard", text=message.text)
    }
    if is_own and ctx.now - message.date <= RECALL_WINDOW:
        options["Recall"] = recall
    on_hold = dialogs.menu(ui, message.id, "Message", options)
    sender = message.sender_name if message.group and not is_own else ""
    return bubble(message, _words(ctx, message), message.date, is_own, on_hold, sender)


def _send(ui: Ui, **place: str) -> Message:
    words = ui.required("text", "Write a message first")
    ui.need_internet()
    sent: Message = ui.do("messenger.send", text=words, **place)
    return sent


@app.page
def compose(ui: Ui) -> Node:
    """A group is made first and written to after, as a gesture is one call."""

    def send() -> None:
        people = addresses(ui.required("to", "Enter an address"))
        if ui["name"].strip():
            ui.need_internet()
            group = ui.do("messenger.create_group", name=ui["name"].strip(), members=people)
            values = {"id": group.id, "text": ui["text"]}
        elif len(people) == 1:
            values = {"id": _send(ui, to=people[0]).chat}
        else:
            raise Complaint("Enter one address, or name the group")
        ui.back()
        ui.go("chat", **values)

    return page(
        bar(ui, "New chat"),
        fields(
            field(ui, "to", "To", hint="Addresses, with commas between"),
            field(ui, "name", "Group name", hint="Only for a group", lines=1),
        ),
        composer(ui, "Message", send),
    )
