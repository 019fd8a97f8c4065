"""Reads a grading workbook back into a plan, from its typed cells alone."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from xl_kappa.errors import KappaError
from xl_kappa.files.sheets import File, Sheet
from xl_kappa.grading import tags
from xl_kappa.grading.check import (
    BAD_CHOICE,
    BAD_RUBRIC,
    GRADE_WITHOUT_MARK,
    bad_number,
    widest_gap,
)
from xl_kappa.grading.format_1 import read_format_1
from xl_kappa.grading.labels import ON_HEADINGS
from xl_kappa.grading.plan import Grade, Plan, RubricLine, Script
from xl_kappa.grading.scheme import Scheme, word_key
from xl_kappa.grading.settings import SETTINGS, Setting
from xl_kappa.grading.stored import (
    ALTERED,
    TOP_ROWS,
    StoredWorkbook,
    TaggedSheet,
    as_typed,
    in_any_language,
    is_filled,
)
from xl_kappa.grading.stored_words import (
    FINAL_MARK,
    FINAL_MARKS,
    INDEX,
    RULES,
    STATISTICS,
    TITLE,
    WORKING,
)
from xl_kappa.ratings.places import Place
from xl_kappa.ratings.values import UNCALCULATED, Key, as_written, fold, spelling
from xl_kappa.text import Language, Text

_KINDS = (tags.SETUP, tags.MARKS, *tags.MARKER_SHEETS, *tags.FORMAT_1_RATERS)
_SHEET_TAGS = {
    tags.of_sheet(kind, version): (kind, version)
    for kind in _KINDS
    for version in range(1, tags.FORMAT + 1)
}
# These hold nothing that is typed, and are slow to read.
_HIDDEN = (RULES, INDEX, STATISTICS, WORKING)


def read_workbook(file: File) -> StoredWorkbook | None:
    """None if it is no grading workbook."""
    hidden = in_any_language(*_HIDDEN)
    names = [name for name in file.names if fold(name) not in hidden]
    if len(names) == len(file.names):
        names = file.visible if len(file.visible) > 2 else []
    sheets = list(map(file.sheet, names))
    tagged, versions = {}, set()
    for kind, version, sheet in _tagged_sheets(sheets):
        if kind in tagged:
            raise KappaError(ALTERED(path=file.path))
        tagged[kind] = sheet
        versions.add(version)
    if not tagged:
        return None
    try:
        if versions == {1}:
            return read_format_1(tagged, sheets)
        return _read_since_format_2(tagged, sheets, min(versions))
    except (KeyError, IndexError, StopIteration) as error:
        raise KappaError(ALTERED(path=file.path)) from error


def _tagged_sheets(sheets: Sequence[Sheet]) -> Iterator[tuple[str, int, TaggedSheet]]:
    for sheet in sheets:
        for top, row in enumerate(sheet.rows[:TOP_ROWS]):
            for left, cell in enumerate(row):
                if cell in _SHEET_TAGS:
                    yield *_SHEET_TAGS[cell], TaggedSheet(sheet, top, left)


def _read_since_format_2(
    tagged: dict[str, TaggedSheet], sheets: Sequence[Sheet], version: int
) -> StoredWorkbook:
    setup, marks = tagged[tags.SETUP].sheet, tagged[tags.MARKS]
    blind = tags.MARKER_SHEETS[0] in tagged or tags.mark(0, 0) not in marks.tags
    plan = replace(_settings(setup, version), blind=blind)
    if version == 2 and plan.tolerance > widest_gap(Scheme(plan)):
        # It took any tolerance. None means more than the widest gap.
        plan = replace(plan, tolerance=widest_gap(Scheme(plan)), at_tolerance="within")
    for sheet in tagged.values():
        _refuse_marks_on_headings(sheet, plan)
    places, scripts, on_marks = _scripts(marks, plan)
    unlisted: list[Script] = []
    nameless: list[Place] = []
    if blind:
        scripts, unlisted, nameless = _with_own_marks(scripts, tagged, plan)
    saved = [finals for finals in (on_marks, _final_marks_sheet(sheets)) if _is_calculated(finals)]
    is_spanish = any(TITLE.say("es") in row for row in setup.rows)
    language: Language = "es" if is_spanish else "en"
    plan = replace(plan, scripts=scripts)
    return StoredWorkbook(plan, version, language, places, unlisted, nameless, saved)


def _settings(setup: Sheet, version: int) -> Plan:
    row_tags = [row[0] for row in setup.rows]
    if tags.LISTS not in row_tags:
        raise KeyError(tags.LISTS)
    rows = [dict(zip(setup.rows[0], map(as_typed, row), strict=True)) for row in setup.rows]
    by_tag, listed = dict(zip(row_tags, rows, strict=True)), rows[row_tags.index(tags.LISTS) + 1 :]
    values: dict[str, Any] = {}
    for tag, setting in SETTINGS.items():
        if setting.since > version:
            continue
        row = by_tag[tag]
        if not (setting.is_for_numbers and values["kind"] == "words"):
            values[tag] = _value(setting, row)
    markers = [spelling(row[tags.MARKER]) for row in listed if row[tags.MARKER] != ""]
    grades = _grades(listed, are_words=values["kind"] == "words")
    return Plan(markers=markers, grades=grades, rubric=_rubric(listed), **values)


def _value(setting: Setting, row: dict[str, Key]) -> object:
    """What a setting's row of Setup says, as `Plan` holds it."""
    cell = row[tags.VALUE]
    if setting.is_text:
        return spelling(row.get(tags.TEXT, cell))
    if setting.choices:
        for choice, said in setting.choices.items():
            if fold(spelling(cell)) in in_any_language(said):
                return choice
        raise KappaError(BAD_CHOICE(setting=setting.label))
    if cell == "" and not setting.may_be_empty:
        raise KappaError(bad_number(setting.tag))
    return _number(cell, bad_number(setting.tag))


