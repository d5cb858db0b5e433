"""The bank: balances and what moved them, cards to freeze, payments and transfers."""

from collections.abc import Iterable, Iterator
from functools import partial
from itertools import groupby
from typing import TypeVar

from worldsim import Refusal
from worldsim.actions.money import in_words
from worldsim.errors import unknown
from worldsim.services.bank.ledger import accounts_of
from worldsim.services.bank.records import Account, Card, Payee, StandingOrder, Transaction
from worldsim.services.phone import dialogs, wording
from worldsim.services.phone.forms import choice_field, field, fields, form, typed_amount
from worldsim.services.phone.registry import App
from worldsim.services.phone.screen import theme
from worldsim.services.phone.screen.nodes import Node, column, row, text
from worldsim.services.phone.ui import Ui
from worldsim.services.phone.widgets import (
    avatar,
    bar,
    button,
    disc,
    floating_button,
    heading,
    item,
    listing,
    page,
    section,
    tabs,
)

_TOASTS: dict[tuple[str, str | None], str] = {
    ("declined", "amount"): "There is not enough in this account",
    ("declined", "payee"): "This payee cannot be paid from this account",
    ("declined", "to_account"): "These accounts hold different currencies",
    ("invalid", "to_account"): "Choose two different accounts",
}

app = App("bank", "org.worldsim.bank", "bank", "#1f4e9c", service="bank", toasts=_TOASTS)

Own = TypeVar("Own", Account, Card, Payee, StandingOrder)


def _own(ui: Ui, kind: type[Own]) -> Iterator[Own]:
    return ui.ctx.scan(kind, "listed", ui.ctx.person)


@app.page
def main(ui: Ui) -> Node:
    views = tabs(ui, "view", "Accounts", "Cards", "Payees")
    top = heading("Bank"), views
    if ui["view"] == "Cards":
        cards = (_card(ui, card) for card in _own(ui, Card))
        return page(*top, listing(cards, "No cards", "wallet"))
    if ui["view"] == "Payees":
        add = floating_button("add", "New payee", lambda: ui.go("payee"))
        return page(*top, listing(_payees(ui), "No payees", "person"), button=add)
    accounts = [_account(ui, each) for each in accounts_of(ui.ctx)]
    move = floating_button("repeat", "Transfer", lambda: ui.go("transfer"))
    return page(
        *top, listing(accounts, "No accounts", "bank"), button=move if accounts[1:] else None
    )


def _account(ui: Ui, held: Account) -> Node:
    return item(
        held.name,
        held.number,
        lead=disc("bank", app.color),
        end=text(in_words(held.balance, held.currency), 42, bold=True, id="balance"),
        shows=[held],
        on_tap=lambda: ui.go("account", id=held.id),
    )


def _card(ui: Ui, card: Card) -> Node:
    verb = "Unfreeze" if card.status == "frozen" else "Freeze"
    flip = partial(ui.do_online, f"bank.{verb.lower()}_card", id=card.id)
    return item(
        card.name,
        f"Ends in {card.last_digits} · {card.status.capitalize()}",
        lead=disc("wallet", app.color if card.status == "active" else theme.HINT),
        end=None if card.status == "cancelled" else button(verb, flip, filled=False),
        shows=[card],
    )


def _payees(ui: Ui) -> Iterator[Node]:
    for each in _own(ui, Payee):
        open_form = partial(ui.go, "pay", payee=each.id)
        yield item(each.name, each.number, lead=avatar(each.name), shows=[each], on_tap=open_form)
    if orders := [order for order in _own(ui, StandingOrder) if order.next is not None]:
        yield section("Standing orders")
        yield from (_standing_order(ui, order) for order in orders)


def _standing_order(ui: Ui, order: StandingOrder) -> Node:
    assert order.next is not None
    stop = partial(ui.do_online, "bank.cancel_standing_order", id=order.id)
    ask = dialogs.confirm(ui, "Stop this standing order?", "Stop", stop, order.id)
    return item(
        ui.ctx.get(Payee, order.payee).name,
        f"{in_words(order.amount, order.currency)} a {order.every}",
        f"Next: {wording.near_day(ui.ctx, order.next.date())}",
        lead=disc("repeat", app.color),
        end=button("Stop", ask, filled=False),
        shows=[order],
    )


