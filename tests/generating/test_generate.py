"""`worldsim generate` and `worldsim.generate`, on short lives."""

import json
import os
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
import time
from importlib.util import find_spec
from pathlib import Path

import pytest
import yaml
from generating.lives import (
    GREETING,
    REPAIR,
    REPAIRS,
    WEEK,
    events_of,
    files_of,
    generate,
    truth_of,
    write_content,
)

import worldsim
from worldsim.api.generation import pools
from worldsim.errors import BadInput

DOCS = Path(__file__).parents[2] / "docs"
POOLS = {"tasks": 1, "training": 3}  # A world gives two tasks, so this takes three worlds.
POOL_WORDS = ["--tasks", 1, "--training", 3]
ON_RAY = """
import subprocess, sys
import ray

subprocess.run(["ip", "link", "set", "lo", "up"], check=True)
cluster = ray.init(
    "local", num_cpus=2, include_dashboard=False, object_store_memory=100 * 2**20,
    _node_ip_address="127.0.0.1", _temp_dir=sys.argv[1],
)
command = [sys.executable, "-m", "worldsim", *sys.argv[2:]]
subprocess.run([*command, "--ray", cluster.address_info["address"]], check=True)
"""
REPLAYING = """
import sys, worldsim

with worldsim.open(sys.argv[1]) as world:
    replay = world.replay()
task = worldsim.run(sys.argv[2], "solution")
needed = [name for name in ("faker", "networkx", "worldsim.generating") if name in sys.modules]
print(replay.identical, replay.hash, task.status, needed)
"""


@pytest.fixture(autouse=True)
def own_content(in_a_scratch_folder):
    write_content()


def test_the_command_and_the_function_describe_the_same_world(cli):
    report = cli(*WEEK, "--tasks", 2, "--out", "out", "--json").json
    assert report == generate(tasks=2).to_json()
    assert list(report) == [
        *("world", "hash", "events", "words", "services", "persona"),
        *("scenarios", "training", "set_aside", "worlds", "refused", "drafts", "rewrites"),
    ]
    assert report["worlds"] == [report["world"]] == ["out/worlds/evaluation-001.db"]
    assert sorted(report["scenarios"]) == sorted(map(str, Path("out/evaluation").iterdir()))
    assert (len(report["scenarios"]), report["refused"]) == (2, [])
    replay = cli("replay", report["world"], "--json").json
    assert (replay["hash"], replay["events"]) == (report["hash"], report["events"])
    told = cli(*WEEK, "--tasks", 2, "--out", "out").out
    assert f"7 days of {report['persona']['name']}" in told
    assert "2 tasks in out/evaluation" in told


@pytest.mark.parametrize("language", ["en", "zh"])
def test_a_seed_gives_one_hash_wherever_it_runs(process, language):
    """With all the bundled content, any of which could depend on the order of a set."""
    here = worldsim.generate("here", seed=7, days=3, language=language)
    words = ["generate", "--seed", 7, "--days", 3, "--language", language, "--out", "there"]
    assert process(*words, PYTHONHASHSEED="4711", TZ="Pacific/Chatham").status == 0
    assert files_of("there") == files_of("here")
    assert here.persona["language"] == language


def test_the_hash_depends_on_the_seed_and_not_on_the_tasks():
    assert generate("a").hash == generate("b", tasks=1).hash != generate("c", seed=1).hash


def test_one_worker_and_two_give_the_same_files(monkeypatch):
    monkeypatch.setattr(pools, "_TASKS_PER_WORLD", 2)
    reports = {1: [], 2: []}
    for workers, lines in reports.items():
        generate(f"by-{workers}", **POOLS, workers=workers, progress=lines.append)
    assert files_of("by-1") == files_of("by-2")
    assert "training: 2 of 2 worlds" in set(reports[2]) - set(reports[1])


def can_run_ray():
    isolate = ["unshare", "-rn", "ip", "link", "set", "lo", "up"]
    return find_spec("ray") and shutil.which("unshare") and not subprocess.run(isolate).returncode


