"""The bank: balances that add up, limits, refunds and standing orders."""

from decimal import Decimal
from pathlib import Path

import pytest
import yaml
from bookings import outcomes
from helpers import step


@pytest.fixture
def bank(live):
    def start(*timeline, **keys):
        keys = {
            "records": yaml.safe_load((Path(__file__).parent / "rows" / "bank.yaml").read_text()),
            "end": "day 95",
        } | keys
        return live(services=["bank", "sms"], timeline=list(timeline), **keys)

    return start


def charge(at, amount, do="bank.charge", **args):
    return step(at, "me", do, **{"merchant": "Kiosk", "amount": amount, "currency": "EUR"} | args)


def balance(fork, account="current"):
    return fork.at().get("bank.accounts", account).balance


def test_a_charge_takes_the_first_usable_card_or_else_the_account(bank):
    fork = bank(charge("day 1 09:00", 10), charge("day 1 11:00", 20))
    fork.advance("day 1 10:00")
    fork.call("bank.freeze_card", id="visa")
    fork.advance("day 1 12:00")
    later, first = fork.call("bank.list_transactions", merchant="kiosk")["items"]
    assert (first["amount"], first["card"], later["card"]) == ("-10.00", "visa", None)
    assert Decimal(balance(fork)) == 1970


def test_no_charge_and_no_refund_is_of_nothing(bank):
    refund = step("day 1 09:00", "me", "bank.refund", id="lunch", amount="0.004")
    fork = bank(charge("day 1 09:00", 0), refund)
    fork.advance("day 1 10:00")
    assert outcomes(fork, "bank.charge") == outcomes(fork, "bank.refund") == ["invalid"]
