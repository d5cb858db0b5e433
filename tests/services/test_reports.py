"""Expense reports, from the bank's transactions back to the bank."""

import pytest
from chains import body_of, mails, rows, set_off
from helpers import IVO, LENA, ME, step


@pytest.fixture
def claims(live):
    return lambda *timeline: live(**rows("reports"), timeline=list(timeline))


@pytest.mark.parametrize(
    ("transactions", "total", "words"),
    [
        (["taxi", "train"], "63.31", "the total is not"),
        (["taxi", "taxi"], "46.20", "listed twice"),
        (["ferry"], "80", "there is no transaction"),
        (["wages"], "2000", "no expense"),
        (["taxi", "diner"], "33.10", "one currency"),
        ([], "0", "expected transactions"),
        (["cinema"], "9", "excluded category"),
        (["suite"], "200.01", "over the limit"),
        (["winter"], "5", "30 days old"),
    ],
)
def test_a_wrong_report_can_be_drafted_but_not_submitted(
    claims, refused, transactions, total, words
):
    fork = claims()
    draft = fork.call("reports.create_report", title="Trip", transactions=transactions, total=total)
    assert words in refused(fork, "reports.submit_report", id=draft["id"]).message


def test_a_refund_lowers_what_can_be_claimed(claims, refused):
    fork = claims(step("start", "me", "bank.refund", id="train", amount=10))
    fork.advance("1m")
    assert refused(fork, "reports.submit_report", id="fair").field == "total"
    fork.call("reports.update_report", id="fair", total="53.30")
    assert fork.call("reports.submit_report", id="fair")["status"] == "submitted"


def test_a_transaction_is_claimed_once_until_its_report_is_rejected(claims, refused):
    fork = claims(step("day 2", "lena", "reports.reject_report", id="fair", reason="Split it"))
    fork.call("reports.submit_report", id="fair")
    again = fork.call("reports.create_report", title="Taxi", transactions=["taxi"], total=23.1)
    assert refused(fork, "reports.submit_report", id=again["id"]).code == "conflict"
    assert refused(fork, "reports.update_report", id="fair", total=1).code == "conflict"
    fork.advance("1d")
    assert body_of(fork, "Rejected: Spring fair") == "Split it"
    assert fork.call("reports.submit_report", id=again["id"])["status"] == "submitted"


def test_another_person_approves_and_the_bank_pays(claims, refused):
    fork = claims(step("day 2 10:00", "lena", "reports.approve_report", id="fair"))
    fork.call("reports.update_report", id="fair", approver=IVO)
    assert fork.call("reports.submit_report", id="fair")["approver"] == LENA
    assert "Quay Cabs, 23.10 EUR" in body_of(fork, "To approve: Spring fair")
    assert refused(fork, "reports.approve_report", id="fair").code == "forbidden"
    fork.advance("4d")
    assert set_off(fork, "reports.reimburse", "fair") == ("03-05 10:00", "reports.approve_report")
    [paid] = fork.call("bank.list_transactions", category="reimbursement")["items"]
    taxi = fork.call("bank.get_transaction", id="taxi")
    assert (paid["amount"], paid["account"]) == ("63.30", taxi["account"])
    assert mails(fork) == [
        (LENA, "To approve: Spring fair"),
        (ME, "Approved: Spring fair"),
        (ME, "Reimbursed: Spring fair"),
    ]


def test_an_approver_pays_the_owner_and_cannot_edit(claims, refused):
    fork = claims()
    assert refused(fork, "reports.withdraw_report", id="kiel").code == "forbidden"
    fork.call("reports.approve_report", id="kiel")
    fork.advance("4d")
    paid = [each for each in fork.at()["bank.transactions"] if each.category == "reimbursement"]
    assert [(each.owner, each.amount) for each in paid] == [(IVO, "80.00")]


def test_no_one_is_their_own_approver(live, refused):
    keys = rows("reports")
    del keys["records"]["reports.policies"]
    fork = live(**keys)
    fork.call("reports.update_report", id="fair", approver=ME)
    assert refused(fork, "reports.submit_report", id="fair").field == "approver"