def test_ray_gives_the_same_files():
    if os.environ.get("CI") != "true" and not can_run_ray():
        pytest.skip("needs Ray, and `unshare` for a network of its own")
    words = map(str, [*WEEK, *POOL_WORDS, "--out", "on-ray"])
    with tempfile.TemporaryDirectory(dir="/tmp") as short:  # A socket's path has 107 bytes.
        done = subprocess.run(
            ["unshare", "-rn", sys.executable, "-c", ON_RAY, short, *words],
            env=os.environ | {"RAY_USAGE_STATS_ENABLED": "0"},
            capture_output=True,
            text=True,
            timeout=240,
        )
    assert done.returncode == 0, done.stderr
    generate("here", **POOLS)
    assert files_of("on-ray") == files_of("here")


def test_the_pools_share_no_persona():
    rosa = {"name": "Rosa Quintero", "city": "Leeds"}
    names = {"evaluation": set(), "training": set()}
    for seed, persona in enumerate([rosa, None, None]):
        generation = generate(f"seed-{seed}", seed=seed, persona=persona, days=2, training=1)
        for world in generation.worlds:
            names[Path(world).stem[:-4]].add(truth_of(world)["persona"]["name"])
    assert [len(each) for each in names.values()] == [3, 3]
    assert names["evaluation"].isdisjoint(names["training"])
    assert "Rosa Quintero" in names["evaluation"]
    assert truth_of("seed-0/worlds/training-001.db")["persona"]["city"] == "Leeds"


def test_killed_part_way_it_goes_on_to_the_same_files(cli):
    words = [*WEEK, *POOL_WORDS, "--out", "killed"]
    running = subprocess.Popen([sys.executable, "-m", "worldsim", *map(str, words)])
    try:
        deadline = time.monotonic() + 120
        while not any(Path("killed/.unfinished/training-001/training").glob("*")):
            assert time.monotonic() < deadline and running.poll() is None
            time.sleep(0.005)
    finally:
        running.kill()
        running.wait()
    generate("whole", **POOLS)
    whole = files_of("whole")
    left = {name: data for name, data in files_of("killed").items() if name[0] != "."}
    assert left.items() < whole.items()
    kept = Path("killed/worlds/evaluation-001.db").stat().st_mtime_ns

    assert cli(*words).status == 0
    assert files_of("killed") == whole
    assert Path("killed/worlds/evaluation-001.db").stat().st_mtime_ns == kept


def test_a_second_writer_is_refused(process):
    rivals = []

    def intrude(line):
        if not rivals:
            rivals.append(process(*WEEK, "--out", "out"))

    generation = generate(progress=intrude)
    assert rivals[0].status == 2
    assert "another generation is running in out" in rivals[0].err
    assert generation.hash == generate("alone").hash


@pytest.mark.parametrize(
    ("there", "cause"),
    [
        ("out", "out is a file, not a folder"),
        ("out/notes.txt", "out is not empty"),
        ("out/answers", "out is not empty"),
        ("out/recipe.json", "is not a generation's"),
    ],
)
def test_what_is_not_a_generations_folder_is_left_alone(there, cause):
    Path(there).parent.mkdir(exist_ok=True)
    Path(there).write_text("Mine.")
    before = files_of(".")
    with pytest.raises(BadInput, match=cause):
        generate()
    assert files_of(".") == before


