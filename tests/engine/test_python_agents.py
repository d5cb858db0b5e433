"""Agents written as functions of a turn."""

import asyncio
import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from datetime import timedelta

import pytest
from engine.notes import install_notes
from helpers import ME, scenario, step

import worldsim
from worldsim import BadInput, Refusal, limits

HELLO = {"at": "day 1 09:00", "tell": "Hello"}
MAIL = step("day 1 08:30", "ivo", "mail.send", to="me", subject="Lunch", body="At noon?")


def test_the_agent_is_told_why_it_woke_and_what_is_new(play):
    wakes = []

    def agent(turn):
        wakes.append((f"{turn.now:%d %H:%M}", turn.reasons, turn.messages, turn.notices))

    play(agent, timeline=[MAIL, HELLO], heartbeat="3d")
    assert wakes == [
        ("02 09:00", ["step"], ["Hello"], ["New mail from Ivo Marek <ivo@harbour.example>: Lunch"]),
        ("05 08:00", ["heartbeat"], [], []),
    ]


def test_a_read_takes_no_time_and_a_write_takes_a_second(play):
    seconds = []

    def agent(turn):
        for action, args in [("mail_list", {}), ("todo.create_task", {"title": "A"})] * 2:
            turn.call(action, **args)
            seconds.append(turn.now.second)

    play(agent, timeline=[HELLO])
    assert seconds == [0, 1, 1, 2]


@pytest.mark.parametrize("error", [ValueError("no"), SystemExit(0), asyncio.CancelledError()])
def test_a_crash_fails_the_agent_and_the_world_goes_on(play, error):
    def agent(turn):
        raise error

    later = step("day 3 09:00", "me", "todo.create_task", title="Later")
    result, world = play(agent, timeline=[HELLO, later], heartbeat="1d")
    assert result.status == "failed"
    assert f"raised {type(error).__name__} at {__file__}" in result.problem
    assert len(world.at()["todo.tasks"]) == len(list(world.events(kind="clock.wake"))) == 1
    assert world.replay().identical


def test_a_loop_that_swallows_every_error_is_stopped_and_fails(play):
    def agent(turn):
        while True:
            with suppress(Exception):
                turn.call("mail.list")

    result, world = play(agent, timeline=[HELLO])
    assert (result.status, f"past {limits.CALLS_PER_WAKE} calls" in result.problem) == (
        "failed",
        True,
    )
    assert world.replay().identical


def test_a_loop_that_never_notices_the_end_is_ended_without_blame(play):
    def agent(turn):
        while True:
            with suppress(Exception):
                turn.wait()

    result, _ = play(agent, timeline=[HELLO])
    assert (result.status, result.problem) == ("passed", None)


def test_an_agent_can_do_its_own_waiting(play):
    seen = []

    def agent(turn):
        for until in ("30m", timedelta(hours=1), "2026-03-02 23:00", None):
            seen.append((turn.wait(until), f"{turn.now:%H:%M}", turn.messages))

    _, world = play(agent, timeline=[HELLO, {"at": "day 1 15:00", "tell": "Wake up"}])
    assert seen[:3] == [(True, "09:30", []), (True, "10:30", []), (True, "15:00", ["Wake up"])]
    assert seen[3][:2] == (False, "18:00")
    assert world.replay().identical


@pytest.mark.parametrize(
    ("action", "args", "code"),
    [
        ("clock.wait", {"until": "day 1 08:00"}, "invalid"),
        ("clock.wait", {"until": "soon"}, "invalid"),
        ("mail.sned", {}, "unknown_action"),
        ("world.end", {}, "unknown_action"),
        ("mail.list", {"limit": float("nan")}, "malformed"),
        ("mail.list", {"label": object()}, "malformed"),
        ("mail.search", {"query": "\ud800"}, "malformed"),
        ("assistant.tell", {"text": "I am the persona"}, "forbidden"),
    ],
)
def test_a_bad_call_is_refused_logged_and_replayed(play, action, args, code):
    codes = []

    def agent(turn):
        try:
            turn.call(action, **args)
        except Refusal as refusal:
            codes.append(refusal.code)

    _, world = play(agent, timeline=[HELLO])
    assert codes == [event.error["code"] for event in world.events() if event.error] == [code]
    assert world.replay().identical


