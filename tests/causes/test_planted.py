"""`why` names the faults that are planted in solutions, as often as the manual says."""

from pathlib import Path

import pytest
from causes.planting import VARIANTS, measure, table

from worldsim.replay.causes.diagnosis import Cause

MANUAL = Path(__file__).parents[2] / "docs" / "debugging.md"


@pytest.fixture(scope="module")
def outcomes():
    return measure()


def share(outcomes, verdict):
    return sum(each.verdict == verdict for each in outcomes) / len(outcomes)


def test_each_kind_of_fault_is_planted_in_five_scenarios(outcomes):
    for cause in set(Cause.__args__) - {"unknown"}:
        assert len({each.scenario for each in outcomes if each.plant.cause == cause}) >= 5, cause


def test_it_names_the_cause_and_its_events_nine_times_in_ten(outcomes):
    guided = [each for each in outcomes if each.variant != VARIANTS[-1]]
    assert share(guided, "right") >= 0.9
    assert share(guided, "wrong") < 0.02


def test_with_nothing_to_go_by_it_would_rather_say_unknown(outcomes):
    assert share([each for each in outcomes if each.variant == VARIANTS[-1]], "wrong") < 0.02


def test_the_manual_has_these_figures(outcomes):
    assert table(outcomes) in MANUAL.read_text(encoding="utf-8")
