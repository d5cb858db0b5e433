"""Alarms, notes, expenses and habits."""

import pytest

from worldsim import Refusal

SERVICES = ["alarms", "notes", "expenses", "habits"]


@pytest.fixture
def fork(live):
    return live(services=SERVICES, tools=SERVICES, end="day 40")


def test_they_are_no_tools_unless_named(live):
    with pytest.raises(Refusal, match="not one of your tools"):
        live(devices=["phone"]).call("notes.list_notes")


def test_an_alarm_without_days_rings_once(fork):
    alarm = fork.call("alarms.create_alarm", time="7:30")
    assert (alarm["time"], alarm["next_ring"]) == ("07:30", "2026-03-03T07:30:00+01:00")
    fork.advance("1d")
    assert fork.call("alarms.list_alarms")["items"][0]["next_ring"] is None
    again = fork.call("alarms.update_alarm", id=alarm["id"], enabled=True)
    assert again["next_ring"] == "2026-03-04T07:30:00+01:00"


def test_an_alarm_follows_the_wall_clock(fork):
    fork.advance("24d")
    alarm = fork.call("alarms.create_alarm", time="02:30", days=["sun", "mon", "sun"])
    assert (alarm["days"], alarm["next_ring"]) == (["mon", "sun"], "2026-03-29T03:30:00+02:00")


def test_only_new_words_move_a_note_up(fork):
    first, second = (fork.call("notes.create_note", title=title)["id"] for title in "ab")

    def order():
        return [note["id"] for note in fork.call("notes.list_notes")["items"]]

    fork.call("notes.update_note", id=first, pinned=True)
    assert order() == [second, first]
    fork.call("notes.update_note", id=first, text="tide tables")
    assert order() == [first, second]
    assert [note["id"] for note in fork.call("notes.search", query="tide")["items"]] == [first]


@pytest.mark.parametrize(
    ("given", "stored"),
    [(12.5, "12.50"), ("007", "7.00"), ("-0", "0.00"), ("-4.1", "-4.10"), ("1.234", "1.234")],
)
def test_an_amount_has_one_spelling(fork, given, stored):
    expense = fork.call("expenses.create_expense", title="Tea", amount=given, currency="eur")
    assert (expense["amount"], expense["currency"]) == (stored, "EUR")


def test_a_window_of_expenses_excludes_its_end(fork):
    for day in ("day 1", "day 2", "day 3"):
        fork.call("expenses.create_expense", title=day, amount="1", currency="EUR", date=day)
    found = fork.call("expenses.list_expenses", start="day 1", end="day 3")["items"]
    assert [expense["title"] for expense in found] == ["day 2", "day 1"]


def test_a_streak_lasts_while_today_is_open(fork):
    id = fork.call("habits.create_habit", name="Read")["id"]
    streaks = []
    for day in ("2026-03-01", "2026-03-02", "2026-03-02"):
        fork.call("habits.tick", id=id, day=day)
    for _ in range(3):
        streaks.append(fork.call("habits.list_habits")["items"][0]["streak"])
        fork.advance("1d")
    assert streaks == [2, 2, 0]
    assert len(fork.call("habits.list_ticks", id=id)["items"]) == 2
    with pytest.raises(Refusal, match="has not come"):
        fork.call("habits.tick", id=id, day="day 9")


@pytest.mark.parametrize(
    ("action", "args", "message"),
    [
        ("alarms.create_alarm", {"time": "24:00"}, "such as 07:30"),
        ("expenses.create_expense", {"title": "x", "amount": "1e9", "currency": "EUR"}, "12.50"),
        ("expenses.create_expense", {"title": "x", "amount": "1", "currency": "€"}, "EUR"),
        ("habits.create_habit", {"name": "x", "per_week": 8}, "7"),
    ],
)
def test_bad_values_are_refused(fork, action, args, message):
    with pytest.raises(Refusal, match=message):
        fork.call(action, **args)
