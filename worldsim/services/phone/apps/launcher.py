"""The home screen, and the list of running apps."""

from worldsim.services.phone import navigation, notifications, wording
from worldsim.services.phone.records import LAUNCHER
from worldsim.services.phone.registry import App, apps_of, find_app
from worldsim.services.phone.screen import theme
from worldsim.services.phone.screen.nodes import (
    Node,
    Style,
    column,
    row,
    scrolling,
    space,
    stack,
    text,
)
from worldsim.services.phone.ui import Ui
from worldsim.services.phone.widgets import bar, button, disc, icon_button, item, listing, page

app = App(LAUNCHER, "com.android.launcher3", "nav_home", theme.ACCENT)

_COLUMNS = 4
_ICON = 164
_WALLPAPER: Style = {"fill": "#1d2f6f", "fade": "#8a5a9e"}


@app.page
def main(ui: Ui) -> Node:
    now = ui.ctx.now
    with_news = notifications.apps_with_news(ui.ctx)
    cells = [_shortcut(ui, each, each in with_news) for each in apps_of(ui.ctx)]
    cells += [Node(grow=1) for _ in range(-len(cells) % _COLUMNS)]
    rows = [row(*cells[start : start + _COLUMNS]) for start in range(0, len(cells), _COLUMNS)]
    return page(
        space(190),
        text(wording.clock(now), 230, theme.WHITE, align="center", id="clock"),
        text(wording.long_day(now.date()), 48, theme.TINT, align="center", id="date"),
        space(60),
        scrolling(reversed(rows), id="workspace", justify="end", pad=(32, 70), gap=24),
        **_WALLPAPER,
    )


def _shortcut(ui: Ui, target: App, has_news: bool) -> Node:
    dot = Node(width=44, height=44, radius=theme.ROUND, fill="#ffd166")
    badge = column(dot, align="end") if has_news else None
    return column(
        stack(disc(target.icon, target.color, _ICON), badge, width=_ICON, height=_ICON),
        text(target.label, 36, theme.WHITE, id="label"),
        role="button",
        id="icon",
        label=target.label,
        on_tap=lambda: navigation.bring_forward(ui.ctx, target.name),
        grow=1,
        align="center",
        pad=(0, 24),
        gap=18,
    )


@app.page
def recents(ui: Ui) -> Node:
    names = navigation.screen_of(ui.ctx).recent

    def close_all() -> None:
        for name in names:
            navigation.stop(ui.ctx, name)
        ui.back()

    clear = button("Clear all", close_all, filled=False) if names else None
    rows = (_running(ui, find_app(ui.ctx, name)) for name in names)
    return page(bar(ui, "Recent apps", clear), listing(rows, "No recent apps"))


def _running(ui: Ui, target: App) -> Node:
    return item(
        target.label,
        lead=disc(target.icon, target.color),
        end=icon_button(
            "close", f"Close {target.label}", lambda: navigation.stop(ui.ctx, target.name)
        ),
        on_tap=lambda: navigation.bring_forward(ui.ctx, target.name),
        on_swipe=lambda _: navigation.stop(ui.ctx, target.name),
    )
