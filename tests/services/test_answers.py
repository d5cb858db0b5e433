"""Asking, answering, voting and accepting."""

import pytest
from chains import ids, notified, rows
from helpers import IVO, ME, step


@pytest.fixture
def site(live):
    return lambda *timeline: live(**rows("answers"), timeline=list(timeline))


def test_votes_rank_answers_and_each_counts_once(site):
    fork = site()
    assert [fork.call("answers.upvote_answer", id="bowline")["upvotes"] for _ in range(2)] == [4, 4]
    assert ids(fork.call("answers.list_answers", question="knot")) == ["bowline", "hitch"]
    fork.call("answers.upvote_answer", id="bowline", upvoted=False)
    fork.call("answers.upvote_answer", id="hitch")
    assert ids(fork.call("answers.list_answers", question="knot")) == ["hitch", "bowline"]
    fork.call("answers.save_answer", id="bowline")
    assert ids(fork.call("answers.list_answers")) == ["bowline"]


def test_a_person_answers_once_and_cannot_vote_for_it(site, refused):
    fork = site()
    answer = fork.call("answers.post_answer", question="rust", text="Vinegar", signed="Deckhand")
    assert answer["author_name"] == "Deckhand"
    assert refused(fork, "answers.post_answer", question="rust", text="Sand").code == "conflict"
    assert refused(fork, "answers.upvote_answer", id=answer["id"]).code == "forbidden"
    assert refused(fork, "answers.accept_answer", id=answer["id"]).code == "forbidden"
    assert refused(fork, "answers.edit_answer", id="hitch", text="None").code == "forbidden"
    assert fork.call("answers.edit_answer", id=answer["id"], text="Sand")["edited"]
    fork.call("answers.delete_answer", id=answer["id"])
    assert fork.call("answers.get_question", id="rust")["answers"] == 0


def test_followers_hear_of_answers_and_of_the_closing(site, refused):
    fork = site(
        step("day 1 09:00", "ivo", "answers.post_answer", question="rust", text="Vinegar"),
        step("day 1 10:00", "lena", "answers.close_question", id="rust", reason="Asked before"),
    )
    assert fork.call("answers.follow_question", id="rust")["followers"] == 91
    assert fork.advance("3h")["notices"] == [
        "Ivo Marek answered: How is rust removed?",
        "Closed: How is rust removed?",
    ]
    assert refused(fork, "answers.post_answer", question="rust", text="Sand").code == "conflict"


def test_what_others_rely_on_cannot_be_deleted(site, refused):
    fork = site(step("day 1 09:00", "ivo", "answers.delete_answer", id="bowline"))
    assert fork.call("answers.accept_answer", id="bowline")["accepted"] == "bowline"
    assert notified(fork, "answers") == [
        (IVO, "Your answer was accepted: Which knot for a mooring?")
    ]
    fork.advance("2h")
    assert [event.error["code"] for event in fork.events(actor="ivo")] == ["conflict"]
    assert refused(fork, "answers.delete_question", id="knot").code == "conflict"
    new = fork.call("answers.ask", title="Which paint?")
    assert (new["author"], new["followed"]) == (ME, True)
    assert fork.call("answers.delete_question", id=new["id"]) == {"deleted": new["id"]}
