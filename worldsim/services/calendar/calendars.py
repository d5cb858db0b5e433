"""The calendars that a person keeps beside the primary one."""

from typing import Annotated, Any

from pydantic import Field

from worldsim import Context, Person, Refusal
from worldsim.actions.fields import Title, Unlisted, ZoneName
from worldsim.actions.service import given
from worldsim.errors import unknown
from worldsim.services.calendar.records import PRIMARY, Calendar, Event, calendar_of, service

Color = Annotated[str, Field(pattern=r"^(#[0-9a-fA-F]{6}([0-9a-fA-F]{2})?)?$")]


def _calendars_of(ctx: Context, owner: str) -> list[Calendar]:
    primary = Calendar(id=PRIMARY, owner=owner, name=owner, timezone=ctx.setting.timezone)
    return [primary, *ctx.scan(Calendar, "owner", owner, anyones=True)]


def find_calendar(ctx: Context, text: str, field: str = "calendar", owner: str = "") -> Calendar:
    """By its id, or else by its name."""
    calendars = _calendars_of(ctx, owner or ctx.person)
    found = [each for each in calendars if each.id == text]
    found = found or [each for each in calendars if each.name == text]
    if not found:
        names = [PRIMARY, *(each.name for each in calendars[1:])]
        raise Refusal("not_found", unknown("calendar", text, names), field)
    if len(found) > 1:
        raise Refusal("invalid", "several calendars have this name, so give the id", field)
    return found[0]


def _find_secondary(ctx: Context, text: str) -> Calendar:
    calendar = find_calendar(ctx, text, "id")
    if calendar.id == PRIMARY:
        raise Refusal("forbidden", "the primary calendar cannot be changed or deleted", "id")
    return calendar


@service.read()
def list_calendars(ctx: Context) -> dict[str, Any]:
    """List your calendars. Invitations land in the first, `primary`."""
    return {"items": _calendars_of(ctx, ctx.person), "next": None}


@service.write()
def create_calendar(
    ctx: Context,
    name: Title,
    description: str = "",
    timezone: ZoneName | None = None,
    color: Unlisted[Color] = "",
    id: Unlisted[Title | None] = None,
) -> Calendar:
    """Add a calendar of your own."""
    return seed_calendar(ctx, name, description, timezone, color, id, ctx.person)


@service.seed(Calendar)
def seed_calendar(
    ctx: Context,
    name: Title,
    description: str = "",
    timezone: ZoneName | None = None,
    color: Color = "",
    id: Title | None = None,
    owner: Person | None = None,
) -> Calendar:
    """A row is a calendar, by default the persona's."""
    if id == PRIMARY:
        raise Refusal("conflict", f"the id {PRIMARY!r} is taken", "id")
    calendar = Calendar(
        id=id or ctx.new_id(),
        owner=owner or ctx.persona,
        name=name,
        description=description,
        timezone=timezone or ctx.setting.timezone,
        color=color,
    )
    return ctx.create(calendar)


@service.write(offer="unlisted")
def update_calendar(
    ctx: Context,
    id: str,
    name: Title | None = None,
    description: str | None = None,
    timezone: ZoneName | None = None,
    color: Color | None = None,
) -> Calendar:
    """Change the given fields of a calendar."""
    fields = given(name=name, description=description, timezone=timezone, color=color)
    return ctx.update(_find_secondary(ctx, id), **fields)


@service.write(offer="unlisted", marks=("destroys",))
def clear_calendar(ctx: Context, id: str) -> dict[str, str]:
    """Delete a calendar's events, and take yourself off those of others. No one is told."""
    calendar = find_calendar(ctx, id, "id")
    keys = (ctx.person, True), (ctx.person, False)
    events = [*ctx.scan(Event, "organizer", *keys), *ctx.scan(Event, "attendee", *keys)]
    for event in events:
        # An exception may have gone with its series.
        if calendar_of(event, ctx.person) == calendar.id and ctx.find(Event, event.id):
            ctx.call("calendar.delete_event", id=event.id, notify=False)
    return {"cleared": calendar.id}


@service.write(offer="unlisted", marks=("destroys",))
def delete_calendar(ctx: Context, id: str) -> dict[str, str]:
    """Delete a calendar with its events. No one is told."""
    calendar = _find_secondary(ctx, id)
    clear_calendar(ctx, calendar.id)
    ctx.delete(calendar)
    return {"deleted": calendar.id}
