"""Which stored files the agent may name by their hash. The branch's log alone decides it."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from worldsim.actions.collection import Collection, finder
from worldsim.actions.fields import StoredFile
from worldsim.kernel.events import AGENT, StoredEvent, decode_record
from worldsim.kernel.state import State

if TYPE_CHECKING:
    from worldsim.actions.registry import Services
    from worldsim.actions.surroundings import Stage


def is_within_reach(blob: str, stage: "Stage") -> bool:
    """Whether the agent gave the file, was shown it, or may see a record that holds it.

    Only the events that mention it are read, newest first, so one just seen is found at once.
    """
    state, services = stage.state(), stage.services
    for event in state.log.mentioning(blob):
        if event.actor == AGENT and _has_had(event, blob, state, services):
            return True
        for change in event.changes:
            collection = services.collections.get(change.collection)
            if collection is None or not _holds(collection, change.record, blob):
                continue
            record = _record(state, change.collection, change.id)
            person = stage.setting.seen_by(change.collection).acts_for(AGENT)
            if _holds(collection, record, blob) and collection.is_visible(
                collection.convert(record), person, finder(state)
            ):
                return True
    return False


def is_among(blob: str, args: Any) -> bool:
    """Whether a service passes on the file itself, and not a description that the agent wrote."""
    if isinstance(args, dict):
        args = list(args.values())
    if isinstance(args, (list, tuple)):
        return any(is_among(blob, each) for each in args)
    return isinstance(args, StoredFile) and args.blob == blob


def _has_had(call: StoredEvent, blob: str, state: State, services: "Services") -> bool:
    answer = call.asked.result
    if blob in call.blobs or (isinstance(answer, dict) and answer.get("blob") == blob):
        return True
    return any(
        _holds(services.collections[name], _record(State(state.log.upto(seq)), name, id), blob)
        for name, id, seq in call.shown
    )


def _record(state: State, collection: str, id: str) -> Any:
    record = state.get(collection, id)
    return None if record is None else decode_record(record)


def _holds(collection: Collection, record: Any, blob: str) -> bool:
    """Only a field of the type `File` counts: the agent could write a hash in any other."""
    paths = (path for path in collection.schema.fields if path.endswith(".blob"))
    return any(blob in _values_at(record, path.split(".")) for path in paths)


def _values_at(value: Any, path: list[str]) -> Iterator[Any]:
    if isinstance(value, list):
        for item in value:
            yield from _values_at(item, path)
    elif not path:
        yield value
    elif isinstance(value, dict):
        yield from _values_at(value.get(path[0]), path[1:])
