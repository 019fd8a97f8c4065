"""Setup: how to use the workbook, and all that a teacher may change."""

from collections.abc import Sequence

from xl_kappa.grading import tags
from xl_kappa.grading.labels import GRADES
from xl_kappa.grading.plan import MAX_GRADES, MAX_MARKERS, Plan
from xl_kappa.grading.settings import SECTIONS, Setting
from xl_kappa.grading.sheets.rules import COLUMNS, Rules
from xl_kappa.grading.stored_words import TITLE
from xl_kappa.text import Text
from xl_kappa.xlsx.book import Worksheet

_BANNER_ROW = 6
_TOP = _BANNER_ROW + 1


def fill(sheet: Worksheet, rules: Rules, fault: str) -> None:
    """`fault` names the cell that says what is wrong with the settings."""
    plan = rules.plan
    sheet.widths(0, 16, 18, 40, 2, 20, 9, 2, 18, 2, 4, 18, 8, 8)
    sheet.native.set_landscape()
    sheet.native.fit_to_pages(1, 1)
    sheet.native.set_row(0, None, None, {"hidden": True})
    sheet.put(0, 0, tags.of_sheet(tags.SETUP))
    for tag, column in COLUMNS.items():
        sheet.put(0, column, tag)
    sheet.put(1, 1, TITLE, "title")
    marking = (
        Text(
            "2. On Marks, paste your class list. Each marker types or pastes IDs and marks on "
            "their own sheet, in any order."
        )
        if plan.blind
        else Text(
            "2. On Marks, paste your class list, and type or paste the two marks of each script."
        )
    )
    for row, step in enumerate(
        (
            Text(
                "1. Set your scale and your rule in the yellow cells below. Grades and names are "
                "optional."
            ),
            marking,
            Text(
                "3. Where Status says “to settle”, type a third mark or an agreed mark. Then "
                "print Summary, and hand in Final marks."
            ),
        ),
        2,
    ):
        sheet.put(row, 1, step)
    sheet.put(
        _BANNER_ROW - 1,
        1,
        Text(
            "It needs no add-in and no macros. To follow a mark step by step, click the + above "
            "the last column of Marks."
        ),
        "hint",
    )
    sheet.calculate(_BANNER_ROW, 1, fault, "alert")
    row = _TOP
    for title, settings in SECTIONS.items():
        sheet.put(row, 1, title, "head", span=3)
        for setting in settings:
            row += 1
            _setting(sheet, row, setting, rules)
        row += 1
    _lists(sheet, plan)
    sheet.native.set_selection(_TOP + 1, COLUMNS[tags.TEXT], _TOP + 1, COLUMNS[tags.TEXT])


def _setting(sheet: Worksheet, row: int, setting: Setting, rules: Rules) -> None:
    tag, label = setting.tag, setting.label
    value = getattr(rules.plan, tag)
    sheet.put(row, 0, tag)
    if setting.is_text:
        sheet.put(row, 1, label, "row")
        sheet.put(row, COLUMNS[tags.TEXT], value, "input left text", span=2)
        return
    sheet.put(row, 1, label, "row", span=2)
    if setting.choices:
        cell = sheet.put(row, COLUMNS[tags.VALUE], setting.choices[value], "input left")
        sheet.allow(
            cell, Text("Pick one from the list."), validate="list", source=rules.choices[tag].all
        )
    else:
        style = "input left share" if tag == "share" else "input left"
        _allow_numbers(sheet, sheet.put(row, COLUMNS[tags.VALUE], value, style))


def _allow_numbers(sheet: Worksheet, area: str) -> None:
    """Text such as 0,5 is refused, since autocomplete would offer it for the next 0."""
    refusal = Text("Type a number. For decimals, try the other sign: 0.5 or 0,5.")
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
    column(tags.GRADE, GRADES, names, MAX_GRADES, "input text")
    column(tags.LOWEST, Text("From mark"), lowest, MAX_GRADES, "input")
    column(tags.MARKER, Text("Markers"), plan.markers, MAX_MARKERS, "input text")
    if room := len(plan.rubric):
        criteria, highest, weights = zip(*plan.rubric, strict=True)
        column(tags.NUMBER, Text("No."), range(1, room + 1), room, "pale")
        column(tags.CRITERION, Text("Criterion"), criteria, room, "input text")
        column(tags.HIGHEST, Text("Out of"), highest, room, "input")
        column(tags.WEIGHT, Text("Weight (1)"), weights, room, "input")
