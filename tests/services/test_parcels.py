"""Parcels that arrive, are missed, redirected or sent back."""

import pytest
from chains import ids, rows
from helpers import step
from phones import PEOPLE


@pytest.fixture
def post(live):
    def start(*timeline):
        keys = rows("parcels") | {"services": ["parcels", "sms"], "people": PEOPLE}
        return live(**keys, timeline=list(timeline), end="day 40")

    return start


def tracking(fork, id):
    scans = fork.call("parcels.list_scans", parcel=id)["items"]
    return [(scan["date"][5:16], scan["text"]) for scan in reversed(scans)]


def texts(fork, about):
    return [sms.text.partition(": ")[2] for sms in fork.at()["sms.messages"] if about in sms.text]


def test_starting_parcels_are_as_far_along_as_their_times_say(post):
    fork = post()
    assert {parcel.id: parcel.status for parcel in fork.at()["parcels.parcels"]} == {
        "boots": "in_transit",
        "passport": "announced",
        "lamp": "at_pickup_point",
        "book": "delivered",
        "ivos-oars": "in_transit",
    }
    assert ids(fork.call("parcels.search_parcels", query="4400123")) == ["boots"]
    assert texts(fork, "") == []


def test_a_parcel_arrives_but_not_on_a_sunday_and_each_move_causes_the_next(post):
    fork = post(step("day 5 10:00", "ivo", "parcels.send_parcel", sender="Hatters"))
    fork.advance("9d")
    [id] = ids(fork.call("parcels.list_parcels", sender="Hatters"))
    assert tracking(fork, id) == [
        ("03-06T10:00", "Announced for Mon 9 Mar 2026"),
        ("03-06T10:00", "Shipped"),
        ("03-09T08:00", "Out for delivery"),
        ("03-09T14:00", "Delivered to Home"),
    ]
    assert texts(fork, "Hatters") == ["Out for delivery.", "Delivered to Home."]
    events = [each for each in fork.at().events if id in (c.id for c in each.changes)]
    assert [each.cause for each in events[1:]] == [each.seq for each in events[:-1]]


def test_a_parcel_missed_twice_waits_a_week_at_the_post_office_and_goes_back(post):
    fork = post(
        step("day 3 13:00", "ivo", "parcels.miss_delivery", id="boots"),
        step("day 4 14:00", "ivo", "parcels.miss_delivery", id="boots"),
    )
    fork.advance("20d")
    assert [text for text in texts(fork, "Sole Mates") if text != "Out for delivery."] == [
        "No one was in. We will try again on Thu 5 Mar 2026.",
        "No one was in. It goes to Post office on Fri 6 Mar 2026.",
        "Ready at Post office until Fri 13 Mar 2026, 14:00.",
        "Not collected, and sent back.",
    ]
    assert tracking(fork, "boots")[-1][0] == "03-13T14:00"


def test_only_its_owner_collects_a_parcel(post, refused):
    fork = post(step("day 2", "me", "parcels.collect_parcel", id="lamp"))
    assert refused(fork, "parcels.collect_parcel", id="lamp").code == "forbidden"
    fork.advance("20d")
    assert tracking(fork, "lamp") == [("03-03T00:00", "Collected")]


def test_a_redirect_is_free_until_the_parcel_is_on_the_van(post, refused):
    fork, redirect = post(), "parcels.redirect_parcel"
    assert refused(fork, redirect, id="boots").code == "invalid"
    assert fork.call(redirect, id="boots", pickup_point="Kiosk")["expected"][5:10] == "03-04"
    fork.advance("day 3 09:00")
    fork.call(redirect, id="boots", address="The office")
    fork.advance("3d")
    assert tracking(fork, "boots")[-1] == ("03-05T14:00", "Delivered to The office")
    assert refused(fork, redirect, id="boots", address="Home").code == "conflict"


def test_a_parcel_to_sign_for_goes_only_to_a_pickup_point(post, refused):
    fork, redirect = post(), "parcels.redirect_parcel"
    assert refused(fork, redirect, id="passport", address="Next door").code == "conflict"
    fork.call(redirect, id="passport", pickup_point="Kiosk")
    fork.advance("6d")
    assert fork.call("parcels.get_parcel", id="passport")["status"] == "at_pickup_point"


def test_a_parcel_is_postponed_by_its_owner_and_delayed_by_the_carrier(post, refused):
    fork = post(step("day 9", "lena", "parcels.delay_parcel", id="boots", days=2))
    for day in ("day 3", "day 7", "day 18"):
        assert refused(fork, "parcels.postpone_parcel", id="boots", day=day).field == "day"
    fork.call("parcels.postpone_parcel", id="boots", day="day 17")
    fork.advance("25d")
    assert texts(fork, "Sole Mates")[0] == "Delayed until Fri 20 Mar 2026."
    assert tracking(fork, "boots")[-1] == ("03-20T14:00", "Delivered to Home")
