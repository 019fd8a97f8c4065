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
    """Whether the cell is the header of IDs or names.

    Case, Nia and No may be a name or a mark, so they head only IDs that hold a digit.
    """
    is_unambiguous = NAME_HEADER.fullmatch(plain(cell)) or re.search(
        r"\b(ids?|item)\b", plain(cell)
    )
    return names_items(cell) and bool(is_unambiguous or re.search(r"\d", str(below)))


def lettered(sheet: Sheet, name: str) -> int | None:
    """The column that the spreadsheet calls so."""
    if sheet.is_transposed and re.fullmatch("[1-9][0-9]{0,6}", name):
        column = int(name) - 1
    elif not sheet.is_transposed and re.fullmatch("[A-Za-z]{1,3}", name):
        column = column_number(name.upper())
    else:
        return None
    return column if sheet.rows and column < len(sheet.rows[0]) else None


def rest_of(header: str, part: str) -> str | None:
    """What a header says beside this part of it, or None if it has no such part.

    >>> rest_of("Rater1_Ideas", "rater1"), rest_of("ideas (AS)", "AS"), rest_of("r10_a", "r1")
    ('Ideas', 'ideas', None)
    """
    folded = fold(header)
    match = re.search(rf"(?<![^\W_]){re.escape(fold(part))}(?![^\W_])", folded)
    if not match:
        return None
    text = header if len(header) == len(folded) else folded
    before = text[: match.start()].rstrip(" _-–./:([")
    after = text[match.end() :].lstrip(" _-–./:)]")
    return f"{before} {after}".strip()


class Header(NamedTuple):
    # The first row of items.
    start: int
    # For each column its names, the upper one first: none, one or two.
    names: list[tuple[str, ...]]


def header_of(sheet: Sheet, request: Request, wanted: Sequence[str]) -> Header:
    """The sheet's header. `wanted` holds the columns that the user gave, by header or by letter."""
    top = _TopRows(sheet, request)
    row = None
    if top.candidates and request.has_header is not False:
        names = [name for name in wanted if lettered(sheet, name) is None]
        letters = [column for name in wanted if (column := lettered(sheet, name)) is not None]
        row = top.row_with_names(names)
        if row is None:
            row = top.row_above_marks(letters if len(letters) > 1 else top.telling_columns())
    return Header(0, [()] * top.width) if row is None else top.header_at(row)


def _unmerged(cells: list[str]) -> list[str]:
    """The cells with each text repeated over the blanks after it, as if they had been merged."""
    return list(accumulate(cells, lambda left, cell: cell or left, initial=""))[1:]


def _has_digit_or_space(key: object) -> bool:
    return bool(re.search(r"[\d ]", str(key)))


