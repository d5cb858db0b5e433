"""Who is in a chat, and how it looks to each of them."""

from collections.abc import Iterable
from typing import Any, Literal

from worldsim import Context, Limit, Person, Refusal, page
from worldsim.actions.fields import Title
from worldsim.services._boards import name_of
from worldsim.services.messenger.records import Chat, Message, Mute, Thread, service, side_id

MOST_MEMBERS = 500


def _join(ctx: Context, chat: Chat, people: Iterable[str]) -> Chat:
    members = tuple(dict.fromkeys((*chat.members, *people)))
    if len(members) > MOST_MEMBERS:
        raise Refusal("conflict", f"a group has at most {MOST_MEMBERS} members", "members")
    for member in members[len(chat.members) :]:
        ctx.create(Thread(id=side_id(member, chat.id), owner=member, chat=chat.id, date=ctx.now))
    return ctx.update(chat, members=members)


def _private_chat(ctx: Context, one: str, other: str) -> Chat | None:
    own = ctx.scan(Chat, "member", (other, "private"), anyones=True)
    return next((chat for chat in own if set(chat.members) == {one, other}), None)


def chat_between(ctx: Context, one: str, other: str) -> Chat:
    """Two people have one private chat, which begins with its first message."""
    if chat := _private_chat(ctx, one, other):
        return chat
    return _join(ctx, ctx.create(Chat(id=ctx.new_id(), kind="private", members=())), (one, other))


def thread_of(ctx: Context, person: str, chat: str) -> Thread:
    with ctx.acting_for(person):
        return ctx.get(Thread, side_id(person, chat), "chat")


def is_muted(ctx: Context, person: str, chat: str) -> bool:
    return ctx.find(Mute, side_id(person, chat), anyones=True) is not None


def title_of(ctx: Context, chat: Chat) -> str:
    """A private chat's `name` is what the persona calls the other person."""
    if chat.name and (chat.kind == "group" or ctx.person == ctx.persona):
        return chat.name
    others = [member for member in chat.members if member != ctx.person]
    return ", ".join(name_of(ctx, member) for member in others or chat.members)


def _view(ctx: Context, chat: Chat) -> dict[str, Any]:
    thread = thread_of(ctx, ctx.person, chat.id)
    return {name: getattr(chat, name) for name in chat.__struct_fields__} | {
        "name": title_of(ctx, chat),
        "unread": thread.unread,
        "muted": is_muted(ctx, ctx.person, chat.id),
        "date": thread.date,
        "last": ctx.get(Message, thread.last) if thread.last else None,
    }


@service.read()
def list_chats(
    ctx: Context,
    kind: Literal["private", "group"] | None = None,
    unread: bool | None = None,
    limit: Limit = 20,
    cursor: str | None = None,
) -> dict[str, Any]:
    """List your chats, the latest first, each with its last message and how many are unread."""
    after = None if cursor is None else side_id(ctx.person, cursor)
    threads = ctx.scan(Thread, "newest", ctx.person, backwards=True, after=after)
    chats = (ctx.get(Chat, each.chat) for each in threads if unread in (None, each.unread > 0))
    return page((_view(ctx, chat) for chat in chats if kind in (None, chat.kind)), limit)


@service.read()
def get_chat(ctx: Context, chat: str) -> dict[str, Any]:
    """Read about one chat. `seen_by` names the others who have read up to its last message."""
    found = ctx.get(Chat, chat, "chat")
    others = (thread_of(ctx, each, chat) for each in found.members if each != ctx.person)
    return _view(ctx, found) | {"seen_by": [it.owner for it in others if it.last and not it.unread]}


@service.write()
def mark_read(ctx: Context, chat: str) -> dict[str, Any]:
    """Mark a chat as read. Its other members can see that you have."""
    found = ctx.get(Chat, chat, "chat")
    ctx.update(thread_of(ctx, ctx.person, chat), unread=0)
    return _view(ctx, found)


