"""All that the agent was ever shown, from which the page tells what it knew at any position."""

import heapq
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator
from operator import attrgetter

from worldsim.kernel.events import AGENT_TRACK, ALARM_TRACK, PERSONA, WAKE, WAKE_TRACK, StoredEvent
from worldsim.kernel.log import Log
from worldsim.kernel.state import State, Version
from worldsim.replay.inspector.marks import visible_changes
from worldsim.replay.inspector.records import revision
from worldsim.replay.inspector.run import Json, Run, milliseconds
from worldsim.replay.knowledge import Key, Knowledge, Sighting

_MAIL, _TALK = "mail.messages", "assistant.messages"


def beliefs(run: Run) -> Json:
    """A record comes with its versions only if it changed after the agent first saw it."""
    state, records = State(run.log), []
    calls: set[int] = set()
    for (collection, id), sightings in _sightings(run).items():
        if collection not in run.layout.catalog:
            continue
        first = sightings[0].version
        versions = [each for each in state.history(collection, id) if each.seq >= first]
        records.append(
            {
                "collection": collection,
                "id": id,
                "sightings": sightings,
                "versions": [revision(run.log, each) for each in versions if len(versions) > 1],
            }
        )
        calls.update(each.seq for each in sightings)
    times = {seq: milliseconds(run.log.time_of(seq)) for seq in calls}
    return {"upto": run.log.seq, "records": records, "times": times}


def _sightings(run: Run) -> dict[Key, list[Sighting]]:
    log, knowledge = run.log, Knowledge()
    found: defaultdict[Key, dict[int, Sighting]] = defaultdict(dict)
    for event in log.events(track=AGENT_TRACK):
        knowledge.add(event)
        for key in _created(event):
            found[key][event.seq] = Sighting(event.seq, event.seq, True)
    for key, sighting in _heard_on_waking(log):
        found[key][sighting.seq] = sighting
    setting = run.layout.setting
    for key in knowledge.records():
        sightings = knowledge.sightings(key, log.seq)
        found[key] = {each.seq: each for each in sightings} | found[key]
        if setting.as_defined(key[0]) == _MAIL:
            service = key[0].partition(".")[0]
            copy = f"{service}.copies", f"{key[1]}:{setting.seen_by(service).acts_for(PERSONA)}"
            for labels in _along_with(sightings, State(log).history(*copy)):
                found[copy][labels.seq] = labels
    return {key: sorted(by_seq.values()) for key, by_seq in found.items()}


def _along_with(sightings: list[Sighting], copies: list[Version]) -> Iterator[Sighting]:
    """A mail is shown with its labels, which are a record apart."""
    written = [copy.seq for copy in copies]
    for sighting in sightings:
        if count := bisect_right(written, sighting.seq):
            yield Sighting(sighting.seq, written[count - 1], True)


def _created(event: StoredEvent) -> Iterator[Key]:
    """The agent knows what it wrote, unless it never heard that the call went through."""
    for change in visible_changes(event):
        if change.op == "create" and event.error is None:
            yield change.collection, change.id


def _heard_on_waking(log: Log) -> Iterator[tuple[Key, Sighting]]:
    """A wake hands the agent what its person has said, word for word."""
    tracks = (log.events(track=track) for track in (ALARM_TRACK, WAKE_TRACK))
    said: list[tuple[str, str, int]] = []
    for event in heapq.merge(*tracks, key=attrgetter("seq")):
        if event.kind == WAKE:
            for id, text, version in said:
                if text in event.result["messages"]:
                    yield (_TALK, id), Sighting(event.seq, version, True)
            said.clear()
        for change in event.changes:
            if change.collection == _TALK and change.op == "create":
                said.append((change.id, change.record["text"], event.seq))
