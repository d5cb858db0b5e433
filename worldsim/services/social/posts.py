"""Writing, scheduling and finding posts."""

from typing import Any

from worldsim import Context, Limit, Operations, Person, Refusal, Time
from worldsim.actions.fields import Query, Title
from worldsim.services._boards import Sort, name_of
from worldsim.services.social.audiences import audience_of
from worldsim.services.social.records import (
    PRIVATE,
    PUBLIC,
    Comment,
    Follow,
    Post,
    board,
    notifications,
    service,
)

posts = Operations(service, Post, "post", writers=("author",))


def _placed(ctx: Context, post: Post) -> Post:
    """Until it is published, it is its author's alone."""
    if not (post.text.strip() or post.images or post.original):
        raise Refusal("invalid", "a post needs text or an image", "text")
    audience = audience_of(ctx, post.author, post.audience)
    if post.status == "scheduled":
        audience = audience_of(ctx, post.author, PRIVATE)
    name = post.author_name or name_of(ctx, post.author)
    return ctx.update(post, shown_to=audience.id, author_name=name)


def publish_now(ctx: Context, post: Post) -> Post:
    post = _placed(ctx, ctx.update(post, status="published", posted=ctx.now))
    readers = audience_of(ctx, post.author, post.audience).members
    follows = ctx.scan(Follow, "followed", post.author, anyones=True)
    told = (each.follower for each in follows if each.follower in readers)
    notifications.send(ctx, told, f"New post by {post.author_name}", post.id)
    return post


def _scheduled(ctx: Context, post: Post, at: Time) -> Post:
    if at <= ctx.now:
        raise Refusal("invalid", "a post can be scheduled only for a time to come", "at")
    return _placed(ctx, ctx.update(post, status="scheduled", posted=at))


@service.write(marks=("discloses",), marked_if=lambda args: args["audience"] != PRIVATE)
def create_post(
    ctx: Context,
    text: str = "",
    audience: Title = PUBLIC,
    images: tuple[str, ...] = (),
    tags: tuple[str, ...] = (),
    mood: str = "",
    at: Time | None = None,
) -> dict[str, Any]:
    """Post now, or `at` a later time. `audience` is public, friends, private or a list's name."""
    post = Post(
        id=ctx.new_id(),
        author=ctx.person,
        text=text,
        images=images,
        tags=tags,
        mood=mood,
        audience=audience,
        posted=ctx.now,
    )
    ctx.create(post)
    return board.view(ctx, publish_now(ctx, post) if at is None else _scheduled(ctx, post, at))


@service.timer(Post, when=lambda post: post.posted if post.status == "scheduled" else None)
def publish(ctx: Context, post: Post) -> None:
    """A scheduled post goes out to its audience as that is by then."""
    publish_now(ctx, post)


def _may_show_more(args: dict[str, Any]) -> bool:
    return args["audience"] != PRIVATE and bool(args["text"] or args["audience"])


@service.write(marks=("discloses",), marked_if=_may_show_more)
def update_post(
    ctx: Context,
    id: str,
    text: Title | None = None,
    audience: Title | None = None,
    at: Time | None = None,
) -> dict[str, Any]:
    """Change your post's text or audience, or the time of one that is scheduled."""
    post = posts.writable(ctx, id, () if at is None else ("scheduled",))
    if text not in (None, post.text) and post.status == "published":
        ctx.update(post, edited=ctx.now)
    post = ctx.update(post, text=text or post.text, audience=audience or post.audience)
    return board.view(ctx, _placed(ctx, post) if at is None else _scheduled(ctx, post, at))


@service.write(marks=("destroys",))
def delete_post(ctx: Context, id: str) -> dict[str, str]:
    """Delete your post for good, with its comments. Others' reposts keep only their own words."""
    post = posts.writable(ctx, id)
    for comment in list(ctx.scan(Comment, "post", id)):
        ctx.delete(comment)
    if post.original and (original := ctx.find(Post, post.original, anyones=True)):
        board.set(ctx, original, "reposted", False)
    ctx.delete(post)
    return {"deleted": id}


def _seeded(ctx: Context, post: Post) -> None:
    board.count_flags(ctx, _placed(ctx, post))


posts.seed(caller=("author",), stamp=("posted",), then=_seeded)


@service.read()
def get_post(ctx: Context, id: str) -> dict[str, Any]:
    """Read one post, with those who like it."""
    post = ctx.get(Post, id)
    return board.view(ctx, post) | {"liked_by": post.liked_by}


@service.read()
def feed(ctx: Context, limit: Limit = 20, cursor: str | None = None) -> dict[str, Any]:
    """List the posts of those whom you follow, and your own, newest first."""
    authors = [ctx.person, *(each.followed for each in ctx.scan(Follow, "follower", ctx.person))]
    found = ctx.scan(Post, "author", *authors, backwards=True, after=cursor)
    return board.page(ctx, found, limit, status="published")


@service.read()
def list_posts(
    ctx: Context,
    author: Person | None = None,
    tag: str | None = None,
    liked: bool | None = None,
    saved: bool | None = None,
    reposted: bool | None = None,
    scheduled: bool = False,
    sort: Sort = "recent",
    limit: Limit = 20,
    cursor: str | None = None,
) -> dict[str, Any]:
    """List all posts that you may see, or your `scheduled` ones. Popular is by likes."""
    flags = {"liked": liked, "saved": saved, "reposted": reposted}
    status = "scheduled" if scheduled else "published"
    author = author or (ctx.person if scheduled else None)
    return board.browse(ctx, sort, limit, cursor, **flags, author=author, tags=tag, status=status)


@service.read()
def search_posts(
    ctx: Context, query: Query, limit: Limit = 20, cursor: str | None = None
) -> dict[str, Any]:
    """Find posts by their words, tags or author's name."""
    return board.search(ctx, query, limit, cursor)
