"""Cohen's kappa (1960; weighted, 1968), its standard errors and its interval.

All is stated in disagreements: kappa = 1 - observed / expected. With whole counts every sum is a
Python integer, so the one division at the end is the only rounding.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from math import sqrt
from operator import add, mul

from xl_kappa.core.distributions import interval
from xl_kappa.core.exact import as_integers
from xl_kappa.core.table import Line, Table
from xl_kappa.core.weights import Weights, dot


def kappa_from_agreement(po: float, pe: float) -> float | None:
    (observed, expected), whole = as_integers((po, pe))
    return (observed - expected) / (whole - expected) if expected != whole else None


class Cohen:
    """One table's kappa, and the sums that everything about it is built from."""

    __slots__ = ("by_row", "expected", "kappa", "observed", "table", "weights")

    def __init__(self, table: Table, weights: Weights) -> None:
        self.table = table
        self.weights = weights
        self.observed = weights.of_table(table)
        self.by_row = weights.against(table.columns)
        self.expected = expected = dot(table.rows, self.by_row)
        self.kappa = (expected - self.observed * table.n) / expected if expected else None

    def po(self) -> float:
        most = self.table.n * self.weights.largest
        return (most - self.observed) / most

    def pe(self) -> float:
        most = self.table.n**2 * self.weights.largest
        return (most - self.expected) / most

    def se(self) -> float:
        """Fleiss, Cohen and Everitt (1969), with divisor n."""
        table = self.table
        return _estimate(table.lines(), table.rows, table.columns, self.observed, self.weights)[1]

    def null_se(self) -> float:
        """The standard error if the raters were independent."""
        table, weights, used = self.table, self.weights, self.table.used()
        by_column = weights.transposed().against(table.rows)
        columns = [table.columns[b] for b in used]
        squares: float = 0
        for a in used:
            gaps = weights.along(a, used)
            squares += table.rows[a] * dot(columns, map(mul, gaps, gaps))
        margins = dot(table.rows, map(mul, self.by_row, self.by_row))
        margins += dot(table.columns, map(mul, by_column, by_column))
        spread = table.n**2 * squares - table.n * margins + self.expected**2
        return sqrt(spread / (table.n * self.expected**2))

    def adjusted_interval(self, kappa: float, confidence: float) -> tuple[float, float]:
        """Kappa ± z·SE on the table with about two items added; see docs/statistics.md."""
        table, weights, used = self.table, self.weights, self.table.used()
        step = min(min(filter(None, weights.along(a, used)), default=weights.largest) for a in used)
        share = 2 / len(used) ** 2
        position = {category: index for index, category in enumerate(used)}

        def smoothed() -> Iterator[tuple[int, list[int], list[float]]]:
            for a in used:
                gaps = weights.along(a, used)
                counts = [share * sqrt(step / gap) if gap > step else share for gap in gaps]
                for b, count in table.cells[a].items():
                    counts[position[b]] += count
                yield a, used, counts

        rows = [0.0] * weights.size
        used_columns = [0.0] * len(used)
        observed = 0.0
        for line in smoothed():
            a, _, counts = line
            rows[a] = sum(counts)
            used_columns = list(map(add, used_columns, counts))
            observed += weights.over([line])
        columns = [used_columns[position[b]] if b in position else 0 for b in range(weights.size)]
        centre, se = _estimate(smoothed(), rows, columns, observed, weights)
        return interval(centre, se, confidence, around=kappa)


def _estimate(
    lines: Iterable[Line],
    rows: Sequence[float],
    columns: Sequence[float],
    observed: float,
    weights: Weights,
) -> tuple[float, float]:
    """Kappa and its standard error, from each cell's influence on it."""
    n = sum(rows)
    by_row = weights.against(columns)
    expected = dot(rows, by_row)
    column_pull = [observed * n * each for each in weights.transposed().against(rows)]
    scale = expected * n
    variance = 0.0
    for a, others, counts in lines:
        row_pull = observed * (n * by_row[a] - expected)
        influences = [
            (gap * scale - row_pull - column_pull[b]) / expected / expected
            for b, gap in zip(others, weights.along(a, others))
        ]
        variance += dot(counts, map(mul, influences, influences))
    return 1 - observed * n / expected, sqrt(variance)
