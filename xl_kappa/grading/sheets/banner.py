"""The banner: the first thing that is wrong, where it is, and what to do."""

from xl_kappa.grading import tags
from xl_kappa.grading.labels import ON_HEADINGS
from xl_kappa.grading.sheets.checks import Checks
from xl_kappa.grading.sheets.expressions import is_among, joined, word_key
from xl_kappa.grading.sheets.final_marks import Listed
from xl_kappa.grading.sheets.index import Index
from xl_kappa.grading.sheets.listing import BANNER_ROW, Listing
from xl_kappa.grading.sheets.script_marks import ScriptMarks
from xl_kappa.grading.sheets.settling import RowState, Settling
from xl_kappa.grading.statuses import REMEDIES
from xl_kappa.grading.stored_words import FINAL_MARKS
from xl_kappa.ratings.values import fold
from xl_kappa.text import Text
from xl_kappa.xlsx.workings import FormulaColumn, Workings


def fill(workings: Workings, settling: Settling, listed: Listed) -> str:
    """The name of the banner's cell. Marks and each marker's sheet show it, or their part of it."""
    given = settling.given
    index, marks = given.index, given.marks.listing
    faults = _Faults(workings, given)
    on_own_sheets = []
    for listing, own_faults in zip(given.marks.own, given.own_faults, strict=True):
        title = Text("Banner on {sheet}", sheet=listing.title)
        checks = _after_the_layout(workings, title, index)
        _check_headings(checks, listing, given)
        flags = index.table.column(
            Text("Flag on {sheet}", sheet=listing.title),
            f'IF({own_faults}="",{RowState.SOUND},{RowState.HAS_FAULT})',
        )
        line = faults.first_line(listing, flags)
        faults.check(checks, listing, flags, line, own_faults.at(line), own_faults.at(line))
        complaint = checks.first_complaint()
        listing.sheet.calculate(BANNER_ROW, 0, complaint, "alert")
        on_own_sheets.append((listing.title, complaint))

    checks = _after_the_layout(workings, Text("Banner"), index)
    index.check_room(checks, marks)
    _check_headings(checks, marks, given)
    _check_formulas(checks, given, listed)
    for title, complaint in on_own_sheets:
        checks.add(title, complaint)
    line = faults.first_line(marks, listed.states)
    row = index.row_on(marks, line)
    faults.check(checks, marks, listed.states, line, settling.status.at(row), given.fault.at(row))
    checks.add(FINAL_MARKS, listed.left_off)
    _check_markers(checks, given, listed)
    _check_pastes(checks, given)
    _check_autocomplete(checks, given)
    banner = checks.first_complaint()
    marks.sheet.calculate(BANNER_ROW, 0, banner, "alert")
    return banner


def _after_the_layout(workings: Workings, title: Text, index: Index) -> Checks:
    checks = Checks(workings, title, index.if_damaged)
    checks.add(Text("layout"), index.layout_fault)
    return checks


class _Faults:
    """Says which row of a sheet has the first fault, with its remedy."""

    def __init__(self, workings: Workings, given: ScriptMarks) -> None:
        self._workings, self._given = workings, given
        table = workings.table(Text("Faults"), len(REMEDIES))
        self._faults = table.constants(Text("Kind of fault"), [status.value for status in REMEDIES])
        self._remedies = table.constants(Text("Remedy"), list(REMEDIES.values()))

    def first_line(self, listing: Listing, states: FormulaColumn) -> str:
        return self._workings.value(
            Text("First fault on {sheet}", sheet=listing.title),
            f"IFERROR(MATCH({RowState.HAS_FAULT},{states.all},0),0)",
        )

    def check(
        self,
        checks: Checks,
        listing: Listing,
        states: FormulaColumn,
        line: str,
        shown: str,
        fault: str,
    ) -> None:
        """`shown` is the fault as the row shows it, which may name a criterion too."""
        remedy = self._remedies.at(f"MATCH({fault},{self._faults.all},0)")
        said = self._given.quoted(
            Text(
                "{sheet}, row {row}: {fault}. {remedy} Rows to correct: {count}.",
                sheet=listing.title,
            ),
            row=f"({self._given.index.row_on(listing, line)})",
            fault=shown,
            remedy=remedy,
            count=f"COUNTIF({states.all},{RowState.HAS_FAULT})",
        )
        sentence = self._workings.value(
            Text("Said of {sheet}", sheet=listing.title), f'IF({line}=0,"",{said})'
        )
        checks.add(Text("rows of {sheet}", sheet=listing.title), sentence)


