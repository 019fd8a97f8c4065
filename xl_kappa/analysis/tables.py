"""The tables that the terminal and the workbook both show."""

from collections.abc import Sequence

from xl_kappa.analysis.document import Grid, Paragraph, Part
from xl_kappa.analysis.findings import Finding
from xl_kappa.ratings.ratings import Ratings
from xl_kappa.ratings.values import Cell, Rows
from xl_kappa.reports.field_labels import LIMIT_HEADS
from xl_kappa.reports.report import Report, or_blank
from xl_kappa.reports.wording import band_name
from xl_kappa.text import Language, Text


def first_report(findings: Sequence[Finding]) -> Report:
    """That of the first criterion that has one. It names the measure and the raters for all."""
    return next(finding.report for finding in findings if finding.report)


def overview(findings: Sequence[Finding], language: Language) -> list[Part]:
    """A table with a row for each criterion, and whose its bands are."""
    if not findings:
        return []
    report = first_report(findings)
    band = Text("Band").say(language)
    counts = Text("Criterion"), Text("n"), Text("Skipped"), Text("Identical")
    head: list[Cell] = [
        *(name.say(language) for name in counts),
        report.measure,
        *(limit(level=report.confidence * 100).say(language) for limit in LIMIT_HEADS),
        band,
        Text("ICC").say(language),
    ]
    body = [_overview_row(finding, language) for finding in findings]
    rows = _without_empty_columns([head, *body])
    table = Grid(rows, precise=[rows[0].index(report.measure)])
    if band not in rows[0]:
        return [table]
    whose_bands = Text(
        "The bands are those of Landis and Koch (1977). What is good enough depends on the field."
    )
    return [
        table._replace(flush_left=(0, rows[0].index(band))),
        Paragraph(whose_bands.say(language), "caption"),
    ]


def _overview_row(finding: Finding, language: Language) -> list[Cell]:
    name = finding.title(language)
    if not finding.report:
        return [name, *[""] * 6, Text("undefined").say(language), ""]
    value, _, low, high = finding.report.headline
    counts = map(finding.field, ("n", "skipped", "identical"))
    band = band_name(value).say(language) if finding.to_quote() is finding.report else None
    return or_blank(name, *counts, value, low, high, band, finding.field("icc"))


def _without_empty_columns(rows: Rows) -> Rows:
    filled = [column for column in zip(*rows, strict=True) if set(column[1:]) != {""}]
    return list(map(list, zip(*filled, strict=True)))


def count_rows(pair: Ratings, raters: Sequence[str]) -> Rows:
    """Two raters' table of counts, with its labels and without totals."""
    labels = pair.complete.categories.labels
    rows: Rows = [[" \\ ".join(raters), *labels]]
    rows += [[label, *counts] for label, counts in zip(labels, pair.table.dense(), strict=True)]
    return rows
