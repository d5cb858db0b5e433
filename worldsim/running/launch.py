"""Starting a run or a fork, and getting a branch's plan back out of its file."""

from functools import partial

from worldsim.kernel import branches, text_index
from worldsim.kernel.branches import Details, Patch
from worldsim.kernel.copying import Progress, copy_events
from worldsim.kernel.events import WORLD
from worldsim.kernel.log import Log
from worldsim.kernel.schema import Catalog
from worldsim.kernel.store import Store
from worldsim.kernel.writer import Writer
from worldsim.running.beginning import begin, install_history
from worldsim.running.session import Session
from worldsim.scenario.compile import compile_scenario, patched
from worldsim.scenario.plan import Plan
from worldsim.scenario.source import Source
from worldsim.views.positions import Point
from worldsim.views.view import is_projected_alike

SERVED = "serve"  # The agent of a branch that was played through `worldsim serve`.


class StoredPlans:
    """Compiles each scenario of a world file once, however many branches share it."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._plans: dict[tuple[str, tuple[Patch, ...]], Plan] = {}

    def plan(self, source: str, patches: tuple[Patch, ...]) -> Plan:
        key = (source, patches)
        if key not in self._plans:
            if patches:
                base, patch = self.plan(source, patches[:-1]), patches[-1]
                added = Source.from_store(self._store, patch.source, "a stored patch")
                self._plans[key] = patched(base, added, patch.time)
            else:
                stored = Source.from_store(self._store, source, "the stored scenario")
                self._plans[key] = compile_scenario(stored)
        return self._plans[key]

    def can_share_projections(self, stored: str, current: str) -> bool:
        """Whether two catalogs, named by their blobs, index their records alike."""
        return stored == current or is_projected_alike(
            self._store.json(stored, Catalog), self._store.json(current, Catalog)
        )


def describe(
    store: Store, plan: Plan, source: str, patches: tuple[Patch, ...], agent: str | None
) -> Details:
    catalog = store.put_blob(plan.encoded_catalog)
    return Details(plan.name, source, catalog, tuple(plan.services.by_name), patches, agent)


def start_run(store: Store, plan: Plan, name: str | None, agent: str | None) -> Session:
    """A new branch with its starting rows. Until they are all in, none of it is committed."""
    past = install_history(store, plan)
    parent, seq = (None, 0) if past is None else (past.segments[0].branch, past.seq)
    details = describe(store, plan, plan.source.save(store), (), agent)
    branch = branches.add(
        store, name, details, time=plan.begins, parent=parent, seq=seq, is_run=True
    )
    session = begin(store, branch, plan)
    session.writer.commits_in_batches = False
    for _ in range(sum(step.actor == WORLD for step in plan.steps)):
        session.advance(plan.begins)
    session.writer.commits_in_batches = True
    return session


def start_fork(
    log: Log,
    point: Point,
    plan: Plan,
    details: Details,
    name: str | None,
    shares_projections: bool,
    progress: Progress | None = None,
) -> Session:
    """A new branch from `point`, which the caller commits."""
    store, inherited = log.store, log.upto(point.seq)
    # Commands read by default the branch that the last `run` or `serve` made.
    add = partial(branches.add, store, name, details, is_run=details.agent == SERVED)
    if shares_projections:
        parent = inherited.segments[0].branch
        text_index.catch_up(store, parent)  # Or each descendant's searches would pay for it.
        branch = add(time=point.time, parent=parent, seq=point.seq)
    else:
        # A service has changed its indexes, so the history is projected again for this branch.
        branch = add(time=point.time)
        copy_events(inherited, Writer(store, branch, plan.catalog), progress)
    session = Session(store, branch, plan, inherited if shares_projections else None)
    if details.patches and details.patches[-1].seq > point.seq:
        session.note_patch()
    return session
