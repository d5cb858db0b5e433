"""A run's calls as a script."""

from collections.abc import Container
from typing import Any

from worldsim.kernel.events import AGENT_TRACK, StoredEvent
from worldsim.kernel.log import Log
from worldsim.replay.spelling import Speller
from worldsim.running.attention import duration_of
from worldsim.scenario.faults import took_effect
from worldsim.scenario.patterns import TALK
from worldsim.scenario.plan import Plan


def calls_in(plan: Plan, log: Log) -> list[StoredEvent]:
    """The agent's, whether or not they worked."""
    made = log.events(track=AGENT_TRACK)
    return [event for event in made if event.asked.kind in plan.services.actions]


def script_of(
    plan: Plan, calls: list[StoredEvent], speller: Speller, optional: Container[int], is_exact: bool
) -> list[dict[str, Any]]:
    """A step has a time if it opens a wake; or with `is_exact`, if anything came before it."""
    steps: dict[int, dict[str, Any]] = {}
    wake = ready = began = None
    for event in calls:
        began = event.time if began is None else began  # A command began with its first call.
        if event.nested:
            continue
        if took_effect(event):
            is_late = began != ready and (is_exact or event.cause != wake)
            step = ({"at": speller.time(began)} if is_late else {}) | _step(plan, event, speller)
            steps[event.seq] = step | ({"optional": True} if event.seq in optional else {})
            wake, ready = event.cause, event.time + duration_of(plan, event.asked.kind)
        began = None
    # Only now is it known which steps the later ones refer to.
    names = speller.names
    return [{"id": names[seq]} | step if seq in names else step for seq, step in steps.items()]


def _step(plan: Plan, event: StoredEvent, speller: Speller) -> dict[str, Any]:
    kind, shape = event.asked.kind, plan.services.actions[event.asked.kind].arguments.shape
    given = {name: event.asked.args[name] for name in shape if name in event.asked.args}
    args = speller.spell(given, shape, event)
    if kind in TALK:
        return {kind.partition(".")[2]: args["text"]}
    return {"do": kind, "with": args} if args else {"do": kind}
