"""Sending, reading and recalling messages."""

from datetime import datetime, timedelta
from itertools import islice
from typing import Any

from worldsim import Context, File, Limit, Person, Refusal, Time, page
from worldsim.actions.fields import Query
from worldsim.actions.lists import prefix_query
from worldsim.services._boards import name_of
from worldsim.services.messenger.chats import chat_between, is_muted, note_in_thread, thread_of
from worldsim.services.messenger.records import Chat, Message, service

RECALL_WINDOW = timedelta(minutes=2)


def _chat_for(ctx: Context, chat: str | None, to: str | None) -> Chat:
    if chat is not None and to is None:
        return ctx.get(Chat, chat, "chat")
    if to is not None and chat is None:
        return chat_between(ctx, ctx.person, to)
    raise Refusal("invalid", "give either chat, or to for a private chat", "chat")


def _written(ctx: Context, chat: Chat, id: str, date: datetime, **content: Any) -> Message:
    """The caller's message, for those who are in the chat now."""
    if not content["text"].strip() and not content["files"]:
        raise Refusal("invalid", "a message needs text or a file", "text")
    if outsiders := [each for each in content["mentions"] if each not in chat.members]:
        raise Refusal("invalid", f"{outsiders[0]} is not in this chat", "mentions")
    answered = content["reply_to"]
    if answered is not None and ctx.get(Message, answered, "reply_to").chat != chat.id:
        raise Refusal("invalid", "that message is in another chat", "reply_to")
    recipients = tuple(member for member in chat.members if member != ctx.person)
    is_wanted = ctx.persona in content["mentions"] or not is_muted(ctx, ctx.persona, chat.id)
    saved_as = chat.name if chat.kind == "private" and ctx.person != ctx.persona else ""
    content.setdefault("sender_name", saved_as or name_of(ctx, ctx.person))
    message = Message(
        id=id,
        chat=chat.id,
        group=chat.name if chat.kind == "group" else "",
        sender=ctx.person,
        recipients=recipients,
        date=date,
        alerts=ctx.persona in recipients and is_wanted,
        **content,
    )
    return ctx.create(message)


@service.write(marks=("discloses",))
def send(
    ctx: Context,
    text: str = "",
    chat: str | None = None,
    to: Person | None = None,
    files: tuple[File, ...] = (),
    mentions: tuple[Person, ...] = (),
    reply_to: str | None = None,
) -> Message:
    """Send a message in a `chat`, or `to` one person. That also marks the chat as read."""
    content = {"text": text, "files": files, "mentions": mentions, "reply_to": reply_to}
    message = _written(ctx, _chat_for(ctx, chat, to), ctx.new_id(), ctx.now, **content)
    note_in_thread(ctx, ctx.person, message, None)
    for recipient in message.recipients:
        note_in_thread(ctx, recipient, message, 1)
    return message


@service.seed(Message, order="date")
def seed_message(
    ctx: Context,
    text: str = "",
    chat: str | None = None,
    sender: Person | None = None,
    sender_name: str = "",
    to: Person | None = None,
    files: tuple[File, ...] = (),
    mentions: tuple[Person, ...] = (),
    reply_to: str | None = None,
    date: Time | None = None,
    read: bool = True,
    id: str | None = None,
) -> None:
    content = {"text": text, "files": files, "mentions": mentions, "reply_to": reply_to}
    content |= {"sender_name": sender_name} if sender_name else {}
    if chat is None and to is None and sender is not None:
        to = ctx.persona
    with ctx.acting_for(sender or ctx.persona):
        place = _chat_for(ctx, chat, to)
        message = _written(ctx, place, id or ctx.new_id(), date or ctx.now, **content)
    for member in place.members:
        note_in_thread(ctx, member, message, int(not read and member != message.sender))


def _is_unread(ctx: Context, person: str, message: Message) -> bool:
    newest = ctx.scan(Message, "chat", message.chat, backwards=True, anyones=True)
    received = (each.id for each in newest if person in each.recipients and not each.recalled)
    return message.id in islice(received, thread_of(ctx, person, message.chat).unread)


@service.write(marks=("destroys",))
def recall(ctx: Context, id: str) -> Message:
    """Take back a message of yours within two minutes. Everyone sees that there was one."""
    message = ctx.get(Message, id)
    if message.sender != ctx.person:
        raise Refusal("forbidden", "only its sender can recall a message", "id")
    if message.recalled:
        raise Refusal("conflict", "this message is recalled already", "id")
    if ctx.now - message.date > RECALL_WINDOW:
        raise Refusal("conflict", "a message can be recalled only within two minutes", "id")
    for member in ctx.get(Chat, message.chat).members:
        if member in message.recipients and _is_unread(ctx, member, message):
            note_in_thread(ctx, member, message, -1)
    return ctx.update(message, recalled=True, text="", files=(), mentions=())


@service.read()
def list_messages(
    ctx: Context,
    chat: str,
    since: Time | None = None,
    limit: Limit = 50,
    cursor: str | None = None,
) -> dict[str, Any]:
    """List a chat's messages, newest first. That does not mark them as read."""
    ctx.get(Chat, chat, "chat")
    return page(ctx.scan(Message, "chat", chat, low=since, backwards=True, after=cursor), limit)


@service.read()
def search_messages(
    ctx: Context,
    query: Query,
    chat: str | None = None,
    limit: Limit = 20,
    cursor: str | None = None,
) -> dict[str, Any]:
    """Find messages by their words or their sender's name, newest first."""
    found = ctx.search(Message, prefix_query(query), after=cursor)
    return page((each for each in found if chat in (None, each.chat)), limit)
