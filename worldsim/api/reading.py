"""Looking at one branch of a world file."""

from collections.abc import Collection, Iterator
from functools import cached_property
from typing import TYPE_CHECKING, Any, Self
from weakref import WeakSet

from worldsim.errors import BadInput, unknown
from worldsim.kernel import branches
from worldsim.kernel.branches import Branch, Details
from worldsim.kernel.log import Log
from worldsim.kernel.schema import Catalog
from worldsim.kernel.setting import Setting
from worldsim.kernel.state import State
from worldsim.kernel.store import Store
from worldsim.views.events import Event, Events
from worldsim.views.positions import Position, Positions
from worldsim.views.view import Layout, View

if TYPE_CHECKING:
    from worldsim.replay.diffing import Difference, Revision
    from worldsim.replay.parting import Parting
    from worldsim.running.launch import StoredPlans
    from worldsim.running.outside import Outside
    from worldsim.scenario.plan import Plan


class OpenFile:
    """What the branches of one file share."""

    def __init__(self, store: Store) -> None:
        self.store = store
        self.outside: WeakSet[Outside] = WeakSet()  # Its forks' sandboxes end with it.

    @cached_property
    def plans(self) -> "StoredPlans":
        from worldsim.running.launch import StoredPlans

        return StoredPlans(self.store)


class Reader:
    """The part of a `World` that only reads the log."""

    def __init__(self, file: OpenFile, branch: Branch) -> None:
        self._file = file
        self._store = file.store
        self._branch = branch

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self._store.path}, branch {self.name}>"

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def close(self) -> None:
        """Close the file, for this branch and all that were reached from it."""
        for outside in list(self._file.outside):
            outside.close()
        self._store.close()

    @property
    def name(self) -> str:
        """The branch's name."""
        return self._branch.name

    @property
    def hash(self) -> str:
        return self._log().hash.hex()

    def branches(self) -> list[dict[str, Any]]:
        """Every branch of the file, oldest first, with its last verdict."""
        every = branches.every(self._store)
        names = {branch.id: branch.name for branch in every}
        return [Reader(self._file, branch)._summary(names) for branch in every]

    def at(self, position: Position | None = None) -> View:
        log = self._log()
        seq, time = self._positions(log).to_look_at(position)
        return View(self._layout, State(log.upto(seq)), time)

    def events(
        self,
        start: Position | None = None,
        end: Position | None = None,
        *,
        kind: str | Collection[str] = (),
        actor: str | Collection[str] = (),
    ) -> Iterator[Event]:
        """The log between two positions, both included. A kind can be a service, as in `mail`."""
        from worldsim.views.filters import actors_named, kinds_named

        log = self._log()
        positions = self._positions(log)
        after, last = positions.between(start, end)
        kinds = kinds_named(kind, log, lambda: self._layout.services.actions)
        actors = actors_named(actor, self._layout.setting)
        stored = log.upto(last).whole.events(after, kinds=kinds, actors=actors)
        return map(Events(log, self._layout.frame, self._layout.catalog).present, stored)

    def history(self, collection: str, id: str) -> "list[Revision]":
        """Every version of a record. `id` can be `$step`, for the record that the step made."""
        from worldsim.replay.diffing import revisions

        schema, key = self._layout.schema(collection), self._record_id(collection, id)
        return list(revisions(self._log(), self._layout.frame, schema, key))

    def diff(
        self,
        start: Position | None = None,
        end: Position | None = None,
        *,
        against: "str | Reader | None" = None,
    ) -> "list[Difference]":
        """The records that differ between `start` (by default, the scenario's) and `end`.

        With `against`, this branch is `before` and that one is `after`, both taken at `end`.
        """
        from worldsim.replay.diffing import differences

        if against is None:
            before, after = self._upto("start" if start is None else start), self._upto(end)
            return list(differences(before, after, self._layout.catalog))
        if start is not None:
            raise BadInput("two branches are compared at one position; give only the end, --to")
        other = self._other(against)
        catalog = self._layout.catalog | other._layout.catalog
        return list(differences(self._upto(end), other._upto(end), catalog))

    def parting(self, against: "str | Reader", end: Position | None = None) -> "Parting | None":
        """The first call at which this branch and another part, if they do by `end`."""
        from worldsim.replay.parting import first_parting

        other = self._other(against)
        return first_parting(self._upto(end), other._upto(end))

    def _log(self) -> Log:
        """Read afresh each time, so that a run in progress can be followed."""
        return self._inherited.continued_by(self._branch)

    @cached_property
    def _inherited(self) -> Log:
        return Log.inherited_by(self._store, self._branch)

    def _plan(self) -> "Plan":
        """The branch's scenario with its patches. Unlike looking, it needs the services' code."""
        return self._file.plans.plan(self._details.source, self._details.patches)

    def _other(self, branch: "str | Reader") -> "Reader":
        if isinstance(branch, str):
            return Reader(self._file, branches.find(self._store, branch))
        return branch

    def _day(self, day: int | None) -> tuple[int, int]:
        """How many events precede a day, and its last event. None is the whole branch."""
        log, frame = self._log(), self._layout.frame
        if day is None:
            return 0, log.seq
        first, last = (frame.day_number(log.time_of(seq)) for seq in (1, log.seq))
        if not first <= day <= last:
            raise BadInput(f"there is no day {day}; this branch has days {first} to {last}")
        return log.count_before(frame.day_start(day)), log.count_before(frame.day_start(day + 1))

    def _record_id(self, collection: str, id: str) -> str:
        """Read an id or `$step`, which must name a record that this branch has had."""
        self._layout.schema(collection)
        state = State(self._log())
        if id.startswith("$"):
            firing = self._positions(state.log).firing(id)
            if firing.record is None or firing.collection != collection:
                made = f"a record of {firing.collection}" if firing.record else "no record"
                raise BadInput(f"{id} is not in {collection}: that step made {made}")
            return firing.record
        if state.latest(collection, id) is None:
            raise BadInput(f"{collection}: {unknown('id', id, state.some_keys(collection))}")
        return id

    def _upto(self, position: Position | None) -> Log:
        log = self._log()
        return log.upto(self._positions(log).to_look_at(position).seq)

    def _positions(self, log: Log) -> Positions:
        return Positions(log, self._layout.frame, self._branch.time)

    @cached_property
    def _details(self) -> Details:
        return self._branch.read_details(self._store)

    @cached_property
    def _layout(self) -> Layout:
        catalog = self._store.json(self._details.catalog, Catalog)
        return Layout(Setting.of(self._log()), catalog, self._details.services)

    def _verdict(self) -> dict[str, Any]:
        """The last grading. Empty if there was none, or if the branch has gone on since."""
        verdict = branches.last_verdict(self._store, self._branch)
        return verdict if verdict.get("events") == self._log().seq else {}

    def _summary(self, names: dict[int, str]) -> dict[str, Any]:
        log, branch = self._log(), self._branch
        verdict = self._verdict()
        forked_at = None
        if branch.parent is not None:
            forked_at = {"seq": branch.seq, "time": Setting.of(log).frame.iso(branch.time)}
        return {
            "name": branch.name,
            "parent": names.get(branch.parent or 0),
            "forked_at": forked_at,
            "scenario": self._details.scenario,
            "agent": self._details.agent,
            "events": log.seq,
            "hash": log.hash.hex(),
            "status": verdict.get("status"),
            "score": verdict.get("score"),
        }
