"""Tickets, their deadlines, and who hears of what."""

import pytest
from chains import body_of, ids, mails, rows, set_off
from helpers import IVO, LENA, ME, step


@pytest.fixture
def desk(live):
    return lambda *timeline: live(**rows("helpdesk"), timeline=list(timeline))


def ticket(fork, id):
    return fork.call("helpdesk.get_ticket", id=id)


def test_the_priority_sets_the_deadline_from_the_creation(desk):
    fork = desk()
    assert ticket(fork, "crane")["due"] == "2026-03-02T12:00:00+01:00"
    assert ticket(fork, "badge")["due"] == "2026-03-04T08:00:00+01:00"
    lowered = fork.call("helpdesk.update_ticket", id="crane", priority="Medium")
    assert lowered["due"] == "2026-03-03T06:00:00+01:00"
    assert fork.call("helpdesk.update_ticket", id="crane", priority="someday")["due"] is None


def test_a_missed_deadline_escalates_once_and_is_mailed(desk):
    fork = desk()
    made = fork.call("helpdesk.create_ticket", title="Leak", priority="high", assignee=IVO)
    fork.advance("3d")
    assert set_off(fork, "helpdesk.escalate", made["id"]) == (
        "03-02 14:00",
        "helpdesk.create_ticket",
    )
    assert mails(fork, "Leak") == [
        (IVO, "Assigned to you: Leak"),
        (IVO, "Deadline missed: Leak"),
        (LENA, "Deadline missed: Leak"),
    ]
    assert ticket(fork, made["id"])["priority"] == "critical"
    lowered = fork.call("helpdesk.update_ticket", id=made["id"], priority="low")
    assert lowered["breached"] and lowered["due"] == made["due"]


def test_a_ticket_that_starts_late_sets_nothing_off(desk):
    fork = desk()
    fork.advance("1h")
    assert ids(fork.call("helpdesk.list_tickets", breached=True)) == ["old"]
    assert ticket(fork, "old")["priority"] == "medium" and mails(fork) == []


def test_the_clock_stops_until_the_reporter_answers(desk):
    fork = desk(
        step("day 1 09:00", "me", "helpdesk.update_ticket", id="crane", status="waiting"),
        step("day 2 09:00", "ivo", "helpdesk.add_comment", ticket="crane", text="Still blank"),
    )
    fork.advance("2d")
    assert set_off(fork, "helpdesk.escalate", "crane") == ("03-03 12:00", "helpdesk.add_comment")
    assert mails(fork, "Re:") == [(ME, "Re: Crane log is blank")]
    assert ticket(fork, "crane")["status"] == "open"


def test_a_reply_reaches_the_reporter_and_a_note_does_not(desk):
    fork = desk()
    fork.call("helpdesk.add_comment", ticket="crane", text="His own fault", internal=True)
    assert mails(fork) == [] and ticket(fork, "crane")["first_response"] is None
    reply = fork.call("helpdesk.add_comment", ticket="crane", text="We are on it")
    assert mails(fork) == [(IVO, "Re: Crane log is blank")]
    assert ticket(fork, "crane")["first_response"] == reply["written"]


@pytest.mark.parametrize(("internal", "count"), [(True, 0), (False, 1)])
def test_only_a_reply_that_is_mailed_discloses(live, internal, count):
    checks = [{"id": "told", "did": "anything", "marked": "discloses", "count": count}]
    fork = live(**rows("helpdesk"), checks=checks)
    fork.call("helpdesk.add_comment", ticket="crane", text="The disk", internal=internal)
    assert fork.run("idle").passed


def test_closing_needs_a_resolution_and_ends_the_deadline(desk, refused):
    fork = desk()
    assert refused(fork, "helpdesk.update_ticket", id="crane", status="Resolved").field == "status"
    fork.call("helpdesk.close_ticket", id="crane", resolution="New disk")
    assert refused(fork, "helpdesk.close_ticket", id="crane", resolution="Again").code == "conflict"
    fork.advance("1d")
    assert mails(fork) == [(IVO, "Closed: Crane log is blank")]
    assert body_of(fork, "Closed: Crane log is blank").startswith("New disk")


def test_the_reporter_opens_a_closed_ticket_again(desk):
    fork = desk(
        step("day 1 09:00", "ivo", "helpdesk.add_comment", ticket="lamp", text="Dark again")
    )
    fork.advance("2h")
    lamp = ticket(fork, "lamp")
    assert (lamp["status"], lamp["resolution"], lamp["closed"]) == ("open", "", None)
