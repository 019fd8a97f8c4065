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
    """`marks[criterion][rater]` has one cell for each of `ids`."""

    def __init__(self, lists: Sequence[RatingList], request: Request) -> None:
        self._request = request
        self._ids = list(chain.from_iterable(each.ids for each in lists))
        self._marks = list(map(_stacked, zip(*(each.marks for each in lists), strict=True)))
        # With a row per code, an item's rows are its codes and no repeats.
        self._pools_codes = bool(request.code_separator and request.long and not request.keep)
        if self._pools_codes:  # Having no row is then how a blank looks.
            for column in self._marks:
                column.cells = [*column.cells[:_ABSENT], request.blank]
        self.notes: list[Text] = []
        raters = self._raters(lists)
        self._item_of, self.ids = self._items(sorted(chain(*(rows for _, rows in raters))))
        check_size(len(raters), len(self.ids))
        self._repeated: dict[Text, dict[str, None]] = {}
        chosen = [self._row_of_each_item(name, rows) for name, rows in raters]
        for note, ids in self._repeated.items():
            self.notes.append(note(count=len(ids), ids=some(list(ids))))
        self.notes += self._unmatched([name for name, _ in raters], chosen)
        aligned = [list(map(own.get, range(len(self.ids)), repeat(_ABSENT))) for own in chosen]
        self.marks = [
            [
                Column(list(map(column.cells.__getitem__, rows)), column.locate, rows, name or None)
                for (name, _), rows in zip(raters, aligned, strict=True)
            ]
            for column in self._marks
        ]

    def _has_marks(self, row: int) -> bool:
        return any(read_cell(column.cells[row]) is not None for column in self._marks)

    def _raters(self, lists: Sequence[RatingList]) -> list[tuple[str, Sequence[int]]]:
        """Each rater's name and rows."""
        columns = [each.rater for each in lists if isinstance(each.rater, Column)]
        if not columns:
            found: list[tuple[str, Sequence[int]]] = []
            start = 0
            for each in lists:
                found.append((str(each.rater), range(start, start := start + len(each.ids))))
            return found
        names = _stacked(columns)
        keys = {name: id_key(name) for name in dict.fromkeys(names.cells[:-1])}
        rows: dict[str, list[int]] = {key: [] for key in keys.values()}
        for row, name in enumerate(names.cells[:-1]):
            rows[keys[name]].append(row)
        for row in filter(self._has_marks, rows.pop("", ())):
            raise KappaError(NO_RATER(place=names.place(row)))
        listed = self._request.raters if self._request.long else ()
        for name in listed:
            if id_key(name) not in rows:
                raise KappaError(NO_SUCH_RATER(name=name, raters=some(list(keys), 20)))
        wanted = list(dict.fromkeys(map(id_key, listed))) or sorted(rows, key=in_reading_order)
        if others := [names.cells[own[0]] for key, own in rows.items() if key not in wanted]:
            self.notes.append(RATERS_LEFT_OUT(raters=some(others)))
        for odd, usual in () if listed else lookalikes({k: len(own) for k, own in rows.items()}):
            one, other = (names.cells[rows[key][0]] for key in (odd, usual))
            place = names.place(rows[odd][0])
            raise KappaError(ONE_RATER_OR_TWO(place=place, one=one, other=other))
        return [(names.cells[rows[key][0]], rows[key]) for key in wanted]

    def _items(self, rows: list[int]) -> tuple[dict[str, int], list[str]]:
        """Each ID's index among the items, and the items' IDs as they were first written."""
        index_of: dict[str, int] = {"": _ABSENT}
        item_of, ids = {}, list[str]()
        for written in dict.fromkeys(map(self._ids.__getitem__, rows)):
            item_of[written] = index_of.setdefault(id_key(written), len(ids))
            if item_of[written] == len(ids):
                ids.append(written)
        if _ABSENT in item_of.values():
            lacking = [row for row in rows if item_of[self._ids[row]] == _ABSENT]
            places = some(list(map(self._marks[0].place, lacking[:7])))
            self.notes.append(
                Text(
                    "Left out for having no ID ({count}): {places}.",
                    count=len(lacking),
                    places=places,
                )
            )
        return item_of, ids

    def _row_of_each_item(self, rater: str, rows: Sequence[int]) -> dict[int, int]:
        found: dict[int, int] = {}
        for row in rows:
            item = self._item_of[self._ids[row]]
            if item != _ABSENT:
                found[item] = self._settle(rater, found[item], row) if item in found else row
        return found

    def _settle(self, rater: str, earlier: int, row: int) -> int:
        """Which of a rater's two rows for one item counts."""
        keep = self._request.keep
        differing = [
            each for each in self._marks if not _same(each.cells[earlier], each.cells[row])
        ]
        if self._pools_codes:
            for column in differing:
                cells: Any = column.cells
                parts = [spelling(cells[each]) for each in (earlier, row) if cells[each] != ""]
                cells[earlier] = str(self._request.code_separator).join(parts)
            return earlier
        if differing and not keep:
            one, other = (spelling(differing[0].cells[each]) for each in (earlier, row))
            first, second = map(differing[0].place, (earlier, row))
            cells = {"one": one, "first": first, "other": other, "second": second}
            raise KappaError(REPEATS_DIFFER(rater=rater, id=self._ids[row], **cells))
        note = (
            KEPT[keep]
            if differing and keep
            else Text("Items with identical repeated rows, counted once ({count}): {ids}.")
        )
        self._repeated.setdefault(note, {})[self._ids[row]] = None
        return row if keep == "last" else earlier

    def _unmatched(self, names: Sequence[str], chosen: list[dict[int, int]]) -> Iterator[Text]:
        raters = Counter(chain(*chosen))
        for name, items in zip(names, chosen, strict=True):
            if ids := [self.ids[item] for item in items if raters[item] == 1]:
                yield Text(
                    "Unmatched IDs that only {rater} has, skipped ({count}): {ids}.",
                    rater=name,
                    count=len(ids),
                    ids=some(ids),
                )


def in_reading_order(name: str) -> str:
    """So that rater 2 comes before rater 10."""
    return re.sub("[0-9]+", lambda digits: digits[0].zfill(20), name)


def _same(one: object, other: object) -> bool:
    return one == other or read_cell(one) == read_cell(other)


def _stacked(columns: Sequence[Column]) -> Column:
    """One below the other, and then a blank."""

    def locate(row: int) -> Where:
        for column in columns if row != _ABSENT else ():
            if row < len(column.cells):
                return column.place(row)
            row -= len(column.cells)
        return ""

    cells = [*chain.from_iterable(column.cells for column in columns), None]
    return Column(cells, locate, range(len(cells)))


def lookalikes(ratings: dict[str, float]) -> Iterator[tuple[str, str]]:
    """A slip in a rater's name would make one more rater. Gives the rarer name, and the usual."""
    usual: dict[str, str] = {}
    for name in sorted(ratings, key=ratings.__getitem__, reverse=True):
        plain = without_accents(name).strip(".,;:")
        if usual.setdefault(plain, name) != name:
            yield name, usual[plain]
    yield from typos(ratings)
