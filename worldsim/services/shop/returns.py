"""Sending goods back, and the refund that follows."""

from msgspec.structs import replace

from worldsim import Context, Operations, Refusal
from worldsim.actions.money import in_words
from worldsim.services._days import day_in_words, later, time_in_words
from worldsim.services.shop.cart import cost_of, summary_of
from worldsim.services.shop.catalogue import get_terms, move_stock
from worldsim.services.shop.orders import orders, refund, write
from worldsim.services.shop.records import Line, Order, Quantity, Return, service

returns = Operations(service, Return, "return")
returns.list("List your returns, newest first.", "status", "order", order="sent", newest_first=True)


@service.write()
def return_order(
    ctx: Context,
    id: str,
    product: str | None = None,
    quantity: Quantity | None = None,
    reason: str = "",
) -> Return:
    """Send back one `product` of a delivered order, or all that may go, before `return_until`."""
    sent = send_back(ctx, id, product, quantity, reason)
    amount, day = in_words(sent.amount, sent.currency), day_in_words(ctx, sent.refund_due)
    write(ctx, ctx.get(Order, id), f"Return: {sent.summary}", f"We will refund {amount} on {day}.")
    return sent


def send_back(
    ctx: Context, id: str, product: str | None, quantity: int | None, reason: str
) -> Return:
    order = orders.writable(ctx, id, ("delivered",))
    if order.return_until is not None and ctx.now >= order.return_until:
        closed = time_in_words(ctx, order.return_until)
        raise Refusal("conflict", f"the time for returns ended on {closed}", "id")
    going = _going_back(order, product, quantity)
    counts = {line.product: line.quantity for line in going}
    lines = tuple(
        replace(line, returned=line.returned + counts.get(line.product, 0)) for line in order.lines
    )
    is_all_back = all(line.returned == line.quantity for line in lines)
    ctx.update(order, lines=lines, status="returned" if is_all_back else order.status)
    sent = Return(
        id=ctx.new_id(),
        owner=order.owner,
        order=order.id,
        summary=summary_of(going),
        lines=going,
        reason=reason,
        amount=cost_of(going),
        currency=order.currency,
        sent=ctx.now,
        refund_due=later(ctx, ctx.now, days=get_terms(ctx).refund_days),
    )
    return ctx.create(sent)


def _going_back(order: Order, product: str | None, quantity: int | None) -> tuple[Line, ...]:
    if product is None and quantity is not None:
        raise Refusal("invalid", "name the product that the quantity is of", "product")
    named = [line for line in order.lines if product in (None, line.product)]
    if not named:
        raise Refusal("not_found", "this order does not hold that product", "product")
    kept = [
        replace(line, quantity=line.quantity - line.returned, returned=0)
        for line in named
        if line.returned < line.quantity
    ]
    if not kept:
        raise Refusal("conflict", f"{named[0].name} has been sent back already", "product")
    going = tuple(line for line in kept if line.returnable)
    if not going:
        raise Refusal("conflict", f"{summary_of(kept)} cannot be returned", "product")
    if quantity is None:
        return going
    if quantity > going[0].quantity:
        raise Refusal("conflict", f"you have only {going[0].quantity} to return", "quantity")
    return (replace(going[0], quantity=quantity),)


@service.timer(Return, when=lambda sent: sent.refund_due if sent.status == "sent" else None)
def refund_return(ctx: Context, sent: Return) -> None:
    """Returned goods go back in stock, and their price is refunded. Delivery is not."""
    order = ctx.get(Order, sent.order)
    ctx.update(sent, status="refunded")
    move_stock(ctx, sent.lines, +1)
    write(ctx, order, f"Refund: {sent.summary}", refund(ctx, order, sent.amount))
