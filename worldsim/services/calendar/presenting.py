"""An event as a caller sees it, with each attendee's answer."""

from typing import Any

from worldsim import Context
from worldsim.services.calendar.records import Event, Reply, reply_id
from worldsim.services.calendar.recurrence import is_on_schedule


def response_of(ctx: Context, event: Event, person: str) -> str:
    """An answer to a series holds for each occurrence that is neither moved nor answered."""
    reply = ctx.find(Reply, reply_id(event.id, person), anyones=True)
    if reply is None and event.series:
        series = ctx.find(Event, event.series, anyones=True)
        if series is not None and is_on_schedule(ctx, event, series):
            reply = ctx.find(Reply, reply_id(series.id, person), anyones=True)
    if reply is not None:
        return reply.response
    return "accepted" if person == event.organizer else "unanswered"


def present(ctx: Context, event: Event) -> dict[str, Any]:
    shown: dict[str, Any] = {
        "id": event.id,
        "title": event.title,
        "start": event.start,
        "end": event.end,
        "all_day": event.all_day,
        "timezone": event.timezone,
        "location": event.location,
        "description": event.description,
        "organizer": event.organizer,
        "attendees": event.attendees,
        "responses": {person: response_of(ctx, event, person) for person in event.attendees},
        "busy": event.busy,
        "guests_can_edit": event.guests_can_edit,
    }
    if event.recurrence:
        shown |= {"recurrence": event.recurrence, "skipped": event.skipped}
    if event.series:
        shown["series"] = event.series
        series = ctx.find(Event, event.series)
        if series is not None and ctx.find(Event, event.id, anyones=True) is None:
            ctx.saw(series)
    return shown
