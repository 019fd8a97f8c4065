"""Setup: how to use the workbook, and all that a teacher may change."""

from collections.abc import Sequence

from xl_kappa.grading import tags
from xl_kappa.grading.plan import MAX_CATEGORIES, MAX_MARKERS, Plan
from xl_kappa.messages import Text
from xl_kappa.messages import grading as words
from xl_kappa.xlsx.book import Worksheet

BANNER_ROW = 6
_TOP = BANNER_ROW + 1
COLUMNS = {
    tags.VALUE: 2,
    tags.GRADE: 4,
    tags.LOWEST: 5,
    tags.MARKER: 7,
    tags.NUMBER: 9,
    tags.CRITERION: 10,
    tags.HIGHEST: 11,
    tags.WEIGHT: 12,
}
_STYLES = {"title": "text", "date": "text", "share": "share"}


def fill(sheet: Worksheet, plan: Plan) -> None:
    sheet.widths(0, 44, 30, 2, 20, 11, 2, 20, 2, 4, 20, 10, 8)
    sheet.native.set_landscape()
    sheet.native.fit_to_pages(1, 1)
    sheet.native.set_row(0, None, None, {"hidden": True})
    sheet.put(0, 0, tags.SETUP)
    for tag, column in COLUMNS.items():
        sheet.put(0, column, tag)
    sheet.put(1, 1, words.TITLE, "title")
    marking = words.MARK_BLIND if plan.blind else words.MARK_ON_ONE_SHEET
    for row, step in enumerate((words.SET_UP, marking, words.SETTLE, words.AUDIT), 2):
        sheet.put(row, 1, step, "hint" if step is words.AUDIT else "")
    _settings(sheet, plan)
    _lists(sheet, plan)
    sheet.native.set_selection(_TOP + 1, 2, _TOP + 1, 2)


def _settings(sheet: Worksheet, plan: Plan) -> None:
    row = _TOP
    for title, settings in words.SETTINGS:
        sheet.put(row, 1, title, "head")
        sheet.put(row, 2, None, "head")
        for tag, label in settings.items():
            row += 1
            value, choices = getattr(plan, tag), words.CHOICES.get(tag)
            sheet.put(row, 0, tag)
            sheet.put(row, 1, label, "row")
            style = f"input left {_STYLES.get(tag, '')}"
            cell = sheet.put(row, 2, choices[value] if choices else value, style)
            if choices:
                offered = [choice.say(sheet.book.language) for choice in choices.values()]
                sheet.allow(cell, words.PICK_FROM_LIST, validate="list", source=offered)
        row += 1


def _lists(sheet: Worksheet, plan: Plan) -> None:
    def column(tag: str, head: Text, values: Sequence[object], room: int, style: str) -> None:
        sheet.heading(_TOP, COLUMNS[tag], head, "head")
        for place in range(room):
            value = values[place] if place < len(values) else None
            sheet.put(_TOP + 1 + place, COLUMNS[tag], value, f"left {style}")

    sheet.put(_TOP, 0, tags.LISTS)
    sheet.native.set_row(_TOP, 32)
    names, lowest = ([grade[part] for grade in plan.grades] for part in (0, 1))
    column(tags.GRADE, words.GRADES, names, MAX_CATEGORIES, "input text")
    column(tags.LOWEST, words.GRADE_FROM, lowest, MAX_CATEGORIES, "input")
    column(tags.MARKER, words.MARKERS, plan.markers, MAX_MARKERS, "input text")
    if room := len(plan.rubric):
        criteria, highest, weights = zip(*plan.rubric, strict=True)
        column(tags.NUMBER, words.NUMBER, range(1, room + 1), room, "pale")
        column(tags.CRITERION, words.CRITERION, criteria, room, "input text")
        column(tags.HIGHEST, words.OUT_OF, highest, room, "input")
        column(tags.WEIGHT, words.WEIGHT, weights, room, "input")
