"""The report as a workbook to send on: a one-page summary, the tables, and every disagreement."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import accumulate
from math import ceil
from textwrap import wrap
from typing import Any

from xl_kappa.analysis.findings import WHOSE_BANDS, Finding, overview
from xl_kappa.analysis.moderation_charts import LOCALES, Charts
from xl_kappa.core.estimate import Estimate
from xl_kappa.files.criteria import Reading
from xl_kappa.ratings.places import SHEET_ROWS, Place, Where
from xl_kappa.ratings.values import Cell, spelling
from xl_kappa.reports.listings import pair_rows
from xl_kappa.reports.notes import SHORT_SCALE
from xl_kappa.reports.wording import band_name, rounded
from xl_kappa.text import Text
from xl_kappa.xlsx.book import Book, Worksheet
from xl_kappa.xlsx.styles import BASE, HEAT, STYLES

# A page is many narrow columns, of which each cell takes as many as it needs.
_COLUMNS, _COLUMN_PIXELS, _LETTER_PIXELS = 40, 18, 7
_PIXELS, _CHART_ROWS, _LINE_HEIGHT = _COLUMNS * _COLUMN_PIXELS, 16, 15
# In points, as an A4 page holds them once the columns are fitted to it.
_PAGE_HEIGHT = 770
_FEWEST_FOR_LABELS, _MOST_FOR_A_FIGURE = 6, 7
_MOST_RATERS_SIDE_BY_SIDE = 6
_MOST_NOTES = 4


def fill(book: Book, reading: Reading, findings: list[Finding]) -> None:
    summary, details = _Page(book, Text("Summary")), _Page(book, Text("Tables"))
    _disagreements(book, reading, findings)
    _pairs(book, findings)
    charts = Charts(book)
    _summary(summary, charts, reading, findings)
    for finding in findings:
        details.turn()
        details.heading(finding.name or Text("Ratings"), "title")
        if len(findings) > 1:
            details.paragraphs(*_in_plain_words(finding))
            _pictures(details, charts, finding)
        _tables(details, finding)
    details.heading(Text("What was read"))
    details.paragraphs(reading.source, *reading.notes)
    details.sheet.native.set_h_pagebreaks(details.breaks)


@cache
def _number_style(book: Book, names: str, digits: str) -> Any:
    settings = {key: value for name in names.split() for key, value in STYLES[name].items()}
    return book.native.add_format(
        {**BASE, **settings, "num_format": LOCALES[book.language] + digits}
    )


def _put(
    sheet: Worksheet, row: int, column: int, cell: object, style: str, digits: str, span: int = 1
) -> None:
    """A fraction gets the decimal mark that the sentences have."""
    sheet.put(row, column, cell, style, span=span)
    if isinstance(cell, float):
        sheet.native.write_number(row, column, cell, _number_style(sheet.book, style, digits))


def _span(cell: Cell) -> int:
    """The columns that its longest word needs."""
    text = f"{cell:.3f}" if isinstance(cell, float) else str(cell)
    longest = max(map(len, text.split()), default=0)
    return ceil((max(longest, len(text) / 3) + 1) * _LETTER_PIXELS / _COLUMN_PIXELS)


class _Page:
    """A sheet that is written from the top down."""

    def __init__(self, book: Book, name: Text) -> None:
        self.sheet, self.language, self.row = book.sheet(name), book.language, 0
        self.sheet.native.set_column_pixels(0, _COLUMNS - 1, _COLUMN_PIXELS)
        self.breaks: list[int] = []
        self._heights: dict[int, float] = {}

    def turn(self) -> None:
        self.breaks += [self.row] * bool(self.row)

    def _keep_together(self, start: int, more: float = 0) -> None:
        """Turn the page before this row, unless the rest fits with `more` points to spare."""
        rows = range(max(self.breaks, default=0), self.row)
        height = sum(self._heights.get(row, _LINE_HEIGHT + 2) for row in rows)
        if height + more > _PAGE_HEIGHT and start > rows.start:
            self.breaks.append(start)

    def heading(self, text: Text | str, style: str = "section") -> None:
        self.row += style == "section"
        self.sheet.put(self.row, 0, text, style, span=_COLUMNS)
        self.row += 1
        self._keep_together(self.row - 1, more=8 * _LINE_HEIGHT)

    def _fit(self, lines: float) -> None:
        """Merged cells do not grow to fit their text."""
        self._heights[self.row] = min(_LINE_HEIGHT * max(ceil(lines), 1) + 2, 400)
        self.sheet.native.set_row(self.row, self._heights[self.row])
        self.row += 1

    def paragraphs(self, *texts: Text | str, style: str = "") -> None:
        for text in filter(None, texts):
            said = text if isinstance(text, str) else text.say(self.language)
            self.sheet.put(self.row, 0, said, f"wrap {style}", span=_COLUMNS)
            self._fit(0.9 * len(said) * _LETTER_PIXELS / _PIXELS)

    def table(self, rows: Sequence[Sequence[Cell]], *, has_head: bool = True) -> int:
        """Labels get the room that the figures leave. Gives the column where the figures start."""
        shown = [list(map(spelling, rows[0])), *rows[1:]] if has_head else rows
        spans = [min(max(map(_span, own)), _MOST_FOR_A_FIGURE) for own in zip(*shown, strict=True)]
        spans[0] = max(_COLUMNS - sum(spans[1:]), _FEWEST_FOR_LABELS)
        spare = max(spans[0] - _COLUMNS // 4, 0) // max(len(spans) - 1, 3)
        spans = [spans[0] - spare * len(spans[1:]), *(span + spare for span in spans[1:])]
        self.row += 1
        for at, cells in enumerate(rows):
            is_head, lines = has_head and not at, [1.0]
            for cell, span, stop in zip(cells, spans, accumulate(spans), strict=True):
                is_label = stop == span
                look = ("head" if is_head else "row wrap") + (" left" if is_label else " centre")
                digits = "General" if is_head or is_label else "0.000"
                _put(self.sheet, self.row, stop - span, cell, look, digits, span)
                if isinstance(cell, str):
                    lines.append(len(wrap(cell, span * _COLUMN_PIXELS // _LETTER_PIXELS)))
            self._fit(max(lines))
        self._keep_together(self.row - len(rows))
        return spans[0]

    def charts(self, charts: Sequence[Any]) -> None:
        """Side by side."""
        width = min(_PIXELS // max(len(charts), 1), _PIXELS * 2 // 3)
        for at, chart in enumerate(charts):
            chart.set_size({"width": width, "height": 22 * _CHART_ROWS})
            left = (_PIXELS - width * len(charts)) // 2 + at * width
            self.sheet.native.insert_chart(self.row + 1, 0, chart, {"x_offset": left})
        for _ in range((_CHART_ROWS + 1) * bool(charts)):
            self._fit(1)


def _summary(page: _Page, charts: Charts, reading: Reading, findings: list[Finding]) -> None:
    page.sheet.native.fit_to_pages(1, 1)
    page.heading(Text("Agreement between raters"), "title")
    page.paragraphs(reading.source, *reading.notes[:_MOST_NOTES], style="hint")
    page.heading(Text("In short"))
    quoted = [(each.name, report) for each in findings if (report := each.to_quote())]
    if len({report.measure for _, report in quoted}) > 1:
        quoted = [(each.name, each.report) for each in findings if each.report]
    first = quoted[0][1]
    if len(findings) == 1:
        page.paragraphs(*_in_plain_words(findings[0]))
    else:
        ranked = sorted((rounded(report.headline.value), name) for name, report in quoted)
        (low, worst), (high, best) = ranked[0], ranked[-1]
        page.paragraphs(
            Text(
                'Agreement is highest on "{best}" ({high:.2f}) and lowest on "{worst}" '
                "({low:.2f}), where 1 is full agreement and 0 is chance. The sheet Tables has a "
                "page for each.",
                best=best,
                high=high,
                worst=worst,
                low=low,
            )
        )
        for each in [each for each in findings if each.field("standing_out")][:_MOST_NOTES]:
            page.paragraphs(Text("{name}: {problem}", name=each.name, problem=_on_raters(each)))
        page.paragraphs(*_to_settle(findings))
    page.table(rows := overview(findings, page.language))
    if Text("Band").say(page.language) in rows[0]:
        page.paragraphs(WHOSE_BANDS, style="hint small")
    if len(findings) > 1:
        estimates = [(name, report.headline) for name, report in quoted]
        title = Text("{measure}, with its interval", measure=first.measure)
        page.charts([charts.intervals(title, estimates, ends=(0, 1))])
        return
    _pictures(page, charts, findings[0])
    for section in (section for each in findings[0].reports() for section in each.sections):
        if section.name in ("lines", "codes") and len(section.rows) <= SHORT_SCALE:
            page.table(section.cells())
    page.heading(Text("For a paper"))
    page.paragraphs(first.summary, *first.notes)


def _in_plain_words(finding: Finding) -> Iterator[Text | str]:
    report = finding.report
    if report and finding.to_quote() is report:
        value, _, low, high = report.headline
        verdict = Text(
            'Beyond what chance would give, agreement is "{band}": {value:.2f}, where 1 is full '
            "agreement and 0 is chance.",
            band=band_name(value),
            value=rounded(value),
        )
        could_be = Text(
            "On many more such items, it could be from {low:.2f} to {high:.2f}.",
            low=rounded(low),
            high=rounded(high),
        )
        yield verdict if low is None else Text("{problem} {cause}", problem=verdict, cause=could_be)
    if finding.field("icc") is not None:
        yield Text(
            "With credit for being close, agreement (the ICC) is {icc:.2f}, where 1 is identical "
            "marks. Two marks of one item are {gap:.1f} apart on average.",
            icc=rounded(finding.field("icc")),
            gap=finding.field("mean_gap"),
        )
    if report and finding.field("harder") in report.raters and not _on_raters(finding):
        gap = abs(finding.field("mean_difference"))
        yield Text(
            "{rater} marks lower, by {gap:.1f} on average.", rater=finding.field("harder"), gap=gap
        )
    yield from (_on_raters(finding), finding.problem)
    yield from _to_settle([finding])


def _on_raters(finding: Finding) -> str:
    return next((each.summary for each in finding.reports() if "lines" in each.fields), "")


def _to_settle(findings: Sequence[Finding]) -> list[Text]:
    items = {index for finding in findings for index, _ in finding.disagreements}
    return [
        Text(
            "Items whose marks differ: {count}. The sheet Disagreements lists them.",
            count=len(items),
        )
    ] * bool(items)


def _has_scatter(finding: Finding) -> bool:
    """Two numbers, such as 0 and 1, are mostly codes."""
    ratings = finding.ratings
    return bool(ratings and ratings.categories.numbers and ratings.size > 2)


def _pictures(page: _Page, charts: Charts, finding: Finding) -> None:
    drawn = []
    if finding.report and finding.ratings and _has_scatter(finding):
        drawn.append(charts.scatter(finding.ratings, finding.report.raters, finding.reference))
    else:
        _heat_map(page, finding)
    lines = [each for each in finding.field("lines") or () if each.severity is not None]
    if lines:
        severities = [
            (each.rater, Estimate(each.severity, None, each.ci_low, each.ci_high)) for each in lines
        ]
        drawn.append(
            charts.intervals(Text("Severity, with its interval: below 0 is harsher"), severities)
        )
    page.charts(drawn)


def _heat_map(page: _Page, finding: Finding) -> None:
    if pair := finding.counts(SHORT_SCALE):
        labels, counts = pair.categories.labels, pair.table.dense()
        rows = [[label, *row] for label, row in zip(labels, counts, strict=True)]
        first = page.table([[" \\ ".join(finding.field("raters")), *labels], *rows])
        area = page.sheet.at(page.row - len(rows), first, len(rows), _COLUMNS * 2)
        page.sheet.heat(area, HEAT)


def _tables(page: _Page, finding: Finding) -> None:
    if _has_scatter(finding):
        _heat_map(page, finding)
    for report in finding.reports():
        page.heading(report.title)
        page.paragraphs(report.summary, *report.notes)
        for section in report.sections:
            page.table(section.cells(), has_head=bool(section.head))
    page.row += 1


def _listing(
    book: Book,
    name: Text,
    widths: Sequence[int],
    head: Sequence[object],
    rows: Sequence[Sequence[object]],
    digits: str,
) -> None:
    """A sheet to filter and sort, and more of them if the rows need it."""
    room = SHEET_ROWS - 1
    for start in range(0, len(rows), room):
        sheet = book.sheet(name(number=f" {start // room + 1}" if start else ""))
        sheet.widths(*widths)
        sheet.native.set_landscape()
        listed = rows[start : start + room]
        for row, cells in enumerate([head, *listed]):
            for column, cell in enumerate(cells):
                _put(sheet, row, column, cell, "row left wrap" if row else "head", digits)
        sheet.native.autofilter(0, 0, len(listed), len(head) - 1)
        sheet.native.freeze_panes(1, 0)
        sheet.native.repeat_rows(0)


def _pairs(book: Book, findings: list[Finding]) -> None:
    head: list[object] = []
    rows = []
    for finding in findings:
        if len(pairs := finding.field("pairs") or ()) > 1:
            head[:], *listed = pair_rows(pairs, book.language)
            rows += [[finding.name or Text("Ratings"), *each] for each in listed]
    _listing(book, Text("Pairs{number}"), [24] * 5, [Text("Criterion"), *head], rows, "0.000")


def _disagreements(book: Book, reading: Reading, findings: list[Finding]) -> None:
    raters = next(each.report.raters for each in findings if each.report)
    are_many, rows = len(raters) > _MOST_RATERS_SIDE_BY_SIDE, []
    for finding in findings:
        for index, (marks, gap) in finding.disagreements:
            given = [rater for rater, mark in enumerate(marks) if mark != ""]
            if are_many:
                named = [
                    Text("{name}: {problem}", name=raters[at], problem=marks[at]) for at in given
                ]
                marks = ("; ".join(each.say(book.language) for each in named),)
            places = _together([finding.criterion.columns[rater].place(index) for rater in given])
            item = finding.item_name(index, book.language)
            rows.append([finding.name or Text("Ratings"), item, *marks, gap, places])
    names, widths = ([Text("Marks")], [60]) if are_many else (raters, [18] * len(raters))
    head = [Text("Criterion"), Text("Item"), *names, Text("Gap"), Text("Cells")]
    _listing(book, Text("Disagreements{number}"), [18, 22, *widths, 13, 50], head, rows, "General")


def _together(places: Sequence[Where]) -> str:
    """The places in one text that names each file once.

    >>> _together([Place(1, 1, "a.csv"), Place(1, 2, "a.csv"), Place(6, 1, "b.csv")])
    'a.csv B2, C2; b.csv B7'
    """
    cells: dict[str, list[str]] = {}
    for place in places:
        source, _, cell = str(place).rpartition(" ")
        if isinstance(place, Place):
            source, cell = place.source, place.address
        cells.setdefault(source, []).append(cell)
    return "; ".join(f"{source} {', '.join(own)}" for source, own in cells.items())
