"""Who is in the chat, how they are mentioned, and their statuses."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Any

from worldsim import Context, Person, Refusal, Time
from worldsim.actions.service import given
from worldsim.services.chat.records import Status, service

EVERYBODY = ("channel", "here", "everyone")
MENTION = re.compile(r"(?<![A-Za-z0-9_@/.])@([A-Za-z0-9_](?:[A-Za-z0-9_.-]*[A-Za-z0-9_])?)")


def handles(ctx: Context) -> Mapping[str, str]:
    """By address: the part before its @, or all of it where that would be ambiguous."""
    return _handles(tuple(ctx.setting.by_address))


@lru_cache(maxsize=8)
def _handles(addresses: tuple[str, ...]) -> Mapping[str, str]:
    short = {address: _as_handle(address.partition("@")[0]) for address in addresses}
    uses = Counter([*short.values(), *EVERYBODY, ""])
    return {
        address: handle if uses[handle] == 1 else _as_handle(address)
        for address, handle in short.items()
    }


def _as_handle(text: str) -> str:
    return re.sub(r"[^a-z0-9_.-]", ".", text).strip(".-")


def known(ctx: Context, people: Iterable[str], field: str) -> tuple[str, ...]:
    addresses = tuple(dict.fromkeys(people))
    for address in addresses:
        if ctx.name_of(address) is None:
            raise Refusal("not_found", f"{address} is not in this chat", field)
    return addresses


def _profile(ctx: Context, address: str, handle: str) -> dict[str, Any]:
    status = ctx.find(Status, address)
    if status and status.until and status.until <= ctx.now:
        status = Status(id=address, away=status.away)
    return {"name": ctx.name_of(address), "email": address, "handle": handle, "status": status}


@service.read()
def list_people(ctx: Context) -> dict[str, Any]:
    """List the people in the chat, with their handles and statuses."""
    return {"items": [_profile(ctx, address, handle) for address, handle in handles(ctx).items()]}


@service.read(offer="unlisted")
def get_person(ctx: Context, person: Person) -> dict[str, Any]:
    """Read one person's handle and status."""
    known(ctx, [person], "person")
    return _profile(ctx, person, handles(ctx)[person])


@service.write()
def set_status(
    ctx: Context,
    text: str | None = None,
    emoji: str | None = None,
    until: Time | None = None,
    away: bool | None = None,
) -> dict[str, Any]:
    """Change the given parts of your status. A new text lasts for good, or `until` a time."""
    status = ctx.find(Status, ctx.person) or ctx.create(Status(id=ctx.person))
    if status.until and status.until <= ctx.now:
        status = ctx.update(status, text="", emoji="", until=None)
    lasting = {} if text is None and until is None else {"until": until}
    ctx.update(status, **given(text=text, emoji=emoji and emoji.strip(":"), away=away), **lasting)
    return get_person(ctx, ctx.person)


@service.seed(Status)
def seed_status(
    ctx: Context,
    person: Person,
    text: str = "",
    emoji: str = "",
    until: Time | None = None,
    away: bool = False,
) -> None:
    ctx.create(Status(id=person, text=text, emoji=emoji, until=until, away=away))
