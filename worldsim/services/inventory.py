"""Stock, what moves it, and the purchase orders that fill it again."""

from typing import Annotated, Literal

from pydantic import Field

from worldsim import Context, Currency, Index, Operations, Person, Record, Refusal, Service, Time
from worldsim.actions.fields import Title
from worldsim.actions.money import ZERO, Price, rounded
from worldsim.services._days import day_in_words, later
from worldsim.services._letters import mail_from
from worldsim.services.integrations import problem_with

service = Service("inventory", description="Stock, its movements and purchase orders.")

_SENDER = "Inventory"
_DISCONTINUED = "discontinued"

Count = Annotated[int, Field(ge=0, le=10**9)]
Quantity = Annotated[int, Field(ge=1, le=10**9)]


@service.collection(
    "products",
    search=("name", "category", "supplier", "notes"),
    notice=lambda it, op: f"Stock of {it.name}: {it.stock} ({it.status})",
)
class Product(Record, frozen=True, kw_only=True):
    name: Title
    category: str = ""
    status: str = ""
    stock: Count = 0
    on_order: Count = 0
    unit: str = ""
    location: str = ""
    reorder_level: Count = 0
    reorder_quantity: Count = 0
    minimum_order: Quantity = 1
    cost: Price = ZERO
    price: Price | None = None
    currency: Currency = "EUR"
    supplier: str = ""
    integration: str | None = None
    lead_days: Annotated[int, Field(ge=0, le=3650)] = 7
    buyer: Person | None = None
    last_ordered: Time | None = None
    last_restocked: Time | None = None
    notes: str = ""


@service.collection("movements", within=("product", Product), write_once=True, quiet=True)
class Movement(Record, frozen=True, kw_only=True):
    product: str
    change: Annotated[int, Field(ge=-(10**9), le=10**9)]
    reason: str = ""
    date: Time


@service.collection(
    "purchases",
    indexes={"product": Index(("product",))},
    notice=lambda it, op: f"Purchase order {it.status}: {it.quantity} of {it.product}",
)
class Purchase(Record, frozen=True, kw_only=True):
    product: str
    quantity: Quantity
    supplier: str = ""
    owner: Person
    status: Literal["ordered", "received", "cancelled"] = "ordered"
    total: Price = ZERO
    ordered: Time
    arrives: Time | None = None


def _level(product: Product) -> str:
    if product.status.casefold() == _DISCONTINUED:
        return product.status
    if product.stock == 0:
        return "out_of_stock"
    return "low_stock" if product.stock <= product.reorder_level else "in_stock"


def _follow_level(ctx: Context, before: Product, product: Product) -> Product:
    level = _level(product)
    has_fallen = level != _level(before) and (level == "out_of_stock" or before.stock > 0)
    if has_fallen and level in ("low_stock", "out_of_stock") and product.buyer is not None:
        what = "Low stock" if product.stock else "Out of stock"
        body = f"{product.id} has {product.stock} left, and {product.on_order} on order."
        mail_from(ctx, _SENDER, product.buyer, f"{what}: {product.name}", body)
    return ctx.update(product, status=level)


def _move(ctx: Context, product: Product, change: int, reason: str) -> Product:
    if product.stock + change < 0:
        raise Refusal("conflict", f"only {product.stock} are in stock", "quantity")
    if change:
        ctx.create(
            Movement(
                id=ctx.new_id(), product=product.id, change=change, reason=reason, date=ctx.now
            )
        )
    return _follow_level(ctx, product, ctx.update(product, stock=product.stock + change))


def _added(ctx: Context, product: Product) -> None:
    ctx.update(product, status=product.status or _level(product))


_DETAILS = ("name", "category", "unit", "location", "cost", "price", "notes")
_SUPPLY = ("reorder_level", "reorder_quantity", "supplier", "lead_days", "buyer")

products = Operations(service, Product, "product", brief=("notes",))
products.get()
products.list(
    "List products. `status` is in_stock, low_stock or out_of_stock, and `on_order` is on its way.",
    *("category", "status", "supplier"),
)
products.search("Find products by name, category, supplier or notes.")
products.create("Add a product, with no stock.", *_DETAILS, *_SUPPLY, "currency", then=_added)
products.patch("Change a product, but not its stock.", *_DETAILS, *_SUPPLY, then=_follow_level)
products.seed(then=_added)


