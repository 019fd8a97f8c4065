"""Choosing the marks: which columns hold them, for which rater and which criterion."""

from collections.abc import Sequence
from itertools import chain

from xl_kappa.errors import KappaError
from xl_kappa.files.headers import lettered, names_items, rest_of
from xl_kappa.files.records import Records
from xl_kappa.files.request import Request
from xl_kappa.ratings.values import MISSING, fold, read_cell
from xl_kappa.text import Text

# For each criterion, each rater's column.
Criteria = list[tuple[str, list[int]]]

_LONGEST_MARK = 25
_LOWEST_SERIAL = 1000

NO_CRITERIA = Text(
    "The raters' lists share no column of marks. Give its header or letter with --criteria."
)


def could_be_marks(records: Records, column: int) -> bool:
    """Not IDs, names or comments: those have a new value for nearly every item."""
    keys = [key for key in map(read_cell, records.sample(column)) if key not in (None, *MISSING)]
    numbers = [key for key in keys if isinstance(key, float)]
    if names_items(records.header(column)):
        return False
    if 2 * len(numbers) > len(keys):
        # Marks may all differ too, but they seldom count up, and are never this large.
        counts_up = max(numbers) - min(numbers) < 1.2 * len(keys) and len(keys) > 4
        is_serial = counts_up or min(numbers) > _LOWEST_SERIAL
        return len(set(keys)) < len(keys) or any(each % 1 for each in numbers) or not is_serial
    texts = list(map(str, keys))
    is_wordy = any(len(text) > _LONGEST_MARK or any(map(str.isdigit, text)) for text in texts)
    return len(set(keys)) <= 0.8 * len(keys) or not (len(keys) > 5 or is_wordy)


def side_by_side(records: Records, request: Request, taken: Sequence[int]) -> Criteria:
    """The criteria that are named, or else those that could be marks."""
    found = every_side_by_side(records, request, taken)
    if request.criteria or not found[0][0]:
        return found
    marks = [each for each in found if any(could_be_marks(records, at) for at in each[1])] or found
    chosen = {column for _, columns in marks for column in columns}
    parts = [_with_part(records, name, taken) for name in request.raters]
    note_unread(records, [at for own in parts for _, at in own.values() if at not in chosen])
    return marks


def every_side_by_side(records: Records, request: Request, taken: Sequence[int]) -> Criteria:
    """A rater is a column, or the part that the headers of several criteria share."""
    names = request.raters
    if not request.criteria and all(len(records.matching(name)) == 1 for name in names):
        return [("", list(map(records.find, names)))]
    parts = [_with_part(records, name, taken) for name in names]
    shared = {key: name for key, (name, _) in parts[0].items() if all(key in own for own in parts)}
    for name in request.criteria:
        if fold(name) not in shared:
            known = list(shared.values()) or ["—"]
            raise KappaError(
                Text(
                    'No header joins "{name}" to each rater\'s name. The criteria that they '
                    "share: {criteria}.",
                    name=name,
                    criteria=known,
                )
            )
    keys = list(map(fold, request.criteria)) or shared
    found = [(shared[key], [own[key][1] for own in parts]) for key in keys]
    if request.criteria:
        return found
    letters = [lettered(records.sheet, name) for name in names]
    if not found or [columns for _, columns in found] == [letters]:
        return [("", list(map(records.find, names)))]
    if None not in letters:
        raise KappaError(
            Text(
                "{names} could be column letters, or raters named in the headers. Give the whole "
                'headers for columns, or add --criteria "{criterion}" for raters.',
                names=list(names),
                criterion=found[0][0],
            )
        )
    return found


def _with_part(records: Records, name: str, taken: Sequence[int]) -> dict[str, tuple[str, int]]:
    """The rest of each header that holds the name, and its column."""
    found: dict[str, tuple[str, int]] = {}
    for column in range(len(records.names)):
        rest = None if column in taken else rest_of(records.header(column), name)
        if rest and found.setdefault(fold(rest), (rest, column))[1] != column:
            records.find(records.header(column))  # Refuses two columns of one name.
    return found


def shared_columns(lists: Sequence[Records]) -> list[list[int]]:
    """Those with one header in every list. With no headers, or one column each, by position."""
    used = [records.used_columns() for records in lists]
    if max(map(len, used)) == 1 or not any(any(records.names) for records in lists):
        return [list(columns) for columns in zip(*used, strict=False)]
    headers = map(lists[0].header, range(len(lists[0].names)))
    matches = ([each.matching(header) for each in lists] for header in headers)
    shared = [[own[0] for own in each] for each in matches if {*map(len, each)} == {1}]
    return [each for each in shared if any(map(list.__contains__, used, each))]


def in_each_list(lists: Sequence[Records], request: Request) -> Criteria:
    """With a file or sheet per rater: those that are named, or else all that could be marks."""
    found = [[records.find(name) for records in lists] for name in request.criteria]
    if not found:
        unread = [lists[0].find(name) for name in (*request.ids, *dict(request.where))]
        shared = [each for each in shared_columns(lists) if each[0] not in unread]
        is_only = len(lists[0].used_columns()) == 1
        found = [
            columns
            for columns in shared
            if is_only
            or any(
                each.sample(at) and could_be_marks(each, at)
                for each, at in zip(lists, columns, strict=True)
            )
        ]
        if not found:
            raise KappaError(NO_CRITERIA)
        chosen = [*unread, *(columns[0] for columns in found)]
        note_unread(lists[0], [each for each in lists[0].used_columns() if each not in chosen])
        refuse_decimal_commas(lists, request)
    name = lists[0].label if len(found) > 1 else lists[0].header
    return [(name(columns[0]), columns) for columns in found]


def refuse_decimal_commas(lists: Sequence[Records], request: Request) -> None:
    are_bare = all(each.sheet.separator == "," and each.names == [(), ()] for each in lists)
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


def note_unread(records: Records, columns: Sequence[int]) -> None:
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
