"""Lists each form's formulas, a line for each label, so that a diff shows what has changed."""

import io
import re
import warnings
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

import openpyxl

from xl_kappa.grading import sheets
from xl_kappa.grading.plan import Plan, RubricLine, Script
from xl_kappa.xlsx.book import render

FOLDER = Path(__file__).parents[1] / "tests" / "grading" / "formulas"
_SHORT = Plan(scripts=[Script("S1")], is_fitted=True)
_RUBRIC = [RubricLine("Ideas"), RubricLine("Style")]
FORMS = {
    "one-sheet": _SHORT,
    "blind": replace(_SHORT, blind=True),
    "rubric": replace(_SHORT, rubric=_RUBRIC),
    "blind-rubric": replace(_SHORT, blind=True, rubric=_RUBRIC),
}


def listing(plan: Plan) -> str:
    """Read back from the file that is written for the plan."""
    with warnings.catch_warnings(action="ignore"):
        book = openpyxl.load_workbook(io.BytesIO(render(partial(sheets.fill, plan=plan), "en")))
    lines = []
    for sheet in book:
        lines += [f"== {sheet.title}", *_cells(sheet), *_rules(sheet), ""]
    lines.append("== Names")
    lines += [f"{name}: {each.attr_text}" for name, each in book.defined_names.items()]
    return "\n".join(lines) + "\n"


def _cells(sheet: Any) -> Iterator[str]:
    """A run of formulas that differ only in their numbers is given once, by its first."""
    for column in sheet.iter_cols():
        above, label = "", ""
        for cell in column:
            if cell.data_type != "f":
                above, label = "", str(cell.value or "").strip()
                continue
            shape = re.sub(r"\d+", "1", cell.value)
            if sheet.sheet_state == "hidden" and cell.column_letter == "B":
                yield f"{cell.offset(0, -1).value}: {cell.value}"
            elif shape != above:
                yield f"{label or cell.coordinate}: {cell.value}"
            above = shape


def _rules(sheet: Any) -> Iterator[str]:
    for area in sheet.conditional_formatting:
        for rule in area.rules:
            yield from (f"Highlight {area.sqref}: ={formula}" for formula in rule.formula)
    for rule in sheet.data_validations.dataValidation:
        yield f"Allow {rule.sqref}: ={rule.formula1}"


def write_all() -> None:
    for name, plan in FORMS.items():
        (FOLDER / f"{name}.txt").write_text(listing(plan), "utf-8", newline="\n")
