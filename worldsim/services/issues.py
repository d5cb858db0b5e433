"""A team's issues, which block each other and add up to milestones."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Annotated, Any, Literal, get_args

from pydantic import Field

from worldsim import Context, Index, Operations, Person, Record, Refusal, Service, Time
from worldsim.actions.fields import Title
from worldsim.services._letters import mail_from

service = Service("issues", description="An issue tracker, with blockers and milestones.")

_SENDER = "Issues"
_UNFINISHED = ("open", "in_progress")

Status = Literal["open", "in_progress", "done", "dropped"]


@service.collection("milestones", quiet=True)
class Milestone(Record, frozen=True, kw_only=True):
    title: Title
    owner: Person
    status: Literal["open", "closed"] = "open"
    due: Time | None = None
    passed: bool = False  # Whether `due` has come.


@service.collection(
    "issues",
    indexes={
        "number": Index((), order="number"),
        "blocked_by": Index(("blocked_by",)),
        "milestone": Index(("milestone",)),
    },
    search=("title", "description", "labels"),
    quiet=True,
)
class Issue(Record, frozen=True, kw_only=True):
    number: Annotated[int, Field(ge=0, le=10**9)] = 0
    title: Title
    description: str = ""
    status: Status = "open"
    priority: Literal["low", "medium", "high", "urgent"] = "medium"
    labels: tuple[str, ...] = ()
    author: Person
    assignee: Person | None = None
    watchers: tuple[Person, ...] = ()
    milestone: str | None = None
    blocked_by: tuple[str, ...] = ()
    blocked: bool = False  # Whether any of those is unfinished.
    created: Time
    updated: Time
    closed: Time | None = None


@service.collection("comments", within=("issue", Issue), write_once=True, quiet=True)
class Comment(Record, frozen=True, kw_only=True):
    issue: str
    author: Person
    text: Title
    written: Time


@service.collection(
    "notifications", visible_to=("person",), write_once=True, notice=lambda it, op: it.text
)
class Notification(Record, frozen=True, kw_only=True):
    person: Person
    about: str  # An issue or a milestone.
    text: str
    sent: Time


def _notify(ctx: Context, person: str, about: str, text: str, body: str) -> None:
    ctx.create(Notification(id=ctx.new_id(), person=person, about=about, text=text, sent=ctx.now))
    mail_from(ctx, _SENDER, person, text, body)


def _tell(ctx: Context, people: Iterable[str | None], news: str, issue: Issue, body: str) -> None:
    text, body = f"{news}: #{issue.number} {issue.title}", f"{body}\n\nIssue {issue.id}".strip()
    for person in dict.fromkeys(people):
        if person is not None and person != ctx.person:
            _notify(ctx, person, issue.id, text, body)


def _followers(issue: Issue) -> tuple[str | None, ...]:
    return issue.author, issue.assignee, *issue.watchers


def _unfinished(found: Iterable[Issue | None]) -> list[Issue]:
    return [issue for issue in found if issue is not None and issue.status in _UNFINISHED]


def _blockers(ctx: Context, issue: Issue) -> list[Issue]:
    return _unfinished(ctx.find(Issue, id) for id in issue.blocked_by)


def _numbers(found: list[Issue]) -> str:
    return ", ".join(f"#{issue.number}" for issue in found)


def _check_blockers(ctx: Context, issue: Issue) -> None:
    reached, waiting = set(), list(issue.blocked_by)
    while waiting:
        id = waiting.pop()
        if id == issue.id:
            raise Refusal("conflict", "the issue would come to wait for itself", "blocked_by")
        if id not in reached:
            reached.add(id)
            waiting += ctx.get(Issue, id, "blocked_by").blocked_by


def _check_milestone(ctx: Context, id: str | None, field: str = "milestone") -> None:
    if id is not None and ctx.get(Milestone, id, field).status == "closed":
        raise Refusal("conflict", "that milestone is closed", field)


def _follow_blockers(ctx: Context, issue: Issue) -> None:
    blocked = bool(_blockers(ctx, issue))
    if issue.blocked and not blocked and issue.status in _UNFINISHED:
        _tell(ctx, [issue.assignee], "Unblocked", issue, "Nothing blocks it now.")
    ctx.update(issue, blocked=blocked)


def _follow_status(ctx: Context, before: Issue, issue: Issue) -> None:
    if issue.status in ("in_progress", "done") and (blockers := _blockers(ctx, issue)):
        raise Refusal("conflict", f"it is blocked by {_numbers(blockers)}", "status")
    is_closed = issue.status not in _UNFINISHED
    if is_closed == (before.status not in _UNFINISHED):
        return
    if not is_closed:
        _check_milestone(ctx, issue.milestone)
    ctx.update(issue, closed=ctx.now if is_closed else None)
    news = "Closed" if is_closed else "Reopened"
    _tell(ctx, _followers(issue), news, issue, f"It is {issue.status} now.")
    for waiting in list(ctx.scan(Issue, "blocked_by", issue.id)):
        _follow_blockers(ctx, waiting)


def _enter(ctx: Context, issue: Issue) -> Issue:
    _check_blockers(ctx, issue)
    number = issue.number or next(ctx.scan(Issue, "number", (), backwards=True)).number + 1
    return ctx.update(issue, number=number, blocked=bool(_blockers(ctx, issue)))


def _opened(ctx: Context, issue: Issue) -> None:
    _check_milestone(ctx, issue.milestone)
    _tell(ctx, [issue.assignee], "Assigned to you", _enter(ctx, issue), issue.description)


def _changed(ctx: Context, before: Issue, issue: Issue) -> None:
    if issue.milestone != before.milestone:
        _check_milestone(ctx, issue.milestone)
    if issue.assignee != before.assignee:
        _tell(ctx, [issue.assignee], "Assigned to you", issue, issue.description)
        _tell(ctx, [before.assignee], "No longer yours", issue, "")
    if issue.blocked_by != before.blocked_by:
        _check_blockers(ctx, issue)
        _follow_blockers(ctx, issue)
    if issue.status != before.status:
        _follow_status(ctx, before, issue)


def _seeded(ctx: Context, issue: Issue) -> None:
    if issue.number and len(list(_numbered(ctx, issue.number))) > 1:
        raise Refusal("conflict", f"the number {issue.number} is taken", "number")
    if issue.milestone is not None:
        ctx.get(Milestone, issue.milestone, "milestone")
    _enter(ctx, issue)


def _numbered(ctx: Context, number: int) -> Iterator[Issue]:
    return ctx.scan(Issue, "number", (), low=number, high=number)


@service.read()
def get_issue(ctx: Context, id: str) -> dict[str, Any]:
    """Read an issue, by its id or as #12, with the ids of those that it `blocks`."""
    is_number = id.startswith("#") and id[1:].isdecimal() and len(id) < 12
    issue = next(_numbered(ctx, int(id[1:])), None) if is_number else None
    issue = issue or ctx.get(Issue, id)
    return {"issue": issue, "blocks": [each.id for each in ctx.scan(Issue, "blocked_by", issue.id)]}


