"""From records to grids, and back."""

from collections import defaultdict
from typing import Any

from worldsim import Context
from worldsim.services.sheets.cells import Cell
from worldsim.services.sheets.formulas import follows_the_clock
from worldsim.services.sheets.grid import Grid, Style
from worldsim.services.sheets.ranges import Box, Place, column_name, column_of, parse_box
from worldsim.services.sheets.records import Layout, Row, Tab

Stored = Tab | Row | Layout
Kinds = tuple[type[Stored], ...]

EVERY_KIND: Kinds = (Tab, Row, Layout)
_PROPERTIES = tuple(
    name for name in Tab.__struct_fields__ if name not in ("id", "file", "position")
)


def stored_records(ctx: Context, file: str, kinds: Kinds = EVERY_KIND) -> dict[str, Stored]:
    return {each.id: each for kind in kinds for each in ctx.scan(kind, "file", file, anyones=True)}


def grids_of(records: list[Stored]) -> list[Grid]:
    tabs = sorted((each for each in records if isinstance(each, Tab)), key=lambda t: t.position)
    grids = {tab.title: Grid(**{name: getattr(tab, name) for name in _PROPERTIES}) for tab in tabs}
    for record in records:
        if isinstance(record, Row):
            load_row(grids[record.tab], record)
        elif isinstance(record, Layout):
            _load_layout(grids[record.tab], record)
    return list(grids.values())


def load_row(grid: Grid, row: Row) -> None:
    index = row.number - 1
    grid.row_ids[index] = row.id
    for name, value in row.cells.items():
        grid.cells[index, column_of(name)] = Cell(
            value,
            row.formulas.get(name, ""),
            name in row.spilled,
            row.patterns.get(name, ""),
            row.shown.get(name, ""),
        )
    grid.notes |= {(index, column_of(name)): note for name, note in row.notes.items()}


def _load_layout(grid: Grid, layout: Layout) -> None:
    for name, style in layout.styles.items():
        grid.styles |= dict.fromkeys(parse_box(name).places(), style)
    grid.lines["rows"] = {int(name) - 1: style for name, style in layout.rows.items()}
    grid.lines["columns"] = {column_of(name): style for name, style in layout.columns.items()}
    grid.merges = [parse_box(name) for name in layout.merges]
    grid.filter = parse_box(layout.filter) if layout.filter else None


def tab_record(file: str, grid: Grid, position: int) -> Tab:
    properties = {name: getattr(grid, name) for name in _PROPERTIES}
    return Tab(id=f"{file}-tab-{grid.number}", file=file, position=position, **properties)


def layout_record(file: str, grid: Grid) -> Layout | None:
    if not (grid.styles or grid.merges or grid.filter or any(grid.lines.values())):
        return None
    return Layout(
        id=f"{file}-layout-{grid.number}",
        file=file,
        tab=grid.title,
        styles=_by_range(grid.styles),
        rows={str(index + 1): style for index, style in grid.lines["rows"].items()},
        columns={column_name(index): style for index, style in grid.lines["columns"].items()},
        merges=tuple(box.a1 for box in grid.merges),
        filter=grid.filter.a1 if grid.filter else None,
    )


def _by_range(styles: dict[Place, Style]) -> dict[str, Style]:
    """Equal cells are joined down each column, and then equal runs across."""
    runs: list[tuple[Box, Style]] = []
    for row, column in sorted(styles, key=lambda place: place[::-1]):
        top, style = row, styles[row, column]
        if runs and (runs[-1][0].bottom, runs[-1][0].left, runs[-1][1]) == (row, column, style):
            top = runs.pop()[0].top
        runs.append((Box(top, column, row + 1, column + 1), style))
    joined: list[tuple[Box, Style]] = []
    for box, style in sorted(runs, key=lambda run: (run[0].top, run[0].bottom, run[0].left)):
        if joined and joined[-1][1] == style:
            last = joined[-1][0]
            if (last.top, last.bottom, last.right) == (box.top, box.bottom, box.left):
                box = joined.pop()[0]._replace(right=box.right)
        joined.append((box, style))
    return {box.a1: style for box, style in joined}


def row_records(ctx: Context, file: str, grid: Grid) -> list[Row]:
    rows: dict[int, dict[str, Any]] = defaultdict(lambda: defaultdict(dict, cells={}, spilled=()))
    for (index, column), cell in sorted(grid.cells.items()):
        fields, name = rows[index], column_name(column)
        fields["cells"][name] = cell.value
        if cell.formula:
            fields["formulas"][name] = cell.formula
            if follows_the_clock(cell.formula):
                fields["follows_clock"] = True
        if cell.pattern:
            fields["patterns"][name], fields["shown"][name] = cell.pattern, cell.shown
        if cell.is_spilled:
            fields["spilled"] += (name,)
    for (index, column), note in grid.notes.items():
        rows[index]["notes"][column_name(column)] = note
    grid.row_ids = {index: grid.row_ids.get(index) or ctx.new_id() for index in sorted(rows)}
    return [
        Row(id=id, file=file, tab=grid.title, number=index + 1, **rows[index])
        for index, id in grid.row_ids.items()
    ]
