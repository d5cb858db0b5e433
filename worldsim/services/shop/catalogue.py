"""What a shop sells, and on which terms."""

from collections.abc import Iterable

from worldsim import Context, Operations, Refusal
from worldsim.actions.money import rounded
from worldsim.services.shop.records import TERMS, Line, Product, Terms, service

DISCONTINUED = "discontinued"


@service.read()
def get_terms(ctx: Context) -> Terms:
    """Read the shop's name, its delivery fee, and how long you have to cancel or return."""
    name = ctx.name_here("shop").replace("_", " ").capitalize()
    return ctx.find(Terms, TERMS) or Terms(id=TERMS, name=name)


def _level(product: Product) -> str:
    if product.status.casefold() == DISCONTINUED:
        return product.status
    return "in_stock" if product.stock else "out_of_stock"


def check_available(product: Product, quantity: int) -> None:
    if product.status.casefold() == DISCONTINUED:
        raise Refusal("conflict", f"{product.name} is no longer sold", "product")
    if quantity > product.stock:
        left = f"has only {product.stock} left" if product.stock else "is out of stock"
        raise Refusal("conflict", f"{product.name} {left}", "quantity")


def move_stock(ctx: Context, lines: Iterable[Line], sign: int) -> None:
    for line in lines:
        product = ctx.get(Product, line.product)
        product = ctx.update(product, stock=product.stock + sign * line.quantity)
        ctx.update(product, status=_level(product))


def _check_price(product: Product) -> None:
    if product.price != rounded(product.price, product.currency):
        message = f"{product.price} is finer than the smallest unit of {product.currency}"
        raise Refusal("invalid", message, "price")


def _added(ctx: Context, product: Product) -> None:
    _check_price(product)
    ctx.update(product, status=product.status or _level(product))


def _changed(ctx: Context, before: Product, product: Product) -> None:
    _check_price(product)
    ctx.update(product, status=_level(product))


_DETAILS = ("name", "price", "category", "description", "rating", "stock", "delivery_days")

products = Operations(service, Product, "product", brief=("description",))
products.get()
products.list(
    "List products. `status` is in_stock, out_of_stock or discontinued.", "category", "status"
)
products.search("Find products by name, category or description.", "category")
products.create(
    "The shop starts to sell a product.",
    *(*_DETAILS, "currency", "returnable", "needs_signature"),
    verb="add",
    then=_added,
    who="people",
)
products.patch(
    "The shop changes a product's price, stock or details, or sets `status` to discontinued.",
    *(*_DETAILS, "status"),
    then=_changed,
    who="people",
)
products.seed(then=_added)
