"""A sheet of the examples workbook that uses each formula on columns of synthetic marks."""

import random
from collections.abc import Sequence

from xlsxwriter.utility import xl_range

from xl_kappa.formulas import FORMULAS
from xl_kappa.ratings.values import Cell, Rows
from xl_kappa.reports.field_labels import WEIGHTS
from xl_kappa.text import Language, Text
from xl_kappa.xlsx.book import Book, CellFormula, Worksheet

_TOP, _ITEMS, _LEFT = 4, 30, 8
# Room below a block, which grows if other marks give more notes or disagreements.
_SPARE_ROWS = 3

TYPE_HERE = Text("Type your own figures in the yellow cells. These are synthetic.")
NEEDS_ADDIN = Text(
    "The blue results need xl-kappa. If one shows #NAME? although it is installed, select the "
    "cell, press F2 and then Enter. If that does not help, run `xl-kappa doctor`."
)
_CODE_NAMES = (Text("cost"), Text("time"), Text("trust"))
# Columns of the data: the first, and how many.
_IDS, _ANA, _LUIS, _EVA, _ALL, _CODES = (0, 1), (1, 1), (2, 1), (3, 1), (1, 3), (4, 2)
Argument = tuple[int, int] | Text | Cell | None


def _calls(language: Language) -> dict[str, Sequence[Argument]]:
    scaled = WEIGHTS["quadratic"], "0-5"
    return {
        "COHEN_KAPPA": (_ANA, _LUIS, *scaled),
        "KAPPA_STAT": ("ci_low", _ANA, _LUIS, *scaled),
        "KAPPA_PO_PE": (0.8, 0.5),
        "KAPPA_LABEL": (0.6, language),
        "FLEISS_KAPPA": (_ALL, *scaled),
        "KRIPPENDORFF_ALPHA": (_ALL, "ordinal"),
        "GWET_AC": (_ALL, *scaled),
        "AGREEMENT_STAT": ("fleiss_kappa_ci_low", _ALL, *scaled),
        "ICC": (_ALL,),
        "KAPPA_SAMPLE_SIZE": (0.7, 0.3),
        "KAPPA_TABLE": (_ANA, _LUIS, "0-5"),
        "KAPPA_DISAGREEMENTS": (_ANA, _LUIS, _IDS, "0-5", 1.0, language),
        "KAPPA_PAIRS": (_ALL, *scaled, language),
        "RATER_REPORT": (_ALL, None, *scaled, None, language),
        "KAPPA_COMPARE": (_ANA, _LUIS, _ANA, _EVA, 1.0, *scaled, None, language),
        "KAPPA_CODES": (_CODES, ";", language),
        "ICC_REPORT": (_ALL, None, None, language),
        "KAPPA_REPORT": (_ANA, _LUIS, *scaled, None, language),
        "AGREEMENT_REPORT": (_ALL, *scaled, None, language),
    }


def _synthetic(language: Language) -> Rows:
    """Eva marks lower than the others."""
    generator, codes = random.Random(4), [code.say(language) for code in _CODE_NAMES]
    rows: Rows = []
    for number in range(1, _ITEMS + 1):
        level = 1 + 4 * generator.random()
        marks = [
            min(5, max(0, round(level - low + generator.random() - 0.5))) for low in (0, 0, 0.7)
        ]
        present = [generator.random() < 0.4 for _ in codes]
        coded = [
            "; ".join(
                c for c, p in zip(codes, present, strict=True) if p != (generator.random() < 0.1)
            )
            for _ in range(2)
        ]
        rows.append([f"S{number:02}", *map(float, marks), *(each or "-" for each in coded)])
    return rows


def fill(book: Book) -> None:
    sheet, data = book.sheet(Text("Formulas")), _synthetic(book.language)
    sheet.widths(8, 7, 7, 7, 22, 22, 2, 2, 52, *[14] * 9)
    sheet.native.set_landscape()
    sheet.put(0, 0, Text("Each formula, on columns of marks"), "title")
    sheet.put(1, 0, TYPE_HERE, "hint")
    sheet.native.set_row(2, 32)
    sheet.put(2, 0, NEEDS_ADDIN, "hint wrap top", span=_LEFT + 3)
    coders = Text("Codes: {rater}", rater="Ana"), Text("Codes: {rater}", rater="Luis")
    for column, head in enumerate((Text("ID"), "Ana", "Luis", "Eva", *coders)):
        sheet.put(_TOP - 1, column, head, "head centre")
        for row, cells in enumerate(data, _TOP):
            sheet.put(row, column, cells[column], "input centre")
    row = _TOP - 1
    for name, arguments in _calls(book.language).items():
        row = _call(sheet, row, name, arguments, data)


def _call(sheet: Worksheet, top: int, name: str, arguments: Sequence[Argument], data: Rows) -> int:
    """Write it as it is typed, and below that with its results. Returns the next free row."""
    language = sheet.book.language
    values: list[object] = []
    stored, typed = [], []
    for each in arguments:
        value = each.say(language) if isinstance(each, Text) else each
        if isinstance(value, tuple):
            left, width = value
            values.append([row[left : left + width] for row in data])
            stored.append(xl_range(_TOP, left, _TOP + _ITEMS - 1, left + width - 1))
        else:
            values.append(value)
            stored.append(
                "" if value is None else f'"{value}"' if isinstance(value, str) else f"{value:g}"
            )
        typed.append(stored[-1].replace(".", ",") if language == "es" else stored[-1])
    result = FORMULAS[name](*values)
    block = result if isinstance(result, list) else [[result]]
    separator = ";" if language == "es" else ","
    sheet.put(top, _LEFT, f"={name}({separator.join(typed)})", "code row", span=6)
    look, formula = sheet.book.style("answer left"), f"{name}({','.join(stored)})"
    if isinstance(result, list):
        area = top + 1, _LEFT, top + len(block), _LEFT + len(block[0]) - 1
        sheet.native.write_dynamic_array_formula(*area, formula, look, block[0][0])
    for row, cells in enumerate(block, top + 1):
        for column, cell in enumerate(cells, _LEFT):
            # The last digits differ from one computer to another.
            shown = round(cell, 10) if isinstance(cell, float) else cell
            has_decimals = isinstance(cell, float) and cell % 1 > 0
            style = "answer left decimal" if has_decimals else "answer left"
            if (row, column) != (top + 1, _LEFT):
                sheet.put(row, column, shown, style)
            elif not isinstance(result, list):
                sheet.put(row, column, CellFormula(formula), style, result=shown)
    return top + len(block) + 2 + _SPARE_ROWS * isinstance(result, list)
