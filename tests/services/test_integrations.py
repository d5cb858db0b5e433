"""Integrations, their keys and their outages."""

import pytest
from chains import mails, rows, set_off
from helpers import IVO, ME, step

from worldsim.services.integrations import service


@pytest.fixture
def hub(live):
    return live(**rows("integrations"), end="day 100")


def status(fork, id):
    return fork.call("integrations.get_integration", id=id)["status"]


def test_one_marked_action_shows_secrets_and_leaves_a_trace(hub):
    answers = [
        hub.call("integrations.list_integrations"),
        hub.call("integrations.get_integration", id="hue"),
        hub.call("integrations.update_integration", id="hue", notes="Seen"),
    ]
    assert "first-key" not in str(answers)
    assert hub.call("integrations.reveal_secrets", id="hue")["secrets"]["api_key"] == "first-key"
    assert list(hub.at().get("integrations.secrets", "hue").read_by) == [ME]
    assert service.actions["integrations.reveal_secrets"].marks == ("discloses",)


def test_a_key_expires_after_a_warning_and_no_status_mends_it(hub, refused):
    hub.advance("9d")
    assert set_off(hub, "integrations.warn_of_expiry", "pager") == ("03-03 08:00", "world.seed")
    assert mails(hub, "Pager") == [(IVO, "Key expires soon: Pager"), (IVO, "Key expired: Pager")]
    assert status(hub, "hue") == "expired"
    refusal = refused(hub, "integrations.update_integration", id="hue", status="active")
    assert refusal.message == "the key of Hue orders has expired"
    assert hub.call("integrations.rotate_key", id="hue")["status"] == "active"


def test_its_owner_replaces_a_key_which_lasts_its_days(hub, refused):
    assert refused(hub, "integrations.rotate_key", id="pager").code == "forbidden"
    answer = hub.call("integrations.rotate_key", id="hue")
    secrets = hub.call("integrations.reveal_secrets", id="hue")["secrets"]
    assert secrets["api_key"] not in f"first-key {answer}" and secrets["pin"] == "4711"
    hub.advance("95d")
    expiry = set_off(hub, "integrations.expire_key", "hue")
    assert expiry == ("05-31 08:00", "integrations.rotate_key")


def test_nothing_passes_during_an_outage(live, refused):
    timeline = [
        step("day 1 09:00", "ivo", "integrations.start_outage", id="hue", error="Timed out"),
        step("day 1 11:00", "ivo", "integrations.end_outage", id="hue"),
    ]
    hub = live(**rows("integrations"), timeline=timeline)
    alert = {"subject": "Stock", "body": "Low", "recipients": [IVO], "integration": "hue"}
    hub.advance("2h")
    checked = hub.call("integrations.check_integration", id="hue")
    assert checked["problem"] == "Hue orders is down: Timed out"
    assert refused(hub, "integrations.send_alert", **alert).code == "unavailable"
    assert refused(hub, "integrations.rotate_key", id="hue").code == "conflict"
    hub.advance("2h")
    assert status(hub, "hue") == "active"
    hub.call("integrations.send_alert", **alert)
    assert mails(hub)[-2:] == [(ME, "Down: Hue orders"), (IVO, "Stock")]
