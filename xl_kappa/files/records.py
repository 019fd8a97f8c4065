"""The first step, choosing the rows: a sheet as a header and one row for each record."""

import re
from collections.abc import Collection, Iterable, Sequence
from functools import partial
from itertools import compress, count
from operator import itemgetter
from typing import Any

from xl_kappa.errors import KappaError
from xl_kappa.files.headers import SAMPLE_ROWS, Header, header_of, lettered
from xl_kappa.files.request import Request
from xl_kappa.files.sheets import Sheet
from xl_kappa.ratings.ranges import Column, checked
from xl_kappa.ratings.values import as_written, fold, is_word, read_cell
from xl_kappa.text import Text, some

_MOST_FOOTNOTES = 10
SUMMARY = re.compile(
    r"(?:(?:grand|sub|class|group|overall|nota)[ -]?)?"
    r"(?:totals?|totales|sum|suma|means?|averages?|avg|median|mediana|count|promedios?|medias?"
    r"|recuento|sd|std\.? ?(?:dev)?|standard deviation|desv\w*\.?(?: típica| estándar)?"
    r"|n|max|min|m[aá]x\.|maximum|minimum|m[aá]xim[oa]|m[ií]nim[oa]|máx|mín"
    r"|points possible|out of|puntos posibles)"
    r"(?: (?:general|global|score|marks?|points|de la clase|del grupo"
    r"|(?:grupo|group|class|clase|for|of) .+|\d\w{0,3}))?[.:]?"
)
# Searching all of a column at once is far quicker than folding each cell.
_SUMMARY_LINE = re.compile(rf"\n\s*{SUMMARY.pattern}\s*\n".replace("(?: ", r"(?:\s+"))

NO_ROWS = Text("{where} has no rows of ratings.")


