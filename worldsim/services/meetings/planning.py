"""Planning a meeting and who comes, and keeping its calendar event in step."""

from datetime import timedelta
from operator import itemgetter
from typing import Any

from msgspec.structs import replace

from worldsim import Context, Person, Refusal, Time
from worldsim.actions.fields import Title, Unlisted
from worldsim.services._days import time_in_words
from worldsim.services._letters import mail_from
from worldsim.services.meetings.records import (
    MOST_MINUTES,
    NOT_OVER,
    SENDER,
    Meeting,
    Minutes,
    Participant,
    meetings,
    participant_id,
    service,
)

_HOSTING_ROLES = ("host", "cohost")


def _open_room(ctx: Context, meeting: Meeting) -> Meeting:
    """Give it a link and a passcode, and a place for each person who is invited."""
    invited = tuple(dict.fromkeys((*meeting.invited, *meeting.cohosts)))
    for person in invited:
        role = "cohost" if person in meeting.cohosts else "attendee"
        id = participant_id(meeting.id, person)
        ctx.create(Participant(id=id, meeting=meeting.id, person=person, role=role))
    return ctx.update(
        meeting,
        invited=invited,
        link=meeting.link or f"https://meet.example/j/{ctx.random.randrange(10**9, 10**10)}",
        passcode=meeting.passcode or f"{ctx.random.randrange(10**6):06}",
    )


def _way_in(meeting: Meeting) -> str:
    return f"Join: {meeting.link}\nPasscode: {meeting.passcode}"


def _as_event(ctx: Context, meeting: Meeting) -> dict[str, Any]:
    return {
        "title": meeting.topic,
        "start": meeting.start,
        "end": ctx.local(meeting.start + timedelta(minutes=meeting.minutes)),
        "description": f"{meeting.agenda}\n\n{_way_in(meeting)}".strip(),
    }


def _times_of(ctx: Context, event: dict[str, Any]) -> dict[str, Any]:
    minutes = (event["end"] - event["start"]) // timedelta(minutes=1)
    return {"start": ctx.local(event["start"]), "minutes": min(max(1, minutes), MOST_MINUTES)}


def _event_of(ctx: Context, meeting: Meeting) -> dict[str, Any] | None:
    if meeting.event is None or not ctx.has("calendar"):
        return None
    try:
        event: dict[str, Any] = ctx.call("calendar.get_event", id=meeting.event)
    except Refusal:  # The host has taken it off the calendar.
        return None
    return event


def _mail(ctx: Context, news: str, meeting: Meeting, people: list[str]) -> None:
    body = f"{time_in_words(ctx, meeting.start)}, {meeting.minutes} minutes, with {meeting.host}"
    if news != "Cancelled":
        body += f"\n\n{_as_event(ctx, meeting)['description']}"
    for person in people:
        if person != ctx.person:
            mail_from(ctx, SENDER, person, f"{news}: {meeting.topic}", body)


def _tell(ctx: Context, before: Meeting, meeting: Meeting) -> None:
    """Pass a change on to the calendar, which mails its attendees, or else mail them."""
    is_cancelled = meeting.status == "cancelled"
    staying = () if is_cancelled else meeting.invited
    added = [person for person in staying if person not in before.invited]
    removed = [person for person in before.invited if person not in staying]
    old, new = _as_event(ctx, before), _as_event(ctx, meeting)
    changes = {name: value for name, value in new.items() if value != old[name]}
    if "start" in changes or "end" in changes:
        changes |= {"start": new["start"], "end": new["end"]}
    with ctx.acting_for(meeting.host):
        if event := _event_of(ctx, meeting):
            if is_cancelled:
                ctx.call("calendar.delete_event", id=meeting.event)
            else:
                attendees = [each for each in (*event["attendees"], *added) if each not in removed]
                ctx.call("calendar.update_event", id=meeting.event, attendees=attendees, **changes)
            return
    _mail(ctx, "Invitation", meeting, added)
    _mail(ctx, "Cancelled", meeting, removed)
    if changes:
        _mail(ctx, "Updated", meeting, [person for person in staying if person not in added])


def _new(ctx: Context, **fields: Any) -> Meeting:
    meeting = Meeting(id=ctx.new_id(), host=ctx.person, created=ctx.now, updated=ctx.now, **fields)
    return _open_room(ctx, ctx.create(meeting))


@service.write(marks=("discloses",), marked_if=itemgetter("invited"))
def create_meeting(
    ctx: Context,
    topic: Title,
    start: Time | None = None,
    minutes: Minutes = 30,
    invited: tuple[Person, ...] = (),
    agenda: str = "",
    recorded: bool = True,
    on_calendar: bool = True,
    link: Unlisted[str] = "",
    passcode: Unlisted[str] = "",
) -> Meeting:
    """Plan a meeting, by default for now. It goes on the calendar, and the invited are mailed."""
    meeting = _new(
        ctx,
        topic=topic,
        start=start or ctx.now,
        minutes=minutes,
        invited=invited,
        agenda=agenda,
        recorded=recorded,
        link=link,
        passcode=passcode,
    )
    if not (on_calendar and ctx.has("calendar")):
        _mail(ctx, "Invitation", meeting, list(meeting.invited))
        return meeting
    event = ctx.call(
        "calendar.create_event",
        attendees=meeting.invited,
        location=meeting.link,
        guests_can_edit=False,
        **_as_event(ctx, meeting),
    )
    return ctx.update(meeting, event=event["id"])


