"""What helps to read a two-rater kappa: its ceiling, prevalence, bias and who marks harder."""

from __future__ import annotations

from collections.abc import Sequence
from math import fsum, gcd, sqrt
from typing import NamedTuple

from xl_kappa.core.distributions import chi_square_p, sign_test_p
from xl_kappa.core.exact import as_integers
from xl_kappa.core.table import Table
from xl_kappa.core.weights import dot


def kappa_max(table: Table) -> float:
    """The highest unweighted kappa that the raters' totals allow (Cohen 1960)."""
    chance = dot(table.rows, table.columns)
    return (table.n * sum(map(min, table.rows, table.columns)) - chance) / (table.n**2 - chance)


def two_by_two(table: Table) -> tuple[float, float, float] | None:
    """PABAK and the signed prevalence and bias indices (Byrt, Bishop and Carlin 1993)."""
    if len(table.rows) != 2:
        return None
    (a, b), (c, d) = table.dense()
    return (a + d - b - c) / table.n, (a - d) / table.n, (b - c) / table.n


def symmetry_p(table: Table) -> float:
    """Bowker's test, which for 2 × 2 is McNemar's without continuity correction."""
    statistic = fsum(
        (count - mirror) ** 2 / (count + mirror)
        for a, b, count in table.filled()
        if not (mirror := table.cells[b].get(a, 0)) or a < b
    )
    size = len(table.rows)
    return chi_square_p(statistic, size * (size - 1) // 2)


class Shift(NamedTuple):
    """How the first rater's ordered marks stand to the second's."""

    step: float
    adjacent: float
    mean_difference: float
    smd: float | None
    higher: int
    lower: int
    bias_p: float


def shift(table: Table, values: Sequence[float]) -> Shift:
    places, unit = as_integers(values)
    # A step is one mark, or the fraction of a mark that the marks move in.
    step = gcd(unit, *(place - places[0] for place in places))
    gaps = [(places[a] - places[b], count) for a, b, count in table.filled()]
    higher = sum(count for gap, count in gaps if gap > 0)
    lower = sum(count for gap, count in gaps if gap < 0)
    n = table.n
    mean = sum(gap * count for gap, count in gaps) / n
    squares = [place * place for place in places]
    spread = sum(
        n * dot(totals, squares) - dot(totals, places) ** 2
        for totals in (table.rows, table.columns)
    )
    return Shift(
        step=step / unit,
        adjacent=sum(count for gap, count in gaps if abs(gap) <= step) / n,
        mean_difference=mean / unit,
        smd=mean / sqrt(spread / (2 * n * (n - 1))) if spread else None,
        higher=higher,
        lower=lower,
        bias_p=sign_test_p(higher, lower),
    )
