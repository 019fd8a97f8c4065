"""Final marks: a header in row 1 and the scripts below it, so that it can be saved as CSV."""

from typing import NamedTuple

from xl_kappa.grading.sheets.listing import print_to
from xl_kappa.grading.sheets.settling import RowState, Settling
from xl_kappa.grading.stored_words import FINAL_MARK
from xl_kappa.text import Text
from xl_kappa.xlsx.book import Worksheet
from xl_kappa.xlsx.workings import FormulaColumn

_WIDTHS = (14, 32, 18, 18)


class Listed(NamedTuple):
    """What Index says of the list as a whole."""

    scripts: str
    last_line: str
    # Each line's RowState.
    states: FormulaColumn
    # The sentence that says that Final marks has too few rows, or else "".
    left_off: str


def fill(sheet: Worksheet, settling: Settling) -> Listed:
    given, quoted = settling.given, sheet.book.quoted
    index, plan, marks = given.index, given.plan, given.marks.listing
    table, value = index.table, index.workings.value
    state = settling.state.at(index.row_on(marks))
    states = table.column(Text("State"), f"IF(ISNUMBER({state}),{state},{RowState.LACKS_FORMULAS})")
    before = table.column(Text("Scripts above"), f"N({table.above(1)})")
    so_far = table.column(Text("Scripts so far"), f'{before}+IF({index.key}="",0,1)')
    count = value(Text("Scripts"), f"IF({index.usable},MAX({so_far.all}),0)")
    # The last line with this many scripts above it, so that empty rows close up.
    nth = table.column(
        Text("Line of the nth"),
        f"IF({table.place}>{count},0,MATCH({table.place}-1,{before.all},1))",
    )
    line = nth.at("ROW()-1")

    def if_whole(column: FormulaColumn) -> str:
        is_lacking = f"{states.at(line)}={RowState.LACKS_FORMULAS}"
        return f'IF({is_lacking},"",{column.at(index.row_on(marks, line))})'

    columns = {
        Text("ID"): index.id.at(line),
        Text("Name"): index.name.at(line),
        FINAL_MARK: if_whole(settling.final),
        Text("Grade"): if_whole(settling.grade),
    }
    rows = len(plan.scripts) if plan.is_fitted else plan.rows
    for column, (head, formula) in enumerate(columns.items()):
        sheet.native.set_column(column, column, _WIDTHS[column], sheet.book.style("open"))
        sheet.put(0, column, head, "head")
        sheet.fill(1, column, rows, f'IF(ROW()-1>{count},"",{formula})', "left row shrink")
    too_short = quoted(
        Text(
            "Final marks lacks a script. Copy its last row, and paste it below, down to row {row}."
        ),
        row=f"({count}+1)",
    )
    left_off = value(
        Text("Left off"), f'IF(COUNTA({sheet.whole_column(2)})>{count},"",{too_short})'
    )
    if plan.is_fitted:
        heading = quoted(Text("Name"))
        sheet.calculate(0, 1, f'IF({left_off}="",{heading},{left_off})', "head")
        is_short = f"{sheet.at(0, 1)}<>{heading}"
        sheet.highlight(sheet.at(0, 0, 1, len(columns)), is_short, "bad")
    sheet.native.autofilter(0, 0, plan.rows, len(columns) - 1)
    sheet.native.freeze_panes(1, 0)
    sheet.native.repeat_rows(0)
    print_to(sheet, f"INDEX({sheet.whole_column(len(columns) - 1)},{count}+1)")
    sheet.protect()
    last_line = value(Text("Last line"), f"MAX({nth.all},1)")
    return Listed(count, last_line, states, left_off)
