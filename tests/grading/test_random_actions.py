"""Seeded inserts, deletes, sorts, cuts and drags in a live LibreOffice, on each form as we write it.

After every action, each final mark that is shown must be the rule's for what is then typed.
"""

import random
from pathlib import Path
from typing import NamedTuple

import pytest

from tests.support.cases import WORKBOOKS
from tests.support.grading import MARKS, Typist, fitted, write
from xl_kappa.errors import KappaError
from xl_kappa.files.sheets import Sheet
from xl_kappa.grading import tags
from xl_kappa.grading.plan import RubricLine
from xl_kappa.grading.reading import read_workbook
from xl_kappa.grading.rule import outcomes

pytestmark = pytest.mark.calc

# The headings are in row 9, counted from 0, and the actions stay among the next rows.
TOP, ROWS, SCRIPTS = 10, 16, 12
RUNS, ACTIONS_IN_A_RUN = 8, 10
SCRIPT = """
import uno
from com.sun.star.beans import PropertyValue

def cells(sheet, row, left, right, height=1):
    return sheet.getCellRangeByPosition(left, row, right, row + height - 1)

def act(sheet, kind, row, other, left, right):
    if kind == "insert rows":
        sheet.Rows.insertByIndex(row, 1 + other % 2)
    elif kind == "delete a row":
        sheet.Rows.removeByIndex(row, 1)
    elif kind == "insert cells":
        sheet.insertCells(cells(sheet, row, left, right).RangeAddress, 1)
    elif kind == "delete cells":
        sheet.removeRange(cells(sheet, row, left, right).RangeAddress, 1)
    elif kind == "drag":
        sheet.moveRange(sheet[other, left].CellAddress, cells(sheet, row, left, right, 1 + row % 2).RangeAddress)
    elif kind == "drag sideways":
        sheet.moveRange(sheet[other, right].CellAddress, sheet[row, left].RangeAddress)
    elif kind == "copy":
        sheet.copyRange(sheet[other, left].CellAddress, cells(sheet, row, left, right).RangeAddress)
    elif kind == "cut":
        controller = book.CurrentController
        dispatcher = context.ServiceManager.createInstance("com.sun.star.frame.DispatchHelper")
        controller.select(cells(sheet, row, left, right))
        dispatcher.executeDispatch(controller.Frame, ".uno:Cut", "", 0, [])
        sheet[other, left:right + 1].clearContents(23)
        controller.select(sheet[other, left])
        dispatcher.executeDispatch(controller.Frame, ".uno:Paste", "", 0, [])
    elif kind == "sort":
        field = uno.createUnoStruct("com.sun.star.table.TableSortField")
        field.Field, field.IsAscending = other % min(right - left + 1, 6), row % 2 == 0
        fields = uno.Any("[]com.sun.star.table.TableSortField", (field,))
        cells(sheet, top - 1, left, right, 40).sort(
            [PropertyValue(Name="SortFields", Value=fields), PropertyValue(Name="ContainsHeader", Value=True)]
        )
    elif kind == "type":
        sheet[row, left].Value = other % 5
    elif kind == "raise all":
        marks = cells(sheet, top, left, left, 20)
        marks.DataArray = [[mark + 1 if isinstance(mark, float) else mark] for (mark,) in marks.DataArray]

def seen():
    return {
        sheet.Name: [["" if cell is None else cell for cell in row] for row in sheet["A1:AF60"].DataArray]
        for sheet in book.Sheets
        if sheet.IsVisible
    }

result = []
for actions in runs:
    book = load(path)
    type_in(book, typed)
    result.append(seen())
    for sheet, *action in actions:
        act(book.Sheets[sheet], *action)
        result.append(seen())
    book.close(True)
"""
KINDS = ["insert rows", "delete a row", "drag", "cut", "sort"] * 2
KINDS += ["insert cells", "delete cells", "drag sideways", "copy", "type"]


class Seen(NamedTuple):
    """The cells on the screen, as a file to read."""

    sheets: dict
    path: Path = Path("live.xlsx")

    @property
    def names(self):
        return list(self.sheets)

    visible = names

    def sheet(self, name):
        return Sheet(self.path, name, self.sheets[name])


