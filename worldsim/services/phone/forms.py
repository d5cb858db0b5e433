"""Pages that edit a record: their fields, and reading what was typed."""

import re
from collections.abc import Sequence
from datetime import date, datetime
from functools import partial
from typing import Any

from worldsim import Record
from worldsim.services.phone import dialogs, wording
from worldsim.services.phone.screen import theme
from worldsim.services.phone.screen.nodes import (
    Handler,
    Node,
    Style,
    column,
    icon,
    row,
    scrolling,
    text,
)
from worldsim.services.phone.ui import Complaint, Ui
from worldsim.services.phone.widgets import bar, entry, icon_button, page, save_button, switch

_DECIMAL_COMMA = re.compile(r",(?=[0-9]{1,2}$)")


def form(
    ui: Ui, title: str, save: Handler, *rows: Node | None, delete: Node | None = None, **style: Any
) -> Node:
    return page(bar(ui, title, delete, save_button(save)), fields(*rows), **style)


def fields(*rows: Node | None) -> Node:
    return scrolling(rows, pad=(theme.MARGIN, 20), gap=28)


def delete_button(ui: Ui, service: str, noun: str, record: Record | None) -> Node | None:
    """It asks, calls the service's `delete_NOUN`, and leaves the page."""
    if record is None:
        return None
    toast, action = f"{noun.capitalize()} deleted", f"{service}.delete_{noun}"
    delete = partial(ui.finish, toast, action, id=record.id)
    return icon_button(
        "delete", "Delete", dialogs.confirm(ui, f"Delete this {noun}?", "Delete", delete)
    )


def _boxed(label: str, content: Node, end: Node | None, is_active: bool, **style: Any) -> Node:
    caption = text(label, 31, theme.ACCENT if is_active else theme.MUTED, decorative=True)
    return row(
        column(caption, content, grow=1, pad=(36, 22), gap=2),
        end,
        fill=theme.WHITE,
        outline=theme.ACCENT if is_active else theme.LINE,
        radius=28,
        grow=1,
        **style,
    )


def field(ui: Ui, name: str, label: str, end: Node | None = None, **style: Any) -> Node:
    """A labelled box that types the value `name`."""
    typed = entry(ui, name, label, **Style(hint="") | style)
    return _boxed(label, typed, end, ui.page.focus == name, on_tap=typed.on_tap)


def date_field(ui: Ui, name: str, label: str) -> Node:
    pick = dialogs.date_picker(ui, name)
    end = icon_button("calendar", f"Pick {label.lower()}", pick)
    return field(ui, name, label, end, hint="YYYY-MM-DD", replaces=True, lines=1)


def time_field(ui: Ui, name: str, label: str) -> Node:
    end = icon_button("clock", f"Pick {label.lower()}", dialogs.time_picker(ui, name))
    return field(ui, name, label, end, hint="HH:MM", replaces=True, lines=1)


def choice_field(ui: Ui, name: str, label: str, options: Sequence[str]) -> Node:
    handlers = {option: partial(ui.set, **{name: option}) for option in options}
    choose = dialogs.menu(ui, name, label, handlers, ui[name])
    arrow = icon("down", width=theme.TOUCH)
    shown = text(ui[name], theme.LARGE)
    box = _boxed(label, shown, arrow, False, role="button", id=name, on_tap=choose)
    box.label = label
    return box


def switch_field(ui: Ui, name: str, label: str) -> Node:
    """Its value is "1" or empty."""
    flip = partial(ui.set, **{name: "" if ui[name] else "1"})
    return row(text(label, theme.LARGE, grow=1), switch(label, bool(ui[name]), flip), pad=(12, 12))


def beside(*boxes: Node | None) -> Node:
    return row(*boxes, gap=24, align="start")


def typed_clock(ui: Ui, name: str) -> str:
    clock = wording.read_clock(ui[name])
    if clock is None:
        raise Complaint("Enter a time such as 09:30")
    return clock


def typed_amount(ui: Ui, name: str) -> str:
    return _DECIMAL_COMMA.sub(".", ui.required(name, "Enter an amount"))


def addresses(typed: str) -> list[str]:
    return [part.strip() for part in typed.replace(";", ",").split(",") if part.strip()]


def typed_day(ui: Ui, name: str) -> date:
    day = wording.read_day(ui[name])
    if day is None:
        raise Complaint(f"Enter a date such as {ui.ctx.now.date()}")
    return day


def typed_time(ui: Ui, day: str, clock: str) -> datetime:
    """The instant that a date's and a time's fields give."""
    written = f"{typed_day(ui, day)} {typed_clock(ui, clock)}"
    try:
        return ui.ctx.time(written)
    except ValueError:
        raise Complaint("The clocks change at that time. Choose another") from None
