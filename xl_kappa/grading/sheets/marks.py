"""What is seen of Marks, and in blind marking of the markers' own sheets."""

from typing import TYPE_CHECKING

from xl_kappa.grading import tags
from xl_kappa.grading.labels import NTH_MARK, NTH_TOTAL
from xl_kappa.grading.plan import Plan
from xl_kappa.grading.scheme import PERCENTAGES_FROM
from xl_kappa.grading.sheets.listing import Listing, in_this_row
from xl_kappa.grading.sheets.rules import Rules
from xl_kappa.grading.statuses import Status
from xl_kappa.grading.stored_words import AGREED_MARK, FINAL_MARK, MARKER_SHEETS, MARKS
from xl_kappa.text import Text
from xl_kappa.xlsx.book import Book
from xl_kappa.xlsx.workings import FormulaColumn

if TYPE_CHECKING:
    from xl_kappa.grading.sheets.settling import Settling

# What a cell of the working holds for a mark that is not on the scale, and for a percentage.
OFF_SCALE, PERCENTAGE = '"✗"', '"%"'

_NAMES = "input text shrink"
_NEED_ATTENTION = (
    Status.TO_SETTLE,
    Status.GRADES_DIFFER,
    Status.SECOND_NEEDED,
    Status.THIRD_OUTSIDE,
    Status.AGREED_OUTSIDE,
)
_SETTLED = (Status.AGREED, Status.BY_THIRD)


class Marks:
    def __init__(self, book: Book, plan: Plan) -> None:
        self.plan, self.sheet = plan, book.sheet(MARKS)
        hint = (
            Text(
                "Paste the class list here. The two marks come from the markers' own sheets, by "
                "ID, or by name where there is no ID."
            )
            if plan.blind
            else Text(
                "Type or paste in the yellow columns. Each script needs an ID or a name. For a "
                "missing script, type absent."
            )
        )
        self.listing = listing = Listing(self.sheet, plan, MARKS, hint)
        listing.add_ids(tags.MARKS, Text("ID"), 13, lambda s: s.id)
        listing.add_typed(tags.NAME, Text("Name"), 25, lambda s: s.name, _NAMES)
        # Each marker's sheet, and its column that says what is wrong with a row.
        self.own: list[Listing] = []
        self._own_statuses: list[FormulaColumn] = []
        for marker in (0, 1):
            if plan.blind:
                self._add_own_sheet(book, marker)
            else:
                listing.add_marker(marker)
        self.totals: list[FormulaColumn] = []
        if plan.blind or plan.rubric:
            heads = NTH_TOTAL if plan.rubric else NTH_MARK
            self.totals = [listing.add(head, 12, "centre") for head in heads]
        self.gap = listing.add(Text("Gap"), 11, "centre")
        self.status = listing.add(Text("Status"), 32, "indent")
        listing.add_marks(tags.THIRD, Text("Third mark"), lambda s: s.third)
        listing.add_marks(tags.AGREED, AGREED_MARK, lambda s: s.agreed)
        self.final = listing.add(FINAL_MARK, 12, "centre")
        self.sheet.put(listing.tag_row, self.final.index, tags.FINAL)
        self.grade = listing.add(Text("Grade"), 14, "centre")
        first, second = tags.MARKERS
        listing.add_typed(first, MARKER_SHEETS[0], 13, lambda s: s.markers[0], _NAMES)
        listing.add_typed(second, MARKER_SHEETS[1], 13, lambda s: s.markers[1], _NAMES)
        listing.add_typed(tags.COMMENT, Text("Comment"), 30, lambda s: s.comment, "input text wrap")
        if not plan.is_fitted:
            self.sheet.put(
                0,
                2,
                Text("Before you print in LibreOffice, untick “(empty)” in the filter of Status."),
                "hint small",
            )
        self.sheet.native.set_selection(listing.heading_row + 1, 1, listing.heading_row + 1, 1)

    def _add_own_sheet(self, book: Book, marker: int) -> None:
        title = MARKER_SHEETS[marker]
        listing = Listing(
            book.sheet(title), self.plan, title, Text("Type or paste IDs and marks, in any order.")
        )
        listing.add_ids(
            tags.MARKER_SHEETS[marker], Text("ID, or else name"), 30, lambda s: s.known_by
        )
        listing.add_marker(marker)
        self._own_statuses.append(listing.add(Text("Status"), 32, "indent"))
        listing.sheet.native.set_selection(listing.heading_row + 1, 0, listing.heading_row + 1, 0)
        self.own.append(listing)

    @property
    def listings(self) -> list[Listing]:
        return [self.listing, *self.own]

    def listing_of(self, marker: int) -> Listing:
        """Where this marker's marks are typed."""
        return self.own[marker] if self.own else self.listing

    def show(self, settling: "Settling") -> None:
        """Fill the columns that show the working's results, and guard those that are typed in."""
        given, listing = settling.given, self.listing
        styles = {self.status: "indent", self.final: "centre bold"}
        for column, source in settling.shown.items():
            shown = given.index.if_usable(f'IF({in_this_row(source)}="","",{in_this_row(source)})')
            listing.show(column, shown, styles.get(column, "centre"))
        for marker in (0, 1):
            self._head_marks(marker, given.rules)
        for tag, cell in given.cells.items():
            _allow_marks(cell.listing, cell.listing.typed[tag], given.rules, cell.highest)
            if cell.listing is listing:
                is_bad = f"OR({in_this_row(cell.mark)}={OFF_SCALE},"
                is_bad += f"{in_this_row(cell.mark)}={PERCENTAGE})"
                self.sheet.highlight(listing.area(listing.typed[tag]), is_bad, "bad")
        names = f"=OFFSET({given.rules.markers.all},0,0,{given.rules.marker_count})"
        _offer(listing, listing.area(listing.typed[tags.MARKERS[0]], 2), names)
        self._colour_statuses(given.fault)
        for own_sheet, column, faults in zip(
            self.own, self._own_statuses, given.own_faults, strict=True
        ):
            line = f"ROW()-{given.index.heading_rows[own_sheet]}"
            own_sheet.show(
                column, given.index.if_usable(f'IFERROR({faults.at(line)},"")'), "indent"
            )
            own_sheet.sheet.highlight(own_sheet.area(column), f'{in_this_row(column)}<>""', "bad")

    def _head_marks(self, marker: int, rules: Rules) -> None:
        """The headings of a marker's columns follow the names on Setup."""
        plain = self.sheet.book.quoted(NTH_MARK[marker])
        name = f'IF({rules.named}=2," ("&{rules.markers.at(marker + 1)}&")","")'
        heading = f"IFERROR({plain}&{name},{plain})"
        if self.totals:
            _head(self.listing, self.totals[marker], heading)
        listing = self.listing_of(marker)
        for criterion in range(self.plan.marks_each):
            if self.plan.rubric:
                name = rules.criteria.at(criterion + 1)
                heading = f'IFERROR(IF({name}="","–",{name}&" ({marker + 1})"),"–")'
            _head(listing, listing.typed[tags.mark(marker, criterion)], heading)

    def _colour_statuses(self, fault: FormulaColumn) -> None:
        area, shown = self.listing.area(self.status), in_this_row(self.status)
        self.sheet.highlight(area, f'{in_this_row(fault)}<>""', "bad")
        for statuses, colour in ((_NEED_ATTENTION, "attention"), (_SETTLED, "good")):
            tests = (f"{shown}={self.sheet.book.quoted(status.value)}" for status in statuses)
            self.sheet.highlight(area, f"OR({','.join(tests)})", colour)

    def finish(self, last_line: str) -> None:
        for listing in self.listings:
            listing.finish(f"{listing.heading_row + 1}+{last_line}")


