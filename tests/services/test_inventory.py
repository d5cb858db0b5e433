"""Stock that runs out, and orders that fill it again."""

import pytest
from chains import mails, rows, set_off
from helpers import LENA, ME, step


@pytest.fixture
def store(live):
    return live(**rows("inventory"), end="day 40")


def counts(fork, id):
    product = fork.call("inventory.get_product", id=id)
    return product["stock"], product["on_order"], product["status"]


def test_stock_runs_out_and_the_buyer_hears_of_each_fall_once(store, refused):
    for quantity in (6, 1, 1):
        store.call("inventory.take_stock", product="rope", quantity=quantity)
    assert counts(store, "rope") == (4, 0, "low_stock")
    assert refused(store, "inventory.take_stock", product="rope", quantity=5).code == "conflict"
    store.call("inventory.count_stock", product="rope", counted=0, reason="Rotten")
    store.call("inventory.count_stock", product="rope", counted=2, reason="Found")
    assert mails(store) == [(LENA, "Low stock: Rope"), (LENA, "Out of stock: Rope")]
    moved = store.call("inventory.list_movements", product="rope")["items"]
    assert [movement["change"] for movement in moved] == [2, -4, -1, -1, -6, -3]


def test_an_order_arrives_after_the_lead_time_across_a_clock_change(store):
    store.advance("day 27 10:00")
    order = store.call("inventory.create_purchase", product="rope", quantity=3)
    assert (order["total"], order["supplier"]) == ("59.97", "Hemp Ltd")
    assert counts(store, "rope") == (12, 3, "in_stock")
    store.advance("3d")
    arrival = set_off(store, "inventory.receive", order["id"])
    assert arrival == ("03-30 10:00", "inventory.create_purchase")
    assert counts(store, "rope") == (15, 0, "in_stock")
    assert mails(store, "Rope") == [(ME, "Received: Rope")]


def test_a_supplier_delays_an_order(live, refused):
    delay = step("day 2", "ivo", "inventory.delay_purchase", id="tins", arrives="day 5 09:00")
    store = live(**rows("inventory"), timeline=[delay])
    assert (
        refused(store, "inventory.delay_purchase", id="tins", arrives="day 1").code == "forbidden"
    )
    store.advance("5d")
    assert set_off(store, "inventory.receive", "tins") == ("03-06 09:00", delay["do"])
    assert mails(store) == [(ME, "Delayed: Paint"), (ME, "Received: Paint")]


def test_an_order_is_cancelled_by_its_owner_within_a_day(store, refused):
    assert refused(store, "inventory.cancel_purchase", id="tins").code == "conflict"
    assert refused(store, "inventory.cancel_purchase", id="ivos").code == "forbidden"
    order = store.call("inventory.create_purchase", product="rope", quantity=3)
    store.call("inventory.cancel_purchase", id=order["id"])
    store.advance("3d")
    assert counts(store, "rope") == (12, 0, "in_stock")


def test_orders_that_a_supplier_does_not_take(live, refused):
    store, order = live(**rows("inventory", "integrations")), "inventory.create_purchase"
    assert refused(store, order, product="tar", quantity=1).field == "product"
    assert refused(store, order, product="paint", quantity=9).field == "quantity"
    store.call("integrations.update_integration", id="hue", status="inactive")
    assert refused(store, order, product="paint", quantity=10).code == "unavailable"
    assert store.call(order, product="paint", quantity=10, supplier="Tint")["status"] == "ordered"
