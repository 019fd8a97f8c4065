"""A workbook that already holds the LAMBDAs, for people with no Python."""

from tools.examples import AGREEMENTS, TABLES
from tools.messages import starter as words
from xl_kappa.api import cohen_kappa, kappa_label, kappa_po_pe
from xl_kappa.messages.report import RATER, WEIGHTS
from xl_kappa.xlsx.book import Book

# Places on the scale, one digit for each synthetic item.
_RATINGS = ("011210221101", "012210211100")
_FIRST_ITEM = 15


def fill(book: Book) -> None:
    sheet, language = book.sheet(words.SHEET), book.language
    sheet.widths(30, 16, 16, 4, 14, 4, 12, 12, 20)
    sheet.native.set_landscape()
    sheet.put(0, 0, words.TITLE, "title")
    for row, line in enumerate(words.EXPLANATION, 1):
        sheet.put(row, 0, line, "hint")

    scale = [grade.say(language) for grade in words.GRADES]
    ratings = [[scale[int(place)] for place in places] for places in _RATINGS]
    columns = {
        1: (RATER(letter="A"), ratings[0]),
        2: (RATER(letter="B"), ratings[1]),
        4: (words.SCALE, scale),
    }
    for column, (head, cells) in columns.items():
        sheet.put(_FIRST_ITEM - 1, column, head, "head centre")
        for row, cell in enumerate(cells, _FIRST_ITEM):
            sheet.put(row, column, cell, "input centre")
    sheet.put(_FIRST_ITEM - 1, 6, words.COUNTS, "head centre", span=2)
    for row, counts in enumerate(TABLES[0], _FIRST_ITEM):
        for column, count in enumerate(counts, 6):
            sheet.put(row, column, count, "input centre")

    a, b, marks = (
        sheet.at(_FIRST_ITEM, column, len(cells)) for column, (_, cells) in columns.items()
    )
    linear, (po, pe) = WEIGHTS["linear"].say(language), AGREEMENTS[0]
    calls = (
        (words.OF_COUNTS, f"COHEN_KAPPA({sheet.at(_FIRST_ITEM, 6, 2, 2)})", cohen_kappa(TABLES[0])),
        (words.OF_RATINGS, f"COHEN_KAPPA({a},{b})", cohen_kappa(*ratings)),
        (
            words.WEIGHTED,
            f'COHEN_KAPPA({a},{b},"{linear}",{marks})',
            cohen_kappa(*ratings, weights=linear, scale=scale),
        ),
        (words.OF_PO_PE, f"KAPPA_PO_PE({po},{pe})", kappa_po_pe(po, pe)),
        (
            words.BAND,
            f'KAPPA_LABEL(B8,"{language}")',
            kappa_label(cohen_kappa(TABLES[0]), language),
        ),
    )
    sheet.put(6, 0, words.RESULTS, "section", span=9)
    for row, (label, call, result) in enumerate(calls, 7):
        call = sheet.local(call).replace("$", "")
        sheet.put(row, 0, label, "row")
        look = book.style("row pale decimal centre")
        sheet.native.write_dynamic_array_formula(row, 1, row, 1, call, look, result)
        typed = call.replace(",", ";").replace(".", ",") if language == "es" else call
        sheet.put(row, 2, f"={typed}", "row code indent", span=7)
