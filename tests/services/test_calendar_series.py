"""Recurring events. Berlin's clocks go forward on 29 March, and New York's on 8 March."""

import time

import pytest
from helpers import IVO, LENA, ME

from worldsim import BadInput

STANDUP = {
    "id": "standup",
    "title": "Standup",
    "start": "2026-03-02 09:00",
    "recurrence": "FREQ=DAILY;COUNT=3",
    "attendees": ["ivo"],
}
TUESDAY = "standup_20260303T080000Z"


@pytest.fixture
def series(live):
    return lambda **fields: live(records={"calendar.events": [STANDUP | fields]})


def agenda(caller, start="2026-01-01", end="2033-01-01"):
    return caller.call("calendar.list_events", start=start, end=end)["items"]


def starts(caller, **window):
    return [event["start"][5:16] for event in agenda(caller, **window)]


def mail_of(fork, person):
    return [mail["subject"] for mail in fork.at().seen_by(person).call("mail.list")["items"]]


@pytest.mark.parametrize(
    ("start", "rule", "days"),
    [
        ("03-05", "Weekdays", "03-05 03-06 03-09 03-10"),
        ("03-02", "weekly", "03-02 03-09 03-16 03-23"),
        ("01-31", "monthly", "01-31 03-31 05-31 07-31"),
        ("03-02", "RRULE:freq=weekly; byday=MO,TH; count=3", "03-02 03-05 03-09"),
        ("03-02", "FREQ=WEEKLY;INTERVAL=2;UNTIL=20260330", "03-02 03-16 03-30"),
        ("03-02", "FREQ=DAILY;UNTIL=20260304T080000Z", "03-02 03-03 03-04"),
        ("03-02", "FREQ=DAILY;UNTIL=20260304T075959Z", "03-02 03-03"),
        ("03-27", "FREQ=MONTHLY;BYDAY=-1FR;COUNT=3", "03-27 04-24 05-29"),
        ("03-30", "FREQ=MONTHLY;BYDAY=5MO", "03-30 06-29 08-31 11-30"),
    ],
)
def test_a_rule_gives_its_days(series, start, rule, days):
    fork = series(start=f"2026-{start} 09:00", recurrence=rule)
    assert starts(fork)[:4] == [f"{day}T09:00" for day in days.split()]


def test_a_series_follows_the_wall_clock_of_its_own_zone(series):
    fork = series(timezone="America/New_York", recurrence="weekly")
    assert starts(fork, end="2026-04-01") == [
        "03-02T15:00",
        "03-09T14:00",
        "03-16T14:00",
        "03-23T14:00",
        "03-30T15:00",
    ]


def test_a_skipped_time_is_an_hour_later_and_a_repeated_one_happens_once(series):
    fork = series(start="2026-03-02 02:30", recurrence="daily")
    [spring] = agenda(fork, "2026-03-29", "2026-03-30")
    [autumn] = agenda(fork, "2026-10-25", "2026-10-26")
    assert spring["start"] == "2026-03-29T03:30:00+02:00"
    assert autumn["start"] == "2026-10-25T02:30:00+02:00"
    assert fork.call("calendar.get_event", id=spring["id"]) == spring


def test_all_day_occurrences_stay_whole_days_across_a_clock_change(series):
    fork = series(start="2026-03-28", all_day=True)
    assert [event["end"] for event in agenda(fork)] == [
        "2026-03-29T00:00:00+01:00",
        "2026-03-30T00:00:00+02:00",
        "2026-03-31T00:00:00+02:00",
    ]


@pytest.mark.parametrize(
    ("rule", "advice"),
    [
        ("FREQ=YEARLY;BYMONTH=2;BYMONTHDAY=30", "does not fall on Monday 2026-03-02"),
        ("FREQ=DAILY;BYMONTH=2;BYMONTHDAY=30", "does not fall on"),
        ("FREQ=DAILY;BYSETPOS=2", "does not fall on"),
        ("FREQ=WEEKLY;BYDAY=TU", "does not fall on"),
        ("FREQ=MONTHLY;BYDAY=1MO,9MO", "counts up to 5"),
        ("FREQ=YEARLY;BYMONTH=3,13", "counts up to 12"),
        ("FREQ=SECONDLY", "not valid"),
        ("FREQ=DAILY;INTERVAL=0", "not valid"),
        ("FREQ=DAILY;UNTIL=2026-04-01", "UNTIL=20261231"),
        ("FREQ=DAILY;UNTIL=20260101", "before the start"),
        ("FREQ=DAILY;COUNT=2;UNTIL=20260401", "at most one of"),
        ("weekley", "did you mean 'WEEKLY'"),
    ],
)
def test_a_rule_that_cannot_work_is_refused_quickly(live, refused, rule, advice):
    fork, began = live(), time.process_time()
    event = {"title": "Never", "start": "2026-03-02 09:00", "recurrence": rule}
    refusal = refused(fork, "calendar.create_event", **event)
    assert time.process_time() - began < 2
    assert refusal.field == "recurrence"
    assert advice in refusal.message


def test_moving_one_occurrence_leaves_the_others_and_keeps_its_id(series):
    fork = series()
    fork.call("calendar.update_event", id=TUESDAY, start="2026-03-01 16:00")
    assert starts(fork) == ["03-01T16:00", "03-02T09:00", "03-04T09:00"]
    assert starts(fork.at().seen_by("ivo")) == starts(fork)
    moved = agenda(fork)[0]
    assert (moved["id"], moved["series"]) == (TUESDAY, "standup")
    assert mail_of(fork, "ivo") == ["Updated: Standup"]


