"""The statistics, against values from tables and from counting."""

from itertools import combinations, product
from random import Random
from statistics import fmean

import pytest
from pytest import approx

from worldsim.checkers.metrics.statistics import (
    holm,
    interval,
    pass_at_k,
    pass_hat_k,
    sign_flip_test,
)


@pytest.mark.parametrize("passed", range(7))
@pytest.mark.parametrize("k", [1, 3, 6])
def test_the_estimators_equal_a_count_over_every_choice_of_k_trials(passed, k):
    choices = list(combinations([number < passed for number in range(6)], k))
    assert pass_at_k(6, passed, k) == approx(fmean(map(any, choices)))
    assert pass_hat_k(6, passed, k) == approx(fmean(map(all, choices)))


@pytest.mark.parametrize(
    ("passed", "trials", "exact"),
    [
        (1, 1, (0.025, 1)),
        (0, 10, (0, 0.3085)),
        (5, 10, (0.1871, 0.8129)),
        (10, 10, (0.6915, 1)),
        (50, 100, (0.3983, 0.6017)),
    ],
)
def test_passes_and_failures_give_clopper_and_pearsons_interval(passed, trials, exact):
    assert interval([1] * passed + [0] * (trials - passed)) == approx(exact, abs=0.012)


def test_an_interval_is_seeded_and_ignores_order():
    assert interval([0.2, 0.9, 0.5]) == interval([0.5, 0.2, 0.9])


def test_equal_values_do_not_give_a_point():
    low, high = interval([0.5] * 5)
    assert low < 0.3 and high > 0.7


def test_many_values_give_nearly_the_normal_interval():
    assert interval([0.25, 0.75] * 200) == approx((0.5 - 0.0245, 0.5 + 0.0245), abs=0.004)


def test_the_sign_flip_test_gives_fishers_value_for_darwins_plants():
    heights = [49, -67, 8, 16, 6, 23, 28, 41, 14, 29, 56, 24, 75, 60, -48]
    assert sign_flip_test(heights) == approx(1726 / 32768)


def test_on_passes_and_failures_it_is_mcnemars_exact_test():
    assert sign_flip_test([1] * 8 + [-1] * 2 + [0] * 30) == approx(112 / 1024)
    assert sign_flip_test([0, 0]) == sign_flip_test([0.1 + 0.2, -0.3]) == 1


def test_thirds_tie_although_floats_round_them():
    thirds = [1, 2, -1, 1, 1, 2, -2, 1]
    sums = [sum(signs) for signs in product(*([n, -n] for n in thirds))]
    exact = fmean(abs(total) >= sum(thirds) for total in sums)
    assert sign_flip_test([n / 3 for n in thirds]) == approx(exact)


def test_too_many_sums_are_sampled():
    random = Random(1)
    whole = [random.randint(-40, 55) for _ in range(30)]
    blurred = [n + random.random() / 1000 for n in whole]
    assert sign_flip_test(blurred) == approx(sign_flip_test(whole), abs=0.015)


def test_holm():
    assert holm([0.01, 0.04, 0.03, 0.005]) == approx([0.03, 0.06, 0.06, 0.02])
    assert holm([0.6, 0.7]) == [1, 1]
