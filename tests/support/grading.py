"""A grading workbook, filled in and read as a teacher would: by what its cells say."""

import openpyxl

FIRST_ROW = 7


def beside(sheet, label):
    """The cells to the right of each cell that holds the label."""
    found = [cell for row in sheet.iter_rows(max_col=2) for cell in row if cell.value == label]
    return [cell.offset(0, 1) for cell in found]


def fill(path, first, second, *, scale=None, weights=None, listed=None):
    """Clear the workbook, then type each rater's rows of an ID and marks."""
    book = openpyxl.load_workbook(path)
    for name, rows in (
        ("Rater A", first),
        ("Rater B", second),
        ("Settle", [[each] for each in listed or ()]),
    ):
        sheet = book[name]
        for row in sheet.iter_rows(min_row=FIRST_ROW):
            for cell in row:
                if not cell.protection.locked:
                    cell.value = None
        for number, row in enumerate(rows, FIRST_ROW):
            for column, value in enumerate(row, 1):
                type_in(sheet.cell(number, column), value)
    for number in range(12) if scale else ():
        type_in(beside(book["Setup"], f"Mark {number + 1}")[0], [*scale, *[None] * 12][number])
    if weights:
        beside(book["Setup"], "Weights")[0].value = weights
    return book


def type_in(cell, value):
    cell.value = value
    if isinstance(value, str):
        cell.data_type = "s"


def figures(book, label):
    """One value for each criterion."""
    return [cell.value for cell in beside(book["Summary"], label) if cell.column == 2]


def working(book, label):
    """The unrounded values behind a figure."""
    found = [cell for row in book["Working"].iter_rows() for cell in row if cell.value == label]
    return [cell.offset(0, 1).value for cell in found]
