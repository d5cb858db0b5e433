"""The persona's activity stream: their own calls in the log, and entries that are no action."""

import heapq
from collections.abc import Iterator
from datetime import datetime
from itertools import groupby, islice
from typing import Any, NamedTuple

from worldsim import Context, Index, Limit, Person, Record, Refusal, Service, Time, text_query
from worldsim.actions.fields import Query, Title
from worldsim.actions.lists import DEFAULT_LIMIT, bad_cursor
from worldsim.actions.past import PastCall
from worldsim.errors import shorten
from worldsim.kernel.naming import TITLE_FIELDS, name_of
from worldsim.kernel.text import Term, TextQuery

service = Service("activity", description="What the persona has been doing.")

_NOTE = "activity.note"
_LINE_WIDTH = 300
_UNWORDED = ("id", "reply_to", "cursor", "limit")
_PHRASES = {
    "assistant.tell": "Told the assistant",
    "mail.send": "Sent mail",
    "mail.send_draft": "Sent mail",
    "mail.forward": "Forwarded mail",
    "mail.get": "Read mail",
    "mail.list": "Listed mail",
    "mail.search": "Searched mail",
    "mail.archive": "Archived mail",
    "mail.trash": "Trashed mail",
    "mail.label": "Labelled mail",
    "mail.mark_read": "Marked as read",
    "calendar.respond": "Answered the invitation",
}
_PAST_TENSES = {
    "add": "Added",
    "complete": "Completed",
    "create": "Created",
    "delete": "Deleted",
    "get": "Opened",
    "list": "Listed",
    "reopen": "Reopened",
    "search": "Searched",
    "update": "Updated",
}


@service.collection(
    "entries",
    visible_to=("owner",),
    # A step's entry is found through its event, which knows whether the step was silent.
    indexes={"rows": Index(("owner",), order="time", only="_is_row")},
    quiet=True,
    write_once=True,
)
class Entry(Record, frozen=True, kw_only=True):
    owner: Person
    time: Time
    service: str
    text: str
    _is_row: bool = False


class _Line(NamedTuple):
    time: datetime
    service: str
    text: str
    record: str | None = None
    entry: str | None = None


@service.write(who="persona")
def note(ctx: Context, text: Title, service: Title = "other") -> dict[str, str]:
    """Add something that is no action here, such as a web search. `service` is any label."""
    entry = Entry(id=ctx.new_id(), owner=ctx.person, time=ctx.now, service=service, text=text)
    return {"id": ctx.create(entry).id}


@service.seed(Entry, order="time")
def seed_entry(
    ctx: Context, text: Title, time: Time | None = None, service: Title = "other"
) -> None:
    if time is not None and time > ctx.setting.start:
        raise Refusal("invalid", "this is after the start; use activity.note in a step", "time")
    fields: dict[str, Any] = {"time": time or ctx.now, "service": service, "text": text}
    ctx.create(Entry(id=ctx.new_id(), owner=ctx.person, _is_row=True, **fields))


@service.read()
def list_(
    ctx: Context,
    start: Time | None = None,
    end: Time | None = None,
    service: str | None = None,
    query: Query = "",
    limit: Limit = DEFAULT_LIMIT,
    cursor: str | None = None,
) -> dict[str, Any]:
    """List what your person did, newest first, from `start` up to but not including `end`.

    `service` keeps one kind, such as mail. `query` takes words, "phrases", OR and -word.
    An item's `record` is the id of the mail, event or task that it is about.
    """
    if start is not None and end is not None and end <= start:
        raise Refusal("invalid", "the end must be after the start", "end")
    last = None if cursor is None else _read_cursor(ctx, cursor)
    newest = min(ctx.now, end or ctx.now, last[0] if last else ctx.now)
    words = text_query(query)
    found = (
        (number, line)
        for number, line in _numbered(_lines(ctx, start, newest))
        if (last is None or (line.time, number) < last)
        and line.time != end
        and (not service or line.service.casefold() == service.casefold())
        and _has_words(line.text, words)
    )
    taken = list(islice(found, limit + 1))
    items = [_present(ctx, line) for _, line in taken[:limit]]
    if len(taken) <= limit:
        return {"items": items, "next": None}
    number, line = taken[limit - 1]
    return {"items": items, "next": f"{line.time.isoformat()}/{number}"}


def _read_cursor(ctx: Context, cursor: str) -> tuple[datetime, int]:
    time, _, number = cursor.rpartition("/")
    try:
        return ctx.time(time), int(number)
    except ValueError:
        raise bad_cursor() from None


def lines_back(ctx: Context, oldest: datetime | None) -> Iterator[_Line]:
    """All that `list` would give, newest first, for the laptop's log files."""
    for line in _lines(ctx, oldest, ctx.now):
        yield line if line.entry else line._replace(text=shorten(line.text, _LINE_WIDTH))


def _lines(ctx: Context, oldest: datetime | None, newest: datetime) -> Iterator[_Line]:
    for since, until, calls in ctx.past_calls(oldest, newest):
        rows = ctx.scan(Entry, "rows", ctx.person, low=since, high=until, backwards=True)
        yield from heapq.merge(
            map(_line_of, calls),
            (_Line(row.time, row.service, row.text, entry=row.id) for row in rows),
            key=lambda line: line.time,
            reverse=True,
        )


def _numbered(lines: Iterator[_Line]) -> Iterator[tuple[int, _Line]]:
    """A cursor counts the lines of one instant. An event's number would betray hidden ones."""
    for _, group in groupby(lines, key=lambda line: line.time):
        together = list(group)
        yield from zip(range(len(together), 0, -1), together, strict=True)


def _line_of(call: PastCall) -> _Line:
    record = call.record or {}
    if call.action == _NOTE:
        return _Line(call.time, record["service"], record["text"], entry=record["id"])
    service_name, _, action = call.action.partition(".")
    verb, _, noun = action.partition("_")
    phrase = f"Used {call.action}"
    if verb in _PAST_TENSES:
        phrase = f"{_PAST_TENSES[verb]} {noun.replace('_', ' ') or service_name}"
    name = name_of(record, TITLE_FIELDS)
    heading = _PHRASES.get(call.as_defined, phrase) + (f' "{name}"' if name else "")
    details = [
        f"{key}: {_worded(value)}"
        for key, value in sorted(call.args.items(), key=lambda item: len(_worded(item[1])))
        if key not in _UNWORDED and value not in (name, None, "", [])
    ]
    return _Line(call.time, service_name, "; ".join([heading, *details]), record.get("id"))


def _worded(value: Any) -> str:
    if isinstance(value, list):
        return ", ".join(map(_worded, value))
    if isinstance(value, dict) and "blob" in value:
        return str(value.get("name"))
    return str(value).lower() if isinstance(value, bool) else str(value)


def _has_words(text: str, query: TextQuery) -> bool:
    folded = " ".join(text.casefold().split())

    def is_there(term: Term) -> bool:
        return bool(term.words) and term.words.casefold().removesuffix("*") in folded

    wanted = all(any(map(is_there, group)) for group in query.wanted)
    return wanted and not any(map(is_there, query.unwanted))


def _present(ctx: Context, line: _Line) -> dict[str, Any]:
    """An entry is given whole, since no other action reads it."""
    item = {"time": line.time, "service": line.service}
    if line.entry is not None:
        ctx.saw(ctx.get(Entry, line.entry))
        return item | {"text": line.text}
    return item | {"text": shorten(line.text, _LINE_WIDTH), "record": line.record}
