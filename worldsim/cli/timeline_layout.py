"""A scenario's timeline as a table: step by step if it is short, and otherwise by days."""

import math
from collections import Counter
from collections.abc import Iterator
from datetime import datetime
from itertools import groupby
from typing import TYPE_CHECKING

from rich.text import Text

from worldsim.cli.output import counted, print_table, say, styled
from worldsim.kernel.events import AGENT

if TYPE_CHECKING:
    from worldsim.checkers.timeline import Entry

_MOST_STEPS = 40
_MOST_PERIODS = 20
_MOST_SERIES = 10
_MOST_NAMED = 4

Row = list[Text | str]


def print_timeline(entries: "list[Entry]") -> None:
    if len(entries) <= _MOST_STEPS:
        print_table(["day", "time", "who", "does", "what"], _steps(entries))
        return
    series = sorted((each for each in entries if each.count > 1), key=lambda each: -each.count)
    if singles := [each for each in entries if each.count == 1]:
        print_table(["days", "events", "mostly", "named steps"], _periods(singles))
    if series:
        say()
        shown = sorted(series[:_MOST_SERIES], key=lambda each: each.day)
        print_table(["from", "time", "who", "repeats", "what"], _steps(shown))
    rest = len(series) - _MOST_SERIES
    others = f"{counted(rest, 'more step')} repeat. " if rest > 0 else ""
    say((f"{others}--json lists all {len(entries):,} steps.", "dim"))


def _steps(entries: "list[Entry]") -> Iterator[Row]:
    for day, of_day in groupby(entries, key=lambda entry: entry.day):
        for number, entry in enumerate(of_day):
            time = datetime.fromisoformat(entry.time)
            date = f"{day} {time:%a} {time.day} {time:%b}" if number == 0 else ""
            who = styled(("solution", "cyan")) if entry.actor == AGENT else entry.actor
            yield [date, f"{time:%H:%M}", who, entry.kind, _what(entry)]


def _what(entry: "Entry") -> Text:
    remarks = [f"${entry.step}"] * bool(entry.step) + ["silent"] * entry.silent
    if entry.until is not None:
        last = datetime.fromisoformat(entry.until)
        remarks.append(f"{entry.count:,} times, until {last.day} {last:%b}")
    remark = f"({', '.join(remarks)})" if remarks else ""
    return styled(entry.summary, " " * bool(entry.summary and remark), (remark, "dim"))


def _periods(entries: "list[Entry]") -> Iterator[Row]:
    """All that comes before the first day is one period."""
    length = math.ceil(max(1, entries[-1].day) / _MOST_PERIODS)
    length = length if length == 1 else 7 * math.ceil(length / 7)
    for _, group in groupby(entries, key=lambda entry: max(-1, (entry.day - 1) // length)):
        period = list(group)
        first, last = period[0].day, period[-1].day
        kinds = Counter(entry.kind for entry in period).most_common(3)
        names = [f"${entry.step}" for entry in period if entry.step]
        more = f" and {len(names) - _MOST_NAMED} more" if len(names) > _MOST_NAMED else ""
        yield [
            str(first) if first == last else f"{first} to {last}",
            f"{len(period):,}",
            ", ".join(f"{count:,} {kind}" for kind, count in kinds),
            ", ".join(names[:_MOST_NAMED]) + more,
        ]
