"""Single events: times and zones, invitations, rights, free/busy and paging."""

import pytest
from helpers import IVO, LENA, ME, named, step


def create(fork, start="day 2 10:00", title="Review", **args):
    return fork.call("calendar.create_event", title=title, start=start, **args)


def span(event):
    return event["start"][5:16], event["end"][5:16]


def titles(caller, action="calendar.list_events", **args):
    return [event["title"] for event in caller.call(action, **args)["items"]]


def mail_of(fork, person):
    """Subjects, oldest first."""
    found = fork.at().seen_by(person).call("mail.list")["items"]
    return [message["subject"] for message in reversed(found)]


def rows(*events):
    return {"calendar.events": [{"title": "Review", "start": "day 2 10:00"} | e for e in events]}


INVITED = {"id": "review", "organizer": "ivo", "attendees": ["me", "lena"]}


def test_an_event_lasts_an_hour_and_keeps_its_length_when_moved(live):
    fork = live()
    event = create(fork)
    assert span(event) == ("03-03T10:00", "03-03T11:00")
    fork.call("calendar.update_event", id=event["id"], end="day 2 12:30")
    moved = fork.call("calendar.update_event", id=event["id"], start="day 3 09:00")
    assert span(moved) == ("03-04T09:00", "03-04T11:30")


def test_times_are_read_in_the_given_zone_and_shown_in_the_scenarios(live):
    fork = live()
    event = create(fork, "2026-03-03 09:00", timezone="America/New_York", attendees="ivo")
    assert (event["start"], event["timezone"]) == ("2026-03-03T15:00:00+01:00", "America/New_York")
    [invitation] = fork.at().seen_by("ivo").call("mail.list")["items"]
    assert "2026-03-03 09:00 to 10:00 (America/New_York)" in invitation["body"]
    moved = fork.call("calendar.update_event", id=event["id"], start="2026-03-03 16:00")
    assert (moved["start"], moved["timezone"]) == ("2026-03-03T16:00:00+01:00", "America/New_York")


@pytest.mark.parametrize(
    ("args", "field", "advice"),
    [
        ({"end": "day 2 09:00"}, "end", "before the start"),
        ({"start": "2026-03-29 02:30"}, "start", "does not happen"),
        ({"start": "2026-10-25 02:30"}, "start", "happens twice"),
        ({"timezone": "Tokyo"}, "timezone", "Asia/Tokyo"),
        ({"title": ""}, "title", "at least 1"),
    ],
)
def test_an_impossible_event_is_refused_and_no_one_is_invited(live, refused, args, field, advice):
    event = {"title": "Review", "start": "day 2 10:00", "attendees": "ivo"} | args
    refusal = refused(live(), "calendar.create_event", **event)
    assert refusal.field == field
    assert advice in refusal.message


@pytest.mark.parametrize(
    ("args", "expected"),
    [
        ({"start": "2026-03-04"}, ("03-04T00:00", "03-05T00:00")),
        ({"start": "2026-03-04", "end": "2026-03-04"}, ("03-04T00:00", "03-05T00:00")),
        ({"start": "2026-03-04", "end": "2026-03-07"}, ("03-04T00:00", "03-07T00:00")),
        ({"start": "2026-03-04 15:00", "end": "2026-03-06 23:59"}, ("03-04T00:00", "03-07T00:00")),
        ({"start": "2026-03-29"}, ("03-29T00:00", "03-30T00:00")),
        ({"start": "2026-03-04", "timezone": "Asia/Tokyo"}, ("03-04T00:00", "03-05T00:00")),
    ],
)
def test_an_all_day_event_covers_whole_dates(live, args, expected):
    assert span(create(live(), all_day=True, **args)) == expected


def test_an_all_day_event_keeps_its_dates_whatever_the_zone(live):
    fork = live()
    trip = create(fork, "2026-03-04", end="2026-03-06", all_day=True, timezone="America/New_York")
    moved = fork.call("calendar.update_event", id=trip["id"], start="2026-03-28")
    assert span(moved) == ("03-28T00:00", "03-30T00:00")
    assert fork.call("calendar.update_event", id=trip["id"], timezone="Asia/Tokyo") == moved


