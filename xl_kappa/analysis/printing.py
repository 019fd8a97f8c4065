"""Prints what was read and found."""

from collections.abc import Sequence

from xl_kappa.analysis import terminal
from xl_kappa.analysis.findings import WHOSE_BANDS, Finding, overview
from xl_kappa.files.criteria import Reading
from xl_kappa.ratings.ratings import Ratings
from xl_kappa.ratings.values import Rows
from xl_kappa.reports.listings import PairKappa, pair_rows
from xl_kappa.reports.report import Report
from xl_kappa.text import Language, Text

_MOST_CATEGORIES = 15
_MOST_PAIRS = 15
_MOST_DISAGREEMENTS = 5
_MOST_RATERS = 8


def print_findings(reading: Reading, findings: list[Finding], language: Language) -> None:
    terminal.sentence(reading.source.say(language))
    for note in reading.notes:
        terminal.sentence(note.say(language), "- ")
    if not findings:
        return
    head, *rows = overview(findings, language)
    at = head.index(next(each.report.measure for each in findings if each.report))
    for row in rows:
        row[at] = (
            kappa if isinstance(kappa := row[at], str) else terminal.decimal(kappa, language, 6)
        )
    bands = [at for at, name in enumerate(head) if name == Text("Band").say(language)]
    terminal.table([head, *rows], language, left=(0, *bands))
    if bands:
        terminal.sentence(WHOSE_BANDS.say(language), "  ")
    for finding in findings:
        if len(findings) > 1:
            print(f"\n== {terminal.printable(finding.name)} ==")
        if finding.report:
            _print_tables(reading, finding, finding.report, language)
            print_words(finding.reports())
        if finding.problem:
            terminal.sentence(finding.problem)


def _print_tables(reading: Reading, finding: Finding, report: Report, language: Language) -> None:
    if pair := finding.counts(_MOST_CATEGORIES):
        print_counts(pair, report, language)
    # Single figures are in the overview and the sentences.
    for section in (section for each in finding.reports() for section in each.sections):
        if section.head and not section.is_detail:
            terminal.table(section.cells(), language)
    if len(pairs := finding.field("pairs") or ()) > 1:
        _print_pairs(pairs, language)
    if len(report.raters) <= _MOST_RATERS and (found := finding.disagreements):
        top = found[:_MOST_DISAGREEMENTS]
        title = Text("To settle: {shown} of {count}", shown=len(top), count=len(found))
        rows: Rows = [[title.say(language), *report.raters, Text("Gap").say(language)]]
        for index, (marks, gap) in top:
            rows.append([finding.item_name(index, language), *marks, gap or ""])
        if not any(gap for _, (_, gap) in top):
            rows = [row[:-1] for row in rows]
        left = range(len(report.raters) + 1)
        terminal.table(terminal.as_labels(rows, language), language, left=left)


def print_counts(pair: Ratings, report: Report, language: Language) -> None:
    table, labels = pair.table, pair.complete.categories.labels
    if pair.are_proportions or len(labels) > _MOST_CATEGORIES:
        return
    total = Text("Total").say(language)
    rows: Rows = [[" \\ ".join(report.raters), *labels, total]]
    rows += [[label, *row, sum(row)] for label, row in zip(labels, table.dense(), strict=True)]
    rows.append([total, *table.columns, table.n])
    terminal.table(terminal.as_labels(rows, language), language)


def print_words(reports: Sequence[Report]) -> None:
    print()
    for note in dict.fromkeys(note for report in reports for note in report.notes):
        terminal.sentence(note, "- ")
    for at, report in enumerate(reports):
        if not at or report.summary not in reports[0].summary:
            terminal.sentence(report.summary)


def _print_pairs(pairs: Sequence[PairKappa], language: Language) -> None:
    if len(pairs) > _MOST_PAIRS:
        print()
        terminal.sentence(
            Text(
                "The lowest of the {pairs} pairs (--json and --output give them all):",
                pairs=len(pairs),
            ).say(language),
            "  ",
        )
        known = [pair for pair in pairs if pair.kappa is not None]
        pairs = sorted(known, key=lambda pair: pair.kappa or 0)[:_MOST_PAIRS]
    terminal.table(pair_rows(pairs, language), language, left=(0, 1))
