"""Where a cell is, and how a spreadsheet writes that."""

from __future__ import annotations

import re
from functools import cache
from typing import NamedTuple, Union

from xl_kappa.text import Text

SHEET_ROWS = 1_048_576
SHEET_COLUMNS = 16_384

_CORNER = re.compile(r"\$?([A-Z]{1,3})?\$?([1-9][0-9]{0,6})?")


class Place(NamedTuple):
    """A cell's row and column, counted from 0, and its file and sheet where those are known.

    >>> str(Place(1, 2)), f"{Place(1, 2, 'marks.xlsx', 'June')}"
    ('C2', 'marks.xlsx [June] C2')
    """

    row: int
    column: int
    file: str = ""
    sheet: str = ""

    @property
    def address(self) -> str:
        return f"{column_letters(self.column)}{self.row + 1}"

    @property
    def source(self) -> str:
        return source_name(self.file, self.sheet)

    def __str__(self) -> str:
        return f"{self.source} {self.address}" if self.file else self.address


# What a sentence points at: a cell, or else an argument or one of its values.
Where = Union[Place, Text, str]


def source_name(file: str, sheet: str) -> str:
    """A file as sentences name it, with its sheet if it has sheets."""
    return f"{file} [{sheet.strip()}]" if sheet else file


@cache
def column_letters(column: int) -> str:
    """The letters of a column that is counted from 0.

    >>> column_letters(0), column_letters(27), column_number("AB")
    ('A', 'AB', 27)
    """
    above, last = divmod(column, 26)
    letter = chr(ord("A") + last)
    return column_letters(above - 1) + letter if above else letter


def column_number(letters: str) -> int:
    """The column with these letters, counted from 0."""
    number = 0
    for letter in letters:
        number = number * 26 + ord(letter) - ord("A") + 1
    return number - 1


def parse_address(address: str) -> tuple[int, int, int, int] | None:
    """The top, left, height and width of B2, $B$2:$C$9, B:C or 2:9."""
    corners = [_CORNER.fullmatch(part) for part in address.strip().upper().split(":")]
    first, last = corners[0], corners[-1]
    if len(corners) > 2 or not (first and last and first.lastindex and last.lastindex):
        return None
    top, bottom = sorted((int(first[2] or 1), int(last[2] or SHEET_ROWS)))
    left, right = sorted((column_number(first[1] or "A"), column_number(last[1] or "XFD")))
    return top - 1, left, bottom - top + 1, right - left + 1
