"""Searching titles, and querying a database."""

from collections.abc import Sequence
from typing import Any, Literal, TypeVar

import msgspec

from worldsim import Context, Limit, page
from worldsim.actions.fields import Query
from worldsim.actions.lists import DEFAULT_LIMIT, bad_cursor
from worldsim.services.wiki.filters import Sort, row_test, sorted_rows
from worldsim.services.wiki.records import (
    Block,
    Comment,
    Database,
    Entry,
    Page,
    is_in_trash,
    service,
)

Listed = TypeVar("Listed", bound=Entry)


def _after(entries: Sequence[Listed], cursor: str | None) -> Sequence[Listed]:
    """Take this before filtering, so that a cursor outlives a change to its own row."""
    if cursor is None:
        return entries
    ids = [entry.id for entry in entries]
    if cursor not in ids:
        raise bad_cursor()
    return entries[ids.index(cursor) + 1 :]


@service.read()
def query(
    ctx: Context,
    database: str,
    filter: dict[str, Any] | None = None,
    sorts: tuple[Sort, ...] = (),
    limit: Limit = 100,
    cursor: str | None = None,
) -> dict[str, Any]:
    """List a database's rows, oldest first unless sorted.

    A filter is {property, op, value}, {and: [...]} or {or: [...]}. An op is equals, contains,
    starts_with, greater_than, less_than, before, after, on_or_before, is_empty, does_not_equal
    and the like.
    """
    columns = ctx.get(Database, database, "database").columns
    rows = sorted_rows(ctx, columns, list(ctx.scan(Page, "rows", database)), sorts)
    is_wanted = row_test(ctx, columns, filter or {"and": []})
    return page((row for row in _after(rows, cursor) if not row.archived and is_wanted(row)), limit)


@service.read()
def search(
    ctx: Context,
    query: Query = "",
    kind: Literal["page", "database"] | None = None,
    oldest_first: bool = False,
    limit: Limit = DEFAULT_LIMIT,
    cursor: str | None = None,
) -> dict[str, Any]:
    """Find the pages, rows and databases whose titles have these words, last edited first."""
    entries: list[Page | Database] = [
        *(ctx.everything(Page) if kind != "database" else ()),
        *(ctx.everything(Database) if kind != "page" else ()),
    ]
    entries.sort(key=lambda entry: entry.edited)
    words = query.casefold().split()
    found = (
        {"kind": type(entry).__name__.lower()} | msgspec.structs.asdict(entry)
        for entry in _after(entries if oldest_first else entries[::-1], cursor)
        if all(word in entry.title.casefold() for word in words) and not is_in_trash(ctx, entry)
    )
    return page(found, limit)


@service.read(offer="unlisted")
def list_ids(ctx: Context) -> list[str]:
    """List the id of everything in the wiki."""
    return [id for kind in (Page, Database, Block, Comment) for id in ctx.ids_ever(kind)]


@service.read(offer="unlisted")
def list_people(ctx: Context) -> list[dict[str, str]]:
    """List the people who use the wiki."""
    return [{"name": each.name, "email": each.email} for each in ctx.setting.people.values()]
