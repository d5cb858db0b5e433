"""Who sees a post, when, and what they can do with it."""

import pytest
from chains import ids, notified, rows, set_off
from helpers import IVO, LENA, ME, step


@pytest.fixture
def network(live):
    return lambda *timeline: live(**rows("social"), timeline=list(timeline))


def test_friendship_opens_and_closes_earlier_posts(network, refused):
    fork = network()
    assert ids(fork.call("social.feed")) == ["boat", "blues", "regatta"]
    assert refused(fork, "social.list_comments", post="moving").code == "not_found"
    assert fork.call("social.follow", person=LENA)["friends"]
    assert ids(fork.call("social.list_comments", post="moving")) == ["where"]
    fork.call("social.follow", person=IVO, following=False)
    assert ids(fork.call("social.feed")) == ["boat", "moving"]
    assert ids(fork.call("social.list_posts", author=IVO)) == ["regatta"]
    assert ids(fork.call("social.search_posts", query="grey")) == []
    assert notified(fork, "social") == [(LENA, "Noor Haddad follows you")]


def test_a_scheduled_post_reaches_its_list_as_that_is_by_then(network, refused):
    fork = network(step("day 1 09:00", "lena", "social.list_posts", author="me"))
    assert refused(fork, "social.create_post", text="Hi", at="day 1 07:00").field == "at"
    assert refused(fork, "social.create_post", text="Hi", audience="famly").field == "audience"
    id = fork.call("social.create_post", text="News", audience="family", at="day 2 10:00")["id"]
    assert refused(fork, "social.like_post", id=id).code == "conflict"
    assert ids(fork.call("social.list_posts", scheduled=True)) == [id]
    fork.call("social.update_post", id=id, at="day 3 10:00")
    fork.advance("2h")
    [look] = fork.events(actor="lena")
    assert ids(look.result) == ["boat"]
    fork.call("social.set_audience", name="family", members=[IVO])
    fork.advance("3d")
    assert set_off(fork, "social.publish", id) == ("03-04 10:00", "social.update_post")
    assert notified(fork, "social") == [(IVO, "New post by Noor Haddad")]


def test_only_a_public_post_is_reposted_and_only_once(network, refused):
    fork = network()
    assert refused(fork, "social.repost", id="blues").code == "forbidden"
    repost = fork.call("social.repost", id="regatta", text="Come along")
    assert refused(fork, "social.repost", id="regatta").code == "conflict"
    assert ids(fork.call("social.list_posts", reposted=True)) == ["regatta"]
    fork.call("social.delete_post", id=repost["id"])
    assert fork.call("social.get_post", id="regatta")["reposts"] == 0


def test_a_like_counts_once_and_saving_is_secret(network):
    fork = network(step("day 1 08:00", "ivo", "social.save_post", id="boat"))
    fork.advance("1m")
    assert [fork.call("social.like_post", id="regatta")["likes"] for _ in range(2)] == [41, 41]
    assert notified(fork, "social") == [(IVO, "Noor Haddad likes your post")]
    boat = fork.call("social.get_post", id="boat")
    assert (boat["liked_by"], boat["saved"], "saved_by" in boat) == ([IVO], False, False)
    assert ids(fork.call("social.list_posts", sort="popular")) == ["regatta", "boat", "blues"]
    assert ids(fork.call("social.list_posts", tag="sailing", liked=True)) == ["regatta"]


def test_comments_notify_and_the_post_s_author_moderates_them(network, refused):
    fork = network(
        step("day 1 09:00", "lena", "social.create_comment", post="boat", text="Lovely"),
        step("day 1 09:01", "lena", "social.delete_comment", id="nice"),
    )
    told = fork.advance("2h")["notices"]
    assert told == ["Lena Fischer commented on your post"]
    assert notified(fork, "social")[1] == (
        IVO,
        "Lena Fischer also commented on a post by Noor Haddad",
    )
    assert list(fork.events(actor="lena"))[-1].error["code"] == "forbidden"
    fork.call("social.delete_comment", id="nice")
    assert fork.call("social.get_post", id="boat")["comments"] == 1


def test_only_its_author_changes_a_post(network, refused):
    fork = network()
    assert refused(fork, "social.update_post", id="regatta", text="Off").code == "forbidden"
    assert refused(fork, "social.delete_post", id="regatta").code == "forbidden"
    assert fork.call("social.update_post", id="boat", audience="private")["edited"] is None
    assert fork.call("social.update_post", id="boat", text="Sold")["edited"] is not None
    fork.call("social.delete_post", id="boat")
    assert [comment.author for comment in fork.at()["social.comments"]] == [LENA]
    assert ME not in [post.author for post in fork.at()["social.posts"]]
