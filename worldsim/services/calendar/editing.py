"""Creating, changing and deleting events, whole series, and single occurrences."""

from datetime import datetime, time, timedelta
from operator import itemgetter
from typing import Any

from msgspec.structs import replace

from worldsim import Context, Person, Refusal, Time
from worldsim.actions.fields import Title, Unlisted, ZoneName
from worldsim.actions.service import given
from worldsim.kernel.times import load_zone, wall_instant
from worldsim.services.calendar.calendars import find_calendar
from worldsim.services.calendar.invitations import announce, announce_change, mailing
from worldsim.services.calendar.online import meetings_following
from worldsim.services.calendar.presenting import present
from worldsim.services.calendar.records import (
    BRIEF,
    PRIMARY,
    Event,
    Response,
    WantedDetails,
    calendar_of,
    service,
)
from worldsim.services.calendar.recurrence import (
    check_rule,
    end_for,
    find_event,
    from_wall,
    occurrence_at,
    tidy_rule,
)
from worldsim.services.calendar.saving import remove, restore, save
from worldsim.services.calendar.seeding import add_replies, as_exception, with_details
from worldsim.services.calendar.selecting import EARLIEST, LATEST, with_uid

_DEFAULT_LENGTH = timedelta(hours=1)
_ONE_DAY = timedelta(days=1)
_ONE_SECOND = timedelta(seconds=1)


@service.write(marks=("discloses",), marked_if=itemgetter("attendees"))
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
    calendar: str = PRIMARY,
    uid: Unlisted[str] = "",
    id: Unlisted[Title | None] = None,
) -> dict[str, Any]:
    """Create an event, by default an hour long, and invite its attendees by mail.

    Local times are read in `timezone`, by default your own. An all-day event ends at the start
    of the day after its last. `recurrence` is daily, weekdays, weekly, monthly, yearly, or an
    RRULE such as FREQ=WEEKLY;BYDAY=MO,TH;COUNT=10. `calendar` is a calendar's name or id.
    """
    event = Event(
        id=id or ctx.new_id(),
        calendar=find_calendar(ctx, calendar).id,
        uid=uid,
        organizer=ctx.person,
        title=title,
        attendees=attendees,
        location=location,
        description=description,
        recurrence=recurrence,
        busy=busy,
        guests_can_edit=guests_can_edit,
        **_timing(ctx, None, start, end, all_day, timezone),
    )
    _check_uid_is_free(ctx, event)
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
    calendar: str = PRIMARY,
    uid: str = "",
    responses: dict[Person, Response] | None = None,
    details: WantedDetails | None = None,
    series: str | None = None,
    original_start: Time | None = None,
) -> None:
    """A row is an event, by default the persona's, for which no invitations were mailed.

    With `series` and `original_start`, it takes the place of that occurrence of an earlier row.
    """
    event = Event(
        id=id or ctx.new_id(),
        organizer=organizer or ctx.persona,
        calendar=find_calendar(ctx, calendar, owner=organizer or ctx.persona).id,
        uid=uid,
        title=title,
        attendees=attendees,
        location=location,
        description=description,
        recurrence=recurrence,
        busy=busy,
        guests_can_edit=guests_can_edit,
        **_timing(ctx, None, start, end, all_day, timezone),
    )
    event = _settled(ctx, with_details(event, details))
    if series is None and original_start is None:
        _check_uid_is_free(ctx, event)
    else:
        event = as_exception(ctx, event, series, original_start)
    if all_day and timezone:
        skipped = tuple(_at_home(ctx, day, timezone) for day in skipped)
    for moment in skipped:
        if occurrence_at(ctx, event, moment) is None:
            raise Refusal("invalid", f"no occurrence starts at {moment.isoformat()}", "skipped")
    ctx.create(replace(event, skipped=tuple(sorted(set(skipped)))))
    add_replies(ctx, event, responses or {})


