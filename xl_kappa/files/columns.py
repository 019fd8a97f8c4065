"""Choosing the marks: which columns hold them, for which rater and which criterion."""

from collections.abc import Sequence
from itertools import chain
from typing import NamedTuple

from xl_kappa.errors import KappaError
from xl_kappa.files.headers import lettered, names_items, rest_of
from xl_kappa.files.records import Records
from xl_kappa.files.request import Request
from xl_kappa.ratings.values import MISSING, fold, read_cell
from xl_kappa.text import Text

# For each criterion, each rater's column.
CriterionColumns = list[tuple[str, list[int]]]

_LONGEST_MARK = 25
_LOWEST_SERIAL = 1000

NO_CRITERIA = Text(
    "The raters' lists share no column of marks. Give its header or letter with --criteria."
)


def could_be_marks(records: Records, column: int) -> bool:
    """False for IDs, names and comments, which have a new value for nearly every item."""
    keys = [key for key in map(read_cell, records.sample(column)) if key not in (None, *MISSING)]
    numbers = [key for key in keys if isinstance(key, float)]
    if names_items(records.header(column)):
        return False
    if 2 * len(numbers) > len(keys):
        # Marks may all differ too, but they seldom count up, and are never this large.
        counts_up = max(numbers) - min(numbers) < 1.2 * len(keys) and len(keys) > 4
        is_serial = counts_up or min(numbers) > _LOWEST_SERIAL
        return len(set(keys)) < len(keys) or any(number % 1 for number in numbers) or not is_serial
    texts = list(map(str, keys))
    is_wordy = any(len(text) > _LONGEST_MARK or any(map(str.isdigit, text)) for text in texts)
    return len(set(keys)) <= 0.8 * len(keys) or not (len(keys) > 5 or is_wordy)


def side_by_side(records: Records, request: Request, taken: Sequence[int]) -> CriterionColumns:
    """The criteria that are named, or else those that could be marks."""
    criteria = every_side_by_side(records, request, taken)
    first_name, _ = criteria[0]
    if request.criteria or not first_name:
        return criteria
    likely = [
        (name, columns)
        for name, columns in criteria
        if any(could_be_marks(records, column) for column in columns)
    ]
    criteria = likely or criteria
    chosen = {column for _, columns in criteria for column in columns}
    unread = [
        header.column
        for rater in request.raters
        for header in _joined_headers(records, rater, taken).values()
        if header.column not in chosen
    ]
    _note_unread(records, unread)
    return criteria


def every_side_by_side(
    records: Records, request: Request, taken: Sequence[int]
) -> CriterionColumns:
    """All the raters' criteria. A rater is a column, or a part that several headers share."""
    raters = request.raters
    if not request.criteria and all(len(records.matching(rater)) == 1 for rater in raters):
        return [("", list(map(records.find, raters)))]
    by_rater = [_joined_headers(records, rater, taken) for rater in raters]
    shared = {
        key: (header.criterion, [headers[key].column for headers in by_rater])
        for key, header in by_rater[0].items()
        if all(key in headers for headers in by_rater)
    }
    criteria = list(shared.values())
    for name in request.criteria:
        if fold(name) not in shared:
            raise KappaError(
                Text(
                    'No header joins "{name}" to each rater\'s name. The criteria that they '
                    "share: {criteria}.",
                    name=name,
                    criteria=[criterion for criterion, _ in criteria] or ["—"],
                )
            )
    if request.criteria:
        return [shared[fold(name)] for name in request.criteria]
    as_letters = [lettered(records.sheet, rater) for rater in raters]
    if not criteria or [columns for _, columns in criteria] == [as_letters]:
        return [("", list(map(records.find, raters)))]
    if None not in as_letters:
        raise KappaError(
            Text(
                "{names} could be column letters, or raters named in the headers. Give the whole "
                'headers for columns, or add --criteria "{criterion}" for raters.',
                names=list(raters),
                criterion=criteria[0][0],
            )
        )
    return criteria


class _JoinedHeader(NamedTuple):
    # What the header says beside the rater's name.
    criterion: str
    column: int


def _joined_headers(records: Records, rater: str, taken: Sequence[int]) -> dict[str, _JoinedHeader]:
    """The headers that hold the rater's name, by their criterion in folded form."""
    headers: dict[str, _JoinedHeader] = {}
    for column in range(len(records.names)):
        criterion = None if column in taken else rest_of(records.header(column), rater)
        if not criterion:
            continue
        if fold(criterion) in headers:
            records.find(records.header(column))  # Refuses two columns of one name.
        else:
            headers[fold(criterion)] = _JoinedHeader(criterion, column)
    return headers


def shared_columns(lists: Sequence[Records]) -> list[list[int]]:
    """Those with one header in every list. With no headers, or one column each, by position."""
    used = [records.used_columns() for records in lists]
    if max(map(len, used)) == 1 or not any(any(records.names) for records in lists):
        return [list(columns) for columns in zip(*used, strict=False)]
    shared = []
    for header in map(lists[0].header, range(len(lists[0].names))):
        matches = [records.matching(header) for records in lists]
        if all(len(match) == 1 for match in matches):
            columns = [match[0] for match in matches]
            if any(column in filled for column, filled in zip(columns, used, strict=True)):
                shared.append(columns)
    return shared


def in_each_list(lists: Sequence[Records], request: Request) -> CriterionColumns:
    """The criteria of a list per rater: those that are named, or else all that could be marks."""
    if request.criteria:
        marks = [[records.find(name) for records in lists] for name in request.criteria]
    else:
        marks = _likely_marks(lists, request)
        refuse_decimal_commas(lists, request)
    name_of = lists[0].label if len(marks) > 1 else lists[0].header
    return [(name_of(columns[0]), columns) for columns in marks]


def _likely_marks(lists: Sequence[Records], request: Request) -> list[list[int]]:
    """The shared columns that could be marks. The rest are named in a note."""

    def has_marks(records: Records, column: int) -> bool:
        return bool(records.sample(column)) and could_be_marks(records, column)

    first = lists[0]
    taken = [first.find(name) for name in (*request.ids, *dict(request.where))]
    marks = [columns for columns in shared_columns(lists) if columns[0] not in taken]
    used = first.used_columns()
    if len(used) != 1:
        marks = [columns for columns in marks if any(map(has_marks, lists, columns))]
    if not marks:
        raise KappaError(NO_CRITERIA)
    taken += [columns[0] for columns in marks]
    _note_unread(first, [column for column in used if column not in taken])
    return marks


def refuse_decimal_commas(lists: Sequence[Records], request: Request) -> None:
    are_bare = all(
        records.sheet.separator == "," and records.names == [(), ()] for records in lists
    )
    if are_bare and not request.ids and all(map(str.isdigit, chain(*lists[0].rows))):
        line = ",".join(lists[0].rows[0])
        raise KappaError(
            Text(
                'In {where}, "{line}" could be a decimal or two columns. Add a header row to the '
                "file.",
                where=lists[0].sheet.title(),
                line=line,
            )
        )


def _note_unread(records: Records, columns: Sequence[int]) -> None:
    if columns:
        records.notes.append(
            Text(
                "Columns not taken for marks (--criteria names the marks): {columns}.",
                columns=list(map(records.label, columns)),
            )
        )


def refuse_twice(records: Records, chosen: Sequence[int]) -> None:
    for column in chosen:
        if chosen.count(column) > 1:
            raise KappaError(
                Text(
                    'The column "{name}" is chosen twice. Choose each one once.',
                    name=records.label(column),
                )
            )
