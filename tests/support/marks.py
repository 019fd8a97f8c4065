"""Twelve synthetic items, what other packages make of them, and files to put them in."""

import csv

import openpyxl

IDS = [f"S{number:02}" for number in range(1, 13)]
ANA = [1, 2, 3, 4, 2, 3, 1, 4, 2, 3, 3, 2]
LUIS = [1, 2, 3, 3, 2, 4, 2, 4, 2, 3, 1, 2]
EVA = [1, 2, 2, 4, 2, 3, 1, 4, 3, 3, 3, 1]

# From scikit-learn 1.9.1.
ANA_LUIS, ANA_LUIS_QUADRATIC, ANA_EVA = 0.5384615384615384, 0.6818181818181819, 0.660377358490566
WITHOUT_FIRST, WITHOUT_FIRST_TWO = 0.47619047619047616, 0.43661971830985924
ANA_LUIS_FIRST_SIX, LUIS_EVA_LAST_SIX = 0.5384615384615384, 0.2
# From statsmodels 0.15.0 and krippendorff 0.9.0.
FLEISS, ALPHA = 0.46723044397462987, 0.482029598308668


def rows(*columns):
    return [list(row) for row in zip(*columns, strict=True)]


WIDE = [["ID", "Ana", "Luis"], *rows(IDS, ANA, LUIS)]


def save_csv(path, table, encoding="utf-8", **dialect):
    with path.open("w", encoding=encoding, newline="") as file:
        csv.writer(file, **dialect).writerows(table)
    return path


def save_xlsx(path, table=None, sheets=None, edit=None):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, cells in (sheets or {"Marks": table}).items():
        sheet = book.create_sheet(name)
        for row, values in enumerate(cells, 1):
            for column, value in enumerate(values, 1):
                type_in(sheet.cell(row, column), value)
    if edit:
        edit(book.worksheets[0])
    book.save(path)
    return path


def type_in(cell, value):
    cell.value = value
    if isinstance(value, str):
        cell.data_type = "s"
