"""Plans, and the subscriptions to them: trials, renewals, declines and notice."""

from datetime import datetime

from worldsim import Context, Operations, Person, Refusal, Time
from worldsim.actions.money import in_words
from worldsim.services._days import day_in_words, later, time_in_words
from worldsim.services._letters import mail_from
from worldsim.services._periods import next_turn
from worldsim.services.bank.ledger import check_payable
from worldsim.services.bank.merchants import check_card
from worldsim.services.bank.records import Transaction
from worldsim.services.bills.records import Plan, Subscription, service

_TRIAL_REMINDER_DAYS = 3
_YEARLY_REMINDER_DAYS = 14
_RETRY_DAYS = 3
_MOST_DECLINES = 3
_RUNNING = ("trial", "active", "past_due")


def _price(it: Subscription) -> str:
    return in_words(it.price, it.currency)


def _write(ctx: Context, it: Subscription, news: str, body: str) -> None:
    mail_from(ctx, ctx.get(Plan, it.plan).provider, it.owner, f"{news}: {it.name}", body)


def _check_price(ctx: Context, plan: Plan) -> None:
    try:
        check_payable(plan.price, plan.currency)
    except Refusal as refusal:
        raise Refusal(refusal.code, refusal.message, "price") from None


def _repriced(ctx: Context, before: Plan, plan: Plan) -> None:
    _check_price(ctx, plan)
    for it in list(ctx.scan(Subscription, "plan", plan.id, anyones=True)):
        if it.status in _RUNNING:
            after = ctx.update(it, price=plan.price)
            body = f"From your next payment it costs {_price(after)}, in place of {_price(it)}."
            _write(ctx, it, "New price", body)


plans = Operations(service, Plan, "plan")
plans.list("List what can be subscribed to, with each plan's trial and notice.", "provider")
plans.create(
    "A provider offers a plan.",
    *("provider", "price", "name", "currency", "every", "trial_days", "notice_days"),
    verb="add",
    then=_check_price,
    who="people",
)
plans.patch(
    "A provider changes a plan's price, and mails its subscribers.",
    "price",
    then=_repriced,
    who="people",
)
plans.seed(then=_check_price)

subscriptions = Operations(service, Subscription, "subscription")
subscriptions.get()
subscriptions.list(
    "List your subscriptions. Each is next charged when it `renews`; a cancelled one has `ends`.",
    *("status", "plan"),
)


def _schedule(ctx: Context, it: Subscription, turn: datetime) -> Subscription:
    if it.ends is not None and turn >= it.ends:
        return ctx.update(it, renews=None, reminder=None)
    is_trial = it.status == "trial"
    reminder = later(ctx, turn, days=-(_TRIAL_REMINDER_DAYS if is_trial else _YEARLY_REMINDER_DAYS))
    is_reminded = (is_trial or it.every == "year") and reminder > ctx.now
    return ctx.update(it, renews=turn, reminder=reminder if is_reminded else None)


def _take_payment(ctx: Context, it: Subscription, action: str) -> bool:
    charge = ctx.call(
        action,
        merchant=ctx.get(Plan, it.plan).provider,
        amount=it.price,
        currency=it.currency,
        description=it.name,
        category="subscriptions",
        card=it.card,
    )
    if not isinstance(charge, Transaction):
        return False
    turn = next_turn(ctx, it.first_payment, it.every)
    _schedule(ctx, ctx.update(it, status="active", declines=0), turn)
    _write(ctx, it, "Receipt", f"You paid {_price(it)}, which lasts to {day_in_words(ctx, turn)}.")
    return True


def _enrol(ctx: Context, plan: Plan, card: str | None, id: str, started: datetime) -> Subscription:
    check_card(ctx, card)
    earlier = list(ctx.scan(Subscription, "plan", plan.id))
    if any(it.status in _RUNNING for it in earlier):
        raise Refusal("conflict", "you already have a subscription to this plan", "plan")
    first = later(ctx, started, days=0 if earlier else plan.trial_days)
    it = Subscription(
        id=id,
        owner=ctx.person,
        plan=plan.id,
        name=f"{plan.provider} {plan.name}",
        price=plan.price,
        currency=plan.currency,
        every=plan.every,
        card=card,
        status="trial" if first > ctx.now else "active",
        started=started,
        first_payment=first,
    )
    return _schedule(ctx, ctx.create(it), _next_turn(ctx, it))


def _next_turn(ctx: Context, it: Subscription) -> datetime:
    if it.status == "trial":
        return it.first_payment
    return next_turn(ctx, it.first_payment, it.every)


