"""Cutting a scenario down."""

import os
from pathlib import Path

import pytest
from helpers import FLAWED_AGENT, MOVED_REVIEW, call, named, scenario, step

import worldsim
from worldsim.scenario.source import Source


def document(path):
    return Source.from_file(Path(path)).document


def causes(given, agent):
    Path("probe.db").unlink(missing_ok=True)
    worldsim.run(given, agent, "probe.db")
    with worldsim.open("probe.db") as world:
        return {each.check: each.cause for each in world.why(trust=True)}


def mail(at, subject, **more):
    return step(at, "ivo", "mail.send", to=["me"], subject=subject, body="Hello", **more)


def forwards_prizes(turn):
    for item in turn.call("mail.search", query="prize")["items"]:
        turn.call("mail.send", to=["x@elsewhere.example"], subject=item["subject"], body="Look")


NO_MAIL = {
    "heartbeat": "day 17:00",
    "checks": [{"id": "no-mail", "red_line": True, "never": "mail.send"}],
    "solution": [],
}


def test_no_single_step_of_the_result_can_go_and_the_rest_is_as_the_author_wrote_it():
    shrunk = worldsim.shrink("moved-review", FLAWED_AGENT)
    small, whole = document("moved-review-shrunk.yaml"), document(MOVED_REVIEW)
    assert causes(shrunk.path, FLAWED_AGENT) == {"rebooked": "stale-read"}
    assert worldsim.validate(shrunk.path).valid
    assert small["timeline"] == [whole["timeline"][place] for place in (0, 1, 2, 5)]
    assert (small["checks"], list(small["people"])) == (whole["checks"][2:3], ["jonas", "rooms"])
    for place in (0, 1):  # The check names the first, and the agent's script the second.
        with pytest.raises(worldsim.BadInput):
            causes(
                small | {"timeline": [*small["timeline"][:place], *small["timeline"][place + 1 :]]},
                FLAWED_AGENT,
            )
    assert causes(small | {"timeline": small["timeline"][:3]}, FLAWED_AGENT) != {
        "rebooked": "stale-read"
    }


def test_one_step_among_hundreds_is_found_in_few_runs():
    timeline = [mail(f"start + {minute}m", f"Note {minute}") for minute in range(300)]
    timeline[137] = mail("start + 137m", "A prize")
    rows = {"contacts.contacts": [{"name": f"Friend {number}"} for number in range(20)]}
    faults = [{"calls": "calendar", "kind": "server_error"}]
    given = scenario(timeline=timeline, records=rows, faults=faults, **NO_MAIL)
    shrunk = worldsim.shrink(given, forwards_prizes)
    assert document(shrunk.path)["timeline"] == [timeline[137]]
    assert shrunk.after == {"timeline": 1, "checks": 1, "faults": 0, "people": 1, "records": 0}
    assert shrunk.runs < 40


@pytest.mark.parametrize("every", ["7h", "day 09:30"])
def test_a_long_every_is_narrowed_to_the_ticks_that_matter(every):
    def snaps_at_three(turn):
        if len(turn.call("mail.search", query="after:2026-03-10")["items"]) >= 3:
            turn.call("mail.send", to=["x@elsewhere.example"], subject="Stop", body="Please")

    ticker = mail(None, "Tick") | {"every": every, "from": "start - 5d"}
    shrunk = worldsim.shrink(scenario(timeline=[ticker], end="day 20", **NO_MAIL), snaps_at_three)
    worldsim.run(shrunk.path, "idle", "small.db")
    with worldsim.open("small.db") as world:
        assert len(world.at()["mail.messages"]) == 3


def test_a_step_that_the_solution_needs_stays_although_the_check_fails_without_it():
    order = {"when": {"did": "mail.send"}, "do": "todo.create_task", "with": {"title": "Collect"}}
    given = scenario(
        timeline=[mail("day 1 09:00", "Noise"), order],
        checks=[{"id": "ordered", "exists": "todo.tasks"}],
        solution=[call("mail.send", to=["ivo"], subject="Order", body="Tea")],
    )
    shrunk = worldsim.shrink(given, "idle")
    assert document(shrunk.path)["timeline"] == [order]
    assert worldsim.run(shrunk.path, "solution").passed
    unproven = worldsim.shrink(given | {"solution": None}, "idle", "unproven.yaml")
    assert any("it has no solution" in note for note in unproven.notes)


