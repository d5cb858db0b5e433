"""Each app, read and edited by touch."""

from zlib import crc32

import pytest
from helpers import IVO, LENA
from phones import BUSY_PHONE, IVOS, Hand

import worldsim
from worldsim.services.phone import access, service


@pytest.fixture(scope="module")
def world(tmp_path_factory):
    path = tmp_path_factory.mktemp("phone") / "busy.db"
    worldsim.run(BUSY_PHONE, "idle", path)
    with worldsim.open(path) as opened:
        yield opened


@pytest.fixture
def hand(world):
    hand = Hand(world.fork("start"))
    yield hand
    assert hand.fork.replay().identical


def one(hand, collection, **fields):
    (found,) = [r for r in hand[collection] if all(r[k] == v for k, v in fields.items())]
    return found


def minute(moment):
    return moment.strftime("%m-%d %H:%M")


def test_messages_starts_a_chat_searches_and_copies(hand):
    hand.tap("Messages", "Start chat")
    hand.fill(to="lena")
    hand.tap("Lena Fischer")
    hand.do("type", text="Running late")
    assert hand.tap("Send")["page"] == "thread"
    assert one(hand, "sms.messages", text="Running late").to == "+491715550177"
    hand.key("back")
    hand.fill(query="parc")
    assert hand.texts("name") == ["DHL"]
    hand.tap("DHL")
    assert "This sender takes no replies" in hand.texts()
    hand.do("long_press", text="Your parcel")
    hand.tap("Copy text")
    assert hand.do("get_clipboard")["text"].startswith("Your parcel")


def test_nothing_is_sent_in_airplane_mode(hand):
    hand.key("notifications")
    hand.tap("Airplane mode", "Wi-Fi")
    for app, page, button, values in [
        ("messages", "compose", "Send", {"to": IVOS, "text": "Hi"}),
        ("phone", "dialpad", "Call", {"number": IVOS}),
        ("mail", "compose", "Send", {"to": IVO}),
    ]:
        hand.open(app, page, **values)
        assert hand.tap(button)["toast"] == "Turn off airplane mode first"
    assert {event.kind for event in hand.deeds} == {"phone.set_setting"}


def test_phone_dials_and_makes_a_contact_of_a_missed_call(hand):
    hand.tap("Phone", "Dial", *"01715550142")
    assert hand.tap("Call")["toast"] == "Called Ivo Marek"
    assert hand.deeds[-1].args == {"to": IVOS}
    hand.tap("Missed")
    assert hand.texts("name") == ["+49895550123"]
    hand.tap("+49895550123", "Add to contacts")
    hand.fill(name="The notary")
    assert hand.tap("Save")["app"] == "phone"
    hand.tap("The notary", "Delete")
    assert hand.texts("empty") == ["No calls"]


def test_contacts(hand):
    hand.tap("Contacts", "New contact")
    assert hand.tap("Save")["toast"] == "Enter a name"
    hand.fill(name="Anna Berg", email=IVO)
    assert hand.tap("Save")["toast"] == "That exists already"
    hand.fill(email="anna@berg.example")
    hand.tap("Save")
    assert hand.texts("name")[0] == "Anna Berg"
    hand.tap("Anna Berg", "Edit")
    hand.fill(email="", company="Berg & Co")
    hand.tap("Save")
    assert one(hand, "contacts.contacts", name="Anna Berg", email=None).company == "Berg & Co"
    hand.tap("Delete", "Delete")
    assert "Anna Berg" not in [contact.name for contact in hand["contacts.contacts"]]
    assert hand.tap("Ivo Marek", "Text") == {"app": "messages", "page": "thread"}
    assert hand.key("back") == {"app": "contacts", "page": "details"}


def test_calendar_makes_an_event_with_its_pickers(hand):
    hand.tap("Calendar", "Next month", "April 9", "New event")
    hand.fill(title="Dentist", attendees=f"{IVO}; {LENA}")
    hand.tap(
        "Pick start time", "16", ":45", "OK", "Pick end date", "10", "Repeat", "Monthly", "Save"
    )
    event = one(hand, "calendar.events", title="Dentist")
    assert (minute(event.start), minute(event.end)) == ("04-09 16:45", "04-10 17:45")
    assert (list(event.attendees), event.recurrence) == ([IVO, LENA], "FREQ=MONTHLY")
    assert hand.texts("name") == ["Stand-up", "Dentist"]


