"""Copying a line of history into a branch of its own. Its projections are rebuilt on the way."""

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from worldsim.errors import Damaged
from worldsim.kernel.events import decode_envelope
from worldsim.kernel.log import Log
from worldsim.kernel.store import Store
from worldsim.kernel.writer import Writer

# Told now and then how much of a long task is done, from 0 to 1.
Progress = Callable[[float], None]
EVENTS_PER_REPORT = 1024


def copy_blobs(source: Store, target: Store, names: Iterable[str]) -> None:
    for name in names:
        target.put_blob(source.blob(name))


def copy_events(log: Log, writer: Writer, progress: Progress | None = None) -> None:
    with_asides = set(log.seqs_with_asides())
    for seq, body in enumerate(log.bodies(), start=1):
        copy_blobs(log.store, writer.store, decode_envelope(body).blobs)
        writer.append_copy(body, log.aside(seq) if seq in with_asides else None)
        if progress and seq % EVENTS_PER_REPORT == 0:
            progress(seq / log.seq)
    if writer.hash != log.hash:
        writer.abandon()
        raise Damaged(f"{log.store.path} is damaged; `worldsim verify` says where")
    writer.commit()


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
    writer.state()  # Writes what waits in memory.
