"""Turns lists of ratings into one column per rater. Nothing is paired or dropped by a guess."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain, repeat
from typing import Any, NamedTuple

from xl_kappa.errors import KappaError
from xl_kappa.files.items import id_key
from xl_kappa.files.request import Request
from xl_kappa.ratings.places import Where
from xl_kappa.ratings.ranges import Column
from xl_kappa.ratings.reading import check_size
from xl_kappa.ratings.values import read_cell, spelling, without_accents
from xl_kappa.reports.notes import typos
from xl_kappa.text import Text, some

# The index of a rating that is not there, which finds the blank after the last cell.
_ABSENT = -1

NO_RATER = Text("The rating in the row of {place} has no rater. Fill in that cell.")
ONE_RATER_OR_TWO = Text(
    '"{one}" in {place} may be a slip for "{other}". Correct it, or list the raters with --raters.'
)
NO_SUCH_RATER = Text('No rating is by "{name}". The raters: {raters}.')
REPEATS_DIFFER = Text(
    '{rater} rated "{id}" twice: "{one}" in {first} and "{other}" in {second}. Add --id with a '
    "column that tells the items apart, --keep first or --keep last, --where to choose rows, or "
    "--codes if each row is one code."
)
RATERS_LEFT_OUT = Text("Left out the rows of other raters: {raters}.")
KEPT = {
    "first": Text("Items with differing rows, of which the first counts ({count}): {ids}."),
    "last": Text("Items with differing rows, of which the last counts ({count}): {ids}."),
}


class RatingList(NamedTuple):
    """Rows of ratings: whose they are, of which items, and a column for each criterion."""

    # One name for all the rows, or a column that holds each row's.
    rater: str | Column
    ids: Sequence[str]
    marks: Sequence[Column]


class Join:
    """`marks[criterion][rater]` has one cell for each of `ids`.

    The lists are stacked one below the other, and a row is an index into that stack.
    """

    def __init__(self, lists: Sequence[RatingList], request: Request) -> None:
        self._request = request
        self._ids = list(chain.from_iterable(ratings.ids for ratings in lists))
        self._marks = list(map(_stacked, zip(*(ratings.marks for ratings in lists), strict=True)))
        # With a row per code, an item's rows are its codes and no repeats.
        self._pools_codes = bool(request.code_separator and request.long and not request.keep)
        if self._pools_codes:  # Having no row is then how a blank looks.
            for column in self._marks:
                column.cells = [*column.cells[:_ABSENT], request.blank]
        self.notes: list[Text] = []
        # For each note on repeated rows, the IDs that it is about.
        self._repeated: dict[Text, dict[str, None]] = {}

        raters = self._raters(lists)
        names = [name for name, _ in raters]
        self._item_of, self.ids = self._items(sorted(chain(*(rows for _, rows in raters))))
        check_size(len(raters), len(self.ids))
        rows_by_rater = [self._row_of_each_item(name, rows) for name, rows in raters]
        for note, ids in self._repeated.items():
            self.notes.append(note(count=len(ids), ids=some(list(ids))))
        self.notes += self._unmatched(names, rows_by_rater)
        self.marks = self._aligned(names, rows_by_rater)

    def _has_marks(self, row: int) -> bool:
        return any(read_cell(column.cells[row]) is not None for column in self._marks)

    def _raters(self, lists: Sequence[RatingList]) -> list[tuple[str, Sequence[int]]]:
        """Each rater's name and rows."""
        name_columns = [ratings.rater for ratings in lists if isinstance(ratings.rater, Column)]
        if name_columns:
            return self._raters_named_in(_stacked(name_columns))
        raters: list[tuple[str, Sequence[int]]] = []
        start = 0
        for ratings in lists:
            stop = start + len(ratings.ids)
            raters.append((str(ratings.rater), range(start, stop)))
            start = stop
        return raters

    def _raters_named_in(self, names: Column) -> list[tuple[str, Sequence[int]]]:
        key_of = {name: id_key(name) for name in dict.fromkeys(names.cells[:_ABSENT])}
        rows_of: dict[str, list[int]] = {key: [] for key in key_of.values()}
        for row, name in enumerate(names.cells[:_ABSENT]):
            rows_of[key_of[name]].append(row)
        for row in rows_of.pop("", ()):
            if self._has_marks(row):
                raise KappaError(NO_RATER(place=names.place(row)))
        # As each was first written.
        name_of = {key: names.cells[rows[0]] for key, rows in rows_of.items()}

        if self._request.long and self._request.raters:
            for name in self._request.raters:
                if id_key(name) not in rows_of:
                    raise KappaError(NO_SUCH_RATER(name=name, raters=some(list(key_of), 20)))
            wanted = list(dict.fromkeys(map(id_key, self._request.raters)))
            if others := [name for key, name in name_of.items() if key not in wanted]:
                self.notes.append(RATERS_LEFT_OUT(raters=some(others)))
        else:
            if slip := next(lookalikes({key: len(rows) for key, rows in rows_of.items()}), None):
                odd, usual = slip
                place = names.place(rows_of[odd][0])
                raise KappaError(
                    ONE_RATER_OR_TWO(place=place, one=name_of[odd], other=name_of[usual])
                )
            wanted = sorted(rows_of, key=in_reading_order)
        return [(name_of[key], rows_of[key]) for key in wanted]

    def _items(self, rows: list[int]) -> tuple[dict[str, int], list[str]]:
        """Each ID's index among the items, and the items' IDs as they were first written."""
        index_of: dict[str, int] = {"": _ABSENT}
        item_of = {}
        ids: list[str] = []
        for written in dict.fromkeys(map(self._ids.__getitem__, rows)):
            item_of[written] = index_of.setdefault(id_key(written), len(ids))
            if item_of[written] == len(ids):
                ids.append(written)
        if _ABSENT in item_of.values():
            lacking = [row for row in rows if item_of[self._ids[row]] == _ABSENT]
            places = some(list(map(self._marks[0].place, lacking[:7])))
            note = Text(
                "Left out for having no ID ({count}): {places}.", count=len(lacking), places=places
            )
            self.notes.append(note)
        return item_of, ids

    def _row_of_each_item(self, rater: str, rows: Sequence[int]) -> dict[int, int]:
        row_of: dict[int, int] = {}
        for row in rows:
            item = self._item_of[self._ids[row]]
            if item != _ABSENT:
                row_of[item] = self._settle(rater, row_of[item], row) if item in row_of else row
        return row_of

    def _settle(self, rater: str, earlier: int, later: int) -> int:
        """Which of a rater's two rows for one item counts."""
        differing = [
            column
            for column in self._marks
            if not _same(column.cells[earlier], column.cells[later])
        ]
        if self._pools_codes:
            for column in differing:
                cells: Any = column.cells
                codes = [spelling(cells[row]) for row in (earlier, later) if cells[row] != ""]
                cells[earlier] = str(self._request.code_separator).join(codes)
            return earlier
        keep = self._request.keep
        if not differing:
            note = Text("Items with identical repeated rows, counted once ({count}): {ids}.")
        elif keep:
            note = KEPT[keep]
        else:
            column = differing[0]
            raise KappaError(
                REPEATS_DIFFER(
                    rater=rater,
                    id=self._ids[later],
                    one=spelling(column.cells[earlier]),
                    first=column.place(earlier),
                    other=spelling(column.cells[later]),
                    second=column.place(later),
                )
            )
        self._repeated.setdefault(note, {})[self._ids[later]] = None
        return later if keep == "last" else earlier

    def _unmatched(
        self, names: Sequence[str], rows_by_rater: list[dict[int, int]]
    ) -> Iterator[Text]:
        times_rated = Counter(chain(*rows_by_rater))
        for name, items in zip(names, rows_by_rater, strict=True):
            if ids := [self.ids[item] for item in items if times_rated[item] == 1]:
                yield Text(
                    "Unmatched IDs that only {rater} has, skipped ({count}): {ids}.",
                    rater=name,
                    count=len(ids),
                    ids=some(ids),
                )

    def _aligned(
        self, names: Sequence[str], rows_by_rater: list[dict[int, int]]
    ) -> list[list[Column]]:
        """For each criterion, each rater's cells in the order of the items."""
        items = range(len(self.ids))
        orders = [list(map(row_of.get, items, repeat(_ABSENT))) for row_of in rows_by_rater]
        return [
            [
                Column(list(map(column.cells.__getitem__, rows)), column.locate, rows, name or None)
                for name, rows in zip(names, orders, strict=True)
            ]
            for column in self._marks
        ]


def in_reading_order(name: str) -> str:
    """A key for sorting, by which rater 2 comes before rater 10."""
    return re.sub("[0-9]+", lambda digits: digits[0].zfill(20), name)


def _same(first: object, second: object) -> bool:
    return first == second or read_cell(first) == read_cell(second)


def _stacked(columns: Sequence[Column]) -> Column:
    """One below the other, and then a blank."""

    def locate(row: int) -> Where:
        if row == _ABSENT:
            return ""
        for column in columns:
            if row < len(column.cells):
                return column.place(row)
            row -= len(column.cells)
        return ""

    cells = [*chain.from_iterable(column.cells for column in columns), None]
    return Column(cells, locate, range(len(cells)))


def lookalikes(ratings: dict[str, float]) -> Iterator[tuple[str, str]]:
    """Each rare name and the usual one that it is like. A slip would make one more rater."""
    usual: dict[str, str] = {}
    for name in sorted(ratings, key=ratings.__getitem__, reverse=True):
        plain = without_accents(name).strip(".,;:")
        if usual.setdefault(plain, name) != name:
            yield name, usual[plain]
    yield from typos(ratings)
