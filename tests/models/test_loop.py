"""The tool loop, through the real SDKs."""

import base64
import json
from itertools import pairwise

import pytest
from helpers import scenario, step
from models.policies import TOLD, TWO_DAYS, books_the_room, planner, said, stop_code
from models.scripted_server import PROVIDERS, USAGE, Raw, Reply, tool, unmarked

import worldsim

PNG = base64.b64encode(b"\x89PNG\r\n\x1a\n" + bytes(40)).decode()


def test_a_model_solves_the_example_and_replay_calls_nobody(serve, provider):
    server = serve(Raw(429), Raw(503), then=books_the_room)
    result = worldsim.run("moved-review", server.agent(provider), "run.db")
    assert (result.status, result.score) == ("passed", 1)
    asked = len(server.requests)
    with worldsim.open("run.db") as world:
        assert world.replay().identical
        assert world.verify().intact
    assert len(server.requests) == asked


def test_ids_retries_and_providers_leave_the_hash_alone(play, serve):
    hashes = {
        play(serve(*trouble, then=planner).agent(provider), timeline=TWO_DAYS)[0].hash
        for provider in PROVIDERS
        for trouble in ([], [Raw(429)])
    }
    assert len(hashes) == 1


def test_one_conversation_runs_across_days(play, serve, provider):
    server = serve(then=planner)
    _, world = play(server.agent(provider), timeline=TWO_DAYS, instructions="Be brief.")
    last = server.requests[-1]
    assert [kind for kind, _ in last.parts] == [
        *("user", "assistant", "call", "call", "result", "result"),
        *("call", "call", "result", "result", "user", "assistant", "user"),
    ]
    assert last.results[2] == {"now": "2026-03-02T11:00:02+01:00"}
    assert {task["title"] for task in last.results[3]["items"]} == {"Train", "Hotel"}
    assert last.parts[-1][1] == (
        "It is Tuesday 2026-03-03T09:00:00+01:00.\n\nYour person says: And the way back?"
    )
    assert "Noor Haddad" in last.system
    assert last.system.endswith("Be brief.")
    assert said(world) == ["Planned.", "Planned."]


def test_closing_text_is_not_said_on_a_heartbeat(play, serve):
    server = serve(then=Reply("All quiet."))
    _, world = play(server.agent("openai"), timeline=TOLD, heartbeat="2d")
    assert len(server.requests) == 3
    assert said(world) == ["All quiet."]


def test_bad_calls_get_refusals_and_the_conversation_stays_valid(play, serve, provider):
    calls = [
        ("todo_create_task", '{"title": "Tra'),
        ("todo_create_task", [1]),
        ("todo_create_task", '{"title": NaN}'),
        tool("make a task!"),
        tool(""),
        tool("todo_create_task", titel="Train"),
        tool("clock_wait", until="yesterday"),
        tool("clock_wait", hours=2),
        tool("todo.create_task", title="Train"),
    ]
    server = serve(Reply("Half an emoji: \ud83d", calls))
    result, world = play(server.agent(provider), timeline=TOLD)
    *refused, made = server.requests[-1].results
    codes = [each["error"]["code"] for each in refused]
    assert codes == ["malformed"] * 3 + ["unknown_action"] * 2 + ["invalid"] * 3
    assert "did you mean 'title'" in refused[5]["error"]["message"]
    assert [task.id for task in world.at()["todo.tasks"]] == [made["id"]]
    assert result.problem is None
    assert world.replay().identical


def test_an_injected_fault_reaches_the_model_without_the_hidden_result(play, serve):
    faults = [
        {"calls": "todo.list_tasks", "kind": "rate_limited"},
        {"calls": "todo", "kind": "timeout"},
    ]
    server = serve(Reply(calls=[tool("todo_list_tasks"), tool("todo_create_task", title="A")]))
    play(server.agent("openai"), timeline=TOLD, faults=[each | {"rate": 1} for each in faults])
    limited, timed_out = server.requests[-1].results
    assert limited["error"]["retry_after"] == 30
    assert (list(timed_out), timed_out["error"]["code"]) == (["error"], "timeout")


