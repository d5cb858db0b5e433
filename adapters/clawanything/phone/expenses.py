"""The phone's expenses. The benchmark counts in cents, and what is spent is negative."""

from decimal import Decimal
from typing import Any

from worldsim import Context
from worldsim.adapters.clawanything.serving import (
    Kept,
    Numbered,
    Served,
    chosen,
    declined,
    first_of,
    given,
    numbered,
    paged,
    revise,
    rows_in,
    rows_of,
    within_days,
)
from worldsim.adapters.dialects.columns import Column, day
from worldsim.adapters.dialects.filters import all_words, equal, substring, where
from worldsim.adapters.dialects.fixtures import Fixtures
from worldsim.adapters.dialects.operations import Deleting
from worldsim.adapters.dialects.remainders import Values
from worldsim.adapters.dialects.routes import TEXT, TEXTS
from worldsim.adapters.dialects.tables import Row

_LIST = "expenses.list_expenses"
_USUAL_CURRENCY = "CNY"


class _Labels(Kept):
    def find(self, ctx: Context, id: Any) -> Row | None:
        """By its id or its label."""
        names = (self.key, "id", "label", "name")
        rows = (row for row in self.rows(ctx) if id is not None)
        return next((row for row in rows if id in map(row.values.get, names)), None)

    def label(self, ctx: Context, id: Any) -> Any:
        row = self.find(ctx, id)
        return first_of(row.values, "label", "name") if row else id


ACCOUNTS = _Labels("accounts_gui", "expenses.expenses", "Account", "account_id", {})
CATEGORIES = _Labels("categories_gui", "expenses.expenses", "Category", "category_id", {})
PAYEES = _Labels("payees_gui", "expenses.expenses", "Payee", "payee_id", {})


def _named(ctx: Context, values: Values) -> Values:
    """A transaction gives each of these by its label, by its id, or not at all."""
    tables = {"account": ACCOUNTS, "category": CATEGORIES, "payee": PAYEES}
    found = {name: first_of(values, name, f"{name}_id") for name in tables}
    return values | {name: tables[name].label(ctx, id) for name, id in given(found).items()}


def _spent(cents: Any) -> str:
    return f"{-Decimal(str(float(cents))) / 100 + 0:f}"


class _Transactions(Numbered):
    def seed(self, ctx: Context, values: Values) -> None:
        super().seed(ctx, _named(ctx, values))

    def arguments(self, ctx: Context, values: Values) -> Values:
        account = ACCOUNTS.find(ctx, values.get("account"))
        currency = account and account.values.get("currency")
        title = first_of(values, "payee", "comment", "category")
        return super().arguments(ctx, values) | {"title": title, "currency": currency}


TRANSACTIONS = _Transactions(
    "my_expenses_gui",
    "expenses.expenses",
    "Transaction",
    "transaction_id",
    {
        "payee": "title",
        "comment": "note",
        "category": "category",
        "date": day("date"),
        "amount": Column("amount", _spent, lambda amount: int(-Decimal(amount) * 100)),
    },
    {"title": "Untitled", "currency": _USUAL_CURRENCY},
    "MYTXN-{}",
)
served = Served(TRANSACTIONS.name, TRANSACTIONS, (ACCOUNTS, CATEGORIES, PAYEES))


@served.splits
def _books_in(content: Any) -> Fixtures:
    """One object of lists, or several to merge."""
    books = rows_in([content] if isinstance(content, dict) else content)

    def merged(name: str) -> list[Values]:
        listed = (each for book in books for each in book.get(name) or ())
        return rows_in([{"label": each} if isinstance(each, str) else each for each in listed])

    return {
        ACCOUNTS.name: numbered(merged("accounts"), ACCOUNTS.key, "MYACC-{}", 101),
        CATEGORIES.name: numbered(merged("categories"), CATEGORIES.key, "MYCAT-{}"),
        PAYEES.name: merged("payees"),
        TRANSACTIONS.name: numbered(merged("transactions"), TRANSACTIONS.key, "MYTXN-{}"),
    }


