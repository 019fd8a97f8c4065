"""What an .ods says of its size, before calamine lays out every repeated cell."""

import re

_ROW_OR_SHEET = re.compile(rb"<table:table-row\b([^>]*)>|<table:table[ >]")
_CELL = re.compile(rb"<table:(?:covered-)?table-cell\b([^>]*)>")
_REPEATED = re.compile(rb'-repeated="([0-9]+)"')


def area(xml: bytes) -> int:
    """The cells up to each sheet's last row and column that hold something, over all sheets."""
    total = 0
    # Of the sheet so far: its rows, and its last row and column that hold something.
    rows = filled_rows = filled_columns = 0
    tags = list(_ROW_OR_SHEET.finditer(xml))
    stops = [*(tag.start() for tag in tags[1:]), len(xml)]
    for tag, stop in zip(tags, stops, strict=False):
        row_attributes = tag[1]
        if row_attributes is None:  # A new sheet.
            total += filled_rows * filled_columns
            rows = filled_rows = filled_columns = 0
            continue
        rows += _times(row_attributes)
        columns = 0
        for attributes in _CELL.findall(xml, tag.end(), stop):
            columns += _times(attributes)
            if b"value-type" in attributes:
                filled_rows = rows
                filled_columns = max(filled_columns, columns)
    return total + filled_rows * filled_columns


def _times(attributes: bytes) -> int:
    repeated = _REPEATED.search(attributes)
    return int(repeated[1]) if repeated else 1
