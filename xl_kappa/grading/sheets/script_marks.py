"""The first working columns of Marks: from a script's typed cells to its marks and its fault.

They restate `scheme.py` and the faults of `rule.py`. A mark that has been read is a number (for a
word, its place on the scale), "" if there is none, the word for absent, ✗ or %.
"""

from typing import NamedTuple

from xl_kappa.grading import tags, vocabulary
from xl_kappa.grading.labels import NTH_TOTAL
from xl_kappa.grading.scheme import PERCENTAGES_FROM
from xl_kappa.grading.sheets.expressions import as_number, exact, is_among, joined, tidy, word_key
from xl_kappa.grading.sheets.index import Index
from xl_kappa.grading.sheets.listing import Listing, in_this_row
from xl_kappa.grading.sheets.marks import OFF_SCALE, PERCENTAGE, Marks
from xl_kappa.grading.sheets.rules import Rules
from xl_kappa.grading.statuses import Status
from xl_kappa.grading.stored_words import ABSENT, AGREED_MARK
from xl_kappa.text import Text
from xl_kappa.xlsx.workings import FormulaColumn, first_that_holds


class TypedCell(NamedTuple):
    """One of the cells that take a mark."""

    listing: Listing
    label: Text
    # Formulas for the cell itself, for when it is not to be read, and for its limits.
    cell: str
    is_unread: str
    lowest: str
    highest: str
    is_on_steps: bool


class ReadCell(NamedTuple):
    listing: Listing
    highest: str
    mark: FormulaColumn


