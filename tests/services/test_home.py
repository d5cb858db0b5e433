"""Devices that refuse, scenes that half work, automations that fire and alarms that text."""

import pytest
from chains import ids, rows, set_off, texts
from helpers import LENA, ME, step

from worldsim import BadInput

SET = "home.set_device"


@pytest.fixture
def home(live):
    def start(*timeline, services=("home", "sms")):
        keys = rows("home") | {"services": list(services), "end": "day 40"}
        return live(timeline=list(timeline), **keys)

    return start


def report(at, id, **news):
    return step(f"day 1 {at}", "ivo", "home.report", id=id, **news)


def device(fork, id):
    return fork.at().get("home.devices", id)


def test_a_thermostat_keeps_to_its_limits_and_the_room_takes_time(home, refused):
    fork = home()
    assert refused(fork, SET, id="heating", target=24.5).message == "Heating takes 7 to 24 °C"
    fork.call(SET, id="heating", target=22)
    fork.advance("89m")
    assert device(fork, "heating").temperature == 19
    fork.advance("2m")
    assert device(fork, "heating").temperature == 22
    assert set_off(fork, "home.settle", "heating") == ("03-02 09:30", SET)
    assert fork.call("home.update_device", id="heating", highest=21)["target"] == 21
    assert refused(fork, "home.update_device", id="heating", lowest=22).field == "lowest"
    fork.call(SET, id="heating", state="off")
    fork.advance("2h")
    assert device(fork, "heating").temperature == 22


@pytest.mark.parametrize(
    ("args", "field"),
    [
        ({"id": "door", "state": "open"}, "id"),
        ({"id": "lamp", "state": "locked"}, "state"),
        ({"id": "alarm", "state": "ringing"}, "state"),
        ({"id": "lamp", "target": 20}, "target"),
        ({"id": "lock", "brightness": 5}, "brightness"),
        ({"id": "lamp"}, "state"),
        ({"id": "ivos", "state": "on"}, "id"),
    ],
)
def test_what_a_device_cannot_be_set_to(home, refused, args, field):
    assert refused(home(), SET, **args).field == field


def test_a_member_works_a_device_and_its_history_says_who(home, refused):
    share = step("day 1 09:00", "ivo", "home.update_device", id="ivos", members=["me"])
    fork = home(share, step("day 1 09:00", "lena", SET, id="lamp", brightness=30))
    fork.advance("2h")
    fork.call(SET, id="lamp", brightness=0)
    history = fork.call("home.list_history", device="lamp")["items"]
    assert [(each["text"], each["by"]) for each in history] == [
        ("Hall light is off", ME),
        ("Hall light is on", LENA),
        ("Hall light is set to 30%", LENA),
    ]
    assert fork.call(SET, id="ivos", state="on")["state"] == "on"
    assert refused(fork, "home.delete_device", id="ivos").code == "forbidden"


def test_a_lock_waits_for_its_door_and_then_relocks(home, refused):
    fork = home(report("08:02", "door", state="open"), report("08:30", "door", state="closed"))
    fork.call(SET, id="lock", state="unlocked")
    fork.advance("20m")
    assert refused(fork, SET, id="lock", state="locked").code == "conflict"
    assert refused(fork, SET, id="alarm", state="armed_away").message == "Front door is open"
    fork.advance("1h")
    assert set_off(fork, "home.settle", "lock") == ("03-02 08:35", "home.report")
    assert device(fork, "lock").state == "locked"


def test_an_alarm_rings_after_a_minute_and_texts_the_household(home, refused):
    fork = home(report("09:00", "motion", state="detected"))
    fork.call(SET, id="alarm", state="armed_away")
    assert "Home: Alarm is tripped" in fork.advance("2h")["notices"]
    assert set_off(fork, "home.settle", "alarm") == ("03-02 09:01", "home.report")
    assert texts(fork) == ["Alarm is ringing."] * 2
    assert refused(fork, SET, id="alarm", state="armed_home").code == "conflict"


