"""The rows of plain files of marks, for `new --from`: whose script each is, and who gave what.

What is read here becomes final marks. So unlike `report`, it takes no column of marks by a guess,
and leaves no student out.
"""

from collections.abc import Sequence
from re import Pattern
from typing import NamedTuple

from xl_kappa.errors import KappaError
from xl_kappa.files import columns
from xl_kappa.files.columns import NO_CRITERIA
from xl_kappa.files.headers import ID_HEADER, NAME_HEADER, plain
from xl_kappa.files.items import id_key, ids_by_row, read_ids
from xl_kappa.files.raters import READ_COLUMNS
from xl_kappa.files.reading import Chosen
from xl_kappa.files.records import NO_ROWS, Records
from xl_kappa.files.request import Request
from xl_kappa.grading.class_list import is_summary
from xl_kappa.grading.plan import Script
from xl_kappa.grading.stored import NO_ID
from xl_kappa.ratings.places import Place, Where
from xl_kappa.ratings.values import read_cell, spelling
from xl_kappa.text import Text, some

WHICH_CRITERIA = Text(
    "Several columns may hold marks: {columns}. Name those to add up with --criteria, or the only "
    "one."
)


class Extras(NamedTuple):
    """The columns that --third, --agreed and --comment name. --third may name a rater instead."""

    third: str | None = None
    agreed: str | None = None
    comment: str | None = None


class Given(NamedTuple):
    """One rater's cells for one script, a cell for each criterion."""

    rater: str
    cells: list[object]
    places: Sequence[Where]


class FileRow(NamedTuple):
    # Rows with one key are one script.
    key: str
    # With no marks of the two markers yet.
    script: Script
    given: list[Given]
    place: Place
    # Two students may share a name, but not an ID.
    has_id: bool


class FileRows(NamedTuple):
    rows: list[FileRow]
    criteria: list[str]
    notes: list[Text]


class _Columns:
    """What each column of one file or sheet is for."""

    def __init__(self, records: Records, request: Request, extras: Extras) -> None:
        self.records = records
        self.ids = list(map(records.find, request.ids))
        self.names: list[int] = []
        self.extras = {
            field: records.find(name)
            for field, name in extras._asdict().items()
            if name and _has_column(records, name)
        }
        self.conditions = [records.find(name) for name, _ in request.where]
        # For each rater in a row: their name or the column that holds it, and their marks' columns.
        self.raters: list[tuple[str | int, list[int]]] = []

    @property
    def marks(self) -> list[int]:
        return [column for _, marks in self.raters for column in marks]

    @property
    def taken(self) -> list[int]:
        named = [rater for rater, _ in self.raters if isinstance(rater, int)]
        return [*self.ids, *self.names, *self.extras.values(), *named, *self.marks]

    @property
    def left_behind(self) -> list[int]:
        read = {*self.taken, *self.conditions}
        return [column for column in self.records.used_columns() if column not in read]

    def find_ids_and_names(self) -> None:
        """By their headers. With neither, a first column that tells the rows apart is the ID."""
        records, free = self.records, self.left_behind
        self.names = [column for column in free if _is_headed(records, column, NAME_HEADER)]
        if not self.ids:
            self.ids = [column for column in free if _is_headed(records, column, ID_HEADER)][:1]
        if not (self.ids or self.names) and free and free[0] < min(self.marks):
            texts = records.texts(free[0])
            if all(texts) and len(set(map(id_key, texts))) == len(texts):
                self.ids = free[:1]


def _is_headed(records: Records, column: int, kind: Pattern[str]) -> bool:
    """Of a header in two rows, the lower says what the column holds."""
    return any(kind.fullmatch(plain(name)) for name in records.names[column][-1:])


def _has_column(records: Records, name: str) -> bool:
    try:
        records.find(name)
    except KappaError:
        if records.matching(name):
            raise
        return False
    return True


def read_rows(chosen: Chosen, extras: Extras) -> FileRows:
    request = chosen.request
    is_a_rater = extras.third and id_key(extras.third) in map(id_key, chosen.raters)
    named = extras._replace(third=None) if is_a_rater else extras
    layouts = [_Columns(records, request, named) for records in chosen.lists]
    if chosen.raters:
        criteria = _lay_out_lists(layouts, chosen)
    elif request.long:
        criteria = _lay_out_long(layouts, request)
    else:
        criteria = _lay_out_wide(layouts[0], request)
    for field, name in named._asdict().items():
        may_be_a_rater = field == "third" and request.long
        if name and not may_be_a_rater and all(field not in layout.extras for layout in layouts):
            layouts[0].records.find(name)  # Says which columns there are.
    for layout in layouts:
        columns.refuse_twice(layout.records, layout.taken)
        layout.find_ids_and_names()
        _leave_out_summaries(layout, request)
    by_row: Sequence[Sequence[str] | None] = [None] * len(layouts)
    if chosen.raters and not request.ids:
        marks = [
            [layout.marks[criterion] for layout in layouts] for criterion in range(len(criteria))
        ]
        by_row, _ = ids_by_row(chosen.lists, list(zip(criteria, marks, strict=True)), request)
    if request.by_row:
        for layout in layouts[1:]:
            layout.ids, layout.names = [], []
    rows, notes = [], []
    for layout, keys in zip(layouts, by_row, strict=True):
        rows += _rows(layout, keys)
        notes += _notes(layout)
    return FileRows(rows, criteria, notes)


def _lay_out_wide(layout: _Columns, request: Request) -> list[str]:
    records, third = layout.records, layout.extras.get("third")
    markers = list(map(records.find, request.markers))
    criteria = columns.every_side_by_side(records, request, [*layout.taken, *markers])
    if not request.criteria:
        criteria = _the_only_one([records] * len(request.raters), criteria)
    for rater, typed in enumerate(request.raters):
        marks = [by_rater[rater] for _, by_rater in criteria]
        if marks != [third]:
            name = typed if criteria[0][0] else records.header(marks[0])
            layout.raters.append((markers[rater] if markers else name, marks))
    return [name for name, _ in criteria]


