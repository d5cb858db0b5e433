"""Mail, calendars and address books, in the forms that programs export."""

import re

import pytest
from helpers import IVO, LENA, ME

MAIL, EVENTS, CONTACTS = "mail.messages", "calendar.events", "contacts.contacts"
SAMPLES = [
    (MAIL, "takeout.mbox"),
    (MAIL, "quote.eml"),
    (EVENTS, "google.ics"),
    (CONTACTS, "cards.vcf"),
    (CONTACTS, "google-contacts.csv"),
]
SAVINGS = {
    "windows": lambda text: text.replace("\n", "\r\n"),
    "old mac": lambda text: text.replace("\n", "\r"),
    "marked": lambda text: f"\ufeff{text}",
    "empty line first": lambda text: f"\n{text}",
}


def padded(text):
    return re.sub(r"(?<=.)\n", " \n", text)


def fields(records, *names):
    return [tuple(record[name] for name in names) for record in records]


@pytest.mark.parametrize("saving", SAVINGS)
@pytest.mark.parametrize(("collection", "name"), SAMPLES)
def test_how_a_file_was_saved_changes_no_record(imported, sample, collection, name, saving):
    assert imported(collection, name, SAVINGS[saving](sample(name))) == imported(collection, name)


def test_takeout_gives_threads_folders_and_drafts(start_from):
    view = start_from(MAIL, "takeout.mbox")
    quote, answer, digest, chat, spam = view[MAIL]
    assert (quote.subject, quote.sender, quote.sender_name) == ("Kräne 起重机", IVO, "Ivo Márek")
    assert quote.body == "Grüße. The quote is attached."
    assert quote.attachments[0].name == "Angebot März.pdf"
    assert (answer.thread, answer.reply_to) == (quote.thread, quote.id)
    assert answer.body == "Agreed at $400 {{a day}}.\nFrom Monday on, then."
    assert (digest.body, chat.date) == ("Fog & tides", view.time("2026-02-26 11:30"))
    assert fields(view["mail.drafts"], "body", "reply_to") == [("One more thing", quote.id)]
    for folder, message in ("inbox", quote), ("sent", answer), ("spam", spam):
        found = view.call("mail.search", query=f"in:{folder}")["items"]
        assert [each["id"] for each in found] == [message.id]


def test_an_eml_file_gives_what_the_mbox_gives(imported):
    assert imported(MAIL, "quote.eml") == imported(MAIL, "takeout.mbox")[:1]


def test_spaces_at_the_ends_of_lines_leave_no_part_encoded(start_from, sample):
    view = start_from(MAIL, "padded.eml", padded(sample("quote.eml")))
    [message] = view[MAIL]
    assert message.body.strip() == "Grüße. The quote is attached."
    assert view.read(message.attachments[0]) == b"%PDF-1.4\n\xff\x00"


@pytest.mark.parametrize(("collection", "name"), SAMPLES)
def test_an_export_that_failed_is_not_taken_for_an_empty_one(refused, collection, name):
    assert f"{name}: the file is empty" in refused(collection, name, "")


def test_mail_from_after_the_start_is_left_out_only_when_asked(imported, refused, sample):
    text = sample("takeout.mbox").replace("28 Feb 2026", "28 Mar 2026")
    assert "write skip: later" in refused(MAIL, "all.mbox", text)
    assert len(imported(MAIL, "all.mbox", text, skip="later")) == 4


def test_mail_of_another_address_needs_an_alias(imported, refused, sample):
    text = sample("takeout.mbox").replace(ME, "noor@home.example")
    assert "aliases" in refused(MAIL, "home.mbox", text)
    assert imported(MAIL, "home.mbox", text, aliases="noor@home.example")[1]["sender"] == ME


def test_googles_calendar_keeps_its_series_and_exceptions(imported):
    series, moved, _, fair, guest = imported(EVENTS, "google.ics")
    assert fields([series], "start", "timezone") == [
        ("2026-03-03T15:00:00+01:00", "America/New_York")
    ]
    assert series["skipped"] == ["2026-03-10T14:00:00+01:00", "2026-03-17T14:00:00+01:00"]
    assert (moved["series"], moved["start"]) == (series["id"], "2026-03-11T16:00:00+01:00")
    assert fields([fair], "all_day", "busy", "location") == [(True, False, "Köln")]
    assert (guest["organizer"], guest["attendees"]) == (LENA, ["crew@harbour.example", ME])


