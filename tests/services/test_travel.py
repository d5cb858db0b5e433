"""Seats, fares, check-in, and what a delay or a cancellation sets off."""

import pytest
from bookings import money, subjects, texts, world_with
from chains import ids, rows, set_off
from helpers import IVO, step

from worldsim import BadInput

BOOK, CHANGE, CANCEL = "travel.book_ticket", "travel.change_ticket", "travel.cancel_ticket"
HOME = "GA 13 Lisbon to Hamburg"


@pytest.fixture
def trip(live):
    return lambda *timeline: live(**world_with("travel", *timeline))


def seats(fork, journey):
    return fork.call("travel.get_journey", id=journey)["seats_left"]


def status(fork, id):
    return fork.call("travel.get_ticket", id=id)["status"]


def delay(at, journey, minutes):
    return step(at, "ivo", "travel.delay_journey", id=journey, minutes=minutes)


def test_search_finds_what_is_still_to_leave(trip):
    fork = trip(step("day 2", "ivo", "travel.cancel_journey", id="spring"))
    search = "travel.search_journeys"
    assert ids(fork.call(search, origin="hamburg", mode="train")) == ["coast"]
    assert ids(fork.call(search, destination="LIS", until="day 10 18:00")) == ["morning"]
    fork.advance("day 10 10:00")
    assert ids(fork.call(search, origin="Hamburg")) == ["evening"]


def test_seats_run_out_and_come_back(trip, refused):
    fork = trip()
    mine = fork.call(BOOK, journey="morning")
    assert "already has" in refused(fork, BOOK, journey="morning").message
    fork.call(BOOK, journey="morning", passenger="Lena Fischer")
    assert "sold out" in refused(fork, BOOK, journey="morning", passenger="Sam").message
    assert money(fork) == ["-100.00", "-100.00"]
    assert subjects(fork) == ["Your ticket: GA 12 Hamburg to Lisbon"] * 2
    fork.call(CANCEL, id=mine["id"])
    assert seats(fork, "morning") == 1


def test_no_ticket_without_payment_or_after_sales_close(trip, refused):
    fork = trip()
    assert refused(fork, BOOK, journey="morning", card="spare").code == "declined"
    fork.advance("day 3 09:59")
    fork.call(BOOK, journey="coast")
    fork.advance("day 10 08:15")
    assert "sales closed" in refused(fork, BOOK, journey="morning").message


@pytest.mark.parametrize(
    ("fare", "wait", "moved"),
    [
        ("basic", "23h", ["-100.00", "100.00"]),
        ("basic", "24h", ["-100.00"]),
        ("standard", "24h", ["-125.00", "62.50"]),
        ("flex", "24h", ["-160.00", "160.00"]),
    ],
)
def test_a_cancellation_refunds_what_was_quoted(trip, refused, fare, wait, moved):
    fork = trip()
    id = fork.call(BOOK, journey="morning", fare=fare)["id"]
    fork.advance(wait)
    quoted = fork.call("travel.quote_ticket", id=id)["refund"]
    assert fork.call(CANCEL, id=id)["refunded"] == quoted
    assert money(fork) == moved
    assert refused(fork, CANCEL, id=id).code == "conflict"


def test_a_late_booking_allows_no_second_thoughts(trip):
    fork = trip()
    assert fork.call(CANCEL, id=fork.call(BOOK, journey="coast")["id"])["refunded"] == "0.00"


def test_a_change_costs_its_fee_and_the_difference(trip, refused):
    fork = trip()
    standard = fork.call("travel.list_fares", journey="morning")["fares"][1]
    assert [standard[key] for key in ("price", "change_fee", "refund")] == [
        "125.00",
        "25.00",
        "62.50",
    ]
    id = fork.call(BOOK, journey="morning", fare="standard")["id"]
    assert refused(fork, CHANGE, id=id, journey="home").code == "invalid"
    fork.call(CHANGE, id=id, journey="evening")
    assert money(fork) == ["-125.00", "-25.00", "-50.00"]
    assert (seats(fork, "morning"), seats(fork, "evening")) == (2, 99)
    assert fork.call(CHANGE, id=id, journey="spring")["price"] == "100.00"
    assert money(fork)[3:] == ["-35.00", "50.00", "25.00"]
    basic = fork.call(BOOK, journey="morning")["id"]
    assert "cannot be changed" in refused(fork, CHANGE, id=basic, journey="evening").message


