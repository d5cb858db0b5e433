"""Reading a scenario's faults."""

from collections.abc import Iterator, Sequence

from worldsim.actions.calls import is_offered
from worldsim.actions.registry import has_service, service_names
from worldsim.errors import unknown
from worldsim.kernel.events import AGENT, DIALECT
from worldsim.kernel.times import parse_duration
from worldsim.scenario.compile_steps import read_schedule_time
from worldsim.scenario.compile_values import ValueReader
from worldsim.scenario.delays import parse_delay
from worldsim.scenario.faults import LATENCY, RATE_LIMITED, TIMEOUT, PlannedFault
from worldsim.scenario.model_answering import Fault
from worldsim.scenario.names import Names
from worldsim.scenario.patterns import TALK
from worldsim.scenario.problems import Problems, at
from worldsim.scenario.selecting import ANYTHING
from worldsim.scenario.values import Moment

_USUAL_WAIT = "30s"


def read_faults(
    reader: ValueReader, faults: Sequence[Fault], problems: Problems
) -> Iterator[PlannedFault]:
    for number, fault in enumerate(faults):
        with problems:
            yield _fault(reader, fault, number)


def _fault(reader: ValueReader, fault: Fault, number: int) -> PlannedFault:
    location = ("faults", number)
    with at(*location, "calls"):
        if not fault.calls:
            raise ValueError("`calls` names no service and no action")
        actions = [name for text in fault.calls for name in _actions(reader.names, text, fault)]
    with at(*location, "between"):
        between = None if fault.between is None else _period(reader, *fault.between)
    with at(*location, "retry_after"):
        if fault.retry_after is not None and fault.kind != RATE_LIMITED:
            raise ValueError(f"`retry_after` goes with {RATE_LIMITED}, not with {fault.kind}")
        retry_after = parse_duration(fault.retry_after or _USUAL_WAIT)
    with at(*location, "delay"):
        usual = _USUAL_WAIT if fault.kind in (LATENCY, TIMEOUT) else "0s"
        delay = parse_delay([usual] if fault.delay is None else fault.delay)
    return PlannedFault(
        label=f"fault {number + 1}",
        kind=fault.kind,
        actions=frozenset(actions),
        rate=fault.rate,
        between=between,
        times=fault.times,
        retry_after=retry_after,
        delay=delay,
    )


def _actions(names: Names, text: str, fault: Fault) -> list[str]:
    """Those of the agent's tools that `text` stands for. Raises ValueError."""
    name = text.removesuffix(".*")
    if name in names.services.by_name:
        name += ".*"
    elif has_service(name):
        raise ValueError(f"{name!r} is not among the scenario's `services`")
    elif name != ANYTHING and "." not in name and not names.service_of(name):
        raise ValueError(unknown("service", name, [*service_names(), *names.services.mounts]))
    selection = names.selection(name, fault.marked or ())
    actions = list(selection.actions.values())
    if name == ANYTHING:  # Its own person is no service that could fail it.
        actions = [action for action in actions if action.name not in TALK]
    # The phone's screen, and a dialect, reach what is not one of the agent's tools.
    if names.services.by_name.keys().isdisjoint(("phone", DIALECT)):
        actions = [action for action in actions if is_offered(action, names.setting)]
    actions = [action for action in actions if action.allows(AGENT)]
    if not actions:
        raise ValueError(f"faults strike only the agent's calls, and it cannot call {text}")
    actions = [action for action in actions if not (action.is_recorded and action.writes)]
    if not actions:
        raise ValueError(f"no fault can strike {text}; put it on the services that it calls")
    if fault.kind == TIMEOUT:
        actions = [action for action in actions if action.writes]
        if not actions:
            raise ValueError(f"a timeout strikes writes; to make {text} fail, use server_error")
    return [action.name for action in actions]


def _period(reader: ValueReader, first: str, second: str) -> tuple[Moment, Moment]:
    opens = read_schedule_time(reader, first)
    closes = read_schedule_time(reader, second, may_be_late=True)
    if opens.known is not None and closes.known is not None:
        is_empty = closes.known <= opens.known
    else:
        is_empty = opens.name == closes.name and closes.shift <= opens.shift
    if is_empty:
        raise ValueError(f"nothing lies between {first} and {second}")
    if closes.known is not None and closes.known <= reader.names.setting.frame.start:
        raise ValueError(f"the agent does nothing before {second}")
    return opens, closes
