"""What a shop keeps."""

from typing import Annotated, Literal

import msgspec
from pydantic import Field

from worldsim import Currency, Index, Person, Record, Service, Time
from worldsim.actions.fields import Title
from worldsim.actions.money import ZERO, Price, in_words
from worldsim.services.parcels import TransitDays

service = Service(
    "shop",
    description="An online shop: products, a cart, orders and returns.",
    requires=("bank", "parcels"),
)

TERMS = "terms"
MOST_OF_ONE = 999
Quantity = Annotated[int, Field(ge=1, le=MOST_OF_ONE)]
Stock = Annotated[int, Field(ge=0, le=10**9)]
Days = Annotated[int, Field(ge=0, le=3650)]


@service.collection("terms", quiet=True)
class Terms(Record, frozen=True, kw_only=True):
    name: Title
    delivery_fee: Price = ZERO
    free_delivery_from: Price | None = None
    cancel_hours: Annotated[int, Field(ge=0, le=8760)] = 12
    return_days: Days = 30
    refund_days: Days = 3


@service.collection("products", search=("name", "category", "description"), quiet=True)
class Product(Record, frozen=True, kw_only=True):
    name: Title
    category: str = ""
    description: str = ""
    price: Price
    currency: Currency = "EUR"
    rating: Annotated[float, Field(ge=0, le=5)] | None = None
    stock: Stock = 100
    status: str = ""
    delivery_days: TransitDays = 2
    returnable: bool = True
    needs_signature: bool = False


@service.collection("cart", visible_to=("owner",), indexes={"owner": Index(("owner",))}, quiet=True)
class CartItem(Record, frozen=True, kw_only=True):
    owner: Person
    product: str
    quantity: Quantity = 1


class Line(msgspec.Struct, frozen=True, kw_only=True):
    """A product as it was when it was ordered."""

    product: str
    name: str
    quantity: int
    price: Price
    returnable: bool = True
    returned: int = 0


def _order_notice(order: "Order", op: str) -> str:
    return f"Order {order.status}: {order.summary}, {in_words(order.total, order.currency)}"


@service.collection("orders", visible_to=("owner",), search=("summary",), notice=_order_notice)
class Order(Record, frozen=True, kw_only=True):
    owner: Person
    summary: str
    lines: tuple[Line, ...]
    delivery_fee: Price
    total: Price
    currency: Currency
    refunded: Price = ZERO
    status: Literal["placed", "shipped", "delivered", "returned", "cancelled", "undelivered"]
    address: str
    ordered: Time
    cancel_until: Time
    expected: Time | None = None
    delivered: Time | None = None
    return_until: Time | None = None
    transaction: str | None = None
    parcel: str | None = None


def _return_notice(sent: "Return", op: str) -> str:
    return f"Return {sent.status}: {sent.summary}, {in_words(sent.amount, sent.currency)}"


@service.collection("returns", visible_to=("owner",), notice=_return_notice)
class Return(Record, frozen=True, kw_only=True):
    owner: Person
    order: str
    summary: str
    lines: tuple[Line, ...]
    reason: str = ""
    amount: Price
    currency: Currency
    status: Literal["sent", "refunded"] = "sent"
    sent: Time
    refund_due: Time