class _TopRows:
    """A sheet's first rows. A word is new in a column if it does not come again below."""

    def __init__(self, sheet: Sheet, request: Request) -> None:
        self.sheet = sheet
        self.request = request
        first = next((index for index, row in enumerate(sheet.rows) if row.count("") < len(row)), 0)
        rows = sheet.rows[: first + SAMPLE_ROWS]
        self.width = len(rows[0]) if rows else 0
        key_of = {cell: read_cell(cell) for cell in set().union(*rows)}
        self.keys = [list(map(key_of.__getitem__, row)) for row in rows]
        # The rows that may be the header.
        self.candidates = list(islice(filter(self._filled, range(len(rows))), _MOST_TITLE_ROWS))

    def _filled(self, row: int) -> list[int]:
        """The columns in which the row holds something."""
        keys = self.keys[row] if 0 <= row < len(self.keys) else []
        return [column for column, key in enumerate(keys) if key is not None]

    def _texts(self, row: int) -> list[str]:
        return [spelling(self.sheet.rows[row][column]) for column in self._filled(row)]

    def _below(self, row: int, column: int) -> list[Key]:
        """What the column holds below the row, apart from the copies of a header on each page."""
        header = self.keys[row] if self._has_different_words(row) else None
        keys = (lower[column] for lower in self.keys[row + 1 :] if lower != header)
        return [key for key in keys if key is not None]

    def _has_different_words(self, row: int) -> bool:
        return len(set(filter(is_word, self.keys[row]))) == len(self._filled(row)) > 1

    def _new_words(self, row: int) -> list[int]:
        """The columns in which the row has a new word."""
        return [
            column
            for column, key in enumerate(self.keys[row])
            if is_word(key) and key not in self._below(row, column)
        ]

    def _holds_marks(self, row: int, columns: Sequence[int]) -> bool:
        recurring = sum(self.keys[row][column] in self._below(row, column) for column in columns)
        return recurring >= min(2, len(columns))

    def telling_columns(self) -> list[int]:
        """Those in which a new word tells of a header. Among names or comments, all are new."""
        used = []
        telling = []
        for column in range(self.width):
            counts = Counter(self._below(-1, column))
            if not counts:
                continue
            used.append(column)
            has_repeats = counts.total() > len(counts) + 1
            has_few_words = 2 * sum(map(is_word, counts)) <= len(counts)
            if has_repeats or has_few_words:
                telling.append(column)
        return telling or used

    def row_with_names(self, names: Sequence[str]) -> int | None:
        """The row that holds most of the names. Titles hold them in part, or are narrower."""

        def fit(row: int) -> tuple[int, int, int]:
            """How many of its cells hold a name, how many are one, and how many it has."""
            cells = self._texts(row)
            holding = set()
            for name in names:
                for index, cell in enumerate(cells):
                    if rest_of(cell, name) is not None:
                        holding.add(index)
                        break
            exact = set(map(fold, names)) & set(map(fold, cells))
            return len(holding), len(exact), len(cells)

        best = max(self.candidates, key=fit)
        holding, _, _ = fit(best)
        return best if 2 * holding > len(names) else None

    def row_above_marks(self, columns: Sequence[int]) -> int | None:
        """The header's row, or None if there is none. `columns` hold the marks, as far as known."""
        rows = self._down_to_first_item(columns)
        for row in rows:
            if self._heads_ids(row, first_item=rows[-1]):
                return row

        likeliest = max(rows, key=lambda row: self._likeness(row, columns))
        marked = [column for column in self._filled(likeliest) if column in columns]
        try:
            offsets = self._by_rule(likeliest, marked)
        except KappaError:
            offsets = self._by_rule_on_all_cells(likeliest, columns)
        if len(offsets) == 1 and not self.request.has_header:
            lower = next((row for row in rows if row > likeliest), None)
            if lower is not None and self._may_be_title_above(likeliest, lower, columns):
                raise self._doubt(likeliest)
        if offsets:
            return likeliest + offsets[-1]

        widest = max(rows, key=lambda row: len(set(self._filled(row)) & set(columns)))
        if self.request.has_header:
            return widest
        if self._may_name_raters(widest, columns):
            raise self._doubt(widest)
        return None

    def _down_to_first_item(self, columns: Sequence[int]) -> list[int]:
        """The candidates as far as the first that holds marks."""
        rows = []
        for row in self.candidates:
            rows.append(row)
            if self._holds_marks(row, columns):
                break
        return rows

    def _heads_ids(self, row: int, first_item: int) -> bool:
        """Whether it has a word such as ID or Name, or new words by a blank corner above IDs."""
        new = self._new_words(row)
        filled = self._filled(row)
        filled_by_item = self._filled(first_item)
        if filled[0] == 1 and new == filled and set(filled_by_item[1:]) <= set(filled):
            ids = self._below(row, 0)
            return len(set(ids)) == len(ids) > 1
        # A title such as "Name: Eva" is narrower than the rows below it.
        is_wide = len(filled) >= len(filled_by_item) - 1 > 0
        return is_wide and any(
            heads_items(self.keys[row][column], self._below(row, column)[:1]) for column in new
        )

    def _likeness(self, row: int, columns: Sequence[int]) -> tuple[int, bool, bool]:
        """Its rank as a header: by new words, then several cells, then standing below a gap."""
        new_words = len(set(self._new_words(row)) & set(columns))
        if not new_words:
            return 0, False, False
        is_below_gap = row > self.candidates[0] and not self._filled(row - 1)
        return new_words, len(self._filled(row)) > 1, is_below_gap

    def _may_be_title_above(self, row: int, lower: int, columns: Sequence[int]) -> bool:
        """Whether the lower row is all new words too, in other columns, and may be the header."""
        new = self._new_words(lower)
        return new == self._filled(lower) != self._filled(row) and not set(new).isdisjoint(columns)

    def _may_name_raters(self, row: int, columns: Sequence[int]) -> bool:
        """Whether it may be a header after all. Raters may be called 1 and 2, or A and B."""
        marks = "".join(str(self.keys[row][column]) for column in columns)
        if len(columns) > 1 and "abcdefgh".startswith(marks):
            return True
        return any(self._is_unlike_those_below(row, column) for column in self._filled(row))

    def _is_unlike_those_below(self, row: int, column: int) -> bool:
        """Whether it is one word above cells that nearly all hold a digit or a space."""
        key = self.keys[row][column]
        scale = self.request.scale
        is_mark = key in self.request.missing or (scale and scale.lists(key))
        if is_mark or _has_digit_or_space(key):
            return False
        below = self._below(row, column)
        return sum(map(_has_digit_or_space, below)) > 0.8 * len(below)

    def _by_rule(self, row: int, columns: Sequence[int]) -> range:
        """The header's rows by the rule that the formulas follow, counted from this row."""
        if not columns:
            return range(0)
        rows = self.sheet.rows[row:]
        if self._has_different_words(row):
            header = rows[0]
            rows = [header, *(cells for cells in rows if cells != header)]
        numbers = range(len(rows))
        marks = [
            Column([cells[column] for cells in rows], str, numbers, whole=True)
            for column in columns
        ]
        return find_header(marks, self.request.scale, self.request.code_separator)

    def _by_rule_on_all_cells(self, row: int, columns: Sequence[int]) -> range:
        """This row, if its other cells settle what the marks leave in doubt.

        They cannot if one is plainly an ID, such as S1.
        """
        others = [self.keys[row][column] for column in self._filled(row) if column not in columns]
        with suppress(KappaError):
            if not re.search(r"\d", str(others)) and self._by_rule(row, self._filled(row)):
                return range(1)
        if self.request.has_header:
            return range(1)
        raise self._doubt(row) from None

    def _doubt(self, row: int) -> KappaError:
        where = self.sheet.lines([row + 1])
        return KappaError(HEADER_OR_ITEM(where=where, values=some(self._texts(row), 4)))

    def header_at(self, row: int) -> Header:
        """The header that holds this row, and perhaps the one above or below."""
        lower = row + 1 if self._has_lower_row(row) else row
        upper = lower - 1 if self._has_upper_row(lower) else lower
        for above in range(upper):
            filled = self._filled(above)
            if len(filled) > 1 and self._holds_marks(above, filled):
                raise KappaError(
                    Text(
                        "{where} looks like the header, but marks come before it. Move it to the "
                        "top, or give the cells to read with --range.",
                        where=self.sheet.lines([lower + 1]),
                    )
                )
        rows = [list(map(spelling, cells)) for cells in self.sheet.rows[upper : lower + 1]]
        if upper < lower:
            rows[0] = _unmerged(rows[0])
        return Header(lower + 1, [tuple(filter(None, names)) for names in zip(*rows, strict=True)])

    def _groups(self, upper: int) -> int:
        """How many of the row's cells stand above several of the next row's."""
        spread = _unmerged(list(map(spelling, self.sheet.rows[upper])))
        widths = Counter(spread[column] for column in self._filled(upper + 1))
        return sum(width > 1 for name, width in widths.items() if name)

    def _has_lower_row(self, row: int) -> bool:
        filled = self._filled(row + 1)
        new = self._new_words(row + 1) if filled else []
        if len(new) == len(filled) > 1 and self._groups(row) > 1:
            return True
        with suppress(KappaError):  # Such as Ana and Luis over Mark and Mark.
            marks = [column for column in self.telling_columns() if column in new]
            return len(marks) > 1 and self._by_rule(row, marks) == range(2)
        return False

    def _has_upper_row(self, row: int) -> bool:
        """Whether the row above tells apart columns of one name, or names more columns."""
        above = self._filled(row - 1)
        if len(above) < 2 or not all(is_word(self.keys[row - 1][column]) for column in above):
            return False
        filled = self._filled(row)
        has_namesakes = len({self.keys[row][column] for column in filled}) < len(filled)
        return has_namesakes or above[0] < filled[0] or self._groups(row - 1) > 1
