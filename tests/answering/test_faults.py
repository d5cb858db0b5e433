"""Services that rate-limit, fail, lag and time out."""

from datetime import timedelta
from pathlib import Path

import pytest
from helpers import call, scenario, step

import worldsim
from worldsim import Refusal


def fault(calls, kind, **keys):
    return {"calls": calls, "kind": kind, **keys}


def refusal_of(fork, action, **args):
    try:
        fork.call(action, **args)
    except Refusal as refusal:
        return refusal
    return None


def code_of(fork, action, **args):
    return getattr(refusal_of(fork, action, **args), "code", None)


def attempts(world, kind):
    return [(f"{e.time:%H:%M:%S}", e.error and e.error["code"]) for e in world.events(kind=kind)]


def test_a_rate_limit_holds_until_its_time_and_an_early_retry_does_not_lengthen_it(live):
    fork = live(faults=[fault("mail", "rate_limited", times=1, retry_after="2m")])
    first = refusal_of(fork, "mail.list")
    assert (first.code, first.retry_after) == ("rate_limited", 120)
    assert "120s" in first.message
    fork.advance("119s")
    assert code_of(fork, "todo.list_tasks") is None
    assert refusal_of(fork, "mail.send", to="ivo").retry_after == 1
    assert code_of(fork, "mail.list") is None  # The write took that second.
    assert list(fork.at()["mail.messages"]) == []


def test_a_server_error_changes_nothing_and_keeps_to_its_action_and_period(live):
    period = ["day 1 09:00", "day 1 10:00"]
    fork = live(faults=[fault("todo.create_task", "server_error", between=period)])
    assert code_of(fork, "todo.create_task", title="before") is None
    fork.advance("day 1 09:00")
    assert code_of(fork, "todo.create_task", title="during") == "server_error"
    assert code_of(fork, "todo.list_tasks") is None
    fork.advance("day 1 10:00")
    assert code_of(fork, "todo.create_task", title="after") is None
    assert [task.title for task in fork.at()["todo.tasks"]] == ["before", "after"]


def test_the_world_goes_on_during_latency_and_the_answer_is_from_before(live):
    fork = live(
        faults=[fault("mail.list", "latency", delay="10m"), fault("mail", "latency", delay="5s")],
        timeline=[step("day 1 08:05", "ivo", "mail.send", to="me")],
    )
    began = fork.now
    assert fork.call("mail.list")["items"] == []
    assert fork.now - began == timedelta(minutes=10, seconds=5)
    assert len(fork.call("mail.list")["items"]) == 1


def test_a_write_that_timed_out_has_happened_for_everyone_but_the_agent(play):
    seen = []

    def agent(turn):
        if not seen:
            seen.extend([code_of(turn, "mail.send", to="ivo@harbour.example"), turn.transcript[-1]])

    result, world = play(
        agent,
        heartbeat="1d",
        faults=[fault("mail", "timeout")],
        timeline=[{"when": {"did": "mail.send"}, "tell": "You wrote to {{trigger.to}}."}],
        checks=[{"id": "a", "did": "mail.send"}, {"id": "b", "changed": "mail.messages"}],
    )
    [sent] = world.events(kind="mail.send")
    assert (seen[0], seen[1]["result"], sent.result, sent.shown) == ("timeout", None, None, ())
    assert (result.status, result.refused, result.unfired) == ("passed", [], [])
    assert world.at("end")["assistant.messages"][0].text == "You wrote to ivo@harbour.example."


def test_a_timeout_spares_reads_and_does_not_hide_a_refusal(live):
    fork = live(faults=[fault("todo", "timeout", times=1)])
    assert code_of(fork, "todo.list_tasks") is None
    assert code_of(fork, "todo.complete_task", id="none") == "not_found"
    assert [code_of(fork, "todo.create_task", title="x") for _ in "ab"] == ["timeout", None]


def test_faults_spare_the_timeline_and_calls_that_could_not_be_sent(live):
    fork = live(
        faults=[fault("mail", "server_error")],
        timeline=[step("start", "me", "mail.send", to="ivo")],
    )
    assert code_of(fork, "mail.send", too="ivo") == "invalid"
    assert len(fork.at()["mail.messages"]) == 1


def test_a_rate_is_kept_and_differs_by_seed_and_trial(play):
    def pattern(seed, trial):
        fork = play(seed=seed, faults=[fault("todo", "server_error", rate=0.3)])[1].fork("start")
        fork._seat.session.configure({"trial": trial})
        return [code_of(fork, "todo.list_tasks") is not None for _ in range(100)]

    patterns = [pattern(0, 1), pattern(0, 2), pattern(1, 1)]
    assert all(15 < sum(hits) < 45 for hits in patterns)
    assert len(set(map(tuple, patterns))) == 3
    assert pattern(0, 1) == patterns[0]


