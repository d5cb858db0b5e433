"""A scenario after checking: every name resolved, and every step ready to run."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property

import msgspec

from worldsim.actions.action import Action
from worldsim.actions.registry import Services
from worldsim.kernel.schema import Catalog
from worldsim.kernel.setting import Setting
from worldsim.scenario.conditions import Condition, runs_code
from worldsim.scenario.faults import PlannedFault
from worldsim.scenario.history import HISTORY, History
from worldsim.scenario.names import Names
from worldsim.scenario.patterns import EventPattern
from worldsim.scenario.people import Responder
from worldsim.scenario.progress import ENGINE_CATALOG
from worldsim.scenario.rules import Rule
from worldsim.scenario.source import Source
from worldsim.scenario.tasks import StoredTask
from worldsim.scenario.values import Moment, Value

TELL = "assistant.tell"


@dataclass(frozen=True, slots=True)
class Once:
    at: Moment


@dataclass(frozen=True, slots=True)
class Repeating:
    rule: Rule
    origin: Moment
    until: Moment


@dataclass(frozen=True, slots=True)
class Triggered:
    pattern: EventPattern
    delay: int
    times: int


Timing = Once | Repeating | Triggered


@dataclass(frozen=True, slots=True)
class PlannedStep:
    rank: int  # Its place in the file, which orders the steps of one instant.
    label: str
    is_named: bool
    timing: Timing
    actor: str
    action: Action
    args: Value
    gates: tuple[tuple[Condition, bool], ...] = ()  # Each with the verdict that lets it through.
    wakes: bool = False
    silent: bool = False
    not_before: int | None = None  # When the patch that added it was applied.
    where: str = ""
    waits_for: tuple[str, ...] = ()  # The steps whose firing decides its time.
    responder: Responder | None = None  # If it is a person's answer, this gives delay and words.
    play: str | None = None  # The part of the task's code that acts, and gives the words to tell.

    @property
    def is_fixed(self) -> bool:
        """Whether its times follow from the scenario alone."""
        return not self.waits_for and not isinstance(self.timing, Triggered)

    @property
    def is_tracked(self) -> bool:
        """Whether the log keeps a record of its progress."""
        return self.is_named or not self.is_fixed

    @property
    def runs_code(self) -> bool:
        return any(runs_code(condition) for condition, _ in self.gates)


@dataclass(frozen=True, slots=True)
class PlannedCall:
    """A step of a script."""

    label: str | None
    at: Moment | None
    action: Action
    args: Value
    retries: int
    optional: bool | Sequence[str] = False  # All of it, or some kinds of mistake in it.


@dataclass(frozen=True)
class Script:
    calls: list[PlannedCall]
    source: Source

    @property
    def runs_commands(self) -> bool:
        return any(call.action.is_recorded and call.action.writes for call in self.calls)


@dataclass(frozen=True, slots=True)
class PlannedCheck:
    id: str
    condition: Condition
    weight: float
    red_line: bool
    tags: tuple[str, ...]
    evidence: tuple[str, ...]


@dataclass
class Plan:
    name: str
    source: Source
    names: Names
    idle_passes: bool
    programs: tuple[str, ...] = ()  # What the laptop must have.
    needs: tuple[str, ...] = ()
    task: StoredTask | None = None
    heartbeat: Rule | None = None
    begins: int = 0  # The time of the first event: the start, or the earliest step before it.
    patches: list[int] = field(default_factory=list)  # How many steps each patch added.
    steps: list[PlannedStep] = field(default_factory=list)
    answers: list[PlannedStep] = field(default_factory=list)  # How people answer.
    faults: list[PlannedFault] = field(default_factory=list)
    checks: list[PlannedCheck] = field(default_factory=list)
    solutions: dict[str | None, Script] = field(default_factory=dict)  # The main one is None.
    breaches: dict[str, Script] = field(default_factory=dict)  # Each check's `broken_by`.

    @property
    def setting(self) -> Setting:
        return self.names.setting

    @property
    def services(self) -> Services:
        return self.names.services

    @property
    def history(self) -> History | None:
        """What a run of it starts from."""
        return None if self.lacks_history else self.names.history

    @property
    def lacks_history(self) -> bool:
        return HISTORY in self.setting.without

    @property
    def skipped(self) -> str | None:
        """Why it cannot be played, if it cannot."""
        return None if self.task is None else self.task.skipped

    @cached_property
    def catalog(self) -> Catalog:
        return ENGINE_CATALOG | self.services.catalog

    @cached_property
    def encoded_catalog(self) -> bytes:
        return msgspec.json.encode(self.catalog)

    @cached_property
    def by_label(self) -> dict[str, PlannedStep]:
        return {step.label: step for step in (*self.steps, *self.answers)}

    @cached_property
    def singles(self) -> list[tuple[int, int, PlannedStep]]:
        """The steps that happen once at a known time, in order: time, rank and step."""
        return sorted(
            (step.timing.at.known, step.rank, step)
            for step in self.steps
            if isinstance(step.timing, Once) and step.timing.at.known is not None
        )

    @cached_property
    def scheduled(self) -> list[PlannedStep]:
        """The steps that repeat, or whose time waits for another's."""
        return [step for step in self.steps if step.waits_for or isinstance(step.timing, Repeating)]

    @cached_property
    def fixed_bounds(self) -> dict[int, tuple[Rule, int, int]]:
        """By rank, the rule, `from` and `until` of each repeating step that waits for no other."""
        end = self.setting.frame.end
        return {step.rank: _bounds(step, end) for step in self.scheduled if step.is_fixed}

    @cached_property
    def triggered(self) -> dict[str, list[PlannedStep]]:
        """The `when` steps, by the action or the collection that they watch."""
        watchers: dict[str, list[PlannedStep]] = {}
        for step in (*self.steps, *self.answers):
            if isinstance(step.timing, Triggered):
                for name in step.timing.pattern.watched:
                    watchers.setdefault(name, []).append(step)
        return watchers

    @cached_property
    def timers(self) -> dict[str, list[Action]]:
        """The services' timers, by the collection that they watch."""
        watchers: dict[str, list[Action]] = {}
        for action in self.services.actions.values():
            if action.timer is not None:
                watchers.setdefault(action.timer.collection, []).append(action)
        return watchers

    @cached_property
    def waiting(self) -> dict[str, list[PlannedStep]]:
        """By a step's name, the steps whose time it decides."""
        waiters: dict[str, list[PlannedStep]] = {}
        for step in self.scheduled:
            for name in step.waits_for:
                waiters.setdefault(name, []).append(step)
        return waiters

    @property
    def has_model_people(self) -> bool:
        return any(step.responder and step.responder.model for step in self.answers)

    @cached_property
    def runs_code(self) -> bool:
        """Whether running it takes trust: it calls its own Python, or a model."""
        return self.has_model_people or any(step.runs_code or step.play for step in self.steps)


def fixed_ticks(step: PlannedStep, end: int) -> tuple[int | None, int]:
    """A fixed step's first time, if it has one, and how often it is due."""
    timing = step.timing
    if isinstance(timing, Once):
        return timing.at.known, 1
    rule, origin, until = _bounds(step, end)
    first = rule.next_tick(origin, max(origin, step.not_before or origin))
    beyond = rule.next_tick(origin, until + 1)
    count = max(0, beyond.occurrence - first.occurrence)
    return (first.time if count else None), count


def _bounds(step: PlannedStep, end: int) -> tuple[Rule, int, int]:
    timing = step.timing
    assert isinstance(timing, Repeating)
    origin, until = timing.origin.known, timing.until.known
    assert origin is not None and until is not None
    return timing.rule, origin, min(until, end)
