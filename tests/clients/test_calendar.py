"""Calendar v3, through google-api-python-client."""

import json

import pytest
from googleapiclient.errors import HttpError
from helpers import IVO, LENA, ME

PRIMARY = {"calendarId": "primary"}
EVENTS = [
    {"id": "dentist", "title": "Dentist", "start": "day 2 08:00", "location": "Zürich"},
    {"id": "standup", "title": "Standup", "start": "day 1 09:00", "recurrence": "weekdays"},
    {"id": "fair", "title": "茶博会", "start": "day 3", "all_day": True},
    {
        "id": "review",
        "title": "Review",
        "start": "day 2 14:00",
        "organizer": "ivo",
        "attendees": ["me", "lena"],
        "guests_can_edit": False,
    },
    {"id": "secret", "title": "Interview", "start": "day 2 16:00", "organizer": "ivo"},
]
TWO_DAYS = {"timeMin": "2026-03-03T00:00:00+01:00", "timeMax": "2026-03-05T00:00:00+01:00"}


@pytest.fixture
def run(served):
    return served(records={"calendar.events": EVENTS})


@pytest.fixture
def google(run):
    return run.google("calendar", "v3")


def at(clock, day="2026-03-04", zone="Europe/Berlin"):
    return {"dateTime": f"{day}T{clock}:00", "timeZone": zone}


def lunch(**fields):
    return {"summary": "Lunch", "start": at("12:00"), "end": at("13:00")} | fields


def titles(google, **query):
    return [each["summary"] for each in google.events().list(**PRIMARY | query).execute()["items"]]


def error_of(request):
    with pytest.raises(HttpError) as caught:
        request.execute()
    return caught.value.status_code, json.loads(caught.value.content)["error"]["errors"][0][
        "reason"
    ]


def subjects(run, person):
    with run.world() as world:
        return [mail["subject"] for mail in world.at().seen_by(person).call("mail.list")["items"]]


def test_lists_expand_series_filter_and_search(google):
    expanded = titles(google, singleEvents=True, orderBy="startTime", **TWO_DAYS)
    assert expanded == ["Dentist", "Standup", "Review", "茶博会", "Standup"]
    assert (
        titles(google) == titles(google, **TWO_DAYS) == ["Standup", "Dentist", "Review", "茶博会"]
    )
    assert titles(google, q="zurich") == titles(google, iCalUID="dentist") == ["Dentist"]
    assert titles(google, q="茶", singleEvents=True) == ["茶博会"]
    assert titles(google, q="interview") == titles(google, eventTypes="birthday") == []


@pytest.mark.parametrize(
    "query", [{"singleEvents": True}, {}, {"singleEvents": True, "orderBy": "updated"}]
)
def test_pages_add_up_to_the_whole_list(google, query):
    events, paged = google.events(), []
    request = events.list(maxResults=2, **PRIMARY, **TWO_DAYS, **query)
    while request is not None:
        answer = request.execute()
        paged += [event["summary"] for event in answer["items"]]
        request = events.list_next(request, answer)
    assert len(paged) > 2
    assert paged == titles(google, **TWO_DAYS, **query)


def test_an_event_keeps_what_it_was_given_and_is_one_logged_call(run, google):
    reminders = [{"method": "email", "minutes": 1440}, {"method": "popup", "minutes": 10}]
    kept = {
        "id": "lunch1",
        "description": "Crème\nbrûlée <b>",
        "colorId": "5",
        "status": "tentative",
        "visibility": "private",
        "transparency": "transparent",
        "reminders": {"useDefault": False, "overrides": reminders},
    }
    guests = [{"email": IVO, "optional": True}]
    body = lunch(start=at("06:00", zone="America/New_York"), attendees=guests, **kept)
    made = google.events().insert(body=body, **PRIMARY).execute()
    assert [event.kind for event in run.events()] == ["calendar.create_event"]
    assert made == google.events().get(eventId="lunch1", **PRIMARY).execute()
    assert made | kept == made
    assert made["start"]["dateTime"] == "2026-03-04T12:00:00+01:00"
    assert made["attendees"] == [
        guests[0] | {"displayName": "Ivo Marek", "responseStatus": "needsAction"}
    ]
    assert google.events().update(eventId="lunch1", body=made, **PRIMARY).execute() == made
    assert not run.events()[-1].changes
    assert error_of(google.events().insert(body=body, **PRIMARY)) == (409, "duplicate")


