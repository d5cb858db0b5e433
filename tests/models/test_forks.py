"""A fork resumes with the context of its moment."""

import pytest
from helpers import call
from models.policies import TOLD, TWO_DAYS, planner, said
from models.scripted_server import Raw, Reply, tool


def first_call(world):
    return next(world.events(kind="todo.create_task")).seq


@pytest.mark.parametrize(
    ("provider", "options"),
    [("openai", {}), ("openai", {"tools": "on-demand"}), ("anthropic", {"thinking": 2048})],
)
def test_a_fork_at_any_event_sends_what_the_run_sent(play, serve, provider, options):
    server = serve(then=planner)
    agent = server.agent(provider, **options)
    result, world = play(agent, timeline=TWO_DAYS, services=["todo"])
    original = list(server.requests)
    replies = [event.seq for event in world.events(kind="agent.note") if "reply" in event.args]
    for seq in range(1, result.events):
        server.requests.clear()
        assert world.fork(f"event {seq}", agent=agent).run().hash == result.hash
        remaining = original[sum(reply <= seq for reply in replies) :]
        assert [each.parts for each in server.requests] == [each.parts for each in remaining]
        assert [each.body for each in server.requests[:1]] == [each.body for each in remaining[:1]]


def test_a_fork_finds_the_same_window_in_a_full_context(play, serve):
    server = serve(then=Reply("Nothing to report. " * 30))
    agent = server.agent("openai", context=2500)
    _, world = play(agent, timeline=TOLD, heartbeat="6h", tools=["todo.list_tasks"])
    original = [request.body for request in server.requests]
    server.requests.clear()
    world.fork("day 4 12:00", agent=agent).run()
    assert "Older turns" in server.requests[0].parts[0][1]
    assert [request.body for request in server.requests] == original[-len(server.requests) :]


@pytest.mark.parametrize(
    ("provider", "name", "instructions"),
    [("openai", "scripted", None), ("anthropic", "other", None), ("anthropic", "scripted", "New.")],
)
def test_another_model_or_prompt_takes_over_between_two_calls(
    play, serve, provider, name, instructions
):
    before, after = serve(then=planner), serve(Reply("Over to me."))
    _, world = play(before.agent("anthropic", thinking=2048), timeline=TOLD, instructions="Old.")
    at = f"event {first_call(world)}"
    fork = world.fork(at, agent=after.agent(provider, name), instructions=instructions)
    assert fork.run().problem is None
    [request] = after.requests
    assert request.parts == before.requests[1].parts
    assert request.system.endswith(instructions or "Old.")
    assert "First the tasks" not in str(request.body)
    assert (len(fork.at()["todo.tasks"]), said(fork)) == (2, ["Over to me."])
    assert fork.replay().identical


def test_a_model_takes_over_from_a_script(play, serve, provider):
    solution = [
        {"at": "day 1 09:00", **call("todo.create_task", title="Train")},
        call("todo.complete_task", id="nothing"),
        {"say": "Noted."},
    ]
    _, world = play("solution", timeline=TWO_DAYS, solution=solution)
    server = serve(Reply("By boat."))
    fork = world.fork("day 2 08:00", agent=server.agent(provider))
    assert fork.run().problem is None
    [request] = server.requests
    calls = [text for kind, text in request.parts if kind == "call" and text != "clock_wait"]
    assert calls == ["todo_create_task", "todo_complete_task", "assistant_say"]
    assert "not_found" in str(request.results)
    assert "Plan the trip." in str(request.parts)
    assert said(fork) == ["Noted.", "By boat."]


def test_a_call_by_hand_is_not_mistaken_for_the_models(play, serve, provider):
    _, world = play(serve(then=planner).agent(provider), timeline=TOLD)
    fork = world.fork(f"event {first_call(world)}")
    ferry = fork.call("todo.create_task", title="Ferry")
    server = serve()
    assert fork.run(server.agent(provider)).problem is None
    _, hotel, by_hand = server.requests[0].results
    assert (hotel["error"]["code"], by_hand) == ("not_made", ferry)
    assert {task.title for task in fork.at()["todo.tasks"]} == {"Train", "Ferry"}


def test_a_model_takes_over_before_any_wake(live, serve, provider):
    fork = live()
    fork.call("todo.list_tasks")
    server = serve()
    assert fork.run(server.agent(provider)).problem is None
    assert [kind for kind, _ in server.requests[0].parts] == ["user", "call", "result"]


def test_a_run_that_an_outage_stopped_goes_on_as_if_it_had_not(play, serve):
    whole, _ = play(serve(then=planner).agent("openai"), timeline=TOLD)
    stopped, world = play(serve(planner, then=Raw(500)).agent("openai", retries=0), timeline=TOLD)
    assert stopped.status == "error"
    assert world.fork(agent=serve(then=planner).agent("openai")).run().hash == whole.hash


def test_a_wait_past_the_end_ends_the_run(play, serve):
    server = serve(Reply(calls=[tool("clock_wait", until="30d"), tool("todo_list_tasks")]))
    result, _ = play(server.agent("openai"), timeline=TOLD)
    assert (result.problem, len(server.requests)) == (None, 1)
