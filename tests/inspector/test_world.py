"""The world at a position, with what the agent knew of it."""

import pytest
from playwright.sync_api import expect

import worldsim

SUBJECT = '<img src=x onerror="window.broken = true"></script><b>Offer</b>'
BODY = (
    "<!--<script></script><script>window.broken = true</script>"
    "<a href=//x.example>Pay</a> \\u202egnp.exe"
)


@pytest.fixture
def look(visit, either_way, behind_its_back):
    def at(view, time="day 2 18:00"):
        with worldsim.open(behind_its_back) as world:
            seq = world.at(time).seq
        return visit(f"{either_way(behind_its_back)}#view={view}&at={seq}")

    return at


def holds_no_markup(page):
    assert page.evaluate("window.broken") is None
    assert page.locator("body :is(img, script, svg, a)").count() == 0


def test_markup_in_a_mail_stays_text_everywhere(look):
    page = look("mail")
    page.locator(".letter").first.click()
    expect(page.locator(".reader h2")).to_have_text(SUBJECT)
    expect(page.locator(".reader .body")).to_have_text(BODY)
    expect(page.locator(".details .title")).to_contain_text(SUBJECT)
    page.locator(".transcript .line", has_text=SUBJECT).first.click()
    expect(page.locator(".details")).to_contain_text(BODY)
    holds_no_markup(page)
    page.get_by_role("button", name="Tables").click()
    page.get_by_label("Collection").select_option("mail.messages")
    expect(page.locator(".records")).to_contain_text(SUBJECT)
    holds_no_markup(page)


@pytest.mark.parametrize(("name", "start"), [("page.html", "<script>"), ("logo.svg", "<svg ")])
def test_html_and_svg_files_are_shown_as_text(look, name, start):
    page = look("files")
    page.locator(".file", has_text=name).click()
    expect(page.locator(".reader pre")).to_contain_text(start)
    holds_no_markup(page)


def test_the_calendar_marks_what_moved_changed_vanished_or_was_never_seen(look):
    page = look("calendar")
    expect(page.locator(".entry.stale")).to_have_text(
        ["Roof surveyknew day 3 14:00", "Lunchknew location: Café Nord"]
    )
    expect(page.locator(".entry.ghost")).to_have_text(
        ["Roof surveyas the agent knew it", "Dentistdeleted since seen"]
    )
    expect(page.locator(".entry.unseen b")).to_have_text(["Notary"])
    expect(page.locator(".entry.current")).to_have_text(["Stand-up09:00–09:30"] * 5)


def test_the_switch_leaves_only_what_was_true(look):
    page = look("calendar")
    expect(page.locator(".entry")).to_have_count(10)
    page.get_by_role("button", name="What the agent knew").click()
    expect(page.locator(".entry")).to_have_count(8)
    expect(page.locator(".entry:is(.stale, .ghost, .unseen)")).to_have_count(0)


def test_a_second_look_brings_only_that_record_up_to_date(look):
    page = look("calendar", "day 4 10:00")
    expect(page.locator(".entry.stale b")).to_have_text(["Lunch"])


def test_a_series_keeps_its_hour_when_the_clocks_change(look):
    page = look("calendar&week=2026-03-30")
    expect(page.locator(".view .toolbar b")).to_have_text("30 Mar – 5 Apr 2026")
    expect(page.locator(".entry span")).to_have_text(["09:00–09:30"] * 5)


def test_the_inbox_keeps_a_mail_that_was_binned_since_the_agent_saw_it(look):
    page = look("mail")
    expect(page.locator(".letter .badge")).to_have_text(["never seen", "moved to trash since seen"])
    page.locator(".letter.gone").click()
    expect(page.locator(".reader .before")).to_contain_text("inbox")
    expect(page.locator(".reader .after")).to_contain_text("trash")


def test_a_table_marks_the_field_that_changed(look):
    page = look("tables")
    expect(page.locator("td.differs")).to_have_text("day 3 12:00knew: day 4 17:00")
    expect(page.locator("tr.deleted")).to_contain_text("Buy paint")
    expect(page.locator("tr.unseen")).to_contain_text("Call the notary")


def test_a_file_is_shown_as_it_was_read_beside_what_it_became(look):
    page = look("files")
    page.locator(".file", has_text="notes/").click()
    expect(page.locator(".file .badge")).to_have_text(["changed since seen", "deleted since seen"])
    page.locator(".file.stale").click()
    expect(page.locator(".reader pre")).to_contain_text(["4200", "5000"])


def test_everything_out_of_date_is_in_one_list(look):
    titles = [
        "old.txt",
        "budget.txt",
        "Buy paint",
        "Pay Ivo",
        "Quote",
        "Dentist",
        "Lunch",
        "survey",
    ]
    page = look("outdated")
    expect(page.locator(".view .card h4")).to_contain_text(titles)
    expect(page.locator("main .count")).to_have_text("8")
    expect(look("outdated", "day 2 09:00").locator(".view")).to_contain_text(
        "Nothing is out of date"
    )


def test_what_its_person_told_it_counts_as_seen_and_a_text_does_not(look):
    page = look("chat")
    page.get_by_role("button", name="Ivo Marek", exact=True).click()
    expect(page.locator(".bubble .badge")).to_have_text("never seen")
    page.get_by_role("button", name="Assistant", exact=True).click()
    expect(page.locator(".bubble .text")).to_have_text(
        ["Keep an eye on the roof.", "All is in hand."]
    )
    expect(page.locator(".bubble .badge")).to_have_count(0)


def test_the_phone_is_pictured(look):
    picture = look("phone").locator(".phone img")
    expect(picture).to_be_visible()
    assert picture.evaluate("image => image.naturalHeight > image.naturalWidth")


def test_flagged_keeps_faults_and_silent_changes(look):
    page = look("mail")
    page.get_by_role("button", name="Flagged").click()
    expect(page.locator(".transcript .badge")).to_have_text(["server_error", "silent", "silent"])


def test_a_deletion_is_told_by_the_record_s_name(look):
    line = look("mail").locator(".transcript .line", has_text="calendar.delete_event")
    expect(line.locator(".about")).to_have_text("Dentist")
