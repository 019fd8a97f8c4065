"""The intraclass correlation (Shrout and Fleiss 1979; McGraw and Wong 1996).

For n items and k raters, with the mean squares R of items, C of raters, E of the residual and W
within items:

    1  = (R − W) / (R + (k − 1)W)
    C1 = (R − E) / (R + (k − 1)E)
    A1 = (R − E) / (R + (k − 1)E + k(C − E)/n)

k, Ck and Ak are the same for the mean of k marks, kx / (1 + (k − 1)x):

    k  = (R − W) / R
    Ck = (R − E) / R
    Ak = (R − E) / (R + (C − E)/n)
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from math import inf, sqrt
from operator import mul
from typing import NamedTuple

from xl_kappa.core.distributions import f_p, f_quantile
from xl_kappa.core.estimate import Estimate
from xl_kappa.core.exact import as_integers
from xl_kappa.core.items import Team
from xl_kappa.core.weights import dot, summed

FORMS = ("A1", "C1", "1", "Ak", "Ck", "k")
_ONE_WAY = ("1", "k")
_CONSISTENCY = ("C1", "Ck")
_AGREEMENT = ("A1", "Ak")
# v nears 0 when the items do not differ, and then gives no limits.
_LEAST_FREEDOM = 0.01


class FTest(NamedTuple):
    # None if it is infinite.
    f: float | None
    df1: float
    df2: float
    p: float


class Anova:
    """The mean squares of the items with two marks or more. The sums are exact."""

    def __init__(self, teams: Sequence[Team], values: Sequence[float], raters_rotate: bool) -> None:
        numbers, unit = as_integers(values)
        # Σx of each rater, Σx² of all marks, and by the size of the team Σ(item total)² and n.
        totals: Counter[int] = Counter()
        squares = 0
        item_squares: Counter[int] = Counter()
        sizes: Counter[int] = Counter()
        for raters, columns, times in teams:
            marks = [list(map(numbers.__getitem__, column)) for column in columns]
            for rater, x in zip(raters, marks):
                counted = list(map(mul, times, x))
                totals[rater] += int(sum(counted))
                squares += int(dot(counted, x))
            item_totals = summed(marks)
            item_squares[len(raters)] += int(dot(times, map(mul, item_totals, item_totals)))
            sizes[len(raters)] += int(sum(times))
        self.n = sum(sizes.values())
        ratings = sum(k * n for k, n in sizes.items())
        self.is_two_way = len(teams) == 1 and not raters_rotate
        self.forms = FORMS if self.is_two_way else _ONE_WAY
        self._within_freedom = ratings - self.n
        self.k = self._items = self._within = self._raters = self._residual = 0.0
        if self.n < 2:
            return
        # With blanks this is k₀ = (N − Σkᵢ²/N) / (n − 1), and without them it is k.
        self.k = (ratings**2 - sum(k * k * n for k, n in sizes.items())) / (ratings * (self.n - 1))
        mean = Fraction(sum(totals.values()) ** 2, ratings)
        items = sum(Fraction(total, k) for k, total in item_squares.items())
        self._items = float((items - mean) / unit**2) / (self.n - 1)
        self._within = float((squares - items) / unit**2) / self._within_freedom
        if self.is_two_way:
            between = Fraction(sum(total**2 for total in totals.values()), self.n) - mean
            self._raters = float(between / unit**2) / (self.k - 1)
            residual = float((squares - items - between) / unit**2)
            self._residual = residual / ((self.n - 1) * (self.k - 1))

    def sem(self, form: str) -> float:
        """The standard error of measurement: √E for consistency, and √W for agreement."""
        return sqrt(self._residual if form in _CONSISTENCY else self._within)

    def _error(self, form: str) -> tuple[float, float]:
        """The mean square that R is set against, and its degrees of freedom."""
        if form in _ONE_WAY:
            return self._within, self._within_freedom
        return self._residual, self._within_freedom - round(self.k) + 1

    def test(self, form: str) -> FTest:
        """The F test that the ICC is 0."""
        error, freedom = self._error(form)
        f = self._items / error if error else None
        return FTest(f, self.n - 1, freedom, f_p(inf if f is None else f, self.n - 1, freedom))

    def value(self, form: str, factor: float = 1) -> float | None:
        """The equations above with R / factor for R, which gives the limits too."""
        if self.n < 2:
            return None
        items = self._items / factor
        error, _ = self._error(form)
        shift = (self._raters - error) / self.n
        total = {
            "1": items + (self.k - 1) * error,
            "C1": items + (self.k - 1) * error,
            "A1": items + (self.k - 1) * error + self.k * shift,
            "k": items,
            "Ck": items,
            "Ak": items + shift,
        }[form]
        return (items - error) / total if total > 0 else None

    def estimate(self, form: str, confidence: float) -> Estimate | None:
        """The ICC with its limits, which assume normal errors, or None if it is undefined.

        The limits' factors are F(n − 1, v) and 1 / F(v, n − 1).
        """
        value = self.value(form)
        if value is None:
            return None
        freedom = self._satterthwaite() if form in _AGREEMENT else self._error(form)[1]
        if freedom < _LEAST_FREEDOM:
            return Estimate(value)
        tail = (1 - confidence) / 2
        top = self.n - 1
        factors = f_quantile(tail, top, freedom), 1 / f_quantile(tail, freedom, top)
        return Estimate(value, None, *(self.value(form, factor) for factor in factors))

    def _satterthwaite(self) -> float:
        """v = (aC + bE)² / ((aC)²/(k − 1) + (bE)²/((n − 1)(k − 1))), where for ρ = A1,

        a = kρ / (n(1 − ρ)) and b = 1 + (n − 1)a. Both are multiplied by n(1 − ρ) here.
        """
        n, k = self.n, self.k
        rho = self.value("A1") or 0
        raters = k * rho * self._raters
        residual = (n * (1 - rho) + (n - 1) * k * rho) * self._residual
        spread = raters**2 / (k - 1) + residual**2 / ((n - 1) * (k - 1))
        return (raters + residual) ** 2 / spread if spread else 0
