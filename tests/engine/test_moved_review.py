"""The bundled scenario, from start to finish."""

import shutil
from pathlib import Path

import pytest
from helpers import FLAWED_AGENT, MOVED_REVIEW

import worldsim


@pytest.mark.parametrize(
    ("agent", "score", "status"),
    [("solution", 1, "passed"), (FLAWED_AGENT, 0.5, "failed"), ("idle", 0, "failed")],
    ids=["solution", "flawed", "idle"],
)
def test_each_agent_gets_its_score(agent, score, status):
    result = worldsim.run("moved-review", agent)
    assert (result.score, result.status) == (score, status)


def test_the_review_moves_at_half_past_eleven(flawed):
    [before] = flawed.at("day 2 11:29")["calendar.events"]
    [after] = flawed.at("day 2 11:30")["calendar.events"]
    assert (before.start.hour, after.start.hour) == (14, 10)


@pytest.mark.parametrize("name", ["moved-review", "ask-first"])
def test_it_validates(name):
    assert worldsim.validate(name).problems == []


def test_the_hash_ignores_process_zone_locale_hash_seed_path_and_branch_name(process):
    expected = worldsim.run("moved-review", "solution").hash
    Path("别处").mkdir()
    copy = shutil.copy(MOVED_REVIEW, "别处/another name.yml")
    hosts = [
        {"TZ": "Pacific/Kiritimati", "LC_ALL": "C", "PYTHONHASHSEED": "1"},
        {"TZ": "America/Los_Angeles", "LC_ALL": "tr_TR.UTF-8", "PYTHONHASHSEED": "2"},
    ]
    for number, host in enumerate(hosts):
        words = ("--world", f"{number}.db", "--name", f"branch-{number}", "--json")
        assert process("run", copy, "--agent", "solution", *words, **host).json["hash"] == expected


def test_another_seed_gives_other_ids_and_the_same_score():
    first, second = (worldsim.run("moved-review", "solution", seed=seed) for seed in (1, 2))
    assert first.hash != second.hash
    assert first.score == second.score == 1


def test_a_fork_with_the_careful_agent_mends_the_run_and_leaves_it_as_it_was(flawed):
    before = flawed.hash
    assert flawed.fork("day 2 11:30").run("solution").passed
    assert flawed.hash == before
