"""What an action can see and do: the clock, the records, and other services."""

from typing import Any

import msgspec

from worldsim.actions.action import Action
from worldsim.actions.collection import Record
from worldsim.actions.fields import StoredFile, media_type
from worldsim.actions.mounts import readdressed
from worldsim.actions.reach import is_among, is_within_reach
from worldsim.actions.reading import Kept, Reading
from worldsim.actions.surroundings import Stage
from worldsim.errors import Refusal, shorten
from worldsim.kernel.events import AGENT, Call, Change, Operation, plain
from worldsim.kernel.store import blob_hash

__all__ = ["Context", "Kept", "Stage"]

_ID_LENGTH = 20


class Context(Reading):
    """The first argument of every action.

    Changes are collected here, and enter the log together when the action returns.
    Every way of reading sees them at once but `search`, which sees the world as it was when
    the call began.
    """

    __slots__ = ("_blobs", "_passed_on", "recording", "refused_relay", "relayed", "silent")

    def __init__(
        self, stage: Stage, actor: str, instant: int, source: str, silent: bool = False
    ) -> None:
        """`source` keys this call's ids and randomness, with the seed."""
        Reading.__init__(self, stage, actor, instant, source)
        self.silent = silent
        self.recording: Any = None  # What was done outside the log for a recorded action.
        self.relayed: Call | None = None
        self.refused_relay: tuple[Refusal, Call] | None = None
        self._blobs: dict[str, bytes] = {}
        self._passed_on: dict[str, Any] = {}  # The arguments of its last call of another action.

    # Writing

    def create(self, record: Kept) -> Kept:
        collection, id = key = self._key(record)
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
            key = self._key(record)
            self._note(key, self._changes[key].op if key in self._changes else "update", changed)
        return changed

    def delete(self, record: Record) -> None:
        self._current(record)
        key = self._key(record)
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
        content = self._stage.state().log.store.find_blob(blob)
        if content is None or self.actor != AGENT or is_among(blob, self._passed_on):
            return content
        return content if is_within_reach(blob, self._stage) else None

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
            self.require(self._site.resolve(action))
            call = self._call(action, args)
        except Refusal as refusal:
            self.refused_relay = refusal, Call(self._site.resolve(action), plain(args))
            raise
        self.relayed = Call(call.kind, call.args, plain(call.result))
        return call.result

    def require(self, name: str) -> None:
        """Refuse a call that would lead the agent into a withheld service, or into its action."""
        if self.is_withheld(name):
            raise Refusal("forbidden", f"{name} is not one of your tools")

    def announce(self, action: str, /, **args: Any) -> None:
        """As `call`, unless the step is silent or the world lacks that service."""
        if not self.silent and self._site.resolve(action) in self._stage.services.actions:
            self.call(action, **args)

    def seed(self, kind: type[Record], /, **row: Any) -> None:
        """Add a record as a row of a scenario's `records` would be."""
        self._run(self._site.homes[kind].seeder, row)

    def _call(self, action: str, args: dict[str, Any]) -> Call:
        return self._run(self._stage.services.actions[self._site.resolve(action)], args)

    def _run(self, callee: Action, args: dict[str, Any]) -> Call:
        self._passed_on = args
        before = dict(self._changes), self.relayed
        caller, persona = (self._site, self.setting, self.person), self.persona
        given = plain(args)
        self.enter(callee.name)
        if self.persona != persona:
            given = readdressed(given, callee.arguments.shape, persona, self.persona)
        try:
            parsed = callee.arguments.parse(given, self)
            return Call(callee.name, parsed, callee.function(self, **parsed))
        except Refusal:
            self._changes, self.relayed = before
            raise
        finally:
            self._site, self.setting, self.person = caller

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