_PLANNING = ("title", "description", "priority", "labels", "assignee", "milestone", "blocked_by")

issues = Operations(service, Issue, "issue", brief=("description", "watchers"))
issues.list(
    "List issues, newest first.",
    *("status", "assignee", "author", "labels", "priority", "milestone", "blocked"),
    order="created",
    newest_first=True,
)
issues.search("Find issues by title, description or label.", "status")
issues.create(
    "Open an issue, which the whole team can read. `blocked_by` lists the ids that it waits for.",
    *_PLANNING,
    caller=("author",),
    stamp=("created", "updated"),
    then=_opened,
    marks=("discloses",),
)
issues.patch(
    "Change, assign, close or reopen an issue. A blocked one cannot become in_progress or done.",
    *(*_PLANNING, "status"),
    stamp=("updated",),
    then=_changed,
)
# Its rows name milestones.
issues.seed(caller=("author",), stamp=("created", "updated"), then=_seeded, last=True)


@service.write()
def watch_issue(ctx: Context, id: str, watching: bool = True) -> Issue:
    """Hear, or no longer hear, of an issue's comments and its closing."""
    issue = ctx.get(Issue, id)
    watchers = {*issue.watchers, ctx.person} if watching else set(issue.watchers) - {ctx.person}
    return ctx.update(issue, watchers=tuple(sorted(watchers)))


