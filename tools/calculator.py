"""A sheet of the examples workbook to type a table of counts into. It needs no add-in."""

from collections.abc import Callable

from tools.messages import examples as words
from xl_kappa.grading.sheets import kappa
from xl_kappa.messages import Text, grading
from xl_kappa.messages.examples import AXES, COUNTS_SHEET, HOW_KAPPA
from xl_kappa.messages.report import KAPPA, RATER
from xl_kappa.xlsx.book import Book, Worksheet
from xl_kappa.xlsx.workings import Column, Workings, first_that_holds

_TOP, _SIZE = 4, 12
_BELOW = _TOP + _SIZE + 2


def fill(book: Book) -> None:
    sheet, quoted = book.sheet(COUNTS_SHEET), book.quoted
    sheet.widths(30, *[8] * (_SIZE + 1))
    sheet.native.set_landscape()
    sheet.put(0, 0, words.TABLES_TITLE, "title")
    sheet.put(1, 0, words.HOW_TO_COUNT, "hint")
    n = _table(sheet)
    sheet.put(_BELOW, 0, grading.WEIGHTS, "row")
    choices = [each.say(book.language) for each in grading.CHOICES["weights"].values()]
    weights = sheet.put(_BELOW, 1, choices[0], "input centre", span=3)
    sheet.put(_BELOW, 4, words.HOW_WEIGHTS, "hint indent")
    sheet.allow(weights, words.BAD_WEIGHTS, validate="list", source=choices)

    workings = Workings(book.sheet(Text("Working", "Cálculos")), COUNTS_SHEET)
    named = ((f'{weights}="{choice}"', power) for power, choice in enumerate(choices))
    power = workings.value(
        Text("Power of a gap", "Potencia de la diferencia"), first_that_holds(*named, otherwise=-1)
    )
    counts = _Counts(sheet, workings)
    found, interval = counts.kappa(n, power)
    faults = (
        (f"NOT({counts.are_whole})", words.NOT_COUNTS),
        (counts.have_totals, words.TYPED_TOTALS),
        (f"{power}<0", words.BAD_WEIGHTS),
        (f'AND({n}>0,{found.value}="")', grading.ONE_MARK_ONLY),
    )
    said = first_that_holds(*((test, quoted(text)) for test, text in faults), otherwise='""')
    banner = sheet.calculate(2, 0, said, "alert")
    largest = f"MAX({counts.size}-1,1)^{power}"
    steps = (
        (words.ITEMS, n, "", words.HOW_N),
        (words.PO, f"1-{found.observed}/{largest}", "decimal", words.HOW_PO),
        (words.PE, f"1-{found.expected}/{largest}", "decimal", words.HOW_WEIGHTED_PE),
        (KAPPA, found.value, "result decimal", HOW_KAPPA),
        (grading.INTERVAL, interval.in_words, "", None),
        (grading.BAND, interval.band, "", None),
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
    sheet.put(_TOP - 1, 0, AXES(a=RATER(letter="A"), b=RATER(letter="B")), "head")
    sheet.put(_TOP - 1, 1 + _SIZE, words.TOTAL, "head centre")
    sheet.put(_TOP + _SIZE, 0, words.TOTAL, "pale right")
    for a in range(_SIZE):
        name = sheet.put(_TOP + a, 0, str(a + 1), "input text bold right")
        sheet.calculate(_TOP - 1, 1 + a, f'{name}&""', "head centre")
        for b in range(_SIZE):
            sheet.put(_TOP + a, 1 + b, None, "input centre diagonal" if a == b else "input centre")
        across, down = sheet.at(_TOP + a, 1, 1, _SIZE), sheet.at(_TOP, 1 + a, _SIZE)
        sheet.calculate(_TOP + a, 1 + _SIZE, f"SUM({across})", "pale centre count")
        sheet.calculate(_TOP + _SIZE, 1 + a, f"SUM({down})", "pale centre count")
    typed = sheet.at(_TOP, 1, _SIZE, _SIZE)
    sheet.allow(typed, words.COUNTS_ONLY, validate="integer", criteria=">=", value=0)
    return sheet.calculate(_TOP + _SIZE, 1 + _SIZE, f"SUM({typed})", "pale centre")


class _Counts:
    """The typed table as numbers, with a line for each category."""

    def __init__(self, sheet: Worksheet, workings: Workings) -> None:
        typed, value = sheet.at(_TOP, 1, _SIZE, _SIZE), workings.value
        self._table = table = workings.table(words.PLACE, _SIZE)
        place = table.place
        self._columns = [
            table.column(
                Text("Column {number}", "Columna {number}")(number=number),
                f"N(INDEX({typed},{place},{number}))",
            )
            for number in range(1, _SIZE + 1)
        ]
        cells, (left, *_, right) = table.block(self._columns), self._columns
        self._rows = rows = table.column(Text("Row total", "Total de fila"), f"SUM({left}:{right})")
        self._totals = totals = table.formulas(
            Text("Column total", "Total de columna"),
            [f"SUM({column.all})" for column in self._columns],
        )
        all_numbers = f"COUNT({typed})=COUNTA({typed})"
        whole = f"AND({all_numbers},MIN({cells})>=0,SUMPRODUCT(MOD({cells},1))=0)"
        self.are_whole = value(words.ARE_COUNTS, f"IFERROR({whole},FALSE)")
        self.size = size = value(
            Text("Size of the table", "Tamaño de la tabla"),
            f"MAX(SUMPRODUCT(MAX(({rows.all}+{totals.all}>0)*{place.all})),1)",
        )
        misses = table.column(
            Text("Short of a sum", "Falta para la suma"),
            f"ABS({rows}-2*INDEX({cells},{place},{size}))"
            f"+ABS({totals}-2*INDEX({cells},{size},{place}))",
        )
        # With the grand total left blank, the last row and column each fall short by all of it.
        blank_corner = f"(INDEX({cells},{size},{size})=0)*2*{rows.at(size)}"
        self.have_totals = value(
            words.HAS_TOTALS, f"AND({size}>2,SUM({misses.all})={blank_corner})"
        )

    def kappa(self, n: str, power: str) -> tuple[kappa.Kappa, kappa.Interval]:
        table, place = self._table, self._table.place
        # A pick that is not on the list has its own banner.
        power = f"MAX({power},0)"

        def down_each_column(label: Text, formula: Callable[[Column], str]) -> str:
            return f"SUM({table.formulas(label, list(map(formula, self._columns))).all})"

        disagreements = down_each_column(
            Text("Disagreements", "Desacuerdos"), lambda times: kappa.against(times, place, power)
        )
        counts = kappa.MarkCounts(table, place, self._rows, self._totals)
        found = kappa.Kappa(counts, n, disagreements, power)
        influences = down_each_column(
            Text("Squared influences", "Influencias al cuadrado"), found.squared_influences
        )
        return found, found.interval(influences)