def test_a_read_that_is_spared_moves_no_later_fault(play):
    world = play(faults=[fault("todo", "server_error", rate=0.5)])[1]

    def pattern(fork):
        return [code_of(fork, "todo.list_tasks") for _ in range(20)]

    forks = [(world.fork("start"), limit) for limit in range(1, 8)]
    spared = [fork for fork, n in forks if code_of(fork, "todo.list_tasks", limit=n) is None]
    assert spared
    assert all(pattern(fork) == pattern(world.fork("start")) for fork in spared)


RETRYING = {
    "faults": [
        fault("todo.create_task", "rate_limited", times=1, retry_after="5m"),
        fault("todo.create_task", "server_error", times=2),
        fault("todo.create_task", "timeout", times=1, delay="1m"),
    ],
    "solution": [
        {"id": "task", **call("todo.create_task", title="Sweep")},
        call("todo.complete_task", id="$task"),
    ],
    "checks": [{"id": "once", "exists": "todo.tasks", "where": {"done": True}, "count": 1}],
}


def test_a_script_waits_backs_off_and_never_repeats_a_write_that_timed_out(play):
    result, world = play("solution", **RETRYING)
    assert attempts(world, "todo.create_task") == [
        ("08:00:00", "rate_limited"),
        ("08:05:00", "server_error"),
        ("08:05:21", "server_error"),
        ("08:06:02", "timeout"),
    ]
    assert attempts(world, "todo.complete_task") == [("08:07:03", None)]
    assert worldsim.validate(scenario(**RETRYING)).problems == []
    for seq in range(1, result.events):
        assert world.fork(seq).run("solution").hash == result.hash, seq


def test_a_script_gives_up_after_its_retries(play):
    script = [
        call("mail.list") | {"retries": 2},
        call("mail.list") | {"retries": 0},
        {"say": "No."},
    ]
    result, world = play("solution", faults=[fault("mail", "server_error")], solution=script)
    assert len(attempts(world, "mail.list")) == 4
    assert attempts(world, "assistant.say") == [("08:00:30", None)]
    for seq in range(1, result.events):
        assert world.fork(seq).run("solution").hash == result.hash, seq


def test_a_call_that_outlasts_the_scenario_is_the_last_even_after_a_note(live):
    fork = live(faults=[fault("mail", "latency", delay="30d")])
    fork.call("mail.list")
    fork._seat.session.note({"summary": "thinking"})
    assert code_of(fork, "todo.list_tasks") == "ended"
    assert code_of(fork.fork(fork.at().seq), "todo.list_tasks") == "ended"


def test_the_log_shows_each_fault(cli):
    worldsim.run(scenario(**RETRYING), "solution", "run.db")
    shown = " ".join(cli("log", "run.db").out.split())
    assert "rate_limited: too many requests (429); retry after 300s" in shown
    assert "may or may not have taken effect (it did)" in shown
    assert "todo.create_task waited 60s" in shown


@pytest.mark.parametrize(
    ("written", "cause"),
    [
        ("calls: mial, kind: latency", "unknown service 'mial'; did you mean 'mail'?"),
        ("calls: mail.snd, kind: latency", "did you mean 'mail.send'?"),
        ("calls: [], kind: latency", "names no service"),
        ("calls: mail, kind: rate_limit", "rate_limited"),
        ("calls: mail, kind: 429", "rate_limited"),
        ("calls: mail, kind: latency, rat: 1", "did you mean 'rate'?"),
        ("calls: mail, kind: latency, rate: 30", "rate"),
        ("calls: mail, kind: latency, delay: [2m, 1m]", "the shorter duration comes first"),
        ("calls: mail, kind: latency, delay: soon", "not a duration"),
        ("calls: mail, kind: timeout, retry_after: 1m", "goes with rate_limited"),
        ("calls: mail.list, kind: timeout", "a timeout strikes writes"),
        ("calls: assistant.tell, kind: latency", "only the agent's calls"),
        ("calls: mail, kind: latency, between: [day 2, day 1]", "nothing lies between"),
        ("calls: mail, kind: latency, between: [$nothing, end]", "unknown step '$nothing'"),
    ],
)
def test_a_mistake_is_reported_with_its_line(cli, written, cause):
    Path("bad.yaml").write_text(
        "name: bad\ntimezone: UTC\nstart: 2026-03-02\nend: day 3\n"
        f"persona: {{name: Noor, email: noor@harbour.example}}\nfaults:\n  - {{{written}}}\n"
    )
    done = cli("run", "bad.yaml", "--agent", "idle", "--world", "run.db")
    assert done.status == 2
    assert "bad.yaml:7: " in done.err
    assert cause in " ".join(done.err.split())
