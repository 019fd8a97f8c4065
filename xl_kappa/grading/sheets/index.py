"""Index: a line for each row of Marks and of the markers' sheets, with the ID that is in it.

No user inserts or sorts here, so it finds an ID even in a new row that has no formulas yet.
"""

from typing import NamedTuple

from xl_kappa.grading import tags, vocabulary
from xl_kappa.grading.sheets.checks import Checks
from xl_kappa.grading.sheets.expressions import composed, is_among, joined, name_key, tidy
from xl_kappa.grading.sheets.listing import Listing
from xl_kappa.grading.sheets.marks import Marks
from xl_kappa.grading.statuses import Status
from xl_kappa.grading.stored_words import SETUP
from xl_kappa.text import Text
from xl_kappa.xlsx.workings import FormulaColumn, Workings, first_that_holds


class OwnLines(NamedTuple):
    """Columns about one marker's own sheet."""

    # For each line of that sheet: its key, and the line of Marks that has it.
    key: FormulaColumn
    line_on_marks: FormulaColumn
    is_repeated: FormulaColumn
    # For each line of Marks: the row of that sheet that has its key.
    row: FormulaColumn


class Index:
    def __init__(self, workings: Workings, marks: Marks, fault_on_setup: str) -> None:
        self.workings, self.marks = workings, marks
        self._quoted = workings.sheet.book.quoted
        self.table = workings.table(Text("Line"), marks.plan.rows)
        self.room = workings.constant(Text("Room"), marks.plan.rows)
        self.heading_rows = {listing: self._heading_row(listing) for listing in marks.listings}
        # While this cell has a complaint, no mark is read.
        self.layout_fault = self._check_layout(fault_on_setup)
        self.usable = workings.value(Text("Usable"), f'{self.layout_fault}=""')
        self._headings = workings.constant(Text("Headings"), joined(vocabulary.HEADINGS))
        names = marks.listing.typed[tags.NAME]
        self.id = self._text(marks.listing.ids.label, self._id_cell(marks.listing))
        self.name = self._text(names.label, names.at(self.row_on(marks.listing)))
        self.key = self._key(marks.listing, f'IF({self.id}="",{self.name},{self.id})')
        self.own = [self._own_lines(listing) for listing in marks.own]
        self.fault = self._faults()

    def if_usable(self, formula: str) -> str:
        """The formula, or "" while Setup or a sheet is damaged.

        Every formula on a sheet of scripts starts so, or names a single cell of its row. Once a
        formula has been dragged, LibreOffice stops telling others in its column that a range has
        changed. It still tells them of a single cell, and this one depends on all that is typed.
        """
        return f'IF({self.usable},{formula},"")'

    def _id_cell(self, listing: Listing) -> str:
        """The IDs start with the tag and the heading."""
        return listing.ids.at(f"{self.table.place}+2")

    def row_on(self, listing: Listing, line: object = None) -> str:
        """The row of that sheet that a line stands for: by default, the formula's own line."""
        return f"{self.heading_rows[listing]}+{line or self.table.place}"

    def _heading_row(self, listing: Listing) -> str:
        return self.workings.value(
            Text("Top of {sheet}", sheet=listing.title),
            f"IFERROR(ROW({listing.sheet.at(listing.tag_row, 0)})+1,0)",
        )

    def _check_layout(self, fault_on_setup: str) -> str:
        self.if_damaged = self.workings.constant(
            Text("If a sheet is damaged"),
            Text(
                "A column was deleted, or the hidden rows above the headings were pasted over. "
                "Undo that, and paste only below the headings."
            ),
        )
        checks = Checks(self.workings, Text("Damage"), self.if_damaged)
        checks.add(SETUP, fault_on_setup)
        for listing in self.marks.listings:
            top = self.heading_rows[listing]
            is_tagged = f'{listing.ids.at(1)}="{listing.tag}"'
            checks.require(listing.ids.label, is_tagged, self.if_damaged)
            for tag, column in listing.typed.items():
                if tag != tags.COMMENT:
                    is_tagged = f'IF({top}=0,FALSE,{column.at(f"{top}-1")}="{tag}")'
                    checks.require(column.label, is_tagged, self.if_damaged)
        # A mark past the end of a marker's sheet could be that of any script.
        for listing in self.marks.own:
            self.check_room(checks, listing)
        return checks.first_complaint()

    def check_room(self, checks: Checks, listing: Listing) -> None:
        """Add the check that every ID and name of a sheet is in a row that has a line here."""
        cells = {listing.ids: self._id_cell(listing)}
        on_top = [listing.sheet.at(listing.tag_row, 0, 2)]
        if names := listing.typed.get(tags.NAME):
            cells[names] = names.at(self.row_on(listing))
            on_top.append(listing.sheet.at(0, names.index, listing.heading_row + 1))
        filled = self.table.column(
            Text("Cells filled on {sheet}", sheet=listing.title),
            "+".join(f"IF(ISBLANK({cell}),0,1)" for cell in cells.values()),
        )
        in_all = ",".join(column.all for column in cells)
        checks.require(
            Text("room on {sheet}", sheet=listing.title),
            f"COUNTA({in_all})<=COUNTA({','.join(on_top)})+SUM({filled.all})",
            self._quoted(
                Text(
                    "{sheet} has room for {rows} scripts, and those below are not counted. "
                    "`xl-kappa new --from` makes a longer workbook.",
                    sheet=listing.title,
                    rows=listing.plan.rows,
                )
            ),
        )

    def _text(self, label: Text, cell: str) -> FormulaColumn:
        tidied = Text("{column}, tidied", column=label)
        return self.table.column(tidied, f'IFERROR({tidy(cell)},"")')

    def _key(self, listing: Listing, text: object) -> FormulaColumn:
        label = Text("Key on {sheet}", sheet=listing.title)
        return self.table.column(label, composed(name_key(text)))

    def _line_of(self, key: FormulaColumn, among: FormulaColumn) -> str:
        """A search reads half the list, so the same line is tried first."""
        search = f'IF({key}={among},{self.table.place},IFERROR(MATCH({key},{among.all},0),""))'
        return f'IF({key}="","",{search})'

    def _own_lines(self, listing: Listing) -> OwnLines:
        column, place, sheet = self.table.column, self.table.place, listing.title
        key = self._key(listing, self._text(listing.ids.label, self._id_cell(listing)))
        on_marks = column(Text("{sheet}: line on Marks", sheet=sheet), self._line_of(key, self.key))
        on_own = column(Text("Line on {sheet}", sheet=sheet), self._line_of(self.key, key))
        is_repeated = column(
            Text("Repeated on {sheet}", sheet=sheet),
            f'IF({on_marks}="",0,IF({on_own.at(on_marks)}={place},0,1))',
        )
        row = column(
            Text("Row on {sheet}", sheet=sheet),
            f'IF({on_own}="","",{self.row_on(listing, on_own)})',
        )
        return OwnLines(key, on_marks, is_repeated, row)

    def is_heading(self, text: object) -> str:
        return is_among(_as_label(text), self._headings)

    def _faults(self) -> FormulaColumn:
        """What is wrong with each line's ID, in the order of `rule.py`."""
        column, place, key = self.table.column, self.table.place, self.key
        summaries = self.workings.constant(Text("Summaries"), joined(vocabulary.SUMMARIES))
        first_line = column(
            Text("First line with the key"),
            f'IF({key}="",{place},IFERROR(MATCH({key},{key.all},0),{place}))',
        )
        # Counting a key's lines reads the whole list, so it waits until some key is repeated.
        repeats = self.workings.value(
            Text("Any repeated"), f"SUM({first_line.all})<SUM({self.table.place.all})"
        )
        cases = [(f"IF({repeats},COUNTIF({first_line.all},{first_line})>1)", Status.REPEATED)]
        for listing, lines in zip(self.marks.own, self.own, strict=True):
            label = Text("Any repeated on {sheet}")
            repeats = self.workings.value(
                label(sheet=listing.title), f"SUM({lines.is_repeated.all})>0"
            )
            is_twice = f"IF({repeats},COUNTIF({lines.line_on_marks.all},{place})>1)"
            cases.append((is_twice, Status.MARKED_TWICE))
        repeated = column(Text("Fault of a repeat"), self._first(cases))
        is_summary = (is_among(_as_label(text), summaries) for text in (self.id, self.name))
        cases = [
            (f'{key}=""', Status.NO_ID),
            (f"OR({self.is_heading(self.id)},{self.is_heading(self.name)})", Status.HEADING),
            (f"OR({','.join(is_summary)})", Status.SUMMARY),
        ]
        return column(Text("Fault of the ID"), self._first(cases, repeated))

    def _first(self, cases: list[tuple[str, Status]], otherwise: object = '""') -> str:
        said = ((test, self._quoted(status.value)) for test, status in cases)
        return first_that_holds(*said, otherwise=otherwise)


def _as_label(text: object) -> str:
    return f'LOWER(SUBSTITUTE({text},":",""))'
