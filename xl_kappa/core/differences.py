"""How the first rater's ordered marks stand to the second's, item by item."""

from __future__ import annotations

from collections.abc import Sequence
from math import sqrt
from operator import mul

from xl_kappa.core.estimate import Estimate, with_t_limits
from xl_kappa.core.exact import as_integers
from xl_kappa.core.table import Table
from xl_kappa.core.weights import dot


class Differences:
    """x − y for each item, where `values` gives each category's number."""

    def __init__(self, table: Table, values: Sequence[float]) -> None:
        self.table = table
        self._values, self._unit = as_integers(values)
        self._gaps = [self._values[a] - self._values[b] for a, b in zip(table.first, table.second)]

    def mean(self, confidence: float) -> Estimate:
        """Σ(x − y) / n, with SE = SD / √n and t limits on n − 1."""
        n = self.table.n
        sd = self.sd()
        mean = dot(self.table.counts, self._gaps) / (n * self._unit)
        if sd is None:
            return Estimate(mean)
        return with_t_limits(mean, sd / sqrt(n), n - 1, confidence)

    def sd(self) -> float | None:
        return sqrt(self._variance(self._gaps, self.table.counts)) if self.table.n > 1 else None

    def mean_gap(self) -> float:
        """Σ|x − y| / n"""
        return dot(self.table.counts, map(abs, self._gaps)) / (self.table.n * self._unit)

    def share_within_one(self) -> float:
        near = [abs(gap) <= self._unit for gap in self._gaps]
        return dot(self.table.counts, near) / self.table.n

    def signs(self) -> tuple[int, int]:
        """How many items the first rater marked higher, and how many lower."""
        higher = dot(self.table.counts, [gap > 0 for gap in self._gaps])
        lower = dot(self.table.counts, [gap < 0 for gap in self._gaps])
        return int(higher), int(lower)

    def standardised(self, mean: float) -> float | None:
        """The mean difference over √((s₁² + s₂²) / 2), from each rater's sample variance."""
        if self.table.n < 2:
            return None
        both = (self.table.rows, self.table.columns)
        pooled = sum(self._variance(self._values, totals) for totals in both) / 2
        return mean / sqrt(pooled) if pooled else None

    def _variance(self, numbers: Sequence[int], counts: Sequence[float]) -> float:
        n = self.table.n
        spread = n * dot(counts, map(mul, numbers, numbers)) - dot(counts, numbers) ** 2
        return spread / (n * (n - 1) * self._unit**2)
