"""The notification shade, with its quick settings."""

from worldsim.services.phone import notifications, switches, wording
from worldsim.services.phone.records import SHADE
from worldsim.services.phone.registry import App, Notification
from worldsim.services.phone.screen import theme
from worldsim.services.phone.screen.nodes import Node, column, icon, row, scrolling, text
from worldsim.services.phone.screen.theme import MARGIN, NIGHT_CARD, NIGHT_MUTED, WHITE
from worldsim.services.phone.ui import Ui
from worldsim.services.phone.widgets import button, disc, icon_button, id_for, page, preview

app = App(SHADE, "com.android.systemui", "info", theme.NIGHT)


@app.page
def main(ui: Ui) -> Node:
    waiting, names = notifications.pending(ui.ctx), wording.Directory(ui.ctx)
    settings = icon_button("settings", "Settings", lambda: ui.open("settings", "main"), color=WHITE)
    quick = column(
        row(text(wording.long_day(ui.ctx.now.date()), 44, WHITE, grow=1, id="date"), settings),
        row(_tile(ui, switches.WIFI), _tile(ui, switches.BLUETOOTH), gap=20),
        row(_tile(ui, switches.QUIET), _tile(ui, switches.AIRPLANE), gap=20),
        row(
            icon("sun", color=NIGHT_MUTED), switches.brightness(ui, NIGHT_CARD), gap=32, pad=(12, 0)
        ),
        pad=(MARGIN, 12),
        gap=20,
    )
    clear = button("Clear all", lambda: notifications.clear_all(ui.ctx), fill=NIGHT_CARD)
    title = text("Notifications" if waiting else "No notifications", color=NIGHT_MUTED, grow=1)
    return page(
        quick,
        row(title, clear if waiting else None, pad=(MARGIN, 0), height=150),
        scrolling((_card(ui, names, *pair) for pair in waiting), pad=(MARGIN, 0), gap=14),
        fill=theme.NIGHT,
    )


def _tile(ui: Ui, switch: switches.Switch) -> Node:
    is_on = switch.is_on(ui)
    color = theme.INK if is_on else WHITE
    return row(
        icon(switch.icon, 56, color),
        text(switch.label, color=color, bold=True),
        role="switch",
        id=id_for(switch.key),
        label=switch.label,
        checked=is_on,
        shows=switch.shows(ui),
        on_tap=lambda: switch.flip(ui),
        fill=theme.TINT if is_on else NIGHT_CARD,
        radius=64,
        height=164,
        pad=(44, 0),
        gap=28,
        grow=1,
    )


def _card(ui: Ui, names: wording.Directory, source: App, notification: Notification) -> Node:
    def open_it() -> None:
        notifications.dismiss(ui.ctx, notification)
        ui.open(source.name, notification.page, **notification.values)

    origin = f"{source.label} · {wording.brief(ui.ctx, notification.time)}"
    words = column(
        text(origin, theme.SMALL, NIGHT_MUTED, id="origin"),
        text(names.name(notification.title), 42, WHITE, bold=True, id="name"),
        text(preview(notification.text), color=NIGHT_MUTED, lines=2, id="detail"),
        grow=1,
        gap=4,
    )
    return row(
        disc(source.icon, source.color, 100),
        words,
        id="notification",
        shows=[notification.record],
        on_tap=open_it,
        on_swipe=lambda _: notifications.dismiss(ui.ctx, notification),
        fill=NIGHT_CARD,
        radius=56,
        pad=(40, 34),
        gap=36,
    )
