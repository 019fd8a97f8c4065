"""Naming the item: by its ID, or by its row in lists that are in one order."""

from collections.abc import Sequence

from xl_kappa.errors import KappaError
from xl_kappa.files.columns import CriterionColumns, could_be_marks, shared_columns
from xl_kappa.files.headers import names_items
from xl_kappa.files.records import Records
from xl_kappa.files.request import Request
from xl_kappa.ratings.values import fold
from xl_kappa.text import Text

# Lists that have this share of a column's values in common list the same items.
_MOSTLY = 0.7

OTHER_ORDER = Text(
    'The lists differ in their column "{name}". Name the column of IDs with --id, or add --by-row '
    "if the lists are in one order."
)
DO_NOT_LINE_UP = Text(
    "The lists cannot be matched by row: {lists}. Name the column of IDs with --id."
)


def id_key(text: str) -> str:
    """What IDs are compared by. They keep their zeros and all their digits; only 7.0 is 7."""
    return fold(text).removesuffix(".0")


def read_ids(records: Records, columns: Sequence[int]) -> list[str]:
    """Each row's ID, from one column or several, and "" where all are empty."""
    parts = list(map(records.texts, columns))
    if len(parts) == 1:
        return parts[0]
    # Quoted, so that A / B with C is not A with B / C.
    parts = [[f'"{text}"' if "/" in text else text for text in texts] for texts in parts]
    return [" / ".join(row) if any(row) else "" for row in zip(*parts, strict=True)]


def ids_by_row(
    lists: Sequence[Records], criteria: CriterionColumns, request: Request
) -> tuple[list[list[str]], list[str]]:
    """Each list's positions as its IDs, and the items' own IDs if the lists have the same."""
    shared_ids = []
    if not request.by_row:
        shared_ids = _checked_ids(lists, criteria if request.criteria else [])
    positions: list[Sequence[int]]
    if request.where or shared_ids or all(map(_names_every_item, lists)):
        positions = [range(1, len(records.rows) + 1) for records in lists]
    else:
        # With nothing else in it, an empty row is an item that has no marks.
        positions = [[number - records.start for number in records.numbers] for records in lists]
    lengths = {numbers[-1] if numbers else 0 for numbers in positions}
    has_headers = {any(records.names) for records in lists}
    if len(lengths) > 1 or len(has_headers) > 1:
        raise KappaError(DO_NOT_LINE_UP(lists=[records.span() for records in lists]))
    return [list(map(str, numbers)) for numbers in positions], shared_ids


def _checked_ids(lists: Sequence[Records], named: CriterionColumns) -> list[str]:
    """The IDs that show the lists to be in one order, if any. Signs of another order are refused.

    Naming criteria only removes doubts.
    """
    marks = [columns for _, columns in named]
    naming = []
    for rater, records in enumerate(lists):
        marked = [columns[rater] for columns in marks]
        naming.append([column for column in _naming_columns(records) if column not in marked])
    compared = [columns for columns in shared_columns(lists) if columns not in marks]
    doubtful_column = None
    if all(naming):
        first_naming = [columns[0] for columns in naming]
        if first_naming not in compared:
            compared.append(first_naming)
    elif any(naming):
        rater = next(rater for rater, columns in enumerate(naming) if columns)
        doubtful_column = lists[rater].label(naming[rater][0])
    shared_ids: list[str] = []
    for columns in compared:
        ids = [records.texts(column) for records, column in zip(lists, columns, strict=True)]
        keys = [list(map(id_key, texts)) for texts in ids]
        are_unique = all(len(set(listed) - {""}) == len(listed) for listed in keys)
        is_naming = columns[0] in naming[0]
        if keys.count(keys[0]) == len(keys):
            if are_unique and not _are_row_numbers(keys[0]):
                shared_ids = shared_ids or ids[0]
        elif (are_unique or is_naming) and _are_reordered(keys):
            raise KappaError(OTHER_ORDER(name=lists[0].label(columns[0])))
        elif is_naming:
            doubtful_column = doubtful_column or lists[0].label(columns[0])
    if doubtful_column and not shared_ids:
        raise KappaError(OTHER_ORDER(name=doubtful_column))
    return shared_ids


def _are_row_numbers(keys: Sequence[str]) -> bool:
    """Whether they count from 0 or 1, and so would line up in any two lists."""
    return keys[0] in ("0", "1") and keys[-1].isdigit()


def _are_reordered(lists: list[list[str]]) -> bool:
    """Whether they hold mostly the same values, but not in the same rows."""
    common = set(lists[0]).intersection(*lists)
    if len(common) <= max(2, _MOSTLY * len(set(lists[0]))):
        return False
    orders = [[key if key in common else None for key in keys] for keys in lists]
    return orders.count(orders[0]) < len(orders)


def _names_every_item(records: Records) -> bool:
    return records.is_named_by(_naming_columns(records))


def _naming_columns(records: Records) -> list[int]:
    """Those left of the marks, or headed like IDs. Other words to the right are comments."""
    used = records.used_columns()
    first_mark = next((column for column in used if could_be_marks(records, column)), used[-1])
    return [column for column in used if column < first_mark or names_items(records.header(column))]
