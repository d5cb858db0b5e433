"""The shop: its products, the cart, and orders to cancel or return."""

from collections.abc import Iterator
from functools import partial

from worldsim.actions.money import in_words
from worldsim.services._days import time_in_words
from worldsim.services.phone import dialogs, wording
from worldsim.services.phone.forms import field
from worldsim.services.phone.registry import App
from worldsim.services.phone.screen import theme
from worldsim.services.phone.screen.nodes import Node, row, scrolling, text
from worldsim.services.phone.ui import Ui
from worldsim.services.phone.widgets import (
    QUERY,
    avatar,
    bar,
    button,
    fact,
    heading,
    icon_button,
    item,
    listing,
    page,
    paragraphs,
    search_box,
    searched,
    section,
)
from worldsim.services.shop.cart import items_of, quote, summary_of, wanted_in_cart
from worldsim.services.shop.catalogue import DISCONTINUED, get_terms
from worldsim.services.shop.records import CartItem, Line, Order, Product

_TOASTS: dict[tuple[str, str | None], str] = {
    ("conflict", "quantity"): "There is not enough in stock",
    ("conflict", "product"): "A product is no longer sold, or is in another currency",
    ("conflict", "id"): "It is too late for that",
    ("declined", "amount"): "Your payment was declined",
    ("declined", "currency"): "You have no account in this currency",
}

app = App("shop", "org.worldsim.shop", "cart", "#d9730d", service="shop", toasts=_TOASTS)


def _cart_button(ui: Ui) -> Node:
    return icon_button("cart", "Cart", lambda: ui.go("cart"))


def _availability(it: Product) -> str:
    if it.status.casefold() == DISCONTINUED:
        return "No longer sold"
    return f"{it.stock} in stock" if it.stock else "Out of stock"


def _amount(words: str, id: str = "price") -> Node:
    return text(words, 42, bold=True, id=id)


def _at_the_foot(*parts: Node | None) -> Node:
    return row(*parts, justify="end", pad=(theme.MARGIN, 24), gap=24)


@app.page
def main(ui: Ui) -> Node:
    ctx = ui.ctx
    found = searched(ui, Product) if ui[QUERY].strip() else ctx.scan(Product, "listed", ())
    orders_button = icon_button("archive", "Orders", lambda: ui.go("orders"))
    return page(
        heading(get_terms(ctx).name, orders_button, _cart_button(ui)),
        search_box(ui, "Search products"),
        listing((_offer(ui, it) for it in found), "No products", "cart"),
    )


def _offer(ui: Ui, it: Product) -> Node:
    return item(
        it.name,
        " · ".join(filter(None, [it.category, _availability(it)])),
        lead=avatar(it.name),
        end=_amount(in_words(it.price, it.currency)),
        shows=[it],
        on_tap=lambda: ui.go("product", id=it.id),
    )


@app.page
def product(ui: Ui) -> Node:
    it, terms = ui.ctx.get(Product, ui["id"]), get_terms(ui.ctx)

    def add() -> None:
        ui.do_online("shop.add_to_cart", product=it.id)
        ui.toast("Added to cart")

    returns = f"Return within {wording.counted(terms.return_days, 'day')}"
    rows = [
        text(it.name, theme.TITLE, lines=None, pad=(theme.MARGIN, 12), id="name"),
        text(in_words(it.price, it.currency), 72, pad=(theme.MARGIN, 12), id="price"),
        fact("star", "" if it.rating is None else f"{it.rating:g} out of 5"),
        fact("archive", _availability(it), f"{wording.counted(it.delivery_days, 'day')} by post"),
        fact("reply", returns if it.returnable else "Cannot be returned"),
        *paragraphs(it.description),
    ]
    return page(
        bar(ui, it.category or "Product", _cart_button(ui)),
        scrolling(rows),
        _at_the_foot(button("Add to cart", add)),
        shows=[it],
    )


