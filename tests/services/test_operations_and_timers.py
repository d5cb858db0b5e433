"""The regular operations and timers, on the manual's library and on a board of posts."""

import re
from datetime import timedelta
from decimal import Decimal
from pathlib import Path

import pytest
from helpers import IVO, ME, named, step

import worldsim
from worldsim import Amount, Context, Operations, Person, Record, Service, Time
from worldsim.actions import registry
from worldsim.actions.money import in_words, rounded

PAGE = (Path(__file__).parents[2] / "docs" / "writing-services.md").read_text(encoding="utf-8")
LIBRARY = next(b for b in re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL) if "loans" in b)

board = Service("board")


@board.collection("posts", search=("title",))
class Post(Record, frozen=True, kw_only=True):
    author: Person
    title: str
    body: str = ""
    tags: tuple[str, ...] = ()
    price: Amount | None = None
    status: str = "open"
    edited: Time | None = None
    bump: Time | None = None
    every: int = 0


@board.collection("replies", within=("post", Post))
class Reply(Record, frozen=True, kw_only=True):
    post: str
    text: str


posts = Operations(board, Post, "post", brief=("body",), writers=("author",))
posts.list("List.", "tags", "author")
posts.search("Search.", "tags")
posts.create("Post.", "title", "body", "tags", "price", "bump", "every", caller=("author",))
posts.patch("Edit.", "title", "price", "bump", while_in=("open",), stamp=("edited",))
posts.move("Close.", "close", source=("open",), to="closed")
posts.delete()
replies = Operations(board, Reply, "reply")
replies.list("List.")
replies.create("Reply.", "post", "text")


@board.timer(Post, when=lambda post: post.bump)
def bump(ctx: Context, post: Post) -> None:
    if post.every:
        ctx.update(post, bump=post.bump + timedelta(seconds=post.every))


@pytest.fixture(autouse=True)
def services(monkeypatch):
    manual = {"__name__": "library"}
    exec(LIBRARY, manual)
    monkeypatch.setattr(registry, "_registered", {"library": manual["service"], "board": board})


@pytest.fixture
def library(live):
    rows = [
        {"id": "dune", "title": "Dune", "taken": "start - 20d"},
        {"id": "emma", "title": "Emma", "taken": "start - 2d"},
        {"id": "kim", "title": "Kim", "taken": "start - 20d", "owner": "ivo"},
    ]
    return live(services=["library", "todo"], records={"library.loans": rows})


@pytest.fixture
def wall(live):
    rows = [
        {"id": "a", "author": "me", "title": "Red bicycle", "body": "Long", "tags": ["Sale"]},
        {"id": "b", "author": "ivo", "title": "Red cat", "tags": ["lost"], "price": 5},
    ]
    return live(services=["board"], records={"board.posts": rows})


def ids(listed):
    return [item["id"] for item in listed["items"]]


def timer_events(fork):
    return [event for event in fork.at().events if event.kind in ("library.fall_due", "board.bump")]


def test_a_list_is_in_order_bounded_and_private(library, every_page):
    listed = every_page(library, "library.list_loans", limit=1)
    assert [loan["id"] for loan in listed] == ["emma", "dune"]
    assert ids(library.call("library.list_loans", since="start - 2d")) == ["emma"]
    assert ids(library.call("library.list_loans", until="start - 2d")) == ["dune"]
    assert ids(library.call("library.search_loans", query="ki")) == []


def test_filters_ignore_case_and_lists_leave_out_long_fields(wall):
    [post] = wall.call("board.list_posts", tags="sale")["items"]
    assert post["id"] == "a" and "body" not in post
    assert ids(wall.call("board.list_posts", author=IVO)) == ["b"]
    assert ids(wall.call("board.search_posts", query="red", tags="lost")) == ["b"]


def test_a_patch_clears_stamps_and_keeps_to_its_writers_and_states(wall, refused):
    assert wall.call("board.update_post", id="a", title="Red bicycle")["edited"] is None
    priced = wall.call("board.update_post", id="a", price=12.5)
    assert (priced["price"], priced["title"]) == ("12.50", "Red bicycle") and priced["edited"]
    assert refused(wall, "board.update_post", id="a", price=1, clear="price").field == "price"
    assert wall.call("board.update_post", id="a", clear="price")["price"] is None
    for action in ("update_post", "close_post", "delete_post"):
        assert refused(wall, f"board.{action}", id="b").code == "forbidden"
    wall.call("board.close_post", id="a")
    for action in ("update_post", "close_post"):
        refusal = refused(wall, f"board.{action}", id="a")
        assert refusal.message == "this post is closed; it must be open"