def test_spaces_at_the_ends_of_lines_change_no_events_time(imported, sample):
    names = ("id", "start", "end", "busy", "recurrence", "skipped", "attendees")
    events = imported(EVENTS, "padded.ics", padded(sample("google.ics")))
    assert fields(events, *names) == fields(imported(EVENTS, "google.ics"), *names)


def test_an_event_with_a_fault_does_not_make_its_guest_a_stranger(refused, sample):
    text = sample("google.ics").replace("STATUS:CONFIRMED", "STATUS:SURE")
    message = refused(EVENTS, "odd.ics", text)
    assert "odd.ics:7: STATUS must be" in message
    assert "aliases" not in message


def test_outlooks_calendar_has_windows_zones_and_days_from_midnight(imported):
    assert fields(imported(EVENTS, "outlook.ics"), "start", "timezone", "all_day") == [
        ("2026-03-04T11:00:00+01:00", "Europe/London", False),
        ("2026-03-02T11:00:00+01:00", "Europe/London", False),
        ("2026-03-06T00:00:00+01:00", "Europe/Berlin", True),
    ]


def test_apples_calendar_names_people_by_a_parameter(imported):
    assert fields(imported(EVENTS, "apple.ics"), "start", "organizer", "attendees") == [
        ("2026-03-03T19:00:00+01:00", LENA, [ME]),
        ("2026-03-05T19:00:00+01:00", LENA, [ME]),
    ]


def test_outlooks_agenda_needs_the_order_of_its_dates(imported, refused):
    assert "outlook-calendar.csv:2: start: '3/4/2026" in refused(EVENTS, "outlook-calendar.csv")
    events = imported(EVENTS, "outlook-calendar.csv", date_format="MM/DD/YYYY")
    assert fields(events, "start", "all_day") == [
        ("2026-03-04T14:00:00+01:00", False),
        ("2026-03-06T00:00:00+01:00", True),
    ]


def test_each_version_of_vcard_gives_the_preferred_address_and_number(imported):
    assert fields(imported(CONTACTS, "cards.vcf"), "name", "email", "phone")[:3] == [
        ("Ivo Marek", IVO, "+49 170 555 0101"),
        ("Jörg Müller", "joerg@yard.example", "040 555 01"),
        ("李梅", "mei@tea.example", "+86-10-5555-0100"),
    ]


def test_googles_table_gives_what_the_card_gives(imported):
    ivo = imported(CONTACTS, "google-contacts.csv")[0]
    assert ivo == imported(CONTACTS, "cards.vcf")[0]
    assert "Email (home): ivo@home.example\nAddress (home): Kai 4, Hamburg" in ivo["notes"]


def test_a_table_that_only_resembles_an_export_hides_no_address_in_the_notes(imported, refused):
    text = f"First Name,Last Name,Email,Phone,Labels\nIvo,Marek,{IVO},040 555,Work\n"
    assert "has no field for 'First Name'" in refused(CONTACTS, "own.csv", text)
    contacts = imported(CONTACTS, "own.csv", text.replace("Email", "E-mail Address"))
    assert fields(contacts, "email", "phone", "notes") == [(IVO, "040 555", "Labels: Work")]


def test_outlooks_table_passes_over_an_exchange_path(imported):
    assert fields(imported(CONTACTS, "outlook-contacts.csv"), "name", "email", "phone") == [
        ("Dr. Jörg Müller", "joerg@yard.example", "0171 555 02")
    ]


@pytest.mark.parametrize(
    ("collection", "name", "old", "new", "message"),
    [
        (MAIL, "takeout.mbox", "Tue, 24 Feb 2026", "Dienstag", "takeout.mbox:1: its date"),
        (EVENTS, "google.ics", "END:VCALENDAR", "", "google.ics: the file is cut off"),
        (EVENTS, "apple.ics", "Europe/Lisbon", "Home", "apple.ics:5: its time zone is unknown"),
        (CONTACTS, "cards.vcf", "END:VCARD", "", "cards.vcf:1: this card has no END:VCARD"),
        (EVENTS, "cards.vcf", "", "", "vcf holds contacts.contacts, not calendar.events"),
    ],
)
def test_a_fault_is_named_with_its_place(refused, sample, collection, name, old, new, message):
    assert message in refused(collection, name, sample(name).replace(old, new))
