"""Finds a sheet's header below any titles. What counts as one is ruled in ratings/headers.py."""

import re
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from itertools import accumulate, islice
from typing import NamedTuple

from xl_kappa.errors import KappaError
from xl_kappa.files.request import Request
from xl_kappa.files.sheets import Sheet
from xl_kappa.ratings.headers import find_header
from xl_kappa.ratings.places import column_number
from xl_kappa.ratings.ranges import Column
from xl_kappa.ratings.values import Key, fold, is_word, read_cell, spelling, without_accents
from xl_kappa.text import Text, some

SAMPLE_ROWS = 300
_MOST_TITLE_ROWS = 25

_WHOSE = "student|pupil|candidate|alumn[oa]|alumnado|estudiante|candidat[oa]"
NAME_HEADER = re.compile(
    rf"((first|middle|last|full|given|family|{_WHOSE})('s)? ?)?(sur|fore)?names?|({_WHOSE})(s|/a)?"
    r"|((primer|segundo) )?(nombre|apellido)s?"
    rf"( completo| ?[12]|( y|,)? (nombre|apellido)s?| del? ({_WHOSE}))?"
)
ID_HEADER = re.compile(
    r"(\w+ )?(ids?( \w+)?|no\.?|n\.?º|#|number|numero)"
    r"|item|script|subject|case|record|paper|elemento|caso|identifier|identificador|dni|nia"
)

HEADER_OR_ITEM = Text(
    "Is {where} ({values}) a header, or the first item? Add --header or --no-header, or leave a "
    "title out with --range."
)


def plain(header: object) -> str:
    return without_accents(fold(spelling(header))).replace("_", " ")


def names_items(header: object) -> bool:
    return bool(ID_HEADER.fullmatch(plain(header)) or NAME_HEADER.fullmatch(plain(header)))


def heads_items(cell: object, below: object) -> bool:
    """Case, Nia and No may be a name or a mark, so they head only IDs that hold a digit."""
    is_plain = NAME_HEADER.fullmatch(plain(cell)) or re.search(r"\b(ids?|item)\b", plain(cell))
    return names_items(cell) and bool(is_plain or re.search(r"\d", str(below)))


def lettered(sheet: Sheet, name: str) -> int | None:
    """The column that the spreadsheet calls so."""
    if not re.fullmatch("[1-9][0-9]{0,6}" if sheet.is_transposed else "[A-Za-z]{1,3}", name):
        return None
    column = int(name) - 1 if sheet.is_transposed else column_number(name.upper())
    return column if sheet.rows and column < len(sheet.rows[0]) else None


def rest_of(header: str, part: str) -> str | None:
    """What a header says beside this part of it, or None if it has no such part.

    >>> rest_of("Rater1_Ideas", "rater1"), rest_of("ideas (AS)", "AS"), rest_of("r10_a", "r1")
    ('Ideas', 'ideas', None)
    """
    folded = fold(header)
    found = re.search(rf"(?<![^\W_]){re.escape(fold(part))}(?![^\W_])", folded)
    if not found:
        return None
    text = header if len(header) == len(folded) else folded
    sides = text[: found.start()].rstrip(" _-–./:(["), text[found.end() :].lstrip(" _-–./:)]")
    return " ".join(sides).strip()


class Header(NamedTuple):
    # The first row of items.
    start: int
    # For each column its names, the upper one first: none, one or two.
    names: list[tuple[str, ...]]


def header_of(sheet: Sheet, request: Request, wanted: Sequence[str]) -> Header:
    """`wanted` holds the columns that the user gave, by header or by letter."""
    top = _TopRows(sheet, request)
    row = None
    if top.candidates and request.has_header is not False:
        names = [name for name in wanted if lettered(sheet, name) is None]
        letters = [column for name in wanted if (column := lettered(sheet, name)) is not None]
        row = top.named(names)
        if row is None:
            row = top.unnamed(letters if len(letters) > 1 else top.telling_columns())
    return Header(0, [()] * top.width) if row is None else top.header_at(row)


def _unmerged(cells: list[str]) -> list[str]:
    """A merged cell holds its text in its first column only."""
    return list(accumulate(cells, lambda left, own: own or left, initial=""))[1:]