def test_calendar_moves_an_event_and_keeps_its_length(hand):
    hand.open("calendar", "edit", id="trip")
    assert hand.texts("end_date") == ["2026-03-15"]
    hand.fill(date="2026-03-28")  # The clocks change on the 29th.
    hand.tap("Save")
    trip = one(hand, "calendar.events", id="trip")
    assert (minute(trip.start), minute(trip.end)) == ("03-28 00:00", "03-30 00:00")
    hand.open("calendar", "edit", id="review")
    hand.fill(date="2026-03-29", time="2:30")
    assert "clocks change" in hand.tap("Save")["toast"]
    hand.fill(time="4 pm", end_time="15:00")
    assert hand.tap("Save")["toast"] == "The end is before the start"
    hand.fill(end_time="1730")
    hand.tap("Save")
    assert minute(one(hand, "calendar.events", id="review").end) == "03-29 17:30"


def test_calendar_answers_an_invitation_and_tells_an_occurrence_from_its_series(hand):
    hand.tap("Calendar", "Design review", "Maybe")
    assert one(hand, "calendar.replies", event="review").response == "tentative"
    hand.tap("Navigate up", "Stand-up", "Delete", "This event")
    assert hand.texts("name") == ["Design review"]
    hand.tap("March 5", "Stand-up", "Edit", "All events")
    hand.fill(title="Check-in")
    hand.tap("Save", "March 6")
    assert hand.texts("name") == ["Check-in"]
    hand.tap("Schedule")
    hand.fill(query="coas")
    assert hand.texts("detail") == ["All day, until Sun 15 Mar"]


def test_mail_is_read_answered_and_filed(hand):
    hand.tap("Mail", "Invoice for the roof")
    assert hand.texts("body")[0] == "Dear Noor,"
    hand.tap("Star", "Reply all")
    hand.fill(body="Paid")
    hand.tap("Send")
    reply = one(hand, "mail.messages", body="Paid")
    assert (list(reply.to), list(reply.cc), reply.thread) == ([IVO], [LENA], "invoice")
    assert "Also in this conversation" in hand.texts()
    hand.tap("Forward")
    hand.fill(to="olg")
    hand.tap("Ольга", "Send", "Archive")
    forwarded = one(hand, "mail.messages", subject="Fwd: Invoice for the roof")
    assert (list(forwarded.to), len(forwarded.attachments)) == (["olga@harbour.example"], 1)
    assert list(hand.fork.call("mail.get", id="invoice")["labels"]) == ["archive", "starred"]
    hand.fill(query="is:starred from:ivo")
    assert hand.texts("subject") == ["Invoice for the roof"]
    hand.fill(query="is:st")
    assert hand.texts("empty") == ["No mail"]


def test_mail_keeps_a_draft_with_a_file_of_the_phones(hand):
    hand.tap("Mail", "Compose")
    hand.fill(to=LENA, subject="List")
    hand.tap("Attach", "packing.txt", "Save draft", "Folders", "Drafts", "List", "Send")
    (file,) = one(hand, "mail.messages", subject="List").attachments
    assert hand.fork.at().read(file) == hand.fork.at().file("/sdcard/Documents/packing.txt")
    assert (hand["mail.drafts"], hand.deeds[-1].kind) == ([], "mail.send")


def test_an_attachment_is_saved_once_and_replaces_nothing(hand):
    hand.do("write_file", path="Download/invoice.txt", text="Another")
    hand.open("mail", "message", id="invoice")
    for _ in range(2):
        hand.tap("invoice.txt")
        assert hand.texts("body") == ["Roof repair", "Total: 4,200.00 EUR"]
        assert hand.key("back")["app"] == "mail"
    saved = [file.path for file in hand["phone.files"] if file.folder == "Download"]
    assert saved == ["Download/invoice.txt", "Download/invoice (1).txt"]


def test_clock(hand):
    hand.tap("Clock", "New alarm")
    hand.fill(time="25:00")
    assert hand.tap("Save")["toast"] == "Enter a time such as 09:30"
    hand.fill(time="9:10", label="Tea")
    hand.tap("Save", "06:45", "Fri", "Sun", "Save")
    assert list(one(hand, "alarms.alarms", label="Work").days) == [
        "mon",
        "tue",
        "wed",
        "thu",
        "sun",
    ]
    assert hand.texts("next_alarm") == ["Next alarm: Today, 09:10"]
    hand.fork.advance("31m")
    hand.tap("Alarm at 06:45")
    assert hand.texts("next_alarm") == ["No alarm is on"]
    hand.key("notifications")
    assert hand.texts("name")[0] == "Tea"


