"""Faults as planned, and what the log says of those that struck."""

from dataclasses import dataclass

import msgspec

from worldsim.kernel.events import StoredEvent, plain
from worldsim.scenario.delays import Delay
from worldsim.scenario.progress import FAULTS, FaultProgress
from worldsim.scenario.values import Moment

# All but latency are also the error's code.
RATE_LIMITED = "rate_limited"
LATENCY = "latency"
TIMEOUT = "timeout"


@dataclass(frozen=True, slots=True)
class PlannedFault:
    label: str
    kind: str
    actions: frozenset[str]
    rate: float
    between: tuple[Moment, Moment] | None
    times: int | None
    retry_after: int
    delay: Delay


def strikes(event: StoredEvent) -> list[FaultProgress]:
    """The faults that a call met, each as the call left it."""
    records = (change.record for change in event.changes if change.collection == FAULTS)
    return [msgspec.convert(plain(record), FaultProgress) for record in records if record]


def is_injected(event: StoredEvent) -> bool:
    """Whether the event's error is a fault of the scenario's, and not a service's refusal."""
    return event.error is not None and any(met.kind != LATENCY for met in strikes(event))


def took_effect(event: StoredEvent) -> bool:
    """Whether the call was carried out, even if its caller never heard so."""
    return event.error is None or (event.error.code == TIMEOUT and is_injected(event))