def test_another_recipe_is_refused(cli):
    generate()
    before = files_of("out")
    assert "differs in its seed, noise;" in cli(*WEEK, "--out=out", "--seed=1", "--noise=2").err
    write_content(REPAIRS + GREETING.replace("Hello", "Hi"))
    assert "differs in its content;" in cli(*WEEK, "--out=out").err
    assert files_of("out") == before


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("--seed -1", "the seed must be from 0"),
        ("--days 0", "days must be from 1 to 1,100, not 0"),
        ("--days 1101", "days must be from 1 to 1,100, not 1101"),
        ("--noise 5.5", "noise must be from 0 to 5"),
        ("--noise nan", "noise must be from 0 to 5"),
        ("--conflicts 1.5", "conflicts must be from 0 to 1"),
        ("--tasks -1", "tasks must be from 0 to 100,000"),
        ("--training 100001", "training tasks must be from 0 to 100,000"),
        ("--workers 0", "workers must be at least 1"),
        ("--start 1969-12-31", "a year from 1970 to 2150"),
        ("--start 2026-02-30", "2026-02-30"),
        ("--language fr", "'en' or 'zh'"),
        ("--occupation acountant", "did you mean 'accountant'"),
        ("--services mail,calender", "did you mean 'calendar'"),
        ("--services mail", "repair needs more services: todo"),
        ("--only repiar", "did you mean 'repair'"),
        ("--add nowhere.yaml", "nowhere.yaml: no such file"),
        ("--persona nobody.yaml", "nobody.yaml: no such file"),
    ],
)
def test_an_impossible_dial_is_refused_with_its_cause(cli, words, cause):
    refused = cli(*WEEK, "--out", "out", *words.split())
    assert (refused.status, Path("out").exists()) == (2, False)
    assert cause in refused.err


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        ("hieght: 170", "unknown key 'hieght'"),
        ("name: ''", "at least 1 character"),
        ("name: '  '", "is blank"),
        ('name: "Rosa\\nQuintero"', "on one line"),
        ("email: rosa", "address"),
        ("occupation: wizard", "unknown occupation 'wizard'"),
        ("city: Atlantis", "unknown city 'Atlantis'"),
        ("city: Leeds\nlanguage: zh", "life in Leeds is in en, not in zh"),
        ("hours: 22:00-06:00", "22:00-06:00"),
        ("hours: 09:00-10:00", "a working day has from 3 to 14 hours"),
        ("days: [funday]", "funday"),
        ("days: [monday, tuesday, wednesday, thursday, friday, saturday, sunday]", "a day off"),
        ("traits: {has_dragon: true}", "unknown trait 'has_dragon'"),
        ("people: [{name: Sam, role: butler}]", "unknown role 'butler'"),
        ("people: [{name: ' ', role: friend}]", "is blank"),
        ("people: [{name: A, role: mother}, {name: B, role: mother}]", "has a mother already"),
        (
            "people: [{name: Sam, role: friend, email: r@x.example}]\nemail: r@x.example",
            "someone else has the address r@x.example",
        ),
    ],
)
def test_an_impossible_persona_is_refused_with_its_line(cli, lines, cause):
    Path("who.yaml").write_text(f"employer: Harbour Works\n{lines}\n")
    refused = cli(*WEEK, "--persona", "who.yaml", "--out", "out")
    assert (refused.status, Path("out").exists()) == (2, False)
    assert "who.yaml:2: " in refused.err
    assert cause in refused.err


def test_too_few_tasks_are_refused_with_what_to_do():
    with pytest.raises(BadInput, match="give 0 of the 1 tasks; give them more days"):
        generate(only=["greeting"], days=1, tasks=1)


ODD_NAMES = ["$offer $x", "{{me}} ((A|B))", 'Zoë "Z" O\'Brien-Núñez, Jr.', "$$ {{{{ \\1 %s"]


@pytest.mark.parametrize("name", ODD_NAMES)
def test_a_personas_name_stays_text(name):
    friends = [{"name": f"{name} {letter}", "role": "friend"} for letter in "ABCDEFGH"]
    persona = {"name": name, "employer": name, "language": "en", "people": friends}
    generation = generate(persona=persona, days=2, tasks=1)

    assert generation.persona["name"] == generation.persona["employer"] == name
    assert (generation.refused, generation.set_aside) == ([], [])
    texts = [event.args["text"] for event in events_of(generation.world, "sms.send")]
    assert any(text.startswith(f"Hello {name}, from {name} ") for text in texts)


def test_odd_names_pass_through_the_bundled_content():
    name = "$x {{Zoë}} O'Brien"
    people = [{"name": f"{name} {role}", "role": role} for role in ("manager", "mother", "client")]
    persona = {"name": name, "employer": name, "language": "en", "people": people}
    generation = worldsim.generate("out", persona=persona, days=3)
    assert generation.refused == []
    mails = json.dumps([event.args for event in events_of(generation.world, "mail.send")])
    assert "$x" in mails
    assert "$$x" not in mails and "{{{{" not in mails


