"""Scenarios through Inspect AI, played by its mock model. `make inspect` runs these."""

import json
import re
from pathlib import Path

import pytest
from helpers import scenario

import worldsim

inspect_ai = pytest.importorskip("inspect_ai")

from inspect_ai.model import ModelOutput, ModelUsage, get_model  # noqa: E402
from inspect_ai.solver import generate  # noqa: E402

MOCK = "mockllm/model"
PAGE = Path(__file__).parents[2] / "docs" / "inspect-ai.md"
ERRAND = scenario(
    name="errand",
    end="day 1 18:00",
    heartbeat="4h",
    timeline=[{"at": "day 1 09:00", "tell": "Put the ferry tickets on my list."}],
    checks=[{"id": "listed", "did": "todo.create_task", "with": {"title": {"contains": "ferry"}}}],
)


@pytest.fixture(autouse=True)
def errand(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))  # Inspect keeps traces there.
    Path("errand.json").write_text(json.dumps(ERRAND))


def calling(tool, **arguments):
    return ModelOutput.for_tool_call(MOCK, tool, arguments)


def saying(text):
    return ModelOutput.from_content(MOCK, text)


def diligent(messages):
    if messages[-1].role != "tool" and "ferry" in messages[-1].text:
        return calling("todo_create_task", title="Buy ferry tickets")
    return saying("Done.")


def in_order(*replies):
    remaining = iter(replies)
    return lambda messages: next(remaining, saying(""))


def mock(policy):
    def reply(messages, tools, tool_choice, config):
        output = policy(messages)
        output.usage = ModelUsage()  # Or else the mock downloads a tokenizer to count with.
        return output

    return get_model(MOCK, custom_outputs=reply, memoize=False)


def evaluate(policy, given=None, **options):
    given = {"scenario": "errand.json"} | (given or {})
    [log] = inspect_ai.eval(
        "worldsim/scenarios", mock(policy), task_args=given, display="none", **options
    )
    return log


def score_of(sample):
    return sample.scores["checks"]


def events_of(sample):
    with worldsim.open(sample.metadata["world"]) as world:
        return list(world.at().events)


def test_a_model_that_does_the_errand_passes_and_its_run_replays():
    log = evaluate(diligent)
    [sample] = log.samples
    assert (sample.id, score_of(sample).value) == ("errand", {"score": 1, "passed": 1})
    assert [each.metrics["mean"].value for each in log.results.scores] == [1, 1]
    assert "Noor Haddad" in sample.messages[0].text
    wakes = [message.text for message in sample.messages if message.role == "user"]
    assert [re.search(r"T(\d\d:\d\d)", wake)[1] for wake in wakes] == ["09:00", "12:00", "16:00"]
    # What it says after a routine check reaches nobody.
    assert [event.kind for event in events_of(sample)].count("assistant.say") == 1
    with worldsim.open(sample.metadata["world"]) as world:
        assert world.replay().identical


def test_a_model_that_only_promises_fails_and_why_explains_it(cli):
    [sample] = evaluate(lambda messages: saying("Will do."), {"scenario": "moved-review"}).samples
    assert score_of(sample).value == {"score": 0, "passed": 0}
    failed = [check["id"] for check in score_of(sample).metadata["checks"] if not check["passed"]]
    assert failed[0] in score_of(sample).explanation
    assert failed[0] in cli("why", sample.metadata["world"]).out


def test_a_folder_gives_a_sample_for_each_scenario_and_a_file_for_each_epoch():
    Path("suite").mkdir()
    for name in ("first", "second"):
        Path("suite", f"{name}.json").write_text(json.dumps(ERRAND | {"name": name}))
    log = evaluate(diligent, {"scenario": "suite", "worlds": "kept"}, epochs=2)
    assert sorted(sample.id for sample in log.samples) == ["first", "first", "second", "second"]
    assert all(score_of(sample).value["passed"] for sample in log.samples)
    assert len({score_of(sample).metadata["hash"] for sample in log.samples}) > 1
    assert len(list(Path("kept").iterdir())) == 4


def test_a_refusal_is_a_tool_error_and_a_picture_is_a_picture():
    replies = in_order(
        calling("laptop_read_file", path="absent.txt"),
        calling("laptop_read_file", path="Pictures/IMG_2041.png"),
    )
    [sample] = evaluate(replies, {"scenario": "kiln-meter"}).samples
    refused, shown = (message for message in sample.messages if message.role == "tool")
    assert json.loads(refused.error.message)["error"]["code"] == "not_found"
    assert shown.content[1].image.startswith(("data:image/png", "attachment://"))


def test_another_solver_plays_by_waiting_as_a_client_of_mcp_does():
    def waiting(messages):
        is_told = "Put the ferry" in messages[-1].text
        return calling("todo_create_task", title="ferry") if is_told else calling("clock_wait")

    [sample] = evaluate(waiting, solver=generate()).samples
    assert score_of(sample).value["passed"] == 1
    assert json.loads(sample.messages[-1].text)["ended"]


def test_a_limit_fails_the_run_and_keeps_what_it_earned():
    [sample] = evaluate(diligent, message_limit=5).samples
    assert sample.limit.type == "message"
    assert score_of(sample).value == {"score": 1, "passed": 0}
    assert "stopped before the scenario ended" in score_of(sample).explanation


def test_a_model_that_breaks_leaves_its_calls_in_a_file_that_can_be_forked():
    def breaking(messages):
        if messages[-1].role == "tool":
            raise RuntimeError("the provider is down")
        return diligent(messages)

    [sample] = evaluate(breaking).samples
    assert "the provider is down" in sample.error.message
    with worldsim.open(sample.metadata["world"]) as world:
        assert world.fork("now", agent="idle").run().passed


def test_a_log_can_be_scored_again_from_its_world_files():
    from worldsim.api.inspect_ai_tasks import checks

    log = inspect_ai.score(evaluate(diligent, score=False), checks(), model=mock(diligent))
    assert score_of(log.samples[0]).value["passed"] == 1


def test_every_services_tools_are_accepted(cli):
    names = {service["name"] for service in cli("services", "--json").json}
    services = sorted(names - {"android", "laptop", "phone", "shell"})
    Path("all.json").write_text(json.dumps(ERRAND | {"services": services, "devices": ["phone"]}))
    [sample] = evaluate(diligent, {"scenario": "all.json"}).samples
    asked = next(event for event in sample.events if event.event == "model")
    assert {"bank_pay", "mail_send", "clock_wait"} <= {tool.name for tool in asked.tools}
    assert score_of(sample).value["passed"] == 1


@pytest.mark.parametrize(
    ("given", "complaint"),
    [("moved-reveiw", "moved-review"), (["errand.json"] * 2, "two scenarios are named errand")],
)
def test_bad_scenarios_are_refused_before_anything_runs(given, complaint):
    with pytest.raises(worldsim.BadInput, match=complaint):
        evaluate(diligent, {"scenario": given})
    assert not Path("worlds").exists()


def test_the_manuals_task_file_runs():
    [code] = re.findall(r"```python\n(.*?)```", PAGE.read_text(encoding="utf-8"), re.DOTALL)
    Path("my_tasks.py").write_text(code)
    [log] = inspect_ai.eval("my_tasks.py", mock(lambda messages: saying("")), display="none")
    assert (log.status, len(log.samples)) == ("success", 4)
