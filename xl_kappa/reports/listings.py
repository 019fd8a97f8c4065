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

_PAIR_HEADS = (Text("Rater (pairs: {count})"), Text("With"), Text("Shared items"), Text("Kappa"))


def labelled_table(ratings: Ratings) -> Rows:
    """Two raters' table, in a form that reads back as the same table."""
    table, categories = ratings.table, ratings.complete.categories
    categories.refuse_too_many()
    corner = " \\ ".join(name or letter for name, letter in zip(ratings.names, "AB"))
    labels, counts = categories.labels, table.dense()
    rows: Rows = [[corner, *labels]]
    rows += [[label, *row] for label, row in zip(labels, counts)]
    if all(row[-1] >= max(row) for row in counts[:-1]) and not _reads_back(rows, table.n):
        # With real totals after it, the last category cannot be taken for them.
        ends: list[Cell] = [GRAND_TOTAL, *table.rows]
        rows = [[*row, end] for row, end in zip(rows, ends)]
        rows.append([GRAND_TOTAL, *table.columns, table.n])
    return rows


def _reads_back(rows: Rows, n: float) -> bool:
    try:
        return isinstance(rows[0][-1], float) or read_table(Block(rows), None, ()).table.n == n
    except KappaError:
        return False


class Verdict(NamedTuple):
    # Each rater's label, or "" for no rating.
    marks: tuple[Key, ...]
    # In marks between numbers, and else in steps of the scale. None for words with no scale.
    gap: float | None


def differing(ratings: Ratings, min_gap: float = 0) -> list[tuple[int, Verdict]]:
    """The index of each item whose marks differ, widest gap first."""
    labels = ratings.categories.labels
    places = ratings.categories.ordered() if min_gap else ratings.categories.places

    @cache
    def verdict(*row: int) -> Verdict | None:
        given, gap = set(row) - {BLANK}, None
        if len(given) < 2:
            return None
        if places:
            numbers = [label for each in given if isinstance(label := labels[each], float)]
            ends = numbers if len(numbers) == len(given) else [places[each] for each in given]
            gap = float(f"{max(ends) - min(ends):.12g}")
            if gap < min_gap:
                return None
        return Verdict(tuple("" if each == BLANK else labels[each] for each in row), gap)

    verdicts = enumerate(map(verdict, *ratings.by_item()))
    found: list[Any] = list(filter(itemgetter(1), verdicts))
    return sorted(found, key=lambda each: -(each[1].gap or 0)) if places else found


def disagreement_rows(
    ratings: Ratings, ids: Sequence[Any], min_gap: float, language: Language
) -> Rows:
    found = differing(ratings, min_gap)
    first = (
        Text("Position ({count} to settle)")
        if isinstance(ids, range)
        else Text("Item ({count} to settle)")
    )(count=len(found))
    rows: Rows = [
        [first.say(language), *rater_names(ratings.names, language), Text("Gap").say(language)]
    ]
    rows += [[_as_typed(ids[index]), *marks, *or_blank(gap)] for index, (marks, gap) in found]
    return rows if found else [*rows, [Text("Nothing to settle").say(language), "", "", ""]]


def _as_typed(cell: object) -> Cell:
    """An ID such as "007" stays text."""
    return cell if isinstance(cell, str) else or_blank(read_cell(cell))[0]


class PairKappa(NamedTuple):
    """Two raters' kappa on the n items that they share; None if n is 0 or it is undefined."""

    rater_a: str
    rater_b: str
    n: int
    kappa: float | None


def pair_kappas(ratings: Ratings, weighting: Weighting, language: Language) -> list[PairKappa]:
    ratings.refuse_no_items()
    weights, names = ratings.categories.weights(weighting), rater_names(ratings.names, language)
    columns, pairs = ratings.by_item(), []
    for first, own in enumerate(columns):
        rated = [index for index, category in enumerate(own) if category != BLANK]
        rater = OneRater([own[index] for index in rated], weights)
        for name, other in zip(names[first + 1 :], columns[first + 1 :]):
            beside = other if len(rated) == len(other) else list(map(other.__getitem__, rated))
            pairs.append(PairKappa(names[first], name, *rater.with_other(beside)))
    return pairs


def pair_rows(pairs: Sequence[PairKappa], language: Language) -> Rows:
    unshared = Text("no shared items").say(language)
    rows = [heads(_PAIR_HEADS, language, count=len(pairs))]
    return rows + [
        [a, b, n, or_undefined(kappa, language) if n else unshared] for a, b, n, kappa in pairs
    ]
