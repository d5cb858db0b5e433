"""A real client sends an event as it should be. This works out which actions get it there."""

from datetime import datetime
from typing import Any

from msgspec.structs import replace
from typing_extensions import TypedDict

from worldsim import Context, Person, Refusal, Time
from worldsim.actions.fields import Title, ZoneName
from worldsim.services.calendar.invitations import mailing
from worldsim.services.calendar.presenting import cancelled_starts, present_fully, response_of
from worldsim.services.calendar.records import (
    Details,
    Event,
    Response,
    WantedDetails,
    changed_details,
    service,
    uid_of,
)
from worldsim.services.calendar.recurrence import find_event, occurrence_at, tidy_rule
from worldsim.services.calendar.saving import save

_TIMING = ("start", "end", "all_day", "timezone")
_NOT_ARGUMENTS = ("details", "responses", "comment", "original_start")


class Wanted(TypedDict, total=False):
    """A field that is left out stays as it is."""

    title: Title
    start: Time
    end: Time
    all_day: bool
    timezone: ZoneName
    attendees: tuple[Person, ...]
    location: str
    description: str
    recurrence: str
    busy: bool
    guests_can_edit: bool
    calendar: str
    uid: str
    id: str
    details: WantedDetails
    responses: dict[Person, Response]
    comment: str  # On the caller's own response.
    original_start: Time  # Says which occurrence an exception is.


@service.write(offer="unlisted")
def put_event(
    ctx: Context,
    event: Wanted,
    id: str | None = None,
    cancelled: tuple[Time, ...] | None = None,
    exceptions: tuple[Wanted, ...] | None = None,
    file: str | None = None,
    notify: bool = True,
) -> dict[str, Any]:
    """Create an event, or with `id` change one, with its exceptions and your answer, all at once.

    It is logged as the first action that it needs.
    """
    with mailing(ctx, notify):
        if id is None:
            id, earlier = _create(ctx, event, file), []
        else:
            earlier = _changed_starts(ctx, id)
            _change(ctx, find_event(ctx, id), event)
        if cancelled is not None:
            _cancel_exactly(ctx, id, cancelled)
        if exceptions is not None:
            _except_exactly(ctx, id, exceptions, earlier)
        if ctx.relayed is None and _may_edit(ctx, id):
            ctx.relay("calendar.update_event", id=id)
    # An attendee may have taken themselves off it.
    stored = ctx.find(Event, id, anyones=True)
    return present_fully(ctx, stored or find_event(ctx, id))


def _may_edit(ctx: Context, id: str) -> bool:
    event = find_event(ctx, id)
    return event.guests_can_edit or event.organizer == ctx.person


def _do(ctx: Context, action: str, /, **args: Any) -> Any:
    return (ctx.call if ctx.relayed else ctx.relay)(f"calendar.{action}", **args)


def _arguments(wanted: Wanted) -> dict[str, Any]:
    return {name: value for name, value in wanted.items() if name not in _NOT_ARGUMENTS}


def _create(ctx: Context, wanted: Wanted, file: str | None) -> str:
    event = ctx.get(Event, _do(ctx, "create_event", **_arguments(wanted))["id"])
    file = None if file == f"{uid_of(event)}.ics" else file
    event = ctx.update(event, details=_details(event, wanted), _file=file)
    _check_others_responses(ctx, event, wanted)
    if response := _new_response(ctx, event, wanted):
        _do(ctx, "respond", id=event.id, **response)
    return event.id


def _change(ctx: Context, before: Event, wanted: Wanted) -> None:
    if "original_start" not in wanted:
        _check_others_responses(ctx, before, wanted)
    response, details = _new_response(ctx, before, wanted), _details(before, wanted)
    changes = _differences(before, wanted)
    if changes or details != before.details:
        _do(ctx, "update_event", id=before.id, **changes)
    if details != before.details:
        after = ctx.find(Event, before.id, anyones=True) or before
        save(ctx, after, replace(after, details=details))
    if response:
        _do(ctx, "respond", id=before.id, **response)


def _differences(before: Event, wanted: Wanted) -> dict[str, Any]:
    fields = _arguments(wanted)
    if "recurrence" in fields:
        fields["recurrence"] = tidy_rule(fields["recurrence"])
    changes = {name: value for name, value in fields.items() if value != getattr(before, name)}
    if "start" in changes:
        changes["end"] = fields.get("end", before.end)
    if "all_day" in changes:
        changes |= {name: fields[name] for name in _TIMING if name in fields}
    return changes


def _details(event: Event, wanted: Wanted) -> Details | None:
    return changed_details(event.details, wanted.get("details", {}))


def _check_others_responses(ctx: Context, event: Event, wanted: Wanted) -> None:
    for person, response in wanted.get("responses", {}).items():
        if person != ctx.person and response != response_of(ctx, event, person):
            raise Refusal("forbidden", f"only {person} can answer for {person}", "responses")


def _new_response(ctx: Context, event: Event, wanted: Wanted) -> dict[str, str] | None:
    response = wanted.get("responses", {}).get(ctx.person)
    if response is None:
        return None
    commented = present_fully(ctx, event)["comments"].get(ctx.person, "")
    comment = wanted.get("comment", commented)
    if (response, comment) == (response_of(ctx, event, ctx.person), commented):
        return None
    return {"response": response, "comment": wanted.get("comment", "")}


def _changed_starts(ctx: Context, id: str) -> list[datetime | None]:
    return [exception.original_start for exception in ctx.scan(Event, "exceptions", id)]


def _occurrence(ctx: Context, id: str, start: datetime) -> Event | None:
    for exception in ctx.scan(Event, "exceptions", id):
        if exception.original_start == start:
            return exception
    return occurrence_at(ctx, find_event(ctx, id), start)


def _cancel_exactly(ctx: Context, id: str, starts: tuple[datetime, ...]) -> None:
    series = ctx.find(Event, id)
    if series is None:
        return
    if restored := [start for start in cancelled_starts(ctx, series) if start not in starts]:
        _do(ctx, "update_event", id=id, restored=restored)
    for start in starts:
        if occurrence := _occurrence(ctx, id, start):
            _do(ctx, "delete_event", id=occurrence.id)


def _except_exactly(
    ctx: Context, id: str, exceptions: tuple[Wanted, ...], earlier: list[datetime | None]
) -> None:
    starts = [exception.get("original_start") for exception in exceptions]
    if restored := [start for start in _changed_starts(ctx, id) if start not in starts]:
        _do(ctx, "update_event", id=id, restored=restored)
    for start, wanted in zip(starts, exceptions, strict=True):
        if start is not None and (occurrence := _occurrence(ctx, id, start)):
            _change(ctx, occurrence, wanted)
        elif start not in earlier:  # Otherwise the series has just lost it.
            when = start and start.isoformat()
            raise Refusal("invalid", f"no occurrence starts at {when}", "exceptions")
