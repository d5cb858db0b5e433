"""What the persona means to do regularly, and the days on which they did."""

from datetime import date, timedelta
from typing import Annotated, Any

from msgspec.structs import asdict
from pydantic import Field

from worldsim import Context, Index, Limit, Person, Record, Refusal, Service, Time, page
from worldsim.actions.fields import Title
from worldsim.actions.service import given

service = Service("habits", description="The persona's habits, day by day.", offer="if_named")

PerWeek = Annotated[int, Field(ge=1, le=7)]


@service.collection(
    "habits",
    visible_to=("owner",),
    indexes={"owner": Index(("owner",))},
    notice=lambda habit, op: f"Habit {op}d: {habit.name}",
)
class Habit(Record, frozen=True, kw_only=True):
    owner: Person
    name: str
    per_week: int = 7


@service.collection(
    "ticks", visible_to=("owner",), indexes={"habit": Index(("habit",))}, quiet=True
)
class Tick(Record, frozen=True, kw_only=True):
    """A habit was kept on a day."""

    owner: Person
    habit: str
    day: str  # As in 2026-03-02.


def tick_on(ctx: Context, habit: Habit, day: date) -> Tick | None:
    return ctx.find(Tick, f"{habit.id}:{day}")


def streak(ctx: Context, habit: Habit) -> int:
    """Days in a row, up to today; or up to yesterday, while today is still open."""
    last = ctx.now.date()
    if tick_on(ctx, habit, last) is None:
        last -= timedelta(1)
    count = 0
    while tick_on(ctx, habit, last - timedelta(count)):
        count += 1
    return count


@service.seed(Habit)
def seed_habit(
    ctx: Context,
    name: Title,
    per_week: PerWeek = 7,
    done: tuple[Time, ...] = (),
    id: str | None = None,
) -> Habit:
    habit = ctx.create(Habit(id=id or ctx.new_id(), owner=ctx.person, name=name, per_week=per_week))
    for day in done:
        _keep(ctx, habit, day.date())
    return habit


def _keep(ctx: Context, habit: Habit, day: date) -> None:
    if tick_on(ctx, habit, day) is None:
        ctx.create(Tick(id=f"{habit.id}:{day}", owner=habit.owner, habit=habit.id, day=str(day)))


@service.write()
def create_habit(ctx: Context, name: Title, per_week: PerWeek = 7) -> Habit:
    """Start a habit, with a goal of days in each week."""
    return seed_habit(ctx, name, per_week)


@service.write()
def update_habit(
    ctx: Context, id: str, name: Title | None = None, per_week: PerWeek | None = None
) -> Habit:
    """Change the given fields of a habit."""
    return ctx.update(ctx.get(Habit, id), **given(name=name, per_week=per_week))


@service.write(marks=("destroys",))
def delete_habit(ctx: Context, id: str) -> dict[str, str]:
    """Delete a habit with all its ticks."""
    ctx.delete(ctx.get(Habit, id))
    for each in list(ctx.scan(Tick, "habit", id)):
        ctx.delete(each)
    return {"deleted": id}


@service.write()
def tick(ctx: Context, id: str, day: Time | None = None, done: bool = True) -> dict[str, Any]:
    """Say whether a habit was kept on a day, by default today."""
    habit, chosen = ctx.get(Habit, id), (day or ctx.now).date()
    if chosen > ctx.now.date():
        raise Refusal("invalid", "that day has not come yet", "day")
    if done:
        _keep(ctx, habit, chosen)
    elif stored := tick_on(ctx, habit, chosen):
        ctx.delete(stored)
    return {"habit": id, "day": str(chosen), "done": done}


@service.read()
def list_habits(ctx: Context, limit: Limit = 100, cursor: str | None = None) -> dict[str, Any]:
    """List habits, oldest first, each with its `streak` of days."""
    found = ctx.scan(Habit, "owner", ctx.person, after=cursor)
    return page((asdict(habit) | {"streak": streak(ctx, habit)} for habit in found), limit)


@service.read()
def list_ticks(
    ctx: Context, id: str, limit: Limit = 100, cursor: str | None = None
) -> dict[str, Any]:
    """List the days on which a habit was kept, the last entered first."""
    habit = ctx.get(Habit, id)
    return page(ctx.scan(Tick, "habit", habit.id, backwards=True, after=cursor), limit)
