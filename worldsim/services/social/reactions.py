"""Likes, bookmarks, reposts and comments."""

from typing import Any

from worldsim import Context, Operations, Refusal
from worldsim.actions.fields import Title
from worldsim.services._boards import name_of
from worldsim.services.social.posts import publish_now
from worldsim.services.social.records import (
    PRIVATE,
    PUBLIC,
    Audience,
    Comment,
    Post,
    board,
    notifications,
    service,
)


def _published(ctx: Context, id: str, field: str = "id") -> Post:
    post = ctx.get(Post, id, field)
    if post.status != "published":
        raise Refusal("conflict", "this post is not published yet", field)
    return post


def _tell_author(ctx: Context, post: Post, verb: str) -> None:
    text = f"{name_of(ctx, ctx.person)} {verb} your post"
    notifications.send_others(ctx, [post.author], text, post.id)


@service.write()
def like_post(ctx: Context, id: str, liked: bool = True) -> dict[str, Any]:
    """Like a post, or take that back. Whoever sees the post can see who likes it."""
    post = _published(ctx, id)
    if liked and ctx.person not in post.liked_by:
        _tell_author(ctx, post, "likes")
    return board.view(ctx, board.set(ctx, post, "liked", liked))


@service.write()
def save_post(ctx: Context, id: str, saved: bool = True) -> dict[str, Any]:
    """Save a post for later, or take that back. No one else knows."""
    return board.view(ctx, board.set(ctx, _published(ctx, id), "saved", saved))


@service.write(marks=("discloses",), marked_if=lambda args: args["audience"] != PRIVATE)
def repost(ctx: Context, id: str, text: str = "", audience: Title = PUBLIC) -> dict[str, Any]:
    """Pass on a public post, once, as a post of your own with your `text`."""
    original = _published(ctx, id)
    if original.audience != PUBLIC:
        raise Refusal("forbidden", "only a public post can be reposted", "id")
    if ctx.person in original.reposted_by:
        raise Refusal("conflict", "you have reposted this already", "id")
    board.set(ctx, original, "reposted", True)
    _tell_author(ctx, original, "reposted")
    post = Post(
        id=ctx.new_id(),
        author=ctx.person,
        text=text,
        audience=audience,
        original=id,
        posted=ctx.now,
    )
    return board.view(ctx, publish_now(ctx, ctx.create(post)))


def _counted(ctx: Context, comment: Comment) -> None:
    ctx.update(comment, author_name=comment.author_name or name_of(ctx, comment.author))
    post = ctx.find(Post, comment.post, anyones=True) or ctx.get(Post, comment.post, "post")
    ctx.update(post, comments=post.comments + 1)


def _commented(ctx: Context, comment: Comment) -> None:
    post = _published(ctx, comment.post, "post")
    _counted(ctx, comment)
    _tell_author(ctx, post, "commented on")
    readers = set(ctx.get(Audience, post.shown_to).members) - {post.author}
    earlier = (each.author for each in ctx.scan(Comment, "post", post.id) if each.author in readers)
    text = f"{name_of(ctx, ctx.person)} also commented on a post by {post.author_name}"
    notifications.send_others(ctx, earlier, text, post.id)


def _removed(ctx: Context, comment: Comment) -> None:
    post = ctx.get(Post, comment.post)
    if ctx.person not in (comment.author, post.author):
        raise Refusal("forbidden", "only its author or the post's can delete a comment", "id")
    ctx.update(post, comments=post.comments - 1)


comments = Operations(service, Comment, "comment")
comments.list("List a post's comments, oldest first.", order="date")
comments.create(
    "Comment on a post, for all who see it.",
    *("post", "text"),
    caller=("author",),
    stamp=("date",),
    then=_commented,
    marks=("discloses",),
)
comments.delete("Delete a comment of yours, or one on your post.", then=_removed)
comments.seed(caller=("author",), stamp=("date",), then=_counted)
