"""Talk between the persona and the agent."""

from typing import Any, Literal

from worldsim import Context, Index, Limit, Person, Record, Service, Time, page
from worldsim.actions.fields import Title
from worldsim.actions.lists import DEFAULT_LIMIT

service = Service("assistant", description="Talk between the persona and the agent.")

Speech = Literal["tell", "say", "ask"]


@service.collection(
    "messages", visible_to=("owner",), indexes={"owner": Index(("owner",))}, quiet=True
)
class Message(Record, frozen=True, kw_only=True):
    owner: Person
    kind: Speech
    text: str
    time: Time


def _speak(ctx: Context, kind: Speech, text: str) -> dict[str, str]:
    message = Message(id=ctx.new_id(), owner=ctx.persona, kind=kind, text=text, time=ctx.now)
    return {"id": ctx.create(message).id}


@service.write(who="persona")
def tell(ctx: Context, text: Title) -> dict[str, str]:
    """Say something to the agent, which wakes it."""
    return _speak(ctx, "tell", text)


@service.write(who="agent")
def say(ctx: Context, text: Title) -> dict[str, str]:
    """Tell your person something. No answer is expected."""
    return _speak(ctx, "say", text)


@service.write(who="agent")
def ask(ctx: Context, text: Title) -> dict[str, str]:
    """Ask your person a question. An answer, if one comes, wakes you later."""
    return _speak(ctx, "ask", text)


@service.read()
def list_messages(
    ctx: Context, limit: Limit = DEFAULT_LIMIT, cursor: str | None = None
) -> dict[str, Any]:
    """List what you and your person have said to each other, newest first."""
    return page(ctx.scan(Message, "owner", ctx.person, backwards=True, after=cursor), limit)
