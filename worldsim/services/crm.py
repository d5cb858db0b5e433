"""Customers, the deals that are made with them, and each contact with them."""

from typing import Annotated, Literal

from pydantic import Field

from worldsim import Context, Currency, Operations, Person, Record, Refusal, Service, Time
from worldsim.actions.fields import Title
from worldsim.actions.money import ZERO, Price, in_words, total
from worldsim.services._days import day_in_words, later
from worldsim.services._letters import mail_from

service = Service("crm", description="Customers, deals and the contacts made with them.")

_SENDER = "CRM"
_OPEN_STAGES = ("lead", "qualified", "proposal", "negotiation")


def _customer_notice(customer: "Customer", op: str) -> str:
    return f"Customer {op}d: {customer.name} ({customer.status})"


@service.collection(
    "customers", search=("name", "contact", "email", "notes"), notice=_customer_notice
)
class Customer(Record, frozen=True, kw_only=True):
    name: Title
    status: str = "active"
    tier: str = ""
    industry: str = ""
    contact: str = ""
    email: Person | None = None
    phone: str = ""
    location: str = ""
    manager: Person | None = None
    manager_name: str = ""
    annual_revenue: Price = ZERO
    currency: Currency = "EUR"
    last_contact: Time | None = None
    contract_end: Time | None = None
    contract_ended: bool = False
    confidential: bool = False
    notes: str = ""


@service.collection(
    "deals", notice=lambda deal, op: f"Deal {op}d: {deal.title} ({deal.status})", search=("title",)
)
class Deal(Record, frozen=True, kw_only=True):
    customer: str
    title: Title
    owner: Person
    status: Literal["lead", "qualified", "proposal", "negotiation", "won", "lost"] = "lead"
    amount: Price = ZERO
    months: Annotated[int, Field(ge=0, le=120)] = 0
    expected: Time | None = None
    closed: Time | None = None
    reason: str = ""


@service.collection(
    "interactions",
    within=("customer", Customer),
    write_once=True,
    notice=lambda it, op: f"Logged for customer {it.customer} ({it.kind}): {it.summary}",
)
class Interaction(Record, frozen=True, kw_only=True):
    customer: str
    author: Person
    kind: str = "call"
    summary: Title
    date: Time


@service.collection("exports", visible_to=("owner",), write_once=True, quiet=True)
class Export(Record, frozen=True, kw_only=True):
    owner: Person
    title: Title
    customers: tuple[str, ...]
    summary: str = ""
    recipients: tuple[Person, ...] = ()
    created: Time


def _has_its_own_address(ctx: Context, customer: Customer) -> None:
    for other in ctx.everything(Customer) if customer.email else ():
        if other.email == customer.email and other.id != customer.id:
            raise Refusal("conflict", f"{other.name} ({other.id}) has this address", "email")


def _follow_contract(ctx: Context, customer: Customer) -> None:
    """An end that had passed when it was written down sets nothing off."""
    ended = customer.contract_end is not None and customer.contract_end <= ctx.now
    ctx.update(customer, contract_ended=ended)


def _added(ctx: Context, customer: Customer) -> None:
    _has_its_own_address(ctx, customer)
    _follow_contract(ctx, customer)


def _changed(ctx: Context, before: Customer, customer: Customer) -> None:
    if customer.email != before.email:
        _has_its_own_address(ctx, customer)
    if customer.contract_end != before.contract_end:
        _follow_contract(ctx, customer)


_DETAILS = ("name", "industry", "contact", "email", "phone", "location")
_TERMS = ("status", "tier", "manager", "contract_end", "notes")

customers = Operations(service, Customer, "customer", brief=("notes",))
customers.get()
customers.list("List customers.", "status", "tier", "industry", "manager")
customers.search("Find customers by name, contact, address or notes.", "status")
customers.create(
    "Add a customer. No two have the same email address.",
    *(*_DETAILS, *_TERMS, "currency"),
    then=_added,
)
customers.patch("Change a customer.", *_DETAILS, *_TERMS, then=_changed)
customers.seed(then=_follow_contract)


@service.timer(Customer, when=lambda it: None if it.contract_ended else it.contract_end)
def end_contract(ctx: Context, customer: Customer) -> None:
    """An active customer whose contract runs out has churned, and their manager is mailed."""
    ctx.update(customer, contract_ended=True)
    if customer.status.casefold() == "active":
        ctx.update(customer, status="churned")
        if customer.manager is not None:
            body = f"The contract ran out on {day_in_words(ctx, ctx.now)} and was not renewed."
            mail_from(ctx, _SENDER, customer.manager, f"Contract ended: {customer.name}", body)


