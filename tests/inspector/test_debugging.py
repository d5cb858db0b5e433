"""Finding out why the bundled example failed, on the server's page and on an exported one."""

import re

import pytest
from playwright.sync_api import expect


@pytest.fixture
def page(visit, either_way, review):
    page = visit(either_way(review))
    expect(page.locator(".position")).to_contain_text("event 47 of 47")
    return page


def is_at(page, seq):
    expect(page.locator(".position")).to_contain_text(f"event {seq} of")
    expect(page.locator(".view")).to_have_attribute("data-at", str(seq))
    expect(page.locator('.transcript [aria-current="true"]')).to_have_attribute(
        "data-seq", str(seq)
    )
    expect(page.locator('.transcript [aria-current="true"]')).to_be_in_viewport()


def place_of(page, hours):
    """Where the timeline has a time, in hours from the start, while it shows all 58."""
    box = page.locator("canvas").bounding_box()
    share = (hours / 58 + 0.012) / 1.024
    return box["x"] + 96 + share * (box["width"] - 96), box["y"] + 10


def test_it_opens_on_why_the_check_failed(page):
    failure = page.locator(".failure")
    expect(failure.locator(".cause")).to_have_text("stale-read")
    expect(failure).to_contain_text("Jonas Weber changed it silently")
    expect(failure.locator(".evidence .line")).to_have_count(2)
    expect(page.locator(".check")).to_have_count(4)
    is_at(page, 47)


def test_one_click_goes_from_the_failed_check_to_the_moved_meeting(page):
    page.get_by_role("button", name="Show the moment").click()
    is_at(page, 26)
    expect(page.locator(".entry.stale")).to_have_attribute("title", re.compile("10:00–11:00"))
    expect(page.locator(".entry.ghost")).to_have_attribute("title", re.compile("14:00–15:00"))
    expect(page.locator(".view .versus tbody tr").first).to_have_text("startday 3 14:00day 3 10:00")
    page.go_back()
    is_at(page, 47)


def test_the_failure_on_the_timeline_leads_there_too(page):
    expect(page.locator(".cause")).to_be_visible()
    expect(page.get_by_role("slider")).to_have_attribute("aria-busy", "false")
    x, y = place_of(page, 27.5)
    page.mouse.click(x, y + 25)
    is_at(page, 26)
    expect(page.locator(".entry.ghost")).to_be_visible()


def test_dragging_along_the_timeline_changes_the_inbox(page):
    expect(page.locator(".letter")).to_have_count(5)
    page.mouse.move(*place_of(page, 31))
    page.mouse.down()
    is_at(page, 30)
    expect(page.locator(".letter")).to_have_count(4)
    page.mouse.move(*place_of(page, 1.75), steps=20)
    page.mouse.up()
    is_at(page, 12)
    expect(page.locator(".letter b")).to_have_text(
        ["Booking confirmed", "Invitation: Budget review"]
    )


def test_the_keys_scrub_and_the_address_keeps_the_place(page):
    for key, seq in [
        ("Home", 1),
        ("ArrowRight", 2),
        ("Shift+ArrowRight", 7),
        ("]", 26),
        ("Shift+ArrowLeft", 10),
        ("ArrowLeft", 9),
    ]:
        page.keyboard.press(key)
        is_at(page, seq)
    expect(page).to_have_url(re.compile("#branch=run-1&at=9$"))
    page.reload()
    is_at(page, 9)


def test_it_zooms_down_to_seconds_and_back(page):
    page.mouse.move(*place_of(page, 1))
    page.mouse.wheel(0, -10_000)
    expect(page.locator(".span")).to_have_text("5 s")
    page.keyboard.press("0")
    expect(page.locator(".span")).to_have_text("2.5 d")


def test_an_event_shows_its_arguments_cause_and_what_it_revealed(page):
    page.locator('.transcript [data-seq="7"]').click()
    details = page.locator(".details")
    expect(details.locator(".title")).to_have_text("calendar.list_events")
    expect(details.locator(".part", has_text="Arguments")).to_contain_text("day 4 00:00")
    expect(details.locator(".evidence .line")).to_have_attribute("data-seq", "6")
    details.get_by_role("button", name="Budget review", exact=True).click()
    expect(details.locator(".history li")).to_contain_text(
        ["created by Jonas Weber", "seen by the agent", "changed silently by Jonas Weber"]
    )


def test_search_finds_records_and_events(page):
    page.keyboard.press("/")
    page.keyboard.type("aurora\n")
    expect(page.locator(".results .line")).to_have_count(2)
    page.locator(".results .letter").click()
    expect(page.locator(".reader .body")).to_contain_text("Room Aurora is yours")
    for text in ['"', "100% NOT (", "seq"]:
        page.get_by_role("searchbox").fill(text)
        page.keyboard.press("Enter")
        expect(page.locator(".view")).to_contain_text(f"No event or record mentions “{text}”")


def test_the_theme_follows_the_system_and_can_be_switched(page):
    page.emulate_media(color_scheme="dark")
    expect(page.locator("body")).to_have_css("background-color", "rgb(18, 20, 24)")
    page.get_by_role("button", name="Light or dark").click()
    expect(page.locator("body")).to_have_css("background-color", "rgb(246, 247, 249)")


def test_a_narrow_window_keeps_every_part_in_sight(page):
    page.set_viewport_size({"width": 700, "height": 900})
    for part in [".top", ".timeline", ".transcript", ".view", ".details"]:
        expect(page.locator(part)).to_be_in_viewport(ratio=0.99)
    assert page.evaluate("document.documentElement.scrollWidth") == 700


def test_the_records_of_two_branches_are_compared_at_the_position(visit, serve, review):
    page = visit(serve(review) + "#view=compare&at=26")
    records = page.locator(".comparison .part").last
    expect(records).to_have_text("The records after day 2 11:30They are the same.")
    page.keyboard.press("ArrowRight")
    expect(records).to_contain_text("The records after day 2 12:00")
    expect(records).to_contain_text("Room for Wednesday")
    expect(records).not_to_contain_text("Booking confirmed")
    page.keyboard.press("End")
    expect(records).to_contain_text("Booking confirmed")


def test_two_branches_stand_side_by_side(visit, serve, review):
    page = visit(serve(review))
    page.get_by_role("button", name="Compare").click()
    expect(page.locator(".lead")).to_contain_text("They part at day 2 12:00, after 4 calls alike")
    expect(page.locator(".comparison .chips")).to_have_text(["✕ rebooked", "✓ rebooked"])
    first = page.locator(".unlike").first
    expect(first.locator(".line b")).to_have_text(["mail.list", "calendar.list_events"])
    expect(page.locator(".difference", has_text="Room for Wednesday")).to_contain_text(
        "only in fixed"
    )
    first.locator(".line").last.click()
    expect(page.get_by_label("Branch")).to_have_value("fixed")
    expect(page.locator(".details .title")).to_have_text("calendar.list_events")
    expect(page).to_have_url(re.compile("branch=fixed&at=28"))
