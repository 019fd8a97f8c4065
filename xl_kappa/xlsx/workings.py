"""Labelled formulas: columns that are filled down, and hidden sheets of named values and tables."""

from collections.abc import Sequence
from functools import cached_property

from xl_kappa.ratings.places import column_letters
from xl_kappa.text import Text
from xl_kappa.xlsx.book import ROW_ABOVE, THIS_ROW, CellFormula, Worksheet

# A table has a title and a row of labels above its first row.
FIRST_ROW = 2


def first_that_holds(*cases: tuple[object, object], otherwise: object) -> str:
    """Nested IFs, since Excel 2016 has no IFS.

    >>> first_that_holds(("A1<0", "-1"), ("A1>0", "1"), otherwise="0")
    'IF(A1<0,-1,IF(A1>0,1,0))'
    """
    opened = "".join(f"IF({test},{then}," for test, then in cases)
    return f"{opened}{otherwise}{')' * len(cases)}"


class FormulaColumn:
    """In a formula it stands for its cell in the same row, and `all` names the whole of it."""

    def __init__(self, sheet: Worksheet, index: int, label: Text, reference: str) -> None:
        self.sheet, self.index, self.label, self.reference = sheet, index, label, reference

    def __str__(self) -> str:
        return column_letters(self.index) + THIS_ROW

    @cached_property
    def all(self) -> str:
        return self.sheet.name(self.label, self.reference)

    def at(self, place: object) -> str:
        """Its cell at a place in its table, counted from 1, or in a row of the sheet."""
        return f"INDEX({self.all},{place})"


class FormulaTable:
    """Columns of one length. The first, `place`, counts the lines from 1."""

    def __init__(self, workings: "Workings", title: Text, rows: int) -> None:
        self.workings, self.sheet, self.rows = workings, workings.sheet, rows
        if workings.free_column:
            workings.free_column += 1
        self.sheet.put(0, workings.free_column, title, "bold")
        numbers = Text("{table}: number", table=title)
        self.place = self.constants(numbers, range(1, rows + 1))

    def column(self, label: Text, formula: str) -> FormulaColumn:
        column = self._headed(label)
        self.sheet.fill(FIRST_ROW, column.index, self.rows, formula)
        return column

    def constants(self, label: Text, values: Sequence[object]) -> FormulaColumn:
        column = self._headed(label)
        for row, value in enumerate(values, FIRST_ROW):
            self.sheet.put(row, column.index, value)
        return column

    def formulas(self, label: Text, formulas: Sequence[str]) -> FormulaColumn:
        """A column whose lines each have a formula of their own."""
        column = self._headed(label)
        for row, formula in enumerate(formulas, FIRST_ROW):
            self.sheet.fill(row, column.index, 1, formula)
        return column

    def _headed(self, label: Text) -> FormulaColumn:
        index = self.workings.free_column
        self.workings.free_column += 1
        self.sheet.put(FIRST_ROW - 1, index, label, "head")
        return FormulaColumn(self.sheet, index, label, self.sheet.at(FIRST_ROW, index, self.rows))

    def above(self, later: int = 0) -> str:
        """The cell above the next column's, or above that of a `later` one. On top is a label."""
        return column_letters(self.workings.free_column + later) + ROW_ABOVE

    def block(self, columns: Sequence[FormulaColumn]) -> str:
        """A reference to columns that stand side by side."""
        return self.sheet.at(FIRST_ROW, columns[0].index, self.rows, len(columns))


class Workings:
    """Hands out room on a hidden sheet. A table must be finished before the next is begun."""

    def __init__(self, sheet: Worksheet, title: Text) -> None:
        """The first two columns hold named values, under the title."""
        self.sheet, self._free_row, self.free_column = sheet, FIRST_ROW, 2
        sheet.native.set_column(0, 1, 38)
        sheet.native.set_column(2, 400, 15)
        sheet.native.set_row(FIRST_ROW - 1, 48)
        sheet.native.freeze_panes(FIRST_ROW, 0)
        sheet.put(0, 0, title, "bold")
        sheet.protect()
        sheet.native.hide()

    def value(self, label: Text, formula: str) -> str:
        """The name of a new cell with this formula."""
        return self.constant(label, CellFormula(formula))

    def constant(self, label: Text, value: object) -> str:
        """The name of a new cell with this value."""
        self._free_row += 1
        self.sheet.put(self._free_row - 1, 0, label, "row")
        return self.sheet.name(label, self.sheet.put(self._free_row - 1, 1, value, "row left"))

    def table(self, title: Text, rows: int) -> FormulaTable:
        return FormulaTable(self, title, rows)
