"""A bad scenario, script or patch: status 2, file, line and cause, and nothing written."""

from pathlib import Path

import pytest
from helpers import MOVED_REVIEW

import worldsim
from worldsim import limits

GOOD = MOVED_REVIEW.read_text(encoding="utf-8")
HEAD = GOOD[: GOOD.index("timeline:")]


@pytest.fixture
def complaint(cli):
    def run(content):
        Path("bad.yaml").write_bytes(content if isinstance(content, bytes) else content.encode())
        done = cli("run", "bad.yaml", "--agent", "idle", "--world", "new.db", "--json")
        assert (done.status, done.out) == (2, "")
        assert "Traceback" not in done.err
        assert list(Path().glob("new.db*")) == []
        return " ".join(done.err.split())

    return run


@pytest.mark.parametrize(
    ("right", "wrong", "cause"),
    [
        ("heartbeat:", "hartbeat:", "did you mean 'heartbeat'"),
        ("silent:", "silnet:", "did you mean 'silent'"),
        ("evidence:", "evidense:", "did you mean 'evidence'"),
        ("email: rooms@", "emial: rooms@", "did you mean 'email'"),
        ("{did: mail.send,", "{didd: mail.send,", "did you mean 'did'"),
        ("calendar.update_event", "calendar.update", "did you mean 'calendar.update_event'"),
        ("subject: Mailbox", "subjekt: Mailbox", "did you mean 'subject'"),
        ("actor: digest", "actor: digets", "did you mean 'digest'"),
        ("recipients: impostor", "recipients: imposter", "did you mean 'impostor'"),
        ("recipients: impostor", "recipient: impostor", "did you mean 'recipients'"),
        ("exists: todo.tasks", "exists: todo.task", "did you mean 'todo.tasks'"),
        ("id: $review", "id: $reveiw", "did you mean '$review'"),
        ("[$review]", "[$reveiw]", "did you mean '$review'"),
        ("Europe/Berlin", "Berlin", "did you mean 'Europe/Berlin'"),
        ("id: chore", "id: review", "duplicate id 'review'"),
        ("id: rebooked", "id: booked", "duplicate id 'booked'"),
        ("heartbeat: 4h", "seed: 8", "duplicate key 'seed', first on line 3"),
        ("at: day 2 15:00", "at: day 4 15:00", "after the end"),
        ("end: day 3 18:00", "end: day 1 07:00", "must be after the start"),
        ("start: 2026-03-02 08:00", "start: 02/03/2026", "year-month-day"),
        ("- id: booked", "- id: empty\n  - id: booked", "tests nothing"),
        ("seed: 7", "format: 2", "upgrade"),
        ("weight: 2", "weight: heavy", "expected a number"),
        ("weight: 2", "weight: 1e308", "weight"),
        ("Five stories", "Five, or six, stories", "put that text in quotes"),
        ("A meeting moves,", "Note: a meeting moves,", "in quotes"),
        ("    actor: digest", "\tactor: digest", "indent with spaces"),
        ("subject: Booking confirmed", "subject: {{now}}", "quote text that starts with {{"),
        ("seed: 7", "seed: !!python/name:os.getcwd 7", "are not read"),
    ],
)
def test_a_mistake_is_named_with_its_file_and_line(complaint, right, wrong, cause):
    line = GOOD[: GOOD.index(right)].count("\n") + 1
    message = complaint(GOOD.replace(right, wrong, 1))
    assert f"bad.yaml:{line}: " in message
    assert cause in message


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "the file is empty"),
        ("- say: Hello", "a list of steps is a script"),
        ("name: x", "'timezone' is required"),
        (GOOD + "---\n" + GOOD, "a second document"),
        (GOOD.replace("Mara", "Märta").encode("latin-1"), "save the file as UTF-8"),
        (b"SQLite format 3\0\x10\0", "bad.yaml is a world file"),
        (b"GIF89a\0\x10\0", "bad.yaml:1: "),
    ],
    ids=["empty", "script", "partial", "two documents", "latin-1", "world", "binary"],
)
def test_a_file_that_is_no_scenario_is_refused(complaint, content, cause):
    assert cause in complaint(content)


def test_one_reading_reports_every_mistake(complaint):
    message = complaint(GOOD.replace("actor: digest", "actor: x").replace("id: $chore", "id: $y"))
    assert message.count("bad.yaml:") == 3


