"""A sheet with a row for each script: Marks, or a marker's own.

Its formulas reach a typed cell by INDEX on the whole column. A reference to the cell itself would
follow it when it is cut or dragged, and so mix up two scripts.
"""

from collections.abc import Callable
from math import ceil

from xl_kappa.grading import tags
from xl_kappa.grading.labels import NTH_MARK
from xl_kappa.grading.plan import Plan, Script
from xl_kappa.ratings.places import SHEET_ROWS
from xl_kappa.ratings.values import fold, spelling
from xl_kappa.text import Text
from xl_kappa.xlsx.book import Worksheet
from xl_kappa.xlsx.workings import FormulaColumn

BANNER_ROW = 2
# A wider sheet is printed smaller, so a page holds up to this many rows for each unit of its width.
_ROWS_BY_WIDTH = 0.28
# Typing A below A* is completed to A*, unless the column already holds a plain A. So each column
# of marks has these in hidden rows, with any word of the scale that starts another.
_LETTERS = "ABCDE"


def in_this_row(column: FormulaColumn) -> str:
    """For a formula, a validation or a highlight on the column's own sheet."""
    return f"INDEX({column.reference},ROW())"


class Listing:
    """A title, a hint, a banner, the hidden rows, the headings, and then a row per script."""

    def __init__(self, sheet: Worksheet, plan: Plan, title: Text, hint: Text) -> None:
        self.sheet, self.plan, self.title = sheet, plan, title
        scale = [spelling(grade.name) for grade in plan.grades if plan.is_words]
        starts = [a for a in scale if any(a != b and fold(b).startswith(fold(a)) for b in scale)]
        self.plain_words = list(dict.fromkeys([*_LETTERS, *starts]))
        self.tag_row = BANNER_ROW + 1 + len(self.plain_words)
        self.heading_row = self.tag_row + 1
        # By tag, all but the IDs.
        self.typed: dict[str, FormulaColumn] = {}
        self._widths: list[float] = []
        self._working_columns = 0
        for row in range(self.heading_row):
            sheet.native.set_row(row, 20, sheet.book.style(""), {"hidden": row > BANNER_ROW})
        sheet.put(0, 0, title, "bold large")
        sheet.put(1, 0, hint, "hint")
        sheet.native.set_row(self.heading_row, 46)

    def add_ids(self, kind: str, head: Text, width: float, value: Callable[[Script], str]) -> None:
        """The first column. It is read from its tag down, as the banner above depends on it."""
        self.tag = tags.of_sheet(kind)
        self.add_typed(self.tag, head, width, value, "input text")
        self.ids = self.typed.pop(self.tag)
        self.ids.reference = self.sheet.at(self.tag_row, 0, SHEET_ROWS - self.tag_row)

    def add(self, head: Text, width: float, style: str) -> FormulaColumn:
        """A column that is seen. They all come before the first working column."""
        index = len(self._widths)
        self._widths.append(width)
        self.sheet.native.set_column(index, index, width, self.sheet.book.style(style))
        look = "head top centre" if "centre" in style else "head top"
        self.sheet.heading(self.heading_row, index, head, look)
        label = Text("{sheet}: {head}", sheet=self.title, head=head)
        return FormulaColumn(self.sheet, index, label, self.sheet.whole_column(index))

    def add_typed(
        self, tag: str, head: Text, width: float, value: Callable[[Script], object], style: str
    ) -> None:
        column = self.typed[tag] = self.add(head, width, style)
        self.sheet.put(self.tag_row, column.index, tag)
        for row, script in enumerate(self.plan.scripts, self.heading_row + 1):
            if (cell := value(script)) != "":
                self.sheet.put(row, column.index, cell, style)

    def add_marks(self, tag: str, head: Text, value: Callable[[Script], object]) -> None:
        width, style = 12, "input centre shrink"
        if self.plan.is_words:
            # In a cell that is not text, Excel makes a date of 1-2 and a formula of =x.
            width, style = 14, f"{style} text"
        self.add_typed(tag, head, width, value, style)
        for row, word in enumerate(self.plain_words, BANNER_ROW + 1):
            self.sheet.put(row, self.typed[tag].index, word)

    def add_marker(self, marker: int) -> None:
        """A column for each mark that this marker gives to a script."""
        for criterion in range(self.plan.marks_each):

            def given(script: Script, criterion: int = criterion) -> object:
                return script.marks[marker][criterion] if script.marks[marker] else ""

            self.add_marks(tags.mark(marker, criterion), self.mark_label(marker, criterion), given)

    def mark_label(self, marker: int, criterion: int) -> Text:
        if not self.plan.rubric:
            return NTH_MARK[marker]
        label = Text("Marker {marker}, criterion {number}")
        return label(marker=marker + 1, number=criterion + 1)

    def add_working(self, label: Text, formula: str) -> FormulaColumn:
        """One step of the calculation, in the group of columns that is folded away on the right."""
        index = len(self._widths) + self._working_columns
        self._working_columns += 1
        self.sheet.native.set_column(index, index, 14, None, {"level": 1, "hidden": True})
        self.sheet.heading(self.heading_row, index, label, "pale top wrap")
        self.sheet.fill(self.heading_row + 1, index, self.plan.rows, formula, "hint")
        return FormulaColumn(self.sheet, index, label, self.sheet.whole_column(index))

    def show(self, column: FormulaColumn, formula: str, style: str) -> None:
        """Fill a column that is seen."""
        top, rows = self.heading_row + 1, self.plan.rows
        self.sheet.fill(top, column.index, rows, formula, f"row shrink {style}")
        self.sheet.allow(
            self.area(column),
            Text("This cell is a formula. Type in the yellow cells: an agreed mark always stands."),
            validate="custom",
            value="=FALSE",
        )

    def area(self, column: FormulaColumn, width: int = 1) -> str:
        """The scripts' cells."""
        return self.sheet.at(self.heading_row + 1, column.index, self.plan.rows, width)

    def finish(self, last_row: str) -> None:
        """`last_row` is a formula for the row of the last script."""
        native, head, seen = self.sheet.native, self.heading_row, len(self._widths)
        end = seen + self._working_columns
        if self._working_columns:
            native.set_column(end, end, None, None, {"collapsed": True})
        # The working columns are sorted too, so that a row that lacks them stays one row.
        native.autofilter(head, 0, head + self.plan.rows, end - 1)
        native.freeze_panes(head + 1, 2 if tags.NAME in self.typed else 1)
        native.repeat_rows(head)
        native.set_margins(0.4, 0.4)
        if seen > 4:
            native.set_landscape()
        if self.plan.is_fitted and tags.NAME in self.typed:
            # So that the spare rows never have a page to themselves.
            per_page = sum(self._widths) * _ROWS_BY_WIDTH
            native.fit_to_pages(1, ceil(len(self.plan.scripts) / per_page))
        print_to(self.sheet, f"INDEX({self.sheet.whole_column(max(seen, 6) - 1)},{last_row})")


def print_to(sheet: Worksheet, end: str) -> None:
    """For Excel. LibreOffice takes no formula for a print area, and prints every row."""
    area = f"={sheet.at(0, 0)}:{end}"
    sheet.book.native.define_name(f"'{sheet.native.name}'!_xlnm.Print_Area", area)
