"""A ride from its estimate to its receipt."""

import pytest
from bookings import money, subjects, texts, world_with
from chains import set_off
from helpers import step

BOOK, CANCEL = "rides.book_ride", "rides.cancel_ride"
TO_WORK = {"origin": "home", "destination": "office"}


@pytest.fixture
def town(live):
    return lambda *timeline: live(**world_with("rides", *timeline))


def test_an_estimate_lists_the_cars_that_fit_cheapest_first(town, refused):
    fork = town()
    quote = fork.call("rides.estimate", **TO_WORK)
    assert (quote["km"], quote["minutes"]) == (5, 10)
    assert [it["fare"] for it in quote["offers"]] == ["13.00", "20.50"]
    assert fork.call(BOOK, **TO_WORK, passengers=5)["tariff"] == "van"
    assert refused(fork, BOOK, **TO_WORK, passengers=8).code == "unavailable"
    assert refused(fork, BOOK, **TO_WORK, passengers=5, tariff="standard").field == "passengers"
    assert refused(fork, BOOK, **TO_WORK, pickup="start - 1h").field == "pickup"
    for destination in ("home", "far"):
        assert refused(fork, BOOK, origin="home", destination=destination).field == "destination"


def test_the_driver_comes_and_the_fare_of_the_booking_is_charged(town, refused):
    fork = town(step("day 1 08:01", "ivo", "rides.update_tariff", id="standard", surge_percent=50))
    id = fork.call(BOOK, **TO_WORK)["id"]
    fork.advance("day 1 08:15")
    assert fork.call("rides.estimate", **TO_WORK)["offers"][0]["fare"] == "19.50"
    assert (refused(fork, CANCEL, id=id).code, money(fork)) == ("conflict", [])
    fork.advance("1h")
    assert set_off(fork, "rides.dispatch", id) == ("03-02 08:00", BOOK)
    assert set_off(fork, "rides.pull_up", id) == ("03-02 08:06", "rides.dispatch")
    assert set_off(fork, "rides.finish", id) == ("03-02 08:19", "rides.begin")
    driver = fork.call("rides.get_ride", id=id)["driver"]
    assert texts(fork) == [f"{driver} will be at Home at 08:06.", "Your driver is waiting at Home."]
    assert (money(fork), subjects(fork)) == (["-13.00"], ["Receipt from Quay Cabs"])


@pytest.mark.parametrize(
    ("at", "late", "moved"),
    [("06:25", 1, []), ("06:26", 4, ["-6.00"]), ("06:31", 4, ["-6.00"]), ("06:31", 5, [])],
)
def test_cancelling_costs_a_fee_once_a_punctual_driver_is_on_the_way(town, at, late, moved):
    fork = town(step("day 10 06:24", "ivo", "rides.delay_ride", id="early", minutes=late))
    fork.advance(f"day 10 {at}")
    fork.call(CANCEL, id="early")
    fork.advance("1d")
    assert (money(fork), len(texts(fork, "is late"))) == (moved, 1)


@pytest.mark.parametrize(
    ("action", "status", "moved"),
    [("rides.miss_ride", "no_show", ["-6.00"]), ("rides.drop_ride", "cancelled", [])],
)
def test_the_rider_or_the_company_lets_the_other_down(town, action, status, moved):
    fork = town(step("day 10 06:32", "ivo", action, id="early"))
    fork.advance("day 11")
    assert (fork.call("rides.get_ride", id="early")["status"], money(fork)) == (status, moved)


def test_an_unavailable_car_is_passed_over(town, refused):
    fork = town(step("day 2", "ivo", "rides.update_tariff", id="standard", available=False))
    fork.advance("day 3")
    assert refused(fork, BOOK, **TO_WORK, tariff="standard").code == "unavailable"
    assert fork.call(BOOK, **TO_WORK)["tariff"] == "van"


def test_a_completed_ride_is_tipped_once(town, refused):
    fork, tip = town(), "rides.tip_driver"
    assert refused(fork, tip, id="early", amount=2).code == "conflict"
    assert refused(fork, tip, id="past", amount=0).code == "invalid"
    fork.call(tip, id="past", amount="2.50")
    assert (refused(fork, tip, id="past", amount=1).code, money(fork)) == ("conflict", ["-2.50"])


def test_a_card_frozen_on_the_way_leaves_the_fare_owed(town, refused):
    fork = town()
    id = fork.call(BOOK, **TO_WORK, card="visa")["id"]
    fork.call("bank.freeze_card", id="visa")
    fork.advance("1h")
    assert "that you owe" in refused(fork, BOOK, **TO_WORK).message
    fork.call("rides.pay_ride", id=id)
    assert (money(fork), fork.call(BOOK, **TO_WORK)["status"]) == (["-13.00"], "booked")