def _check_headings(checks: Checks, listing: Listing, given: ScriptMarks) -> None:
    """A script that was pasted onto the headings leaves a mark there."""
    rules, top = given.rules, given.index.heading_rows[listing]
    for marker in (0, 1):
        if column := listing.typed.get(tags.mark(marker, 0)):
            subject = Text("Over {column}", column=column.label)
            head = checks.workings.value(
                subject, f'IFERROR(IF({column.at(top)}="","–",{column.at(top)}),"–")'
            )
            is_word = f"SUMPRODUCT(--({rules.grade_keys.all}={word_key(head)}))>0"
            checks.require(
                subject,
                f"NOT(OR(ISNUMBER({head}),{is_word}))",
                given.quoted(ON_HEADINGS(sheet=listing.title)),
            )


def _check_formulas(checks: Checks, given: ScriptMarks, listed: Listed) -> None:
    line = checks.workings.value(
        Text("First line without formulas"),
        f"IFERROR(MATCH({RowState.LACKS_FORMULAS},{listed.states.all},0),{given.index.room}+1)",
    )
    row = f"({given.index.row_on(given.marks.listing, line)})"
    checks.require(
        Text("formulas"),
        f"{line}>{listed.last_line}",
        given.quoted(
            Text(
                "Marks, row {row}: a formula is missing. Copy a whole empty row from below the "
                "list, paste it on that row, and then type the script there."
            ),
            row=row,
        ),
    )


def _check_markers(checks: Checks, given: ScriptMarks, listed: Listed) -> None:
    line = f"MATCH({RowState.UNKNOWN_MARKER},{listed.states.all},0)"
    row = f"({given.index.row_on(given.marks.listing, line)})"
    checks.require(
        Text("who marked"),
        f"ISNA({line})",
        given.quoted(
            Text("Marks, row {row}: name two different markers from the list on Setup."), row=row
        ),
    )


def _check_pastes(checks: Checks, given: ScriptMarks) -> None:
    """Two ways in which marks that are all on the scale are not what was meant."""
    first, second, marks = given.first.all, given.second.all, given.marks.listing
    first_name = marks.typed[tags.NAME].at(given.index.row_on(marks, 1))
    checks.require(
        Text("pasted too far left"),
        f"NOT(AND(ISNUMBER({first_name}),COUNT({first})>0,COUNT({second})=0))",
        given.quoted(
            Text(
                "On Marks, the Name column holds numbers. If they are marks, undo, and paste "
                "under Name."
            )
        ),
    )
    checks.require(
        Text("all are fractions"),
        f"NOT(AND(MAX({first},{second})<=1,MOD(SUM({first})*2,1)>0,{given.rules.most}>=10))",
        given.quoted(Text("Some marks are under 1. If they are percentages, type 65 and not 65%.")),
    )


def _check_autocomplete(checks: Checks, given: ScriptMarks) -> None:
    """Autocomplete turns a word into a longer one until the column holds the short one once."""
    rules, workings, title = given.rules, checks.workings, Text("Autocomplete")
    safe_words = workings.constant(
        Text("Words in the hidden rows"), joined(map(fold, given.marks.listing.plain_words))
    )
    table, keys = workings.table(title, rules.grade_table.rows), rules.grade_keys
    word = table.column(Text("Word"), keys.at(table.place))
    is_safe = f'OR(NOT({rules.in_steps}),{word}="",{is_among(word, safe_words)})'
    starts_so = f"(LEFT({keys.all},LEN({word}))={word})*({keys.all}<>{word})"
    longer = table.column(
        Text("Word that it starts"),
        f"IF({is_safe},0,SUMPRODUCT(MAX({starts_so}*{rules.grade_table.place.all})))",
    )
    never = ",".join(
        f"AND(COUNTIF({marks[0].all},{table.place})=0,COUNTIF({marks[0].all},{longer})>1)"
        for marks in given.by_criterion
    )
    suspect = table.column(Text("Only the longer occurs"), f"IF({longer}=0,0,IF(OR({never}),1,0))")
    line = workings.value(Text("First such word"), f"IFERROR(MATCH(1,{suspect.all},0),0)")
    short, long = rules.grades.at(line), rules.grades.at(longer.at(line))
    said = given.quoted(
        Text(
            "A marker has “{long}” but never “{short}”. Autocomplete may have changed it: check "
            "those marks. Pressing Delete before Enter stops it."
        ),
        short=short,
        long=long,
    )
    sentence = workings.value(Text("Said of it"), f'IF({line}=0,"",{said})')
    checks.add(title, sentence)
