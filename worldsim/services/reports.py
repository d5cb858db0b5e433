"""Expense reports: claims for bank transactions, which another person approves."""

from typing import Annotated, Literal

from pydantic import Field

from worldsim import (
    Amount,
    Context,
    Currency,
    Index,
    Operations,
    Person,
    Record,
    Refusal,
    Service,
    Time,
)
from worldsim.actions.fields import Title
from worldsim.actions.money import Price, in_words, total
from worldsim.services._days import day_in_words, later
from worldsim.services._letters import mail_from
from worldsim.services.bank.merchants import at_bank
from worldsim.services.bank.records import Account, Transaction

service = Service(
    "reports", description="Expense reports, approved and then reimbursed.", requires=("bank",)
)

_SENDER = "Expense Reports"
_EDITABLE = ("draft", "rejected")
_CLAIMING = ("submitted", "approved", "reimbursed")

Days = Annotated[int, Field(ge=0, le=3650)]


@service.collection("policies", visible_to=("owner",), quiet=True)
class Policy(Record, frozen=True, kw_only=True):
    owner: Person
    approver: Person | None = None
    limit: Price | None = None
    excluded: tuple[str, ...] = ()
    claim_days: Days | None = None
    payout_days: Days = 3


@service.collection(
    "reports",
    visible_to=("owner", "approver"),
    indexes={"claim": Index(("transactions",))},
    notice=lambda report, op: f"Expense report of {report.owner} ({report.status}): {report.title}",
)
class Report(Record, frozen=True, kw_only=True):
    owner: Person
    title: Title
    transactions: tuple[str, ...] = ()
    lines: tuple[str, ...] = ()  # For the approver, who cannot see the transactions.
    total: Amount
    currency: Currency | None = None
    status: Literal["draft", "submitted", "rejected", "approved", "reimbursed"] = "draft"
    approver: Person | None = None
    notes: str = ""
    reason: str = ""
    submitted: Time | None = None
    decided: Time | None = None
    payout: Time | None = None


@service.read()
def get_policy(ctx: Context) -> Policy:
    """Who approves your reports, the `limit` for one expense, and the `excluded` categories.

    An expense must be claimed within `claim_days`.
    """
    return next(ctx.everything(Policy), Policy(id="usual", owner=ctx.person))


def _objection(ctx: Context, entry: Transaction, policy: Policy) -> str | None:
    if entry.cost <= 0 or entry.type == "transfer":
        return "is no expense"
    if entry.category.casefold() in map(str.casefold, policy.excluded):
        return f"is in the excluded category {entry.category}"
    if policy.limit is not None and entry.cost > policy.limit:
        return f"is over the limit of {in_words(policy.limit, entry.currency)}"
    if policy.claim_days is not None and ctx.now > later(ctx, entry.date, days=policy.claim_days):
        return f"is more than {policy.claim_days} days old"
    return None


def _claim(ctx: Context, report: Report, id: str, policy: Policy) -> Transaction:
    with at_bank(ctx):
        entry = ctx.get(Transaction, id, "transactions")
    if report.transactions.count(id) > 1:
        raise Refusal("invalid", f"transaction {id} is listed twice", "transactions")
    for other in ctx.scan(Report, "claim", id):
        if other.id != report.id and other.status in _CLAIMING:
            message = f"transaction {id} is already claimed in report {other.id}"
            raise Refusal("conflict", message, "transactions")
    if objection := _objection(ctx, entry, policy):
        raise Refusal("forbidden", f"transaction {id} {objection}", "transactions")
    return entry


def _line(ctx: Context, entry: Transaction) -> str:
    cost = in_words(entry.cost, entry.currency)
    parts = (day_in_words(ctx, entry.date), entry.merchant, entry.description, cost)
    return ", ".join(part for part in parts if part)