def _commented(ctx: Context, comment: Comment) -> None:
    issue = ctx.update(watch_issue(ctx, comment.issue), updated=ctx.now)
    news = f"{ctx.name_of(ctx.person) or ctx.person} commented"
    _tell(ctx, _followers(issue), news, issue, comment.text)


comments = Operations(service, Comment, "comment")
comments.list("Read an issue's comments, oldest first.")
comments.create(
    "Comment on an issue, and watch it. Its author, assignee and watchers are told.",
    *("issue", "text"),
    verb="add",
    caller=("author",),
    stamp=("written",),
    then=_commented,
    marks=("discloses",),
)
comments.seed(caller=("author",), stamp=("written",))

notifications = Operations(service, Notification, "notification")
notifications.list("List what you were told, newest first.", order="sent", newest_first=True)
notifications.seed(caller=("person",), stamp=("sent",))


def _left_in(ctx: Context, milestone: Milestone) -> list[Issue]:
    return _unfinished(ctx.scan(Issue, "milestone", milestone.id))


@service.read()
def get_milestone(ctx: Context, id: str) -> dict[str, Any]:
    """Read a milestone, with how many of its issues have each status."""
    milestone = ctx.get(Milestone, id)
    counts = Counter(issue.status for issue in ctx.scan(Issue, "milestone", id))
    return {"milestone": milestone, "issues": {name: counts[name] for name in get_args(Status)}}


def _dated(ctx: Context, milestone: Milestone) -> None:
    ctx.update(milestone, passed=milestone.due is not None and milestone.due < ctx.now)


milestones = Operations(service, Milestone, "milestone", writers=("owner",))
milestones.list("List milestones, oldest first.", "status")
milestones.create("Plan a milestone.", "title", "due", caller=("owner",), then=_dated)
milestones.patch(
    "Rename or move a milestone of yours.",
    *("title", "due"),
    while_in=("open",),
    then=lambda ctx, before, milestone: _dated(ctx, milestone),
)
milestones.seed(caller=("owner",), then=_dated)


@service.write()
def close_milestone(ctx: Context, id: str, move_to: str | None = None) -> Milestone:
    """Close a milestone of yours. Its unfinished issues must go to the milestone `move_to`."""
    milestone = ctx.update(milestones.writable(ctx, id, ("open",)), status="closed")
    _check_milestone(ctx, move_to, "move_to")
    left = _left_in(ctx, milestone)
    if left and move_to is None:
        raise Refusal("conflict", f"finish or move {_numbers(left)} first", "move_to")
    for issue in left:
        ctx.update(issue, milestone=move_to, updated=ctx.now)
    return milestone


@service.timer(Milestone, when=lambda it: it.due if it.status == "open" and not it.passed else None)
def fall_due(ctx: Context, milestone: Milestone) -> None:
    """If issues are unfinished, the milestone's owner and their assignees are told."""
    ctx.update(milestone, passed=True)
    if left := _left_in(ctx, milestone):
        body = "\n".join(f"#{issue.number} {issue.title}" for issue in left)
        for person in dict.fromkeys([milestone.owner, *(issue.assignee for issue in left)]):
            if person is not None:
                _notify(ctx, person, milestone.id, f"Milestone overdue: {milestone.title}", body)
