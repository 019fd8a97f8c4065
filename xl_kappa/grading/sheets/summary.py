"""Summary: one printed page, with plain words first."""

from collections.abc import Sequence

from xl_kappa.grading.labels import NTH_MARK
from xl_kappa.grading.plan import MAX_MARKERS
from xl_kappa.grading.sheets import charts
from xl_kappa.grading.sheets.charts import NARROW_COLUMNS, PAGE_COLUMNS
from xl_kappa.grading.sheets.sentences import Sentences, say
from xl_kappa.grading.sheets.statistics import Statistics
from xl_kappa.grading.stored_words import TITLE
from xl_kappa.text import Text
from xl_kappa.xlsx.book import Worksheet
from xl_kappa.xlsx.styles import HEAT
from xl_kappa.xlsx.workings import first_that_holds

_MEAN_DIFFERENCE = Text("First minus second, on average")


def fill(sheet: Worksheet, statistics: Statistics, scripts: str, banner: str) -> None:
    """`scripts` names the number of scripts."""
    sheet.widths(24, *[4] * NARROW_COLUMNS)
    sheet.native.fit_to_pages(1, 1)
    sheet.native.set_margins(0.5, 0.5, 0.3, 0.6)
    title, date = statistics.rules.setting["title"], statistics.rules.setting["date"]
    default, said = sheet.book.quoted(TITLE), say(statistics, scripts)
    heading = f'IFERROR(IF({title}="",{default},{title})&IF({date}="",""," · "&{date}),{default})'
    # While all is well, the banner's row is only a margin.
    for row, (formula, style, height) in enumerate(
        (
            (banner, "wrap alert", 30),
            (heading, "title shrink", 28),
            (said.headline, "bold large wrap", 36),
            (f"{said.agreement}&{said.progress}", "wrap top", 62),
        )
    ):
        sheet.native.set_row(row, height)
        sheet.calculate(row, 0, formula, style, PAGE_COLUMNS)
    _figures(sheet, 4, statistics, said)
    _markers(sheet, 4, statistics)
    row = 5 + MAX_MARKERS
    if statistics.criteria:
        row = _criteria(sheet, row, statistics)
    row = charts.fill(sheet, row, statistics)
    sheet.native.set_row(row, 36)
    for column, span, label in (
        (0, 5, Text("Signed")),
        (6, 9, Text("Signed")),
        (16, 6, Text("Date")),
    ):
        sheet.put(row, column, label, "row hint", span=span)
    last = _table(sheet, row + 2, statistics)
    sheet.native.print_area(0, 0, last, NARROW_COLUMNS)
    sheet.protect()


def _figures(sheet: Worksheet, top: int, statistics: Statistics, said: Sentences) -> None:
    quoted, rules, n = statistics.quoted, statistics.rules, statistics.n
    on = first_that_holds(
        (rules.graded, quoted(Text("Kappa of the grades"))),
        otherwise=quoted(Text("Kappa of the marks")),
    )
    limits = quoted(
        Text("{low} to {high}"),
        low=f"FIXED({statistics.mean_low},2)",
        high=f"FIXED({statistics.mean_high},2)",
    )
    form = first_that_holds(
        (statistics.markers.are_fixed, quoted(Text("ICC (two-way, agreement)"))),
        otherwise=quoted(Text("ICC (one-way)")),
    )
    rows = (
        (on, statistics.kappa.value, "bold decimal pale"),
        (quoted(Text("Weights")), rules.setting["weights"], ""),
        (quoted(Text("95% interval (adjusted)")), statistics.interval.in_words, ""),
        (quoted(Text("Band")), statistics.interval.band, ""),
        (quoted(Text("Target")), said.target, ""),
        (quoted(_MEAN_DIFFERENCE), statistics.mean, "hundredths"),
        (quoted(Text("Its 95% interval")), f'IF({n}<2,"",{limits})', ""),
        (f'IF({rules.in_steps},"",{form})', statistics.icc, "decimal"),
    )
    for row, (label, formula, style) in enumerate(rows, top):
        look = "row shrink pale" if row == top else "row shrink"
        sheet.calculate(row, 0, f'IFERROR({label},"")', look, 2)
        cell = sheet.calculate(row, 2, f'IF({n}=0,"",{formula})', f"row centre shrink {style}", 7)
        if formula == said.target:
            sheet.highlight(cell, f'LEFT({cell})="✓"', "good")
            sheet.highlight(cell, f'LEFT({cell})="✗"', "bad")
    row = top + len(rows)
    sheet.native.merge_range(row, 0, row + 1, 8, "", sheet.book.style("wrap top hint small"))
    sheet.calculate(row, 0, said.remark, "wrap top hint small")


