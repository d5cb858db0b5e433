"""Reading, writing and appending blocks of values."""

from collections.abc import Sequence
from typing import Any, Literal

from worldsim import Refusal
from worldsim.services.sheets.cells import PLAIN_TEXT, Cell, Value, is_date, tidy, typed
from worldsim.services.sheets.grid import Grid, require_few
from worldsim.services.sheets.ranges import Area, Box, column_name

Render = Literal["formatted", "unformatted", "formula"]
Rows = list[list[Value | None]]  # None leaves a cell as it is.


def rendered(cell: Cell, render: Render, dates_as_text: bool) -> Value:
    if render == "formula" and cell.formula:
        return cell.formula
    if render == "formatted" or (dates_as_text and is_date(cell.pattern)):
        return cell.text
    return cell.value


def read_box(grid: Grid, box: Box, render: Render, dates_as_text: bool) -> list[list[Value]]:
    """Without the empty cells at each row's end, or the empty rows at the bottom."""
    rows: list[list[Value]] = []
    count = 0
    for row, column in grid.filled(box):
        rows += [[] for _ in range(row - box.top + 1 - len(rows))]
        gap = column - box.left - len(rows[-1])
        count += gap + 1
        require_few(count)
        rows[-1] += [""] * gap + [rendered(grid.cells[row, column], render, dates_as_text)]
    return rows


def covered(top: int, left: int, rows: Sequence[Sequence[Any]]) -> Box:
    return Box(top, left, top + len(rows), left + max(map(len, rows), default=0))


def write_rows(grid: Grid, area: Area, rows: Rows, parse: bool) -> Box:
    """A single cell is only where to begin. Any other area must hold the values."""
    box = covered(area.top, area.left, rows)
    if area[2:] != (area.top + 1, area.left + 1) and (
        box.bottom > (area.bottom or box.bottom) or box.right > (area.right or box.right)
    ):
        if area.right and box.right > area.right:
            beyond = f"column [{column_name(area.right)}]"
        else:
            beyond = f"row [{(area.bottom or 0) + 1}]"
        message = f"Requested writing within range [{grid.name(grid.box(area))}]"
        raise Refusal("invalid", f"{message}, but tried writing to {beyond}", "values")
    grid.grow(box.bottom, box.right)
    for row, values in enumerate(rows, box.top):
        for column, value in enumerate(values, box.left):
            place = (row, column)
            if parse and isinstance(value, str) and grid.pattern(place) != PLAIN_TEXT:
                grid.put(place, typed(value))
            elif value is not None:
                grid.put(place, Cell(tidy(value)))
    return box


def last_table(grid: Grid, box: Box) -> Box | None:
    """The lowest block of filled cells that reaches into a box, up to the blank lines round it."""
    inside = grid.filled(box)
    if not inside:
        return None

    def any_filled(top: int, left: int, bottom: int, right: int) -> bool:
        return any(place in grid.cells for place in Box(top, left, bottom, right).places())

    top, left, bottom, right = inside[-1][0], box.left, inside[-1][0] + 1, box.right
    while True:
        if any_filled(bottom, left, bottom + 1, right):
            bottom += 1
        elif any_filled(top - 1, left, top, right):
            top -= 1
        elif any_filled(top, right, bottom, right + 1):
            right += 1
        elif any_filled(top, left - 1, bottom, left):
            left -= 1
        else:
            columns = [column for _, column in grid.filled(Box(top, left, bottom, right))]
            return Box(top, min(columns), bottom, max(columns) + 1)


def written(grid: Grid, box: Box, rows: Rows) -> dict[str, Any]:
    """What a write answers."""
    places = [
        (row, column)
        for row, values in enumerate(rows)
        for column, value in enumerate(values)
        if value is not None
    ]
    corner = Box(box.top, box.left, box.top + 1, box.left + 1)
    return {
        "range": grid.name(box if places else corner),
        "rows": len({row for row, _ in places}),
        "columns": len({column for _, column in places}),
        "cells": len(places),
    }