def filled(form, folder):
    """A download with a class typed in, or a workbook from `new` with one written in."""
    generator, size = random.Random(form), 2 if "rubric" in form else 1
    rows = [
        [
            f"S{at}",
            *([generator.randint(1, 4) + 10 * (at % 4) for _ in range(size)] for _ in range(2)),
        ]
        for at in range(SCRIPTS)
    ]
    rubric = [["a", 40, 1], ["b", 40, 2]] if size > 1 else []
    if form.startswith("new"):
        plan = fitted(
            rows, blind="blind" in form, rubric=[RubricLine(*line) for line in rubric], tolerance=2
        )
        typist = Typist(write(folder / "new.xlsx", plan))
    else:
        typist = Typist(WORKBOOKS / f"blank-{form}.xlsx").set_up(tolerance=2, rubric=rubric)
        typist.columns(MARKS, {None: [row[0] for row in rows]})
        for marker in (0, 1):
            if "blind" in form:
                order = generator.sample(rows, SCRIPTS)
                typist.own_rows(marker, [[row[0], *row[1 + marker]] for row in order])
            else:
                marks = zip(*(row[1 + marker] for row in rows), strict=True)
                typist.columns(MARKS, {tags.mark(marker, at): own for at, own in enumerate(marks)})
    return typist.columns(MARKS, {tags.THIRD: ["", 17, "", "", 23], tags.AGREED: ["", "", "", 19]})


def action(generator, typist, is_blind):
    sheet = generator.choice([MARKS, MARKS, 2, 3]) if is_blind else MARKS
    kind, (row, other) = generator.choice(KINDS), generator.sample(range(TOP, TOP + ROWS), 2)
    if sheet == MARKS:
        third, last = (typist.find(MARKS, tag)[1] for tag in (tags.THIRD, tags.COMMENT))
        typed = [third, third + 1] if is_blind else [2, 3, third, third + 1]
        spans = [(0, 1), (0, 3), (0, last), (0, last + 9), (0, 200), (2, third), (third, last)]
    else:
        typed, spans = [1], [(0, 0), (0, 1), (0, 2), (0, 200)]
    if kind in ("type", "drag sideways"):
        return [sheet, kind, row, other, generator.choice(typed), generator.choice(typed)]
    return [sheet, kind, row, other, *generator.choice([*spans, *([at, at] for at in typed)])]


def wrong_and_shown(seen):
    """The final marks on Marks and on Final marks that are not the rule's, and how many there are."""
    marks, banner = seen["Marks"], seen["Summary"][0][0]
    column = marks[TOP - 2].index(tags.FINAL)
    on_marks = [(row[0].lower(), row[column]) for row in marks[TOP:] if row[column] != ""]
    listed = [(row[0].lower(), row[2]) for row in seen["Final marks"][1:] if row[2] != ""]
    try:
        plan = read_workbook(Seen(seen)).plan
    except KappaError:
        return [*on_marks, *listed], 0
    right = [
        (each.key, outcome.final)
        for each, outcome in zip(plan.scripts, outcomes(plan), strict=True)
    ]
    right = [each for each in right if each[1] != ""]
    wrong = [each for each in (*on_marks, *listed) if each not in right]
    if not banner:
        wrong += [each for each in right if each not in on_marks or each not in listed]
    return wrong, len(listed)


@pytest.mark.parametrize("form", ["one-sheet", "blind", "rubric", "new", "new blind rubric"])
def test_every_final_mark_that_is_shown_is_right(office, tmp_path, form):
    typist, generator = filled(form, tmp_path), random.Random(f"actions on {form}")
    runs = [
        [action(generator, typist, "blind" in form) for _ in range(ACTIONS_IN_A_RUN)]
        for _ in range(RUNS)
    ]
    # A formula that has stopped listening shows itself only when its marks change.
    first_marks = (
        [2, "raise all", 0, 0, 1, 1] if "blind" in form else [MARKS, "raise all", 0, 0, 2, 2]
    )
    runs = [[*run[:5], first_marks, *run[5:], first_marks] for run in runs]
    path = str(office.copy(typist.path))
    screens = office.script(SCRIPT, path=path, typed=typist.typed, runs=runs, top=TOP)
    steps = [run[:done] for run in runs for done in range(len(run) + 1)]
    shown = 0
    for done, seen in zip(steps, screens, strict=True):
        wrong, count = wrong_and_shown(seen)
        assert wrong == [], (done, seen["Summary"][0][0])
        assert done or (seen["Summary"][0][0], count > 5) == ("", True)
        shown += count
    # It would prove little if most marks were withheld.
    assert shown > 3 * len(screens)