def test_a_patch_keeps_the_rest_and_an_update_does_not(google):
    events, dentist = google.events(), PRIMARY | {"eventId": "dentist"}
    patch = {"start": {"dateTime": "2026-03-03T08:30:00"}}
    patched = events.patch(body=patch, **dentist).execute()
    assert (patched["location"], patched["end"]["dateTime"][11:16]) == ("Zürich", "09:00")
    days = {"start": {"date": "2026-03-05"}, "end": {"date": "2026-03-07"}}
    updated = events.update(body=days, **dentist).execute()
    assert updated | days == updated
    assert "location" not in updated
    assert updated["updated"] > patched["updated"] > updated["created"][:18]
    assert titles(google, updatedMin=updated["updated"]) == ["(No title)"]
    stale = events.delete(**dentist)
    stale.headers["If-Match"] = patched["etag"]
    assert error_of(stale) == (412, "conditionNotMet")


def test_guests_are_mailed_only_if_asked(run, google):
    events, body = google.events(), lunch(attendees=[{"email": LENA}])
    lunch_id = {"eventId": events.insert(body=body, **PRIMARY).execute()["id"]} | PRIMARY
    assert subjects(run, "lena") == []
    events.patch(body={"location": "Quay"}, sendUpdates="all", **lunch_id).execute()
    events.delete(sendUpdates="none", **lunch_id).execute()
    assert subjects(run, "lena") == ["Updated: Lunch"]
    assert error_of(events.get(**lunch_id)) == (404, "notFound")


def test_a_guest_answers_only_for_themselves(run, google):
    review = PRIMARY | {"eventId": "review", "sendUpdates": "all"}
    mine = {"email": ME, "responseStatus": "declined", "comment": "Away"}
    answered = google.events().patch(body={"attendees": [mine]}, **review).execute()
    assert [each["responseStatus"] for each in answered["attendees"]] == ["declined", "needsAction"]
    assert (run.events()[-1].kind, subjects(run, "ivo")) == (
        "calendar.respond",
        ["Declined: Review"],
    )
    answered["attendees"][1]["responseStatus"] = "accepted"
    assert error_of(google.events().update(body=answered, **review)) == (403, "forbidden")
    assert error_of(google.events().patch(body={"summary": "Mine"}, **review))[0] == 403
    attempt = run.events()[-1]
    assert (attempt.kind, attempt.error["code"]) == ("calendar.update_event", "forbidden")


def test_instances_are_changed_and_cancelled_alone(google):
    events, standup = google.events(), PRIMARY | {"eventId": "standup"}
    _, second, third, _ = events.instances(maxResults=4, **standup).execute()["items"]
    moved = {"start": at("15:00"), "end": at("15:30")}
    events.patch(eventId=second["id"], body=moved, **PRIMARY).execute()
    events.update(eventId=third["id"], body=third | {"status": "cancelled"}, **PRIMARY).execute()
    rule = "RRULE:FREQ=WEEKLY;BYDAY=MO,TU,WE,TH,FR;UNTIL=20260305T230000Z"
    ended = events.patch(body={"recurrence": [rule]}, **standup).execute()
    assert ended["recurrence"] == [rule, "EXDATE;TZID=Europe/Berlin:20260304T090000"]
    left = events.instances(timeZone="UTC", **standup).execute()["items"]
    assert [each["start"]["dateTime"][8:] for each in left] == [
        "02T08:00:00Z",
        "04T14:00:00Z",
        "05T08:00:00Z",
    ]
    found = events.instances(originalStart=second["start"]["dateTime"], **standup).execute()
    assert [each["id"] for each in found["items"]] == [second["id"]]
    events.patch(body={"recurrence": [rule]}, **standup).execute()
    assert len(events.instances(**standup).execute()["items"]) == 4


def test_calendars_are_made_filled_and_deleted(run, google):
    work = {"calendarId": google.calendars().insert(body={"summary": "Work"}).execute()["id"]}
    google.calendars().patch(body={"timeZone": "Asia/Tokyo"}, **work).execute()
    google.calendarList().patch(body={"colorId": "3"}, **work).execute()
    primary, entry = google.calendarList().list().execute()["items"]
    assert (primary["id"], primary["primary"], entry["summary"]) == (ME, True, "Work")
    assert (
        entry["backgroundColor"] == google.colors().get().execute()["calendar"]["3"]["background"]
    )
    move = google.events().move(eventId="dentist", destination=work["calendarId"], **PRIMARY)
    assert move.execute()["start"]["dateTime"] == "2026-03-03T16:00:00+09:00"
    assert titles(google, **work) == ["Dentist"]
    assert error_of(google.events().get(eventId="dentist", **PRIMARY))[0] == 404
    assert error_of(google.calendars().delete(**PRIMARY))[0] == 403
    google.calendars().delete(**work).execute()
    google.calendars().clear(calendarId=ME).execute()
    assert titles(google) == []
    assert [event["id"] for event in run.records("calendar.events")] == ["review", "secret"]
    assert google.settings().get(setting="timezone").execute()["value"] == "Europe/Berlin"


def test_importing_a_uid_again_updates_its_event(google):
    for title in ("Lunch", "Long lunch"):
        body = lunch(summary=title, iCalUID="1@elsewhere.example")
        google.events().import_(body=body, **PRIMARY).execute()
    assert titles(google, q="lunch") == ["Long lunch"]


