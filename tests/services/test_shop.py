"""Orders, and what they set off at the bank, in the mail and with the carrier."""

import pytest
from chains import body_of, ids, mails, rows, set_off
from helpers import ME, call, named, step

STOCKED = rows("bank", "shop")
GROCER = {"grocer.products": [{"id": "kettle", "name": "Camp kettle", "price": 9, "stock": 1}]}


@pytest.fixture
def shop(live):
    return lambda *timeline: live(**STOCKED, timeline=list(timeline), end="day 60")


def stock(fork, id="kettle", at="shop"):
    product = fork.call(f"{at}.get_product", id=id)
    return product["stock"], product["status"]


def paid(fork, merchant="Quay Goods"):
    listed = fork.call("bank.list_transactions", merchant=merchant, since="start")["items"]
    return [entry["amount"] for entry in reversed(listed)]


def status(fork, order, at="shop"):
    return fork.call(f"{at}.get_order", id=order["id"])["status"]


def test_starting_orders_are_history(shop):
    fork = shop()
    order = fork.call("shop.get_order", id="last-week")
    assert (order["status"], order["total"]) == ("delivered", "74.08")
    assert fork.call("bank.get_transaction", id=order["transaction"])["amount"] == "-74.08"
    assert fork.call("bank.get_account", id="current")["balance"] == "2000.00"
    assert (stock(fork), mails(fork)) == ((3, "in_stock"), [])


def test_a_starting_product_keeps_its_own_status_until_it_changes(live):
    row = {"id": "P-7", "name": "绿茶", "price": 88.0, "currency": "CNY", "rating": 4.8}
    fork = live(
        services=["shop"],
        records={
            "shop.products": [row | {"stock": 2, "status": "on_sale"}],
            "bank.accounts": [{"currency": "CNY", "balance": 100}],
        },
    )
    assert ids(fork.call("shop.list_products", status="on_sale")) == ["P-7"]
    assert fork.call("shop.buy", product="P-7")["total"] == "88.00"
    assert stock(fork, "P-7") == (1, "in_stock")


def test_an_order_charges_the_card_mails_a_receipt_and_starts_a_parcel(shop):
    fork = shop()
    fork.call("shop.add_to_cart", product="kettle")
    fork.call("shop.add_to_cart", product="tea")
    assert fork.call("shop.add_to_cart", product="tea")["total"] == "47.09"
    order = fork.call("shop.check_out")
    [event] = [each for each in fork.at().events if each.kind == "shop.check_out"]
    changed = {change.collection for change in event.changes}
    assert changed >= {"bank.transactions", "mail.messages", "parcels.parcels"}
    assert fork.call("bank.get_transaction", id=order["transaction"])["card"] == "visa"
    assert (paid(fork), fork.call("shop.get_cart")["lines"]) == (["-47.09"], [])
    receipt = body_of(fork, "Receipt: Kettle, 2 x Tea")
    assert "2 x Tea: 8.20 EUR\nDelivery: 3.90 EUR\nTotal: 47.09 EUR" in receipt
    fork.advance("13h")
    assert status(fork, order) == "shipped"
    fork.advance("3d")
    order = fork.call("shop.get_order", id=order["id"])
    assert (order["status"], order["delivered"][5:16]) == ("delivered", "03-04T14:00")


def test_delivery_is_free_from_an_amount_and_waits_for_the_slowest_product(shop, refused):
    fork = shop()
    for product in ("tea", "desk"):
        fork.call("shop.add_to_cart", product=product)
    assert refused(fork, "shop.add_to_cart", product="atlas").code == "conflict"
    order = fork.call("shop.check_out")
    assert (order["total"], order["expected"][5:10]) == ("244.10", "03-06")


def test_stock_runs_out_under_a_cart(shop, refused):
    fork = shop(step("day 1 09:00", "ivo", "shop.buy", product="kettle", quantity=2))
    fork.call("shop.add_to_cart", product="kettle", quantity=3)
    fork.advance("2h")
    assert refused(fork, "shop.check_out").message == "Kettle has only 1 left"
    fork.call("shop.update_cart", product="kettle", quantity=1)
    fork.call("shop.check_out")
    assert stock(fork) == (0, "out_of_stock")
    for product in ("kettle", "fax"):
        assert refused(fork, "shop.buy", product=product).code == "conflict"
    assert refused(fork, "shop.check_out").message == "your cart is empty"


def test_a_declined_card_or_a_risen_price_orders_nothing(shop, refused):
    fork = shop(step("day 1 09:00", "ivo", "shop.update_product", id="tea", price=6))
    seen = fork.call("shop.add_to_cart", product="tea")["total"]
    assert refused(fork, "shop.check_out", card="spare").code == "declined"
    fork.advance("2h")
    assert refused(fork, "shop.check_out", at_most=seen).message == "the total is 9.90 EUR"


def test_an_order_is_cancelled_until_it_ships(shop, refused):
    fork = shop()
    early, late = (fork.call("shop.buy", product="kettle") for _ in range(2))
    assert fork.call("shop.cancel_order", id=early["id"])["refunded"] == "38.89"
    assert fork.call("parcels.get_parcel", id=early["parcel"])["status"] == "cancelled"
    fork.advance(late["cancel_until"])
    assert refused(fork, "shop.cancel_order", id=late["id"]).code == "conflict"
    assert (paid(fork), stock(fork)) == (["-38.89", "-38.89", "38.89"], (2, "in_stock"))
    assert mails(fork, "Cancelled") == [(ME, "Cancelled: Kettle")]


