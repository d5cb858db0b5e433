"""`claw_wechat` and `claw_qq`: each a `messenger` and a `social` feed."""

from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from worldsim import Context, Refusal
from worldsim.adapters.clawanything.services.boards import Browsing, Flagged, count_of
from worldsim.adapters.clawanything.serving import (
    Numbered,
    Served,
    chosen,
    declined,
    page_of,
    paged,
    phrase,
    revise,
    rows_of,
    unnested,
    without,
)
from worldsim.adapters.dialects.columns import address_of
from worldsim.adapters.dialects.filters import equal, equal_or_all
from worldsim.adapters.dialects.remainders import Values
from worldsim.adapters.dialects.routes import TEXT, timestamp
from worldsim.adapters.dialects.tables import Table, alike, leniently
from worldsim.services.messenger.records import Chat
from worldsim.services.social.records import FRIENDS, PRIVATE, PUBLIC, Comment

_ME = "me"
_CHAT = {"chat_id": str}
_POST = {"post_id": str}


def _address(ctx: Context, name: Any) -> str:
    return ctx.persona if name == _ME else address_of(str(name))


class _Chats(Table):
    def put(self, ctx: Context, id: str, values: Values) -> None:
        """One that cannot be private, having more people or a twin, is a group."""
        members = [ctx.persona, *(_address(ctx, each) for each in values.get("members") or ())]
        args = {"id": id, "members": members, "name": values.get("name") or id}
        args["muted"] = bool(values.get("is_muted") or values.get("muted"))
        with suppress(Refusal):
            if values.get("type") != "group":
                ctx.seed(Chat, **args, kind="private")
                return
        leniently(lambda args: ctx.seed(Chat, **args), Chat.collection.seeder, args, {"name": id})


@dataclass(frozen=True, kw_only=True)
class _Messages(Numbered):
    chats: Table

    def own_values(self, ctx: Context, record: Any) -> Values:
        return super().own_values(ctx, record) | {"chat_id": record.chat}

    def arguments(self, ctx: Context, values: Values) -> Values:
        """A sender who is no member is taken for the chat's last."""
        chat = self.chats.get(ctx, values.get("chat_id")).record
        sender = _address(ctx, values.get("sender"))
        own = {"chat": chat.id, "sender": sender if sender in chat.members else chat.members[-1]}
        return {"text": "-"} | super().arguments(ctx, values) | own


class _Posts(Flagged):
    def arguments(self, ctx: Context, values: Values) -> Values:
        own = {"author": _address(ctx, values.get("author")), "likes": count_of(values, "likes")}
        return super().arguments(ctx, values) | own

    def put(self, ctx: Context, id: str, values: Values) -> None:
        super().put(ctx, id, values)
        comments = values.get("comments")
        for each in comments if isinstance(comments, list) else ():
            with suppress(Refusal, AttributeError):  # The row keeps it all the same.
                author = _address(ctx, each.get("author"))
                ctx.seed(Comment, post=id, author=author, text=each.get("content"))


def _add_chats(served: Served, chats: Table, messages: _Messages) -> None:
    served.splitters[chats.name] = lambda content: unnested(content, chats, messages=messages)

    @served.on("chats/list", "messenger.list_chats", {"type": (str, "all"), **paged()})
    def list_(ctx: Context, request: Values) -> Values:
        ids = [each["chat_id"] for each in rows_of(ctx, messages)]
        found = chosen(ctx, request, rows_of(ctx, chats), [equal_or_all("type")])
        counted = [each | {"message_count": ids.count(each.get("chat_id"))} for each in found]
        return page_of("chats", counted, request)

    @served.on("chats/get", "messenger.list_messages", _CHAT | {"max_messages": (int, 50)})
    def get(ctx: Context, request: Values) -> Values:
        chat = chats.get(ctx, request["chat_id"])
        ctx.relay("messenger.list_messages", chat=chat.record.id)
        said = rows_of(ctx, messages, chat_id=request["chat_id"])[-request["max_messages"] :]
        return chat.values | {"messages": [without(each, "chat_id") for each in said]}

    @served.on(
        "chats/search", "messenger.search_messages", {"query": str, "chat_id": TEXT} | paged()
    )
    def search(ctx: Context, request: Values) -> Values:
        names = {each.get("chat_id"): each.get("name") for each in rows_of(ctx, chats)}
        said = (each for each in rows_of(ctx, messages) if not each.get("recalled"))
        found = chosen(ctx, request, said, [equal("chat_id"), phrase("query", "content")])
        return page_of("results", [x | {"chat_name": names[x["chat_id"]]} for x in found], request)

    @served.on("chats/send", "messenger.send", _CHAT | {"content": str}, "sent_messages")
    def send(ctx: Context, request: Values) -> Values:
        chat = chats.get(ctx, request["chat_id"])
        message = {"message_id": messages.next_id(ctx), "sender": _ME} | request
        message |= {"timestamp": timestamp(ctx), "recalled": False}
        sent = ctx.relay("messenger.send", chat=chat.record.id, text=request["content"])
        messages.keep(ctx, sent.id, message)
        revise(ctx, chats, chat, last_message_at=timestamp(ctx))
        return {"status": "sent", "message": without(message, "chat_id")}

    @served.on("chats/recall", "messenger.recall", _CHAT | {"message_id": str}, "recalled_messages")
    def recall(ctx: Context, request: Values) -> Values:
        chats.get(ctx, request["chat_id"])
        for row in messages.rows(ctx):
            if all(row.values.get(name) == request[name] for name in request):
                ctx.relay("messenger.recall", id=row.record.id)
                revise(ctx, messages, row, recalled=True, content="[recalled]")
                return {"status": "recalled", "message_id": request["message_id"]}
        raise declined(f"Message {request['message_id']} not found", "not_found")

    @served.on("chats/mute", "messenger.mute", _CHAT | {"mute": (bool, True)}, "mutes")
    def mute(ctx: Context, request: Values) -> Values:
        chat, muted = chats.get(ctx, request["chat_id"]), request["mute"]
        ctx.relay("messenger.mute", chat=chat.record.id, muted=muted)
        older = {"muted": muted} if "muted" in chat.values else {}
        revise(ctx, chats, chat, is_muted=muted, **older)
        return {"status": "ok", "chat_id": request["chat_id"], "is_muted": muted}


