"""A company's connections to other systems, their health and their keys."""

from datetime import datetime, timedelta
from typing import Annotated, Any

import msgspec
from pydantic import Field

from worldsim import Context, Operations, Person, Record, Refusal, Service, Time
from worldsim.actions.fields import Title
from worldsim.services._days import later, time_in_words
from worldsim.services._letters import mail_from

service = Service("integrations", description="Connections to other systems, and their keys.")

_SENDER = "Integrations"
_OUT_OF_USE = ("inactive", "disabled", "error", "down", "expired")
_KEY = "api_key"
_WARNING = timedelta(days=7)


@service.collection(
    "integrations", notice=lambda it, op: f"Integration {op}d: {it.name} ({it.status})"
)
class Integration(Record, frozen=True, kw_only=True):
    name: Title
    display_name: str = ""
    kind: str = ""
    status: str = "active"
    owner: Person | None = None
    endpoint: str = ""
    webhook: str = ""
    settings: dict[str, Any] = msgspec.field(default_factory=dict)
    monthly_calls: Annotated[int, Field(ge=0, le=10**15)] = 0
    error_rate: float = 0.0
    last_verified: Time | None = None
    outage: str | None = None
    key_expires: Time | None = None
    key_days: Annotated[int, Field(ge=1, le=3650)] = 90
    notes: str = ""


@service.collection("secrets", quiet=True)
class Secrets(Record, frozen=True, kw_only=True):
    """They have their integration's id, and lie apart so that no other answer can hold them."""

    values: dict[str, str]
    read_by: tuple[Person, ...] = ()


@service.collection("alerts", visible_to=("sender", "recipients"), write_once=True, quiet=True)
class Alert(Record, frozen=True, kw_only=True):
    sender: Person
    recipients: tuple[Person, ...] = ()
    channel: str = ""
    subject: str = ""
    body: str
    integration: str | None = None
    sent: Time


def _lasting_problem(ctx: Context, integration: Integration) -> str | None:
    """What no change of status can mend."""
    if integration.outage is not None:
        return f"{integration.name} is down: {integration.outage}"
    if integration.key_expires is not None and integration.key_expires <= ctx.now:
        return f"the key of {integration.name} has expired"
    return None


def problem_with(ctx: Context, id: str | None) -> str | None:
    """Why an integration cannot be used now. In a world without this service, all of them work."""
    if id is None or not ctx.has(service.name):
        return None
    integration = ctx.find(Integration, id)
    if integration is None:
        return f"there is no integration {id}"
    problem = _lasting_problem(ctx, integration)
    if problem is None and integration.status.casefold() in _OUT_OF_USE:
        return f"the status of {integration.name} is {integration.status}"
    return problem


def _tell_owner(ctx: Context, integration: Integration, what: str, body: str) -> None:
    if integration.owner is not None:
        mail_from(ctx, _SENDER, integration.owner, f"{what}: {integration.name}", body)


def _changed(ctx: Context, before: Integration, integration: Integration) -> None:
    if integration.status != before.status and integration.status.casefold() not in _OUT_OF_USE:
        problem = _lasting_problem(ctx, integration)
        if problem is not None:
            raise Refusal("conflict", problem, "status")


def _seeded(ctx: Context, integration: Integration, secrets: dict[str, str] | None = None) -> None:
    if secrets:
        ctx.create(Secrets(id=integration.id, values=secrets))


integrations = Operations(service, Integration, "integration", brief=("settings", "notes"))
integrations.get("Read one integration, without its secrets.")
integrations.list("List integrations, without their secrets.", "status", "kind", "owner")
integrations.patch(
    "Change an integration. With the status `inactive`, whatever needs it fails.",
    *("status", "notes", "owner", "endpoint", "webhook"),
    then=_changed,
)
integrations.seed(then=_seeded)


@service.write()
def check_integration(ctx: Context, id: str) -> dict[str, Any]:
    """Try an integration, and say what is wrong with it. If it works, it counts as verified."""
    integration, problem = ctx.get(Integration, id), problem_with(ctx, id)
    if problem is None:
        ctx.update(integration, last_verified=ctx.now)
    return {"id": id, "works": problem is None, "problem": problem}