@service.write(marks=("discloses",), marked_if=itemgetter("attendees"))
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
    calendar: str | None = None,
    restored: Unlisted[tuple[Time, ...]] = (),
) -> dict[str, Any]:
    """Change the given fields, and tell the attendees. A new start alone keeps the length.

    Local times are read in `timezone`, by default your own. `attendees` replaces the whole list.
    An occurrence's id changes only that occurrence; its `series` id changes them all, and then
    `start` is that of the first. Moving an event asks its attendees again, and moving a series
    drops the exceptions to occurrences that it no longer has.
    """
    before = find_event(ctx, id)
    if ctx.person != before.organizer and (not before.guests_can_edit or guests_can_edit is False):
        raise Refusal("forbidden", f"only the organizer, {before.organizer}, can change this", "id")
    if before.series and recurrence:
        raise Refusal("invalid", "change the rule through the series' id", "recurrence")
    fields = given(
        title=title,
        attendees=attendees,
        location=location,
        description=description,
        recurrence=recurrence,
        busy=busy,
        guests_can_edit=guests_can_edit,
    )
    if (calendar is not None or restored) and ctx.person != before.organizer:
        raise Refusal("forbidden", f"only the organizer, {before.organizer}, can do this", "id")
    if calendar is not None:
        fields["calendar"] = _destination(ctx, before, calendar)
    with meetings_following(ctx, before):
        if restored:
            before = restore(ctx, before, restored)
        all_day = before.all_day if all_day is None else all_day
        fields |= _timing(ctx, before, start, end, all_day, timezone)
        after = _settled(ctx, replace(before, **fields))
        if after != _settled(ctx, before):
            after = save(ctx, before, after)
            announce_change(ctx, before, after)
    return present(ctx, after)


@service.write(marks=("destroys",))
def delete_event(ctx: Context, id: str, notify: Unlisted[bool] = True) -> dict[str, str]:
    """Cancel an event, one occurrence or a whole series, and tell the attendees.

    If someone else organizes it, this only takes you off it, and tells them.
    """
    event = find_event(ctx, id)
    with mailing(ctx, notify):
        if ctx.person == event.organizer:
            with meetings_following(ctx, event):
                remove(ctx, event)
                announce_change(ctx, event, None)
        else:
            others = tuple(person for person in event.attendees if person != ctx.person)
            save(ctx, event, _settled(ctx, replace(event, attendees=others)))
            announce(ctx, event, "Declined", [event.organizer])
    return {"deleted": id}


def _check_uid_is_free(ctx: Context, event: Event) -> None:
    for other in with_uid(ctx, event.organizer, event.uid or event.id):
        if other.id != event.id and calendar_of(other, event.organizer) == event.calendar:
            raise Refusal("conflict", f"the event {other.id} has this UID already", "uid")


def _destination(ctx: Context, event: Event, calendar: str) -> str:
    id = find_calendar(ctx, calendar).id
    if id != event.calendar:
        if event.series:
            raise Refusal("invalid", "change the calendar through the series' id", "calendar")
        _check_uid_is_free(ctx, replace(event, calendar=id))
    return id


def _timing(
    ctx: Context,
    before: Event | None,
    start: datetime | None,
    end: datetime | None,
    all_day: bool,
    timezone: str | None,
) -> dict[str, Any]:
    """The fields that say when an event is, from those that the caller gave."""
    if all_day and timezone:
        start = start and _at_home(ctx, start, timezone)
        end = end and _at_home(ctx, end, timezone)
    if start and not end:
        if before is not None and before.all_day == all_day:
            end = end_for(ctx, before, start)
        else:
            end = start if all_day else ctx.local(start + _DEFAULT_LENGTH)
    if all_day or (before is None and timezone is None):
        timezone = ctx.setting.timezone
    return given(start=start, end=end, all_day=all_day, timezone=timezone)


def _at_home(ctx: Context, moment: datetime, timezone: str) -> datetime:
    """The same date and clock in the scenario's zone: a birthday is on one date everywhere."""
    frame = ctx.setting.frame
    return frame.local(wall_instant(moment.astimezone(load_zone(timezone)), frame.zone))


def _settled(ctx: Context, event: Event) -> Event:
    """The event with its derived fields filled in, or a refusal if it cannot be."""
    if event.end < event.start:
        raise Refusal("invalid", "the end is before the start", "end")
    if not EARLIEST <= event.start < LATEST:  # Or else a client's list of all events would miss it.
        days = f"{EARLIEST:%Y-%m-%d} to {LATEST - _ONE_DAY:%Y-%m-%d}"
        raise Refusal("invalid", f"an event starts on a day from {days}", "start")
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
        _brief=not rule and event.end - event.start <= BRIEF,
    )
    if rule:
        check_rule(event)
    return event
