"""Declaring an app, and finding those that a world has."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from datetime import datetime
from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING, NamedTuple

from worldsim import Context, Record, Refusal
from worldsim.errors import unknown
from worldsim.services.phone import apps
from worldsim.services.phone.records import LAUNCHER, MAIN, SHADE
from worldsim.services.phone.screen.nodes import Node

if TYPE_CHECKING:
    from worldsim.services.phone.ui import Ui

Builder = Callable[["Ui"], Node]


class Notification(NamedTuple):
    """A tap on it opens the app at `page`, with `values`.

    A `title` that is a known phone number is shown as its name.
    """

    time: datetime
    title: str
    text: str
    record: Record
    page: str = MAIN
    values: Mapping[str, str] = {}


Notifier = Callable[[Context], Iterable[Notification]]


@dataclass
class App:
    """Making one installs it, on the phone of every world that has `service`."""

    name: str
    package: str
    icon: str
    color: str
    service: str = "phone"
    # What to show for a refusal, by its code and field, in place of the phone's general words.
    toasts: Mapping[tuple[str, str | None], str] = field(default_factory=dict)
    pages: dict[str, Builder] = field(default_factory=dict, init=False, repr=False)
    notifier: Notifier | None = field(default=None, init=False, repr=False)

    def __post_init__(self) -> None:
        _installed[self.name] = self

    @property
    def label(self) -> str:
        return self.name.replace("_", " ").capitalize()

    def activity(self, page: str = MAIN) -> str:
        """Android's name for a page."""
        return f"{self.package}.{page.title().replace('_', '')}Activity"

    def builder_of(self, page: str) -> Builder:
        if page not in self.pages:
            raise Refusal("not_found", unknown("page", page, self.pages), "page")
        return self.pages[page]

    def page(self, builder: Builder) -> Builder:
        """Declare a page, named as its function is. An app opens at `main`."""
        self.pages[builder.__name__] = builder
        return builder

    def notifies(self, notifier: Notifier) -> Notifier:
        """Declare the function that lists the app's notifications, from its records."""
        self.notifier = notifier
        return notifier


_installed: dict[str, App] = {}

# Each module of `apps`, with the service that its app shows.
_BUILT_IN = {
    **dict.fromkeys(("files", "launcher", "settings", "shade"), "phone"),
    **{name: name for name in ("bank", "calendar", "contacts", "expenses", "habits", "home")},
    **{name: name for name in ("mail", "messenger", "notes", "shop", "travel", "weather")},
    **{"clock": "alarms", "messages": "sms", "phone": "calls", "tasks": "todo"},
}


def _load_built_in(ctx: Context) -> None:
    """An app imports its service, which a world without that service should not pay for."""
    for module, service in _BUILT_IN.items():
        if ctx.has(service):
            _load(module)


@cache
def _load(module: str) -> None:
    import_module(f"{apps.__name__}.{module}")


def apps_of(ctx: Context) -> list[App]:
    """The apps that have an icon in the launcher, by name."""
    _load_built_in(ctx)
    return [
        app
        for name, app in sorted(_installed.items())
        if ctx.has(app.service) and name not in (LAUNCHER, SHADE)
    ]


def find_app(ctx: Context, name: str) -> App:
    """By its name, label or package."""
    _load_built_in(ctx)
    for app in _installed.values():
        if name.lower() in (app.name, app.label.lower(), app.package) and ctx.has(app.service):
            return app
    raise Refusal("not_found", unknown("app", name, [app.name for app in apps_of(ctx)]), "app")
