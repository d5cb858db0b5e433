"""What an app's page can read and do."""

from collections.abc import Callable
from typing import Any

from worldsim import Context, Record
from worldsim.actions.context import Kept
from worldsim.services.phone import navigation
from worldsim.services.phone.records import Page
from worldsim.services.phone.registry import App, find_app
from worldsim.services.phone.screen.nodes import Handler, Node
from worldsim.services.phone.settings import is_on


class Complaint(Exception):
    """A handler raises this to show its text as a toast, and do no more."""


class Ui:
    """A page's function builds nodes from this. Only their handlers may change anything."""

    def __init__(self, ctx: Context, app: App, page: Page) -> None:
        self.ctx = ctx
        self.app = app
        self.page = page
        self.fields: dict[str, Node] = {}
        self.dialogs: dict[str, Callable[[], Node]] = {}
        # A page sets this for what follows from being seen, such as marking a mail as read.
        self.on_open: Handler | None = None
        self._prefilled: dict[str, str] = {}

    # While building

    def __getitem__(self, name: str) -> str:
        """What the page was opened with, or what has been typed or chosen since. Else empty."""
        return self.page.values.get(name, self._prefilled.get(name, ""))

    def prefill(self, **values: str) -> None:
        """Give the values that hold until they are edited, such as a record's own."""
        self._prefilled |= values

    def edited(self, *names: str) -> dict[str, Any]:
        """Those of the values that differ from what was prefilled."""
        return {name: self[name] for name in names if self[name] != self._prefilled.get(name, "")}

    def record(self, kind: type[Kept]) -> Kept | None:
        """The record that the value `id` names. A form for a new one has none."""
        return self.ctx.get(kind, self["id"]) if self["id"] else None

    def dialog(self, name: str, builder: Callable[[], Node]) -> Handler:
        """Declare a dialog, and get the handler that opens it."""
        self.dialogs[name] = builder
        return lambda: self.change(dialog=name)

    # In a handler

    def do(self, action: str, /, **args: Any) -> Any:
        """Call a service. The gesture is logged as that call, so make one, and make it first."""
        return self.ctx.relay(action, **args)

    def do_online(self, action: str, /, **args: Any) -> Any:
        self.need_internet()
        return self.do(action, **args)

    def set(self, **values: str) -> None:
        self.change(values=navigation.pages_of(self.ctx, self.app.name)[-1].values | values)

    def fill(self, name: str, text: str) -> None:
        """As `set`, for one field, with the caret after the text."""
        self.set(**{name: text})
        self.change(tail=0, selected=False)

    def show(self, **values: str) -> None:
        """As `set`, for values that choose what is listed: the list starts again at its top."""
        self.set(**values)
        self.change(scroll=0)

    def go(self, page: str, /, **values: str) -> None:
        navigation.push(self.ctx, self.app.name, Page(page, values))

    def back(self) -> None:
        navigation.leave_page(self.ctx, self.app.name)

    def finish(self, toast: str, action: str, /, **args: Any) -> None:
        """Call a service, leave the page, and say so."""
        self.do(action, **args)
        self.back()
        self.toast(toast)

    def save(self, service: str, noun: str, record: Record | None, /, **fields: Any) -> None:
        """Finish with the service's `update_NOUN`, or with `create_NOUN` if there is no record."""
        toast = f"{noun.capitalize()} saved"
        if record is None:
            self.finish(toast, f"{service}.create_{noun}", **fields)
        else:
            self.finish(toast, f"{service}.update_{noun}", id=record.id, **fields)

    def open(self, app: str, page: str, /, **values: str) -> None:
        """Go to a page of another app. Back returns from it."""
        name = find_app(self.ctx, app).name
        caller = navigation.screen_of(self.ctx).app
        navigation.push(self.ctx, name, Page(page, values, "" if caller == name else caller))
        navigation.bring_forward(self.ctx, name)

    def toast(self, text: str) -> None:
        navigation.show_toast(self.ctx, text)

    def required(self, name: str, complaint: str) -> str:
        if not self[name].strip():
            raise Complaint(complaint)
        return self[name].strip()

    def need_signal(self) -> None:
        if is_on(self.ctx, "global", "airplane_mode_on"):
            raise Complaint("Turn off airplane mode first")

    def need_internet(self) -> None:
        if not is_on(self.ctx, "global", "wifi_on"):
            self.need_signal()
            if not is_on(self.ctx, "global", "mobile_data"):
                raise Complaint("No connection. Turn on Wi-Fi or mobile data")

    def change(self, **fields: Any) -> None:
        navigation.change_page(self.ctx, self.app.name, **fields)
