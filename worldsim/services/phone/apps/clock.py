"""The time, and alarms."""

from collections.abc import Iterator
from datetime import timedelta
from typing import Any

from worldsim import Context
from worldsim.services._clocks import DAYS
from worldsim.services.alarms import Alarm, next_ring, rings
from worldsim.services.phone import wording
from worldsim.services.phone.forms import delete_button, field, form, time_field, typed_clock
from worldsim.services.phone.registry import App, Notification
from worldsim.services.phone.screen import theme
from worldsim.services.phone.screen.nodes import Node, column, row, text
from worldsim.services.phone.ui import Ui
from worldsim.services.phone.widgets import chip, floating_button, heading, listing, page, switch

app = App("clock", "com.android.deskclock", "alarm", "#39405a", service="alarms")

_RINGS_FOR = timedelta(minutes=10)
_NAMED_DAYS = {(): "Once", DAYS: "Every day", DAYS[:5]: "Weekdays", DAYS[5:]: "Weekends"}


def _alarms(ctx: Context) -> list[Alarm]:
    return sorted(ctx.scan(Alarm, "owner", ctx.person), key=lambda alarm: alarm.time)


@app.notifies
def ringing(ctx: Context) -> Iterator[Notification]:
    for alarm in _alarms(ctx):
        moment = next(rings(ctx, alarm, ctx.now - _RINGS_FOR), None)
        if moment is not None and moment <= ctx.now:
            yield Notification(moment, alarm.label or "Alarm", alarm.time, alarm)


@app.page
def main(ui: Ui) -> Node:
    ctx, alarms = ui.ctx, _alarms(ui.ctx)
    soonest = min(filter(None, (next_ring(ctx, alarm) for alarm in alarms)), default=None)
    coming = f"Next alarm: {wording.day_and_clock(ctx, soonest)}" if soonest else "No alarm is on"
    cards = (_card(ui, alarm) for alarm in alarms)
    return page(
        heading("Clock"),
        text(wording.clock(ctx.now), 200, align="center", id="clock"),
        text(coming, 42, theme.MUTED, align="center", id="next_alarm"),
        listing(cards, "No alarms", "alarm", pad=(theme.MARGIN, 56), gap=24),
        button=floating_button("add", "New alarm", lambda: ui.go("edit")),
    )


def _card(ui: Ui, alarm: Alarm) -> Node:
    is_on = next_ring(ui.ctx, alarm) is not None
    days = _NAMED_DAYS.get(alarm.days) or ", ".join(day.capitalize() for day in alarm.days)
    words = column(
        text(alarm.time, 110, theme.INK if is_on else theme.HINT, id="time"),
        text(" · ".join(filter(None, [alarm.label, days])), color=theme.MUTED, id="detail"),
        grow=1,
    )

    def flip() -> None:
        ui.do("alarms.update_alarm", id=alarm.id, enabled=not is_on)

    return row(
        words,
        switch(f"Alarm at {alarm.time}", is_on, flip),
        id="item",
        shows=[alarm],
        on_tap=lambda: ui.go("edit", id=alarm.id),
        fill=theme.CARD,
        radius=56,
        pad=(52, 36),
    )


@app.page
def edit(ui: Ui) -> Node:
    alarm = ui.record(Alarm)
    if alarm:
        ui.prefill(time=alarm.time, label=alarm.label, days=",".join(alarm.days))
    chosen = [day for day in DAYS if day in ui["days"].split(",")]

    def save() -> None:
        fields: dict[str, Any] = {"time": typed_clock(ui, "time"), "days": chosen}
        fields |= ui.edited("label") | ({"enabled": True} if alarm else {})
        ui.save("alarms", "alarm", alarm, **fields)

    def day_chip(day: str) -> Node:
        days = ",".join(each for each in DAYS if (each in chosen) != (each == day))
        is_chosen = day in chosen
        return chip(day.capitalize(), is_chosen, lambda: ui.set(days=days), grow=1, pad=(0, 0))

    return form(
        ui,
        "Edit alarm" if alarm else "New alarm",
        save,
        time_field(ui, "time", "Time"),
        field(ui, "label", "Label"),
        text("Repeat", 36, theme.MUTED),
        row(*map(day_chip, DAYS), gap=12),
        delete=delete_button(ui, "alarms", "alarm", alarm),
        shows=[alarm],
    )
