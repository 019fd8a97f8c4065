"""Raters' marks laid out: as a table of counts, as the items to settle, and as pairs of raters."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from operator import itemgetter
from typing import Any, NamedTuple

from xl_kappa.core.cohen import OneRater
from xl_kappa.core.items import BLANK
from xl_kappa.errors import KappaError
from xl_kappa.ratings.counts import read_table
from xl_kappa.ratings.options import Weighting
from xl_kappa.ratings.ranges import Block
from xl_kappa.ratings.ratings import Ratings
from xl_kappa.ratings.totals import GRAND_TOTAL
from xl_kappa.ratings.values import Cell, Key, Rows, read_cell
from xl_kappa.reports.report import heads, or_blank, or_undefined
from xl_kappa.reports.wording import rater_names
from xl_kappa.text import Language, Text


def labelled_table(ratings: Ratings) -> Rows:
    """Two raters' table, in a form that reads back as the same table."""
    table = ratings.table
    categories = ratings.complete.categories
    categories.refuse_too_many()
    corner = " \\ ".join(name or letter for name, letter in zip(ratings.names, "AB"))
    counts = table.dense()
    rows: Rows = [[corner, *categories.labels]]
    rows += [[label, *row] for label, row in zip(categories.labels, counts)]
    may_look_like_totals = all(row[-1] >= max(row) for row in counts[:-1])
    if may_look_like_totals and not _reads_back(rows, table.n):
        # With real totals after it, the last category cannot be taken for them.
        totals: list[Cell] = [GRAND_TOTAL, *table.rows]
        rows = [[*row, total] for row, total in zip(rows, totals)]
        rows.append([GRAND_TOTAL, *table.columns, table.n])
    return rows


def _reads_back(rows: Rows, n: float) -> bool:
    """Whether reading the rows as a table finds all n items."""
    if isinstance(rows[0][-1], float):
        return True
    try:
        return read_table(Block(rows), None, ()).table.n == n
    except KappaError:
        return False


class Verdict(NamedTuple):
    # Each rater's label, or "" for no rating.
    marks: tuple[Key, ...]
    # In marks between numbers, and else in steps of the scale. None for words with no scale.
    gap: float | None


def differing(ratings: Ratings, min_gap: float = 0) -> list[tuple[int, Verdict]]:
    """The index and the verdict of each item whose marks differ, widest gap first."""
    labels = ratings.categories.labels
    # Only marks with an order have a gap, so `ordered` refuses a `min_gap` for any others.
    places = ratings.categories.ordered() if min_gap else ratings.categories.places

    @cache
    def verdict(*row: int) -> Verdict | None:
        given = set(row) - {BLANK}
        if len(given) < 2:
            return None
        gap = None
        if places:
            gap = _gap(given, labels, places)
            if gap < min_gap:
                return None
        return Verdict(
            tuple("" if category == BLANK else labels[category] for category in row), gap
        )

    verdicts = enumerate(map(verdict, *ratings.by_item()))
    items: list[Any] = list(filter(itemgetter(1), verdicts))
    if places:
        items.sort(key=lambda item: -item[1].gap)
    return items


def _gap(given: set[int], labels: Sequence[Key], places: Sequence[float]) -> float:
    """The highest of an item's marks less the lowest: in marks if all are numbers, else steps."""
    marks = [label for category in given if isinstance(label := labels[category], float)]
    if len(marks) < len(given):
        marks = [places[category] for category in given]
    # Twelve digits drop the noise of the subtraction.
    return float(f"{max(marks) - min(marks):.12g}")


def disagreement_rows(
    ratings: Ratings, ids: Sequence[Any], min_gap: float, language: Language
) -> Rows:
    """The items to settle, under a header that counts them."""
    items = differing(ratings, min_gap)
    if isinstance(ids, range):
        corner = Text("Position ({count} to settle)", count=len(items))
    else:
        corner = Text("Item ({count} to settle)", count=len(items))
    rows: Rows = [
        [corner.say(language), *rater_names(ratings.names, language), Text("Gap").say(language)]
    ]
    rows += [[_as_typed(ids[index]), *marks, *or_blank(gap)] for index, (marks, gap) in items]
    if not items:
        rows.append([Text("Nothing to settle").say(language), "", "", ""])
    return rows


def _as_typed(cell: object) -> Cell:
    """An ID as a cell. One such as "007" stays text."""
    if isinstance(cell, str):
        return cell
    key = read_cell(cell)
    return "" if key is None else key


class PairKappa(NamedTuple):
    """Two raters' kappa on the n items that they share; None if n is 0 or it is undefined."""

    rater_a: str
    rater_b: str
    n: int
    kappa: float | None


def pair_kappas(ratings: Ratings, weighting: Weighting, language: Language) -> list[PairKappa]:
    """Cohen's kappa of each rater with each later one."""
    ratings.refuse_no_items()
    weights = ratings.categories.weights(weighting)
    names = rater_names(ratings.names, language)
    columns = ratings.by_item()
    pairs = []
    for first, first_column in enumerate(columns):
        rated = [index for index, category in enumerate(first_column) if category != BLANK]
        rater = OneRater([first_column[index] for index in rated], weights)
        for second in range(first + 1, len(columns)):
            second_column = columns[second]
            if len(rated) < len(second_column):
                second_column = list(map(second_column.__getitem__, rated))
            pairs.append(PairKappa(names[first], names[second], *rater.with_other(second_column)))
    return pairs


def pair_rows(pairs: Sequence[PairKappa], language: Language) -> Rows:
    """A row for each pair of raters, under a header that counts them."""
    corner = Text("Rater (pairs: {count})", count=len(pairs))
    head = heads((corner, Text("With"), Text("Shared items"), Text("Kappa")), language)
    unshared = Text("no shared items").say(language)
    rows: Rows = [
        [a, b, n, or_undefined(kappa, language) if n else unshared] for a, b, n, kappa in pairs
    ]
    return [head, *rows]
