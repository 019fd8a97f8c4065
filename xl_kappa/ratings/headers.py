"""Tells a header, and any titles above it, from a first item."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import chain, islice
from typing import Any

from xl_kappa.errors import KappaError
from xl_kappa.ratings.ranges import Column
from xl_kappa.ratings.scale import Scale
from xl_kappa.ratings.values import MISSING, Key, is_word, read_cell, spelling, without_accents
from xl_kappa.text import Text

_MOST_TITLES = 25
# "Above numbers" goes by this many rows.
_ROWS_LOOKED_AT = 20
# Only people are numbered here: Rater 2 is a header, but Grade 2 and Code B are marks.
_HEADER_WORD = re.compile(
    r"(mark|grade|score|rating|code|label|category|result|decision|level|nota|codigo|etiqueta"
    r"|categoria|resultado|punto)s?|(calificacion|puntuacion|valoracion|nivel)(es)?"
    r"|(rater|marker|coder|judge|reviewer|grader|examiner|teacher|juez"
    r"|(evaluador|corrector|codificador|revisor|profesor)a?)[ _]?(\d{1,3}|[a-z])?"
)


def without_header(
    columns: Sequence[Column], scale: Scale | None, separator: str | None = None
) -> list[Column]:
    """The columns' items alone, of one length, and named by the header if there is one.

    Empty rows above and below them are no items.
    """
    size = max([len(column.cells) for column in columns])
    for column in columns:
        # A host leaves off the blanks below each sheet's last row, and sheets differ.
        if len(column.cells) < size:
            column.cells = [*column.cells, *[None] * (size - len(column.cells))]
    header = find_header(columns, scale, separator)
    start = next(_filled_rows(columns, range(header.stop, size)), size)
    stop = next(_filled_rows(columns, range(size - 1, start - 1, -1)), start - 1) + 1
    if not header:
        return [column.part(start, stop) for column in columns]
    names = [_name(column.cells[header[0]]) for column in columns]
    return [column.part(start, stop, name) for column, name in zip(columns, names)]


def _name(cell: object) -> str | None:
    return None if read_cell(cell) is None else spelling(cell)


def find_header(
    columns: Sequence[Column], scale: Scale | None, separator: str | None = None
) -> range:
    """The header's rows, which may be none. With a separator, cells are lists of codes.

    A header's cells are words found nowhere else, and: they stand above numbers; or they are words
    for a header; or they differ from each other, and top whole columns or are off the scale.
    """
    top = _FirstRows(columns, scale, separator)
    filled = _filled_rows(columns, range(len(columns[0].cells)))
    first = next(filled, None)
    if first is None or not top.has_new_words(first):
        return range(0)
    rows = [first, *islice(filled, _MOST_TITLES + _ROWS_LOOKED_AT - 1)]
    row, *below = rows[top.count_titles(rows) :]
    has_new_words_below = bool(below) and top.has_new_words(below[0])
    if has_new_words_below and top.has_header_words(below[0]):
        return range(row, below[0] + 1)  # Such as Ana and Luis over Mark and Mark.
    if top.has_header_words(row) or top.are_mostly_numbers(below):
        return range(row, row + 1)
    # Of two such rows, either could be the header.
    is_alone = not (has_new_words_below and top.cells_differ(below[0]))
    if top.cells_differ(row) and (scale or (columns[0].whole and is_alone)):
        return range(row, row + 1)
    # A scale refuses the row by itself, as marks that it does not list.
    if scale or top.is_rare_code(first):
        return range(0)
    named = [column for column in columns if read_cell(column.cells[row]) is not None]
    values = [spelling(column.cells[row]) for column in named[:4]]
    raise KappaError(
        Text(
            "The row at {place} ({values}) holds labels found nowhere else: a header, or an item? "
            "Leave it out of the range, or give a scale.",
            place=named[0].place(row),
            values=values,
        )
    )


def _filled_rows(columns: Sequence[Column], rows: range) -> Iterator[int]:
    """Those of the rows that hold something."""
    for row in rows:
        for column in columns:
            cell = column.cells[row]
            if cell is not None and cell != "" and read_cell(cell) is not None:
                yield row
                break


class _FirstRows:
    """Questions about the rows that could be titles or a header."""

    def __init__(self, columns: Sequence[Column], scale: Scale | None, separator: str | None):
        self.columns = columns
        self.scale = scale
        self.separator = separator

    def _keys(self, cells: list[Any]) -> list[Key]:
        """What the cells mean, or each code in them if there is a separator, without blanks."""
        if self.separator:
            codes: list[Any] = []
            for cell in cells:
                codes += cell.split(self.separator) if isinstance(cell, str) else [cell]
            cells = codes
        return [key for key in map(read_cell, cells) if key is not None]

    def _cells(self, row: int) -> list[Any]:
        return [column.cells[row] for column in self.columns]

    def _row_keys(self, row: int) -> list[Key]:
        return self._keys(self._cells(row))

    @cached_property
    def _times_found(self) -> Counter[Key]:
        """How often each text is found in all the columns."""
        times: Counter[Key] = Counter()
        for cell, count in Counter(chain(*(column.cells for column in self.columns))).items():
            if isinstance(cell, str):
                for key in self._keys([cell]):
                    times[key] += count
        return times

    def has_new_words(self, row: int) -> bool:
        """Whether the row's cells are words found nowhere else."""
        cells = self._cells(row)
        keys = self._keys(cells)
        if not (keys and all(map(is_word, keys)) and MISSING.isdisjoint(keys)):
            return False
        if self.scale and any(map(self.scale.lists, cells)):
            return False
        # An ordinary mark soon comes again, which spares counting every cell.
        if cells[0] and cells[0] in self.columns[0].cells[row + 1 : row + 200]:
            return False
        return all(self._times_found[key] == keys.count(key) for key in keys)

    def count_titles(self, rows: Sequence[int]) -> int:
        """How many of these rows, from the first on, are titles."""
        most = min(_MOST_TITLES, len(rows) - 1)
        titles = 0
        while titles < most and self._is_title(rows[titles], rows[titles + 1]):
            titles += 1
        return titles

    def _is_title(self, row: int, below: int) -> bool:
        """Whether it is one cell above a row of new words. In one column, they must be a header."""
        if len(self.columns) == 1 and not self.has_header_words(below):
            return False
        filled = [cell for cell in self._cells(row) if self._keys([cell])]
        return len(filled) == 1 and self.has_new_words(below)

    def has_header_words(self, row: int) -> bool:
        words = (without_accents(str(key)) for key in self._row_keys(row))
        return all(map(_HEADER_WORD.fullmatch, words))

    def cells_differ(self, row: int) -> bool:
        keys = self._row_keys(row)
        return len(set(keys)) == len(keys) > 1

    def are_mostly_numbers(self, rows: Sequence[int]) -> bool:
        cells = [column.cells[row] for row in rows for column in self.columns]
        keys = [key for key in self._keys(cells) if key not in MISSING]
        return bool(keys) and 2 * sum(map(is_word, keys)) <= len(keys)

    def is_rare_code(self, row: int) -> bool:
        """Whether the raters agree on a code that only this item has, and on another such code."""
        times_found = self._times_found
        rare = {key for key, times in times_found.items() if 1 < times <= len(self.columns)}
        if len(rare) < 2:
            return False
        on_one_item = {
            keys[0]
            for keys in map(self._row_keys, range(len(self.columns[0].cells)))
            if len(set(keys)) == 1 and keys[0] in rare and len(keys) == times_found[keys[0]]
        }
        return self._row_keys(row)[0] in on_one_item and len(on_one_item - MISSING) > 1
