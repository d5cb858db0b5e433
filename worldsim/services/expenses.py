"""What the persona has spent, as entered on their phone."""

import re
from collections.abc import Iterable, Iterator
from datetime import datetime
from decimal import Decimal
from typing import Annotated, Any

from pydantic import AfterValidator

from worldsim import Context, Index, Limit, Person, Record, Service, Time, page
from worldsim.actions.fields import Title
from worldsim.actions.service import given

service = Service("expenses", description="What the persona has spent.", offer="if_named")

OTHER = "Other"


def _read_amount(text: str) -> str:
    """In one spelling, so that 12.5 and 12.50 are equal to a check."""
    match = re.fullmatch(r"(-?[0-9]{1,12}(?:\.[0-9]{1,3})?)", text.strip())
    if match is None:
        raise ValueError("expected an amount such as 12.50")
    return _spelt(Decimal(match[1]))


def _spelt(amount: Decimal) -> str:
    return f"{amount + 0:.3f}".removesuffix("0")


def _read_currency(text: str) -> str:
    if not re.fullmatch(r"[A-Za-z]{3}", text.strip()):
        raise ValueError("expected a currency's three letters, such as EUR")
    return text.strip().upper()


Amount = Annotated[str, AfterValidator(_read_amount)]
Currency = Annotated[str, AfterValidator(_read_currency)]


@service.collection(
    "expenses",
    visible_to=("owner",),
    indexes={"newest": Index(("owner",), "date")},
    notice=lambda expense, op: f"Expense {op}d: {expense.title}",
)
class Expense(Record, frozen=True, kw_only=True):
    owner: Person
    title: str
    amount: Amount
    currency: Currency
    category: str = OTHER
    date: Time
    note: str = ""


def spent(
    ctx: Context, start: datetime | None, end: datetime | None, cursor: str | None = None
) -> Iterator[Expense]:
    """Newest first, from `start` up to but not including `end`."""
    found = ctx.scan(
        Expense, "newest", ctx.person, low=start, high=end, backwards=True, after=cursor
    )
    return (expense for expense in found if expense.date != end)


def totals(expenses: Iterable[Expense]) -> dict[str, str]:
    """By currency."""
    sums: dict[str, Decimal] = {}
    for expense in expenses:
        sums[expense.currency] = sums.get(expense.currency, Decimal()) + Decimal(expense.amount)
    return {currency: _spelt(amount) for currency, amount in sorted(sums.items())}


@service.write()
def create_expense(
    ctx: Context,
    title: Title,
    amount: Amount,
    currency: Currency,
    category: Title = OTHER,
    date: Time | None = None,
    note: str = "",
) -> Expense:
    """Enter an expense, by default of now. `amount` is a decimal string; a refund's is negative."""
    expense = Expense(
        id=ctx.new_id(),
        owner=ctx.person,
        title=title,
        amount=amount,
        currency=currency,
        category=category,
        date=date or ctx.now,
        note=note,
    )
    return ctx.create(expense)


@service.write()
def update_expense(
    ctx: Context,
    id: str,
    title: Title | None = None,
    amount: Amount | None = None,
    currency: Currency | None = None,
    category: Title | None = None,
    date: Time | None = None,
    note: str | None = None,
) -> Expense:
    """Change the given fields of an expense."""
    fields = given(
        title=title, amount=amount, currency=currency, category=category, date=date, note=note
    )
    return ctx.update(ctx.get(Expense, id), **fields)


@service.write()
def delete_expense(ctx: Context, id: str) -> dict[str, str]:
    """Delete an expense for good."""
    ctx.delete(ctx.get(Expense, id))
    return {"deleted": id}


@service.read()
def list_expenses(
    ctx: Context,
    start: Time | None = None,
    end: Time | None = None,
    limit: Limit = 100,
    cursor: str | None = None,
) -> dict[str, Any]:
    """List expenses, newest first. The window excludes `end`."""
    return page(spent(ctx, start, end, cursor), limit)
