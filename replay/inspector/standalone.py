"""One run as a single HTML file: the server's own page, with every answer inside it."""

import json
import re
from base64 import b64encode
from collections.abc import Iterator
from hashlib import sha256
from typing import Any

import msgspec

from worldsim.errors import BadInput
from worldsim.kernel.copying import Progress
from worldsim.kernel.events import AGENT
from worldsim.kernel.numbering import event_number
from worldsim.kernel.times import DAY, FIRST_INSTANT, LAST_INSTANT
from worldsim.replay.inspector import derived, records, transcript
from worldsim.replay.inspector.beliefs import beliefs
from worldsim.replay.inspector.marks import visible_changes
from worldsim.replay.inspector.overview import overview
from worldsim.replay.inspector.run import Json, Run, milliseconds
from worldsim.replay.inspector.server import STATIC

MOST_EVENTS = 20_000
MOST_BYTES = 25 * 2**20
_MOST_SCREENS = 150
_SERIES_MARGIN = 370 * DAY
_ADVICE = "export an earlier part with --at, or share the world file, for `worldsim view`"
_BYTES_OF_EVENTS = "SELECT total(length(body)) FROM events WHERE id BETWEEN ? AND ?"


def check_size(run: Run) -> None:
    """Refuse a run that would make too large a page, before any of the work."""
    log = run.log
    if log.seq > MOST_EVENTS:
        raise BadInput(
            f"a page holds at most {MOST_EVENTS:,} events, and this run has {log.seq:,}; {_ADVICE}"
        )
    size = sum(
        log.store.value(_BYTES_OF_EVENTS, (event_number(branch, first), event_number(branch, last)))
        for branch, first, last in log.segments
    )
    if size > MOST_BYTES:
        raise BadInput(
            f"a page holds at most {MOST_BYTES >> 20} MB of events, "
            f"and this run has {size / 2**20:,.1f} MB; {_ADVICE}"
        )


def page(run: Run, why: list[Json], progress: Progress | None = None) -> str:
    events, changes = [], []
    for stored in run.log.whole.events():
        events.append(transcript.event(run, stored.seq))
        changes += [
            (stored.seq, each.collection, each.id, each.record) for each in visible_changes(stored)
        ]
        if progress:
            progress(stored.seq / run.log.seq)
    summary = overview(run)
    summary["branches"] = [each for each in summary["branches"] if each["name"] == run.branch.name]
    answers = {
        "overview": summary,
        "why": why,
        "beliefs": beliefs(run),
        "events": events,
        "changes": changes,
        "files": _files(run, [record for *_, record in changes]),
        "series": list(_series(run, changes)),
        "screens": _screens(run, events),
    }
    return _html(msgspec.json.encode(answers).decode())


def _files(run: Run, stored: list[Any]) -> dict[str, str]:
    """The smallest first, for as long as there is room."""
    files, room = {}, MOST_BYTES
    for size, blob in sorted(set(_files_in(stored))):
        room -= size
        if room >= 0 and (content := records.file(run, blob)) is not None:
            files[blob] = content
    return files


def _files_in(value: Any) -> Iterator[tuple[int, str]]:
    if isinstance(value, dict) and value.keys() == {"name", "type", "size", "blob"}:
        yield value["size"], value["blob"]
    elif isinstance(value, (dict, list)):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _files_in(item)


def _series(run: Run, changes: list[tuple[int, str, str, Any]]) -> Iterator[Json]:
    start = milliseconds(max(run.log.time_of(1) - _SERIES_MARGIN, FIRST_INSTANT))
    end = milliseconds(min(run.layout.frame.end + _SERIES_MARGIN, LAST_INSTANT))
    for seq, collection, id, record in changes:
        if collection == derived.CALENDAR and record and record["recurrence"]:
            yield {"seq": seq, "id": id, "times": derived.occurrences(run, seq, id, start, end)}


def _screens(run: Run, events: list[Json]) -> list[Json]:
    """After every event of a short run; else after the agent's calls, thinned out evenly."""
    if "phone" not in run.layout.setting.services:
        return []
    seqs = [event["seq"] for event in events]
    if len(seqs) > _MOST_SCREENS:
        calls = [
            each["seq"] for each in events if each["actor"] == AGENT and each["mark"] != "wait"
        ]
        seqs = sorted({1, *calls[:: len(calls) // _MOST_SCREENS + 1], run.log.seq})
    try:
        return [derived.phone(run, seq) for seq in seqs]
    except BadInput:  # The phone extra is missing, and the page says that it holds no picture.
        return []


def _html(answers: str) -> str:
    # A world cannot hold its own hash, so none of its text can know this nonce.
    nonce = sha256(answers.encode()).hexdigest()
    policy = (
        f"default-src 'none'; script-src 'nonce-{nonce}'; style-src 'nonce-{nonce}'; "
        "img-src data:; base-uri 'none'; form-action 'none'; require-trusted-types-for 'script'"
    )
    before, assets, after = (STATIC / "index.html").read_text("utf-8").split("<!-- assets -->")
    sheets = re.findall(r'href="(\w+\.css)"', assets)
    styles = "".join((STATIC / name).read_text("utf-8") for name in sheets)
    modules = {path.name: _as_url(path.read_text("utf-8")) for path in sorted(STATIC.glob("*.js"))}
    inert = answers.replace("<", "\\u003c")  # Without `<`, nothing can end the script early.
    head = f"""<meta http-equiv="Content-Security-Policy" content="{policy}">
<style nonce="{nonce}">{styles}</style>
<script type="application/json" id="answers">{inert}</script>
<script type="importmap" nonce="{nonce}">{json.dumps({"imports": modules})}</script>
<script type="module" nonce="{nonce}">import "main.js";</script>"""
    return before + head + after


def _as_url(module: str) -> str:
    """A `data:` module has no folder, so it names the others through the import map."""
    source = re.sub(r'(from |import\()"\./', r'\1"', module)
    return f"data:text/javascript;base64,{b64encode(source.encode()).decode()}"
