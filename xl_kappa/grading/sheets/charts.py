"""The two charts of the Summary."""

from typing import Any

from xl_kappa.grading.labels import NTH_MARK
from xl_kappa.grading.sheets.statistics import Statistics
from xl_kappa.text import Text
from xl_kappa.xlsx.book import Worksheet
from xl_kappa.xlsx.styles import ACCENT, LINE, SECOND
from xl_kappa.xlsx.workings import FormulaColumn

# The page is a column of labels and then this many narrow ones: room for 0 to 10 in halves.
NARROW_COLUMNS = 21
PAGE_COLUMNS = NARROW_COLUMNS + 1
# The scatter chart lies over a square of this many cells, the last columns of the page.
_CHART_CELLS = 11
_CHART_LEFT = PAGE_COLUMNS - _CHART_CELLS
_CELL_WIDTH, _CELL_HEIGHT, _LABELS_WIDTH = 33, 28, 173


def fill(sheet: Worksheet, top: int, statistics: Statistics) -> int:
    """The first row below the charts."""
    for offset in range(1, _CHART_CELLS + 2):
        sheet.native.set_row_pixels(top + offset, _CELL_HEIGHT)
    _bar_chart(sheet, top, statistics)
    if not statistics.rules.plan.is_words:
        _scatter_chart(sheet, top, statistics)
    return top + _CHART_CELLS + 2


def _bars(statistics: Statistics) -> list[FormulaColumn]:
    """The chart's labels, and each marker's bars. It has a fixed number of slots.

    A short scale is spread over them, and a long one is counted in bands of equal width.
    """
    slots, size = max(NARROW_COLUMNS, len(statistics.rules.plan.grades)), statistics.size
    value, marks = statistics.value, [column.all for column in statistics.settling.categories]
    in_bands = value(Text("Bars are bands"), f"AND({statistics.n}>0,OR({size}=0,{size}>{slots}))")
    least = value(Text("First band"), f"INT(MIN({','.join(marks)}))")
    width = value(Text("Width of a band"), f"INT((MAX({','.join(marks)})-{least})/{slots})+1")
    table = statistics.workings.table(Text("Bar chart"), slots)
    stride = value(Text("Slots per category"), f"MAX(INT({slots + 1}/MAX({size},1)),1)")
    margin = f"INT(({slots + 1}-({size}-1)*{stride})/2)"
    nearest = table.column(Text("Category here"), f"({table.place}-{margin})/{stride}+1")
    own_slot = f"AND({nearest}=INT({nearest}),{nearest}>=1,{nearest}<={size})"
    start = f"{least}+({table.place}-1)*{width}"
    name = f'IF({own_slot},{statistics.names.at(nearest)},"")'
    label = table.column(Text("Label"), f"IF({in_bands},{start},{name})")
    columns = [label]
    for marker, (given, counts) in enumerate(zip(marks, statistics.counts, strict=True), 1):
        band = f'COUNTIFS({given},">="&{label},{given},"<"&({label}+{width}))'
        height = f'IF({in_bands},{band},IF({label}="",0,{counts.at(nearest)}))'
        columns.append(table.column(Text("Bar {marker}", marker=marker), height))
    return columns


def _cells(column: FormulaColumn) -> str:
    return f"={column.reference}"


def _place(sheet: Worksheet, chart: Any, row: int, column: int, width: int, rows: int) -> None:
    chart.set_title({"none": True})
    chart.set_chartarea({"border": {"none": True}})
    chart.set_size({"width": width, "height": _CELL_HEIGHT * rows})
    chart.show_hidden_data()
    sheet.native.insert_chart(row, column, chart, {"object_position": 1})


def _bar_chart(sheet: Worksheet, top: int, statistics: Statistics) -> None:
    """Each bar carries its count, since an axis would count a small class in halves."""
    book, columns = sheet.book, PAGE_COLUMNS if statistics.rules.plan.is_words else _CHART_LEFT - 1
    sheet.put(top, 0, Text("How often each mark was given"), "pale small centre", span=columns)
    names, *heights = map(_cells, _bars(statistics))
    bars = book.native.add_chart({"type": "column"})
    counts = {"value": True, "num_format": "0;;", "font": {"size": 7}}
    for name, values, colour in zip(NTH_MARK, heights, (ACCENT, SECOND), strict=True):
        series = {"name": name.say(book.language), "categories": names, "values": values}
        bars.add_series({**series, "fill": {"color": colour}, "gap": 30, "data_labels": counts})
    bars.set_legend({"position": "bottom", "font": {"size": 9}})
    bars.set_x_axis({"major_tick_mark": "none", "interval_unit": 1, "num_font": {"size": 8}})
    bars.set_y_axis({"visible": False, "min": 0, "major_gridlines": {"visible": False}})
    _place(sheet, bars, top + 1, 0, _LABELS_WIDTH + _CELL_WIDTH * (columns - 1), _CHART_CELLS + 1)


def _scatter_chart(sheet: Worksheet, top: int, statistics: Statistics) -> None:
    """An axis cannot follow Setup, so marks are plotted from 0 to 1, and cells label the axes."""
    rules, last = statistics.rules, _CHART_CELLS - 1
    sheet.put(
        top,
        _CHART_LEFT,
        Text("Each script: first mark →, second mark ↑"),
        "pale small centre shrink",
        span=_CHART_CELLS,
    )
    span = f"({rules.most}-{rules.least})"
    for step in range(0, _CHART_CELLS, 2):
        mark = f"ROUND({rules.least}+{span}*{step}/{last},2)"
        word = f'IF(MOD({mark},1)=0,LEFT({rules.grades.at(mark)},5),"")'
        label = f'IF({statistics.n}=0,"",IF({rules.words},{word},{mark}))'
        sheet.calculate(top + 1 + last - step, _CHART_LEFT - 1, label, "small right shrink")
        sheet.calculate(top + 2 + last, _CHART_LEFT + step, label, "small centre shrink")

    given = statistics.settling.given
    row = given.index.row_on(given.marks.listing)
    # A chart takes no gaps but errors, so a row without two marks lies outside the axes.
    x, y = (
        given.index.table.column(
            Text("{mark} as plotted", mark=mark.label),
            f"IF(ISNUMBER({statistics.settling.gap.at(row)}),({mark.at(row)}-{rules.least})/{span},-1)",
        )
        for mark in (given.first, given.second)
    )
    dots, dot = sheet.book.native.add_chart({"type": "scatter"}), {"color": ACCENT}
    diagonal = Text("Diagonal")
    ends = _cells(statistics.workings.table(diagonal, 2).constants(diagonal, [0, 1]))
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
