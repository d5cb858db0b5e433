import pytest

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


def test_slack_channels_may_repeat_ids_and_nest_their_replies(make_task, play):
    said = {"message_id": "1", "sender": "Odile", "content": "Cone 6?"}
    said["reactions"] = [{"emoji": "🔥", "count": 1}]
    nested = said | {"thread_replies": [{"message_id": "2", "sender": "Pell", "text": "Yes"}]}
    channels = [
        {"channel_id": "A", "name": "kiln", "messages": [said]},
        {"channel_id": "B", "name": "kiln", "messages": [nested], "pinned_message_ids": ["1"]},
    ]

    def agent(call):
        listed = call("/claw_slack/messages/list", channel_id="B")["messages"]
        assert listed == [nested | {"reply_count": 0}]
        post = {"channel_id": "B", "sender": "me", "text": "No", "parent_message_id": "1"}
        assert call("/claw_slack/messages/post", **post)["status"] == "posted"
        call("/claw_slack/reactions/add", message_id="1", emoji="🔥", user="me")

    messages = play(make_task({"claw_slack": channels}), agent).at()["chat.messages"]
    assert [(x.channel, x.text, bool(x.thread), bool(x.pinned)) for x in messages] == [
        ("A", "Cone 6?", False, False),
        ("B", "Cone 6?", False, True),
        ("B", "Yes", True, False),
        ("B", "No", True, False),
    ]


def test_obsidian_links_have_two_ends(make_task, play):
    notes = [
        {"note_id": "OBSN-1", "title": "Glaze #4", "outlinks": ["OBSN-2"], "inlinks": []},
        {"note_id": "OBSN-2", "title": "Cones", "content": "Six", "inlinks": ["OBSN-1"]},
    ]
    link = {"from_note_id": "OBSN-0003", "to_note_id": "OBSN-2"}

    def agent(call):
        assert (
            call("/claw_obsidian/notes/create", title="Cones", tags=["a"])["note"]["inlinks"] == []
        )
        call("/claw_obsidian/links/add", **link)
        call("/claw_obsidian/notes/delete", note_id="OBSN-1")
        assert call("/claw_obsidian/backlinks", note_id="OBSN-2")["backlinks"] == ["OBSN-0003"]
        call("/claw_obsidian/links/remove", **link)
        assert call("/claw_obsidian/notes/get", note_id="OBSN-0003")["outlinks"] == []
        call("/claw_obsidian/notes/update", note_id="OBSN-2", content="Seven")
        assert call("/claw_obsidian/notes/append", note_id="OBSN-2", text="Hot")["total_chars"] == 9
        assert call("/claw_obsidian/search", query="cones", tags=["a"])["total"] == 1

    view = play(make_task({"claw_obsidian": notes}), agent).at()
    assert [(x.title, x.content) for x in view["vault.notes"]] == [
        ("Cones", "Seven\nHot"),
        ("OBSN-0003", ""),
    ]


def test_a_meeting_goes_through_its_states(make_task, play):
    old = {"meeting_id": "MTG-1", "topic": "Old", "host": "odile@clay.example"}
    old |= {"start_time": "2026-03-01T10:00:00Z", "status": "completed"}
    old["recordings"] = [{"url": "https://clay.example/1", "size_mb": 4}]
    id = {"meeting_id": "MTG-2"}

    def agent(call):
        assert call("/meeting/get", meeting_id="MTG-1") == old
        assert "terminal" in call("/meeting/cancel", meeting_id="MTG-1")["error"]
        new = {"topic": "Firing", "host": "Odile", "start_time": "2026-04-03T10:00:00Z"}
        assert call("/meeting/create", **new)["meeting"]["join_url"].startswith("https://")
        call("/meeting/update", **id, duration_minutes=15)
        call("/meeting/participants/add", **id, email="pell@clay.example")
        assert "error" in call("/meeting/participants/add", **id, email="Pell@clay.example")
        assert call("/meeting/list", status="scheduled")["meetings"][0]["participant_count"] == 1
        call("/meeting/participants/remove", **id, email="pell@clay.example")
        call("/meeting/start", **id)
        assert call("/meeting/end", **id)["recording"]["duration_seconds"] == 1
        assert call("/meeting/recordings", host="ODILE")["total"] == 2
        call("/meeting/create", **new)
        assert call("/meeting/end", meeting_id="MTG-3")["status"] == "cancelled"

    view = play(make_task({"meeting": [old]}), agent).at()
    assert [x.status for x in view["meetings.meetings"]] == ["ended", "ended", "cancelled"]
    assert (len(view["meetings.recordings"]), len(view["calendar.events"])) == (2, 0)


