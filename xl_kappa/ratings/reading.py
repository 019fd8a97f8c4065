"""Raters' columns as `Ratings`: the one path that formulas, Python and files all take."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from operator import itemgetter
from typing import Any

from xl_kappa.errors import NUM, KappaError
from xl_kappa.ratings.doubts import refuse_doubts
from xl_kappa.ratings.labels import Labels
from xl_kappa.ratings.ranges import NOT_CELLS, Column
from xl_kappa.ratings.ratings import Ratings
from xl_kappa.ratings.scale import Scale
from xl_kappa.ratings.values import MISSING, Key
from xl_kappa.text import Text

MAX_RATERS = 500
MAX_RATINGS = 20_000_000
# With more raters than this few rows repeat, so looking for repeats only costs time.
_FEW_RATERS = 8
_FEW_ITEMS = 10_000


def check_size(raters: int, items: int) -> None:
    if raters < 2:
        raise KappaError(
            Text("The ratings need one row per item and a column for each of two raters or more.")
        )
    if raters > MAX_RATERS or raters * items > MAX_RATINGS:
        raise KappaError(
            Text(
                "The limit is {raters} raters and {ratings} cells. Give one row per item and one "
                "column per rater.",
                raters=MAX_RATERS,
                ratings=MAX_RATINGS,
            ),
            NUM,
        )


def read_ratings(
    columns: Sequence[Column],
    scale: Scale | None,
    missing: Collection[Key] = MISSING,
    *,
    one_block: bool = False,
) -> Ratings:
    """From columns of one length, in which every row is an item."""
    ratings = count_ratings(columns, scale, missing)
    refuse_doubts(ratings, one_block=one_block)
    return ratings


def count_ratings(
    columns: Sequence[Column], scale: Scale | None, missing: Collection[Key]
) -> Ratings:
    """With none of the doubts, for marks that have been checked already."""
    cells, counts, distinct = tally(columns)
    labels = Labels(columns, distinct, scale, missing)
    categories, category_of = labels.categorised()
    given = [list(map(category_of.__getitem__, own)) for own in cells]
    names = [column.name for column in columns]
    return Ratings(categories, given, counts, names, labels, columns, category_of)


def tally(
    columns: Sequence[Column],
) -> tuple[Sequence[Sequence[Any]], list[int], list[Collection[Any]]]:
    """The distinct rows as columns, how often each row comes, and each column's distinct cells."""
    check_size(len(columns), len(columns[0].cells) if columns else 0)
    cells = [column.cells for column in columns]
    try:
        if len(cells[0]) and all(hasattr(own, "dtype") for own in cells):
            from xl_kappa.ratings.arrays import tally_arrays

            cells, counts = tally_arrays(cells)
        elif len(cells) > _FEW_RATERS:
            cells, counts = list(map(list, cells)), [1] * len(cells[0])
        elif len(cells) == 2 and len(cells[0]) > _FEW_ITEMS and not isinstance(cells[0][0], str):
            cells, counts = _tally_pairs(*cells)
        else:
            rows = Counter(zip(*cells))
            cells = [list(map(itemgetter(rater), rows)) for rater in range(len(cells))]
            counts = list(rows.values())
        return cells, counts, list(map(dict.fromkeys, cells))
    except TypeError as error:  # A cell that cannot be hashed, such as a list.
        raise KappaError(NOT_CELLS) from error


def _tally_pairs(
    first: Sequence[Any], second: Sequence[Any]
) -> tuple[list[Sequence[Any]], list[int]]:
    """A Counter for each of the first rater's marks spares hashing a tuple for every item.

    Text from a file is quicker to count in the order in which it lies in memory.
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
