"""Other people's mailboxes, which stay shut unless a scenario delegates them."""

import inspect
from collections.abc import Callable
from functools import wraps
from typing import Any, TypeVar, cast

from worldsim import Context, Person, Record, Refusal
from worldsim.actions.fields import Unlisted
from worldsim.services.mail.records import service

Function = TypeVar("Function", bound=Callable[..., Any])

_Mailbox = Unlisted[Person | None]

_EVERY_MAILBOX = "*"


@service.collection("delegations", visible_to=("delegate",), quiet=True)
class Delegation(Record, frozen=True, kw_only=True):
    delegate: Person
    mailbox: str


@service.seed(Delegation)
def seed_delegation(ctx: Context, mailbox: str, delegate: Person | None = None) -> None:
    """`mailbox` is a person, an address, or `*` for every address."""
    try:
        address = mailbox if mailbox == _EVERY_MAILBOX else ctx.setting.address(mailbox)
    except ValueError as error:
        raise Refusal("invalid", str(error), "mailbox") from None
    delegate = delegate or ctx.persona
    ctx.create(Delegation(id=f"{delegate}:{address}", delegate=delegate, mailbox=address))


def may_use(ctx: Context, person: str, mailbox: str) -> bool:
    return person == mailbox or any(
        ctx.find(Delegation, f"{person}:{address}", anyones=True)
        for address in (mailbox, _EVERY_MAILBOX)
    )


def delegable(action: Function) -> Function:
    """Give an action the argument `mailbox`, with which it runs as that mailbox's owner."""

    @wraps(action)
    def run(ctx: Context, /, *values: Any, mailbox: str | None = None, **args: Any) -> Any:
        caller = ctx.person
        if mailbox is not None and not may_use(ctx, caller, mailbox):
            raise Refusal("forbidden", f"you may not use the mailbox of {mailbox}", "mailbox")
        ctx.person = mailbox or caller
        try:
            return action(ctx, *values, **args)
        finally:
            ctx.person = caller

    signature = inspect.signature(action)
    added = inspect.Parameter("mailbox", inspect.Parameter.KEYWORD_ONLY, default=None)
    parameters = [*signature.parameters.values(), added]
    run.__signature__ = signature.replace(parameters=parameters)  # type: ignore[attr-defined]
    run.__annotations__ = action.__annotations__ | {"mailbox": _Mailbox}
    return cast(Function, run)


@service.read(offer="unlisted")
@delegable
def get_profile(ctx: Context) -> dict[str, str]:
    """Whose mailbox this is."""
    return {"address": ctx.person, "name": ctx.name_of(ctx.person) or ""}
