"""Includes, parameters, background life and the starter."""

import re
import shlex
import shutil
from pathlib import Path

import pytest
import yaml
from helpers import scenario

import worldsim
from worldsim import BadInput

PAGE = (Path(__file__).parents[2] / "docs" / "authoring.md").read_text(encoding="utf-8")


def write(path, content):
    Path(path).parent.mkdir(exist_ok=True)
    text = content if isinstance(content, str) else yaml.safe_dump(content, sort_keys=False)
    Path(path).write_text(text, encoding="utf-8")
    return path


def at_the_end(given, collection, **options):
    worldsim.run(given, "idle", "run.db", **options)
    with worldsim.open("run.db") as world:
        return world.at()[collection]


def task(title, at="day 1 09:00"):
    return {"at": at, "do": "todo.create_task", "with": {"title": title}}


def test_the_manuals_example_passes_and_replays_without_its_parts(cli):
    for name, text in re.findall(r"```yaml\n# (\S+)\n(.*?)```", PAGE, re.DOTALL):
        write(name, text)
    validation = worldsim.validate("invoices.yaml")
    assert validation.problems == []
    named = [entry.step for entry in validation.timeline if entry.step]
    assert named == ["invoice-A17", "invoice-B52"]  # The background's steps are left out.
    [line] = re.findall(r"^worldsim run invoices.*", PAGE, re.MULTILINE)
    assert cli(*shlex.split(line)[1:]).status == 0
    shutil.rmtree("parts")
    with worldsim.open("world.db") as world:
        invoices = [m for m in world.at()["mail.messages"] if m.sender == "liam@quay.example"]
        assert [(m.subject, m.date.day) for m in invoices] == [
            ("Invoice A17", 4),
            ("Invoice B52", 8),
        ]
        assert world.replay().identical


def test_a_parameter_keeps_its_type_and_has_keys_and_shifts():
    given = scenario(
        parameters={"who": ["ivo", "lena"], "room": {"floor": 2}, "when": "day 1 09:00"},
        timeline=[
            {
                "at": "$when + 2h",
                "do": "mail.send",
                "with": {"to": "$who", "body": "{{who}}: floor {{room.floor}}, {{{{who}} $5"},
            }
        ],
    )
    [mail] = at_the_end(given, "mail.messages", parameters={"room": {"floor": 7}})
    assert (len(mail.to), mail.date.hour) == (2, 11)
    assert mail.body == "ivo, lena: floor 7, {{who}} $5"


def test_a_setting_on_the_command_line_stays_text(cli):
    write("s.yaml", scenario(parameters={"title": None}, timeline=[task("$title")]))
    cli("run", "s.yaml", "--agent", "idle", "--set", "title=Call: 007 #2, no")
    with worldsim.open("world.db") as world:
        assert [each.title for each in world.at()["todo.tasks"]] == ["Call: 007 #2, no"]


def test_a_part_names_files_from_its_own_folder():
    write("parts/note.txt", "Gate 4")
    mail = {"to": "ivo", "attachments": [{"file": "note.txt"}]}
    write("parts/a.yaml", {"timeline": [{"at": "start", "do": "mail.send", "with": mail}]})
    write("s.yaml", scenario(include="parts/a.yaml"))
    [sent] = at_the_end("s.yaml", "mail.messages")
    assert sent.attachments[0].name == "note.txt"


def test_rows_of_parts_come_first():
    write("a.yaml", {"records": {"todo.tasks": {"title": "Shared"}}})
    given = scenario(include=["a.yaml"], records={"todo.tasks": [{"title": "Own"}]})
    assert [each.title for each in at_the_end(given, "todo.tasks")] == ["Shared", "Own"]


@pytest.mark.parametrize(
    ("part", "include", "expected"),
    [
        ("timeline:\n  - {at: start, tell: x}\n  - {at: noon, tell: y}", "a.yaml", "a.yaml:3: "),
        ("include: s.yaml", "a.yaml", "s.yaml includes itself"),
        ("- one", "a.yaml", "a.yaml:1: a part has a scenario's keys"),
        ("people: [ivo]", "a.yaml", "a.yaml:1: people: write a map"),
        ("parameters: {city: null}", "a.yaml", "'city' has no default.*included at s.yaml"),
        ("parameters: {city: x}", {"file": "a.yaml", "with": {"cty": 1}}, "did you mean 'city'"),
        ("{}", "b.yaml", "b.yaml: no such file"),
        ("{}", {"path": "a.yaml"}, "write a file's path"),
        ("{}", ["a.yaml"] * 101, "at most 100 parts"),
        ("parameters: {x: 1}\ntimeline: [{id: x}]", "a.yaml", "'x' already names a parameter"),
    ],
)
def test_a_mistake_names_its_file_and_cause(part, include, expected):
    write("a.yaml", part)
    with pytest.raises(BadInput, match=expected):
        worldsim.run(write("s.yaml", scenario(include=include)))


def test_a_folder_of_scenarios_leaves_out_their_parts(cli):
    write("set/team.yaml", {"people": {"zoe": {"name": "Zoe", "email": "zoe@z.example"}}})
    assert cli("new", "set/first").status == 0
    validated = cli("validate", "set", "--strict")
    assert validated.status == 0 and "team" not in validated.out


def test_new_replaces_no_file(cli):
    write("mine.yaml", "kept")
    assert cli("new", "mine.yaml").status == 2
    assert Path("mine.yaml").read_text(encoding="utf-8") == "kept"


def test_the_starter_holds_with_its_background_switched_on(cli):
    cli("new")
    text = Path("scenario.yaml").read_text(encoding="utf-8")
    write("scenario.yaml", text.replace("# background: true", "background: true"))
    assert worldsim.validate("scenario.yaml").problems == []


def test_background_keeps_to_the_scenarios_services_and_leaves_its_times_free():
    workshop = {"title": "Workshop", "start": "day 3 07:00", "end": "day 4 20:00"}
    given = scenario(
        end="day 6 18:00",
        services=["mail", "calendar"],
        background={"noise": 3},
        timeline=[{"at": "start", "do": "calendar.create_event", "with": workshop}],
    )
    result = worldsim.run(given, "idle", "run.db")
    assert result.refused == [] and worldsim.run(given).hash == result.hash
    assert worldsim.run(given, seed=1).events != result.events
    with worldsim.open("run.db") as world:
        assert len(world.at()["mail.messages"]) > 20 and len(world.at()["calendar.events"]) > 1
        assert {name.partition(".")[0] for name in world.at().collections} == {
            *("assistant", "calendar", "mail")
        }
        assert world.audit().findings == []


@pytest.mark.parametrize(
    ("background", "expected"),
    [
        ({"nois": 1}, "did you mean 'noise'"),
        ({"occupation": "acountant"}, "did you mean 'accountant'"),
        ({"services": "bnk"}, "did you mean 'bank'"),
    ],
)
def test_an_impossible_background_is_refused(background, expected):
    with pytest.raises(BadInput, match=expected):
        worldsim.run(scenario(background=background))
