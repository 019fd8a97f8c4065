"""The template workbook: each documented example, with its working in plain formulas."""

from collections.abc import Sequence

from tools import calculator, gallery
from tools.messages import examples as words
from xl_kappa.api import cohen_kappa, kappa_po_pe
from xl_kappa.messages import Text
from xl_kappa.messages.examples import AXES, HOW_KAPPA
from xl_kappa.messages.report import KAPPA, RATER
from xl_kappa.xlsx.book import Book, CellFormula, Worksheet

TABLES = (((40, 10), (5, 45)), ((20, 8), (7, 15)))
AGREEMENTS = ((0.8, 0.5), (0.8, 0.7))

_LABELS, _COUNTS, _STEPS = 1, 2, 6


def fill(book: Book) -> None:
    tables = _sheet(book, words.TABLES_SHEET, words.TABLES_TITLE)
    for number, (table, (title, labels)) in enumerate(zip(TABLES, words.TABLES, strict=True)):
        _table(tables, 4 + 10 * number, title, labels, table)
    agreements = _sheet(book, words.AGREEMENTS_SHEET, words.AGREEMENTS_TITLE)
    for number, (pair, title) in enumerate(zip(AGREEMENTS, words.AGREEMENTS, strict=True)):
        _agreement(agreements, 4 + 7 * number, title, *pair)
    gallery.fill(book)
    calculator.fill(book)


def _sheet(book: Book, name: Text, title: Text) -> Worksheet:
    sheet = book.sheet(name)
    sheet.widths(2, 30, 13, 13, 11, 4, 27, 11, 48)
    sheet.native.set_landscape()
    sheet.put(0, _LABELS, title, "title")
    sheet.put(1, _LABELS, words.TYPE_HERE, "hint")
    sheet.native.set_row(2, 32)
    sheet.put(2, _LABELS, words.NEEDS_ADDIN, "hint wrap top", span=8)
    return sheet


def _heading(sheet: Worksheet, row: int, title: Text) -> None:
    sheet.put(row, _LABELS, title, "section", span=4)
    sheet.put(row, _STEPS, words.WORKING, "section", span=3)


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
        row, _STEPS + 1, formula, f"{style} right" + " decimal" * ("/" in formula)
    )


def _table(
    sheet: Worksheet, top: int, title: Text, labels: Sequence[Text], counts: Sequence[Sequence[int]]
) -> None:
    _heading(sheet, top, title)
    size, first = len(counts), top + 2
    sheet.put(top + 1, _LABELS, AXES(a=RATER(letter="A"), b=RATER(letter="B")), "head")
    sheet.put(top + 1, _COUNTS + size, words.TOTAL, "head centre")
    sheet.put(first + size, _LABELS, words.TOTAL, "pale")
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
    sheet.allow(table, words.COUNTS_ONLY, validate="decimal", criteria=">=", value=0)
    n = sheet.calculate(first + size, _COUNTS + size, f"SUM({table})", "pale centre")
    _call(sheet, top + 6, f"COHEN_KAPPA({table})", cohen_kappa(counts))

    diagonal = ",".join(sheet.at(first + index, _COUNTS + index) for index in range(size))
    undefined = sheet.book.quoted(words.UNDEFINED)
    _step(sheet, top + 1, words.ITEMS, n, words.HOW_N)
    agreed = _step(sheet, top + 2, words.AGREED, f"SUM({diagonal})", words.HOW_AGREED)
    po = _step(sheet, top + 3, words.PO, f"IF({n}=0,{undefined},{agreed}/{n})", words.HOW_PO)
    summed = _step(sheet, top + 4, words.PRODUCTS, "+".join(products), words.HOW_PRODUCTS)
    pe = _step(sheet, top + 5, words.PE, f"IF({n}=0,{undefined},{summed}/{n}^2)", words.HOW_PE)
    # SUM passes over text, which would give a wrong kappa where COHEN_KAPPA does not.
    unusable = f"OR({n}=0,COUNT({table})<COUNTA({table}),MIN({table})<0,{pe}=1)"
    kappa = f"IF({unusable},{undefined},({po}-{pe})/(1-{pe}))"
    _step(sheet, top + 6, KAPPA, kappa, HOW_KAPPA, last=True)


def _agreement(sheet: Worksheet, top: int, title: Text, observed: float, chance: float) -> None:
    _heading(sheet, top, title)
    sheet.put(top + 1, _LABELS, words.PO, "pale")
    sheet.put(top + 2, _LABELS, words.PE, "pale")
    po = sheet.put(top + 1, _COUNTS, observed, "input centre")
    pe = sheet.put(top + 2, _COUNTS, chance, "input centre")
    both = sheet.at(top + 1, _COUNTS, 2)
    sheet.allow(
        both, words.PROPORTIONS_ONLY, validate="decimal", criteria="between", minimum=0, maximum=1
    )
    _call(sheet, top + 4, f"KAPPA_PO_PE({po},{pe})", kappa_po_pe(observed, chance))

    beyond = _step(sheet, top + 1, words.BEYOND, f"{po}-{pe}", words.HOW_BEYOND)
    room = _step(sheet, top + 2, words.ROOM, f"1-{pe}", words.HOW_ROOM)
    unusable = f"OR(COUNT({both})<2,MIN({both})<0,MAX({both})>1,{pe}=1)"
    kappa = f"IF({unusable},{sheet.book.quoted(words.UNDEFINED)},{beyond}/{room})"
    _step(sheet, top + 4, KAPPA, kappa, HOW_KAPPA, last=True)
