"""One definition of a service under further names, each with records of its own."""

import re
from collections.abc import Mapping
from copy import copy
from dataclasses import replace
from typing import Any

import msgspec

from worldsim.actions.action import Action, Timer
from worldsim.actions.collection import Collection, Notice, Record
from worldsim.actions.service import Service
from worldsim.kernel.events import Operation
from worldsim.kernel.schema import Shape
from worldsim.kernel.setting import Mount


class Homes(dict[type[Record], Collection]):
    """Where each kind of record is kept. One that no mount has claimed is where it was declared."""

    def __missing__(self, kind: type[Record]) -> Collection:
        self[kind] = kind.collection
        return kind.collection


class Site:
    """What a service's code means by the kinds and names in it, where it is running."""

    __slots__ = ("_names", "homes")

    def __init__(self, names: Mapping[str, str], services: Mapping[str, Service]) -> None:
        self._names = names  # The mount that stands for each definition.
        self.homes = Homes(
            (collection.record_type, collection)
            for name in names.values()
            for collection in services[name].collections.values()
        )

    def resolve(self, name: str) -> str:
        """A service's or an action's name, as in `workmail.send` for `mail.send`."""
        return _resolved(name, self._names) if self._names else name


def _resolved(name: str, names: Mapping[str, str]) -> str:
    service, dot, rest = name.partition(".")
    return names.get(service, service) + dot + rest


def companions(name: str, mounts: Mapping[str, Mount]) -> dict[str, str]:
    """By definition, the mount itself and those that share its address, as parts of one account."""
    own = mounts[name]
    shared = {
        mount.service: other
        for other, mount in sorted(mounts.items(), reverse=True)
        if own.address is not None and mount.address == own.address
    }
    return shared | {own.service: name}


def readdressed(args: dict[str, Any], shape: Shape, old: str, new: str) -> dict[str, Any]:
    """A call's arguments, for a service that knows the persona by another address."""

    def swapped(value: Any) -> Any:
        if isinstance(value, list):
            return [swapped(item) for item in value]
        return new if value == old else value

    people = (name for name in args if name in shape and shape[name].kind == "person")
    return args | {name: swapped(args[name]) for name in people}


def mounted(definition: Service, name: str, mounts: Mapping[str, Mount]) -> Service:
    service, mount = copy(definition), mounts[name]
    service.name = name
    service.description = mount.description or definition.description
    actions = (_action(action, name, mounts) for action in definition.actions.values())
    service.actions = {action.name: action for action in actions}
    collections = (_collection(each, name) for each in definition.collections.values())
    service.collections = {collection.name: collection for collection in collections}
    return service


def _renamed(name: str, service: str) -> str:
    return f"{service}.{name.partition('.')[2]}"


def _action(action: Action, name: str, mounts: Mapping[str, Mount]) -> Action:
    """Its description must let a model tell it from the same action of another mount."""
    mount, timer = mounts[name], action.timer
    if timer is not None:
        watched = _resolved(timer.collection, companions(name, mounts))
        action = replace(action, timer=Timer(watched, timer.when))
    text = re.sub(rf"\b{mount.service}(?=\.[a-z])", name, action.description)
    address = f", where your person is {mount.address}" if mount.address else ""
    about = f"In {name}{address}. {mount.description}".strip()
    return replace(action, name=_renamed(action.name, name), description=f"{text}\n\n{about}")


def _collection(collection: Collection, name: str) -> Collection:
    schema = msgspec.structs.replace(collection.schema, name=_renamed(collection.name, name))
    return replace(
        collection,
        schema=schema,
        notice=collection.notice and _naming(name, collection.notice),
        custom_seeder=replace(collection.seeder, name=schema.name),
    )


def _naming(name: str, notice: Notice) -> Notice:
    def worded(record: Any, op: Operation) -> str | None:
        text = notice(record, op)
        return text and f"{name}: {text}"

    return worded
