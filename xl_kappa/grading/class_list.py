"""A list of pupils or items, for a new grading workbook."""

import re
from collections.abc import Sequence
from itertools import takewhile, zip_longest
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
    """The columns that are named, or headed ID, Name or the like, or else the first."""
    file = open_file(path, one_column=path.suffix.lower() == ".txt")
    sheet = file.sheet((file.visible or file.names)[0])
    records = Records(sheet, _header(sheet, id_columns, has_header))
    used = records.used_columns()
    if not used:
        raise KappaError(NO_ROWS(where=path))
    chosen, named = _ids_and_names(records, used, id_columns)
    was_split = sheet.separator == "," and named and not records.names[named[-1]]
    parts = zip(*map(records.texts, named), strict=True)
    names = [spelling((", " if was_split else " ").join(filter(None, each))) for each in parts]
    ids = [own or name for own, name in zip_longest(read_ids(records, chosen), names, fillvalue="")]
    pupils = dict(zip(records.numbers, zip_longest(ids, names if chosen else ()), strict=True))
    for is_no_pupil, reason in (
        (is_summary, Text("as totals or averages")),
        (_is_nameless, Text("for having no name or ID")),
    ):
        found = [at for at, row in enumerate(records.numbers) if is_no_pupil(pupils[row][0])]
        records.leave_out(found, reason)
    if not records.rows:
        raise KappaError(NO_ROWS(where=path))
    ids, names = map(list, zip(*(pupils[row] for row in records.numbers), strict=True))
    first_at: dict[str, int] = {}
    for at, each in enumerate(ids):
        if first_at.setdefault(id_key(each), at) != at:
            raise KappaError(
                Text(
                    '"{value}" is in {path} twice. Give each item a name or ID of its own.',
                    value=each,
                    path=path,
                )
            )
    columns = list(map(records.label, [*chosen, *named]))
    ends = {"first": ids[0], "last": ids[-1]}
    read = Text(
        'Read {count} items from {rows} ({columns}), from "{first}" to "{last}".',
        count=len(ids),
        rows=records.span(),
        columns=columns,
        **ends,
    )
    if not (chosen and named):
        return ClassList(ids, [], [read, *records.notes])
    return ClassList(read_ids(records, chosen), names, [read, *records.notes])


def is_summary(text: str) -> bool:
    """Whether an ID or a name is that of a row such as Total or Class average."""
    return bool(SUMMARY.fullmatch(fold(text))) and fold(text) not in _ALSO_NAMES


def _is_nameless(text: str) -> bool:
    return not any(map(str.isalnum, text))


def _ids_and_names(
    records: Records, used: list[int], id_columns: Sequence[str]
) -> tuple[list[int], list[int]]:
    """The columns of each. A list may lack either."""
    headers = {each: plain(records.header(each)) for each in used}
    coded = [each for each in used if ID_HEADER.fullmatch(headers[each])]
    chosen = list(map(records.find, id_columns)) or coded[:1]
    named = [each for each in used if NAME_HEADER.fullmatch(headers[each]) and each not in chosen]
    if not (chosen or named):
        if _holds_names(records, used[0]):
            named = used[:1]
        else:
            chosen = used[:1]
            named = [at for at in used[1:2] if _holds_names(records, at)]
            named = [
                at for at in named if len(set(records.texts(at))) > max(2, len(records.rows) / 2)
            ]
    # Names go on into any columns of words that have no header, as García, Ana does in a CSV.
    beyond = [each for each in used if named and each > named[-1]]
    named += takewhile(lambda at: not headers[at] and _holds_names(records, at), beyond)
    return chosen, named


def _holds_names(records: Records, column: int) -> bool:
    texts = list(filter(None, records.texts(column)))
    return 2 * sum(bool(re.search(r"\d", text)) for text in texts) < len(texts)


def _header(sheet: Sheet, id_columns: Sequence[str], has_header: bool | None) -> Header:
    """Names are all new words, so only a known or named header can be told from the first."""
    top = [(at, list(map(spelling, row))) for at, row in enumerate(sheet.rows) if at < 200]
    top = [(at, cells) for at, cells in top if any(cells)][:_MOST_TITLE_ROWS]
    width = max(map(len, sheet.rows[:1]), default=0)
    wanted = {fold(name) for name in id_columns if len(name) > 1}
    found = [each for each in top if wanted and wanted <= set(map(fold, each[1]))]
    found = found or [
        each
        for each, (_, below) in zip(top, [*top[1:], (0, [""] * width)], strict=False)
        if any(map(heads_items, each[1], below))
    ]
    if has_header is False or not (found or (has_header and top)):
        return Header(0, [()] * width)
    # A title, such as "Subject, History", is narrower than the header.
    at, cells = max(found or top, key=lambda each: sum(map(bool, each[1])))
    return Header(at + 1, [(cell,) if cell else () for cell in cells])
