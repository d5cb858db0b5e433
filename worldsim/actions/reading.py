"""How an action reads records: by id, through an index, or by their words."""

from collections.abc import Iterable, Iterator
from datetime import datetime
from typing import Any, TypeVar

from worldsim.actions.collection import Collection, Record, finder
from worldsim.actions.lists import bad_cursor
from worldsim.actions.past import Period, periods_back
from worldsim.actions.pending import UNBORN, is_filed_under, merged, place_in
from worldsim.actions.surroundings import Stage, Surroundings
from worldsim.errors import Refusal, shorten
from worldsim.kernel.events import AGENT, PERSONA, Change, decode
from worldsim.kernel.projection import sort_of, term_of
from worldsim.kernel.schema import Index
from worldsim.kernel.state import HIGHEST, LOWEST, Place, Version
from worldsim.kernel.text import TextQuery
from worldsim.kernel.times import instant_of

Kept = TypeVar("Kept", bound=Record)


class Reading(Surroundings):
    """The part of a `Context` that reads, and notes which versions it has read."""

    __slots__ = ("_changes", "_holders", "_loaded", "_shown")

    def __init__(self, stage: Stage, actor: str, instant: int, source: str) -> None:
        Surroundings.__init__(self, stage, actor, instant, source)
        self._changes: dict[tuple[str, str], Change] = {}
        self._holders: dict[tuple[str, str], Record | None] = {}
        self._loaded: dict[tuple[str, str], int] = {}
        self._shown: set[tuple[str, str]] = set()

    def find(self, kind: type[Kept], id: str, *, anyones: bool = False) -> Kept | None:
        """The record, if the caller may see it. `anyones` lifts that rule."""
        name = self._site.homes[kind].name
        pending = self._changes.get((name, id))
        if pending is not None:
            record: Kept | None = pending.record
        else:
            version = self._stage.state().latest(name, id)
            record = self._load(kind, version) if version and version.record else None
        if record is None or anyones or self._may_see(record):
            return record
        return None

    def get(self, kind: type[Kept], id: str, field: str = "id") -> Kept:
        """As `find`, but refuses the call. A hidden record looks just like a missing one."""
        record = self.find(kind, id)
        if record is None:
            message = f"there is no {kind.__name__.lower()} with id {shorten(id)!r}"
            raise Refusal("not_found", message, field)
        return record

    def everything(self, kind: type[Kept]) -> Iterator[Kept]:
        """All that the caller may see, oldest first. Use `scan` where there may be many."""
        versions = self._stage.state().everything(self._site.homes[kind].name)
        return self._listed(kind, None, versions, self._changed(kind, None), False, False)

    def ids_ever(self, kind: type[Kept]) -> list[str]:
        """Everyone's, oldest first, with deleted ones: an id keeps its place in this list."""
        return self._stage.state().keys_ever(self._site.homes[kind].name)

    def writes_since(self, kind: type[Kept], seq: int) -> Iterator[tuple[int, str, Kept | None]]:
        """Everyone's after the event `seq`, in order: the event, the id, and the record or None."""
        collection = self._site.homes[kind]
        for version in self._stage.state().versions_since(collection.name, seq):
            record = None if version.record is None else decode(collection.decoder, version.record)
            yield version.seq, version.key, record

    def as_of(self, kind: type[Kept], id: str, seq: int) -> Kept | None:
        """Anyone's record as it was just after the event `seq`, if it was there."""
        collection = self._site.homes[kind]
        record = self._stage.state().as_of(seq).get(collection.name, id)
        return None if record is None else decode(collection.decoder, record)

    def scan(
        self,
        kind: type[Kept],
        index: str,
        *keys: Any,
        low: datetime | int | None = None,
        high: datetime | int | None = None,
        backwards: bool = False,
        after: str | None = None,
        anyones: bool = False,
    ) -> Iterator[Kept]:
        """The records that an index files under any of `keys`, in its order.

        A key is a value, or a tuple if the index has several fields. `low` and `high` bound
        the order, inclusively. `after` is a cursor: the id of the last record already seen.
        """
        collection = self._site.homes[kind]
        declared = collection.schema.indexes[index]
        tuples = [(key,) if len(declared.by) == 1 else tuple(key) for key in keys]
        terms = [term_of(collection.name, index, values) for values in tuples]
        lowest = (LOWEST if low is None else sort_of(low), LOWEST)
        highest = (HIGHEST if high is None else sort_of(high), HIGHEST)
        if after is not None:
            version, record = self._cursor(kind, after)
            place = place_in(declared, record, version.born)
            if backwards:
                highest = min(highest, place)
            else:
                lowest = max(lowest, place)
        versions = self._stage.state().scan(collection.name, terms, lowest, highest, backwards)
        changed = [
            (place, record)
            for place, record in self._changed(kind, declared)
            if lowest < place < highest and is_filed_under(declared, tuples, record)
        ]
        return self._listed(kind, declared, versions, changed, backwards, anyones)

    def newest_as_created(
        self, kind: type[Kept], index: str, key: tuple[Any, ...], count: int, after: str | None
    ) -> list[Kept]:
        """As a backward `scan` from now, of anyone's records, for what never changes in them."""
        collection = self._site.homes[kind]
        high = (sort_of(self.now), HIGHEST)
        if after is not None:
            version, record = self._cursor(kind, after)
            high = min(high, place_in(collection.schema.indexes[index], record, version.born))
        term = term_of(collection.name, index, key)
        return self._stage.state().first_versions(
            collection.name, term, (LOWEST, LOWEST), high, count, collection.decoder
        )

    def search(
        self, kind: type[Kept], query: TextQuery, *, after: str | None = None
    ) -> Iterator[Kept]:
        """The records whose searchable fields match, newest first."""
        schema, state = self._site.homes[kind].schema, self._stage.state()
        last = None if after is None else self._cursor(kind, after)[0]
        versions: Iterable[Version]
        if kind.collection.write_once:
            versions = state.search(schema, query, last.number if last else HIGHEST)
        else:
            # The index is in order of writing, so an update between pages would move a record.
            found = state.search(schema, query)
            older = (version for version in found if last is None or version.born < last.born)
            versions = sorted(older, key=lambda version: version.born, reverse=True)
        return self._visible((self._load(kind, version) for version in versions), False)

    def past_calls(self, since: datetime | None, until: datetime) -> Iterator[Period]:
        """What the caller's person did, period by period, newest first. Silent steps stay out."""
        actor = PERSONA if self.actor == AGENT else self.actor
        oldest = None if since is None else instant_of(since)
        for period in periods_back(
            self._stage, actor, oldest, min(instant_of(until), self._instant)
        ):
            calls = (call for call in period.calls if not self.is_withheld(call.action))
            yield period._replace(calls=calls)

    def written(self, record: Record) -> tuple[datetime, datetime]:
        """When the record was created, and when it was last changed."""
        key, state = self._key(record), self._stage.state()
        version = state.latest(*key)
        if version is None or version.record is None:
            return self.now, self.now
        created, changed = (
            self.setting.frame.local(state.log.time_of(seq))
            for seq in (version.born_seq, version.seq)
        )
        return created, self.now if key in self._changes else changed

    def saw(self, record: Record) -> None:
        """Note that the answer reveals a record without giving its id."""
        self._shown.add(self._key(record))

    def saw_versions(self, kind: type[Record], versions: dict[str, int]) -> None:
        """As `saw`, for records read outside the log: each id, with the event that wrote it."""
        name = self._site.homes[kind].name
        seen = {(name, id): seq for id, seq in versions.items()}
        self._loaded |= seen
        self._shown.update(seen)

    def _key(self, record: Record) -> tuple[str, str]:
        return self._site.homes[type(record)].name, record.id

    def _cursor(self, kind: type[Kept], key: str) -> tuple[Version, Kept]:
        version = self._stage.state().last_living(self._site.homes[kind].name, key)
        if version is not None and version.record is not None:
            record = decode(kind.collection.decoder, version.record)
            if self._may_see(record):
                return version, record
        raise bad_cursor()

    def _changed(self, kind: type[Kept], index: Index | None) -> list[tuple[Place, Kept]]:
        """The records that this call has put, each with its place in the index."""
        name, changed = self._site.homes[kind].name, []
        for number, change in enumerate(self._changes.values()):
            if change.collection == name and change.record is not None:
                old = None if change.op == "create" else self._stage.state().latest(name, change.id)
                born = UNBORN + number if old is None else old.born
                changed.append((place_in(index, change.record, born), change.record))
        return changed

    def _listed(
        self,
        kind: type[Kept],
        index: Index | None,
        versions: Iterable[Version],
        changed: list[tuple[Place, Kept]],
        backwards: bool,
        anyones: bool,
    ) -> Iterator[Kept]:
        if not self._changes:
            return self._visible((self._load(kind, version) for version in versions), anyones)
        own = self._site.homes[kind].name
        stale = {id for name, id in self._changes if name == own}
        loaded = ((each.born, self._load(kind, each)) for each in versions if each.key not in stale)
        stored = ((place_in(index, record, born), record) for born, record in loaded)
        return self._visible(merged(stored, changed, backwards), anyones)

    def _visible(self, records: Iterable[Kept], anyones: bool) -> Iterator[Kept]:
        for record in records:
            if anyones or self._may_see(record):
                yield record

    def _may_see(self, record: Record) -> bool:
        collection = self._site.homes[type(record)]
        return collection.is_visible(record, self.person, self._find_holder)

    def _find_holder(self, collection: Collection, id: str) -> Record | None:
        """Its many records each ask for it, so what is stored of it is read once."""
        key = (collection.name, id)
        pending = self._changes.get(key)
        if pending is not None and pending.record is not None:
            record: Record = pending.record
            return record
        if key not in self._holders:
            self._holders[key] = finder(self._stage.state())(collection, id)
        return self._holders[key]

    def _load(self, kind: type[Kept], version: Version) -> Kept:
        assert version.record is not None
        collection = self._site.homes[kind]
        self._loaded[collection.name, version.key] = version.seq
        record: Kept = decode(collection.decoder, version.record)
        return record
