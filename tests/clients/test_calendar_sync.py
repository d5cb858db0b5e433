"""Keeping a copy of a Google calendar, by sync tokens and deleted events."""

import pytest
from googleapiclient.errors import HttpError
from helpers import step

EVENTS = [
    {"id": "dentist", "title": "Dentist", "start": "day 2 08:00"},
    {"id": "standup", "title": "Standup", "start": "day 1 09:00", "recurrence": "weekdays"},
    {"id": "lunch", "title": "Lunch", "start": "day 2 12:00", "attendees": ["ivo"]},
    {
        "id": "review",
        "title": "Review",
        "start": "day 2 14:00",
        "organizer": "ivo",
        "attendees": ["me"],
    },
    {"id": "secret", "title": "Interview", "start": "day 2 16:00", "organizer": "ivo"},
]
WEEK = {"timeMin": "2026-03-02T00:00:00Z", "timeMax": "2026-03-07T00:00:00Z"}
TUESDAY, WEDNESDAY = "standup_20260303T080000Z", "standup_20260304T080000Z"


@pytest.fixture
def run(served):
    timeline = [
        step("day 1 09:00", "ivo", "calendar.delete_event", id="secret"),
        step("day 1 10:00", "ivo", "calendar.respond", id="lunch", response="declined"),
        step("day 1 10:00", "ivo", "calendar.update_event", id="review", attendees=["lena"]),
    ]
    return served(records={"calendar.events": EVENTS}, timeline=timeline)


@pytest.fixture
def events(run):
    return run.google("calendar", "v3").events()


def read(events, **query):
    """Every page's items, and the last page's sync token."""
    request, items = events.list(**{"calendarId": "primary", "maxResults": 2} | query), []
    while request is not None:
        page = request.execute()
        items += page["items"]
        assert not ("nextPageToken" in page and "nextSyncToken" in page)
        request = events.list_next(request, page)
    return items, page.get("nextSyncToken")


def statuses(items):
    return {item["id"]: item["status"] for item in items}


def wait(run, until):
    while run.call("clock_wait", until=f"day 1 {until}")["now"][11:16] != until:
        pass


def test_a_sync_gives_other_peoples_changes_and_nothing_of_their_own_events(run, events):
    _, token = read(events)
    wait(run, "09:00")
    assert read(events, syncToken=token) == ([], token)
    wait(run, "10:00")
    (lunch, review), token = read(events, syncToken=token)
    assert lunch["attendees"][0]["responseStatus"] == "declined"
    assert (review["id"], review["status"]) == ("review", "cancelled")
    assert read(events, syncToken=token)[0] == []
    assert read(events, updatedMin="2026-03-02T09:30:00+01:00")[0] == [lunch]


@pytest.mark.parametrize("expand", [False, True])
def test_a_copy_kept_by_syncing_equals_a_fresh_list(run, events, expand):
    def outline(items):
        kept = (item for item in items if item["status"] != "cancelled")
        return {
            item["id"]: (item["summary"], item["start"], item.get("recurrence")) for item in kept
        }

    items, token = read(events, singleEvents=expand, **WEEK)
    copy = {item["id"]: item for item in items}
    for action, args in [
        ("update_event", {"id": TUESDAY, "start": "day 2 10:00"}),
        ("delete_event", {"id": WEDNESDAY}),
        ("update_event", {"id": "standup", "title": "Huddle"}),
        ("delete_event", {"id": TUESDAY}),
        ("update_event", {"id": "standup", "start": "day 1 09:30"}),
        ("update_event", {"id": "dentist", "recurrence": "daily"}),
        ("create_event", {"title": "Tea", "start": "day 3 16:00"}),
        ("delete_event", {"id": "standup"}),
    ]:
        run.call(f"calendar.{action}", **args)
        items, token = read(events, singleEvents=expand, syncToken=token)
        copy |= {item["id"]: item for item in items}
        assert outline(copy.values()) == outline(read(events, singleEvents=expand, **WEEK)[0]), args


def test_a_change_to_one_instance_gives_that_instance_alone(run, events):
    _, token = read(events, singleEvents=True, **WEEK)
    run.call("calendar.delete_event", id=TUESDAY)
    run.call("calendar.update_event", id=WEDNESDAY, title="Demo")
    items, token = read(events, singleEvents=True, syncToken=token)
    assert statuses(items) == {TUESDAY: "cancelled", WEDNESDAY: "confirmed"}
    assert items[0]["recurringEventId"] == "standup"
    assert items[0]["originalStartTime"]["dateTime"] == "2026-03-03T09:00:00+01:00"
    events.patch(
        calendarId="primary",
        eventId="standup",
        body={"recurrence": ["RRULE:FREQ=WEEKLY;BYDAY=MO,TU,WE,TH,FR"]},
    ).execute()
    assert statuses(read(events, singleEvents=True, syncToken=token)[0]) == {TUESDAY: "confirmed"}


def test_what_changes_between_pages_comes_in_the_next_sync(run, events):
    request = events.list(calendarId="primary", maxResults=3)
    first = request.execute()
    run.call("calendar.delete_event", id="dentist")
    token = events.list_next(request, first).execute()["nextSyncToken"]
    assert statuses(read(events, syncToken=token)[0]) == {"dentist": "cancelled"}


def test_an_endless_series_has_a_last_page(events):
    items, token = read(events, singleEvents=True, maxResults=2500)
    assert token and items[-1]["id"] == "standup_20281229T080000Z"


def test_deleted_events_are_listed_on_request(run, events):
    for id in ("dentist", TUESDAY):
        run.call("calendar.delete_event", id=id)
    wait(run, "09:00")
    for expand in (False, True):
        listed = statuses(read(events, singleEvents=expand, showDeleted=True, **WEEK)[0])
        assert [id for id in listed if listed[id] == "cancelled"] == ["dentist", TUESDAY]
    assert statuses(read(events, showDeleted=True, timeMin="2026-03-04T00:00:00Z")[0]) == {
        "standup": "confirmed"
    }
    found = events.instances(calendarId="primary", eventId="standup", showDeleted=True, **WEEK)
    assert [each["status"][:3] for each in found.execute()["items"]] == [
        "con",
        "can",
        "con",
        "con",
        "con",
    ]


def test_a_token_that_is_not_this_lists_asks_for_a_full_sync(served, run, events):
    _, token = read(events)
    elsewhere = served().google("calendar", "v3").events()
    for resource, query in [
        (events, {"syncToken": "nonsense"}),
        (events, {"syncToken": token, "singleEvents": True}),
        (elsewhere, {"syncToken": token}),
    ]:
        with pytest.raises(HttpError) as caught:
            read(resource, **query)
        assert caught.value.status_code == 410
