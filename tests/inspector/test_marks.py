"""What the pointer finds: marks that share an instant, and tooltips."""

import pytest
from helpers import step
from playwright.sync_api import expect

import worldsim

TOLD = [{"at": "day 1 09:00", "tell": "Go."}]


def agents_tips(page, hours):
    """From left to right, near a time of the run's ten hours. An exported page answers at once."""
    expect(page.locator(".cause").first).to_be_visible()
    expect(page.get_by_role("slider")).to_have_attribute("aria-busy", "false")
    box = page.locator("canvas").bounding_box()
    spot = box["x"] + 96 + (hours / 10 + 0.012) / 1.024 * (box["width"] - 96)
    tips = []
    for offset in range(-45, 45, 3):
        page.mouse.move(spot + offset, box["y"] + 53)
        tips += page.locator(".tip b").all_text_contents()
    return list(dict.fromkeys(tips))


@pytest.fixture
def opened(visit, play, cli, tmp_path):
    def exported(agent="idle", **keys):
        play(agent, start="2026-03-02 08:00", end="day 1 18:00", **keys)
        assert cli("export", "world-0.db", "run.html", "--html").status == 0
        return visit((tmp_path / "run.html").as_uri())

    return exported


def test_a_read_a_write_and_a_refusal_at_one_instant_can_each_be_pointed_at(opened):
    def agent(turn):
        turn.call("todo.list_tasks")
        turn.call("todo.create_task", title="Roof")
        with pytest.raises(worldsim.Refusal):
            turn.call("todo.get_task", id="none")

    page = opened(agent, timeline=TOLD, checks=[{"id": "mailed", "did": "mail.send"}])
    calls = [tip for tip in agents_tips(page, hours=1) if tip.startswith("todo.")]
    assert calls == ["todo.list_tasks", "todo.create_task", "todo.get_task"]


def test_checks_that_fail_at_the_very_end_each_have_a_mark(opened):
    names = ["first", "second", "third"]
    page = opened(checks=[{"id": name, "did": "mail.send"} for name in names])
    expect(page.locator(".cause")).to_have_count(3)
    expect(page.get_by_role("slider")).to_have_attribute("aria-busy", "false")
    box = page.locator("canvas").bounding_box()
    for place, name in enumerate(reversed(names)):
        page.mouse.move(box["width"] - 8 - 15 * place, box["y"] + 35)
        expect(page.locator(".tip")).to_contain_text(f"{name} failed")


def test_a_tooltip_spells_out_control_characters(opened):
    meeting = {"title": "Pay \u202egnp.exe\x1b", "start": "day 1 10:00", "end": "day 1 11:00"}
    page = opened(timeline=[step("start", "me", "calendar.create_event", **meeting)])
    page.get_by_role("button", name="Calendar", exact=True).click()
    assert "Pay \\u202egnp.exe\\u001b" in page.locator(".entry").get_attribute("title")
