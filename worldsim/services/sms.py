"""Text messages."""

from datetime import datetime
from typing import Any

from worldsim import (
    Context,
    Index,
    Limit,
    Person,
    Phone,
    Record,
    Refusal,
    Service,
    Time,
    page,
    text_query,
)
from worldsim.actions.fields import Query, Sender, Title
from worldsim.actions.lists import DEFAULT_LIMIT

service = Service("sms", description="Text messages.", offer="if_named")


def _notice(text: "Text", op: str) -> str | None:
    """As a locked phone does, it says who wrote, and keeps the words for whoever looks."""
    return f"Text from {text.sender_name or text.sender}" if text.sender_name is not None else None


@service.collection(
    "messages",
    visible_to=("people",),
    indexes={"all": Index(("people",), "date"), "with": Index(("people", "numbers"), "date")},
    search=("text",),
    notice=_notice,
    write_once=True,
)
class Text(Record, frozen=True, kw_only=True):
    sender: Sender
    sender_name: str | None  # Empty for a stranger, and None for the persona.
    to: Phone
    text: str
    date: Time
    numbers: tuple[Phone, ...]
    people: tuple[Person, ...]  # A stranger is there by number.


@service.collection(
    "threads",
    visible_to=("owner",),
    indexes={"newest": Index(("owner",), "date")},
    quiet=True,
    incidental=True,
)
class Thread(Record, frozen=True, kw_only=True):
    """One person's side of their texts with one number."""

    owner: Person
    number: Sender
    last: str  # The id of its newest message.
    date: Time
    unread: int = 0


def _deliver(
    ctx: Context,
    sender: str,
    to: str,
    text: str,
    date: datetime,
    is_read: bool = False,
    id: str | None = None,
) -> Text:
    owners = ctx.setting.by_number
    numbers = tuple(dict.fromkeys((sender, to)))
    name = owners[sender].name if sender in owners else ""
    message = Text(
        id=id or ctx.new_id(),
        sender=sender,
        sender_name=None if sender == ctx.setting.number(ctx.persona) else name,
        to=to,
        text=text,
        date=date,
        numbers=numbers,
        people=tuple(owners[each].email if each in owners else each for each in numbers),
    )
    ctx.create(message)
    for own, other, unread in ((sender, to, 0), (to, sender, int(not is_read))):
        if own in owners:
            _note_in_thread(ctx, owners[own].email, other, message, unread)
    return message


def _note_in_thread(ctx: Context, owner: str, number: str, message: Text, unread: int) -> None:
    id = f"{owner} {number}"
    thread = ctx.find(Thread, id, anyones=True) or ctx.create(
        Thread(id=id, owner=owner, number=number, last=message.id, date=message.date)
    )
    newest = {"last": message.id, "date": message.date} if message.date >= thread.date else {}
    ctx.update(thread, unread=thread.unread + unread, **newest)


@service.write(marks=("discloses",))
def send(ctx: Context, to: Phone, text: Title) -> Text:
    """Send a text."""
    return _deliver(ctx, ctx.setting.number(ctx.person), to, text, ctx.now)


@service.write(who="people")
def receive(ctx: Context, sender: Sender, text: Title) -> Text:
    """Get a text from a number, or from a name such as a bank's."""
    return _deliver(ctx, sender, ctx.setting.number(ctx.person), text, ctx.now)


@service.seed(Text, order="date")
def seed_text(
    ctx: Context,
    text: Title,
    sender: Sender | None = None,
    to: Phone | None = None,
    date: Time | None = None,
    read: bool = True,
    id: str | None = None,
) -> None:
    if sender is None and to is None:
        raise Refusal("invalid", "give sender or to; the other is the persona", "sender")
    own = ctx.setting.number(ctx.persona)
    _deliver(ctx, sender or own, to or own, text, date or ctx.now, read, id)


@service.write()
def mark_read(ctx: Context, number: Sender) -> Thread:
    """Mark the texts from a number as read."""
    return ctx.update(ctx.get(Thread, f"{ctx.person} {number}", "number"), unread=0)


@service.read()
def list_threads(
    ctx: Context, limit: Limit = DEFAULT_LIMIT, cursor: str | None = None
) -> dict[str, Any]:
    """List the numbers that you have texts with, newest first."""
    return page(ctx.scan(Thread, "newest", ctx.person, backwards=True, after=cursor), limit)


@service.read()
def list_(
    ctx: Context,
    number: Sender | None = None,
    limit: Limit = DEFAULT_LIMIT,
    cursor: str | None = None,
) -> dict[str, Any]:
    """List texts, newest first: all of them, or those with one number."""
    index, key = ("all", ctx.person) if number is None else ("with", (ctx.person, number))
    return page(ctx.scan(Text, index, key, backwards=True, after=cursor), limit)


@service.read()
def search(
    ctx: Context, query: Query, limit: Limit = DEFAULT_LIMIT, cursor: str | None = None
) -> dict[str, Any]:
    """Find texts by their words, newest first."""
    return page(ctx.search(Text, text_query(query), after=cursor), limit)
