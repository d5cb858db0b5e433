"""The wiki through notion-client."""

import pytest
from helpers import IVO
from notion_client import APIResponseError, Client
from notion_client.helpers import collect_paginated_api

RECORDS = {
    "wiki.pages": [{"id": "home", "title": "Harbour", "blocks": ["Welcome"], "databases": "jobs"}],
    "wiki.databases": [
        {
            "id": "jobs",
            "title": "Jobs",
            "columns": [
                {"name": "Job", "type": "title"},
                {"name": "Stage", "type": "select", "options": ["Open", "Done"]},
                {"name": "Cost", "type": "number"},
                {"name": "Due", "type": "date"},
            ],
            "rows": [
                {"Job": "Dredge", "Stage": "Done", "Cost": 900, "Due": "2026-03-01"},
                {"Job": "Paint", "Stage": "Open", "Cost": 40, "Due": "2026-03-04"},
                {"Job": "Survey", "Stage": "Open"},
            ],
        }
    ],
}
MISSING = "12345678-1234-4234-8234-123456789012"


def connect(run, **options):
    return Client(**{"auth": run.token, "base_url": run.doors["notion"], "retry": False} | options)


@pytest.fixture
def run(served):
    return served(services=["wiki"], records=RECORDS)


@pytest.fixture
def notion(run):
    return connect(run)


def rich(text):
    return [{"text": {"content": text}}]


def plain(runs):
    return "".join(each["plain_text"] for each in runs)


def found(notion, title):
    return notion.search(query=title)["results"][0]["id"]


def jobs_in(rows):
    return [plain(row["properties"]["Job"]["title"]) for row in rows]


def error_of(method, *args, **keywords):
    with pytest.raises(APIResponseError) as caught:
        method(*args, **keywords)
    return caught.value.status, caught.value.code


def test_finding_a_row_and_changing_it_is_three_logged_calls(run, notion):
    jobs = found(notion, "jobs")
    condition = {"property": "Job", "rich_text": {"equals": "Paint"}}
    [row] = notion.data_sources.query(jobs, filter=condition)["results"]
    changes = {"Stage": {"select": {"name": "Late"}}, "Cost": {"number": None}}
    changed = notion.pages.update(row["id"].replace("-", ""), properties=changes)
    assert changed["properties"]["Stage"]["select"]["name"] == "Late"
    assert changed["parent"]["data_source_id"] == jobs
    assert [event.kind for event in run.events()] == [
        "wiki.search",
        "wiki.query",
        "wiki.update_page",
    ]
    [stored] = [page for page in run.records("wiki.pages") if page["title"] == "Paint"]
    assert stored["properties"] == {"Stage": "Late", "Due": "2026-03-04"}


def test_filters_sorts_and_pages(notion):
    either = [
        {"property": "Due", "date": {"next_week": {}}},
        {"property": "Cost", "number": {"is_empty": True}},
    ]
    recent = {"timestamp": "created_time", "created_time": {"on_or_after": "2026-03-02T07:00:00Z"}}
    query = {
        "data_source_id": found(notion, "jobs"),
        "filter": {"and": [recent, {"or": either}]},
        "sorts": [{"property": "Job", "direction": "descending"}],
    }
    rows = collect_paginated_api(notion.data_sources.query, page_size=1, **query)
    assert jobs_in(rows) == ["Survey", "Paint"]
    [row, _] = notion.data_sources.query(filter_properties=["title"], **query)["results"]
    assert list(row["properties"]) == ["Job"]
    assert len(collect_paginated_api(notion.search, page_size=2)) == 5


def test_every_type_of_property_comes_back_as_it_was_written(notion):
    jobs, paint = found(notion, "jobs"), found(notion, "paint")
    users = collect_paginated_api(notion.users.list, page_size=2)
    [ivo] = [user for user in users if user.get("person") == {"email": IVO}]
    assert notion.users.retrieve(ivo["id"]) == ivo
    assert notion.users.me() == users[-1]
    values = {
        "title": rich("Café 码头 <b>*x*"),
        "rich_text": [{"text": {"content": "See", "link": {"url": "https://a.example"}}}],
        "number": 0,
        "multi_select": [{"name": "a"}],
        "status": {"name": "Done"},
        "date": {"start": "2026-03-02T09:00:00.000+01:00", "end": None, "time_zone": None},
        "checkbox": True,
        "email": IVO,
        "phone_number": "007",
        "people": [ivo],
        "relation": [{"id": paint}],
    }
    schema = {kind: {kind: {}} for kind in values}
    schema["relation"] = {"relation": {"data_source_id": jobs, "single_property": {}}}
    database = notion.databases.create(
        parent={"type": "page_id", "page_id": found(notion, "harbour")},
        title=rich("All"),
        initial_data_source={"properties": schema},
    )
    parent = {"data_source_id": database["data_sources"][0]["id"]}
    properties = {kind: {kind: value} for kind, value in values.items()}
    row = notion.pages.create(parent=parent, properties=properties)
    read = {kind: row["properties"][kind][kind] for kind in values}
    assert plain(read.pop("title")) == "Café 码头 <b>*x*"
    assert read.pop("rich_text")[0]["href"] == "https://a.example"
    assert (read.pop("multi_select")[0]["name"], read.pop("status")["name"]) == ("a", "Done")
    assert read == {kind: values[kind] for kind in read}
    copy = notion.pages.create(parent=row["parent"], properties=row["properties"])
    assert notion.pages.retrieve(copy["id"])["properties"] == row["properties"]
    [item] = notion.pages.properties.retrieve(row["id"], row["properties"]["people"]["id"])[
        "results"
    ]
    assert item["people"] == ivo


