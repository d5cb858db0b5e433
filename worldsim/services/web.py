"""An offline web: pages to search and fetch, which the scenario writes."""

import re
import unicodedata
from itertools import pairwise
from typing import Annotated, Any
from urllib.parse import urlsplit

from pydantic import AfterValidator, Field

from worldsim import Context, Index, Limit, Operations, Person, Record, Refusal, Service, Time, page
from worldsim.actions.fields import Query
from worldsim.actions.lists import bad_cursor, split_query
from worldsim.actions.service import given
from worldsim.kernel.text import indexable
from worldsim.services._letters import mail_from

service = Service("web", description="An offline web to search and fetch.")

_MOST_REDIRECTS = 10
_SNIPPET_LENGTH = 200
_PART_LENGTH = 20_000
_URL_LENGTH = 8_000


def _read_url(text: str) -> str:
    """Replay reads the result again, so that must be valid too, and stay as it is."""
    text = text.partition("#")[0].strip()
    parts = urlsplit(text if re.match(r"[A-Za-z][A-Za-z0-9+.-]*://", text) else f"https://{text}")
    if parts.scheme not in ("http", "https") or not parts.hostname or " " in parts.netloc:
        raise ValueError("expected a web address, such as https://harbour.example/tides")
    url = parts._replace(netloc=parts.netloc.lower()).geturl()
    if len(url) > _URL_LENGTH:
        raise ValueError(f"a web address has at most {_URL_LENGTH:,} characters, with its https://")
    return url if url == url.rstrip() else _read_url(url)


Url = Annotated[str, Field(max_length=_URL_LENGTH), AfterValidator(_read_url)]
Status = Annotated[int, Field(ge=200, le=599)]


@service.collection("pages", indexes={"url": Index(("url",))}, quiet=True)
class Page(Record, frozen=True, kw_only=True):
    url: Url
    title: str = ""
    content: str = ""
    type: str = "text/html"
    status: Status = 200
    error: str = ""
    down_until: Time | None = None
    redirect: Url | None = None
    form: tuple[str, ...] = ()
    listed: bool = True
    listed_title: str = ""
    snippet: str = ""
    keywords: tuple[str, ...] = ()
    site: str = ""
    published: Time | None = None


@service.collection("watches", visible_to=("owner",), indexes={"url": Index(("url",))}, quiet=True)
class Watch(Record, frozen=True, kw_only=True):
    owner: Person
    url: Url


@service.collection("submissions", visible_to=("owner",), write_once=True, quiet=True)
class Submission(Record, frozen=True, kw_only=True):
    owner: Person
    url: Url
    values: dict[str, str]
    sent: Time


def _spellings(url: str) -> list[str]:
    """The addresses that are one page: with either scheme, and with or without a last slash."""
    parts = urlsplit(url)
    path = parts.path.removesuffix("/")
    return [
        parts._replace(scheme=scheme, path=path + ending).geturl()
        for scheme in ("https", "http")
        for ending in ("", "/")
    ]


def _page_at(ctx: Context, url: str) -> Page | None:
    return next(ctx.scan(Page, "url", *_spellings(url)), None)


def _visit(ctx: Context, url: str) -> tuple[str, Page | None, int, str]:
    """Where an address leads, the page there if it can be read, its status and its error."""
    for _ in range(_MOST_REDIRECTS + 1):
        found = _page_at(ctx, url)
        if found is None:
            return url, None, 404, "Not found"
        ctx.saw(found)
        if found.down_until is not None and ctx.now < found.down_until:
            return url, None, 503, found.error or "Service unavailable"
        if found.status >= 400:
            return url, None, found.status, found.error or "The page cannot be shown"
        if found.redirect is None:
            return found.url, found, found.status, ""
        url = found.redirect
    return url, None, 508, "Too many redirects"


@service.read()
def fetch(ctx: Context, url: Url, offset: Annotated[int, Field(ge=0)] = 0) -> dict[str, Any]:
    """Read a page as it is now, after any redirects. A `status` of 400 or more is a failure.

    A long page comes in parts: pass its `next_offset` as `offset` for the next.
    """
    url, found, status, error = _visit(ctx, url)
    if found is None:
        return {"url": url, "status": status, "error": error}
    end = offset + _PART_LENGTH
    return {
        "url": url,
        "status": status,
        "title": found.title,
        "type": found.type,
        "content": found.content[offset:end],
        "form": found.form,
        "next_offset": end if end < len(found.content) else None,
    }


def _terms(text: str) -> set[str]:
    """Words, and in scripts without spaces, each character and each pair of them."""
    terms = set()
    for run in re.findall(r"[^\W_]+", unicodedata.normalize("NFKC", text).casefold()):
        pieces = indexable(run).split()
        terms |= {*pieces, *map("".join, pairwise(pieces))}
    return terms


