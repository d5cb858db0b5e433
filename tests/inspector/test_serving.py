"""The server: folders, runs in progress, large worlds, mistakes, and what it refuses."""

import json
import re
import shlex
import shutil
from pathlib import Path

import pytest
from helpers import FLAWED_AGENT, MOVED_REVIEW, scenario, step
from models.scripted_server import Reply, ScriptedServer, tool
from playwright.sync_api import expect

import worldsim
from worldsim.replay.inspector import records, standalone, timeline, transcript
from worldsim.replay.inspector.run import opened

MANUAL = Path(__file__).parents[2] / "docs" / "inspector.md"
MAILS = 21_000


@pytest.fixture(scope="module")
def months(tmp_path_factory):
    """A mail every ten minutes, and among them one silent to-do."""
    mail = {"to": "me", "subject": "Report {{occurrence}}", "body": "As usual."}
    steps = [
        {"every": "10m", "actor": "ivo", "do": "mail.send", "with": mail},
        step("day 77 10:03", "me", "todo.create_task", title="Äpfel") | {"silent": True},
    ]
    path = tmp_path_factory.mktemp("months") / "run.db"
    worldsim.run(scenario(end=f"start + {MAILS * 10}m", timeline=steps), "idle", path)
    return path


def test_a_folder_leads_from_its_results_to_a_trial_and_back(visit, serve, cli):
    cli("eval", MOVED_REVIEW, "--agent", FLAWED_AGENT, "--trials", 2, "--out", "results")
    url = serve("results")
    page = visit(url)
    expect(page.locator(".tile").first).to_contain_text("Score0.5")
    expect(page.locator("tr", has_text="rebooked")).to_contain_text("2 of 2stale-read")
    page.get_by_role("link", name="Trial 2: failed").first.click()
    expect(page.get_by_label("Branch")).to_have_value("trial-2")
    expect(page.locator(".cause")).to_have_text("stale-read")
    page.get_by_role("link", name="results").click()
    expect(page.locator(".evaluation")).to_be_visible()
    shutil.copy("results/moved-review.db", "outside.db")
    outside = page.request.get(f"{url}api/overview", params={"q": '{"file": "../outside.db"}'})
    assert (outside.status, outside.json()["error"][:18]) == (400, "unknown world file")


def test_it_follows_a_run_in_progress_until_told_to_stay(visit, serve, live):
    run = live(checks=[{"id": "noted", "did": "todo.create_task"}])
    page = visit(serve("world-0.db", "--branch", run.name) + "#view=tables")
    expect(page.locator(".details")).to_contain_text("Not graded yet")
    run.call("todo.create_task", title="First")
    expect(page.locator(".records tbody tr")).to_contain_text(["First"])
    page.get_by_role("button", name="Follow").click()
    run.call("todo.create_task", title="Second")
    run.run()
    expect(page.locator(".identity")).to_contain_text("passed · score 1")
    expect(page.locator(".records tbody tr")).to_have_count(1)
    page.keyboard.press("End")
    expect(page.locator(".records tbody tr")).to_contain_text(["Second", "First"])


def test_a_comparison_catches_up_with_a_fork_that_is_still_running(visit, serve, live):
    fork = live()
    page = visit(serve("world-0.db", "--branch", "run-1") + "#view=compare")
    expect(page.locator(".lead")).to_be_visible()
    fork.call("todo.create_task", title="Later")
    page.keyboard.press("Home")
    expect(page.locator(".unlike")).to_contain_text(["Later"])


def test_a_long_world_is_sampled_and_paged_and_its_one_silent_change_is_found(visit, serve, months):
    page = visit(serve(months))
    expect(page.locator(".span")).to_contain_text("sampled")
    expect(page.locator(".letter b").first).to_have_text(f"Report {MAILS}")
    page.get_by_role("button", name="Older").click()
    expect(page.locator(".letter b").first).to_have_text(f"Report {MAILS - 40}")
    page.get_by_role("button", name="Earlier events").click()
    expect(page.locator(".transcript .line")).to_have_count(200)
    expect(page.locator(".transcript .line").nth(160)).to_be_in_viewport()
    page.keyboard.press("[")
    expect(page.locator(".position")).to_contain_text("10:03:00Day 77")
    page.keyboard.type("wwww")
    expect(page.locator(".span")).not_to_contain_text("sampled")