class Records:
    """Every row that is left out, unless it is empty, is named in `notes`."""

    def __init__(self, sheet: Sheet, header: Header) -> None:
        self.sheet = sheet
        self.names = header.names
        self.start = header.start
        self.rows = sheet.rows[header.start :]
        # Each row's number in the sheet.
        self.numbers: Sequence[int] = range(header.start + 1, len(sheet.rows) + 1)
        self.notes: list[Text] = []
        self._footnotes_attached: list[int] = []
        empty = [""] * len(header.names)
        if empty in self.rows:
            self._keep([row != empty for row in self.rows])
        self._has_empty_rows = len(self.rows) < len(sheet.rows) - header.start

    @classmethod
    def of(cls, sheet: Sheet, request: Request, wanted: Sequence[str] = ()) -> "Records":
        """The rows that the request means. `wanted` holds the columns that the user gave."""
        records = cls(sheet, header_of(sheet, request, wanted))
        records._drop_header_again()
        records._drop_footnotes(only_set_off=request.are_students)
        if not records.rows:
            raise KappaError(NO_ROWS(where=sheet.title()))
        if sheet.separator and any(records.names) and not sheet.is_transposed:
            records._refuse_spilled_rows()
        records._keep_where(request.where)
        return records

    def _keep(self, wanted: list[bool]) -> None:
        self.rows = list(compress(self.rows, wanted))
        self.numbers = list(compress(self.numbers, wanted))

    def leave_out(self, indexes: Collection[int], reason: Text) -> None:
        if not indexes:
            return
        where = self.sheet.lines([self.numbers[index] for index in sorted(indexes)])
        note = Text(
            "Left out {reason} ({count}): {where}.", reason=reason, count=len(indexes), where=where
        )
        self.notes.append(note)
        unwanted = set(indexes)
        self._keep([index not in unwanted for index in range(len(self.rows))])

    def _drop_header_again(self) -> None:
        """Leave out its copies, unless its cells are marks too, as with raters called A and B."""
        height = max(map(len, self.names), default=0)
        header = self.sheet.rows[self.start - height : self.start]
        if any(row in self.rows for row in header):
            other_cells = set().union(*(row for row in self.rows if row not in header))
            if not other_cells.issuperset(filter(None, header[-1])):
                copies = [index for index, row in enumerate(self.rows) if row in header]
                self.leave_out(copies, Text("as the header again"))

    def _drop_footnotes(self, *, only_set_off: bool) -> None:
        """Leave out last rows that fill only the first column, with a longer text than any item."""
        column = next((column for column, names in enumerate(self.names) if names), 0)
        start = stop = len(self.rows)
        for index in range(stop - 1, max(stop - _MOST_FOOTNOTES, 0), -1):
            row = self.rows[index]
            has_one_cell = len(row) > 1 and row.count("") == len(row) - 1
            if not (has_one_cell and is_word(read_cell(row[column]))):
                break
            # An empty row comes before it.
            is_set_off = self.numbers[index] - self.numbers[index - 1] > 1
            if only_set_off and not is_set_off:
                continue
            text = str(row[column])
            above = [str(earlier[column]) for earlier in self.rows[:index]]
            is_longer = len(text) > max(map(len, above)) + (0 if is_set_off else 10)
            is_divider = not any(map(str.isalnum, text)) and text not in above
            if is_longer or is_divider:
                start = index
                self._footnotes_attached = [] if is_set_off else [self.numbers[index]]
        self.leave_out(range(start, stop), Text("as footnotes"))

    def _refuse_spilled_rows(self) -> None:
        """In a text file, a separator inside a value pushes the rest of its row to the right."""
        beyond = max(column for column, names in enumerate(self.names) if names) + 1
        if beyond >= len(self.names):
            return
        for row, number in zip(self.rows, self.numbers, strict=True):
            if any(row[beyond:]):
                raise KappaError(
                    Text(
                        "Row {row} of {path} has more cells than the header. Put quotes around a "
                        "value that holds the separator, or give every column a header.",
                        path=self.sheet.path,
                        row=number,
                    )
                )

    def _keep_where(self, conditions: Sequence[tuple[str, str]]) -> None:
        """Keep a row if each of the columns holds one of the values that are given for it."""
        allowed: dict[int, list[str]] = {}
        for name, value in conditions:
            allowed.setdefault(self.find(name), []).append(value)
        for column, values in allowed.items():
            self._keep_values(column, values)

    def _keep_values(self, column: int, values: list[str]) -> None:
        name = self.label(column)
        cells = self.texts(column)
        key_of = {cell: _condition_key(cell) for cell in dict.fromkeys(cells)}
        for value in values:
            if _condition_key(value) not in key_of.values():
                raise KappaError(
                    Text(
                        'No row of {where} has "{value}" in "{name}". Give --where one of: '
                        "{values}.",
                        where=self.sheet.title(),
                        value=value,
                        name=name,
                        values=some(list(key_of), 10),
                    )
                )
        wanted = set(map(_condition_key, values))
        others = [index for index, cell in enumerate(cells) if key_of[cell] not in wanted]
        self.leave_out(others, Text('because "{name}" is not {values}', name=name, values=values))

    def cells(self, column: int) -> list[Any]:
        return list(map(itemgetter(column), self.rows))

    def column(self, index: int) -> Column:
        return Column(self.cells(index), lambda row: self.sheet.place(row, index), self.numbers)

    def texts(self, index: int) -> list[str]:
        """A column of IDs or names, as they were written."""
        column = self.column(index)
        texts = [cell.strip() if type(cell) is str else as_written(cell) for cell in column.cells]
        for row, text in enumerate(texts):
            if text.startswith("#"):
                checked(column.cells[row], partial(column.place, row))
        return texts

    def sample(self, column: int) -> list[Any]:
        return [row[column] for row in self.rows[:SAMPLE_ROWS] if row[column] != ""]

    def used_columns(self) -> list[int]:
        columns = range(len(self.names))
        return [column for column in columns if any(row[column] != "" for row in self.rows)]

    def header(self, column: int) -> str:
        return " / ".join(self.names[column])

    def label(self, column: int) -> str:
        return self.header(column) or self.sheet.letter(column)

    def matching(self, name: str) -> list[int]:
        """The columns with this header, or this upper or lower row of one."""
        wanted = fold(name)
        return [
            column
            for column, names in enumerate(self.names)
            if names and wanted in map(fold, _ways_to_write(names))
        ]

    def find(self, name: str) -> int:
        """One column, by header or else by letter."""
        matches = self.matching(name)
        where = self.sheet.title()
        if len(matches) > 1:
            letters = list(map(self.sheet.letter, matches))
            raise KappaError(
                Text(
                    '{where} has several columns "{name}". Use a letter: {letters}.',
                    name=name,
                    where=where,
                    letters=letters,
                )
            )
        column = matches[0] if matches else lettered(self.sheet, name)
        if column is None:
            columns = some(list(map(self.label, self.used_columns())), 20)
            raise KappaError(
                Text(
                    '{where} has no column "{name}". Use a letter, or one of: {columns}.',
                    name=name,
                    where=where,
                    columns=columns,
                )
            )
        return column

    def span(self) -> Text:
        return self.sheet.lines(self.numbers or [self.start], through=True)

    def is_named_by(self, columns: Iterable[int]) -> bool:
        """Whether one of the columns is filled for every item, so that an empty row is no item."""
        return any(all(row[column] != "" for row in self.rows) for column in columns)

    def refuse_unclear_blanks(self, marks: Iterable[int]) -> None:
        """Where a blank is a mark, a row without marks may be an item."""
        if self._footnotes_attached:
            where = self.sheet.lines(self._footnotes_attached)
            raise KappaError(
                Text(
                    "With --blank, {where} could be an item or a footnote. Type its marks, or "
                    "delete it.",
                    where=where,
                )
            )
        if self._has_empty_rows and not self.is_named_by(range(min(marks))):
            raise KappaError(
                Text(
                    "With --blank, an empty row of {where} could be an item or a gap. Add a "
                    "column that numbers the items.",
                    where=self.sheet.title(),
                )
            )

    def drop_summaries(self, marks: Sequence[int], ids: Sequence[int]) -> None:
        """Leave out rows called Total or Average in the IDs, or in a column left of the marks."""
        labelling = sorted({*range(min(marks)), *ids} - set(marks))
        summaries = set()
        for column in labelling:
            other_ids = [id_column for id_column in ids if id_column != column]
            for index in self._summaries(column, labelling, marks):
                # A row with an ID of its own is an item, whatever another column calls it.
                if self._is_blank(index, other_ids):
                    summaries.add(index)
        self.leave_out(summaries, Text("as totals or averages"))

    def _is_blank(self, index: int, columns: Sequence[int]) -> bool:
        return all(self.rows[index][column] == "" for column in columns)

    def _summaries(self, column: int, labelling: list[int], marks: Sequence[int]) -> list[int]:
        """The indexes of the rows that this column calls a total or an average."""
        cells = self.cells(column)
        texts = [cell for cell in cells if type(cell) is str]
        if not _SUMMARY_LINE.search("\n".join(["", *texts, ""]).lower().replace("\xa0", " ")):
            return []
        titles = {text for text in set(texts) if SUMMARY.fullmatch(fold(text))}
        if "M" in texts or texts.count("N") > 1:  # Items that are lettered, or Y and N.
            titles.discard("N")
        given = {marked: list(map(read_cell, set(self.cells(marked)))) for marked in marks}
        # Among a few recurring words, such as levels, "Average" is one more of them.
        names_items = 2 * len(set(cells)) > len(cells) or 2 * len(texts) < len(cells)
        other_labels = [label for label in labelling if label != column]
        summaries = []
        for index in compress(count(), map(titles.__contains__, cells)):
            is_title = names_items or (other_labels and self._is_blank(index, other_labels))
            if is_title and not any(
                self._is_item(index, cells[index], marked, given[marked]) for marked in marks
            ):
                summaries.append(index)
        return summaries

    def _is_item(self, index: int, title: str, column: int, given: list[Any]) -> bool:
        """Whether its mark in this column shows that a row with a summary's title is an item.

        Nobody's average is Pass, and a pupil called Max seldom has the top marks.
        """
        cell = self.rows[index][column]
        mark = read_cell(cell)
        if not isinstance(mark, float):
            return mark is not None and self.cells(column).count(cell) > 1
        if fold(title) not in ("max", "min"):
            return False
        sign = 1 if fold(title) == "max" else -1
        beyond = [key for key in given if isinstance(key, float) and sign * (key - mark) > 0]
        # Rows of sums and counts may lie beyond the top mark.
        return any(
            read_cell(row[column]) in beyond and not _has_summary_title(row) for row in self.rows
        )


def _has_summary_title(row: Sequence[object]) -> bool:
    return any(SUMMARY.fullmatch(fold(cell)) for cell in row if type(cell) is str)


def _ways_to_write(names: tuple[str, ...]) -> list[str]:
    """Each row of a column's header, and the rows joined."""
    return [*names, *(joiner.join(names) for joiner in (" ", " / ", "/"))]


def _condition_key(text: str) -> object:
    """What --where compares. A spreadsheet's TRUE is the same as a typed one, and 1.0 as 1."""
    return fold(text) if len(text) > 15 else read_cell(text)
