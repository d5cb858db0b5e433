"""Rooms by the night, and what a stay costs however it ends."""

import pytest
from bookings import money, outcomes, subjects, texts, world_with
from chains import ids, set_off
from helpers import step

BOOK, CHANGE, CANCEL = "hotels.book_stay", "hotels.change_stay", "hotels.cancel_stay"
CHECK_IN = step("day 10 15:00", "me", "hotels.check_in", id="trip")


@pytest.fixture
def hotel(live):
    return lambda *timeline: live(**world_with("hotels", *timeline))


def test_a_room_must_be_free_on_every_night(hotel, refused):
    fork, find = hotel(), "hotels.find_rooms"
    found = fork.call(find, city="lisbon", arrives="day 3", nights=2)["items"]
    assert [(it["id"], it["total"]) for it in found] == [("single", "141.00"), ("double", "220.00")]
    assert ids(fork.call(find, city="Lisbon", arrives="day 3", nights=3)) == ["single"]
    assert ids(fork.call(find, city="Lisbon", arrives="day 7", guests=2)) == ["double"]
    assert refused(fork, BOOK, room="double", arrives="day 6").code == "conflict"
    assert refused(fork, BOOK, room="single", arrives="day 6", guests=2).field == "guests"
    id = fork.call(BOOK, room="double", arrives="day 3", nights=2)["id"]
    assert refused(fork, CHANGE, id=id, nights=3).code == "conflict"
    assert (money(fork), subjects(fork)) == ([], ["Booked: Blue Tiles"])


def test_a_stay_begins_within_a_year_and_needs_a_way_to_pay(hotel, refused):
    fork = hotel()
    assert fork.call(BOOK, room="cabin", arrives="2026-03-02")["status"] == "booked"
    for arrives in ("2026-03-01", "2027-03-03"):
        assert refused(fork, BOOK, room="cabin", arrives=arrives).field == "arrives"
    assert refused(fork, BOOK, room="cabin", arrives="day 3", card="ivos-card").field == "card"


@pytest.mark.parametrize(("at", "moved"), [("day 8 14:59", []), ("day 8 15:00", ["-70.50"])])
def test_cancelling_late_costs_the_first_night(hotel, at, moved):
    fork = hotel()
    fork.advance(at)
    assert subjects(fork) == ["Free cancellation ends soon: Blue Tiles"]
    fork.call(CANCEL, id="trip")
    fork.advance("day 20")
    assert money(fork) == moved


def test_after_the_deadline_nights_can_only_be_added(hotel, refused):
    fork = hotel()
    fork.call(CHANGE, id="trip", arrives="day 12", nights=2)
    fork.advance("day 10 15:00")
    assert set_off(fork, "hotels.remind", "trip") == ("03-10 15:00", CHANGE)
    assert refused(fork, CHANGE, id="trip", arrives="day 30").field == "arrives"
    assert refused(fork, CHANGE, id="trip", nights=1).field == "nights"
    assert fork.call(CHANGE, id="trip", nights=18)["leaves"] == "2026-03-31T11:00:00+02:00"


def test_check_out_charges_the_booked_rate_and_the_extras(hotel, refused):
    fork = hotel(
        step("day 2", "ivo", "hotels.update_room", id="single", rate=200),
        CHECK_IN | {"at": "day 10 14:59"},
        CHECK_IN,
        step("day 11 08:00", "ivo", "hotels.add_extra", id="trip", amount="14.20"),
    )
    assert refused(fork, "hotels.check_in", id="trip").code == "forbidden"
    fork.advance("day 14")
    assert outcomes(fork, "hotels.check_in")[1:] == ["conflict", None]
    assert set_off(fork, "hotels.end_stay", "trip") == ("03-14 11:00", "hotels.check_in")
    assert (money(fork), subjects(fork)[-1]) == (["-225.70"], "Receipt from Blue Tiles")


def test_leaving_early_is_charged_in_full_and_once(hotel):
    fork = hotel(CHECK_IN)
    fork.advance("day 11 09:00")
    fork.call("hotels.check_out", id="trip")
    fork.advance("day 14")
    assert money(fork) == ["-211.50"]


def test_a_no_show_pays_one_night_and_frees_the_others(hotel):
    fork = hotel()
    id = fork.call(BOOK, room="double", arrives="day 2", nights=3)["id"]
    fork.advance("day 3 07:00")
    assert set_off(fork, "hotels.note_no_show", id) == ("03-04 06:00", BOOK)
    assert money(fork) == ["-110.00"]
    assert fork.call(BOOK, room="double", arrives="day 3", nights=2)["status"] == "booked"


def test_a_declined_bill_is_owed_until_it_is_paid(hotel, refused):
    fork = hotel()
    id = fork.call(BOOK, room="cabin", arrives="day 2", card="spare")["id"]
    fork.advance("day 4")
    assert (money(fork), subjects(fork)[-1]) == ([], "Payment due to The Anchor")
    assert "60.00 EUR that you owe" in refused(fork, BOOK, room="cabin", arrives="day 9").message
    assert refused(fork, "hotels.pay_stay", id=id, card="spare").code == "declined"
    assert fork.call("hotels.pay_stay", id=id)["paid"] == "60.00"
    assert refused(fork, "hotels.pay_stay", id=id).code == "conflict"
    assert fork.call(BOOK, room="cabin", arrives="day 9")["status"] == "booked"


def test_an_overbooked_hotel_cancels_at_no_cost(hotel):
    fork = hotel(step("day 10 09:00", "ivo", "hotels.overbook_stay", id="trip"))
    fork.advance("day 14")
    assert (len(texts(fork, "overbooked")), money(fork)) == (1, [])
    assert ids(fork.call("hotels.list_stays", status="cancelled")) == ["trip"]
