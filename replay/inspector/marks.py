"""Where an event goes on the timeline, and how it is drawn."""

from typing import Literal

from worldsim.kernel.events import AGENT, ENGINE_PREFIX, NOTE, SEED, WAIT, WAKE, Change, StoredEvent
from worldsim.replay.inspector.run import milliseconds
from worldsim.scenario.progress import FAULTS

Mark = Literal["fault", "refused", "silent", "write", "read", "wake", "wait", "note", "world"]
# An event's number, its time, its lane, its mark, and whether it is the agent's.
Point = tuple[int, float, str, Mark, bool]

FLAGGED = ("fault", "refused", "silent")
# Whether the event may have one of those marks. SQLite tells without decoding it.
MAY_BE_FLAGGED = f"""(
    instr(body, CAST('"silent":true' AS BLOB)) OR instr(body, CAST('"error":{{' AS BLOB))
    OR (track > 0 AND instr(body, CAST('"{FAULTS}"' AS BLOB))))"""


def visible_changes(event: StoredEvent) -> list[Change]:
    return [each for each in event.changes if not each.collection.startswith(ENGINE_PREFIX)]


def mark_of(event: StoredEvent) -> Mark:
    if any(change.collection == FAULTS and change.record for change in event.changes):
        return "fault"
    if event.error is not None:
        return "refused"
    if event.kind == WAKE:
        return "wake"
    if event.kind == WAIT:
        return "wait"
    if event.kind == NOTE:
        return "note"
    if event.actor == AGENT:
        return "write" if visible_changes(event) else "read"
    return "silent" if event.silent and event.kind != SEED else "world"


def lane_of(event: StoredEvent) -> str:
    name = event.kind
    if name == SEED and (changes := visible_changes(event)):
        name = changes[0].collection
    service = name.partition(".")[0]
    return AGENT if service == "clock" else service


def point_of(event: StoredEvent) -> Point:
    return event.seq, milliseconds(event.time), lane_of(event), mark_of(event), event.actor == AGENT
