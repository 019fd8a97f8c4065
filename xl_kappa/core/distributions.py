"""Tail probabilities and intervals, from the standard library alone."""

from __future__ import annotations

from math import erfc, exp, fsum, lgamma, log, sqrt

# Beyond this the normal curve matches the binomial better than lgamma's rounding does.
_EXACT_SIGN_TEST = 10**7


def margin(se: float, confidence: float) -> float:
    # Imported here because it loads `random` and `fractions`, which a bare kappa does not need.
    from statistics import NormalDist

    return NormalDist().inv_cdf((1 + confidence) / 2) * se


def interval(centre: float, se: float, confidence: float, around: float) -> tuple[float, float]:
    """Centre ± z·SE, clipped to [-1, 1] and widened to hold the observed value."""
    reach = margin(se, confidence)
    return min(max(centre - reach, -1.0), around), max(min(centre + reach, 1.0), around)


def normal_p(z: float) -> float:
    """Two-sided."""
    return erfc(abs(z) / sqrt(2))


def chi_square_p(statistic: float, freedom: int) -> float:
    """The upper tail, as its finite sum of Poisson terms."""
    if not statistic:
        return 1.0
    half, odd = statistic / 2, freedom % 2 / 2
    peak = min(int(half), freedom // 2)
    reach = _reach(peak)
    terms = range(max(peak - reach, 0), min(peak + reach, freedom // 2))
    tail = fsum(exp((i + odd) * log(half) - half - lgamma(i + odd + 1)) for i in terms)
    return min(tail + (erfc(sqrt(half)) if odd else 0), 1.0)


def sign_test_p(above: int, below: int) -> float:
    """The exact two-sided binomial test that both signs are as likely."""
    n, fewer = above + below, min(above, below)
    if n - 2 * fewer <= 1:
        return 1.0
    if n > _EXACT_SIGN_TEST:
        return normal_p((n - 2 * fewer - 1) / sqrt(n))
    base = lgamma(n + 1) - n * log(2)
    terms = range(max(fewer - _reach(n), 0), fewer + 1)
    return min(2 * fsum(exp(base - lgamma(i + 1) - lgamma(n - i + 1)) for i in terms), 1.0)


def _reach(size: int) -> int:
    """How far from the largest term the others stop mattering to a float."""
    return int(10 * sqrt(size)) + 50