def test_records_within_another_are_made_and_listed_for_it(wall, refused):
    reply = wall.call("board.create_reply", post="a", text="Sold?")["id"]
    assert [ids(wall.call("board.list_replies", post=post)) for post in "ab"] == [[reply], []]
    assert refused(wall, "board.create_reply", post="c", text="?").field == "post"


def test_a_timer_goes_off_once_as_the_owner_with_its_cause(library, refused):
    library.advance("3d")
    events = timer_events(library)
    assert [(event.actor, event.args["id"]) for event in events] == [
        ("world", "dune"),
        ("world", "kim"),
    ]
    assert events[0].time.isoformat() == "2026-03-03T08:00:00+01:00"
    [cause] = [event for event in library.at().events if event.seq == events[0].cause]
    assert cause.kind == "world.seed"
    assert [task.owner for task in library.at()["todo.tasks"]] == [ME, IVO]
    assert refused(library, "library.create_loan", title="Ulysses").code == "conflict"
    assert refused(library, "library.fall_due", id="emma").code == "forbidden"


def test_changing_a_record_moves_or_ends_its_timer(wall):
    made = [wall.call("board.create_post", title=name, bump="day 2 09:00")["id"] for name in "wxyz"]
    wall.call("board.update_post", id=made[0], bump="day 2 10:00")
    wall.call("board.update_post", id=made[1], clear="bump")
    wall.call("board.delete_post", id=made[2])
    wall.advance("2d")
    wall.call("board.update_post", id=made[3], title="After it went off")
    wall.advance("1d")
    assert [(e.args["id"], e.time.hour) for e in timer_events(wall)] == [
        (made[3], 9),
        (made[0], 10),
    ]


def test_timers_follow_steps_set_off_steps_and_survive_forks_and_replay(play):
    timeline = [
        named("p", step("start", "me", "board.create_post", title="t", bump="day 2", every=86400)),
        step("day 2", "me", "todo.create_task", title="first"),
        {"when": {"did": "board.bump", "by": "world"}, "times": 9, "tell": "Bumped"},
    ]
    checks = [{"id": "bumps", "did": "board.bump", "by": "world", "count": 4}]
    result, world = play(services=["board", "todo"], timeline=timeline, checks=checks)
    kinds = [event.kind for event in world.at("day 2 12:00").events]
    assert kinds[-5:-2] == ["todo.create_task", "board.bump", "assistant.tell"]
    assert result.passed and world.replay().identical and world.verify().intact
    for moment in ("start", "day 2", "day 3 12:00"):
        assert world.fork(moment).run("idle").hash == result.hash


def test_a_timer_that_never_catches_up_is_a_fault(play, monkeypatch):
    monkeypatch.setattr(worldsim.limits, "TIMER_CHAIN", 20)
    rows = [{"author": "me", "title": "t", "bump": "start - 1d", "every": 1}]
    result, _ = play(services=["board"], records={"board.posts": rows})
    assert result.status == "error" and "board.bump went off more than 20 times" in result.problem


def test_money_is_exact_and_compared_as_a_number(wall, play, refused):
    for bad in ("1,50", "1e3", "NaN", "0.0001", True):
        assert refused(wall, "board.create_post", title="t", price=bad).field == "price"
    assert [rounded(Decimal("2.5555"), each) for each in ("EUR", "JPY", "KWD")] == [
        Decimal(each) for each in ("2.56", "3", "2.556")
    ]
    assert in_words(Decimal("1250.5"), "EUR") == "1,250.50 EUR"
    rows = [{"author": "me", "title": "t", "price": price} for price in ("9", "100.5")]
    checks = [{"id": "c", "exists": "board.posts", "where": {"price": 100.5}, "count": 1}]
    result, world = play(services=["board"], records={"board.posts": rows}, checks=checks)
    assert result.passed
    assert world.at().sql("SELECT count(*) n FROM board_posts WHERE price > 20") == [{"n": 1}]


def test_a_mount_has_timers_of_its_own(live):
    rows = [{"id": "p", "author": "me", "title": "Bike", "bump": "day 1 09:00", "every": 86400}]
    fork = live(services=["board"], mounts={"flea": "board"}, records={"flea.posts": rows})
    fork.advance("day 2 10:00")
    assert [event.kind for event in fork.events() if "bump" in event.kind] == ["flea.bump"] * 2
    assert fork.at().get("flea.posts", "p").bump == fork.at().time("day 3 09:00")


@pytest.mark.parametrize("name", ["clock.wait", "clock_wait"])
def test_a_fork_that_is_told_to_wait_names_the_way(live, name):
    with pytest.raises(worldsim.BadInput, match=r"a fork waits with advance\(until\)"):
        live().call(name, until="1h")
