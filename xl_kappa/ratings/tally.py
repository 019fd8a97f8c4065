"""Counts the rows that are alike, so that only the distinct cells need to be read."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from operator import itemgetter
from typing import Any, NamedTuple

from xl_kappa.errors import KappaError
from xl_kappa.ratings.ranges import NOT_CELLS, Column

# With more raters than this few rows repeat, so looking for repeats only costs time.
_FEW_RATERS = 8
_FEW_ITEMS = 10_000


class Tally(NamedTuple):
    """`counts[i]` items have the cells in row i of `cells`, which has one list per rater."""

    cells: Sequence[Sequence[Any]]
    counts: list[int]
    # Each rater's distinct cells.
    distinct: list[Collection[Any]]


def count_distinct_rows(columns: Sequence[Column]) -> Tally:
    """The tally of two columns or more, by whichever way is quickest for their kind and size."""
    cells = [column.cells for column in columns]
    raters, items = len(cells), len(cells[0])
    try:
        if items and all(hasattr(column, "dtype") for column in cells):
            from xl_kappa.ratings.arrays import tally_arrays

            cells, counts = tally_arrays(cells)
        elif raters > _FEW_RATERS:
            cells = list(map(list, cells))
            counts = [1] * items
        elif raters == 2 and items > _FEW_ITEMS and not isinstance(cells[0][0], str):
            cells, counts = _tally_pairs(*cells)
        else:
            rows = Counter(zip(*cells))
            cells = [list(map(itemgetter(rater), rows)) for rater in range(raters)]
            counts = list(rows.values())
        return Tally(cells, counts, list(map(dict.fromkeys, cells)))
    except TypeError as error:  # A cell that cannot be hashed, such as a list.
        raise KappaError(NOT_CELLS) from error


def _tally_pairs(
    first: Sequence[Any], second: Sequence[Any]
) -> tuple[list[Sequence[Any]], list[int]]:
    """The distinct pairs as two columns, and how often each pair comes.

    A Counter for each of the first rater's marks spares hashing a tuple for every item. It does
    not pay for text from a file, which is quicker to count in the order in which it lies in memory.
    """
    beside: dict[Any, list[Any]] = defaultdict(list)
    for a, b in zip(first, second):
        beside[a].append(b)
    firsts: list[Any] = []
    seconds: list[Any] = []
    counts: list[int] = []
    for a, counted in zip(beside, map(Counter, beside.values())):
        firsts += [a] * len(counted)
        seconds += counted
        counts += counted.values()
    return [firsts, seconds], counts
