"""The Travel app, by touch."""

import pytest
from bookings import money, world_with
from phones import WITH_A_PHONE, Hand


@pytest.fixture
def hand(live):
    hand = Hand(live(**world_with("travel", **WITH_A_PHONE)))
    yield hand
    assert hand.fork.replay().identical


def test_a_ticket_is_found_bought_and_changed(hand):
    hand.tap("Travel", "Find a journey")
    hand.fill(origin="hamburg", destination="lisbon", date="2026-03-11")
    hand.tap("Search")
    assert [name[:5] for name in hand.texts("name")] == ["GA 12", "GA 14", "GA 16"]
    hand.tap("GA 12", "Standard", "Buy")
    hand.key("back", "back")
    hand.tap("GA 12", "Change", "GA 14")
    assert "Change to this journey, for 75.00 EUR?" in hand.texts()
    hand.tap("confirm")
    assert "Standard fare, 175.00 EUR" in hand.texts()
    assert [deed.kind for deed in hand.deeds] == ["travel.book_ticket", "travel.change_ticket"]
    assert money(hand.fork) == ["-125.00", "-25.00", "-50.00"]


def test_check_in_waits_for_its_window_and_a_ticket_is_given_up(hand):
    assert hand.tap("Travel", "GA 13", "Check in")["toast"] == "Check-in is not open"
    hand.fork.advance("day 13 14:00")
    hand.tap("Check in")
    assert "Seat 1A" in hand.texts()
    hand.tap("Give up ticket")
    assert "Give up this ticket, for 75.00 EUR back?" in hand.texts()
    hand.tap("confirm")
    hand.key("back")
    assert hand.texts("empty") == ["No trips"]
    hand.tap("Past")
    assert (hand.texts("name"), money(hand.fork)) == (["GA 13 Lisbon to Hamburg"], ["75.00"])


def test_nothing_is_bought_without_a_connection(hand):
    hand.key("notifications")
    hand.tap("Airplane mode", "Wi-Fi")
    hand.open("travel", "book", id="morning")
    assert hand.tap("Basic", "Buy")["toast"] == "Turn off airplane mode first"
    assert money(hand.fork) == []


def test_a_refused_booking_says_why(hand):
    hand.open("travel", "book", id="home")
    assert hand.tap("Basic", "Buy")["toast"] == "Not on sale, or already booked"
    hand.fork.call("bank.update_card", id="visa", monthly_limit=50)
    hand.open("travel", "book", id="morning")
    assert hand.tap("Basic", "Buy")["toast"] == "Your bank declined"


def test_the_app_needs_its_service(live):
    assert "Travel" not in Hand(live(**WITH_A_PHONE)).texts()
