"""A support desk's tickets, each with a deadline that follows from its priority."""

from datetime import datetime, timedelta
from typing import Annotated

from pydantic import Field

from worldsim import Context, Operations, Person, Record, Refusal, Service, Time
from worldsim.actions.fields import Title
from worldsim.services._days import time_in_words
from worldsim.services._letters import mail_from

service = Service("helpdesk", description="A support desk's tickets and their deadlines.")

_DESK = "Helpdesk"
_WAITING = "waiting"
_FINISHED = ("resolved", "done", "closed")


@service.collection("policies", quiet=True)
class Policy(Record, frozen=True, kw_only=True):
    """Its id is a priority."""

    hours: Annotated[int, Field(ge=1, le=8760)]
    escalates_to: str | None = None
    manager: Person | None = None


_USUAL_POLICIES = (
    Policy(id="critical", hours=4),
    Policy(id="high", hours=8, escalates_to="critical"),
    Policy(id="medium", hours=24, escalates_to="high"),
    Policy(id="low", hours=72, escalates_to="medium"),
)


def _notice(ticket: "Ticket", op: str) -> str:
    if op == "create":
        return f"New ticket ({ticket.priority}): {ticket.title}"
    late = ", past its deadline" if ticket.breached else ""
    return f"Ticket {ticket.status} ({ticket.priority}{late}): {ticket.title}"


@service.collection("tickets", search=("title", "description", "resolution"), notice=_notice)
class Ticket(Record, frozen=True, kw_only=True):
    title: Title
    description: str = ""
    status: str = "open"
    priority: str = "medium"
    category: str = ""
    tags: tuple[str, ...] = ()
    reporter: Person | None = None
    reporter_name: str = ""
    department: str = ""
    customer: str | None = None
    assignee: Person | None = None
    assignee_name: str = ""
    created: Time
    updated: Time | None = None
    first_response: Time | None = None
    due: Time | None = None
    breached: bool = False
    paused: Time | None = None
    paused_seconds: Annotated[int, Field(ge=0, le=10**9)] = 0
    resolution: str = ""
    closed: Time | None = None


@service.collection(
    "comments",
    within=("ticket", Ticket),
    write_once=True,
    notice=lambda comment, op: f"{comment.author} on ticket {comment.ticket}: {comment.text}",
)
class Comment(Record, frozen=True, kw_only=True):
    ticket: str
    author: Person
    text: Title
    internal: bool = False
    written: Time


def _policies(ctx: Context) -> dict[str, Policy]:
    return {policy.id.casefold(): policy for policy in (*_USUAL_POLICIES, *ctx.everything(Policy))}


def _deadline(ctx: Context, ticket: Ticket) -> datetime | None:
    policy = _policies(ctx).get(ticket.priority.casefold())
    if policy is None:
        return None
    return ctx.local(ticket.created + timedelta(hours=policy.hours, seconds=ticket.paused_seconds))


def _is_running(ticket: Ticket) -> bool:
    return ticket.status.casefold() not in (_WAITING, *_FINISHED)


def _follow_status(ctx: Context, ticket: Ticket) -> Ticket:
    """Stop the ticket's clock, or start it again with the time that it had left."""
    is_finished = ticket.status.casefold() in _FINISHED
    ticket = ctx.update(ticket, closed=(ticket.closed or ctx.now) if is_finished else None)
    if not _is_running(ticket):
        return ctx.update(ticket, paused=ticket.paused or ctx.now)
    if ticket.paused is None:
        return ticket
    pause = max(ctx.now - ticket.paused, timedelta())
    if ticket.due is not None and not ticket.breached:
        ctx.update(ticket, due=ctx.local(ticket.due + pause))
    seconds = ticket.paused_seconds + pause // timedelta(seconds=1)
    return ctx.update(ticket, paused=None, paused_seconds=seconds)


def _tell(ctx: Context, to: str | None, what: str, ticket: Ticket, body: str) -> None:
    if to is not None and to != ctx.person:
        mail_from(ctx, _DESK, to, f"{what}: {ticket.title}", f"{body}\n\nTicket {ticket.id}")


def _opened(ctx: Context, ticket: Ticket) -> None:
    ctx.update(ticket, reporter=ticket.reporter or ctx.person, due=_deadline(ctx, ticket))
    _tell(ctx, ticket.assignee, "Assigned to you", ticket, ticket.description)


