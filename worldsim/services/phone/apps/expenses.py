"""Expenses, month by month."""

from collections.abc import Iterator
from itertools import groupby
from typing import Any

from worldsim.services.expenses import OTHER, Expense, spent, totals
from worldsim.services.phone import wording
from worldsim.services.phone.dialogs import month_switch
from worldsim.services.phone.forms import (
    beside,
    choice_field,
    date_field,
    delete_button,
    field,
    form,
    typed_amount,
    typed_day,
)
from worldsim.services.phone.registry import App
from worldsim.services.phone.screen import theme
from worldsim.services.phone.screen.nodes import Node, column, text
from worldsim.services.phone.ui import Ui
from worldsim.services.phone.widgets import (
    avatar,
    floating_button,
    heading,
    item,
    listing,
    page,
    section,
)

app = App("expenses", "org.worldsim.expenses", "wallet", "#12977e", service="expenses")

_CATEGORIES = ("Food", "Transport", "Housing", "Health", "Leisure", "Shopping", "Work", OTHER)
_FIRST_CURRENCY = "USD"
_MOST_TOTALS = 3


@app.page
def main(ui: Ui) -> Node:
    ctx = ui.ctx
    month = (wording.read_day(ui["month"]) or ctx.now.date()).replace(day=1)
    start, end = wording.midnight(ctx, month), wording.midnight(ctx, wording.add_months(month, 1))
    expenses = list(spent(ctx, start, end))
    sums = [f"{amount} {currency}" for currency, amount in totals(expenses).items()]
    summary = column(
        month_switch(month, lambda other: ui.show(month=str(other))),
        text(" + ".join(sums) or "0.00", 72, lines=_MOST_TOTALS, pad=(12, 0), id="total"),
        text(wording.counted(len(expenses), "expense"), color=theme.MUTED, pad=(12, 12)),
        fill=theme.TINT,
        radius=56,
        pad=(36, 20),
    )
    return page(
        heading("Expenses"),
        column(summary, pad=(theme.MARGIN, 8)),
        listing(_by_day(ui, expenses), "No expenses in this month", "wallet"),
        button=floating_button("add", "New expense", lambda: ui.go("edit")),
    )


def _by_day(ui: Ui, expenses: list[Expense]) -> Iterator[Node]:
    for day, group in groupby(expenses, key=lambda expense: expense.date.date()):
        yield section(wording.near_day(ui.ctx, day))
        yield from (_entry(ui, expense) for expense in group)


def _entry(ui: Ui, expense: Expense) -> Node:
    return item(
        expense.title,
        " · ".join(filter(None, [expense.category, expense.note])),
        lead=avatar(expense.category),
        end=text(f"{expense.amount} {expense.currency}", 42, bold=True, id="amount"),
        shows=[expense],
        on_tap=lambda: ui.go("edit", id=expense.id),
    )


@app.page
def edit(ui: Ui) -> Node:
    ctx, expense = ui.ctx, ui.record(Expense)
    if expense:
        ui.prefill(title=expense.title, amount=str(expense.amount), note=expense.note)
    last = expense or next(spent(ctx, None, None), None)
    ui.prefill(
        currency=last.currency if last else _FIRST_CURRENCY,
        category=expense.category if expense else OTHER,
        date=str((expense.date if expense else ctx.now).date()),
    )

    def save() -> None:
        fields: dict[str, Any] = {
            "title": ui.required("title", "Enter a title"),
            "amount": typed_amount(ui, "amount"),
            "currency": ui["currency"],
            **ui.edited("category", "note"),
        }
        if ui.edited("date"):
            fields["date"] = f"{typed_day(ui, 'date')} 12:00"
        ui.save("expenses", "expense", expense, **fields)

    return form(
        ui,
        "Edit expense" if expense else "New expense",
        save,
        field(ui, "title", "Title"),
        beside(
            field(ui, "amount", "Amount", hint="0.00", lines=1),
            field(ui, "currency", "Currency", replaces=True, lines=1),
        ),
        choice_field(ui, "category", "Category", _CATEGORIES),
        date_field(ui, "date", "Date"),
        field(ui, "note", "Note", multiline=True),
        delete=delete_button(ui, "expenses", "expense", expense),
        shows=[expense],
    )
