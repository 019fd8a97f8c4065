"""Draws a document as a workbook."""

from collections.abc import Sequence
from functools import cache
from itertools import accumulate
from math import ceil
from textwrap import wrap
from typing import Any

from xl_kappa.analysis.charts import LOCALES, Charts
from xl_kappa.analysis.document import (
    BlankLine,
    ChartRow,
    Document,
    Grid,
    Heading,
    Listing,
    Paragraph,
    Part,
)
from xl_kappa.ratings.places import SHEET_ROWS
from xl_kappa.ratings.values import Cell, spelling
from xl_kappa.text import Text
from xl_kappa.xlsx.book import Book, Worksheet
from xl_kappa.xlsx.styles import BASE, HEAT, STYLES

# A page is many narrow columns, of which each cell takes as many as it needs.
_COLUMNS = 40
_FEWEST_COLUMNS_FOR_LABELS = 6
_MOST_COLUMNS_FOR_A_FIGURE = 7
_COLUMN_PIXELS = 18
_LETTER_PIXELS = 7
_PAGE_PIXELS = _COLUMNS * _COLUMN_PIXELS
_CHART_ROWS = 16
# In points. The page is what A4 holds once the columns are fitted to it.
_LINE_HEIGHT = 15
_PAGE_HEIGHT = 770

_PARAGRAPH_STYLES = {"plain": "wrap", "note": "wrap hint", "caption": "wrap hint small"}


def draw(book: Book, document: Document) -> None:
    summary = _Page(book, Text("Summary"))
    details = _Page(book, Text("Tables"))
    for listing in document.listings:
        _draw_listing(book, listing)
    charts = Charts(book)
    summary.draw(document.summary, charts)
    summary.sheet.native.fit_to_pages(1, 1)
    details.draw(document.details, charts)
    details.sheet.native.set_h_pagebreaks(details.breaks)


