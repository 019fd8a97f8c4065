"""A sheet of the examples workbook to type a table of counts into. It needs no add-in."""

from collections.abc import Callable

from xl_kappa.grading.sheets import kappa
from xl_kappa.grading.sheets.sentences import ONE_MARK_ONLY
from xl_kappa.grading.stored_words import CHOICES, COUNTS_SHEET
from xl_kappa.reports.wording import HOW_KAPPA
from xl_kappa.text import Text
from xl_kappa.xlsx.book import Book, Worksheet
from xl_kappa.xlsx.workings import FormulaColumn, Workings, first_that_holds

_TOP, _SIZE = 4, 12
_BELOW = _TOP + _SIZE + 2

_BAD_WEIGHTS = Text("Pick the weights from the list.")


def fill(book: Book) -> None:
    sheet, quoted = book.sheet(COUNTS_SHEET), book.quoted
    sheet.widths(30, *[8] * (_SIZE + 1))
    sheet.native.set_landscape()
    sheet.put(0, 0, Text("Kappa from a table of counts"), "title")
    sheet.put(
        1,
        0,
        Text(
            "Type how many items got each two marks, from the top left and without totals. This "
            "sheet needs no add-in."
        ),
        "hint",
    )
    n = _table(sheet)
    sheet.put(_BELOW, 0, Text("Weights"), "row")
    choices = [choice.say(book.language) for choice in CHOICES["weights"].values()]
    weights = sheet.put(_BELOW, 1, choices[0], "input centre", span=3)
    sheet.put(
        _BELOW, 4, Text("with weights, near misses count in part in Po and Pe"), "hint indent"
    )
    sheet.allow(weights, _BAD_WEIGHTS, validate="list", source=choices)

    workings = Workings(book.sheet(Text("Working")), COUNTS_SHEET)
    named = ((f'{weights}="{choice}"', power) for power, choice in enumerate(choices))
    power = workings.value(Text("Power of a gap"), first_that_holds(*named, otherwise=-1))
    counts = _Counts(sheet, workings)
    estimate, interval = counts.kappa(n, power)
    faults = (
        (
            f"NOT({counts.are_whole})",
            Text("Each cell needs a whole number of 0 or more, or nothing."),
        ),
        (
            counts.have_totals,
            Text(
                "The last row and column are the sums of the rest. Delete them: the sheet adds "
                "its own totals."
            ),
        ),
        (f"{power}<0", _BAD_WEIGHTS),
        (f'AND({n}>0,{estimate.value}="")', ONE_MARK_ONLY),
    )
    said = first_that_holds(*((test, quoted(text)) for test, text in faults), otherwise='""')
    banner = sheet.calculate(2, 0, said, "alert")
    largest = f"MAX({counts.size}-1,1)^{power}"
    steps = (
        (Text("Items (n)"), n, "", Text("the sum of all the counts")),
        (
            Text("Observed agreement (Po)"),
            f"1-{estimate.observed}/{largest}",
            "decimal",
            Text("items agreed ÷ n"),
        ),
        (
            Text("Chance agreement (Pe)"),
            f"1-{estimate.expected}/{largest}",
            "decimal",
            Text("row total × column total, summed over categories, ÷ n²"),
        ),
        (Text("Kappa"), estimate.value, "result decimal", HOW_KAPPA),
        (Text("95% interval (adjusted)"), interval.in_words, "", None),
        (Text("Band"), interval.band, "", None),
    )
    for row, (label, formula, style, how) in enumerate(steps, _BELOW + 1):
        sheet.put(row, 0, label, "row")
        sheet.calculate(
            row, 1, f'IF({banner}<>"","",IF({n}=0,"",{formula}))', f"row centre {style}", 3
        )
        sheet.put(row, 4, how, "hint indent")
    sheet.protect()