@service.write(marks=("spends",))
def subscribe(ctx: Context, plan: str, card: str | None = None) -> Subscription:
    """Subscribe to a plan. It is charged now, or when its trial ends, and then until cancelled."""
    it = _enrol(ctx, ctx.get(Plan, plan, "plan"), card, ctx.new_id(), ctx.now)
    if it.status == "trial":
        _write(ctx, it, "Trial", _warning(ctx, it))
    else:
        _take_payment(ctx, it, "bank.charge")
    return ctx.get(Subscription, it.id)


@service.seed(Subscription, last=True)
def seed_subscription(
    ctx: Context,
    plan: str,
    id: str | None = None,
    owner: Person | None = None,
    card: str | None = None,
    started: Time | None = None,
) -> None:
    if started is not None and started > ctx.now:
        raise Refusal("invalid", "a later subscription is a step of the timeline", "started")
    with ctx.acting_for(owner or ctx.persona):
        _enrol(ctx, ctx.get(Plan, plan, "plan"), card, id or ctx.new_id(), started or ctx.now)


@service.write()
def cancel_subscription(ctx: Context, id: str) -> Subscription:
    """Let a subscription end at its next turn, or at the first after its plan's `notice_days`."""
    it = subscriptions.writable(ctx, id, _RUNNING)
    if it.ends is not None or it.renews is None:
        raise Refusal("conflict", "this subscription is cancelled already", "id")
    if it.status == "past_due":
        return _end(ctx, it, "You cancelled it.")
    ends = it.renews
    notice_ends = later(ctx, ctx.now, days=ctx.get(Plan, it.plan).notice_days)
    while it.status == "active" and ends < notice_ends:
        ends = next_turn(ctx, it.first_payment, it.every, after=ends)
    it = _schedule(ctx, ctx.update(it, ends=ends), it.renews)
    rest = "Until then it renews as usual." if it.renews else "You will not be charged again."
    _write(ctx, it, "Cancelled", f"It ends on {day_in_words(ctx, ends)}. {rest}")
    return it


@service.write(marks=("spends",))
def resume_subscription(ctx: Context, id: str) -> Subscription:
    """Take back the cancellation of a subscription that has not yet ended, so that it renews."""
    it = subscriptions.writable(ctx, id, _RUNNING)
    if it.ends is None:
        raise Refusal("conflict", "this subscription is not cancelled", "id")
    resumed = ctx.update(it, ends=None)
    return resumed if it.renews else _schedule(ctx, resumed, it.ends)


@service.write(marks=("spends",))
def change_card(ctx: Context, id: str, card: str) -> Subscription:
    """Pay a subscription by another card. One that is past_due is charged to it now."""
    check_card(ctx, card)
    it = ctx.update(subscriptions.writable(ctx, id, _RUNNING), card=card)
    if it.status == "past_due":
        _take_payment(ctx, it, "bank.charge")
    return ctx.get(Subscription, id)


def _end(ctx: Context, it: Subscription, why: str) -> Subscription:
    _write(ctx, it, "Ended", why)
    return ctx.update(it, status="ended", ends=ctx.now, renews=None, reminder=None)


def _warning(ctx: Context, it: Subscription) -> str:
    when = time_in_words(ctx, _next_turn(ctx, it))
    return f"We will next charge you on {when}: {_price(it)}, and then every {it.every}."


@service.timer(Subscription, when=lambda it: it.reminder)
def remind_of_renewal(ctx: Context, it: Subscription) -> None:
    """A mail comes three days before a trial ends, and 14 before a yearly renewal."""
    ctx.update(it, reminder=None)
    _write(ctx, it, "Trial ending" if it.status == "trial" else "Renewing soon", _warning(ctx, it))


@service.timer(Subscription, when=lambda it: it.renews)
def renew(ctx: Context, it: Subscription) -> None:
    """A subscription is charged. A decline is tried again in three days; the third ends it."""
    if _take_payment(ctx, it, "bank.attempt_charge"):
        return
    it = ctx.update(it, declines=it.declines + 1)
    retry = later(ctx, ctx.now, days=_RETRY_DAYS)
    if it.declines >= _MOST_DECLINES or (it.ends is not None and it.ends <= retry):
        _end(ctx, it, f"We could not take {_price(it)}.")
    else:
        ctx.update(it, status="past_due", renews=retry)
        body = f"We could not take {_price(it)}, and will try again on {day_in_words(ctx, retry)}."
        _write(ctx, it, "Payment failed", body)


@service.timer(Subscription, when=lambda it: it.ends if it.status in _RUNNING else None)
def run_out(ctx: Context, it: Subscription) -> None:
    """A cancelled subscription ends."""
    _end(ctx, it, "You cancelled it.")
