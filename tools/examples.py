"""The template workbook: each documented example, with its working in plain formulas."""

from collections.abc import Sequence

from tools import calculator, gallery
from tools.gallery import NEEDS_ADDIN, TYPE_HERE
from xl_kappa.api import cohen_kappa, kappa_po_pe
from xl_kappa.reports.wording import HOW_KAPPA
from xl_kappa.text import Text
from xl_kappa.xlsx.book import Book, CellFormula, Worksheet

TABLES = (((40, 10), (5, 45)), ((20, 8), (7, 15)))
AGREEMENTS = ((0.8, 0.5), (0.8, 0.7))

_LABELS, _COUNTS, _STEPS = 1, 2, 6

_TABLES = (
    (Text("Two raters, 100 items"), (Text("Yes"), Text("No"))),
    (Text("Two teachers, 50 papers"), (Text("Pass"), Text("Fail"))),
)
_AGREEMENTS = (
    Text("80% agreement, 50% by chance"),
    Text("The same agreement, more of it by chance"),
)


def fill(book: Book) -> None:
    tables = _sheet(book, Text("Tables"), Text("Kappa from a table of counts"))
    for number, (table, (title, labels)) in enumerate(zip(TABLES, _TABLES, strict=True)):
        _table(tables, 4 + 10 * number, title, labels, table)
    agreements = _sheet(book, Text("Po and Pe"), Text("Kappa from Po and Pe"))
    for number, (pair, title) in enumerate(zip(AGREEMENTS, _AGREEMENTS, strict=True)):
        _agreement(agreements, 4 + 7 * number, title, *pair)
    gallery.fill(book)
    calculator.fill(book)


def _sheet(book: Book, name: Text, title: Text) -> Worksheet:
    sheet = book.sheet(name)
    sheet.widths(2, 30, 13, 13, 11, 4, 27, 11, 48)
    sheet.native.set_landscape()
    sheet.put(0, _LABELS, title, "title")
    sheet.put(1, _LABELS, TYPE_HERE, "hint")
    sheet.native.set_row(2, 32)
    sheet.put(2, _LABELS, NEEDS_ADDIN, "hint wrap top", span=8)
    return sheet


def _heading(sheet: Worksheet, row: int, title: Text) -> None:
    sheet.put(row, _LABELS, title, "section", span=4)
    sheet.put(row, _STEPS, Text("The working, step by step"), "section", span=3)


def _call(sheet: Worksheet, row: int, call: str, result: float) -> None:
    call = sheet.local(call).replace("$", "")
    sheet.native.set_row(row, 24)
    sheet.put(row, _LABELS, call.partition("(")[0], "result")
    sheet.put(row, _COUNTS, CellFormula(call), "result decimal centre", result=result)


def _step(
    sheet: Worksheet, row: int, label: Text, formula: str, how: Text, last: bool = False
) -> str:
    style = "row pale" if last else "row"
    sheet.put(row, _STEPS, label, style)
    sheet.put(row, _STEPS + 2, how, "row hint indent")
    return sheet.calculate(
        row, _STEPS + 1, formula, f"{style} right decimal" if "/" in formula else f"{style} right"
    )


def _table(
    sheet: Worksheet, top: int, title: Text, labels: Sequence[Text], counts: Sequence[Sequence[int]]
) -> None:
    _heading(sheet, top, title)
    size, first = len(counts), top + 2
    sheet.put(
        top + 1,
        _LABELS,
        Text(
            "{a} ↓  {b} →",
            a=Text("Rater {letter}", letter="A"),
            b=Text("Rater {letter}", letter="B"),
        ),
        "head",
    )
    sheet.put(top + 1, _COUNTS + size, Text("Total"), "head centre")
    sheet.put(first + size, _LABELS, Text("Total"), "pale")
    products = []
    for index, (label, row) in enumerate(zip(labels, counts, strict=True)):
        sheet.put(top + 1, _COUNTS + index, label, "head centre")
        sheet.put(first + index, _LABELS, label, "pale")
        for column, count in enumerate(row, _COUNTS):
            sheet.put(first + index, column, count, "input centre")
        across, down = (
            sheet.at(first + index, _COUNTS, 1, size),
            sheet.at(first, _COUNTS + index, size),
        )
        row_total = sheet.calculate(first + index, _COUNTS + size, f"SUM({across})", "pale centre")
        column_total = sheet.calculate(first + size, _COUNTS + index, f"SUM({down})", "pale centre")
        products.append(f"{row_total}*{column_total}")
    table = sheet.at(first, _COUNTS, size, size)
    sheet.allow(table, Text("Type a count: 0 or more."), validate="decimal", criteria=">=", value=0)
    n = sheet.calculate(first + size, _COUNTS + size, f"SUM({table})", "pale centre")
    _call(sheet, top + 6, f"COHEN_KAPPA({table})", cohen_kappa(counts))

    diagonal = ",".join(sheet.at(first + index, _COUNTS + index) for index in range(size))
    undefined = sheet.book.quoted(Text("undefined"))
    _step(sheet, top + 1, Text("Items (n)"), n, Text("the sum of all the counts"))
    agreed = _step(
        sheet, top + 2, Text("Items agreed"), f"SUM({diagonal})", Text("the sum of the diagonal")
    )
    po = _step(
        sheet,
        top + 3,
        Text("Observed agreement (Po)"),
        f"IF({n}=0,{undefined},{agreed}/{n})",
        Text("items agreed ÷ n"),
    )
    summed = _step(
        sheet,
        top + 4,
        Text("Products of the totals"),
        "+".join(products),
        Text("row total × column total, summed over categories"),
    )
    pe = _step(
        sheet,
        top + 5,
        Text("Chance agreement (Pe)"),
        f"IF({n}=0,{undefined},{summed}/{n}^2)",
        Text("products ÷ n²"),
    )
    # SUM passes over text, which would give a wrong kappa where COHEN_KAPPA does not.
    unusable = f"OR({n}=0,COUNT({table})<COUNTA({table}),MIN({table})<0,{pe}=1)"
    kappa = f"IF({unusable},{undefined},({po}-{pe})/(1-{pe}))"
    _step(sheet, top + 6, Text("Kappa"), kappa, HOW_KAPPA, last=True)


def _agreement(sheet: Worksheet, top: int, title: Text, observed: float, chance: float) -> None:
    _heading(sheet, top, title)
    sheet.put(top + 1, _LABELS, Text("Observed agreement (Po)"), "pale")
    sheet.put(top + 2, _LABELS, Text("Chance agreement (Pe)"), "pale")
    po = sheet.put(top + 1, _COUNTS, observed, "input centre")
    pe = sheet.put(top + 2, _COUNTS, chance, "input centre")
    both = sheet.at(top + 1, _COUNTS, 2)
    sheet.allow(
        both,
        Text("Type a number from 0 to 1."),
        validate="decimal",
        criteria="between",
        minimum=0,
        maximum=1,
    )
    _call(sheet, top + 4, f"KAPPA_PO_PE({po},{pe})", kappa_po_pe(observed, chance))

    beyond = _step(sheet, top + 1, Text("Agreement beyond chance"), f"{po}-{pe}", Text("Po − Pe"))
    room = _step(sheet, top + 2, Text("The most there could be"), f"1-{pe}", Text("1 − Pe"))
    unusable = f"OR(COUNT({both})<2,MIN({both})<0,MAX({both})>1,{pe}=1)"
    undefined = sheet.book.quoted(Text("undefined"))
    kappa = f"IF({unusable},{undefined},{beyond}/{room})"
    _step(sheet, top + 4, Text("Kappa"), kappa, HOW_KAPPA, last=True)
