"""Cards, and what merchants do with them."""

from decimal import Decimal

from worldsim import Context, Currency, Operations, Refusal
from worldsim.actions.money import Price, in_words, rounded, spelt, total
from worldsim.services._days import on_day
from worldsim.services.bank import ledger
from worldsim.services.bank.records import Account, Card, Decline, Transaction, service

cards = Operations(service, Card, "card")
cards.get()
cards.list("List your cards.", "status", "account")
cards.patch(
    "Rename a card, or set how much it may spend in a calendar month.",
    "name",
    "monthly_limit",
    while_in=("active", "frozen"),
)
cards.move("Make a card decline until it is unfrozen.", "freeze", source=("active",), to="frozen")
cards.move("Let a frozen card pay again.", "unfreeze", source=("frozen",), to="active")
cards.move(
    "Cancel a card for good. Whatever is charged to it from now on is declined.",
    "cancel",
    source=("active", "frozen"),
    to="cancelled",
    marks=("destroys",),
)


@service.write(who="people", marks=("spends",))
def charge(
    ctx: Context,
    merchant: str,
    amount: Price,
    currency: Currency,
    description: str = "",
    category: str = "",
    card: str | None = None,
) -> Transaction:
    """A merchant takes money from `card`, or else from the first usable card or account."""
    amount = rounded(amount, currency)
    ledger.check_payable(amount, currency)
    used = _first_usable(ctx, currency) if card is None else ctx.get(Card, card, "card")
    details = {"merchant": merchant, "description": description, "category": category}
    if used is None:
        account = ledger.paying_account(ctx, currency)
        return ledger.spend(ctx, account, amount, type="charge", **details)
    if fault := _fault_of(ctx, used):
        raise Refusal("declined", f"the card {used.name} is {fault}", "card")
    account = ctx.get(Account, used.account)
    ledger.check_currency(account, currency)
    _check_limit(ctx, used, amount, currency)
    return ledger.spend(ctx, account, amount, type="charge", card=used.id, **details)


@service.write(who="people", marks=("spends",))
def attempt_charge(
    ctx: Context,
    merchant: str,
    amount: Price,
    currency: Currency,
    description: str = "",
    category: str = "",
    card: str | None = None,
) -> Transaction | Decline:
    """As `charge`, but a decline is kept and texted to the owner, in place of a refusal."""
    try:
        return charge(ctx, merchant, amount, currency, description, category, card)
    except Refusal as refusal:
        if refusal.code != "declined":
            raise
        return ledger.note_decline(ctx, merchant, amount, currency, refusal.message)


@service.write(who="people")
def refund(ctx: Context, id: str, amount: Price | None = None) -> Transaction:
    """A merchant gives back part of a charge, or all that is left of it."""
    charged = ctx.get(Transaction, id)
    if charged.amount > 0 or charged.type in ("transfer", "payment"):
        raise Refusal("conflict", "only a merchant's charge can be refunded", "id")
    left = charged.cost
    if charged.refunded and not left:
        raise Refusal("conflict", "this charge has been refunded in full", "id")
    amount = left if amount is None else rounded(amount, charged.currency)
    ledger.check_payable(amount, charged.currency)
    if amount > left:
        message = f"only {in_words(left, charged.currency)} of this charge is left to refund"
        raise Refusal("conflict", message, "amount")
    ctx.update(charged, refunded=spelt(charged.refunded + amount))
    return ledger.credit(
        ctx,
        ctx.get(Account, charged.account),
        amount,
        type="refund",
        merchant=charged.merchant,
        category=charged.category,
        description=f"Refund: {charged.description}" if charged.description else "Refund",
        card=charged.card,
        refund_of=charged.id,
    )


def _fault_of(ctx: Context, card: Card) -> str | None:
    if card.status != "active":
        return card.status
    return "expired" if card.expires is not None and card.expires <= ctx.now else None


def _first_usable(ctx: Context, currency: str) -> Card | None:
    for card in ctx.scan(Card, "listed", ctx.person):
        if not _fault_of(ctx, card) and ctx.get(Account, card.account).currency == currency:
            return card
    return None


def _check_limit(ctx: Context, card: Card, amount: Decimal, currency: str) -> None:
    if card.monthly_limit is None:
        return
    month = ctx.scan(Transaction, "card", card.id, low=on_day(ctx, ctx.now.date().replace(day=1)))
    spent = total(entry.cost for entry in month if entry.amount < 0)
    if spent + amount > card.monthly_limit:
        left = in_words(max(card.monthly_limit - spent, Decimal()), currency)
        message = f"the card {card.name} has only {left} left of its monthly limit"
        raise Refusal("declined", message, "amount")
