"""Tail probabilities and quantiles, from the standard library alone."""

from __future__ import annotations

from functools import lru_cache
from itertools import count
from math import erfc, exp, fsum, inf, lgamma, log, log1p, sqrt
from statistics import NormalDist

# Beyond this the normal curve matches the binomial better than lgamma's rounding does.
_EXACT_SIGN_TEST = 10**7
# More degrees of freedom than this change a quantile less than lgamma's rounding does.
_MOST_FREEDOM = 10**8
_MOST_STEPS = 50
# exp() of this still leaves room to multiply.
_LARGEST_LOG = 300


def normal_quantile(confidence: float) -> float:
    """z such that ±z holds this share of the normal distribution."""
    return -NormalDist().inv_cdf((1 - confidence) / 2)


def t_quantile(confidence: float, freedom: float) -> float:
    """t such that ±t holds this share of Student's distribution: t² is F on 1 and `freedom`."""
    return sqrt(f_quantile(1 - confidence, 1, freedom))


@lru_cache(maxsize=256)
def f_quantile(tail: float, top: float, bottom: float) -> float:
    """The F that has this share of its distribution above it.

    Newton's method always converges here, because the log of the tail is concave in log F.
    """
    log_f = 2 * sqrt(2 / top + 2 / bottom)  # About two standard deviations of log F.
    for _ in range(_MOST_STEPS):
        log_tail, slope = _log_f_tail(log_f, top, bottom)
        step = (log(tail) - log_tail) / slope
        log_f += step
        if abs(step) < 1e-9:
            break
    return exp(max(min(log_f, _LARGEST_LOG), -_LARGEST_LOG))


def f_p(statistic: float, top: float, bottom: float) -> float:
    """The share of the F distribution above the statistic."""
    if not 0 < statistic < inf:
        return float(statistic <= 0)
    return exp(_log_f_tail(log(statistic), top, bottom)[0])


def _log_f_tail(log_f: float, top: float, bottom: float) -> tuple[float, float]:
    """log P(F > f), and its slope in log f.

    P is the incomplete beta function I(x; a, b), with a and b half of `bottom` and `top`, and
    x = bottom / (bottom + top·f).
    """
    a, b = min(bottom, _MOST_FREEDOM) / 2, min(top, _MOST_FREEDOM) / 2
    log_odds = log_f + log(b / a)
    log_x = -max(log_odds, 0) - log1p(exp(-abs(log_odds)))
    log_rest = log_x + log_odds
    log_density = a * log_x + b * log_rest + lgamma(a + b) - lgamma(a) - lgamma(b)
    if exp(log_x) < (a + 1) / (a + b + 2):
        log_tail = log_density - log(a * _beta_fraction(exp(log_x), a, b))
    else:
        log_tail = log1p(-exp(log_density) / (b * _beta_fraction(exp(log_rest), b, a)))
    return log_tail, -exp(log_density - log_tail)


def _beta_fraction(x: float, a: float, b: float) -> float:
    """1 + d₁/(1 + d₂/(1 + …)), by Lentz's method. I(x; a, b) is xᵃ(1 − x)ᵇ / (a·B(a, b)·this)."""
    value = upper = 1.0
    lower = 0.0
    for m in count():
        odd = -(a + m) * (a + b + m) * x / ((a + 2 * m) * (a + 2 * m + 1))
        even = (m + 1) * (b - m - 1) * x / ((a + 2 * m + 1) * (a + 2 * m + 2))
        before = value
        for term in (odd, even):
            upper, lower = 1 + term / upper, 1 / (1 + term * lower)
            value *= upper * lower
        if abs(value - before) <= 1e-14 * abs(value):
            break
    return value


def normal_p(z: float) -> float:
    """The two-sided p of z."""
    return erfc(abs(z) / sqrt(2))


def chi_square_p(statistic: float, freedom: int) -> float:
    """The upper tail, as its finite sum of Poisson terms."""
    if not statistic:
        return 1.0
    half = statistic / 2
    odd = freedom % 2 / 2
    peak = min(int(half), freedom // 2)
    reach = _reach(peak)
    terms = range(max(peak - reach, 0), min(peak + reach, freedom // 2))
    tail = fsum(exp((i + odd) * log(half) - half - lgamma(i + odd + 1)) for i in terms)
    return min(tail + (erfc(sqrt(half)) if odd else 0), 1.0)


def sign_test_p(above: int, below: int) -> float:
    """The p of the exact two-sided binomial test that both signs are as likely."""
    n = above + below
    fewer = min(above, below)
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
