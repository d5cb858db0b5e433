"""The calendar: a month with one day's events, a schedule, and search."""

from collections.abc import Iterable, Iterator
from datetime import date, datetime, timedelta
from itertools import groupby, islice
from typing import Any

from worldsim import Context
from worldsim.services.calendar.presenting import response_of
from worldsim.services.calendar.records import Event
from worldsim.services.calendar.recurrence import find_event, tidy_rule
from worldsim.services.calendar.selecting import agenda
from worldsim.services.phone import dialogs, wording
from worldsim.services.phone.forms import (
    addresses,
    beside,
    choice_field,
    date_field,
    delete_button,
    field,
    form,
    switch_field,
    time_field,
    typed_day,
    typed_time,
)
from worldsim.services.phone.notifications import MOST_PER_APP
from worldsim.services.phone.registry import App, Notification
from worldsim.services.phone.screen import theme
from worldsim.services.phone.screen.nodes import Handler, Node, column, row, scrolling, text
from worldsim.services.phone.ui import Complaint, Ui
from worldsim.services.phone.widgets import (
    QUERY,
    bar,
    button,
    chip,
    fact,
    floating_button,
    heading,
    icon_button,
    item,
    listing,
    page,
    search_box,
    searched,
    section,
    tabs,
)

app = App("calendar", "com.android.calendar", "calendar", "#3d8bf2", service="calendar")

_REMINDER = timedelta(minutes=30)
_SCHEDULE_DAYS = 366
_ONCE = "Does not repeat"
_REPEATS = {"": _ONCE} | {
    tidy_rule(name): name for name in ("Daily", "Weekdays", "Weekly", "Monthly", "Yearly")
}
_ANSWERS = {"Yes": "accepted", "Maybe": "tentative", "No": "declined"}
_TIMING = ("all_day", "date", "time", "end_date", "end_time")


def _between(ctx: Context, first: date, days: int) -> Iterator[Event]:
    start, end = wording.midnight(ctx, first), wording.midnight(ctx, first, days)
    return agenda(ctx, ctx.person, start, end)


def _stored(ctx: Context, event: Event) -> Event:
    """An occurrence that has not been changed is only there as its series."""
    return ctx.find(Event, event.id) or ctx.find(Event, event.series or "") or event


def _last_day(event: Event) -> date:
    return max(event.start, event.end - timedelta(seconds=1)).date()


def _hours(ctx: Context, event: Event) -> str:
    until = (
        "" if _last_day(event) == event.start.date() else wording.short_day(ctx, _last_day(event))
    )
    if event.all_day:
        return f"All day, until {until}" if until else "All day"
    end = f"{wording.short_day(ctx, event.end.date())}, " if until else ""
    return f"{wording.clock(event.start)} – {end}{wording.clock(event.end)}"


@app.notifies
def coming_up(ctx: Context) -> Iterator[Notification]:
    for event in islice(agenda(ctx, ctx.person, ctx.now, ctx.now + _REMINDER), MOST_PER_APP):
        if not event.all_day and event.start >= ctx.now:
            time, record = ctx.local(event.start - _REMINDER), _stored(ctx, event)
            values = {"id": event.id}
            yield Notification(time, event.title, _hours(ctx, event), record, "details", values)


@app.page
def main(ui: Ui) -> Node:
    ctx, choice = ui.ctx, tabs(ui, "view", "Month", "Schedule")
    day = wording.read_day(ui["day"]) or ctx.now.date()
    rows: Iterator[Node]
    if ui["view"] == "Month":
        top, rows = _month(ui, day), (_entry(ui, event) for event in _between(ctx, day, 1))
    elif ui[QUERY].strip():
        top, rows = search_box(ui, "Search events"), _by_day(ui, searched(ui, Event))
    else:
        top, rows = search_box(ui, "Search events"), _by_day(ui, _between(ctx, day, _SCHEDULE_DAYS))
    return page(
        heading("Calendar", button("Today", lambda: ui.show(day=""), filled=False)),
        choice,
        top,
        listing(rows, "No events", "calendar"),
        button=floating_button("add", "New event", lambda: ui.go("edit", day=str(day))),
    )


def _month(ui: Ui, chosen: date) -> Node:
    ctx, first = ui.ctx, chosen.replace(day=1)
    spans = {(event.start.date(), _last_day(event)) for event in _between(ctx, first, 31)}

    def pick(day: date) -> None:
        ui.show(day=str(day))

    def is_busy(day: date) -> bool:
        return any(start <= day <= end for start, end in spans)

    return column(
        dialogs.month_switch(first, pick),
        dialogs.month_grid(first, chosen, ctx.now.date(), pick, is_busy),
        text(wording.long_day(chosen), 36, theme.ACCENT, bold=True, pad=(12, 20), id="chosen_day"),
        on_swipe=lambda side: pick(wording.add_months(first, -side)),
        pad=(32, 0),
    )


def _by_day(ui: Ui, events: Iterable[Event]) -> Iterator[Node]:
    for day, group in groupby(events, key=lambda event: event.start.date()):
        yield section(wording.near_day(ui.ctx, day))
        yield from (_entry(ui, event) for event in group)


def _entry(ui: Ui, event: Event) -> Node:
    response = response_of(ui.ctx, event, ui.ctx.person)
    state = "" if response == "accepted" else response.capitalize()
    return item(
        event.title,
        " · ".join(filter(None, [_hours(ui.ctx, event), event.location])),
        lead=Node(width=14, height=104, radius=7, fill=theme.LINE if state else app.color),
        note=state,
        shows=[_stored(ui.ctx, event)],
        on_tap=lambda: ui.go("details", id=event.id),
        pad=(theme.MARGIN, 22),
    )


