"""A task's activity logs, as files on the laptop and as entries of `activity`."""

from collections.abc import Iterator
from datetime import datetime
from pathlib import Path

from worldsim import limits
from worldsim.adapters.dialects.remainders import Values
from worldsim.errors import BadInput, shorten
from worldsim.scenario.escaping import escaped
from worldsim.scenario.source import read_limited

_TIMELINES = "logs/timeline*.md"
_SERVICE_LOGS = "logs/services/*_activity.md"
_EMPTY = ("", "-")


def log_files(folder: Path) -> dict[str, bytes]:
    """`work_journal.md` gives the answers away, so the benchmark withholds it too."""
    paths = sorted(path for place in (_TIMELINES, _SERVICE_LOGS) for path in folder.glob(place))
    return {
        path.relative_to(folder).as_posix(): read_limited(path, limits.FILE_BYTES) for path in paths
    }


def entries(folder: Path, files: dict[str, bytes], start: datetime) -> list[Values]:
    """A step that is both in a timeline and in its service's log is one entry."""
    timelines: list[Values] = []
    by_service: list[Values] = []
    for name, content in files.items():
        steps = _steps(folder / name, content, start)
        (by_service if Path(name).match(_SERVICE_LOGS) else timelines).extend(steps)
    known = {tuple(entry.values()) for entry in timelines}
    return timelines + [entry for entry in by_service if tuple(entry.values()) not in known]


def _steps(path: Path, content: bytes, start: datetime) -> Iterator[Values]:
    """The logs give local times. What is dated after the start is no history yet."""
    for number, row in _table_rows(content.decode(errors="replace")):
        try:
            time = datetime.fromisoformat(row.get("time", ""))
        except ValueError:
            given = shorten(row.get("time", ""))
            raise BadInput(f"{path}:{number}: {given!r} is not a time") from None
        time = time if time.tzinfo else time.replace(tzinfo=start.tzinfo)
        words = [row.get("action") or "-"]
        if row.get("reference", "") not in _EMPTY:
            words.append(row["reference"])
        if row.get("duration", "") not in _EMPTY:
            words.append(f"({row['duration']})")
        if time <= start:
            yield {
                "time": time.isoformat(),
                "service": escaped(row.get("service") or path.stem.removesuffix("_activity")),
                "text": escaped(" ".join(words)),
            }


def _table_rows(markdown: str) -> Iterator[tuple[int, dict[str, str]]]:
    """Each with its line's number, by the headings in lower case."""
    headings: list[str] = []
    for number, line in enumerate(map(str.strip, markdown.splitlines()), 1):
        if not line.startswith("|") or not line.strip("|-: "):
            continue
        cells = [cell.strip() for cell in line.strip("|").split("|")]
        if cells[0].lower() == "time":
            headings = [cell.lower() for cell in cells]
        elif headings:
            yield number, dict(zip(headings, cells, strict=False))
