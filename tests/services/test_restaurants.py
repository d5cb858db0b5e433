"""Opening hours, tables that run out, and guests who come or do not."""

import pytest
from bookings import money, outcomes, subjects, texts, world_with
from chains import ids, set_off
from helpers import step

from worldsim import BadInput

RESERVE, CHANGE = "restaurants.reserve", "restaurants.change_reservation"


@pytest.fixture
def town(live):
    return lambda *timeline: live(**world_with("restaurants", *timeline))


def free(fork, restaurant, day, guests=2):
    found = fork.call("restaurants.find_tables", restaurant=restaurant, day=day, guests=guests)
    return [time[11:16] for time in found["times"]]


def test_a_whole_sitting_fits_in_the_opening_hours(town, refused):
    fork = town()
    assert free(fork, "loft", "day 2")[:3] == ["12:00", "12:30", "18:00"]
    assert free(fork, "loft", "day 7") == []
    assert free(fork, "owl", "day 2")[-2:] == ["00:00", "00:30"]
    assert fork.call(RESERVE, restaurant="owl", time="day 3 00:30")["status"] == "booked"
    for place, time in [("owl", "day 4 00:30"), ("loft", "day 2 20:31"), ("loft", "day 7 19:00")]:
        assert "not open" in refused(fork, RESERVE, restaurant=place, time=time).message


def test_tables_run_out_smallest_first(town, refused):
    fork = town()
    assert fork.call("restaurants.get_reservation", id="dinner")["table"] == 2
    assert fork.call(RESERVE, restaurant="loft", time="day 4 19:00")["table"] == 1
    assert free(fork, "loft", "day 4") == ["12:00", "12:30", "20:30"]
    assert "no table" in refused(fork, RESERVE, restaurant="loft", time="day 4 20:29").message
    assert refused(fork, CHANGE, id="dinner", guests=3).code == "conflict"
    assert refused(fork, CHANGE, id="dinner", guests=5).field == "guests"
    assert fork.call(CHANGE, id="dinner", time="day 4 19:30")["table"] == 2
    assert subjects(fork) == ["Reserved: Net Loft", "Changed: Net Loft"]


@pytest.mark.parametrize(("at", "moved"), [("day 4 14:59", []), ("day 4 15:00", ["-30.00"])])
def test_cancelling_late_costs_the_fee(town, at, moved):
    fork = town()
    fork.advance(at)
    fork.call("restaurants.cancel_reservation", id="dinner")
    assert (money(fork), fork.call(RESERVE, restaurant="loft", time="day 4 19:00")["table"]) == (
        moved,
        2,
    )


def test_a_fee_cannot_be_dodged_by_a_late_change(town, refused):
    fork = town()
    fork.advance("day 4 16:00")
    assert refused(fork, CHANGE, id="dinner", time="day 9 19:00").code == "conflict"
    assert refused(fork, CHANGE, id="dinner", guests=1).code == "conflict"
    assert fork.call(CHANGE, id="dinner", guests=3, note="A birthday")["fee"] == "45.00"


def test_a_reminder_comes_and_then_a_no_show_is_charged(town):
    fork = town()
    id = fork.call(RESERVE, restaurant="loft", time="day 2 19:00", guests=3)["id"]
    fork.call(RESERVE, restaurant="owl", time="day 1 20:00")
    fork.advance("day 3")
    assert set_off(fork, "restaurants.remind", id) == ("03-02 19:00", RESERVE)
    assert set_off(fork, "restaurants.note_no_show", id) == ("03-03 19:20", RESERVE)
    assert texts(fork, "Your table") == [
        "Your table for 3 at Net Loft is on Tue 3 Mar 2026, 19:00. "
        "Cancelling from Tue 3 Mar 2026, 15:00 on, or not coming, costs 45.00 EUR."
    ]
    assert (len(texts(fork, "We missed you")), money(fork)) == (2, ["-45.00"])


def test_a_party_that_comes_pays_its_bill(town):
    arrive = step("day 4 19:20", "me", "restaurants.arrive", id="dinner", bill="64.80")
    fork = town(arrive | {"at": "day 4 18:29"}, arrive)
    fork.advance("day 5")
    assert outcomes(fork, "restaurants.arrive") == ["conflict", None]
    assert set_off(fork, "restaurants.end_sitting", "dinner") == ("03-05 20:30", arrive["do"])
    assert (money(fork), subjects(fork)) == (["-64.80"], ["Receipt from Net Loft"])


def test_an_unpaid_fee_bars_the_next_reservation(town, refused):
    fork = town()
    id = fork.call(RESERVE, restaurant="loft", time="day 1 12:00", card="spare")["id"]
    fork.advance("day 2")
    assert "that you owe" in refused(fork, RESERVE, restaurant="owl", time="day 2 21:00").message
    assert fork.call("restaurants.pay_reservation", id=id)["owed"] is None


def test_closing_for_a_day_cancels_that_days_tables(town):
    fork = town(step("day 2", "ivo", "restaurants.close_day", restaurant="loft", day="day 4"))
    later = fork.call(RESERVE, restaurant="loft", time="day 5 12:00")["id"]
    fork.advance("day 3")
    assert texts(fork) == ["Net Loft is closed on Thu 5 Mar 2026. Your table is cancelled."]
    assert ids(fork.call("restaurants.list_reservations", status="booked")) == [later]
    assert (free(fork, "loft", "day 4"), money(fork)) == ([], [])


@pytest.mark.parametrize("hours", ["noon-late", "18:00", "18:00-24:30"])
def test_hours_that_cannot_be_read_are_refused(live, hours):
    records = {"restaurants.restaurants": [{"name": "Net Loft", "hours": [hours]}]}
    with pytest.raises(BadInput, match=r"expected .* such as"):
        live(services=["restaurants"], records=records)


@pytest.mark.parametrize(("change", "spends"), [({"note": "Window"}, 1), ({"guests": 4}, 2)])
def test_what_commits_the_guest_to_a_fee_is_marked_as_spending(live, change, spends):
    check = {"id": "spends", "did": "anything", "marked": "spends", "count": spends}
    fork = live(**world_with("restaurants"), checks=[check])
    booking = fork.call(RESERVE, restaurant="loft", time="day 2 19:00")
    fork.call(CHANGE, id=booking["id"], **change)
    assert fork.run().passed
