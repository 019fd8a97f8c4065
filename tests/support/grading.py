"""A grading workbook, filled in through openpyxl and read after LibreOffice has calculated it."""

import tempfile
from pathlib import Path

import openpyxl
from python_calamine import CalamineWorkbook

from xl_kappa.grading import tags
from xl_kappa.messages.grading import CHOICES


def type_in(cell, value):
    cell.value = value
    if isinstance(value, str):
        cell.data_type = "s"


def tagged(sheet, tag):
    return next(cell for row in sheet.iter_rows(max_row=60) for cell in row if cell.value == tag)


def type_down(top, values):
    for offset, value in enumerate(values):
        type_in(top.offset(offset, 0), value)


def set_up(book, *, grades=(), markers=(), rubric=(), language="en", **settings):
    sheet = book.worksheets[0]
    for tag, value in settings.items():
        said = CHOICES[tag].get(value) if tag in CHOICES else None
        type_in(tagged(sheet, tag).offset(0, 2), said.say(language) if said else value)
    top = tagged(sheet, tags.LISTS).row + 1
    for rows, heads in (
        (grades, (tags.GRADE, tags.LOWEST)),
        ([[name] for name in markers], (tags.MARKER,)),
        (rubric, (tags.CRITERION, tags.HIGHEST, tags.WEIGHT)),
    ):
        for head, values in zip(heads, zip(*rows, strict=True), strict=False):
            type_down(sheet.cell(top, tagged(sheet, head).column), values)


def type_columns(sheet, columns):
    """`columns` gives the values for each tag."""
    for tag, values in columns.items():
        type_down(tagged(sheet, tag).offset(2, 0), values)


def marked(path, rows, **settings):
    """A one-sheet workbook with rows of an ID, two marks, and perhaps a third and an agreed one."""
    book = openpyxl.load_workbook(path)
    set_up(book, **settings)
    heads = (tags.MARKS, tags.mark(0, 0), tags.mark(1, 0), tags.THIRD, tags.AGREED)
    columns = {head: [[*row, *[None] * 5][at] for row in rows] for at, head in enumerate(heads)}
    type_columns(book.worksheets[1], columns)
    return book


class Calculated:
    """An English workbook's results, by the labels beside or above them."""

    def __init__(self, path):
        self.path = path
        book = CalamineWorkbook.from_path(path)
        self.sheets = {
            name: book.get_sheet_by_name(name, load_merged_cells=False).to_python(
                skip_empty_area=False, preserve_errors=True
            )
            for name in book.sheet_names
        }

    def __getitem__(self, label):
        return next(row[1] for row in self.sheets["Statistics"] if row[0] == label)

    @property
    def banner(self):
        return self.sheets["Summary"][0][0]

    @property
    def headline(self):
        return self.sheets["Summary"][2][0]

    @property
    def finals(self):
        return [row for row in self.sheets["Final marks"][1:] if row != [""] * 4]

    def column(self, heading, sheet="Marks"):
        rows = [
            [cell.strip() if isinstance(cell, str) else cell for cell in row]
            for row in self.sheets[sheet]
        ]
        top = next(at for at, row in enumerate(rows) if heading in row)
        return [row[rows[top].index(heading)] for row in rows[top + 1 :]]

    def errors(self):
        cells = ((name, cell) for name, rows in self.sheets.items() for row in rows for cell in row)
        return [(name, cell) for name, cell in cells if type(cell).__name__ == "CellError"]


def calculate(office, books):
    with tempfile.TemporaryDirectory() as folder:
        paths = [Path(folder, f"class{number}.xlsx") for number in range(len(books))]
        for book, path in zip(books, paths, strict=True):
            book.save(path)
        return list(map(Calculated, office.convert(paths)))
