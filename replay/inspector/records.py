"""Records at a position, a page at a time, from the stored schema alone."""

from base64 import b64encode
from collections.abc import Iterator
from datetime import datetime
from itertools import islice
from typing import Annotated, Any

from pydantic import Field

from worldsim.errors import BadInput, unknown
from worldsim.kernel.events import decode_record
from worldsim.kernel.log import Log, Segment
from worldsim.kernel.numbering import LAST_SEQ, event_number, last_version
from worldsim.kernel.projection import sort_of, term_of
from worldsim.kernel.state import HIGHEST, LOWEST, State, Version
from worldsim.kernel.text import Term, TextQuery
from worldsim.kernel.times import SECOND
from worldsim.replay.inspector.run import Json, Limit, Milliseconds, Run, Seq, instant, milliseconds

LARGEST_FILE = 8 * 2**20
_Number = Annotated[int, Field(ge=LOWEST, le=HIGHEST)]
_LAST_KEY = "\U0010ffff"
_MOST_KEYS_VISITED = 2_000
_FEW_LATER_EVENTS = 5_000
_KEYS = """
    SELECT DISTINCT key FROM versions
    WHERE branch = ? AND collection = ? AND key >= ? AND key < ? AND version <= ?
    ORDER BY key DESC LIMIT ?"""
_NEWEST_EVENT = "SELECT id, time FROM events WHERE id BETWEEN ? AND ? ORDER BY id DESC LIMIT 1"


def contents(version: Version | None) -> Json | None:
    if version is None or version.record is None:
        return None
    return decode_record(version.record)


def indexed(
    run: Run,
    seq: Seq,
    collection: str,
    index: str,
    values: list[list[str | bool | int]],
    limit: Limit,
    backwards: bool = False,
    between: tuple[Milliseconds, Milliseconds] | None = None,
    cursor: tuple[_Number, _Number] | None = None,
) -> Json:
    """The records that one of a service's indexes files under any of `values`."""
    schema = run.layout.schema(collection)
    if index not in schema.indexes:
        raise BadInput(unknown("index", index, schema.indexes))
    low, high = (LOWEST, LOWEST), (HIGHEST, HIGHEST)
    if between is not None:
        low, high = (instant(between[0]), LOWEST), (instant(between[1]), LOWEST)
    if cursor is not None:
        low, high = (low, cursor) if backwards else (cursor, high)
    terms = [term_of(collection, index, tuple(each)) for each in values]
    found = list(islice(run.state(seq).scan(collection, terms, low, high, backwards), limit + 1))
    records: list[Any] = [contents(version) for version in found[:limit]]
    if len(found) <= limit:
        return {"records": records, "next": None}
    order = schema.indexes[index].order
    value = records[-1][order] if order else None
    sort = sort_of(datetime.fromisoformat(value) if isinstance(value, str) else value)
    return {"records": records, "next": (sort, found[limit - 1].born)}


def table(run: Run, seq: Seq, collection: str, limit: Limit, cursor: str | None = None) -> Json:
    """All of a collection by falling id, which for most is the newest first."""
    run.layout.schema(collection)
    state = run.state(seq)
    records: list[Json] = []
    for visited, key in enumerate(_keys(state.log, collection, cursor or _LAST_KEY, limit + 1)):
        record = contents(state.latest(collection, key))
        if (record and len(records) == limit) or visited == _MOST_KEYS_VISITED:
            return {"records": records, "next": cursor}
        records += [record] if record else []
        cursor = key
    return {"records": records, "next": None}


def _keys(log: Log, collection: str, below: str, batch: int) -> Iterator[str]:
    while True:
        found = {
            key
            for segment in log.segments
            for low, high in _key_ranges(log, segment)
            for (key,) in log.store.rows(
                _KEYS,
                (
                    segment.branch,
                    collection,
                    low,
                    min(high, below),
                    last_version(segment.branch, segment.last),
                    batch,
                ),
            )
        }
        keys = sorted(found, reverse=True)[:batch]
        yield from keys
        if len(keys) < batch:
            return
        below = keys[-1]


def _key_ranges(log: Log, segment: Segment) -> list[tuple[str, str]]:
    """An id begins with its time, so those of a long future are one range, which is left out."""
    bounds = (event_number(segment.branch, 0), event_number(segment.branch, LAST_SEQ))
    [(newest, time)] = log.store.rows(_NEWEST_EVENT, bounds)
    now, end = (f"{each // SECOND + 1:08x}" for each in (log.time_of(segment.last), time))
    if (newest & LAST_SEQ) - segment.last <= _FEW_LATER_EVENTS or not "0" <= now < end:
        return [("", _LAST_KEY)]
    return [("", now), (end, _LAST_KEY)]


def lookup(run: Run, seq: Seq, collection: str, ids: list[str]) -> list[Json | None]:
    run.layout.schema(collection)
    state = run.state(seq)
    return [contents(state.latest(collection, id)) for id in ids]


def history(run: Run, collection: str, id: str) -> list[Json]:
    run.layout.schema(collection)
    return [revision(run.log, version) for version in State(run.log).history(collection, id)]


def revision(log: Log, version: Version) -> Json:
    event = log.event(version.seq)
    return {
        "seq": event.seq,
        "time": milliseconds(event.time),
        "actor": event.actor,
        "kind": event.kind,
        "silent": event.silent,
        "refused": event.error is not None,
        "record": contents(version),
    }


def search(
    run: Run, seq: Seq, text: Annotated[str, Field(max_length=200)], limit: Limit
) -> list[Json]:
    """The newest matches in each collection that has a text index."""
    words = [[Term(word)] for word in text.split()]
    state = run.state(seq)
    return [
        {"collection": name, "record": contents(version)}
        for name, schema in run.layout.catalog.items()
        if schema.search and words
        for version in islice(state.search(schema, TextQuery(words)), limit)
    ]


def file(run: Run, blob: str) -> str | None:
    """In Base64, so that no file of the world is ever served as what it claims to be."""
    store = run.log.store
    size = store.value("SELECT length(content) FROM blobs WHERE hash = ?", (blob,))
    if size is None:
        raise BadInput("this world holds no such file")
    return b64encode(store.blob(blob)).decode() if size <= LARGEST_FILE else None
