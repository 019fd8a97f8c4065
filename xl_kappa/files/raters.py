"""Naming the rater: by a header, by a column of names, or by a file or sheet of their own."""

from collections.abc import Sequence

from xl_kappa.errors import KappaError
from xl_kappa.files import columns
from xl_kappa.files.items import id_key, ids_by_row, read_ids
from xl_kappa.files.joining import Join, RatingList
from xl_kappa.files.records import NO_ROWS, Records
from xl_kappa.files.request import CriterionMarks, Reading, Request
from xl_kappa.ratings.places import column_letters
from xl_kappa.ratings.ranges import Column
from xl_kappa.ratings.values import read_cell
from xl_kappa.text import Text, some

ALL_THE_SAME = Text(
    "Every column is the same in all the lists ({columns}). Name the marks with --criteria."
)
READ_COLUMNS = Text("Read {rows}, with marks in {columns}.")


def by_header(records: Records, request: Request) -> Reading:
    """One row per item. With markers, a column beside each mark says who gave it."""
    id_columns = list(map(records.find, request.ids))
    markers = list(map(records.find, request.markers))
    criteria = columns.side_by_side(records, request, [*id_columns, *markers])
    chosen = [column for _, own in criteria for column in own]
    _settle_rows(records, request, chosen, id_columns, markers)
    names, marks = [name for name, _ in criteria], []
    for criterion, own in criteria:
        marks.append([_marks(records, column, request) for column in own])
        for column, at, name in zip(marks[-1], own, request.raters, strict=True):
            column.name = name if criterion else records.header(at) or None
    letters = some(list(map(records.sheet.letter, chosen)), 12)
    source = READ_COLUMNS(rows=records.span(), columns=letters)
    ids = read_ids(records, id_columns)
    if request.transpose and not ids:
        ids = [column_letters(number - 1) for number in records.numbers]
    if not markers and len(set(map(id_key, ids))) == len(ids):
        return Reading(source, list(map(CriterionMarks, names, marks)), ids, records.notes)
    # A row is an item even if it has no ID.
    ids = [
        written or f"({records.sheet.place(number, chosen[0])})"
        for written, number in zip(ids or [""] * len(records.rows), records.numbers, strict=True)
    ]
    raters: list[str | Column] = [_names(records, each) for each in markers]
    raters = raters or [each.name or "" for each in marks[0]]
    lists = list(map(RatingList, raters, [ids] * len(raters), zip(*marks, strict=True)))
    return _joined(source, names, lists, [records], request)


def by_column(files: Sequence[Records], request: Request) -> Reading:
    """One row per rating, in one file or in several that follow each other."""
    lists, names = [], []
    for records in files:
        item, rater, rating = map(records.find, request.long)
        id_columns = list(dict.fromkeys([item, *map(records.find, request.ids)]))
        marks = list(map(records.find, request.criteria))
        marks = marks if rating in marks else [rating, *marks]
        _settle_rows(records, request, marks, id_columns, [rater])
        names = [records.label(each) if request.criteria else "" for each in marks]
        given = [_marks(records, each, request) for each in marks]
        lists.append(RatingList(_names(records, rater), read_ids(records, id_columns), given))
    source = Text("Read {rows}: one rating per row.", rows=[records.span() for records in files])
    return _joined(source, names, lists, files, request)


def by_list(lists: Sequence[Records], raters: Sequence[str], request: Request) -> Reading:
    """A file or sheet per rater."""
    criteria = columns.in_each_list(lists, request)
    ids, marks, own_ids = [], [], list[str]()
    for rater, records in enumerate(lists):
        id_columns = list(map(records.find, request.ids))
        own = [each[rater] for _, each in criteria]
        _settle_rows(records, request, own, id_columns, [])
        ids.append(read_ids(records, id_columns))
        marks.append([_marks(records, column, request) for column in own])
    if not request.ids:
        ids, own_ids = ids_by_row(lists, criteria, request)
    how = Text('by "{id}"', id=list(request.ids)) if request.ids else Text("by row")
    source = Text(
        "Read {lists}; matched {how}.", lists=[records.span() for records in lists], how=how
    )
    names = [name for name, _ in criteria]
    reading = _joined(source, names, list(map(RatingList, raters, ids, marks)), lists, request)
    reading = reading._replace(ids=own_ids or reading.ids)
    return reading if request.criteria or len(criteria) == 1 else _without_descriptions(reading)


def _without_descriptions(reading: Reading) -> Reading:
    """A column that is the same in every list describes the items."""

    def describes(criterion: CriterionMarks) -> bool:
        marks = criterion.marks if isinstance(criterion.marks, list) else []
        rows = set(zip(*(column.cells for column in marks), strict=True))
        shared = [row for row in rows if row.count(None) < len(row) - 1]
        return {len({read_cell(cell) for cell in row if cell is not None}) for row in shared} == {1}

    same = list(filter(describes, reading.criteria))
    names = [each.name for each in same]
    if len(same) == len(reading.criteria):
        raise KappaError(ALL_THE_SAME(columns=names))
    notes = [
        *reading.notes,
        *[
            Text(
                "The same in every list, so taken to describe the items (--criteria names the "
                "marks): {columns}.",
                columns=names,
            )
        ]
        * bool(same),
    ]
    return reading._replace(criteria=[c for c in reading.criteria if c not in same], notes=notes)


def _settle_rows(
    records: Records, request: Request, marks: list[int], ids: list[int], raters: list[int]
) -> None:
    columns.refuse_twice(records, [*marks, *ids, *raters])
    records.drop_summaries(marks, ids)
    if not records.rows:
        raise KappaError(NO_ROWS(where=records.sheet.title()))
    if request.blank is not None:
        records.refuse_unclear_blanks(marks)


def _marks(records: Records, index: int, request: Request) -> Column:
    column = records.column(index)
    if request.blank is not None:
        blanks = {cell for cell in set(column.cells) if read_cell(cell) is None}
        column.cells = [request.blank if cell in blanks else cell for cell in column.cells]
    return column


def _names(records: Records, index: int) -> Column:
    column = records.column(index)
    column.cells = records.texts(index)
    return column


def _joined(
    source: Text,
    criteria: Sequence[str],
    lists: Sequence[RatingList],
    files: Sequence[Records],
    request: Request,
) -> Reading:
    join = Join(lists, request)
    notes = [*(note for records in files for note in records.notes), *join.notes]
    return Reading(source, list(map(CriterionMarks, criteria, join.marks)), join.ids, notes)
