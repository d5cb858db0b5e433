"""The Home and Weather apps, worked by touch."""

import pytest
from chains import rows
from helpers import step
from phones import WITH_A_PHONE, Hand

from worldsim.services.phone import access

STORM = step(
    "day 1 09:00", "ivo", "weather.revise_forecast", place="port", day="day 2", sky="storm"
)
OFFLINE = step("day 1 09:00", "ivo", "home.report", id="lamp", online=False)


@pytest.fixture
def hand(live):
    hand = Hand(live(**rows("home", "weather"), **WITH_A_PHONE, timeline=[STORM, OFFLINE]))
    yield hand
    assert access.png(hand.fork.at()).startswith(b"\x89PNG")
    assert hand.fork.replay().identical


def test_the_apps_come_only_with_their_services(live):
    names = {app.name for app in access.apps(live(**WITH_A_PHONE).at())}
    assert "clock" in names and not names & {"home", "weather"}


def test_home_works_devices(hand):
    hand.open("home")
    hand.tap("Switch Hall light", "Hall light", "Brightness, 100%")
    assert hand.texts("status") == ["On · 50%"]
    hand.tap("Navigate up", "Heating", *["Warmer"] * 10)
    assert "Heating takes 7 to 24 °C" in hand.tap("Warmer")["toast"]
    assert hand.texts("target") == ["24 °C"]
    hand.tap("Navigate up", "Front lock", "Unlocked")
    assert hand.texts("name") == ["Front lock is unlocked", "Front lock is locked"]
    assert {deed.kind for deed in hand.deeds} == {"home.set_device"}


def test_home_runs_scenes_and_switches_automations(hand):
    hand.fork.advance("2h")
    hand.open("home")
    assert hand.tap("Scenes", "Run Night")["toast"] == "Hall light is offline"
    assert hand.fork.at().get("home.devices", "heating").target == 17
    hand.tap("Automations", "Switch Bedtime")
    assert hand.texts("detail") == ["23:00 · Mon, Sun", "Front door: Open · Every day"]
    assert hand.fork.at().get("home.automations", "bedtime").next is None


def test_weather_shows_the_week_and_follows_another_place(hand):
    hand.tap("Weather")
    assert (hand.texts("title"), hand.texts("name")[:2]) == (
        ["Kestrel Port"],
        ["Today", "Tomorrow"],
    )
    assert hand.texts("temperature")[1].startswith("9° / ")
    hand.tap("Places")
    hand.fill(query="amb")
    hand.tap("Amber Dunes", "Follow")
    assert hand.texts("title") == ["Amber Dunes"]
    assert [(it.kind, it.args["place"]) for it in hand.deeds] == [("weather.follow_place", "dunes")]


def test_an_alert_in_the_shade_opens_its_warning(hand):
    hand.fork.advance("2h")
    hand.swipe(540, 10, 540, 1400)
    hand.tap("warning of wind")
    assert hand.texts("warning") == ["Yellow warning of flooding", "Yellow warning of wind"]
    assert hand.texts("detail")[1] == "Storm · 90% · 75 km/h"
