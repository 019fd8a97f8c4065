"""Three independent spreadsheet engines. Each opens a file as it is, types into it, and calculates.

What is typed is a list of [sheet, row, column, value], counted from 0. Text stays text.
"""

import os

import formulon
import ironcalc
import pytest
from python_calamine import CalamineWorkbook

TYPE_AND_SAVE = """
result = []
for path, typed in jobs:
    book = load(path)
    type_in(book, typed)
    result.append(save(book, f"{path}.{len(result)}.xlsx"))
    book.close(True)
"""


class Error(str):
    """An error in a cell."""


class Calculated:
    """A workbook's results. Sheets are found by their English names, whatever its language."""

    SPANISH = {  # noqa: RUF012
        "Notas": "Marks",
        "Resumen": "Summary",
        "Notas finales": "Final marks",
        "Estadísticos": "Statistics",
        "Inicio": "Setup",
    }

    def __init__(self, sheets, path=None):
        self.sheets = {self.SPANISH.get(name, name): rows for name, rows in sheets.items()}
        self.path = path

    @classmethod
    def stored_in(cls, path):
        book, sheets = CalamineWorkbook.from_path(path), {}
        for name in book.sheet_names:
            sheet = book.get_sheet_by_name(name, load_merged_cells=False)
            sheets[name] = [
                [Error(cell.value) if type(cell).__name__ == "CellError" else cell for cell in row]
                for row in sheet.to_python(skip_empty_area=False, preserve_errors=True)
            ]
        return cls(sheets, path)

    def __getitem__(self, label):
        """The figure beside this label on Statistics."""
        return next(row[1] for row in self.sheets["Statistics"] if row[0] == label)

    @property
    def banner(self):
        return self.sheets["Summary"][0][0]

    @property
    def headline(self):
        return self.sheets["Summary"][2][0]

    @property
    def finals(self):
        return [row[:4] for row in self.sheets["Final marks"][1:] if row[:4] != [""] * 4]

    def column(self, heading, sheet="Marks"):
        """The cells below the first with this text."""
        rows = self.sheets[sheet]
        for top, row in enumerate(rows):
            for at, cell in enumerate(row):
                if str(cell).strip() == heading:
                    return [below[at] for below in rows[top + 1 :]]
        raise KeyError(heading)

    def errors(self, sheets=None):
        return [
            (name, number, at, cell)
            for name in sheets or self.sheets
            for number, row in enumerate(self.sheets[name], 1)
            for at, cell in enumerate(row)
            if isinstance(cell, Error)
        ]


def in_libreoffice(office, jobs):
    """`jobs` holds each file's path with what to type into it."""
    copies = {path: str(office.copy(path)) for path, _ in jobs}
    saved = office.script(TYPE_AND_SAVE, jobs=[[copies[path], typed] for path, typed in jobs])
    return list(map(Calculated.stored_in, saved))


def in_ironcalc(path, typed=()):
    model = ironcalc.load_from_xlsx(str(path), "en", "UTC")
    for sheet, row, column, value in typed:
        write = (
            model.update_cell_with_text if isinstance(value, str) else model.update_cell_with_number
        )
        if value == "":
            model.clear_cell_contents(sheet, row + 1, column + 1)
        else:
            write(sheet, row + 1, column + 1, value)
    model.evaluate()

    def cell(*place):
        value = model.get_cell_value(*place)
        if isinstance(value, str) and value.startswith("#") and value[1:].isupper():
            return Error(value)
        return "" if value is None else value

    sheets = {}
    for sheet, properties in enumerate(model.get_worksheets_properties()):
        _, rows, _, columns = model.get_sheet_dimensions(sheet)
        sheets[properties["name"]] = [
            [cell(sheet, row, column) for column in range(1, columns + 1)]
            for row in range(1, rows + 1)
        ]
    return Calculated(sheets)


def in_formulon(path, typed=(), profile="win-365-en_US"):
    with formulon.Workbook.load(path.read_bytes()) as book:
        book.set_excel_profile_id(profile)
        for sheet, row, column, value in typed:
            if value == "":
                book.set_blank(sheet, row, column)
            else:
                (book.set_text if isinstance(value, str) else book.set_number)(
                    sheet, row, column, value
                )
        book.recalc()
        sheets = {}
        for sheet in range(book.sheet_count()):
            cells = {}
            for entry in book.iter_cells(sheet):
                value = entry.value
                is_error = value.kind.name == "ERROR"
                shown = (
                    Error(formulon.error_display_name(value.error_code))
                    if is_error
                    else value.to_python()
                )
                cells[entry.row, entry.col] = "" if shown is None else shown
            rows, columns = (max(places) + 1 for places in zip(*cells, strict=True))
            sheets[book.sheet_name(sheet)] = [
                [cells.get((row, column), "") for column in range(columns)] for row in range(rows)
            ]
    return Calculated(sheets)


# The other two engines take seconds for each workbook, so outside CI they get only a few.
IN_FULL = bool(os.environ.get("CI"))
ENGINES = [pytest.param("libreoffice", marks=pytest.mark.calc), "formulon", "ironcalc"]


def only_in_ci(engine):
    """Skips a slow calculation on a user's machine."""
    if engine != "libreoffice" and not IN_FULL:
        pytest.skip("slow in this engine: set CI=true to run it")


def calculate(request, engine, jobs):
    """Each job's results. Only LibreOffice saves a file, and only it needs to be installed."""
    if engine == "libreoffice":
        return in_libreoffice(request.getfixturevalue("office"), jobs)
    run = in_formulon if engine == "formulon" else in_ironcalc
    return [run(path, typed) for path, typed in jobs]
