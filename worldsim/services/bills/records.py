"""What billers and providers keep."""

from decimal import Decimal
from typing import Annotated, Literal

from pydantic import Field

from worldsim import Currency, Index, Person, Record, Service, Time
from worldsim.actions.fields import Title
from worldsim.actions.money import ZERO, Price, in_words
from worldsim.services._periods import Every

service = Service(
    "bills", description="Bills to pay, autopay and subscriptions.", requires=("bank",)
)

LATE_FEE = Decimal("5.00")
Days = Annotated[int, Field(ge=0, le=365)]


def _bill_notice(bill: "Bill", op: str) -> str:
    amount = in_words(bill.amount + bill.fees, bill.currency)
    return f"Bill from {bill.biller} is {bill.status}: {amount}, due {bill.due:%Y-%m-%d}"


@service.collection(
    "bills", visible_to=("owner",), search=("biller", "description"), notice=_bill_notice
)
class Bill(Record, frozen=True, kw_only=True):
    owner: Person
    biller: Title
    description: str = ""
    amount: Price
    currency: Currency
    late_fee: Price
    fees: Price = ZERO
    status: Literal["open", "overdue", "paid", "withdrawn"] = "open"
    issued: Time
    due: Time
    reminder: Time | None = None
    paid: Time | None = None
    transaction: str | None = None


@service.collection(
    "autopays", visible_to=("owner",), notice=lambda it, op: f"Autopay {op}d: {it.biller}"
)
class Autopay(Record, frozen=True, kw_only=True):
    owner: Person
    biller: Title
    card: str | None = None
    up_to: Price | None = None


@service.collection("plans", quiet=True)
class Plan(Record, frozen=True, kw_only=True):
    provider: Title
    name: Title = "Standard"
    price: Price
    currency: Currency = "EUR"
    every: Every = "month"
    trial_days: Days = 0
    notice_days: Days = 0


def _subscription_notice(it: "Subscription", op: str) -> str:
    return (
        f"Subscription to {it.name} is {it.status}: {in_words(it.price, it.currency)} a {it.every}"
    )


@service.collection(
    "subscriptions",
    visible_to=("owner",),
    indexes={"plan": Index(("plan",))},
    notice=_subscription_notice,
)
class Subscription(Record, frozen=True, kw_only=True):
    owner: Person
    plan: str
    name: str
    price: Price
    currency: Currency
    every: Every
    card: str | None = None
    status: Literal["trial", "active", "past_due", "ended"]
    started: Time
    first_payment: Time
    renews: Time | None = None
    reminder: Time | None = None
    ends: Time | None = None
    declines: int = 0
