"""A table's totals are left out only if they add up, and have a name for totals or no name."""

from __future__ import annotations

import re
from collections.abc import Sequence

from xl_kappa.errors import KappaError
from xl_kappa.ratings.ranges import Column
from xl_kappa.ratings.scale import Scale
from xl_kappa.ratings.values import MISSING, is_word, read_cell, spelling
from xl_kappa.text import Text

GRAND_TOTAL = "Grand Total"

_NEVER_A_MARK = re.compile(r"grand total|total general|total result|total resultado")
_TOTALS = re.compile(r"((row|column) )?(totals?|totales|sums?|sumas?|all|todos|todas|σ|∑)[.:]?")
# Such as Total Ana. Where both axes have it, as in Total disagreement, it may be a category.
_SOMEONES_TOTALS = re.compile(r"\b(totals?|totales|sums?|sumas?)\b")

Counts = Sequence[Sequence[int]]

NO_LABEL = Text("The table lacks a label in {place}. Type the category there.")


def _adds_up(line: Sequence[int], slack: float) -> bool:
    """Whether the last count is the sum of the rest."""
    return abs(sum(line) - 2 * line[-1]) <= slack


def _slack(counts: Counts, are_proportions: bool) -> float:
    """How far a total may be from the sum. Proportions are shown rounded, so their totals are."""
    return 0.011 * max(map(max, counts)) if are_proportions else 0


def have_bare_totals(rows: Counts, are_proportions: bool) -> bool:
    """Whether the last row and column are the sums of the rest, with or without a grand total."""
    slack = _slack(rows, are_proportions)
    if len(rows) < 3 or not all(_adds_up(row, slack) for row in rows[:-1]):
        return False
    return (
        all(_adds_up(column, slack) for column in list(zip(*rows))[:-1])
        and any(rows[-1][:-1])
        and (not rows[-1][-1] or _adds_up(rows[-1], slack))
    )


def size_without_totals(
    counts: Counts, down: Column, across: Column, scale: Scale | None, are_proportions: bool
) -> tuple[int, int]:
    """How many of a labelled table's rows and columns are categories."""
    slack = _slack(counts, are_proportions)
    last_row = _LastLine(list(zip(*counts)), down, scale, slack)
    last_column = _LastLine(counts, across, scale, slack)
    height, width = len(down.cells), len(across.cells)
    if last_row.is_totals(last_column):
        height -= 1
    if last_column.is_totals(last_row):
        width -= 1
    return height, width


class _LastLine:
    """The last row or column. `crossing` holds the lines that end in it."""

    def __init__(self, crossing: Counts, axis: Column, scale: Scale | None, slack: float) -> None:
        self.axis = axis
        self.keys = list(map(read_cell, axis.cells))
        self.key = self.keys[-1]
        self.is_mark = isinstance(self.key, float) or bool(scale and scale.lists(axis.cells[-1]))
        # The grand total is often left blank.
        lines = crossing if crossing[-1][-1] or len(crossing) == 1 else crossing[:-1]
        holds_items = any(line[-1] for line in crossing[:-1] or crossing)
        self.adds_up = holds_items and all(_adds_up(line, slack) for line in lines)
        self.is_largest = len(self.keys) > 2 and all(line[-1] >= max(line) > 0 for line in lines)

    def is_totals(self, opposite: _LastLine) -> bool:
        """Whether the line is totals, given the last one of the other axis. A doubt is refused."""
        if self.is_mark or self.key in MISSING:
            return False
        name = str(self.key) if is_word(self.key) else ""
        on_both_axes = self.key in opposite.keys
        is_certain = self.key is None or bool(_NEVER_A_MARK.fullmatch(name))
        is_named = _TOTALS.fullmatch(name) or (not on_both_axes and _SOMEONES_TOTALS.search(name))
        both_add_up = self.adds_up and (
            not on_both_axes or (opposite.adds_up and opposite.key == self.key)
        )
        if (is_certain and self.adds_up) or (is_named and both_add_up):
            return True
        if self.key is None:
            raise self._doubt(NO_LABEL)
        if is_certain or (is_named and (self.is_largest or self.adds_up)):
            raise self._doubt(
                Text(
                    '"{value}" in {place} looks like totals, but the table does not add up to '
                    "them. Check the counts, leave the totals out, or give a scale if it is a "
                    "category."
                )
            )
        if both_add_up and len(self.keys) > 2:
            raise self._doubt(
                Text(
                    'The counts of "{value}" in {place} are the sums of the rest. Leave the '
                    "totals out, or give a scale if it is a category."
                )
            )
        return False

    def _doubt(self, cause: Text) -> KappaError:
        return KappaError(cause(place=self.axis.place(-1), value=spelling(self.axis.cells[-1])))
