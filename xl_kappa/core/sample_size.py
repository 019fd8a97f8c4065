"""How many items to double-mark for an interval of a given width."""

from __future__ import annotations

from collections.abc import Sequence

from xl_kappa.core.cohen import Cohen
from xl_kappa.core.table import Table
from xl_kappa.core.weights import Weights


def expected_table(kappa: float, shares: Sequence[float]) -> Table:
    """Pᵢⱼ = (1 − κ)πᵢπⱼ + κπᵢ[i = j], for shares π that add up to 1."""
    rows = [[(1 - kappa) * row * column for column in shares] for row in shares]
    for i, share in enumerate(shares):
        rows[i][i] += kappa * share
    return Table.of(rows)


def items_needed(table: Table, weights: Weights, width: float, confidence: float) -> int:
    """The smallest n ≥ 2 at which n items in the table's proportions give so narrow an interval."""

    def is_enough(n: int) -> bool:
        counts = [count * n / table.n for count in table.counts]
        scaled = Table(table.first, table.second, counts, table.size)
        low, high = Cohen(scaled, weights).limits(confidence)
        return high - low <= width

    too_few, enough = 1, 256
    while not is_enough(enough):
        too_few, enough = enough, 4 * enough
    while enough - too_few > 1:
        middle = (too_few + enough) // 2
        if is_enough(middle):
            enough = middle
        else:
            too_few = middle
    return enough