def test_at_home_only_a_door_trips_the_alarm_and_disarming_in_time_keeps_it_quiet(home):
    fork = home(report("09:00", "motion", state="detected"), report("10:00", "door", state="open"))
    fork.call(SET, id="alarm", state="armed_home")
    fork.advance("day 1 10:00:30")
    assert device(fork, "alarm").state == "tripped"
    fork.call(SET, id="alarm", state="disarmed")
    fork.advance("1h")
    assert texts(fork) == []


def test_smoke_and_a_low_battery_text_once_and_a_flat_one_goes_offline(home, refused):
    drain = [report(f"1{n}:00", "lock", battery=left) for n, left in enumerate((15, 9, 0, 100))]
    fork = home(report("09:00", "smoke", state="detected"), *drain)
    fork.advance("day 1 12:30")
    assert texts(fork) == [
        "Kitchen detector has detected smoke.",
        "Front lock has 15% of its battery left.",
    ]
    assert refused(fork, SET, id="lock", state="unlocked").code == "unavailable"
    assert fork.advance("1h")["notices"] == ["Home: Front lock is online"]


def test_a_scene_sets_what_it_can_and_an_automation_tells_what_failed(home):
    fork = home(report("09:00", "lamp", online=False), services=["home"])
    fork.advance("2h")
    failed = fork.call("home.run_scene", id="night")["failed"]
    assert failed == [{"device": "lamp", "reason": "Hall light is offline"}]
    assert device(fork, "heating").target == 17
    assert fork.advance("1d")["notices"] == ["Automation Bedtime: Hall light is offline"]


def test_an_automation_keeps_its_days_and_hour_across_a_clock_change(home):
    fork = home()
    fork.advance("day 29 12:00")
    fork.call("home.update_automation", id="bedtime", enabled=False)
    fork.advance("9d")
    fired = [f"{each.time:%a %d %H:%M}" for each in fork.at().events if each.kind == "home.fire"]
    assert len(fired) == 8 and fired[-2:] == ["Mon 23 23:00", "Sun 29 23:00"]


def test_a_device_starts_an_automation_and_an_automation_starts_none(home):
    fork = home(report("09:00", "door", state="open"))
    fork.call("home.update_automation", id="arrival", delay_minutes=2)
    fork.call("home.create_automation", name="Echo", scene="night", device="lamp", state="on")
    fork.advance("2h")
    assert set_off(fork, "home.fire", "arrival") == ("03-02 09:02", "home.report")
    assert (device(fork, "lamp").state, device(fork, "lamp").brightness) == ("on", 60)
    assert device(fork, "heating").target == 19


def test_nothing_is_made_of_or_left_with_missing_parts(home, refused):
    fork, create = home(), "home.create_automation"
    too_hot = [{"device": "heating", "target": 30}]
    assert refused(fork, "home.create_scene", name="Sauna", settings=too_hot).field == "target"
    assert refused(fork, create, name="A", scene="night").field == "time"
    assert refused(fork, create, name="A", scene="nihgt", time="07:00").field == "scene"
    assert (
        refused(fork, create, name="A", scene="night", device="door", state="on").field == "state"
    )
    assert refused(fork, "home.add_device", kind="lock", name="Back", door="lamp").field == "door"
    in_use = refused(fork, "home.delete_device", id="door")
    assert in_use.message == "Front door is used by Arrival, Front lock"
    assert refused(fork, "home.delete_scene", id="night").code == "conflict"
    fork.call("home.delete_device", id="smoke")
    assert ids(fork.call("home.list_devices", room="kitchen")) == []


@pytest.mark.parametrize(
    ("mistake", "words"),
    [
        ({"scene": "welcom"}, "scene: there is no scene with id 'welcom'"),
        ({"device": "dor"}, "device: there is no device with id 'dor'"),
        ({"state": "opened"}, "state: Front door can be closed or open"),
    ],
)
def test_a_starting_automations_mistake_stops_the_scenario(live, mistake, words):
    keys = rows("home")
    keys["records"]["home.automations"][1] |= mistake
    with pytest.raises(BadInput, match=words):
        live(**keys)
