"""The phone's shop, and its recorded tracks."""

from worldsim import Context
from worldsim.adapters.clawanything.serving import Served, paged, phrase, within_days
from worldsim.adapters.dialects.columns import Column, amount
from worldsim.adapters.dialects.filters import all_words, equal, where
from worldsim.adapters.dialects.remainders import Values
from worldsim.adapters.dialects.routes import TEXT
from worldsim.adapters.dialects.tables import Table, alike

PRODUCTS = Table(
    "testmall_gui",
    "shop.products",
    "Product",
    "product_id",
    alike("name", "category", "description", "currency", "rating")
    | {"price": amount("price"), "stock_count": "stock"},
    {"name": "Unnamed"},
)
mall = Served(PRODUCTS.name, PRODUCTS)
mall.lists(
    "list_products search_products",
    "shop.list_products",
    "products",
    {"query": TEXT, "category": TEXT, **paged()}
    | dict.fromkeys(["min_price", "max_price"], (float | None, None)),
    filters=[
        all_words("query", "name", "description", "category"),
        phrase("category", "category"),
        where("min_price", lambda least, row: float(row["price"]) >= least),
        where("max_price", lambda most, row: float(row["price"]) <= most),
    ],
)
mall.gets("get_product", "shop.get_product")


@mall.on("add_to_cart", "shop.add_to_cart", {"product_id": str, "quantity": (int, 1)})
def _add(ctx: Context, request: Values) -> Values:
    product = PRODUCTS.get(ctx, request["product_id"]).record
    ctx.relay("shop.add_to_cart", product=product.id, quantity=request["quantity"])
    return {"status": "added"} | request


TRACKS = Table(
    "opentracks_gui",
    "health.workouts",
    "Track",
    "track_id",
    {
        "name": "notes",
        "activity_type": "activity",
        "start_time": "start",
        "duration_seconds": Column("minutes", lambda s: max(1, round(s / 60)), lambda m: m * 60),
        "distance_meters": Column("kilometres", lambda m: m / 1000, lambda km: km * 1000),
    },
    {"activity": "other", "minutes": 1},
)
tracks = Served(TRACKS.name, TRACKS)
tracks.lists(
    "list_tracks",
    "health.list_workouts",
    "tracks",
    {"activity_type": TEXT, "start_date": TEXT, "end_date": TEXT, **paged()},
    filters=[equal("activity_type"), *within_days("start_time")],
)


@tracks.on("get_track", "health.list_workouts", {"track_id": str})
def _track(ctx: Context, request: Values) -> Values:
    row = TRACKS.get(ctx, request["track_id"])
    ctx.saw(row.record)
    return row.values
