"""What one cell means."""

from __future__ import annotations

import re
import unicodedata
from numbers import Number
from typing import Union

from xl_kappa.errors import DIV0, NA, NUM, VALUE, ErrorValue

# What a mark is compared by: its number, or its folded text.
Key = Union[float, str]

# What a formula returns, alone or in rows.
Cell = Union[float, str]
Rows = list[list[Cell]]

# Excel's error numbers, as VBA's CVErr takes them.
ERROR_NUMBERS = {
    "#NULL!": 2000, DIV0: 2007, VALUE: 2015, "#REF!": 2023, "#NAME?": 2029, NUM: 2036, NA: 2042,
    "#GETTING_DATA": 2043, "#SPILL!": 2045, "#CONNECT!": 2046, "#BLOCKED!": 2047,
    "#UNKNOWN!": 2048, "#FIELD!": 2049, "#CALC!": 2050, "#BUSY!": 2051,
}  # fmt: skip
# COM hands an error cell over as this plus its number.
COM_ERROR_BASE = -2146828288
# A CSV holds an error as the text that the spreadsheet showed.
_ERRORS: dict[object, str] = {
    **{code: code for code in ERROR_NUMBERS},
    **{COM_ERROR_BASE + number: code for code, number in ERROR_NUMBERS.items()},
    "#¡NULO!": "#NULL!", "#¡DIV/0!": DIV0, "#¡VALOR!": VALUE, "#¡REF!": "#REF!", "#N/D": NA,
    "#¿NOMBRE?": "#NAME?", "#¡NUM!": NUM, "#¡DESBORDAMIENTO!": "#SPILL!", "#VALOR!": VALUE,
}  # fmt: skip

# A formula in a file that holds no result for it. It is not a blank.
UNCALCULATED = ErrorValue("#UNCALCULATED")

# Text that means no rating, unless a scale lists it.
MISSING: frozenset[Key] = frozenset({"na", "n/a", "nan", "(blank)", "(en blanco)"})
# As text. Hosts hand a real TRUE over as 1.
TRUTHS = {"true": 1.0, "verdadero": 1.0, "false": 0.0, "falso": 0.0}

# Excel keeps 15 digits, so a longer number is a code and not a quantity.
LONGEST_NUMBER = 1e15

_INVISIBLE = dict.fromkeys(map(ord, "\u200b\u200e\u200f\u2060\ufeff\u00ad"))
_ACCENTS = dict.fromkeys(range(0x300, 0x370))
_NUMBER = re.compile(r"([-+−]?(?:[0-9]{1,15}(?:[.,][0-9]+)?|[.,][0-9]+)(?:e[-+][0-9]{1,2})?) ?(%?)")
_THOUSANDS = re.compile(r"[-+]?[1-9][0-9]{0,2}[.,][0-9]{3}")


def read_cell(cell: object) -> Key | None:
    """A number, folded text, an ErrorValue, or None for a blank.

    >>> [read_cell(cell) for cell in (" Sí ", "2,5", 0.1 + 0.2, True, " ", float("nan"))]
    ['sí', 2.5, 0.3, 1.0, None, None]
    """
    if cell is None:
        return None
    if isinstance(cell, (float, int)):
        if 0 <= cell < LONGEST_NUMBER and not cell % 1:
            return float(cell)
        return ErrorValue(_ERRORS[cell]) if cell in _ERRORS else _read_number(cell)
    if isinstance(cell, str):
        return _read_text(cell)
    if hasattr(cell, "item"):  # A numpy scalar. Through its text, a float32 0.1 stays 0.1.
        return read_cell(float(str(cell)) if isinstance(cell.item(), float) else cell.item())
    if isinstance(cell, Number) and hasattr(cell, "__float__"):
        return _read_number(float(cell))
    text = str(cell)
    return None if text in ("<NA>", "NaT") else _read_text(text)


def _read_number(number: float) -> Key | None:
    if -LONGEST_NUMBER < number < LONGEST_NUMBER:
        # Equal to 15 digits is equal, as in Excel, and less than 1e-20 is 0.
        return round(float(f"{number:.15g}"), 20)
    if number != number:
        return None
    return ErrorValue(NUM) if abs(number) == float("inf") else str(int(number))


def _read_text(text: str) -> Key | None:
    if isinstance(text, ErrorValue):
        return text
    folded = fold(text)
    if not folded:
        return None
    if folded[0].isalpha():
        return folded
    if folded.upper() in _ERRORS:
        return ErrorValue(_ERRORS[folded.upper()])
    match = _NUMBER.fullmatch(folded)
    if not match:
        return folded
    number = float(match[1].replace(",", ".").replace("−", "-"))
    return _read_number(number / 100 if match[2] else number)


def fold(text: str) -> str:
    """The text without what a reader would not call a difference: case, spacing, Unicode form."""
    if not text.isascii():
        text = unicodedata.normalize("NFC", text.translate(_INVISIBLE).casefold())
    return " ".join(text.lower().split())


def without_accents(text: str) -> str:
    return text if text.isascii() else unicodedata.normalize("NFD", text).translate(_ACCENTS)


def is_word(key: object) -> bool:
    return type(key) is str


def may_be_thousands(cell: object) -> bool:
    """Whether it is text such as 1,520, which is 1520 in one country and 1.52 in another."""
    return isinstance(cell, str) and bool(_THOUSANDS.fullmatch(cell.strip()))


def spelling(cell: object) -> str:
    """A cell as its writer would know it in a message or a label."""
    if isinstance(cell, float):
        return f"{cell:.15g}"
    return " ".join(str(cell).split())


def as_written(cell: object) -> str:
    """An ID or a name. Unlike `spelling`, it keeps every digit of a long number.

    >>> as_written(1234567890123456.0), as_written(" 007 ")
    ('1234567890123456', '007')
    """
    return str(int(cell)) if isinstance(cell, float) and cell.is_integer() else spelling(cell)
