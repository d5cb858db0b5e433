"""Estimators, intervals and tests. Whatever is random is seeded, so a report never changes."""

from collections import Counter
from collections.abc import Sequence
from math import comb, fsum
from random import Random

LEVEL = 0.95
_DRAWS = 4_000
_MOST_EXACT_SUMS = 2**16
_FLIPS = 20_000
_PLACES = 9  # Sums that differ only by rounding count as ties.

Interval = tuple[float, float]


def pass_at_k(trials: int, passed: int, k: int) -> float:
    """The chance that at least one of k trials passes, without bias."""
    return 1 - comb(trials - passed, k) / comb(trials, k)


def pass_hat_k(trials: int, passed: int, k: int) -> float:
    """The chance that all of k trials pass, without bias."""
    return comb(passed, k) / comb(trials, k)


def interval(values: Sequence[float]) -> Interval:
    """A Bayesian bootstrap interval for the mean of values that lie between 0 and 1.

    Each draw weighs in one unseen value: 0 for the lower end, and 1 for the upper. Few or equal
    values therefore give a wide interval, and zeros and ones give Clopper and Pearson's.
    """
    random = Random(0)
    groups = sorted(Counter(values).items())
    lows, highs = [], []
    for _ in range(_DRAWS):
        weights = [random.gammavariate(count, 1) for _, count in groups]
        unseen = random.expovariate(1)
        seen = fsum(weight * value for weight, (value, _) in zip(weights, groups, strict=True))
        total = fsum(weights) + unseen
        lows.append(seen / total)
        highs.append((seen + unseen) / total)
    outside = round(_DRAWS * (1 - LEVEL) / 2)
    return round(sorted(lows)[outside], 4), round(sorted(highs)[-1 - outside], 4)


def sign_flip_test(differences: Sequence[float]) -> float:
    """The two-sided p-value of paired differences: how often random signs give so large a sum.

    It is exact unless the sums are too many to count. On passes and failures it is McNemar's.
    """
    sizes = [abs(difference) for difference in differences if round(difference, _PLACES)]
    threshold = abs(fsum(differences)) - 10**-_PLACES * (len(sizes) + 1)
    chances = {0.0: 1.0}
    for size in sizes:
        following: dict[float, float] = {}
        for total, chance in chances.items():
            for signed in (size, -size):
                key = round(total + signed, _PLACES)
                following[key] = following.get(key, 0) + chance / 2
        chances = following
        if len(chances) > _MOST_EXACT_SUMS:
            return _sampled_flips(sizes, threshold)
    return min(1.0, fsum(chance for total, chance in chances.items() if abs(total) >= threshold))


def _sampled_flips(sizes: list[float], threshold: float) -> float:
    random = Random(0)
    sums = (sum(size if random.getrandbits(1) else -size for size in sizes) for _ in range(_FLIPS))
    return (1 + sum(abs(total) >= threshold for total in sums)) / (1 + _FLIPS)


def holm(p_values: Sequence[float]) -> list[float]:
    """The p-values, in their order, adjusted for there being several."""
    adjusted = [0.0] * len(p_values)
    highest = 0.0
    for rank, place in enumerate(sorted(range(len(p_values)), key=p_values.__getitem__)):
        highest = max(highest, min(1.0, (len(p_values) - rank) * p_values[place]))
        adjusted[place] = highest
    return adjusted
