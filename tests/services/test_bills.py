"""Bills that are paid or missed, and subscriptions that renew until they end."""

import pytest
from chains import body_of, mails, rows, set_off
from helpers import IVO, ME, named, step


@pytest.fixture
def home(live):
    return lambda *timeline: live(**rows("bank", "bills"), timeline=list(timeline), end="day 99")


def paid(fork, merchant):
    listed = fork.call("bank.list_transactions", merchant=merchant)["items"]
    return [(entry["date"][5:10], entry["amount"]) for entry in reversed(listed)]


def news(fork, about):
    return [subject.partition(":")[0] for to, subject in mails(fork, about) if to == ME]


def bill(fork, id):
    found = fork.call("bills.get_bill", id=id)
    return found["status"], found["fees"]


def status(fork, id):
    return fork.call("bills.get_subscription", id=id)["status"]


def test_starting_rows_are_as_their_times_say(home):
    fork = home()
    assert (bill(fork, "dentist"), bill(fork, "january")) == (("overdue", "5.00"), ("paid", "0.00"))
    assert fork.call("bills.get_subscription", id="my-films")["renews"][5:10] == "03-31"
    assert mails(fork) == []


def test_a_missed_bill_adds_its_fee_once(home, refused):
    fork = home(step("day 2", "ivo", "bills.issue_bill", biller="Sweep", amount=60, late_fee=7.5))
    fork.advance("60d")
    [id] = [each["id"] for each in fork.call("bills.search_bills", query="swe")["items"]]
    assert set_off(fork, "bills.fall_due", id) == ("03-17 00:00", "bills.issue_bill")
    assert "You now owe 67.50 EUR" in body_of(fork, "Overdue: Sweep")
    assert refused(fork, "bills.pay_bill", id=id, card="spare").code == "declined"
    fork.call("bills.pay_bill", id=id)
    assert refused(fork, "bills.pay_bill", id=id).code == "conflict"
    assert paid(fork, "Sweep") == [("05-01", "-67.50")]
    assert news(fork, "Sweep") == ["Bill", "Reminder", "Overdue", "Paid"]


def test_a_bill_paid_in_time_or_withdrawn_brings_no_reminder_or_fee(home):
    fork = home(
        step("day 2", "ivo", "bills.withdraw_bill", id="water"),
        step("day 2", "ivo", "bills.waive_fee", id="dentist"),
    )
    fork.call("bills.pay_bill", id="power")
    fork.advance("9d")
    assert (bill(fork, "power"), news(fork, "power")) == (("paid", "0.00"), ["Paid"])
    assert (paid(fork, "Clear Water"), news(fork, "Water")) == ([], ["Withdrawn"])
    assert bill(fork, "dentist") == ("overdue", "0.00")


def test_autopay_pays_on_the_day_up_to_its_limit_and_nothing_overdue(home):
    fork = home()
    fork.call("bills.set_autopay", biller="tide energy", up_to="84.19")
    fork.call("bills.set_autopay", biller="Pier Dental")
    fork.advance("9d")
    assert (paid(fork, "Clear Water"), news(fork, "Water")) == ([("03-06", "-31.00")], ["Paid"])
    assert news(fork, "power") == ["Reminder", "Overdue"]
    assert paid(fork, "Pier Dental") == []


@pytest.mark.parametrize(
    ("action", "args", "cause"),
    [
        ("bank.freeze_card", {"id": "visa"}, "Your autopay was declined."),
        ("bills.stop_autopay", {"biller": "CLEAR WATER"}, "We have not had your payment."),
    ],
)
def test_a_bill_is_missed_when_its_autopay_fails_or_is_stopped(home, action, args, cause):
    fork = home()
    fork.call(action, **args)
    fork.advance("9d")
    assert bill(fork, "water") == ("overdue", "2.50")
    assert cause in body_of(fork, "Overdue: Clear Water")


