"""The names that a scenario may use: its services, people and steps."""

from collections.abc import Container, Iterable, Iterator, Sequence
from dataclasses import dataclass, field

from worldsim.actions.action import Action
from worldsim.actions.collection import Collection
from worldsim.actions.registry import Services, has_service, service_names
from worldsim.actions.service import Service
from worldsim.devices import device_of
from worldsim.errors import unknown
from worldsim.kernel.events import AGENT, PERSONA, WORLD
from worldsim.kernel.setting import Setting
from worldsim.scenario import model, model_conditions
from worldsim.scenario.history import History
from worldsim.scenario.model_base import Model
from worldsim.scenario.selecting import ANYTHING, Selection, is_wildcard

ANYONE = "anyone"
RESERVED_PEOPLE = (PERSONA, AGENT, WORLD, ANYONE)
ALWAYS_PRESENT = "assistant"


@dataclass(frozen=True, slots=True)
class NamedStep:
    action: str
    time: int | None = None  # When it is sure to fire first, if that is known.
    is_answer: bool = False  # A person may then give it in any mount of the action's service.
    other_actions: tuple[str, ...] = ()  # By which that answer may come instead.


@dataclass
class Names:
    """Each method raises ValueError, with the nearest valid name."""

    setting: Setting
    services: Services
    steps: dict[str, NamedStep] = field(default_factory=dict)
    row_ids: frozenset[str] = frozenset()  # The ids that `records` gives its rows.
    has_task: bool = False
    history: History | None = None
    past_steps: frozenset[str] = frozenset()  # Those of `steps` that are the history's.

    def action(self, name: str) -> Action:
        action = self.services.find_action(name)
        if action is None:
            raise self._not_found("action", name, self._installed().actions)
        return action

    def selection(self, text: str, marks: Sequence[str] = ()) -> Selection:
        """An action, a service's as `bank.*`, or `anything`; at least one has one of `marks`."""
        if text == ANYTHING:
            actions = list(self.services.actions.values())
        elif text.endswith(".*"):
            actions = list(self._service(text.removesuffix(".*")).actions.values())
        else:
            actions = [self.action(text)]
            text = actions[0].name
        selection = Selection.of(text, actions, marks)
        if not selection.actions:
            place = "this world" if text == ANYTHING else text
            lack = f"is marked {' or '.join(marks)}" if marks else "is an action"
            raise ValueError(f"nothing in {place} {lack}; `worldsim services` shows what is")
        return selection

    def _service(self, name: str) -> Service:
        if name in self.services.by_name:
            return self.services.by_name[name]
        if has_service(name):
            raise self._not_found("action", f"{name}.*", ())
        raise ValueError(unknown("service", name, [*service_names(), *self.services.mounts]))

    def collection(self, name: str) -> Collection:
        if name not in self.services.collections:
            raise self._not_found("collection", name, self._installed().collections)
        return self.services.collections[name]

    def service_of(self, name: str) -> str | None:
        return service_of(name, self.services.mounts)

    def _installed(self) -> Services:
        return Services(service_names(), self.services.mounts)

    def _not_found(self, what: str, name: str, installed: Iterable[str]) -> ValueError:
        service = self.service_of(name)
        if service is None or service in self.services.by_name:
            nearby = [known for known in installed if service in (None, self.service_of(known))]
            return ValueError(unknown(what, name, nearby))
        if device := device_of(service):
            return ValueError(f"{name} needs {device!r} among the scenario's `devices`")
        return ValueError(f"{name} needs {service!r} among the scenario's `services`")

    def actor(self, text: str, also: Iterable[str] = ()) -> str:
        """A person's key, from their key or their address."""
        people = self.setting.people
        if text in people or text in also:
            return text
        for key, profile in people.items():
            if profile.email == text.lower():
                return key
        if text.lower() in self.setting.own_addresses:
            return PERSONA
        if text == AGENT:
            raise ValueError("the timeline cannot act for the agent; put its steps in a script")
        raise ValueError(unknown("person", text, [*people, *also]))

    def fields_from(self, action_or_collection: str) -> list[str] | None:
        """The fields that a reference to such a step could have, or None if that is unknown."""
        service = self.services.by_name.get(self.service_of(action_or_collection) or "")
        if service is None or is_wildcard(action_or_collection):
            return None
        shapes = [collection.schema.columns for collection in service.collections.values()]
        if action := self.services.find_action(action_or_collection):
            if not action.writes:
                return None
            shapes.append(action.arguments.shape)
        return [name for shape in shapes for name in shape]


def service_of(name: str, mounts: Container[str] = ()) -> str | None:
    """The mount or the installed service in `mail.send`, `mail_send`, `mail.*` or `mail`."""
    prefix = name.partition(".")[0]
    while prefix and prefix not in mounts and not has_service(prefix):
        prefix = prefix.rpartition("_")[0]
    return prefix or None


def mentioned_services(parts: Iterable[Model | str], mounts: Container[str]) -> set[str]:
    """A device's own services are left out: only `devices` brings them."""
    names = {name for part in parts for name in _mentions(part)}
    services = (service_of(name, mounts) for name in names)
    return {service for service in services if service and not device_of(service)}


def _mentions(part: Model | str | None) -> Iterator[str]:
    if isinstance(part, str):
        yield part
    elif isinstance(part, model.Step):
        for inner in (part.do, part.when, part.if_, part.unless):
            yield from _mentions(inner)
    elif isinstance(part, model.ScriptStep):
        yield from _mentions(part.do)
    elif isinstance(part, model_conditions.Pattern):
        yield from filter(None, (part.did, part.changed))
    if isinstance(part, model_conditions.Condition):
        yield from filter(None, (part.never, part.unchanged, part.exists))
        for condition in (*(part.any or ()), *(part.all or ())):
            yield from _mentions(condition)
