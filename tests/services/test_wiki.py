"""The wiki."""

import pytest
from helpers import IVO

COLUMNS = [
    {"name": "Job", "type": "title"},
    {"name": "Stage", "type": "select", "options": ["Open", "Done"]},
    {"name": "Cost", "type": "number"},
    {"name": "Due", "type": "date"},
    {"name": "Crew", "type": "people"},
    {"name": "Paid", "type": "checkbox"},
]
ROWS = [
    {"Job": "Dredge", "Stage": "Done", "Cost": 0, "Due": "2026-03-01", "Paid": True},
    {"Job": "Paint", "Stage": "Open", "Cost": 40.5, "Due": "day 3 09:00", "Crew": "ivo"},
    {"Job": "Survey"},
]


@pytest.fixture
def wiki(live):
    records = {
        "wiki.pages": [
            {
                "id": "home",
                "title": "Harbour",
                "blocks": ["One", {"text": "Two"}],
                "databases": "jobs",
            }
        ],
        "wiki.databases": [{"id": "jobs", "title": "Jobs", "columns": COLUMNS, "rows": ROWS}],
    }
    return live(services=["wiki"], records=records)


def titles(found):
    return [item["title"] for item in found["items"]]


def texts(wiki, parent):
    return [block["text"] for block in wiki.call("wiki.list_blocks", parent=parent)["items"]]


@pytest.mark.parametrize(
    ("name", "op", "value", "expected"),
    [
        ("Job", "contains", "RED", ["Dredge"]),
        ("Stage", "does_not_equal", "Open", ["Dredge", "Survey"]),
        ("Cost", "less_than", 1, ["Dredge"]),
        ("Cost", "is_empty", None, ["Survey"]),
        ("Due", "equals", "2026-03-04", ["Paint"]),
        ("Due", "before", "2026-03-04T08:00:00Z", ["Dredge"]),
        ("Due", "this_week", None, ["Paint"]),
        ("Due", "past_week", None, ["Dredge"]),
        ("Crew", "contains", IVO, ["Paint"]),
        ("Paid", "equals", False, ["Paint", "Survey"]),
    ],
)
def test_filters(wiki, name, op, value, expected):
    filter = {"property": name, "op": op, "value": value}
    assert titles(wiki.call("wiki.query", database="jobs", filter=filter)) == expected


def test_choices_sort_as_their_options_do_and_empty_values_come_last(wiki, every_page):
    for descending, expected in [(False, "Paint Dredge Survey"), (True, "Dredge Paint Survey")]:
        sorts = [{"property": "Stage", "descending": descending}]
        rows = every_page(wiki, "wiki.query", database="jobs", sorts=sorts)
        assert [row["title"] for row in rows] == expected.split()


@pytest.mark.parametrize(
    "properties",
    [{"Cost": "3"}, {"Cost": True}, {"Due": "2026-02-30"}, {"Paid": 1}, {"Stag": "Open"}],
)
def test_a_value_must_fit_its_column(wiki, refused, properties):
    properties = {"Stage": "New"} | properties
    refusal = refused(wiki, "wiki.create_page", database="jobs", properties=properties)
    assert refusal.field == "properties"


def test_rows_follow_their_columns(wiki, refused):
    row = wiki.call("wiki.query", database="jobs")["items"][0]["id"]
    wiki.call("wiki.update_page", id=row, properties={"Stage": "Late", "Due": None})
    changed = wiki.call("wiki.update_database", id="jobs", rename={"Cost": "Fee"}, remove="Paid")
    assert changed["columns"][1]["options"] == ["Open", "Done", "Late"]
    assert wiki.call("wiki.get_page", id=row)["properties"] == {"Stage": "Late", "Fee": 0}
    refused(wiki, "wiki.update_database", id="jobs", remove="Job")
    refused(wiki, "wiki.update_database", id="jobs", rename={"Fee": "Stage"})


def test_blocks_keep_their_order_and_nesting(wiki, refused):
    first = wiki.call("wiki.list_blocks", parent="home")["items"][0]["id"]
    blocks = ["A", {"text": "Inner", "depth": 1}, "B"]
    added = wiki.call("wiki.append_blocks", parent="home", blocks=blocks, after=first)["items"]
    wiki.call("wiki.append_blocks", parent="home", blocks=["C"], after=first)
    wiki.call("wiki.delete_block", id=first)
    assert texts(wiki, "home") == ["C", "A", "B", "Two", "Jobs"]
    assert texts(wiki, added[0]["id"]) == ["Inner"]
    refused(wiki, "wiki.append_blocks", parent="home", blocks=[{"depth": 1}])


def test_archiving_a_page_hides_and_freezes_all_inside_it(wiki, refused):
    wiki.call("wiki.update_page", id="home", archived=True)
    assert titles(wiki.call("wiki.search")) == []
    refused(wiki, "wiki.create_page", database="jobs", title="More")
    wiki.call("wiki.update_page", id="home", archived=False)
    assert titles(wiki.call("wiki.search", query="job")) == ["Jobs"]


def test_a_page_moves_but_never_into_itself(wiki, refused):
    inner = wiki.call("wiki.create_page", title="Inner", parent="home")["id"]
    other = wiki.call("wiki.create_page", title="Other")["id"]
    refused(wiki, "wiki.move_page", id="home", parent=inner)
    wiki.call("wiki.move_page", id=inner, parent=other)
    assert (texts(wiki, "home"), texts(wiki, other)) == (["One", "Two", "Jobs"], ["Inner"])


@pytest.mark.parametrize("oldest_first", [False, True])
def test_a_search_pages_through_pages_and_databases_edited_at_one_instant(live, oldest_first):
    columns = [{"name": "Job", "type": "title"}]
    records = {
        "wiki.pages": [{"id": id, "title": id} for id in "abc"],
        "wiki.databases": [{"id": id, "title": id, "columns": columns} for id in "xyz"],
    }
    wiki = live(services=["wiki"], records=records)
    wiki.call("wiki.create_page", title="d")
    wiki.call("wiki.update_database", id="x", description="Later")
    wiki.call("wiki.update_page", id="a", icon="!")
    titles, cursor = [], None
    while cursor or not titles:
        found = wiki.call("wiki.search", oldest_first=oldest_first, limit=1, cursor=cursor)
        titles, cursor = [*titles, found["items"][0]["title"]], found["next"]
    assert "".join(titles if oldest_first else titles[::-1]) == "bcdyzxa"
