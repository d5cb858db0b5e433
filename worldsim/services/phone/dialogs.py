"""Dialogs. Each function declares one, and gives the handler that opens it."""

from collections.abc import Callable, Mapping
from datetime import date, timedelta
from functools import partial
from typing import Any

from worldsim.kernel.day_names import MONTHS, WEEKDAYS
from worldsim.services.phone import wording
from worldsim.services.phone.screen import theme
from worldsim.services.phone.screen.nodes import (
    Handler,
    Node,
    Style,
    column,
    icon,
    row,
    space,
    stack,
    text,
)
from worldsim.services.phone.ui import Ui
from worldsim.services.phone.widgets import button, icon_button, id_for

_CELL = 118
_TIME_COLUMNS = 6


def _closing(ui: Ui, then: Handler | None = None) -> Handler:
    def handle() -> None:
        ui.change(dialog="")
        if then is not None:
            then()

    return handle


def _frame(ui: Ui, title: str, *parts: Node | None, confirm: Node | None = None) -> Node:
    buttons = row(button("Cancel", _closing(ui), filled=False), confirm, justify="end", gap=12)
    words = text(title, theme.TITLE, lines=3, id="title", pad=(12, 16))
    shape: Style = {"fill": theme.CARD, "radius": 72, "pad": (52, 44), "gap": 8}
    return column(words, *parts, space(12), buttons, id="dialog", **shape)


def confirm(ui: Ui, question: str, verb: str, then: Handler, key: str = "") -> Handler:
    """`key` tells apart those of a list's rows."""
    agree = button(verb, _closing(ui, then), filled=False, id="confirm")
    return ui.dialog(f"{verb} {key}".strip(), lambda: _frame(ui, question, confirm=agree))


def menu(
    ui: Ui, key: str, title: str, options: Mapping[str, Handler], chosen: str | None = None
) -> Handler:
    """With `chosen`, its options are radio buttons."""

    def option(label: str) -> Node:
        is_chosen = label == chosen
        return row(
            text(label, theme.LARGE, theme.ACCENT if is_chosen else theme.INK, grow=1),
            icon("check", color=theme.ACCENT) if is_chosen else None,
            role="button" if chosen is None else "radio",
            id=id_for(label),
            checked=None if chosen is None else is_chosen,
            on_tap=_closing(ui, options[label]),
            height=120,
            pad=(12, 0),
        )

    return ui.dialog(key, lambda: _frame(ui, title, *map(option, options)))


def _cell(
    words: str,
    is_chosen: bool,
    on_tap: Handler,
    color: str = theme.INK,
    dot: bool = False,
    **style: Any,
) -> Node:
    color = theme.WHITE if is_chosen else color
    mark = Node(width=10, height=10, radius=5, fill=color if is_chosen else theme.ACCENT)
    face = stack(
        text(words, color=color, align="center"),
        column(mark, align="center", justify="end", pad=(0, 12)) if dot else None,
        width=108,
        height=108,
        radius=theme.ROUND,
        fill=theme.ACCENT if is_chosen else "",
    )
    place: Style = {"grow": 1, "height": _CELL, "justify": "center"}
    return row(face, role="button", selected=is_chosen, on_tap=on_tap, **place | style)


def month_grid(
    month: date,
    chosen: date | None,
    today: date,
    on_pick: Callable[[date], object],
    is_marked: Callable[[date], bool] = lambda day: False,
) -> Node:
    """The weeks of a month, from Monday. A day that `is_marked` has a dot."""
    first = month.replace(day=1)

    def cell(day: date) -> Node:
        if day.month != first.month:
            return Node(grow=1)
        color = theme.ACCENT if day == today else theme.INK
        label = f"{MONTHS[day.month - 1]} {day.day}{', has events' * is_marked(day)}"
        pick = partial(on_pick, day)
        return _cell(
            str(day.day), day == chosen, pick, color, is_marked(day), id="day", label=label
        )

    monday = first - timedelta(days=first.weekday())
    weeks = [[monday + timedelta(weeks=week, days=day) for day in range(7)] for week in range(6)]
    names = [
        text(name[:3], theme.SMALL, theme.MUTED, grow=1, align="center", height=70)
        for name in WEEKDAYS
    ]
    rows = [
        row(*map(cell, week)) for week in weeks if first.month in (week[0].month, week[6].month)
    ]
    return column(row(*names), *rows)


def month_switch(month: date, on_move: Callable[[date], object]) -> Node:
    return row(
        text(wording.month(month), theme.LARGE, bold=True, grow=1, id="month", pad=(12, 0)),
        icon_button("left", "Previous month", lambda: on_move(wording.add_months(month, -1))),
        icon_button("right", "Next month", lambda: on_move(wording.add_months(month, 1))),
    )


def _picker(ui: Ui, name: str, builder: Callable[[], Node], draft: str) -> Handler:
    """It opens at the field's value, whatever a cancelled picker left in the value `draft`."""
    show = ui.dialog(name, builder)

    def handle() -> None:
        if ui[draft]:
            ui.set(**{draft: ""})
        show()

    return handle


def date_picker(ui: Ui, name: str) -> Handler:
    """It sets the value `name` to a date such as 2026-03-02."""
    chosen, today = wording.read_day(ui[name]), ui.ctx.now.date()

    def build() -> Node:
        month = wording.read_day(ui["picker_month"]) or chosen or today
        return _frame(
            ui,
            "Select date",
            month_switch(month, lambda other: ui.set(picker_month=other.isoformat())),
            month_grid(month, chosen, today, pick),
        )

    def pick(day: date) -> None:
        ui.set(**{name: day.isoformat(), "picker_month": ""})
        ui.change(dialog="")

    return _picker(ui, name, build, "picker_month")


def time_picker(ui: Ui, name: str) -> Handler:
    """It sets the value `name` to a time such as 09:30."""

    def build() -> Node:
        clock = wording.read_clock(ui["picker_time"]) or wording.read_clock(ui[name]) or "09:00"
        hour, minute = clock.split(":")
        hours = [choice(f"{each:02}", f"{each:02}:{minute}", clock, "hour") for each in range(24)]
        minutes = [
            choice(f":{each:02}", f"{hour}:{each:02}", clock, "minute") for each in range(0, 60, 5)
        ]
        accept = _closing(ui, lambda: ui.set(**{name: clock, "picker_time": ""}))
        return _frame(
            ui,
            "Select time",
            text(clock, 130, theme.ACCENT, align="center", id="time"),
            *grid("Hour", hours),
            *grid("Minute", minutes),
            confirm=button("OK", accept, filled=False, id="confirm"),
        )

    def choice(label: str, value: str, clock: str, id: str) -> Node:
        return _cell(label, value == clock, lambda: ui.set(picker_time=value), id=id)

    def grid(title: str, cells: list[Node]) -> list[Node]:
        starts = range(0, len(cells), _TIME_COLUMNS)
        rows = [row(*cells[start : start + _TIME_COLUMNS]) for start in starts]
        return [text(title, theme.SMALL, theme.MUTED, pad=(12, 8)), column(*rows)]

    return _picker(ui, name, build, "picker_time")
