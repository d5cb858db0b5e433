"""Chat through slack_sdk."""

import pytest
from helpers import IVO, LENA, ME
from slack_sdk import WebClient
from slack_sdk.errors import SlackApiError

RECORDS = {
    "chat.channels": [
        {"name": "ops"},
        {"name": "yard", "members": ["ivo"]},
        {"name": "pay", "private": True, "members": ["ivo"]},
    ],
    "chat.messages": [
        {"channel": "ops", "sender": "ivo", "text": text, "read": False}
        for text in ("Crane one", "Crane two", "@noor is 1 < 2? <!here>")
    ],
}


@pytest.fixture
def run(served):
    return served(services=["chat"], records=RECORDS)


@pytest.fixture
def slack(run):
    return WebClient(token=run.token, base_url=run.doors["slack"])


@pytest.fixture
def ops(slack):
    return slack.conversations_list()["channels"][0]["id"]


def user(slack, address):
    return slack.users_lookupByEmail(email=address)["user"]["id"]


def every(response, key):
    return [item for page in response for item in page[key]]


def texts(messages):
    return [message["text"] for message in messages]


def error_of(method, *args, **keywords):
    with pytest.raises(SlackApiError) as caught:
        method(*args, **keywords)
    return caught.value.response["error"]


def test_reading_a_channel_page_by_page(slack, ops):
    me = slack.auth_test()["user_id"]
    messages = every(slack.conversations_history(channel=ops, limit=2), "messages")
    assert texts(messages) == [f"<@{me}> is 1 &lt; 2? &lt;!here&gt;", "Crane two", "Crane one"]
    assert [each["ts"] for each in messages] == [f"1772434800.00000{n}" for n in (2, 1, 0)]
    middle = messages[1]["ts"]
    assert slack.conversations_history(channel=ops, oldest=middle)["messages"] == messages[:1]
    upto = slack.conversations_history(channel=ops, latest=middle, inclusive=True)
    assert upto["messages"] == messages[1:]
    slack.conversations_mark(channel=ops, ts=middle)
    info = slack.conversations_info(channel=ops)["channel"]
    assert (info["last_read"], info["unread_count"]) == (middle, 1)


def test_a_post_is_one_logged_call_with_plain_text(run, slack):
    text = f"<@{user(slack, IVO)}> café 码头 &amp; <https://a.example/@ivo?a=1&amp;b|this> <!here>"
    assert slack.chat_postMessage(channel="#ops", text=text)["message"]["text"] == text
    assert [event.kind for event in run.events()] == ["chat.get_person", "chat.post"]
    stored = run.records("chat.messages")[-1]["text"]
    assert stored == "@ivo café 码头 & <https://a.example/@ivo?a=1&b|this> @here"


def test_a_thread(slack, ops):
    root = slack.chat_postMessage(channel=ops, text="Plan")["ts"]
    first = slack.chat_postMessage(channel=ops, text="A", thread_ts=root)
    assert first["message"]["thread_ts"] == root
    blocks = [{"type": "section", "text": {"type": "mrkdwn", "text": "B"}}, {"type": "divider"}]
    slack.chat_postMessage(
        channel=ops, text="b", blocks=blocks, thread_ts=root, reply_broadcast=True
    )
    assert "edited" in slack.chat_update(channel=ops, ts=first["ts"], text="AA")["message"]
    thread = every(slack.conversations_replies(channel=ops, ts=root, limit=1), "messages")
    assert (texts(thread), thread[0]["reply_count"]) == (["Plan", "AA", "B"], 2)
    assert texts(slack.conversations_history(channel=ops, limit=2)["messages"]) == ["B", "Plan"]
    assert root in slack.chat_getPermalink(channel=ops, message_ts=first["ts"])["permalink"]
    slack.chat_delete(channel=ops, ts=first["ts"])
    assert error_of(slack.chat_delete, channel=ops, ts=first["ts"]) == "message_not_found"


