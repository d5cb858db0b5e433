"""Starting rows. An order brings its charge and its parcel along, as history."""

from msgspec.structs import replace

from worldsim import Context, Operations, Person, Refusal, Time
from worldsim.actions.fields import Title
from worldsim.services.bank.records import Transaction
from worldsim.services.parcels import Parcel
from worldsim.services.shop import cart, orders
from worldsim.services.shop.catalogue import get_terms
from worldsim.services.shop.records import (
    TERMS,
    CartItem,
    Order,
    Product,
    Quantity,
    Return,
    Terms,
    service,
)
from worldsim.services.shop.returns import send_back


def _make_the_only(ctx: Context, terms: Terms) -> None:
    ctx.delete(terms)
    if ctx.find(Terms, TERMS):
        raise Refusal("conflict", "a shop has one row of terms; mount it again for a second shop")
    ctx.create(replace(terms, id=TERMS))


Operations(service, Terms, "terms").seed(then=_make_the_only)


@service.seed(CartItem, last=True)
def seed_cart(
    ctx: Context, product: str, quantity: Quantity = 1, owner: Person | None = None
) -> None:
    with ctx.acting_for(owner or ctx.persona):
        cart.add_to_cart(ctx, product, quantity)


@service.seed(Order, last=True)
def seed_order(
    ctx: Context,
    products: dict[str, Quantity],
    id: str | None = None,
    owner: Person | None = None,
    ordered: Time | None = None,
    address: Title = "Home",
    card: str | None = None,
) -> None:
    if not products:
        raise Refusal("invalid", "expected products and their quantities", "products")
    if ordered is not None and ordered > ctx.now:
        raise Refusal("invalid", "a later order is a step of the timeline", "ordered")
    wanted = [(ctx.get(Product, each, "products"), count) for each, count in products.items()]
    with ctx.acting_for(owner or ctx.persona):
        draft = orders.drafted(ctx, wanted, id or ctx.new_id(), address, ordered or ctx.now)
        order, parcel_id = _paid(ctx, ctx.create(draft), card), ctx.new_id()
        ctx.seed(Parcel, id=parcel_id, owner=order.owner, **orders.label_of(ctx, order, wanted))
        parcel = orders.parcel_of(ctx, parcel_id)
        orders.in_step_with(ctx, orders.tie(ctx, order, parcel), parcel)


def _paid(ctx: Context, order: Order, card: str | None) -> Order:
    if not order.total:
        return order
    order = ctx.update(order, transaction=ctx.new_id())
    ctx.seed(
        Transaction,
        id=order.transaction,
        owner=order.owner,
        date=order.ordered,
        amount=-order.total,
        currency=order.currency,
        merchant=get_terms(ctx).name,
        category=orders.CATEGORY,
        description=order.summary,
        type="charge",
        card=card,
    )
    return order


@service.seed(Return, last=True)
def seed_return(
    ctx: Context,
    order: str,
    product: str | None = None,
    quantity: Quantity | None = None,
    reason: str = "",
) -> None:
    found = ctx.find(Order, order, anyones=True)
    with ctx.acting_for(found.owner if found else ctx.persona):
        send_back(ctx, order, product, quantity, reason)