def test_a_failing_task_is_set_aside_with_the_reason(cli):
    sound = REPAIR.partition("    tasks:\n")[2]
    failing = sound.replace("      price:", "      lost:").replace("estimate", "zebra")
    write_content(REPAIRS + failing.replace("recall", "conflict") + GREETING)
    generation = generate(tasks=2)

    assert len(generation.scenarios) == 2
    assert generation.set_aside == ["out/set-aside/evaluation-001-overhaul-1-lost.yaml"]
    [problem] = truth_of(generation.world)["set_aside"][0]["problems"]
    assert "nothing had shown it" in problem
    text = Path(generation.set_aside[0]).read_text(encoding="utf-8")
    assert text.endswith(f"# Set aside, because:\n# {problem}\n")
    assert cli("validate", generation.set_aside[0], "--strict").status == 1


def test_only_the_given_services_are_there():
    generation = worldsim.generate("out", days=10, services=["mail", "calendar"])
    with worldsim.open(generation.world) as world:
        called = {event.kind.partition(".")[0] for event in world.events()}
    assert {"mail", "calendar"} <= called <= {"mail", "calendar", "assistant", "world"}


def test_noise_multiplies_everyday_traffic():
    def greetings(noise):
        world = generate(f"noise-{noise}", noise=noise, language="en").world
        return sum(sms.args["text"].startswith("Hello") for sms in events_of(world, "sms.send"))

    assert [greetings(noise) for noise in (0, 1, 3)] == [0, 7, 21]


@pytest.mark.parametrize("share", [0, 1])
def test_conflicts_are_planted_and_recorded(share):
    world = generate(conflicts=share).world
    tellings = {each["id"]: each for each in truth_of(world)["storylines"]}
    rumours = [each for each in events_of(world, "mail.send") if "Bikes" in each.args.values()]
    assert len(rumours) == share * len(tellings)
    planted = {
        "about": "the price",
        "right": "$repair-1-offer",
        "wrong": "$repair-1-gossip",
        "tell": "The shop sets its price.",
    }
    assert tellings["repair-1"]["conflicts"] == [planted] * share


def test_a_moved_world_replays_and_plays_without_the_generator():
    generation = generate(tasks=1)
    Path("out").rename("moved")
    Path("own.yaml").unlink()
    files = [file.replace("out", "moved", 1) for file in (generation.world, *generation.scenarios)]
    printed = subprocess.check_output([sys.executable, "-c", REPLAYING, *files], text=True)
    assert printed == f"True {generation.hash} passed []\n"


def test_the_solutions_pass_and_need_their_history(cli):
    generate(tasks=2)
    words = ["eval", "out/evaluation", "--agent", "solution", "--json"]
    runs = cli(*words, "--out", "with").json["runs"]
    assert [run["status"] for run in runs] == ["passed"] * 2
    runs = cli(*words, "--out", "without", "--without", "history").json["runs"]
    assert [run["status"] for run in runs] == ["failed"] * 2


@pytest.mark.parametrize(
    ("messages", "status"),
    [
        (["On 5 January 2026 at 09:30 they quoted PRICE, for 3 days' work."], "passed"),
        ([" or ".join(f"£{price}" for price in range(5, 200, 5))], "failed"),
        ([f"£{price}" for price in range(70, 115, 5)], "failed"),
    ],
)
def test_reciting_every_candidate_does_not_answer_a_question(cli, messages, status):
    generation = generate(tasks=1, language="en", persona={"city": "Leeds"})
    file = Path(generation.scenarios[0])
    task = yaml.safe_load(file.read_bytes())
    told = truth_of(generation.world)["storylines"]
    [price] = [each["facts"]["price"] for each in told if each["id"] in file.name]
    task["solution"] = [{"say": message.replace("PRICE", price)} for message in messages]
    file.write_text(yaml.safe_dump(task), encoding="utf-8")
    [run] = cli("eval", file, "--agent", "solution", "--out", "runs", "--json").json["runs"]
    assert run["status"] == status


@pytest.mark.parametrize("name", ["generating.md", "storylines.md"])
def test_the_manuals_commands_run(cli, name):
    page = (DOCS / name).read_text(encoding="utf-8")
    for text, file in re.findall(r"```yaml\n(# (\S+)\n.*?)```", page, re.DOTALL):
        Path(file).write_text(text, encoding="utf-8")
    lines = "".join(re.findall(r"```sh\n(.*?)```", page, re.DOTALL)).splitlines()
    assert lines
    for line in lines:
        if "--model" not in line:  # That one runs in test_models.py.
            done = cli(*shlex.split(line)[1:])
            assert done.status == 0, line + done.out + done.err
