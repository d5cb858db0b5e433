"""Forecasts that settle as their day nears, and warnings that reach a place's followers."""

import pytest
from chains import ids, rows, set_off, texts
from helpers import IVO, ME, named, step

from worldsim import BadInput

REVISE = "weather.revise_forecast"


@pytest.fixture
def weather(live):
    def start(*timeline, **keys):
        usual = rows("weather") | {"services": ["weather", "sms"], "end": "day 200"}
        return live(timeline=list(timeline), **usual | keys)

    return start


def week(fork, place="port", **args):
    return fork.call("weather.list_forecasts", place=place, **args)["items"]


def alerts(fork, owner=ME):
    made = (each for each in fork.at()["weather.alerts"] if each.id != "old")
    return [each.text for each in made if each.owner == owner]


def test_each_morning_revises_the_week_and_the_past_stays(weather):
    fork = weather()
    first = week(fork)
    assert [each["day"][5:10] for each in first] == [f"03-0{day}" for day in range(2, 9)]
    fork.advance("day 2 07:00")
    assert set_off(fork, "weather.issue_forecasts", "port")[0] == "03-03 06:00"
    assert week(fork)[-1]["day"].startswith("2026-03-09")
    highs = []
    for _ in range(6):
        highs += [each["high"] for each in week(fork) if each["id"] == "port:2026-03-08"]
        fork.advance("1d")
    assert len(set(highs)) > 1 and highs in (sorted(highs), sorted(highs, reverse=True))
    assert week(fork, since="start")[:2] == first[:2]


def test_the_weather_follows_the_seed_and_not_the_agent(weather):
    def fortnight(seed, is_busy=False):
        added = named("bay", step("start", "ivo", "weather.add_place", name="Gull Bay"))
        fork = weather(added, seed=seed, records={})
        [place] = ids(fork.call("weather.search_places", query="gull"))
        if is_busy:
            fork.call("weather.follow_place", place=place)
        fork.advance("day 14")
        return [(it["sky"], it["high"]) for it in week(fork, place, since="start", limit=14)]

    assert fortnight(1) == fortnight(1, is_busy=True) != fortnight(2)


def test_a_place_has_its_climate(weather):
    fork = weather()
    fork.advance("day 160")
    port, dunes = (week(fork, place, since="start", limit=160) for place in ("port", "dunes"))
    assert 40 < sum(each["sky"] in ("rain", "snow", "storm") for each in port) < 72
    assert {(each["sky"], each["rain_percent"]) for each in dunes} == {("sunny", 0)}
    assert max(each["high"] for each in port[:20]) < min(each["high"] for each in port[-20:]) + 3
    assert all(each["low"] < each["high"] for each in port)


def test_a_storm_for_tomorrow_alerts_warns_and_is_lifted(weather):
    fork = weather(
        step("day 1 10:00", "ivo", REVISE, place="port", day="day 2", sky="storm"),
        step("day 1 12:00", "ivo", REVISE, place="port", day="day 2", wind_kmh=95),
        step("day 2 09:00", "ivo", REVISE, place="port", day="day 2", sky="rain"),
    )
    changed, yellow = fork.advance("day 1 11:00")["notices"]
    assert (
        changed == "Weather: Kestrel Port: the forecast for Tue 3 Mar 2026 is now storm, not sunny."
    )
    assert "yellow warning of wind" in yellow and texts(fork) == []
    fork.advance("day 2 08:00")
    assert (week(fork)[0]["sky"], week(fork)[0]["wind_kmh"]) == ("storm", 95)
    fork.advance("2h")
    assert texts(fork) == [
        "Kestrel Port: orange warning of wind from Tue 3 Mar 2026, 00:00 to Wed 4 Mar 2026, 00:00.",
        "Kestrel Port: the orange warning of wind is lifted.",
    ]
    assert alerts(fork, IVO) == alerts(fork)


@pytest.mark.parametrize(
    ("said", "warning"), [({"high": 40}, ("heat", "red")), ({"low": -10}, ("frost", "yellow"))]
)
def test_a_far_day_is_warned_of_the_morning_before(weather, said, warning):
    fork = weather(step("start", "ivo", REVISE, place="dunes", day="day 12", **said))

    def active():
        listed = fork.call("weather.list_warnings", place="dunes")["items"]
        return [(each["hazard"], each["level"]) for each in listed]

    fork.advance("day 11 05:00")
    assert active() == [] and len(week(fork, "dunes", limit=50)) <= 7
    fork.advance("2h")
    assert active() == [warning]
    fork.advance("day 13 01:00")
    assert active() == []


def test_the_office_warns_only_followers_and_its_warnings_end(weather, refused):
    red = {"hazard": "fire", "level": "red", "start": "day 2", "end": "day 3", "advice": "Leave."}
    fork = weather(
        step("day 1 09:00", "ivo", "weather.issue_warning", place="dunes", **red),
        named("again", step("day 1 11:00", "ivo", "weather.issue_warning", place="dunes", **red)),
        step("day 1 13:00", "ivo", "weather.lift_warning", id="$again"),
    )
    assert fork.advance("day 1 10:00")["notices"] == []
    for level in ("never", "red"):
        fork.call("weather.follow_place", place="dunes", text_from=level)
    fork.advance("day 1 12:00")
    fork.call("weather.unfollow_place", place="dunes")
    fork.advance("day 4")
    assert [text[-6:] for text in texts(fork)] == ["Leave."]
    assert set_off(fork, "weather.expire", "tide")[0] == "03-04 08:00"
    for status in ("lifted", "expired"):
        assert len(ids(fork.call("weather.list_warnings", place="dunes", status=status))) == 1
    assert refused(fork, "weather.unfollow_place", place="dunes").code == "not_found"
    assert refused(fork, REVISE, place="port", day="day 5", sky="sunny").code == "forbidden"


@pytest.mark.parametrize(
    ("records", "words"),
    [
        ({"weather.forecasts": [{"place": "port", "day": "start", "high": 1, "low": 2}]}, "above"),
        ({"weather.forecasts": [{"place": "prot", "day": "start"}]}, "prot"),
        ({"weather.warnings": [{"place": "port", "hazard": "ice", "end": "start"}]}, "must end"),
    ],
)
def test_impossible_rows_are_turned_away(weather, records, words):
    with pytest.raises(BadInput, match=words):
        weather(records=rows("weather")["records"] | records)
