"""What a run comes to."""

from dataclasses import asdict, dataclass, field
from typing import Any, Literal

Status = Literal["passed", "failed", "error", "partial", "skipped"]


@dataclass(frozen=True)
class CheckResult:
    id: str
    passed: bool | None  # None if it could not be judged.
    detail: str
    weight: float
    red_line: bool
    tags: list[str]
    judged: bool = False  # A model decided it.
    day: int | None = None  # The day on which it is decided.
    verdicts: list[dict[str, Any]] = field(default_factory=list)  # The model's, kept for reuse.
    credit: float | None = None  # The share of its weight that a task's own grader gave.

    @property
    def earned(self) -> float:
        return self.weight * (bool(self.passed) if self.credit is None else self.credit)


@dataclass(frozen=True)
class RefusedCall:
    """A step of the timeline, or a call of the agent, that the world turned away."""

    seq: int
    actor: str
    kind: str
    step: str | None
    message: str


@dataclass(frozen=True)
class Result:
    scenario: str
    world: str | None
    branch: str
    status: Status
    score: float | None
    hash: str
    events: int
    checks: list[CheckResult]
    unfired: list[str]  # The steps that waited for something that never came.
    refused: list[RefusedCall]
    problem: str | None  # Why the agent stopped, or what went wrong in the harness.
    isolated: bool = False  # Whether the agent ran in a sandbox, away from the answers.

    @property
    def passed(self) -> bool:
        return self.status == "passed"

    def to_json(self) -> dict[str, Any]:
        return asdict(self)
