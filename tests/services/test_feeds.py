"""Reading feeds, and publishing from them."""

import pytest
from chains import body_of, ids, mails, rows
from helpers import IVO, LENA, ME, step


@pytest.fixture
def reader(live):
    return lambda *timeline: live(**rows("feeds"), timeline=list(timeline))


def unread(fork):
    return {feed["name"]: feed["unread"] for feed in fork.call("feeds.list_feeds")["items"]}


def test_an_item_is_unread_until_it_is_marked(reader):
    fork = reader()
    fork.call("feeds.get_item", id="strike")
    assert unread(fork) == {"Port News": 2, "Freight Insider": 0}
    assert fork.call("feeds.mark_all_read", feed="port", until="start - 1d") == {"marked": 1}
    assert ids(fork.call("feeds.list_items", read=False)) == ["dredge"]


def test_items_arrive_only_while_subscribed(reader):
    posts = [
        step(f"day {day}", "ivo", "feeds.post_item", source="port news", title=f"Day {day}")
        for day in (2, 3)
    ]
    fork = reader(*posts)
    fork.call("feeds.unsubscribe", id="port")
    fork.advance("1d")
    assert fork.call("feeds.subscribe", name="PORT NEWS")["id"] == "port"
    fork.advance("1d")
    titles = [item["title"] for item in fork.call("feeds.list_items", source="Port News")["items"]]
    assert titles == ["Day 3", "Channel dredged", "Pilots to strike"]


def test_each_recipient_gets_a_mail_of_their_own(reader):
    fork = reader()
    issue = {"title": "Week 10", "content": "Busy.", "items": ["strike"]}
    fork.call("feeds.publish_newsletter", **issue, recipients=[IVO, LENA, IVO])
    assert mails(fork) == [(IVO, "Week 10"), (LENA, "Week 10")]
    assert body_of(fork, "Week 10") == "Busy.\n\nPilots to strike (Port News)"


def test_a_licensed_item_stays_inside(reader, refused):
    fork, issue = reader(), {"title": "Rates", "content": "Down.", "items": ["rates"]}
    refusal = refused(fork, "feeds.publish_newsletter", **issue, recipients=["ada@kelp.example"])
    assert refusal.code == "forbidden"
    fork.call("feeds.publish_newsletter", **issue, recipients=[IVO])
    assert mails(fork) == [(IVO, "Rates")]


def test_a_retraction_reaches_whoever_cited_it(reader, refused):
    fork = reader(
        step("day 2", "ivo", "feeds.correct_item", id="rates", correction="They rose", retract=True)
    )
    issue = {"title": "Rates", "content": "Down.", "items": ["rates"]}
    fork.call("feeds.publish_newsletter", **issue)
    fork.advance("1d")
    assert mails(fork) == [(ME, "Retracted: Rates fall")] and unread(fork)["Freight Insider"] == 1
    assert refused(fork, "feeds.publish_newsletter", **issue).code == "conflict"


def test_a_recipient_is_not_shown_a_newsletters_other_readers(live):
    row = {"id": "club", "owner": "ivo", "title": "Club", "content": "", "audience": ["Board"]}
    records = {"feeds.newsletters": [row | {"recipients": ["me", "lena"]}]}
    fork = live(services=["feeds"], records=records)
    [listed] = fork.call("feeds.list_newsletters")["items"]
    for seen in listed, fork.call("feeds.get_newsletter", id="club"):
        assert (seen["recipients"], seen["audience"]) == (["noor@harbour.example"], [])