def test_a_sample_adds_up_and_the_survey_supplies_what_it_misses(months):
    with opened(months, None) as run:
        first, last = (run.log.time_of(seq) / 1000 for seq in (1, run.log.seq))
        sampled = timeline.timeline(run, first, last, 120)
        assert sum(bar[3] for bar in sampled["bars"]) == pytest.approx(run.log.seq)
        assert "todo" not in {bar[2] for bar in sampled["bars"]}
        points, upto = [], 0
        while upto < run.log.seq:
            stretch = timeline.survey(run, upto)
            points, upto = points + stretch["points"], stretch["upto"]
        assert [lane for _, _, lane, mark, _ in points if mark == "silent"] == ["todo"]
        assert len(transcript.events(run, 1, 5, text="äPFEL")["events"]) == 1


@pytest.mark.parametrize("seq", [1, 2, 130, 9_000])
def test_a_table_s_pages_hold_exactly_the_records_of_that_moment(months, seq):
    with worldsim.open(months) as world, opened(months, None) as run:
        listed, cursor = [], None
        while True:
            page = records.table(run, seq, "mail.messages", 128, cursor)
            listed += [record["id"] for record in page["records"]]
            if (cursor := page["next"]) is None:
                break
        assert listed == [record.id for record in world.at(seq)["mail.messages"]][::-1]


def test_a_fork_s_table_has_its_own_changes_over_its_parent_s(play):
    tasks = [step(f"day 1 09:0{n}", "me", "todo.create_task", title=str(n)) for n in range(6)]
    fork = play(timeline=tasks)[1].fork("day 1 09:03")
    fork.call("todo.delete_task", id=fork.at()["todo.tasks"][1].id)
    fork.call("todo.create_task", title="own")
    with opened(Path("world-0.db"), fork.name) as run:
        first = records.table(run, run.log.seq, "todo.tasks", 3)
        second = records.table(run, run.log.seq, "todo.tasks", 3, first["next"])
    assert [each["title"] for each in first["records"] + second["records"]] == [
        "own",
        "3",
        "2",
        "0",
    ]
    assert second["next"] is None


def test_it_reads_a_folder_that_cannot_be_written(visit, serve, review):
    Path("shelf").mkdir()
    copy = Path(shutil.copy(review, "shelf"))
    mounting = 'mount --bind -o ro shelf shelf && exec "$@"'
    page = visit(serve(copy, under=["unshare", "--mount", "sh", "-c", mounting, "sh"]))
    expect(page.locator(".cause")).to_have_text("stale-read")


def test_looking_leaves_the_file_as_it_was(visit, serve, review):
    before = review.read_bytes()
    page = visit(serve(review) + "#view=compare")
    expect(page.locator(".cause")).to_be_visible()
    assert (review.read_bytes(), list(review.parent.iterdir())) == (before, [review])


def test_a_wrong_address_and_a_stopped_server_are_explained(visit, serve, review):
    url = serve(review)
    page = visit(f"{url}#branch=fixd&at=9999&view=nonsense", expects_refusals=True)
    expect(page.locator(".problem")).to_contain_text("did you mean 'fixed'?")
    page.get_by_role("link", name="Go to the start").click()
    expect(page.locator(".cause")).to_be_visible()
    serve.servers[url].terminate()
    assert serve.servers[url].wait() == 0
    expect(page.locator(".banner")).to_contain_text("Is worldsim view still running?")