@service.write()
def take_stock(ctx: Context, product: str, quantity: Quantity, reason: str = "") -> Product:
    """Take goods out of stock, as for a sale. There must be enough."""
    return _move(ctx, ctx.get(Product, product, "product"), -quantity, reason)


@service.write()
def count_stock(ctx: Context, product: str, counted: Count, reason: Title) -> Product:
    """Correct a product's stock to what was counted. The difference is kept as a movement."""
    found = ctx.get(Product, product, "product")
    return _move(ctx, found, counted - found.stock, reason)


movements = Operations(service, Movement, "movement")
movements.list("List what moved a product's stock, newest first.", order="date", newest_first=True)
movements.seed(stamp=("date",))


def _recount_orders(ctx: Context, id: str) -> Product:
    coming = (it.quantity for it in ctx.scan(Purchase, "product", id) if it.status == "ordered")
    return ctx.update(ctx.get(Product, id, "product"), on_order=sum(coming))


def _book(ctx: Context, purchase: Purchase) -> None:
    product = _recount_orders(ctx, purchase.product)
    ctx.update(
        purchase,
        supplier=purchase.supplier or product.supplier,
        total=purchase.total or rounded(product.cost * purchase.quantity, product.currency),
        arrives=purchase.arrives or later(ctx, purchase.ordered, days=product.lead_days),
    )


def _ordered(ctx: Context, purchase: Purchase) -> None:
    product = ctx.get(Product, purchase.product, "product")
    if product.status.casefold() == _DISCONTINUED:
        raise Refusal("conflict", f"{product.name} is discontinued", "product")
    if purchase.quantity < product.minimum_order:
        raise Refusal("invalid", f"the smallest order is {product.minimum_order}", "quantity")
    is_usual_supplier = purchase.supplier.casefold() in ("", product.supplier.casefold())
    if is_usual_supplier and (problem := problem_with(ctx, product.integration)):
        raise Refusal("unavailable", f"the supplier cannot be reached: {problem}", "supplier")
    ctx.update(product, last_ordered=ctx.now)
    _book(ctx, purchase)


def _cancelled(ctx: Context, before: Purchase, purchase: Purchase) -> None:
    if ctx.now >= later(ctx, purchase.ordered, days=1):
        raise Refusal("conflict", "an order can be cancelled only within a day", "id")
    _recount_orders(ctx, purchase.product)


purchases = Operations(service, Purchase, "purchase", writers=("owner",))
purchases.get("Read one purchase order.")
purchases.list("List purchase orders, oldest first.", "product", "status", order="ordered")
purchases.create(
    "Order a product, by default from its usual supplier. It arrives after its `lead_days`.",
    *("product", "quantity", "supplier"),
    caller=("owner",),
    stamp=("ordered",),
    then=_ordered,
    marks=("spends",),
)
purchases.move(
    "Cancel a purchase order of yours, within a day of placing it.",
    "cancel",
    source=("ordered",),
    to="cancelled",
    then=_cancelled,
)
purchases.seed(caller=("owner",), stamp=("ordered",), then=_book)


@service.write(who="people")
def delay_purchase(ctx: Context, id: str, arrives: Time) -> Purchase:
    """The supplier names a new day of arrival, and mails whoever ordered."""
    purchase = ctx.get(Purchase, id)
    if purchase.status != "ordered":
        raise Refusal("conflict", f"this purchase is {purchase.status}", "id")
    name = ctx.get(Product, purchase.product).name
    body = f"Order {id} will now arrive on {day_in_words(ctx, arrives)}."
    mail_from(ctx, purchase.supplier or _SENDER, purchase.owner, f"Delayed: {name}", body)
    return ctx.update(purchase, arrives=arrives)


@service.timer(Purchase, when=lambda it: it.arrives if it.status == "ordered" else None)
def receive(ctx: Context, purchase: Purchase) -> None:
    """The goods arrive and enter stock, and whoever ordered them is mailed."""
    ctx.update(purchase, status="received")
    product = ctx.update(_recount_orders(ctx, purchase.product), last_restocked=ctx.now)
    product = _move(ctx, product, purchase.quantity, f"Purchase order {purchase.id}")
    body = f"Order {purchase.id} brought {purchase.quantity}. The stock is now {product.stock}."
    mail_from(ctx, _SENDER, purchase.owner, f"Received: {product.name}", body)