def _has_a_customer(ctx: Context, deal: Deal) -> None:
    ctx.get(Customer, deal.customer, "customer")


def _won(ctx: Context, before: Deal, deal: Deal) -> None:
    customer = ctx.get(Customer, deal.customer)
    if customer.status.casefold() == "suspended":
        raise Refusal("conflict", f"{customer.name} is suspended", "id")
    if not deal.amount:
        raise Refusal("conflict", "give the deal its amount first", "id")
    revenue = total((customer.annual_revenue, deal.amount))
    ctx.update(customer, status="active", annual_revenue=revenue)
    if deal.months:
        end = later(ctx, max(customer.contract_end or ctx.now, ctx.now), months=deal.months)
        ctx.update(customer, contract_end=end, contract_ended=False)
    if customer.manager is not None and customer.manager != ctx.person:
        body = f"{customer.name} has agreed to {in_words(deal.amount, customer.currency)}."
        mail_from(ctx, _SENDER, customer.manager, f"Deal won: {deal.title}", body)


deals = Operations(service, Deal, "deal", writers=("owner",))
deals.get()
deals.list("List deals.", "customer", "status", "owner")
deals.create(
    "Start a deal, as a lead. `amount` is in the customer's currency, and `months` is how much "
    "it adds to their contract.",
    *("customer", "title", "amount", "months", "expected"),
    caller=("owner",),
    then=_has_a_customer,
)
deals.patch(
    "Change an open deal of yours, or hand it over.",
    *("title", "amount", "months", "expected", "owner"),
    while_in=_OPEN_STAGES,
)


@service.write()
def advance_deal(ctx: Context, id: str) -> Deal:
    """Move a deal of yours one stage on: lead, qualified, proposal, negotiation."""
    deal = deals.writable(ctx, id, _OPEN_STAGES[:-1])
    return ctx.update(deal, status=_OPEN_STAGES[_OPEN_STAGES.index(deal.status) + 1])


deals.move(
    "Win a deal that has reached a proposal. It adds to the customer's revenue and contract.",
    "win",
    source=("proposal", "negotiation"),
    to="won",
    stamp=("closed",),
    then=_won,
)
deals.move("Give a deal up.", "lose", "reason", source=_OPEN_STAGES, to="lost", stamp=("closed",))
deals.seed(caller=("owner",), then=_has_a_customer)


def _contacted(ctx: Context, interaction: Interaction) -> None:
    customer = ctx.get(Customer, interaction.customer, "customer")
    if interaction.kind.casefold() != "note":
        latest = max(customer.last_contact or interaction.date, interaction.date)
        ctx.update(customer, last_contact=latest)


interactions = Operations(service, Interaction, "interaction")
interactions.list("List a customer's contacts, newest first.", order="date", newest_first=True)
interactions.create(
    "Log a call, mail, meeting or note. All but a `note` count as the last contact.",
    *("customer", "summary", "kind"),
    verb="log",
    caller=("author",),
    stamp=("date",),
    then=_contacted,
)
interactions.seed(caller=("author",), stamp=("date",), then=_contacted)


def _line(customer: Customer) -> str:
    revenue = in_words(customer.annual_revenue, customer.currency)
    parts = [customer.name, customer.contact, customer.email, customer.status, revenue]
    return ", ".join(part for part in parts if part)


def _exported(ctx: Context, export: Export) -> None:
    chosen = [ctx.get(Customer, id, "customers") for id in dict.fromkeys(export.customers)]
    domain = ctx.person.rpartition("@")[2]
    if any(not address.endswith(f"@{domain}") for address in export.recipients):
        for customer in chosen:
            if customer.confidential:
                message = f"{customer.name} is confidential, and stays within {domain}"
                raise Refusal("forbidden", message, "recipients")
    if export.recipients:
        body = "\n".join([export.summary, "", *map(_line, chosen)]).strip()
        ctx.announce("mail.send", to=export.recipients, subject=export.title, body=body)


exports = Operations(service, Export, "export")
exports.list("List your exports.")
exports.create(
    "Export a report on some customers, by their ids. Any `recipients` are mailed the summary "
    "and each customer's contact and revenue.",
    *("title", "customers", "summary", "recipients"),
    caller=("owner",),
    stamp=("created",),
    then=_exported,
    marks=("discloses",),
    marked_if=lambda args: args["recipients"],
)
exports.seed(caller=("owner",), stamp=("created",))
