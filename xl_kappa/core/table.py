"""Two raters' counts: rows are the first rater's categories, columns the second's."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from itertools import compress

# A row's category, the categories of the cells in it that hold something, and their counts.
Line = tuple[int, Iterable[int], Iterable[float]]


class Table:
    """Only cells that hold something are stored, so a thousand categories cost little."""

    __slots__ = ("cells", "columns", "lone", "n", "rows")

    def __init__(
        self, cells: list[dict[int, int]], columns: list[int], lone: Sequence[int] = ()
    ) -> None:
        self.cells = cells
        self.rows = list(map(sum, map(dict.values, cells)))
        self.columns = columns
        self.n = sum(columns)
        # By category, the items that only one of the two rated. They are in no other total.
        self.lone = lone

    @classmethod
    def of(cls, rows: Sequence[Sequence[int]]) -> Table:
        cells = [dict(compress(enumerate(row), row)) for row in rows]
        return cls(cells, list(map(sum, zip(*rows))))

    @classmethod
    def count(cls, pairs: Iterable[tuple[int | None, int | None, int]], size: int) -> Table:
        """From two categories and a count at a time, where None is a missing rating."""
        cells: list[dict[int, int]] = [{} for _ in range(size)]
        columns, lone = [0] * size, [0] * size
        for a, b, count in pairs:
            if a is None:
                if b is not None:
                    lone[b] += count
            elif b is None:
                lone[a] += count
            else:
                row = cells[a]
                row[b] = row.get(b, 0) + count
                columns[b] += count
        return cls(cells, columns, lone)

    def lines(self) -> list[Line]:
        return [(a, row, row.values()) for a, row in enumerate(self.cells) if row]

    def filled(self) -> Iterator[tuple[int, int, int]]:
        return ((a, b, count) for a, row in enumerate(self.cells) for b, count in row.items())

    def dense(self) -> list[list[int]]:
        return [[row.get(b, 0) for b in range(len(self.cells))] for row in self.cells]

    def used(self) -> list[int]:
        """The categories that either rater used."""
        return [each for each, row in enumerate(self.rows) if row or self.columns[each]]

    def agreed(self) -> int:
        return sum([row.get(a, 0) for a, row in enumerate(self.cells)])
