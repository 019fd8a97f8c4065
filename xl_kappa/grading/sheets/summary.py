"""Summary: one printed page, with plain words first."""

from collections.abc import Sequence
from typing import Any

from xl_kappa.grading.plan import MAX_MARKERS
from xl_kappa.grading.sheets.rules import Rules
from xl_kappa.grading.sheets.statistics import Statistics
from xl_kappa.messages import Text
from xl_kappa.messages import grading as words
from xl_kappa.messages import working as labels
from xl_kappa.messages.examples import AXES
from xl_kappa.xlsx.book import Worksheet
from xl_kappa.xlsx.styles import ACCENT, HEAT, LINE, SECOND
from xl_kappa.xlsx.workings import FIRST_ROW, Column, address, first_that_holds

# The page is a column of labels and then this many narrow ones: room for 0 to 10 in halves.
_COLUMNS = 21
_WIDTH = _COLUMNS + 1
# The scatter chart lies over a square of this many cells, the last columns of the page.
_CHART_CELLS = 11
_CHART_LEFT = _WIDTH - _CHART_CELLS
_CELL_WIDTH, _CELL_HEIGHT, _LABELS_WIDTH = 33, 28, 173
# A kappa below this, beside so many same marks, needs explaining.
_LOW_KAPPA, _HIGH_AGREEMENT = 0.405, 0.8


def fill(sheet: Worksheet, rules: Rules, found: Statistics, banner: str) -> None:
    sheet.widths(24, *[4] * _COLUMNS)
    sheet.native.fit_to_pages(1, 1)
    sheet.native.set_margins(0.5, 0.5, 0.3, 0.6)
    title, date = rules.setting["title"], rules.setting["date"]
    default = sheet.book.quoted(words.TITLE)
    heading = f'IFERROR(IF({title}="",{default},{title})&IF({date}="",""," · "&{date}),{default})'
    headline, rest = _in_words(rules, found)
    # While all is well, the banner's row is only a margin.
    for row, (formula, style, height) in enumerate(
        (
            (banner, "wrap alert", 30),
            (heading, "title shrink", 28),
            (headline, "bold large shrink", 24),
            (rest, "wrap top", 62),
        )
    ):
        sheet.native.set_row(row, height)
        sheet.calculate(row, 0, formula, style, _WIDTH)
    _figures(sheet, 4, rules, found)
    _markers(sheet, 4, rules, found)
    row = 5 + MAX_MARKERS
    if rules.plan.rubric:
        row = _criteria(sheet, row, rules, found)
    for offset in range(1, _CHART_CELLS + 2):
        sheet.native.set_row_pixels(row + offset, _CELL_HEIGHT)
    _bar_chart(sheet, row, rules, found)
    if not rules.plan.is_words:
        _scatter_chart(sheet, row, rules, found)
    row += _CHART_CELLS + 2
    sheet.native.set_row(row, 36)
    for column, span, label in ((0, 5, words.SIGNED), (6, 9, words.SIGNED), (16, 6, words.DATE)):
        sheet.put(row, column, label, "row hint", span=span)
    last = _table(sheet, row + 2, rules, found)
    sheet.native.print_area(0, 0, last, _COLUMNS)
    sheet.protect()


def _in_words(rules: Rules, found: Statistics) -> tuple[str, str]:
    """The headline and the lines below it. A clear difference between markers comes first."""
    quoted, value, n = found.quoted, found.value, found.n

    def by(amount: str) -> str:
        size = f'ROUND(ABS({amount}),2)&IF({rules.in_steps},{quoted(words.STEPS)},"")'
        return f"IF({amount}<0,{quoted(words.LOWER, size=size)},{quoted(words.HIGHER, size=size)})"

    first, second = (
        f"IF({found.fixed},INDEX({rules.markers.all},{marker}),{quoted(role)})"
        for marker, role in enumerate(words.ROLES, 1)
    )
    leans = quoted(words.AVERAGES, second=second, first=first, by=by(f"-{found.mean}"))
    verdict = f"IF({found.is_clear},{quoted(words.CLEAR)},{quoted(words.UNCLEAR)})"
    average = value(
        labels.AVERAGE_SAID,
        f'IF({n}=0,"",IF(ROUND({found.mean},2)=0,{quoted(words.LEVEL)},{leans}&" "&{verdict}))',
    )
    who = found.stands_out
    stands_out = quoted(
        words.STANDS_OUT,
        marker=f"INDEX({rules.markers.all},{who})",
        by=by(f"INDEX({found.difference_of.all},{who})"),
    )
    same = quoted(words.SAME_SAID, count=found.same, n=n)
    average_leads = f"AND({who}=0,{found.is_clear})"
    headline = first_that_holds(
        (f"{n}=0", quoted(words.NOTHING_YET)),
        (f"{who}>0", stands_out),
        (found.is_clear, average),
        otherwise=same,
    )
    within = quoted(words.WITHIN_SAID, count=found.within, n=n)
    counts = "&".join(
        f'IF({count}=0,""," "&{quoted(text, count=count)})'
        for text, count in (
            (words.WAITING_SAID, found.waiting),
            (words.ONE_MARK_SAID, found.one_mark),
            (words.ABSENT_SAID, found.absent),
            (words.OUTSIDE_SAID, found.outside),
        )
    )
    agreement = (
        f'IF(OR({who}>0,{found.is_clear}),{same}&" ","")&IF({rules.tolerance}>0,{within},"")'
    )
    to_settle = quoted(words.TO_SETTLE_SAID, count=found.to_settle)
    lines = (
        (f"OR({who}>0,{found.is_clear},{rules.tolerance}>0)", agreement),
        (f"NOT({average_leads})", average),
    )
    finals = quoted(words.FINALS_SAID, count=found.finals, n=found.scripts.count)
    said = "&".join(f'IF({test},{line}&CHAR(10),"")' for test, line in lines)
    rest = f'IF({n}=0,"",{said}&{to_settle}&" ")'
    return (
        f'IF({rules.usable},{headline},"")',
        f'IF({found.scripts.count}=0,"",{rest}&{finals}&{counts})',
    )


