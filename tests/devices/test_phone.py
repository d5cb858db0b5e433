"""The phone itself: gestures, the screen in the log, files and settings."""

import re
from pathlib import Path

import pytest
from helpers import IVO, call, step
from phones import IVOS, WITH_A_PHONE, Hand

import worldsim
from worldsim import Refusal
from worldsim.services.phone import access, registry

TEXT = step("start", "ivo", "sms.send", to="me", text="The total is 4,310, not 4,200")
TASKS = {"todo.tasks": [{"id": f"t{n}", "title": f"Task {n}"} for n in range(60)]}
MANUAL = (Path(__file__).parents[2] / "docs" / "phone.md").read_text(encoding="utf-8")


@pytest.fixture
def phone(live):
    return lambda **keys: Hand(live(**WITH_A_PHONE | keys))


@pytest.fixture
def hand(phone):
    return phone(timeline=[TEXT], records=TASKS)


def block(language):
    return re.search(f"```{language}\n(.*?)```", MANUAL, re.DOTALL)[1]


def test_a_text_is_read_and_answered_by_touch(hand):
    assert hand.tap("Messages", "Ivo Marek") == {"app": "messages", "page": "thread"}
    assert hand.texts("message_text") == ["The total is 4,310, not 4,200"]
    hand.tap("Text message")
    hand.do("type", text="Danke, übernommen")
    hand.tap("Send")
    sent = hand["sms.messages"][-1]
    assert (sent.to, sent.text) == (IVOS, "Danke, übernommen")
    kinds = [event.kind for event in hand.fork.events(actor="agent")]
    assert kinds == ["phone.tap", "sms.mark_read", "phone.tap", "phone.type", "sms.send"]


def test_a_mail_sent_by_tapping_is_in_the_service_and_the_reverse(hand):
    hand.tap("Mail", "Compose")
    hand.fill(to=IVO, subject="Roof", body="Paid.\nThank you")
    assert hand.tap("Send")["toast"] == "Sent"
    (mail,) = hand["mail.messages"]
    assert (list(mail.to), mail.subject, mail.body) == ([IVO], "Roof", "Paid.\nThank you")
    hand.fork.call("mail.send", to=[IVO], subject="By the tool")
    hand.tap("Folders", "Sent")
    assert hand.texts("subject") == ["By the tool", "Roof"]
    assert hand.fork.replay().identical


def test_a_fork_gets_that_moments_screen(hand):
    hand.open("mail", "compose", to=IVO)
    hand.fill(subject="Half")
    moment, screen, picture = hand.fork.at().seq, hand.elements(), access.png(hand.fork.at())
    hand.do("type", text=" and the rest")
    hand.key("back", "home")
    assert access.png(hand.fork.at()) != picture
    other = Hand(hand.fork.fork(f"event {moment}"))
    assert (other.elements(), access.png(other.fork.at())) == (screen, picture)
    other.do("type", text="way")
    other.tap("Send")
    assert [mail.subject for mail in other["mail.messages"]] == ["Halfway"]
    assert hand["mail.messages"] == []


def test_only_the_records_on_a_screen_that_was_read_are_shown(hand):
    hand.open("tasks")
    assert not hand.last.shown
    hand.do("swipe", x1=500, y1=2000, x2=500, y2=900, look=True)
    on_screen = {f"t{name.split()[1]}" for name in hand.texts("name")}
    assert "t0" not in on_screen and "t59" not in on_screen
    for read in (None, "look", "screenshot"):
        if read:
            hand.do(read)
        shown = {id for collection, id, _ in hand.last.shown if collection == "todo.tasks"}
        assert shown == on_screen


def test_a_list_scrolls_with_the_finger_and_stops_at_its_ends(hand):
    def top_of(name):
        return next(each.bounds.top for each in hand.elements() if each.text == name)

    hand.open("tasks")
    before = top_of("Task 8")
    hand.swipe(500, 1500, 500, 1000)
    assert top_of("Task 8") == before - 500
    hand.swipe(500, 1000, 500, 1100, ms=100)
    assert top_of("Task 8") == before - 300
    hand.key(*["page-down"] * 8)
    assert (hand.texts("name")[-1], hand.do("look")["more"]) == ("Task 59", ["above"])
    before = top_of("Task 55")
    hand.swipe(500, 1000, 500, 1200)
    assert top_of("Task 55") == before + 200


def test_a_conversation_starts_at_its_end(phone):
    rows = [{"sender": "ivo", "text": f"Line {n}", "date": f"start - {50 - n}m"} for n in range(40)]
    hand = phone(records={"sms.messages": rows})
    hand.open("messages", "thread", number=IVOS)
    assert (hand.texts("message_text")[-1], hand.do("look")["more"]) == ("Line 39", ["above"])
    for _ in range(5):
        hand.swipe(500, 500, 500, 2000)
    assert hand.texts("message_text")[:2] == ["Line 0", "Line 1"]