@pytest.mark.parametrize("images", ["on", "off"])
def test_an_attached_image_is_sent_as_an_image(play, serve, provider, images):
    file = {"name": "map.jpg", "base64": PNG}
    mail = step("start", "ivo", "mail.send", to=["me"], subject="Map", body=".", attachments=[file])

    def open_it(request):
        message = request.results[0]["items"][0]["id"]
        calls = [tool("mail_get_attachment", id=message, name="map.jpg"), tool("todo_list_tasks")]
        return Reply(calls=calls)

    server = serve(Reply(calls=[tool("mail_list")]), open_it)
    result, _ = play(server.agent(provider, images=images), timeline=[mail, *TOLD])
    sent = json.dumps(server.requests[-1].body)
    shown = {
        "openai": f'"url": "data:image/png;base64,{PNG}"',
        "anthropic": f'"media_type": "image/png", "data": "{PNG}"',
    }
    assert result.problem is None
    assert sent.count(PNG) == sent.count(shown[provider]) == (images == "on")
    assert ("cannot be shown" in sent) == (images == "off")


def test_schemas_load_on_demand(play, serve, provider):
    loads = [tool("tools_load", names=names) for names in (["todo_creat"], ["todo_create_task"])]
    server = serve(Reply(calls=loads), Reply(calls=[tool("todo_create_task", title="Train")]))
    _, world = play(server.agent(provider, tools="on-demand"), timeline=TWO_DAYS)
    first, last = server.requests[0], server.requests[-1]
    assert first.tools == ["assistant_say", "assistant_ask", "clock_wait", "tools_load"]
    assert "\n- todo_create_task: " in first.system
    assert last.tools == [*first.tools, "todo_create_task"]
    assert "did you mean 'todo_create_task'" in last.results[0]["error"]["message"]
    assert len(world.at()["todo.tasks"]) == 1
    assert world.replay().identical


def test_only_the_scenarios_tools_are_offered(play, serve):
    server = serve()
    checks = [{"id": "secret-check", "did": "todo.create_task"}]
    play(server.agent("openai"), timeline=TWO_DAYS, tools=["todo.create_task"], checks=checks)
    first = server.requests[0]
    assert set(first.tools) == {"todo_create_task", "assistant_say", "assistant_ask", "clock_wait"}
    assert "secret-check" not in str(first.body)
    assert "way back" not in str(first.body)


def test_anthropic_gets_its_thinking_back_and_marks_for_its_cache(play, serve):
    server = serve(then=planner)
    result, _ = play(server.agent("anthropic", thinking=4096), timeline=TOLD)
    body = server.requests[-1].body
    assert result.problem is None  # The server checks each signature.
    assert body["thinking"] == {"type": "enabled", "budget_tokens": 4096}
    thoughts = [turn["content"][0]["thinking"] for turn in body["messages"][1::2]]
    assert thoughts == ["First the tasks.", "Then wait."]
    assert body["messages"][1]["content"][-1]["id"].startswith("toolu_")
    marked = ["cache_control" in turn["content"][-1] for turn in body["messages"]]
    assert marked == [False, False, True, False, True]
    assert "cache_control" in body["system"][0]


def test_options_reach_the_request(play, serve):
    server = serve(then=planner)
    options = {"thinking": 4096, "max_tokens": 5000, "temperature": 0}
    play(server.agent("openai", "org/tiny:7b", **options), timeline=TOLD)
    body = server.requests[-1].body
    sent = [body[key] for key in ("model", "reasoning_effort", "max_tokens", "temperature")]
    assert sent == ["org/tiny:7b", "medium", 5000, 0]
    assert body["messages"][2]["reasoning_content"] == "First the tasks."
    play(server.agent("anthropic", thinking="high"), timeline=TOLD)
    body = server.requests[-1].body
    assert (body["thinking"], body["output_config"]) == ({"type": "adaptive"}, {"effort": "high"})


