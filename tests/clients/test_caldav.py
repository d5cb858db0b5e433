"""CalDAV, through the caldav client, and its agreement with Calendar v3."""

from datetime import UTC, date, datetime, timedelta
from http.client import HTTPConnection
from urllib.parse import urlsplit
from zoneinfo import ZoneInfo

import caldav
import pytest
from caldav.lib import error
from helpers import IVO, ME, step

BERLIN = ZoneInfo("Europe/Berlin")
EVENTS = [
    {"id": "dentist", "title": "Dentist", "start": "day 2 08:00", "description": "a\r\nb\x07"},
    {"id": "fair", "title": "茶博会", "start": "day 3", "all_day": True},
    {
        "id": "review",
        "title": "Review",
        "start": "day 2 14:00",
        "organizer": "ivo",
        "attendees": ["me", "lena"],
        "guests_can_edit": False,
        "recurrence": "FREQ=WEEKLY;UNTIL=20260310",
    },
    {"id": "secret", "title": "Interview", "start": "day 2 16:00", "organizer": "ivo"},
]
SPRING = {"start": datetime(2026, 3, 1, tzinfo=UTC), "end": datetime(2026, 5, 1, tzinfo=UTC)}


@pytest.fixture
def run(served):
    return served(records={"calendar.events": EVENTS})


@pytest.fixture
def principal(run):
    with caldav.DAVClient(run.doors["caldav"], username="noor", password=run.token) as client:
        yield client.principal()


@pytest.fixture
def primary(principal):
    return principal.get_calendars()[0]


def ical(*events):
    lines = [line for event in events for line in ("BEGIN:VEVENT", *event, "END:VEVENT")]
    return "\r\n".join(["BEGIN:VCALENDAR", "VERSION:2.0", "PRODID:t", *lines, "END:VCALENDAR", ""])


LUNCH = ("UID:lunch", "SUMMARY:Lunch", "DTSTART:20260304T120000", "DURATION:PT1H")


def send(run, method, path, body="", **headers):
    address = urlsplit(run.doors["caldav"])
    connection = HTTPConnection(address.netloc)
    headers = {name.replace("_", "-"): value for name, value in headers.items()}
    headers = {"Authorization": f"Bearer {run.token}"} | headers
    connection.request(method, address.path + path, body.encode(), headers)
    reply = connection.getresponse()
    reply.text = reply.read().decode()
    connection.close()
    return reply


def titles(events):
    return sorted(str(event.component["SUMMARY"]) for event in events)


def test_a_calendar_is_made_filled_searched_and_deleted(run, principal):
    principal.make_calendar(name="Café <&> 会议")
    assert [each.get_display_name() for each in principal.get_calendars()] == [ME, "Café <&> 会议"]
    calendar = principal.calendar(name="Café <&> 会议")
    title = "Tea; milk, no sugar \\ 茶\nATTENDEE:mailto:x@y.example"
    noon = datetime(2026, 3, 4, 12, tzinfo=BERLIN)
    calendar.add_event(uid="a b/c@d", summary=title, dtstart=noon, dtend=noon + timedelta(hours=1))
    [stored] = run.call("calendar.list_events", calendar="Café <&> 会议")["items"]
    assert (stored["title"], stored["start"], stored["attendees"]) == (title, noon.isoformat(), [])
    event = calendar.get_event_by_uid("a b/c@d")
    assert event.component["SUMMARY"] == title
    for place in ("Quay", "Pier"):
        with event.edit_icalendar_component() as component:
            component["LOCATION"] = place
        event.save()
    assert run.events()[-1].args == {"id": stored["id"], "location": "Pier"}
    event.delete()
    with pytest.raises(error.NotFoundError):
        calendar.get_event_by_uid("a b/c@d")
    calendar.delete()
    assert run.records("calendar.calendars") == []


def test_searches_go_by_time_and_text(primary):
    assert titles(primary.get_events()) == ["Dentist", "Review", "茶博会"]
    day = {"start": datetime(2026, 3, 10, tzinfo=UTC), "end": datetime(2026, 3, 11, tzinfo=UTC)}
    assert titles(primary.search(event=True, post_filter=False, **day)) == ["Review"]
    assert titles(primary.search(event=True, summary="博", post_filter=False)) == ["茶博会"]
    assert primary.get_event_by_uid("fair").component.start == date(2026, 3, 4)
    assert primary.get_todos() == []
    urls = [primary.url.join(f"{name}.ics") for name in ("dentist", "fair")]
    assert titles(primary.multiget(urls)) == ["Dentist", "茶博会"]
    assert "FREEBUSY:20260310T130000Z/20260310T140000Z" in primary.freebusy_request(**day).data
    with pytest.raises(error.NotFoundError):
        primary.event_by_url(primary.url.join("secret.ics")).load()


