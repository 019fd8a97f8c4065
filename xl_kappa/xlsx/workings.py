"""Sheets of labelled formulas: named values on the left, and tables to their right.

A formula here is written for its first cell, as a person would type it before filling down.
"""

from functools import cached_property
from typing import NamedTuple

from xl_kappa.messages import Text
from xl_kappa.ratings.ranges import column_letters
from xl_kappa.xlsx.book import Worksheet

# A table has a title and a row of labels above its first row.
FIRST_ROW = 2


def address(row: int, column: int, fixed: str = "") -> str:
    """A reference that moves when filled, except in the `fixed` direction: "row" or "column"."""
    return f"{'$' * (fixed == 'column')}{column_letters(column)}{'$' * (fixed == 'row')}{row + 1}"


def first_that_holds(*cases: tuple[str, str], otherwise: str) -> str:
    """Nested IFs, since Excel 2016 has no IFS.

    >>> first_that_holds(("A1<0", "-1"), ("A1>0", "1"), otherwise="0")
    'IF(A1<0,-1,IF(A1>0,1,0))'
    """
    return "".join(f"IF({test},{then}," for test, then in cases) + otherwise + ")" * len(cases)


class Column:
    """In a formula it stands for its cell in the same row, and `all` names the whole of it."""

    def __init__(self, table: "Table", index: int, label: Text) -> None:
        self.table, self.index, self.label = table, index, label

    def __str__(self) -> str:
        return address(FIRST_ROW, self.index)

    @cached_property
    def all(self) -> str:
        sheet = self.table.sheet
        return sheet.name(self.label, sheet.at(FIRST_ROW, self.index, self.table.rows))

    @property
    def so_far(self) -> str:
        """From its first cell down to the one in the same row."""
        return f"{address(FIRST_ROW, self.index, 'row')}:{self}"

    def cell(self, row: int) -> str:
        return self.table.sheet.at(FIRST_ROW + row, self.index)


class Table:
    def __init__(self, workings: "Workings", title: Text, rows: int) -> None:
        self.workings, self.sheet, self.rows = workings, workings.sheet, rows
        workings.free_column += workings.free_column > 0
        self.sheet.put(0, workings.free_column, title, "bold")
        # Counts the rows from 1.
        self.place = f"(ROW()-{FIRST_ROW})"

    def column(self, label: Text, formula: str) -> Column:
        column = self._headed(label)
        self.sheet.fill(FIRST_ROW, column.index, self.rows, 1, formula)
        return column

    def numbers(self, label: Text, values: list[int]) -> Column:
        column = self._headed(label)
        self.sheet.native.write_column(FIRST_ROW, column.index, values)
        return column

    def _headed(self, label: Text) -> Column:
        index = self.workings.free_column
        self.workings.free_column += 1
        self.sheet.put(FIRST_ROW - 1, index, label, "head")
        return Column(self, index, label)

    def above(self, later: int = 0) -> str:
        """The number above the next column's cell, or above that of a `later` one."""
        return f"N({address(FIRST_ROW - 1, self.workings.free_column + later)})"


class Grid(NamedTuple):
    """A square of cells, with a heading before each row and column, and a margin after."""

    sheet: Worksheet
    top: int
    left: int
    size: int

    def __str__(self) -> str:
        return address(self.top, self.left)

    @property
    def cells(self) -> str:
        return self.sheet.at(self.top, self.left, self.size, self.size)

    @property
    def heads(self) -> tuple[str, str]:
        """The headings of a cell's row and of its column."""
        return self._beside(-1)

    @property
    def margins(self) -> tuple[str, str]:
        return self._beside(self.size)

    @property
    def whole_margins(self) -> tuple[str, str]:
        at, top, left, size = self.sheet.at, self.top, self.left, self.size
        return at(top, left + size, size), at(top + size, left, 1, size)

    @property
    def lines(self) -> tuple[str, str]:
        """A cell's row and its column."""
        right, bottom = self.left + self.size - 1, self.top + self.size - 1
        return f"{self}:{address(self.top, right)}", f"{self}:{address(bottom, self.left)}"

    def _beside(self, offset: int) -> tuple[str, str]:
        row, column = self.top + offset, self.left + offset
        return address(self.top, column, "column"), address(row, self.left, "row")

    def fill(self, formula: str) -> "Grid":
        self.sheet.fill(self.top, self.left, self.size, self.size, formula)
        return self

    def fill_margins(self, of_row: str, of_column: str, style: str = "pale") -> "Grid":
        self.sheet.fill(self.top, self.left + self.size, self.size, 1, of_row, style)
        self.sheet.fill(self.top + self.size, self.left, 1, self.size, of_column, style)
        return self

    def add_totals(self, style: str = "pale") -> "Grid":
        across, down = self.lines
        return self.fill_margins(f"SUM({across})", f"SUM({down})", style)


class Workings:
    """Hands out room on a sheet. A table must be finished before the next is begun."""

    def __init__(self, sheet: Worksheet, title: Text | None = None) -> None:
        """With a `title`, the first two columns hold named values."""
        self.sheet, self._free_row = sheet, FIRST_ROW
        self.free_column = 2 if title else 0
        sheet.native.set_column(0, 400, 15)
        sheet.native.set_row(FIRST_ROW - 1, 48)
        sheet.native.freeze_panes(FIRST_ROW, 0)
        if title:
            sheet.native.set_column(0, 1, 38)
            sheet.put(0, 0, title, "bold")
        sheet.protect()
        sheet.native.hide()

    def value(self, label: Text, formula: str) -> str:
        """Returns its name."""
        self._free_row += 1
        self.sheet.put(self._free_row - 1, 0, label, "row")
        cell = self.sheet.calculate(self._free_row - 1, 1, formula, "row left")
        return self.sheet.name(label, cell)

    def table(self, title: Text, rows: int) -> Table:
        return Table(self, title, rows)

    def grid(self, title: Text, size: int, headings: str) -> Grid:
        """`headings` is a column of the values that its rows and its columns stand for."""
        left = self.free_column + 2
        self.free_column = left + size + 1
        self.sheet.native.set_column(left - 1, left + size, 7)
        self.sheet.put(0, left - 1, title, "bold")
        down, across = f"INDEX({headings},ROW()-{FIRST_ROW})", f"INDEX({headings},COLUMN()-{left})"
        self.sheet.fill(FIRST_ROW, left - 1, size, 1, down, "head")
        self.sheet.fill(FIRST_ROW - 1, left, 1, size, across, "head")
        return Grid(self.sheet, FIRST_ROW, left, size)