def test_it_answers_only_get_and_only_to_its_own_name(visit, serve, review):
    url = serve(review)
    client = visit(url).request
    assert "default-src 'none'" in client.get(url).headers["content-security-policy"]
    assert client.post(f"{url}api/overview").status == 405
    assert client.get(f"{url}api/overview", headers={"Host": "other.example"}).status == 400
    assert client.get(f"{url}..%2Fserver.py").status == 404
    for question, given, words in [
        ("event", {"seq": 48}, "there is no event 48"),
        ("event", {"seq": 10**30}, "seq"),
        ("event", {"seq": 1, "run": 2}, "run"),
        ("event", [], "object"),
        ("table", {"seq": 1, "collection": "todo.task", "limit": 5}, "did you mean"),
        ("phone", {"seq": 1}, "has no phone"),
        ("file", {"blob": "none"}, "no such file"),
    ]:
        answer = client.get(f"{url}api/{question}", params={"q": json.dumps(given)})
        assert (answer.status, words in answer.json()["error"]) == (400, True), question


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["missing.db"], "no such file"),
        (["."], "holds no evaluation"),
        (["run.db", "--branch", "fixd"], "did you mean 'fixed'?"),
    ],
)
def test_a_mistake_is_reported_before_anything_is_served(process, review, words, message):
    shutil.copy(review, "run.db")
    done = process("view", *words)
    assert (done.status, message in done.err) == (2, True)


def test_too_large_a_run_is_refused_and_its_start_can_be_exported(cli, visit, months):
    refused = cli("export", months, "run.html", "--html")
    assert (refused.status, Path("run.html").exists()) == (2, False)
    assert "at most 20,000 events" in refused.err
    assert cli("export", months, "run.html", "--html", "--at", "event 100").status == 0
    page = visit(Path("run.html").absolute().as_uri())
    expect(page.locator(".position")).to_contain_text("event 100 of 100")
    assert "already exists" in cli("export", months, "run.html", "--html", "--at", "event 9").err


def test_too_many_bytes_are_refused(cli, review, monkeypatch):
    monkeypatch.setattr(standalone, "MOST_BYTES", 1000)
    assert "MB of events" in cli("export", review, "run.html", "--html").err


def test_the_manual_s_example_runs(cli, visit, serve):
    [block] = re.findall(r"```sh\n(.*?)```", MANUAL.read_text(encoding="utf-8"), re.DOTALL)
    running, exporting, viewing = (shlex.split(line)[1:] for line in block.splitlines())
    assert [cli(*running).status, cli(*exporting).status] == [1, 0]
    expect(visit(serve(viewing[1])).locator("h1")).to_have_text("moved-review")


def test_refused_calls_of_any_shape_and_a_crash_are_shown(visit, serve, play):
    def agent(turn):
        for name, args in [
            ("clock.wake", {}),
            ("world.begin", {"constructor": 1}),
            ("todo.get_task", {"id": {"onclick": "x"}}),
        ]:
            with pytest.raises(worldsim.Refusal):
                turn.call(name, **args)
        raise KeyError("lost")

    play(agent, timeline=[{"at": "day 1 09:00", "tell": "Go."}])
    page = visit(serve("world-0.db"))
    expect(page.locator(".failure")).to_contain_text("KeyError")
    refused = page.locator(".transcript .line.refused")
    expect(refused).to_have_count(4)
    for line in refused.all():
        line.click()
        seq = line.get_attribute("data-seq")
        expect(page.locator(".details")).to_contain_text(f"Event {seq} ·")
    expect(page.locator(".details")).to_contain_text("Traceback")


def test_a_model_s_words_are_in_the_transcript(visit, serve, play):
    script = [Reply("I will look at the list.", [tool("todo_list_tasks")]), Reply("It is empty.")]
    with ScriptedServer(*script) as model:
        play(model.agent("openai"), timeline=[{"at": "day 1 09:00", "tell": "Any chores?"}])
    page = visit(serve("world-0.db"))
    page.locator(".transcript .note", has_text="I will look at the list.").click()
    expect(page.locator(".details .part", has_text="Calls")).to_contain_text("todo_list_tasks")
    expect(page.locator(".details .part", has_text="Beside the log")).to_contain_text("usage")
