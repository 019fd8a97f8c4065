"""The difference of two kappas, Δ = κ₁ − κ₂.

With each kappa's own limits l and u, and m(x, y) = √(x² + y² − 2rxy), the interval runs from
Δ − m(κ₁ − l₁, u₂ − κ₂) to Δ + m(u₁ − κ₁, κ₂ − l₂). r is the correlation of the two kappas.
"""

from __future__ import annotations

from math import sqrt
from operator import mul
from typing import NamedTuple

from xl_kappa.core.cohen import Cohen
from xl_kappa.core.distributions import f_p, normal_p
from xl_kappa.core.estimate import Estimate
from xl_kappa.core.weights import dot

# A standard error below this is what rounding leaves of zero.
_NOISE = 1e-8


class Comparison(NamedTuple):
    first: Estimate
    second: Estimate
    difference: Estimate
    correlation: float
    # Δ / SE: Student's t on n − 1 if the items are paired, and z if not.
    statistic: float | None
    p: float | None


def compare(first: Cohen, second: Cohen, paired: bool, confidence: float) -> Comparison | None:
    """Both kappas and their difference, or None if either is undefined.

    If they are paired, the two tables list the same items in the same order.
    """
    if first.kappa is None or second.kappa is None:
        return None
    kappa_1, kappa_2 = first.kappa, second.kappa
    n = first.table.n
    merged = [Cohen(cohen.table.merged(), cohen.weights) for cohen in (first, second)]
    se_1, se_2 = (cohen.se() for cohen in merged)
    r = 0.0
    if paired and se_1 and se_2:
        products = map(mul, first.influences(), second.influences())
        r = max(-1.0, min(dot(first.table.counts, products) / (n * n * se_1 * se_2), 1.0))

    def m(x: float, y: float) -> float:
        return sqrt((x - y) ** 2 + 2 * (1 - r) * x * y)

    (low_1, high_1), (low_2, high_2) = (cohen.limits(confidence) for cohen in merged)
    difference = kappa_1 - kappa_2
    se = m(se_1, se_2)
    low = difference - m(kappa_1 - low_1, high_2 - kappa_2)
    high = difference + m(high_1 - kappa_1, kappa_2 - low_2)
    statistic = p = None
    if se > _NOISE:
        statistic = difference / se
        p = f_p(statistic**2, 1, n - 1) if paired else normal_p(statistic)
    return Comparison(
        first=Estimate(kappa_1, se_1, low_1, high_1),
        second=Estimate(kappa_2, se_2, low_2, high_2),
        difference=Estimate(difference, se, low, high),
        correlation=r,
        statistic=statistic,
        p=p,
    )