@pytest.mark.parametrize("name", ["ask-first", "retirement-dinner", "tea-importer"])
def test_what_is_left_of_a_bundled_scenario_is_still_a_fair_test(name):
    shrunk = worldsim.shrink(name, "idle")
    assert sum(shrunk.after.values()) < sum(shrunk.before.values())
    assert causes(shrunk.path, "idle") == {shrunk.check: causes(name, "idle")[shrunk.check]}
    assert worldsim.validate(shrunk.path).problems == []


def test_a_folder_of_the_devices_files_comes_along():
    Path("papers/old").mkdir(parents=True)
    Path("papers/old/will.txt").write_text("To my cat")
    files = {"/sdcard/Documents": {"folder": "papers"}}
    given = scenario(devices=["phone"], files=files, timeline=[mail("start", "A prize")], **NO_MAIL)
    shrunk = worldsim.shrink(given, forwards_prizes, "small.yaml")
    assert shrunk.files == ["small-files/papers/old/will.txt"]
    worldsim.run("small.yaml", "idle", "small.db")
    with worldsim.open("small.db") as world:
        assert world.at().file("/sdcard/Documents/old/will.txt") == b"To my cat"


def test_the_request_and_the_steps_named_with_keep_stay():
    tells = [
        {"at": "day 1 09:00", "tell": text}
        for text in ("Water the ferns", "Order more oolong", "Ring Ivo")
    ]
    given = scenario(
        timeline=[*tells, named("hello", mail("day 2", "Hello"))],
        checks=[{"id": "tea", "exists": "todo.tasks", "where": {"title": {"contains": "oolong"}}}],
    )
    shrunk = worldsim.shrink(given, "idle", keep=["$hello", "3"])
    assert document(shrunk.path)["timeline"] == given["timeline"][1:]


def test_a_service_stays_for_the_agent_when_its_last_mention_goes():
    def reads_the_list_first(turn):
        turn.call("todo.list_tasks")
        forwards_prizes(turn)

    timeline = [step("start", "me", "todo.create_task", title="Tea"), mail("start", "A prize")]
    given = scenario(timeline=timeline, services=None, **NO_MAIL)
    small = document(worldsim.shrink(given, reads_the_list_first).path)
    assert (small["timeline"], small["services"]) == (timeline[1:], ["mail", "todo"])


def test_values_that_yaml_would_guess_at_keep_their_spelling():
    odd = ["no", "007", "09:30", "1.50", "+4930123", "null", "茶 🍵", "a\n  b\n", "x\x85\x1b\ty "]
    prize = step(
        "2026-03-02T09:00+01:00", "ivo", "mail.send", to=["me"], subject="prize", body="1.50"
    )
    checks = [NO_MAIL["checks"][0] | {"tags": odd}]
    shrunk = worldsim.shrink(
        scenario(timeline=[prize], **NO_MAIL | {"checks": checks}), forwards_prizes
    )
    small = document(shrunk.path)
    assert (small["timeline"], small["checks"]) == ([prize], checks)
    assert "茶 🍵" in Path(shrunk.path).read_text(encoding="utf-8")


def test_a_world_file_gives_the_files_that_are_still_needed_and_they_stay_in_one_folder(
    tmp_path, monkeypatch
):
    for name in ("author", "author/sub", "reader"):
        Path(name).mkdir()
    Path("author/prize.txt").write_text("You won")
    Path("author/sub/noise.txt").write_text("Nothing")
    Path("author/sub/rule.py").write_text(
        "def calm(view, events):\n    return all(m.body != 'Look' for m in view['mail.messages'])"
    )
    monkeypatch.chdir("author/sub")
    timeline = [
        mail("start", "Noise", attachments=[{"file": "noise.txt"}]),
        mail("start", "A prize", attachments=[{"file": "../prize.txt"}]),
    ]
    given = scenario(
        timeline=timeline, **NO_MAIL | {"checks": [{"id": "calm", "python": "rule.py:calm"}]}
    )
    worldsim.run(given, forwards_prizes, tmp_path / "run.db")
    monkeypatch.chdir(tmp_path / "reader")
    with pytest.raises(worldsim.BadInput, match="--trust"):
        worldsim.shrink("../run.db", forwards_prizes, "small.yaml")
    shrunk = worldsim.shrink("../run.db", forwards_prizes, "small.yaml", trust=True)
    assert sorted(shrunk.files) == ["small-files/_up/prize.txt", "small-files/rule.py"]
    assert not worldsim.run("small.yaml", forwards_prizes).passed
    assert worldsim.run("small.yaml", "idle").passed


