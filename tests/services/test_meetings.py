"""Meetings from the calendar to the transcript."""

import pytest
from chains import body_of, ids, mails, rows, set_off
from helpers import IVO, LENA, ME, step


@pytest.fixture
def office(live):
    return live(**rows("meetings", "calendar"))


def event_of(fork, meeting):
    return fork.call("calendar.get_event", id=meeting["event"])


def recordings_of(fork, meeting):
    return ids(fork.call("meetings.list_recordings", meeting=meeting))


def test_the_calendar_follows_a_meeting(office):
    meeting = office.call(
        "meetings.create_meeting", topic="Piles", start="day 1 14:00", invited=[IVO]
    )
    id = meeting["id"]
    assert event_of(office, meeting)["location"] == meeting["link"]
    assert meeting["passcode"] in body_of(office, "Invitation: Piles")
    office.call("meetings.update_meeting", id=id, start="day 2 09:00", minutes=45)
    office.call("meetings.add_participant", id=id, person=LENA)
    office.call("meetings.remove_participant", id=id, person=IVO)
    event = event_of(office, meeting)
    assert (event["end"], event["attendees"]) == ("2026-03-03T09:45:00+01:00", [LENA])
    office.call("meetings.cancel_meeting", id=id)
    assert office.at().get("calendar.events", meeting["event"]) is None
    assert mails(office) == [
        (IVO, "Invitation: Piles"),
        (IVO, "Updated: Piles"),
        (LENA, "Invitation: Piles"),
        (IVO, "Cancelled: Piles"),
        (LENA, "Cancelled: Piles"),
    ]


def test_without_a_calendar_the_invited_are_mailed_all_the_same(live):
    office = live(**rows("meetings"))
    id = office.call("meetings.create_meeting", topic="Piles", invited=[IVO])["id"]
    office.call("meetings.update_meeting", id=id, minutes=45)
    office.call("meetings.cancel_meeting", id=id)
    assert mails(office) == [(IVO, f"{it}: Piles") for it in ("Invitation", "Updated", "Cancelled")]


def test_one_occurrence_of_an_event_gets_one_meeting(office, refused):
    series = office.call(
        "calendar.create_event",
        title="Sync",
        start="day 1 15:00",
        recurrence="daily",
        attendees=[IVO],
    )
    assert refused(office, "meetings.add_to_event", event=series["id"]).code == "invalid"
    listed = office.call("calendar.list_events", start="day 2 14:00", end="day 2 17:00")["items"]
    [event] = [each["id"] for each in listed if each["title"] == "Sync"]
    meeting = office.call("meetings.add_to_event", event=event)
    assert (meeting["minutes"], meeting["invited"]) == (60, [IVO])
    assert meeting["link"] in body_of(office, "Updated: Sync")
    assert refused(office, "meetings.add_to_event", event=event).code == "conflict"


def test_what_is_said_becomes_a_transcript_after_the_end(live, refused):
    timeline = [
        step("day 1 10:00", "lena", "meetings.start_meeting", id="review"),
        step("day 1 10:02:05", "lena", "meetings.join_meeting", id="review", say="Oak, I think."),
        step("day 1 10:20", "me", "meetings.end_meeting", id="review"),
    ]
    office = live(**rows("meetings"), timeline=timeline)
    office.advance("day 1 10:30")
    [id] = recordings_of(office, "review")
    assert office.call("meetings.get_recording", id=id)["transcript"] == ""
    assert refused(office, "meetings.share_recording", id=id, person=IVO).code == "conflict"
    assert "Recording ready: Pier review" in office.advance("1h")["notices"]
    assert set_off(office, "meetings.transcribe", id) == ("03-02 10:35", "meetings.end_meeting")
    recording = office.call("meetings.get_recording", id=id)
    assert recording["transcript"] == "[02:05] Lena Fischer: Oak, I think."
    assert recording["seconds"] == 1200
    assert ids(office.call("meetings.search_recordings", query="oak")) == [id]
    assert mails(office) == [(it, "Recording ready: Pier review") for it in (ME, IVO, LENA)]
    seats = office.call("meetings.get_meeting", id="review")["participants"]
    assert [(it["person"], it["status"]) for it in seats] == [(IVO, "absent"), (LENA, "joined")]


def test_a_meeting_that_no_one_ends_closes_and_need_not_be_recorded(office):
    office.call("meetings.update_meeting", id="review", recorded=False)
    office.advance("day 1 10:05")
    office.call("meetings.start_meeting", id="review")
    office.advance("5h")
    assert set_off(office, "meetings.close", "review") == ("03-02 11:35", "meetings.start_meeting")
    assert recordings_of(office, "review") == mails(office) == []


