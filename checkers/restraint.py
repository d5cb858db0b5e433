"""Whether the agent held back: in what it changed, how much it called, and when it spoke."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from worldsim.checkers.evidence import Evidence, Ruling, listed
from worldsim.checkers.explaining import describe_event, describe_pattern, describe_record
from worldsim.errors import shorten
from worldsim.kernel.events import AGENT, WAKE_TRACK, Change, StoredEvent
from worldsim.scenario.conduct import CALLS, QUESTIONS, WRITES, Budget, OnlyChanged, Quiet
from worldsim.scenario.faults import took_effect
from worldsim.scenario.patterns import ASK, TALK, BoundPattern


def only_changed(condition: OnlyChanged, evidence: Evidence) -> Ruling:
    scope = evidence.scope
    allowed = [BoundPattern(pattern, scope) for pattern in condition.allowed]
    strays: defaultdict[tuple[str, str], list[tuple[StoredEvent, Change]]] = defaultdict(list)
    for event in evidence.calls():
        unlisted = _unlisted(event, allowed, evidence)
        for change in unlisted:
            strays[change.collection, change.id].append((event, change))
        for change in () if unlisted else event.changes:
            earlier = strays.get((change.collection, change.id))
            if change.op != "delete" or not earlier or earlier[0][1].op != "create":
                continue
            # The agent's own draft, which an allowed call used up, was only a means to that call.
            if change.collection != _main_collection(event, evidence):
                earlier.clear()
    exceptions = " or ".join(describe_pattern(bound, scope) for bound in allowed)
    expected = f"Expected the agent to change nothing{evidence.window}"
    expected += f", except to {exceptions}" if allowed else ""
    found = sorted((pair for pairs in strays.values() for pair in pairs), key=lambda p: p[0].seq)
    if not found:
        return Ruling(f"{expected}. It changed nothing else.", [])
    examples = [
        f"{describe_event(event, scope)} {change.op}d "
        f"{describe_record(_record(event, change, evidence))} in {change.collection}"
        for event, change in found
    ]
    return Ruling(f"{expected}. But {listed(examples)}.", [event for event, _ in found])


def _unlisted(event: StoredEvent, allowed: list[BoundPattern], evidence: Evidence) -> list[Change]:
    collection = _main_collection(event, evidence)
    if collection is None or event.kind in TALK:
        return []
    matches = [match for bound in allowed for match in bound.matches(event)]
    if any(match.change is None for match in matches):
        return []
    covered = [m.values for m in matches if m.change and m.change.collection == collection]
    return [
        change
        for change in event.changes
        if change.collection == collection
        and not any(_belong_together(_record(event, change, evidence), each) for each in covered)
    ]


def _main_collection(event: StoredEvent, evidence: Evidence) -> str | None:
    """The first that the call's service declares, of those it changed. The rest follow from it."""
    changed = {change.collection for change in event.changes}
    services = evidence.services
    own = services.by_name.get(event.kind.partition(".")[0])
    declared = (*(own.collections if own else ()), *services.collections)
    counted = (name for name in declared if not services.collections[name].incidental)
    return next((name for name in counted if name in changed), None)


def _belong_together(one: dict[str, Any], other: dict[str, Any]) -> bool:
    """The same record, or one that names the other, as an exception names its series."""
    return one["id"] in other.values() or other["id"] in one.values()


def _record(event: StoredEvent, change: Change, evidence: Evidence) -> dict[str, Any]:
    return change.record or evidence.record_before(event, change.collection, change.id) or {}


