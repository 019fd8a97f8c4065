"""Setup: how to use the workbook, and all that a teacher may change."""

from collections.abc import Sequence

from xl_kappa.grading import tags
from xl_kappa.grading.plan import MAX_GRADES, MAX_MARKERS, Plan
from xl_kappa.grading.sheets.rules import COLUMNS, Rules
from xl_kappa.messages import Text
from xl_kappa.messages import grading as words
from xl_kappa.xlsx.book import Worksheet

_BANNER_ROW = 6
_TOP = _BANNER_ROW + 1


def fill(sheet: Worksheet, rules: Rules) -> None:
    plan = rules.plan
    sheet.widths(0, 16, 18, 40, 2, 20, 9, 2, 18, 2, 4, 18, 8, 8)
    sheet.native.set_landscape()
    sheet.native.fit_to_pages(1, 1)
    sheet.native.set_row(0, None, None, {"hidden": True})
    sheet.put(0, 0, tags.of_sheet(tags.SETUP))
    for tag, column in COLUMNS.items():
        sheet.put(0, column, tag)
    sheet.put(1, 1, words.TITLE, "title")
    marking = words.MARK_BLIND if plan.blind else words.MARK_ON_ONE_SHEET
    for row, step in enumerate((words.SET_UP, marking, words.SETTLE), 2):
        sheet.put(row, 1, step)
    sheet.put(_BANNER_ROW - 1, 1, words.AUDIT, "hint")
    sheet.calculate(_BANNER_ROW, 1, rules.fault, "alert")
    row = _TOP
    for title, settings in words.SETTINGS:
        sheet.put(row, 1, title, "head", span=3)
        for tag in settings:
            row += 1
            _setting(sheet, row, tag, rules)
        row += 1
    _lists(sheet, plan)
    sheet.native.set_selection(_TOP + 1, COLUMNS[tags.TEXT], _TOP + 1, COLUMNS[tags.TEXT])


def _setting(sheet: Worksheet, row: int, tag: str, rules: Rules) -> None:
    value, label = getattr(rules.plan, tag), words.SETTING_LABELS[tag]
    sheet.put(row, 0, tag)
    if tag in tags.TEXT_SETTINGS:
        sheet.put(row, 1, label, "row")
        sheet.put(row, COLUMNS[tags.TEXT], value, "input left text", span=2)
        return
    sheet.put(row, 1, label, "row", span=2)
    if tag in words.CHOICES:
        cell = sheet.put(row, COLUMNS[tags.VALUE], words.CHOICES[tag][value], "input left")
        sheet.allow(cell, words.PICK_FROM_LIST, validate="list", source=rules.choices[tag].all)
    else:
        style = "input left share" if tag == "share" else "input left"
        _allow_numbers(sheet, sheet.put(row, COLUMNS[tags.VALUE], value, style))


def _allow_numbers(sheet: Worksheet, area: str) -> None:
    """Text such as 0,5 is refused, since autocomplete would offer it for the next 0."""
    refusal = Text(
        "Type a number. For decimals, try the other sign: 0.5 or 0,5.",
        "Escriba un número. Si lleva decimales, pruebe con el otro signo: 0,5 o 0.5.",
    )
    sheet.allow(area, refusal, validate="decimal", criteria=">", value=-(10**15))


def _lists(sheet: Worksheet, plan: Plan) -> None:
    def column(tag: str, head: Text, values: Sequence[object], room: int, style: str) -> None:
        sheet.heading(_TOP, COLUMNS[tag], head, "head")
        for place in range(room):
            value = values[place] if place < len(values) else None
            sheet.put(_TOP + 1 + place, COLUMNS[tag], value, f"left {style}")
        if style == "input":
            _allow_numbers(sheet, sheet.at(_TOP + 1, COLUMNS[tag], room))

    sheet.put(_TOP, 0, tags.LISTS)
    sheet.native.set_row(_TOP, 32)
    names, lowest = ([grade[part] for grade in plan.grades] for part in (0, 1))
    column(tags.GRADE, words.GRADES, names, MAX_GRADES, "input text")
    column(tags.LOWEST, words.GRADE_FROM, lowest, MAX_GRADES, "input")
    column(tags.MARKER, words.MARKERS, plan.markers, MAX_MARKERS, "input text")
    if room := len(plan.rubric):
        criteria, highest, weights = zip(*plan.rubric, strict=True)
        column(tags.NUMBER, words.NUMBER, range(1, room + 1), room, "pale")
        column(tags.CRITERION, words.CRITERION, criteria, room, "input text")
        column(tags.HIGHEST, words.OUT_OF, highest, room, "input")
        column(tags.WEIGHT, words.WEIGHT, weights, room, "input")
