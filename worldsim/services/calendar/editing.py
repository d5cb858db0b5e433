"""Creating, changing and deleting events, whole series, and single occurrences."""

from datetime import datetime, time, timedelta
from typing import Any

from msgspec.structs import asdict, replace

from worldsim import Context, Person, Refusal, Time
from worldsim.actions.fields import Title, ZoneName
from worldsim.actions.service import given
from worldsim.services.calendar.invitations import announce, announce_change, forget_replies
from worldsim.services.calendar.records import BRIEF, Event, present, service
from worldsim.services.calendar.recurrence import (
    check_rule,
    end_for,
    find_event,
    from_wall,
    occurrences,
    tidy_rule,
)

_DEFAULT_LENGTH = timedelta(hours=1)
_ONE_DAY = timedelta(days=1)
_ONE_SECOND = timedelta(seconds=1)
_INHERITED = ("title", "attendees", "location", "description", "busy", "guests_can_edit")


@service.write()
def create_event(
    ctx: Context,
    title: Title,
    start: Time,
    end: Time | None = None,
    attendees: tuple[Person, ...] = (),
    location: str = "",
    description: str = "",
    all_day: bool = False,
    timezone: ZoneName | None = None,
    recurrence: str = "",
    busy: bool = True,
    guests_can_edit: bool = True,
) -> dict[str, Any]:
    """Create an event, by default an hour long, and invite its attendees by mail.

    Local times are read in `timezone`, by default your own. An all-day event ends at the start
    of the day after its last. `recurrence` is daily, weekdays, weekly, monthly, yearly, or an
    RRULE such as FREQ=WEEKLY;BYDAY=MO,TH;COUNT=10.
    """
    event = Event(
        id=ctx.new_id(),
        title=title,
        start=start,
        end=end or (start if all_day else ctx.local(start + _DEFAULT_LENGTH)),
        attendees=attendees,
        location=location,
        description=description,
        organizer=ctx.person,
        all_day=all_day,
        timezone=timezone or ctx.setting.timezone,
        recurrence=recurrence,
        busy=busy,
        guests_can_edit=guests_can_edit,
    )
    event = ctx.create(_settled(ctx, event))
    announce_change(ctx, None, event)
    return present(ctx, event)


@service.seed(Event)
def seed_event(
    ctx: Context,
    title: Title,
    start: Time,
    end: Time | None = None,
    id: Title | None = None,
    organizer: Person | None = None,
    attendees: tuple[Person, ...] = (),
    location: str = "",
    description: str = "",
    all_day: bool = False,
    timezone: ZoneName | None = None,
    recurrence: str = "",
    skipped: tuple[Time, ...] = (),
    busy: bool = True,
    guests_can_edit: bool = True,
) -> None:
    """A row is an event, by default the persona's, for which no invitations were mailed."""
    event = Event(
        id=id or ctx.new_id(),
        title=title,
        start=start,
        end=end or (start if all_day else ctx.local(start + _DEFAULT_LENGTH)),
        attendees=attendees,
        location=location,
        description=description,
        organizer=organizer or ctx.persona,
        all_day=all_day,
        timezone=timezone or ctx.setting.timezone,
        recurrence=recurrence,
        skipped=skipped,
        busy=busy,
        guests_can_edit=guests_can_edit,
    )
    ctx.create(_settled(ctx, event))


@service.write()
def update_event(
    ctx: Context,
    id: str,
    title: Title | None = None,
    start: Time | None = None,
    end: Time | None = None,
    attendees: tuple[Person, ...] | None = None,
    location: str | None = None,
    description: str | None = None,
    all_day: bool | None = None,
    timezone: ZoneName | None = None,
    recurrence: str | None = None,
    busy: bool | None = None,
    guests_can_edit: bool | None = None,
) -> dict[str, Any]:
    """Change the given fields, and tell the attendees. A new start alone keeps the length.

    An occurrence's id changes only that occurrence; its `series` id changes them all.
    Moving an event asks its attendees again, and moving a series drops its exceptions.
    """
    before = find_event(ctx, id)
    if ctx.person != before.organizer and (not before.guests_can_edit or guests_can_edit is False):
        raise Refusal("forbidden", f"only the organizer, {before.organizer}, can change this", "id")
    if before.series and recurrence:
        raise Refusal("invalid", "change the rule through the series' id", "recurrence")
    fields = given(
        title=title,
        start=start,
        end=end,
        attendees=attendees,
        location=location,
        description=description,
        all_day=all_day,
        timezone=timezone,
        recurrence=recurrence,
        busy=busy,
        guests_can_edit=guests_can_edit,
    )
    if start and not end:
        fields["end"] = end_for(ctx, before, start)
    after = _settled(ctx, replace(before, **fields))
    if after != _settled(ctx, before):
        after = _save(ctx, before, after)
        announce_change(ctx, before, after)
    return present(ctx, after)


