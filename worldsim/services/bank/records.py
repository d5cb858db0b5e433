"""What the bank keeps."""

from decimal import Decimal
from typing import Literal

from worldsim import Amount, Currency, Index, Person, Record, Service, Time
from worldsim.actions.fields import Title
from worldsim.actions.money import ZERO, Price, in_words
from worldsim.services._periods import Every

service = Service("bank", description="Bank accounts, cards, payees and standing orders.")

BANK = "Bank"
ALERT_FROM = Decimal("500.00")
AccountKind = Literal["current", "savings", "credit"]
CardStatus = Literal["active", "frozen", "cancelled"]


@service.collection(
    "accounts",
    visible_to=("owner",),
    indexes={"number": Index(("number",), only="number")},
    quiet=True,  # Its transactions give the news.
)
class Account(Record, frozen=True, kw_only=True):
    owner: Person
    name: str
    kind: AccountKind = "current"
    number: str = ""
    currency: Currency
    balance: Amount = ZERO
    opening_balance: Amount = ZERO
    overdraft: Price = ZERO
    alert_from: Price | None = ALERT_FROM


def _card_notice(card: "Card", op: str) -> str:
    return f"Bank card {card.name} is {card.status}"


@service.collection("cards", visible_to=("owner",), notice=_card_notice)
class Card(Record, frozen=True, kw_only=True):
    owner: Person
    account: str
    name: str
    last_digits: str
    status: CardStatus = "active"
    monthly_limit: Price | None = None
    expires: Time | None = None


def _transaction_notice(entry: "Transaction", op: str) -> str | None:
    if op != "create":
        return None
    what = "out to" if entry.amount < 0 else "in from"
    other = entry.merchant or entry.description
    return f"Bank: {in_words(abs(entry.amount), entry.currency)} {what} {other}"


@service.collection(
    "transactions",
    visible_to=("owner",),
    indexes={"card": Index(("card",), order="date", only="card")},
    search=("merchant", "description", "category"),
    notice=_transaction_notice,
)
class Transaction(Record, frozen=True, kw_only=True):
    owner: Person
    account: str
    date: Time
    amount: Amount
    currency: Currency
    merchant: str = ""
    category: str = ""
    description: str = ""
    type: str = ""
    card: str | None = None
    refunded: Amount = ZERO
    refund_of: str | None = None
    receipt_url: str = ""
    paid_to: str = ""  # The payee's number at the time, without spaces.

    @property
    def cost(self) -> Decimal:
        """What was spent, less what has been refunded."""
        return -self.amount - self.refunded


def _decline_notice(decline: "Decline", op: str) -> str:
    amount = in_words(decline.amount, decline.currency)
    return f"Bank: {amount} to {decline.merchant} was declined: {decline.reason}"


@service.collection("declines", visible_to=("owner",), notice=_decline_notice, write_once=True)
class Decline(Record, frozen=True, kw_only=True):
    owner: Person
    date: Time
    amount: Price
    currency: Currency
    merchant: str
    reason: str


@service.collection(
    "payees", visible_to=("owner",), notice=lambda payee, op: f"Payee {op}d: {payee.name}"
)
class Payee(Record, frozen=True, kw_only=True):
    owner: Person
    name: Title
    number: Title


def _order_notice(order: "StandingOrder", op: str) -> str:
    amount = in_words(order.amount, order.currency)
    return f"Standing order of {amount} a {order.every} is {order.status}"


@service.collection("standing_orders", visible_to=("owner",), notice=_order_notice)
class StandingOrder(Record, frozen=True, kw_only=True):
    owner: Person
    account: str
    payee: str
    amount: Price
    currency: Currency
    reference: str = ""
    every: Every = "month"
    first: Time
    next: Time | None = None
    until: Time | None = None
    status: Literal["active", "ended", "cancelled"] = "active"
    bounced: int = 0
