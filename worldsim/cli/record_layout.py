"""Records, their history and their differences, as people read them."""

from collections.abc import Sequence
from typing import Any

from rich.text import Text

from worldsim.cli.output import console, print_table, say, styled, write
from worldsim.cli.wording import Wording, filled, in_reading_order, title_of
from worldsim.errors import shorten
from worldsim.replay.diffing import Difference, Revision

_CELL_WIDTH = 40
_COLUMN_GAP = 2


def print_records(records: list[dict[str, Any]], wording: Wording) -> None:
    """As many of the fields that hold something as fit. One record is shown whole."""
    if len(records) == 1:
        _print_fields({name: wording.in_full(value) for name, value in filled(records[0]).items()})
        return
    used = {name for record in records for name in filled(record)}
    names = [name for name in in_reading_order(records[0]) if name in used]
    room = console().width + _COLUMN_GAP
    columns: dict[str, list[str]] = {}
    for name in names:
        texts = [wording.value(record.get(name), _CELL_WIDTH) for record in records]
        width = max(styled(text).cell_len for text in [name, *texts]) + _COLUMN_GAP
        if width <= room or not columns:
            columns[name] = texts
            room -= width
    print_table(list(columns), zip(*columns.values(), strict=True))
    if left_out := [name for name in names if name not in columns]:
        write((f"No room for {', '.join(left_out)}; --id or --json shows every field.", "dim"))


def print_rows(rows: list[dict[str, Any]]) -> None:
    """A query's answer, uncut: as a table if it fits, and otherwise a row at a time."""
    texts = [["" if cell is None else str(cell) for cell in row.values()] for row in rows]
    names = list(rows[0])
    widths = [
        max(styled(text).cell_len for text in column) for column in zip(names, *texts, strict=True)
    ]
    if sum(widths) + _COLUMN_GAP * (len(names) - 1) <= console().width:
        print_table(names, texts)
        return
    for number, row in enumerate(texts, start=1):
        say((f"row {number}", "bold"))
        _print_fields({name: text.split("\n") for name, text in zip(names, row, strict=True)})


def _print_fields(fields: dict[str, list[str]]) -> None:
    rows = (
        (styled((name, "dim")), Text("\n").join(map(styled, lines)))
        for name, lines in fields.items()
    )
    print_table(None, rows, indent=2)


def print_history(revisions: Sequence[Revision], wording: Wording) -> None:
    before: dict[str, Any] | None = None
    for revision in revisions:
        record = None if revision.record is None else revision.record.to_json()
        say(
            (wording.time(revision.time), "bold"),
            f"  {revision.actor}  {revision.kind}",
            (" silent" if revision.silent else "", "bold yellow"),
            (f"  event {revision.seq}", "dim"),
        )
        if record is None:
            say("  ", ("deleted", "red"))
        elif before is None:
            print_records([record], wording)
        else:
            _print_changes(before, record, wording, indent=2)
        before = record


def print_differences(differences: Sequence[Difference], wording: Wording) -> None:
    for difference in differences:
        before, after = (side and side.to_json() for side in (difference.before, difference.after))
        record = after or before
        assert isinstance(record, dict)
        mark = ("+", "green") if not before else ("-", "red") if not after else ("~", "yellow")
        title = title_of(record)
        name = f"  {title}" if title and title != shorten(difference.id) else ""
        write(
            mark, " ", (difference.collection, "bold"), name, (f"  {difference.id}", "dim"), hang=2
        )
        if isinstance(before, dict) and isinstance(after, dict):
            _print_changes(before, after, wording, indent=4)
        else:
            said = (difference.id, title)
            others = {key: value for key, value in filled(record).items() if value not in said}
            write((wording.fields(others, 200), "dim"), indent=4)


def _print_changes(
    before: dict[str, Any], after: dict[str, Any], wording: Wording, indent: int
) -> None:
    rows = (
        (styled((name, "dim")), styled((old, "red"), " -> ", (new, "green")))
        for name, old, new in wording.changes(before, after)
    )
    print_table(None, rows, indent)
