"""Deals, what they do to customers, and exports."""

import pytest
from chains import body_of, mails, rows, set_off
from helpers import IVO, LENA


@pytest.fixture
def crm(live):
    return live(**rows("crm"), end="day 60")


def customer(fork, id):
    return fork.call("crm.get_customer", id=id)


def test_a_deal_passes_each_stage_and_its_end_is_final(crm, refused):
    assert refused(crm, "crm.win_deal", id="return").code == "conflict"
    stages = [crm.call("crm.advance_deal", id="return")["status"] for _ in range(3)]
    assert stages == ["qualified", "proposal", "negotiation"]
    assert refused(crm, "crm.advance_deal", id="return").code == "conflict"
    crm.call("crm.win_deal", id="return")
    assert customer(crm, "brine")["status"] == "active"
    assert refused(crm, "crm.win_deal", id="return").code == "conflict"
    assert refused(crm, "crm.lose_deal", id="return", reason="Oops").code == "conflict"
    assert refused(crm, "crm.win_deal", id="ivos").code == "forbidden"


def test_a_won_deal_adds_revenue_and_extends_the_contract(crm):
    crm.call("crm.update_deal", id="renewal", months=1)
    crm.call("crm.win_deal", id="renewal")
    kelp = customer(crm, "kelp")
    assert (kelp["annual_revenue"], kelp["contract_end"]) == (
        "1200.30",
        "2026-04-04T08:00:00+02:00",
    )
    assert mails(crm) == [(LENA, "Deal won: Berth renewal")]
    crm.advance("40d")
    assert set_off(crm, "crm.end_contract", "kelp") == ("04-04 08:00", "crm.win_deal")


def test_no_deal_is_won_for_nothing_or_with_a_suspended_customer(crm, refused):
    crm.call("crm.update_customer", id="kelp", status="suspended")
    assert "suspended" in refused(crm, "crm.win_deal", id="renewal").message
    crm.call("crm.update_customer", id="kelp", status="active")
    crm.call("crm.update_deal", id="renewal", amount=0)
    assert "amount" in refused(crm, "crm.win_deal", id="renewal").message


def test_a_contract_that_runs_out_loses_the_customer(crm):
    crm.advance("3d")
    assert [customer(crm, id)["status"] for id in ("kelp", "gull")] == ["churned", "active"]
    assert mails(crm) == [(LENA, "Contract ended: Kelp & Co")]


def test_an_address_belongs_to_one_customer(crm, refused):
    assert refused(crm, "crm.create_customer", name="K", email="Ada@kelp.example").field == "email"
    assert refused(crm, "crm.update_customer", id="gull", email="ada@kelp.example").field == "email"


def test_a_note_is_no_contact(crm):
    crm.call("crm.log_interaction", customer="kelp", summary="Likes tea", kind="note")
    assert customer(crm, "kelp")["last_contact"] == "2026-02-27T08:00:00+01:00"
    call = crm.call("crm.log_interaction", customer="kelp", summary="Rang Ada")
    assert customer(crm, "kelp")["last_contact"] == call["date"]


def test_a_confidential_customer_stays_inside(crm, refused):
    export = {"title": "Accounts", "customers": ["kelp", "brine"]}
    outside = [IVO, "sam@not-harbour.example"]
    assert refused(crm, "crm.create_export", **export, recipients=outside).code == "forbidden"
    crm.call("crm.create_export", **export, recipients=[IVO])
    assert mails(crm) == [(IVO, "Accounts")]
    assert "Kelp & Co, ada@kelp.example, active, 1,000.10 EUR" in body_of(crm, "Accounts")
