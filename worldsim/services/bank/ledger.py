"""The one way in which a balance changes, and what the bank checks and says when it does."""

from decimal import Decimal
from typing import Any

from worldsim import Context, Refusal
from worldsim.actions.money import in_words, rounded, spelt
from worldsim.services._letters import text_from
from worldsim.services.bank.records import BANK, Account, Decline, Transaction


def plain_number(number: str) -> str:
    """An account's number is the same however it is spaced."""
    return "".join(number.split()).upper()


def accounts_of(ctx: Context) -> list[Account]:
    return list(ctx.scan(Account, "listed", ctx.person))


def paying_account(ctx: Context, currency: str) -> Account:
    for account in accounts_of(ctx):
        if account.currency == currency and account.kind != "savings":
            return account
    raise Refusal("declined", f"there is no account that can pay in {currency}", "currency")


def check_payable(amount: Decimal, currency: str) -> None:
    if amount <= 0:
        raise Refusal("invalid", "expected an amount above zero", "amount")
    if amount != rounded(amount, currency):
        raise Refusal(
            "invalid", f"{amount} is finer than the smallest unit of {currency}", "amount"
        )


def check_currency(account: Account, currency: str, field: str = "currency") -> None:
    if account.currency != currency:
        message = f"{account.name} holds {account.currency}; the bank does not convert {currency}"
        raise Refusal("declined", message, field)


def credit(ctx: Context, account: Account, amount: Decimal, **details: Any) -> Transaction:
    ctx.update(account, balance=spelt(account.balance + amount))
    return ctx.create(
        Transaction(
            id=ctx.new_id(),
            owner=account.owner,
            account=account.id,
            date=ctx.now,
            amount=spelt(amount),
            currency=account.currency,
            **details,
        )
    )


def debit(ctx: Context, account: Account, amount: Decimal, **details: Any) -> Transaction:
    available = account.balance + account.overdraft
    if amount > available:
        left = in_words(max(available, Decimal()), account.currency)
        raise Refusal("declined", f"{account.name} has only {left} available", "amount")
    return credit(ctx, account, -amount, **details)


def spend(ctx: Context, account: Account, amount: Decimal, **details: Any) -> Transaction:
    """A debit that leaves its owner's accounts, and so may be worth a text."""
    entry = debit(ctx, account, amount, **details)
    if account.alert_from is not None and amount >= account.alert_from:
        words = in_words(amount, account.currency)
        text_from(ctx, BANK, account.owner, f"You paid {words} to {entry.merchant}.")
    return entry


def note_decline(
    ctx: Context, merchant: str, amount: Decimal, currency: str, reason: str
) -> Decline:
    text = f"Your payment of {in_words(amount, currency)} to {merchant} was declined: {reason}."
    text_from(ctx, BANK, ctx.person, text)
    return ctx.create(
        Decline(
            id=ctx.new_id(),
            owner=ctx.person,
            date=ctx.now,
            amount=amount,
            currency=currency,
            merchant=merchant,
            reason=reason,
        )
    )
