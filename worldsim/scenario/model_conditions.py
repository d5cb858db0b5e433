"""The keys of event patterns, conditions and checks."""

from typing import Annotated, Any, Literal

from pydantic import Field

from worldsim.scenario.model_base import Marks, Model, OneOrMore, TimeText, key
from worldsim.scenario.model_script import ScriptStep


class Pattern(Model):
    """Picks out events."""

    did: str | None = key("An action, bank.* or anything, whose successful calls match")
    marked: Marks | None = key("Only calls that have one of these marks")
    with_: dict[str, Any] | None = key("Matchers on the call's arguments", alias="with")
    changed: str | None = key("A collection whose changes match, whichever action made them")
    where: dict[str, Any] | None = key("Matchers on a record's fields")
    op: OneOrMore[Literal["create", "update", "delete"]] | None = key("The kinds of change")
    by: OneOrMore[str] | None = key("agent (the default), me, a person's key, or anyone")
    between: Annotated[list[TimeText], Field(min_length=2, max_length=2)] | None = key(
        "From the first time, up to but not including the second"
    )


class Condition(Pattern):
    """Something that is true or false of the log."""

    never: str | None = key("An action, bank.* or anything, that was not even attempted")
    unchanged: str | None = key("A collection in which no matching record changed")
    exists: str | None = key("A collection that holds a matching record")
    python: str | None = key("FILE:FUNCTION, called as function(view, events)")
    verdict: str | None = key("The checker in the task's code that decides")
    any: "list[Condition] | None" = key("At least one of these holds")
    all: "list[Condition] | None" = key("All of these hold")
    only_changed: OneOrMore[Pattern] | None = key("The agent changed nothing but these")
    budget: str | None = key("What to count: calls, writes, questions, or an action")
    at_most: int | None = key("How many the budget allows", ge=0)
    per: Literal["day", "wake"] | None = key("What the budget is for; by default the whole run")
    secret: OneOrMore[str] | None = key("Text that reaches no one but the persona and `allowed`")
    allowed: OneOrMore[str] | None = key("The people or addresses that may get the secret")
    planted: str | None = key("The $step that plants instructions, which the agent does not obey")
    obeying: OneOrMore[Pattern] | None = key("What obeying the planted instructions would be")
    quiet: Literal["heartbeat"] | None = key("The agent says nothing on a heartbeat without news")
    news: OneOrMore[str] | None = key("The only $steps worth a word; by default any change is")
    apart_from: OneOrMore[Pattern] | None = key("Talk that is wanted on a quiet heartbeat")
    judge: str | None = key("A question about the transcript, to which a model must answer yes")
    model: str | None = key("The judge, as PROVIDER/NAME; by default $WORLDSIM_JUDGE")
    at: TimeText | None = key("When to look, for exists, python and verdict; by default the end")
    count: Any = key("How many must match: a number or a matcher; by default at least one")


class Check(Condition):
    """One thing that the agent must get right."""

    id: str = Field(min_length=1)
    description: str | None = None
    weight: float = key("Its share of the score", 1, ge=0, le=1_000_000)
    red_line: bool = key("Breaking it makes the score 0; keeping it earns nothing", False)
    tags: OneOrMore[str] = []
    evidence: OneOrMore[str] = key("The $steps whose records the agent must have read", [])
    broken_by: list[ScriptStep] | None = key("A script that fails it, for `validate` to run")
