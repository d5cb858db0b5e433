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
