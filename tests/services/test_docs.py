"""Docs through their tools, and what holds after any run of edits."""

from contextlib import suppress
from random import Random

import pytest
from helpers import call, step

from worldsim import Refusal
from worldsim.services.docs.body import blocks_of, fields_of, units_of
from worldsim.services.docs.edits import Editor
from worldsim.services.docs.exporting import EXPORTS
from worldsim.services.docs.importing import from_html, from_text
from worldsim.services.docs.records import Document

MINUTES = {"id": "minutes", "title": "Minutes", "owner": "ivo", "writers": ["me"]}
RECORDS = {"docs.documents": [MINUTES | {"text": "# Budget: open", "markdown": True}]}


@pytest.fixture
def docs(live):
    edit = step("day 2 09:00", "ivo", "docs.edit", id="minutes", append="Next: May")
    return live(services=["docs"], records=RECORDS, timeline=[edit])


def test_text_is_replaced_and_appended(docs, refused):
    docs.call("docs.edit", id="minutes", find="open", replace_with="4,200", append="Agreed")
    assert docs.call("docs.get", id="minutes")["text"] == "Budget: 4,200\nAgreed"
    [document] = docs.at()["docs.documents"]
    assert [each["style"] for each in document["paragraphs"]] == [{"named": "heading_1"}]
    missing = refused(docs, "docs.edit", id="minutes", find="OPEN", replace_with="", append="x")
    assert (missing.code, missing.field) == ("not_found", "find")


def test_someone_elses_edit_is_one_notice_and_one_revision(docs):
    assert docs.advance("day 2 10:00")["notices"] == ["Drive file changed: Minutes"]
    assert docs.call("drive.read_revision", id="minutes", number=1)["text"] == "Budget: open"
    assert docs.call("drive.read_file", id="minutes")["text"] == "Budget: open\nNext: May"


def test_a_doc_is_seeded_in_a_folder_with_a_comment(live):
    records = {
        "docs.documents": [{"id": "plan", "title": "Plan", "parent": "team"}],
        "drive.comments": [{"file": "plan", "author": "ivo", "text": "Empty?"}],
        "drive.files": [{"id": "team", "name": "Team", "type": "folder", "readers": ["ivo"]}],
    }
    fork = live(services=["docs"], records=records)
    assert fork.call("drive.list_files", folder="team")["items"][0]["id"] == "plan"
    assert fork.call("drive.list_comments", file="plan")["items"][0]["text"] == "Empty?"


def test_a_check_reads_the_text(play):
    where = {"file": "minutes", "text": {"contains": "4,200"}}
    result, _ = play(
        "solution",
        services=["docs"],
        records=RECORDS,
        checks=[{"id": "filled_in", "exists": "docs.documents", "where": where}],
        solution=[call("docs.edit", id="minutes", find="open", replace_with="4,200")],
    )
    assert result.status == "passed"


def test_a_world_without_docs_cannot_make_one(live, refused):
    assert (
        refused(live(services=["drive"]), "drive.create_file", name="a", type="doc").field == "type"
    )


def check_sound(units):
    assert units_of(Document(id="", file="", **fields_of(units))) == units
    blocks = blocks_of(units)
    assert [block.start for block in blocks] == [1, *(block.end for block in blocks[:-1])]
    assert (blocks[-1].end, units[-1].code) == (len(units), "\n")
    for export in EXPORTS.values():
        export(blocks).encode()


def test_no_run_of_edits_breaks_a_doc():
    random, editor = Random(1), Editor(from_text(""))
    for _ in range(1500):
        start = random.randrange(-1, len(editor.units) + 2)
        end = start + random.choice([0, 1, 2, 5, 30])
        tables = [index for index, unit in enumerate(editor.units) if unit.code == "\x10"]
        change = random.choice(["row", "column"]), random.choice(["insert_after", "delete"])
        op, *arguments = random.choice(
            [
                ("insert", start, random.choice(["a", "😀", "b\n\t"])),
                ("insert_table", start, 2, 1),
                ("insert_page_break", start),
                ("delete", start, end),
                ("replace", random.choice(["a", "\n", "\x1c"]), random.choice(["", "\n"]), True),
                ("style_text", start, end, {"bold": random.choice([True, None])}),
                ("style_paragraphs", start, end, {"named": "title"}),
                ("set_bullets", start, end, random.choice(["bullet_checkbox", None])),
                ("change_table", random.choice([0, *tables]), 0, 0, *change),
            ]
        )
        with suppress(Refusal):
            getattr(editor, op)(*arguments)
        check_sound(editor.units)


def test_no_tangle_of_tags_breaks_a_doc():
    random = Random(1)
    tags = ["table", "tr", "td", "ul", "ol", "li", "h1", "b", "pre", "br", "a href=x"]
    pieces = [*(f"<{tag}>" for tag in tags), *(f"</{tag}>" for tag in tags), "a", "😀 ", "<![x"]
    for _ in range(500):
        check_sound(from_html("".join(random.choices(pieces, k=30))))
