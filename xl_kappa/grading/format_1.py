"""Reads a workbook of the format `xl-kappa grading 1`, which settled each criterion by itself."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace

from xl_kappa.errors import KappaError
from xl_kappa.files.sheets import Sheet
from xl_kappa.grading import tags
from xl_kappa.grading.plan import Plan, RubricLine, Script
from xl_kappa.grading.scheme import NoMark, Scheme
from xl_kappa.grading.stored import (
    NO_ID,
    REPEATED_ID,
    TOP_ROWS,
    StoredWorkbook,
    TaggedRow,
    TaggedSheet,
    as_typed,
    in_any_language,
    is_filled,
)
from xl_kappa.grading.stored_words import AGREED_MARK, COUNTS_SHEET
from xl_kappa.ratings.options import read_weights
from xl_kappa.ratings.scale import read_scale
from xl_kappa.ratings.values import Key, as_written, fold, read_cell, spelling
from xl_kappa.text import Text

_DEFAULT_NAMES = ("Overall", "Nota global")

# By the key of its ID, a row's cells: the ID, a mark for each criterion, and then any notes.
_RowsById = dict[str, list[Key]]


def read_format_1(tagged: dict[str, TaggedSheet], sheets: Sequence[Sheet]) -> StoredWorkbook:
    plan, criteria = _settings(tagged[tags.SETUP].sheet)
    size, scheme = len(criteria), Scheme(plan)
    lists = [_own_marks(tagged[kind], size) for kind in tags.FORMAT_1_RATERS]
    lists.append(_agreed_marks(sheets))
    empty: list[Key] = [""] * (size + 1)
    scripts, agreed_marks = [], []
    for key in {**lists[0], **lists[1], **lists[2]}:
        rows = [by_id.get(key, empty) for by_id in lists]
        first, second, agreed = (row[1 : size + 1] for row in rows)
        notes = [spelling(cell) for row in rows for cell in row[size + 1 :] if cell != ""]
        total = agreed[0]
        if size > 1:
            named = zip(criteria, agreed, strict=True)
            notes += [f"{name}: {spelling(mark)}" for name, mark in named if mark != ""]
            total = _agreed_total(scheme, first, second, agreed)
        code = as_written(next(row[0] for row in rows if row[0] != ""))
        scripts.append(Script(code, marks=(first, second), agreed=total, comment="; ".join(notes)))
        agreed_marks.append(agreed)
    return StoredWorkbook(
        replace(plan, scripts=scripts),
        version=1,
        agreed_each=[
            (name, [marks[index] for marks in agreed_marks]) for index, name in enumerate(criteria)
        ],
        has_counts=_has_counts(sheets),
    )


def _settings(setup: Sheet) -> tuple[Plan, list[str]]:
    """The plan, and the criteria's names. Setup has a tag in column A and its value in C."""
    settings: dict[str, list[Key]] = defaultdict(list)
    for row in setup.rows:
        settings[row[0]].append(as_typed(row[2]))
    criteria, scale = list(map(spelling, settings["criterion"])), read_scale(settings["mark"])
    if not (criteria and scale and len(settings["rater"]) == 2):
        raise KeyError(tags.SETUP)
    target = read_cell(settings["target"][0])
    plan = Plan(
        blind=True,
        markers=list(filter(None, map(spelling, settings["rater"]))),
        weights=str(read_weights(settings["weights"][0])),
        target=target if isinstance(target, float) else None,
    ).with_scale(list(scale.labels.values()))
    if len(criteria) == 1:
        return replace(plan, title="" if criteria[0] in _DEFAULT_NAMES else criteria[0]), criteria
    rubric = [
        RubricLine(name or Text("Criterion {number}", number=number).say())
        for number, name in enumerate(criteria, 1)
    ]
    return replace(plan, rubric=rubric), criteria


def _own_marks(tagged: TaggedSheet, size: int) -> _RowsById:
    """A rater's marks are under their criteria's numbers. Columns with none were free for notes."""
    start = next(index for index, row in enumerate(tagged.sheet.rows) if row[0] == "criteria") + 2
    marks = [tagged.column(number) for number in range(1, size + 1)]
    notes = [index for index, tag in enumerate(tagged.tags) if tag == ""]
    rows = tagged.rows(start, [tagged.left, *marks, *notes])
    return _by_id(row for row in rows if is_filled(row.cells[: size + 1]))


def _agreed_marks(sheets: Sequence[Sheet]) -> _RowsById:
    """This sheet has no tag, so it is known by its headings."""
    heading = in_any_language(AGREED_MARK)
    for sheet in sheets:
        for top, row in enumerate(sheet.rows[:TOP_ROWS]):
            if columns := [index for index, cell in enumerate(row) if fold(str(cell)) in heading]:
                rows = TaggedSheet(sheet, top, 0).rows(top + 1, [0, *columns])
                return _by_id(row for row in rows if is_filled(row.cells[1:]))
    return {}


def _by_id(rows: Iterable[TaggedRow]) -> _RowsById:
    by_id: _RowsById = {}
    for place, cells in rows:
        key = fold(as_written(cells[0]))
        if not key or key in by_id:
            problem = REPEATED_ID if key else NO_ID
            raise KappaError(problem(place=place, script=as_written(cells[0])))
        by_id[key] = cells
    return by_id


def _agreed_total(scheme: Scheme, *cells: Sequence[Key]) -> Key:
    """The total, if some criterion has an agreed mark and the markers agree on all the others."""
    firsts, seconds, agreed = map(scheme.read_marks, cells)
    if agreed.count(NoMark.EMPTY) == len(agreed):
        return ""
    marks = []
    for first, second, mark in zip(firsts, seconds, agreed, strict=True):
        marks.append(first if mark is NoMark.EMPTY and first == second else mark)
    total = scheme.total(marks)
    return "" if isinstance(total, NoMark) else scheme.label(total)


def _has_counts(sheets: Sequence[Sheet]) -> bool:
    names = in_any_language(COUNTS_SHEET)
    counts = [sheet for sheet in sheets if fold(sheet.name) in names]
    typed = (cell for sheet in counts for row in sheet.rows[4:16] for cell in row[1:13])
    return any(isinstance(cell, (int, float)) for cell in typed)