def test_saving_what_was_read_changes_nothing(run, primary):
    for event in primary.get_events():
        event.component.get("SUMMARY")  # Parsed, so that the client writes it in its own way.
        event.save()
    assert not any(event.changes for event in run.events())


def test_a_guest_accepts_and_an_organizer_invites(run, primary):
    review = primary.get_event_by_uid("review")
    review.change_attendee_status(partstat="ACCEPTED")
    review.save()
    assert run.events()[-1].kind == "calendar.respond"
    primary.add_event(ical([*LUNCH, f"ORGANIZER:mailto:{ME}", f"ATTENDEE:MAILTO:{IVO}"]))
    with run.world() as world:
        mails = world.at().seen_by("ivo").call("mail.list")["items"]
    assert [mail["subject"] for mail in mails] == ["Invitation: Lunch", "Accepted: Review"]


def test_etags_guard_each_write(run):
    path = "calendars/primary/any-name.ics"
    other = ("CATEGORIES:Food,Team", "BEGIN:VALARM", "ACTION:AUDIO", "TRIGGER:PT1M", "END:VALARM")
    made = send(run, "PUT", path, ical([*LUNCH, *other]), If_None_Match="*")
    got, etag = send(run, "GET", path), made.headers["ETag"]
    assert (made.status, got.headers["ETag"]) == (201, etag)
    assert "\r\n".join(other) in got.text
    assert "DTSTART;TZID=Europe/Berlin:20260304T120000" in got.text
    assert etag in send(run, "PROPFIND", "calendars/primary/", Depth="1").text
    assert not run.events()[-1].shown
    assert send(run, "GET", path, If_None_Match=etag).status == 304
    assert send(run, "PUT", path, ical(LUNCH), If_None_Match="*").status == 412
    assert "no-uid-conflict" in send(run, "PUT", "calendars/primary/b.ics", ical(LUNCH)).text
    [lunch] = run.call("calendar.list_events", query="lunch")["items"]
    run.call("calendar.update_event", id=lunch["id"], location="Quay")
    assert send(run, "PUT", path, ical(LUNCH), If_Match=etag).status == 412
    assert send(run, "DELETE", path, If_Match=etag).status == 412
    assert send(run, "DELETE", path, If_Match=send(run, "GET", path).headers["ETag"]).status == 204


def query(inner):
    return (
        '<calendar-query xmlns="urn:ietf:params:xml:ns:caldav"><filter>'
        f'<comp-filter name="VCALENDAR"><comp-filter name="VEVENT">{inner}</comp-filter>'
        "</comp-filter></filter></calendar-query>"
    )


def test_bad_input_gets_the_protocols_error_and_changes_nothing(run):
    before, undated = run.records("calendar.events"), LUNCH[:2]
    stray = ["UID:lunch", "RECURRENCE-ID:20260305T130000", "DTSTART:20260305T140000"]
    objects = [
        ("lunch at noon", 400, "valid-calendar-data"),
        (ical(LUNCH)[:-16], 400, "valid-calendar-data"),
        (ical(undated), 400, "needs DTSTART"),
        (ical([*undated, "DTSTART:20261304T120000"]), 400, "valid-calendar-data"),
        (ical([*undated, "DTSTART:00010101T000000Z"]), 400, "1900"),
        (ical([*undated, "DTSTART;TZID=Mars:20260304T120000"]), 400, "time zone"),
        (ical([*LUNCH[:3], "DURATION:P999999999D"]), 400, "valid-calendar-data"),
        (ical([*LUNCH[:3], "DTEND:20260304T110000"]), 400, "before the start"),
        (ical([*LUNCH, "RRULE:FREQ=SECONDLY"]), 400, "not valid"),
        (ical([*LUNCH, "RRULE:FREQ=DAILY"], stray), 400, "no occurrence"),
        (ical(LUNCH, ["UID:other", *LUNCH[1:]]), 400, "valid-calendar-object-resource"),
        (ical([*LUNCH, "RDATE:20260305T120000"]), 403, "does not support"),
        (ical([*LUNCH, f"ORGANIZER:mailto:{IVO}"]), 403, "ORGANIZER"),
        (ical(LUNCH).replace("VEVENT", "VTODO"), 403, "supported-calendar-component"),
    ]
    for body, status, words in objects:
        reply = send(run, "PUT", "calendars/primary/lunch.ics", body)
        assert (reply.status, words in reply.text) == (status, True), reply.text
    reports = [
        ("<unclosed", 400, "not XML"),
        ('<!DOCTYPE a [<!ENTITY b "c">]><a>&b;</a>', 400, "DOCTYPE"),
        (query('<time-range start="soon"/>'), 400, "valid-filter"),
        (query('<prop-filter name="CREATED"><time-range/></prop-filter>'), 403, "supported-filter"),
        ('<sync-collection xmlns="DAV:"/>', 403, "supported-report"),
    ]
    for body, status, words in reports:
        reply = send(run, "REPORT", "calendars/primary/", body)
        assert (reply.status, words in reply.text) == (status, True), reply.text
    assert send(run, "PROPFIND", "", Authorization="Bearer wrong").status == 401
    assert send(run, "PROPFIND", "calendars/none/").status == 404
    assert send(run, "MOVE", "calendars/primary/fair.ics").status == 405
    assert run.records("calendar.events") == before


