"""Cohen's kappa (1960; weighted, 1968), its standard errors and its interval.

    κ = 1 − n·Σ nᵢⱼdᵢⱼ / Σ rᵢcⱼdᵢⱼ

n is the number of items, r and c are the row and column totals, and d is the disagreement. With
whole counts every sum is a Python integer, so the one division at the end is the only rounding.
"""

from __future__ import annotations

from collections.abc import Sequence
from itertools import compress, repeat
from math import sqrt
from operator import add, mul

from xl_kappa.core.estimate import Estimate, adjusted_limits
from xl_kappa.core.exact import as_integers
from xl_kappa.core.items import BLANK
from xl_kappa.core.table import Table, totals
from xl_kappa.core.weights import Weights, dot


def kappa_from_agreement(po: float, pe: float) -> float | None:
    """(Po − Pe) / (1 − Pe)"""
    (observed, expected), unit = as_integers((po, pe))
    return (observed - expected) / (unit - expected) if expected != unit else None


def _kappa(n: float, observed: float, expected: float) -> float | None:
    return (expected - n * observed) / expected if expected else None


class OneRater:
    """Kappa of one rater's ratings with each of many others', with no table for each."""

    def __init__(self, ratings: Sequence[int], weights: Weights) -> None:
        self._ratings = ratings
        self._weights = weights
        self._against = weights.transposed().against(totals(ratings, repeat(1), weights.size))

    def with_other(self, second: Sequence[int]) -> tuple[int, float | None]:
        """How many items they share, and their kappa. Only the second rater may have blanks."""
        first = self._ratings
        if BLANK in second:
            shared = list(map(BLANK.__ne__, second))
            first, second = list(compress(first, shared)), list(compress(second, shared))
            expected = self._weights.across(first, second)
        else:
            expected = sum(map(self._against.__getitem__, second))
        observed = sum(self._weights.between(first, second))
        return len(first), _kappa(len(first), observed, expected)


class Cohen:
    """A table's kappa. `outer` holds lists x and y, which add xᵢ·yⱼ to every cell of the table.

    Padded tables and independent raters fill every cell, and that keeps their cost linear.
    """

    def __init__(
        self,
        table: Table,
        weights: Weights,
        outer: tuple[Sequence[float], Sequence[float]] | None = None,
    ) -> None:
        self.table = table
        self.weights = weights
        self._outer = outer
        self._rows, self._columns = table.rows, table.columns
        self._observed = dot(table.counts, weights.between(table.first, table.second))
        if outer:
            x, y = outer
            self._rows = list(map(add, table.rows, _times(x, sum(y))))
            self._columns = list(map(add, table.columns, _times(y, sum(x))))
            self._observed += dot(x, weights.against(y))
        self._n = sum(self._rows)
        self._against_columns = weights.against(self._columns)
        self._expected = dot(self._rows, self._against_columns)
        self.kappa = _kappa(self._n, self._observed, self._expected)

    def po(self) -> float:
        """The observed agreement, from 0 to 1."""
        most = self._n * self.weights.largest
        return (most - self._observed) / most

    def pe(self) -> float:
        """The agreement expected by chance, from 0 to 1."""
        most = self._n**2 * self.weights.largest
        return (most - self._expected) / most

    def influences(self) -> list[float]:
        """For each entry of the table, I = −(d − (1 − κ)(Uₐ + V_b − D)) / D.

        U and V are a mark's mean disagreement with the other rater's marks, and D is the mean
        disagreement by chance.
        """
        scaled = self._scaled_influences(*self._terms())
        return [influence * self._n / self._expected**2 for influence in scaled]

    def _terms(self) -> tuple[float, list[float], list[float]]:
        """s, f and g such that fₐ + g_b − s·d is the influence I times (Σ rᵢcⱼdᵢⱼ)² / n."""
        n, observed, expected = self._n, self._observed, self._expected
        by_row = [observed * (n * against - expected) for against in self._against_columns]
        by_column = _times(self.weights.transposed().against(self._rows), observed * n)
        return expected * n, by_row, by_column

    def _scaled_influences(self, s: float, f: list[float], g: list[float]) -> list[float]:
        first, second = self.table.first, self.table.second
        cells = zip(first, second, self.weights.between(first, second))
        return [f[a] + g[b] - s * d for a, b, d in cells]

    def se(self) -> float:
        """√(Σ I²) / n over the items (Fleiss, Cohen and Everitt 1969)."""
        s, f, g = self._terms()
        scaled = self._scaled_influences(s, f, g)
        squares = dot(self.table.counts, map(mul, scaled, scaled))
        if self._outer:
            # Σ xᵢyⱼ(fᵢ + gⱼ − s·dᵢⱼ)², multiplied out.
            x, y = self._outer
            weights = self.weights
            xf, yg = list(map(mul, x, f)), list(map(mul, y, g))
            squares += sum(y) * dot(xf, f) + sum(x) * dot(yg, g) + 2 * sum(xf) * sum(yg)
            squares -= 2 * s * (dot(xf, weights.against(y)) + dot(x, weights.against(yg)))
            squares += s * s * dot(x, weights.squared().against(y))
        return sqrt(max(squares, 0) / self._expected**4)

    def null_se(self) -> float:
        """The standard error if the raters were independent, so that nᵢⱼ = rᵢcⱼ / n."""
        nothing = Table((), (), (), self.table.size)
        return Cohen(nothing, self.weights, (self._rows, self._columns)).se() * sqrt(self._n)

    def limits(self, confidence: float) -> tuple[float, float]:
        """The adjusted interval, which comes from a padded table.

        Over the u used categories, 1/u² is added to each cell and 1/u more to the diagonal.
        """
        table = self.table
        used = table.used()
        u = len(used)
        # Times u², the padded counts are whole.
        counts = _times(table.counts, u * u) + [u] * u
        diagonal = Table([*table.first, *used], [*table.second, *used], counts, table.size)
        ones = [1 if row or column else 0 for row, column in zip(table.rows, table.columns)]
        padded = Cohen(diagonal, self.weights, (ones, ones))
        return adjusted_limits(self.kappa or 0, padded.kappa or 0, padded.se() * u, confidence)

    def estimate(self, confidence: float) -> Estimate | None:
        if self.kappa is None:
            return None
        return Estimate(self.kappa, self.se(), *self.limits(confidence))


def _times(numbers: Sequence[float], factor: float) -> list[float]:
    return [number * factor for number in numbers]