class _Page:
    """A sheet that is written from the top down."""

    def __init__(self, book: Book, name: Text) -> None:
        self.sheet = book.sheet(name)
        self.sheet.native.set_column_pixels(0, _COLUMNS - 1, _COLUMN_PIXELS)
        # The rows at which a printed page starts.
        self.breaks: list[int] = []
        self._row = 0
        self._heights: dict[int, float] = {}

    def draw(self, parts: Sequence[Part], charts: Charts) -> None:
        for part in parts:
            match part:
                case Heading():
                    self._heading(part)
                case Paragraph():
                    self._paragraph(part)
                case BlankLine():
                    self._row += 1
                case Grid():
                    self._table(part)
                case ChartRow():
                    self._side_by_side(list(map(charts.draw, part.charts)))

    def _heading(self, heading: Heading) -> None:
        if not heading.is_title:
            self._row += 1
        elif self._row:
            self.breaks.append(self._row)
        style = "title" if heading.is_title else "section"
        self.sheet.put(self._row, 0, heading.text, style, span=_COLUMNS)
        self._row += 1
        self._keep_together(self._row - 1, spare=8 * _LINE_HEIGHT)

    def _paragraph(self, paragraph: Paragraph) -> None:
        style = _PARAGRAPH_STYLES[paragraph.kind]
        self.sheet.put(self._row, 0, paragraph.text, style, span=_COLUMNS)
        self._end_row(lines=0.9 * len(paragraph.text) * _LETTER_PIXELS / _PAGE_PIXELS)

    def _table(self, table: Grid) -> None:
        spans = _spans(table)
        self._row += 1
        top = self._row
        for cells in table.rows:
            self._table_row(cells, spans, is_head=table.has_head and self._row == top)
        self._keep_together(top)
        if table.is_heat_map:
            counts = self.sheet.at(top + 1, spans[0], len(table.rows) - 1, _COLUMNS * 2)
            self.sheet.heat(counts, HEAT)

    def _table_row(self, cells: Sequence[Cell], spans: Sequence[int], *, is_head: bool) -> None:
        row_style = "head" if is_head else "row wrap"
        lines = 1
        for cell, span, stop in zip(cells, spans, accumulate(spans), strict=True):
            column = stop - span
            is_label = column == 0
            alignment = "left" if is_label else "centre"
            number_format = "General" if is_head or is_label else "0.000"
            style = f"{row_style} {alignment}"
            _put(self.sheet, self._row, column, cell, style, number_format, span)
            if isinstance(cell, str):
                lines = max(lines, len(wrap(cell, span * _COLUMN_PIXELS // _LETTER_PIXELS)))
        self._end_row(lines)

    def _side_by_side(self, charts: Sequence[Any]) -> None:
        width = min(_PAGE_PIXELS // len(charts), _PAGE_PIXELS * 2 // 3)
        margin = (_PAGE_PIXELS - width * len(charts)) // 2
        for position, chart in enumerate(charts):
            chart.set_size({"width": width, "height": 22 * _CHART_ROWS})
            left = margin + position * width
            self.sheet.native.insert_chart(self._row + 1, 0, chart, {"x_offset": left})
        for _ in range(_CHART_ROWS + 1):
            self._end_row(lines=1)

    def _end_row(self, lines: float) -> None:
        """Set the row's height and move on, since merged cells do not grow to fit their text."""
        self._heights[self._row] = min(_LINE_HEIGHT * max(ceil(lines), 1) + 2, 400)
        self.sheet.native.set_row(self._row, self._heights[self._row])
        self._row += 1

    def _keep_together(self, top: int, spare: float = 0) -> None:
        """Turn the page before the row `top`, unless the rest fits with some points to spare."""
        rows = range(max(self.breaks, default=0), self._row)
        height = sum(self._heights.get(row, _LINE_HEIGHT + 2) for row in rows)
        if height + spare > _PAGE_HEIGHT and top > rows.start:
            self.breaks.append(top)


def _spans(table: Grid) -> list[int]:
    """How many of the page's columns each of the table's takes. Labels get what figures leave."""
    rows = table.rows
    if table.has_head:
        rows = [list(map(spelling, rows[0])), *rows[1:]]
    _, *columns = zip(*rows, strict=True)
    figures = [min(max(map(_span, column)), _MOST_COLUMNS_FOR_A_FIGURE) for column in columns]
    labels = max(_COLUMNS - sum(figures), _FEWEST_COLUMNS_FOR_LABELS)
    # What the labels have beyond a quarter of the page is shared out.
    share = max(labels - _COLUMNS // 4, 0) // max(len(figures), 3)
    return [labels - share * len(figures), *(span + share for span in figures)]


def _span(cell: Cell) -> int:
    """The columns that its longest word needs."""
    text = f"{cell:.3f}" if isinstance(cell, float) else str(cell)
    longest = max(map(len, text.split()), default=0)
    return ceil((max(longest, len(text) / 3) + 1) * _LETTER_PIXELS / _COLUMN_PIXELS)


def _draw_listing(book: Book, listing: Listing) -> None:
    """Write it on as many sheets as its rows need, which may be none."""
    room = SHEET_ROWS - 1
    for number, start in enumerate(range(0, len(listing.rows), room), 1):
        sheet = book.sheet(listing.name(number=f" {number}" if number > 1 else ""))
        sheet.widths(*listing.widths)
        sheet.native.set_landscape()
        rows = listing.rows[start : start + room]
        for row, cells in enumerate([listing.head, *rows]):
            style = "row left wrap" if row else "head"
            for column, cell in enumerate(cells):
                _put(sheet, row, column, cell, style, listing.number_format)
        sheet.native.autofilter(0, 0, len(rows), len(listing.head) - 1)
        sheet.native.freeze_panes(1, 0)
        sheet.native.repeat_rows(0)


def _put(
    sheet: Worksheet,
    row: int,
    column: int,
    cell: object,
    style: str,
    number_format: str,
    span: int = 1,
) -> None:
    """Write a cell. A fraction gets the decimal mark that the sentences have."""
    sheet.put(row, column, cell, style, span=span)
    if isinstance(cell, float):
        look = _number_style(sheet.book, style, number_format)
        sheet.native.write_number(row, column, cell, look)


@cache
def _number_style(book: Book, style: str, number_format: str) -> Any:
    settings = {key: value for name in style.split() for key, value in STYLES[name].items()}
    return book.native.add_format(
        {**BASE, **settings, "num_format": LOCALES[book.language] + number_format}
    )
