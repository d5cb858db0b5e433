"""Taking a call's arguments apart: which are prose, and which name records."""

import re
from collections.abc import Callable, Iterator
from itertools import islice
from typing import Any, NamedTuple

import msgspec

from worldsim.actions.collection import Collection, finder
from worldsim.kernel.events import PERSONA, decode_record
from worldsim.kernel.schema import Kind, Shape
from worldsim.kernel.state import State
from worldsim.scenario.plan import Plan

STRANGER = "stranger@elsewhere.example"
STRANGERS_NUMBER = "+12025550199"
IRRELEVANT = "Zebras hum quietly"

# The ids that the engine makes, as opposed to those that a scenario gives its rows.
MADE_ID = re.compile(r"(?<![0-9a-f])[0-9a-f]{20}(?![0-9a-f])")
# The arguments that hold someone's own words, in whichever service.
PROSE = (
    *("body", "text", "html", "content", "subject", "title", "name", "summary", "description"),
    *("notes", "note", "comment", "message", "reason", "reference", "append", "replace_with"),
)
_RECORDS_SEARCHED = 500

Place = tuple[str | int, ...]


class Leaf(NamedTuple):
    place: Place
    kind: Kind
    value: Any

    @property
    def argument(self) -> str:
        return str(self.place[0])

    @property
    def name(self) -> str:
        return next(part for part in reversed(self.place) if isinstance(part, str))


def leaves(value: Any, shape: Shape, place: Place = ()) -> Iterator[Leaf]:
    if isinstance(value, (dict, list)):
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            yield from leaves(item, shape, (*place, key))
    elif value is not None:
        path = ".".join(part for part in place if isinstance(part, str))
        yield Leaf(place, shape[path].kind if path in shape else "any", value)


def rewritten(args: dict[str, Any], shape: Shape, change: Callable[[Leaf], Any]) -> dict[str, Any]:
    """A copy, in which each leaf is what `change` makes of it."""
    copy: dict[str, Any] = msgspec.json.decode(msgspec.json.encode(args))
    for leaf in list(leaves(copy, shape)):
        holder: Any = copy
        for part in leaf.place[:-1]:
            holder = holder[part]
        holder[leaf.place[-1]] = change(leaf)
    return copy


def collections_near(plan: Plan, name: str) -> list[Collection]:
    """Those of an action's or a collection's service, and of the services that it is built on."""
    services = plan.services
    service = services.by_name[name.partition(".")[0]]
    names = [service.name, *map(services.site_of(service.name).resolve, service.requires)]
    every = (each for name in names for each in services.by_name[name].collections.values())
    return [each for each in every if not each.incidental]


def home_of(id: Any, plan: Plan, state: State, action: str) -> Collection | None:
    """The collection in which this is a record's id, if it is one."""
    if not isinstance(id, str) or not id:
        return None
    near = collections_near(plan, action)
    far = plan.services.collections.values() if MADE_ID.match(id) else ()
    return next((each for each in (*near, *far) if state.get(each.name, id) is not None), None)


def visible_records(collection: Collection, plan: Plan, state: State) -> Iterator[dict[str, Any]]:
    """The persona's, newest first."""
    persona, find = plan.setting.seen_by(collection.name).acts_for(PERSONA), finder(state)
    for version in islice(state.everything(collection.name, backwards=True), _RECORDS_SEARCHED):
        assert version.record is not None
        if collection.is_visible(collection.decoder.decode(version.record), persona, find):
            yield decode_record(version.record)
