"""Verify: the hash chain holds, blobs match their names, and projections follow from the log."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass
from typing import Any

from worldsim.errors import BadInput, Damaged
from worldsim.kernel import branches
from worldsim.kernel.branches import Branch
from worldsim.kernel.copying import Progress
from worldsim.kernel.log import Log
from worldsim.kernel.numbering import SEQ_BITS
from worldsim.kernel.store import Store
from worldsim.replay.branch_audit import BranchAudit
from worldsim.replay.text_audit import audit_text_index


@dataclass(frozen=True)
class Verification:
    """`intact` is about the whole file; `events` and `hash` are about one branch."""

    intact: bool
    events: int
    hash: str
    problems: list[str]

    def to_json(self) -> dict[str, Any]:
        return asdict(self)


def verify(store: Store, name: str | None, deep: bool, progress: Progress | None) -> Verification:
    problems: list[str] = []
    events, last_hash = 0, ""
    with store.reading():  # Or a run in progress would look like damage.
        with _noting(store, problems):
            log = Log.of(store, branches.find(store, name))
            events, last_hash = log.seq, log.hash.hex()
        with _noting(store, problems):
            _check_blobs(store)
        with _noting(store, problems):
            _check_branches(store, problems, progress)
        if deep and not problems:
            with _noting(store, problems):
                _check_pages(store)
                audit_text_index(store)
    return Verification(not problems, events, last_hash, list(dict.fromkeys(problems)))


@contextmanager
def _noting(store: Store, problems: list[str], prefix: str = "") -> Iterator[None]:
    try:
        with store.explained():
            yield
    except Damaged as damage:
        problems.append(prefix + str(damage).removeprefix(f"{store.path} is damaged: "))
    except BadInput:
        raise
    except (LookupError, TypeError, ValueError, AttributeError) as error:
        problems.append(f"{prefix}a row holds a value of the wrong kind ({error!r})")


def _check_blobs(store: Store) -> None:
    named = "SELECT hash FROM blobs UNION SELECT content FROM asides"
    for (name,) in store.rows(f"{named} UNION SELECT content FROM verdicts"):
        store.blob(name)


def _check_branches(store: Store, problems: list[str], progress: Progress | None) -> None:
    every = branches.every(store)
    logs = [Log.of(store, branch) for branch in every]
    total = sum(log.seq - branch.seq for branch, log in zip(every, logs, strict=True))
    done = 0

    def count(events: int) -> None:
        nonlocal done
        done += events
        if progress:
            progress(done / total)

    for branch, log in zip(every, logs, strict=True):
        with _noting(store, problems, f"branch {branch.name}: "):
            _check_branch(store, branch, log, count)
    _check_for_strays(store, len(every))


def _check_branch(store: Store, branch: Branch, log: Log, count: Callable[[int], None]) -> None:
    if not branches.is_as_written(store, branch):
        raise Damaged("its row in the table of branches is altered")
    for name in branch.read_details(store).blobs(store):
        store.blob(name)
    BranchAudit(branch, log).run(count)
    verdict = branches.last_verdict(store, branch)
    if verdict and log.upto(verdict["events"]).hash.hex() != verdict["hash"]:
        raise Damaged(f"it was graded with {verdict['events']} events, which it no longer has")


def _check_for_strays(store: Store, last_branch: int) -> None:
    owners = {"events": f"id >> {SEQ_BITS}", "versions": "branch", "entries": "branch"}
    for table, owner in owners.items():
        key = "id" if table == "events" else "branch"
        for edge in ("ASC", "DESC"):
            branch = store.value(f"SELECT {owner} FROM {table} ORDER BY {key} {edge} LIMIT 1")
            if branch is not None and not 1 <= branch <= last_branch:
                raise Damaged(f"the table {table} has a row that belongs to no branch")


def _check_pages(store: Store) -> None:
    finding = store.value("PRAGMA integrity_check(1)")
    if finding != "ok":
        raise Damaged(f"SQLite reports: {finding}")