def _figures(sheet: Worksheet, top: int, rules: Rules, found: Statistics) -> None:
    quoted, kappa, n, target = found.quoted, found.kappa, found.n, rules.target
    shown = f"FIXED({target},2)"
    verdict = first_that_holds(
        (f"COUNT({kappa.value},{target})<2", '""'),
        (f"{kappa.low}>={target}", quoted(words.REACHED, target=shown)),
        (f"{kappa.high}<{target}", quoted(words.NOT_REACHED, target=shown)),
        otherwise=quoted(words.CANNOT_TELL, target=shown),
    )
    on = f"IF({rules.graded},{quoted(words.KAPPA_OF_GRADES)},{quoted(words.KAPPA_OF_MARKS)})"
    limits = quoted(
        words.FROM_TO, low=f"FIXED({found.mean_low},2)", high=f"FIXED({found.mean_high},2)"
    )
    form = f"IF({found.fixed},{quoted(words.ICC_FIXED)},{quoted(words.ICC_ROTATING)})"
    rows = (
        (on, kappa.value, "bold decimal pale"),
        (quoted(words.WEIGHTS), rules.setting["weights"], ""),
        (quoted(words.INTERVAL), kappa.interval, ""),
        (quoted(words.BAND), kappa.band, ""),
        (quoted(words.TARGET), verdict, ""),
        (quoted(words.MEAN_DIFFERENCE), found.mean, "hundredths"),
        (quoted(words.ITS_INTERVAL), f'IF({n}<2,"",{limits})', ""),
        (f'IF({rules.in_steps},"",{form})', found.icc, "decimal"),
    )
    for row, (label, formula, style) in enumerate(rows, top):
        sheet.calculate(row, 0, f'IFERROR({label},"")', "row shrink" + " pale" * (row == top), 2)
        cell = sheet.calculate(row, 2, f'IF({n}=0,"",{formula})', f"row centre shrink {style}", 7)
        if formula is verdict:
            sheet.highlight(cell, f'LEFT({cell})="✓"', "good")
            sheet.highlight(cell, f'LEFT({cell})="✗"', "bad")
    remark = first_that_holds(
        (f"{n}=0", '""'),
        (f"{found.size}=0", quoted(words.TOO_MANY_MARKS)),
        (f'{kappa.value}=""', quoted(words.ONE_MARK_ONLY)),
        (
            f"AND({kappa.value}<{_LOW_KAPPA},{found.same}/{n}>={_HIGH_AGREEMENT})",
            quoted(words.PARADOX),
        ),
        (f"AND({rules.power}=0,{found.size}>2,NOT({rules.words}))", quoted(words.UNWEIGHTED)),
        otherwise=quoted(words.WHOSE_BANDS),
    )
    row = top + len(rows)
    sheet.native.merge_range(row, 0, row + 1, 8, "", sheet.book.style("wrap top hint small"))
    sheet.calculate(row, 0, remark, "wrap top hint small")


def _lines(
    sheet: Worksheet,
    top: int,
    left: int,
    heads: Sequence[tuple[Text, int, str]],
    lines: Sequence[tuple[str, Sequence[str]]],
) -> None:
    """A small table. A line is a test of whether it is in use, and its formulas."""
    for number, (head, span, style) in enumerate(heads):
        sheet.put(top, left, head, "pale small shrink" + " centre" * (number > 0), span=span)
        for row, (in_use, formulas) in enumerate(lines, top + 1):
            formula = f'IF({in_use},{formulas[number]},"")'
            sheet.calculate(row, left, formula, f"shrink {style}", span)
        left += span


