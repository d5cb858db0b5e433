"""An event as a caller sees it, with each attendee's answer."""

from datetime import datetime
from typing import Any

from worldsim import Context
from worldsim.services.calendar.records import (
    PRIMARY,
    Event,
    Reply,
    calendar_of,
    file_of,
    reply_id,
    uid_of,
)
from worldsim.services.calendar.recurrence import is_on_schedule


def _reply_of(ctx: Context, event: Event, person: str) -> Reply | None:
    """An answer to a series holds for each occurrence that is neither moved nor answered."""
    reply = ctx.find(Reply, reply_id(event.id, person), anyones=True)
    if reply is None and event.series:
        series = ctx.find(Event, event.series, anyones=True)
        if series is not None and is_on_schedule(ctx, event, series):
            reply = ctx.find(Reply, reply_id(series.id, person), anyones=True)
    return reply


def response_of(ctx: Context, event: Event, person: str) -> str:
    if reply := _reply_of(ctx, event, person):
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
    if calendar_of(event, ctx.person) != PRIMARY:
        shown["calendar"] = event.calendar
    if event.uid:
        shown["uid"] = event.uid
    if event.details:
        shown["details"] = event.details
    if event.recurrence:
        shown |= {"recurrence": event.recurrence, "skipped": event.skipped}
    if event.series:
        shown["series"] = event.series
        series = ctx.find(Event, event.series)
        if series is not None and ctx.find(Event, event.id, anyones=True) is None:
            ctx.saw(series)
    return shown


def present_fully(ctx: Context, event: Event) -> dict[str, Any]:
    """With all that a real client is told."""
    stored = ctx.find(Event, event.id, anyones=True) or ctx.get(Event, event.series or event.id)
    replies = (_reply_of(ctx, event, person) for person in event.attendees)
    return present(ctx, event) | {
        "calendar": calendar_of(event, ctx.person),
        "uid": uid_of(event),
        "file": file_of(event),
        "details": event.details or {},
        "original_start": event.original_start,
        "cancelled": cancelled_starts(ctx, event),
        "comments": {
            reply.person: reply.comment
            for reply in replies
            if reply and reply.comment and ctx.person in (reply.person, reply.organizer)
        },
        "created": ctx.written(stored)[0],
        "updated": last_changed(ctx, event),
    }


def last_changed(ctx: Context, event: Event) -> datetime:
    """An attendee's answer counts as a change."""
    stored = ctx.find(Event, event.id, anyones=True) or ctx.get(Event, event.series or event.id)
    replies = (_reply_of(ctx, event, person) for person in event.attendees)
    return max(ctx.written(record)[1] for record in (stored, *filter(None, replies)))


def present_gone(event: Event) -> dict[str, Any]:
    """Enough to say which it was."""
    fields = ("id", "title", "start", "end", "all_day", "timezone", "series", "original_start")
    return {name: getattr(event, name) for name in fields} | {"uid": uid_of(event), "gone": True}


def cancelled_starts(ctx: Context, series: Event) -> list[datetime]:
    """The occurrences that are not in the caller's calendar at all."""
    if not series.skipped:
        return []
    changed = {each.original_start for each in ctx.scan(Event, "exceptions", series.id)}
    return [start for start in series.skipped if start not in changed]
