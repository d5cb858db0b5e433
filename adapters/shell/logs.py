"""The persona's activity as files to grep: one for each day, and one line for each thing done."""

import re
from datetime import datetime, time
from itertools import groupby

from worldsim.actions.context import Context
from worldsim.adapters.shell.guest.wire import LOGS, Item
from worldsim.adapters.shell.machine import Machine
from worldsim.kernel.times import instant_of
from worldsim.services.activity import lines_back

_LINE = re.compile(r"\d{4}-\d\d-\d\dT\d\d:.*")


class Logs:
    def __init__(self, machine: Machine) -> None:
        self._machine = machine
        self._since: datetime | None = None
        self._entries: dict[str, set[str]] = {}  # The ids behind a line.

    def follow(self, ctx: Context) -> None:
        """The past never changes, so only the days since the last command are written again."""
        if not ctx.has("activity"):
            return
        changed = []
        for day, lines in groupby(lines_back(ctx, self._since), lambda line: line.time.date()):
            oldest_first, texts = list(lines)[::-1], []
            for line in oldest_first:
                words = f"{line.time.isoformat(timespec='seconds')} {line.service} {line.text}"
                texts.append(" ".join(words.split()))
                if line.entry is not None:
                    self._entries.setdefault(texts[-1], set()).add(line.entry)
            item = Item(f"{day}.log", "file", 0o444, instant_of(oldest_first[-1].time))
            changed.append((item, "".join(f"{text}\n" for text in texts).encode()))
        if changed:
            self._machine.put(LOGS, changed)
        self._since = datetime.combine(ctx.now.date(), time(), ctx.setting.frame.zone)

    def entries_in(self, output: str) -> list[str]:
        """The entries whose lines a command printed. One grep reads them all, and shows few."""
        lines = _LINE.findall(output) if self._entries else []
        return sorted({entry for line in lines for entry in self._entries.get(line, ())})
