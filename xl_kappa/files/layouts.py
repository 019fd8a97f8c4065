"""The layouts that ratings come in: wide, long, a file or sheet per rater, and counts."""

from collections.abc import Sequence

from xl_kappa.cells.counts import read_table
from xl_kappa.cells.edges import refuse_strays
from xl_kappa.cells.ranges import Block, Column, column_letters
from xl_kappa.cells.ratings import check_size
from xl_kappa.cells.values import fold, read_cell
from xl_kappa.errors import KappaError
from xl_kappa.files.guessing import Profile, undecided_by_id
from xl_kappa.files.joining import Join, Part, id_key, read_ids, repeated
from xl_kappa.files.records import Records
from xl_kappa.files.request import Criterion, Reading, Request
from xl_kappa.files.sheets import Sheet
from xl_kappa.messages import Text
from xl_kappa.messages import files as words


def read_counts(sheet: Sheet, area: tuple[int, int, int, int], request: Request) -> Reading:
    top, left, height, width = area
    address = f"{column_letters(left)}{top + 1}:{column_letters(left + width - 1)}{top + height}"
    rows = [row[left : left + width] for row in sheet.rows[top : top + height]]
    pair = read_table(Block(rows, address, "--range"), request.scale, request.missing)
    return Reading(words.READ_TABLE(where=sheet.title(), area=address), [Criterion("", pair)])


def _span(records: Records) -> Text:
    where, numbers = records.sheet.title(), records.numbers or [records.start]
    return words.ROWS_OF(where=where, first=numbers[0], last=numbers[-1])


def _records(sheet: Sheet, request: Request, *wanted: str) -> Records:
    return Records.of(sheet, request.scale, [*wanted, *filter(None, [request.id])])


def _distinct(columns: Sequence[int | None], records: Records) -> None:
    for column in repeated([each for each in columns if each is not None]):
        raise KappaError(words.COLUMN_TWICE(name=records.label(column)))


def read_wide(sheet: Sheet, request: Request) -> Reading:
    records = _records(sheet, request, *request.raters)
    id_column = records.find(request.id) if request.id else None
    groups = _wide_columns(records, request)
    chosen = [column for columns in groups.values() for column in columns]
    _distinct([*chosen, id_column], records)
    records.drop_summaries(chosen, id_column)
    check_size(len(request.raters), len(records.rows))
    criteria = []
    for criterion, columns in groups.items():
        names = [
            " ".join(each for each in records.names[column] if each != criterion)
            for column in columns
        ]
        marks = [
            records.column(column, name or None)
            for column, name in zip(columns, names, strict=True)
        ]
        refuse_strays(marks, request.scale)
        criteria.append(Criterion(criterion, marks))
    ids = None if id_column is None else records.cells(id_column)
    if ids and (twice := repeated(ids)):
        records.notes.append(words.REPEATED_ROWS(count=len(twice), ids=words.some(twice)))
    source = words.READ_COLUMNS(
        rows=_span(records), columns=words.some(list(map(column_letters, chosen)), 12)
    )
    return Reading(source, criteria, ids, records.notes)


def _wide_columns(records: Records, request: Request) -> dict[str, list[int]]:
    """Each criterion's columns. Under a two-row header, a rater's name may head several."""
    matches = [records.matching(name) for name in request.raters]
    by_criterion = [
        {
            fold(each): (each, column)
            for column in columns
            for each in records.names[column]
            if fold(each) != fold(name)
        }
        for name, columns in zip(request.raters, matches, strict=True)
    ]
    several = max(map(len, matches)) > 1 or request.criteria
    if (
        not several
        or any(len(own) != len(columns) for own, columns in zip(by_criterion, matches, strict=True))
        or not all(matches)
    ):
        if request.criteria and all(len(each) < 2 for each in records.names):
            raise KappaError(words.CRITERIA_NEED_PARTS)
        return {"": [records.find(name) for name in request.raters]}
    groups = {}
    for name in request.criteria or [name for name, _ in by_criterion[0].values()]:
        if not all(fold(name) in own for own in by_criterion):
            known = [each for each, _ in by_criterion[0].values()]
            raise KappaError(words.NO_COLUMN(name=name, where=records.sheet.title(), columns=known))
        groups[by_criterion[0][fold(name)][0]] = [own[fold(name)][1] for own in by_criterion]
    return groups