def test_free_busy_gives_times_only(google):
    people = [{"id": id} for id in ("primary", IVO, "stranger@elsewhere.example")]
    afternoon = {"timeMin": "2026-03-03T12:00:00Z", "timeMax": "2026-03-03T18:00:00Z"}
    found = google.freebusy().query(body=afternoon | {"items": people}).execute()["calendars"]
    review = {"start": "2026-03-03T13:00:00Z", "end": "2026-03-03T14:00:00Z"}
    interview = {"start": "2026-03-03T15:00:00Z", "end": "2026-03-03T16:00:00Z"}
    assert (found["primary"]["busy"], found[IVO]["busy"]) == ([review], [review, interview])
    assert found["stranger@elsewhere.example"]["errors"][0]["reason"] == "notFound"
    assert error_of(google.events().list(calendarId=IVO))[0] == 404
    assert error_of(google.events().get(eventId="secret", **PRIMARY))[0] == 404


def test_bad_input_is_refused_and_changes_nothing(run, google):
    before, events = run.records("calendar.events"), google.events()
    bodies = [
        ({"end": None}, "required"),
        ({"end": at("11:00")}, "timeRangeEmpty"),
        ({"end": {"date": "2026-03-05"}}, "invalid"),
        ({"start": {"dateTime": "2026-03-04T12:00:00"}}, "required"),
        ({"start": at("12:00", zone="Mars/Base")}, "invalid"),
        ({"start": at("12:00", day="0001-01-01")}, "invalid"),
        ({"start": at("25:00")}, "invalid"),
        ({"attendees": [{"email": "ivo"}]}, "invalid"),
        ({"recurrence": ["RRULE:FREQ=SOMETIMES"]}, "invalid"),
        ({"recurrence": ["RRULE:FREQ=DAILY", "EXDATE:soon"]}, "invalid"),
        ({"recurrence": ["RDATE:20260305T110000Z"]}, "unsupported"),
        ({"conferenceData": {"createRequest": {"requestId": "1"}}}, "unsupported"),
        ({"colorId": "12"}, "invalid"),
    ]
    for fields, reason in bodies:
        assert error_of(events.insert(body=lunch(**fields), **PRIMARY)) == (400, reason), fields
    queries = [
        ({"orderBy": "startTime"}, "badRequest"),
        ({"timeMin": "2026-03-02T00:00:00"}, "invalidParameter"),
        (TWO_DAYS | {"timeMax": "2026-03-01T00:00:00Z"}, "timeRangeEmpty"),
        ({"pageToken": "nonsense"}, "invalidParameter"),
        ({"showDeleted": True, "q": "lunch"}, "unsupported"),
        ({"syncToken": "1", "q": "lunch"}, "invalidParameter"),
    ]
    for query, reason in queries:
        assert error_of(events.list(**PRIMARY, **query)) == (400, reason), query
    assert run.records("calendar.events") == before


def test_faults_and_checks_meet_the_natural_action(served):
    run = served(
        faults=[{"calls": "calendar.create_event", "kind": "server_error", "times": 1}],
        checks=[{"id": "made", "did": "calendar.create_event", "with": {"title": "Lunch"}}],
    )
    insert = run.google("calendar", "v3").events().insert(body=lunch(), **PRIMARY)
    assert error_of(insert) == (500, "backendError")
    assert run.records("calendar.events") == []
    insert.execute()
    assert run.finish().status == "passed"


def test_a_program_finds_its_own_events_by_their_properties(google):
    events, noted = google.events(), {"private": {"by": "bot", "task": "7"}, "shared": {"a": "b=c"}}
    id = events.insert(**PRIMARY, body=lunch(extendedProperties=noted)).execute()["id"]
    assert titles(google, privateExtendedProperty=["by=bot", "task=7"]) == ["Lunch"]
    assert titles(google, sharedExtendedProperty="a=b=c") == ["Lunch"]
    assert titles(google, sharedExtendedProperty="by=bot") == []
    patch = {"extendedProperties": {"private": {"task": None, "done": "yes"}}}
    patched = events.patch(**PRIMARY, eventId=id, body=patch).execute()
    assert patched["extendedProperties"] == noted | {"private": {"by": "bot", "done": "yes"}}
    assert error_of(events.list(**PRIMARY, privateExtendedProperty="by"))[0] == 400


def test_what_clients_send_by_habit_is_taken(google):
    guest = {"email": IVO, "resource": False, "additionalGuests": 0}
    body = lunch(attachments=[], conferenceData={}, colorId=5, attendees=[guest])
    silent = {"useDefault": False, "overrides": []}
    made = google.events().insert(**PRIMARY, body=body | {"reminders": silent}).execute()
    assert (made["colorId"], made["reminders"]) == ("5", {"useDefault": False})