class ScriptMarks:
    def __init__(self, marks: Marks, rules: Rules, index: Index) -> None:
        self.marks, self.rules, self.index, self.plan = marks, rules, index, marks.plan
        self.column, self.quoted = marks.listing.add_working, marks.sheet.book.quoted
        self.absent = self.quoted(ABSENT)
        top = index.heading_rows[marks.listing]
        self.line = self.column(Text("Line on Index"), f"ROW()-{top}")
        # By tag.
        self.cells = self._read(self._typed_cells())
        # For each marker, a column per criterion.
        self.by_criterion = [
            [
                self.cells[tags.mark(marker, criterion)].mark
                for criterion in range(self.plan.marks_each)
            ]
            for marker in (0, 1)
        ]
        self.first, self.second = self._total(0), self._total(1)
        self.third, self.agreed = self.cells[tags.THIRD].mark, self.cells[tags.AGREED].mark
        marks_given = f'{self.first}&{self.second}&{self.third}&{self.agreed}<>""'
        has_key = f'IFERROR({index.key.at(self.line)},"")<>""'
        self.in_use = self.column(
            Text("In use"), f"IF({has_key},IF({index.usable},1,0),IF({marks_given},1,0))"
        )
        self.fault = self._fault()
        self.own_faults = [self._own_fault(marker) for marker in range(len(marks.own))]

    def _typed_cells(self) -> dict[str, TypedCell]:
        rules, listing, cells = self.rules, self.marks.listing, {}
        is_unusable = f"NOT({self.index.usable})"
        for marker in (0, 1):
            source, row, is_unread = self.marks.listing_of(marker), "ROW()", is_unusable
            if self.plan.blind:
                label = Text("Row of mark {marker}", marker=marker + 1)
                looked_up = self.index.own[marker].row.at(self.line)
                row = str(self.column(label, self.index.if_usable(f'IFERROR({looked_up},"")')))
                is_unread = f'{row}=""'
            for criterion in range(self.plan.marks_each):
                tag, label = tags.mark(marker, criterion), source.mark_label(marker, criterion)
                cell = f"INDEX({source.typed[tag].reference},{row})"
                highest = rules.maxima.at(criterion + 1) if self.plan.rubric else rules.highest
                cells[tag] = TypedCell(source, label, cell, is_unread, rules.lowest, highest, True)
        for tag, label in ((tags.THIRD, Text("Third mark")), (tags.AGREED, AGREED_MARK)):
            cell = in_this_row(listing.typed[tag])
            cells[tag] = TypedCell(
                listing, label, cell, is_unusable, rules.least, rules.most, False
            )
        return cells

    def _read(self, typed: dict[str, TypedCell]) -> dict[str, ReadCell]:
        """Each step is taken for all the cells in turn, so the marks end up side by side."""
        absences = self.rules.workings.constant(Text("Absences"), joined(vocabulary.ABSENT))
        keys = {tag: self._tidied(cell) for tag, cell in typed.items()}
        numbers = {tag: self._as_number(cell, keys[tag]) for tag, cell in typed.items()}
        read = {}
        for tag, cell in typed.items():
            no_mark = f"IF({is_among(keys[tag], absences)},{self.absent},{OFF_SCALE})"
            checked = self._checked(cell, numbers[tag], no_mark)
            mark = self.column(cell.label, f'IF({keys[tag]}="","",{checked})')
            read[tag] = ReadCell(cell.listing, cell.highest, mark)
        return read

    def _tidied(self, typed: TypedCell) -> FormulaColumn:
        cell = typed.cell
        tidied = f"IFERROR(IF(ISNUMBER({cell}),{cell},{word_key(tidy(cell))}),{OFF_SCALE})"
        label = Text("{mark}, tidied", mark=typed.label)
        return self.column(label, f'IF({typed.is_unread},"",{tidied})')

    def _as_number(self, typed: TypedCell, key: FormulaColumn) -> FormulaColumn:
        """A word that is not listed gets the place 0."""
        rules = self.rules
        is_this_word = f'{rules.grade_keys.all}=SUBSTITUTE({key},",",".")'
        place = f"SUMPRODUCT(({is_this_word})*{rules.grade_table.place.all})"
        label = Text("{mark} as a number", mark=typed.label)
        return self.column(label, f'IF({key}="","",IF({rules.words},{place},{as_number(key)}))')

    def _checked(self, typed: TypedCell, number: FormulaColumn, no_mark: str) -> str:
        rules = self.rules
        cases = [
            (f'OR({number}="",{number}<{typed.lowest},{number}>{typed.highest})', no_mark),
            (rules.is_on_a_step(number), str(number)),
            (f"AND({number}>0,{number}<1,{typed.highest}>={PERCENTAGES_FROM})", PERCENTAGE),
        ]
        if typed.is_on_steps:
            cases.append((f"{rules.step}>0", OFF_SCALE))
        return first_that_holds(*cases, otherwise=number)

    def _total(self, marker: int) -> FormulaColumn:
        """The weighted sum. For words, the place nearest to the weighted mean."""
        rules, columns = self.rules, self.by_criterion[marker]
        if not self.plan.rubric:
            return columns[0]
        marks, label = f"{columns[0]}:{columns[-1]}", NTH_TOTAL[marker]
        total = f"SUMPRODUCT({marks},{rules.weights_across})"
        mean = f"ROUND({exact(f'{total}/{rules.weight_sum}')},0)"
        problems = (OFF_SCALE, PERCENTAGE, self.absent)
        cases = (
            *((f"COUNTIF({marks},{problem})>0", problem) for problem in problems),
            (f"COUNT({marks})=0", '""'),
            (f"COUNT({marks})<{rules.criterion_count}", self.quoted(Status.INCOMPLETE.value)),
            (rules.words, mean),
        )
        formula = first_that_holds(*cases, otherwise=exact(total))
        return self.column(label, self.index.if_usable(formula))

    def _fault(self) -> FormulaColumn:
        start, of_id = self.by_criterion[0][0], self.index.fault.at(self.line)
        given, all_marks = f"{start}:{self.third}", f"{start}:{self.agreed}"
        cases = (
            (f"COUNTIF({all_marks},{OFF_SCALE})>0", Status.OFF_SCALE),
            (f"COUNTIF({all_marks},{PERCENTAGE})>0", Status.PERCENTAGE),
            (f"COUNTIF({all_marks},{self.absent})*COUNT({given})>0", Status.ABSENT_AND_MARKED),
        )
        no_room = Text("below the last row")
        formula = first_that_holds(
            (f"{self.in_use}=0", '""'),
            (f"{self.line}>{self.index.room}", self.quoted(no_room)),
            (f'{of_id}<>""', of_id),
            *((test, self.quoted(status.value)) for test, status in cases),
            otherwise='""',
        )
        return self.column(Text("Fault"), formula)

    def fault_as_shown(self) -> FormulaColumn:
        """A paste takes away a cell's red, so the status names the criterion too."""
        if not self.plan.rubric:
            return self.fault
        marks = f"{self.by_criterion[0][0]}:{self.by_criterion[1][-1]}"
        place = f"MOD(MATCH({OFF_SCALE},{marks},0)-1,{len(self.plan.rubric)})+1"
        criterion = f'IFERROR(" ("&{self.rules.criteria.at(place)}&")","")'
        is_off_scale = f"{self.fault}={self.quoted(Status.OFF_SCALE.value)}"
        return self.column(
            Text("Fault and its criterion"), f'{self.fault}&IF({is_off_scale},{criterion},"")'
        )

    def _own_fault(self, marker: int) -> FormulaColumn:
        """On Index: what is wrong with each row of a marker's own sheet."""
        index, listing, lines = self.index, self.marks.own[marker], self.index.own[marker]
        first_mark = listing.typed[tags.mark(marker, 0)].at(index.row_on(listing))
        row_on_marks = index.row_on(self.marks.listing, lines.line_on_marks)
        total = index.table.column(
            Text("Read from {sheet}", sheet=listing.title),
            f'IF({lines.line_on_marks}="","",{(self.first, self.second)[marker].at(row_on_marks)})',
        )
        no_id, heading, unlisted, repeated, off_scale, percentage = (
            self.quoted(status.value)
            for status in (
                Status.NO_ID,
                Status.HEADING,
                Status.NOT_ON_MARKS,
                Status.REPEATED,
                Status.OFF_SCALE,
                Status.PERCENTAGE,
            )
        )
        lost = index.table.column(
            Text("Not found from {sheet}", sheet=listing.title),
            first_that_holds(
                (f'OR({lines.line_on_marks}<>"",NOT({index.usable}))', '""'),
                (f'{lines.key}=""', f'IF(ISBLANK({first_mark}),"",{no_id})'),
                (index.is_heading(lines.key), heading),
                otherwise=unlisted,
            ),
        )
        return index.table.column(
            Text("Fault on {sheet}", sheet=listing.title),
            first_that_holds(
                (f"{lines.is_repeated}=1", repeated),
                (f"{total}={OFF_SCALE}", off_scale),
                (f"{total}={PERCENTAGE}", percentage),
                otherwise=lost,
            ),
        )
