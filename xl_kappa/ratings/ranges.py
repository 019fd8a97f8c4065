"""Blocks and columns of cells."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import reduce
from itertools import compress, count
from operator import iconcat
from typing import Any, Callable

from xl_kappa.errors import ErrorValue, KappaError
from xl_kappa.ratings.places import SHEET_COLUMNS, SHEET_ROWS, Place, Where, parse_address
from xl_kappa.ratings.values import UNCALCULATED, Key, read_cell
from xl_kappa.text import Text

_ROW_TYPES = (list, tuple)
_MANY_ROWS = 4096

CELL_OF = Text("row {row}, column {column} of {name}")
NOT_CELLS = Text("Give a list, an array or a pandas object whose values are numbers, text or None.")


def checked(cell: object, place: Callable[[], Where]) -> Key | None:
    """What the cell means. An error in it becomes the result, as in Excel's own functions."""
    key = read_cell(cell)
    if key is UNCALCULATED:
        cause = Text(
            "The formula in {place} has no stored result. Open the file in a spreadsheet and "
            "save it."
        )
    elif isinstance(key, ErrorValue):
        cause = Text("There is an error, {code}, in {place}. Correct or clear that cell.")
    else:
        return key
    raise KappaError(cause(place=place(), code=str(key)), str(key))


def _without_blank_tail(rows: Sequence[Sequence[Any]]) -> Sequence[Sequence[Any]]:
    """The rows without most of the empty ones at the end, as Calc sends all of a whole column."""
    blank = rows[-1]
    stop = len(rows)
    if not isinstance(blank, _ROW_TYPES) or not all(read_cell(cell) is None for cell in blank):
        return rows
    while stop > _MANY_ROWS and rows[stop - _MANY_ROWS : stop].count(blank) == _MANY_ROWS:
        stop -= _MANY_ROWS
    return rows[:stop]


class Column:
    """One rater's cells. `numbers` holds each one's row number, which `locate` makes a place.

    `whole` says that they start at the top of a sheet or file, where a header is to be expected.
    """

    __slots__ = ("cells", "locate", "name", "numbers", "whole")

    def __init__(
        self,
        cells: Sequence[Any],
        locate: Callable[[int], Where],
        numbers: Sequence[int],
        name: str | None = None,
        whole: bool = False,
    ) -> None:
        self.cells = cells
        self.locate = locate
        self.numbers = numbers
        self.name = name
        self.whole = whole

    def place(self, index: int) -> Where:
        return self.locate(self.numbers[index])

    def index(self, cell: object) -> int:
        """Where the cell first comes. It is found by hash, since pandas' NA cannot be compared."""
        return next(compress(count(), map({cell}.__contains__, self.cells)))

    def part(self, start: int, stop: int, name: str | None = None) -> Column:
        """The cells from `start` up to `stop`, which keep their places."""
        cells = self.cells if (start, stop) == (0, len(self.cells)) else self.cells[start:stop]
        return Column(cells, self.locate, self.numbers[start:stop], name or self.name, self.whole)


class Block:
    """A formula's argument. A host may leave out empty rows and columns at the far edges."""

    __slots__ = ("height", "name", "origin", "rows", "width")

    def __init__(self, rows: Sequence[Sequence[Any]], address: str = "", name: Where = "") -> None:
        self.rows = rows if len(rows) < _MANY_ROWS else _without_blank_tail(rows)
        self.name = name
        self.origin: tuple[int, int] | None = None
        self.height = len(rows)
        self.width = len(rows[0]) if rows else 0
        area = parse_address(address) if address else None
        if area:
            self.origin = area[:2]
            self.height, self.width = area[2:]

    @classmethod
    def of(cls, value: object, name: str) -> Block:
        """A named Block, from a Block, a list of rows, a flat list (one column) or one value."""
        if isinstance(value, Block):
            value.name = name
            return value
        if not isinstance(value, _ROW_TYPES):
            return cls([[value]], name=name)
        if value and not isinstance(value[0], _ROW_TYPES):
            return cls(list(zip(value)), name=name)
        return cls(value, name=name)

    @property
    def _given_width(self) -> int:
        return len(self.rows[0]) if self.rows else 0

    def place(self, row: int, column: int) -> Where:
        """A cell's address, or else its position in the argument."""
        if self.origin:
            return Place(self.origin[0] + row, self.origin[1] + column)
        if self.height == 1 and self.width == 1:
            return self.name
        if self.height == 1 or self.width == 1:
            return Text("item {number} of {name}", number=row + column + 1, name=self.name)
        return CELL_OF(row=row + 1, column=column + 1, name=self.name)

    def cell(self, row: int, column: int) -> Any:
        cells = self.rows[row] if row < len(self.rows) else ()
        return cells[column] if column < len(cells) else None

    def flat(self) -> list[Any]:
        """All the cells, row by row."""
        try:
            if self._given_width == 1:
                return [cell for (cell,) in self.rows]
            if set(map(len, self.rows)) <= {self._given_width}:
                return reduce(iconcat, self.rows, [])
        except (TypeError, ValueError):
            pass
        raise KappaError(
            Text(
                "The rows of {name} differ in length. Give every row a value or a blank for each "
                "column.",
                name=self.name,
            )
        )

    def keys(self) -> list[Key | None]:
        """What each cell means, row by row."""
        cells = self.flat()
        keys = list(map(read_cell, cells))
        self.refuse_errors(zip(cells, keys))
        return keys

    def refuse_errors(self, meanings: Iterable[tuple[object, Key | None]]) -> None:
        """Raise the first error among these cells, each of which comes with its key."""
        error = next((cell for cell, key in meanings if isinstance(key, ErrorValue)), None)
        if error is not None:
            checked(error, lambda: self.place(*divmod(self.flat().index(error), len(self.rows[0]))))

    def columns(self) -> list[Column]:
        cells = self.flat()
        width = self._given_width
        return [self._column(cells[index::width], index) for index in range(width)]

    def line(self) -> Column:
        """The cells of a block that is one column or one row."""
        if self.width <= 1:
            return self._column(self.flat(), 0)
        if self.height > 1:
            raise KappaError(
                Text(
                    "{name} has {columns} columns, but must be one column or row. For three "
                    "raters or more use FLEISS_KAPPA.",
                    name=self.name,
                    columns=self.width,
                )
            )
        cells = self.flat()
        return Column(
            cells,
            lambda number: self.place(0, number - 1),
            self.line_numbers(),
            whole=self.width == SHEET_COLUMNS,
        )

    def line_numbers(self) -> range:
        """How `line` numbers its cells, without reading them."""
        return self._row_numbers() if self.width <= 1 else range(1, self.width + 1)

    def _row_numbers(self) -> range:
        first = self.origin[0] + 1 if self.origin else 1
        return range(first, first + self.height)

    def _column(self, cells: Sequence[Any], index: int) -> Column:
        numbers = self._row_numbers()
        return Column(
            cells,
            lambda number: self.place(number - numbers.start, index),
            numbers,
            whole=self.height == SHEET_ROWS,
        )