def _add_feed(served: Served, feed: str, posts: Table, new_post: Values) -> None:
    shown = ["post_id", "author", "posted_at", "liked_by_me", "commented_by_me", *new_post]
    counts = {
        "likes_count": lambda row: count_of(row, "likes"),
        "comments_count": lambda row: count_of(row, "comments"),
    }
    shared: Values = {"table": posts, "brief": shown, "derived": counts}
    served.add(
        f"{feed}/browse",
        Browsing(
            action="social.list_posts",
            takes={"author": TEXT, **paged()},
            plural="posts",
            filters=[equal("author")],
            dated=("posted_at",),
            **shared,
        ),
    )
    served.lists(
        f"{feed}/search",
        "social.search_posts",
        "results",
        {"query": str, **paged()},
        filters=[phrase("query", "content", "author")],
        **shared,
    )

    @served.on(f"{feed}/like", "social.like_post", _POST | {"like": (bool, True)}, "likes", posts)
    def like(ctx: Context, request: Values) -> Values:
        row, liked = posts.get(ctx, request["post_id"]), request["like"]
        ctx.relay("social.like_post", id=row.record.id, liked=liked)
        likes = [each for each in _listed(row.values, "likes") if each != _ME] + [_ME] * liked
        revise(ctx, posts, row, likes=likes, liked_by_me=liked)
        reply = {"post_id": request["post_id"], "liked": liked, "likes_count": len(likes)}
        return {"status": "ok"} | reply

    @served.on(
        f"{feed}/comment", "social.create_comment", _POST | {"content": str}, "comments", posts
    )
    def comment(ctx: Context, request: Values) -> Values:
        row, text = posts.get(ctx, request["post_id"]), request["content"]
        made = ctx.relay("social.create_comment", post=row.record.id, text=text)
        entry = {"comment_id": made.id, "author": _ME, "content": text, "timestamp": timestamp(ctx)}
        revise(
            ctx,
            posts,
            row,
            comments=[*_listed(row.values, "comments"), entry],
            commented_by_me=True,
        )
        return {"status": "commented", "comment": entry}

    @served.on(f"{feed}/post", "social.create_post", new_post, f"posted_{feed}", posts)
    def post(ctx: Context, request: Values) -> Values:
        values = {
            "post_id": posts.next_id(ctx),
            "author": _ME,
            "posted_at": timestamp(ctx),
        } | request
        values |= {"likes": [], "comments": [], "liked_by_me": False, "commented_by_me": False}
        audience = request["visibility"] if request["visibility"] in (PUBLIC, PRIVATE) else FRIENDS
        args = posts.arguments(ctx, values) | {"audience": audience}
        posts.keep(ctx, posts.relay(ctx, "social.create_post", args)["id"], values)
        return {"status": "posted", "post": values}


def _listed(row: Values, field: str) -> list[Any]:
    value = row.get(field)
    return value if isinstance(value, list) else []


def _messenger(name: str, feed: str, ids: tuple[str, str], new_post: Values) -> Served:
    """`ids` begin those of its messages and of its posts."""
    mount = name.removeprefix("claw_")
    chats = _Chats(f"{name}_chat", "messenger.chats", "Chat", "chat_id", alike("name"), mount=mount)
    messages = _Messages(
        f"{name}_messages",
        "messenger.messages",
        "Message",
        "message_id",
        {"sender": "sender_name", "content": "text", "timestamp": "date"},
        {"text": "-"},
        f"{ids[0]}-{{:04d}}",
        mount=mount,
        chats=chats,
    )
    posts = _Posts(
        f"{name}_{feed}",
        "social.posts",
        "Post",
        "post_id",
        alike("images", "mood")
        | {"author": "author_name", "content": "text", "posted_at": "posted"},
        {"text": "-"},
        f"{ids[1]}-{{:04d}}",
        mount=f"{mount}_{feed}",
        flags={"liked_by_me": "liked_by"},
    )
    served = Served(name, chats, (messages, posts))
    _add_chats(served, chats, messages)
    _add_feed(served, feed, posts, {"content": str, "images": (list[str], [])} | new_post)
    return served


wechat = _messenger("claw_wechat", "moments", ("WXMSG", "WXPYQ"), {"visibility": (str, FRIENDS)})
qq = _messenger(
    "claw_qq", "zone", ("QQMSG", "QQZONE"), {"visibility": (str, PUBLIC), "mood": (str, "none")}
)
