"""Address books."""

import pytest
from helpers import IVO

from worldsim import Refusal

CONTACTS = [
    {"id": "jonas", "name": "Jonas Weber", "email": "jw@far.example", "phone": "+49 30 1234"},
    {"id": "zoe", "name": "Zoë Müller", "company": "Weberei AG"},
    {"id": "wang", "name": "王小明", "notes": "Dentist"},
    {"id": "secret", "name": "Jonas Secret", "email": "lena", "owner": "ivo"},
]


@pytest.fixture
def book(live):
    return live(records={"contacts.contacts": CONTACTS})


def test_a_contact_is_added_changed_and_deleted(book, refused, every_page):
    ivo = book.call("contacts.create_contact", name="Ivo", email="IVO@harbour.example", phone="1")
    changed = book.call("contacts.update_contact", id=ivo["id"], title="Pilot", phone="")
    assert changed == ivo | {"email": IVO, "title": "Pilot", "phone": ""}
    assert book.call("contacts.get_contact", id=ivo["id"]) == changed
    book.call("contacts.delete_contact", id="zoe")
    listed = every_page(book, "contacts.list_contacts")
    assert [contact["id"] for contact in listed] == ["jonas", "wang", ivo["id"]]
    assert refused(book, "contacts.get_contact", id="zoe").code == "not_found"


def test_two_contacts_cannot_share_an_address_until_one_gives_it_up(book, refused):
    taken = "JW@far.example"
    assert "Jonas Weber" in refused(book, "contacts.create_contact", name="J", email=taken).message
    assert refused(book, "contacts.update_contact", id="zoe", email=taken).code == "conflict"
    book.call("contacts.update_contact", id="jonas", email=taken)
    both = refused(book, "contacts.update_contact", id="jonas", email=taken, clear_email=True)
    assert both.code == "invalid"
    assert book.call("contacts.update_contact", id="jonas", clear_email=True)["email"] is None
    assert book.call("contacts.update_contact", id="zoe", email=taken)["email"] == taken.lower()


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        ("jon web", ["jonas"]),
        ("jonas", ["jonas"]),
        ("web", ["zoe", "jonas"]),
        ("web -jonas", ["zoe"]),
        ("zoe mull*", ["zoe"]),
        ("jw@far.example", ["jonas"]),
        ("+49 30", ["jonas"]),
        ("小明", ["wang"]),
        ("dentist", ["wang"]),
        ("?", []),
    ],
)
def test_search_finds_the_beginnings_of_words(book, query, expected):
    assert [each["id"] for each in book.call("contacts.search", query=query)["items"]] == expected


def test_another_persons_address_book_is_out_of_reach(book, refused):
    for action in ("get_contact", "update_contact", "delete_contact"):
        assert refused(book, f"contacts.{action}", id="secret").code == "not_found"
    assert refused(book, "contacts.list_contacts", cursor="secret").field == "cursor"
    assert book.call("contacts.create_contact", name="Lena", email="lena")["name"] == "Lena"
    [own] = book.at().seen_by("ivo").call("contacts.list_contacts")["items"]
    assert own["id"] == "secret"


def test_updating_one_page_of_a_search_does_not_disturb_the_next(live):
    fork = live(records={"contacts.contacts": [{"name": f"Kim {name}"} for name in "ABCD"]})
    first = fork.call("contacts.search", query="kim", limit=2)
    for contact in first["items"]:
        fork.call("contacts.update_contact", id=contact["id"], notes="Called")
    second = fork.call("contacts.search", query="kim", limit=2, cursor=first["next"])
    names = [contact["name"] for contact in first["items"] + second["items"]]
    assert (names, second["next"]) == (["Kim D", "Kim C", "Kim B", "Kim A"], None)


def test_a_name_cannot_be_blank(live):
    with pytest.raises(Refusal, match="name: expected more than blank space"):
        live().call("contacts.create_contact", name="  ")