def test_renewals_keep_their_day_and_take_a_new_price(home):
    fork = home(step("day 35", "lena", "bills.update_plan", id="films", price=12))
    fork.advance("95d")
    assert paid(fork, "Reel") == [("03-31", "-9.99"), ("04-30", "-12.00"), ("05-31", "-12.00")]
    assert mails(fork, "New price") == [(to, "New price: Reel Standard") for to in (ME, IVO)]
    assert news(fork, "Vault") == ["Renewing soon", "Receipt"]


def test_a_forgotten_trial_is_charged(home, refused):
    fork = home()
    trial = fork.call("bills.subscribe", plan="music")
    assert refused(fork, "bills.subscribe", plan="music").code == "conflict"
    fork.advance("8d")
    assert set_off(fork, "bills.renew", trial["id"]) == ("03-09 08:00", "bills.subscribe")
    assert news(fork, "Shanty") == ["Trial", "Trial ending", "Receipt"]
    assert paid(fork, "Shanty") == [("03-09", "-6.00")]


def test_a_cancelled_trial_is_free_and_is_not_given_again(home):
    fork = home()
    trial = fork.call("bills.subscribe", plan="music")
    fork.call("bills.cancel_subscription", id=trial["id"])
    fork.advance("9d")
    assert (status(fork, trial["id"]), paid(fork, "Shanty")) == ("ended", [])
    assert fork.call("bills.subscribe", plan="music")["status"] == "active"
    assert paid(fork, "Shanty") == [("03-11", "-6.00")]


def test_notice_costs_one_more_turn_and_a_cancellation_can_be_taken_back(home, refused):
    fork = home()
    assert fork.call("bills.cancel_subscription", id="my-gym")["ends"][5:10] == "04-10"
    assert refused(fork, "bills.cancel_subscription", id="my-gym").code == "conflict"
    assert fork.call("bills.cancel_subscription", id="my-films")["renews"] is None
    fork.call("bills.resume_subscription", id="my-films")
    fork.advance("45d")
    assert (status(fork, "my-gym"), paid(fork, "Dockside Gym")) == ("ended", [("03-10", "-30.00")])
    assert paid(fork, "Reel") == [("03-31", "-9.99")]
    assert refused(fork, "bills.resume_subscription", id="my-gym").code == "conflict"


def test_the_third_decline_ends_a_subscription(home):
    fork = home()
    fork.call("bank.freeze_card", id="visa")
    fork.advance("60d")
    declines = fork.call("bank.list_declines")["items"]
    days = [each["date"][5:10] for each in declines if each["merchant"] == "Reel"]
    assert days == ["04-06", "04-03", "03-31"]
    assert news(fork, "Reel") == ["Payment failed", "Payment failed", "Ended"]


def test_another_card_pays_what_is_past_due_at_once(home, refused):
    fork = home()
    fork.call("bank.cancel_card", id="visa")
    fork.advance("2026-04-01 12:00")
    assert status(fork, "my-films") == "past_due"
    for card, code in (("visa", "conflict"), ("ivos-card", "not_found"), ("spare", "declined")):
        assert refused(fork, "bills.change_card", id="my-films", card=card).code == code
    fork.call("bank.unfreeze_card", id="spare")
    assert fork.call("bills.change_card", id="my-films", card="spare")["renews"][5:10] == "04-30"
    assert paid(fork, "Reel") == [("04-01", "-9.99")]


@pytest.mark.parametrize("cancels", ["day 1 12:00", "day 9 12:00"])
def test_steps_alone_run_a_subscription_without_mail_or_money(live, cancels):
    timeline = [
        named("plan", step("start", "ivo", "bills.add_plan", provider="Vo", price=3, trial_days=7)),
        named("mine", step("start", "me", "bills.subscribe", plan="$plan")),
        step(cancels, "me", "bills.cancel_subscription", id="$mine"),
    ]
    fork = live(services=["bills"], timeline=timeline, end="day 20")
    fork.advance("9d")
    assert [each.status for each in fork.at()["bills.subscriptions"]] == ["ended"]
