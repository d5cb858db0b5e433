"""Databases and their columns."""

from collections.abc import Sequence
from typing import Any

from worldsim import Context, Refusal
from worldsim.actions.fields import Title, Unlisted
from worldsim.actions.service import given
from worldsim.services.wiki.blocks import hold_place
from worldsim.services.wiki.records import (
    Column,
    Database,
    Mark,
    Page,
    edit,
    remarked,
    require_live,
    service,
    stamps,
)
from worldsim.services.wiki.values import CHOICES, checked, column_named, is_empty

_STATUSES = ["Not started", "In progress", "Done"]


def _completed(ctx: Context, columns: Sequence[Column], own_id: str) -> tuple[Column, ...]:
    if [column["type"] for column in columns].count("title") != 1:
        raise Refusal("invalid", "a database has exactly one column of type title", "columns")
    completed = tuple(column.copy() for column in columns)
    for column in completed:
        kind = column["type"]
        column.setdefault("id", "title" if kind == "title" else ctx.new_id()[-6:])
        if kind in CHOICES:
            options = column.get("options") or (_STATUSES if kind == "status" else [])
            column["options"] = list(dict.fromkeys(options))
        elif "options" in column:
            raise Refusal("invalid", f"a {kind} column has no options", "columns")
        if kind == "relation" and column.get("database") != own_id:
            ctx.get(Database, column.get("database", ""), "columns")
    names, ids = {each["name"] for each in completed}, {each["id"] for each in completed}
    if min(len(names), len(ids)) < len(completed):
        raise Refusal("invalid", "each column needs a name and id of its own", "columns")
    return completed


def add_database(
    ctx: Context,
    title: str,
    columns: tuple[Column, ...],
    parent: str | None = None,
    description: str = "",
    icon: str = "",
    inline: bool = False,
    marks: tuple[Mark, ...] = (),
    id: str | None = None,
) -> Database:
    if parent is not None:
        require_live(ctx, ctx.get(Page, parent, "parent"), "parent")
    id = id or ctx.new_id()
    database = Database(
        id=id,
        title=title,
        parent=parent,
        columns=_completed(ctx, columns, id),
        description=description,
        icon=icon,
        inline=inline,
        marks=marks,
        **stamps(ctx),
    )
    hold_place(ctx, ctx.create(database))
    return database


@service.write()
def create_database(
    ctx: Context,
    title: str,
    columns: tuple[Column, ...],
    parent: str | None = None,
    description: str = "",
    icon: str = "",
    inline: bool = False,
    marks: Unlisted[tuple[Mark, ...]] = (),
) -> Database:
    """Add a database, at the top or inside a page. One of its columns has the type title."""
    return add_database(ctx, title, columns, parent, description, icon, inline, marks)


def _carried_over(ctx: Context, column: Column, value: Any) -> Any:
    """A value in a column that has changed. One that no longer fits is lost."""
    try:
        value = checked(ctx, column, value)
    except Refusal:
        return None
    if column["type"] == "multi_select":
        return [name for name in value if name in column["options"]]
    return None if column["type"] == "select" and value not in column["options"] else value


def _migrate(ctx: Context, database: Database, columns: Sequence[Column]) -> None:
    by_id = {column["id"]: column for column in columns}
    successors = {old["name"]: by_id[old["id"]] for old in database.columns if old["id"] in by_id}
    for row in list(ctx.scan(Page, "rows", database.id)):
        properties = {
            successors[name]["name"]: _carried_over(ctx, successors[name], value)
            for name, value in row.properties.items()
            if name in successors
        }
        marks = tuple(
            mark | {"field": successors[mark["field"]]["name"]}
            for mark in row.marks
            if mark.get("field") in successors
        )
        kept = {name: value for name, value in properties.items() if not is_empty(value)}
        ctx.update(row, properties=kept, marks=marks)


@service.write()
def update_database(
    ctx: Context,
    id: str,
    title: str | None = None,
    description: str | None = None,
    columns: tuple[Column, ...] = (),
    rename: dict[str, Title] | None = None,
    remove: tuple[str, ...] = (),
    archived: bool | None = None,
    icon: str | None = None,
    inline: bool | None = None,
    marks: Unlisted[tuple[Mark, ...]] = (),
) -> Database:
    """Change a database. `columns` adds or redefines some by name, before `rename` and `remove`.

    A row loses a value that no longer fits its column.
    """
    database = require_live(ctx, ctx.get(Database, id), "id", restoring=archived is False)
    by_name = {column["name"]: column.copy() for column in database.columns}
    for column in columns:
        old = by_name.get(column["name"])
        by_name[column["name"]] = {**column, "id": old["id"]} if old else column.copy()
    for name in remove:
        del by_name[column_named(list(by_name.values()), name, "remove")["name"]]
    renamed = [
        (column_named(list(by_name.values()), name, "rename"), new_name)
        for name, new_name in (rename or {}).items()
    ]
    for column, new_name in renamed:
        column["name"] = new_name
    completed = _completed(ctx, list(by_name.values()), id)
    if any((column["type"] == "title") != (column["id"] == "title") for column in completed):
        raise Refusal("invalid", "the title column can only be renamed", "columns")
    if completed != database.columns:
        _migrate(ctx, database, completed)
    texts = given(title=title, description=description)
    others = given(archived=archived, icon=icon, inline=inline)
    marks = remarked(database, texts, marks)
    return edit(ctx, database, columns=completed, marks=marks, **texts, **others)


@service.read()
def get_database(ctx: Context, id: str) -> Database:
    """Read a database's title and columns."""
    return ctx.get(Database, id)
