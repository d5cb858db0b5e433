"""What devices need of the engine: relayed calls, recorded calls, and lists within a call."""

import itertools

import pytest
from helpers import call

import worldsim
from worldsim import Context, Index, Record, Refusal, Service

pad = Service("pad")
vault = Service("vault", offer="if_named")
rolls = itertools.count()


@pad.collection("marks", indexes={"color": Index(("color",), order="rank")}, incidental=True)
class Mark(Record, frozen=True, kw_only=True):
    color: str
    rank: int


@pad.write()
def press(ctx: Context, title: str) -> dict:
    ctx.create(Mark(id=ctx.new_id(), color="red", rank=0))
    if title:
        ctx.relay("todo.create_task", title=title)
    return {"titles": [task.title for task in ctx.call("todo.list_tasks")["items"]]}


@pad.write()
def shuffle(ctx: Context) -> list:
    ctx.update(ctx.get(Mark, "a"), rank=9)
    ctx.update(ctx.get(Mark, "b"), color="blue")
    ctx.delete(ctx.get(Mark, "c"))
    ctx.create(Mark(id="new", color="red", rank=4))
    return lists(ctx)


@pad.read()
def lists(ctx: Context) -> list:
    found = [
        ctx.everything(Mark),
        ctx.scan(Mark, "color", "red"),
        ctx.scan(Mark, "color", "red", "blue", backwards=True),
        ctx.scan(Mark, "color", "red", high=4, after="d"),
    ]
    return [[mark.id for mark in marks] for marks in found]


@pad.write(who="agent", recorded=True)
def roll(ctx: Context) -> Mark:
    return ctx.create(Mark(id=ctx.new_id(), color="red", rank=next(rolls)))


@vault.read()
def peek(ctx: Context) -> str:
    return "gold"


@pytest.fixture(autouse=True)
def registered(monkeypatch):
    monkeypatch.setattr("worldsim.actions.registry._registered", {"pad": pad, "vault": vault})


def test_a_relayed_call_is_that_action_to_checks_and_the_gesture_to_its_maker(play):
    seen = []

    def agent(turn):
        seen.append(turn.call("pad.press", title="Milk"))
        turn.call("pad.press", title="")
        seen.extend(entry["kind"] for entry in turn.transcript[1:])

    checks = [
        {"id": "did", "did": "todo.create_task", "with": {"title": "Milk"}},
        {"id": "only", "only_changed": [{"did": "todo.create_task"}]},
    ]
    timeline = [{"at": "start", "tell": "Go"}]
    result, world = play(agent, services=["pad", "todo"], checks=checks, timeline=timeline)
    assert seen == [{"titles": ["Milk"]}, "pad.press", "pad.press"]
    assert result.score == 1
    (event,) = world.events(kind="todo.create_task")
    assert (event.via["kind"], event.result["title"]) == ("pad.press", "Milk")
    assert world.replay().identical


def test_a_gesture_meets_the_faults_of_the_action_that_it_sets_off(play):
    faults = [{"calls": "todo", "kind": "server_error", "times": 1}]
    solution = [call("pad.press", title="Milk")]
    _, world = play("solution", services=["pad", "todo"], faults=faults, solution=solution)
    failed, retried = world.events(kind="todo.create_task")
    assert (failed.error["code"], failed.changes, retried.error) == ("server_error", (), None)
    assert world.replay().identical
    assert world.fork(f"event {failed.seq}").run("solution").hash == world.hash


def test_a_call_lists_its_own_changes_as_the_next_call_does(live):
    ranks = {"a": 1, "b": 2, "c": 3, "d": 3, "e": 4}
    rows = [{"id": id, "color": "red", "rank": rank} for id, rank in ranks.items()]
    fork = live(services=["pad"], records={"pad.marks": rows})
    within = fork.call("pad.shuffle")
    assert within == fork.call("pad.lists")
    assert within[1] == ["d", "e", "new", "a"]


def test_replay_takes_a_recorded_call_from_the_log(play):
    trigger = {"when": {"changed": "pad.marks"}, "do": "todo.create_task", "with": {"title": "x"}}
    keys = {"services": ["pad", "todo"], "timeline": [trigger], "solution": [call("pad.roll")]}
    _, world = play("solution", **keys)
    before = next(rolls)
    assert world.replay().identical
    assert next(rolls) == before + 1
    assert len(world.at()["todo.tasks"]) == 1
    with pytest.raises(worldsim.BadInput, match="--trust"):
        world.fork("start", agent="solution")


def test_some_actions_are_the_agents_only_if_the_tools_name_them(live):
    with pytest.raises(Refusal, match="not one of your tools"):
        live(services=["vault"]).call("vault.peek")
    assert live(services=["vault"], tools=["vault"]).call("vault.peek") == "gold"