def test_changing_a_schema(notion):
    changes = {"Cost": {"name": "Fee"}, "Due": None, "Paid": {"checkbox": {}}}
    source = notion.data_sources.update(found(notion, "jobs"), properties=changes)
    assert set(source["properties"]) == {"Job", "Stage", "Fee", "Paid"}
    assert notion.data_sources.retrieve(source["id"]) == source
    assert notion.pages.retrieve(found(notion, "paint"))["properties"]["Fee"]["number"] == 40
    assert plain(notion.databases.update(source["id"], title=rich("Work"))["title"]) == "Work"


def test_the_older_version_has_properties_and_queries_on_the_database(run, notion):
    old = connect(run, notion_version="2022-06-28")
    [jobs] = old.search(filter={"property": "object", "value": "database"})["results"]
    assert jobs == old.databases.retrieve(jobs["id"])
    body = {"parent": jobs["parent"], "title": rich("Copy"), "properties": jobs["properties"]}
    copy = old.request("databases", "POST", body=body)
    row = old.pages.create(parent={"database_id": copy["id"]}, properties={"Job": rich("Weld")})
    assert row["parent"] == {"type": "database_id", "database_id": copy["id"]}
    assert row["properties"]["Stage"]["select"] is None
    path = f"databases/{copy['id']}/query"
    assert jobs_in(old.request(path, "POST")["results"]) == ["Weld"]
    assert error_of(notion.request, path, "POST") == (400, "invalid_request_url")
    assert notion.blocks.delete(row["id"])["in_trash"]
    assert old.request(path, "POST")["results"] == []


def test_writing_and_reading_a_page_of_blocks(notion):
    home = found(notion, "harbour")
    bold = {"text": {"content": "now"}, "annotations": {"bold": True}}
    table = {"table_width": 2, "children": [{"table_row": {"cells": [rich("a"), [bold]]}}]}
    page = notion.pages.create(
        parent={"page_id": home},
        properties={"title": {"title": rich("Plan")}},
        icon={"emoji": "⚓"},
        children=[{"to_do": {"rich_text": [*rich("Call "), bold]}}, {"table": table}],
    )
    task, grid = notion.blocks.children.list(page["id"])["results"]
    ticked = notion.blocks.update(task["id"], to_do={"checked": True})["to_do"]
    assert ticked["checked"]
    assert [each["annotations"]["bold"] for each in ticked["rich_text"]] == [False, True]
    [row] = notion.blocks.children.list(grid["id"])["results"]
    assert [plain(cell) for cell in row["table_row"]["cells"]] == ["a", "now"]
    notion.blocks.children.append(page["id"], children=[{"divider": {}}], after=task["id"])
    notion.blocks.delete(task["id"])
    left = collect_paginated_api(notion.blocks.children.list, block_id=page["id"], page_size=1)
    assert [block["type"] for block in left] == ["divider", "table"]
    listed = notion.blocks.children.list(home)["results"]
    assert [block["type"] for block in listed] == ["paragraph", "child_database", "child_page"]
    assert notion.blocks.retrieve(page["id"])["child_page"] == {"title": "Plan"}
    paint = found(notion, "paint")
    assert notion.pages.move(page["id"], parent={"page_id": paint})["parent"]["page_id"] == paint


def test_a_discussion(run, notion):
    home, ivo = found(notion, "harbour"), notion.users.list()["results"][1]
    first = notion.comments.create(parent={"page_id": home}, rich_text=rich("Ready?"))
    mention = {"mention": {"user": {"id": ivo["id"]}}}
    reply = notion.comments.create(discussion_id=first["discussion_id"], rich_text=[mention])
    assert notion.comments.list(block_id=home)["results"] == [first, reply]
    assert notion.comments.retrieve(reply["id"])["rich_text"][0]["mention"]["user"] == ivo
    assert run.records("wiki.comments")[1]["text"] == f"@{ivo['name']}"


