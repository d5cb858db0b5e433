"""A mounted service finds the persona's money, whatever its name and its address."""

import pytest
from bookings import money, world_with
from helpers import ME, step

WORK = "noor@firm.example"


@pytest.fixture(params=["bank", "wallet"])
def bank(request):
    """The persona's usual bank, or one that is a part of the same account as the mount."""
    return request.param


@pytest.fixture
def mounted(live, bank):
    """The service as `agency`, a name whose rows would come before the bank's."""

    def start(service, *timeline):
        keys, names = world_with(service, *timeline), {service: "agency", "bank": bank}
        keys["records"] = {
            names[name.partition(".")[0]] + "." + name.partition(".")[2]: rows
            for name, rows in keys["records"].items()
        }
        keys["services"] = [name for name in keys["services"] if name not in names]
        keys["mounts"] = {"agency": {"service": service, "address": WORK}}
        if bank != "bank":
            keys["mounts"][bank] = {"service": "bank", "address": WORK}
        return live(**keys)

    return start


def moved(fork, bank):
    return money(fork, ME if bank == "bank" else WORK, bank)


def test_a_ticket_is_paid_and_refunded(mounted, bank):
    fork = mounted("travel")
    ticket = fork.call("agency.book_ticket", journey="morning", fare="flex")
    fork.call("agency.cancel_ticket", id=ticket["id"])
    fork.call("agency.cancel_ticket", id="back")
    assert moved(fork, bank) == ["-160.00", "160.00", "75.00"]
    assert fork.call(f"{bank}.list_accounts")["items"][0]["balance"] == "2075.00"


@pytest.mark.parametrize("card", [None, "visa"])
@pytest.mark.parametrize(
    ("service", "action", "args", "cost"),
    [
        ("hotels", "book_stay", {"room": "cabin", "arrives": "day 1"}, "-60.00"),
        ("rides", "book_ride", {"origin": "home", "destination": "office"}, "-13.00"),
        ("restaurants", "reserve", {"restaurant": "loft", "time": "day 1 19:00"}, "-30.00"),
        ("bills", "subscribe", {"plan": "music"}, None),
        ("shop", "buy", {"product": "kettle"}, "-38.89"),
    ],
)
def test_a_booking_is_charged(mounted, bank, service, action, args, cost, card):
    fork = mounted(service)
    assert fork.call(f"agency.{action}", card=card, **args)["owner"] == WORK
    fork.advance("day 3")
    assert moved(fork, bank) == ([cost] if cost else [])


def test_a_report_claims_a_transaction_and_is_paid_back(mounted, bank):
    fork = mounted("reports", step("day 2", "lena", "agency.approve_report", id="fair"))
    fork.call("agency.submit_report", id="fair")
    fork.advance("day 5")
    assert moved(fork, bank) == ["63.30"]


def test_nothing_is_booked_on_a_cancelled_card(live, refused):
    fork = live(**world_with("hotels"))
    fork.call("bank.cancel_card", id="visa")
    refusal = refused(fork, "hotels.book_stay", room="cabin", arrives="day 3", card="visa")
    assert (refusal.field, refusal.message) == ("card", "this card is cancelled")