def _lay_out_long(layouts: Sequence[_Columns], request: Request) -> list[str]:
    for layout in layouts:
        item, rater, rating = map(layout.records.find, request.long)
        marks = list(map(layout.records.find, request.criteria))
        layout.ids = list(dict.fromkeys([item, *layout.ids]))
        layout.raters = [(rater, marks if rating in marks else [rating, *marks])]
    return list(map(layouts[0].records.label, layouts[0].marks))


def _lay_out_lists(layouts: Sequence[_Columns], chosen: Chosen) -> list[str]:
    request, lists = chosen.request, chosen.lists
    keys = list(map(id_key, chosen.raters))
    for name in chosen.raters:
        if keys.count(id_key(name)) > 1:
            raise KappaError(Text('{option} has "{value}" twice.', option="--raters", value=name))
    marks = [[records.find(name) for records in lists] for name in request.criteria]
    if not marks:
        read = [*layouts[0].taken, *layouts[0].conditions]
        marks = [shared for shared in columns.shared_columns(lists) if shared[0] not in read]
        columns.refuse_decimal_commas(lists, request)
    criteria = [(lists[0].label(shared[0]), shared) for shared in marks]
    if not request.criteria:
        criteria = _the_only_one(lists, criteria)
    for index, (layout, rater) in enumerate(zip(layouts, chosen.raters, strict=True)):
        layout.raters = [(rater, [shared[index] for _, shared in criteria])]
    return [name for name, _ in criteria]


def _the_only_one(
    lists: Sequence[Records], criteria: columns.CriterionColumns
) -> columns.CriterionColumns:
    """Of the columns that all the raters have, the one that may hold marks."""
    if len(criteria) > 1:
        criteria = [
            criterion for criterion in criteria if any(map(_may_hold_marks, lists, criterion[1]))
        ]
    if len(criteria) > 1:
        raise KappaError(WHICH_CRITERIA(columns=[name for name, _ in criteria]))
    if not criteria:
        raise KappaError(NO_CRITERIA)
    return criteria


def _may_hold_marks(records: Records, column: int) -> bool:
    cells = records.sample(column)
    if not cells or any(_is_headed(records, column, kind) for kind in (ID_HEADER, NAME_HEADER)):
        return False
    has_numbers = any(isinstance(read_cell(cell), float) for cell in cells)
    return has_numbers or columns.could_be_marks(records, column)


def _leave_out_summaries(layout: _Columns, request: Request) -> None:
    """Rows such as Total go, and so do lines that hold nothing but signs."""
    records = layout.records
    labelling = [*layout.ids, *layout.names] or range(min(layout.marks))
    labels = zip(*map(records.texts, labelling), strict=True)
    summaries = [
        index for index, texts in enumerate(labels) if is_summary(next(filter(None, texts), ""))
    ]
    records.leave_out(summaries, Text("as totals or averages"))
    texts = ("".join(map(str, row)) for row in records.rows)
    lines_of_signs = [index for index, text in enumerate(texts) if not any(map(str.isalnum, text))]
    records.leave_out(
        lines_of_signs if layout.ids or layout.names else (), Text("for having no name or ID")
    )
    if not records.rows:
        raise KappaError(NO_ROWS(where=records.sheet.title()))
    if request.blank is not None:
        records.refuse_unclear_blanks(layout.marks)


def _rows(layout: _Columns, keys: Sequence[str] | None) -> list[FileRow]:
    """`keys` is given where lists are matched by their order."""
    records, empty = layout.records, [""] * len(layout.records.rows)
    ids = read_ids(records, layout.ids) or empty
    parts = zip(*map(records.texts, layout.names), strict=True)
    names = [spelling(" ".join(texts)) for texts in parts] or empty
    are_names = all(_is_headed(records, column, NAME_HEADER) for column in layout.ids)
    raters = [
        records.texts(rater) if isinstance(rater, int) else [rater] * len(empty)
        for rater, _ in layout.raters
    ]
    rows = []
    for index, (cells, number) in enumerate(zip(records.rows, records.numbers, strict=True)):
        extras = {field: cells[column] for field, column in layout.extras.items()}
        extras["comment"] = spelling(extras.get("comment", ""))
        script = Script(spelling(ids[index]), names[index], **extras)
        given = [
            Given(
                spelling(named[index]),
                [cells[column] for column in marks],
                [records.sheet.place(number, column) for column in marks],
            )
            for named, (_, marks) in zip(raters, layout.raters, strict=True)
        ]
        place = records.sheet.place(number, [*layout.ids, *layout.names, *layout.marks][0])
        key = keys[index] if keys else id_key(script.known_by)
        if not (layout.ids or layout.names):
            key = key or str(place)
        if key:
            rows.append(FileRow(key, script, given, place, bool(script.id) and not are_names))
        elif any(cells[column] != "" for column in (*layout.marks, *layout.extras.values())):
            raise KappaError(NO_ID(place=place))
    return rows


def _notes(layout: _Columns) -> list[Text]:
    records = layout.records
    marks = some(list(map(records.label, layout.marks)), 12)
    notes = [READ_COLUMNS(rows=records.span(), columns=marks), *records.notes]
    if left := layout.left_behind:
        left_behind = Text(
            "Columns of {where} that are left behind: {columns}. --agreed and --comment each "
            "bring one in."
        )
        notes.append(
            left_behind(where=records.sheet.title(), columns=list(map(records.label, left)))
        )
    return notes
