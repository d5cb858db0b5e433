"""An evaluation's progress on standard error: a bar on a terminal, and lines in a log."""

import sys
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout

from rich.console import Console
from rich.progress import BarColumn, Progress, TextColumn, TimeElapsedColumn

from worldsim.api.evaluation.coordinating import Tally

_SECONDS_BETWEEN_LINES = 5.0


@contextmanager
def showing_trials() -> Iterator[Tally]:
    columns = BarColumn(20), TimeElapsedColumn(), TextColumn("{task.description}")
    bar = Progress(
        *columns, console=Console(stderr=True), transient=True, disable=not sys.stderr.isatty()
    )
    task = bar.add_task("Running the past", total=None)
    next_line = 0.0

    def show(statuses: Counter[str], total: int) -> None:
        nonlocal next_line
        counts = ", ".join(f"{count:,} {status}" for status, count in statuses.most_common())
        line = f"{statuses.total():,} of {total:,} trials" + (f": {counts}" if counts else "")
        bar.update(task, description=line, completed=statuses.total(), total=total)
        if bar.disable and (time.monotonic() >= next_line or statuses.total() == total):
            next_line = time.monotonic() + _SECONDS_BETWEEN_LINES
            print(line, file=sys.stderr)

    with redirect_stdout(sys.stderr), bar:
        yield show
