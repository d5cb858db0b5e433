"""Every way to write a time, and what clock changes do to it."""

import pytest
from helpers import step

SPRING = {"start": "2026-03-27 08:00", "end": "2026-03-30 18:00"}
AUTUMN = {"start": "2026-10-23 08:00", "end": "2026-10-26 18:00"}


def todo(**timing):
    return {"do": "todo.create_task", "with": {"title": "x"}, **timing}


def times(made):
    return [time for time, _ in made]


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("start", "03-02 08:00"),
        ("end", "03-06 18:00"),
        ("day 1 14:00", "03-02 14:00"),
        ("Day 2 9:00", "03-03 09:00"),
        ("day 2, 2pm", "03-03 14:00"),
        ("day 2 12am", "03-03 00:00"),
        ("day 3", "03-04 00:00"),
        ("day 0 23:00", "03-01 23:00"),
        ("2026-03-04", "03-04 00:00"),
        ("2026-03-04 09:30", "03-04 09:30"),
        ("2026-03-04T09:30:00Z", "03-04 10:30"),
        ("2026-03-04T09:30-05:00", "03-04 15:30"),
        ("start + 120s", "03-02 08:02"),
        ("start+45m", "03-02 08:45"),
        ("start - 3d", "02-27 08:00"),
        ("end - 1h30m", "03-06 16:30"),
        ("day 2 09:00 + 2h - 5m", "03-03 10:55"),
        ("2026-03-04T09:30+01:00 + 1.5 hours", "03-04 11:00"),
    ],
)
def test_a_time_means_the_same_for_a_step_and_for_an_argument(play, text, meant):
    _, world = play(timeline=[step(text, "me", "todo.create_task", title="x", due=text)])
    view = world.at("end")
    (event,) = (event for event in view.events if event.kind == "todo.create_task")
    assert f"{event.time:%m-%d %H:%M}" == meant
    assert view["todo.tasks"][0].due == event.time


def test_day_one_is_the_local_date_of_the_start(tasks):
    made = tasks(todo(at="day 1 09:00"), start="2026-03-01T23:30Z")
    assert times(made) == ["03-02 09:00+0100"]


def test_three_days_are_72_hours_even_across_a_clock_change(tasks):
    made = tasks(todo(at="day 4 08:00"), todo(at="start + 3d"), **SPRING)
    assert times(made) == ["03-30 08:00+0200", "03-30 09:00+0200"]


@pytest.mark.parametrize(
    ("season", "fate"), [(SPRING, "does not happen"), (AUTUMN, "happens twice")]
)
def test_a_single_time_in_a_clock_change_asks_for_an_offset(refusal, season, fate):
    for a_step in (
        todo(at="day 3 02:30"),
        step("start", "me", "todo.create_task", title="x", due="day 3 02:30"),
    ):
        message = refusal(timeline=[a_step], **season)
        assert fate in message
        assert "give an offset" in message


def test_an_offset_picks_one_of_a_repeated_hour(tasks):
    made = tasks(todo(at="day 3 02:30+01:00"), todo(at="day 3 02:30+02:00"), **AUTUMN)
    assert times(made) == ["10-25 02:30+0200", "10-25 02:30+0100"]


def test_a_skipped_recurring_time_fires_an_hour_later(tasks):
    made = tasks(todo(every="day 02:30"), **SPRING)
    assert times(made) == ["03-28 02:30+0100", "03-29 03:30+0200", "03-30 02:30+0200"]


def test_a_repeated_recurring_time_fires_once_and_first(tasks):
    made = tasks(todo(every="day 02:30"), **AUTUMN)
    assert times(made) == ["10-24 02:30+0200", "10-25 02:30+0200", "10-26 02:30+0100"]


def test_an_interval_begins_one_interval_after_from_and_includes_until(tasks):
    made = tasks(todo(every="15m", until="day 1 09:30") | {"from": "day 1 09:00"})
    assert times(made) == ["03-02 09:15+0100", "03-02 09:30+0100"]


@pytest.mark.parametrize(
    ("rule", "days"),
    [
        ("day 08:00", [2, 3, 4, 5, 6, 7, 8, 9]),
        ("weekday 07:30", [3, 4, 5, 6, 9]),
        ("weekend 10:00", [7, 8]),
        ("monday 09:00", [2, 9]),
        ("Mondays at 6pm", [2, 9]),
        ("month 6 06:00", [6]),
    ],
)
def test_a_wall_clock_rule_fires_on_its_days_from_start_to_end(tasks, rule, days):
    made = tasks(todo(every=rule), end="day 8 18:00")
    assert [int(time[3:5]) for time in times(made)] == days


def test_the_31st_is_the_last_day_of_a_shorter_month(tasks):
    made = tasks(todo(every="month 31 06:00"), start="2026-01-01", end="2026-05-01")
    assert [time[:5] for time in times(made)] == ["01-31", "02-28", "03-31", "04-30"]


@pytest.mark.parametrize(
    ("timing", "cause"),
    [
        ({"at": "tomorrow"}, "is not a time"),
        ({"at": "09:00"}, "is not a time"),
        ({"at": "03/04/2026 09:00"}, "is not a time"),
        ({"at": "day 2 9"}, "not a time of day"),
        ({"at": "day 2 24:00"}, "not a time of day"),
        ({"at": "2026-02-30"}, "not a day of the calendar"),
        ({"at": "day 2 09:00+30"}, "no valid offset"),
        ({"at": "day 2 09:00+01:75"}, "no valid offset"),
        ({"at": "start + 1 month"}, "not a duration"),
        ({"at": "start - 99999d"}, "years 1900 to 2199"),
        ({"at": "$first - 99999999999d"}, "years 1900 to 2199"),
        ({"at": "end + 1s"}, "is after the end, which is day 5 18:00"),
        ({"at": "first + 1h"}, "write $first"),
        ({"at": "now"}, "only a patch"),
        ({"every": "daily"}, "does not say how often"),
        ({"every": "monday, thursday 09:00"}, "write a step for each"),
        ({"every": "0m"}, "longer than zero"),
        ({"every": "mondey 09:00"}, "did you mean 'monday'"),
        ({"every": "month 32 09:00"}, "from 1 to 31"),
        ({"every": "1h", "from": "day 3", "until": "day 2"}, "`until` is before `from`"),
        ({"when": {"did": "mail.send"}, "after": 20}, "not a duration"),
    ],
)
def test_a_time_that_cannot_be_meant_is_refused(refusal, timing, cause):
    assert cause in refusal(timeline=[todo(id="first", at="start"), todo(**timing)])