@app.page
def details(ui: Ui) -> Node:
    ctx = ui.ctx
    event = find_event(ctx, ui["id"])
    stored = ctx.find(Event, event.series or event.id)
    rule = stored.recurrence if stored else ""
    guests = (
        fact("person", ctx.name_of(each) or each, f"{each} · {response_of(ctx, event, each)}")
        for each in event.attendees
    )
    rows = [
        text(event.title, 68, lines=None, pad=(theme.MARGIN + 8, 24), id="name"),
        fact("clock", wording.long_day(event.start.date()), _hours(ctx, event)),
        fact("repeat", rule and _REPEATS.get(rule, rule)),
        fact("place", event.location),
        fact("note", event.description),
        fact("calendar", ctx.name_of(event.organizer) or event.organizer, "Organizer"),
        *guests,
    ]
    is_guest = ctx.person in event.attendees and ctx.person != event.organizer
    return page(
        bar(ui, "", *_changes(ui, event)),
        scrolling(rows),
        _answers(ui, event) if is_guest else None,
        shows=[_stored(ctx, event)],
    )


def _changes(ui: Ui, event: Event) -> list[Node | None]:
    def editing(id: str) -> Handler:
        def edit_it() -> None:
            if id != event.id:  # Once its series has moved, this occurrence may be gone.
                ui.back()
            ui.go("edit", id=id)

        return edit_it

    def deleting(id: str) -> Handler:
        return lambda: ui.finish("Event deleted", "calendar.delete_event", id=id)

    if not event.series:
        delete = delete_button(ui, "calendar", "event", event)
        return [icon_button("edit", "Edit", editing(event.id)), delete]
    buttons: list[Node | None] = []
    for verb, act in (("Edit", editing), ("Delete", deleting)):
        options = {"This event": act(event.id), "All events": act(event.series)}
        ask = dialogs.menu(ui, verb, f"{verb} a repeating event", options)
        buttons.append(icon_button(verb.lower(), verb, ask))
    return buttons


def _answers(ui: Ui, event: Event) -> Node:
    def answer(label: str, response: str) -> Node:
        is_given = response_of(ui.ctx, event, ui.ctx.person) == response
        return chip(
            label, is_given, lambda: ui.do("calendar.respond", id=event.id, response=response)
        )

    choices = (answer(*pair) for pair in _ANSWERS.items())
    return row(text("Going?", theme.LARGE, grow=1), *choices, gap=20, pad=(theme.MARGIN, 36))


@app.page
def edit(ui: Ui) -> Node:
    event = find_event(ui.ctx, ui["id"]) if ui["id"] else None
    _prefill(ui, event)

    def save() -> None:
        ui.required("title", "Enter a title")
        fields: dict[str, Any] = ui.edited("title", "location", "description")
        if event is None or ui.edited(*_TIMING):
            fields |= _timing(ui)
        if ui.edited("attendees"):
            fields["attendees"] = addresses(ui["attendees"])
        if ui.edited("recurrence"):
            fields["recurrence"] = "" if ui["recurrence"] == _ONCE else ui["recurrence"].lower()
        ui.save("calendar", "event", event, **fields)

    def moment(day: str, clock: str, word: str) -> Node:
        day_box = date_field(ui, day, f"{word} date")
        return beside(day_box, None if ui["all_day"] else time_field(ui, clock, f"{word} time"))

    is_occurrence = event is not None and event.series is not None
    return form(
        ui,
        "Edit event" if event else "New event",
        save,
        field(ui, "title", "Title"),
        switch_field(ui, "all_day", "All day"),
        moment("date", "time", "Start"),
        moment("end_date", "end_time", "End"),
        None if is_occurrence else choice_field(ui, "recurrence", "Repeat", [*_REPEATS.values()]),
        field(ui, "location", "Location"),
        field(ui, "attendees", "Guests", hint="Addresses, with commas between"),
        field(ui, "description", "Description", multiline=True),
        shows=[event and _stored(ui.ctx, event)],
    )


def _prefill(ui: Ui, event: Event | None) -> None:
    """Until the end is edited, it follows the start."""
    now, length = ui.ctx.now, timedelta(hours=1)
    if event is None:
        hour = f"{min(now.hour + 1, 23):02}:00"
        ui.prefill(date=ui["day"] or str(now.date()), time=hour, recurrence=_ONCE)
    else:
        ui.prefill(
            title=event.title,
            location=event.location,
            description=event.description,
            attendees=", ".join(event.attendees),
            recurrence=_REPEATS.get(event.recurrence, event.recurrence),
            all_day="1" if event.all_day else "",
            date=str(event.start.date()),
            time="09:00" if event.all_day else wording.clock(event.start),
        )
        on_the_wall = event.end.replace(tzinfo=None) - event.start.replace(tzinfo=None)
        length = on_the_wall - timedelta(hours=23) if event.all_day else on_the_wall
    day, clock = wording.read_day(ui["date"]), wording.read_clock(ui["time"])
    if day and clock:
        end = datetime.fromisoformat(f"{day} {clock}") + length
        last = day + timedelta(length.days) if ui["all_day"] else end.date()
        ui.prefill(end_date=str(last), end_time=wording.clock(end))


def _timing(ui: Ui) -> dict[str, Any]:
    if ui["all_day"]:
        start = wording.midnight(ui.ctx, typed_day(ui, "date"))
        end = wording.midnight(ui.ctx, typed_day(ui, "end_date"), 1)
    else:
        start, end = typed_time(ui, "date", "time"), typed_time(ui, "end_date", "end_time")
    if end < start or (ui["all_day"] and end == start):
        raise Complaint("The end is before the start")
    return {"start": start, "end": end, "all_day": bool(ui["all_day"])}
