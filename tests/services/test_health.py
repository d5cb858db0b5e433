"""Readings and workouts, appointments with their fees, and medicine that runs out."""

import pytest
from chains import body_of, ids, mails, rows, set_off, texts
from helpers import IVO, ME, named, step

LOG, BOOK, REFILL = "health.log_measurement", "health.book_appointment", "health.order_refill"


@pytest.fixture
def health(live):
    def start(*timeline, balance=500, services=("bank", "mail", "sms")):
        records = rows("health")["records"]
        if "bank" in services:
            records["bank.accounts"] = [{"id": "current", "balance": balance}]
        keys = {"services": ["health", *services], "records": records, "end": "day 60"}
        return live(timeline=list(timeline), **keys)

    return start


def charges(fork):
    return [(each.description, each.amount) for each in fork.at()["bank.transactions"]]


def texts_of(fork, word):
    return [text for text in texts(fork) if word in text]


def medicine(fork, id="daily"):
    return fork.at().get("health.prescriptions", id)


def test_a_reading_out_of_range_is_flagged_and_an_impossible_one_refused(health, refused):
    fork = health(
        step("day 1 09:00", "me", LOG, kind="blood_pressure", value=132, diastolic=92),
        step("day 1 09:01", "me", LOG, kind="oxygen", value=91),
        step("day 1 09:02", "me", LOG, kind="temperature", value=37.9),
    )
    assert fork.advance("2h")["notices"] == ["High blood pressure: 132/92 mmHg", "Low oxygen: 91 %"]
    assert refused(fork, LOG, kind="temperature", value=98.6).message == "expected 30 to 45 °C"
    assert refused(fork, LOG, kind="blood_pressure", value=120).field == "diastolic"
    assert refused(fork, LOG, kind="blood_pressure", value=80, diastolic=120).field == "diastolic"
    assert refused(fork, LOG, kind="weight", value=70, time="day 2").field == "time"


def test_workouts_do_not_overlap_and_add_up(health, refused):
    fork, log = health(), "health.log_workout"
    assert refused(fork, log, activity="Swim", minutes=5, start="day 0 08:39").code == "conflict"
    assert refused(fork, log, activity="Swim", minutes=5, start="start").code == "invalid"
    fork.call(log, activity="Swim", minutes=20, kilometres=0.9, start="day 0 08:40")
    summary = fork.call("health.summarize")
    assert summary["workouts"] == {"count": 2, "minutes": 60, "kilometres": 7.1}
    weight = {"count": 2, "mean": 71, "least": 70.5, "most": 71.5, "latest": "70.5 kg"}
    assert summary["measurements"] == {"weight": weight | {"flagged": 0}}


def test_readings_are_shared_by_mail(health, refused):
    fork, share = health(), "health.share_measurements"
    fork.call(share, to="ivo", kind="weight", since="start - 2d")
    assert mails(fork) == [(IVO, "My readings: weight")]
    assert body_of(fork, "My readings: weight") == "2026-03-01 08:00  70.5 kg"
    assert refused(fork, share, to="ivo", kind="heart_rate").code == "not_found"


def test_a_reminder_keeps_quiet_on_a_day_with_its_reading(health):
    fork = health(step("day 2 07:00", "me", LOG, kind="weight", value=70))
    assert fork.advance("day 2 12:00")["notices"] == []
    assert "Health reminder: Step on the scales" in fork.advance("day 6")["notices"]
    assert texts_of(fork, "scales") == ["Step on the scales"]


def test_an_appointment_takes_its_slot_reminds_and_is_charged_afterwards(health, refused):
    fork = health()
    id = fork.call(BOOK, slot="friday")["id"]
    assert ids(fork.call("health.list_slots", specialty="Dental")) == ["soon", "later"]
    assert refused(fork, BOOK, slot="friday").code == "conflict"
    assert refused(fork, BOOK, slot="eyes").message == "you are at Quay Dental then"
    fork.advance("5d")
    assert set_off(fork, "health.remind_of_appointment", id) == ("03-04 08:00", BOOK)
    assert len(texts_of(fork, "Quay Dental")) == 1
    assert set_off(fork, "health.attend", id) == ("03-06 08:30", BOOK)
    assert charges(fork) == [("appointment", "-80.00")]
    assert mails(fork) == [(ME, "Appointment booked"), (ME, "Receipt: appointment")]
    assert refused(fork, BOOK, slot="soon").code == "conflict"