def _table(sheet: Worksheet) -> str:
    """The cell of the grand total."""
    sheet.put(
        _TOP - 1,
        0,
        Text(
            "{a} ↓  {b} →",
            a=Text("Rater {letter}", letter="A"),
            b=Text("Rater {letter}", letter="B"),
        ),
        "head",
    )
    sheet.put(_TOP - 1, 1 + _SIZE, Text("Total"), "head centre")
    sheet.put(_TOP + _SIZE, 0, Text("Total"), "pale right")
    for a in range(_SIZE):
        name = sheet.put(_TOP + a, 0, str(a + 1), "input text bold right")
        sheet.calculate(_TOP - 1, 1 + a, f'{name}&""', "head centre")
        for b in range(_SIZE):
            sheet.put(_TOP + a, 1 + b, None, "input centre diagonal" if a == b else "input centre")
        across, down = sheet.at(_TOP + a, 1, 1, _SIZE), sheet.at(_TOP, 1 + a, _SIZE)
        sheet.calculate(_TOP + a, 1 + _SIZE, f"SUM({across})", "pale centre count")
        sheet.calculate(_TOP + _SIZE, 1 + a, f"SUM({down})", "pale centre count")
    typed = sheet.at(_TOP, 1, _SIZE, _SIZE)
    sheet.allow(typed, Text("Type a count: 0 or more."), validate="integer", criteria=">=", value=0)
    return sheet.calculate(_TOP + _SIZE, 1 + _SIZE, f"SUM({typed})", "pale centre")


class _Counts:
    """The typed table as numbers, with a line for each category."""

    def __init__(self, sheet: Worksheet, workings: Workings) -> None:
        typed, value = sheet.at(_TOP, 1, _SIZE, _SIZE), workings.value
        self._table = table = workings.table(Text("Place"), _SIZE)
        place = table.place
        self._columns = [
            table.column(
                Text("Column {number}", number=number), f"N(INDEX({typed},{place},{number}))"
            )
            for number in range(1, _SIZE + 1)
        ]
        cells, (left, *_, right) = table.block(self._columns), self._columns
        self._rows = rows = table.column(Text("Row total"), f"SUM({left}:{right})")
        self._totals = totals = table.formulas(
            Text("Column total"), [f"SUM({column.all})" for column in self._columns]
        )
        all_numbers = f"COUNT({typed})=COUNTA({typed})"
        whole = f"AND({all_numbers},MIN({cells})>=0,SUMPRODUCT(MOD({cells},1))=0)"
        self.are_whole = value(Text("All are counts"), f"IFERROR({whole},FALSE)")
        self.size = size = value(
            Text("Size of the table"),
            f"MAX(SUMPRODUCT(MAX(({rows.all}+{totals.all}>0)*{place.all})),1)",
        )
        misses = table.column(
            Text("Short of a sum"),
            f"ABS({rows}-2*INDEX({cells},{place},{size}))"
            f"+ABS({totals}-2*INDEX({cells},{size},{place}))",
        )
        # With the grand total left blank, the last row and column each fall short by all of it.
        blank_corner = f"(INDEX({cells},{size},{size})=0)*2*{rows.at(size)}"
        self.have_totals = value(
            Text("Totals were typed"), f"AND({size}>2,SUM({misses.all})={blank_corner})"
        )

    def kappa(self, n: str, power: str) -> tuple[kappa.Kappa, kappa.Interval]:
        table, place = self._table, self._table.place
        # A pick that is not on the list has its own banner.
        power = f"MAX({power},0)"

        def down_each_column(label: Text, formula: Callable[[FormulaColumn], str]) -> str:
            return f"SUM({table.formulas(label, list(map(formula, self._columns))).all})"

        disagreements = down_each_column(
            Text("Disagreements"), lambda times: kappa.against(times, place, power)
        )
        counts = kappa.MarkCounts(table, place, self._rows, self._totals)
        estimate = kappa.Kappa(counts, n, disagreements, power)
        influences = down_each_column(Text("Squared influences"), estimate.squared_influences)
        return estimate, estimate.interval(influences)