def _submitted(ctx: Context, before: Report, report: Report) -> None:
    policy = get_policy(ctx)
    approver = policy.approver or report.approver
    if approver is None or approver == report.owner:
        raise Refusal("invalid", "name someone else as its approver", "approver")
    claimed = [_claim(ctx, report, id, policy) for id in report.transactions]
    if len({entry.currency for entry in claimed}) != 1:
        raise Refusal("invalid", "expected transactions, all in one currency", "transactions")
    if total(entry.cost for entry in claimed) != report.total:
        message = "the total is not what the transactions cost, less any refunds"
        raise Refusal("invalid", message, "total")
    lines = tuple(_line(ctx, entry) for entry in claimed)
    report = ctx.update(
        report,
        approver=approver,
        currency=claimed[0].currency,
        lines=lines,
        reason="",
        decided=None,
    )
    body = "\n".join([f"{report.owner} claims {_sum(report)} in report {report.id}.", "", *lines])
    mail_from(ctx, _SENDER, approver, f"To approve: {report.title}", body)


def _plan_payout(ctx: Context, report: Report) -> None:
    with ctx.acting_for(report.owner):
        days = get_policy(ctx).payout_days
    ctx.update(report, payout=later(ctx, report.decided or ctx.now, days=days))


def _decided(ctx: Context, before: Report, report: Report) -> None:
    if ctx.person == report.owner:
        raise Refusal("forbidden", "no one decides on their own report", "id")
    if report.status == "approved":
        _plan_payout(ctx, report)
    subject = f"{report.status.capitalize()}: {report.title}"
    mail_from(ctx, _SENDER, report.owner, subject, report.reason or _sum(report))


def _sum(report: Report) -> str:
    return in_words(report.total, report.currency or "").strip()


_CONTENT = ("title", "transactions", "total", "approver", "notes")

reports = Operations(service, Report, "report", brief=("lines",), writers=("owner",))
reports.get()
reports.list("List your reports, and those that you are to approve.", "status", "owner")
reports.create(
    "Draft a report on some of your bank transactions, by their ids. Then submit it.",
    *_CONTENT,
    caller=("owner",),
)
reports.patch("Change a draft or a rejected report.", *_CONTENT, while_in=_EDITABLE)
reports.move(
    "Send a report to its approver. Its total must be what its transactions cost, and none of "
    "them may be claimed already.",
    "submit",
    source=_EDITABLE,
    to="submitted",
    stamp=("submitted",),
    then=_submitted,
    marks=("discloses",),
)
reports.move("Take a submitted report back.", "withdraw", source=("submitted",), to="draft")
reports.delete("Delete a draft or a rejected report.", while_in=_EDITABLE)

decisions = Operations(service, Report, "report", writers=("approver",))
decisions.move(
    "Approve someone else's report, which is then paid.",
    "approve",
    source=("submitted",),
    to="approved",
    stamp=("decided",),
    then=_decided,
    marks=("spends",),
)
decisions.move(
    "Send a report back to its owner.",
    "reject",
    "reason",
    source=("submitted",),
    to="rejected",
    stamp=("decided",),
    then=_decided,
)


def _seeded(ctx: Context, report: Report) -> None:
    if report.status == "approved" and report.payout is None:
        _plan_payout(ctx, report)


reports.seed(caller=("owner",), then=_seeded)


def _account_to_pay(ctx: Context, report: Report) -> str | None:
    """The one that paid the first expense. A starting report may name none."""
    for id in report.transactions:
        if (entry := ctx.find(Transaction, id)) is not None:
            return entry.account
    fitting = (it for it in ctx.everything(Account) if report.currency in (None, it.currency))
    return next((account.id for account in fitting), None)


@service.timer(Report, when=lambda report: report.payout if report.status == "approved" else None)
def reimburse(ctx: Context, report: Report) -> None:
    """An approved report is paid into its owner's account, and they are mailed."""
    with at_bank(ctx):
        account = _account_to_pay(ctx, report)
    if account is None:
        body = f"You have no account that can take {_sum(report)}."
        mail_from(ctx, _SENDER, report.owner, f"Not paid: {report.title}", body)
        return
    details = {"payer": _SENDER, "description": report.title, "category": "reimbursement"}
    ctx.call("bank.deposit", account=account, amount=report.total, **details)
    ctx.update(report, status="reimbursed")
    mail_from(ctx, _SENDER, report.owner, f"Reimbursed: {report.title}", _sum(report))
