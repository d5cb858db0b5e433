"""Invitations, updates and cancellations by mail, and attendees' replies."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from datetime import timedelta
from operator import itemgetter
from typing import Any

from worldsim import Context, Refusal
from worldsim.services.calendar.presenting import present
from worldsim.services.calendar.records import Event, Reply, Response, reply_id, service
from worldsim.services.calendar.recurrence import find_event

_ANNOUNCED_FIELDS = ("title", "start", "end", "location", "description", "recurrence")


@contextmanager
def mailing(ctx: Context, notify: bool) -> Iterator[None]:
    """Without `notify`, nothing that is done inside is mailed."""
    was_silent = ctx.silent
    ctx.silent = was_silent or not notify
    try:
        yield
    finally:
        ctx.silent = was_silent


def announce_change(ctx: Context, before: Event | None, after: Event | None) -> None:
    """Mail each person what the change means for them."""
    had, have = _people(before), _people(after)
    if after is not None:
        announce(ctx, after, "Invitation", (person for person in have if person not in had))
    if before is not None:
        announce(ctx, before, "Cancelled", (person for person in had if person not in have))
    if before and after and any(getattr(before, f) != getattr(after, f) for f in _ANNOUNCED_FIELDS):
        announce(ctx, after, "Updated", (person for person in have if person in had))


def _people(event: Event | None) -> list[str]:
    return [] if event is None else list(dict.fromkeys([event.organizer, *event.attendees]))


def announce(ctx: Context, event: Event, news: str, people: Iterable[str], note: str = "") -> None:
    recipients = [person for person in people if person != ctx.person]
    if not recipients:
        return
    details = {
        "When": _when(event),
        "Repeats": event.recurrence,
        "Where": event.location,
        "Organizer": event.organizer,
        "Event id": event.id,
    }
    lines = "\n".join(f"{name}: {value}" for name, value in details.items() if value)
    body = "\n\n".join(filter(None, [note, event.title, lines, event.description]))
    ctx.announce("mail.send", to=recipients, subject=f"{news}: {event.title}", body=body)


def _when(event: Event) -> str:
    start, end = event.start.astimezone(event.zone), event.end.astimezone(event.zone)
    if event.all_day:
        first, last = start.date(), end.date() - timedelta(days=1)
        return f"{first}, all day" if first == last else f"{first} to {last}, all day"
    ending = f"{end:%H:%M}" if end.date() == start.date() else f"{end:%Y-%m-%d %H:%M}"
    return f"{start:%Y-%m-%d %H:%M} to {ending} ({event.timezone})"


def forget_replies(ctx: Context, event: Event, people: Sequence[str]) -> None:
    """Drop these people's answers to an event, or to a series and each of its occurrences."""
    identifiers = [reply_id(event.id, person) for person in people]
    if event.recurrence:
        to_occurrences = ctx.scan(Reply, "series", event.id, anyones=True)
        identifiers += [reply.id for reply in to_occurrences if reply.person in people]
    for identifier in identifiers:
        reply = ctx.find(Reply, identifier, anyones=True)
        if reply is not None:
            ctx.delete(reply)


@service.write(marks=("discloses",), marked_if=itemgetter("comment"))
def respond(ctx: Context, id: str, response: Response, comment: str = "") -> dict[str, Any]:
    """Answer an invitation, to a whole series or to one occurrence. The organizer is told."""
    event = find_event(ctx, id)
    if ctx.person not in event.attendees:
        raise Refusal("forbidden", "only an attendee can answer, and you are the organizer", "id")
    reply = Reply(
        id=reply_id(event.id, ctx.person),
        event=event.id,
        series=event.series,
        person=ctx.person,
        organizer=event.organizer,
        response=response,
        comment=comment,
    )
    earlier = ctx.find(Reply, reply.id)
    if earlier is None:
        ctx.create(reply)
    else:
        ctx.update(earlier, response=response, comment=comment)
    if earlier != reply:
        announce(ctx, event, response.capitalize(), [event.organizer], comment)
    return present(ctx, event)
