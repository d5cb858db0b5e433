"""Articles that everyone may read, their corrections, and digests of followed topics."""

from datetime import datetime
from typing import Any, Literal

from worldsim import Context, Limit, Operations, Person, Record, Refusal, Service, Time
from worldsim.actions.fields import Query, Title
from worldsim.services._boards import (
    Board,
    Count,
    Notifications,
    Sort,
    board_indexes,
    holds,
    name_of,
)
from worldsim.services._days import day_in_words, later, on_day
from worldsim.services._letters import mail_from

service = Service("news", description="News articles, followed topics and digests.")

Digest = Literal["never", "daily", "weekly"]

_SENDER = "News"
_DIGEST_HOUR = 7
_DIGEST_ARTICLES = 10


@service.collection(
    "articles",
    indexes=board_indexes("published", "likes", "liked_by", "saved_by", "reposted_by"),
    search=("title", "content", "source", "author", "category", "tags"),
    quiet=True,
)
class Article(Record, frozen=True, kw_only=True):
    title: Title
    content: str = ""
    source: str = ""
    author: str = ""
    category: str = ""
    tags: tuple[str, ...] = ()
    breaking: bool = False
    credibility: str = ""
    published: Time
    corrections: tuple[str, ...] = ()
    retracted: bool = False
    likes: Count = 0
    saves: Count = 0
    reposts: Count = 0
    read_by: tuple[Person, ...] = ()
    liked_by: tuple[Person, ...] = ()
    saved_by: tuple[Person, ...] = ()
    reposted_by: tuple[Person, ...] = ()


@service.collection("comments", within=("article", Article), quiet=True)
class Comment(Record, frozen=True, kw_only=True):
    article: str
    author: Person
    author_name: str = ""
    text: Title
    with_repost: bool = False
    date: Time


@service.collection("subscriptions", visible_to=("owner",), quiet=True)
class Subscription(Record, frozen=True, kw_only=True):
    """One for each reader, with their address as its id."""

    owner: Person
    topics: tuple[str, ...] = ()
    digest: Digest = "never"
    covered_until: Time
    next_digest: Time | None = None


_FLAGS = {"read": None, "liked": "likes", "saved": "saves", "reposted": "reposts"}
board = Board(Article, _FLAGS, brief=("content",))
notifications = Notifications(service)


def _is_about(article: Article, topics: tuple[str, ...]) -> bool:
    own = (article.category, article.source, *article.tags)
    return any(holds(own, topic) for topic in topics)


@service.read()
def get_article(ctx: Context, id: str) -> dict[str, Any]:
    """Read one article in full, with its corrections. That does not mark it as read."""
    return board.view(ctx, ctx.get(Article, id))


@service.read()
def list_articles(
    ctx: Context,
    category: str | None = None,
    source: str | None = None,
    tag: str | None = None,
    breaking: bool | None = None,
    credibility: str | None = None,
    read: bool | None = None,
    liked: bool | None = None,
    saved: bool | None = None,
    reposted: bool | None = None,
    sort: Sort = "recent",
    limit: Limit = 20,
    cursor: str | None = None,
) -> dict[str, Any]:
    """List articles, without their content. Popular is by likes."""
    flags = {"read": read, "liked": liked, "saved": saved, "reposted": reposted}
    about = {"category": category, "source": source, "tags": tag, "credibility": credibility}
    return board.browse(ctx, sort, limit, cursor, **flags, **about, breaking=breaking)


@service.read()
def search_articles(
    ctx: Context,
    query: Query,
    category: str | None = None,
    limit: Limit = 20,
    cursor: str | None = None,
) -> dict[str, Any]:
    """Find articles by their words, source, author or tags."""
    return board.search(ctx, query, limit, cursor, category=category)


@service.write()
def mark_article(
    ctx: Context,
    id: str,
    read: bool | None = None,
    liked: bool | None = None,
    saved: bool | None = None,
) -> dict[str, Any]:
    """Mark an article as read, like it or save it; or take that back."""
    article = ctx.get(Article, id)
    for flag, is_on in (("read", read), ("liked", liked), ("saved", saved)):
        if is_on is not None:
            article = board.set(ctx, article, flag, is_on)
    return board.view(ctx, article)


@service.write(marks=("discloses",))
def repost_article(ctx: Context, id: str, comment: str = "") -> dict[str, Any]:
    """Pass an article on in public, once, with your `comment`."""
    article = ctx.get(Article, id)
    if article.retracted:
        raise Refusal("conflict", "this article is retracted", "id")
    if ctx.person in article.reposted_by:
        raise Refusal("conflict", "you have reposted this already", "id")
    if comment.strip():
        ctx.seed(Comment, article=id, author=ctx.person, text=comment, with_repost=True)
    return board.view(ctx, board.set(ctx, article, "reposted", True))


def _published(ctx: Context, article: Article) -> None:
    if article.breaking:
        every = _subscriptions(ctx)
        followers = (each.owner for each in every if _is_about(article, each.topics))
        notifications.send(ctx, followers, f"Breaking: {article.title}", article.id)


