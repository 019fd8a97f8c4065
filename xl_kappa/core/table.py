"""Two raters' counts: rows are the first rater's categories, and columns the second's."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import compress
from operator import eq


def totals(categories: Iterable[int], counts: Iterable[float], size: int) -> list[float]:
    """The summed count of each category."""
    summed: list[float] = [0] * size
    for category, count in zip(categories, counts):
        summed[category] += count
    return summed


class Table:
    """`counts[i]` items got `first[i]` and `second[i]`. The same two categories may come again."""

    def __init__(
        self, first: Sequence[int], second: Sequence[int], counts: Sequence[float], size: int
    ) -> None:
        self.first = first
        self.second = second
        self.counts = counts
        self.size = size
        self.rows = totals(first, counts, size)
        self.columns = totals(second, counts, size)
        self.n = sum(self.rows)

    @classmethod
    def of(cls, rows: Sequence[Sequence[float]]) -> Table:
        cells = [(a, b, count) for a, row in enumerate(rows) for b, count in enumerate(row)]
        first, second, counts = zip(*cells)
        return cls(first, second, counts, len(rows))

    def cells(self) -> dict[tuple[int, int], float]:
        """The count in each cell that holds something."""
        merged: dict[tuple[int, int], float] = {}
        for cell, count in compress(zip(zip(self.first, self.second), self.counts), self.counts):
            merged[cell] = merged.get(cell, 0) + count
        return merged

    def merged(self) -> Table:
        """The same table, with one entry for each cell."""
        cells = self.cells()
        first, second = zip(*cells)
        return Table(first, second, list(cells.values()), self.size)

    def dense(self) -> list[list[float]]:
        """The counts as rows, zeros included."""
        cells = self.cells()
        every = range(self.size)
        return [[cells.get((a, b), 0) for b in every] for a in every]

    def used(self) -> list[int]:
        """The categories that either rater used."""
        return [a for a in range(self.size) if self.rows[a] or self.columns[a]]

    def agreed(self) -> float:
        """How many items are on the diagonal."""
        return sum(compress(self.counts, map(eq, self.first, self.second)))
