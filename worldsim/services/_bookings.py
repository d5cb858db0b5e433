"""What journeys, rooms, rides and tables share: booking ahead, paying, and owing."""

from datetime import date, datetime, timedelta
from decimal import Decimal
from typing import Annotated, ClassVar, TypeVar

from pydantic import AfterValidator, Field

from worldsim import Context, Currency, Index, Person, Record, Refusal
from worldsim.actions.money import ZERO, Price, in_words, rounded, spelt
from worldsim.services._days import on_day
from worldsim.services._letters import mail_from, text_from
from worldsim.services.bank import merchants
from worldsim.services.bank.records import Transaction

_DAYS_AHEAD = 365
_HIGHEST_RATE = 10**8  # So that whatever is worked out from a rate is still an amount.


def _read_rate(amount: Decimal) -> Decimal:
    if amount > _HIGHEST_RATE:
        raise ValueError(f"expected an amount of at most {_HIGHEST_RATE:,}")
    return amount


Rate = Annotated[Price, AfterValidator(_read_rate)]
Party = Annotated[int, Field(ge=1, le=50)]
Hours = Annotated[int, Field(ge=0, le=24 * _DAYS_AHEAD)]

OWING = {"owing": Index(("owner",), only="owed")}


class Booking(Record, frozen=True, kw_only=True):
    category: ClassVar[str]  # That of its charges at the bank.

    owner: Person
    company: str
    currency: Currency
    card: str | None = None


class PaidLater(Booking, frozen=True, kw_only=True):
    """Its collection needs the index `OWING`."""

    paid: Price = ZERO
    owed: Price | None = None


Owing = TypeVar("Owing", bound=PaidLater)


def at_clock(ctx: Context, day: date, clock: str) -> datetime:
    hour, minute = map(int, clock.split(":"))
    return on_day(ctx, day, hour, minute)


def share(amount: Decimal, percent: int, currency: str) -> Decimal:
    return rounded(amount * percent / 100, currency)


def check_ahead(ctx: Context, moment: datetime, field: str) -> None:
    if moment < ctx.now:
        raise Refusal("invalid", "that time has passed", field)
    if moment > ctx.now + timedelta(_DAYS_AHEAD):
        raise Refusal("invalid", f"bookings open {_DAYS_AHEAD} days ahead", field)


def mail(ctx: Context, booking: Booking, subject: str, body: str) -> None:
    mail_from(ctx, booking.company, booking.owner, subject, f"{body}\nReference: {booking.id}")


def text(ctx: Context, booking: Booking, words: str) -> None:
    text_from(ctx, booking.company, booking.owner, words)


def charge(
    ctx: Context, booking: Booking, amount: Decimal, what: str, action: str = "bank.charge"
) -> Record:
    with ctx.acting_for(booking.owner):
        entry: Record = ctx.call(
            action,
            merchant=booking.company,
            amount=amount,
            currency=booking.currency,
            description=what,
            category=booking.category,
            card=booking.card,
        )
    return entry


def check_card(ctx: Context, booking: Booking) -> None:
    """A charge that comes later needs a card, or else an account, of the booking's owner."""
    with ctx.acting_for(booking.owner):
        merchants.check_card(ctx, booking.card)
        merchants.check_pays_in(ctx, booking.currency, booking.card)


def check_starting_card(ctx: Context, booking: Booking) -> None:
    """A starting row's card may have been cancelled since it was booked."""
    if booking.card is not None:
        with ctx.acting_for(booking.owner):
            merchants.check_pays_in(ctx, booking.currency, booking.card)


def check_nothing_owed(ctx: Context, kind: type[PaidLater]) -> None:
    if unpaid := next(ctx.scan(kind, "owing", ctx.person), None):
        owed = in_words(unpaid.owed or ZERO, unpaid.currency)
        noun = kind.__name__.lower()
        raise Refusal("conflict", f"first pay the {owed} that you owe for the {noun} {unpaid.id}")


def bill(ctx: Context, booking: Owing, amount: Decimal, what: str) -> Owing:
    """Charge and mail a receipt. What the bank declines is owed."""
    if not amount:
        return booking
    words = f"{what}: {in_words(amount, booking.currency)}"
    if isinstance(charge(ctx, booking, amount, what, "bank.attempt_charge"), Transaction):
        mail(ctx, booking, f"Receipt from {booking.company}", f"{words}. Paid, with thanks.")
        return ctx.update(booking, paid=spelt(booking.paid + amount))
    body = f"{words}. Your bank declined this payment. Please pay before you book again."
    mail(ctx, booking, f"Payment due to {booking.company}", body)
    return ctx.update(booking, owed=spelt((booking.owed or ZERO) + amount))


def pay_owed(ctx: Context, booking: Owing, card: str | None) -> Owing:
    if booking.owed is None:
        raise Refusal("conflict", "nothing is owed for this booking", "id")
    owed = booking.owed
    booking = ctx.update(booking, card=card, owed=None, paid=spelt(booking.paid + owed))
    charge(ctx, booking, owed, "Overdue payment")
    body = f"Overdue payment: {in_words(owed, booking.currency)}. Paid, with thanks."
    mail(ctx, booking, f"Receipt from {booking.company}", body)
    return booking