def test_only_the_last_day_costs_a_fee_and_forbids_a_move(health, refused):
    fork, move = health(), "health.move_appointment"
    early, late = (fork.call(BOOK, slot=slot)["id"] for slot in ("friday", "soon"))
    assert refused(fork, move, id=late, slot="later").code == "conflict"
    assert refused(fork, move, id=early, slot="eyes").code == "invalid"
    assert fork.call(move, id=early, slot="later")["start"].startswith("2026-03-22")
    for id in (early, late):
        fork.call("health.cancel_appointment", id=id)
    assert ids(fork.call("health.list_slots")) == ["soon", "friday", "eyes", "later"]
    fork.advance("25d")
    assert charges(fork) == [("late cancellation", "-25.00")]


def test_staying_away_costs_the_late_fee_and_what_is_declined_is_owed(health):
    booked = named("visit", step("start", "me", BOOK, slot="soon"))
    stay_away = step("day 1 13:10", "me", "health.miss_appointment", id="$visit")
    fork = health(booked, stay_away, balance=10)
    fork.advance("1d")
    [missed] = fork.call("health.list_appointments", status="missed")["items"]
    assert (missed["unpaid"], charges(fork)) == ("25.00", [])
    assert mails(fork, "Unpaid") == [(ME, "Unpaid: missed appointment")]


def test_the_clinic_calls_an_appointment_off_at_no_cost(health):
    booked = named("visit", step("start", "me", BOOK, slot="soon"))
    off = step("day 1 09:00", "ivo", "health.call_off_appointment", id="$visit", reason="Flu.")
    fork = health(booked, off)
    fork.advance("2h")
    assert "soon" not in ids(fork.call("health.list_slots"))
    fork.advance("1d")
    assert (len(texts_of(fork, "Flu.")), charges(fork)) == (1, [])
    assert mails(fork, "cancel") == [(ME, "We must cancel your appointment")]


def test_a_supply_runs_low_and_then_out(health):
    fork = health()
    assert "Dose missed: Velorin" in fork.advance("day 17 12:00")["notices"]
    assert texts_of(fork, "Velorin") == [
        "Your Velorin is running low: 15 left. Order a refill.",
        "Your Velorin has run out. Order a refill.",
    ]
    missed = fork.call("health.list_doses", prescription="daily", status="missed")["items"]
    assert [each["time"][5:16] for each in missed] == ["03-18T08:30"]


def test_a_refill_is_paid_for_delivered_and_used_up_until_renewed(health, refused):
    fork = health(step("day 25", "ivo", "health.renew_prescription", id="daily", refills=2))
    assert "too early" in refused(fork, REFILL, id="daily").message
    fork.advance("day 3 12:00")
    fork.call(REFILL, id="daily")
    assert refused(fork, REFILL, id="daily").message == "a refill is on its way"
    fork.advance("day 5 13:00")
    assert set_off(fork, "health.deliver_refill", "daily") == ("03-06 12:00", REFILL)
    assert (medicine(fork).supply, charges(fork)) == (53, [("Prescription", "-7.50")])
    fork.advance("day 24")
    assert "no refills" in refused(fork, REFILL, id="daily").message
    fork.advance("2d")
    assert fork.call(REFILL, id="daily")["refills"] == 1
    assert mails(fork, "Renewed") == [(ME, "Renewed: Velorin")]


def test_a_refill_needs_money_only_where_there_is_a_bank(health, refused):
    poor, bare = health(balance=7), health(services=())
    for fork in (poor, bare):
        fork.advance("3d")
    assert refused(poor, REFILL, id="daily").code == "declined"
    assert bare.call(REFILL, id="daily")["refills"] == 0
    assert refused(bare, "health.share_measurements", to="ivo", kind="weight").code == "unavailable"


def test_a_reminded_dose_waits_until_the_next_one(health, refused):
    fork = health(step("day 2 10:00", "me", "health.stop_prescription", id="daily"))
    fork.call("health.update_prescription", id="daily", remind=True)
    assert refused(fork, "health.take_dose", id="daily").code == "conflict"
    fork.advance("day 1 21:00")
    fork.call("health.take_dose", id="daily")
    assert refused(fork, "health.take_dose", id="daily").code == "conflict"
    fork.advance("4d")
    doses = fork.call("health.list_doses", prescription="daily", since="start")["items"]
    assert [each["status"] for each in doses] == ["missed", "taken", "missed"]
    assert (medicine(fork).supply, texts_of(fork, "Velorin")) == (31, ["Time for Velorin."] * 3)


def test_a_medicine_without_times_is_taken_as_needed(health, refused):
    issue = step("day 2", "ivo", "health.issue_prescription", owner="me", medicine="Calmex")
    fork = health(issue)
    for _ in range(2):
        fork.call("health.take_dose", id="spray")
    assert refused(fork, "health.take_dose", id="spray").message == "Aerolin has run out"
    assert texts(fork) == ["Your Aerolin has run out. Ask for a new prescription."]
    assert "Prescription added: Calmex" in fork.advance("1d")["notices"]
