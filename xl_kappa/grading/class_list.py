"""A list of pupils or items, for a new grading workbook."""

import re
from collections.abc import Sequence
from itertools import zip_longest
from pathlib import Path
from typing import NamedTuple

from xl_kappa.errors import KappaError
from xl_kappa.files.headers import ID_HEADER, NAME_HEADER, Header, heads_items, plain
from xl_kappa.files.items import id_key, read_ids
from xl_kappa.files.records import NO_ROWS, SUMMARY, Records
from xl_kappa.files.sheets import Sheet, open_file
from xl_kappa.ratings.values import fold, spelling
from xl_kappa.text import Text

_MOST_TITLE_ROWS = 10
_ROWS_SEARCHED = 200
# These head rows of figures too, but leaving a student out is worse than keeping such a row.
_ALSO_NAMES = {
    "max",
    "min",
    "máx",
    "mín",
    "máximo",
    "maximo",
    "máxima",
    "maxima",
    "suma",
    "n",
    "sd",
}


class ClassList(NamedTuple):
    ids: list[str]
    # Empty unless the list has both IDs and names.
    names: list[str]
    # What was read, and what was left out.
    said: list[Text]


def read_class_list(
    path: Path, id_columns: Sequence[str] = (), has_header: bool | None = None
) -> ClassList:
    """The pupils in the columns that are named, or headed ID, Name or the like, or else first."""
    file = open_file(path, one_column=path.suffix.lower() == ".txt")
    sheet = file.sheet((file.visible or file.names)[0])
    records = Records(sheet, _header(sheet, id_columns, has_header))
    if not records.used_columns():
        raise KappaError(NO_ROWS(where=path))
    of_ids, of_names = _ids_and_names(records, id_columns)
    for is_no_pupil, reason in (
        (is_summary, Text("as totals or averages")),
        (_is_nameless, Text("for having no name or ID")),
    ):
        pupils = enumerate(_known_by(records, of_ids, of_names))
        records.leave_out([index for index, pupil in pupils if is_no_pupil(pupil)], reason)
    if not records.rows:
        raise KappaError(NO_ROWS(where=path))
    known_by = _known_by(records, of_ids, of_names)
    _refuse_repeats(known_by, path)
    read = Text(
        'Read {count} items from {rows} ({columns}), from "{first}" to "{last}".',
        count=len(known_by),
        rows=records.span(),
        columns=[records.label(column) for column in (*of_ids, *of_names)],
        first=known_by[0],
        last=known_by[-1],
    )
    if of_ids and of_names:
        ids, names = read_ids(records, of_ids), _names(records, of_names)
        return ClassList(ids, names, [read, *records.notes])
    return ClassList(known_by, [], [read, *records.notes])


def _names(records: Records, columns: Sequence[int]) -> list[str]:
    """Each row's whole name. A CSV may have cut García, Ana in two, and it gets its comma back."""
    was_split = records.sheet.separator == "," and columns and not records.names[columns[-1]]
    between = ", " if was_split else " "
    rows = zip(*map(records.texts, columns), strict=True)
    return [spelling(between.join(filter(None, parts))) for parts in rows]


def _known_by(records: Records, of_ids: Sequence[int], of_names: Sequence[int]) -> list[str]:
    """Each row's ID, or else its name."""
    pupils = zip_longest(read_ids(records, of_ids), _names(records, of_names), fillvalue="")
    return [code or name for code, name in pupils]


def _refuse_repeats(known_by: Sequence[str], path: Path) -> None:
    seen = set()
    for pupil in known_by:
        if id_key(pupil) in seen:
            twice = Text('"{value}" is in {path} twice. Give each item a name or ID of its own.')
            raise KappaError(twice(value=pupil, path=path))
        seen.add(id_key(pupil))


def is_summary(text: str) -> bool:
    """Whether an ID or a name is that of a row such as Total or Class average."""
    return bool(SUMMARY.fullmatch(fold(text))) and fold(text) not in _ALSO_NAMES


def _is_nameless(text: str) -> bool:
    return not any(map(str.isalnum, text))


def _ids_and_names(records: Records, id_columns: Sequence[str]) -> tuple[list[int], list[int]]:
    """The columns of IDs, and those of names. A list may lack either."""
    used = records.used_columns()
    headers = {column: plain(records.header(column)) for column in used}
    of_ids = [records.find(name) for name in id_columns]
    if not of_ids:
        of_ids = [column for column in used if ID_HEADER.fullmatch(headers[column])][:1]
    others = [column for column in used if column not in of_ids]
    of_names = [column for column in others if NAME_HEADER.fullmatch(headers[column])]
    if not (of_ids or of_names):
        if _holds_names(records, used[0]):
            of_names = used[:1]
        else:
            of_ids = used[:1]
            of_names = [column for column in used[1:2] if _holds_many_names(records, column)]
    if of_names:
        # Names go on into any columns of words that have no header, as García, Ana does in a CSV.
        for column in used[used.index(of_names[-1]) + 1 :]:
            if headers[column] or not _holds_names(records, column):
                break
            of_names.append(column)
    return of_ids, of_names


def _holds_many_names(records: Records, column: int) -> bool:
    """Whether its words differ enough to be names, and not marks."""
    different = len(set(records.texts(column)))
    return _holds_names(records, column) and different > max(2, len(records.rows) / 2)


def _holds_names(records: Records, column: int) -> bool:
    texts = list(filter(None, records.texts(column)))
    return 2 * sum(bool(re.search(r"\d", text)) for text in texts) < len(texts)


def _header(sheet: Sheet, id_columns: Sequence[str], has_header: bool | None) -> Header:
    """The header, if it is known or named. Names are all new words, so no other can be told."""
    width = len(sheet.rows[0]) if sheet.rows else 0
    # The first rows that hold anything, by their index.
    top: dict[int, list[str]] = {}
    for index, row in enumerate(sheet.rows[:_ROWS_SEARCHED]):
        cells = list(map(spelling, row))
        if any(cells) and len(top) < _MOST_TITLE_ROWS:
            top[index] = cells
    candidates = _rows_that_name(top, id_columns) or _rows_that_head_items(top, width)
    if has_header and not candidates:
        candidates = list(top)
    if has_header is False or not candidates:
        return Header(0, [()] * width)
    # A title, such as "Subject, History", is narrower than the header.
    widest = max(candidates, key=lambda index: sum(map(bool, top[index])))
    return Header(widest + 1, [(cell,) if cell else () for cell in top[widest]])


def _rows_that_name(top: dict[int, list[str]], id_columns: Sequence[str]) -> list[int]:
    wanted = {fold(name) for name in id_columns if len(name) > 1}
    return [index for index, cells in top.items() if wanted and wanted <= set(map(fold, cells))]


def _rows_that_head_items(top: dict[int, list[str]], width: int) -> list[int]:
    rows_below = [*list(top.values())[1:], [""] * width]
    rows = zip(top.items(), rows_below, strict=False)
    return [index for (index, cells), below in rows if any(map(heads_items, cells, below))]