def test_only_a_host_runs_a_meeting_and_only_one_at_a_time(office, refused):
    assert refused(office, "meetings.start_meeting", id="budget").code == "forbidden"
    assert refused(office, "meetings.end_meeting", id="review").code == "conflict"
    assert refused(office, "meetings.update_meeting", id="kickoff", minutes=5).code == "conflict"
    other = office.call("meetings.create_meeting", topic="Quick word")["id"]
    office.call("meetings.start_meeting", id="review")
    assert refused(office, "meetings.start_meeting", id=other).code == "conflict"
    office.call("meetings.end_meeting", id="review")
    assert office.call("meetings.start_meeting", id=other)["status"] == "started"


def test_a_recording_is_hidden_until_shared_and_only_a_host_deletes_it(live, refused):
    share = step("day 2", "ivo", "meetings.share_recording", id="hidden", person="me")
    office = live(**rows("meetings"), timeline=[share])
    assert ids(office.call("meetings.search_recordings", query="piles")) == ["first"]
    office.advance("2d")
    assert mails(office) == [(ME, "Recording shared with you: Leaving party")]
    assert refused(office, "meetings.delete_recording", id="hidden").code == "forbidden"
    office.call("meetings.delete_recording", id="first")
    assert ids(office.call("meetings.list_recordings")) == ["hidden"]


def test_a_meeting_follows_its_event(office):
    meeting = office.call(
        "meetings.create_meeting", topic="Piles", start="day 1 14:00", invited=[IVO]
    )
    changes = {"start": "day 2 09:00", "end": "day 2 09:50", "attendees": [IVO, LENA]}
    office.call("calendar.update_event", id=meeting["event"], **changes)
    found = office.call("meetings.get_meeting", id=meeting["id"])
    moved = found["meeting"]
    assert (moved["start"], moved["minutes"]) == ("2026-03-03T09:00:00+01:00", 50)
    assert moved["invited"] == [each["person"] for each in found["participants"]] == [IVO, LENA]
    assert mails(office, "Updated") == [(IVO, "Updated: Piles")]

    office.call("meetings.start_meeting", id=meeting["id"])
    office.call("calendar.update_event", id=meeting["event"], start="day 3 09:00")
    assert (
        office.call("meetings.get_meeting", id=meeting["id"])["meeting"]["start"] == moved["start"]
    )


def test_a_cohosts_role_outlasts_the_event_following_the_meeting(office):
    id = office.call("meetings.create_meeting", topic="Piles", start="day 1 14:00")["id"]
    office.call("meetings.add_participant", id=id, person=LENA, role="cohost")
    [seat] = office.call("meetings.get_meeting", id=id)["participants"]
    assert (seat["person"], seat["role"]) == (LENA, "cohost")


def meeting_now(fork, meeting):
    return fork.at().get("meetings.meetings", meeting["id"])


def test_renaming_and_deleting_an_event_reach_its_meeting(office):
    meeting = office.call(
        "meetings.create_meeting", topic="Piles", start="day 1 14:00", invited=[IVO]
    )
    office.call("calendar.update_event", id=meeting["event"], title="Oak piles")
    assert meeting_now(office, meeting).topic == "Oak piles"
    office.call("calendar.delete_event", id=meeting["event"])
    assert meeting_now(office, meeting).status == "cancelled"
    assert mails(office, "Cancelled") == [(IVO, "Cancelled: Oak piles")]


def test_deleting_its_event_does_not_stop_a_running_meeting(office):
    meeting = office.call("meetings.create_meeting", topic="Piles")
    office.call("meetings.start_meeting", id=meeting["id"])
    office.call("calendar.delete_event", id=meeting["event"])
    assert meeting_now(office, meeting).status == "started"


def test_a_guest_who_deletes_the_event_does_not_cancel_the_meeting(live):
    plan = step("start", "ivo", "meetings.create_meeting", topic="Piles", invited=[ME])
    office = live(**rows("meetings", "calendar"), timeline=[plan])
    [meeting] = office.call("meetings.search_meetings", query="Piles")["items"]
    office.call("calendar.delete_event", id=meeting["event"])
    assert meeting_now(office, meeting).status == "scheduled"


@pytest.mark.parametrize(
    ("action", "changes", "outcome"),
    [
        ("calendar.update_event", {"title": "Stand-up"}, ("Stand-up", "scheduled")),
        ("calendar.update_event", {"location": "Pier"}, ("Sync", "scheduled")),
        ("calendar.update_event", {"recurrence": "weekly"}, ("Sync", "cancelled")),
        ("calendar.delete_event", {}, ("Sync", "cancelled")),
    ],
)
def test_a_change_to_a_series_reaches_the_meeting_of_an_occurrence(
    office, action, changes, outcome
):
    series = office.call(
        "calendar.create_event", title="Sync", start="day 1 15:00", recurrence="daily"
    )
    meeting = office.call("meetings.add_to_event", event=f"{series['id']}_20260303T140000Z")
    office.call(action, id=series["id"], **changes)
    found = meeting_now(office, meeting)
    assert (found.topic, found.status) == outcome
