"""Wikilinks, their backlinks, and what a rename does to them."""

import pytest
from chains import ids, rows


@pytest.fixture
def vault(live):
    return live(**rows("vault"))


def read(fork, id):
    return fork.call("vault.get_note", id=id)


def write(fork, title, content="", **more):
    return fork.call("vault.create_note", title=title, content=content, **more)["id"]


def test_links_lead_both_ways_within_one_persons_vault(vault):
    pier = read(vault, "pier")
    assert (pier["links"], pier["unresolved"]) == (["tides"], ["Ivo"])
    assert pier["backlinks"] == ["tides", "rope"]
    assert read(vault, "tides")["links"] == ["pier", "rope"]
    assert ids(vault.call("vault.list_backlinks", id="rope")) == ["tides"]


def test_a_link_resolves_once_its_note_exists_and_until_that_is_deleted(vault):
    ivo = write(vault, "ivo")
    assert read(vault, ivo)["backlinks"] == ["pier"]
    vault.call("vault.delete_note", id=ivo)
    vault.call("vault.delete_note", id="rope")
    assert read(vault, "pier")["unresolved"] == ["Ivo"]
    assert read(vault, "tides")["links"] == ["pier"]


@pytest.mark.parametrize(
    ("content", "links"),
    [
        ("![[Tides.md]]", ["tides"]),
        (r"| [[Tides\|when]] |", ["tides"]),
        ("``a ` [[Tides]]``", []),
        ("```\n[[Tides]]\n```\n[[Rope]]", ["rope"]),
        ("~~~\n[[Tides]]", []),
        ("one ` tick, [[Tides]]", ["tides"]),
    ],
)
def test_what_counts_as_a_wikilink(vault, content, links):
    vault.call("vault.update_note", id="pier", content=content)
    assert read(vault, "pier")["links"] == links


def test_a_rename_rewrites_links_but_not_code_or_other_vaults(vault):
    vault.call("vault.rename_note", id="pier", title="Old pier", folder="Archive")
    assert read(vault, "tides")["content"] == "High at [[Old pier#North end|the pier]]."
    assert read(vault, "rope")["content"] == "Kept at [[Old pier]], typed `[[Pier 2]]`."
    assert read(vault, "pier")["backlinks"] == ["tides", "rope"]
    assert vault.at().get("vault.notes", "diary").content == "Saw [[Pier 2]]."


def test_a_rename_takes_no_link_from_a_note_of_the_same_title(vault):
    ivo = write(vault, "Ivo", folder="People")
    vault.call("vault.rename_note", id="tides", title="Ivo")
    pier = read(vault, "pier")
    assert (pier["content"], pier["links"]) == ("Ask [[People/Ivo]] about [[Ivo]].", [ivo, "tides"])


def test_a_name_must_be_free_and_fit_in_a_link(vault, refused):
    assert refused(vault, "vault.create_note", title="ROPE", folder="/Stores/").code == "conflict"
    assert refused(vault, "vault.rename_note", id="rope", title="Tides", folder="").field == "title"
    assert refused(vault, "vault.rename_note", id="rope", folder="a|b").field == "folder"
    assert read(vault, write(vault, "Tides", folder="Sea"))["backlinks"] == []


def test_links_are_added_beside_the_text_and_removed_from_it_too(vault, refused):
    vault.call("vault.add_link", id="rope", to="tides")
    assert read(vault, "tides")["backlinks"] == ["pier", "rope"]
    vault.call("vault.remove_link", id="tides", to="pier")
    vault.call("vault.remove_link", id="tides", to="rope")
    tides = read(vault, "tides")
    assert (tides["content"], tides["links"]) == ("High at the pier.", [])
    assert refused(vault, "vault.add_link", id="rope", to="rope").code == "invalid"
    assert refused(vault, "vault.add_link", id="rope", to="diary").code == "not_found"


def test_each_day_has_one_daily_note(vault):
    for text in ("Tea", "Bought [[Rope]]"):
        monday = vault.call("vault.append_to_daily_note", text=text)
    vault.advance("1d")
    tuesday = vault.call("vault.append_to_daily_note", text="Rain")
    assert (monday["title"], monday["content"]) == ("2026-03-02", "Tea\nBought [[Rope]]")
    assert (tuesday["title"], tuesday["folder"]) == ("2026-03-03", "Daily")
    assert monday["id"] in read(vault, "rope")["backlinks"]
