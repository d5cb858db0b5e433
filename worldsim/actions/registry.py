"""Finding services by name. A world file names services, and never an import path."""

from collections.abc import Iterable
from functools import cache
from importlib import import_module
from importlib.metadata import EntryPoint, entry_points
from pkgutil import iter_modules

import worldsim.services
from worldsim.actions.service import Action, Collection, Service
from worldsim.errors import BadInput, unknown
from worldsim.kernel.schema import Catalog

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

    def __init__(self, names: Iterable[str]) -> None:
        loaded: dict[str, Service] = {}
        wanted = list(names)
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

    def find_action(self, name: str) -> Action | None:
        """By its own name, `mail.send`, or by its name as a tool, `mail_send`."""
        return self.actions.get(name) or self._tools.get(name)

    @property
    def versions(self) -> dict[str, int]:
        return {name: service.version for name, service in self.by_name.items()}

    @property
    def catalog(self) -> Catalog:
        return {name: collection.schema for name, collection in self.collections.items()}
