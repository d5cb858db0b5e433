"""A library without duplicates, its citations, and retractions."""

import pytest
from chains import ids, mails, rows
from helpers import IVO, ME, step


@pytest.fixture
def library(live):
    return live(**rows("references"))


def cited(fork, **args):
    return fork.call("references.cite", **args)["text"]


@pytest.mark.parametrize(
    "doi", ["10.5555/OAK", "doi: 10.5555/oak", "https://doi.org/10.5555%2FOak"]
)
def test_a_library_holds_a_doi_once_however_it_is_written(library, refused, doi):
    assert "piles" in refused(library, "references.add_item", title="Oak", doi=doi).message
    assert refused(library, "references.add_by_doi", doi=doi).code == "conflict"
    assert refused(library, "references.update_item", id="again", doi=doi).code == "conflict"
    assert library.call("references.update_item", id="piles", doi=doi)["doi"] == "10.5555/oak"


def test_a_doi_brings_the_details_and_a_key_of_its_own(library, refused):
    item = library.call("references.add_by_doi", doi="10.5555/silt")
    assert (item["title"], item["key"]) == ("Where does silt go?", "marek2024a")
    assert refused(library, "references.update_item", id="again", key="marek2024").field == "key"
    assert refused(library, "references.update_item", id="again", key="a,b").code == "invalid"
    assert refused(library, "references.add_by_doi", doi="10.5555/none").code == "not_found"
    assert refused(library, "references.add_item", title="Tar", doi="tar").code == "invalid"


def test_duplicates_are_found_and_merged_without_loss(library, refused):
    assert library.call("references.find_duplicates") == [["piles", "again"]]
    item = library.call("references.merge_items", id="piles", duplicate="again")
    assert (item["venue"], item["tags"]) == ("Harbour Works", ["wood"])
    assert item["collections"] == ["timber", "thesis"]
    assert [it["id"] for it in library.call("references.get_item", id="piles")["notes"]] == [
        "doubt"
    ]
    twin = library.call("references.add_item", title=item["title"], year=2024, doi="10.5555/two")
    assert library.call("references.find_duplicates") == []
    refusal = refused(library, "references.merge_items", id="piles", duplicate=twin["id"])
    assert refusal.code == "conflict"


def test_a_collection_is_cited_with_those_inside_it(library, refused):
    library.call("references.file_item", id="piles", collection="thesis")
    assert library.call("references.cite", collection="thesis")["items"] == ["piles", "again"]
    library.call("references.file_item", id="piles", collection="thesis", filed=False)
    assert ids(library.call("references.list_items", collections="thesis")) == ["again"]
    assert library.call("references.cite", collection="thesis")["items"] == ["piles", "again"]
    assert refused(library, "references.create_collection", name="THESIS").code == "conflict"
    library.call("references.create_collection", name="Thesis", parent="timber")


def test_both_styles_of_citation(library):
    library.call("references.delete_item", id="piles")
    id = library.call("references.add_by_doi", doi="10.5555/oak")["id"]
    assert cited(library, items=[id]) == (
        "Marek, I., & Fischer, A.-L. (2024). Oak in salt water. Harbour Works, 12, 3-19. "
        "https://doi.org/10.5555/oak"
    )
    tar = library.call("references.add_item", title="Tar & 5% {", type="book", authors="Zoë Ünal")
    assert cited(library, items=[tar["id"]], style="bibtex") == (
        "@book{unal,\n  author = {Zoë Ünal},\n  title = {Tar \\& 5\\% \\textbraceleft{}},\n}"
    )


def test_a_retraction_reaches_each_library_that_holds_the_work(live):
    timeline = [
        step("day 2", "lena", "references.retract_work", doi=doi)
        for doi in ("10.5555/oak", "10.5555/silt")
    ]
    library = live(**rows("references"), timeline=timeline)
    assert "Reference updated: Oak in salt water (retracted)" in library.advance("2d")["notices"]
    assert mails(library) == [
        (ME, "Retracted: Oak in salt water"),
        (IVO, "Retracted: Where does silt go?"),
    ]
    assert cited(library, items=["piles"]).endswith("(Retracted)")
    assert library.call("references.add_by_doi", doi="10.5555/silt")["retracted"]
