"""An order's life: it is paid, can be cancelled until it ships, and follows its parcel."""

from datetime import datetime, timedelta
from decimal import Decimal
from typing import Any

from worldsim import Context, Operations, Refusal
from worldsim.actions.fields import Title
from worldsim.actions.money import ZERO, Price, in_words, spelt
from worldsim.services._days import day_in_words, later, time_in_words
from worldsim.services._letters import mail_from
from worldsim.services.bank.merchants import refund_up_to
from worldsim.services.parcels import Parcel
from worldsim.services.shop import cart
from worldsim.services.shop.catalogue import check_available, get_terms, move_stock
from worldsim.services.shop.records import Order, Product, Quantity, service

CATEGORY = "shopping"

orders = Operations(service, Order, "order")
orders.get()
orders.list("List your orders, newest first.", "status", order="ordered", newest_first=True)
orders.search("Find your orders by the names of their products.")


@service.write(marks=("spends",))
def check_out(
    ctx: Context, address: Title = "Home", card: str | None = None, at_most: Price | None = None
) -> Order:
    """Order all that is in your cart, and pay now. It is refused if the total is over `at_most`."""
    wanted = cart.wanted_in_cart(ctx)
    if not wanted:
        raise Refusal("conflict", "your cart is empty")
    for item in cart.items_of(ctx):
        ctx.delete(item)
    return _place(ctx, wanted, address, card, at_most)


@service.write(marks=("spends",))
def buy(
    ctx: Context,
    product: str,
    quantity: Quantity = 1,
    address: Title = "Home",
    card: str | None = None,
    at_most: Price | None = None,
) -> Order:
    """Order one product without the cart, and pay now, if the total is not over `at_most`."""
    return _place(ctx, [(ctx.get(Product, product, "product"), quantity)], address, card, at_most)


def drafted(ctx: Context, wanted: cart.Wanted, id: str, address: str, ordered: datetime) -> Order:
    quote = cart.quote(ctx, wanted)
    return Order(
        id=id,
        owner=ctx.person,
        summary=cart.summary_of(quote["lines"]),
        status="placed",
        address=address,
        ordered=ordered,
        cancel_until=ctx.local(ordered + timedelta(hours=get_terms(ctx).cancel_hours)),
        **quote,
    )


def label_of(ctx: Context, order: Order, wanted: cart.Wanted) -> dict[str, Any]:
    """What the carrier is told. One parcel holds it all, and waits for the slowest product."""
    return {
        "sender": get_terms(ctx).name,
        "contents": order.summary,
        "address": order.address,
        "ships": order.cancel_until,
        "days": max(product.delivery_days for product, _ in wanted),
        "needs_signature": any(product.needs_signature for product, _ in wanted),
    }


def parcel_of(ctx: Context, id: str | None) -> Parcel:
    """The carrier may know its owner by another address than a mounted shop does."""
    parcel = ctx.find(Parcel, id or "", anyones=True)
    assert parcel is not None
    return parcel


def tie(ctx: Context, order: Order, parcel: Parcel) -> Order:
    ctx.update(parcel, shop=ctx.name_here("shop"), order=order.id)
    return ctx.update(order, parcel=parcel.id, expected=parcel.expected)


def _place(
    ctx: Context, wanted: cart.Wanted, address: str, card: str | None, at_most: Decimal | None
) -> Order:
    for product, quantity in wanted:
        check_available(product, quantity)
    order = ctx.create(drafted(ctx, wanted, ctx.new_id(), address, ctx.now))
    if at_most is not None and order.total > at_most:
        raise Refusal(
            "conflict", f"the total is {in_words(order.total, order.currency)}", "at_most"
        )
    move_stock(ctx, order.lines, -1)
    if order.total:
        charge = ctx.call(
            "bank.charge",
            merchant=get_terms(ctx).name,
            amount=order.total,
            currency=order.currency,
            description=order.summary,
            category=CATEGORY,
            card=card,
        )
        order = ctx.update(order, transaction=charge.id)
    parcel = ctx.call("parcels.send_parcel", to=order.owner, **label_of(ctx, order, wanted))
    order = tie(ctx, order, parcel)
    write(ctx, order, f"Receipt: {order.summary}", _receipt(ctx, order, parcel))
    return order


def _receipt(ctx: Context, order: Order, parcel: Parcel) -> str:
    amounts = [(cart.summary_of([line]), cart.cost_of([line])) for line in order.lines]
    amounts += [("Delivery", order.delivery_fee), ("Total", order.total)]
    return "\n".join(
        [
            *(f"{what}: {in_words(amount, order.currency)}" for what, amount in amounts),
            "",
            f"It should reach {order.address} on {day_in_words(ctx, parcel.expected)}.",
            f"{parcel.carrier} tracks it as {parcel.number}.",
            f"You can cancel until {time_in_words(ctx, order.cancel_until)}.",
        ]
    )


def write(ctx: Context, order: Order, subject: str, body: str) -> None:
    mail_from(ctx, get_terms(ctx).name, order.owner, subject, f"Order {order.id}\n\n{body}")


def refund(ctx: Context, order: Order, amount: Decimal) -> str:
    """Pay back what the bank has not already, and give the sentence that says so."""
    paid = refund_up_to(ctx, order.transaction, amount) if order.transaction else ZERO
    if not paid:
        return "Nothing is left to refund."
    ctx.update(order, refunded=spelt(order.refunded + paid))
    return f"We have refunded {in_words(paid, order.currency)}."


@service.write()
def cancel_order(ctx: Context, id: str) -> Order:
    """Cancel an order before it ships, at its `cancel_until`. All of it is refunded at once."""
    ctx.call("parcels.cancel_parcel", id=orders.writable(ctx, id, ("placed",)).parcel)
    return ctx.get(Order, id)


@service.write(who="people")
def follow_parcel(ctx: Context, id: str) -> Order:
    """Bring an order into line with its parcel. The carrier does this at each of its moves."""
    order = ctx.get(Order, id)
    if order.status not in ("placed", "shipped"):
        return order
    parcel = parcel_of(ctx, order.parcel)
    if parcel.status not in ("cancelled", "sent_back", "lost"):
        return in_step_with(ctx, order, parcel)
    if parcel.status != "lost":
        move_stock(ctx, order.lines, +1)
    status = "cancelled" if parcel.status == "cancelled" else "undelivered"
    write(ctx, order, f"{status.capitalize()}: {order.summary}", refund(ctx, order, order.total))
    return ctx.update(order, status=status, expected=None)


def in_step_with(ctx: Context, order: Order, parcel: Parcel) -> Order:
    order = ctx.update(order, expected=parcel.expected, address=parcel.address)
    if parcel.delivered is None:
        return ctx.update(order, status="placed" if parcel.status == "announced" else "shipped")
    until = later(ctx, parcel.delivered, days=get_terms(ctx).return_days)
    return ctx.update(order, status="delivered", delivered=parcel.delivered, return_until=until)