def test_tasks(hand):
    hand.tap("Tasks", "Complete Book the ferry", "New task")
    hand.fill(title="Buy stamps", date="2026-03-05")
    hand.tap("Save", "Pay the roofer")
    hand.fill(date="")
    hand.tap("Save")
    assert minute(one(hand, "todo.tasks", title="Buy stamps").due) == "03-05 09:00"
    assert one(hand, "todo.tasks", title="Pay the roofer").due is None
    hand.tap("Completed")
    assert hand.texts("name") == ["Book the ferry"]


def test_notes(hand):
    hand.tap("Notes", "New note")
    hand.fill(title="Wifi", text="guest\nharbour-2026")
    hand.tap("Save")
    assert hand.texts("name") == ["Bike lock", "Wifi", "Gift ideas"]
    hand.tap("Bike lock", "Unpin", "Navigate up", "Gift ideas", "Delete", "Delete")
    assert hand.texts("name") == ["Wifi", "Bike lock"]
    hand.fill(query="harb")
    assert hand.texts("detail") == ["guest harbour-2026"]


def test_expenses(hand):
    hand.tap("Expenses", "New expense")
    hand.fill(title="Coffee", amount="three")
    assert hand.tap("Save")["toast"] == "Check “Amount”"
    hand.fill(amount="3,5", currency="chf")
    hand.tap("Category", "Food", "Save")
    coffee = one(hand, "expenses.expenses", title="Coffee")
    assert (coffee.amount, coffee.currency, coffee.category) == ("3.50", "CHF", "Food")
    hand.tap("Pharmacy")
    hand.fill(date="2026-02-28")
    hand.tap("Save")
    assert hand.texts("total") == ["3.50 CHF + 100.17 EUR"]
    hand.tap("Previous month")
    assert hand.texts("total") == ["9.95 EUR"]


def test_habits(hand):
    hand.tap("Habits", "Read, Today", "Read, Sun 1 Mar", "New habit")
    hand.fill(name="Walk")
    hand.tap("Days a week", "3", "Save")
    assert hand.texts("detail") == ["4 of 7 days · 3 in a row", "2 of 2 days", "0 of 3 days"]
    hand.tap("Read", "Delete", "Delete")
    assert [tick.day for tick in hand["habits.ticks"]] == ["2026-02-26", "2026-03-02"]


def test_files(hand):
    hand.tap("Files", "Documents", "packing.txt", "Edit", "Text")
    hand.do("type", text="\nKeys")
    hand.tap("Save", "Navigate up", "New", "Text file")
    hand.fill(name="packing.txt")
    assert hand.tap("Save")["toast"] == "That name is taken"
    hand.fill(name="new.txt", text="Hi")
    hand.tap("Save", "Options for packing.txt", "Rename or move")
    hand.fill(name="list.txt", folder="Trips")
    hand.tap("Save")
    assert hand.fork.at().file("/sdcard/Trips/list.txt").endswith(b"notary\nKeys")
    hand.do("long_press", text="new.txt")
    hand.tap("Delete", "Delete")
    assert hand.texts("empty") == ["No files"]


def test_settings(hand):
    def brightness():
        return hand.do("get_settings", namespace="system")["settings"]["screen_brightness"]

    hand.do("set_setting", namespace="system", key="screen_brightness", value="very")
    hand.tap("Settings", "Bluetooth")
    assert one(hand, "phone.settings", id="global/bluetooth_on").value == "1"
    left, top, right, _ = hand.find("brightness").bounds
    hand.do("tap", x=right - 5, y=top + 50)
    assert brightness() == "255"
    hand.swipe(right - 30, top + 50, left - 50, top + 50)
    assert brightness() == "0"


def test_nothing_moves_without_a_new_version(hand):
    """A recorded tap must reach what it reached. If this fails, raise the version too."""
    screens = [(hand.open(app.name), hand.elements()) for app in access.apps(hand.fork.at())]
    places = [[tuple(each.bounds) for each in elements] for _, elements in screens]
    assert (service.version, crc32(str(places).encode())) == (1, 3663859574)
