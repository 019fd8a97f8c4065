"""CSV and TSV, as spreadsheets save them in any country."""

import csv
import io
import re
from collections import Counter
from itertools import islice
from math import inf
from pathlib import Path

import charset_normalizer

from xl_kappa.errors import KappaError
from xl_kappa.files.packages import UNKNOWN_KIND
from xl_kappa.ratings.places import SHEET_ROWS
from xl_kappa.text import Text

# On a tie the earlier wins: in 1,5;2,5 the commas are decimal.
_SEPARATORS = "\t;|,"
_SAMPLE_CHARACTERS = 100_000
_SAMPLE_ROWS = 200
_NUMBER = re.compile(r" *[-+]?[0-9]+(,[0-9]+)? ?%? *")
_OTHER_KINDS = ("%pdf", "<?xml", "<html", "<!doctype", "<table", "{\\rtf")


def read_rows(path: Path, content: bytes, one_column: bool) -> tuple[list[list[str]], str]:
    """The rows, and the separator of their cells."""
    text = _decoded(path, content)
    if one_column:
        return [[line] for line in text.splitlines()], ""
    separator = _separator(text[:_SAMPLE_CHARACTERS])
    return _split(path, text, separator), separator


def _decoded(path: Path, content: bytes) -> str:
    # Marks are not prose, so the library's tests of how natural a text looks are turned off.
    decoded = charset_normalizer.from_bytes(
        content,
        cp_isolation=["utf_8", "utf_16", "cp1252"],
        steps=1,
        chunk_size=1,
        threshold=inf,
        language_threshold=inf,
        preemptive_behaviour=False,
    ).best()
    text = str(decoded)
    if decoded is None or "\0" in text or text[:20].lstrip().lower().startswith(_OTHER_KINDS):
        raise KappaError(UNKNOWN_KIND(path=path))
    return text


def _separator(sample: str) -> str:
    separator = max(_SEPARATORS, key=lambda candidate: _regularity(sample, candidate))
    if separator == "," and _are_decimals(sample.splitlines()):
        return ";"
    return separator


def _split(path: Path, text: str, separator: str) -> list[list[str]]:
    reader = csv.reader(
        io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True, strict=True
    )
    try:
        rows = list(islice(reader, SHEET_ROWS + 1))
    except csv.Error as error:
        raise KappaError(
            Text(
                "{path} has a quotation mark out of place by line {line}, or is cut short. "
                "Correct it, or save the file again from a spreadsheet.",
                path=path,
                line=reader.line_num,
            )
        ) from error
    if len(rows) > SHEET_ROWS:
        raise KappaError(
            Text(
                "{path} has more than the limit of {limit} rows. Split it.",
                path=path,
                limit=SHEET_ROWS,
            )
        )
    return rows


def _regularity(text: str, separator: str) -> int:
    """How many of the first lines it splits into the same number of cells."""
    rows = csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True)
    widths = Counter(len(row) for row in islice(rows, _SAMPLE_ROWS) if len(row) > 1)
    return max(widths.values(), default=0)


def _are_decimals(lines: list[str]) -> bool:
    """Whether they are one column of marks such as 7,5: one has no comma, the rest are numbers."""
    lines = list(filter(str.strip, lines))
    first = next((index for index, line in enumerate(lines) if _NUMBER.fullmatch(line)), None)
    if first is None:
        return False
    from_header = lines[max(first - 1, 0) :]
    with_comma = [line for line in from_header if "," in line]
    return len(with_comma) < len(from_header) and all(map(_NUMBER.fullmatch, with_comma))
