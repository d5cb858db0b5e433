"""An evaluation's progress on standard error, if that is a terminal."""

import sys
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout

from rich.console import Console
from rich.progress import BarColumn, Progress, TextColumn, TimeElapsedColumn

from worldsim.api.evaluation.coordinating import Tally


@contextmanager
def showing_trials() -> Iterator[Tally]:
    columns = BarColumn(20), TimeElapsedColumn(), TextColumn("{task.description}")
    bar = Progress(
        *columns, console=Console(stderr=True), transient=True, disable=not sys.stderr.isatty()
    )
    task = bar.add_task("Running the past", total=None)

    def show(statuses: Counter[str], total: int) -> None:
        counts = ", ".join(f"{count:,} {status}" for status, count in statuses.most_common())
        line = f"{statuses.total():,} of {total:,} trials" + (f": {counts}" if counts else "")
        bar.update(task, description=line, completed=statuses.total(), total=total)

    with redirect_stdout(sys.stderr), bar:
        yield show
