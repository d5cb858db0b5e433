"""Calendars beside the primary one, and UIDs."""

from helpers import ME

from worldsim.services.calendar import service

RECORDS = {
    "calendar.calendars": [
        {"id": "work", "name": "Work"},
        {"id": "ivos", "name": "Choir", "owner": "ivo"},
    ],
    "calendar.events": [
        {"id": "dentist", "title": "Dentist", "start": "day 2 08:00"},
        {
            "id": "standup",
            "title": "Standup",
            "start": "day 2 09:00",
            "recurrence": "FREQ=DAILY;COUNT=2",
            "calendar": "Work",
            "uid": "standup@harbour.example",
        },
        {
            "title": "Rehearsal",
            "start": "day 2 19:00",
            "organizer": "ivo",
            "attendees": "me",
            "calendar": "Choir",
        },
    ],
}


def titles(fork, **args):
    return [event["title"] for event in fork.call("calendar.list_events", **args)["items"]]


def test_a_list_covers_every_calendar_unless_one_is_named(live):
    fork = live(records=RECORDS)
    assert [each["name"] for each in fork.call("calendar.list_calendars")["items"]] == [ME, "Work"]
    assert titles(fork) == ["Dentist", "Standup", "Rehearsal", "Standup"]
    assert titles(fork, calendar="Work") == titles(fork, query="standup") == ["Standup"] * 2
    assert titles(fork, calendar="primary") == ["Dentist", "Rehearsal"]


def test_anothers_calendar_is_not_found(live, refused):
    fork = live(records=RECORDS)
    for name in ("Choir", "ivos"):
        refusal = refused(fork, "calendar.create_event", title="A", start="day 3", calendar=name)
        assert (refusal.code, refusal.field) == ("not_found", "calendar")


def test_a_series_moves_to_another_calendar_with_its_exceptions(live, refused):
    fork = live(records=RECORDS)
    second = "standup_20260304T080000Z"
    fork.call("calendar.update_event", id=second, title="Late standup")
    assert refused(fork, "calendar.update_event", id=second, calendar="primary").field == "calendar"
    fork.call("calendar.create_calendar", name="Old job")
    fork.call("calendar.update_event", id="standup", calendar="Old job")
    assert titles(fork, calendar="Old job") == ["Standup", "Late standup"]
    fork.call("calendar.delete_calendar", id="Old job")
    assert [event["title"] for event in fork.at()["calendar.events"]] == ["Dentist", "Rehearsal"]


def test_a_uid_is_in_each_calendar_once(live, refused):
    fork = live(records=RECORDS)
    copy = {"title": "Copy", "start": "day 3 10:00", "uid": "standup@harbour.example"}
    assert refused(fork, "calendar.create_event", calendar="Work", **copy).code == "conflict"
    id = fork.call("calendar.create_event", **copy)["id"]
    assert refused(fork, "calendar.update_event", id=id, calendar="Work").code == "conflict"
    assert titles(fork, select={"expand": False, "uid": copy["uid"]}) == ["Standup", "Copy"]


def test_tools_do_not_show_the_doors_arguments():
    tools = {
        action.tool_name: action.arguments.json_schema()["properties"]
        for action in service.actions.values()
    }
    assert "calendar" in tools["calendar_create_event"]
    assert "uid" not in tools["calendar_create_event"]
    assert "select" not in tools["calendar_list_events"]
