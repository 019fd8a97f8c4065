"""Draws a document's charts in a workbook. Their figures lie on a hidden sheet."""

from collections import Counter
from collections.abc import Sequence
from math import ceil, floor, log10
from typing import Any

from xl_kappa.analysis.document import Intervals, Scatter
from xl_kappa.text import Text
from xl_kappa.xlsx.book import Book
from xl_kappa.xlsx.styles import ACCENT, LINE, MUTED, SECOND

# More dots than this are gathered on a grid, which looks the same on paper.
_MOST_DOTS = 2_000
_GRID_STEPS = 60
_DOT_SIZES = (5, 8, 11, 14)
# LibreOffice writes numbers as this language does. Excel follows the computer.
LOCALES = {"en": "[$-809]", "es": "[$-C0A]"}


class Charts:
    def __init__(self, book: Book) -> None:
        self._book = book
        self._figures = book.sheet(Text("Chart data"))
        self._figures.native.hide()
        self._next_column = 0

    def draw(self, chart: Scatter | Intervals) -> Any:
        """XlsxWriter's chart, ready to be placed on a sheet."""
        return self._scatter(chart) if isinstance(chart, Scatter) else self._intervals(chart)

    def _intervals(self, intervals: Intervals) -> Any:
        names = [name for name, _ in intervals.estimates]
        estimates = [estimate for _, estimate in intervals.estimates]
        below = [0 if low is None else value - low for value, _, low, _ in estimates]
        above = [0 if high is None else high - value for value, _, _, high in estimates]
        chart = self._empty_chart("line", intervals.title)
        bars = {"minus_values": self._stored(below), "plus_values": self._stored(above)}
        chart.add_series(
            {
                "categories": self._stored(names),
                "values": self._stored([estimate.value for estimate in estimates]),
                **_dots(9),
                "y_error_bars": {"type": "custom", **bars, "line": {"color": ACCENT, "width": 1.5}},
            }
        )
        shown: list[float] = []
        for value, _, low, high in estimates:
            shown += [figure for figure in (value, low, high) if figure is not None]
        shown += intervals.ends
        chart.set_y_axis(self._axis(min(shown), max(shown)))
        chart.set_x_axis({"label_position": "low", "line": {"color": SECOND, "width": 1.5}})
        return chart

    def _scatter(self, scatter: Scatter) -> Any:
        points = scatter.points
        low, high = min(map(min, points)), max(map(max, points))
        if len(points) > _MOST_DOTS:
            points = _on_grid(points, step=(high - low) / _GRID_STEPS)
        axis = self._axis(low, high)
        chart = self._empty_chart("scatter", scatter.title)
        ends = self._stored([axis["min"], axis["max"]])
        line = {"line": {"color": SECOND, "width": 1.5}, "marker": {"type": "none"}}
        chart.add_series({"categories": ends, "values": ends, **line})
        sizes = len(_DOT_SIZES)
        most = max(*points.values(), sizes)
        for rank, size in enumerate(_DOT_SIZES, 1):
            dots = [point for point, count in points.items() if ceil(sizes * count / most) == rank]
            if dots:
                xs, ys = map(self._stored, zip(*dots, strict=True))
                chart.add_series({"categories": xs, "values": ys, **_dots(size)})
        chart.set_x_axis({**axis, "name": self._name(scatter.x_name), "name_font": {"size": 10}})
        chart.set_y_axis({**axis, "name": self._name(scatter.y_name), "name_font": {"size": 10}})
        return chart

    def _empty_chart(self, kind: str, title: Text) -> Any:
        chart = self._book.native.add_chart({"type": kind})
        chart.set_title({"name": self._name(title), "name_font": {"size": 10, "color": MUTED}})
        chart.set_legend({"none": True})
        chart.set_chartarea({"border": {"none": True}})
        chart.show_hidden_data()
        return chart

    def _stored(self, values: Sequence[object]) -> str:
        """A reference to a new column of the hidden sheet, which holds the values."""
        column = self._next_column
        self._next_column += 1
        for row, value in enumerate(values):
            self._figures.put(row, column, value)
        return f"={self._figures.at(0, column, len(values))}"

    def _name(self, text: Text | str) -> str:
        """A reference to the text, since a chart would take a name such as =Ana for a formula."""
        return self._stored([text])

    def _axis(self, low: float, high: float) -> dict[str, Any]:
        """From a round number below `low` to one above `high`, in ten steps or fewer."""
        span = (high - low) or 1
        power = 10 ** floor(log10(span / 10))
        step = next(power * factor for factor in (1, 2, 5, 10, 20) if span <= 8 * power * factor)
        decimals = max(-floor(log10(step)), 0)
        return {
            "min": floor(low / step + 1e-9) * step,
            "max": max(ceil(high / step - 1e-9), floor(low / step) + 1) * step,
            "major_unit": step,
            "num_format": LOCALES[self._book.language] + f"{0:.{decimals}f}",
            "major_gridlines": {"visible": True, "line": {"color": LINE}},
            "label_position": "low",
        }


def _dots(size: int) -> dict[str, Any]:
    marker = {"type": "circle", "size": size, "fill": {"color": ACCENT}, "border": {"none": True}}
    return {"line": {"none": True}, "marker": marker}


def _on_grid(points: dict[tuple[float, float], int], step: float) -> Counter[tuple[float, float]]:
    gathered: Counter[tuple[float, float]] = Counter()
    for (x, y), count in points.items():
        gathered[round(x / step) * step, round(y / step) * step] += count
    return gathered
