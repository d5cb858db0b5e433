"""Channels in the Chat view."""

from helpers import scenario
from playwright.sync_api import expect

import worldsim


def test_a_channel_shows_who_wrote_what(either_way, visit, tmp_path):
    messages = [
        {"id": "crane", "channel": "ops", "sender": "ivo", "text": "<b>Crane?</b>"},
        {"thread": "crane", "text": "At noon"},
    ]
    records = {"chat.channels": [{"name": "ops"}], "chat.messages": messages}
    worldsim.run(scenario(services=["chat"], records=records), "idle", tmp_path / "chat.db")
    page = visit(either_way(tmp_path / "chat.db"))
    page.get_by_text("Chat", exact=True).click()
    expect(page.get_by_role("button", name="#ops", exact=True)).to_be_visible()
    expect(page.locator(".bubble .text")).to_have_text(["<b>Crane?</b>", "At noon"])
    expect(page.locator(".bubble small")).to_contain_text(["Ivo Marek", "Noor Haddad"])


def test_the_names_of_many_channels_do_not_run_into_each_other(serve, visit, tmp_path):
    names = [f"harbour-works-{number}" for number in range(12)]
    records = {
        "chat.channels": [{"name": name} for name in names],
        "chat.messages": [{"channel": name, "text": "Hello"} for name in names],
    }
    worldsim.run(scenario(services=["chat"], records=records), "idle", tmp_path / "chat.db")
    page = visit(serve(tmp_path / "chat.db"))
    page.get_by_text("Chat", exact=True).click()
    buttons = page.get_by_role("button", name="#harbour-works")
    expect(buttons).to_have_count(len(names))
    assert buttons.evaluate_all("all => all.every(it => it.scrollWidth <= it.clientWidth)")
