"""Starting rows. A seeded balance is the one at the start, and seeded history leads up to it."""

from worldsim import Amount, Context, Currency, Person, Refusal, Time
from worldsim.actions.money import ZERO, Price, spelt
from worldsim.services._periods import Every, next_turn
from worldsim.services.bank import ledger
from worldsim.services.bank.payments import schedule
from worldsim.services.bank.records import (
    ALERT_FROM,
    Account,
    AccountKind,
    Card,
    CardStatus,
    Payee,
    StandingOrder,
    Transaction,
    service,
)


@service.seed(Account)
def seed_account(
    ctx: Context,
    id: str | None = None,
    owner: Person | None = None,
    name: str | None = None,
    kind: AccountKind = "current",
    number: str = "",
    currency: Currency = "EUR",
    balance: Amount = ZERO,
    overdraft: Price = ZERO,
    alert_from: Price = ALERT_FROM,
) -> Account:
    number = ledger.plain_number(number)
    if any(ctx.scan(Account, "number", number, anyones=True)):
        raise Refusal("conflict", f"another account has the number {number}", "number")
    return ctx.create(
        Account(
            id=id or ctx.new_id(),
            owner=owner or ctx.persona,
            name=name or f"{kind.capitalize()} account",
            kind=kind,
            number=number,
            currency=currency,
            balance=balance,
            opening_balance=balance,
            overdraft=overdraft,
            alert_from=alert_from,
        )
    )


@service.seed(Card)
def seed_card(
    ctx: Context,
    id: str | None = None,
    owner: Person | None = None,
    account: str | None = None,
    name: str = "Debit card",
    last_digits: str | None = None,
    status: CardStatus = "active",
    monthly_limit: Price | None = None,
    expires: Time | None = None,
) -> None:
    held = _account_for(ctx, account, owner, None)
    ctx.create(
        Card(
            id=id or ctx.new_id(),
            owner=held.owner,
            account=held.id,
            name=name,
            last_digits=last_digits or f"{ctx.random.randrange(10_000):04}",
            status=status,
            monthly_limit=monthly_limit,
            expires=expires,
        )
    )


@service.seed(StandingOrder)
def seed_standing_order(
    ctx: Context,
    payee: str,
    amount: Price,
    first: Time,
    id: str | None = None,
    owner: Person | None = None,
    account: str | None = None,
    currency: Currency | None = None,
    reference: str = "",
    every: Every = "month",
    until: Time | None = None,
) -> None:
    held = _account_for(ctx, account, owner, currency)
    ledger.check_payable(amount, held.currency)
    with ctx.acting_for(held.owner):
        ctx.get(Payee, payee, "payee")
    order = StandingOrder(
        id=id or ctx.new_id(),
        owner=held.owner,
        account=held.id,
        payee=payee,
        amount=amount,
        currency=held.currency,
        reference=reference,
        every=every,
        first=first,
        until=until,
    )
    schedule(ctx, ctx.create(order), first if first >= ctx.now else next_turn(ctx, first, every))


@service.seed(Transaction)
def seed_transaction(
    ctx: Context,
    date: Time,
    amount: Amount,
    id: str | None = None,
    owner: Person | None = None,
    account: str | None = None,
    card: str | None = None,
    currency: Currency | None = None,
    merchant: str = "",
    category: str = "",
    description: str = "",
    type: str = "",
    receipt_url: str = "",
) -> None:
    if card is not None:
        used = ctx.find(Card, card, anyones=True)
        if used is None or account not in (None, used.account):
            raise Refusal("not_found", f"its account has no card with id {card!r}", "card")
        account = used.account
    held = _account_for(ctx, account, owner, currency)
    ctx.update(held, opening_balance=spelt(held.opening_balance - amount))
    ctx.create(
        Transaction(
            id=id or ctx.new_id(),
            owner=held.owner,
            account=held.id,
            date=date,
            amount=amount,
            currency=held.currency,
            merchant=merchant,
            category=category,
            description=description,
            type=type,
            card=card,
            receipt_url=receipt_url,
        )
    )


def _account_for(ctx: Context, id: str | None, owner: str | None, currency: str | None) -> Account:
    """The account named, or the owner's first in that currency, which is opened if need be."""
    if id is not None:
        account = ctx.find(Account, id, anyones=True)
        if account is None or owner not in (None, account.owner):
            raise Refusal("not_found", f"its owner has no account with id {id!r}", "account")
        ledger.check_currency(account, currency or account.currency)
        return account
    with ctx.acting_for(owner or ctx.persona):
        for account in ledger.accounts_of(ctx):
            if currency in (None, account.currency):
                return account
    return seed_account(ctx, owner=owner, currency=currency or "EUR")
