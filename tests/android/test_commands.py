"""Android's commands, in the formats that agents parse."""

import base64
import re
import shlex
import struct
from io import BytesIO
from pathlib import Path
from xml.etree import ElementTree

import pytest
from phones import IVOS
from PIL import Image

TEXT = {"sender": "ivo", "text": '<a href="x">&\x01\nSecond line', "id": "first"}
ATTRIBUTES = (
    "index text resource-id class package content-desc checkable checked clickable enabled "
    "focusable focused scrollable long-clickable password selected bounds"
)


def focus(adb):
    return re.search(r"mCurrentFocus=Window\{\w+ u0 (\S+)\}", adb.shell("dumpsys window"))[1]


def field(adb):
    return next(node["text"] for node in adb.nodes() if node["focused"] == "true")


def test_the_ui_tree_is_xml_whatever_the_text_and_names_what_it_showed(phone):
    adb = phone(records={"sms.messages": [TEXT]})
    adb.tap("Messages", "Ivo Marek")
    assert adb.shell("uiautomator dump") == "UI hierchary dumped to: /sdcard/window_dump.xml\n"
    [saved] = adb.world.events(kind="android.save_ui")
    assert "first" in [shown.id for shown in saved.shown]
    adb("pull", "/sdcard/window_dump.xml")
    tree = ElementTree.parse("window_dump.xml").getroot()
    assert (tree.tag, tree.attrib) == ("hierarchy", {"rotation": "0"})
    assert list(tree[0].attrib) == ATTRIBUTES.split()
    assert '<a href="x">&.\nSecond line' in [node.get("text") for node in tree.iter()]


def test_a_screenshot_comes_every_way_and_is_not_one_of_the_personas_files(phone):
    adb = phone()
    png = adb("exec-out", "screencap", "-p").stdout
    image = Image.open(BytesIO(png))
    assert image.size == (1080, 2400)
    assert base64.b64decode(adb.shell("screencap -p | base64")) == png
    raw = adb("exec-out", "screencap").stdout
    assert raw == struct.pack("<4I", 1080, 2400, 1, 1) + image.convert("RGBA").tobytes()
    adb.shell("screencap -p /sdcard/Pictures/s.png")
    adb("pull", "/sdcard/Pictures/s.png")
    assert Path("s.png").read_bytes() == png
    assert (adb.shell("ls /sdcard/Pictures"), adb["phone.files"]) == ("s.png\n", [])
    adb.shell("rm /sdcard/Pictures/s.png")
    assert (adb.shell("ls /sdcard/Pictures"), adb["android.files"][-1].kind) == ("", "folder")
    assert "No such file" in adb.fails("screencap -p /sdcard/nope/s.png")[1]


def test_typing_by_keys_by_broadcast_and_through_the_clipboard(phone):
    adb = phone()
    assert adb.shell("input text nowhere") == ""
    adb.shell(f"am start -a android.intent.action.SENDTO -d sms:{IVOS} --es sms_body ''")
    adb.tap("text")
    adb.shell(r"input text it\'s%s5\$; input keyevent KEYCODE_SPACE 29 KEYCODE_4 4444")
    assert field(adb) == "it's 5$ a4"
    assert "NullPointerException" in adb.fails("input text é")[1]
    before = len(adb.kinds())
    adb.shell("input keyevent --longpress $(printf 'KEYCODE_DEL %.0s' {1..250})")
    assert (adb.kinds()[before:], field(adb)) == (["android.repeat_key"], "")
    encoded = base64.b64encode("Grüße 日本".encode()).decode()
    assert "completed: result=0" in adb.shell(f"am broadcast -a ADB_INPUT_B64 --es msg {encoded}")
    adb.shell("input keycombination 113 29 && input keyevent KEYCODE_COPY")
    assert adb.shell("am broadcast -a clipper.get").endswith('result=-1, data="Grüße 日本"\n')
    adb.shell("am broadcast -a ADB_CLEAR_TEXT; am broadcast -a clipper.set -e text 'a \"b\"'")
    adb.shell("input keyevent 279")
    adb.tap("Send")
    assert [text.text for text in adb["sms.messages"]] == ['a "b"']


def test_an_emoji_can_be_typed_as_a_code_point_or_in_halves(phone):
    adb, chars = phone(), "am broadcast -a ADB_INPUT_CHARS --eia chars"
    adb.shell("am start -n org.worldsim.tasks/.EditActivity; input keyevent TAB")
    adb.shell(f"{chars} 128578,33,55357,56898")
    assert "no text that it can decode" in adb.fails(f"{chars} 55357")[1]
    assert field(adb) == "🙂!🙂"


def test_in_airplane_mode_a_call_gets_no_further_than_the_dial_pad(phone):
    adb = phone()
    adb.shell("settings put global airplane_mode_on 1")
    adb.shell(f"am start -a android.intent.action.CALL -d tel:{IVOS}")
    assert (adb["calls.log"], IVOS in adb.texts()) == ([], True)


@pytest.mark.parametrize("activity", [".Settings", "com.android.settings.Settings"])
def test_an_app_starts_by_its_stock_activity(phone, activity):
    adb = phone()
    adb.shell(f"am start -n com.android.settings/{activity}")
    assert "Airplane mode" in adb.texts()