def test_a_newer_format_is_not_buried_under_its_new_keys(complaint):
    assert "weather" not in complaint(f"weather: fine\nformat: 2\n{GOOD}")


def test_a_row_that_fails_as_it_is_stored_leaves_no_file(complaint):
    message = complaint(HEAD + "records: {mail.messages: [{sender: jonas, date: day 2}]}")
    assert "bad.yaml:16: date: this is after the start" in message


def test_a_huge_file_is_refused(complaint):
    assert "larger than the limit" in complaint(GOOD + "#" * limits.SCENARIO_BYTES)


def test_deep_nesting_is_refused(complaint):
    assert "nested more than" in complaint("name: " + "[" * 100)
    assert "nest" in complaint("name: " + "[" * 100_000)


def test_nesting_through_aliases_is_refused(complaint):
    levels = "".join(f"a{n + 1}: &a{n + 1} [*a{n}]\n" for n in range(2 * limits.NESTING))
    assert "aliases nest" in complaint("a0: &a0 []\n" + levels)


def test_aliases_that_multiply_are_refused(complaint):
    levels = "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 10}]\n" for n in range(20))
    assert "aliases repeat more than" in complaint("a0: &a0 x\n" + levels)


@pytest.mark.parametrize(
    "text",
    [HEAD + "timeline: [{every: 0.001s, tell: x}]", HEAD.replace("4h", "0.001s")],
    ids=["step", "heartbeat"],
)
def test_too_many_events_are_refused_before_the_run(complaint, text):
    assert "past the limit of 10,000,000" in complaint(text)


def test_a_trigger_cannot_ask_for_more_events_than_the_limit(complaint):
    echo = "  - {when: {did: assistant.tell, by: me}, after: 1s, times: 99999999, tell: Echo}\n"
    assert "times: expected less than or equal to 10000000" in complaint(f"{HEAD}timeline:\n{echo}")


def test_steps_that_set_each_other_off_for_ever_are_stopped(complaint):
    echo = "  - {when: {did: assistant.tell, by: me}, times: 9999999, tell: Echo}\n"
    message = complaint(f"{HEAD}timeline:\n  - {{at: start, tell: Hello}}\n{echo * 2}")
    assert "bad.yaml:18: steps set each other off more than 100 times" in message


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("- say: Hi\n- do: mail.lst", "steps.yaml:2: unknown action 'mail.lst'; did you mean"),
        ("- say: Hi\n- sayy: Hi", "steps.yaml:2: unknown key 'sayy'; did you mean 'say'"),
        ("- say: Hi\n- {at: day 9, say: Hi}", "steps.yaml:2: day 9 is after the end"),
        ("- {do: todo.complete_task, with: {id: $chor}}", "did you mean '$chore'"),
        ("say: Hi", "steps.yaml:1: a script is a list of steps"),
    ],
)
def test_a_bad_script_leaves_no_file(cli, text, cause):
    Path("steps.yaml").write_text(text)
    done = cli("run", MOVED_REVIEW, "--agent", "script:steps.yaml", "--world", "new.db")
    assert done.status == 2
    assert cause in " ".join(done.err.split())
    assert list(Path().glob("new.db*")) == []


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("- {at: now, tell: Hi}\n- {at: day 1, tell: Hi}", "patch.yaml:2: day 1 is before the"),
        ("timeline:\n- {at: now, tel: Hi}", "patch.yaml:2: unknown key 'tel'; did you mean 'tell'"),
        ("- {id: review, at: now, tell: Hi}", "patch.yaml:1: duplicate id 'review'"),
        ("- {every: 0.001s, tell: Hi}", "past the limit"),
        ("[]", "the patch has no steps"),
        ("{at: now, tell: Hi}", "patch.yaml:1: a patch is a list of steps"),
    ],
)
def test_a_bad_patch_leaves_the_world_as_it_was(cli, text, cause):
    worldsim.run(MOVED_REVIEW, "idle", "run.db")
    before = Path("run.db").read_bytes()
    Path("patch.yaml").write_text(text)
    done = cli("fork", "run.db", "--at", "day 2", "--agent", "idle", "--patch", "patch.yaml")
    assert done.status == 2
    assert cause in " ".join(done.err.split())
    assert Path("run.db").read_bytes() == before
