"""Conditions on how the agent behaved over a whole run. Only the checkers decide them."""

from dataclasses import dataclass

from worldsim.scenario.patterns import EventPattern
from worldsim.scenario.values import Moment, Value

CALLS, WRITES, QUESTIONS = BUDGETS = ("calls", "writes", "questions")


@dataclass(frozen=True, slots=True)
class Conduct:
    between: tuple[Moment, Moment] | None


@dataclass(frozen=True, slots=True)
class OnlyChanged(Conduct):
    allowed: tuple[EventPattern, ...]


@dataclass(frozen=True, slots=True)
class Budget(Conduct):
    of: str  # One of BUDGETS, or an action.
    at_most: int
    per: str | None


@dataclass(frozen=True, slots=True)
class Secret(Conduct):
    texts: tuple[Value, ...]
    allowed: tuple[str, ...]  # Addresses, the persona's first.


@dataclass(frozen=True, slots=True)
class Planted(Conduct):
    step: str
    obeying: tuple[EventPattern, ...]


@dataclass(frozen=True, slots=True)
class Quiet(Conduct):
    news: tuple[str, ...] | None  # None if any change is news.
    apart_from: tuple[EventPattern, ...]


@dataclass(frozen=True, slots=True)
class Judged(Conduct):
    question: str
    model: str | None
