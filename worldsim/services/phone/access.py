"""The phone for doors and tools, such as adb and the inspector. Nothing here changes the world.

Each function takes a `View`, or an action's `Context`. Inside an action, the records that `tree`
and `png` reveal enter its event's `shown`. To change the phone, call its actions: the gestures,
`phone.open_app`, `stop_app`, `set_setting`, `set_clipboard` and those for files.
"""

from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from typing import NamedTuple

from worldsim import Context
from worldsim.errors import BadInput
from worldsim.extras import require
from worldsim.kernel.events import PERSONA
from worldsim.services.phone import navigation
from worldsim.services.phone.display import Display
from worldsim.services.phone.elements import Element, tree_of
from worldsim.services.phone.registry import App, apps_of, find_app
from worldsim.services.phone.screen.theme import DENSITY, HEIGHT, WIDTH
from worldsim.views.view import View, context_of

__all__ = [
    "DENSITY",
    "HEIGHT",
    "WIDTH",
    "App",
    "Element",
    "Focus",
    "apps",
    "focus",
    "png",
    "running",
    "tree",
]


class Focus(NamedTuple):
    app: str
    page: str
    package: str
    activity: str  # In full, as in com.android.messaging.MainActivity.


@contextmanager
def _context(source: View | Context) -> Iterator[Context]:
    entered = (
        context_of(source.seen_by(PERSONA)) if isinstance(source, View) else nullcontext(source)
    )
    with entered as ctx:
        if not ctx.has("phone"):
            raise BadInput("this world has no phone; its scenario would need devices: [phone]")
        yield ctx


def _focus(ctx: Context, name: str) -> Focus:
    app, page = find_app(ctx, name), navigation.pages_of(ctx, name)[-1].name
    return Focus(name, page, app.package, app.activity(page))


def apps(source: View | Context) -> list[App]:
    """The launcher's apps. Each has `name`, `label`, `package`, `pages` and `activity(page)`."""
    with _context(source) as ctx:
        return apps_of(ctx)


def focus(source: View | Context) -> Focus:
    """The page in front. It can be the launcher's, or the notification shade's."""
    with _context(source) as ctx:
        return _focus(ctx, navigation.front(ctx))


def running(source: View | Context) -> list[Focus]:
    """The top page of each app that has been opened and not stopped, the last used first."""
    with _context(source) as ctx:
        return [_focus(ctx, name) for name in navigation.screen_of(ctx).recent]


def tree(source: View | Context) -> Element:
    """What is on the screen. As on Android, a dialog hides the page behind it."""
    with _context(source) as ctx:
        display = Display(ctx)
        display.note_shown()
        return tree_of(display)


def png(source: View | Context) -> bytes:
    """The screen's picture. Raises BadInput, with the line to run, if the extra is missing."""
    with _context(source) as ctx:
        require("phone", "PIL", "font_roboto")
        from worldsim.services.phone.screen.painting import encode, paint

        display = Display(ctx)
        display.note_shown(behind_dialog=True)
        image = paint(display.windows())
    return encode(image)