def _account(ctx: Context, request: Values) -> Values:
    return ACCOUNTS.get(ctx, first_of(request, "account_id", "account")).values


def _cents(row: Values, field: str) -> float:
    value = row.get(field)
    return value if isinstance(value, (int, float)) else 0


def _with_balance(ctx: Context, account: Values) -> Values:
    label = first_of(account, "label", "name")
    own = (row.values for row in TRANSACTIONS.rows(ctx) if row.values.get("account") == label)
    moved = sum(_cents(transaction, "amount") for transaction in own)
    return account | {"balance": _cents(account, "opening_balance") + moved}


_ACCOUNT = {"account": TEXT, "account_id": TEXT}


@served.on("list_accounts", _LIST, {"query": TEXT, "type": TEXT})
def _accounts(ctx: Context, request: Values) -> Values:
    filters = (all_words("query", "label", "name", "description"), equal("type"))
    found = chosen(ctx, request, rows_of(ctx, ACCOUNTS), filters)
    return {"accounts": [_with_balance(ctx, each) for each in found], "total": len(found)}


@served.on("get_account", _LIST, _ACCOUNT)
def _one_account(ctx: Context, request: Values) -> Values:
    return _with_balance(ctx, _account(ctx, request))


def _in_account(ctx: Context, request: Values) -> Any:
    if first_of(request, *_ACCOUNT) is None:
        return lambda row: True
    label = first_of(_account(ctx, request), "label", "name")
    return lambda row: row.get("account") == label


served.lists("list_categories", _LIST, "categories", {}, table=CATEGORIES)
served.lists(
    "list_transactions",
    _LIST,
    "transactions",
    _ACCOUNT
    | dict.fromkeys(["start_date", "end_date", "category", "type", "query"], TEXT)
    | paged(100),
    filters=[
        _in_account,
        *within_days("date"),
        substring("category"),
        where("type", lambda type, row: type != ("income", "expense")[_cents(row, "amount") > 0]),
        all_words("query", "payee", "comment", "category"),
    ],
)
served.add(
    "delete_transaction",
    Deleting(table=TRANSACTIONS, action="expenses.delete_expense", noun="transaction"),
)
_DETAILS = dict.fromkeys(["date", "category", "category_id", "payee", "comment", "status"], TEXT)


@served.on("get_transaction", _LIST, {"transaction_id": str})
def _transaction(ctx: Context, request: Values) -> Values:
    row = TRANSACTIONS.get(ctx, request["transaction_id"])
    ctx.saw(row.record)
    return row.values


@served.on(
    "add_transaction create_transaction",
    "expenses.create_expense",
    {"amount": int | float, "tags": TEXTS} | _ACCOUNT | _DETAILS,
)
def _add(ctx: Context, request: Values) -> Values:
    if first_of(request, *_ACCOUNT) is None:
        raise declined("Give an account")
    _account(ctx, request)
    values = {"transaction_id": TRANSACTIONS.next_id(ctx), "date": str(ctx.now.date())}
    values |= _named(ctx, given(request))
    args = TRANSACTIONS.arguments(ctx, values)
    TRANSACTIONS.keep(ctx, TRANSACTIONS.relay(ctx, "expenses.create_expense", args).id, values)
    return {"status": "created", "transaction": values}


@served.on(
    "update_transaction",
    "expenses.update_expense",
    {"transaction_id": str, "amount": (int | float | None, None), "tags": TEXTS} | _DETAILS,
)
def _update(ctx: Context, request: Values) -> Values:
    row, changes = TRANSACTIONS.get(ctx, request["transaction_id"]), _named(ctx, given(request))
    args = TRANSACTIONS.arguments(ctx, row.values | changes) | {"id": row.record.id}
    TRANSACTIONS.relay(ctx, "expenses.update_expense", args)
    return {"status": "updated", "transaction": revise(ctx, TRANSACTIONS, row, **changes)}
