"""A sheet of the examples workbook to type a table of counts into. It needs no add-in."""

from tools.messages import examples as words
from xl_kappa.grading.sheets import kappa
from xl_kappa.messages import grading
from xl_kappa.messages import working as labels
from xl_kappa.messages.examples import AXES, COUNTS_SHEET, HOW_KAPPA
from xl_kappa.messages.report import KAPPA, RATER
from xl_kappa.xlsx.book import Book
from xl_kappa.xlsx.workings import Grid, Workings, first_that_holds

_TOP, _SIZE = 4, 12
_BELOW = _TOP + _SIZE + 2


def fill(book: Book) -> None:
    sheet, quoted = book.sheet(COUNTS_SHEET), book.quoted
    sheet.widths(30, *[8] * (_SIZE + 1))
    sheet.native.set_landscape()
    sheet.put(0, 0, words.TABLES_TITLE, "title")
    sheet.put(1, 0, words.HOW_TO_COUNT, "hint")
    sheet.put(_TOP - 1, 0, AXES(a=RATER(letter="A"), b=RATER(letter="B")), "head")
    sheet.put(_TOP - 1, 1 + _SIZE, words.TOTAL, "head centre")
    sheet.put(_TOP + _SIZE, 0, words.TOTAL, "pale right")
    for a in range(_SIZE):
        name = sheet.put(_TOP + a, 0, str(a + 1), "input text bold right")
        sheet.calculate(_TOP - 1, 1 + a, f'{name}&""', "head centre")
        for b in range(_SIZE):
            sheet.put(_TOP + a, 1 + b, None, "input centre" + " diagonal" * (a == b))
    typed = Grid(sheet, _TOP, 1, _SIZE).add_totals("pale centre count")
    n = sheet.calculate(_TOP + _SIZE, 1 + _SIZE, f"SUM({typed.cells})", "pale centre")
    sheet.allow(typed.cells, words.COUNTS_ONLY, validate="integer", criteria=">=", value=0)
    sheet.put(_BELOW, 0, grading.WEIGHTS, "row")
    choices = [each.say(book.language) for each in grading.CHOICES["weights"].values()]
    weights = sheet.put(_BELOW, 1, choices[0], "input centre", span=3)
    sheet.put(_BELOW, 4, words.HOW_WEIGHTS, "hint indent")
    sheet.allow(weights, words.BAD_WEIGHTS, validate="list", source=choices)

    workings = Workings(book.sheet(labels.WORKING), COUNTS_SHEET)
    value, lines = workings.value, workings.table(labels.TABLE, _SIZE)
    places = lines.column(words.PLACE, lines.place).all
    counts = workings.grid(labels.COUNTS, _SIZE, places)
    counts.fill(f"N(INDEX({typed.cells},{','.join(counts.heads)}))").add_totals()
    cells, (rows, columns) = counts.cells, counts.whole_margins
    all_numbers = f"COUNT({typed.cells})=COUNTA({typed.cells})"
    whole = f"AND({all_numbers},MIN({cells})>=0,SUMPRODUCT(MOD({cells},1))=0)"
    size = value(
        labels.SIZE,
        f"MAX(SUMPRODUCT(MAX(({cells}>0)*{places})),SUMPRODUCT(MAX(({columns}>0)*(COLUMN({columns})-{counts.left}))),1)",
    )
    sums = (
        f"SUMPRODUCT(ABS({rows}-2*INDEX({cells},0,{size})))"
        f"+SUMPRODUCT(ABS({columns}-2*INDEX({cells},{size},0)))"
    )
    # With the grand total left blank, the last row and column each fall short by all of it.
    blank_corner = f"(INDEX({cells},{size},{size})=0)*2*INDEX({rows},{size})"
    listed = ",".join(f'"{choice}"' for choice in choices)
    power = value(labels.POWER, f"IFERROR(MATCH({weights},{{{listed}}},0)-1,-1)")
    found = kappa.of_table(workings, counts, places, power)
    faults = (
        (f"NOT({value(words.ARE_COUNTS, f'IFERROR({whole},FALSE)')})", words.NOT_COUNTS),
        (value(words.HAS_TOTALS, f"AND({size}>2,{sums}={blank_corner})"), words.TYPED_TOTALS),
        (f"{power}<0", words.BAD_WEIGHTS),
        (f'AND({n}>0,{found.value}="")', grading.ONE_MARK_ONLY),
    )
    said = first_that_holds(*((test, quoted(text)) for test, text in faults), otherwise='""')
    banner = sheet.calculate(2, 0, said, "alert")
    largest = f"MAX({size}-1,1)^{power}"
    steps = (
        (words.ITEMS, n, "", words.HOW_N),
        (words.PO, f"1-{found.observed}/{largest}", "decimal", words.HOW_PO),
        (words.PE, f"1-{found.expected}/{largest}", "decimal", words.HOW_WEIGHTED_PE),
        (KAPPA, found.value, "result decimal", HOW_KAPPA),
        (grading.INTERVAL, found.interval, "", None),
        (grading.BAND, found.band, "", None),
    )
    for row, (label, formula, style, how) in enumerate(steps, _BELOW + 1):
        sheet.put(row, 0, label, "row")
        sheet.calculate(
            row, 1, f'IF({banner}<>"","",IF({n}=0,"",{formula}))', f"row centre {style}", 3
        )
        sheet.put(row, 4, how, "hint indent")
    sheet.protect()