def test_reactions_and_pins(slack, ops):
    ts = slack.conversations_history(channel=ops)["messages"][0]["ts"]
    at = {"channel": ops, "timestamp": ts}
    slack.reactions_add(name="eyes", **at)
    slack.pins_add(**at)
    assert error_of(slack.reactions_add, name="eyes", **at) == "already_reacted"
    assert error_of(slack.pins_add, **at) == "already_pinned"
    message = slack.reactions_get(**at)["message"]
    assert message["reactions"] == [{"name": "eyes", "users": [user(slack, ME)], "count": 1}]
    assert [item["message"] for item in slack.pins_list(channel=ops)["items"]] == [message]
    assert [item["message"] for item in slack.reactions_list()["items"]] == [message]
    slack.reactions_remove(name="eyes", **at)
    slack.pins_remove(**at)
    assert error_of(slack.reactions_remove, name="eyes", **at) == "no_reaction"
    assert error_of(slack.pins_remove, **at) == "no_pin"
    assert error_of(slack.chat_update, channel=ops, ts=ts, text="x") == "cant_update_message"


def test_direct_and_group_messages(slack):
    ivo, lena = user(slack, IVO), user(slack, LENA)
    sent = slack.chat_postMessage(channel=ivo, text="Hi")
    direct = slack.conversations_open(users=ivo)["channel"]
    assert (direct["id"], direct["id"][0], direct["user"]) == (sent["channel"], "D", ivo)
    assert slack.chat_postMessage(channel=ivo, text="Also", thread_ts=sent["ts"])["ok"]
    group = slack.conversations_open(users=[ivo, lena])["channel"]
    assert slack.conversations_list(types="im,mpim")["channels"] == [direct, group]
    refusal = error_of(slack.conversations_leave, channel=group["id"])
    assert refusal == "method_not_supported_for_channel_type"


def test_the_life_of_a_channel(slack):
    ivo, me = user(slack, IVO), user(slack, ME)
    at = {"channel": slack.conversations_create(name="dock", is_private=True)["channel"]["id"]}
    slack.conversations_invite(users=ivo, **at)
    assert every(slack.conversations_members(limit=1, **at), "members") == [me, ivo]
    assert error_of(slack.conversations_invite, users=ivo, **at) == "already_in_channel"
    assert error_of(slack.conversations_rename, name="ops", **at) == "name_taken"
    slack.conversations_rename(name="quay", **at)
    slack.conversations_setTopic(topic="Ships", **at)
    channel = slack.conversations_setPurpose(purpose="Berths", **at)["channel"]
    assert (channel["topic"]["value"], channel["purpose"]["value"]) == ("Ships", "Berths")
    slack.conversations_kick(user=ivo, **at)
    slack.conversations_archive(**at)
    assert error_of(slack.chat_postMessage, text="Hi", **at) == "is_archived"
    slack.conversations_unarchive(**at)
    mine = slack.users_conversations(types="public_channel,private_channel", limit=1)
    assert [each["name"] for each in every(mine, "channels")] == ["ops", "quay"]
    slack.conversations_leave(**at)
    assert error_of(slack.conversations_history, **at) == "channel_not_found"
    yard = slack.conversations_list()["channels"][1]["id"]
    assert error_of(slack.chat_postMessage, channel=yard, text="Hi") == "not_in_channel"
    assert slack.conversations_join(channel=yard)["channel"]["is_member"]


def test_search(slack, ops):
    query = f"crane from:<@{user(slack, IVO)}> in:<#{ops}|ops>"
    found = slack.search_messages(query=query, count=1, page=2)["messages"]
    assert (found["total"], found["paging"]["pages"]) == (2, 2)
    [match] = found["matches"]
    assert (match["text"], match["username"], match["channel"]["name"]) == (
        "Crane one",
        "ivo",
        "ops",
    )


def test_people_and_statuses(slack):
    members = every(slack.users_list(limit=2), "members")
    assert {member["name"] for member in members} == {"noor", "ivo", "lena"}
    assert slack.users_info(user=members[1]["id"])["user"] == members[1]
    assert slack.users_identity()["team"]["id"] == slack.team_info()["team"]["id"]
    status = {"status_text": "Lunch", "status_emoji": ":ramen:", "status_expiration": 1772440000}
    slack.users_profile_set(profile=status)
    slack.users_setPresence(presence="away")
    assert status.items() <= slack.users_profile_get()["profile"].items()
    assert slack.users_getPresence(user=user(slack, ME))["presence"] == "away"


