"""Copying a line of history into a branch of its own. Its projections are rebuilt on the way."""

from collections.abc import Callable, Iterable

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
