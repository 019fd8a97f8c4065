"""One range as a table of counts: bare, labelled, or a PivotTable with captions and totals."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from itertools import compress
from math import trunc
from typing import Any

from xl_kappa.core.exact import as_integers
from xl_kappa.errors import DIV0, NUM, KappaError
from xl_kappa.ratings.categories import Categories
from xl_kappa.ratings.doubts import THOUSANDS, refuse_doubts
from xl_kappa.ratings.labels import Labels
from xl_kappa.ratings.places import Where
from xl_kappa.ratings.ranges import Block, Column
from xl_kappa.ratings.ratings import NO_ITEMS, Ratings
from xl_kappa.ratings.scale import MAX_CATEGORIES, Scale
from xl_kappa.ratings.totals import NO_LABEL, have_bare_totals, size_without_totals
from xl_kappa.ratings.values import MISSING, Key, is_word, may_be_thousands, read_cell, spelling
from xl_kappa.text import Text

MAX_COUNT = 1e30
# Room for labels, captions and totals around the most categories.
_LONGEST_SIDE = MAX_CATEGORIES + 20
_NUMBERS = {int, float}

_FOR_RATINGS = Text(
    "If these are ratings, give each rater's column as a range of its own, as in "
    "COHEN_KAPPA(A2:A31, B2:B31); for three or more use FLEISS_KAPPA."
)


def read_table(block: Block, scale: Scale | None, missing: Collection[Key] = MISSING) -> Ratings:
    """The ratings that a table of counts stands for."""
    cells = block.flat()
    size = block.height
    if len(cells) == size * size and size == block.width <= MAX_CATEGORIES:
        counts = _plain_counts(cells)
        if counts:
            return _bare(counts, size, scale, are_proportions=False)
    return _Grid(block, cells).ratings(scale, missing)


def _plain_counts(cells: list[Any]) -> list[int] | None:
    """The counts if all are whole numbers, as is usual: then no cell need be read by itself."""
    try:
        counts = list(map(trunc, cells))
        return counts if counts == cells and 0 <= min(counts) <= max(counts) < MAX_COUNT else None
    except (TypeError, ValueError, OverflowError):
        return None


def _bare(counts: list[int], size: int, scale: Scale | None, are_proportions: bool) -> Ratings:
    """The ratings in a square table without labels, whose counts are given row by row."""
    if not any(counts):
        raise KappaError(NO_ITEMS, DIV0)
    if scale and len(scale.labels) == size:
        categories = Categories.of_scale(scale, list(scale.labels))
    elif have_bare_totals(_in_rows(counts, size), are_proportions):
        raise KappaError(
            Text(
                "The last row and column are the sums of the rest. Leave the totals out, or give "
                "a scale if they are a category."
            )
        )
    elif scale:
        raise KappaError(
            Text(
                "The scale has {marks} marks, but the table has {size} rows. Label the table, or "
                "make them match.",
                marks=len(scale.labels),
                size=size,
            )
        )
    else:
        categories = Categories(range(1, size + 1), range(size), None)
    given, filled = _filled(counts, range(size), range(size))
    return Ratings(categories, given, filled, are_proportions=are_proportions)


def _in_rows(counts: list[int], width: int) -> list[list[int]]:
    return [counts[start : start + width] for start in range(0, len(counts), width)]


def _filled(
    counts: list[int], down: Sequence[int], across: Sequence[int]
) -> tuple[list[list[int]], list[int]]:
    """The row's and the column's category of each cell that holds something, and its count."""
    first = [category for category in down for _ in across]
    second = list(across) * len(down)
    given = [list(compress(first, counts)), list(compress(second, counts))]
    return given, list(filter(None, counts))


class _Grid:
    """A block's cells by row and column, and the rows and columns that hold the table."""

    def __init__(self, block: Block, cells: list[Any]) -> None:
        self.block = block
        self.cell = block.cell
        stride = len(block.rows[0]) if cells else 1
        blank = [cell is None or cell == "" for cell in cells]
        self.rows = [
            start // stride
            for start in range(0, len(cells), stride)
            if not all(blank[start : start + stride])
        ]
        self.columns = [column for column in range(stride) if not all(blank[column::stride])]
        if max(len(self.rows), len(self.columns)) > _LONGEST_SIDE:
            if len(self.rows) > 2 * len(self.columns) or len(self.columns) > 2 * len(self.rows):
                raise self._not_square()
            raise KappaError(
                Text(
                    "The table has more than {limit} categories. Merge some of them.",
                    limit=MAX_CATEGORIES,
                ),
                NUM,
            )
        self.keys = {cell: read_cell(cell) for cell in dict.fromkeys(cells)}
        block.refuse_errors(self.keys.items())
        self._drop_empty()

    def key(self, row: int, column: int) -> Key | None:
        return self.keys.get(self.cell(row, column))

    def ratings(self, scale: Scale | None, missing: Collection[Key]) -> Ratings:
        if not self.rows:
            raise KappaError(NO_ITEMS, DIV0)
        had_captions = self._drop_captions()
        if not self.rows:
            raise self._not_square()
        top = [self.key(self.rows[0], column) for column in self.columns]
        left = [self.key(row, self.columns[0]) for row in self.rows]
        if any(map(is_word, top + left)) and len(top) > 1 and len(left) > 1:
            if top[0] is None or is_word(top[0]):
                return self._labelled(scale, missing)
        elif top[0] is None and _could_be_labels(top[1:], left[1:]):
            raise KappaError(
                Text(
                    "The first row and column could be labels or counts. In the corner, {place}, "
                    "type 0 for counts or any text for labels.",
                    place=self._corner(),
                )
            )
        rows, columns = self._square(had_captions)
        counts, are_proportions = self._counts(rows, columns)
        return _bare(counts, len(rows), scale, are_proportions)

    def _corner(self) -> Where:
        return self.block.place(self.rows[0], self.columns[0])

    def _drop_empty(self) -> None:
        rows, columns = self.rows, self.columns
        self.rows = [r for r in rows if any(self.key(r, c) is not None for c in columns)]
        self.columns = [c for c in columns if any(self.key(r, c) is not None for r in rows)]

    def _drop_captions(self) -> bool:
        """Drop titles above and beside the table, and say whether there were any."""
        before = len(self.rows), len(self.columns)
        while self.rows:
            if _is_caption([self.key(self.rows[0], column) for column in self.columns]):
                del self.rows[0]
            elif _is_caption([self.key(row, self.columns[0]) for row in self.rows]):
                del self.columns[0]
            else:
                break
            self._drop_empty()
        return before != (len(self.rows), len(self.columns))

    def _square(self, had_captions: bool) -> tuple[Sequence[int], Sequence[int]]:
        """The rows and columns of a bare table. An empty one may be a margin or a row of zeros."""
        rows = range(self.rows[0], self.rows[-1] + 1)
        columns = range(self.columns[0], self.columns[-1] + 1)
        size = self.block.height
        selected_square = not had_captions and size == self.block.width <= _LONGEST_SIDE
        if len(rows) == len(columns) <= _LONGEST_SIDE and (len(rows) > 1 or not selected_square):
            if selected_square and rows != columns:
                raise KappaError(
                    Text(
                        "The empty cells around the counts at {place} could be a margin or zeros. "
                        "Select only the table, and type its zeros.",
                        place=self._corner(),
                    )
                )
            return rows, columns
        if selected_square:
            return range(size), range(size)
        if len(self.rows) == len(self.columns):
            return self.rows, self.columns
        raise self._not_square()

    def _not_square(self) -> KappaError:
        return KappaError(
            Text(
                "One range is a square table of counts, but this is {rows} by {columns}. {hint}",
                hint=_FOR_RATINGS,
                rows=len(self.rows),
                columns=len(self.columns),
            )
        )

    def _counts(self, rows: Sequence[int], columns: Sequence[int]) -> tuple[list[int], bool]:
        """The counts as whole numbers, row by row, and whether any was a fraction as given."""
        cells = [self.cell(row, column) for row in rows for column in columns]
        numbers = {}
        for cell in dict.fromkeys(cells):
            key: Key = self.keys.get(cell) or 0
            if type(cell) in _NUMBERS and abs(cell) > 1e14:
                key = cell  # As a mark it would be rounded, or taken for a code.
            if isinstance(key, str) or may_be_thousands(cell) or not 0 <= key < MAX_COUNT:
                row, column = divmod(cells.index(cell), len(columns))
                raise _bad_count(cell, key, self.block.place(rows[row], columns[column]))
            numbers[cell] = key
        integers, unit = as_integers(numbers.values())
        return list(map(dict(zip(numbers, integers)).__getitem__, cells)), unit != 1

    def _labelled(self, scale: Scale | None, missing: Collection[Key]) -> Ratings:
        """The ratings in a table whose first row and column are labels."""
        top, *rows = self.rows
        left, *columns = self.columns
        down = Column([self.cell(r, left) for r in rows], lambda r: self.block.place(r, left), rows)
        across = Column(
            [self.cell(top, c) for c in columns], lambda c: self.block.place(top, c), columns
        )
        # Checked first, as two columns of ratings look like a table with repeated labels.
        for axis in (down, across):
            _refuse_repeats(axis, [self.keys[cell] for cell in axis.cells])
        flat, are_proportions = self._counts(rows, columns)
        counts = _in_rows(flat, len(columns))
        height, width = size_without_totals(counts, down, across, scale, are_proportions)
        axes = [down.part(0, height), across.part(0, width)]
        labels = Labels(axes, [axis.cells for axis in axes], scale, missing)
        row_keys, column_keys = labels.keys_by_rater()
        if not scale and row_keys.isdisjoint(column_keys):
            raise KappaError(
                Text(
                    "The rows and columns of the table at {place} share no label. Label both "
                    "alike, or select only the counts. {hint}",
                    hint=_FOR_RATINGS,
                    place=self._corner(),
                )
            )
        # Numbered items under numbered raters have the look of a tall table with labels.
        if not scale and height > 3 * width + 3 and not any(map(is_word, row_keys)):
            raise self._not_square()
        # A weight matrix follows the rows' order, where the rows list every category.
        categories, category_of = labels.categorised(as_found=column_keys <= row_keys)
        row_axis, column_axis = ([category_of[cell] for cell in axis.cells] for axis in axes)
        kept = [count for row in counts[:height] for count in row[:width]]
        given, filled = _filled(kept, row_axis, column_axis)
        ratings = Ratings(categories, given, filled, labels=labels, are_proportions=are_proportions)
        refuse_doubts(ratings)
        return ratings


