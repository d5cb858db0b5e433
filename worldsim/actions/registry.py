"""Finding services by name. A world file names services, and never an import path."""

from collections.abc import Iterable, Mapping
from copy import copy
from functools import cache
from importlib import import_module
from importlib.metadata import EntryPoint, entry_points
from pkgutil import iter_modules

import worldsim.services
from worldsim.actions.action import Action
from worldsim.actions.collection import Collection
from worldsim.actions.mounts import Site, companions, mounted
from worldsim.actions.service import Service
from worldsim.errors import BadInput, unknown
from worldsim.kernel.events import DIALECT
from worldsim.kernel.schema import Catalog
from worldsim.kernel.setting import Mount

ENTRY_POINT_GROUP = "worldsim.services"

_registered: dict[str, Service] = {}


def register(service: Service) -> Service:
    """Offer a service to this process, without packaging it."""
    if not isinstance(service, Service):
        raise TypeError(f"register takes a Service, not {service!r}")
    _registered[service.name] = service
    return service


@cache
def _built_in() -> list[str]:
    modules = iter_modules(worldsim.services.__path__)
    return [module.name for module in modules if not module.name.startswith("_")]


@cache
def _installed() -> dict[str, EntryPoint]:
    return {point.name: point for point in entry_points(group=ENTRY_POINT_GROUP)}


def service_names() -> list[str]:
    return sorted({*_built_in(), *_installed(), *_registered})


def has_service(name: str) -> bool:
    return name in _registered or name in _built_in() or name in _installed()


def load_service(name: str) -> Service:
    if name in _registered:
        return _registered[name]
    if name == DIALECT:  # It comes with a task's tools, and is no part of the catalogue.
        dialect: Service = import_module("worldsim.adapters.dialects.remainders").service
        return dialect
    # A user's own comes first, so that a new built-in service cannot take its name.
    if name in _installed():
        try:
            service = _installed()[name].load()
        except Exception as error:
            raise BadInput(f"the installed service {name!r} cannot be loaded: {error!r}") from error
    elif name in _built_in():
        service = import_module(f"worldsim.services.{name}").service
    else:
        raise BadInput(unknown("service", name, service_names()))
    if not isinstance(service, Service) or service.name != name:
        raise BadInput(f"the entry point {name!r} must point to a Service of that name")
    return service


class Services:
    """The services of one world."""

    def __init__(self, names: Iterable[str], mounts: Mapping[str, Mount] | None = None) -> None:
        self.mounts = dict(mounts or {})
        loaded: dict[str, Service] = {}
        wanted = list(names)
        for name, mount in self.mounts.items():
            loaded[name] = mounted(load_service(mount.service), name, self.mounts)
            at_hand = companions(name, self.mounts)
            wanted += [other for other in loaded[name].requires if other not in at_hand]
        for name in wanted:
            if name not in loaded:
                loaded[name] = load_service(name)
                wanted += loaded[name].requires
        self.by_name = dict(sorted(loaded.items()))
        self.actions: dict[str, Action] = {}
        self.collections: dict[str, Collection] = {}
        for service in self.by_name.values():
            self.actions |= service.actions
            self.collections |= service.collections
        self._tools = {action.tool_name: action for action in self.actions.values()}
        self.declared: list[Action] = []
        self.unmounted = Site({}, loaded)
        self._sites = {name: Site(companions(name, self.mounts), loaded) for name in self.mounts}
        for name, site in self._sites.items():
            for collection in loaded[name].collections.values():
                if collection.within is not None:
                    collection.holder = site.homes[collection.within[1]]

    def declare(self, actions: list[Action]) -> None:
        """Add a task's own tools. Their names go before those of the catalogue."""
        if actions:
            service = self.by_name[DIALECT] = copy(self.by_name[DIALECT])
            service.actions = {action.name: action for action in actions}
            self.declared = actions
            self.actions |= service.actions
            self._tools |= {action.tool_name: action for action in actions}

    def site_of(self, name: str) -> Site:
        """Where a service's code runs, given its name or that of an action or a collection."""
        return self._sites.get(name.partition(".")[0], self.unmounted)

    def made_from(self, definition: str) -> list[str]:
        """The service itself if the world has it, and then its mounts."""
        mounts = (name for name, mount in self.mounts.items() if mount.service == definition)
        return [definition] * (definition in self.by_name) + sorted(mounts)

    def find_action(self, name: str) -> Action | None:
        """By its own name, `mail.send`, or by its name as a tool, `mail_send`."""
        return self.actions.get(name) or self._tools.get(name)

    @property
    def versions(self) -> dict[str, int]:
        return {name: service.version for name, service in self.by_name.items()}

    @property
    def catalog(self) -> Catalog:
        return {name: collection.schema for name, collection in self.collections.items()}