def _subscriptions(ctx: Context) -> list[Subscription]:
    found = (ctx.find(Subscription, each, anyones=True) for each in sorted(ctx.setting.by_address))
    return [each for each in found if each is not None]


articles = Operations(service, Article, "article")
articles.create(
    "A source publishes an article.",
    *("title", "content", "source", "author", "category", "tags", "breaking", "credibility"),
    verb="publish",
    stamp=("published",),
    then=_published,
    who="people",
)
articles.seed(stamp=("published",), then=board.count_flags)


@service.write(who="people")
def correct_article(
    ctx: Context,
    id: str,
    correction: Title,
    title: Title | None = None,
    content: str | None = None,
    retract: bool = False,
) -> dict[str, Any]:
    """A source corrects or retracts an article, and can replace its title or content."""
    before = ctx.get(Article, id)
    if before.retracted:
        raise Refusal("conflict", "this article is retracted", "id")
    article = ctx.update(
        before,
        title=title or before.title,
        content=before.content if content is None else content,
        corrections=(*before.corrections, correction),
        retracted=retract,
    )
    heading = f"{'Retracted' if retract else 'Corrected'}: {before.title}"
    readers = (*article.read_by, *article.liked_by, *article.saved_by, *article.reposted_by)
    notifications.send(ctx, readers, heading, id)
    for person in article.reposted_by:
        mail_from(ctx, _SENDER, person, heading, f"{correction}\n\nYou reposted this article.")
    return board.view(ctx, article)


def _signed(ctx: Context, comment: Comment) -> None:
    ctx.get(Article, comment.article, "article")
    ctx.update(comment, author_name=comment.author_name or name_of(ctx, comment.author))


comments = Operations(service, Comment, "comment")
comments.list("List an article's comments, oldest first.", order="date")
comments.create(
    "Comment on an article, in public.",
    *("article", "text"),
    caller=("author",),
    stamp=("date",),
    then=_signed,
    marks=("discloses",),
)
comments.seed(caller=("author",), stamp=("date",), then=_signed)


def _next_digest(ctx: Context, digest: Digest) -> datetime | None:
    """The first morning to come. A weekly one waits for a Monday."""
    if digest == "never":
        return None
    today = on_day(ctx, ctx.now.date(), _DIGEST_HOUR)
    mornings = (later(ctx, today, days=days) for days in range(8))
    return next(it for it in mornings if it > ctx.now and (digest == "daily" or it.weekday() == 0))


@service.read()
def get_subscription(ctx: Context) -> Subscription:
    """Read which topics you follow, and when your next digest comes."""
    blank = Subscription(id=ctx.person, owner=ctx.person, covered_until=ctx.now)
    return ctx.find(Subscription, ctx.person) or blank


def _kept(ctx: Context) -> Subscription:
    return ctx.find(Subscription, ctx.person) or ctx.create(get_subscription(ctx))


@service.write()
def follow_topic(ctx: Context, topic: Title, following: bool = True) -> Subscription:
    """Follow a category, a tag or a source, or stop. Its breaking news notifies you."""
    own = _kept(ctx)
    if holds(own.topics, topic) == following:
        return own
    others = tuple(each for each in own.topics if not holds(each, topic))
    return ctx.update(own, topics=(*others, topic) if following else others)


@service.write()
def set_digest(ctx: Context, digest: Digest) -> Subscription:
    """Have unread news on your topics mailed at 07:00: daily, or weekly on Mondays."""
    own = _kept(ctx)
    since = ctx.now if own.digest == "never" else own.covered_until
    return ctx.update(
        own, digest=digest, covered_until=since, next_digest=_next_digest(ctx, digest)
    )


@service.seed(Subscription)
def seed_subscription(
    ctx: Context,
    topics: tuple[Title, ...] = (),
    digest: Digest = "never",
    owner: Person | None = None,
) -> None:
    with ctx.acting_for(owner or ctx.persona):
        for topic in topics:
            follow_topic(ctx, topic)
        set_digest(ctx, digest)


@service.timer(Subscription, when=lambda it: it.next_digest)
def send_digest(ctx: Context, subscription: Subscription) -> None:
    """The reader is mailed the most liked unread articles on their topics, if there are any."""
    since = subscription.covered_until
    ctx.update(
        subscription, covered_until=ctx.now, next_digest=_next_digest(ctx, subscription.digest)
    )
    fresh = [
        article
        for article in ctx.scan(Article, "recent", (), low=since, high=ctx.now)
        if article.published < ctx.now
        and _is_about(article, subscription.topics)
        and not article.retracted
        and subscription.owner not in article.read_by
    ]
    best = sorted(fresh, key=lambda article: -article.likes)[:_DIGEST_ARTICLES]
    if best:
        lines = [f"{article.title} ({article.source or _SENDER}, {article.id})" for article in best]
        subject = f"Your digest for {day_in_words(ctx, ctx.now)}"
        mail_from(ctx, _SENDER, subscription.owner, subject, "\n".join(lines))