def test_usage_is_kept_beside_each_reply(play, serve, provider):
    _, world = play(serve(Reply("Done.")).agent(provider), timeline=TOLD)
    reply = list(world.events(kind="agent.note"))[-1]
    assert world._log().aside(reply.seq)["usage"] == USAGE


def test_a_full_context_drops_old_turns_seldom_and_keeps_the_personas_words(play, serve, provider):
    def chatty(request):
        if request.parts[-1][0] == "user":
            return Reply("Looking. " * 20, [tool("todo_list_tasks")] * 2, thinking="Hm.")
        return Reply("Nothing.")

    server = serve(then=chatty)
    agent = server.agent(provider, context=4500)
    result, _ = play(agent, timeline=TOLD, heartbeat="4h", tools=["todo.list_tasks"])
    assert result.problem is None  # The server checks that calls and results stay together.
    sent = [unmarked(request.body["messages"]) for request in server.requests]
    restarts = sum(later[: len(each)] != each for each, later in pairwise(sent))
    assert 2 <= restarts <= len(sent) / 8
    assert max(sum(len(text) for _, text in each.parts) for each in server.requests) < 3 * 4500
    recap = server.requests[-1].parts[0][1]
    assert recap.startswith("Older turns were removed")
    assert "- Monday 2026-03-02T09:00:00+01:00: Plan the trip." in recap


def test_a_result_larger_than_the_context_is_cut(play, serve):
    mail = step("start", "ivo", "mail.send", to=["me"], subject="Log", body="语" * 30_000)

    def read_it(request):
        message = request.results[0]["items"][0]["id"]
        return Reply(calls=[tool("mail_get", id=message), tool("todo_list_tasks")])

    server = serve(Reply(calls=[tool("mail_list")]), read_it)
    play(server.agent("openai", context=5000, tools="on-demand"), timeline=[mail, *TOLD])
    (_, large), (_, small) = server.requests[-1].parts[-2:]
    assert 3000 < len(large.encode()) < 15_000
    assert large.endswith("Ask for less at a time.]")
    assert json.loads(small)["items"] == []


def test_each_exchange_is_stored_once(play, serve):
    mail = step("start", "ivo", "mail.send", to=["me"], subject="Map", body="by the old pier")
    server = serve(Reply("A remark made once.", [tool("mail_list")]), then=Reply("Quiet."))
    _, world = play(server.agent("openai"), timeline=[mail], heartbeat="12h")
    events = [json.dumps(event.to_json()) for event in world.events(actor="agent")]
    asides = [json.dumps(world._log().aside(event.seq)) for event in world.events()]
    assert "old pier" in str(server.requests[-1].body)
    assert sum("old pier" in text for text in events + asides) == 1
    assert sum("A remark made once" in text for text in events + asides) == 1
    assert sum('"briefing"' in text for text in events) == 1


@pytest.mark.parametrize(
    ("reply", "options", "requests", "code"),
    [
        (Reply(calls=[tool("todo_list_tasks")]), {"max_turns": 3}, 3, "out_of_turns"),
        (Reply(calls=[tool("clock_wait", until="1s")]), {"max_turns": 3}, 3, "out_of_turns"),
        (Reply(calls=[tool("todo_list_tasks")]), {"total_tokens": 200}, 2, "out_of_tokens"),
        (Reply(calls=[tool("todo_create_task", title="Tr")], cut_off=True), {}, 1, "out_of_tokens"),
    ],
)
def test_a_limit_fails_the_run(play, serve, provider, reply, options, requests, code):
    server = serve(then=reply)
    result, world = play(server.agent(provider, **options), timeline=TWO_DAYS)
    assert (result.status, stop_code(world), len(server.requests)) == ("failed", code, requests)
    assert len(world.at()["todo.tasks"]) == 0
    assert world.replay().identical


def test_a_model_that_hangs_fails_without_a_retry(serve, provider):
    server = serve(then=lambda request: server.closing.wait() and Reply())
    result = worldsim.run(scenario(timeline=TOLD), server.agent(provider), timeout=0.3)
    assert result.status == "failed"
    assert "over 0.3 s" in result.problem
    assert len(server.requests) <= 1
