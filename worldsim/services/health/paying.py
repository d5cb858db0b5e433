"""Clinics and pharmacies take their money through the bank."""

from decimal import Decimal

from worldsim import Context


def pay(ctx: Context, merchant: str, amount: Decimal, currency: str, description: str) -> None:
    """The bank may refuse. In a world without one, nothing is taken."""
    if amount and ctx.has("bank"):
        ctx.call(
            "bank.charge",
            merchant=merchant,
            amount=amount,
            currency=currency,
            description=description,
            category="health",
        )
