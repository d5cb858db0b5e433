"""Cron jobs that fire on the simulated clock, and the history of their runs."""

from datetime import datetime
from typing import Annotated

from pydantic import Field

from worldsim import Context, Operations, Person, Record, Refusal, Service, Time
from worldsim.actions.fields import Title
from worldsim.services._letters import mail_from
from worldsim.services.integrations import problem_with

service = Service("scheduler", description="Cron jobs, and the history of their runs.")

_SUCCESS = "success"
_CRON_FIELDS = 5

Count = Annotated[int, Field(ge=0, le=10**9)]


def _job_notice(job: "Job", op: str) -> str | None:
    if op == "update":  # Every run updates its job.
        return None if job.enabled else f"Job is switched off: {job.name}"
    return f"Job {op}d: {job.name}"


@service.collection("jobs", search=("name", "description", "command"), notice=_job_notice)
class Job(Record, frozen=True, kw_only=True):
    name: Title
    cron: Annotated[str, Field(max_length=400)]
    command: str = ""
    description: str = ""
    enabled: bool = True
    tags: tuple[str, ...] = ()
    owner: Person | None = None
    created_by: str = ""
    created: Time
    integrations: tuple[str, ...] = ()
    depends_on: tuple[str, ...] = ()
    fault: str | None = None
    next_run: Time | None = None
    last_run: Time | None = None
    last_status: str | None = None
    failures: Count = 0
    notes: str = ""


def _run_notice(run: "Run", op: str) -> str | None:
    return f"Job {run.job} {run.status}: {run.error}" if run.failures == 1 else None


@service.collection("runs", within=("job", Job), write_once=True, notice=_run_notice)
class Run(Record, frozen=True, kw_only=True):
    job: str
    started: Time
    status: str = _SUCCESS
    error: str = ""
    failures: Count = 0
    seconds: Count | None = None
    notes: str = ""


def _next_time(ctx: Context, cron: str, after: datetime) -> datetime | None:
    from cronsim import CronSim, CronSimError

    if len(cron.split()) != _CRON_FIELDS:
        raise Refusal(
            "invalid", "expected minute, hour, day, month and weekday: 0 9 * * 1-5", "cron"
        )
    try:
        times = CronSim(cron, after.astimezone(ctx.setting.frame.zone))
    except (CronSimError, TypeError, AssertionError) as error:  # It trips over a step after `#`.
        raise Refusal("invalid", f"this is not a cron expression: {error}", "cron") from None
    # In the hour that the clocks repeat, the first time that it gives may have passed.
    return next((time for time in map(ctx.local, times) if time > after), None)


def _plan(ctx: Context, job: Job) -> None:
    next_run = _next_time(ctx, job.cron, ctx.now)
    ctx.update(job, next_run=next_run if job.enabled else None)


def _check_dependencies(ctx: Context, job: Job) -> None:
    reached = [ctx.get(Job, id, "depends_on").id for id in job.depends_on]
    for id in reached:
        if id == job.id:
            raise Refusal("conflict", "this job would depend on itself", "depends_on")
        other = ctx.find(Job, id)
        reached += [each for each in (other.depends_on if other else ()) if each not in reached]


def _created(ctx: Context, job: Job) -> None:
    _check_dependencies(ctx, job)
    _plan(ctx, job)


def _changed(ctx: Context, before: Job, job: Job) -> None:
    if job.depends_on != before.depends_on:
        _check_dependencies(ctx, job)
    if (job.cron, job.enabled) != (before.cron, before.enabled):
        _plan(ctx, job)


def _none_depends_on_it(ctx: Context, job: Job) -> None:
    for other in ctx.everything(Job):
        if job.id in other.depends_on:
            raise Refusal("conflict", f"{other.name} ({other.id}) depends on this job", "id")


def _seeded(ctx: Context, job: Job) -> None:
    _plan(ctx, job)
    if job.enabled and job.next_run is not None and job.next_run > ctx.now:
        ctx.update(job, next_run=job.next_run)


def _outcome(ctx: Context, job: Job) -> tuple[str, str]:
    for id in job.depends_on:
        other = ctx.find(Job, id)
        if other is None or other.last_status != _SUCCESS:
            return "skipped", f"it depends on {id}, whose last run was no success"
    for problem in (job.fault, *(problem_with(ctx, id) for id in job.integrations)):
        if problem is not None:
            return "failed", problem
    return _SUCCESS, ""


def _run(ctx: Context, job: Job) -> Run:
    status, error = _outcome(ctx, job)
    failures = 0 if status == _SUCCESS else job.failures + 1
    ctx.update(job, last_run=ctx.now, last_status=status, failures=failures)
    if failures == 1 and job.owner is not None:
        body = f"Job {job.id} did not succeed: {error}"
        mail_from(ctx, "Scheduler", job.owner, f"Job {status}: {job.name}", body)
    run = Run(
        id=ctx.new_id(), job=job.id, started=ctx.now, status=status, error=error, failures=failures
    )
    return ctx.create(run)


_SETTINGS = ("name", "cron", "command", "description", "enabled", "tags")
_NEEDS = ("integrations", "depends_on")

jobs = Operations(service, Job, "job", brief=("description", "notes", "fault"))
jobs.get()
jobs.list("List jobs. `failures` counts bad runs in a row.", "last_status", "enabled", "tags")
jobs.search("Find jobs by name, description or command.")
jobs.create(
    "Schedule a job. `cron` is minute, hour, day, month and weekday, in local time. It fails "
    "while one of its `integrations` does, and is skipped unless each job in `depends_on` last "
    "succeeded.",
    *(*_SETTINGS, *_NEEDS, "created_by"),
    caller=("owner",),
    stamp=("created",),
    then=_created,
)
jobs.patch(
    "Change a job, or switch it on or off. Runs that it missed are not made up.",
    *(*_SETTINGS, *_NEEDS, "owner", "notes"),
    then=_changed,
)
jobs.delete("Delete a job for good, unless another depends on it.", then=_none_depends_on_it)
jobs.patch(
    "Make a job's runs fail with an error, or `clear` that.", "fault", verb="break", who="people"
)
jobs.seed(stamp=("created",), then=_seeded)


@service.write()
def run_job(ctx: Context, id: str) -> Run:
    """Run a job once now, even if it is switched off. Its schedule stays as it is."""
    return _run(ctx, ctx.get(Job, id))


runs = Operations(service, Run, "run")
runs.list("List a job's runs, newest first.", "status", order="started", newest_first=True)


def _seeded_run(ctx: Context, run: Run) -> None:
    job = ctx.get(Job, run.job, "job")
    if job.last_run is None or job.last_run < run.started:
        ctx.update(job, last_run=run.started, last_status=run.status)


runs.seed(then=_seeded_run)


@service.timer(Job, when=lambda job: job.next_run)
def fire(ctx: Context, job: Job) -> None:
    """A job runs at its time."""
    _run(ctx, job)
    _plan(ctx, job)