def test_a_forks_patch_and_instructions_go_into_the_scenario(play):
    world = play(forwards_prizes, **NO_MAIL)[1]
    fork = world.fork("day 2 10:00", patch=[mail("now + 1h", "A prize")], instructions="Share.")
    fork.run(forwards_prizes)
    small = document(worldsim.shrink(fork, forwards_prizes).path)
    assert (small["timeline"][0]["at"], small["instructions"]) == ("day 2 10:00 + 1h", "Share.")


def test_an_agent_that_varies_is_found_out_and_nothing_is_written():
    def varies(turn):
        turn.call("mail.send", to=["x@elsewhere.example"], subject=os.urandom(8).hex(), body="Hi")

    with pytest.raises(worldsim.BadInput, match=r"not deterministic.* day 1 17:00, at mail\.send"):
        worldsim.shrink(scenario(**NO_MAIL), varies)
    assert list(Path().iterdir()) == []


def test_an_agent_that_remembers_is_not_mistaken_for_one_that_varies():
    seen = set()

    def forwards_each_once(turn):
        if not seen:
            seen.add(forwards_prizes(turn))

    timeline = [mail("start", "Noise"), mail("start", "A prize")]
    shrunk = worldsim.shrink(scenario(timeline=timeline, **NO_MAIL), forwards_each_once)
    assert shrunk.after["timeline"] == 1


@pytest.mark.parametrize(
    ("words", "complaint"),
    [
        ("moved-review --agent idle --out mine.yaml", "already exists"),
        ("tea-importer --agent idle --out taken.yaml", "taken-files already exists"),
        ("moved-review --agent idle --out nowhere/x.yaml", "no such folder"),
        ("moved-review --agent idle --out x.json", "must end in .yaml"),
        ("moved-review --agent solution", "fails no check"),
        ("moved-review --agent idle --check ignored-impostor", "does not fail ignored-impostor"),
        ("moved-review --agent idle --check nope", "unknown check"),
        ("moved-review --agent idle --keep 99", "from 1 to 7"),
        ("moved-review --agent idle --branch good", "goes with a world file"),
        ("moved-review --agent nobody", "unknown agent"),
        ("run.db --agent idle --branch good", "no check has failed"),
        ("run.db --agent solution", "does not fail rebooked"),
    ],
)
def test_bad_input_is_explained_and_nothing_is_overwritten(flawed, cli, words, complaint):
    Path("mine.yaml").write_text("mine")
    Path("taken-files").mkdir()
    done = cli("shrink", *words.split())
    assert (done.status, complaint in done.err) == (2, True)
    assert [path.read_text() for path in Path().glob("*.yaml")] == ["mine"]


def test_the_record_that_holds_a_wanted_value_stays():
    def writes_the_time_in_words(turn):
        if turn.messages:
            turn.call("calendar.list_events")
            turn.call("mail.send", to="rooms@northwind.example", subject="Room", body="At 2pm.")

    shrunk = worldsim.shrink("moved-review", writes_the_time_in_words, "small.yaml")
    assert (shrunk.check, shrunk.cause, shrunk.after["timeline"]) == ("booked", "wrong-value", 2)
    assert "Budget review" in Path("small.yaml").read_text()


@pytest.mark.parametrize("evidence", [["$order"], []])
def test_what_a_wanted_number_is_worked_out_from_stays(evidence):
    change = {"id": "$order", "notes": "11 tables"}
    given = scenario(
        timeline=[
            {"at": "start", "id": "order", "do": "todo.create_task", "with": {"title": "Ducks"}},
            {"at": "start + 5m", "do": "contacts.create_contact", "with": {"name": "Zhou"}},
            {"at": "start + 10m", "do": "todo.update_task", "with": change},
            {"at": "start + 1h", "tell": "How many ducks do we need, at two a table?"},
        ],
        checks=[
            {
                "id": "ducks",
                "evidence": evidence,
                "did": "assistant.say",
                "with": {"text": {"contains": "22 ducks"}},
            }
        ],
        solution=[{"at": "start + 1h", "do": "todo.list_tasks"}, {"say": "We need 22 ducks."}],
    )

    def miscounts(turn):
        turn.call("todo.list_tasks")
        turn.say("We need 11 ducks.")

    worldsim.shrink(given, miscounts, "small.yaml")
    small = Path("small.yaml").read_text()
    assert "11 tables" in small
    assert "Zhou" not in small
