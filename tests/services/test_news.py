"""Articles that turn out wrong, and the news that comes to a reader."""

import pytest
from chains import body_of, ids, mails, notified, rows, set_off
from helpers import IVO, ME, named, step


@pytest.fixture
def paper(live):
    return lambda *timeline: live(**rows("news"), timeline=list(timeline), end="day 40")


def publishes(at, title, **about):
    return step(at, "lena", "news.publish_article", title=title, **about)


def test_marks_are_each_reader_s_own(paper):
    fork = paper()
    rates = fork.call("news.mark_article", id="rates", liked=True)
    assert (rates["likes"], rates["saves"], rates["saved"]) == (1, 1, False)
    assert ids(fork.call("news.list_articles", liked=False)) == ["lock"]
    assert ids(fork.call("news.list_articles", sort="popular")) == ["lock", "rates"]
    assert ids(fork.call("news.search_articles", query="ledg", category="business")) == ["rates"]


def test_a_retraction_reaches_those_who_passed_the_article_on(paper, refused):
    fork = paper(
        step("day 1 09:00", "lena", "news.correct_article", id="rates", correction="They rose."),
        step(
            "day 1 10:00", "lena", "news.correct_article", id="lock", correction="No.", retract=True
        ),
    )
    fork.call("news.repost_article", id="rates", comment="Good news")
    assert refused(fork, "news.repost_article", id="rates").code == "conflict"
    assert fork.call("news.list_comments", article="rates")["items"][0]["with_repost"]
    fork.advance("3h")
    assert notified(fork, "news") == [(IVO, "Corrected: Rates hold"), (ME, "Corrected: Rates hold")]
    assert mails(fork) == [(ME, "Corrected: Rates hold")]
    assert fork.call("news.get_article", id="rates")["corrections"] == ["They rose."]
    assert refused(fork, "news.repost_article", id="lock").code == "conflict"


def test_only_breaking_news_on_a_followed_topic_notifies(paper):
    fork = paper(
        publishes("day 1 09:00", "Storm", category="Local", breaking=True),
        publishes("day 1 09:01", "Fair", source="Ledger"),
        publishes("day 1 09:02", "Crash", source="Ledger", breaking=True),
    )
    fork.call("news.follow_topic", topic="LOCAL", following=False)
    fork.call("news.follow_topic", topic="ledger")
    assert fork.advance("2h")["notices"] == ["Breaking: Crash"]


def test_a_digest_has_each_unread_article_once(paper):
    fork = paper(
        *(named(it.lower(), publishes("day 1 09:00", it, tags=["Local"])) for it in ("Old", "Bad")),
        publishes("day 1 10:00", "Elsewhere", category="World"),
        step("day 1 11:00", "me", "news.mark_article", id="$old", read=True),
        step(
            "day 1 11:00", "lena", "news.correct_article", id="$bad", correction="No", retract=True
        ),
        publishes("day 1 12:00", "Fair", category="Local"),
    )
    fork.advance("day 2 08:00")
    assert set_off(fork, "news.send_digest", ME)[0] == "03-03 07:00"
    fork.advance("3d")
    assert mails(fork) == [(ME, "Your digest for Tue 3 Mar 2026")]
    [line] = body_of(fork, "Your digest for Tue 3 Mar 2026").splitlines()
    assert line.startswith("Fair (News, ")


def test_a_weekly_digest_keeps_its_hour_across_a_clock_change_and_its_length(paper):
    fork = paper(*(publishes("day 25", f"Story {n}", category="Local") for n in range(12)))
    fork.advance("day 24")
    assert (
        fork.call("news.set_digest", digest="weekly")["next_digest"] == "2026-03-30T07:00:00+02:00"
    )
    fork.advance("7d")
    assert len(body_of(fork, "Your digest for Mon 30 Mar 2026").splitlines()) == 10
    assert fork.call("news.set_digest", digest="never")["next_digest"] is None
