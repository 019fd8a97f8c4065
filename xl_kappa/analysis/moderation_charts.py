"""The charts of the report workbook. Their figures lie on a hidden sheet."""

from collections import Counter
from collections.abc import Sequence
from math import ceil, floor, log10
from typing import Any

from xl_kappa.core.estimate import Estimate
from xl_kappa.core.items import BLANK
from xl_kappa.ratings.ratings import Ratings
from xl_kappa.text import Text
from xl_kappa.xlsx.book import Book
from xl_kappa.xlsx.styles import ACCENT, LINE, MUTED, SECOND

# More dots than this are gathered on a grid, which looks the same on paper.
_MOST_DOTS, _GRID = 2_000, 60
_DOT_SIZES = (5, 8, 11, 14)
# LibreOffice writes numbers as this language does. Excel follows the computer.
LOCALES = {"en": "[$-809]", "es": "[$-C0A]"}


class Charts:
    def __init__(self, book: Book) -> None:
        self._book = book
        self._figures = book.sheet(Text("Chart data"))
        self._figures.native.hide()
        self._next_column = 0

    def _stored(self, values: Sequence[object]) -> str:
        for row, value in enumerate(values):
            self._figures.put(row, self._next_column, value)
        self._next_column += 1
        return f"={self._figures.at(0, self._next_column - 1, len(values))}"

    def _chart(self, kind: str, title: Text) -> Any:
        chart = self._book.native.add_chart({"type": kind})
        chart.set_title({"name": self._name(title), "name_font": {"size": 10, "color": MUTED}})
        chart.set_legend({"none": True})
        chart.set_chartarea({"border": {"none": True}})
        chart.show_hidden_data()
        return chart

    def _name(self, text: Text | str) -> str:
        """By way of a cell, since a chart would take a name such as =Ana for a formula."""
        return self._stored([text])

    def _axis(self, low: float, high: float) -> dict[str, Any]:
        """From a round number below `low` to one above `high`, in ten steps or fewer."""
        span = (high - low) or 1
        power = 10 ** floor(log10(span / 10))
        step = next(power * each for each in (1, 2, 5, 10, 20) if span <= 8 * power * each)
        return {
            "min": floor(low / step + 1e-9) * step,
            "max": max(ceil(high / step - 1e-9), floor(low / step) + 1) * step,
            "major_unit": step,
            "num_format": LOCALES[self._book.language] + f"{0:.{max(-floor(log10(step)), 0)}f}",
            "major_gridlines": {"visible": True, "line": {"color": LINE}},
            "label_position": "low",
        }

    def intervals(
        self, title: Text, estimates: Sequence[tuple[str, Estimate]], ends: Sequence[float] = (0,)
    ) -> Any:
        """A dot for each estimate, with a bar from limit to limit. The axis reaches the `ends`."""
        values = [each.value for _, each in estimates]
        below = [0 if each.low is None else each.value - each.low for _, each in estimates]
        above = [0 if each.high is None else each.high - each.value for _, each in estimates]
        chart = self._chart("line", title)
        bars = {"minus_values": self._stored(below), "plus_values": self._stored(above)}
        chart.add_series(
            {
                "categories": self._stored([name for name, _ in estimates]),
                "values": self._stored(values),
                **_dots(9),
                "y_error_bars": {"type": "custom", **bars, "line": {"color": ACCENT, "width": 1.5}},
            }
        )
        limits = [
            at for _, (value, _, *both) in estimates for at in (value, *both) if at is not None
        ]
        chart.set_y_axis(self._axis(min(*limits, *ends), max(*limits, *ends)))
        chart.set_x_axis({"label_position": "low", "line": {"color": SECOND, "width": 1.5}})
        return chart

    def scatter(self, ratings: Ratings, raters: Sequence[str], reference: int | None) -> Any:
        """Each mark against the other rater's or the reference's, or the mean of the others'."""
        across = 0 if reference is None and len(raters) == 2 else reference
        points = _points(ratings, across)
        low, high = min(map(min, points)), max(map(max, points))
        if len(points) > _MOST_DOTS:
            step, exact, points = (high - low) / _GRID, points, Counter()
            for (x, y), count in exact.items():
                points[round(x / step) * step, round(y / step) * step] += count
        axis, chart = (
            self._axis(low, high),
            self._chart(
                "scatter", Text("On the line, the marks agree; larger dots are more items")
            ),
        )
        ends = self._stored([axis["min"], axis["max"]])
        line = {"line": {"color": SECOND, "width": 1.5}, "marker": {"type": "none"}}
        chart.add_series({"categories": ends, "values": ends, **line})
        most = max(*points.values(), len(_DOT_SIZES))
        for rank, size in enumerate(_DOT_SIZES, 1):
            own = [at for at, n in points.items() if ceil(len(_DOT_SIZES) * n / most) == rank]
            if own:
                xs, ys = map(self._stored, zip(*own, strict=True))
                chart.add_series({"categories": xs, "values": ys, **_dots(size)})
        names = (
            Text("Mean of the others' marks") if across is None else raters[across],
            raters[1 - across]
            if across is not None and len(raters) == 2
            else Text("Each rater's mark"),
        )
        for set_axis, name in zip((chart.set_x_axis, chart.set_y_axis), names, strict=True):
            set_axis({**axis, "name": self._name(name), "name_font": {"size": 10}})
        return chart


def _dots(size: int) -> dict[str, Any]:
    marker = {"type": "circle", "size": size, "fill": {"color": ACCENT}, "border": {"none": True}}
    return {"line": {"none": True}, "marker": marker}


def _points(ratings: Ratings, across: int | None) -> Counter[tuple[float, float]]:
    numbers, points = ratings.categories.values(), Counter[tuple[float, float]]()
    for row, count in zip(zip(*ratings.given, strict=True), ratings.counts, strict=True):
        marks = {rater: numbers[each] for rater, each in enumerate(row) if each != BLANK}
        total = sum(marks.values())
        for rater, mark in marks.items() if len(marks) > 1 else ():
            if across is None:
                points[round((total - mark) / (len(marks) - 1), 9), mark] += count
            elif across in marks and rater != across:
                points[marks[across], mark] += count
    return points