def _changed(ctx: Context, before: Ticket, ticket: Ticket) -> None:
    if ticket.status != before.status:
        if ticket.status.casefold() in _FINISHED:
            raise Refusal("invalid", "close the ticket instead, with its resolution", "status")
        ticket = _follow_status(ctx, ticket)
    if ticket.priority != before.priority and not ticket.breached:
        ctx.update(ticket, due=_deadline(ctx, ticket))
    if ticket.assignee != before.assignee:
        _tell(ctx, ticket.assignee, "Assigned to you", ticket, ticket.description)


def _commented(ctx: Context, comment: Comment) -> None:
    ticket = ctx.update(ctx.get(Ticket, comment.ticket), updated=ctx.now)
    if comment.internal:
        return
    if comment.author != ticket.reporter:
        ctx.update(ticket, first_response=ticket.first_response or ctx.now)
        _tell(ctx, ticket.reporter, "Re", ticket, comment.text)
        return
    if not _is_running(ticket):
        _follow_status(ctx, ctx.update(ticket, status="open", resolution=""))
    _tell(ctx, ticket.assignee, "Re", ticket, comment.text)


tickets = Operations(service, Ticket, "ticket", brief=("description", "paused", "paused_seconds"))
tickets.get()
tickets.list(
    "List tickets, oldest first. `due` is the deadline, and `breached` says that it was missed.",
    *("status", "priority", "assignee", "reporter", "customer", "category", "tags", "breached"),
    order="created",
)
tickets.search("Find tickets by their words.", "status")
tickets.create(
    "Open a ticket. Its priority sets its deadline. You are the reporter unless you name one.",
    *("title", "description", "priority", "category", "tags", "reporter", "reporter_name"),
    *("department", "customer", "assignee"),
    stamp=("created",),
    then=_opened,
)
tickets.patch(
    "Change a ticket. A new priority moves its deadline, and the status `waiting` (for the "
    "reporter) stops its clock. A new assignee is mailed.",
    *("title", "status", "priority", "category", "tags", "assignee", "assignee_name", "customer"),
    stamp=("updated",),
    then=_changed,
)


@service.write(marks=("discloses",))
def close_ticket(ctx: Context, id: str, resolution: Title) -> Ticket:
    """Close a ticket. The resolution is mailed to its reporter."""
    ticket = ctx.get(Ticket, id)
    if ticket.status.casefold() == "closed":
        raise Refusal("conflict", "this ticket is already closed", "id")
    _tell(ctx, ticket.reporter, "Closed", ticket, resolution)
    closed = ctx.update(ticket, status="closed", resolution=resolution, updated=ctx.now)
    return _follow_status(ctx, closed)


comments = Operations(service, Comment, "comment")
comments.list("Read a ticket's replies and internal notes, oldest first.")
comments.create(
    "Reply on a ticket. The text is mailed to its reporter, unless it is `internal`.",
    *("ticket", "text", "internal"),
    verb="add",
    caller=("author",),
    stamp=("written",),
    then=_commented,
    marks=("discloses",),
    marked_if=lambda args: not args["internal"],
)
comments.seed(caller=("author",), stamp=("written",))


@service.read()
def get_policies(ctx: Context) -> dict[str, Policy]:
    """The hours that each priority allows, and what it becomes when they run out."""
    return _policies(ctx)


def _seeded(ctx: Context, ticket: Ticket) -> None:
    due = ticket.due or _deadline(ctx, ticket)
    if not _is_running(ticket):
        ctx.update(ticket, due=due, paused=ticket.paused or ticket.closed or ctx.now)
    else:
        ctx.update(ticket, due=due, breached=ticket.breached or bool(due and due <= ctx.now))


tickets.seed(stamp=("created",), then=_seeded)


@service.timer(Ticket, when=lambda it: it.due if _is_running(it) and not it.breached else None)
def escalate(ctx: Context, ticket: Ticket) -> None:
    """A missed deadline raises the priority, and is mailed to the assignee and the manager."""
    policy = _policies(ctx).get(ticket.priority.casefold())
    priority = (policy and policy.escalates_to) or ticket.priority
    ctx.update(ticket, breached=True, priority=priority, updated=ctx.now)
    due = time_in_words(ctx, ticket.due or ctx.now)
    body = f"Ticket {ticket.id} was due on {due}. Its priority is now {priority}."
    for address in dict.fromkeys((ticket.assignee, policy.manager if policy else None)):
        if address is not None:
            mail_from(ctx, _DESK, address, f"Deadline missed: {ticket.title}", body)
