"""The sheets with a row per script: Marks, each marker's own, and Final marks.

Working reaches a typed column by INDEX from a hidden cell above it, and a formula on Marks finds
its result by its own row. So no sort, cut, insertion or deletion can mix up two scripts.
"""

from collections.abc import Callable, Sequence
from math import ceil
from typing import TYPE_CHECKING

from xl_kappa.grading import tags
from xl_kappa.grading.plan import Plan, Script
from xl_kappa.messages import Text
from xl_kappa.messages import grading as words
from xl_kappa.messages import working as labels
from xl_kappa.messages.report import GAP
from xl_kappa.ratings.values import fold, spelling
from xl_kappa.xlsx.book import Book, Worksheet
from xl_kappa.xlsx.workings import FIRST_ROW, Column, address

if TYPE_CHECKING:
    from xl_kappa.grading.sheets.rules import Rules
    from xl_kappa.grading.sheets.scripts import Scripts

BANNER_ROW = 2
_SHEET_ROWS = 1_048_576
# A wider sheet is printed smaller, so a page holds up to this many rows for each unit of its width.
_ROWS_BY_WIDTH = 0.28
# Typing A below A* is completed to A*, unless the column already holds a plain A. So each column
# of marks has these in hidden rows, with any word of the scale that starts another.
LETTERS = "ABCDE"
_NAMES = "input text shrink"


class Listing:
    """A title, a hint, a banner, the hidden rows, the headings, and then a row per script."""

    def __init__(self, sheet: Worksheet, plan: Plan, title: Text, hint: Text) -> None:
        self.sheet, self.plan = sheet, plan
        self.widths: list[float] = []
        scale = [spelling(grade.name) for grade in plan.grades if plan.is_words]
        starts = [a for a in scale if any(a != b and fold(b).startswith(fold(a)) for b in scale)]
        self.plain_words = list(dict.fromkeys([*LETTERS, *starts]))
        self.tag_row = BANNER_ROW + 1 + len(self.plain_words)
        self.top = self.tag_row + FIRST_ROW
        # By tag: each typed column's place, and the name of its cells from the tag down.
        self.places: dict[str, int] = {}
        self.typed: dict[str, str] = {}
        for row in range(self.tag_row + 1):
            sheet.native.set_row(row, 20, sheet.book.style(""), {"hidden": row > BANNER_ROW})
        sheet.put(0, 0, title, "bold large")
        sheet.put(1, 0, hint, "hint")
        sheet.native.set_row(self.top - 1, 46)

    def add(self, head: Text | None, width: float, style: str) -> int:
        column = len(self.widths)
        self.widths.append(width)
        self.sheet.native.set_column(column, column, width, self.sheet.book.style(style))
        if head:
            look = "head top" + " centre" * ("centre" in style)
            self.sheet.heading(self.top - 1, column, head, look)
        return column

    def add_typed(
        self, tag: str, label: Text, width: float, value: Callable[[Script], object], style: str
    ) -> int:
        column = self.places[tag] = self.add(label, width, style)
        self.sheet.put(self.tag_row, column, tag)
        for row, script in enumerate(self.plan.scripts, self.top):
            if (cell := value(script)) != "":
                self.sheet.put(row, column, cell, style)
        title = self.sheet.native.name
        self.typed[tag] = self.sheet.name(labels.ON(sheet=title, head=label), self.below(column))
        return column

    def add_marks(self, tag: str, label: Text, value: Callable[[Script], object]) -> None:
        # In a cell that is not text, Excel makes a date of 1-2 and a formula of =x.
        style = "input centre shrink" + " text" * self.plan.is_words
        column = self.add_typed(tag, label, 14 if self.plan.is_words else 12, value, style)
        for row, word in enumerate(self.plain_words, BANNER_ROW + 1):
            self.sheet.put(row, column, word)

    def add_marker(self, marker: int) -> None:
        for number in range(len(self.plan.rubric) or 1):

            def given(script: Script, number: int = number) -> object:
                return script.marks[marker][number] if script.marks[marker] else ""

            label = labels.MARK(marker=marker + 1, criterion=number + 1)
            self.add_marks(tags.mark(marker, number), label, given)

    def below(self, column: int) -> str:
        return self.sheet.at(self.tag_row, column, _SHEET_ROWS - self.tag_row)

    def area(self, column: int, width: int = 1) -> str:
        return self.sheet.at(self.top, column, self.plan.rows, width)

    @property
    def ids(self) -> str:
        return next(iter(self.typed.values()))

    @property
    def place(self) -> str:
        """For a cell of this sheet: which of the scripts' rows it is in."""
        return f"ROW()-ROW({self.sheet.at(self.tag_row, 0)})-1"

    def row(self, place: str) -> str:
        return f"ROW(INDEX({self.ids},1))+1+{place}"

    def finish(self, last_place: str) -> None:
        native, head, columns = self.sheet.native, self.top - 1, len(self.widths)
        native.autofilter(head, 0, head + self.plan.rows, columns - 1)
        native.freeze_panes(self.top, 1 + (tags.NAME in self.typed))
        native.repeat_rows(head)
        native.set_margins(0.4, 0.4)
        if columns > 4:
            native.set_landscape()
        if self.plan.is_fitted and tags.MARKS in self.typed:
            # So that the spare rows never have a page to themselves.
            per_page = sum(self.widths) * _ROWS_BY_WIDTH
            native.fit_to_pages(1, ceil(len(self.plan.scripts) / per_page))
        last_column = self.below(max(columns, 6) - 1)
        _print_to(self.sheet, f"INDEX({last_column},{last_place}+{FIRST_ROW})")


