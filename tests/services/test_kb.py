"""Articles and their revisions."""

import pytest
from chains import ids, mails, rows
from helpers import IVO, LENA, step


@pytest.fixture
def kb(live):
    return live(**rows("kb"))


def test_an_edit_from_an_old_revision_is_refused(live, refused):
    edit = step("day 1 09:00", "ivo", "kb.update_article", id="vpn", revision=1, content="Gate 3")
    kb = live(**rows("kb"), timeline=[edit])
    read = kb.call("kb.get_article", id="vpn")
    kb.advance("2h")
    refusal = refused(kb, "kb.update_article", id="vpn", revision=read["revision"], content="Mine")
    assert (refusal.code, refusal.field) == ("conflict", "revision")
    assert mails(kb) == [(LENA, "Edited: Using the VPN")]


def test_restoring_adds_a_revision_and_an_idle_edit_adds_none(kb):
    for revision in (1, 2):
        kb.call("kb.update_article", id="vpn", revision=revision, content="Wrong")
    restored = kb.call("kb.restore_article", id="vpn", revision=2, to=1)
    assert restored["content"] == "Connect to gate one."
    assert ids(kb.call("kb.list_revisions", article="vpn")) == ["vpn@3", "vpn@2", "vpn@1"]
    assert kb.call("kb.get_revision", id="vpn@2")["content"] == "Wrong"


def test_an_earlier_revision_can_be_seeded_and_restored(live):
    records = {
        "kb.articles": [{"id": "a", "title": "Gates", "content": "New", "revision": 2}],
        "kb.revisions": [{"article": "a", "number": 1, "content": "Old", "written": "start - 9d"}],
    }
    kb = live(services=["kb"], records=records)
    assert kb.call("kb.restore_article", id="a", revision=2, to=1)["content"] == "Old"


def test_a_search_finds_only_what_is_published_and_shows_its_start(kb):
    draft = kb.call("kb.create_article", title="Ropes", content="knot " * 99, tags=["rigging"])
    assert ids(kb.call("kb.search_articles", query="rigg")) == []
    kb.call("kb.publish_article", id=draft["id"])
    [found] = kb.call("kb.search_articles", query="rigg")["items"]
    assert found["snippet"] == "knot " * 30 and "content" not in found


def test_an_archived_article_points_to_a_published_one(kb, refused):
    assert refused(kb, "kb.archive_article", id="vpn", replaced_by="vpn").field == "replaced_by"
    kb.call("kb.archive_article", id="vpn", replaced_by="vpn2")
    assert ids(kb.call("kb.search_articles", query="vpn", category="it")) == ["vpn2"]
    assert refused(kb, "kb.update_article", id="vpn", revision=1, content="x").code == "conflict"
    assert mails(kb) == [(IVO, "Archived: Using the VPN"), (LENA, "Archived: Using the VPN")]


def test_only_its_editors_change_a_guarded_article(kb, refused):
    assert refused(kb, "kb.update_article", id="pay", revision=1, content="x").code == "forbidden"
    assert refused(kb, "kb.archive_article", id="pay").code == "forbidden"