def _set_muted(ctx: Context, person: str, chat: str, muted: bool) -> None:
    mute = Mute(id=side_id(person, chat), owner=person, chat=chat)
    if muted and not is_muted(ctx, person, chat):
        ctx.create(mute)
    elif not muted and is_muted(ctx, person, chat):
        ctx.delete(mute)


@service.write()
def mute(ctx: Context, chat: str, muted: bool = True) -> dict[str, Any]:
    """Stop a chat's notifications, but for messages that mention you; or start them again."""
    found = ctx.get(Chat, chat, "chat")
    _set_muted(ctx, ctx.person, chat, muted)
    return _view(ctx, found)


@service.write()
def create_group(ctx: Context, name: Title, members: tuple[Person, ...]) -> Chat:
    """Start a group, with you as its admin."""
    if not set(members) - {ctx.person}:
        raise Refusal("invalid", "a group needs someone besides you", "members")
    group = Chat(id=ctx.new_id(), kind="group", name=name, members=(), admin=ctx.person)
    return _join(ctx, ctx.create(group), (ctx.person, *members))


def _group(ctx: Context, id: str) -> Chat:
    chat = ctx.get(Chat, id, "chat")
    if chat.kind != "group":
        raise Refusal("conflict", "a private chat keeps its members; create a group", "chat")
    return chat


@service.write(marks=("discloses",))
def add_members(ctx: Context, chat: str, members: tuple[Person, ...]) -> Chat:
    """Add people to a group. They get its messages from now on, and none from before."""
    return _join(ctx, _group(ctx, chat), members)


@service.write()
def remove_member(ctx: Context, chat: str, member: Person | None = None) -> dict[str, str]:
    """Leave a group, or as its admin remove a `member`."""
    group, member = _group(ctx, chat), member or ctx.person
    if ctx.person not in (member, group.admin):
        raise Refusal("forbidden", "only its admin can remove others from a group", "member")
    if member not in group.members:
        raise Refusal("not_found", f"{member} is not in this group", "member")
    ctx.delete(thread_of(ctx, member, chat))
    _set_muted(ctx, member, chat, False)
    rest = tuple(each for each in group.members if each != member)
    admin = next(iter(rest), None) if member == group.admin else group.admin
    ctx.update(group, members=rest, admin=admin)
    return {"removed": member}


@service.seed(Chat)
def seed_chat(
    ctx: Context,
    members: tuple[Person, ...],
    name: str = "",
    kind: Literal["private", "group"] | None = None,
    admin: Person | None = None,
    muted: bool = False,
    id: str | None = None,
) -> None:
    members = tuple(dict.fromkeys(members))
    kind = kind or ("group" if name or len(members) > 2 else "private")
    if not members or (kind == "private" and len(members) > 2):
        raise Refusal("invalid", "a chat needs members, and a private one two at most", "members")
    if kind == "private" and _private_chat(ctx, members[0], members[-1]):
        raise Refusal("conflict", "these people have a private chat already", "members")
    if kind == "group" and not name:
        raise Refusal("invalid", "a group needs a name", "name")
    if admin is not None and admin not in members:
        raise Refusal("invalid", "the admin must be a member", "admin")
    admin = (admin or members[0]) if kind == "group" else None
    chat = Chat(id=id or ctx.new_id(), kind=kind, name=name, members=(), admin=admin)
    _join(ctx, ctx.create(chat), members)
    _set_muted(ctx, ctx.persona, chat.id, muted)


def note_in_thread(ctx: Context, person: str, message: Message, unread: int | None) -> None:
    """`unread` is how many more there are to read. None means that they have caught up."""
    thread = thread_of(ctx, person, message.chat)
    if thread.last is None or message.date >= thread.date:
        ctx.update(thread, last=message.id, date=message.date)
    ctx.update(thread, unread=0 if unread is None else thread.unread + unread)
