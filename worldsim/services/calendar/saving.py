"""Storing a change, so that a series, its exceptions and their replies stay in step."""

from datetime import datetime

from msgspec.structs import asdict, replace

from worldsim import Context
from worldsim.services.calendar.invitations import announce, forget_replies
from worldsim.services.calendar.records import BRIEF, Event
from worldsim.services.calendar.recurrence import end_for, is_on_schedule, occurrence_at

_INHERITED = ("title", "location", "description", "busy", "guests_can_edit", "details", "calendar")


def save(ctx: Context, before: Event, after: Event) -> Event:
    """An occurrence that is changed for the first time becomes a record: an exception."""
    moved = (before.start, before.end) != (after.start, after.end)
    leavers = [person for person in before.attendees if person not in after.attendees]
    forget_replies(ctx, before, before.attendees if moved else leavers)
    if not _is_stored(ctx, before):
        ctx.create(after)
        _skip(ctx, before)
        return after
    if before.recurrence:
        after = _carry_exceptions(ctx, before, after)
    return ctx.update(before, **asdict(after))


def remove(ctx: Context, event: Event) -> None:
    forget_replies(ctx, event, event.attendees)
    if not _is_stored(ctx, event):
        _skip(ctx, event)
        return
    ctx.delete(event)
    for exception in exceptions_of(ctx, event):
        _drop_exception(ctx, exception, event)


def restore(ctx: Context, series: Event, starts: tuple[datetime, ...]) -> Event:
    """Put cancelled or changed occurrences back as the series would have them."""
    for exception in exceptions_of(ctx, series):
        if exception.original_start in starts:
            _drop_exception(ctx, exception, series)
    undone = [start for start in series.skipped if start in starts]
    series = ctx.update(series, skipped=tuple(s for s in series.skipped if s not in starts))
    for start in undone:
        if occurrence := occurrence_at(ctx, series, start):
            announce(ctx, occurrence, "Updated", occurrence.attendees)
    return series


def _is_stored(ctx: Context, event: Event) -> bool:
    return ctx.find(Event, event.id, anyones=True) is not None


def _carry_exceptions(ctx: Context, before: Event, after: Event) -> Event:
    """Keep the exceptions to occurrences that the changed series still has."""
    unbroken = replace(after, skipped=())
    kept = tuple(start for start in before.skipped if occurrence_at(ctx, unbroken, start))
    for exception in exceptions_of(ctx, before):
        if exception.original_start in kept:
            _inherit(ctx, exception, before, after)
        else:
            _drop_exception(ctx, exception, before)
    return replace(after, skipped=kept)


def _inherit(ctx: Context, exception: Event, before: Event, after: Event) -> None:
    """An exception follows its series in whatever it did not change itself."""
    fields = {
        name: getattr(after, name)
        for name in _INHERITED
        if getattr(exception, name) == getattr(before, name)
    }
    if is_on_schedule(ctx, exception, before):
        end = end_for(ctx, after, exception.start)
        fields |= {"end": end, "all_day": after.all_day, "_brief": end - exception.start <= BRIEF}
    leavers = set(before.attendees) - set(after.attendees)
    joiners = [person for person in after.attendees if person not in before.attendees]
    stayers = [person for person in exception.attendees if person not in leavers]
    ctx.update(exception, attendees=tuple(dict.fromkeys(stayers + joiners)), **fields)


def _drop_exception(ctx: Context, exception: Event, series: Event) -> None:
    ctx.delete(exception)
    forget_replies(ctx, exception, exception.attendees)
    # The mail about the series does not reach those who were invited to this occurrence alone.
    guests = [person for person in exception.attendees if person not in series.attendees]
    announce(ctx, exception, "Cancelled", guests)


def exceptions_of(ctx: Context, series: Event) -> list[Event]:
    return list(ctx.scan(Event, "exceptions", series.id, anyones=True))


def _skip(ctx: Context, occurrence: Event) -> None:
    assert occurrence.series and occurrence.original_start
    series = ctx.get(Event, occurrence.series)
    ctx.update(series, skipped=tuple(sorted([*series.skipped, occurrence.original_start])))