def _is_caption(line: list[Key | None]) -> bool:
    """Whether a line holds words alone, and too few of them to label the counts."""
    rest = [key for key in line[1:] if key is not None]
    words_only = all(key is None or is_word(key) for key in line)
    return words_only and len(rest) <= 1 and len(rest) < len(line) - 1


def _could_be_labels(top: list[Key | None], left: list[Key | None]) -> bool:
    """Whether the numbers along the top and the left are distinct, and share a value."""
    # Totals may have no name.
    top, left = (axis[:-1] if len(axis) > 2 and axis[-1] is None else axis for axis in (top, left))
    distinct = all(len(set(axis) - {None}) == len(axis) for axis in (top, left))
    return distinct and len(top) + len(left) > 2 and not set(top).isdisjoint(left)


def _refuse_repeats(axis: Column, keys: list[Key | None]) -> None:
    """Refuse a label that is lacking or repeated. A PivotTable may have it in two spellings."""
    seen = set()
    for index, (cell, key) in enumerate(zip(axis.cells, keys)):
        if key is None and index < len(keys) - 1:
            raise KappaError(NO_LABEL(place=axis.place(index)))
        if cell in seen:
            raise KappaError(
                Text(
                    'One range is a table of counts, but its label "{value}" comes again in '
                    "{place}. {hint}",
                    hint=_FOR_RATINGS,
                    place=axis.place(index),
                    value=spelling(cell),
                )
            )
        seen.add(cell)


def _bad_count(cell: object, key: Key, place: Where) -> KappaError:
    fields = {"place": place, "value": spelling(cell)}
    if may_be_thousands(cell):
        return KappaError(THOUSANDS(**fields))
    if isinstance(key, str):
        return KappaError(
            Text(
                '"{value}" in {place} is not a count. Type a number there. {hint}',
                hint=_FOR_RATINGS,
                **fields,
            )
        )
    return KappaError(
        Text("{value} in {place} is no possible count. Type how many items, 0 or more.", **fields),
        NUM,
    )
