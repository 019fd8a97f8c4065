"""Cells that hold several codes. Each code becomes `Ratings` of absent against present."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from typing import Any, NamedTuple

from xl_kappa.core.items import BLANK
from xl_kappa.errors import DIV0, KappaError
from xl_kappa.ratings.categories import Categories
from xl_kappa.ratings.doubts import CODE_SEPARATORS, two_spellings
from xl_kappa.ratings.labels import Labels
from xl_kappa.ratings.ranges import Column
from xl_kappa.ratings.ratings import NO_ITEMS, Ratings
from xl_kappa.ratings.reading import check_columns
from xl_kappa.ratings.tally import count_distinct_rows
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
    """A cell is a set: order, case and repeats make no difference, and - is the empty set."""
    check_columns(columns)
    cells, counts, distinct = count_distinct_rows(columns)
    parts = {cell: _split(cell, separator) for own in distinct for cell in own}
    listed = [_codes_of(column, own, parts) for column, own in zip(columns, distinct)]
    labels = Labels(listed, [dict.fromkeys(each.cells) for each in listed], None, missing)
    _refuse_doubts(labels, separator)
    sets = {cell: {labels.key_of[each] for each in own} - {None} for cell, own in parts.items()}
    # For each code, and for None, which no cell has: how many items got each row of 0, 1 and BLANK.
    rows: dict[Any, Counter[tuple[int, ...]]] = defaultdict(Counter)
    n = identical = 0
    for row, count in zip(zip(*cells), counts):
        given = list(map(sets.__getitem__, row))
        absent = tuple(0 if own else BLANK for own in given)
        rows[None][absent] += count
        for code in set().union(*given) - NO_CODE:
            rows[code][tuple(int(code in own) if own else BLANK for own in given)] += count
            rows[code][absent] -= count
        if absent.count(0) > 1:
            n += count
            identical += count * (len({frozenset(own - NO_CODE) for own in given if own}) == 1)
    if not n:
        raise KappaError(NO_ITEMS, DIV0)
    names, uncoded, by_code = [column.name for column in columns], rows.pop(None), {}
    for code in sorted(rows, key=lambda key: (isinstance(key, str), key)):
        rows[code].update(uncoded)
        found = +rows[code]
        ratings = Ratings(_ABSENT_OR_PRESENT, list(zip(*found)), list(found.values()), names)
        by_code[labels.label(code)] = ratings
    return CodeSets(by_code, names, n, identical, sum(counts) - n)


def _split(cell: object, separator: str) -> list[Any]:
    is_list = isinstance(cell, str) and read_cell(cell) not in MISSING and cell[:1] != "#"
    return list(str(cell).split(separator)) if is_list else [cell]


def _codes_of(column: Column, distinct: Collection[Any], parts: dict[Any, list[Any]]) -> Column:
    """A coder's codes one by one, each placed at the first cell that holds it."""
    pairs = [(code, cell) for cell in distinct for code in parts[cell]]
    codes = [code for code, _ in pairs]
    return Column(codes, lambda at: column.place(column.index(pairs[at][1])), range(len(codes)))


def _refuse_doubts(labels: Labels, separator: str) -> None:
    for doubt in two_spellings(labels):
        raise KappaError(doubt)
    for key, cell in labels.cell_of.items():
        # Codes 1 and 2 typed as 1,2 are read as one number, by a Spanish spreadsheet too.
        text = fold(spelling(cell))
        inner = CODE_SEPARATORS.split(text.replace(".", ",") if separator == "," else text)
        if len(inner) > 1 and all(read_cell(each) in labels.cell_of for each in inner):
            raise KappaError(labels.about(key, OTHER_SEPARATOR(separator=separator)))
