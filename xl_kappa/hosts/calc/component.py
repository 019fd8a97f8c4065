"""What LibreOffice loads, in its own Python: each formula as a method of one UNO service."""

from __future__ import annotations

import struct
from typing import Any, Callable

import uno
import unohelper

from xl_kappa.errors import DIV0, NA, NUM, VALUE, ErrorValue
from xl_kappa.formulas import FORMULAS, Formula
from xl_kappa.hosts.calc.names import INTERFACE, MODULE, SERVICE
from xl_kappa.ratings.values import Cell

_ERROR_NUMBERS = {
    VALUE: 519,
    NUM: 503,
    DIV0: 532,
    NA: 32767,
    "#REF!": 524,
    "#NAME?": 525,
    "#NULL!": 521,
}
# Calc reads a NaN as the error whose number is in its low bits.
_ERRORS: dict[str, float] = {
    code: struct.unpack("d", struct.pack("Q", 0x7FF8000000000000 | number))[0]
    for code, number in _ERROR_NUMBERS.items()
}


def _for_calc(cell: Cell) -> Cell:
    if isinstance(cell, ErrorValue):
        return _ERRORS.get(cell, _ERRORS[VALUE])
    return cell if isinstance(cell, str) else float(cell)


def _unless_blank(argument: str, value: object) -> object:
    """The value, or None for 0, which Calc sends for a blank cell. To `paired`, 0 is FALSE."""
    return None if value == 0 and argument != "paired" else value


def _method(formula: Formula) -> Callable[..., Any]:
    def method(_service: object, first: object, *others: object) -> Any:
        names = (argument.name for argument in formula.arguments[1:])
        result = formula(first, *map(_unless_blank, names, others))
        if isinstance(result, list):
            return tuple(tuple(map(_for_calc, row)) for row in result)
        if formula.shape == "block":
            return ((_for_calc(result),),)
        return _for_calc(result)

    return method


Formulas = type(
    "Formulas",
    (unohelper.Base, uno.getClass(f"{MODULE}.{INTERFACE}")),
    {
        "__init__": lambda _service, _context: None,
        **{name: _method(formula) for name, formula in FORMULAS.items()},
    },
)

# LibreOffice looks for this name.
g_ImplementationHelper = unohelper.ImplementationHelper()
g_ImplementationHelper.addImplementation(Formulas, SERVICE, ("com.sun.star.sheet.AddIn",))
