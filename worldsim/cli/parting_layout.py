"""Where two branches part, as people read it."""

from collections.abc import Iterator
from itertools import zip_longest
from typing import Any

from worldsim.api.worlds import World
from worldsim.cli.event_layout import print_event
from worldsim.cli.output import counted, print_table, say, styled, write
from worldsim.cli.wording import Wording
from worldsim.replay.parting import Parting
from worldsim.views.events import Event

_MOST_FIELDS = 5
_VALUE_WIDTH = 300
_HOW = {
    "call": "the agents do different things",
    "answer": "the same call gets a different answer",
    "time": "the same call is made at different times",
    "world": "the world's own steps differ before any call does",
    "unfinished": "one has not run any further",
}
_NOTHING = {
    "call": "makes no more calls",
    "world": "has no such step then",
    "unfinished": "stops here",
}


def print_parting(parting: Parting | None, before: World, after: World) -> None:
    if parting is None:
        write(f"{before.name} and {after.name} do not part: the same calls get the same answers.")
        return
    wording = Wording(before)
    alike = f", after {counted(parting.calls_alike, 'call')} alike" * bool(parting.calls_alike)
    write((f"They part at {wording.time(parting.time)}", "bold"), f"{alike}: {_HOW[parting.kind]}.")
    events = []
    for world, seq, color in ((before, parting.before, "red"), (after, parting.after, "green")):
        if seq is None:
            say("  ", (world.name, f"bold {color}"), f" {_NOTHING[parting.kind]}")
            continue
        events.append(world.at().events[seq - 1])
        say("  ", (world.name, f"bold {color}"), f", at {wording.time(events[-1].time)}")
        print_event(events[-1], Wording(world))
    if len(events) == 2 and events[0].kind == events[1].kind:
        _print_fields(events[0], events[1], wording)


def _print_fields(before: Event, after: Event, wording: Wording) -> None:
    """An event's line is cut short, and leaves its answer out, so it can hide the difference."""
    first, second = (event.via or event.to_json() for event in (before, after))
    fields = list(_differing("args", first["args"], second["args"]))
    if not fields and before.time == after.time and not (before.error or after.error):
        fields = list(_differing("result", first["result"], second["result"]))
    rows = []
    for path, *values in fields[:_MOST_FIELDS]:
        old, new = (wording.value(value, _VALUE_WIDTH) or "(none)" for value in values)
        rows.append((styled((path, "dim")), styled((old, "red"), " -> ", (new, "green"))))
    if rows:
        print_table(None, rows, indent=2)
    if len(fields) > _MOST_FIELDS:
        say((f"  and {counted(len(fields) - _MOST_FIELDS, 'more field')}", "dim"))


def _differing(path: str, old: Any, new: Any) -> Iterator[tuple[str, Any, Any]]:
    if isinstance(old, dict) and isinstance(new, dict):
        for name in {**old, **new}:
            yield from _differing(f"{path}.{name}", old.get(name), new.get(name))
    elif path.endswith(".items") and isinstance(old, list) and isinstance(new, list):
        for place, pair in enumerate(zip_longest(old, new)):
            yield from _differing(f"{path}[{place}]", *pair)
    elif old != new:
        yield path, old, new
