"""Paired tests of evaluations against the first of them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from statistics import fmean

from worldsim.checkers.metrics.statistics import holm, sign_flip_test
from worldsim.checkers.metrics.trials import ScenarioTrials

SIGNIFICANCE = 0.05
_TESTED = {"score": "score", "pass_at_1": "success"}


@dataclass(frozen=True)
class PairedTest:
    out: str
    figure: str
    difference: float
    pairs: int
    better: int
    worse: int
    p: float
    p_holm: float = 1.0
    significant: bool = False


def paired_tests(
    baseline: Sequence[ScenarioTrials], others: dict[str, list[ScenarioTrials]], by_trial: bool
) -> list[PairedTest]:
    """All hold the same scenarios in the same order. Holm's correction spans every test."""
    tests = []
    for out, scenarios in others.items():
        for name, figure in _TESTED.items():
            differences = [
                difference
                for before, after in zip(baseline, scenarios, strict=True)
                for difference in _differences(
                    before.values(figure), after.values(figure), by_trial
                )
            ]
            if differences:
                tests.append(
                    PairedTest(
                        out,
                        name,
                        difference=fmean(differences),
                        pairs=len(differences),
                        better=sum(difference > 0 for difference in differences),
                        worse=sum(difference < 0 for difference in differences),
                        p=sign_flip_test(differences),
                    )
                )
    adjusted = holm([test.p for test in tests])
    return [
        replace(test, p_holm=p, significant=p <= SIGNIFICANCE)
        for test, p in zip(tests, adjusted, strict=True)
    ]


def _differences(before: list[float], after: list[float], by_trial: bool) -> list[float]:
    if by_trial:
        return [round(new - old, 12) for old, new in zip(before, after, strict=False)]
    return [round(fmean(after) - fmean(before), 12)] if before and after else []
