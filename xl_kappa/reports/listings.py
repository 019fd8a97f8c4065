"""Two raters' marks laid out: as a table of counts, and as the items to settle."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, NamedTuple

from xl_kappa.cells.counts import read_table
from xl_kappa.cells.ranges import Block
from xl_kappa.cells.ratings import Pair, Ratings
from xl_kappa.cells.totals import GRAND_TOTAL
from xl_kappa.cells.values import Key
from xl_kappa.errors import KappaError


class Disagreement(NamedTuple):
    item: Any
    a: Key
    b: Key
    # In marks, or in steps of a scale. None where either mark has no place in an order.
    gap: float | None


def labelled_table(pair: Pair) -> list[list[Key]]:
    corner = " \\ ".join(name or letter for name, letter in zip(pair.names, "AB"))
    labels, counts = pair.categories.labels, pair.table.dense()
    rows: list[list[Key]] = [[corner, *labels]]
    rows += [[label, *row] for label, row in zip(labels, counts)]
    if isinstance(labels[-1], str) and _last_reads_as_totals(rows, pair):
        # With real totals after it, the last category cannot be taken for them.
        ends: list[Key] = [GRAND_TOTAL, *pair.table.rows]
        rows = [[*row, end] for row, end in zip(rows, ends)]
        rows.append([GRAND_TOTAL, *pair.table.columns, pair.table.n])
    return rows


def _last_reads_as_totals(rows: list[list[Key]], pair: Pair) -> bool:
    if not all(row[-1] >= max(row) for row in pair.table.dense()[:-1]):
        return False
    try:
        return read_table(Block(rows), None, missing=()).table.n != pair.table.n
    except KappaError:
        return True


def disagreements(ratings: Ratings, min_gap: float = 0) -> list[Disagreement]:
    """Widest gap first, after any that have no gap. Each `item` is an index into the columns."""
    labels = ratings.labels
    categories = labels.categories(labels.cells_of)
    places: Sequence[float | None] | None = categories.values
    places = places or [key if isinstance(key, float) else None for key in categories.keys]
    if min_gap and all(place is None for place in places):
        categories.ordered()
    code = ratings.codes(categories).__getitem__
    first, second = (map(code, column.cells) for column in ratings.tally.columns)
    kinds: dict[tuple[int, int], tuple[Key, Key, float | None]] = {}
    found = []
    for index, (a, b) in enumerate(zip(first, second)):
        if a != b and a is not None and b is not None:
            if (a, b) not in kinds:
                kinds[a, b] = categories.labels[a], categories.labels[b], _gap(places, a, b)
            found.append(Disagreement(index, *kinds[a, b]))
    found = [each for each in found if each.gap is None or each.gap >= min_gap]
    return sorted(found, key=lambda each: -(each.gap or float("inf")))


def _gap(places: Sequence[float | None], a: int, b: int) -> float | None:
    one, other = places[a], places[b]
    return None if one is None or other is None else float(f"{abs(one - other):.12g}")
