"""The world at one position."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from datetime import datetime
from functools import cached_property
from itertools import islice
from typing import TYPE_CHECKING, Any

from worldsim.devices import DEVICES, device_with
from worldsim.errors import BadInput, Refusal, unknown
from worldsim.kernel.events import ENGINE_PREFIX, PERSONA, plain
from worldsim.kernel.schema import Catalog, CollectionSchema
from worldsim.kernel.setting import Setting
from worldsim.kernel.state import State
from worldsim.views.events import Events
from worldsim.views.records import Snapshot

if TYPE_CHECKING:
    from worldsim.actions.context import Context
    from worldsim.actions.registry import Services


class Layout:
    """What all views of a branch share. Service code is loaded only if an action is called."""

    def __init__(self, setting: Setting, catalog: Catalog, service_names: Iterable[str]) -> None:
        self.setting = setting
        self.frame = setting.frame
        self.catalog = {
            name: schema for name, schema in catalog.items() if not name.startswith(ENGINE_PREFIX)
        }
        self._service_names = tuple(service_names)

    def schema(self, collection: str) -> CollectionSchema:
        if collection not in self.catalog:
            raise BadInput(unknown("collection", collection, self.catalog))
        return self.catalog[collection]

    @cached_property
    def services(self) -> "Services":
        from worldsim.actions.registry import Services

        services = Services(self._service_names, self.setting.mounts)
        if not is_projected_alike(self.catalog, services.catalog):
            raise BadInput("a service has changed its indexes since this run; call it on a fork")
        return services


def is_projected_alike(stored: Catalog, current: Catalog) -> bool:
    return all(
        (schema.indexes, schema.search) == (current[name].indexes, current[name].search)
        for name, schema in stored.items()
        if name in current
    )


class View:
    """A read-only view, which logs nothing and never changes."""

    def __init__(self, layout: Layout, state: State, time: int, person: str = PERSONA) -> None:
        self._layout = layout
        self._state = state
        self._time = time
        self._person = person

    def __repr__(self) -> str:
        return f"<View at {self._layout.frame.describe(self._time)}, event {self.seq}>"

    @property
    def now(self) -> datetime:
        return self._layout.frame.local(self._time)

    @property
    def seq(self) -> int:
        """How many events have happened."""
        return self._state.log.seq

    @property
    def events(self) -> Events:
        return Events(self._state.log, self._layout.frame, self._layout.catalog)

    @property
    def collections(self) -> list[str]:
        return list(self._layout.catalog)

    def __getitem__(self, collection: str) -> list[Snapshot]:
        """Everyone's records, in order of creation."""
        shape = self._layout.schema(collection).fields
        versions = self._state.everything(collection)
        return [Snapshot.of(version.record, shape) for version in versions if version.record]

    def __iter__(self) -> Iterator[str]:
        return iter(self.collections)

    def newest(self, collection: str, count: int) -> list[Snapshot]:
        """As `view[collection][-count:]`, without reading the older records."""
        shape = self._layout.schema(collection).fields
        versions = list(islice(self._state.everything(collection, backwards=True), count))
        return [Snapshot.of(version.record, shape) for version in versions[::-1] if version.record]

    def get(self, collection: str, id: str) -> Snapshot | None:
        shape = self._layout.schema(collection).fields
        record = self._state.get(collection, id)
        return None if record is None else Snapshot.of(record, shape)

    def read(self, file: Snapshot | dict[str, Any]) -> bytes:
        """The bytes of a file that a record holds, such as an attachment."""
        return self._state.log.store.blob(file["blob"])

    def file(self, path: str) -> bytes | None:
        """The bytes of the laptop's file, or of the phone's under /sdcard, if there is one."""
        device = DEVICES[device_with(path)]
        try:
            entry = self.get(device.files, device.key(path))
        except ValueError as error:
            raise BadInput(str(error)) from None
        return None if entry is None or entry.content is None else self.read(entry.content)

    def time(self, text: str) -> datetime:
        """Read a time as the scenario does, as in `view.time("day 2 09:00")`."""
        frame = self._layout.frame
        try:
            return frame.local(frame.parse(text, self._time))
        except ValueError as error:
            raise BadInput(str(error)) from None

    def seen_by(self, person: str) -> "View":
        """The same moment, with `call` acting as another of the scenario's people."""
        if person not in self._layout.setting.people:
            raise BadInput(unknown("person", person, self._layout.setting.people))
        return View(self._layout, self._state, self._time, person)

    def call(self, action: str, /, **args: Any) -> Any:
        """Call a reading action as the persona. Raises Refusal."""
        from worldsim.actions.calls import as_json, perform
        from worldsim.actions.files import with_bytes

        services = self._layout.services
        found = services.find_action(action)
        if found is None:
            raise Refusal("unknown_action", unknown("action", action, services.actions))
        if found.writes:
            raise Refusal("read_only", f"{found.name} writes, and a view cannot; fork the world")
        with context_of(self) as context:
            outcome = perform(found, context, as_json(args))
        if outcome.refusal is not None:
            raise outcome.refusal
        stored = self._state.log.store.blob
        return with_bytes(
            plain(outcome.result), lambda name: outcome.blobs.get(name) or stored(name)
        )

    def sql(self, query: str) -> list[dict[str, Any]]:
        """Run one SELECT. `mail.messages` is the table `mail_messages`; `events` is the log."""
        from worldsim.views.tables import run_query

        return run_query(self._layout.catalog, self._state, self.events, query)


@contextmanager
def context_of(view: View) -> Iterator["Context"]:
    """What an action would get at that moment. Whatever is changed through it is dropped."""
    from worldsim.actions.context import Context, Stage

    stage = Stage(view._layout.setting, view._layout.services, lambda: view._state)
    with view._state.log.store.reading():
        yield Context(stage, view._person, view._time, "view")
