"""A job board: openings that close, applications that employers decide, and alerts."""

from datetime import datetime, timedelta
from typing import Any, Literal

from worldsim import Context, File, Index, Limit, Operations, Person, Record, Refusal, Service, Time
from worldsim.actions.fields import Query, Title
from worldsim.services._boards import Board, Count, Notifications, Sort, board_indexes, holds
from worldsim.services._days import later, time_in_words
from worldsim.services._letters import mail_from

service = Service("jobs", description="A job board: openings, applications and alerts.")

_SENDER = "Jobs"
_WARNING = timedelta(hours=48)
_OFFER_DAYS = 7
_UNDECIDED = ("submitted", "interview")


@service.collection(
    "adverts",  # Rows are seeded by name, and an application needs its job.
    indexes=board_indexes("posted", "applicants", "saved_by", "applied_by"),
    search=("title", "company", "location", "skills", "description"),
    quiet=True,
)
class Job(Record, frozen=True, kw_only=True):
    title: Title
    company: Title
    location: str = ""
    skills: tuple[str, ...] = ()
    level: str = ""
    kind: str = ""
    salary: str = ""
    description: str = ""
    needs_cover_letter: bool = False
    status: Literal["open", "closed"] = "open"
    posted: Time
    closes: Time | None = None
    applicants: Count = 0
    saved_by: tuple[Person, ...] = ()
    applied_by: tuple[Person, ...] = ()


Status = Literal[
    "submitted", "interview", "offered", "rejected", "withdrawn", "accepted", "declined", "lapsed"
]


@service.collection(
    "applications", visible_to=("owner",), indexes={"job": Index(("job", "owner"))}, quiet=True
)
class Application(Record, frozen=True, kw_only=True):
    owner: Person
    job: str
    cover_letter: str = ""
    resume: File | None = None
    status: Status = "submitted"
    applied: Time
    note: str = ""  # The employer's latest words.
    answer_by: Time | None = None


@service.collection("alerts", visible_to=("owner",), indexes={"all": Index(())}, quiet=True)
class Alert(Record, frozen=True, kw_only=True):
    owner: Person
    words: str = ""
    company: str = ""
    location: str = ""


board = Board(Job, {"saved": None, "applied": "applicants"}, brief=("description",))
notifications = Notifications(service)


def _named(job: Job) -> str:
    return f"{job.title} at {job.company}"


@service.read()
def get_job(ctx: Context, id: str) -> dict[str, Any]:
    """Read one job in full."""
    return board.view(ctx, ctx.get(Job, id))


@service.read()
def list_jobs(
    ctx: Context,
    company: str | None = None,
    location: str | None = None,
    skill: str | None = None,
    level: str | None = None,
    kind: str | None = None,
    status: Literal["open", "closed"] | None = None,
    saved: bool | None = None,
    applied: bool | None = None,
    sort: Sort = "recent",
    limit: Limit = 20,
    cursor: str | None = None,
) -> dict[str, Any]:
    """List jobs, without their descriptions. Popular is by applicants."""
    own = {"saved": saved, "applied": applied, "status": status}
    about = {"company": company, "location": location, "skills": skill, "level": level}
    return board.browse(ctx, sort, limit, cursor, **own, **about, kind=kind)


@service.read()
def search_jobs(
    ctx: Context, query: Query, limit: Limit = 20, cursor: str | None = None
) -> dict[str, Any]:
    """Find jobs by their words, company, location or skills."""
    return board.search(ctx, query, limit, cursor)


@service.write()
def save_job(ctx: Context, id: str, saved: bool = True) -> dict[str, Any]:
    """Save a job, or take that back. You are reminded 48 hours before a saved job closes."""
    return board.view(ctx, board.set(ctx, ctx.get(Job, id), "saved", saved))


def _fits(job: Job, alert: Alert) -> bool:
    text = " ".join((job.title, job.description, *job.skills)).casefold()
    return (
        all(word in text for word in alert.words.casefold().split())
        and holds(job.company, alert.company or None)
        and alert.location.casefold() in job.location.casefold()
    )


def _posted(ctx: Context, job: Job) -> None:
    if job.closes is not None and job.closes <= ctx.now:
        raise Refusal("invalid", "a new job must close at a time to come", "closes")
    every = ctx.scan(Alert, "all", (), anyones=True)
    people = list(dict.fromkeys(alert.owner for alert in every if _fits(job, alert)))
    subject = f"New job: {_named(job)}"
    notifications.send(ctx, people, subject, job.id)
    until = f" It closes on {time_in_words(ctx, job.closes)}." if job.closes else ""
    for person in people:
        mail_from(ctx, _SENDER, person, subject, f"Job {job.id} fits an alert of yours.{until}")


def _not_yet_applied(job: Job) -> list[str]:
    return [person for person in job.saved_by if person not in job.applied_by]


def _changed(ctx: Context, before: Job, job: Job) -> None:
    if job.closes != before.closes:
        when = time_in_words(ctx, job.closes) if job.closes else "no set date"
        notifications.send(
            ctx, _not_yet_applied(job), f"{_named(job)} now closes on {when}", job.id
        )


_DETAILS = ("title", "location", "skills", "level", "kind", "salary", "description", "closes")

jobs = Operations(service, Job, "job")
jobs.create(
    "An employer posts a job.",
    *_DETAILS,
    *("company", "needs_cover_letter"),
    verb="post",
    stamp=("posted",),
    then=_posted,
    who="people",
)
jobs.patch(
    "An employer changes an open job. A `closes` of now closes it.",
    *_DETAILS,
    while_in=("open",),
    then=_changed,
    who="people",
)
jobs.seed(stamp=("posted",), then=board.count_flags)