def test_a_rate_limit_comes_with_its_header(served):
    fault = {"calls": "calendar.create_event", "kind": "rate_limited", "retry_after": "30s"}
    run = served(faults=[fault])
    reply = send(run, "PUT", "calendars/primary/lunch.ics", ical(LUNCH))
    assert (reply.status, reply.headers["Retry-After"]) == (429, "30")
    assert run.records("calendar.events") == []


# Tuesdays at 09:00 in Berlin, whose clocks change on 29 March. The second is moved across the
# change, and the fourth is cancelled. Each row is in UTC: original start, start, end.
AGREED = [
    ("03-17 08:00", "03-17 08:00", "03-17 09:00"),
    ("03-31 07:00", "03-31 07:00", "03-31 08:00"),
    ("03-24 08:00", "04-01 12:00", "04-01 13:00"),
    ("04-14 07:00", "04-14 07:00", "04-14 08:00"),
]
MOVED = datetime(2026, 4, 1, 14, tzinfo=BERLIN)


def row(*moments):
    return tuple(f"{moment.astimezone(UTC):%m-%d %H:%M}" for moment in moments)


def create_by_caldav(primary, events):
    times = ["DTSTART;TZID=Europe/Berlin:20260317T090000", "DURATION:PT1H"]
    rule = ["RRULE:FREQ=WEEKLY;COUNT=5", "EXDATE:20260407T070000Z"]
    primary.add_event(ical(["UID:choir", "SUMMARY:Choir", *times, *rule]))


def create_by_google(primary, events):
    body = {
        "iCalUID": "choir",
        "summary": "Choir",
        "start": {"dateTime": "2026-03-17T09:00:00", "timeZone": "Europe/Berlin"},
        "end": {"dateTime": "2026-03-17T10:00:00", "timeZone": "Europe/Berlin"},
        "recurrence": ["RRULE:FREQ=WEEKLY;COUNT=5", "EXDATE;TZID=Europe/Berlin:20260407T090000"],
    }
    events.insert(calendarId="primary", body=body).execute()


def through_caldav(primary, **how):
    found = primary.search(event=True, uid="choir", expand=True, **SPRING, **how)
    return sorted(found, key=lambda each: each.component.start)


def through_google(events):
    return events.list(calendarId="primary", iCalUID="choir", singleEvents=True).execute()["items"]


def move_by_caldav(primary, events):
    second = through_caldav(primary)[1]
    with second.edit_icalendar_component() as component:
        component.start, component.end = MOVED, MOVED + timedelta(hours=1)
    second.save()


def move_by_google(primary, events):
    end = MOVED + timedelta(hours=1)
    body = {"start": {"dateTime": MOVED.isoformat()}, "end": {"dateTime": end.isoformat()}}
    events.patch(calendarId="primary", eventId=through_google(events)[1]["id"], body=body).execute()


