"""A mount's records in the inspector."""

from helpers import call, named, scenario, step
from playwright.sync_api import expect

import worldsim


def test_a_mounted_mail_that_moved_unseen_is_out_of_date(either_way, visit, tmp_path):
    keys = {
        "services": [],
        "mounts": {"workmail": {"service": "mail", "address": "noor@work.example"}},
        "timeline": [
            named("mail", step("start", "ivo", "workmail.send", to="me", subject="Budget")),
            step("day 2 09:00", "me", "workmail.archive", id="$mail"),
        ],
        "solution": [call("workmail.list")],
    }
    worldsim.run(scenario(**keys), "solution", tmp_path / "mounts.db")
    page = visit(either_way(tmp_path / "mounts.db"))
    page.get_by_text("Out of date").first.click()
    expect(page.locator(".view h4")).to_contain_text("Budget")
    expect(page.locator(".view h4")).to_contain_text("workmail.copies")
