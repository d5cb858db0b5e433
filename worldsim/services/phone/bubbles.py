"""How a conversation looks: its bubbles, and the box to write in."""

from datetime import datetime

from worldsim import Record
from worldsim.services.phone import wording
from worldsim.services.phone.screen import theme
from worldsim.services.phone.screen.nodes import Handler, Node, Style, column, row, text
from worldsim.services.phone.ui import Ui
from worldsim.services.phone.widgets import entry, icon_button


def bubble(
    message: Record, words: str, date: datetime, is_own: bool, on_hold: Handler, sender: str = ""
) -> Node:
    shape = column(
        text(sender, theme.SMALL, theme.ACCENT, bold=True, id="sender") if sender else None,
        text(words, 42, theme.WHITE if is_own else theme.INK, lines=None, id="message_text"),
        text(wording.clock(date), 28, theme.TINT if is_own else theme.MUTED, id="time"),
        id="message",
        label="Sent" if is_own else "Received",
        shows=[message],
        on_hold=on_hold,
        fill=theme.ACCENT if is_own else theme.CARD,
        align="end" if is_own else "start",
        radius=52,
        pad=(40, 24),
        gap=2,
    )
    side = column(shape, width=820, align="end" if is_own else "start")
    return row(side, justify="end" if is_own else "start")


def composer(ui: Ui, hint: str, send: Handler) -> Node:
    """It types the value `text`."""
    shape: Style = {"fill": theme.CARD, "radius": 63, "pad": (44, 34), "grow": 1}
    look: Style = {"fill": theme.ACCENT, "color": theme.WHITE, "radius": theme.ROUND, "size": 54}
    return row(
        entry(ui, "text", hint, lines=6, multiline=True, **shape),
        icon_button("send", "Send", send, **look),
        align="end",
        pad=(32, 20),
        gap=20,
    )