@app.page
def cart(ui: Ui) -> Node:
    items = items_of(ui.ctx)
    if not items:
        return page(bar(ui, "Cart"), listing([], "Your cart is empty", "cart"))
    cost = quote(ui.ctx, wanted_in_cart(ui.ctx))
    total = in_words(cost["total"], cost["currency"])
    ui.prefill(address="Home")

    def check_out() -> None:
        ui.need_internet()
        ui.finish(
            "Order placed", "shop.check_out", address=ui.required("address", "Enter an address")
        )

    rows = [
        *(_in_cart(ui, each) for each in items),
        item("Delivery", end=_amount(in_words(cost["delivery_fee"], cost["currency"]), "fee")),
        item("Total", end=_amount(total, "total"), strong=True),
        row(field(ui, "address", "Deliver to"), pad=(theme.MARGIN, 12)),
    ]
    ask = dialogs.confirm(ui, f"Pay {total} now?", "Pay", check_out)
    return page(bar(ui, "Cart"), scrolling(rows), _at_the_foot(button("Check out", ask)))


def _in_cart(ui: Ui, held: CartItem) -> Node:
    it = ui.ctx.get(Product, held.product)
    update = partial(ui.do_online, "shop.update_cart", product=it.id)
    stepper = row(
        icon_button(
            "minus", f"Fewer {it.name}", partial(update, quantity=held.quantity - 1), id="fewer"
        ),
        text(str(held.quantity), theme.LARGE, id="quantity"),
        icon_button(
            "add", f"More {it.name}", partial(update, quantity=held.quantity + 1), id="more"
        ),
    )
    price = f"{in_words(it.price, it.currency)} each"
    return item(it.name, price, lead=avatar(it.name), end=stepper, shows=[held, it])


@app.page
def orders(ui: Ui) -> Node:
    rows = (
        item(
            it.summary,
            f"{it.status.capitalize()} · {wording.near_day(ui.ctx, it.ordered.date())}",
            end=_amount(in_words(it.total, it.currency), "total"),
            shows=[it],
            on_tap=partial(ui.go, "order", id=it.id),
        )
        for it in ui.ctx.scan(Order, "listed", ui.ctx.person, backwards=True)
    )
    return page(bar(ui, "Orders"), listing(rows, "No orders", "archive"))


@app.page
def order(ui: Ui) -> Node:
    it = ui.ctx.get(Order, ui["id"])
    cancel = partial(ui.do_online, "shop.cancel_order", id=it.id)
    ask = dialogs.confirm(ui, "Cancel this order?", "Yes", cancel)
    return page(
        bar(ui, "Order"),
        scrolling(_details(ui, it)),
        _at_the_foot(button("Cancel order", ask)) if it.status == "placed" else None,
        shows=[it],
    )


def _details(ui: Ui, it: Order) -> Iterator[Node | None]:
    ctx = ui.ctx
    arrival = it.delivered or it.expected
    when = "" if arrival is None else time_in_words(ctx, arrival)
    yield fact(
        "archive", it.status.capitalize(), when if it.delivered else when and f"Expected {when}"
    )
    yield fact("place", it.address)
    refunded = f"{in_words(it.refunded, it.currency)} refunded" if it.refunded else ""
    yield fact("wallet", in_words(it.total, it.currency), refunded)
    if it.status == "placed":
        yield fact("clock", f"Cancel until {time_in_words(ctx, it.cancel_until)}")
    takes_returns = False
    if it.status == "delivered" and it.return_until is not None and ctx.now < it.return_until:
        takes_returns = True
        yield fact("reply", f"Return until {time_in_words(ctx, it.return_until)}")
    yield section("Products")
    yield from (_line(ui, it, line, takes_returns) for line in it.lines)


def _line(ui: Ui, it: Order, line: Line, takes_returns: bool) -> Node:
    send = partial(ui.do_online, "shop.return_order", id=it.id, product=line.product, quantity=1)
    ask = dialogs.confirm(ui, f"Send back one {line.name}?", "Send back", send, line.product)
    can_go = takes_returns and line.returnable and line.returned < line.quantity
    return item(
        summary_of([line]),
        f"{in_words(line.price, it.currency)} each",
        f"{line.returned} returned" if line.returned else None,
        end=button("Return", ask, filled=False) if can_go else None,
    )