class Record:
    """Marks, and in blind marking the markers' own sheets."""

    def __init__(self, book: Book, plan: Plan) -> None:
        self.plan, self.sheet = plan, book.sheet(words.MARKS)
        hint = words.BLIND_HINT if plan.blind else words.ONE_SHEET_HINT
        marks = self.marks = Listing(self.sheet, plan, words.MARKS, hint)
        marks.add_typed(tags.MARKS, words.ID, 14, lambda script: script.id, "input text")
        marks.add_typed(tags.NAME, words.NAME, 26, lambda script: script.name, _NAMES)
        if plan.blind:
            self.own = [self._own_sheet(book, marker) for marker in (0, 1)]
        else:
            self.own = [marks, marks]
            marks.add_marker(0)
            marks.add_marker(1)
        looked_up = plan.blind or plan.rubric
        self._marks_at = [marks.add(None, 13, "centre") for _ in (0, 1) if looked_up]
        self._gap_at = marks.add(GAP, 11, "centre")
        self._status_at = marks.add(words.STATUS, 30, "indent")
        marks.add_marks(tags.THIRD, words.THIRD_MARK, lambda script: script.third)
        marks.add_marks(tags.AGREED, words.AGREED_MARK, lambda script: script.agreed)
        self._final_at = marks.add(words.FINAL_MARK, 13, "centre")
        self._grade_at = marks.add(words.GRADE, 14, "centre")
        first, second = tags.MARKERS
        marks.add_typed(first, words.MARKER_SHEETS[0], 13, lambda s: s.markers[0], _NAMES)
        marks.add_typed(second, words.MARKER_SHEETS[1], 13, lambda s: s.markers[1], _NAMES)
        marks.add_typed(tags.COMMENT, words.COMMENT, 30, lambda s: s.comment, "input text wrap")
        if not plan.is_fitted:
            self.sheet.put(0, 2, words.TO_PRINT, "hint small")
        self.sheet.native.set_selection(marks.top, 1, marks.top, 1)

    def _own_sheet(self, book: Book, marker: int) -> Listing:
        title = words.MARKER_SHEETS[marker]
        own = Listing(book.sheet(title), self.plan, title, words.OWN_HINT)
        tag = tags.MARKER_SHEETS[marker]
        own.add_typed(tag, words.ID_OR_NAME, 30, lambda s: s.known_by, "input text")
        own.add_marker(marker)
        own.sheet.native.set_selection(own.top, 0, own.top, 0)
        return own

    @property
    def listings(self) -> list[Listing]:
        return list(dict.fromkeys([self.marks, *self.own]))

    def intact(self) -> str:
        """Whether each typed column that is read still has its tag on top."""
        typed = {tag: cells for each in self.listings for tag, cells in each.typed.items()}
        del typed[tags.COMMENT]
        return "AND(" + ",".join(f'INDEX({typed[tag]},1)="{tag}"' for tag in typed) + ")"

    def show(self, rules: "Rules", scripts: "Scripts") -> list[tuple[str, Column]]:
        """Write the formulas. Returns each column of them, and what it should be showing."""
        marks, sheet, quoted = self.marks, self.sheet, self.sheet.book.quoted
        shown = {
            **dict(zip(self._marks_at, scripts.shown_marks, strict=True)),
            self._gap_at: scripts.gap,
            self._status_at: scripts.status,
            self._final_at: scripts.final,
            self._grade_at: scripts.grade,
        }
        for column, source in shown.items():
            look = {self._status_at: "indent", self._final_at: "centre bold"}.get(column, "centre")
            formula = f'IFERROR(INDEX({source.all},{marks.place}),"")'
            sheet.fill(marks.top, column, self.plan.rows, 1, formula, f"row shrink {look}")
            sheet.allow(marks.area(column), words.IS_A_FORMULA, validate="custom", value="=FALSE")
        for marker, own in enumerate(self.own):
            name = f"INDEX({rules.markers.all},{marker + 1})"
            head = quoted(words.NTH_MARK[marker])
            named = f'IFERROR({head}&IF({rules.named}=2," ("&{name}&")",""),{head})'
            places = [own.places[tags.mark(marker, n)] for n in range(len(scripts.read[marker]))]
            if self._marks_at:
                sheet.calculate(marks.top - 1, self._marks_at[marker], named, "head top centre")
            for number, column in enumerate(places):
                if self.plan.rubric:
                    criterion = f"INDEX({rules.criteria.all},{number + 1})"
                    named = f'IFERROR(IF({criterion}="","–",{criterion}&" ({marker + 1})"),"–")'
                own.sheet.calculate(own.top - 1, column, f'" "&{named}', "head top centre")
                self._offer_marks(own, column, rules, scripts.read[marker][number], scripts, marker)
        for tag, read in ((tags.THIRD, scripts.third), (tags.AGREED, scripts.agreed)):
            self._offer_marks(marks, marks.places[tag], rules, read, scripts, 0)
        names = f"=OFFSET({rules.markers.all},0,0,{rules.marker_count})"
        area = marks.area(marks.places[tags.MARKERS[0]], 2)
        _offer(sheet, area, names)
        self._colour(scripts)
        for listing in self.listings:
            listing.finish(scripts.last_place)
        return [(marks.below(column), source) for column, source in shown.items()]

    def _offer_marks(
        self,
        on: Listing,
        column: int,
        rules: "Rules",
        read: Column,
        scripts: "Scripts",
        marker: int,
    ) -> None:
        """Red for a mark that is off the scale. Numbers get no list, which would query each."""
        length = f"IF({rules.words},MIN({rules.grade_count}+1,{rules.offered.table.rows}),1)"
        source, area = f"=OFFSET({rules.offered.all},0,0,{length})", on.area(column)
        if self.plan.is_words:
            _offer(on.sheet, area, source)
        place = on.place
        if on is not self.marks:
            place = f"INDEX({scripts.on_marks[marker].all},{place})"
        on.sheet.highlight(area, f'INDEX({read.all},{place})="?"', "bad")

    def _colour(self, scripts: "Scripts") -> None:
        marks, sheet = self.marks, self.sheet
        area, status = marks.area(self._status_at), address(marks.top, self._status_at)

        def any_of(statuses: Sequence[Text]) -> str:
            return "OR(" + ",".join(f"{status}={sheet.book.quoted(s)}" for s in statuses) + ")"

        sheet.highlight(area, f'INDEX({scripts.fault.all},{marks.place})<>""', "bad")
        needs = (words.TO_SETTLE, words.CROSSES, words.SECOND_NEEDED, words.AGREED_OUTSIDE)
        sheet.highlight(area, any_of(needs), "attention")
        sheet.highlight(area, any_of((words.AGREED, words.BY_THIRD)), "good")
        for own, faults in zip(self.own, scripts.own_faults, strict=False):
            own.sheet.highlight(own.area(0), f'INDEX({faults.all},{own.place})<>""', "bad")