def test_a_changed_flight_needs_a_new_check_in(trip):
    fork = trip()
    id = fork.call(BOOK, journey="morning", fare="flex")["id"]
    fork.advance("day 9 10:00")
    fork.call("travel.check_in", id=id)
    changed = fork.call(CHANGE, id=id, journey="evening")
    assert (changed["status"], changed["seat"]) == ("booked", "")
    fork.advance("day 9 19:00")
    assert len(texts(fork, "Check in")) == 2
    assert money(fork) == ["-160.00", "-64.00"]


def test_check_in_opens_with_a_text_and_gives_a_free_seat(trip, refused):
    fork = trip(step("day 13 13:30", "ivo", "travel.check_in", id="ivos"))
    id = fork.call(BOOK, journey="home", passenger="Lena Fischer")["id"]
    assert "opens" in refused(fork, "travel.check_in", id=id).message
    fork.advance("day 14 12:14")
    assert set_off(fork, "travel.open_check_in", id) == ("03-14 13:00", BOOK)
    assert texts(fork)[0] == f"Check in for {HOME} by Sun 15 Mar 2026, 12:15."
    assert fork.call("travel.check_in", id=id)["seat"] == "1B"
    fork.advance("day 14 12:15")
    assert "closed" in refused(fork, "travel.check_in", id="back").message
    fork.advance("day 15")
    assert (status(fork, id), status(fork, "back")) == ("completed", "missed")
    assert subjects(fork)[1:] == [f"Boarding pass: {HOME}", f"Missed: {HOME}"]
    assert money(fork) == ["-120.00"]


@pytest.mark.parametrize(("minutes", "back"), [(59, []), (60, ["5.00"]), (120, ["10.00"])])
def test_a_train_that_arrives_late_gives_money_back(trip, refused, minutes, back):
    fork = trip(delay("day 3 10:30", "coast", minutes))
    id = fork.call(BOOK, journey="coast")["id"]
    assert "no check-in" in refused(fork, "travel.check_in", id=id).message
    fork.advance("day 4")
    assert set_off(fork, "travel.arrive", id)[1] == "travel.delay_journey"
    assert len(texts(fork, "It now arrives")) == 1
    assert money(fork) == ["-20.00", *back]


def test_delays_add_up_until_any_ticket_is_free_to_change(trip):
    fork = trip(delay("day 10 06:00", "morning", 90), delay("day 10 08:00", "morning", 30))
    mine = fork.call(BOOK, journey="morning")["id"]
    hers = fork.call(BOOK, journey="morning", passenger="Lena Fischer")["id"]
    fork.advance("day 10 10:00")
    assert texts(fork)[-1] == (
        "GA 12 Hamburg to Lisbon is 120 minutes late. It now leaves on Wed 11 Mar 2026, 11:00. "
        "You can change or cancel your ticket at no cost."
    )
    fork.call("travel.check_in", id=mine)
    fork.call(CHANGE, id=mine, journey="evening")
    fork.call(CANCEL, id=hers)
    assert money(fork) == ["-100.00", "-100.00", "100.00"]


def test_a_carrier_moves_the_gate_and_then_cancels(trip, refused):
    fork = trip(
        step("day 2", "lena", "travel.update_journey", id="home", gate="Gate B4"),
        step("day 3", "lena", "travel.cancel_journey", id="home", reason="strike"),
    )
    fork.advance("day 4")
    assert texts(fork) == [
        f"{HOME} now leaves from Gate B4.",
        f"{HOME} on Sun 15 Mar 2026, 13:00 is cancelled (strike). We have refunded 150.00 EUR.",
    ]
    assert (money(fork), money(fork, IVO)) == (["150.00"], ["192.00"])
    assert subjects(fork) == [f"Cancelled: {HOME}"]
    assert "is cancelled" in refused(fork, BOOK, journey="home").message


def test_a_starting_ticket_is_paid_for_and_needs_no_other_service(live):
    records = rows("travel")["records"]
    fork = live(services=["travel"], records=records, end="day 20")
    assert [it["balance"] for it in fork.call("bank.list_accounts")["items"]] == ["0.00"]
    fork.call(CANCEL, id="back")
    assert [it["balance"] for it in fork.call("bank.list_accounts")["items"]] == ["75.00"]


def test_a_starting_ticket_cannot_have_been_paid_by_a_salary(live):
    keys = world_with("travel")
    keys["records"]["travel.tickets"] = [{"journey": "home", "payment": "salary"}]
    with pytest.raises(BadInput, match="payment: expected a merchant's charge in EUR"):
        live(**keys)
