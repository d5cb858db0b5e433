"""Records, their history and their differences, as people read them."""

from collections.abc import Sequence
from typing import Any

from worldsim.cli.output import console, print_table, say, styled
from worldsim.cli.wording import Wording, filled, title_of
from worldsim.replay.diffing import Difference, Revision

_CELL_WIDTH = 40
_COLUMN_GAP = 3
_LEADING_FIELDS = ("id", "title", "subject", "name", "text", "date", "start", "end", "sender", "to")


def print_records(records: list[dict[str, Any]], wording: Wording) -> None:
    """As many of the fields that hold something as fit. One record is shown whole."""
    if len(records) == 1:
        rows = filled(records[0]).items()
        cells = ((styled((name, "dim")), wording.value(value, 10_000)) for name, value in rows)
        print_table(None, cells, indent=2)
        return
    used = {name for record in records for name in filled(record)}
    names = [name for name in dict.fromkeys([*_LEADING_FIELDS, *records[0]]) if name in used]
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
        say((f"No room for {', '.join(left_out)}; --id or --json shows every field.", "dim"))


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
            _print_changes(before, record, wording)
        before = record


def print_differences(differences: Sequence[Difference], wording: Wording) -> None:
    for difference in differences:
        before, after = (side and side.to_json() for side in (difference.before, difference.after))
        record = after or before
        assert isinstance(record, dict)
        mark = ("+", "green") if not before else ("-", "red") if not after else ("~", "yellow")
        name = f"  {title}" if (title := title_of(record)) else ""
        say(mark, " ", (difference.collection, "bold"), name, (f"  {difference.id}", "dim"))
        if isinstance(before, dict) and isinstance(after, dict):
            _print_changes(before, after, wording)
        else:
            shown = {key: value for key, value in filled(record).items() if value != difference.id}
            print_table(None, [[styled((wording.fields(shown, 200), "dim"))]], indent=2)


def _print_changes(before: dict[str, Any], after: dict[str, Any], wording: Wording) -> None:
    rows = (
        (styled((name, "dim")), styled((old, "red"), " -> ", (new, "green")))
        for name, old, new in wording.changes(before, after)
    )
    print_table(None, rows, indent=2)