def _offer(sheet: Worksheet, area: str, source: str) -> None:
    """A drop-down list. Anything else may be kept, as it may be pasted: Status checks it."""
    sheet.allow(area, words.NOT_LISTED, validate="list", source=source, error_type="warning")


def _print_to(sheet: Worksheet, end: str) -> None:
    """For Excel. LibreOffice takes no formula for a print area, and prints every row."""
    area = f"={sheet.at(0, 0)}:{end}"
    sheet.book.native.define_name(f"'{sheet.native.name}'!_xlnm.Print_Area", area)


def fill_final(sheet: Worksheet, scripts: "Scripts") -> str:
    """A header in row 1 and nothing else, so that it can be saved as CSV.

    Returns a formula for the sentence that says it has too few rows, or else "".
    """
    plan, count = scripts.plan, scripts.count
    rows = len(plan.scripts) if plan.is_fitted else plan.rows
    heads = (words.ID, words.NAME, words.FINAL_MARK, words.GRADE)
    sources = (scripts.id, scripts.name, scripts.final, scripts.grade)
    for column, (head, source) in enumerate(zip(heads, sources, strict=True)):
        sheet.native.set_column(column, column, (14, 32, 18, 18)[column], sheet.book.style("open"))
        sheet.put(0, column, head, "head")
        place = f"INDEX({scripts.nth.all},ROW()-1)"
        formula = f'IF(ROW()-1>{count},"",INDEX({source.all},{place}))'
        sheet.fill(1, column, rows, 1, formula, "left row shrink")
    is_short = f"COUNTA({sheet.whole_column(2)})<={count}"
    said = scripts.quoted(words.FINAL_TOO_SHORT, row=f"({count}+1)")
    if plan.is_fitted:
        sheet.calculate(0, 1, f"IF({is_short},{said},{scripts.quoted(words.NAME)})", "head")
        sheet.highlight(sheet.at(0, 0, 1, 4), is_short, "bad")
    sheet.native.autofilter(0, 0, plan.rows, 3)
    sheet.native.freeze_panes(1, 0)
    sheet.native.repeat_rows(0)
    _print_to(sheet, f"INDEX({sheet.whole_column(3)},{count}+1)")
    sheet.protect()
    return f'IF({is_short},{said},"")'
