"""A workbook that already holds the LAMBDAs, for people with no Python."""

from tools.examples import AGREEMENTS, TABLES
from xl_kappa.api import cohen_kappa, kappa_label, kappa_po_pe
from xl_kappa.reports.field_labels import WEIGHTS
from xl_kappa.text import Text
from xl_kappa.xlsx.book import Book

# Places on the scale, one digit for each synthetic item.
_RATINGS = ("011210221101", "012210211100")
_FIRST_ITEM = 15

_EXPLANATION = (
    Text(
        "This workbook holds three formulas as named LAMBDAs. They need Excel 365, Excel 2024 or "
        "Excel for the web."
    ),
    Text(
        "Work here, or copy this sheet into your own workbook: the formulas go with it. The marks "
        "below are synthetic."
    ),
    Text(
        "Select counts without labels or totals, and ratings without a header. On anything else, "
        "or in doubt, they give an error."
    ),
    Text("The names that start with XLK_ are their parts. Leave them in place."),
)
_GRADES = (Text("Fail"), Text("Pass"), Text("Merit"))


def fill(book: Book) -> None:
    sheet, language = book.sheet(Text("Kappa")), book.language
    sheet.widths(30, 16, 16, 4, 14, 4, 12, 12, 20)
    sheet.native.set_landscape()
    sheet.put(0, 0, Text("Kappa with nothing installed"), "title")
    for row, line in enumerate(_EXPLANATION, 1):
        sheet.put(row, 0, line, "hint")

    scale = [grade.say(language) for grade in _GRADES]
    ratings = [[scale[int(place)] for place in places] for places in _RATINGS]
    columns = {
        1: (Text("Rater {letter}", letter="A"), ratings[0]),
        2: (Text("Rater {letter}", letter="B"), ratings[1]),
        4: (Text("Scale"), scale),
    }
    for column, (head, cells) in columns.items():
        sheet.put(_FIRST_ITEM - 1, column, head, "head centre")
        for row, cell in enumerate(cells, _FIRST_ITEM):
            sheet.put(row, column, cell, "input centre")
    sheet.put(_FIRST_ITEM - 1, 6, Text("Counts"), "head centre", span=2)
    for row, counts in enumerate(TABLES[0], _FIRST_ITEM):
        for column, count in enumerate(counts, 6):
            sheet.put(row, column, count, "input centre")

    a, b, marks = (
        sheet.at(_FIRST_ITEM, column, len(cells)) for column, (_, cells) in columns.items()
    )
    linear, (po, pe) = WEIGHTS["linear"].say(language), AGREEMENTS[0]
    calls = (
        (
            Text("Kappa of the counts"),
            f"COHEN_KAPPA({sheet.at(_FIRST_ITEM, 6, 2, 2)})",
            cohen_kappa(TABLES[0]),
        ),
        (Text("Kappa of the ratings"), f"COHEN_KAPPA({a},{b})", cohen_kappa(*ratings)),
        (
            Text("With credit for near misses"),
            f'COHEN_KAPPA({a},{b},"{linear}",{marks})',
            cohen_kappa(*ratings, weights=linear, scale=scale),
        ),
        (Text("Kappa from Po and Pe"), f"KAPPA_PO_PE({po},{pe})", kappa_po_pe(po, pe)),
        (
            Text("The band of Landis and Koch"),
            f'KAPPA_LABEL(B8,"{language}")',
            kappa_label(cohen_kappa(TABLES[0]), language),
        ),
    )
    sheet.put(6, 0, Text("Formulas"), "section", span=9)
    for row, (label, call, result) in enumerate(calls, 7):
        call = sheet.local(call).replace("$", "")
        sheet.put(row, 0, label, "row")
        look = book.style("row pale decimal centre")
        sheet.native.write_dynamic_array_formula(row, 1, row, 1, call, look, result)
        typed = call.replace(",", ";").replace(".", ",") if language == "es" else call
        sheet.put(row, 2, f"={typed}", "row code indent", span=7)
