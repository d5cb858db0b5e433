import json
import re
from pathlib import Path

import pytest
from helpers import IVO, scenario

import worldsim
from worldsim import Environment

STORY = scenario(
    timeline=[{"at": "day 1 09:00", "tell": "Mail Ivo"}, {"at": "day 2 09:00", "tell": "Thanks"}],
    checks=[{"id": "mailed", "did": "mail.send"}, {"id": "noted", "did": "todo.create_task"}],
)


def to_the_end(env):
    while not any((outcome := env.step("clock_wait"))[2:4]):
        assert outcome[1] == 0
    return outcome


def test_an_episode_is_the_run_that_a_function_would_make():
    def agent(turn):
        if turn.messages == ["Mail Ivo"]:
            turn.call("mail.send", to=IVO)

    with Environment(STORY, "run.db") as env:
        observation, info = env.reset()
        assert observation["messages"] == ["Mail Ivo"]
        assert info["tools"][-1]["name"] == "clock_wait"
        assert "id" in env.step("mail_send", {"to": IVO})[0]["result"]
        assert env.step("clock_wait")[0]["messages"] == ["Thanks"]
        _, reward, terminated, truncated, info = to_the_end(env)
        with pytest.raises(worldsim.BadInput, match="reset"):
            env.step("mail_list")
    assert (reward, terminated, truncated) == (0.5, True, False)
    assert info["result"].hash == worldsim.run(STORY, agent).hash
    with worldsim.open("run.db", info["branch"]) as world:
        assert world.replay().identical and world.verify().intact


@pytest.mark.parametrize(
    ("tool", "args", "code"),
    [
        ("mail_sned", {}, "unknown_action"),
        ("mail_send", {"to": 5}, "invalid"),
        ("mail_send", "{to:", "malformed"),
        ("mail_send", {1: 2}, "malformed"),
        ("clock_wait", {"until": "yesterday"}, "invalid"),
        ("clock_wait", [], "malformed"),
    ],
)
def test_a_refusal_is_an_observation(tool, args, code):
    with Environment(STORY, "run.db") as env:
        env.reset()
        observation, *rest, info = env.step(tool, args)
        assert json.loads(json.dumps(observation))["error"]["code"] == code
        assert rest == [0, False, False]
        to_the_end(env)
    with worldsim.open("run.db", info["branch"]) as world:
        assert world.replay().identical


@pytest.mark.parametrize(("max_steps", "words"), [(3, "3 steps"), (None, "went on calling")])
def test_an_agent_that_never_stops_is_truncated(max_steps, words):
    with Environment(STORY, "run.db", max_steps=max_steps) as env:
        env.reset()
        env.step("mail_send", {"to": IVO})
        while not (outcome := env.step("todo_list_tasks"))[3]:
            pass
    result = outcome[4]["result"]
    assert (*outcome[1:3], result.status) == (0.5, False, "failed")
    assert words in result.problem
    with worldsim.open("run.db", result.branch) as world:
        assert world.replay().identical


def test_resets_share_the_past_and_nothing_else():
    past = {"every": "1h", "from": "start - 20d", "until": "start", "do": "todo.create_task"}
    story = STORY | {"timeline": [past | {"with": {"title": "Old"}}, *STORY["timeline"]]}
    with Environment(story, "run.db") as env:
        for _ in range(50):
            env.reset()
            assert env.step("mail_list", {"label": "sent"})[0]["result"]["items"] == []
            env.step("mail_send", {"to": IVO})
    with worldsim.open("run.db") as world:
        assert len(world.branches()) == 51
        assert world._store.value("SELECT count(*) FROM events") < 500 + 50 * 6


def test_the_seed_keys_the_faults():
    def errors(seed):
        env.reset(seed=seed)
        return [bool(env.step("mail_list")[0]["error"]) for _ in range(20)]

    faults = [{"calls": "mail", "kind": "server_error", "rate": 0.5}]
    with Environment(STORY | {"faults": faults}) as env:
        assert errors(1) == errors(1) != errors(2)


def test_episodes_can_start_inside_a_run():
    worldsim.run(STORY, lambda turn: turn.call("mail.send", to=IVO), "run.db")
    with worldsim.open("run.db") as world:
        with Environment(world, at="day 2", instructions="Be brief") as env:
            observation, info = env.reset(options={"name": "late"})
            assert (observation["messages"], info["instructions"]) == (["Thanks"], "Be brief")
            assert "mail.send" in [entry["kind"] for entry in info["transcript"]]
            env.step("todo_create_task", {"title": "Done"})
            assert to_the_end(env)[1] == 1
        assert world.branch("late").replay().identical


def test_a_services_fault_is_an_error_without_reward(monkeypatch):
    with Environment(STORY) as env:
        env.reset()
        env.step("mail_send", {"to": IVO})
        monkeypatch.setattr("worldsim.services.todo.page", None)
        _, *outcome, info = env.step("todo_list_tasks")
        assert (*outcome, info["result"].status) == (0, False, True, "error")
        assert env.reset()[0]["messages"] == ["Mail Ivo"]


def test_a_scenario_that_never_wakes_the_agent_is_refused():
    with Environment(scenario()) as env, pytest.raises(worldsim.BadInput, match="nothing wakes"):
        env.reset()


def test_the_manuals_example_runs():
    page = (Path(__file__).parents[2] / "docs" / "training.md").read_text(encoding="utf-8")
    names = {}
    exec(re.findall(r"```python\n(.*?)```", page, re.DOTALL)[0], names)
    assert names["terminated"]


def test_a_seed_gives_the_hash_of_that_trial():
    Path("agent.py").write_text("def agent(turn): pass")
    evaluation = worldsim.evaluate(STORY, "python:agent.py:agent", "out", trials=2, workers=1)
    with Environment(STORY) as env:
        for trial in evaluation.runs:
            _, info = env.reset(seed=trial.number)
            while "result" not in info:
                info = env.step("clock_wait")[-1]
            assert info["result"].hash == trial.result.hash


@pytest.mark.parametrize("max_steps", [2.5, "10"])
def test_a_limit_that_no_step_would_reach_is_refused(max_steps):
    with pytest.raises(worldsim.BadInput, match="whole number"):
        Environment(STORY, max_steps=max_steps)