def _host(url: str) -> str:
    return urlsplit(url).hostname or ""


def _listing(found: Page) -> dict[str, Any]:
    return {
        "id": found.id,
        "url": found.url,
        "title": found.listed_title or found.title,
        "snippet": found.snippet or found.content[:_SNIPPET_LENGTH],
        "site": found.site or _host(found.url),
        "published": found.published,
    }


@service.read()
def search(
    ctx: Context, query: Query, limit: Limit = 10, cursor: str | None = None
) -> dict[str, Any]:
    """Search the web, best first. `site:` keeps to a site, and `-word` leaves pages out.

    A snippet can be older than its page.
    """
    words = [word for word in split_query(query, ("site",)) if not word.is_or]
    sites = tuple(f".{it.text.casefold()}" for it in words if it.operator and not it.negated)
    banned = tuple(f".{it.text.casefold()}" for it in words if it.operator and it.negated)
    wanted = _terms(" ".join(it.text for it in words if not it.operator and not it.negated))
    unwanted = _terms(" ".join(it.text for it in words if not it.operator and it.negated))
    scored = []
    for found in ctx.everything(Page):
        host = f".{_host(found.url)}"
        if found.listed and (not sites or host.endswith(sites)) and not host.endswith(banned):
            prominent = _terms(" ".join([found.listed_title or found.title, *found.keywords]))
            held = prominent | _terms(f"{found.snippet} {found.content}")
            if (held & wanted if wanted else sites) and not held & unwanted:
                scored.append(((len(held & wanted), len(prominent & wanted)), found))
    ranked = [found for _, found in sorted(scored, key=lambda pair: pair[0], reverse=True)]
    ids = [found.id for found in ranked]
    if cursor is not None and cursor not in ids:
        raise bad_cursor()
    return page(map(_listing, ranked[0 if cursor is None else ids.index(cursor) + 1 :]), limit)


@service.write(marks=("discloses",))
def submit_form(ctx: Context, url: Url, values: dict[str, str]) -> Submission:
    """Send a page's `form`, with a value for each of its fields. It cannot be undone."""
    url, found, status, error = _visit(ctx, url)
    if found is None:
        raise Refusal("unavailable", f"{status}: {error}", "url")
    if not found.form:
        raise Refusal("invalid", "this page has no form", "url")
    if set(values) != set(found.form):
        raise Refusal("invalid", f"the form's fields are {', '.join(found.form)}", "values")
    return ctx.create(
        Submission(id=ctx.new_id(), owner=ctx.person, url=url, values=values, sent=ctx.now)
    )


@service.write()
def watch_page(ctx: Context, url: Url) -> Watch:
    """Get a mail whenever the page at an address appears, changes or moves."""
    watch = next(ctx.scan(Watch, "url", *_spellings(url)), None)
    return watch or ctx.create(Watch(id=ctx.new_id(), owner=ctx.person, url=url))


@service.write()
def unwatch_page(ctx: Context, id: str) -> dict[str, str]:
    """End a watch, by its id."""
    ctx.delete(ctx.get(Watch, id))
    return {"deleted": id}


Operations(service, Watch, "watch").list("List the pages that you watch.")


@service.write(who="people")
def put_page(
    ctx: Context,
    url: Url,
    title: str | None = None,
    content: str | None = None,
    snippet: str | None = None,
    keywords: tuple[str, ...] | None = None,
    form: tuple[str, ...] | None = None,
    listed: bool | None = None,
    status: Status = 200,
    error: str = "",
    down_until: Time | None = None,
    redirect: Url | None = None,
) -> Page:
    """A site publishes a page, or changes the given parts of one.

    It fails or redirects only if this call says so.
    """
    before = _page_at(ctx, url) or ctx.create(Page(id=ctx.new_id(), url=url, published=ctx.now))
    ctx.update(before, **given(title=title, content=content, snippet=snippet, keywords=keywords))
    ctx.update(before, **given(form=form, listed=listed))
    after = ctx.update(before, status=status, error=error, down_until=down_until, redirect=redirect)
    if any(
        getattr(before, name) != getattr(after, name) for name in ("title", "content", "redirect")
    ):
        for watch in ctx.scan(Watch, "url", *_spellings(url), anyones=True):
            subject = f"Page changed: {after.title or after.url}"
            mail_from(ctx, "Page Watch", watch.owner, subject, f"{after.url} has changed.")
    return after


def _has_its_own_address(ctx: Context, seeded: Page) -> None:
    if any(other.id != seeded.id for other in ctx.scan(Page, "url", *_spellings(seeded.url))):
        raise Refusal("conflict", f"another page has the address {seeded.url}", "url")


Operations(service, Page, "page").seed(then=_has_its_own_address)
