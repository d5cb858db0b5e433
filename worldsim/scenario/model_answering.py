"""The keys of a world that answers back: people who reply, and services that fail."""

from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field

from worldsim import limits
from worldsim.scenario.model_base import Marks, Model, OneOrMore, TimeText, key

Period = Annotated[list[TimeText], Field(min_length=2, max_length=2)]
FaultKind = Literal["rate_limited", "server_error", "latency", "timeout"]
Response = Literal["accepted", "tentative", "declined"]


class Fault(Model):
    """A way in which a service lets the agent down."""

    calls: OneOrMore[str] = Field(description="A service, an action or anything, as in mail.send")
    marked: Marks | None = key("Only actions that have one of these marks")
    kind: FaultKind = Field(
        description="rate_limited (429), server_error (500), latency, "
        "or timeout (the write happens, but gets no answer)"
    )
    rate: float = key("The share of calls that it strikes", 1, gt=0, le=1)
    between: Period | None = key("From the first time, up to but not including the second")
    times: int | None = key("How often it strikes at most", ge=1, le=limits.EVENTS)
    retry_after: TimeText | None = key("How long a rate limit lasts; by default 30s")
    delay: OneOrMore[TimeText] | None = key("How long the call hangs: 30s, or a range, [5s, 2m]")


class Rule(Model):
    id: str | None = key("A name; $name is when this was first said")
    where: dict[str, Any] | None = key("Matchers on the message, or on the calendar event")
    between: Period | None = key("It only applies to what is sent in this period")
    delay: OneOrMore[TimeText] | None = key("Instead of the person's own delay")
    times: int | None = key("How often it applies at most", ge=1, le=limits.EVENTS)
    say: str | None = key("The words")


class Fact(Rule):
    """Something that a person says only when asked about it."""

    about: OneOrMore[str] | None = key("Words or phrases, any of which counts as asking")


class Reply(Rule):
    """How a person answers a message. The first rule that fits is used."""

    about: OneOrMore[str] | None = key("Words or phrases, of which the message must hold one")
    silent: bool = key("Leave such a message unanswered", False)


class Invitation(Rule):
    """How a person answers an invitation. The first rule that fits is used."""

    response: Response
    if_busy: Response | None = key("The response instead, if their calendar is taken then")


def _as_rules(value: Any) -> Any:
    """`invitations: accepted` is one rule that fits all."""
    return [{"response": value}] if isinstance(value, str) else value


Invitations = Annotated[
    list[Invitation], BeforeValidator(_as_rules, json_schema_input_type=list[Invitation] | Response)
]


class Profile(Model):
    """Someone who can act, and who has a mailbox and a calendar."""

    name: str
    email: str
    phone: str | None = None
    profession: str | None = key("For readers and `worldsim list`; the agent does not see it")
    replies: list[Reply] = key("Rules for answering mail; for the persona, questions", [])
    facts: list[Fact] = key("What they say only when asked about it", [])
    fallback: str | None = key("What they answer if no rule and no fact fits")
    invitations: Invitations = key("Rules for answering calendar invitations", [])
    replies_to: OneOrMore[str] | None = key("agent (the default), me, a person's key, or anyone")
    delay: OneOrMore[TimeText] | None = key("How long they take: 5m (the default), or [10m, 2h]")
    hours: OneOrMore[str] | None = key("When they answer, as in 'weekday 09:00-17:00'")
    timezone: str | None = key("The zone of their hours; by default the scenario's")
    model: str | None = key("PROVIDER/NAME of a model that answers where no rule does")
    character: str | None = key("Who they are and how they write, for the model")
    rounds: int | None = key(
        "The persona answers all that the agent says, not only questions, this often at most",
        ge=1,
        le=limits.EVENTS,
    )

    @property
    def answers_messages(self) -> bool:
        return bool(self.replies or self.facts or self.fallback or self.model)
