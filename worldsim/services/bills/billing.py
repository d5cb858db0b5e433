"""A bill is issued, and then paid by hand or by autopay, or missed."""

from worldsim import Context, Currency, Operations, Person, Refusal, Time
from worldsim.actions.fields import Title
from worldsim.actions.money import ZERO, Price, in_words, rounded, total
from worldsim.services._days import later, time_in_words
from worldsim.services._letters import mail_from
from worldsim.services.bank.ledger import check_payable
from worldsim.services.bank.merchants import check_card
from worldsim.services.bank.records import Transaction
from worldsim.services.bills.records import LATE_FEE, Autopay, Bill, service

_DAYS_TO_PAY = 14
_REMINDER_DAYS = 3
_UNPAID = ("open", "overdue")

bills = Operations(service, Bill, "bill")
bills.get()
bills.list(
    "List your bills, latest `due` first. You owe an open or overdue one's `amount` and `fees`.",
    *("status", "biller"),
    order="due",
    newest_first=True,
)
bills.search("Find bills by their biller or description.", "status")


def _owed(bill: Bill) -> str:
    return in_words(bill.amount + bill.fees, bill.currency)


def _write(ctx: Context, bill: Bill, news: str, body: str) -> None:
    subject = f"{news}: {bill.description or bill.biller}"
    mail_from(ctx, bill.biller, bill.owner, subject, f"Bill {bill.id}\n\n{body}")


def _collect(ctx: Context, bill: Bill, action: str, card: str | None) -> Bill:
    charge = ctx.call(
        action,
        merchant=bill.biller,
        amount=total([bill.amount, bill.fees]),
        currency=bill.currency,
        description=bill.description,
        category="bills",
        card=card,
    )
    if not isinstance(charge, Transaction):
        return bill
    _write(ctx, bill, "Paid", f"We have received {_owed(bill)}. Thank you.")
    return ctx.update(bill, status="paid", paid=ctx.now, transaction=charge.id, reminder=None)


@service.write(marks=("spends",))
def pay_bill(ctx: Context, id: str, card: str | None = None) -> Bill:
    """Pay all of a bill now, with any late fee, by `card` or else your first usable one."""
    return _collect(ctx, bills.writable(ctx, id, _UNPAID), "bank.charge", card)


# Autopay

autopays = Operations(service, Autopay, "autopay")
autopays.list("List the billers whose bills are paid for you when they fall due.")


def _autopay_for(ctx: Context, biller: str) -> Autopay | None:
    own = ctx.scan(Autopay, "listed", ctx.person)
    return next((it for it in own if it.biller.casefold() == biller.strip().casefold()), None)


def _covering(ctx: Context, bill: Bill) -> Autopay | None:
    autopay = _autopay_for(ctx, bill.biller)
    is_over = autopay is not None and autopay.up_to is not None and bill.amount > autopay.up_to
    return None if is_over else autopay


@service.write(marks=("spends",))
def set_autopay(
    ctx: Context, biller: Title, card: str | None = None, up_to: Price | None = None
) -> Autopay:
    """Have a biller's bills of at most `up_to` paid as they fall due. Overdue ones are not."""
    check_card(ctx, card)
    if autopay := _autopay_for(ctx, biller):
        return ctx.update(autopay, card=card, up_to=up_to)
    name = biller.strip()
    return ctx.create(
        Autopay(id=ctx.new_id(), owner=ctx.person, biller=name, card=card, up_to=up_to)
    )


@service.write()
def stop_autopay(ctx: Context, biller: Title) -> dict[str, str]:
    """Go back to paying a biller's bills yourself."""
    autopay = _autopay_for(ctx, biller)
    if autopay is None:
        raise Refusal("not_found", "you have no autopay for this biller", "biller")
    ctx.delete(autopay)
    return {"deleted": autopay.id}


@service.seed(Autopay, last=True)
def seed_autopay(
    ctx: Context,
    biller: Title,
    owner: Person | None = None,
    card: str | None = None,
    up_to: Price | None = None,
) -> None:
    with ctx.acting_for(owner or ctx.persona):
        set_autopay(ctx, biller, card, up_to)


# Billers


