"""Naming the rater: by a header, by a column of names, or by a file or sheet of their own."""

from collections.abc import Sequence

from xl_kappa.errors import KappaError
from xl_kappa.files import columns
from xl_kappa.files.criteria import Criterion, Reading
from xl_kappa.files.items import id_key, ids_by_row, read_ids
from xl_kappa.files.joining import Join, RatingList
from xl_kappa.files.records import NO_ROWS, Records
from xl_kappa.files.request import Request
from xl_kappa.ratings.places import column_letters
from xl_kappa.ratings.ranges import Column
from xl_kappa.ratings.values import read_cell
from xl_kappa.text import Text, some

ALL_THE_SAME = Text(
    "Every column is the same in all the lists ({columns}). Name the marks with --criteria."
)
READ_COLUMNS = Text("Read {rows}, with marks in {columns}.")


def by_header(records: Records, request: Request) -> Reading:
    """The criteria of one row per item. With markers, a column by each mark says who gave it."""
    id_columns = list(map(records.find, request.ids))
    marker_columns = list(map(records.find, request.markers))
    criteria = columns.side_by_side(records, request, [*id_columns, *marker_columns])
    mark_columns = [column for _, by_rater in criteria for column in by_rater]
    _settle_rows(records, request, mark_columns, id_columns, marker_columns)
    names = [name for name, _ in criteria]
    marks = [_named_marks(records, name, by_rater, request) for name, by_rater in criteria]
    letters = some(list(map(records.sheet.letter, mark_columns)), 12)
    source = READ_COLUMNS(rows=records.span(), columns=letters)
    ids = read_ids(records, id_columns)
    if request.transpose and not ids:
        ids = [column_letters(number - 1) for number in records.numbers]
    if not marker_columns and len(set(map(id_key, ids))) == len(ids):
        return Reading(source, _criteria(names, marks, ids, request), records.notes)

    # A row is an item even if it has no ID.
    ids = [
        written or f"({records.sheet.place(number, mark_columns[0])})"
        for written, number in zip(ids or [""] * len(records.rows), records.numbers, strict=True)
    ]
    raters: list[str | Column]
    if marker_columns:
        raters = [_names(records, column) for column in marker_columns]
    else:
        raters = [column.name or "" for column in marks[0]]
    rating_lists = [
        RatingList(rater, ids, given)
        for rater, given in zip(raters, zip(*marks, strict=True), strict=True)
    ]
    join = Join(rating_lists, request)
    return Reading(source, _criteria(names, join.marks, join.ids, request), _notes([records], join))


def by_column(files: Sequence[Records], request: Request) -> Reading:
    """The criteria of one row per rating, in one file or in several that follow each other."""
    rating_lists = []
    names = []
    for records in files:
        item, rater, rating = map(records.find, request.long)
        id_columns = list(dict.fromkeys([item, *map(records.find, request.ids)]))
        mark_columns = list(map(records.find, request.criteria))
        if rating not in mark_columns:
            mark_columns.insert(0, rating)
        _settle_rows(records, request, mark_columns, id_columns, [rater])
        names = [records.label(column) if request.criteria else "" for column in mark_columns]
        marks = [_marks(records, column, request) for column in mark_columns]
        raters = _names(records, rater)
        rating_lists.append(RatingList(raters, read_ids(records, id_columns), marks))
    source = Text("Read {rows}: one rating per row.", rows=[records.span() for records in files])
    join = Join(rating_lists, request)
    return Reading(source, _criteria(names, join.marks, join.ids, request), _notes(files, join))


def by_list(lists: Sequence[Records], raters: Sequence[str], request: Request) -> Reading:
    """The criteria of a file or sheet per rater."""
    criteria = columns.in_each_list(lists, request)
    # For each rater: what their rows are matched by, and a column for each criterion.
    keys = []
    marks = []
    for rater, records in enumerate(lists):
        id_columns = list(map(records.find, request.ids))
        mark_columns = [by_rater[rater] for _, by_rater in criteria]
        _settle_rows(records, request, mark_columns, id_columns, [])
        keys.append(read_ids(records, id_columns))
        marks.append([_marks(records, column, request) for column in mark_columns])
    shared_ids: list[str] = []
    if request.ids:
        how = Text('by "{id}"', id=list(request.ids))
    else:
        how = Text("by row")
        keys, shared_ids = ids_by_row(lists, criteria, request)
    spans = [records.span() for records in lists]
    source = Text("Read {lists}; matched {how}.", lists=spans, how=how)
    join = Join(list(map(RatingList, raters, keys, marks)), request)
    names = [name for name, _ in criteria]
    ids = shared_ids or join.ids
    reading = Reading(source, _criteria(names, join.marks, ids, request), _notes(lists, join))
    if request.criteria or len(criteria) == 1:
        return reading
    return _without_descriptions(reading)


def _without_descriptions(reading: Reading) -> Reading:
    descriptions = list(filter(_describes_items, reading.criteria))
    names = [criterion.name for criterion in descriptions]
    if len(descriptions) == len(reading.criteria):
        raise KappaError(ALL_THE_SAME(columns=names))
    if not descriptions:
        return reading
    note = Text(
        "The same in every list, so taken to describe the items (--criteria names the "
        "marks): {columns}.",
        columns=names,
    )
    criteria = [criterion for criterion in reading.criteria if criterion not in descriptions]
    return reading._replace(criteria=criteria, notes=[*reading.notes, note])


def _describes_items(criterion: Criterion) -> bool:
    """Whether it is the same in every list, on the items that two lists or more have."""
    rows = set(zip(*(column.cells for column in criterion.columns), strict=True))
    shared = [row for row in rows if row.count(None) < len(row) - 1]
    return {len({read_cell(cell) for cell in row if cell is not None}) for row in shared} == {1}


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


def _named_marks(
    records: Records, criterion: str, by_rater: Sequence[int], request: Request
) -> list[Column]:
    """Each rater's marks, called by their header, or by the rater's part of a joined one."""
    marks = []
    for index, rater in zip(by_rater, request.raters, strict=True):
        column = _marks(records, index, request)
        if criterion:
            column.name = rater
        else:
            column.name = records.header(index) or None
        marks.append(column)
    return marks


def _names(records: Records, index: int) -> Column:
    column = records.column(index)
    column.cells = records.texts(index)
    return column


def _criteria(
    names: Sequence[str], marks: Sequence[Sequence[Column]], ids: Sequence[str], request: Request
) -> list[Criterion]:
    return [
        Criterion.of_columns(name, by_rater, ids, request)
        for name, by_rater in zip(names, marks, strict=True)
    ]


def _notes(lists: Sequence[Records], join: Join) -> list[Text]:
    return [*(note for records in lists for note in records.notes), *join.notes]
