"""Printing: JSON for programs, styled text and tables for people, and progress."""

import io
import json
import os
import re
import shlex
import shutil
import sys
import sysconfig
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing, contextmanager, nullcontext, redirect_stdout
from pathlib import Path
from typing import TYPE_CHECKING, Any

from rich.console import Console
from rich.text import Text

if TYPE_CHECKING:
    from worldsim.kernel.copying import Progress

# A world's text must not be able to move the cursor, or reorder what is shown around it.
_CONTROL = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
# A value such as start="day 3 10:00" stays on one line. Rich would break at a no-break space.
_SHORT_VALUE = re.compile(r'="[^"]{1,24}"')
_GLUE = "\ue000"
PIPE_WIDTH = 200
_NARROWEST_TEXT = 20
_QUIET_SECONDS = 1.0
_SECONDS_BETWEEN_LINES = 5.0

Part = str | tuple[str, str]  # Text, or text and its style.


def use_utf8() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")


def console() -> Console:
    width = None if sys.stdout.isatty() else PIPE_WIDTH
    return Console(width=width, markup=False, highlight=False, emoji=False)


def printable(text: str) -> str:
    return _CONTROL.sub(lambda match: match[0].encode("unicode_escape").decode(), text)


def styled(*parts: Part) -> Text:
    pairs = ((part, "") if isinstance(part, str) else part for part in parts)
    return Text.assemble(*((printable(text), style) for text, style in pairs))


def say(*parts: Part) -> None:
    """One line, which is left whole so that it can be copied."""
    console().print(styled(*parts), soft_wrap=True)


def write(*parts: Part, indent: int = 0, hang: int | None = None) -> None:
    """Prose, which a terminal gets wrapped between words, and a pipe on one line."""
    screen = console()
    lines = wrapped(screen, styled(" " * indent, *parts), indent if hang is None else hang)
    screen.print(*lines, sep="\n", soft_wrap=True)


def wrapped(screen: Console, text: Text, hang: int, most: int | None = None) -> list[Text]:
    """At most `most` lines. Those after the first are indented by `hang`."""
    if not screen.is_terminal or text.cell_len <= screen.width:
        return [text]
    width = max(screen.width - hang, _NARROWEST_TEXT)
    body = text[hang:]
    body.plain = _SHORT_VALUE.sub(lambda value: value[0].replace(" ", _GLUE), body.plain)
    lines = list(body.wrap(screen, width, overflow="fold"))
    for line in lines:
        line.plain = line.plain.replace(_GLUE, " ")
        line.rstrip()
    if most is not None and len(lines) > most:
        del lines[most:]
        lines[-1].truncate(width - 1)
        lines[-1].append("…")
    margins = [text[:hang], *[Text(" " * hang)] * (len(lines) - 1)]
    return [margin + line for margin, line in zip(margins, lines, strict=True)]


def complain(message: str) -> None:
    Console(stderr=True).print(styled(("error: ", "bold red"), message), soft_wrap=True)


def print_json(value: Any, indent: int | None = 2) -> None:
    text = json.dumps(value, ensure_ascii=False, indent=indent, default=bytes.hex)
    # Inside strings, JSON has escaped the line feed already, but not every other control.
    print(_CONTROL.sub(lambda match: "\n" if match[0] == "\n" else f"\\u{ord(match[0]):04x}", text))


def print_table(
    headers: Sequence[str] | None, rows: Iterable[Sequence[Text | str]], indent: int = 0
) -> None:
    from rich import box
    from rich.padding import Padding
    from rich.table import Column, Table

    cells = [[cell if isinstance(cell, Text) else styled(cell) for cell in row] for row in rows]
    screen = console()
    is_ruled = bool(headers) and screen.is_terminal
    titles = headers or [""] * max(map(len, cells), default=0)
    table = Table(
        *(Column(styled(title), overflow="fold") for title in titles),
        box=box.SIMPLE_HEAD if is_ruled else None,
        show_header=bool(headers),
        show_edge=False,
        padding=(0, 1, 0, 0) if is_ruled else (0, 1),
        pad_edge=False,
    )
    for row in cells:
        table.add_row(*row)
    for line in screen.render_lines(Padding(table, (0, 0, 0, indent), expand=False), pad=False):
        text = Text.assemble(*((segment.text, segment.style or "") for segment in line))
        text.rstrip()
        screen.print(text, soft_wrap=True)


def command(*words: object) -> str:
    """A command line that can be pasted into a shell."""
    # `make demo` runs from a virtual environment that is not on the PATH.
    installed = os.path.relpath(Path(sysconfig.get_path("scripts"), "worldsim"))
    program = "worldsim" if shutil.which("worldsim") else installed
    return shlex.join([program, *map(str, words)])


def counted(number: int, noun: str, plural: str | None = None) -> str:
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


@contextmanager
def working(title: str) -> Iterator["Progress"]:
    """Show a terminal the progress of work that proves long. Users' code prints to stderr."""
    bar = _Bar(title) if sys.stderr.isatty() else None
    started = time.monotonic()

    def report(fraction: float) -> None:
        if bar and time.monotonic() - started >= _QUIET_SECONDS:
            bar.show(fraction)

    # The bar redirects standard output too, so it has to end first.
    with redirect_stdout(sys.stderr), closing(bar) if bar else nullcontext():
        yield report


@contextmanager
def reporting() -> Iterator[Callable[[str], None]]:
    """As `working`, for work whose length is not known. It starts no thread, so work can fork."""
    due = time.monotonic() + _QUIET_SECONDS

    def report(line: str) -> None:
        nonlocal due
        if sys.stderr.isatty() and time.monotonic() >= due:
            due = time.monotonic() + _SECONDS_BETWEEN_LINES
            print(line, file=sys.stderr)

    with redirect_stdout(sys.stderr):
        yield report


class _Bar:
    def __init__(self, title: str) -> None:
        from rich.progress import Progress as RichProgress

        self._display = RichProgress(console=Console(stderr=True), transient=True)
        self._task = self._display.add_task(title, total=1)

    def show(self, fraction: float) -> None:
        self._display.update(self._task, completed=fraction)
        self._display.start()

    def close(self) -> None:
        self._display.stop()