def test_bad_requests_get_slacks_errors_and_change_nothing(run, slack, ops):
    before, post = run.records("chat.messages"), slack.chat_postMessage
    form = [{"type": "input", "label": {"type": "plain_text", "text": "Name"}}]
    assert error_of(post, channel="#pay", text="Hi") == "channel_not_found"
    assert error_of(slack.api_call, "chat.postMessage", data={"channel": ops}) == "no_text"
    assert error_of(post, channel=ops, text="Hi", thread_ts="1.5") == "thread_not_found"
    assert error_of(post, channel=ops, text="Hi", blocks=form) == "invalid_blocks"
    assert error_of(post, channel=ops, text="Hi", username="Bot") == "invalid_arguments"
    assert error_of(slack.conversations_history, channel=ops, cursor="x") == "invalid_cursor"
    assert error_of(slack.conversations_history, channel=ops, oldest="x") == "invalid_ts_oldest"
    assert error_of(slack.conversations_create, name="Bad Name") == "invalid_name"
    assert error_of(slack.search_messages, query="during:march") == "invalid_arguments"
    assert error_of(slack.users_lookupByEmail, email="x@y.example") == "users_not_found"
    assert error_of(slack.bots_info) == "unknown_method"
    assert error_of(slack.api_test, error="mine") == "mine"
    assert error_of(WebClient("wrong", run.doors["slack"]).auth_test) == "invalid_auth"
    assert run.records("chat.messages") == before


def test_a_fault_comes_in_slacks_form(served):
    fault = {"calls": "chat.post", "kind": "rate_limited", "retry_after": "30s"}
    run = served(services=["chat"], records=RECORDS, faults=[fault])
    with pytest.raises(SlackApiError) as caught:
        WebClient(run.token, run.doors["slack"]).chat_postMessage(channel="ops", text="Hi")
    response = caught.value.response
    assert (response.status_code, response["error"]) == (429, "ratelimited")
    assert response.headers["retry-after"] == "30"


def test_a_post_in_a_conversation_is_logged_as_to_its_people(run, slack):
    for people in ([IVO], [IVO, LENA], [ME]):
        users = [user(slack, person) for person in people]
        channel = slack.conversations_open(users=users)["channel"]["id"]
        root = slack.chat_postMessage(channel=channel, text="Hi")
        reply = slack.chat_postMessage(channel=channel, text="Also", thread_ts=root["ts"])
        assert (root["channel"], reply["channel"]) == (channel, channel)
        assert [list(event.args["to"]) for event in run.events()[-2:]] == [people, people]


def test_a_bound_far_in_the_future_leaves_nothing_out(slack, ops):
    assert len(slack.conversations_history(channel=ops, latest="9999999999")["messages"]) == 3
    assert slack.conversations_history(channel=ops, oldest="1772434800000")["messages"] == []


def test_answers_have_what_slacks_specification_requires(slack, ops):
    ts = slack.conversations_history(channel=ops)["messages"][0]["ts"]
    slack.pins_add(channel=ops, timestamp=ts)
    assert slack.conversations_history(channel=ops)["pin_count"] == 1
    listed = slack.users_list().data
    member = listed["members"][0]
    assert "cache_ts" in listed
    assert "updated" in member
    assert {"title", "phone", "skype", "avatar_hash", "fields"} <= set(member["profile"])
    assert "icon" in slack.team_info()["team"]
    assert slack.users_profile_set(name="status_text", value="Out")["username"] == "noor"
    assert slack.conversations_join(channel=ops)["warning"] == "already_in_channel"
    assert "priority" in slack.conversations_open(users=member["id"])["channel"]


def test_errors_are_named_as_in_slacks_specification(slack, ops):
    assert error_of(slack.chat_postMessage, channel=ops, text="x" * 40_001) == "msg_too_long"
    blank = {"channel": ops, "markdown_text": " "}
    assert error_of(slack.api_call, "chat.postMessage", json=blank) == "no_text"
    assert error_of(slack.reactions_add, channel=ops, timestamp="x", name="a") == "bad_timestamp"
    assert error_of(slack.users_info, user="") == "user_not_found"
    assert error_of(slack.conversations_kick, channel=ops, user="") == "user_not_found"
    cursor = slack.conversations_list(limit=1)["response_metadata"]["next_cursor"]
    assert error_of(slack.conversations_list, cursor=cursor, types="im") == "invalid_cursor"
