"""How other services look into the bank, whichever mount they or the bank may be."""

from collections.abc import Iterator
from contextlib import contextmanager
from decimal import Decimal

from worldsim import Context, Refusal
from worldsim.actions.money import ZERO
from worldsim.services.bank import ledger
from worldsim.services.bank.records import Account, Card, Transaction


@contextmanager
def at_bank(ctx: Context) -> Iterator[None]:
    """The bank may know the persona by another address than a mounted service does."""
    with ctx.inside(ctx.name_here("bank")):
        yield


def check_card(ctx: Context, card: str | None) -> None:
    """A card that is named for later charges must be the caller's, and not cancelled."""
    with at_bank(ctx):
        if card is not None and ctx.get(Card, card, "card").status == "cancelled":
            raise Refusal("conflict", "this card is cancelled", "card")


def check_pays_in(ctx: Context, currency: str, card: str | None) -> None:
    """The caller must have this card, or else an account, in the currency."""
    with at_bank(ctx):
        if card is None:
            ledger.paying_account(ctx, currency)
        else:
            account = ctx.get(Account, ctx.get(Card, card, "card").account)
            ledger.check_currency(account, currency, "card")


def refund_up_to(ctx: Context, id: str, amount: Decimal) -> Decimal:
    """Refund as much as the bank has not already of one of the caller's charges, and give that."""
    with at_bank(ctx):
        part = min(amount, ctx.get(Transaction, id).cost)
    if part <= 0:
        return ZERO
    ctx.call("bank.refund", id=id, amount=part)
    return part