def _number(cell: Key, refusal: Text) -> float | None:
    if isinstance(cell, float):
        return cell
    if cell:
        raise KappaError(refusal)
    return None


def _grades(listed: Sequence[dict[str, Key]], *, are_words: bool) -> list[Grade]:
    grades = []
    for row in listed:
        lowest = None if are_words else _number(row[tags.LOWEST], GRADE_WITHOUT_MARK)
        if row[tags.GRADE] != "":
            grades.append(Grade(row[tags.GRADE], lowest))
        elif lowest is not None:
            raise KappaError(GRADE_WITHOUT_MARK)
    return grades


def _rubric(listed: Sequence[dict[str, Key]]) -> list[RubricLine]:
    lines = {}
    for row in listed:
        number, name = row.get(tags.NUMBER), spelling(row.get(tags.CRITERION, ""))
        if isinstance(number, float):
            highest, weight = (_number(row[tag], BAD_RUBRIC) for tag in (tags.HIGHEST, tags.WEIGHT))
            lines[number] = RubricLine(name, highest, weight)
        elif name and lines:
            raise KappaError(BAD_RUBRIC)
    return [lines[number] for number in range(1, len(lines) + 1)]


def _refuse_marks_on_headings(tagged: TaggedSheet, plan: Plan) -> None:
    scale = {word_key(grade.name) for grade in plan.grades}
    for tag, heading in zip(*tagged.sheet.rows[tagged.top : tagged.top + 2], strict=False):
        is_a_mark = isinstance(heading, (int, float)) or word_key(str(heading)) in scale
        if is_a_mark and tag in (tags.mark(0, 0), tags.mark(1, 0)):
            raise KappaError(ON_HEADINGS(sheet=tagged.sheet.name))


def _mark_columns(tagged: TaggedSheet, plan: Plan, marker: int) -> list[int]:
    return [tagged.column(tags.mark(marker, criterion)) for criterion in range(plan.marks_each)]


def _scripts(
    marks: TaggedSheet, plan: Plan
) -> tuple[list[Place], list[Script], list[tuple[str, Key]]]:
    """Each script's place, the script, and its key with the final mark that stands beside it."""
    comment = marks.column(tags.COMMENT) if tags.COMMENT in marks.tags else None
    columns = [marks.left, *map(marks.column, (tags.NAME, *tags.MARKERS, tags.THIRD, tags.AGREED))]
    mark_columns = []
    if not plan.blind:
        mark_columns = _mark_columns(marks, plan, 0) + _mark_columns(marks, plan, 1)
    final_column, size = _final_column(marks), plan.marks_each
    places, scripts, finals = [], [], []
    for place, cells in marks.rows(marks.top + 2, [*columns, comment, final_column, *mark_columns]):
        code, name, first, second, third, agreed, remark, final, *given = cells
        # Markers' names or a comment alone do not make a script.
        if is_filled([code, name, third, agreed, *given]):
            script = Script(
                as_written(code),
                as_written(name),
                (given[:size], given[size:]),
                (spelling(first), spelling(second)),
                third,
                agreed,
                spelling(remark),
            )
            places.append(place)
            scripts.append(script)
            finals.append((script.key, final))
    return places, scripts, [] if final_column is None else finals


def _final_column(marks: TaggedSheet) -> int | None:
    """Format 2 has no tag over it, so there it is known by its heading."""
    if tags.FINAL in marks.tags:
        return marks.column(tags.FINAL)
    heading, headings = in_any_language(FINAL_MARK), marks.sheet.rows[marks.top + 1]
    return next((index for index, cell in enumerate(headings) if fold(str(cell)) in heading), None)


def _with_own_marks(
    listed: Sequence[Script], tagged: dict[str, TaggedSheet], plan: Plan
) -> tuple[list[Script], list[Script], list[Place]]:
    """The listed scripts with their marks, the unlisted ones, and where an ID is lacking."""
    keys = {script.key for script in listed}
    marks: tuple[dict[str, list[Key]], ...] = ({}, {})
    twice, nameless = set(), []
    unlisted: dict[str, Script] = {}
    for marker, kind in enumerate(tags.MARKER_SHEETS):
        sheet = tagged[kind]
        columns = [sheet.left, *_mark_columns(sheet, plan, marker)]
        for place, (code, *given) in sheet.rows(sheet.top + 2, columns):
            script = Script(as_written(code))
            if not script.key:
                if is_filled(given):
                    nameless.append(place)
                continue
            if script.key in marks[marker]:
                twice.add(script.key)
            marks[marker].setdefault(script.key, given)
            if script.key not in keys and is_filled(given):
                unlisted.setdefault(script.key, script)

    def with_marks(script: Script) -> Script:
        given = tuple(by_key.get(script.key, ()) for by_key in marks)
        return script._replace(marks=given, is_marked_twice=script.key in twice)

    return list(map(with_marks, listed)), list(map(with_marks, unlisted.values())), nameless


def _final_marks_sheet(sheets: Sequence[Sheet]) -> list[tuple[str, Key]]:
    names = in_any_language(FINAL_MARKS)
    finals = []
    for sheet in sheets:
        if fold(sheet.name) in names:
            for row in sheet.rows[1:]:
                code, name, final = map(as_typed, row[:3])
                if is_filled([code, name, final]):
                    finals.append((fold(as_written(code) or as_written(name)), final))
    return finals


def _is_calculated(final_marks: Sequence[tuple[str, Key]]) -> bool:
    return bool(final_marks) and all(final != UNCALCULATED for _, final in final_marks)
