"""What a starting row can say of an event that takes later calls otherwise."""

from datetime import datetime

from msgspec.structs import replace

from worldsim import Context, Refusal
from worldsim.services.calendar.records import (
    Event,
    Reply,
    Response,
    WantedDetails,
    changed_details,
    reply_id,
)
from worldsim.services.calendar.recurrence import occurrence_at


def with_details(event: Event, wanted: WantedDetails | None) -> Event:
    return replace(event, details=changed_details(event.details, wanted)) if wanted else event


def as_exception(ctx: Context, event: Event, id: str | None, start: datetime | None) -> Event:
    if id is None or start is None or event.recurrence:
        message = "an exception has `series` and `original_start`, and no `recurrence`"
        raise Refusal("invalid", message, "series")
    series = ctx.find(Event, id, anyones=True)
    if series is None:
        raise Refusal("not_found", f"no earlier row has the id {id!r}", "series")
    occurrence = occurrence_at(ctx, series, start)
    if occurrence is None:
        raise Refusal("invalid", f"no occurrence starts at {start.isoformat()}", "original_start")
    ctx.update(series, skipped=tuple(sorted([*series.skipped, start])))
    shared = ("id", "series", "original_start", "uid", "organizer", "calendar")
    return replace(event, **{name: getattr(occurrence, name) for name in shared})


def add_replies(ctx: Context, event: Event, responses: dict[str, Response]) -> None:
    for person, response in sorted(responses.items()):
        if person not in event.attendees:
            raise Refusal("invalid", f"{person} is not an attendee", "responses")
        reply = Reply(
            id=reply_id(event.id, person),
            event=event.id,
            series=event.series,
            person=person,
            organizer=event.organizer,
            response=response,
        )
        ctx.create(reply)