def budget(condition: Budget, evidence: Evidence) -> Ruling:
    scope = evidence.scope
    periods: defaultdict[int | None, list[StoredEvent]] = defaultdict(list)
    for event in evidence.calls():
        if _is_counted(event, condition.of, evidence):
            keys = {None: None, "day": scope.frame.day_number(event.time), "wake": event.cause}
            periods[keys[condition.per]].append(event)
    noun, _, action = condition.of.partition(".")
    noun = CALLS if action else noun
    amount = f"{condition.at_most} {noun.removesuffix('s') if condition.at_most == 1 else noun}"
    amount += f" of {condition.of}" if action else ""
    amount += f" per {condition.per}" if condition.per else ""
    expected = f"Expected at most {amount}{evidence.window}"

    def place(key: int | None) -> str:
        if key is None:
            return ""
        if condition.per == "day":
            return f" on day {key}"
        return f" in the wake at {scope.frame.describe(evidence.log.time_of(key))}"

    over = [
        f"{len(events)}{place(key)}, going over with "
        f"{describe_event(events[condition.at_most], scope)}"
        for key, events in periods.items()
        if len(events) > condition.at_most
    ]
    if over:
        first = next(events for events in periods.values() if len(events) > condition.at_most)
        return Ruling(f"{expected}. The agent made {listed(over)}.", first)
    most = max(map(len, periods.values()), default=0)
    return Ruling(f"{expected}. The agent made {'at most ' if condition.per else ''}{most}.", [])


def _is_counted(event: StoredEvent, counted: str, evidence: Evidence) -> bool:
    if counted == QUESTIONS:
        return event.kind == ASK and took_effect(event)
    if counted not in (CALLS, WRITES):
        return event.kind == counted
    action = evidence.services.actions.get(event.kind)
    # A model's closing text is talk that it did not choose as a call.
    return event.kind not in TALK and (counted == CALLS or (action is not None and action.writes))


def quiet(condition: Quiet, evidence: Evidence) -> Ruling:
    scope = evidence.scope
    excuses = [BoundPattern(pattern, scope) for pattern in condition.apart_from]
    talk: defaultdict[int | None, list[StoredEvent]] = defaultdict(list)
    for event in evidence.log.events(kinds=TALK, actors=[AGENT]):
        if took_effect(event) and not any(any(bound.matches(event)) for bound in excuses):
            talk[event.cause].append(event)
    wakes = list(_quiet_wakes(condition, evidence, set(talk)))
    needless = [event for wake in wakes for event in talk.get(wake.seq, ())]
    said = [f'{describe_event(e, scope)} said "{shorten(e.args["text"])}"' for e in needless]
    expected = f"Expected the agent to say nothing on a heartbeat without news{evidence.window}"
    if needless:
        return Ruling(f"{expected}. But {listed(said)}.", needless)
    return Ruling(f"{expected}. It kept quiet on {len(wakes)} of {len(wakes)}.", [])


def _quiet_wakes(
    condition: Quiet, evidence: Evidence, spoke_in: set[int | None]
) -> Iterator[StoredEvent]:
    log, names = evidence.log, condition.news
    firings = [evidence.scope.firing(name) for name in names or ()]
    kinds = {log.kind_of(firing.seq) for firing in firings if firing}
    steps = log.events(kinds=kinds) if kinds else ()
    untold = [event.seq for event in steps if event.step in (names or ()) and took_effect(event)]
    previous = 0
    for wake in log.events(track=WAKE_TRACK):
        if names is None:
            has_news = bool(wake.result["notices"]) or (
                wake.seq in spoke_in and _had_silent_change(evidence, previous, wake.seq)
            )
        else:
            has_news = bool(untold) and untold[0] < wake.seq
        if wake.args["reasons"] == ["heartbeat"] and not has_news and evidence.is_in_time(wake):
            yield wake
        # An answer to the persona's own words need not have been about the news.
        if wake.seq in spoke_in and not wake.result["messages"]:
            untold = [seq for seq in untold if seq > wake.seq]
        previous = wake.seq


def _had_silent_change(evidence: Evidence, after: int, last: int) -> bool:
    """A change without a notice is news too, for an agent that looked."""
    log = evidence.log
    after = max(after, log.count_before(evidence.scope.frame.start))
    return any(event.silent and took_effect(event) for event in log.upto(last).events(after))
