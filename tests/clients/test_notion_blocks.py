"""Placing and copying blocks, through notion-client."""

import pytest
from notion_client import APIResponseError, Client
from notion_client.helpers import collect_paginated_api


@pytest.fixture
def notion(served):
    run = served(services=["wiki"], records={"wiki.pages": [{"title": "Home", "blocks": ["Hi"]}]})
    return Client(auth=run.token, base_url=run.doors["notion"], retry=False)


@pytest.fixture
def home(notion):
    return notion.search()["results"][0]["id"]


def rich(text):
    return [{"text": {"content": text}}]


def contents(notion, page):
    blocks = collect_paginated_api(notion.blocks.children.list, block_id=page, page_size=2)
    held = [block[block["type"]] for block in blocks]
    return [each.get("title") or each["rich_text"][0]["plain_text"] for each in held]


def test_blocks_go_at_the_start_again_and_again(notion, home):
    for texts in ("CD", "AB"):
        blocks = [{"paragraph": {"rich_text": rich(text)}} for text in texts]
        notion.blocks.children.append(home, children=blocks, position={"type": "start"})
    assert contents(notion, home) == [*"ABCD", "Hi"]


def test_a_new_page_goes_where_it_is_told(notion, home):
    def create(title, position, parent):
        titled = {"title": rich(title)}
        return notion.pages.create(parent=parent, properties=titled, position=position)["id"]

    inside = {"page_id": home}
    first = create("A", {"type": "page_start"}, inside)
    create("Z", {"type": "page_end"}, inside)
    for title in "CB":
        create(title, {"type": "after_block", "after_block": {"id": first}}, inside)
    assert contents(notion, home) == [*"ABC", "Hi", "Z"]
    with pytest.raises(APIResponseError, match="has a position"):
        create("Top", {"type": "page_start"}, {"workspace": True})


def test_blocks_are_copied_as_they_were_read(notion, home):
    more = [{"table_of_contents": {}}, {"embed": {"url": "https://a.example"}}]
    notion.blocks.children.append(home, children=more)
    blocks = notion.blocks.children.list(home)["results"]
    copies = notion.blocks.children.append(home, children=blocks)["results"]
    assert [each[each["type"]] for each in copies] == [each[each["type"]] for each in blocks]
    assert copies[2]["embed"]["url"] == "https://a.example"