def test_bad_requests_get_notions_errors_and_change_nothing(run, notion):
    jobs, paint, before = found(notion, "jobs"), found(notion, "paint"), run.records("wiki.pages")
    for query in [
        {"filter": {"property": "Cost", "select": {"equals": "1"}}},
        {"filter": {"property": "Cost", "number": {"contains": 1}}},
        {"filter": {"property": "Due", "date": {"after": "soon"}}},
        {"filter": {"and": [{"or": [{"and": []}]}]}},
        {"filter": {"or": [3]}},
        {"sorts": [{"property": "Nope", "direction": "ascending"}]},
        {"start_cursor": MISSING},
        {"page_size": 101},
    ]:
        assert error_of(notion.data_sources.query, jobs, **query) == (400, "validation_error")
    for changes in [
        {"properties": {"Stage": {"select": {"name": "New"}}, "Cost": {"number": "3"}}},
        {"properties": {"Job": {"title": rich("x" * 2001)}}},
        {"properties": {"Due": {"date": {"start": "2026-03-02T09:00", "time_zone": "Mars"}}}},
        {"cover": {"external": {"url": "https://a.example"}}},
        {"erase_content": True},
    ]:
        assert error_of(notion.pages.update, paint, **changes) == (400, "validation_error")
    assert error_of(notion.pages.retrieve, MISSING) == (404, "object_not_found")
    assert error_of(notion.pages.retrieve, "home") == (400, "validation_error")
    assert error_of(notion.file_uploads.list) == (400, "invalid_request_url")
    assert error_of(connect(run, auth="wrong").users.me) == (401, "unauthorized")
    assert run.records("wiki.pages") == before


def test_a_fault_comes_in_notions_form(served):
    fault = {"calls": "wiki.search", "kind": "rate_limited", "retry_after": "30s"}
    with pytest.raises(APIResponseError) as caught:
        connect(served(services=["wiki"], faults=[fault])).search()
    assert (caught.value.code, caught.value.headers["retry-after"]) == ("rate_limited", "30")


def test_a_title_is_logged_as_the_tools_would_be(run, notion):
    bold = [{"text": {"content": "Weld"}, "annotations": {"bold": True}}]
    row = notion.pages.create(
        parent={"database_id": found(notion, "jobs")}, properties={"Job": {"title": bold}}
    )
    assert row["properties"]["Job"]["title"][0]["annotations"]["bold"]
    notion.pages.update(row["id"], properties={"title": {"title": rich("Rivet")}})
    assert [event.args["title"] for event in run.events()[-2:]] == ["Weld", "Rivet"]
    assert jobs_in([notion.pages.update(row["id"], properties={"Job": {"title": []}})]) == [""]


def test_answers_have_what_notions_types_require(notion):
    home, jobs = found(notion, "harbour"), found(notion, "jobs")
    assert {"is_locked", "is_archived"} <= set(notion.pages.retrieve(home))
    assert notion.databases.retrieve(jobs)["is_locked"] is False
    stage = notion.data_sources.retrieve(jobs)["properties"]["Stage"]
    assert stage["description"] is stage["select"]["options"][0]["description"] is None
    assert {"workspace_id", "workspace_limits"} <= set(notion.users.me()["bot"])
    comment = notion.comments.create(parent={"page_id": home}, rich_text=rich("Ready?"))
    assert comment["display_name"]["resolved_name"].startswith("Noor")
    paragraph = notion.blocks.children.list(home)["results"][0]["paragraph"]
    assert paragraph["icon"] is None
    [copy] = notion.blocks.children.append(home, children=[{"paragraph": paragraph}])["results"]
    assert copy["paragraph"] == paragraph


def test_impossible_spans_tables_and_schemas_are_refused(notion):
    home, paint, refused = (
        found(notion, "harbour"),
        found(notion, "paint"),
        (400, "validation_error"),
    )
    for start, end in [("2026-03-05", "2026-03-04"), ("2026-03-05T10:00", "2026-03-05T09:00")]:
        due = {"Due": {"date": {"start": start, "end": end}}}
        assert error_of(notion.pages.update, paint, properties=due) == refused
    table = [{"table": {"table_width": 0}}]
    assert error_of(notion.blocks.children.append, home, children=table) == refused
    for extra in ({"name": []}, {"description": "What it is"}):
        source = {"properties": {"Name": {"title": {}} | extra}}
        create = notion.databases.create
        assert error_of(create, parent={"page_id": home}, initial_data_source=source) == refused
