"""What the persona has spent, as entered on their phone."""

from collections.abc import Iterable, Iterator
from datetime import datetime
from decimal import Decimal
from typing import Any

from worldsim import Amount, Context, Currency, Index, Limit, Person, Record, Service, Time, page
from worldsim.actions.fields import Title
from worldsim.actions.money import ZERO, spelt
from worldsim.actions.service import given

service = Service("expenses", description="What the persona has spent.", offer="if_named")

OTHER = "Other"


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


def totals(expenses: Iterable[Expense]) -> dict[str, Decimal]:
    """By currency."""
    sums: dict[str, Decimal] = {}
    for expense in expenses:
        sums[expense.currency] = sums.get(expense.currency, ZERO) + expense.amount
    return {currency: spelt(amount) for currency, amount in sorted(sums.items())}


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


@service.write(marks=("destroys",))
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
