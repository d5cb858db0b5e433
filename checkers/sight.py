"""Who can see a record, and what they see with it, just before or just after a call."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from worldsim.actions.collection import Collection, Record, finder
from worldsim.actions.context import Context, Stage
from worldsim.checkers.evidence import Evidence
from worldsim.kernel.events import AGENT, Change, StoredEvent, plain

EVERYONE = "everyone"
_REVISIONS = "drive.revisions"  # They are within a file, but only its editors can open them.

Values = dict[str, Any]


class Sight:
    """The world before an event, with these changes made."""

    def __init__(
        self, evidence: Evidence, event: StoredEvent, changes: Sequence[Change] = ()
    ) -> None:
        state = evidence.before(event)
        self._stage = Stage(evidence.scope.setting, evidence.services, lambda: state)
        self._time = event.time
        self._collections = evidence.services.collections
        self._find = finder(state, changes)
        self._changed = {(change.collection, change.id) for change in changes}

    def is_revision(self, collection: str) -> bool:
        return self._stage.setting.as_defined(collection) == _REVISIONS

    def readers(self, collection: str, record: Values) -> set[str]:
        declared = self._collections[collection]
        if self.is_revision(collection):
            file = self._find(declared.holder, record["file"])
            return set(plain(file)["editors"]) if file else set()
        readers = declared.readers(declared.convert(record), self._find)
        return {EVERYONE} if readers is None else readers

    def contents(self, collection: str, id: str) -> Iterator[tuple[str, Iterator[Values]]]:
        """By collection, the unchanged records that are within this one, at any depth."""
        for name, inner in self._collections.items():
            if inner.within is None or inner.holder.name != collection:
                continue
            held = self._held(inner, inner.within[0], id)
            yield name, (plain(each) for each in held if (name, each.id) not in self._changed)
            if self._holds_others(inner):
                for record in self._held(inner, inner.within[0], id):
                    yield from self.contents(name, record.id)

    def _holds_others(self, collection: Collection) -> bool:
        holders = (each.holder.name for each in self._collections.values() if each.within)
        return collection.name in holders

    def _held(self, collection: Collection, field: str, id: str) -> Iterator[Record]:
        kind, context = collection.record_type, Context(self._stage, AGENT, self._time, AGENT)
        context.enter(collection.name)
        for name, index in collection.schema.indexes.items():
            if index.by == (field,) and not index.only:
                yield from context.scan(kind, name, id, anyones=True)
                return
        records: Iterable[Record | None] = (
            context.find(kind, key, anyones=True) for key in context.ids_ever(kind)
        )
        yield from (each for each in records if each and getattr(each, field) == id)
