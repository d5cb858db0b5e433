"""What has changed on a device since the last push, as calls for the agent to have made."""

from collections.abc import Callable
from typing import Any

from worldsim.adapters.android.bridge.kinds import Call, Kind
from worldsim.adapters.android.bridge.manifest import Ledger
from worldsim.adapters.android.bridge.tally import Tally


def pull(kind: Kind, ledger: Ledger, tally: Tally, deletes: bool, act: Callable[..., Any]) -> None:
    def make(call: Call) -> None:
        act(call[0], **call[1])

    held = kind.on_device(ledger.foreign)
    # New rows go last, since a change or a deletion can free an address for one.
    for id, link in ledger.links.items():
        if link.record is None or held.get(id) == link.seen:
            continue
        with tally.trying(link.seen[kind.title]):
            if id in held:
                make(kind.call_to_update(link.record, link.seen, held[id]))
                tally.changed += 1
            elif deletes:
                make(kind.call_to_delete(link.record))
                tally.deleted += 1
            else:
                tally.kept += 1
    for id, row in held.items():
        if id not in ledger.links and id not in ledger.foreign:
            with tally.trying(row[kind.title]):
                make(kind.call_to_insert(row))
                tally.added += 1
