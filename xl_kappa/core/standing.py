"""Who stands out among several raters. Each test is widened for their number (Bonferroni).

A difference must also be large enough to matter, or with many items everyone would be named.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from math import sqrt
from operator import mul
from statistics import median_high
from typing import NamedTuple

from xl_kappa.core.distributions import t_quantile
from xl_kappa.core.severity import Severity
from xl_kappa.core.weights import dot

# Of the SD of the marks' errors.
LEAST_SHIFT = 0.5
# Times the others' misses.
LEAST_EXCESS = 1.5
# With fewer items, a rater's severity takes up most of their misses.
_FEWEST_ITEMS = 5
_NOISE = 1e-9

# The sizes of a rater's misses, and how many items had each.
Misses = tuple[Sequence[float], Sequence[float]]


class Standing(NamedTuple):
    # The raters whose marks are clearly lower or higher than the middle rater's, and how far.
    shifted: dict[int, float]
    # How far apart the middle two are, if they clearly differ.
    split: float | None = None


def is_shifted(
    gap: float, se: float, sd: float, freedom: float, raters: int, confidence: float
) -> bool:
    """Whether a gap is half an SD or more, and passes a one-sided t test at α / raters."""
    if freedom < 1 or abs(gap) + _NOISE < LEAST_SHIFT * sd:
        return False
    return abs(gap) > t_quantile(1 - 2 * (1 - confidence) / raters, freedom) * se + _NOISE


def far_from_the_middle(fit: Severity, confidence: float) -> Standing:
    """Who is clearly away from the middle rater, or from the nearer of the middle two.

    Set against the mean, one harsh rater would make all the others look generous.
    """
    effects = {rater: round(effect.value, 9) for rater, effect in fit.effects.items()}
    rising = sorted(effects.values())
    m = len(effects)
    lower, upper = rising[(m - 1) // 2], rising[m // 2]

    def level_with(effect: float) -> list[int]:
        return [rater for rater in effects if effects[rater] == effect]

    def are_apart(raters: list[int], others: list[int]) -> bool:
        gap = effects[raters[0]] - effects[others[0]]
        if not gap:
            return False
        # Among raters who are level the least certain counts, so that their order cannot matter.
        se = max(fit.difference_se(rater, other) for rater in raters for other in others)
        return is_shifted(gap, se, fit.residual_sd or 0, fit.freedom, m, confidence)

    shifted = {}
    for rater, effect in effects.items():
        middle = lower if effect <= lower else upper
        if are_apart([rater], level_with(middle)):
            shifted[rater] = effect - middle
    if not are_apart(level_with(lower), level_with(upper)):
        return Standing(shifted)
    if m == 2:
        # Two raters are no team to split, so the lower one is named.
        return Standing({level_with(lower)[0]: lower - upper})
    return Standing(shifted, upper - lower)


def mean_and_sd(values: Sequence[float], counts: Sequence[float]) -> tuple[float, float | None]:
    n = sum(counts)
    counted = list(map(mul, values, counts))
    mean = sum(counted) / n
    squares = max(dot(counted, values) - n * mean * mean, 0)
    return mean, sqrt(squares / (n - 1)) if n > 1 else None


def missing_most(misses: Mapping[int, Misses], confidence: float) -> list[int]:
    """The raters whose mean miss is clearly above the others' median, and half as much again."""
    items = {rater: sum(times) for rater, (_, times) in misses.items()}
    spreads = {
        rater: mean_and_sd(*misses[rater]) for rater in misses if items[rater] >= _FEWEST_ITEMS
    }
    if len(spreads) < 2:
        return []
    erratic = []
    for rater, (mean, sd) in spreads.items():
        usual = median_high(miss for other, (miss, _) in spreads.items() if other != rater)
        t = t_quantile(1 - (1 - confidence) / len(spreads), items[rater] - 1)
        lowest = mean - t * (sd or 0) / sqrt(items[rater])
        if lowest > usual + _NOISE and mean >= LEAST_EXCESS * usual:
            erratic.append(rater)
    return erratic
