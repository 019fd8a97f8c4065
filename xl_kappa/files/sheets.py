"""A file of any kind as sheets of rows. Its content, not its name, says which kind it is."""

import io
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from xl_kappa.errors import ErrorValue, KappaError
from xl_kappa.files.packages import (
    DAMAGED,
    ENCRYPTED,
    OLE,
    UNKNOWN_KIND,
    ZIP,
    opened_package,
    read_file,
)
from xl_kappa.ratings.places import Place, column_letters, source_name
from xl_kappa.ratings.values import UNCALCULATED, fold
from xl_kappa.text import Text, some

MAX_CELLS = 50_000_000
# A sheet may span this many cells however few it fills, or one for each byte of its XML.
_SPARSE_CELLS = 3_000_000
_WORKBOOK_ENDINGS = (".xlsx", ".xlsm", ".xls", ".ods")

_TOO_MANY_CELLS = Text(
    "{where} has more than the limit of {limit} cells. Save only the columns of marks."
)
_STRAY_CELL = Text("{where} has a stray cell far from the rest (go to {cell}). Delete it and save.")


class Sheet(NamedTuple):
    path: Path
    # "" for a text file.
    name: str
    # All as long as each other, from A1 on, with "" for a blank.
    rows: list[list[Any]]
    # What parts a text file's cells.
    separator: str = ""
    is_transposed: bool = False

    def title(self) -> str:
        return source_name(self.path.name, self.name)

    def letter(self, column: int) -> str:
        """What the spreadsheet calls a column: its letter, or its number if it was a row."""
        return str(column + 1) if self.is_transposed else column_letters(column)

    def place(self, row_number: int, column: int) -> Place:
        """Where the cell is in the file, even if rows and columns have been swapped here."""
        row = row_number - 1
        if self.is_transposed:
            row, column = column, row
        return Place(row, column, self.path.name, self.name)

    def lines(self, numbers: Sequence[int], *, through: bool = False) -> Text:
        """Some rows as the spreadsheet shows them, or all from the first through the last."""
        shown = [numbers[0], numbers[-1]] if through else numbers[:7]
        names: Sequence[object]
        if self.is_transposed:
            names = [column_letters(number - 1) for number in shown]
            kind = Text("columns") if len(numbers) > 1 else Text("column")
        else:
            names = shown
            kind = Text("rows") if len(numbers) > 1 else Text("row")
        span = Text("{first} to {last}", first=names[0], last=names[-1])
        listed = span if through else some(names)
        return Text("{where}, {kind} {lines}", where=self.title(), kind=kind, lines=listed)

    def cropped(self, top: int, left: int, height: int, width: int) -> "Sheet":
        """The sheet with all else blanked, so that cells keep their addresses."""
        rows = [[""] * left + row[left : left + width] for row in self.rows[top : top + height]]
        return self._replace(rows=[[""] * len(rows[0])] * top + rows if rows else [])

    def transposed(self) -> "Sheet":
        return self._replace(rows=list(map(list, zip(*self.rows, strict=True))), is_transposed=True)


class TextFile:
    def __init__(self, path: Path, content: bytes, one_column: bool) -> None:
        from xl_kappa.files.delimited import read_rows

        self.path = path
        self.visible = self.names = [""]
        self._rows, self._separator = read_rows(path, content, one_column)

    def sheet(self, _name: str) -> Sheet:
        widths = set(map(len, self._rows))
        width = max(widths, default=0)
        if width * len(self._rows) > MAX_CELLS:
            raise KappaError(_TOO_MANY_CELLS(where=self.path, limit=MAX_CELLS))
        if len(widths) > 1:
            for row in self._rows:
                row += [""] * (width - len(row))
        return Sheet(self.path, "", self._rows, self._separator)


