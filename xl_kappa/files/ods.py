"""What an .ods says of its size, before calamine lays out every repeated cell."""

import re

_ROW = re.compile(rb"<table:table-row\b([^>]*)>|<table:table[ >]")
_CELL = re.compile(rb"<table:(?:covered-)?table-cell\b([^>]*)>")
_REPEATED = re.compile(rb'-repeated="([0-9]+)"')


def area(xml: bytes) -> int:
    """The cells up to each sheet's last row and column that hold something, over all sheets."""
    total = rows = filled_rows = columns = 0
    starts = list(_ROW.finditer(xml))
    for start, stop in zip(
        starts, [*(each.start() for each in starts[1:]), len(xml)], strict=False
    ):
        if start[1] is None:
            total, rows, filled_rows, columns = total + filled_rows * columns, 0, 0, 0
            continue
        rows, across = rows + _times(start[1]), 0
        for attributes in _CELL.findall(xml, start.end(), stop):
            across += _times(attributes)
            if b"value-type" in attributes:
                filled_rows, columns = rows, max(columns, across)
    return total + filled_rows * columns


def _times(attributes: bytes) -> int:
    repeated = _REPEATED.search(attributes)
    return int(repeated[1]) if repeated else 1
