"""The cart, and what a list of goods costs. A cart holds neither stock nor a price."""

from collections.abc import Iterable, Sequence
from decimal import Decimal
from typing import Annotated, Any

from pydantic import Field

from worldsim import Context, Refusal
from worldsim.actions.money import ZERO, rounded, total
from worldsim.services.shop.catalogue import check_available, get_terms
from worldsim.services.shop.records import MOST_OF_ONE, CartItem, Line, Product, Quantity, service

Wanted = Sequence[tuple[Product, int]]


def items_of(ctx: Context) -> list[CartItem]:
    return list(ctx.scan(CartItem, "owner", ctx.person))


def wanted_in_cart(ctx: Context) -> Wanted:
    return [(ctx.get(Product, item.product), item.quantity) for item in items_of(ctx)]


def cost_of(lines: Iterable[Line]) -> Decimal:
    return total(line.price * line.quantity for line in lines)


def summary_of(lines: Iterable[Line]) -> str:
    return ", ".join(
        line.name if line.quantity == 1 else f"{line.quantity} x {line.name}" for line in lines
    )


def quote(ctx: Context, wanted: Wanted) -> dict[str, Any]:
    """The `lines`, `delivery_fee`, `total` and `currency` of an order for these goods, today."""
    if not wanted:
        return {"lines": (), "delivery_fee": ZERO, "total": ZERO, "currency": None}
    currency, terms = wanted[0][0].currency, get_terms(ctx)
    if any(product.currency != currency for product, _ in wanted):
        raise Refusal("conflict", f"one order has one currency, here {currency}", "product")
    lines = tuple(
        Line(product=it.id, name=it.name, quantity=count, price=it.price, returnable=it.returnable)
        for it, count in wanted
    )
    goods = cost_of(lines)
    is_free = terms.free_delivery_from is not None and goods >= terms.free_delivery_from
    fee = ZERO if is_free else rounded(terms.delivery_fee, currency)
    return {"lines": lines, "delivery_fee": fee, "total": total([goods, fee]), "currency": currency}


@service.read()
def get_cart(ctx: Context) -> dict[str, Any]:
    """Read your cart at today's prices, with the total that checking out would charge."""
    for item in items_of(ctx):
        ctx.saw(item)
    return quote(ctx, wanted_in_cart(ctx))


def _item_for(ctx: Context, product: str) -> CartItem | None:
    return next((item for item in items_of(ctx) if item.product == product), None)


@service.write()
def add_to_cart(ctx: Context, product: str, quantity: Quantity = 1) -> dict[str, Any]:
    """Put a product in your cart, or more of it. Nothing is reserved or charged."""
    held = _item_for(ctx, product)
    quantity += held.quantity if held else 0
    if quantity > MOST_OF_ONE:
        raise Refusal("invalid", f"a cart holds at most {MOST_OF_ONE} of a product", "quantity")
    return update_cart(ctx, product, quantity)


@service.write()
def update_cart(
    ctx: Context, product: str, quantity: Annotated[int, Field(ge=0, le=MOST_OF_ONE)]
) -> dict[str, Any]:
    """Set how many of a product your cart holds. 0 takes it out."""
    found, held = ctx.get(Product, product, "product"), _item_for(ctx, product)
    if quantity > (held.quantity if held else 0):
        check_available(found, quantity)
    if held and quantity:
        ctx.update(held, quantity=quantity)
    elif held:
        ctx.delete(held)
    elif quantity:
        ctx.create(CartItem(id=ctx.new_id(), owner=ctx.person, product=product, quantity=quantity))
    return get_cart(ctx)