def _markers(sheet: Worksheet, top: int, rules: Rules, found: Statistics) -> None:
    heads = (
        (words.MARKER_HEAD, 3, ""),
        (words.SCRIPTS_HEAD, 2, "centre"),
        (words.AGAINST_PARTNERS, 4, "centre signed"),
        (words.MEAN_GAP, 3, "centre hundredths"),
    )
    columns = (rules.markers, found.scripts_of, found.difference_of, found.gap_of)
    lines = [
        (f"{found.scripts_of.cell(at)}>0", [column.cell(at) for column in columns])
        for at in range(MAX_MARKERS)
    ]
    _lines(sheet, top, 10, heads, lines)


def _criteria(sheet: Worksheet, top: int, rules: Rules, found: Statistics) -> int:
    heads = (
        (words.CRITERION, 2, ""),
        (words.SCRIPTS_HEAD, 4, "centre"),
        (words.SAME_HEAD, 4, "centre"),
        (words.MEAN_DIFFERENCE, 7, "centre hundredths"),
        (words.KAPPA, 5, "centre decimal"),
    )
    lines = [
        (f"{figures[0]}>0", [rules.criteria.cell(at), *figures])
        for at, figures in enumerate(found.criteria)
    ]
    _lines(sheet, top, 0, heads, lines)
    return top + len(lines) + 1


def _bars(rules: Rules, found: Statistics) -> list[Column]:
    """The chart's labels, and each marker's bars. It has a fixed number of slots.

    A short scale is spread over them, and a long one is counted in bands of equal width.
    """
    slots, size = max(_COLUMNS, len(rules.plan.grades)), found.size
    marks = [column.all for column in found.scripts.categories]
    in_bands = found.value(labels.IN_BANDS, f"AND({found.n}>0,OR({size}=0,{size}>{slots}))")
    least = found.value(labels.FIRST_BAND, f"INT(MIN({','.join(marks)}))")
    width = found.value(labels.BAND_WIDTH, f"INT((MAX({','.join(marks)})-{least})/{slots})+1")
    table = found.workings.table(labels.CHART, slots)
    stride = found.value(labels.STRIDE, f"MAX(INT({slots + 1}/MAX({size},1)),1)")
    margin = f"INT(({slots + 1}-({size}-1)*{stride})/2)"
    nearest = table.column(labels.NEAREST, f"({table.place}-{margin})/{stride}+1")
    own_slot = f"AND({nearest}=INT({nearest}),{nearest}>=1,{nearest}<={size})"
    start = f"{least}+({table.place}-1)*{width}"
    name = f'IF({own_slot},INDEX({found.names.all},{nearest}),"")'
    columns = [label := table.column(labels.SLOT, f"IF({in_bands},{start},{name})")]
    for marker, (own, counts) in enumerate(zip(marks, found.categories.counts, strict=True), 1):
        band = f'COUNTIFS({own},">="&{label},{own},"<"&({label}+{width}))'
        height = f'IF({in_bands},{band},IF({label}="",0,INDEX({counts.all},{nearest})))'
        columns.append(table.column(labels.BAR(marker=marker), height))
    return columns


def _cells(column: Column) -> str:
    return "=" + column.table.sheet.at(FIRST_ROW, column.index, column.table.rows)


def _place(sheet: Worksheet, chart: Any, row: int, column: int, width: int, rows: int) -> None:
    chart.set_title({"none": True})
    chart.set_chartarea({"border": {"none": True}})
    chart.set_size({"width": width, "height": _CELL_HEIGHT * rows})
    chart.show_hidden_data()
    sheet.native.insert_chart(row, column, chart, {"object_position": 1})


def _bar_chart(sheet: Worksheet, top: int, rules: Rules, found: Statistics) -> None:
    """Each bar carries its count, since an axis would count a small class in halves."""
    book, columns = sheet.book, _WIDTH if rules.plan.is_words else _CHART_LEFT - 1
    sheet.put(top, 0, words.BARS, "pale small centre", span=columns)
    names, *heights = map(_cells, _bars(rules, found))
    bars = book.native.add_chart({"type": "column"})
    counts = {"value": True, "num_format": "0;;", "font": {"size": 7}}
    for name, values, colour in zip(words.NTH_MARK, heights, (ACCENT, SECOND), strict=True):
        series = {"name": name.say(book.language), "categories": names, "values": values}
        bars.add_series({**series, "fill": {"color": colour}, "gap": 30, "data_labels": counts})
    bars.set_legend({"position": "bottom", "font": {"size": 9}})
    bars.set_x_axis({"major_tick_mark": "none", "interval_unit": 1, "num_font": {"size": 8}})
    bars.set_y_axis({"visible": False, "min": 0, "major_gridlines": {"visible": False}})
    _place(sheet, bars, top + 1, 0, _LABELS_WIDTH + _CELL_WIDTH * (columns - 1), _CHART_CELLS + 1)


