NOON = "2026-04-02T12:00:00+00:00"


def kinds(world):
    return [event.kind for event in world.events(actor=["agent"]) if "." in event.kind]


def test_notion_pages_are_wiki_pages(make_task, play):
    pages = [
        {"page_id": "NPAG-1", "title": "Studio", "blocks": [{"type": "heading", "text": "Rules"}]},
        {"page_id": "NPAG-7", "title": "Mugs", "database_id": "orders", "properties": {"n": 4}},
        {"page_id": "NPAG-3", "title": "Old", "parent_page_id": "NPAG-1", "archived": True},
    ]

    def agent(call):
        assert [call("/claw_notion/pages/get", page_id=x["page_id"]) for x in pages] == pages
        assert call("/claw_notion/pages")["total"] == 2
        assert call("/claw_notion/search", query="RULES")["pages"][0]["page_id"] == "NPAG-1"
        call("/claw_notion/pages/update_properties", page_id="NPAG-7", properties={"paid": True})
        wanted = {"database_id": "orders", "property_filter": {"paid": True, "n": 4}}
        assert call("/claw_notion/database/query", **wanted)["total"] == 1
        added = call("/claw_notion/pages/append_blocks", page_id="NPAG-1", blocks=[{"text": "No"}])
        assert added["total_blocks"] == 2
        made = call("/claw_notion/pages/create", title="Rota", parent_page_id="NPAG-1")
        assert made["page"]["page_id"] == "NPAG-0008"
        call("/claw_notion/pages/archive", page_id="NPAG-0008")

    view = play(make_task({"claw_notion": pages}), agent).at()
    assert dict(view.get("wiki.pages", "NPAG-7").properties) == {"n": "4", "paid": "true"}
    assert [(x.parent, x.archived) for x in view["wiki.pages"]][2:] == [("NPAG-1", True)] * 2


def test_slack_has_threads_reactions_and_pins(make_task, play):
    root = {"message_id": "SLKM-1", "sender": "Odile", "text": "Cone 6?", "parent_message_id": None}
    channel = {"channel_id": "C1", "name": "#Kiln Room", "members": ["Odile"], "is_private": True}
    post = {"channel_id": "C1", "sender": "me", "text": "Cone 7"}
    reaction = {"message_id": "SLKM-1", "emoji": ":fire:", "user": "me"}
    pin = {"channel_id": "C1", "message_id": "SLKM-1"}

    def agent(call):
        reply = call("/claw_slack/messages/post", **post, parent_message_id="SLKM-1")["message"]
        assert (reply["message_id"], reply["timestamp"]) == ("SLKM-0002", NOON)
        assert "error" in call("/claw_slack/messages/post", **post, parent_message_id="SLKM-0002")
        thread = call("/claw_slack/messages/thread", parent_message_id="SLKM-1")
        assert thread == {"root": root, "replies": [reply], "reply_count": 1}
        assert call("/claw_slack/reactions/remove", **reaction) == {"status": "noop"}
        call("/claw_slack/reactions/add", **reaction)
        [listed] = call("/claw_slack/messages/list", channel_id="C1")["messages"]
        assert (listed["reactions"], listed["reply_count"]) == ({":fire:": ["me"]}, 1)
        assert [call("/claw_slack/pins/add", **pin)["status"] for _ in "ab"] == ["pinned"] * 2
        assert call("/claw_slack/channels", is_private=True)["channels"][0]["pinned_count"] == 1
        assert call("/claw_slack/channels/get", channel_id="C1")["message_count"] == 1
        assert call("/claw_slack/messages/search", query="cone", by_user="Odile")["total"] == 1
        assert call("/claw_slack/pins/remove", **pin)["status"] == "unpinned"

    world = play(make_task({"claw_slack": [channel | {"messages": [root]}]}), agent)
    assert [each.thread for each in world.at()["chat.messages"]] == [None, "SLKM-1"]
    assert {"chat.post", "chat.react", "chat.pin", "chat.search"} <= set(kinds(world))


def test_a_workbook_of_headers_and_rows_gets_cells(make_task, play):
    sheets = [
        {"sheet_name": "Q1 costs", "headers": ["What", "Cost"], "rows": [["Clay", 4], ["Gas", 6]]},
        {"name": "Who", "rows": [{"name": "Odile", "tags": ["a"]}], "owner": "Pell"},
    ]
    book, tab = {"workbook_id": "WB-1"}, {"workbook_id": "WB-1", "sheet": "Q1 costs"}

    def agent(call):
        who = call("/sheet/open", **book)["sheets"][1]
        cells = {"A1": "name", "B1": "tags", "A2": "Odile", "B2": ["a"]}
        assert who == {"name": "Who", "owner": "Pell", "cells": cells}
        assert call("/sheet/set_cell", **tab, cell="B2", value=5)["previous_value"] == 4
        call("/sheet/insert_row", **tab, after_row=1, values=["Glaze", 1.5])
        call("/sheet/set_range", **tab, start_cell="A5", values=[["=x", None]])
        assert call("/sheet/compute", **tab, range="B1:B9", op="sum")["result"] == 12.5
        assert call("/sheet/get_range", **tab, range="A4:B5")["values"] == [
            ["Gas", 6],
            ["=x", None],
        ]
        assert "error" in call("/sheet/get_range", **tab, range="nowhere")
        call("/sheet/add_sheet", **book, name="New")
        call("/sheet/rename_sheet", **book, old_name="New", new_name="Q2")
        call("/sheet/delete_sheet", **book, sheet="Who")
        assert call("/sheet/workbooks")["workbooks"][0]["sheet_names"] == ["Q1 costs", "Q2"]
        first = [{"name": "A", "cells": {"B2": 1}}]
        made = call("/sheet/create_workbook", name="Next", owner="me", initial_sheets=first)
        assert call("/sheet/open", workbook_id=made["workbook_id"])["sheets"] == first
        call("/sheet/delete_workbook", workbook_id="WB-0002")

    view = play(make_task({"sheet": [book | {"name": "Costs", "sheets": sheets}]}), agent).at()
    read = view.call("sheets.read", id="WB-1", range="A2:B3", render="unformatted")
    assert read["values"] == [["Glaze", 1.5], ["Clay", 5]]
    assert len(view["drive.files"]) == 1