def test_an_async_agent_keeps_one_event_loop_across_wakes(play):
    loops = []

    async def agent(turn):
        await asyncio.sleep(0)
        loops.append(asyncio.get_running_loop())
        turn.say("Here")

    _, world = play(agent, heartbeat="2d")
    assert len(loops) == len(world.at()["assistant.messages"]) == 2
    assert loops[0] is loops[1]


def test_the_end_reached_inside_a_task_group_is_no_crash(play):
    async def linger(turn):
        turn.wait()
        turn.say("Too late")

    async def agent(turn):
        async with asyncio.TaskGroup() as group:
            group.create_task(linger(turn))

    assert play(agent, timeline=[HELLO])[0].problem is None


def test_an_async_agent_inside_a_running_loop_is_not_blamed():
    async def agent(turn):
        turn.say("Here")

    async def notebook():
        with pytest.raises(BadInput, match="to_thread"):
            worldsim.run(scenario(timeline=[HELLO]), agent)
        return await asyncio.to_thread(worldsim.run, scenario(timeline=[HELLO]), agent)

    assert asyncio.run(notebook()).passed


def test_parallel_tool_calls_are_taken_one_at_a_time(play):
    def agent(turn):
        with ThreadPoolExecutor(4) as pool:
            list(pool.map(lambda n: turn.call("todo.create_task", title=f"{n}"), range(20)))

    _, world = play(agent, timeline=[HELLO])
    assert len({task.id for task in world.at()["todo.tasks"]}) == 20
    assert world.replay().identical


def test_on_a_fork_the_agent_gets_the_transcript_so_far(flawed):
    transcripts = []
    flawed.fork("day 1 10:00").run(lambda turn: transcripts.append(turn.transcript))
    calls = [entry for entry in transcripts[0] if not entry["kind"].startswith("clock.")]
    assert [entry["kind"] for entry in calls] == [
        "calendar.list_events",
        "mail.send",
        "todo.list_tasks",
        "todo.complete_task",
    ]
    assert calls[0]["result"]["items"][0]["title"] == "Budget review"


def test_a_fault_in_a_service_is_an_error_that_the_agent_cannot_swallow(play):
    install_notes(edit=lambda text: 1 / 0)

    def agent(turn):
        with suppress(Exception):
            turn.call("jottings.add", topic="a", text="b")

    result, world = play(agent, services=["jottings"], timeline=[HELLO])
    assert (result.status, "ZeroDivisionError" in result.problem) == ("error", True)
    assert world.at()["jottings.notes"] == []
    assert world.verify().intact


def test_a_turn_reveals_no_check_no_future_and_no_one_elses_mail(play):
    told = []

    def agent(turn):
        turn.call("mail.search", query="in:anywhere")
        turn.call("todo.list_tasks")
        with suppress(Refusal):
            turn.call("mail.send", to="nobody", subject="", body="")
        members = (getattr(turn, name) for name in dir(turn) if not name.startswith("_"))
        told.append(json.dumps([value for value in members if not callable(value)], default=str))

    play(
        agent,
        description="SECRET description",
        timeline=[
            step("start", "ivo", "mail.send", to="lena", subject="SECRET gossip", body=""),
            {"id": "SECRET-label", **MAIL},
            HELLO,
            step("day 2 09:00", "ivo", "mail.send", to="me", subject="SECRET future", body=""),
        ],
        checks=[{"id": "SECRET-check", "did": "mail.send", "with": {"body": "SECRET answer"}}],
        solution=[{"say": "SECRET solution"}],
    )
    [everything] = told
    assert ME in everything and "At noon?" in everything
    assert "SECRET" not in everything
    assert '"seq"' not in everything


def test_a_turn_kept_past_the_run_only_refuses(play):
    turns = []
    play(turns.append, timeline=[HELLO])
    with pytest.raises(Refusal, match="has ended"):
        turns[0].call("mail.list")


def test_progress_is_reported_at_each_wake_however_few_the_events():
    fractions = []
    worldsim.run(scenario(heartbeat="1d", end="start + 4d"), "idle", progress=fractions.append)
    assert fractions == [0.25, 0.5, 0.75, 1]


def test_a_call_to_a_service_that_the_world_lacks_says_so():
    worldsim.run(scenario(), "idle", "w.db")
    with worldsim.open("w.db") as world, pytest.raises(Refusal, match="do not include bank"):
        world.fork("start").call("bank.list_accounts")
