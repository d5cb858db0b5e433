"""Screenshots: they agree with the UI tree, and the log needs nothing that draws them."""

import base64
import subprocess
import sys
from io import BytesIO
from pathlib import Path

import pytest
from helpers import call, scenario
from hypothesis import given
from hypothesis import strategies as st
from phones import WITH_A_PHONE, Hand
from PIL import Image, ImageChops

import worldsim
from worldsim.services.phone import access
from worldsim.services.phone.screen import masks
from worldsim.services.phone.screen.lettering import wrap
from worldsim.services.phone.screen.masks import glyph

pytestmark = pytest.mark.filterwarnings("ignore:to draw Chinese")

TYPING = [
    call("phone.open_app", app="notes", page="edit"),
    call("phone.tap", text="Title"),
    call("phone.type", text="Grüße, привет, 你好 🙂", look=True),
]
WITHOUT_PILLOW = "import sys; sys.modules['PIL'] = None; from worldsim.cli import main; main()"


def picture(hand):
    return Image.open(BytesIO(access.png(hand.fork.at())))


def without_pillow(*words):
    command = [sys.executable, "-c", WITHOUT_PILLOW, *words]
    return subprocess.run(command, capture_output=True, encoding="utf-8")


@pytest.fixture
def hand(live):
    return Hand(live(**WITH_A_PHONE))


@pytest.mark.parametrize("words", ["Hello", "WWW Щщ Ǆ ‱ Ωμέγα 你好 🙂 " * 12])
def test_text_is_drawn_inside_the_bounds_that_the_tree_gives(hand, words):
    hand.open("notes", "edit", text=" ")
    before = picture(hand)
    hand.open("notes", "edit", text=words)
    left, top, right, bottom = ImageChops.difference(before, picture(hand)).getbbox()
    bounds = hand.find("text").bounds
    assert bounds.left <= left < bounds.left + 20 and right <= bounds.right
    assert bounds.top <= top and bounds.bottom - 30 < bottom <= bounds.bottom


def test_the_status_bar_keeps_simulated_time(hand):
    hand.open("settings")
    before = picture(hand)
    hand.fork.advance("20s")
    assert picture(hand) == before
    hand.fork.advance("1m")
    _, _, right, bottom = ImageChops.difference(before, picture(hand)).getbbox()
    assert right < 200 and bottom < 110


def test_accented_and_cyrillic_letters_have_shapes_of_their_own():
    shapes = {glyph(letter, 40, False).mask.tobytes() for letter in "eéøЖλ€\U000e0100"}
    assert len(shapes) == 7


def test_chinese_without_its_fonts_gives_the_line_that_installs_them(monkeypatch):
    fonts = masks._font_files
    monkeypatch.setattr(
        masks, "_font_files", lambda name, files: [] if "cjk" in name else fonts(name, files)
    )
    with pytest.warns(UserWarning, match=r"pip install '.\[cjk\]'"):
        glyph.__wrapped__("港", 40, False)


@pytest.mark.parametrize("is_whole", [True, False])
def test_files_shows_a_picture_and_survives_a_broken_one(hand, is_whole):
    content = BytesIO()
    Image.new("RGB", (300, 200), (255, 0, 0)).save(content, "PNG")
    kept = content.getvalue()[: None if is_whole else 60]
    hand.do(
        "write_file", path="a.png", content={"name": "a", "base64": base64.b64encode(kept).decode()}
    )
    hand.tap("Files", "a.png")
    assert (picture(hand).getpixel((20, 1276)) == (255, 0, 0)) is is_whole


def test_the_command_draws_what_the_agent_saw(play, cli):
    solution = [*TYPING, call("phone.screenshot"), call("phone.key", name="home")]
    _, world = play("solution", **WITH_A_PHONE, solution=solution)
    (event,) = world.events(kind="phone.screenshot")
    done = cli("screenshot", "world-0.db", "--at", f"event {event.seq}", "--json")
    assert (done.json["app"], done.json["page"]) == ("notes", "edit")
    assert Path("screenshot.png").read_bytes() == world.at().read(event.result)
    assert Image.open("screenshot.png").size == (1080, 2400)
    assert "launcher" in cli("screenshot", "world-0.db").out


@pytest.mark.parametrize(
    ("keys", "out", "message"),
    [
        ({}, "a.png", "has no phone"),
        (WITH_A_PHONE, "world-0.db", "is not a PNG"),
        (WITH_A_PHONE, "nowhere/a.png", "nowhere"),
    ],
)
def test_the_command_says_what_is_wrong(play, cli, keys, out, message):
    play(**keys)
    done = cli("screenshot", "world-0.db", "--out", out)
    assert done.status == 2 and message in done.err


def test_only_drawing_needs_the_extra(play):
    solution = [*TYPING, call("phone.screenshot")]
    play("solution", **WITH_A_PHONE, solution=solution)
    assert without_pillow("replay", "world-0.db").returncode == 0
    done = without_pillow("screenshot", "world-0.db")
    assert done.returncode == 2 and "pip install '.[phone]'" in done.stderr


def test_a_screenshot_that_was_refused_for_the_extra_replays_with_it(monkeypatch):
    with monkeypatch.context() as patch:
        patch.setitem(sys.modules, "font_roboto", None)
        worldsim.run(
            scenario(**WITH_A_PHONE, solution=[call("phone.screenshot")]), "solution", "a.db"
        )
    with worldsim.open("a.db") as world:
        (event,) = world.events(kind="phone.screenshot")
        assert event.error["code"] == "unavailable" and world.replay().identical


@given(st.text("aW iж你\n\u0301", max_size=80), st.integers(60, 400))
def test_wrapping_loses_nothing_but_the_breaks_and_stays_within_its_width(words, width):
    lines = wrap(words, 40, True, width, None)
    assert "".join("".join(line.text for line in lines).split()) == "".join(words.split())
    assert all(line.width <= width and words.startswith(line.text, line.start) for line in lines)
    (cut,) = wrap(words, 40, True, max(width, 80), 1)
    assert cut.width <= max(width, 80) and (cut.text == words or cut.text.endswith("…"))
