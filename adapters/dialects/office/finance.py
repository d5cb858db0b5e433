"""Transactions and expense reports."""

from worldsim import Context
from worldsim.adapters.dialects.columns import address_of, amount, day
from worldsim.adapters.dialects.filters import at_least, at_most
from worldsim.adapters.dialects.operations import Getting, Listing
from worldsim.adapters.dialects.remainders import Values
from worldsim.adapters.dialects.routes import TEXT, Echoing, Route
from worldsim.adapters.dialects.tables import Table, alike

FINANCE = Table(
    "finance",
    "bank.transactions",
    "Transaction",
    "transaction_id",
    alike("currency", "merchant", "category", "description", "type", "receipt_url")
    | {"date": day("date"), "amount": amount("amount")},
    stand_ins={"date": "start", "amount": "0"},
    dated_by="date",
)


def _drafted(ctx: Context, request: Values) -> Values:
    report = ctx.call(
        "reports.create_report",
        title=request["title"],
        transactions=request["transactions"],
        total=f"{request['total_amount']:.2f}",
        approver=address_of("approver"),
    )
    return {"id": report.id}


ROUTES: dict[str, Route] = {
    "/finance/transactions": Listing(
        table=FINANCE,
        action="bank.list_transactions",
        takes={"start_date": TEXT, "end_date": TEXT},
        plural="transactions",
        filters=[at_least("start_date", "date"), at_most("end_date", "date")],
    ),
    "/finance/transactions/get": Getting(table=FINANCE, action="bank.get_transaction"),
    "/finance/report/submit": Echoing(
        table=FINANCE,
        action="reports.submit_report",
        takes={"title": str, "transactions": list[str], "total_amount": float},
        status="submitted",
        noun="report",
        arguments=_drafted,
        audit="submitted_reports",
    ),
}