def _head(listing: Listing, column: FormulaColumn, heading: str) -> None:
    """The space stops autocomplete from turning a typed F into "First mark"."""
    listing.sheet.calculate(listing.heading_row, column.index, f'" "&{heading}', "head top centre")


def _offer(listing: Listing, area: str, source: str) -> None:
    """A drop-down list. Anything else may be kept, as it may be pasted: Status checks it."""
    listing.sheet.allow(
        area,
        Text("That is not listed on Setup."),
        validate="list",
        source=source,
        error_type="warning",
    )


def _allow_marks(listing: Listing, column: FormulaColumn, rules: Rules, highest: str) -> None:
    """Words get a list. Numbers refuse two entries that would change what is typed after them.

    LibreOffice completes a 1 to any text above it that starts with 1, such as 12,5. And once a cell
    has held 65%, it adds the % to whatever is typed there next.
    """
    if listing.plan.is_words:
        length = f"IF({rules.words},MIN({rules.grade_count}+1,{rules.grade_table.rows}),1)"
        _offer(listing, listing.area(column), f"=OFFSET({rules.offered.all},0,0,{length})")
        return
    cell = listing.sheet.local(in_this_row(column))
    is_no_percentage = f"OR({cell}<=0,{cell}>=1,{highest}<{PERCENTAGES_FROM},{rules.step}>0)"
    is_a_word = f'ISERROR(FIND(LEFT(TRIM({cell})),"0123456789"))'
    test = f"=IFERROR(OR({rules.words},IF(ISNUMBER({cell}),{is_no_percentage},{is_a_word})),TRUE)"
    refusal = Text(
        "Type a plain number: 65, not 65%. For decimals, try the other sign: 12.5 or 12,5. A mark "
        "under 1 needs a step on Setup. If autocomplete changes your number, press Delete before "
        "Enter."
    )
    listing.sheet.allow(listing.area(column), refusal, validate="custom", value=test)
