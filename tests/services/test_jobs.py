"""Jobs that close, offers that lapse, and alerts."""

import pytest
from chains import ids, mails, notified, rows, set_off
from helpers import ME, step

OFFER = step("day 1 09:00", "lena", "jobs.decide_application", job="rigger", status="offered")


@pytest.fixture
def board(live):
    return lambda *timeline: live(**rows("jobs"), timeline=list(timeline), end="day 20")


def test_a_saved_job_warns_and_then_closes(board, refused):
    fork = board(step("day 1 09:00", "lena", "jobs.update_job", id="pilot", closes="day 5 12:00"))
    fork.call("jobs.save_job", id="pilot")
    fork.advance("5d")
    assert set_off(fork, "jobs.remind", "pilot") == ("03-04 12:00", "jobs.update_job")
    assert set_off(fork, "jobs.close", "pilot") == ("03-06 12:00", "jobs.update_job")
    assert notified(fork, "jobs") == [
        (ME, "Pilot at Sound Ferries now closes on Fri 6 Mar 2026, 12:00"),
        (ME, "Pilot at Sound Ferries closes on Fri 6 Mar 2026, 12:00"),
    ]
    assert refused(fork, "jobs.submit_application", job="pilot").code == "conflict"


def test_there_is_one_try_for_each_job(board, refused):
    fork = board()
    assert refused(fork, "jobs.submit_application", job="clerk").field == "cover_letter"
    fork.call("jobs.save_job", id="pilot")
    id = fork.call("jobs.submit_application", job="pilot")["id"]
    assert mails(fork) == [(ME, "Application received: Pilot")]
    assert ids(fork.call("jobs.list_jobs", applied=True)) == ["pilot", "rigger"]
    assert fork.call("jobs.get_job", id="pilot")["applicants"] == 8
    fork.advance("2d")
    assert notified(fork, "jobs") == []
    fork.call("jobs.withdraw_application", id=id)
    assert fork.call("jobs.get_job", id="pilot")["applicants"] == 7
    assert refused(fork, "jobs.submit_application", job="pilot").code == "conflict"


def test_an_offer_lapses_after_a_week(board, refused):
    fork = board(OFFER)
    assert refused(fork, "jobs.answer_offer", id="mine", accept=True).code == "conflict"
    fork.advance("8d")
    assert set_off(fork, "jobs.lapse", "mine") == ("03-09 09:00", "jobs.decide_application")
    assert mails(fork) == [(ME, "Offer: Rigger"), (ME, "Offer lapsed: Rigger")]
    assert refused(fork, "jobs.answer_offer", id="mine", accept=True).code == "conflict"


@pytest.mark.parametrize(
    ("accept", "outcome"), [(True, ("accepted", "closed")), (False, ("declined", "open"))]
)
def test_an_answer_to_an_offer_is_final(board, refused, accept, outcome):
    fork = board(OFFER)
    fork.advance("2h")
    assert refused(fork, "jobs.withdraw_application", id="mine").code == "conflict"
    fork.call("jobs.answer_offer", id="mine", accept=accept)
    assert refused(fork, "jobs.answer_offer", id="mine", accept=not accept).code == "conflict"
    fork.advance("9d")
    application = fork.call("jobs.get_application", id="mine")
    assert (application["status"], fork.call("jobs.get_job", id="rigger")["status"]) == outcome


def test_a_job_that_fits_two_alerts_is_announced_once(board, refused):
    def posts(title, company, location):
        return step(
            "day 2", "lena", "jobs.post_job", title=title, company=company, location=location
        )

    fork = board(
        posts("First Mate", "sound ferries", "Kiel"),
        posts("Mate", "Hemp Ltd", "Port of Kiel"),
        posts("Second Mate", "Hemp Ltd", "Oslo"),
    )
    assert refused(fork, "jobs.create_alert", words=" ").code == "invalid"
    fork.call("jobs.create_alert", words="mate", location="kiel")
    fork.advance("2d")
    told = [(ME, "New job: First Mate at sound ferries"), (ME, "New job: Mate at Hemp Ltd")]
    assert mails(fork) == notified(fork, "jobs") == told