@pytest.mark.parametrize("moved_first", [False, True])
def test_a_cancelled_occurrence_stays_gone(series, refused, moved_first):
    fork = series()
    if moved_first:
        fork.call("calendar.update_event", id=TUESDAY, start="day 2 16:00")
    fork.call("calendar.delete_event", id=TUESDAY)
    renamed = fork.call("calendar.update_event", id="standup", title="Sync")
    assert renamed["skipped"] == ["2026-03-03T09:00:00+01:00"]
    assert starts(fork) == ["03-02T09:00", "03-04T09:00"]
    assert refused(fork, "calendar.delete_event", id=TUESDAY).code == "not_found"


@pytest.mark.parametrize("stamp", ["20260303T081500Z", "20260305T080000Z", "20261399T000000Z"])
def test_an_occurrence_that_the_rule_lacks_is_not_found(series, refused, stamp):
    assert refused(series(), "calendar.get_event", id=f"standup_{stamp}").code == "not_found"


def test_a_rule_is_changed_through_the_series(series, refused):
    refusal = refused(series(), "calendar.update_event", id=TUESDAY, recurrence="weekly")
    assert refusal.field == "recurrence"


def test_an_exception_follows_its_series_in_all_that_it_did_not_change(series):
    fork = series()
    fork.call("calendar.update_event", id=TUESDAY, location="Roof", attendees=[])
    changes = {"title": "Sync", "location": "Hall", "attendees": ["ivo", "lena"]}
    fork.call("calendar.update_event", id="standup", end="day 1 09:15", **changes)
    tuesday = fork.call("calendar.get_event", id=TUESDAY)
    assert (tuesday["title"], tuesday["location"]) == ("Sync", "Roof")
    assert (tuesday["attendees"], tuesday["end"]) == ([LENA], "2026-03-03T09:15:00+01:00")


def test_moving_a_series_drops_exceptions_to_the_old_times(series):
    fork = series()
    fork.call("calendar.update_event", id=TUESDAY, start="day 2 16:00")
    fork.call("calendar.update_event", id="standup", start="day 1 10:00")
    assert starts(fork) == ["03-02T10:00", "03-03T10:00", "03-04T10:00"]


@pytest.mark.parametrize(
    ("rule", "expected"),
    [("FREQ=DAILY;UNTIL=20260303", ["03-02T09:00", "03-03T16:00"]), ("", ["03-02T09:00"])],
)
def test_ending_a_series_early_keeps_the_exceptions_before_its_end(series, rule, expected):
    fork = series()
    fork.call("calendar.update_event", id=TUESDAY, start="day 2 16:00")
    fork.call("calendar.update_event", id="standup", recurrence=rule)
    assert starts(fork) == expected


def test_deleting_a_series_tells_the_guest_of_a_single_occurrence(series):
    fork = series()
    fork.call("calendar.update_event", id=TUESDAY, attendees=["ivo", "lena"])
    assert starts(fork.at().seen_by("lena")) == ["03-03T09:00"]
    fork.call("calendar.delete_event", id="standup")
    assert fork.at()["calendar.events"] == []
    assert mail_of(fork, "lena") == ["Cancelled: Standup", "Invitation: Standup"]
    assert mail_of(fork, "ivo") == ["Cancelled: Standup"]


def answers(fork):
    return [event["responses"][ME] for event in agenda(fork)]


def test_an_answer_to_one_occurrence_overrides_the_answer_to_the_series(series):
    fork = series(organizer="ivo", attendees=["me"])
    fork.call("calendar.respond", id="standup", response="accepted")
    fork.call("calendar.respond", id=TUESDAY, response="declined")
    assert answers(fork) == ["accepted", "declined", "accepted"]
    assert fork.call("calendar.free_busy", start="day 2", end="day 3")["busy"] == {ME: []}


def test_a_moved_occurrence_is_asked_again_and_a_renamed_one_is_not(series):
    fork = series(organizer="ivo", attendees=["me"])
    fork.call("calendar.respond", id="standup", response="accepted")
    fork.call("calendar.update_event", id=TUESDAY, title="Demo")
    assert answers(fork) == ["accepted"] * 3
    fork.call("calendar.update_event", id=TUESDAY, start="day 2 16:00")
    assert answers(fork) == ["accepted", "unanswered", "accepted"]


def test_moving_a_series_forgets_answers_to_its_occurrences(series):
    fork = series(organizer="ivo", attendees=["me"])
    fork.call("calendar.respond", id=TUESDAY, response="declined")
    fork.call("calendar.update_event", id="standup", end="day 1 09:30")
    assert answers(fork) == ["unanswered"] * 3
    assert fork.at()["calendar.replies"] == []


def test_an_attendee_leaves_one_occurrence_and_then_the_series(series):
    fork = series(organizer="ivo", attendees=["me", "lena"])
    fork.call("calendar.update_event", id="standup_20260304T080000Z", location="Roof")
    fork.call("calendar.delete_event", id=TUESDAY)
    assert starts(fork) == ["03-02T09:00", "03-04T09:00"]
    fork.call("calendar.delete_event", id="standup")
    assert starts(fork) == []
    remaining = agenda(fork.at().seen_by("lena"))
    assert [(event["organizer"], event["attendees"]) for event in remaining] == [(IVO, [LENA])] * 3


def test_a_starting_series_skips_only_real_occurrences_and_mails_no_one(series):
    fork = series(skipped=["day 2 09:00"])
    assert (starts(fork), mail_of(fork, "ivo")) == (["03-02T09:00", "03-04T09:00"], [])
    with pytest.raises(BadInput, match="no occurrence starts at 2026-03-03T00:00"):
        series(skipped=["day 2"])