@service.write()
def delete_event(ctx: Context, id: str) -> dict[str, str]:
    """Cancel an event, one occurrence or a whole series, and tell the attendees.

    If someone else organizes it, this only takes you off it, and tells them.
    """
    event = find_event(ctx, id)
    if ctx.person == event.organizer:
        _remove(ctx, event)
        announce_change(ctx, event, None)
    else:
        others = tuple(person for person in event.attendees if person != ctx.person)
        _save(ctx, event, _settled(ctx, replace(event, attendees=others)))
        announce(ctx, event, "Declined", [event.organizer])
    return {"deleted": id}


def _settled(ctx: Context, event: Event) -> Event:
    """The event with its derived fields filled in, or a refusal if it cannot be."""
    if event.end < event.start:
        raise Refusal("invalid", "the end is before the start", "end")
    if event.all_day:
        first = event.start.astimezone(event.zone).date()
        last = max(first, (event.end - _ONE_SECOND).astimezone(event.zone).date())
        start = from_wall(ctx, event, datetime.combine(first, time()))
        end = from_wall(ctx, event, datetime.combine(last + _ONE_DAY, time()))
        event = replace(event, start=start, end=end)
    rule = tidy_rule(event.recurrence)
    event = replace(
        event,
        attendees=tuple(dict.fromkeys(event.attendees)),
        recurrence=rule,
        brief=not rule and event.end - event.start <= BRIEF,
    )
    if rule:
        check_rule(event)
    return event


def _save(ctx: Context, before: Event, after: Event) -> Event:
    moved = (before.start, before.end) != (after.start, after.end)
    leavers = [person for person in before.attendees if person not in after.attendees]
    forget_replies(ctx, before, before.attendees if moved else leavers)
    if ctx.find(Event, before.id, anyones=True) is None:
        ctx.create(after)
        _skip(ctx, before)
        return after
    if before.recurrence:
        after = _carry_exceptions(ctx, before, after)
    return ctx.update(before, **asdict(after))


def _carry_exceptions(ctx: Context, before: Event, after: Event) -> Event:
    """Keep the exceptions to occurrences that the changed series still has."""
    unbroken = replace(after, skipped=())

    def still_occurs(start: datetime) -> bool:
        found = occurrences(ctx, unbroken, start, start + _ONE_SECOND) if after.recurrence else ()
        return any(occurrence.start == start for occurrence in found)

    kept = tuple(filter(still_occurs, before.skipped))
    for exception in _exceptions(ctx, before):
        if exception.original_start in kept:
            inherited = {
                name: getattr(after, name)
                for name in _INHERITED
                if getattr(exception, name) == getattr(before, name)
            }
            stayers = (
                person
                for person in exception.attendees
                if person in after.attendees or person not in before.attendees
            )
            ctx.update(exception, **{"attendees": tuple(stayers)} | inherited)
        else:
            _remove_record(ctx, exception)
    return replace(after, skipped=kept)


def _remove(ctx: Context, event: Event) -> None:
    if ctx.find(Event, event.id, anyones=True) is None:
        forget_replies(ctx, event, event.attendees)
        _skip(ctx, event)
        return
    for record in [event, *_exceptions(ctx, event)]:
        _remove_record(ctx, record)


def _remove_record(ctx: Context, event: Event) -> None:
    ctx.delete(event)
    forget_replies(ctx, event, event.attendees)


def _exceptions(ctx: Context, series: Event) -> list[Event]:
    return list(ctx.scan(Event, "exceptions", series.id, anyones=True))


def _skip(ctx: Context, occurrence: Event) -> None:
    assert occurrence.series and occurrence.original_start
    series = ctx.get(Event, occurrence.series)
    ctx.update(series, skipped=tuple(sorted([*series.skipped, occurrence.original_start])))
