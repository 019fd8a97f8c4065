"""Naming the item: by its ID, or by its row in lists that are in one order."""

from collections.abc import Sequence

from xl_kappa.errors import KappaError
from xl_kappa.files.columns import Criteria, could_be_marks, shared_columns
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
    """Codes keep their zeros and all their digits; only 7.0 is 7."""
    return fold(text).removesuffix(".0")


def read_ids(records: Records, columns: Sequence[int]) -> list[str]:
    """Each row's ID, from one column or several, and "" where all are empty."""
    parts = list(map(records.texts, columns))
    if len(parts) == 1:
        return parts[0]
    # Quoted, so that A / B with C is not A with B / C.
    parts = [[f'"{text}"' if "/" in text else text for text in own] for own in parts]
    return [" / ".join(row) if any(row) else "" for row in zip(*parts, strict=True)]


def ids_by_row(
    lists: Sequence[Records], criteria: Criteria, request: Request
) -> tuple[list[list[str]], list[str]]:
    """Each list's positions as its IDs, and the items' own IDs if the lists have the same."""
    own_ids = [] if request.by_row else _checked_ids(lists, criteria if request.criteria else [])
    positions: list[Sequence[int]]
    if request.where or own_ids or all(each.is_named_by(_naming_columns(each)) for each in lists):
        positions = [range(1, len(records.rows) + 1) for records in lists]
    else:
        # With nothing else in it, an empty row is an item that has no marks.
        positions = [[number - records.start for number in records.numbers] for records in lists]
    has_headers = {any(records.names) for records in lists}
    if len({own[-1] if own else 0 for own in positions}) > 1 or len(has_headers) > 1:
        raise KappaError(DO_NOT_LINE_UP(lists=[records.span() for records in lists]))
    return [list(map(str, own)) for own in positions], own_ids


def _checked_ids(lists: Sequence[Records], named: Criteria) -> list[str]:
    """Refuses lists whose columns speak against one order. Naming criteria only removes doubts."""
    marks = [columns for _, columns in named]
    naming = [
        [each for each in _naming_columns(records) if all(own[rater] != each for own in marks)]
        for rater, records in enumerate(lists)
    ]
    compared = [each for each in shared_columns(lists) if each not in marks]
    firsts = [own[0] for own in naming if own]
    if len(firsts) == len(lists) and firsts not in compared:
        compared.append(firsts)
    proof: list[str] = []
    doubt = None
    if 0 < len(firsts) < len(lists):
        doubt = next(each.label(own[0]) for each, own in zip(lists, naming, strict=True) if own)
    for columns in compared:
        ids = [each.texts(at) for each, at in zip(lists, columns, strict=True)]
        keys = [list(map(id_key, own)) for own in ids]
        are_unique = all(len(set(own) - {""}) == len(own) for own in keys)
        is_naming = columns[0] in naming[0]
        if keys.count(keys[0]) == len(keys):
            # Rows numbered from 1 would line up in any two lists.
            if are_unique and not (keys[0][0] in ("0", "1") and keys[0][-1].isdigit()):
                proof = proof or ids[0]
        elif (are_unique or is_naming) and _are_reordered(keys):
            raise KappaError(OTHER_ORDER(name=lists[0].label(columns[0])))
        elif is_naming:
            doubt = doubt or lists[0].label(columns[0])
    if doubt and not proof:
        raise KappaError(OTHER_ORDER(name=doubt))
    return proof


def _are_reordered(lists: list[list[str]]) -> bool:
    common = set(lists[0]).intersection(*lists)
    places = [[key if key in common else None for key in own] for own in lists]
    return len(common) > max(2, _MOSTLY * len(set(lists[0]))) and places.count(places[0]) < len(
        lists
    )


def _naming_columns(records: Records) -> list[int]:
    """New words to the right of the marks are comments, unless their header says otherwise."""
    used = records.used_columns()
    first_mark = next((each for each in used if could_be_marks(records, each)), used[-1])
    return [each for each in used if each < first_mark or names_items(records.header(each))]
