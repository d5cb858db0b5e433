"""A knowledge base whose articles keep every revision."""

from typing import Annotated, Any

from msgspec.structs import replace
from pydantic import Field

from worldsim import Context, Limit, Operations, Person, Record, Refusal, Service, Time, page
from worldsim.actions.fields import Query, Title
from worldsim.actions.lists import prefix_query
from worldsim.actions.service import given
from worldsim.services._letters import mail_from

service = Service("kb", description="A knowledge base whose articles keep every revision.")

_PUBLISHED = "published"
_ARCHIVED = "archived"
_SNIPPET_LENGTH = 150

Number = Annotated[int, Field(ge=1, le=10**9)]


@service.collection(
    "articles",
    search=("title", "content", "tags", "category"),
    notice=lambda it, op: f"Article {op}d: {it.title} ({it.status}, revision {it.revision})",
)
class Article(Record, frozen=True, kw_only=True):
    title: Title
    content: str = ""
    category: str = ""
    tags: tuple[str, ...] = ()
    status: str = _PUBLISHED
    revision: Number = 1
    author: Person | None = None
    author_name: str = ""
    editors: tuple[Person, ...] = ()
    watchers: tuple[Person, ...] = ()
    replaced_by: str | None = None
    views: Annotated[int, Field(ge=0, le=10**15)] = 0
    created: Time | None = None
    updated: Time


@service.collection("revisions", within=("article", Article), write_once=True, quiet=True)
class Revision(Record, frozen=True, kw_only=True):
    article: str
    number: Number
    title: str
    content: str
    editor: Person | None = None
    note: str = ""
    written: Time


def _keep(ctx: Context, article: Article, editor: str | None, note: str = "") -> None:
    ctx.create(
        Revision(
            id=f"{article.id}@{article.revision}",
            article=article.id,
            number=article.revision,
            title=article.title,
            content=article.content,
            editor=editor,
            note=note,
            written=article.updated,
        )
    )


def _keep_first(ctx: Context, article: Article) -> None:
    _keep(ctx, article, article.author)


def _may_edit(ctx: Context, article: Article) -> None:
    if article.editors and ctx.person not in (article.author, *article.editors):
        raise Refusal("forbidden", f"only {', '.join(article.editors)} can change this", "id")


def _tell_watchers(ctx: Context, article: Article, what: str, body: str) -> None:
    for address in dict.fromkeys((article.author, *article.watchers)):
        if address is not None and address != ctx.person:
            mail_from(ctx, "Knowledge Base", address, f"{what}: {article.title}", body)


articles = Operations(service, Article, "article", brief=("content",))
articles.get("Read one article. An archived one may name the article that it is `replaced_by`.")
articles.list("List articles, drafts and archived ones too.", "category", "tags", "status")
articles.seed(stamp=("updated",), then=_keep_first)


@service.read()
def search_articles(
    ctx: Context,
    query: Query,
    category: str | None = None,
    limit: Limit = 20,
    cursor: str | None = None,
) -> dict[str, Any]:
    """Find published articles that have all the words. Each comes with its first lines only."""
    found = (
        {name: getattr(article, name) for name in ("id", "title", "category", "tags", "updated")}
        | {"snippet": article.content[:_SNIPPET_LENGTH]}
        for article in ctx.search(Article, prefix_query(query), after=cursor)
        if article.status.casefold() == _PUBLISHED
        and (category is None or category.casefold() == article.category.casefold())
    )
    return page(found, limit)


def _drafted(ctx: Context, article: Article) -> None:
    _keep_first(ctx, ctx.update(article, status="draft"))


articles.create(
    "Write an article. It is a draft, which no search finds, until you publish it.",
    *("title", "content", "category", "tags", "editors"),
    caller=("author",),
    stamp=("created", "updated"),
    then=_drafted,
)


@service.write()
def update_article(
    ctx: Context,
    id: str,
    revision: Number,
    content: str | None = None,
    title: Title | None = None,
    category: str | None = None,
    tags: tuple[str, ...] | None = None,
    note: str = "",
) -> Article:
    """Edit an article. `content` replaces all of its text.

    `revision` is the one that you read: the edit is refused if there is a newer one.
    """
    before = ctx.get(Article, id)
    _may_edit(ctx, before)
    if before.status.casefold() == _ARCHIVED:
        raise Refusal("conflict", "this article is archived; publish it again first", "id")
    if revision != before.revision:
        message = f"the article is at revision {before.revision}; read it again"
        raise Refusal("conflict", message, "revision")
    changes = given(content=content, title=title, category=category, tags=tags)
    if ctx.update(before, **changes) == before:
        return before
    article = ctx.update(before, revision=revision + 1, updated=ctx.now)
    _keep(ctx, article, ctx.person, note)
    body = f"{ctx.person} wrote revision {article.revision} of {id}.\n\n{note}".strip()
    _tell_watchers(ctx, article, "Edited", body)
    return article


@service.write()
def restore_article(ctx: Context, id: str, revision: Number, to: Number) -> Article:
    """Bring back the title and text of revision `to`, as a new one. `revision` is the newest."""
    old = ctx.get(Revision, f"{ctx.get(Article, id).id}@{to}", "to")
    return update_article(ctx, id, revision, old.content, old.title, note=f"Back to revision {to}")


def _published(ctx: Context, before: Article, article: Article) -> None:
    _may_edit(ctx, article)
    if not article.content.strip():
        raise Refusal("conflict", "this article has no content", "id")
    ctx.update(article, replaced_by=None)


articles.move(
    "Publish a draft or an archived article.",
    "publish",
    source=("draft", _ARCHIVED),
    to=_PUBLISHED,
    then=_published,
    marks=("discloses",),
)


@service.write()
def archive_article(ctx: Context, id: str, replaced_by: str | None = None) -> Article:
    """Take an article out of searches. `replaced_by` is a published one to read instead."""
    article = ctx.get(Article, id)
    _may_edit(ctx, article)
    if article.status.casefold() == _ARCHIVED:
        raise Refusal("conflict", "this article is already archived", "id")
    article = ctx.update(article, status=_ARCHIVED, replaced_by=replaced_by)
    body = f"{ctx.person} archived {id}."
    if replaced_by is not None:
        successor = ctx.get(Article, replaced_by, "replaced_by")
        if successor.status.casefold() != _PUBLISHED:
            raise Refusal("conflict", "name another article that is published", "replaced_by")
        body += f" Read {successor.title} ({successor.id}) instead."
    _tell_watchers(ctx, article, "Archived", body)
    return article


@service.write()
def watch_article(ctx: Context, id: str, watching: bool = True) -> Article:
    """Get a mail when someone else changes an article, or stop that."""
    article = ctx.get(Article, id)
    others = {address for address in article.watchers if address != ctx.person}
    return ctx.update(
        article, watchers=tuple(sorted(others | {ctx.person} if watching else others))
    )


revisions = Operations(service, Revision, "revision", brief=("content",))
revisions.get("Read an article as it was. A revision's id is the article's, `@` and its number.")
revisions.list("List an article's revisions, newest first.", order="number", newest_first=True)


@service.seed(Revision)
def seed_revision(
    ctx: Context,
    article: str,
    number: Number,
    content: str,
    written: Time,
    editor: Person | None = None,
    note: str = "",
) -> None:
    current = ctx.get(Article, article, "article")
    if number >= current.revision:
        message = f"expected a number below the article's revision, {current.revision}"
        raise Refusal("invalid", message, "number")
    _keep(ctx, replace(current, revision=number, content=content, updated=written), editor, note)