@pytest.mark.parametrize("create", [create_by_caldav, create_by_google])
@pytest.mark.parametrize("move", [move_by_caldav, move_by_google])
def test_a_moved_instance_agrees_through_both_doors_across_a_clock_change(served, create, move):
    run = served(timezone="Asia/Tokyo")
    events = run.google("calendar", "v3").events()
    with caldav.DAVClient(run.doors["caldav"], username="noor", password=run.token) as client:
        primary = client.principal().get_calendars()[0]
        create(primary, events)
        move(primary, events)
        assert run.events()[-1].kind == "calendar.update_event"
        assert run.events()[-1].args["id"].endswith("_20260324T080000Z")
        # The client's own expansion is a second opinion on the series as we write it.
        for server_expand in (False, True):
            found = (
                each.component for each in through_caldav(primary, server_expand=server_expand)
            )
            assert [row(e["RECURRENCE-ID"].dt, e.start, e.end) for e in found] == AGREED
    edges = ("originalStartTime", "start", "end")
    assert [
        row(*(datetime.fromisoformat(event[edge]["dateTime"]) for edge in edges))
        for event in through_google(events)
    ] == AGREED
    assert len(run.records("calendar.events")) == 2


def test_taking_exceptions_out_of_an_object_restores_their_occurrences(run):
    path, series = "calendars/primary/lunch.ics", [*LUNCH, "RRULE:FREQ=DAILY;COUNT=3"]
    late = [
        "UID:lunch",
        "SUMMARY:Lunch",
        "RECURRENCE-ID:20260305T120000",
        "DTSTART:20260305T140000",
    ]

    def starts():
        found = run.call("calendar.list_events", query="lunch")["items"]
        return [event["start"][8:13] for event in found]

    assert send(run, "PUT", path, ical([*series, "EXDATE:20260306T120000"], late)).status == 201
    assert [event.kind for event in run.events()] == ["calendar.create_event"]
    assert starts() == ["04T12", "05T14"]
    assert send(run, "PUT", path, ical(series)).status == 204
    assert starts() == ["04T12", "05T12", "06T12"]


def test_an_all_day_series_keeps_its_dates_through_both_doors(run, primary):
    bins = ["UID:bins", "SUMMARY:Bins"]
    rule = ["RRULE:FREQ=WEEKLY;UNTIL=20260407", "EXDATE;VALUE=DATE:20260324"]
    late = ["RECURRENCE-ID;VALUE=DATE:20260331", "DTSTART;VALUE=DATE:20260401"]
    primary.add_event(ical([*bins, "DTSTART;VALUE=DATE:20260317", *rule], [*bins, *late]))
    events = run.google("calendar", "v3").events()
    listed = events.list(calendarId="primary", q="bins", singleEvents=True).execute()["items"]
    found = primary.search(event=True, uid="bins", expand=True, **SPRING)
    days = ["2026-03-17", "2026-04-01", "2026-04-07"]
    assert [event["start"]["date"] for event in listed] == days
    assert sorted(str(event.component.start) for event in found) == days
    series = {"calendarId": "primary", "eventId": listed[0]["recurringEventId"]}
    events.update(body=events.get(**series).execute(), **series).execute()
    assert not run.events()[-1].changes


def test_a_guest_of_one_occurrence_sees_and_answers_only_that(served):
    series = {"id": "choir", "title": "Choir", "start": "day 2 19:00", "recurrence": "daily"}
    id = "choir_20260304T180000Z"
    run = served(
        records={"calendar.events": [series | {"organizer": "ivo"}]},
        timeline=[step("start", "ivo", "calendar.update_event", id=id, attendees="me")],
    )
    run.call("clock_wait", until="day 1 09:00")
    path = "calendars/primary/choir.ics"
    text = send(run, "GET", path).text
    assert (text.count("BEGIN:VEVENT"), "RRULE" in text) == (1, False)
    accepted = text.replace("\r\n ", "").replace("NEEDS-ACTION", "ACCEPTED")
    assert send(run, "PUT", path, accepted).status == 204
    assert [reply["event"] for reply in run.records("calendar.replies")] == [id]


@pytest.mark.parametrize(
    ("zone", "start"),
    [("UTC+08:00", "05:00"), ("Eastern Standard Time", "18:00"), ("Asia/Kolkata", "07:30")],
)
def test_zones_are_known_by_their_usual_names(run, zone, start):
    event = ical([*LUNCH[:2], f'DTSTART;TZID="{zone}":20260304T120000'])
    assert send(run, "PUT", "calendars/primary/lunch.ics", event).status == 201
    assert run.call("calendar.list_events", query="lunch")["items"][0]["start"][11:16] == start
