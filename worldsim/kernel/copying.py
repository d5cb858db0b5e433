"""Copying a line of history into a branch of its own. Its projections are rebuilt on the way."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any, NamedTuple

from msgspec.structs import replace

from worldsim.errors import Damaged
from worldsim.kernel import branches
from worldsim.kernel.branches import Branch
from worldsim.kernel.events import decode_envelope
from worldsim.kernel.log import Log
from worldsim.kernel.schema import Catalog
from worldsim.kernel.store import Store
from worldsim.kernel.writer import Writer

# Told now and then how much of a long task is done, from 0 to 1.
Progress = Callable[[float], None]
EVENTS_PER_REPORT = 1024


def copy_blobs(source: Store, target: Store, names: Iterable[str]) -> None:
    for name in names:
        target.put_blob(source.blob(name))


def copy_events(log: Log, writer: Writer, progress: Progress | None = None) -> None:
    """Those that the writer does not have yet."""
    with_asides = set(log.whole.seqs_with_asides())
    for seq, body in enumerate(log.bodies(writer.seq), start=writer.seq + 1):
        copy_blobs(log.store, writer.store, decode_envelope(body).blobs)
        writer.append_copy(body, log.aside(seq) if seq in with_asides else None)
        if progress and seq % EVENTS_PER_REPORT == 0:
            progress(seq / log.seq)
    if writer.hash != log.hash:
        writer.abandon()
        raise Damaged(f"{log.store.path} is damaged; `worldsim verify` says where")
    writer.flush()  # A commit alone could leave text waiting.
    writer.commit()


def copy_line(
    log: Log,
    target: Store,
    branch: Branch | None = None,
    catalog: Catalog | None = None,
    progress: Progress | None = None,
) -> Log:
    """Copy a log into another file, as a run like `branch`, or else as a history.

    Its own history becomes a branch too, so that each keeps its scenario. `catalog` holds schemas
    to project by, in place of the stored ones.
    """
    source = log.store
    parent, time = None, log.time_of(log.history + 1)
    if log.history:
        past = copy_line(log.as_it_was(log.history), target, None, catalog, progress)
        parent = past.segments[0].branch
    details = (branch or branches.numbered(source, log.segments[0].branch)).read_details(source)
    details = replace(details, patches=details.patches_upto(log.seq))
    copy_blobs(source, target, details.blobs(source))
    schemas = source.json(details.catalog, Catalog)
    if catalog is not None:
        schemas = {name: catalog.get(name, schema) for name, schema in schemas.items()}
        details = replace(details, catalog=target.put_json(schemas))
    add = partial(branches.add, target, details=details, time=time, parent=parent, seq=log.history)
    copy = add(None, prefix="history") if branch is None else add(branch.name, is_run=True)
    writer = Writer(target, copy, schemas)
    writer.commits_in_batches = branch is not None  # Half a history is of no use.
    copy_events(log, writer, progress)
    return Log.of(target, copy)


class Tail(NamedTuple):
    """A branch's own events with all that they need, for a file that holds the same past."""

    bodies: list[bytes]
    asides: dict[int, dict[str, Any]]
    blobs: list[bytes]
    hash: bytes


def read_tail(log: Log, after: int) -> Tail:
    bodies = list(log.bodies(after))
    names = {name for body in bodies for name in decode_envelope(body).blobs}
    asides = {seq: log.aside(seq) for seq in log.seqs_with_asides() if seq > after}
    return Tail(bodies, asides, [log.store.blob(name) for name in sorted(names)], log.hash)


def append_tail(tail: Tail, writer: Writer) -> None:
    """Append all of it in the open transaction, which the caller commits, or else roll back."""
    writer.commits_in_batches = False
    for content in tail.blobs:
        writer.store.put_blob(content)
    for body in tail.bodies:
        writer.append_copy(body, tail.asides.get(writer.seq + 1))
    if writer.hash != tail.hash:
        writer.abandon()
        raise Damaged(f"{writer.store.path}: the events of {writer.branch.name} miss their hash")
    writer.flush()