def test_an_all_day_event_that_is_given_a_time_lasts_an_hour(live):
    fork = live()
    event = create(fork, "day 2", all_day=True)["id"]
    timed = fork.call("calendar.update_event", id=event, all_day=False, start="day 2 23:30")
    assert span(timed) == ("03-03T23:30", "03-04T00:30")
    whole = fork.call("calendar.update_event", id=event, all_day=True, start="day 4")
    assert span(whole) == ("03-05T00:00", "03-06T00:00")


def test_a_window_holds_what_overlaps_it_and_not_what_only_touches_it(live, refused):
    fork = live(
        records=rows(
            {"title": "Before", "start": "day 2 09:00"},
            {"title": "Leave", "start": "2026-02-01", "end": "2026-04-01"},
            {"title": "Overnight", "start": "day 1 22:00", "end": "day 2 10:01"},
            {"title": "Reminder", "end": "day 2 10:00"},
            {"title": "After", "start": "day 2 11:00"},
        )
    )
    during = titles(fork, start="day 2 10:00", end="day 2 11:00")
    assert during == ["Leave", "Overnight", "Reminder"]
    assert "00:00" in refused(fork, "calendar.list_events", start="day 2", end="day 2").message


def test_pages_hold_each_event_and_occurrence_once(live, every_page, refused):
    fork = live(
        records=rows(
            *[{"attendees": ["me"]}] * 4,
            *[{"start": "2026-02-01", "end": "2026-04-01"}] * 3,
            {"recurrence": "FREQ=DAILY;COUNT=4"},
            INVITED,
        )
    )
    whole = fork.call("calendar.list_events")["items"]
    assert len({event["id"] for event in whole}) == len(whole) == 12
    assert every_page(fork, "calendar.list_events") == whole
    assert len({e["id"] for e in every_page(fork, "calendar.search_events", query="review")}) == 9
    for cursor in ("review", "day 2", "soon/review"):
        assert refused(fork, "calendar.list_events", cursor=cursor).field == "cursor"


def test_search_follows_an_events_present_words(live):
    fork = live()
    event = create(fork, title="预算会议", location="Zürich", attendees="ivo")
    for query in ("会议", "zurich", "ivo"):
        assert titles(fork, "calendar.search_events", query=query) == ["预算会议"]
    fork.call("calendar.update_event", id=event["id"], location="")
    assert titles(fork, "calendar.search_events", query="zurich") == []


def test_each_person_is_mailed_what_a_change_means_for_them(live):
    fork = live()
    event = create(fork, attendees=["ivo", "me"])["id"]
    fork.call("calendar.update_event", id=event, title="Review")
    fork.call("calendar.update_event", id=event, location="Aurora")
    fork.call("calendar.update_event", id=event, attendees=["lena"])
    assert (titles(fork.at().seen_by("ivo")), titles(fork.at().seen_by("lena"))) == ([], ["Review"])
    fork.call("calendar.delete_event", id=event)
    assert mail_of(fork, "ivo") == ["Invitation: Review", "Updated: Review", "Cancelled: Review"]
    assert mail_of(fork, "lena") == ["Invitation: Review", "Cancelled: Review"]
    assert mail_of(fork, "me") == titles(fork) == []


def test_a_silent_step_changes_the_calendar_without_mail_or_notice(live):
    invite = step(
        "start", "ivo", "calendar.create_event", title="Review", start="day 2 10:00", attendees="me"
    )
    move = step("day 1 12:00", "ivo", "calendar.update_event", id="$review", start="day 2 15:00")
    fork = live(timeline=[named("review", invite), move | {"silent": True}])
    assert "Calendar event added: Review" in fork.advance("1h")["notices"]
    assert fork.advance("8h")["notices"] == []
    assert mail_of(fork, "me") == ["Invitation: Review"]
    assert span(fork.call("calendar.list_events")["items"][0])[0] == "03-03T15:00"


def test_invitations_work_in_a_world_without_mail(live):
    fork = live(services=["calendar"])
    create(fork, attendees="ivo")
    assert titles(fork.at().seen_by("ivo")) == ["Review"]


