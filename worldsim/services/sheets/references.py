"""Rewriting the references in a formula, and leaving the rest of it as it was typed."""

import re
from collections.abc import Callable
from typing import NamedTuple

from worldsim import limits
from worldsim.services.sheets.ranges import Shift, column_name, column_of, parse_area, quoted

_CORNER = r"(?:\$?[A-Za-z]{1,3}(?:\$?[0-9]+)?|\$?[0-9]+)"
_TEXT_OR_REFERENCE = re.compile(
    r'"[^"]*"?'
    r"|(?<![\w.$#])(?:(?P<tab>'(?:[^']|'')+'|[\w.]+)!)?"
    rf"(?P<area>{_CORNER}(?::{_CORNER})?)(?![\w.(!])"
)
_PARTS = re.compile(r"(?:(\$?)([A-Za-z]+))?(?:(\$?)([0-9]+))?")
_GONE = "#REF!"


class Edge(NamedTuple):
    dollar: str
    at: int


class Reference(NamedTuple):
    """Each of `rows` and `columns` has an edge for each corner, or None as in `A2:A`."""

    tab: str | None
    rows: tuple[Edge | None, ...]
    columns: tuple[Edge | None, ...]

    def __str__(self) -> str:
        corners = (
            (f"{column.dollar}{column_name(column.at)}" if column else "")
            + (f"{row.dollar}{row.at + 1}" if row else "")
            for row, column in zip(self.rows, self.columns, strict=True)
        )
        return ("" if self.tab is None else f"{quoted(self.tab)}!") + ":".join(corners)

    def is_to(self, title: str, home: str = "") -> bool:
        return (self.tab or home).casefold() == title.casefold()


def _rewritten(formula: str, change: Callable[[Reference], Reference | None]) -> str:
    def replace(match: re.Match[str]) -> str:
        if match["area"] is None or parse_area(match["area"]) is None:
            return match[0]
        tab = match["tab"]
        if tab is not None and tab.startswith("'"):
            tab = tab[1:-1].replace("''", "'")
        corners = [_PARTS.findall(corner)[0] for corner in match["area"].split(":")]
        reference = Reference(
            tab,
            tuple(Edge(mark, int(row) - 1) if row else None for _, _, mark, row in corners),
            tuple(Edge(mark, column_of(name)) if name else None for mark, name, _, _ in corners),
        )
        changed = change(reference)
        if changed is None:
            return _GONE
        return match[0] if changed == reference else str(changed)

    return _TEXT_OR_REFERENCE.sub(replace, formula)


def after_rename(formula: str, old: str, new: str) -> str:
    return _rewritten(formula, lambda each: each._replace(tab=new) if each.is_to(old) else each)


def after_shift(formula: str, home: str, shifted_tab: str, shift: Shift) -> str:
    """A formula on the tab `home`, once rows or columns have come or gone on `shifted_tab`."""

    def change(reference: Reference) -> Reference | None:
        is_rows = shift.dimension == "rows"
        edges = reference.rows if is_rows else reference.columns
        known = [edge.at for edge in edges if edge]
        if not known or not reference.is_to(shifted_tab, home):
            return reference
        first = min(known)
        if None in edges:  # It runs to the tab's edge, so it can shrink but never vanish.
            span = shift.span(first, first + abs(shift.by) + 1)
        else:
            span = shift.span(first, max(known) + 1)
        if span is None:
            return None
        moved = tuple(
            edge and edge._replace(at=span[0] if edge.at == first else span[1] - 1)
            for edge in edges
        )
        return reference._replace(rows=moved) if is_rows else reference._replace(columns=moved)

    return _rewritten(formula, change)


def after_copy(formula: str, down: int, across: int) -> str:
    """The formula in a cell that far away. What has a `$` stays."""

    def moved(edges: tuple[Edge | None, ...], by: int) -> tuple[Edge | None, ...]:
        return tuple(Edge("", edge.at + by) if edge and not edge.dollar else edge for edge in edges)

    def change(reference: Reference) -> Reference | None:
        rows, columns = moved(reference.rows, down), moved(reference.columns, across)
        if any(edge.at < 0 for edge in (*rows, *columns) if edge):
            return None
        return Reference(reference.tab, rows, columns)

    return _rewritten(formula, change)


def with_closed_ranges(formula: str) -> str:
    """Excel has `A:A` and `A2:A9`, but no `A2:A`."""

    def closed(edges: tuple[Edge | None, ...], size: int) -> tuple[Edge | None, ...]:
        return tuple(edge or Edge("", size - 1) for edge in edges) if any(edges) else edges

    def change(reference: Reference) -> Reference:
        rows = closed(reference.rows, limits.TAB_ROWS)
        return Reference(reference.tab, rows, closed(reference.columns, limits.TAB_COLUMNS))

    return _rewritten(formula, change)
