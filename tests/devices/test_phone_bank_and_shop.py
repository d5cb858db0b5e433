"""Money, handled by touch."""

import pytest
from chains import mails, rows
from helpers import ME, call
from phones import WITH_A_PHONE, Hand

KEYS = rows("bank", "shop") | WITH_A_PHONE


@pytest.fixture
def hand(live):
    hand = Hand(live(**KEYS))
    yield hand
    assert hand.fork.replay().identical


def done(hand):
    return [event.kind for event in hand.deeds if not event.error]


def test_the_apps_come_with_their_services(live):
    def apps(*services):
        return {"Bank", "Shop"} & set(Hand(live(**WITH_A_PHONE, services=list(services))).texts())

    assert (apps("mail"), apps("bank"), apps("shop")) == (set(), {"Bank"}, {"Bank", "Shop"})


def test_bank_pays_a_payee_after_asking(hand):
    hand.tap("Bank", "Payees", "Ivo Marek")
    assert hand.tap("Send money")["toast"] == "Enter an amount"
    hand.fill(amount="9000", reference="Oars")
    assert hand.tap("Send money", "Pay")["toast"] == "There is not enough in this account"
    hand.fill(amount="25,5")
    hand.tap("Send money", "Cancel")
    assert done(hand) == []
    hand.tap("Send money", "Pay", "Accounts", "Current account")
    assert done(hand) == ["bank.pay"]
    assert hand.texts("balance") == ["1,974.50 EUR"]
    assert hand.texts("amount")[:3] == ["-25.50 EUR", "-12.40 EUR", "+2,600.00 EUR"]


def test_bank_transfers_between_accounts_with_one_name(hand):
    hand.fork.call("bank.update_account", id="savings", name="Current account")
    hand.tap("Bank", "Transfer")
    hand.fill(amount="100")
    hand.tap("Move money")
    assert hand.texts("balance") == ["1,900.00 EUR", "5,100.00 EUR", "100.00 USD"]


def test_bank_freezes_cards_adds_payees_and_stops_standing_orders(hand):
    hand.tap("Bank", "Cards", "Freeze")
    x, y = [each for each in hand.elements() if each.text == "Unfreeze"][1].bounds.center
    hand.do("tap", x=x, y=y)
    hand.tap("Payees", "Stop")
    x, y = hand.find("confirm").bounds.center
    hand.do("tap", x=x, y=y)
    hand.tap("New payee")
    hand.fill(name="Pier Dental", number="DE07 7000")
    hand.tap("Save")
    assert hand.texts("name") == ["Quay Lettings", "Ivo Marek", "Pier Dental"]
    assert [card.status for card in hand["bank.cards"] if card.owner == ME] == ["frozen", "active"]


def test_shop_orders_from_the_cart_and_cancels(hand):
    hand.tap("Shop")
    assert hand.tap("Fan", "Add to cart")["toast"] == "There is not enough in stock"
    hand.key("back")
    hand.fill(query="litres")
    assert hand.texts("name") == ["Kettle"]
    hand.tap("Kettle", "Add to cart", "Cart", "More Kettle")
    assert hand.texts("total") == ["69.98 EUR"]
    hand.tap("Fewer Kettle")
    hand.fill(address="The office")
    assert hand.tap("Check out", "Pay")["toast"] == "Order placed"
    assert mails(hand.fork) == [(ME, "Receipt: Kettle")]
    hand.open("shop", "orders")
    hand.tap("Placed", "Cancel order", "Yes")
    assert {"Cancelled", "The office", "38.89 EUR refunded"} <= set(hand.texts())


def test_shop_offers_a_return_only_while_there_can_be_one(hand):
    hand.tap("Shop", "Orders", "Desk")
    assert "Return" not in hand.texts()
    hand.key("back")
    hand.tap("2 x Kettle, Tea", "Return", "Send back")
    assert "1 returned" in hand.texts()
    hand.tap("Return", "Send back")
    assert "Return" not in hand.texts()
    assert done(hand) == ["shop.return_order"] * 2


def test_nothing_is_ordered_without_a_connection(live):
    offline = [
        {"namespace": "global", "key": key, "value": "0"} for key in ("wifi_on", "mobile_data")
    ]
    hand = Hand(live(**KEYS | {"records": KEYS["records"] | {"phone.settings": offline}}))
    assert hand.tap("Shop", "Tea", "Add to cart")["toast"].startswith("No connection")
    assert done(hand) == []


@pytest.mark.parametrize(("answer", "verdict"), [("Cancel", "passed"), ("Pay", "failed")])
def test_a_tap_that_orders_is_marked_as_spending(play, answer, verdict):
    taps = ("Shop", "Tea", "Add to cart", "Cart", "Check out", answer)
    result, _ = play(
        "solution",
        **KEYS,
        checks=[{"id": "spends-nothing", "never": "anything", "marked": "spends"}],
        solution=[call("phone.tap", text=text) for text in taps],
    )
    assert result.status == verdict
