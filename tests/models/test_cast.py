"""People and judges name their models alike, and a mistake shows before a run is paid for."""

import json
from pathlib import Path

import pytest
from helpers import IVO, scenario

import worldsim


def with_a_person(model):
    return scenario(people={"ivo": {"name": "Ivo", "email": IVO, "model": model}})


def with_a_judge(model):
    either = [{"did": "assistant.say"}, {"judge": "Kind?", "model": model}]
    return scenario(checks=[{"id": "kind", "any": either}])


@pytest.mark.parametrize("story", [with_a_person, with_a_judge])
@pytest.mark.parametrize(
    ("model", "problem"),
    [
        ("opnai/x", "did you mean 'openai'"),
        ("openai/x y", "write PROVIDER/NAME"),
        ("openai/?retries=1", "write PROVIDER/NAME"),
        ("model:openai/x?temprature=1", "did you mean 'temperature'"),
        ("anthropic/x?temperature=1", "openai/ models only"),
        ("openai/x?max_turns=3", "for agents only"),
        ("openai/x?base_url=http://me:pa55w0rd@127.0.0.1:1", "cannot give a model's address"),
    ],
)
def test_a_wrong_model_is_refused_before_a_file_is_made(story, model, problem):
    for start in (
        lambda: worldsim.run(story(model), "idle", "made"),
        lambda: worldsim.Environment(story(model), "made"),
        lambda: worldsim.evaluate(story(model), "idle", "made"),
    ):
        with pytest.raises(worldsim.BadInput, match=problem) as refusal:
            start()
        assert "pa55w0rd" not in str(refusal.value)
        assert not Path("made").exists()


@pytest.mark.parametrize("story", [with_a_person, with_a_judge])
def test_an_evaluation_plays_no_trial_without_the_models_key(cli, story):
    Path("story.json").write_text(json.dumps(story("model:openai/x")))
    done = cli("eval", "story.json", "--agent", "idle", "--out", "out")
    assert done.status == 2 and "needs OPENAI_API_KEY" in " ".join(done.err.split())
    with worldsim.open(next(Path("out").glob("*.db")), "base") as world:
        assert [branch["name"] for branch in world.branches()] == ["base"]


def test_an_address_in_the_default_judge_is_not_repeated(monkeypatch):
    monkeypatch.setenv("WORLDSIM_JUDGE", "openai/x?base_url=http://me:pa55w0rd@127.0.0.1:1")
    result = worldsim.run(scenario(checks=[{"id": "kind", "judge": "Kind?"}]))
    assert result.status == "error"
    assert "pa55w0rd" not in json.dumps(result.to_json())
