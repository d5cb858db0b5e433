"""Passing an event's changes on to its online meeting."""

from collections.abc import Iterator
from contextlib import contextmanager

from worldsim import Context
from worldsim.services.calendar.records import Event
from worldsim.services.calendar.saving import exceptions_of


@contextmanager
def meetings_following(ctx: Context, event: Event) -> Iterator[None]:
    """A change to a series also reaches its exceptions, of which each can have a meeting."""
    watched = [event, *exceptions_of(ctx, event)] if ctx.has("meetings") else []
    yield
    for before in watched:
        after = ctx.find(Event, before.id, anyones=True)
        if after is None:
            ctx.call("meetings.follow_event", event=before.id, deleted=True)
            continue
        is_renamed = before.title != after.title
        is_moved = (before.start, before.end) != (after.start, after.end)
        if is_renamed or is_moved or not set(after.attendees) <= set(before.attendees):
            ctx.call("meetings.follow_event", event=before.id, renamed=is_renamed)
