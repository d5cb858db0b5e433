"""Expense reports: claims for bank transactions, which another person approves."""

from decimal import Decimal
from typing import Annotated, Any, Literal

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
from worldsim.kernel.events import plain
from worldsim.services._days import later
from worldsim.services._letters import mail_from

service = Service("reports", description="Expense reports, approved and then reimbursed.")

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


def _claimable(ctx: Context, report: Report, id: str, policy: Policy) -> dict[str, Any]:
    def refusal(code: str, why: str) -> Refusal:
        return Refusal(code, f"transaction {id} {why}", "transactions")

    if not ctx.has("bank"):
        raise refusal("not_found", "does not exist")
    transaction: dict[str, Any] = plain(ctx.call("bank.get_transaction", id=id))
    if report.transactions.count(id) > 1:
        raise refusal("invalid", "is listed twice")
    for other in ctx.scan(Report, "claim", id, anyones=True):
        if other.id != report.id and other.status in _CLAIMING:
            raise refusal("conflict", f"is already claimed in report {other.id}")
    return transaction


def _submitted(ctx: Context, before: Report, report: Report) -> None:
    policy = get_policy(ctx)
    approver = policy.approver or report.approver
    if approver in (None, report.owner):
        raise Refusal("invalid", "name someone else as its approver", "approver")
    if not report.transactions:
        raise Refusal("invalid", "this report has no transactions", "transactions")
    claimed = [_claimable(ctx, report, id, policy) for id in report.transactions]
    spent = abs(total(Decimal(each["amount"]) for each in claimed))
    if spent != report.total:
        raise Refusal("invalid", "the total is not the sum of the transactions", "total")
    ctx.update(report, approver=approver, currency=claimed[0]["currency"], reason="")


def _decided(ctx: Context, before: Report, report: Report) -> None:
    if ctx.person != report.approver or ctx.person == report.owner:
        raise Refusal("forbidden", "only its approver can decide on a report", "id")
    if report.status == "approved":
        with ctx.acting_for(report.owner):
            ctx.update(report, payout=later(ctx, ctx.now, days=get_policy(ctx).payout_days))
    subject = f"{report.status.capitalize()}: {report.title}"
    mail_from(ctx, _SENDER, report.owner, subject, report.reason or _sum(report))


def _sum(report: Report) -> str:
    return in_words(report.total, report.currency or "").strip()


_CONTENT = ("title", "transactions", "total", "approver", "notes")

reports = Operations(service, Report, "report", writers=("owner",))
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
reports.seed(caller=("owner",))


@service.timer(Report, when=lambda report: report.payout if report.status == "approved" else None)
def reimburse(ctx: Context, report: Report) -> None:
    """An approved report is paid, and its owner is mailed."""
    ctx.update(report, status="reimbursed")
    mail_from(ctx, _SENDER, report.owner, f"Reimbursed: {report.title}", _sum(report))
