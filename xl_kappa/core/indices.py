"""What helps to read a two-rater kappa: its ceiling, prevalence, bias and symmetry."""

from __future__ import annotations

from math import fsum

from xl_kappa.core.distributions import chi_square_p
from xl_kappa.core.table import Table
from xl_kappa.core.weights import dot


def kappa_max(table: Table) -> float:
    """Unweighted kappa at Po = Σ min(rᵢ, cᵢ) / n, the most that the totals allow (Cohen 1960)."""
    chance = dot(table.rows, table.columns)
    return (table.n * sum(map(min, table.rows, table.columns)) - chance) / (table.n**2 - chance)


def two_by_two(table: Table) -> tuple[float, float, float] | None:
    """PABAK = 2·Po − 1, prevalence (a − d)/n and bias (b − c)/n (Byrt, Bishop and Carlin 1993)."""
    if table.size != 2:
        return None
    (a, b), (c, d) = table.dense()
    return (a + d - b - c) / table.n, (a - d) / table.n, (b - c) / table.n


def symmetry_p(table: Table) -> float:
    """The p of Bowker's χ² = Σ (nᵢⱼ − nⱼᵢ)² / (nᵢⱼ + nⱼᵢ) over i < j; for 2 × 2, McNemar's.

    It has u(u − 1)/2 degrees of freedom, for the u categories that were used.
    """
    cells = table.cells()
    u = len(table.used())
    statistic = fsum(
        (count - mirror) ** 2 / (count + mirror)
        for (a, b), count in cells.items()
        if not (mirror := cells.get((b, a), 0)) or a < b
    )
    return chi_square_p(statistic, u * (u - 1) // 2)