class Workbook:
    def __init__(self, path: Path, content: bytes) -> None:
        import python_calamine

        self.path = path
        self._content = content
        self._parts: dict[str, str] = {}
        self._recalculates = False
        self._sheets: dict[str, Sheet] = {}
        if content.startswith(ZIP):
            self._inspect_package()
        with self._reading():
            self._book = python_calamine.CalamineWorkbook.from_filelike(io.BytesIO(content))
        worksheet = python_calamine.SheetTypeEnum.WorkSheet
        visible = python_calamine.SheetVisibleEnum.Visible
        sheets = [sheet for sheet in self._book.sheets_metadata if sheet.typ == worksheet]
        self.names = [sheet.name for sheet in sheets]
        self.visible = [sheet.name for sheet in sheets if sheet.visible == visible]

    def _inspect_package(self) -> None:
        from xl_kappa.files import ods, xlsx

        with opened_package(self.path, self._content) as package:
            parts = package.namelist()
            if xlsx.WORKBOOK in parts:
                self._parts = {name: part for name, _, part in xlsx.listed(package, "sheet")}
                self._recalculates = b'fullCalcOnLoad="1"' in package.read(xlsx.WORKBOOK)
            elif "content.xml" in parts and b"spreadsheet" in package.read("mimetype"):
                if b"encryption-data" in package.read("META-INF/manifest.xml"):
                    raise KappaError(ENCRYPTED(path=self.path))
                xml = package.read("content.xml")
                if ods.area(xml) > _room(xml):
                    raise KappaError(_STRAY_CELL(where=self.path, cell="Ctrl+End"))
            else:
                cause = ENCRYPTED if "encrypted-package" in parts else UNKNOWN_KIND
                raise KappaError(cause(path=self.path))

    @contextmanager
    def _reading(self) -> Iterator[None]:
        import python_calamine

        try:
            yield
        except python_calamine.PasswordError as error:
            raise KappaError(ENCRYPTED(path=self.path)) from error
        except BaseException as error:
            # A Rust panic on a damaged file is no Exception, and its class cannot be imported.
            if not isinstance(error, Exception) and type(error).__name__ != "PanicException":
                raise
            raise KappaError(DAMAGED(path=self.path)) from error

    def sheet(self, name: str) -> Sheet:
        if name not in self._sheets:
            self._sheets[name] = Sheet(self.path, name, self._read_rows(name))
        return self._sheets[name]

    def _read_rows(self, name: str) -> list[list[Any]]:
        uncalculated: list[tuple[int, int]] = []
        may_have_errors = True
        if name in self._parts:
            uncalculated, may_have_errors = self._inspect_sheet(name)
        with self._reading():
            cells = self._book.get_sheet_by_name(name, load_merged_cells=False)
            rows: list[list[Any]] = cells.to_python(skip_empty_area=False, preserve_errors=True)
        del cells
        if may_have_errors:
            _name_errors(rows)
        if uncalculated:
            _mark_uncalculated(rows, uncalculated)
        return rows

    def _inspect_sheet(self, name: str) -> tuple[list[tuple[int, int]], bool]:
        """Its uncalculated cells, and whether it may have errors.

        calamine sets aside room for every cell up to the last, so that is checked first.
        """
        from xl_kappa.files import xlsx

        with opened_package(self.path, self._content) as package:
            xml = package.read(self._parts[name])
        rows, columns = xlsx.extent(xml, _room(xml))
        if rows * columns > _room(xml):
            where = source_name(self.path.name, name)
            if len(xml) > MAX_CELLS * 10:
                raise KappaError(_TOO_MANY_CELLS(where=where, limit=MAX_CELLS))
            raise KappaError(_STRAY_CELL(where=where, cell=Place(rows - 1, columns - 1).address))
        return list(xlsx.uncalculated(xml, self._recalculates)), b"#" in xml


def _room(xml: bytes) -> int:
    """How many cells a sheet with this XML may span."""
    return min(max(_SPARSE_CELLS, len(xml)), MAX_CELLS)


def _name_errors(rows: list[list[Any]]) -> None:
    from python_calamine import CellError

    for row in rows:
        if CellError in map(type, row):
            row[:] = [ErrorValue(cell.value) if type(cell) is CellError else cell for cell in row]


def _mark_uncalculated(rows: list[list[Any]], cells: list[tuple[int, int]]) -> None:
    """Put them in. calamine leaves them out, so they may lie past its last row or column."""
    width = max(len(rows[0]) if rows else 0, *(column + 1 for _, column in cells))
    rows += [[] for _ in range(len(rows), max(row for row, _ in cells) + 1)]
    for short_row in rows:
        short_row += [""] * (width - len(short_row))
    for row, column in cells:
        rows[row][column] = UNCALCULATED


File = TextFile | Workbook


def open_file(path: Path, *, one_column: bool = False) -> File:
    content = read_file(path)
    if content.startswith((ZIP, OLE)):
        return Workbook(path, content)
    if path.suffix.lower() in _WORKBOOK_ENDINGS:
        raise KappaError(
            Text(
                "{path} is named like a workbook but is not one. If it is text, rename it to end "
                "in .csv.",
                path=path,
            )
        )
    return TextFile(path, content, one_column)


def find_sheet(file: File, wanted: str) -> str | None:
    """The sheet's name: this very one, or else the only one like it in all but case and spacing."""
    if wanted in file.names:
        return wanted
    alike = [name for name in file.names if fold(name) == fold(wanted)]
    return alike[0] if len(alike) == 1 else None
