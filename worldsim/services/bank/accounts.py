"""Looking at accounts and their history, and moving money between one's own."""

from worldsim import Context, Operations, Refusal
from worldsim.actions.fields import Title
from worldsim.actions.money import Price
from worldsim.services.bank import ledger
from worldsim.services.bank.records import Account, Decline, Transaction, service

accounts = Operations(service, Account, "account")
accounts.get()
accounts.list("List your accounts, each with its balance and how far it may be overdrawn.")
accounts.patch(
    "Rename an account, or set the size of payment from which the bank sends a text.",
    "name",
    "alert_from",
)

transactions = Operations(service, Transaction, "transaction")
transactions.get()
transactions.list(
    "List your transactions, newest first. A negative amount is spending.",
    "account",
    "card",
    "merchant",
    "category",
    order="date",
    newest_first=True,
)
transactions.search("Find transactions by their merchant, description or category.", "account")
transactions.patch("Put a transaction in a category.", "category", verb="categorise")

declines = Operations(service, Decline, "decline")
declines.list(
    "List the payments that the bank declined, newest first.", order="date", newest_first=True
)


@service.write()
def transfer(
    ctx: Context, from_account: str, to_account: str, amount: Price, description: str = ""
) -> dict[str, Transaction]:
    """Move money between two of your own accounts that hold the same currency."""
    source = ctx.get(Account, from_account, "from_account")
    target = ctx.get(Account, to_account, "to_account")
    if source.id == target.id:
        raise Refusal("invalid", "choose two different accounts", "to_account")
    ledger.check_payable(amount, source.currency)
    ledger.check_currency(target, source.currency, "to_account")
    details = {"type": "transfer", "category": "transfer", "description": description}
    return {
        "debit": ledger.debit(ctx, source, amount, merchant=target.name, **details),
        "credit": ledger.credit(ctx, target, amount, merchant=source.name, **details),
    }


@service.write(who="people")
def deposit(
    ctx: Context,
    account: str,
    amount: Price,
    payer: Title,
    description: str = "",
    category: str = "",
) -> Transaction:
    """Money comes in from outside, as a salary does."""
    target = ctx.get(Account, account, "account")
    ledger.check_payable(amount, target.currency)
    details = {"merchant": payer, "description": description, "category": category}
    return ledger.credit(ctx, target, amount, type="deposit", **details)