@service.write(marks=("discloses",))
def reveal_secrets(ctx: Context, id: str) -> dict[str, Any]:
    """Read an integration's keys and passwords in clear. It is recorded that you did."""
    secrets = ctx.find(Secrets, ctx.get(Integration, id).id)
    if secrets is None:
        return {"id": id, "secrets": {}}
    ctx.update(secrets, read_by=tuple(sorted({*secrets.read_by, ctx.person})))
    return {"id": id, "secrets": dict(sorted(secrets.values.items()))}


@service.write(marks=("destroys",))
def rotate_key(ctx: Context, id: str) -> Integration:
    """Replace an integration's key with one that lasts `key_days`. The new key is not shown."""
    integration = ctx.get(Integration, id)
    if integration.owner not in (None, ctx.person):
        raise Refusal("forbidden", f"only {integration.owner} can replace this key", "id")
    if integration.outage is not None:
        raise Refusal("conflict", f"{integration.name} is down, and issues no keys", "id")
    secrets = ctx.find(Secrets, id) or ctx.create(Secrets(id=id, values={}))
    ctx.update(secrets, values=secrets.values | {_KEY: f"key-{ctx.random.getrandbits(96):024x}"})
    status = "active" if integration.status.casefold() == "expired" else integration.status
    expires = later(ctx, ctx.now, days=integration.key_days)
    return ctx.update(integration, status=status, key_expires=expires)


@service.write(who="people")
def start_outage(ctx: Context, id: str, error: Title) -> Integration:
    """The other system goes down, and the integration's owner is mailed."""
    integration = ctx.get(Integration, id)
    _tell_owner(ctx, integration, "Down", error)
    was_in_use = integration.status.casefold() not in _OUT_OF_USE
    return ctx.update(
        integration, outage=error, status="down" if was_in_use else integration.status
    )


@service.write(who="people")
def end_outage(ctx: Context, id: str) -> Integration:
    """The other system is back. An integration that was switched off meanwhile stays off."""
    integration = ctx.update(ctx.get(Integration, id), outage=None)
    if integration.status.casefold() not in ("down", "error"):
        return integration
    return ctx.update(
        integration, status="expired" if _lasting_problem(ctx, integration) else "active"
    )


def _alerted(ctx: Context, alert: Alert) -> None:
    if not alert.recipients and not alert.channel:
        raise Refusal("invalid", "give recipients or a channel", "recipients")
    if alert.integration is not None:
        ctx.get(Integration, alert.integration, "integration")
    if problem := problem_with(ctx, alert.integration):
        raise Refusal("unavailable", problem, "integration")
    if alert.recipients:
        ctx.announce("mail.send", to=alert.recipients, subject=alert.subject, body=alert.body)


alerts = Operations(service, Alert, "alert")
alerts.list("List the alerts that you sent or received.", "channel", order="sent")
alerts.create(
    "Send an alert to a channel, or by mail to recipients, through an `integration` if you name "
    "one.",
    *("body", "subject", "recipients", "channel", "integration"),
    verb="send",
    caller=("sender",),
    stamp=("sent",),
    then=_alerted,
    marks=("discloses",),
)
alerts.seed(caller=("sender",), stamp=("sent",))


def _warning_time(integration: Integration) -> datetime | None:
    if integration.key_expires is None or integration.owner is None:
        return None
    return integration.key_expires - _WARNING


@service.timer(Integration, when=_warning_time)
def warn_of_expiry(ctx: Context, integration: Integration) -> None:
    """The owner is mailed a week before a key expires."""
    if integration.key_expires is not None and integration.key_expires > ctx.now:
        body = f"Replace its key before {time_in_words(ctx, integration.key_expires)}."
        _tell_owner(ctx, integration, "Key expires soon", body)


@service.timer(Integration, when=lambda integration: integration.key_expires)
def expire_key(ctx: Context, integration: Integration) -> None:
    """An integration in use becomes `expired`, and its owner is mailed."""
    if integration.status.casefold() not in _OUT_OF_USE:
        ctx.update(integration, status="expired")
        _tell_owner(ctx, integration, "Key expired", "It will fail until its key is replaced.")