@pytest.mark.parametrize(
    ("keys", "expected"),
    [
        (["delete"], "abcX"),
        (["left", "left", "delete"], "aXcd"),
        (["move-home", "right", "forward-delete"], "aXcd"),
        (["move-home", "left", "move-end", "right"], "abcdX"),
        (["select-all"], "X"),
        (["select-all", "left"], "Xabcd"),
        (["clear"], "X"),
        (["enter"], "abcd\nX"),
        (["select-all", "copy", "move-end", "paste"], "abcdabcdX"),
        (["select-all", "cut", "paste", "paste"], "abcdabcdX"),
        (["copy", "cut", "paste"], "abcdX"),
    ],
)
def test_keys_edit_a_field(hand, keys, expected):
    hand.open("tasks", "edit")
    hand.fill(notes="abcd")
    hand.key(*keys)
    hand.do("type", text="X")
    assert hand.find("notes").text == expected


def test_enter_and_tab_move_on_and_the_focused_field_stays_in_view(hand):
    hand.open("mail", "compose")
    hand.key("tab", "enter", "tab", "enter", "tab")
    hand.do("type", text="line\n" * 80)
    body = hand.find("body")
    assert body.focused and body.bounds.bottom < 2274
    assert hand.do("look")["more"] == ["above"]


def test_an_app_is_kept_as_it_was_left_until_it_is_stopped(hand):
    hand.open("tasks", "edit", title="Half")
    hand.key("home")
    hand.tap("Clock")
    assert [each.app for each in access.running(hand.fork.at())] == ["clock", "tasks"]
    hand.key("recents")
    hand.tap("Tasks")
    assert hand.texts("title") == ["New task", "Half"]
    assert access.focus(hand.fork.at()).activity == "org.worldsim.tasks.EditActivity"
    assert hand.do("stop_app", app="org.worldsim.tasks")["app"] == "launcher"
    assert hand.open("Tasks")["page"] == "main"
    assert hand.do("tap", x=280, y=2340)["app"] == "launcher"  # The navigation bar's Back.


def test_a_dialog_takes_the_touches_and_a_tap_beside_it_closes_it(hand):
    hand.open("tasks", "edit", id="t1")
    save = hand.find("save").bounds.center
    hand.tap("Delete")
    assert hand.texts() == ["Delete this task?", "Cancel", "Delete"]
    hand.do("tap", x=save[0], y=save[1])
    assert "Edit task" in hand.texts() and hand.deeds == []


def test_the_shade_lists_news_which_a_tap_opens_and_a_swipe_dismisses(phone):
    mail = step("start", "lena", "mail.send", to="me", subject="Lunch", body="At one?")
    hand = phone(timeline=[TEXT, mail, step("start + 1h", "ivo", "calls.dial", to="me")])
    hand.swipe(500, 20, 500, 900)
    assert sorted(hand.texts("name")) == ["Ivo Marek", "Lena Fischer"]
    _, y = hand.find("notification").bounds.center
    hand.swipe(200, y, 900, y)
    assert hand.texts("name") == ["Ivo Marek"]
    assert hand.tap("Ivo Marek") == {"app": "messages", "page": "thread"}
    hand.fork.advance("2h")
    hand.key("notifications")
    assert (hand.texts("name"), hand.texts("detail")) == (["Ivo Marek"], ["Missed call"])
    hand.tap("Clear all")
    hand.key("notifications")
    assert "No notifications" in hand.texts()
    assert hand.swipe(500, 2000, 500, 500)["app"] == "messages"


def test_a_page_outlives_its_record(hand):
    hand.open("tasks", "edit", id="t1")
    hand.fork.call("todo.delete_task", id="t1")
    assert hand.texts() == ["This is no longer here"]
    assert hand.tap("Navigate up")["page"] == "main"


def test_what_a_service_refuses_is_a_toast_and_the_form_is_kept(hand):
    hand.open("mail", "compose", to="nobody", body="Long words")
    assert hand.tap("Send") == {"app": "mail", "page": "compose", "toast": "Check “To”"}
    assert (hand.texts("body"), hand["mail.messages"]) == (["Long words"], [])
    hand.fork.advance("1m")
    assert "toast" not in hand.do("look")


def test_a_row_under_the_floating_button_is_not_mistaken_for_it(phone):
    hand = phone(files={f"/sdcard/{n:02}.txt": "x" for n in range(30)})
    hand.open("files")
    left, top, right, bottom = hand.find("new").bounds
    for line in hand.do("look")["elements"]:
        x, y = map(int, re.match(r"\((\d+),(\d+)\)", line).groups())
        assert line.endswith("New") == (left <= x < right and top <= y < bottom)