@app.page
def account(ui: Ui) -> Node:
    ctx, held = ui.ctx, ui.ctx.get(Account, ui["id"])
    available = in_words(held.balance + held.overdraft, held.currency)
    summary = column(
        text(in_words(held.balance, held.currency), 72, id="balance"),
        text(f"{available} available", color=theme.MUTED, id="available"),
        fill=theme.TINT,
        radius=56,
        pad=(48, 36),
        shows=[held],
    )
    everything = ctx.scan(Transaction, "listed", ctx.person, backwards=True)
    entries = (entry for entry in everything if entry.account == held.id)
    return page(
        bar(ui, held.name),
        column(summary, pad=(theme.MARGIN, 8)),
        listing(_by_day(ui, entries), "No transactions", "bank"),
    )


def _by_day(ui: Ui, entries: Iterable[Transaction]) -> Iterator[Node]:
    for day, group in groupby(entries, key=lambda entry: entry.date.date()):
        yield section(wording.near_day(ui.ctx, day))
        for entry in group:
            name = entry.merchant or entry.description
            amount = "+" * (entry.amount > 0) + in_words(entry.amount, entry.currency)
            yield item(
                name,
                " · ".join(filter(None, [entry.category, entry.merchant and entry.description])),
                lead=avatar(name),
                end=text(amount, 42, bold=True, id="amount"),
                shows=[entry],
            )


def _account_field(ui: Ui, name: str, label: str, default: int = 0) -> tuple[Node, Account]:
    """The value `name` is an account's name, numbered if an earlier account has the same."""
    named: dict[str, Account] = {}
    for number, held in enumerate(accounts_of(ui.ctx), 1):
        named[f"{held.name} ({number})" if held.name in named else held.name] = held
    if not named:
        raise Refusal("not_found", "you have no account", "page")
    ui.prefill(**{name: list(named)[min(default, len(named) - 1)]})
    if ui[name] not in named:
        raise Refusal("not_found", unknown("account", ui[name], named), name)
    return choice_field(ui, name, label, list(named)), named[ui[name]]


@app.page
def pay(ui: Ui) -> Node:
    receiver = ui.ctx.get(Payee, ui["payee"], "payee")
    choice, source = _account_field(ui, "from", "From")

    def send() -> None:
        ui.need_internet()
        amount = {"amount": typed_amount(ui, "amount"), "currency": source.currency}
        where = {"payee": receiver.id, "account": source.id, "reference": ui["reference"]}
        ui.finish("Payment sent", "bank.pay", **amount, **where)

    question = f"Pay {ui['amount']} {source.currency} to {receiver.name}?"
    ask = dialogs.confirm(ui, question, "Pay", send)

    def review() -> None:
        typed_amount(ui, "amount")
        ask()

    return page(
        bar(ui, receiver.name),
        fields(
            text(receiver.number, theme.LARGE, theme.MUTED, id="number", shows=[receiver]),
            choice,
            field(ui, "amount", f"Amount in {source.currency}", hint="0.00", lines=1),
            field(ui, "reference", "Reference"),
            row(button("Send money", review), justify="end"),
        ),
    )


@app.page
def transfer(ui: Ui) -> Node:
    from_choice, source = _account_field(ui, "from", "From")
    to_choice, target = _account_field(ui, "to", "To", default=1)

    def move() -> None:
        ui.need_internet()
        accounts = {"from_account": source.id, "to_account": target.id}
        ui.finish("Money moved", "bank.transfer", amount=typed_amount(ui, "amount"), **accounts)

    return page(
        bar(ui, "Transfer"),
        fields(
            from_choice,
            to_choice,
            field(ui, "amount", f"Amount in {source.currency}", hint="0.00", lines=1),
            row(button("Move money", move), justify="end"),
        ),
    )


@app.page
def payee(ui: Ui) -> Node:
    def save() -> None:
        ui.need_internet()
        name = ui.required("name", "Enter a name")
        number = ui.required("number", "Enter an account number")
        ui.finish("Payee saved", "bank.add_payee", name=name, number=number)

    return form(
        ui, "New payee", save, field(ui, "name", "Name"), field(ui, "number", "Account number")
    )