def _lines(
    sheet: Worksheet,
    top: int,
    left: int,
    heads: Sequence[tuple[Text, int, str]],
    lines: Sequence[tuple[str, Sequence[str]]],
) -> None:
    """A small table. A line is a test of whether it is in use, and its formulas."""
    for number, (head, span, style) in enumerate(heads):
        look = "pale small shrink centre" if number else "pale small shrink"
        sheet.put(top, left, head, look, span=span)
        for row, (in_use, formulas) in enumerate(lines, top + 1):
            formula = f'IF({in_use},{formulas[number]},"")'
            sheet.calculate(row, left, formula, f"shrink {style}", span)
        left += span


def _markers(sheet: Worksheet, top: int, statistics: Statistics) -> None:
    heads = (
        (Text("Marker"), 3, ""),
        (Text("Scripts"), 2, "centre"),
        (Text("Above or below partner"), 4, "centre signed"),
        (Text("Mean gap"), 3, "centre hundredths"),
    )
    markers = statistics.markers
    columns = (statistics.rules.markers, markers.scripts, markers.difference, markers.gap)
    lines = [
        (f"IFERROR({markers.scripts.at(line)},0)>0", [column.at(line) for column in columns])
        for line in range(1, MAX_MARKERS + 1)
    ]
    _lines(sheet, top, 10, heads, lines)


def _criteria(sheet: Worksheet, top: int, statistics: Statistics) -> int:
    """The first row below them."""
    heads = (
        (Text("Criterion"), 2, ""),
        (Text("Scripts"), 4, "centre"),
        (Text("Same mark"), 4, "centre"),
        (_MEAN_DIFFERENCE, 7, "centre hundredths"),
        (Text("Kappa"), 5, "centre decimal"),
    )
    lines = [
        (f"{figures.pairs}>0", [statistics.rules.criteria.at(line), *figures])
        for line, figures in enumerate(statistics.criteria, 1)
    ]
    _lines(sheet, top, 0, heads, lines)
    return top + len(lines) + 1


def _table(sheet: Worksheet, top: int, statistics: Statistics) -> int:
    """Its last row. A few long words get wider cells than many numbers do."""
    quoted, plan, marks = statistics.quoted, statistics.rules.plan, statistics.different.marks
    span = 3 if plan.is_words and len(plan.grades) <= 5 else 1
    slots = min(NARROW_COLUMNS // span, statistics.different.table.rows)
    size = statistics.value(
        Text("Size on Summary"), f"IF({statistics.size}>{slots},0,{statistics.size})"
    )
    corner = quoted(Text("{a} ↓  {b} →", a=NTH_MARK[0], b=NTH_MARK[1]))
    sheet.calculate(top, 0, f'IF({size}=0,"",{corner})', "small bold shrink")
    firsts, seconds = (column.all for column in statistics.settling.categories)
    for a in range(slots):
        name = statistics.names.at(a + 1)
        short = f"IF(ISNUMBER({name}),{name},LEFT({name},{5 * span}))"
        sheet.calculate(top, 1 + a * span, f'IF({a}<{size},{short},"")', "bold centre shrink", span)
        sheet.calculate(top + 1 + a, 0, f'IF({a}<{size},{name},"")', "bold right indent shrink")
        for b in range(slots):
            count = f"COUNTIFS({firsts},{marks.at(a + 1)},{seconds},{marks.at(b + 1)})"
            shown = f'IF({max(a, b)}<{size},{count},"")'
            sheet.calculate(top + 1 + a, 1 + b * span, shown, "centre count", span)
    cells = sheet.at(top + 1, 1, slots, NARROW_COLUMNS)
    sheet.highlight(sheet.at(top, 0, 1, PAGE_COLUMNS), f'A{top + 1}<>""', "pale")
    sheet.highlight(sheet.at(top + 1, 0, slots), f'A{top + 2}<>""', "pale")
    on_diagonal = f"ROW()-{top + 2}=INT((COLUMN()-2)/{span})"
    sheet.highlight(cells, f'AND($A{top + 2}<>"",{on_diagonal})', "agreed")
    sheet.heat(cells, HEAT)
    return top + slots
