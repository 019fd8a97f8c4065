"""The part of a document that is for a terminal: the main figures, and long lists cut short."""

from collections.abc import Iterator, Sequence

from xl_kappa.analysis.document import BlankLine, Grid, Heading, Paragraph, Part
from xl_kappa.analysis.findings import Finding
from xl_kappa.analysis.tables import count_rows
from xl_kappa.ratings.ratings import Ratings
from xl_kappa.ratings.values import Rows
from xl_kappa.reports.listings import PairKappa, pair_rows
from xl_kappa.reports.report import Report
from xl_kappa.text import Language, Text

_MOST_CATEGORIES = 15
_MOST_PAIRS = 15
_MOST_DISAGREEMENTS = 5
_MOST_RATERS = 8


def brief(
    source: str,
    notes: Sequence[str],
    overview: Sequence[Part],
    findings: Sequence[Finding],
    language: Language,
) -> Iterator[Part]:
    yield Paragraph(source)
    for note in notes:
        yield Paragraph(note, "note")
    yield from overview
    for finding in findings:
        if len(findings) > 1:
            yield Heading(finding.name, is_title=True)
        if finding.report:
            yield from _tables(finding, finding.report, language)
            yield from in_words(finding.reports())
        if finding.problem:
            yield Paragraph(finding.problem)


def _tables(finding: Finding, leading: Report, language: Language) -> Iterator[Part]:
    if pair := finding.counts(_MOST_CATEGORIES):
        yield from counts_with_totals(pair, leading.raters, language)
    for report in finding.reports():
        for section in report.sections:
            # Single figures are in the overview and the sentences.
            if section.head and not section.is_detail:
                yield Grid(section.cells())
    pairs = finding.field("pairs") or ()
    if len(pairs) > 1:
        yield from _lowest_pairs(pairs, language)
    if len(leading.raters) <= _MOST_RATERS and finding.disagreements:
        yield _first_disagreements(finding, leading.raters, language)


def counts_with_totals(pair: Ratings, raters: Sequence[str], language: Language) -> list[Part]:
    """Two raters' table, or nothing if it holds proportions or is too wide for a terminal."""
    if pair.are_proportions or pair.complete.size > _MOST_CATEGORIES:
        return []
    total = Text("Total").say(language)
    head, *body = count_rows(pair, raters)
    rows: Rows = [[*head, total]]
    rows += [[*row, row_total] for row, row_total in zip(body, pair.table.rows, strict=True)]
    rows.append([total, *pair.table.columns, pair.table.n])
    return [Grid(rows, holds_marks=True)]


def in_words(reports: Sequence[Report]) -> Iterator[Part]:
    """The reports' notes and then their summaries, with nothing said twice."""
    yield BlankLine()
    for note in dict.fromkeys(note for report in reports for note in report.notes):
        yield Paragraph(note, "note")
    leading, *further = reports
    yield Paragraph(leading.summary)
    for report in further:
        if report.summary not in leading.summary:
            yield Paragraph(report.summary)


def _lowest_pairs(pairs: Sequence[PairKappa], language: Language) -> Iterator[Part]:
    if len(pairs) > _MOST_PAIRS:
        caption = Text(
            "The lowest of the {pairs} pairs (--json and --output give them all):", pairs=len(pairs)
        )
        yield BlankLine()
        yield Paragraph(caption.say(language), "caption")
        defined = [pair for pair in pairs if pair.kappa is not None]
        pairs = sorted(defined, key=lambda pair: pair.kappa or 0)[:_MOST_PAIRS]
    yield Grid(pair_rows(pairs, language), flush_left=(0, 1))


def _first_disagreements(finding: Finding, raters: Sequence[str], language: Language) -> Grid:
    shown = finding.disagreements[:_MOST_DISAGREEMENTS]
    count = len(finding.disagreements)
    title = Text("To settle: {shown} of {count}", shown=len(shown), count=count)
    rows: Rows = [[title.say(language), *raters, Text("Gap").say(language)]]
    for index, (marks, gap) in shown:
        rows.append([finding.item_name(index, language), *marks, gap or ""])
    if not any(verdict.gap for _, verdict in shown):
        rows = [row[:-1] for row in rows]
    return Grid(rows, flush_left=range(len(raters) + 1), holds_marks=True)
