"""Paying other people: once, or by standing order."""

from datetime import datetime
from decimal import Decimal

from worldsim import Context, Currency, Operations, Refusal, Time
from worldsim.actions.money import Price
from worldsim.services._periods import Every, next_turn
from worldsim.services.bank import ledger
from worldsim.services.bank.records import Account, Payee, StandingOrder, Transaction, service


def _has_no_standing_order(ctx: Context, payee: Payee) -> None:
    for order in ctx.scan(StandingOrder, "listed", ctx.person):
        if order.payee == payee.id and order.status == "active":
            raise Refusal("conflict", f"cancel the standing order {order.id} first", "id")


payees = Operations(service, Payee, "payee")
payees.list("List those whom you can pay.")
payees.create(
    "Add someone to pay, with their account number.",
    "name",
    "number",
    verb="add",
    caller=("owner",),
)
payees.patch("Change a payee. Standing orders then go to the new number.", "name", "number")
payees.delete(then=_has_no_standing_order)

orders = Operations(service, StandingOrder, "standing_order")
orders.list("List your standing orders, each with the time of its next payment.", "status", "payee")
orders.patch(
    "Change what a standing order pays from now on, or when it ends.",
    "amount",
    "reference",
    "until",
    while_in=("active",),
    then=lambda ctx, before, after: _amend(ctx, after),
    marks=("spends",),
)
orders.move(
    "Stop a standing order.",
    "cancel",
    source=("active",),
    to="cancelled",
    then=lambda ctx, before, after: ctx.update(after, next=None),
)


@service.write(marks=("spends",))
def pay(
    ctx: Context,
    payee: str,
    amount: Price,
    currency: Currency,
    reference: str = "",
    account: str | None = None,
) -> Transaction:
    """Pay a payee now, from `account` or your first in that currency. It cannot be undone."""
    receiver = ctx.get(Payee, payee, "payee")
    return _send(ctx, _source(ctx, account, amount, currency), receiver, amount, reference)


@service.write(marks=("spends",))
def create_standing_order(
    ctx: Context,
    payee: str,
    amount: Price,
    currency: Currency,
    first: Time,
    every: Every = "month",
    reference: str = "",
    account: str | None = None,
    until: Time | None = None,
) -> StandingOrder:
    """Pay a payee at `first` and then regularly, up to and including `until`."""
    if first < ctx.now:
        raise Refusal("invalid", "the first payment cannot be in the past", "first")
    if until is not None and until < first:
        raise Refusal("invalid", "it cannot end before its first payment", "until")
    return ctx.create(
        StandingOrder(
            id=ctx.new_id(),
            owner=ctx.person,
            payee=ctx.get(Payee, payee, "payee").id,
            account=_source(ctx, account, amount, currency).id,
            amount=amount,
            currency=currency,
            reference=reference,
            every=every,
            first=first,
            next=first,
            until=until,
        )
    )


@service.timer(StandingOrder, when=lambda order: order.next)
def run_standing_order(ctx: Context, order: StandingOrder) -> None:
    """A standing order pays, or bounces. A bounced payment is not tried again."""
    payee = ctx.get(Payee, order.payee)
    try:
        _send(ctx, ctx.get(Account, order.account), payee, order.amount, order.reference)
    except Refusal as refusal:
        ledger.note_decline(ctx, payee.name, order.amount, order.currency, refusal.message)
        order = ctx.update(order, bounced=order.bounced + 1)
    schedule(ctx, order, next_turn(ctx, order.first, order.every))


def schedule(ctx: Context, order: StandingOrder, turn: datetime) -> None:
    if order.until is not None and turn > order.until:
        ctx.update(order, next=None, status="ended")
    else:
        ctx.update(order, next=turn)


def _amend(ctx: Context, order: StandingOrder) -> None:
    assert order.next is not None
    ledger.check_payable(order.amount, order.currency)
    schedule(ctx, order, order.next)


def _source(ctx: Context, id: str | None, amount: Decimal, currency: str) -> Account:
    ledger.check_payable(amount, currency)
    account = (
        ledger.paying_account(ctx, currency) if id is None else ctx.get(Account, id, "account")
    )
    ledger.check_currency(account, currency)
    return account


def _send(
    ctx: Context, source: Account, payee: Payee, amount: Decimal, reference: str
) -> Transaction:
    """If the payee's number is that of an account in this world, the money arrives there."""
    number = ledger.plain_number(payee.number)
    target = next(ctx.scan(Account, "number", number, anyones=True), None)
    if target is not None and target.id == source.id:
        raise Refusal("declined", "an account cannot pay itself", "payee")
    if target is not None and target.currency != source.currency:
        raise Refusal("declined", f"the payee's account does not take {source.currency}", "payee")
    details = {"type": "payment", "description": reference}
    entry = ledger.spend(ctx, source, amount, merchant=payee.name, paid_to=number, **details)
    if target is not None:
        payer = ctx.name_of(source.owner) or source.owner
        ledger.credit(ctx, target, amount, merchant=payer, **details)
    return entry