def read_long(sheet: Sheet, request: Request) -> Reading:
    records = _records(sheet, request, *request.long)
    item, rater, rating = chosen = [records.find(name) for name in request.long]
    _distinct(chosen, records)
    records.drop_summaries([rating], item)
    ids, names = read_ids(records, item), read_ids(records, rater)
    keys = {name: id_key(name) for name in dict.fromkeys(names)}
    rows: dict[str, list[int]] = {}
    for index, name in enumerate(names):
        rows.setdefault(keys[name], []).append(index)
    for index in rows.pop("", ()):
        if read_cell(records.rows[index][rating]) is not None:
            raise KappaError(
                words.NO_RATER(place=records.sheet.place(records.numbers[index], rater))
            )
    for name in request.raters:
        if id_key(name) not in rows:
            raise KappaError(words.NO_SUCH_RATER(name=name, raters=words.some(list(keys), 20)))
    wanted = [rows[key] for key in dict.fromkeys(map(id_key, request.raters)) or sorted(rows)]
    check_size(len(wanted), len(set(ids)))
    join = Join(
        [Part(names[own[0]], records, own, [ids[index] for index in own]) for own in wanted]
    )
    marks = [join.column(each, rating) for each in range(len(wanted))]
    source = words.READ_LONG(rows=_span(records), raters=len(wanted))
    return Reading(source, [Criterion("", marks)], join.ids, [*records.notes, *join.notes])


def read_apart(sheets: Sequence[Sheet], names: Sequence[str], request: Request) -> Reading:
    """One file or sheet per rater."""
    lists = [_records(sheet, request, *request.criteria) for sheet in sheets]
    id_columns = [records.find(request.id) if request.id else None for records in lists]
    criteria = [[records.find(name) for records in lists] for name in request.criteria]
    notes = []
    if not criteria:
        criteria, left_out = _shared_criteria(lists, id_columns[0])
        notes = [words.COLUMNS_LEFT_OUT(columns=left_out)] if left_out else []
    for records, id_column, *columns in zip(lists, id_columns, *criteria, strict=True):
        _distinct([*columns, id_column], records)
        records.drop_summaries(columns, id_column)
    if request.id:
        ids = [read_ids(each, each.find(request.id)) for each in lists]
    else:
        ids = _lined_up(lists, criteria)
    parts = [
        Part(name, each, range(len(own)), own)
        for name, each, own in zip(names, lists, ids, strict=True)
    ]
    join = Join(parts)
    check_size(len(parts), len(join.ids))
    found = []
    for columns in criteria:
        marks: list[Column] = [join.column(rater, column) for rater, column in enumerate(columns)]
        refuse_strays(marks, request.scale)
        found.append(Criterion(" / ".join(lists[0].names[columns[0]]), marks))
    how = words.BY_ID(id=request.id) if request.id else words.BY_ROW
    source = words.READ_APART(lists=[_span(records) for records in lists], how=how)
    return Reading(
        source,
        found,
        join.ids,
        [*notes, *(note for each in lists for note in each.notes), *join.notes],
    )


def _shared_columns(lists: Sequence[Records]) -> list[list[int]]:
    """The columns that have one header in every list. Lists of one column need no header."""
    used = [records.used_columns() for records in lists]
    if all(len(columns) == 1 for columns in used):
        return [[columns[0] for columns in used]]
    found = ([each.matching(lists[0].label(column)) for each in lists] for column in used[0])
    return [
        [own[0] for own in matches] for matches in found if all(len(own) == 1 for own in matches)
    ]


def _shared_criteria(
    lists: Sequence[Records], id_column: int | None
) -> tuple[list[list[int]], list[str]]:
    shared = [columns for columns in _shared_columns(lists) if columns[0] != id_column]
    criteria = [
        columns
        for columns in shared
        if len(lists[0].used_columns()) == 1 or Profile(lists[0], columns[0]).could_be_marks
    ]
    if not criteria:
        raise KappaError(words.NO_CRITERIA)
    taken = {id_column, *(columns[0] for columns in criteria)}
    return criteria, [lists[0].label(each) for each in lists[0].used_columns() if each not in taken]


def _lined_up(lists: Sequence[Records], criteria: list[list[int]]) -> list[list[str]]:
    """IDs for lists that are matched by row, which they are only if nothing speaks against it."""
    proof = None
    for columns in _shared_columns(lists):
        profile = Profile(lists[0], columns[0])
        # New words to the right of the marks are comments, unless their header says otherwise.
        may_name = profile.has_id_header or columns[0] < min(criteria)[0]
        if columns not in criteria and profile.could_be_ids and may_name:
            ids = [
                read_ids(records, column) for records, column in zip(lists, columns, strict=True)
            ]
            if any(list(map(id_key, own)) != list(map(id_key, ids[0])) for own in ids[1:]):
                raise undecided_by_id(lists[0], columns[0])
            proof = proof or (None if repeated(ids[0]) or "" in ids[0] else ids)
    if proof:
        return proof
    # With nothing else to go by, an empty row may be an item that has no marks.
    offsets = [[str(number - records.start) for number in records.numbers] for records in lists]
    unshared_ids = any(
        Profile(records, column).could_be_ids
        for records, *own in zip(lists, *_shared_columns(lists), strict=True)
        for column in records.used_columns()
        if column not in own and column < min(own, default=0)
    )
    if unshared_ids or len({own[-1] if own else "" for own in offsets}) > 1:
        raise KappaError(words.DO_NOT_LINE_UP(lists=[_span(records) for records in lists]))
    return offsets