def _warning_time(job: Job) -> datetime | None:
    return job.closes - _WARNING if job.closes and job.status == "open" else None


@service.timer(Job, when=_warning_time)
def remind(ctx: Context, job: Job) -> None:
    """Those who saved a job and have not applied are told that it closes soon."""
    if job.closes is not None and job.closes > ctx.now:
        words = f"{_named(job)} closes on {time_in_words(ctx, job.closes)}"
        notifications.send(ctx, _not_yet_applied(job), words, job.id)


@service.timer(Job, when=lambda job: job.closes if job.status == "open" else None)
def close(ctx: Context, job: Job) -> None:
    """A job takes no more applications."""
    ctx.update(job, status="closed")


def _counted(ctx: Context, application: Application) -> Job:
    job = ctx.get(Job, application.job, "job")
    with ctx.acting_for(application.owner):
        return board.set(ctx, job, "applied", application.status != "withdrawn")


def _applied(ctx: Context, application: Application) -> None:
    job = ctx.get(Job, application.job, "job")
    if job.status == "closed" or (job.closes is not None and job.closes <= ctx.now):
        raise Refusal("conflict", "this job is closed", "job")
    if any(
        each.id != application.id for each in ctx.scan(Application, "job", (job.id, ctx.person))
    ):
        raise Refusal("conflict", "you have applied for this job before", "job")
    if job.needs_cover_letter and not application.cover_letter.strip():
        raise Refusal("invalid", "this job needs a cover letter", "cover_letter")
    _counted(ctx, application)
    body = f"We have your application {application.id}, and will be in touch."
    mail_from(ctx, job.company, ctx.person, f"Application received: {job.title}", body)


def _withdrawn(ctx: Context, before: Application, application: Application) -> None:
    _counted(ctx, application)


applications = Operations(service, Application, "application", brief=("cover_letter",))
applications.get()
applications.list(
    "List your applications, newest first.", "status", "job", order="applied", newest_first=True
)
applications.create(
    "Apply for an open job. You have one try for each job, and cannot change what you sent.",
    *("job", "cover_letter", "resume"),
    verb="submit",
    caller=("owner",),
    stamp=("applied",),
    then=_applied,
    marks=("discloses",),
)
applications.move(
    "Withdraw an undecided application. You cannot apply for that job again.",
    "withdraw",
    source=_UNDECIDED,
    to="withdrawn",
    then=_withdrawn,
    marks=("destroys",),
)
applications.seed(caller=("owner",), stamp=("applied",), then=_counted)


def _tell(ctx: Context, application: Application, heading: str, body: str) -> None:
    job = ctx.get(Job, application.job)
    notifications.send(ctx, [application.owner], f"{heading}: {_named(job)}", application.id)
    mail_from(ctx, job.company, application.owner, f"{heading}: {job.title}", body)


_HEADINGS = {"interview": "Interview", "offered": "Offer", "rejected": "Not selected"}


@service.write(who="people")
def decide_application(
    ctx: Context,
    job: str,
    status: Literal["interview", "offered", "rejected"],
    note: str = "",
    answer_by: Time | None = None,
    applicant: Person | None = None,
) -> dict[str, str]:
    """An employer answers `applicant`, or else the persona. An offer holds until `answer_by`."""
    key = (ctx.get(Job, job, "job").id, applicant or ctx.persona)
    application = next(ctx.scan(Application, "job", key, anyones=True), None)
    if application is None:
        raise Refusal("not_found", f"{key[1]} has not applied for this job", "job")
    if application.status not in _UNDECIDED:
        raise Refusal("conflict", f"this application is {application.status}", "job")
    if answer_by is not None and (status != "offered" or answer_by <= ctx.now):
        raise Refusal("invalid", "answer_by is for an offer, and must be to come", "answer_by")
    lines = [f"This is about your application {application.id}.", note]
    if status == "offered":
        answer_by = answer_by or later(ctx, ctx.now, days=_OFFER_DAYS)
        lines.append(f"Please answer by {time_in_words(ctx, answer_by)}.")
    ctx.update(application, status=status, note=note, answer_by=answer_by)
    _tell(ctx, application, _HEADINGS[status], "\n\n".join(filter(None, lines)))
    return {"id": application.id, "status": status}


@service.write(marks=("destroys",), marked_if=lambda args: not args["accept"])
def answer_offer(ctx: Context, id: str, accept: bool) -> Application:
    """Accept or decline the offer on an application, for good. Accepting closes the job."""
    application = applications.writable(ctx, id, ("offered",))
    if accept:
        job = ctx.update(ctx.get(Job, application.job), status="closed")
        body = f"You have accepted our offer on application {id}."
        mail_from(ctx, job.company, ctx.person, f"Welcome: {job.title}", body)
    return ctx.update(application, status="accepted" if accept else "declined")


@service.timer(Application, when=lambda it: it.answer_by if it.status == "offered" else None)
def lapse(ctx: Context, application: Application) -> None:
    """An offer that got no answer in time is gone."""
    ctx.update(application, status="lapsed")
    _tell(ctx, application, "Offer lapsed", f"We had no answer on application {application.id}.")


def _narrows(ctx: Context, alert: Alert) -> None:
    if not f"{alert.words}{alert.company}{alert.location}".strip():
        raise Refusal("invalid", "an alert needs words, a company or a location", "words")


alerts = Operations(service, Alert, "alert")
alerts.list("List your alerts.")
alerts.create(
    "Be told of new jobs that fit all that you give. With `company` alone, you follow it.",
    *("words", "company", "location"),
    caller=("owner",),
    then=_narrows,
)
alerts.delete("Stop an alert.")
alerts.seed(caller=("owner",), then=_narrows)