class _TopRows:
    def __init__(self, sheet: Sheet, request: Request) -> None:
        self.sheet, self.request = sheet, request
        first = next((at for at, row in enumerate(sheet.rows) if row.count("") < len(row)), 0)
        rows = sheet.rows[: first + SAMPLE_ROWS]
        self.width = len(rows[0]) if rows else 0
        meanings = {cell: read_cell(cell) for cell in set().union(*rows)}
        self.keys = [list(map(meanings.__getitem__, row)) for row in rows]
        self.candidates = list(islice(filter(self.filled, range(len(rows))), _MOST_TITLE_ROWS))

    def filled(self, row: int) -> list[int]:
        keys = self.keys[row] if 0 <= row < len(self.keys) else []
        return [column for column, key in enumerate(keys) if key is not None]

    def below(self, row: int, column: int) -> list[Key]:
        """Without copies of a row of different words, since a header may top each page."""
        copy = self.keys[row] if self._has_different_words(row) else None
        keys = (each[column] for each in self.keys[row + 1 :] if each != copy)
        return [key for key in keys if key is not None]

    def _has_different_words(self, row: int) -> bool:
        return len(set(filter(is_word, self.keys[row]))) == len(self.filled(row)) > 1

    def telling_columns(self) -> list[int]:
        """In a column of names or comments every word is new, so a new word there tells nothing."""
        counts = [Counter(self.below(-1, column)) for column in range(self.width)]
        used = [column for column, own in enumerate(counts) if own]
        telling = [
            column
            for column in used
            if counts[column].total() > len(counts[column]) + 1
            or 2 * sum(map(is_word, counts[column])) <= len(counts[column])
        ]
        return telling or used

    def holds_marks(self, row: int, columns: Sequence[int]) -> bool:
        again = (self.keys[row][each] in self.below(row, each) for each in columns)
        return sum(again) >= min(2, len(columns))

    def named(self, names: Sequence[str]) -> int | None:
        """The row that holds most of the names. Titles hold them in part, or are narrower."""

        def fit(row: int) -> tuple[int, int, int]:
            cells = [spelling(self.sheet.rows[row][each]) for each in self.filled(row)]
            places = {
                next((at for at, cell in enumerate(cells) if rest_of(cell, name) is not None), None)
                for name in names
            }
            return len(places - {None}), len({*map(fold, names)} & {*map(fold, cells)}), len(cells)

        best = max(self.candidates, key=fit)
        return best if 2 * fit(best)[0] > len(names) else None

    def unnamed(self, columns: Sequence[int]) -> int | None:
        """`columns` hold the marks, as far as is known."""
        rows = []
        for row in self.candidates:
            rows.append(row)
            if self.holds_marks(row, columns):
                break
        for row in rows:
            if self._heads_ids(row, rows[-1]):
                return row
        row = max(rows, key=lambda at: self._likeness(at, columns))
        try:
            found = self._ruled(row, [each for each in self.filled(row) if each in columns])
        except KappaError:
            found = self._ruled_by_all_cells(row, columns)
        if len(found) == 1 and not self.request.has_header:
            # Another row of new words, in other columns, may be the header below a title.
            for lower in [each for each in rows if each > row][:1]:
                new = self._new(lower)
                if new == self.filled(lower) != self.filled(row) and {*new} & {*columns}:
                    raise self._doubt(row)
        if found:
            return row + found[-1]
        row = max(rows, key=lambda at: len({*self.filled(at)} & {*columns}))
        if self.request.has_header:
            return row
        # Raters may be called 1 and 2, or A and B like the grades.
        marks = "".join(str(self.keys[row][each]) for each in columns)
        is_lettered = len(columns) > 1 and "abcdefgh".startswith(marks)
        if is_lettered or any(self._is_unlike_those_below(row, each) for each in self.filled(row)):
            raise self._doubt(row)
        return None

    def _new(self, row: int) -> list[int]:
        """The columns in which the row has a word that does not come again."""
        keys = enumerate(self.keys[row])
        return [at for at, key in keys if is_word(key) and key not in self.below(row, at)]

    def _heads_ids(self, row: int, item: int) -> bool:
        """It has a word such as ID or Name, or new words beside a blank corner above the IDs."""
        new, filled = self._new(row), self.filled(row)
        if filled[0] == 1 and new == filled and {*self.filled(item)[1:]} <= {*filled}:
            ids = self.below(row, 0)
            return len(set(ids)) == len(ids) > 1
        # A title such as "Name: Eva" is narrower than the rows below it.
        is_wide = len(filled) >= len(self.filled(item)) - 1 > 0
        return is_wide and any(
            heads_items(self.keys[row][at], self.below(row, at)[:1]) for at in new
        )

    def _likeness(self, row: int, columns: Sequence[int]) -> tuple[int, bool, bool]:
        """A header has more new words than a title, or several cells, or stands below a gap."""
        new = len({*self._new(row)} & {*columns})
        is_below_gap = row > self.candidates[0] and not self.filled(row - 1)
        return (new, len(self.filled(row)) > 1, is_below_gap) if new else (0, False, False)

    def _ruled_by_all_cells(self, row: int, columns: Sequence[int]) -> range:
        """They may settle what the marks leave in doubt, unless one is plainly an ID such as S1."""
        others = [self.keys[row][each] for each in self.filled(row) if each not in columns]
        with suppress(KappaError):
            if not re.search(r"\d", str(others)) and self._ruled(row, self.filled(row)):
                return range(1)
        if self.request.has_header:
            return range(1)
        raise self._doubt(row) from None

    def _doubt(self, row: int) -> KappaError:
        cells = [spelling(self.sheet.rows[row][each]) for each in self.filled(row)]
        where = self.sheet.lines([row + 1])
        return KappaError(HEADER_OR_ITEM(where=where, values=some(cells, 4)))

    def _ruled(self, row: int, columns: Sequence[int]) -> range:
        """The header's rows by the shared rule, counted from this one."""
        rows, own = self.sheet.rows[row:], self.sheet.rows[row]
        if self._has_different_words(row):
            rows = [own, *(each for each in rows if each != own)]
        numbers = range(len(rows))
        cut = [Column([each[at] for each in rows], str, numbers, whole=True) for at in columns]
        return (
            find_header(cut, self.request.scale, self.request.code_separator) if cut else range(0)
        )

    def _is_unlike_those_below(self, row: int, column: int) -> bool:
        """A single word above cells that nearly all hold a digit or a space, as Essay above E01."""
        key, scale = self.keys[row][column], self.request.scale
        is_mark = key in self.request.missing or (scale and scale.lists(key))
        own, *below = (
            bool(re.search(r"[\d ]", str(each))) for each in (key, *self.below(row, column))
        )
        return not (own or is_mark) and sum(below) > 0.8 * len(below)

    def header_at(self, row: int) -> Header:
        row += self._has_lower_row(row)
        upper = row - 1 if self._has_upper_row(row) else row
        for above in range(upper):
            if len(self.filled(above)) > 1 and self.holds_marks(above, self.filled(above)):
                where = self.sheet.lines([row + 1])
                raise KappaError(
                    Text(
                        "{where} looks like the header, but marks come before it. Move it to the "
                        "top, or give the cells to read with --range.",
                        where=where,
                    )
                )
        rows = [list(map(spelling, each)) for each in self.sheet.rows[upper : row + 1]]
        if upper < row:
            rows[0] = _unmerged(rows[0])
        return Header(row + 1, [tuple(filter(None, each)) for each in zip(*rows, strict=True)])

    def _groups(self, upper: int) -> int:
        """How many of the row's cells stand above several of the next row's."""
        spread = _unmerged(list(map(spelling, self.sheet.rows[upper])))
        times = Counter(spread[each] for each in self.filled(upper + 1))
        return sum(n > 1 for key, n in times.items() if key)

    def _has_lower_row(self, row: int) -> bool:
        new = self._new(row + 1) if self.filled(row + 1) else []
        if len(new) == len(self.filled(row + 1)) > 1 and self._groups(row) > 1:
            return True
        with suppress(KappaError):  # Such as Ana and Luis over Mark and Mark.
            marks = [each for each in self.telling_columns() if each in new]
            return len(marks) > 1 and self._ruled(row, marks) == range(2)
        return False

    def _has_upper_row(self, row: int) -> bool:
        """It tells apart columns of one name, or names columns that this row does not."""
        upper, own = self.filled(row - 1), self.filled(row)
        if len(upper) < 2 or not all(is_word(self.keys[row - 1][each]) for each in upper):
            return False
        has_twins = len({self.keys[row][each] for each in own}) < len(own)
        return has_twins or upper[0] < own[0] or self._groups(row - 1) > 1