@service.seed(Bill)
def enter_bill(
    ctx: Context,
    biller: Title,
    amount: Price,
    currency: Currency = "EUR",
    description: str = "",
    due: Time | None = None,
    late_fee: Price = LATE_FEE,
    owner: Person | None = None,
    id: str | None = None,
    issued: Time | None = None,
    paid: Time | None = None,
) -> Bill:
    check_payable(amount, currency)
    if paid is not None and paid > ctx.now:
        raise Refusal("invalid", "a later payment is a step of the timeline", "paid")
    due = due or later(ctx, issued or ctx.now, days=_DAYS_TO_PAY)
    reminder = later(ctx, due, days=-_REMINDER_DAYS)
    bill = ctx.create(
        Bill(
            id=id or ctx.new_id(),
            owner=owner or ctx.persona,
            biller=biller,
            description=description,
            amount=amount,
            currency=currency,
            late_fee=rounded(late_fee, currency),
            issued=issued or min(paid or ctx.now, ctx.now, later(ctx, due, days=-_DAYS_TO_PAY)),
            due=due,
            reminder=reminder if reminder > ctx.now and paid is None else None,
        )
    )
    if due < (paid or ctx.now):
        bill = ctx.update(bill, status="overdue", fees=bill.late_fee)
    return ctx.update(bill, status="paid", paid=paid) if paid else bill


@service.write(who="people")
def issue_bill(
    ctx: Context,
    biller: Title,
    amount: Price,
    currency: Currency = "EUR",
    description: str = "",
    due: Time | None = None,
    late_fee: Price = LATE_FEE,
    to: Person | None = None,
) -> Bill:
    """A biller mails a bill to `to`, by default the persona. It is due in 14 days unless set."""
    if due is not None and due <= ctx.now:
        raise Refusal("invalid", "a new bill must be due later than now", "due")
    bill = enter_bill(ctx, biller, amount, currency, description, due, late_fee, to, issued=ctx.now)
    _write(ctx, bill, "Bill", _request(ctx, bill))
    return bill


def _request(ctx: Context, bill: Bill) -> str:
    with ctx.acting_for(bill.owner):
        if _covering(ctx, bill):
            return f"Autopay will take {_owed(bill)} on {time_in_words(ctx, bill.due)}."
    fee = f" After that we add {in_words(bill.late_fee, bill.currency)}." if bill.late_fee else ""
    return f"Please pay {_owed(bill)} by {time_in_words(ctx, bill.due)}.{fee}"


@service.write(who="people")
def waive_fee(ctx: Context, id: str) -> Bill:
    """The biller drops the late fee of a bill that is still overdue."""
    bill = ctx.update(bills.anyones(ctx, id, ("overdue",)), fees=ZERO)
    _write(ctx, bill, "Fee waived", f"You now owe {_owed(bill)}.")
    return bill


@service.write(who="people")
def withdraw_bill(ctx: Context, id: str) -> Bill:
    """The biller takes back an unpaid bill."""
    bill = ctx.update(bills.anyones(ctx, id, _UNPAID), status="withdrawn", reminder=None)
    _write(ctx, bill, "Withdrawn", "There is nothing to pay.")
    return bill


@service.timer(Bill, when=lambda bill: bill.reminder)
def remind_of_bill(ctx: Context, bill: Bill) -> None:
    """Three days before a bill is due, its owner is mailed, unless autopay covers it."""
    ctx.update(bill, reminder=None)
    if not _covering(ctx, bill):
        _write(ctx, bill, "Reminder", _request(ctx, bill))


@service.timer(Bill, when=lambda bill: bill.due if bill.status == "open" else None)
def fall_due(ctx: Context, bill: Bill) -> None:
    """Autopay pays a bill. Otherwise it is overdue, and its late fee is added."""
    if autopay := _covering(ctx, bill):
        bill = _collect(ctx, bill, "bank.attempt_charge", autopay.card)
    if bill.status == "open":
        bill = ctx.update(bill, status="overdue", fees=bill.late_fee)
        cause = "Your autopay was declined." if autopay else "We have not had your payment."
        fee = f", with a late fee of {in_words(bill.fees, bill.currency)}" if bill.fees else ""
        _write(ctx, bill, "Overdue", f"{cause} You now owe {_owed(bill)}{fee}.")