def test_the_organizer_hears_each_new_answer_once(live):
    fork = live(records=rows(INVITED))
    for response in ("tentative", "accepted", "accepted"):
        event = fork.call("calendar.respond", id="review", response=response, comment="Gladly")
    assert event["responses"] == {ME: "accepted", LENA: "unanswered"}
    assert mail_of(fork, "ivo") == ["Tentative: Review", "Accepted: Review"]
    assert fork.at().seen_by("ivo").call("mail.list")["items"][0]["body"].startswith("Gladly")
    assert mail_of(fork, "lena") == []


def test_moving_an_event_asks_again_and_renaming_it_does_not(live):
    fork = live(records=rows(INVITED))
    fork.call("calendar.respond", id="review", response="accepted")
    renamed = fork.call("calendar.update_event", id="review", title="Audit")
    moved = fork.call("calendar.update_event", id="review", start="day 3 10:00")
    assert (renamed["responses"][ME], moved["responses"][ME]) == ("accepted", "unanswered")
    assert mail_of(fork, "lena") == ["Updated: Audit"] * 2


def test_an_organizer_has_no_invitation_to_answer(live, refused):
    fork = live(records=rows({"id": "own"}))
    assert refused(fork, "calendar.respond", id="own", response="accepted").code == "forbidden"


def test_guests_cannot_edit_a_locked_event_or_lock_an_open_one(live, refused):
    fork = live(records=rows(INVITED, INVITED | {"id": "locked", "guests_can_edit": False}))
    assert fork.call("calendar.get_event", id="locked")["guests_can_edit"] is False
    for args in (
        {"id": "locked", "title": "Mine"},
        {"id": "locked", "guests_can_edit": True},
        {"id": "review", "guests_can_edit": False},
    ):
        refusal = refused(fork, "calendar.update_event", **args)
        assert refusal.code == "forbidden"
        assert IVO in refusal.message


def test_an_attendees_delete_only_takes_them_off(live):
    fork = live(records=rows(INVITED | {"guests_can_edit": False}))
    fork.call("calendar.delete_event", id="review")
    assert titles(fork) == []
    assert fork.at().get("calendar.events", "review").attendees == [LENA]
    assert (mail_of(fork, "ivo"), mail_of(fork, "lena")) == (["Declined: Review"], [])


@pytest.mark.parametrize("suffix", ["", "_20260304T090000Z"])
@pytest.mark.parametrize(
    ("action", "more"),
    [
        ("calendar.get_event", {}),
        ("calendar.update_event", {"attendees": "me"}),
        ("calendar.delete_event", {}),
        ("calendar.respond", {"response": "accepted"}),
    ],
)
def test_another_persons_event_looks_like_none_at_all(live, refused, action, more, suffix):
    fork = live(records=rows({"id": "secret", "organizer": "ivo", "recurrence": "daily"}))
    hidden = refused(fork, action, id=f"secret{suffix}", **more)
    missing = refused(fork, action, id=f"absent{suffix}", **more)
    assert str(hidden).replace("secret", "absent") == str(missing)
    assert titles(fork) == titles(fork, "calendar.search_events", query="review") == []


def test_free_busy_merges_periods_and_reveals_only_times(live):
    fork = live(
        records=rows(
            {"organizer": "ivo", "title": "Doctor", "start": "day 2 08:30", "end": "day 2 10:00"},
            {"organizer": "ivo", "start": "day 1 10:00", "recurrence": "daily"},
            {"start": "day 2 13:00"},
            {"start": "day 2", "all_day": True, "busy": False},
            {"id": "dull", "organizer": "lena", "attendees": "me", "start": "day 2 15:00"},
        )
    )
    fork.call("calendar.respond", id="dull", response="declined")
    people = ["me", "ivo", "guest@far.example"]
    found = fork.call("calendar.free_busy", start="day 2 09:00", end="day 2 17:00", people=people)
    assert list(map(span, found["busy"][IVO])) == [("03-03T09:00", "03-03T11:00")]
    assert list(map(span, found["busy"][ME])) == [("03-03T13:00", "03-03T14:00")]
    assert found["busy"]["guest@far.example"] is None
    assert list(map(span, found["free"])) == [
        ("03-03T11:00", "03-03T13:00"),
        ("03-03T14:00", "03-03T17:00"),
    ]
    assert "Doctor" not in str(found)


def test_free_busy_looks_at_most_a_year_ahead(live, refused):
    refusal = refused(live(), "calendar.free_busy", start="start", end="2030-01-01")
    assert "366 days" in refusal.message
