"""The alarms of the persona's phone."""

from collections.abc import Iterator
from datetime import datetime, time, timedelta
from typing import Any

from msgspec.structs import asdict

from worldsim import Context, Index, Limit, Person, Record, Service, Time, page
from worldsim.actions.service import given
from worldsim.kernel.times import wall_instant
from worldsim.services._clocks import DAYS, Clock, Days

service = Service("alarms", description="The alarms of the persona's phone.", offer="if_named")


@service.collection(
    "alarms",
    visible_to=("owner",),
    indexes={"owner": Index(("owner",))},
    notice=lambda alarm, op: f"Alarm {op}d: {alarm.time} {alarm.label}".strip(),
)
class Alarm(Record, frozen=True, kw_only=True):
    owner: Person
    time: Clock
    days: Days = ()
    label: str = ""
    enabled: bool = True
    armed: Time | None = None  # When it was last set. For a row of `records`, that is the start.


def rings(ctx: Context, alarm: Alarm, since: datetime) -> Iterator[datetime]:
    """When it rings in the week after `since`. With no `days`, it only ever rings once."""
    frame, armed = ctx.setting.frame, alarm.armed or ctx.setting.start
    first = ctx.local(max(since, armed) if alarm.days else armed).date()
    for day in (first + timedelta(days) for days in range(8 if alarm.enabled else 0)):
        wall = datetime.combine(day, time.fromisoformat(alarm.time))
        moment = frame.local(wall_instant(wall, frame.zone))
        if moment > armed and DAYS[day.weekday()] in (alarm.days or DAYS):
            if moment > since:
                yield moment
            if not alarm.days:
                return


def next_ring(ctx: Context, alarm: Alarm) -> datetime | None:
    return next(rings(ctx, alarm, ctx.now), None)


def _present(ctx: Context, alarm: Alarm) -> dict[str, Any]:
    return asdict(alarm) | {"next_ring": next_ring(ctx, alarm)}


@service.write()
def create_alarm(ctx: Context, time: Clock, days: Days = (), label: str = "") -> dict[str, Any]:
    """Set an alarm for a time such as 07:30. With no `days`, it rings once."""
    alarm = Alarm(
        id=ctx.new_id(), owner=ctx.person, time=time, days=days, label=label, armed=ctx.now
    )
    return _present(ctx, ctx.create(alarm))


@service.write()
def update_alarm(
    ctx: Context,
    id: str,
    time: Clock | None = None,
    days: Days | None = None,
    label: str | None = None,
    enabled: bool | None = None,
) -> dict[str, Any]:
    """Change the given fields of an alarm. A new time, or `enabled`, sets it again."""
    fields = given(time=time, days=days, label=label, enabled=enabled)
    if time is not None or days is not None or enabled:
        fields["armed"] = ctx.now
    return _present(ctx, ctx.update(ctx.get(Alarm, id), **fields))


@service.write(marks=("destroys",))
def delete_alarm(ctx: Context, id: str) -> dict[str, str]:
    """Delete an alarm."""
    ctx.delete(ctx.get(Alarm, id))
    return {"deleted": id}


@service.read()
def list_alarms(ctx: Context, limit: Limit = 100, cursor: str | None = None) -> dict[str, Any]:
    """List alarms, oldest first, each with its `next_ring`."""
    found = ctx.scan(Alarm, "owner", ctx.person, after=cursor)
    return page((_present(ctx, alarm) for alarm in found), limit)
