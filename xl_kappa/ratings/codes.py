"""Cells that hold several codes. Each code becomes `Ratings` of absent against present."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from typing import Any, NamedTuple

from xl_kappa.core.items import BLANK
from xl_kappa.errors import DIV0, KappaError
from xl_kappa.ratings.categories import Categories
from xl_kappa.ratings.doubts import CODE_SEPARATORS, refuse_two_spellings
from xl_kappa.ratings.labels import Labels
from xl_kappa.ratings.ranges import Column
from xl_kappa.ratings.ratings import NO_ITEMS, Ratings
from xl_kappa.ratings.reading import check_columns
from xl_kappa.ratings.tally import Tally, count_distinct_rows
from xl_kappa.ratings.values import MISSING, Key, fold, read_cell, spelling
from xl_kappa.text import Text

NO_CODE = frozenset({"-", "–", "—"})
_ABSENT_OR_PRESENT = Categories((0, 1), (0, 1), None)

OTHER_SEPARATOR = Text(
    '"{value}" in {place} looks like several codes. Separate them with "{separator}", as text, or '
    "give the separator that you used."
)


class CodeSets(NamedTuple):
    by_code: dict[Key, Ratings]
    names: Sequence[str | None]
    # The items that two coders or more coded, and those among them with the same codes from all.
    n: int
    identical: int
    skipped: int


def read_codes(
    columns: Sequence[Column], separator: str, missing: Collection[Key] = MISSING
) -> CodeSets:
    """Each code's ratings, and how many items were coded alike.

    A cell is a set: order, case and repeats make no difference, and - is the empty set.
    """
    check_columns(columns)
    tally = count_distinct_rows(columns)
    labels, codes_in = _read_cells(columns, tally, separator, missing)
    # How many items got each row of 0 for absent, 1 for present and BLANK for not coded. Every
    # item counts as lacking every code, and `changes` moves those that have one.
    all_absent: Counter[tuple[int, ...]] = Counter()
    changes: dict[Key, Counter[tuple[int, ...]]] = defaultdict(Counter)
    n = 0
    identical = 0
    for cells, count in zip(zip(*tally.cells), tally.counts):
        code_sets = list(map(codes_in.__getitem__, cells))
        absent = tuple(0 if codes else BLANK for codes in code_sets)
        all_absent[absent] += count
        for code in set().union(*code_sets) - NO_CODE:
            present = tuple(int(code in codes) if codes else BLANK for codes in code_sets)
            changes[code][present] += count
            changes[code][absent] -= count
        if absent.count(0) > 1:
            n += count
            if len({frozenset(codes - NO_CODE) for codes in code_sets if codes}) == 1:
                identical += count
    if not n:
        raise KappaError(NO_ITEMS, DIV0)
    names = [column.name for column in columns]
    by_code = {}
    for code in sorted(changes, key=lambda key: (isinstance(key, str), key)):
        rows = changes[code] + all_absent
        ratings = Ratings(_ABSENT_OR_PRESENT, list(zip(*rows)), list(rows.values()), names)
        by_code[labels.label(code)] = ratings
    return CodeSets(by_code, names, n, identical, sum(tally.counts) - n)


def _read_cells(
    columns: Sequence[Column], tally: Tally, separator: str, missing: Collection[Key]
) -> tuple[Labels, dict[Any, set[Any]]]:
    """What each code means, and the keys of the codes in each distinct cell."""
    parts = {cell: _split(cell, separator) for cells in tally.distinct for cell in cells}
    singly = [_codes_of(column, cells, parts) for column, cells in zip(columns, tally.distinct)]
    labels = Labels(singly, [dict.fromkeys(column.cells) for column in singly], None, missing)
    refuse_two_spellings(labels)
    _refuse_other_separator(labels, separator)
    return labels, {
        cell: {labels.key_of[code] for code in codes} - {None} for cell, codes in parts.items()
    }


def _split(cell: object, separator: str) -> list[Any]:
    """The codes in a cell. N/A and #N/A stay whole, even if / is the separator."""
    if isinstance(cell, str) and read_cell(cell) not in MISSING and not cell.startswith("#"):
        return str(cell).split(separator)
    return [cell]


def _codes_of(column: Column, distinct: Collection[Any], parts: dict[Any, list[Any]]) -> Column:
    """A coder's codes one by one, each placed at the first cell that holds it."""
    codes = [code for cell in distinct for code in parts[cell]]
    cells = [cell for cell in distinct for _ in parts[cell]]
    return Column(codes, lambda index: column.place(column.index(cells[index])), range(len(codes)))


def _refuse_other_separator(labels: Labels, separator: str) -> None:
    """Refuse a code that is made of other codes with another sign between them."""
    for key, cell in labels.cell_of.items():
        text = fold(spelling(cell))
        if separator == ",":
            # Codes 1 and 2 typed as 1,2 are read as one number, by a Spanish spreadsheet too.
            text = text.replace(".", ",")
        parts = CODE_SEPARATORS.split(text)
        if len(parts) > 1 and all(read_cell(part) in labels.cell_of for part in parts):
            raise KappaError(labels.about(key, OTHER_SEPARATOR(separator=separator)))