def test_zotero_keeps_dois_unique_and_files_items(make_task, play):
    item = {"item_id": "ZOT-1", "title": "Ash", "doi": "10.5555/ash", "year": 2020}
    library = {"items": [item], "collections": [{"collection_id": "COL-1", "name": "Glazes"}]}
    filing = {"item_id": "ZOT-0002", "collection_id": "COL-1"}

    def agent(call):
        assert call("/claw_zotero/items/add", title="X", doi="10.5555/ash")["status"] == "conflict"
        call("/claw_zotero/items/add", title="Salt", doi="none yet")
        call("/claw_zotero/items/update", item_id="ZOT-0002", fields={"year": 2024})
        assert "error" in call("/claw_zotero/items/update", item_id="ZOT-1", fields={"notes": []})
        call("/claw_zotero/items/add_note", item_id="ZOT-0002", text="Read")
        call("/claw_zotero/items/add_to_collection", **filing)
        assert call("/claw_zotero/collections")["collections"][0]["item_count"] == 1
        assert call("/claw_zotero/items", year_min=2021, collection_id="COL-1")["total"] == 1
        out = [call("/claw_zotero/items/remove_from_collection", **filing) for _ in "ab"]
        assert [each["status"] for each in out] == ["removed_from_collection", "not_in_collection"]
        call("/claw_zotero/items/delete", item_id="ZOT-1")
        assert call("/claw_zotero/search", query="none yet")["total"] == 1

    view = play(make_task({"claw_zotero": library}), agent).at()
    assert [(x.title, x.year) for x in view["references.items"]] == [("Salt", 2024)]
    assert [x.text for x in view["references.notes"]] == ["Read"]


def test_slides_are_named_by_their_place(make_task, play):
    bullets = {"element_id": "E001", "type": "bullets", "content": ["a", "b"]}
    slides = [{"slide_index": 1, "title": "One", "layout": "title", "elements": [bullets]}]
    deck = {"deck_id": "DECK-1"}

    def agent(call):
        assert call("/slide/get_slide", **deck, slide_index=1) == slides[0] | {"notes": None}
        assert call("/slide/duplicate_slide", **deck, slide_index=1)["element_ids"] == ["E002"]
        call("/slide/set_slide_content", **deck, slide_index=2, title="Two")
        call("/slide/update_element", **deck, slide_index=2, element_id="E002", content=["c"])
        call("/slide/add_slide", **deck, after_index=0, title="Zero")
        added = call("/slide/add_element", **deck, slide_index=1, type="text", content="d")
        assert added["element_id"] == "E003"
        call("/slide/reorder_slide", **deck, from_index=3, to_index=1)
        call("/slide/delete_slide", **deck, slide_index=3)
        assert [x["title"] for x in call("/slide/open", **deck)["slides"]] == ["Two", "Zero"]
        assert "error" in call("/slide/get_slide", **deck, slide_index=3)
        call("/slide/create_deck", name="Next", owner="me")
        assert call("/slide/decks", owner="me")["decks"][0]["slide_count"] == 1
        call("/slide/delete_deck", deck_id="DECK-0002")

    view = play(make_task({"slide": [deck | {"name": "Fair", "slides": slides}]}), agent).at()
    assert [x.content for x in view["slides.elements"]] == ["c", "d"]


def test_a_feishu_group_has_messages_meetings_and_docs(make_task, play):
    meeting = {"meeting_id": "FSMTG-1", "title": "Plan", "start_time": NOON, "status": "scheduled"}
    said = {"message_id": "FSMSG-1", "sender": "陶艺师", "text": "开窑了", "pinned": True}
    group = {"group_id": "G", "name": "窑", "messages": [said], "meetings": [meeting], "docs": []}

    def agent(call):
        whole = call("/claw_feishu/groups/get", group_id="G")
        assert (whole["messages"], whole["meetings"]) == ([said], [meeting])
        call("/claw_feishu/messages/send", group_id="G", sender="me", text="好", pinned=True)
        assert call("/claw_feishu/messages/search", query="开窑")["total"] == 1
        call("/claw_feishu/meetings/schedule", group_id="G", title="Next", start_time=NOON)
        call("/claw_feishu/meetings/end", meeting_id="FSMTG-1")
        assert "error" in call("/claw_feishu/docs/create", group_id="H", title="T", author="me")
        call("/claw_feishu/docs/create", group_id="G", title="Log", author="me")
        call("/claw_feishu/docs/update", doc_id="FSDOC-0001", content="Fired")
        assert call("/claw_feishu/docs", group_id="G")["total"] == 1
        [listed] = call("/claw_feishu/groups")["groups"]
        assert [listed[f"{x}_count"] for x in ("message", "meeting", "doc")] == [2, 2, 1]

    view = play(make_task({"claw_feishu": [group]}), agent).at()
    assert [x.text for x in view["feishu_docs.notes"]] == ["Fired"]
    assert [x.status for x in view["feishu_meetings.meetings"]] == ["ended", "scheduled"]