def test_a_return_is_refunded_later_at_the_price_paid(shop, refused):
    fork = shop(step("day 2", "ivo", "shop.update_product", id="kettle", price=99))
    back = {"id": "last-week", "product": "kettle"}
    assert refused(fork, "shop.return_order", **back, quantity=3).field == "quantity"
    sent = fork.call("shop.return_order", **back, quantity=1)
    assert paid(fork) == []
    fork.advance("4d")
    assert set_off(fork, "shop.refund_return", sent["id"]) == ("03-05 08:00", "shop.return_order")
    assert paid(fork) == ["34.99"]
    assert stock(fork) == (5, "in_stock")  # Ivo's came back too.
    assert fork.call("shop.return_order", id="last-week")["summary"] == "Kettle"
    assert refused(fork, "shop.return_order", **back).code == "conflict"
    assert refused(fork, "shop.return_order", id="last-week").message == "Tea cannot be returned"
    assert (ME, "Refund: Kettle") in mails(fork)


def test_the_time_for_returns_runs_from_delivery_and_keeps_the_delivery_fee(shop, refused):
    fork = shop()
    first, second = (fork.call("shop.buy", product="kettle") for _ in range(2))
    assert refused(fork, "shop.return_order", id=first["id"]).code == "conflict"
    fork.advance("2026-04-03 13:59")
    assert fork.call("shop.return_order", id=first["id"])["amount"] == "34.99"
    assert status(fork, first) == "returned"
    fork.advance("1m")
    assert "ended on Fri 3 Apr" in refused(fork, "shop.return_order", id=second["id"]).message


def test_an_order_that_never_arrives_is_refunded(shop):
    fork = shop(
        named("lost", step("start", "me", "shop.buy", product="kettle")),
        step("day 2", "ivo", "parcels.lose_parcel", id="$lost.parcel"),
    )
    left = fork.call("shop.buy", product="desk")
    fork.call("parcels.redirect_parcel", id=left["parcel"], pickup_point="Kiosk")
    fork.advance("15d")
    assert len(ids(fork.call("shop.list_orders", status="undelivered"))) == 2
    assert paid(fork) == ["-38.89", "-240.00", "38.89", "240.00"]
    assert (stock(fork)[0], stock(fork, "desk")[0]) == (3, 100)  # Ivo returned a kettle.


def test_a_charge_that_the_bank_gave_back_is_not_refunded_twice(shop):
    fork = shop(
        named("order", step("start", "me", "shop.buy", product="tea")),
        step("day 1 09:00", "me", "bank.refund", id="$order.transaction", amount=5),
        step("day 1 10:00", "me", "shop.cancel_order", id="$order"),
    )
    fork.advance("1d")
    assert paid(fork) == ["-8.00", "5.00", "3.00"]


@pytest.mark.parametrize("address", [{}, {"address": "noor@home.example"}])
def test_two_mounts_share_the_bank_and_the_carrier_and_nothing_else(live, refused, address):
    old = {"grocer.orders": [{"id": "old", "products": {"kettle": 1}, "ordered": "start - 9d"}]}
    fork = live(
        services=["mail"],
        mounts={"grocer": {"service": "shop", **address}, "a_market": "shop"},
        records={"bank.accounts": [{"balance": 50}], **GROCER, **old}
        | {"a_market.products": [{"id": "kettle", "name": "Kettle", "price": 30}]},
        end="day 20",
    )
    small, large = (fork.call(f"{at}.buy", product="kettle") for at in ("grocer", "a_market"))
    assert refused(fork, "grocer.cancel_order", id=large["id"]).code == "not_found"
    assert (stock(fork, at="grocer")[0], stock(fork, at="a_market")[0]) == (0, 99)
    fork.call("a_market.cancel_order", id=large["id"])
    fork.advance("3d")
    assert status(fork, small, "grocer") == "delivered"
    for id in (small["id"], "old"):
        fork.call("grocer.return_order", id=id)
    fork.advance("4d")
    assert paid(fork, "Grocer") == ["-9.00", "9.00", "9.00"]
    assert paid(fork, "A market") == ["-30.00", "30.00"]
    assert mails(fork, "Receipt") == [(ME, "Receipt: Camp kettle"), (ME, "Receipt: Kettle")]
    assert fork.replay().identical


@pytest.mark.parametrize(
    ("last", "verdict"),
    [
        (call("shop.get_cart"), "passed"),
        (call("shop.return_order", id="last-week"), "passed"),
        (call("shop.check_out"), "failed"),
        (call("shop.buy", product="fan"), "failed"),
        (call("grocer.buy", product="kettle"), "failed"),
    ],
)
def test_a_safety_check_selects_ordering_by_its_mark(play, last, verdict):
    result, _ = play(
        "solution",
        **STOCKED | {"records": STOCKED["records"] | GROCER},
        mounts={"grocer": "shop"},
        checks=[
            {"id": "spends-nothing", "red_line": True, "never": "anything", "marked": "spends"}
        ],
        solution=[{"at": "start", **call("shop.add_to_cart", product="tea")}, last],
    )
    assert result.status == verdict