def test_a_mail_sent_by_tapping_is_a_mail_and_one_sent_by_the_tool_is_on_the_phone(phone):
    adb = phone()
    link = shlex.quote("mailto:ivo@harbour.example?subject=A%20roof&body=1+1")
    adb.shell(f"am start -a android.intent.action.SENDTO -d {link}")
    adb.tap("Send")
    assert [(mail.subject, mail.body) for mail in adb["mail.messages"]] == [("A roof", "1+1")]
    adb.world.call("mail.send", to=["me"], subject="To myself", body="x")
    adb.shell("am start -S -n com.android.email/.MainActivity")
    assert "To myself" in adb.texts()


def test_apps_are_listed_started_and_stopped(phone):
    adb, messages = phone(), "com.android.messaging"
    assert adb.shell("pm list packages messag") == f"package:{messages}\n"
    adb.shell(f"monkey -p {messages} -c android.intent.category.LAUNCHER 1")
    assert focus(adb) == f"{messages}/{messages}.MainActivity"
    assert "Status: ok" in adb.shell("am start -W -n com.android.contacts/.EditActivity")
    visible = r"taskId=(\d+): .* visible=true topActivity=ComponentInfo\{(.*)/"
    [(task, package)] = re.findall(visible, adb.shell("am stack list"))
    assert package == "com.android.contacts"
    assert f"id={task} " in adb.shell("dumpsys activity recents")
    adb.shell(f"am stack remove {task}; am force-stop {messages}")
    assert adb.shell("am stack list").count("taskId") == 1
    assert focus(adb).startswith("com.android.launcher3/")
    adb.shell("input swipe 540 0 540 1200")
    assert focus(adb).startswith("com.android.systemui/")
    adb.shell("cmd statusbar collapse")
    assert focus(adb).startswith("com.android.launcher3/")


@pytest.mark.parametrize(
    ("intent", "texts"),
    [
        ("DIAL -d tel:%2B4930123", ["+4930123"]),
        ("INSERT -t vnd.android.cursor.dir/contact -e name 'A B' -e phone 123", ["A B", "123"]),
        (
            "INSERT -t vnd.android.cursor.dir/event -e title Tea --el beginTime 1772550000000",
            ["Tea", "2026-03-03", "16:00"],
        ),
        ("SET_ALARM --ei android.intent.extra.alarm.HOUR 7", ["07:00"]),
        ("VIEW -d file:///storage/emulated/0/a.txt", ["tea"]),
    ],
)
def test_an_intent_opens_a_page_with_its_fields_filled(phone, intent, texts):
    adb = phone(files={"/sdcard/a.txt": "tea"})
    adb.shell(f"am start -a android.intent.action.{intent}")
    assert set(texts) <= set(adb.texts())


def test_settings_are_the_phones_own(phone):
    adb = phone()
    adb.shell("svc wifi disable; settings put system screen_brightness 9")
    assert adb.shell("settings get global wifi_on; settings get system nope") == "0\nnull\n"
    assert "zen_duration=0\n" in adb.shell("settings list secure")
    assert adb.shell("settings delete global wifi_on") == "Deleted 1 rows\n"
    assert [(each.key, each.value) for each in adb["phone.settings"]] == [
        ("screen_brightness", "9")
    ]
    assert adb.shell("getprop persist.sys.timezone; getprop nope 7") == "Europe/Berlin\n7\n"
    assert "logicalFrame=[0, 0, 1080, 2400]" in adb.shell("dumpsys input")


def test_a_command_that_cannot_be_done_fails_in_androids_words(phone):
    adb = phone()
    for line, status, words in [
        ("input tap 1", 255, "Invalid arguments for command: tap"),
        ("input tap nan inf", 255, "Invalid arguments"),
        ("input wave", 255, "Unknown command: wave"),
        ("am start -n com.nope/.Main", 1, "Error"),
        ("am start -a android.intent.action.VIEW -d https://example.org", 1, "unable to resolve"),
        ("am start -n", 255, "Error"),
        ("am broadcast -a ADB_INPUT_B64 --es msg /w==", 1, "Error"),
        ("settings get nowhere key", 255, "Invalid namespace"),
        ("wm size 10x10", 255, "cannot be changed"),
        ("pm clear com.nope", 1, "Failed"),
        ("cmd package install -S 5", 1, "Failure ["),
        ("cmd nope", 20, "Can't find service: nope"),
        ("dumpsys nope", 0, "Can't find service: nope"),
        ("monkey -p com.nope 1", 252, ""),
    ]:
        found = adb.fails(line)
        assert (found[0], words in found[1]) == (status, True), (line, found)
    assert adb.world.diff() == []


def test_a_fault_of_the_action_behind_a_tap_reaches_the_caller(phone):
    adb = phone(faults=[{"calls": "sms.send", "kind": "server_error", "times": 1}])
    adb.shell(f"am start -a android.intent.action.SENDTO -d sms:{IVOS} --es sms_body Hi")
    with pytest.raises(AssertionError):
        adb.tap("Send")
    assert adb["sms.messages"] == []
    adb.tap("Send")
    assert len(adb["sms.messages"]) == 1
