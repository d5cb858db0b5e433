"""Habits, week by week."""

from datetime import date, timedelta

from worldsim.kernel.day_names import WEEKDAYS
from worldsim.services.habits import Habit, streak, tick_on
from worldsim.services.phone import wording
from worldsim.services.phone.forms import choice_field, delete_button, field, form
from worldsim.services.phone.registry import App
from worldsim.services.phone.screen import theme
from worldsim.services.phone.screen.nodes import Node, column, row, text
from worldsim.services.phone.ui import Ui
from worldsim.services.phone.widgets import (
    checkbox,
    floating_button,
    heading,
    icon_button,
    listing,
    page,
)

app = App("habits", "org.worldsim.habits", "repeat", "#e2583e", service="habits")


@app.page
def main(ui: Ui) -> Node:
    ctx, today = ui.ctx, ui.ctx.now.date()
    last = min(wording.read_day(ui["until"]) or today, today)
    week = [last - timedelta(back) for back in range(6, -1, -1)]
    span = f"{wording.short_day(ctx, week[0])} – {wording.short_day(ctx, last)}"
    switch = row(
        text(span, theme.LARGE, bold=True, grow=1, id="week"),
        icon_button("left", "Previous week", lambda: ui.set(until=str(last - timedelta(7)))),
        icon_button("right", "Next week", lambda: ui.set(until=str(last + timedelta(7)))),
        pad=(theme.MARGIN, 0),
    )
    cards = (_card(ui, habit, week) for habit in ctx.scan(Habit, "owner", ctx.person))
    return page(
        heading("Habits"),
        switch,
        listing(cards, "No habits", "repeat", pad=(theme.MARGIN, 16), gap=24),
        button=floating_button("add", "New habit", lambda: ui.go("edit")),
    )


def _card(ui: Ui, habit: Habit, week: list[date]) -> Node:
    ticks = [tick_on(ui.ctx, habit, day) for day in week]
    kept, in_a_row = sum(map(bool, ticks)), streak(ui.ctx, habit)
    progress = f"{kept} of {wording.counted(habit.per_week, 'day')}"
    if in_a_row > 1:
        progress += f" · {in_a_row} in a row"
    days = (_day(ui, habit, day, bool(tick)) for day, tick in zip(week, ticks, strict=True))
    title = column(
        text(habit.name, theme.LARGE, bold=True, id="name"),
        text(progress, color=theme.SUCCESS if kept >= habit.per_week else theme.MUTED, id="detail"),
        id="item",
        on_tap=lambda: ui.go("edit", id=habit.id),
        pad=(16, 0),
    )
    return column(
        title, row(*days), shows=[habit, *ticks], fill=theme.CARD, radius=48, pad=(28, 32), gap=20
    )


def _day(ui: Ui, habit: Habit, day: date, is_kept: bool) -> Node:
    def flip() -> None:
        ui.do("habits.tick", id=habit.id, day=f"{day} 12:00", done=not is_kept)

    color = theme.ACCENT if day == ui.ctx.now.date() else theme.MUTED
    return column(
        text(WEEKDAYS[day.weekday()][:3], theme.SMALL, color, decorative=True),
        checkbox(f"{habit.name}, {wording.near_day(ui.ctx, day)}", is_kept, flip),
        align="center",
        grow=1,
    )


@app.page
def edit(ui: Ui) -> Node:
    habit = ui.record(Habit)
    ui.prefill(name=habit.name if habit else "", per_week=str(habit.per_week if habit else 7))

    def save() -> None:
        ui.required("name", "Enter a name")
        ui.save("habits", "habit", habit, **ui.edited("name", "per_week"))

    return form(
        ui,
        "Edit habit" if habit else "New habit",
        save,
        field(ui, "name", "Name"),
        choice_field(ui, "per_week", "Days a week", "1234567"),
        delete=delete_button(ui, "habits", "habit", habit),
        shows=[habit],
    )
