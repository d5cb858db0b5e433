"""A run's first event, and the history that it may follow."""

from collections.abc import Iterator
from contextlib import closing, contextmanager

from worldsim.kernel import branches, events
from worldsim.kernel.branches import Branch
from worldsim.kernel.copying import copy_line
from worldsim.kernel.events import WORLD, Change, StoredEvent, plain
from worldsim.kernel.log import Log
from worldsim.kernel.rehearsal import Rehearsal, Shelf
from worldsim.kernel.schema import Catalog
from worldsim.kernel.state import State
from worldsim.kernel.store import Store
from worldsim.kernel.writer import Writer
from worldsim.running.session import Session
from worldsim.scenario.history import History
from worldsim.scenario.plan import Plan
from worldsim.scenario.progress import FAULTS, OPTIONS, PENDING, STEPS, WORDS, read_pending
from worldsim.views.view import is_projected_alike

_shelf = Shelf()


def begin(
    store: Store, branch: Branch, plan: Plan, versions: dict[str, int] | None = None
) -> Session:
    """Write `world.begin`, and open a session after it. Replay gives the services' `versions`."""
    writer = Writer(store, branch, plan.catalog)
    args = plain(plan.setting) | {"services": versions or plan.setting.services}
    event = StoredEvent(writer.seq + 1, branch.time, WORLD, events.BEGIN, args)
    if writer.seq:
        event.changes = [Change(*key, "delete", None) for key in _leftovers(plan, writer.state())]
    writer.append(event)
    writer.flush()
    session = Session(store, branch, plan)
    session.newest = event
    return session


def _leftovers(plan: Plan, state: State) -> Iterator[tuple[str, str]]:
    """The engine's records that belong to the history's scenario. Services' timers go on."""
    yield from ((PENDING, pending.id) for pending in read_pending(state))
    for collection in (FAULTS, OPTIONS, WORDS):
        yield from ((collection, version.key) for version in state.everything(collection))
    labels = {*plan.by_label, *plan.names.steps} - plan.names.past_steps
    for step in plan.answers:
        assert step.responder is not None
        labels.update(saying.label for saying in step.responder.repertoire)
    yield from ((STEPS, label) for label in sorted(labels) if state.get(STEPS, label) is not None)


def install_history(store: Store, plan: Plan) -> Log | None:
    """The plan's history as the store holds it, after copying it in if need be."""
    history = plan.history
    if history is None:
        return None
    log = _usable(store, history, plan.catalog)
    if log is None:
        with history.opened() as home:
            log = copy_line(history.log_in(home), store, catalog=plan.catalog)
    return log


def _usable(store: Store, history: History, catalog: Catalog) -> Log | None:
    """A copy that indexes its records as today's services do."""
    for log in history.found_in(store):
        stored = branches.numbered(store, log.segments[0].branch).read_details(store).catalog
        if is_projected_alike(store.json(stored, Catalog), catalog):
            return log
    return None


@contextmanager
def scratch_for(plan: Plan) -> Iterator[Store]:
    """A store for runs that are not kept.

    A history's file is copied into memory once in a process, so a run pays nothing for its length.
    """
    history = plan.history
    if history is None:
        with closing(Store(None)) as store:
            yield store
        return
    copy = _shelf.take(lambda store: any(history.found_in(store)))
    if copy is None:
        with history.opened() as home:
            history.log_in(home)
            copy = Rehearsal(home)
    try:
        yield copy
    finally:
        _shelf.put_back(copy)