@pytest.mark.parametrize(
    ("gesture", "args", "message"),
    [
        ("tap", {}, "give x and y, or else text"),
        ("tap", {"x": 5000, "y": 1}, "1080"),
        ("tap", {"text": "Radio"}, "nothing that can be tapped says 'Radio'"),
        ("tap", {"text": "Task"}, r"is at \(\d+,\d+\), "),
        ("type", {"text": "x"}, "tap one first"),
        ("type", {"text": "x" * 20_001}, "20000"),
        ("key", {"name": "turbo"}, "'back'"),
        ("open_app", {"app": "mesages"}, "did you mean 'messages'"),
        ("open_app", {"app": "tasks", "page": "edt"}, "did you mean 'edit'"),
        ("open_app", {"app": "tasks", "page": "edit", "values": {"id": "x"}}, "no task"),
        ("open_app", {"app": "messages", "page": "thread"}, "not a phone number"),
        ("write_file", {"path": "/etc/passwd", "text": ""}, "outside /sdcard"),
    ],
)
def test_a_bad_gesture_is_refused_and_changes_nothing(hand, gesture, args, message):
    hand.open("tasks")
    with pytest.raises(Refusal, match=message):
        hand.do(gesture, **args)
    assert not hand.last.changes


def test_a_huge_title_is_cut_short_on_the_screen(hand):
    hand.fork.call("todo.update_task", id="t0", title="long " * 100_000)
    assert len(str(hand.do("open_app", app="tasks", look=True))) < 3000


@pytest.mark.parametrize(("amount", "seen"), [("4,3", "4,3"), ("4,310", "4,3…")])
def test_a_preview_that_is_cut_says_so(phone, amount, seen):
    hand = phone(records={"sms.messages": [{"sender": "ivo", "text": f"{'a' * 96} {amount}"}]})
    hand.open("messages")
    assert hand.texts("detail") == [f"{'a' * 96} {seen}"]


def test_a_cancelled_picker_leaves_nothing_for_the_next(hand):
    hand.open("calendar", "edit", date="2026-03-05", time="09:00")
    hand.tap("Pick start time", "14", "Cancel", "Pick end time", "OK")
    assert hand.find("end_time").text == "10:00"
    hand.tap("Pick start date", "Next month", "Cancel", "Pick end date")
    assert hand.texts("month") == ["March 2026"]


def test_the_launcher_has_only_the_apps_of_the_worlds_services(phone):
    labels = phone(services=["todo"]).texts("label")
    assert "Tasks" in labels and "Messages" in labels and "Mail" not in labels


def test_settings_and_files_are_seeded_and_checked(play):
    solution = [
        call("phone.open_app", app="settings"),
        call("phone.tap", text="Airplane mode"),
        call("phone.move_file", path="a.txt", to="/sdcard/Documents/b.txt"),
    ]
    airplane = {"namespace": "global", "key": "airplane_mode_on"}
    result, world = play(
        "solution",
        **WITH_A_PHONE,
        files={"/sdcard/a.txt": "Hello"},
        records={"phone.settings": [airplane | {"value": "1"}]},
        solution=solution,
        checks=[{"id": "off", "exists": "phone.settings", "where": airplane | {"value": "0"}}],
    )
    assert (result.status, world.at().file("/sdcard/Documents/b.txt")) == ("passed", b"Hello")
    settings = world.at("event 3").call("phone.get_settings", namespace="global")["settings"]
    assert (settings["airplane_mode_on"], settings["zen_duration"]) == ("1", "0")


def test_the_manuals_scenario_passes_and_its_screen_is_as_shown(cli):
    Path("total.yaml").write_text(block("yaml"), encoding="utf-8")
    assert worldsim.run("total.yaml", "solution", "run.db").status == "passed"
    with worldsim.open("run.db") as world:
        looked = next(iter(world.events(kind="phone.open_app"))).result
    assert list(looked["elements"]) == re.findall(r'"(\(.*)"', block("json"))
    assert "messages at day 1 09:05" in cli("screenshot", "run.db", "--at", "day 1 09:05").out


def test_the_manuals_app_works(hand, monkeypatch):
    hand.do("look")
    monkeypatch.setattr(registry, "_installed", dict(registry._installed))
    exec(block("python"), {})
    assert hand.tap("Shopping", "Add", "Save")["toast"] == "Buy what?"
    hand.fill(what="tea")
    hand.tap("Save", "Buy tea")
    assert [event.kind for event in hand.deeds] == ["todo.create_task", "todo.complete_task"]


def test_the_manual_lists_every_page(hand):
    for app in access.apps(hand.fork.at()):
        (line,) = re.findall(f"(?m)^\\| {app.label} \\| `{app.package}` .*\\|(.*)\\|$", MANUAL)
        assert sorted(re.findall(r"`(\w+)`", line)) == sorted(app.pages)