def _scatter_chart(sheet: Worksheet, top: int, rules: Rules, found: Statistics) -> None:
    """An axis cannot follow Setup, so marks are plotted from 0 to 1, and cells label the axes."""
    scripts, last = found.scripts, _CHART_CELLS - 1
    sheet.put(top, _CHART_LEFT, words.DOTS, "pale small centre shrink", span=_CHART_CELLS)
    span = f"({rules.most}-{rules.least})"
    for step in range(0, _CHART_CELLS, 2):
        mark = f"ROUND({rules.least}+{span}*{step}/{last},2)"
        word = f'IF(MOD({mark},1)=0,LEFT(INDEX({rules.grades.all},{mark}),5),"")'
        label = f'IF({found.n}=0,"",IF({rules.words},{word},{mark}))'
        sheet.calculate(top + 1 + last - step, _CHART_LEFT - 1, label, "small right shrink")
        sheet.calculate(top + 2 + last, _CHART_LEFT + step, label, "small centre shrink")

    # A chart takes no gaps but errors, so a row without two marks lies outside the axes.
    x, y = (
        scripts.column(
            labels.PLOTTED(mark=mark.label),
            f'IF({scripts.gap}="",-1,({mark}-{rules.least})/{span})',
        )
        for mark in (scripts.first, scripts.second)
    )
    dots, dot = sheet.book.native.add_chart({"type": "scatter"}), {"color": ACCENT}
    ends = _cells(found.workings.table(labels.DIAGONAL, 2).numbers(labels.DIAGONAL, [0, 1]))
    line = {"marker": {"type": "none"}, "line": {"color": SECOND, "width": 1}}
    dots.add_series({"categories": ends, "values": ends, **line})
    marker_look = {"type": "circle", "size": 5, "fill": dot, "border": dot}
    dots.add_series({"categories": _cells(x), "values": _cells(y), "marker": marker_look})
    dots.set_legend({"none": True})
    grid = {"visible": True, "line": {"color": LINE}}
    for axis in (dots.set_x_axis, dots.set_y_axis):
        axis({"visible": False, "min": 0, "max": 1, "major_unit": 0.2, "major_gridlines": grid})
    # From the middle of the first cell to the middle of the last.
    edge, size = 0.5 / _CHART_CELLS, last / _CHART_CELLS
    dots.set_plotarea({"layout": {"x": edge, "y": edge, "width": size, "height": size}})
    _place(sheet, dots, top + 1, _CHART_LEFT, _CELL_WIDTH * _CHART_CELLS, _CHART_CELLS)


def _table(sheet: Worksheet, top: int, rules: Rules, found: Statistics) -> int:
    """Returns its last row. A few long words get wider cells than many numbers do."""
    quoted, count = found.quoted, len(rules.plan.grades)
    span = 3 if 0 < count <= 5 and rules.plan.is_words else 1
    slots, names = _COLUMNS // span, found.names.all
    size = found.value(labels.SHOWN_SIZE, f"IF({found.size}>{slots},0,{found.size})")
    corner = quoted(AXES(a=words.NTH_MARK[0], b=words.NTH_MARK[1]))
    elsewhere = f'IF({found.size}>{slots},{quoted(words.TABLE_ELSEWHERE)},"")'
    sheet.calculate(top - 1, 0, elsewhere, "hint")
    sheet.calculate(top, 0, f'IF({size}=0,"",{corner})', "small bold shrink")
    for a in range(slots):
        name = f"INDEX({names},{a + 1})"
        short = f"IF(ISNUMBER({name}),{name},LEFT({name},{5 * span}))"
        sheet.calculate(top, 1 + a * span, f'IF({a}<{size},{short},"")', "bold centre shrink", span)
        sheet.calculate(top + 1 + a, 0, f'IF({a}<{size},{name},"")', "bold right indent shrink")
        for b in range(slots):
            count_at = f"INDEX({found.counts.cells},{a + 1},{b + 1})"
            shown = f'IF({max(a, b)}<{size},{count_at},"")'
            sheet.calculate(top + 1 + a, 1 + b * span, shown, "centre count", span)
    cells = sheet.at(top + 1, 1, slots, _COLUMNS)
    sheet.highlight(sheet.at(top, 0, 1, _WIDTH), f'{address(top, 0)}<>""', "pale")
    sheet.highlight(sheet.at(top + 1, 0, slots), f'{address(top + 1, 0)}<>""', "pale")
    on_diagonal = f"ROW()-{top + 2}=INT((COLUMN()-2)/{span})"
    sheet.highlight(cells, f"AND(ROW()-{top + 1}<={size},{on_diagonal})", "agreed")
    sheet.heat(cells, HEAT)
    return top + slots