@pytest.mark.parametrize(
    ("name", "collection"), [("claw_facebook", "social.posts"), ("claw_news", "news.articles")]
)
def test_a_post_is_liked_saved_and_reposted_once(make_task, play, name, collection):
    posts = [
        {
            "post_id": "P1",
            "author": "Odile",
            "content": "Raku day",
            "likes_count": 9,
            "liked": False,
        },
        {"post_id": "P2", "author": "Pell", "content": "Salt", "likes_count": 2, "saved": True},
    ]
    posts[0]["posted_at"], posts[1]["posted_at"] = "2026-03-01", "2026-03-02"

    def agent(call):
        def ids(**filters):
            return [each["post_id"] for each in call(f"/{name}/browse", **filters)["posts"]]

        assert (ids(), ids(sort_by="hot"), ids(saved=False)) == (["P2", "P1"], ["P1", "P2"], ["P1"])
        liked = [call(f"/{name}/like", post_id="P1")["status"] for _ in "ab"]
        assert liked == ["liked", "already_liked"]
        call(f"/{name}/save", post_id="P1")
        call(f"/{name}/repost", post_id="P1", repost_comment="Go")
        assert call(f"/{name}/get_post", post_id="P1")["repost_comment"] == "Go"
        assert call(f"/{name}/search", query="raku DAY")["posts"][0]["likes_count"] == 10

    post = play(make_task({name: posts}), agent).at().get(collection, "P1")
    assert (post.likes, post.reposts, len(post.saved_by)) == (10, 1, 1)


def test_questions_and_jobs(make_task, play):
    answer = {"answer_id": "ZHA-1", "author": "Odile", "content": "Slowly", "upvotes": 3}
    question = {"question_id": "Q", "title": "How to cool?", "topic": ["kilns"], "answer_count": 1}
    job = {"job_id": "J", "title": "Thrower", "company": "Clayworks", "skills": ["wheel"]}
    fixtures = {"claw_zhihu": [question | {"answers": [answer]}], "claw_linkedin": [job]}

    def agent(call):
        assert call("/claw_zhihu/get_question", question_id="Q")["answers"] == [answer]
        assert call("/claw_zhihu/upvote_answer", answer_id="ZHA-1")["upvotes"] == 4
        call("/claw_zhihu/collect_answer", answer_id="ZHA-1")
        call("/claw_zhihu/follow_question", question_id="Q")
        call("/claw_zhihu/post_answer", question_id="Q", author="Tam", content="Wait")
        [found] = call("/claw_zhihu/search_questions", topic="kilns")["questions"]
        assert (found["answer_count"], found["followed"]) == (2, True)
        call("/claw_linkedin/save", job_id="J")
        call("/claw_linkedin/apply", job_id="J", cover_letter="Hello")
        assert call("/claw_linkedin/browse", skills=["wheel", "x"], applied=True)["total"] == 1
        followed = [call("/claw_linkedin/follow_company", company="Clayworks") for _ in "ab"]
        assert [each["status"] for each in followed] == ["following", "already_following"]

    view = play(make_task(fixtures), agent).at()
    assert [x.upvotes for x in view["answers.answers"]] == [4, 0]
    assert [x.cover_letter for x in view["jobs.applications"]] == ["Hello"]


@pytest.mark.parametrize(("mount", "feed"), [("wechat", "moments"), ("qq", "zone")])
def test_a_messenger_has_chats_and_a_feed(make_task, play, mount, feed):
    name = f"claw_{mount}"
    said = {"message_id": "1", "sender": "Odile", "content": "Open?", "timestamp": "2026-04-01"}
    chat = {"chat_id": "C", "name": "Odile", "type": "dm", "members": ["me", "Odile"]}
    post = {"post_id": "P", "author": "Pell", "content": "Fair", "likes": ["Odile"]}
    post["comments"] = [{"author": "Odile", "content": "Nice"}]
    chats = [chat | {"messages": [said]}, chat | {"chat_id": "D", "messages": [said]}]

    def agent(call):
        assert call(f"/{name}/chats/get", chat_id="D") == chats[1]
        id = call(f"/{name}/chats/send", chat_id="C", content="Oops")["message"]["message_id"]
        call(f"/{name}/chats/recall", chat_id="C", message_id=id)
        assert call(f"/{name}/chats/search", query="o", chat_id="C")["total"] == 1
        call(f"/{name}/chats/mute", chat_id="C")
        assert call(f"/{name}/chats/list", type="dm")["chats"][0]["is_muted"]
        assert call(f"/{name}/{feed}/like", post_id="P")["likes_count"] == 2
        call(f"/{name}/{feed}/comment", post_id="P", content="See you")
        call(f"/{name}/{feed}/post", content="Fired", visibility="friends")
        assert call(f"/{name}/{feed}/browse", author="Pell")["posts"][0]["comments_count"] == 2
        assert call(f"/{name}/{feed}/search", query="fired")["total"] == 1

    view = play(make_task({f"{name}_chat": chats, f"{name}_{feed}": [post]}), agent).at()
    assert [x.recalled for x in view[f"{mount}.messages"]] == [False, False, True]
    posts = view[f"{mount}_{feed}.posts"]
    assert [(x.likes, x.comments, x.audience) for x in posts] == [
        (2, 2, "public"),
        (0, 0, "friends"),
    ]
