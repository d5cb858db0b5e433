"""What an action can see and do: the clock, the records, and other services."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from datetime import datetime
from hashlib import blake2b
from random import Random
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

import msgspec

from worldsim.actions.fields import StoredFile, media_type
from worldsim.actions.lists import bad_cursor
from worldsim.actions.past import Period, periods_back
from worldsim.actions.pending import UNBORN, is_filed_under, merged, place_in
from worldsim.actions.reach import is_within_reach
from worldsim.actions.service import Record, finder
from worldsim.errors import Refusal, shorten
from worldsim.kernel.events import AGENT, PERSONA, Call, Change, Operation, decode, plain
from worldsim.kernel.projection import sort_of, term_of
from worldsim.kernel.schema import Index
from worldsim.kernel.setting import Setting
from worldsim.kernel.state import HIGHEST, LOWEST, Place, State, Version
from worldsim.kernel.store import blob_hash
from worldsim.kernel.text import TextQuery, match_expression
from worldsim.kernel.times import SECOND, instant_of, load_zone

if TYPE_CHECKING:
    from worldsim.actions.registry import Services

Kept = TypeVar("Kept", bound=Record)

_ID_LENGTH = 20
_SECONDS_IN_AN_ID = 2**32


class Stage(NamedTuple):
    """What every call in one world shares."""

    setting: Setting
    services: "Services"
    state: Callable[[], State]


class Context:
    """The first argument of every action.

    Changes are collected here, and enter the log together when the action returns.
    Every way of reading sees them at once but `search`, which sees the world as it was when
    the call began.
    """

    __slots__ = (
        "_blobs",
        "_changes",
        "_fresh_ids",
        "_holders",
        "_instant",
        "_loaded",
        "_now",
        "_random",
        "_service_has_called",
        "_shown",
        "_source",
        "_stage",
        "actor",
        "person",
        "recording",
        "refused_relay",
        "relayed",
        "setting",
        "silent",
    )

    def __init__(
        self, stage: Stage, actor: str, instant: int, source: str, silent: bool = False
    ) -> None:
        """`source` keys this call's ids and randomness, with the seed."""
        self._stage = stage
        self._instant = instant
        self._source = source
        self.setting = stage.setting
        self.actor = actor
        self.person = stage.setting.acts_for(actor)
        self.silent = silent
        self.recording: Any = None  # What was done outside the log for a recorded action.
        self.relayed: Call | None = None
        self.refused_relay: tuple[Refusal, Call] | None = None
        self._now: datetime | None = None
        self._random: Random | None = None
        self._changes: dict[tuple[str, str], Change] = {}
        self._blobs: dict[str, bytes] = {}
        self._fresh_ids: set[str] = set()
        self._holders: dict[tuple[str, str], Record | None] = {}
        self._loaded: dict[tuple[str, str], int] = {}
        self._service_has_called = False  # From then on, arguments are its own.
        self._shown: set[tuple[str, str]] = set()

    # The world around the call

    @property
    def now(self) -> datetime:
        if self._now is None:
            self._now = self.setting.frame.local(self._instant)
        return self._now

    @property
    def persona(self) -> str:
        return self.setting.people[PERSONA].email

    def name_of(self, address: str) -> str | None:
        """The person's name, or None if the address belongs to no one in this world."""
        profile = self.setting.by_address.get(address)
        return None if profile is None else profile.name

    def local(self, moment: datetime) -> datetime:
        """The same instant with the scenario's offset, as every stored time should be."""
        return self.setting.frame.local(instant_of(moment))

    def time(self, text: str, zone: str | None = None) -> datetime:
        """Read a time in any form that scenarios allow. Raises ValueError."""
        frame = self.setting.frame
        return frame.local(frame.parse(text, self._instant, load_zone(zone) if zone else None))

    def new_id(self) -> str:
        """An id that depends on the seed, the caller and the time, and on nothing else.

        It starts with the time, so that new rows land at the end of the file's indexes.
        """
        key = f"{self.setting.seed}/{self._source}/{len(self._fresh_ids)}"
        seconds = self._instant // SECOND % _SECONDS_IN_AN_ID
        identifier = f"{seconds:08x}{blake2b(key.encode(), digest_size=6).hexdigest()}"
        self._fresh_ids.add(identifier)
        return identifier

    @property
    def random(self) -> Random:
        if self._random is None:
            self._random = Random(f"{self.setting.seed}/{self._source}")
        return self._random

    # Reading

    def find(self, kind: type[Kept], id: str, *, anyones: bool = False) -> Kept | None:
        """The record, if the caller may see it. `anyones` lifts that rule."""
        pending = self._changes.get((kind.collection.name, id))
        if pending is not None:
            record: Kept | None = pending.record
        else:
            version = self._stage.state().latest(kind.collection.name, id)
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
        versions = self._stage.state().everything(kind.collection.name)
        return self._listed(kind, None, versions, self._changed(kind, None), False, False)

    def ids_ever(self, kind: type[Kept]) -> list[str]:
        """Everyone's, oldest first, with deleted ones: an id keeps its place in this list."""
        return self._stage.state().keys_ever(kind.collection.name)

    def writes_since(self, kind: type[Kept], seq: int) -> Iterator[tuple[int, str, Kept | None]]:
        """Everyone's after the event `seq`, in order: the event, the id, and the record or None."""
        collection = kind.collection
        for version in self._stage.state().versions_since(collection.name, seq):
            record = None if version.record is None else decode(collection.decoder, version.record)
            yield version.seq, version.key, record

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
        collection = kind.collection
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

    def search(
        self, kind: type[Kept], query: TextQuery, *, after: str | None = None
    ) -> Iterator[Kept]:
        """The records whose searchable fields match, newest first."""
        schema, state = kind.collection.schema, self._stage.state()
        expression = match_expression(schema.name, schema.search, query)
        last = None if after is None else self._cursor(kind, after)[0]
        versions: Iterable[Version]
        if kind.collection.write_once:
            versions = state.search(schema.name, expression, last.number if last else HIGHEST)
        else:
            # The index is in order of writing, so an update between pages would move a record.
            found = state.search(schema.name, expression)
            older = (version for version in found if last is None or version.born < last.born)
            versions = sorted(older, key=lambda version: version.born, reverse=True)
        return self._visible((self._load(kind, version) for version in versions), False)

    def past_calls(self, since: datetime | None, until: datetime) -> Iterator[Period]:
        """What the caller's person did, period by period, newest first. Silent steps stay out."""
        actor = PERSONA if self.actor == AGENT else self.actor
        oldest = None if since is None else instant_of(since)
        return periods_back(self._stage, actor, oldest, min(instant_of(until), self._instant))

    def written(self, record: Record) -> tuple[datetime, datetime]:
        """When the record was created, and when it was last changed."""
        key, state = (record.collection.name, record.id), self._stage.state()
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
        self._shown.add((record.collection.name, record.id))

    def saw_versions(self, kind: type[Record], versions: dict[str, int]) -> None:
        """As `saw`, for records read outside the log: each id, with the event that wrote it."""
        name = kind.collection.name
        seen = {(name, id): seq for id, seq in versions.items()}
        self._loaded |= seen
        self._shown.update(seen)

    def _cursor(self, kind: type[Kept], key: str) -> tuple[Version, Kept]:
        version = self._stage.state().last_living(kind.collection.name, key)
        if version is not None and version.record is not None:
            record = decode(kind.collection.decoder, version.record)
            if self._may_see(record):
                return version, record
        raise bad_cursor()

    def _changed(self, kind: type[Kept], index: Index | None) -> list[tuple[Place, Kept]]:
        """The records that this call has put, each with its place in the index."""
        name, changed = kind.collection.name, []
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
        stale = {id for name, id in self._changes if name == kind.collection.name}
        loaded = ((each.born, self._load(kind, each)) for each in versions if each.key not in stale)
        stored = ((place_in(index, record, born), record) for born, record in loaded)
        return self._visible(merged(stored, changed, backwards), anyones)

    def _visible(self, records: Iterable[Kept], anyones: bool) -> Iterator[Kept]:
        for record in records:
            if anyones or self._may_see(record):
                yield record

    def _may_see(self, record: Record) -> bool:
        return record.collection.is_visible(record, self.person, self._find_holder)

    def _find_holder(self, kind: type[Record], id: str) -> Record | None:
        """Its many records each ask for it, so what is stored of it is read once."""
        key = (kind.collection.name, id)
        pending = self._changes.get(key)
        if pending is not None and pending.record is not None:
            record: Record = pending.record
            return record
        if key not in self._holders:
            self._holders[key] = finder(self._stage.state())(kind, id)
        return self._holders[key]

    def _load(self, kind: type[Kept], version: Version) -> Kept:
        assert version.record is not None
        self._loaded[kind.collection.name, version.key] = version.seq
        record: Kept = decode(kind.collection.decoder, version.record)
        return record

    # Writing

    def create(self, record: Kept) -> Kept:
        collection, id = key = record.collection.name, record.id
        if key not in self._changes and id[:_ID_LENGTH] in self._fresh_ids:
            self._changes[key] = Change(collection, id, "create", record)
        elif self.find(type(record), id, anyones=True) is None:
            self._note(key, "update" if key in self._changes else "create", record)
        else:
            raise Refusal("conflict", f"the id {shorten(id)!r} is taken", "id")
        return record

    def update(self, record: Kept, **fields: Any) -> Kept:
        """Change some fields. Nothing is written if they already have these values."""
        current = self._current(record)
        changed = msgspec.structs.replace(current, **fields)
        if changed != current:
            key = (record.collection.name, record.id)
            self._note(key, self._changes[key].op if key in self._changes else "update", changed)
        return changed

    def delete(self, record: Record) -> None:
        self._current(record)
        key = (record.collection.name, record.id)
        if key in self._changes and self._changes[key].op == "create":
            del self._changes[key]
        else:
            self._note(key, "delete", None)

    def _current(self, record: Kept) -> Kept:
        if record.collection.write_once:
            raise TypeError(f"{record.collection.name} is declared as write_once")
        current = self.find(type(record), record.id, anyones=True)
        if current is None:
            raise LookupError(f"{record.collection.name} has no record {record.id!r} to change")
        return current

    def _note(self, key: tuple[str, str], op: Operation, record: Record | None) -> None:
        self._changes[key] = Change(key[0], key[1], op, record)

    # Files

    def store_file(self, name: str, content: bytes, type: str | None = None) -> StoredFile:
        blob = blob_hash(content)
        self._blobs[blob] = content
        return StoredFile(name, type or media_type(name), len(content), blob)

    def read_file(self, file: StoredFile) -> bytes:
        if file.blob in self._blobs:
            return self._blobs[file.blob]
        return self._stage.state().log.store.blob(file.blob)

    def find_blob(self, blob: str) -> bytes | None:
        """To the agent, a file that is out of its reach looks just like a missing one."""
        if blob in self._blobs:
            return self._blobs[blob]
        state, services = self._stage.state(), self._stage.services
        content = state.log.store.find_blob(blob)
        if content is None or self.actor != AGENT or self._service_has_called:
            return content
        return content if is_within_reach(blob, self.person, state, services) else None

    # Other services

    def call(self, action: str, /, **args: Any) -> Any:
        """Call another action as the same person, within the same event.

        It is the service that calls, so `who` and the agent's `tools` do not apply.
        """
        return self._call(action, args).result

    def relay(self, action: str, /, **args: Any) -> Any:
        """As `call`, and the event is logged as that action, with this one as its `via`.

        A tap on Send is then a `mail.send` to checks, triggers and faults.
        """
        try:
            call = self._call(action, args)
        except Refusal as refusal:
            self.refused_relay = refusal, Call(action, plain(args))
            raise
        self.relayed = Call(call.kind, call.args, plain(call.result))
        return call.result

    def announce(self, action: str, /, **args: Any) -> None:
        """As `call`, unless the step is silent or the world lacks that service."""
        if not self.silent and action in self._stage.services.actions:
            self.call(action, **args)

    @contextmanager
    def acting_for(self, address: str) -> Iterator[None]:
        """Within the block, reads and calls have this address as their `person`."""
        before, self.person = self.person, address
        try:
            yield
        finally:
            self.person = before

    def has(self, service: str) -> bool:
        """Whether this world has the service."""
        return service in self._stage.services.by_name

    def _call(self, action: str, args: dict[str, Any]) -> Call:
        callee = self._stage.services.actions[action]
        self._service_has_called = True
        before = dict(self._changes), self.relayed
        try:
            parsed = callee.arguments.parse(plain(args), self)
            return Call(action, parsed, callee.function(self, **parsed))
        except Refusal:
            self._changes, self.relayed = before
            raise

    # For the engine

    def effects(self) -> tuple[list[Change], dict[str, bytes]]:
        return list(self._changes.values()), self._blobs

    def versions_shown(self, ids_in_answer: set[str]) -> list[tuple[str, str, int]]:
        """The records that the answer reveals, each with the event that wrote that version."""
        this_event = self._stage.state().log.seq + 1
        versions = self._loaded | dict.fromkeys(self._changes, this_event)
        return sorted(
            (*key, seq)
            for key, seq in versions.items()
            if key[1] in ids_in_answer or key in self._shown
        )