@service.write(marks=("discloses",))
def add_to_event(ctx: Context, event: str) -> Meeting:
    """Give a calendar event of yours a video meeting. Its attendees are mailed the link."""
    if not ctx.has("calendar"):
        raise Refusal("unavailable", "there is no calendar", "event")
    try:
        found = ctx.call("calendar.get_event", id=event)
    except Refusal as refusal:
        raise Refusal(refusal.code, refusal.message, "event") from None
    if found["organizer"] != ctx.person:
        raise Refusal("forbidden", "only its organizer can add a meeting to an event", "event")
    if found.get("all_day") or (found.get("recurrence") and not found.get("series")):
        raise Refusal("invalid", "name one event or occurrence that has a time of day", "event")
    for other in ctx.scan(Meeting, "event", event):
        if other.status in NOT_OVER:
            raise Refusal("conflict", f"this event has the meeting {other.id}", "event")
    meeting = _new(
        ctx,
        topic=found["title"],
        invited=tuple(found["attendees"]),
        agenda=found.get("description", ""),
        event=event,
        **_times_of(ctx, found),
    )
    place, text = found.get("location") or meeting.link, _as_event(ctx, meeting)["description"]
    ctx.call("calendar.update_event", id=event, location=place, description=text)
    return meeting


@service.read()
def get_meeting(ctx: Context, id: str) -> dict[str, Any]:
    """Read a meeting, with its participants and whether they joined."""
    meeting = ctx.get(Meeting, id)
    return {"meeting": meeting, "participants": list(ctx.scan(Participant, "meeting", id))}


def _seeded(ctx: Context, meeting: Meeting) -> None:
    _open_room(ctx, meeting)


meetings.list("List your meetings, earliest first.", "status", "host", "invited", order="start")
meetings.search("Find meetings by topic or agenda.", "status")
meetings.patch(
    "Change a meeting that you host. Its calendar event follows, and the invited are mailed.",
    *("topic", "start", "minutes", "agenda", "recorded"),
    while_in=NOT_OVER,
    stamp=("updated",),
    then=_tell,
)
meetings.move(
    "Call off a meeting that you host. Its calendar event is deleted, and the invited are mailed.",
    "cancel",
    source=("scheduled",),
    to="cancelled",
    stamp=("updated",),
    then=_tell,
    marks=("destroys",),
)
meetings.seed(caller=("host",), stamp=("created", "updated"), then=_seeded)


def _without(people: tuple[str, ...], person: str) -> tuple[str, ...]:
    return tuple(each for each in people if each != person)


def _seat(ctx: Context, meeting: Meeting, person: str, **fields: Any) -> Meeting:
    new = Participant(id=participant_id(meeting.id, person), meeting=meeting.id, person=person)
    seat = ctx.update(ctx.find(Participant, new.id, anyones=True) or ctx.create(new), **fields)
    cohosts = _without(meeting.cohosts, person)
    if seat.role.casefold() in _HOSTING_ROLES and person != meeting.host:
        cohosts = (*cohosts, person)
    invited = tuple(dict.fromkeys((*meeting.invited, person)))
    return ctx.update(meeting, invited=invited, cohosts=cohosts)


@service.write(marks=("discloses",))
def add_participant(ctx: Context, id: str, person: Person, role: Title = "attendee") -> Meeting:
    """Invite someone to a meeting that you host. With the role `cohost` they can run it too."""
    before = meetings.writable(ctx, id, NOT_OVER)
    if person in before.invited:
        raise Refusal("conflict", f"{person} is invited already", "person")
    meeting = ctx.update(_seat(ctx, before, person, role=role), updated=ctx.now)
    _tell(ctx, before, meeting)
    return meeting


@service.write()
def remove_participant(ctx: Context, id: str, person: Person) -> dict[str, str]:
    """Take someone off a meeting that you host. They are told, and no longer see it."""
    before = meetings.writable(ctx, id, NOT_OVER)
    if person not in before.invited:
        raise Refusal("not_found", f"{person} is not invited", "person")
    ctx.delete(ctx.get(Participant, participant_id(id, person)))
    invited, cohosts = _without(before.invited, person), _without(before.cohosts, person)
    _tell(ctx, before, replace(before, invited=invited))
    ctx.update(before, invited=invited, cohosts=cohosts, updated=ctx.now)
    return {"removed": person}


def _follow(ctx: Context, meeting: Meeting, event: dict[str, Any], is_renamed: bool) -> Meeting:
    if is_renamed:
        meeting = ctx.update(meeting, topic=event["title"])
    if meeting.status == "scheduled" and not event.get("all_day"):
        meeting = ctx.update(meeting, **_times_of(ctx, event))
    for person in event["attendees"]:
        if person not in (meeting.host, *meeting.invited):
            meeting = _seat(ctx, meeting, person)
    return meeting


@service.write(who="people")
def follow_event(
    ctx: Context, event: str, renamed: Unlisted[bool] = False, deleted: Unlisted[bool] = False
) -> dict[str, list[str]]:
    """Bring a meeting into line with its event. The calendar does this itself."""
    changed = []
    for before in list(ctx.scan(Meeting, "event", event, anyones=True)):
        with ctx.acting_for(before.host):
            found = _event_of(ctx, before)
        meeting = before
        if found is not None and before.status in NOT_OVER:
            meeting = _follow(ctx, before, found, renamed)
        elif deleted and before.status == "scheduled":
            meeting = ctx.update(before, status="cancelled")
        if meeting != before:
            changed.append(ctx.update(meeting, updated=ctx.now).id)
    return {"changed": changed}


@service.seed(Participant)
def seed_participant(
    ctx: Context,
    meeting: str,
    person: Person,
    role: str = "attendee",
    status: str = "invited",
    joined: Time | None = None,
) -> None:
    """A row invites someone, or says more of one who is invited."""
    found = meetings.anyones(ctx, meeting, field="meeting")
    _seat(ctx, found, person, role=role, status=status, joined=joined)
