"""Issues that wait for each other, milestones, and who is told."""

import pytest
from chains import body_of, ids, mails, rows, set_off
from helpers import IVO, LENA, ME, step

UPDATE = "issues.update_issue"


@pytest.fixture
def tracker(live):
    return live(**rows("issues"))


def test_an_issue_waits_for_its_last_blocker(tracker, refused):
    assert "#1, #2" in refused(tracker, UPDATE, id="piles", status="in_progress").message
    tracker.call(UPDATE, id="survey", status="done")
    assert refused(tracker, UPDATE, id="piles", status="done").message == "it is blocked by #2"
    assert mails(tracker, "Unblocked") == []
    tracker.call(UPDATE, id="permit", status="dropped")
    assert mails(tracker, "Unblocked") == [(IVO, "Unblocked: #3 Drive the piles")]
    tracker.call(UPDATE, id="piles", status="in_progress")
    assert tracker.call(UPDATE, id="survey", status="open")["closed"] is None
    assert ids(tracker.call("issues.list_issues", blocked=True)) == ["piles"]


def test_blockers_exist_and_form_no_circle(tracker, refused):
    deck = tracker.call("issues.create_issue", title="Lay the deck", blocked_by=["piles"])
    assert (deck["number"], deck["blocked"]) == (4, True)
    assert tracker.call("issues.get_issue", id="#3")["blocks"] == [deck["id"]]
    for blocker, code in ((deck["id"], "conflict"), ("survey", "conflict"), ("x", "not_found")):
        assert refused(tracker, UPDATE, id="survey", blocked_by=[blocker]).code == code


def test_people_hear_only_of_what_concerns_them(live):
    timeline = [
        step("day 1 09:00", "ivo", "issues.add_comment", issue="permit", text="Sent."),
        step("day 1 09:10", "lena", UPDATE, id="permit", assignee="me"),
    ]
    tracker = live(**rows("issues"), timeline=timeline)
    notices = tracker.advance("3h")["notices"]
    assert "Assigned to you: #2 Get the permit" in notices
    assert not any("commented" in notice for notice in notices)
    tracker.call(UPDATE, id="permit", status="done")
    tracker.call(UPDATE, id="survey", assignee=ME)
    assert mails(tracker) == [
        (LENA, "Ivo Marek commented: #2 Get the permit"),
        (ME, "Assigned to you: #2 Get the permit"),
        (LENA, "Closed: #2 Get the permit"),
        (IVO, "Closed: #2 Get the permit"),
        (LENA, "No longer yours: #1 Survey the pier"),
    ]
    assert [it["about"] for it in tracker.call("issues.list_notifications")["items"]] == ["permit"]


def test_a_closed_milestone_has_no_unfinished_issue(tracker, refused):
    close = "issues.close_milestone"
    tracker.call(UPDATE, id="survey", status="done")
    assert "#3" in refused(tracker, close, id="spring").message
    assert refused(tracker, close, id="spring", move_to="spring").code == "conflict"
    assert refused(tracker, close, id="summer").code == "forbidden"
    tracker.call(close, id="spring", move_to="summer")
    counts = tracker.call("issues.get_milestone", id="summer")["issues"]
    assert counts == {"open": 1, "in_progress": 0, "done": 0, "dropped": 0}
    assert refused(tracker, UPDATE, id="permit", milestone="spring").field == "milestone"
    assert refused(tracker, UPDATE, id="survey", status="open").field == "milestone"
    tracker.call(UPDATE, id="survey", status="open", clear=["milestone"])


def test_a_missed_milestone_is_told_to_those_who_have_work_left(tracker):
    tracker.call(UPDATE, id="survey", status="done")
    tracker.call("issues.update_milestone", id="spring", due="day 4 12:00")
    tracker.advance("day 5")
    assert set_off(tracker, "issues.fall_due", "spring") == (
        "03-05 12:00",
        "issues.update_milestone",
    )
    subject = "Milestone overdue: Spring opening"
    assert mails(tracker, "overdue") == [(ME, subject), (IVO, subject)]
    assert body_of(tracker, subject) == "#3 Drive the piles"
