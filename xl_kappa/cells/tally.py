"""Counting comes before cleaning: only the distinct cells then need to be understood."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from typing import Any, Optional

from xl_kappa.cells.ranges import Column
from xl_kappa.core.items import profiles_of
from xl_kappa.core.weights import Profile

# Each distinct cell's category, or None where it is no rating.
Codes = Mapping[Any, Optional[int]]

# With more raters than this few rows repeat, so looking for repeats only costs time.
FEW_RATERS = 8
_MACHINE_BITS = 62


class Packing:
    """An item's ratings as one integer, in which each category has a few bits for its count."""

    def __init__(self, raters: int, size: int) -> None:
        self.bits = raters.bit_length()
        self.size = size
        self.fits = self.bits * size <= _MACHINE_BITS

    def pack(self, category: int | None) -> int:
        return 0 if category is None else 1 << self.bits * category

    def unpack(self, counted: Iterable[tuple[int, float]]) -> dict[Profile, float]:
        mask = (1 << self.bits) - 1
        shifts = [(category, self.bits * category) for category in range(self.size)]
        return {
            tuple([(each, times) for each, shift in shifts if (times := total >> shift & mask)]): n
            for total, n in counted
        }


class Tally:
    """Raters' cells, side by side. Row i stands for `counts[i]` items, or one if that is None."""

    def __init__(
        self,
        columns: Sequence[Column],
        cells: Sequence[Sequence[Any]],
        counts: Sequence[int] | None = None,
    ) -> None:
        self.columns = columns
        self.cells = cells
        self.counts = counts

    @classmethod
    def of(cls, columns: Sequence[Column]) -> Tally:
        cells = [column.cells for column in columns]
        if not 0 < len(columns) <= FEW_RATERS or not cells[0]:
            return cls(columns, cells)
        counted = Counter(zip(*cells))
        return cls(columns, list(zip(*counted)), list(counted.values()))

    def used(self) -> list[Collection[Any]]:
        """Each rater's distinct cells."""
        return list(map(dict.fromkeys, self.cells))

    def coded(self, codes: Codes) -> list[Iterator[Any]]:
        return [map(codes.__getitem__, cells) for cells in self.cells]

    def sizes(self) -> Sequence[int]:
        return [1] * len(self.cells[0]) if self.counts is None else self.counts

    def profiles(self, codes: Codes, size: int) -> dict[Profile, float]:
        packing = Packing(len(self.cells), size)
        if not packing.fits:
            return profiles_of(zip(zip(*self.coded(codes)), self.sizes()))
        packed = {cell: packing.pack(category) for cell, category in codes.items()}
        totals: Iterator[int] = map(sum, zip(*self.coded(packed)))
        if self.counts is None:
            return packing.unpack(Counter(totals).items())
        counted: dict[int, int] = {}
        for total, count in zip(totals, self.counts):
            counted[total] = counted.get(total, 0) + count
        return packing.unpack(counted.items())
