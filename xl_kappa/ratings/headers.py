"""Tells a header, and any titles above it, from a first item."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import chain, islice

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
    """The items alone, named by the header if there is one. Empty rows around them are no items."""
    size = max([len(column.cells) for column in columns])
    for column in columns:
        # A host leaves off the blanks below each sheet's last row, and sheets differ.
        if len(column.cells) < size:
            column.cells = [*column.cells, *[None] * (size - len(column.cells))]
    header = find_header(columns, scale, separator)
    start = next(_filled(columns, range(header.stop, size)), size)
    stop = next(_filled(columns, range(size - 1, start - 1, -1)), start - 1) + 1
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
    top = _Top(columns, scale, separator)
    rows = list(islice(_filled(columns, range(len(columns[0].cells))), 1))
    if not rows or not top.is_new(rows[0]):
        return range(0)
    rows = list(
        islice(_filled(columns, range(len(columns[0].cells))), _MOST_TITLES + _ROWS_LOOKED_AT)
    )
    at = 0
    while at < min(_MOST_TITLES, len(rows) - 1) and top.is_title(rows[at], rows[at + 1]):
        at += 1
    row, below = rows[at], rows[at + 1 :]
    if below and top.is_new(below[0]) and top.is_worded(below[0]):
        return range(row, below[0] + 1)  # Such as Ana and Luis over Mark and Mark.
    if top.is_worded(row) or top.are_numbers(below):
        return range(row, row + 1)
    # Of two such rows, either could be the header.
    is_alone = not (below and top.is_new(below[0]) and top.differ(below[0]))
    if top.differ(row) and (scale or (columns[0].whole and is_alone)):
        return range(row, row + 1)
    # A scale refuses the row by itself, as marks that it does not list.
    if scale or top.is_rare_code(rows[0]):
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


def _filled(columns: Sequence[Column], rows: range) -> Iterator[int]:
    for row in rows:
        for column in columns:
            cell = column.cells[row]
            if cell is not None and cell != "" and read_cell(cell) is not None:
                yield row
                break


class _Top:
    """Questions about the first rows."""

    def __init__(self, columns: Sequence[Column], scale: Scale | None, separator: str | None):
        self.columns, self.scale, self.separator = columns, scale, separator

    def _keys(self, cell: object) -> list[Key]:
        parts = cell.split(self.separator) if self.separator and isinstance(cell, str) else [cell]
        return [key for key in map(read_cell, parts) if key is not None]

    def _row(self, row: int) -> list[Key]:
        return [key for column in self.columns for key in self._keys(column.cells[row])]

    @cached_property
    def _times(self) -> Counter[Key]:
        """How often each text is found in all the columns."""
        times: Counter[Key] = Counter()
        for cell, count in Counter(chain(*(column.cells for column in self.columns))).items():
            for key in self._keys(cell) if isinstance(cell, str) else ():
                times[key] += count
        return times

    def is_new(self, row: int) -> bool:
        """Its cells are words found nowhere else."""
        keys, cells = self._row(row), [column.cells[row] for column in self.columns]
        if not (keys and all(map(is_word, keys)) and MISSING.isdisjoint(keys)):
            return False
        if self.scale and any(map(self.scale.lists, cells)):
            return False
        # An ordinary mark soon comes again, which spares counting every cell.
        if cells[0] and cells[0] in self.columns[0].cells[row + 1 : row + 200]:
            return False
        return all(self._times[key] == keys.count(key) for key in keys)

    def is_title(self, row: int, below: int) -> bool:
        """One cell, above another row of new words. In one column, that row must be a header."""
        if len(self.columns) == 1 and not self.is_worded(below):
            return False
        cells = [column for column in self.columns if self._keys(column.cells[row])]
        return len(cells) == 1 and self.is_new(below)

    def is_worded(self, row: int) -> bool:
        return all(_HEADER_WORD.fullmatch(without_accents(str(key))) for key in self._row(row))

    def differ(self, row: int) -> bool:
        keys = self._row(row)
        return len(set(keys)) == len(keys) > 1

    def are_numbers(self, rows: Sequence[int]) -> bool:
        keys = [key for row in rows for key in self._row(row) if key not in MISSING]
        return bool(keys) and 2 * sum(map(is_word, keys)) <= len(keys)

    def is_rare_code(self, row: int) -> bool:
        """The raters agree on a code used once, and do so on another item too."""
        rare = {key for key, times in self._times.items() if 1 < times <= len(self.columns)}
        rows = map(self._row, range(len(self.columns[0].cells))) if len(rare) > 1 else ()
        own = {
            keys[0]
            for keys in rows
            if len(set(keys)) == 1 and keys[0] in rare and len(keys) == self._times[keys[0]]
        }
        return self._row(row)[0] in own and len(own - MISSING) > 1
