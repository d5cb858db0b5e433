"""The phone's habits."""

from contextlib import suppress
from typing import Any

from worldsim import Context, Refusal
from worldsim.adapters.clawanything.serving import (
    Numbered,
    Served,
    chosen,
    numbered,
    revise,
    rows_in,
    unless_included,
    within_days,
)
from worldsim.adapters.dialects.columns import Column
from worldsim.adapters.dialects.filters import all_words, equal
from worldsim.adapters.dialects.fixtures import Fixtures
from worldsim.adapters.dialects.operations import Creating
from worldsim.adapters.dialects.remainders import Values
from worldsim.adapters.dialects.routes import NUMBER, TEXT
from worldsim.adapters.dialects.tables import Row
from worldsim.services.habits import Tick

_WEEK = 7
_PER_WEEK = {"daily": _WEEK, "weekdays": 5, "weekly": 1}


def _per_week(frequency: Any) -> int:
    if isinstance(frequency, dict):
        times, days = frequency.get("num", 1), frequency.get("den") or _WEEK
        return max(1, round(int(times) * _WEEK / int(days)))
    return _PER_WEEK.get(frequency, _WEEK)


def _completions(habit: Values) -> list[Values]:
    """Fixtures give days, or objects with a `value` or with `completed`."""
    listed = habit.get("completions") or habit.get("history")
    entries = listed if isinstance(listed, list) else []
    return [each if isinstance(each, dict) else {"date": each} for each in entries]


def _is_kept(entry: Values) -> bool:
    return bool(entry.get("completed", True) and entry.get("value", 1))


class _Habits(Numbered):
    def own_values(self, ctx: Context, record: Any) -> Values:
        days = sorted(tick.day for tick in ctx.scan(Tick, "habit", record.id))
        return super().own_values(ctx, record) | {"completions": days}

    def put(self, ctx: Context, id: str, values: Values) -> None:
        super().put(ctx, id, values)
        for entry in filter(_is_kept, _completions(values)):
            with suppress(Refusal):  # A day to come is only in the row.
                ctx.call("habits.tick", id=id, day=str(entry.get("date"))[:10])

    def find(self, ctx: Context, id: Any) -> Row | None:
        """To the benchmark, a habit's name is its id."""
        named = (row for row in self.rows(ctx) if row.values.get("name") == id)
        return super().find(ctx, id) or next(named, None)


HABITS = _Habits(
    "loop_habit_gui",
    "habits.habits",
    "Habit",
    "habit_id",
    {
        "name": "name",
        "frequency": Column("per_week", _per_week, lambda times: {"num": times, "den": _WEEK}),
    },
    {"name": "Unnamed"},
    "LHBT-{}",
)
served = Served(HABITS.name, HABITS)


@served.splits
def _habits_in(content: Any) -> Fixtures:
    return {HABITS.name: numbered(rows_in(content), HABITS.key, HABITS.new_id, 101)}


served.lists(
    "list_habits",
    "habits.list_habits",
    "habits",
    {"query": TEXT, "type": TEXT, "include_archived": (bool, False)},
    filters=[
        all_words("query", "name", "description"),
        equal("type"),
        unless_included("include_archived", "archived"),
    ],
)
served.gets("get_habit", "habits.list_ticks")
served.add(
    "create_habit",
    Creating(
        table=HABITS,
        action="habits.create_habit",
        takes={"name": str, "description": TEXT, "type": TEXT, "frequency": TEXT, "unit": TEXT}
        | {"reminder_hour": NUMBER, "reminder_min": NUMBER, "target_value": (float, 0)},
        noun="habit",
        filled=lambda ctx, request: {"completions": []},
    ),
)


@served.on(
    "list_completions", "habits.list_ticks", {"habit_id": str, "start_date": TEXT, "end_date": TEXT}
)
def _history(ctx: Context, request: Values) -> Values:
    row = HABITS.get(ctx, request["habit_id"])
    ctx.relay("habits.list_ticks", id=row.record.id)
    found = chosen(ctx, request, _completions(row.values), within_days("date"))
    return {"habit_id": row.values["habit_id"], "completions": found, "total": len(found)}


@served.on("check_habit", "habits.tick", {"habit_id": str, "date": TEXT, "value": (float, 1)})
def _check(ctx: Context, request: Values) -> Values:
    row, value = HABITS.get(ctx, request["habit_id"]), request["value"]
    tick = ctx.relay("habits.tick", id=row.record.id, day=request["date"] or None, done=value > 0)
    entry = {"date": tick["day"], "value": value}
    others = [x for x in _completions(row.values) if str(x.get("date"))[:10] != tick["day"]]
    revise(ctx, HABITS, row, completions=[*others, entry])
    return {"status": "checked", "habit_id": row.values["habit_id"]} | entry
