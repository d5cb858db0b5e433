"""Slides that stay numbered, and who may do what with a deck."""

import pytest
from chains import mails, rows
from helpers import IVO, LENA, ME, step


@pytest.fixture
def decks(live):
    return live(**rows("slides"))


def outline(fork, deck="plan"):
    slides = fork.call("slides.get_deck", id=deck)["slides"]
    assert [slide["number"] for slide in slides] == list(range(1, len(slides) + 1))
    return [slide["title"] for slide in slides]


def test_slides_are_numbered_without_gaps(decks, refused):
    decks.call("slides.add_slide", deck="plan", title="Hello", number=1)
    decks.call("slides.move_slide", id="why", number=4)
    copy = decks.call("slides.copy_slide", id="how")
    assert outline(decks) == ["Hello", "How", "How", "When", "Why"]
    decks.call("slides.delete_slide", id="how")
    assert outline(decks) == ["Hello", "How", "When", "Why"]
    copied = decks.call("slides.get_slide", id=copy["id"])
    assert ([it["content"] for it in copied["elements"]], copied["comments"]) == (
        ["Piles by month"],
        [],
    )
    assert refused(decks, "slides.move_slide", id="why", number=5).field == "number"
    assert refused(decks, "slides.add_slide", deck="plan", number=6).field == "number"


@pytest.mark.parametrize(
    ("action", "args"),
    [
        ("add_slide", {"deck": "budget"}),
        ("update_slide", {"id": "sums", "title": "Mine"}),
        ("move_slide", {"id": "sums", "number": 1}),
        ("copy_slide", {"id": "sums"}),
        ("delete_slide", {"id": "sums"}),
        ("add_element", {"slide": "sums", "content": "1"}),
        ("update_element", {"id": "cost", "content": "1"}),
        ("delete_element", {"id": "cost"}),
        ("rename_deck", {"id": "budget", "name": "Mine"}),
    ],
)
def test_a_viewer_changes_nothing_until_made_an_editor(live, refused, action, args):
    share = step("day 2", "ivo", "slides.share_deck", id="budget", person="me", role="editor")
    decks = live(**rows("slides"), timeline=[share])
    assert refused(decks, f"slides.{action}", **args).code == "forbidden"
    decks.advance("day 2 12:00")
    decks.call(f"slides.{action}", **args)
    assert decks.at().get("slides.decks", "budget").modified.day == 3
    assert refused(decks, "slides.delete_deck", id="budget").code == "forbidden"
    assert refused(decks, "slides.share_deck", id="budget", person=LENA).code == "forbidden"


def test_a_viewer_copies_a_slide_into_a_deck_of_their_own(decks):
    mine = decks.call("slides.create_deck", name="Mine", titles=["One"])["id"]
    decks.call("slides.copy_slide", id="sums", deck=mine)
    assert outline(decks, mine) == ["One", "Sums"]


def test_sharing_and_comments_are_mailed_to_those_who_may_see_the_deck(decks):
    decks.call("slides.share_deck", id="plan", person=IVO)
    decks.call("slides.add_comment", slide="how", text="The north ones.")
    decks.call("slides.share_deck", id="plan", person=LENA, role="none")
    decks.call("slides.add_comment", slide="how", text="Lena has left.")
    decks.call("slides.add_comment", slide="sums", text="Too much.")
    assert mails(decks) == [
        (IVO, "Shared with you: Harbour plan"),
        (LENA, "Comment on slide 2: Harbour plan"),
        (IVO, "Comment on slide 1: Budget"),
    ]


def test_an_export_leaves_out_skipped_slides_and_notes_and_can_be_mailed(decks):
    decks.call("slides.update_slide", id="when", skipped=True, notes="word " * 500)
    decks.call("slides.update_slide", id="how", notes="word " * 255)
    assert decks.call("slides.get_deck", id="plan")["minutes"] == 2
    file = decks.call("slides.export_deck", id="plan")
    text = "# Why\n\nThe pier is old.\n\n---\n\n# How\n\n[chart] Piles by month\n"
    assert decks.at().read(file).decode() == text
    full = decks.call("slides.export_deck", id="plan", with_notes=True)
    assert b"Notes: Do not name the price." in decks.at().read(full)
    decks.call("mail.send", to=[ME], subject="Plan", body="Here.", attachments=[file])
    assert decks.at()["mail.messages"][0].attachments[0].name == "Harbour plan.md"


def test_a_deck_is_deleted_with_all_that_it_holds(decks):
    decks.call("slides.delete_deck", id="plan")
    view = decks.at()
    assert [slide.title for slide in view["slides.slides"]] == ["Cake", "Sums"]
    assert ([it.id for it in view["slides.elements"]], len(view["slides.comments"])) == (
        ["cost"],
        0,
    )
