"""The way from ranges to `Ratings`. `ranges_to_ratings` lists its steps."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from typing import Any

from xl_kappa.errors import NA, NUM, KappaError
from xl_kappa.ratings.containers import as_column, as_columns
from xl_kappa.ratings.doubts import refuse_doubts
from xl_kappa.ratings.headers import without_header
from xl_kappa.ratings.labels import Labels
from xl_kappa.ratings.ranges import Column
from xl_kappa.ratings.ratings import Ratings
from xl_kappa.ratings.scale import Scale, read_scale
from xl_kappa.ratings.tally import count_distinct_rows
from xl_kappa.ratings.values import MISSING, Key
from xl_kappa.text import Text

MAX_RATERS = 500
MAX_RATINGS = 20_000_000


def ranges_to_ratings(
    blocks: Mapping[str, Any], lines: Mapping[str, Any], scale: Any, *, in_sheet: bool
) -> Ratings:
    """The `Ratings` in some arguments, which are keyed by the names that refusals call them.

    Each of `blocks` has a column for each rater, and each of `lines` is one rater's column or row.
    Only a range in a sheet may have a header.
    """
    columns, lengths = _as_columns(blocks, lines)
    refuse_unequal_lengths(lengths)
    scale = read_scale(scale)
    check_columns(columns)
    if in_sheet:
        columns = without_header(columns, scale)
    tally = count_distinct_rows(columns)
    labels = Labels(columns, tally.distinct, scale)
    ratings = Ratings.of(tally, labels)
    refuse_doubts(ratings, one_block=not lines)
    return ratings


def read_ratings(
    columns: Sequence[Column], scale: Scale | None, missing: Collection[Key] = MISSING
) -> Ratings:
    """The `Ratings` in columns of one length whose every row is an item, as a file's are."""
    ratings = count_ratings(columns, scale, missing)
    refuse_doubts(ratings)
    return ratings


def count_ratings(
    columns: Sequence[Column], scale: Scale | None, missing: Collection[Key]
) -> Ratings:
    """The same with none of the doubts, for marks that have been checked already."""
    check_columns(columns)
    tally = count_distinct_rows(columns)
    return Ratings.of(tally, Labels(columns, tally.distinct, scale, missing))


def _as_columns(
    blocks: Mapping[str, Any], lines: Mapping[str, Any]
) -> tuple[list[Column], dict[str, int]]:
    """Every rater's column, and each argument's length as it was selected."""
    columns: list[Column] = []
    lengths = {}
    for name, block in blocks.items():
        if block_columns := as_columns(block, name):
            columns += block_columns
            lengths[name] = len(block_columns[0].numbers)
    for name, line in lines.items():
        column = as_column(line, name)
        columns.append(column)
        lengths[name] = len(column.numbers)
    return columns, lengths


def refuse_unequal_lengths(lengths: Mapping[str, int]) -> None:
    if len(set(lengths.values())) > 1:
        sizes = [
            Text("{name} has {length}", name=name, length=length)
            for name, length in lengths.items()
        ]
        raise KappaError(
            Text(
                "The ranges differ in their number of cells: {lengths}. Select the same items in "
                "each.",
                lengths=sizes,
            ),
            NA,
        )


def check_columns(columns: Sequence[Column]) -> None:
    """Refuse too few raters, and too many raters or cells."""
    check_size(len(columns), max([len(column.cells) for column in columns], default=0))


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
