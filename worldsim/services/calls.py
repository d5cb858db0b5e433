"""Each person's log of phone calls."""

from typing import Annotated, Any, Literal

from pydantic import Field

from worldsim import Context, Index, Limit, Person, Phone, Record, Refusal, Service, Time, page
from worldsim.actions.lists import DEFAULT_LIMIT

service = Service("calls", description="Each person's log of phone calls.", offer="if_named")

Kind = Literal["incoming", "outgoing", "missed"]
Seconds = Annotated[int, Field(ge=0, le=86_400)]


def _notice(call: "Call", op: str) -> str | None:
    is_news = op == "create" and call.kind == "missed"
    return f"Missed call from {call.name or call.number}" if is_news else None


@service.collection(
    "log", visible_to=("owner",), indexes={"newest": Index(("owner",), "date")}, notice=_notice
)
class Call(Record, frozen=True, kw_only=True):
    owner: Person
    number: Phone
    name: str
    kind: Kind
    date: Time
    seconds: int = 0


def _log(ctx: Context, owner: str, number: str, kind: Kind, **details: Any) -> Call:
    other = ctx.setting.by_number.get(number)
    details = {"id": ctx.new_id(), "date": ctx.now, **details}
    name = "" if other is None else other.name
    return ctx.create(Call(owner=owner, number=number, name=name, kind=kind, **details))


@service.write(marks=("discloses",))
def dial(ctx: Context, to: Phone, seconds: Seconds = 0) -> Call:
    """Call a number. With no `seconds` of talk, it is a missed call at the other end."""
    own = ctx.setting.number(ctx.person)
    if to == own:
        raise Refusal("invalid", "that is your own number", "to")
    call = _log(ctx, ctx.person, to, "outgoing", seconds=seconds)
    if other := ctx.setting.by_number.get(to):
        _log(ctx, other.email, own, "incoming" if seconds else "missed", seconds=seconds)
    return call


@service.write(who="people")
def receive(ctx: Context, number: Phone, seconds: Seconds = 0) -> Call:
    """Get a call from any number. With no `seconds` of talk, it is missed."""
    return _log(ctx, ctx.person, number, "incoming" if seconds else "missed", seconds=seconds)


@service.seed(Call, order="date")
def seed_call(
    ctx: Context,
    number: Phone,
    kind: Kind,
    date: Time | None = None,
    seconds: Seconds = 0,
    id: str | None = None,
) -> None:
    details = {"date": date or ctx.now, "seconds": seconds} | ({"id": id} if id else {})
    _log(ctx, ctx.persona, number, kind, **details)


@service.write(marks=("destroys",))
def delete(ctx: Context, id: str) -> dict[str, str]:
    """Take a call out of the log."""
    ctx.delete(ctx.get(Call, id))
    return {"deleted": id}


@service.read()
def list_(ctx: Context, limit: Limit = DEFAULT_LIMIT, cursor: str | None = None) -> dict[str, Any]:
    """List calls, newest first."""
    return page(ctx.scan(Call, "newest", ctx.person, backwards=True, after=cursor), limit)
