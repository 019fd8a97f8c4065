"""Formulas that work on each cell by itself, as Excel's operators do."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Callable

from xl_kappa.errors import NA, ErrorValue, KappaError
from xl_kappa.ratings.places import SHEET_ROWS, Where
from xl_kappa.ratings.ranges import Block
from xl_kappa.ratings.reading import check_size
from xl_kappa.ratings.values import Cell, Rows
from xl_kappa.text import Text


def cell_by_cell(
    blocks: Sequence[Block], read: Callable[[object, Where], float], compute: Callable[..., Cell]
) -> Cell | Rows:
    """A result or an error value for each cell of the blocks. A single value serves every cell."""
    shapes = {(block.height, block.width) for block in blocks} - {(1, 1)}
    if len(shapes) > 1:
        raise KappaError(
            Text(
                "po and pe differ in shape. Give two ranges of one shape, or a range and a single "
                "value."
            ),
            NA,
        )

    def result(row: int, column: int) -> Cell:
        numbers = []
        try:
            for block in blocks:
                if block.height * block.width > 1:
                    numbers.append(read(block.cell(row, column), block.place(row, column)))
                else:
                    numbers.append(read(block.cell(0, 0), block.place(0, 0)))
            return compute(*numbers)
        except KappaError as error:
            return ErrorValue(error.code, error.reason)

    if not shapes:
        return result(0, 0)
    height, width = shapes.pop()
    if height == SHEET_ROWS:
        height = max(1, *(len(block.rows) for block in blocks))
    check_size(2, height * width)
    return [[result(row, column) for column in range(width)] for row in range(height)]
