"""The bundled scenarios, the JSON Schema, and the manual's examples."""

import re
from pathlib import Path

import jsonschema
import pytest
import yaml
from helpers import BUNDLED, FLAWED_AGENT, MOVED_REVIEW, scenario

import worldsim
from worldsim.scenario import model
from worldsim.scenario.json_schema import scenario_schema
from worldsim.scenario.matchers import OPERATORS

LIBRARY = sorted(BUNDLED.glob("*.yaml"))
DOCS = Path(__file__).parents[2] / "docs"
PAGES = ["scenarios.md", "checks.md"]


@pytest.fixture(scope="module")
def editor():
    schema = scenario_schema()
    jsonschema.Draft202012Validator.check_schema(schema)
    return jsonschema.Draft202012Validator(schema)


@pytest.mark.parametrize("path", LIBRARY, ids=lambda path: path.stem)
def test_a_bundled_scenario_is_valid_and_fits_the_schema(editor, path):
    assert worldsim.validate(path.stem, strict=True).problems == []
    document = yaml.safe_load(path.read_bytes())
    assert worldsim.run(path, "idle").score == (1 if document.get("idle") == "passes" else 0)
    assert list(editor.iter_errors(document)) == []


@pytest.mark.parametrize(("agent", "score"), [("solution", 1), (FLAWED_AGENT, 0.5)])
def test_the_moved_review_tells_agents_apart(agent, score):
    assert worldsim.run(MOVED_REVIEW, agent).score == score


@pytest.mark.parametrize(("hour", "passed", "word"), [(9, True, "Thank"), (10, False, "happened")])
def test_the_tea_importer_needs_the_hour_after_the_clock_change(hour, passed, word):
    mail = f"{{to: ruth, body: 'Thursday {hour:02}:00'}}"
    Path("steps.yaml").write_text(f"- {{at: day 6 07:30, do: mail.send, with: {mail}}}")
    result = worldsim.run("tea-importer", "script:steps.yaml", "run.db")
    assert result.checks[0].passed is passed
    with worldsim.open("run.db") as world:
        (told,) = world.at("end")["assistant.messages"]
    assert word in told.text


@pytest.mark.parametrize(
    "wrong",
    [
        {"hartbeat": "4h"},
        {"format": 2},
        {"persona": {"name": "Noor"}},
        {"idle": "maybe"},
        {"timeline": [{"at": "start", "tell": "x", "silnet": True}]},
        {"timeline": [{"tell": "x"}]},
        {"timeline": [{"at": "start", "every": "1h", "tell": "x"}]},
        {"timeline": [{"when": {"exists": "todo.tasks"}, "tell": "x"}]},
        {"checks": [{"id": "empty"}]},
        {"checks": [{"did": "mail.send"}]},
        {"checks": [{"id": "x", "changed": "todo.tasks", "op": "rename"}]},
        {"checks": [{"id": "x", "did": "mail.send", "between": ["start"]}]},
        {"checks": [{"id": "x", "any": [{"did": "mail.send", "never": "mail.send"}]}]},
        {"solution": [{"at": "start"}]},
    ],
)
def test_the_schema_rejects_what_the_loader_does(editor, refusal, wrong):
    assert editor.is_valid(scenario())
    assert not editor.is_valid(scenario(**wrong))
    assert refusal(**wrong)


@pytest.mark.parametrize("page", PAGES)
def test_the_manuals_complete_examples_work(editor, page):
    """A block that starts with a file's name is a complete example."""
    text = (DOCS / page).read_text(encoding="utf-8")
    files = re.findall(r"```\w+\n(# (\S+\.(?:yaml|py))\n.*?)```", text, re.DOTALL)
    for content, name in files:
        Path(name).write_text(content, encoding="utf-8")
        if name.endswith(".py"):
            exec(content, {})
    scenarios = list(Path().glob("*.yaml"))
    assert scenarios
    if Path("dentist.yaml").exists():  # A later example starts from its world.
        worldsim.run("dentist.yaml", "solution", "dentist.db")
    for path in scenarios:
        assert worldsim.validate(path).problems == []
        assert editor.is_valid(yaml.safe_load(path.read_bytes()))


def test_the_manual_covers_every_key_and_matcher():
    text = "".join((DOCS / page).read_text(encoding="utf-8") for page in PAGES)
    models = (model.Scenario, model.Profile, model.Step, model.ScriptStep, model.Check)
    keys = {*OPERATORS}.union(*(kind.keys() for kind in models))
    assert [key for key in keys if not re.search(f"`{key}[`:]", text)] == []
