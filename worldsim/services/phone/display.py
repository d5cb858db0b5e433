"""The whole screen at one moment: the app in front, its dialog, and the system's bars."""

from collections.abc import Iterator
from functools import partial

from worldsim import Context, Refusal
from worldsim.services.phone import navigation, notifications, widgets, wording
from worldsim.services.phone.registry import find_app
from worldsim.services.phone.screen import theme
from worldsim.services.phone.screen.layout import Box, Rect, lay_out
from worldsim.services.phone.screen.nodes import Node, Style, column, icon, row, space, stack, text
from worldsim.services.phone.screen.theme import HEIGHT, NAVIGATION_BAR, STATUS_BAR, WIDTH
from worldsim.services.phone.settings import is_on
from worldsim.services.phone.ui import Ui

SCREEN = Rect(0, 0, WIDTH, HEIGHT)
CONTENT = Rect(0, STATUS_BAR, WIDTH, HEIGHT - NAVIGATION_BAR)
_ABOVE_THE_BUTTONS = 190
_MOST_STATUS_ICONS = 5


class Display:
    """With `reveal`, the page's list is scrolled to the field that has the focus."""

    def __init__(self, ctx: Context, reveal: bool = False) -> None:
        self.ctx = ctx
        self.app = find_app(ctx, navigation.front(ctx))
        page = navigation.pages_of(ctx, self.app.name)[-1]
        self.ui = Ui(ctx, self.app, page)
        self.refusal: Refusal | None = None
        try:
            node = self.app.builder_of(page.name)(self.ui)
            focused = self.ui.fields.get(page.focus) if reveal else None
            self.page = lay_out(node, CONTENT, page.scroll, focused)
        except Refusal as refusal:
            # What the page was about has gone, as when someone else deletes an open event.
            self.refusal, self.ui = refusal, Ui(ctx, self.app, page)
            gone = widgets.listing((), "This is no longer here")
            self.page = lay_out(widgets.page(widgets.bar(self.ui, ""), gone), CONTENT)
        builder = self.ui.dialogs.get(page.dialog)
        self.dialog = builder and _centered(builder())
        self.toast = navigation.toast_of(ctx)
        self._ink = theme.INK if self.page.node.fill == theme.PAPER else theme.WHITE

    @property
    def window(self) -> Box:
        """What takes touches, and what the UI tree describes."""
        return self.dialog or self.page

    @property
    def list(self) -> Box | None:
        return next((box for box in self.window.walk() if box.node.role == "list"), None)

    @property
    def field(self) -> Node | None:
        """The one that takes typing."""
        return None if self.dialog else self.ui.fields.get(self.ui.page.focus)

    def under(self, x: int, y: int) -> Iterator[Box]:
        return (self._navigation_bar() if y >= CONTENT.bottom else self.window).under(x, y)

    def target(self, x: int, y: int) -> Box | None:
        """What a touch at the point reaches."""
        return next((box for box in self.under(x, y) if box.node.is_touchable), None)

    def point_on(self, box: Box) -> tuple[int, int] | None:
        """Where a touch reaches the box or a control around it, and not one that covers it."""
        left, top, right, bottom = box.bounds
        x, y = box.bounds.center
        for point in ((x, y), (left + (right - left) // 8, y), (x, top), (x, bottom - 1)):
            target = self.target(*point)
            if target is not None and any(each is box for each in target.walk()):
                return point
        return None

    def note_shown(self, behind_dialog: bool = False) -> None:
        """Enter the records on the screen in the event's `shown`. A row's bare edge is not one."""
        for box in (self.page if behind_dialog else self.window).walk():
            if box.node.shows and any(each.node.words or each.node.picture for each in box.walk()):
                for record in filter(None, box.node.shows):
                    self.ctx.saw(record)

    def toast_box(self) -> Box | None:
        if not self.toast:
            return None
        shape: Style = {"fill": theme.NIGHT_CARD, "radius": 56, "pad": (48, 30), "lines": 3}
        words = text(self.toast, color=theme.WHITE, id="toast", **shape)
        place: Style = {"justify": "end", "align": "center", "pad": (80, _ABOVE_THE_BUTTONS + 40)}
        return lay_out(column(words, **place), CONTENT).children[0]

    def windows(self) -> Iterator[tuple[Box, bool]]:
        """From back to front, each with whether it is dimmed."""
        look = self.page.node
        above = stack(self._status_bar(), fill=look.fill)
        yield lay_out(above, SCREEN._replace(bottom=STATUS_BAR)), self.dialog is not None
        yield self.page, self.dialog is not None
        yield self._navigation_bar(), self.dialog is not None
        for box in filter(None, (self.dialog, self.toast_box())):
            yield box, False

    def _status_bar(self) -> Node:
        ctx, small = self.ctx, partial(icon, size=44, color=self._ink)
        waiting = [app.icon for app in notifications.apps_with_news(ctx)]
        is_flying = is_on(ctx, "global", "airplane_mode_on")
        return row(
            text(wording.clock(ctx.now), color=self._ink, bold=True, pad=(8, 0)),
            *map(small, waiting[:_MOST_STATUS_ICONS]),
            space(),
            small("disturb") if is_on(ctx, "global", "zen_mode") else None,
            small("bluetooth") if is_on(ctx, "global", "bluetooth_on") else None,
            small("wifi") if is_on(ctx, "global", "wifi_on") else None,
            small("airplane" if is_flying else "signal"),
            small("battery"),
            pad=(theme.MARGIN, 0),
            gap=12,
        )

    def _navigation_bar(self) -> Box:
        ctx, look = self.ctx, self.page.node
        color = theme.MUTED if self._ink == theme.INK else theme.WHITE
        key = partial(widgets.icon_button, size=52, color=color, width=260)
        keys = row(
            key("nav_back", "Back", lambda: navigation.go_back(ctx)),
            key("nav_home", "Home", lambda: navigation.go_home(ctx)),
            key("nav_recents", "Overview", lambda: navigation.show_recents(ctx)),
            justify="center",
            fill=look.fade or look.fill,
        )
        return lay_out(keys, SCREEN._replace(top=CONTENT.bottom))


def _centered(dialog: Node) -> Box:
    return lay_out(column(dialog, justify="center", pad=(64, 0)), CONTENT).children[0]
