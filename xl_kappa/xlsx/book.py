"""A thin layer over XlsxWriter that keeps text as text."""

import io
import re
from collections.abc import Callable, Mapping
from datetime import datetime
from typing import Any

import xlsxwriter

from xl_kappa.ratings.places import column_letters
from xl_kappa.text import Language, Text
from xl_kappa.xlsx.styles import BASE, HIGHLIGHTS, STYLES

# What a spreadsheet calculated for each formula, by sheet, row and column.
Results = Mapping[tuple[int, int, int], object]

# In a formula that is filled down, these stand for its own row's number and the one above.
THIS_ROW, ROW_ABOVE = "\x01", "\x02"

# Fixed, so that the same content gives the same file.
_CREATED = datetime(2027, 1, 1)
_A4 = 9
_ROW_HEIGHTS = {"title": 28, "section": 21}


class CellFormula(str):
    """Only a CellFormula is written as one. Any other text stays text, even if it starts with =."""


class _EmptyText(str):
    """XlsxWriter stores "" as no result at all, unless it cannot tell that it is empty."""

    __hash__ = str.__hash__

    def __eq__(self, other: object) -> bool:
        return False


def render(
    fill: Callable[["Book"], None], language: Language, results: Results | None = None
) -> bytes:
    """With no `results`, formulas store none, and the spreadsheet calculates them on opening."""
    book = Book(language, results or {})
    fill(book)
    return book.close()


class Book:
    def __init__(self, language: Language, results: Results) -> None:
        self.language = language
        self.results = results
        self._content = io.BytesIO()
        self.native = xlsxwriter.Workbook(self._content, {"in_memory": True})
        self.native.set_properties({"created": _CREATED, "author": "xl-kappa"})
        self._styles: dict[str, Any] = {}

    def sheet(self, name: Text) -> "Worksheet":
        return Worksheet(self, self.native.add_worksheet(name.say(self.language)))

    def style(self, names: str) -> Any:
        if names not in self._styles:
            settings = dict(BASE)
            for name in names.split():
                settings.update(STYLES[name])
            self._styles[names] = self.native.add_format(settings)
        return self._styles[names]

    def quoted(self, text: Text, **expressions: str) -> str:
        """A formula's expression for a sentence, with other expressions in its fields."""
        said = text(**{name: f"\0{name}\0" for name in expressions}).say(self.language)
        literal = '"' + said.replace('"', '""') + '"'
        joined = re.sub("\0(\\w+)\0", lambda field: f'"&{expressions[field[1]]}&"', literal)
        return joined.removeprefix('""&').removesuffix('&""')

    def close(self) -> bytes:
        self.native.close()
        return self._content.getvalue()


class Worksheet:
    """Rows and columns count from 0."""

    def __init__(self, book: Book, native: Any) -> None:
        self.book = book
        self.native = native
        self._prefix = f"'{native.name}'!"
        native.hide_gridlines(2)
        native.set_paper(_A4)
        native.fit_to_pages(1, 0)
        native.set_footer("&C&P / &N")
        native.ignore_errors({"number_stored_as_text": "A1:XFD1048576"})

    def widths(self, *widths: float) -> None:
        for column, width in enumerate(widths):
            self.native.set_column(column, column, width, None, {"hidden": not width})

    def at(self, row: int, column: int, height: int = 1, width: int = 1) -> str:
        """An absolute reference that holds on any sheet."""
        first = f"${column_letters(column)}${row + 1}"
        last = f":${column_letters(column + width - 1)}${row + height}"
        return self._prefix + first + (last if height * width > 1 else "")

    def whole_column(self, column: int, width: int = 1) -> str:
        return f"{self._prefix}${column_letters(column)}:${column_letters(column + width - 1)}"

    def local(self, formula: str) -> str:
        return formula.replace(self._prefix, "")

    def put(
        self,
        row: int,
        column: int,
        value: object,
        style: str = "",
        *,
        span: int = 1,
        result: object = None,
    ) -> str:
        """Write a cell, merged across `span` columns, and return its reference.

        `result` is for a formula that needs the add-in, which `Book.results` cannot hold.
        """
        look = self.book.style(style)
        if style in _ROW_HEIGHTS:
            # Left to the spreadsheet, the height would differ and move the charts below.
            self.native.set_row(row, _ROW_HEIGHTS[style])
        if span > 1:
            self.native.merge_range(row, column, row, column + span - 1, "", look)
        if isinstance(value, CellFormula):
            stored = self._result(row, column) if result is None else result
            self.native.write_formula(row, column, self.local(value), look, stored)
        elif isinstance(value, (int, float)):
            self.native.write_number(row, column, value, look)
        elif value is None or value == "":
            self.native.write_blank(row, column, None, look)
        else:
            text = value.say(self.book.language) if isinstance(value, Text) else str(value)
            self.native.write_string(row, column, text, look)
        return self.at(row, column)

    def calculate(self, row: int, column: int, formula: str, style: str = "", span: int = 1) -> str:
        return self.put(row, column, CellFormula(formula), style, span=span)

    def fill(self, top: int, column: int, height: int, formula: str, style: str = "") -> None:
        """Fill a formula down a column. It names its own row by THIS_ROW."""
        look, formula = self.book.style(style), self.local(formula)
        for row in range(top, top + height):
            written = formula.replace(THIS_ROW, str(row + 1)).replace(ROW_ABOVE, str(row))
            self.native.write_formula(row, column, written, look, self._result(row, column))

    def name(self, label: Text, reference: str) -> str:
        """Name a reference after its label, so that formulas read as words."""
        name = "_".join(re.findall(r"\w+", label.say(self.book.language)))
        self.book.native.define_name(name, f"={reference}")
        return name

    def _result(self, row: int, column: int) -> object:
        result = self.book.results.get((self.native.index, row, column))
        return "" if result is None else _EmptyText() if result == "" else result

    def highlight(self, area: str, condition: str, name: str) -> None:
        """`condition` is written for the area's first cell."""
        look = self.book.native.add_format(HIGHLIGHTS[name])
        rule = {"type": "formula", "criteria": f"={self.local(condition)}", "format": look}
        self.native.conditional_format(self.local(area), rule)

    def heat(self, area: str, colour: str) -> None:
        scale = {"type": "2_color_scale", "min_color": "#FFFFFF", "max_color": colour}
        self.native.conditional_format(
            self.local(area), {**scale, "min_type": "num", "min_value": 0}
        )

    def allow(self, area: str, refusal: Text, **rule: object) -> None:
        """Check what is typed. With no message, LibreOffice would drop a refused entry unseen."""
        message = refusal.say(self.book.language)
        self.native.data_validation(self.local(area), {**rule, "error_message": message})

    def heading(self, row: int, column: int, text: Text, style: str) -> None:
        """Over typed words. The space stops autocomplete from turning a G into "Grades"."""
        self.put(row, column, f" {text.say(self.book.language)}", style)

    def protect(self) -> None:
        """With no password: it guards formulas against slips, not against people."""
        self.native.protect("", {"format_columns": True, "format_rows": True, "autofilter": True})
