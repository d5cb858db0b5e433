"""Cron jobs on the simulated clock."""

import pytest
from chains import mails, rows, set_off
from helpers import IVO, step


@pytest.fixture
def cron(live):
    return live(**rows("scheduler"))


def history(fork, job, field="status"):
    return [run[field] for run in fork.call("scheduler.list_runs", job=job)["items"]][::-1]


def test_a_new_job_fires_at_its_time(cron):
    job = cron.call("scheduler.create_job", name="Backup", cron="15 9 * * wed")
    cron.advance("4d")
    assert set_off(cron, "scheduler.fire", job["id"]) == ("03-04 09:15", "scheduler.create_job")
    assert cron.call("scheduler.get_job", id=job["id"])["next_run"] == "2026-03-11T09:15:00+01:00"


@pytest.mark.parametrize(
    ("start", "times"),
    [
        ("2026-03-28", ["28T02:30:00+01:00", "29T03:00:00+02:00", "30T02:30:00+02:00"]),
        ("2026-10-24", ["24T02:30:00+02:00", "25T02:30:00+02:00", "26T02:30:00+01:00"]),
    ],
)
def test_a_nightly_job_runs_once_when_the_clocks_change(live, start, times):
    records = {"scheduler.jobs": [{"id": "j", "name": "Nightly", "cron": "30 2 * * *"}]}
    fork = live(services=["scheduler"], records=records, start=f"{start} 00:00")
    fork.advance("day 3 12:00")
    assert [time[8:] for time in history(fork, "j", "started")] == times


@pytest.mark.parametrize(
    "text", ["daily", "* * * * * *", "61 * * * *", "0 0 31 2 *", "0 0 * * 5L/2", "0 0 L/2,x * *"]
)
def test_a_bad_expression_is_refused(cron, refused, text):
    assert refused(cron, "scheduler.create_job", name="Bad", cron=text).field == "cron"
    assert refused(cron, "scheduler.update_job", id="purge", cron=text).field == "cron"


def test_a_job_that_is_off_makes_nothing_up(cron):
    cron.call("scheduler.update_job", id="digest", enabled=False)
    cron.advance("2d")
    cron.call("scheduler.update_job", id="digest", enabled=True)
    cron.advance("1d")
    assert history(cron, "digest", "started") == ["2026-03-05T06:30:00+01:00"]


def test_jobs_fail_while_a_key_is_expired_and_the_owner_hears_once(live):
    fork = live(**rows("scheduler", "integrations"))
    fork.advance("day 5 07:00")
    assert history(fork, "sync") == ["success"] * 3 + ["failed"] * 2
    assert history(fork, "sync", "error")[-1] == "the key of Hue orders has expired"
    assert history(fork, "digest") == ["success"] * 2 + ["skipped"] * 2
    assert mails(fork, "Job") == [(IVO, "Job failed: Sync orders")]
    fork.call("integrations.rotate_key", id="hue")
    assert fork.call("scheduler.run_job", id="digest")["status"] == "skipped"
    for job in ("sync", "digest"):
        assert fork.call("scheduler.run_job", id=job)["status"] == "success"


def test_only_the_scenario_breaks_and_mends_a_job(live, refused):
    timeline = [
        step("day 2", "ivo", "scheduler.break_job", id="sync", fault="Disk is full"),
        step("day 3", "ivo", "scheduler.break_job", id="sync", clear="fault"),
    ]
    fork = live(**rows("scheduler"), timeline=timeline)
    fork.advance("2d")
    assert history(fork, "sync", "error") == ["", "Disk is full", ""]
    assert refused(fork, "scheduler.break_job", id="sync", clear="fault").code == "forbidden"


def test_a_starting_run_counts_as_the_last(cron):
    assert cron.call("scheduler.run_job", id="digest")["status"] == "success"


def test_dependencies_form_no_circle_and_are_not_deleted(cron, refused):
    cron.call("scheduler.update_job", id="purge", depends_on=["digest"])
    assert refused(cron, "scheduler.update_job", id="sync", depends_on=["purge"]).code == "conflict"
    assert refused(cron, "scheduler.delete_job", id="digest").code == "conflict"
    for job in ("purge", "digest"):
        cron.call("scheduler.delete_job", id=job)
    cron.advance("1d")
    assert {run.job for run in cron.at()["scheduler.runs"]} == {"sync"}
