"""Content providers."""

import pytest
from helpers import step
from phones import IVOS

CONTACTS, EVENTS = "content://com.android.contacts", "content://com.android.calendar/events"
RECORDS = {
    "sms.messages": [
        {"id": "old", "sender": "ivo", "text": "Hi, Noor", "date": "2026-03-01 09:00"},
        {"id": "own", "to": "ivo", "text": "Hello", "date": "2026-03-01 10:00"},
    ],
    "contacts.contacts": [{"name": "Ivo", "phone": IVOS}, {"name": "Lena"}, {"name": "Omar"}],
}


def test_a_query_prints_rows_and_shows_only_what_it_selected(phone):
    private = step("start", "ivo", "sms.send", to="lena", text="Not for Noor")
    adb = phone(records=RECORDS, timeline=[private])
    assert adb.shell("content query --uri content://sms/inbox") == (
        f"Row: 0 _id=1, thread_id=2, address={IVOS}, date=1772352000000, read=1, type=1, "
        "body=Hi, Noor\n"
    )
    sms = "content query --uri content://sms --projection"
    assert adb.shell(f"{sms} body") == "Row: 0 body=Hello\nRow: 1 body=Hi, Noor\n"
    adb.shell(f"{sms} body:date --where \"type='2' AND body LIKE 'h%'\" --sort 'date DESC'")
    assert adb.shell(f"{sms} _id --where 'date < 0'") == "No result found.\n"
    adb.shell(f"{sms} _id")
    shown = [{each.id for each in event.shown} for event in adb.world.events(actor="agent")]
    assert shown == [{"old"}, {"old", "own"}, {"own"}, set(), set()]
    phones = "content query --uri content://contacts/phones/ --projection display_name:number"
    assert adb.shell(phones) == f"Row: 0 display_name=Ivo, number={IVOS}\n"


def test_each_deleted_row_is_the_services_own_event_and_ids_stay(phone):
    adb = phone(records=RECORDS)
    adb.shell(f"content delete --uri {CONTACTS}/raw_contacts --where '_id < 3'")
    assert adb.kinds() == ["contacts.delete_contact"] * 2
    listed = adb.shell(f"content query --uri {CONTACTS}/contacts --projection _id:display_name")
    assert listed == "Row: 0 _id=3, display_name=Omar\n"


def test_a_row_without_a_date_happens_now_and_one_with_a_date_is_history(phone):
    adb, text = phone(), f"--bind address:s:{IVOS} --bind 'body:s:At 10\\:30'"
    adb.shell(f"content insert --uri content://sms/sent {text}")
    adb.shell(f"content insert --uri content://sms/inbox {text} --bind date:l:1772352000000")
    adb.shell(f"am start -a android.intent.action.CALL -d tel:{IVOS}")
    adb.shell("content update --uri content://sms/inbox --bind read:b:true")
    assert adb.kinds() == ["sms.send", "android.insert", "calls.dial", "sms.mark_read"]
    assert [(each.text, each.date.day) for each in adb["sms.messages"]] == [
        ("At 10:30", 2),
        ("At 10:30", 1),
    ]


def test_a_series_has_instances_on_the_wall_clock(phone):
    adb = phone()
    adb.shell(
        f"content insert --uri {EVENTS} --bind calendar_id:i:1 --bind title:s:Run "
        "--bind dtstart:l:1774591200000 --bind duration:s:PT30M --bind rrule:s:FREQ=DAILY "
        "--bind eventTimezone:s:Europe/Berlin --bind exdate:s:20260328T060000Z"
    )
    window = "content://com.android.calendar/instances/when/1774569600000/1774828800000"
    assert adb.shell(f"content query --uri {window} --projection begin:end").splitlines() == [
        "Row: 0 begin=1774591200000, end=1774593000000",
        "Row: 1 begin=1774760400000, end=1774762200000",
    ]


@pytest.mark.parametrize(
    ("words", "error"),
    [
        ("query --uri content://nope", "Could not find provider"),
        ("query --uri content://sms --projection nope", "Invalid column nope"),
        ("query --uri content://sms --where 'random() > 0'", "not authorized"),
        ("query --uri content://sms --where \"date < strftime('%s')\"", "not authorized"),
        ("query --uri content://sms --sort CURRENT_TIMESTAMP", "not authorized"),
        ("query --uri content://sms --where '1); DROP TABLE rows; --'", "one statement"),
        ("query --uri content://com.android.calendar/instances/when/0/99999999999999", "at most"),
        ("query --projection body", "[ERROR] Content provider URI not specified"),
        ("delete --uri content://sms", "Cannot delete"),
        ("insert --uri content://sms --bind body:s:10:30", "[ERROR] Binding not well formed"),
        ("insert --uri content://sms --bind body:s:Hi", "address is required"),
        (f"insert --uri {EVENTS} --bind calendar_id:i:1 --bind dtstart:s:noon", "not a number"),
        (
            f"insert --uri {CONTACTS}/data/phones --bind raw_contact_id:i:1 --bind data1:s:123",
            "has one",
        ),
    ],
)
def test_a_mistake_is_printed_and_changes_nothing(phone, words, error):
    adb = phone(records=RECORDS)
    done = adb("shell", f"content {words}")
    assert (done.returncode, error in (done.stdout + done.stderr).decode()) == (0, True), done
    assert adb.world.diff() == []
