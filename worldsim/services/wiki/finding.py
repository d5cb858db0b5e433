"""Searching titles, and querying a database."""

import heapq
from collections.abc import Iterator, Sequence
from typing import Any, Literal

import msgspec

from worldsim import Context, Limit, page
from worldsim.actions.fields import Query
from worldsim.actions.lists import DEFAULT_LIMIT, bad_cursor
from worldsim.services.wiki.filters import Sort, row_test, sorted_rows
from worldsim.services.wiki.records import Database, Page, is_in_trash, service

_KINDS: dict[str, type[Page | Database]] = {"page": Page, "database": Database}


def _rows(
    ctx: Context, database: Database, sorts: Sequence[Sort], cursor: str | None
) -> Iterator[Page]:
    """With those that a filter drops, so that a cursor outlives a change to its own row."""
    if cursor is not None and getattr(ctx.find(Page, cursor), "database", None) != database.id:
        raise bad_cursor()
    if not sorts:
        return ctx.scan(Page, "rows", database.id, after=cursor)
    rows = sorted_rows(ctx, database.columns, list(ctx.scan(Page, "rows", database.id)), sorts)
    return iter(rows[[row.id for row in rows].index(cursor) + 1 :] if cursor else rows)


def _by_edit(
    ctx: Context, kinds: list[type[Page | Database]], backwards: bool, cursor: str | None
) -> Iterator[Page | Database]:
    """Those that were edited at one instant go in the order of `kinds`."""
    last = next(filter(None, (ctx.find(kind, cursor) for kind in kinds)), None) if cursor else None
    if cursor is not None and last is None:
        raise bad_cursor()

    def remaining(kind: type[Page | Database]) -> Iterator[Page | Database]:
        if last is None or isinstance(last, kind):
            return ctx.scan(kind, "edited", False, backwards=backwards, after=cursor)
        low, high = (None, last.edited) if backwards else (last.edited, None)
        entries = ctx.scan(kind, "edited", False, low=low, high=high, backwards=backwards)
        ties_were_given = kinds.index(kind) < kinds.index(type(last))
        return (each for each in entries if not (ties_were_given and each.edited == last.edited))

    return heapq.merge(*map(remaining, kinds), key=lambda entry: entry.edited, reverse=backwards)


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
    table = ctx.get(Database, database, "database")
    rows = _rows(ctx, table, sorts, cursor)
    is_wanted = row_test(ctx, table.columns, filter or {"and": []})
    return page((row for row in rows if not row.archived and is_wanted(row)), limit)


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
    kinds = [_KINDS[kind]] if kind else list(_KINDS.values())
    words = query.casefold().split()
    found = (
        {"kind": type(entry).__name__.lower()} | msgspec.structs.asdict(entry)
        for entry in _by_edit(ctx, kinds if oldest_first else kinds[::-1], not oldest_first, cursor)
        if all(word in entry.title.casefold() for word in words) and not is_in_trash(ctx, entry)
    )
    return page(found, limit)


@service.read(offer="unlisted")
def list_ids(ctx: Context) -> list[str]:
    """List the id of each page and database."""
    return [id for kind in _KINDS.values() for id in ctx.ids_ever(kind)]


@service.read(offer="unlisted")
def list_people(ctx: Context) -> list[dict[str, str]]:
    """List the people who use the wiki."""
    return [{"name": each.name, "email": each.email} for each in ctx.setting.people.values()]
