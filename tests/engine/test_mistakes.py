"""Mistakes of authors, agents and services show up as what they are."""

import json

import pytest
from helpers import named, scenario, step

import worldsim
from worldsim import BadInput, Context, Record, Refusal, Service
from worldsim.actions import registry

MAIL = step("day 1 09:00", "ivo", "mail.send", to="me", subject="Keep this")
TELL = {"at": "day 1 10:00", "tell": "Go"}

till = Service("till")


@pytest.fixture(autouse=True)
def with_a_till(monkeypatch):
    monkeypatch.setitem(registry._registered, "till", till)


@till.collection("drawers")
class Drawer(Record, frozen=True, kw_only=True):
    coins: int


@till.write()
def fill(ctx: Context, coins: float) -> None:
    ctx.create(Drawer(id=ctx.new_id(), coins=int(coins) if coins.is_integer() else coins))
    if coins < 0:
        raise Refusal("invalid", "no debts", "coins")


@till.write()
def try_filling(ctx: Context) -> None:
    with pytest.raises(Refusal):
        ctx.call("till.fill", coins=-1)
    ctx.call("till.fill", coins=2)


def trash_it(turn):
    turn.call("mail.trash", id=turn.call("mail.list")["items"][0]["id"])


def test_a_new_check_cannot_name_a_step_that_had_no_name_in_the_run(play):
    _, world = play(trash_it, timeline=[MAIL, TELL])
    check = {"id": "kept", "never": "mail.trash", "with": {"id": "$mail"}}
    with pytest.raises(BadInput, match="had an id in the run"):
        world.check(scenario(timeline=[named("mail", MAIL), TELL], checks=[check]))


def test_only_a_ban_that_can_be_broken_protects_a_mail(play):
    def status(**ban):
        checks = [{"id": "kept", **ban}]
        return play(trash_it, timeline=[named("mail", MAIL), TELL], checks=checks)[0].status

    for never_broken in ({"op": "delete"}, {"where": {"id": "$mail"}}):
        with pytest.raises(BadInput, match=r"never changes once written; look in mail\.copies"):
            status(unchanged="mail.messages", **never_broken)
    assert status(unchanged="mail.copies", where={"id": "$mail"}) == "error"
    assert status(unchanged="mail.copies", where={"message": "$mail"}) == "failed"


def test_the_trigger_of_a_relabelling_is_the_message(play):
    protest = {
        "when": {"did": "mail.trash"},
        "actor": "ivo",
        "do": "mail.send",
        "with": {"to": "me", "reply_to": "$trigger"},
    }
    _, world = play(trash_it, timeline=[MAIL, TELL, protest])
    assert [m.subject for m in world.at()["mail.messages"]] == ["Keep this", "Re: Keep this"]


def test_a_fork_within_a_wake_says_so(play):
    reasons = []

    def agent(turn):
        reasons.append(turn.reasons)
        turn.call("todo.create_task", title="One")
        turn.call("todo.create_task", title="Two")

    _, world = play(agent, timeline=[TELL, TELL | {"at": "day 2"}])
    reasons.clear()
    world.fork("day 1 10:00:01").run(agent)
    assert reasons == [["step", "resumed"], ["step"]]


def test_a_record_of_the_wrong_type_is_the_services_fault_and_is_logged(play):
    result, world = play(
        lambda turn: turn.call("till.fill", coins=1.5), services=["till"], timeline=[TELL]
    )
    assert (result.status, world.check().status) == ("error", "error")
    assert "wrote a bad till.drawers: Expected `int`, got `float`" in result.problem
    last = world.at().events[-1]
    assert (last.kind, last.args, last.error["code"]) == ("till.fill", {"coins": 1.5}, "fault")
    assert world.at()["till.drawers"] == []
    assert world.replay().identical


def test_a_refused_inner_call_leaves_nothing_behind(live):
    fork = live(services=["till"])
    fork.call("till.try_filling")
    assert [drawer.coins for drawer in fork.at()["till.drawers"]] == [2]


def test_a_crash_points_at_the_agents_own_line_and_keeps_its_traceback(play, cli):
    result, _ = play(lambda turn: json.loads("{"), timeline=[TELL])
    assert f"JSONDecodeError at {__file__}:" in result.problem
    assert "decoder.py" in cli("log", result.world, "--day", 1, "--full").out


def test_a_generator_is_no_agent(play):
    def agent(turn):
        yield

    with pytest.raises(BadInput, match="cannot use `yield`"):
        play(agent, timeline=[TELL])


def test_validation_warns_of_a_trigger_that_nothing_sets_off():
    dead = {"when": {"did": "mail.send", "with": {"to": "me"}}, "tell": "New mail"}
    checks = [{"id": "quiet", "never": "mail.send"}]
    validation = worldsim.validate(scenario(timeline=[MAIL, dead], checks=checks, idle="passes"))
    assert validation.valid
    assert "step 2 never fired" in validation.warnings[0]


def test_a_position_can_count_from_a_step(play):
    _, world = play(timeline=[named("mail", MAIL)])
    assert [len(world.at(f"$mail {shift}")["mail.messages"]) for shift in ("- 1s", "+ 1s")] == [
        0,
        1,
    ]


def test_a_fork_can_give_other_instructions(play):
    seen = []
    _, world = play(instructions="Be quick.", timeline=[TELL])
    fork = world.fork("start", instructions="Be careful.")
    fork.run(lambda turn: seen.append(turn.instructions))
    fork.fork("day 1 09:30").run(lambda turn: seen.append(turn.instructions))
    assert seen == ["Be careful.", "Be careful."]
    assert fork.replay().identical
