"""The Python that Excel starts. Every formula of the add-in arrives at `evaluate`."""

import os
import sys
from typing import Any

import xlwings as xw

from xl_kappa.errors import ErrorValue
from xl_kappa.formulas import FORMULAS
from xl_kappa.ratings.ranges import Block
from xl_kappa.ratings.values import ERROR_NUMBERS, Cell


def serve(clsid: str) -> None:
    # Excel's working folder is often a workbook's, which this process must not hold open.
    os.chdir(sys.prefix)
    from xlwings.com_server import serve as serve_com

    serve_com(clsid)  # type: ignore[no-untyped-call]


@xw.func
@xw.arg("call", "raw")
@xw.ret("raw")
def evaluate(*call):  # type: ignore[no-untyped-def]  # xlwings takes annotations for converters.
    """A formula's name, then each argument's value and its address, if it has one."""
    name, *given = call
    result = FORMULAS[name](*map(_argument, given[::2], given[1::2]))
    if isinstance(result, list):
        # xlwings unwraps a 1 × 1 result, so rows inside one keep their shape.
        return [[[list(map(_for_vba, row)) for row in result]]]
    return [[_for_vba(result)]]


def _argument(value: Any, address: str) -> object:
    """A range or an array as a `Block`, and a typed value as it is."""
    if not isinstance(value, tuple):
        return Block([[value]], address) if address else value
    return Block(value if isinstance(value[0], tuple) else [value], address)


def _for_vba(cell: Cell) -> Cell:
    """The cell as text or a float, or an error's number as an integer, since COM has no errors."""
    if isinstance(cell, ErrorValue):
        return ERROR_NUMBERS[cell]
    return cell if isinstance(cell, str) else float(cell)
