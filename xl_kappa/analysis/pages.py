"""The parts of a document that are a workbook's pages: a summary on one, and then every figure."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from xl_kappa.analysis.document import (
    BlankLine,
    ChartRow,
    Grid,
    Heading,
    Intervals,
    Paragraph,
    Part,
    Scatter,
)
from xl_kappa.analysis.findings import Finding
from xl_kappa.analysis.tables import count_rows
from xl_kappa.core.estimate import Estimate
from xl_kappa.core.items import BLANK
from xl_kappa.ratings.ratings import Ratings
from xl_kappa.reports.notes import SHORT_SCALE
from xl_kappa.reports.report import Report
from xl_kappa.reports.wording import band_name, rounded
from xl_kappa.text import Language, Text

# More would not fit on the summary's page.
_MOST_NOTES = 4


def summary(
    source: str,
    notes: Sequence[str],
    overview: Sequence[Part],
    findings: Sequence[Finding],
    language: Language,
) -> Iterator[Part]:
    yield Heading(Text("Agreement between raters").say(language), is_title=True)
    for note in (source, *notes[:_MOST_NOTES]):
        yield Paragraph(note, "note")
    yield Heading(Text("In short").say(language))
    quoted = _quoted(findings)
    if len(findings) == 1:
        yield from _paragraphs(_in_plain_words(findings[0]), language)
        yield from overview
        yield from _on_the_only_criterion(findings[0], quoted[0][1], language)
    else:
        yield from _paragraphs(_across_criteria(findings, quoted), language)
        yield from overview
        title = Text("{measure}, with its interval", measure=quoted[0][1].measure)
        estimates = [(name, report.headline) for name, report in quoted]
        yield ChartRow([Intervals(title, estimates, ends=(0, 1))])


def details(
    source: str, notes: Sequence[str], findings: Sequence[Finding], language: Language
) -> Iterator[Part]:
    for finding in findings:
        yield Heading(finding.title(language), is_title=True)
        if len(findings) > 1:  # A lone criterion has these on the summary.
            yield from _paragraphs(_in_plain_words(finding), language)
            yield from _pictures(finding)
        if _has_scatter(finding):  # Otherwise the heat map is among the pictures.
            yield from _heat_map(finding)
        for report in finding.reports():
            yield Heading(report.title)
            yield from _paragraphs([report.summary, *report.notes], language)
            for section in report.sections:
                yield Grid(section.cells(), has_head=bool(section.head))
        yield BlankLine()
    yield Heading(Text("What was read").say(language))
    yield from _paragraphs([source, *notes], language)


def _paragraphs(sentences: Iterable[Text | str], language: Language) -> Iterator[Paragraph]:
    for sentence in sentences:
        if isinstance(sentence, Text):
            yield Paragraph(sentence.say(language))
        elif sentence:
            yield Paragraph(sentence)


def _quoted(findings: Sequence[Finding]) -> list[tuple[str, Report]]:
    """Each criterion's name and the report to quote, all of one measure so that they compare."""
    quoted = [(finding.name, report) for finding in findings if (report := finding.to_quote())]
    if len({report.measure for _, report in quoted}) > 1:
        return [(finding.name, finding.report) for finding in findings if finding.report]
    return quoted


def _on_the_only_criterion(finding: Finding, quoted: Report, language: Language) -> Iterator[Part]:
    yield from _pictures(finding)
    for report in finding.reports():
        for section in report.sections:
            if section.name in ("lines", "codes") and len(section.rows) <= SHORT_SCALE:
                yield Grid(section.cells())
    yield Heading(Text("For a paper").say(language))
    yield from _paragraphs([quoted.summary, *quoted.notes], language)


def _across_criteria(
    findings: Sequence[Finding], quoted: Sequence[tuple[str, Report]]
) -> Iterator[Text]:
    ranked = sorted((rounded(report.headline.value), name) for name, report in quoted)
    low, worst = ranked[0]
    high, best = ranked[-1]
    yield Text(
        'Agreement is highest on "{best}" ({high:.2f}) and lowest on "{worst}" ({low:.2f}), where '
        "1 is full agreement and 0 is chance. The sheet Tables has a page for each.",
        best=best,
        high=high,
        worst=worst,
        low=low,
    )
    with_outliers = [finding for finding in findings if finding.field("standing_out")]
    for finding in with_outliers[:_MOST_NOTES]:
        yield Text("{name}: {problem}", name=finding.name, problem=_on_raters(finding))
    yield from _on_disagreements(findings)


def _in_plain_words(finding: Finding) -> Iterator[Text | str]:
    report = finding.report
    if report and finding.to_quote() is report:
        yield _on_agreement(report.headline)
    if finding.field("icc") is not None:
        yield Text(
            "With credit for being close, agreement (the ICC) is {icc:.2f}, where 1 is identical "
            "marks. Two marks of one item are {gap:.1f} apart on average.",
            icc=rounded(finding.field("icc")),
            gap=finding.field("mean_gap"),
        )
    on_raters = _on_raters(finding)
    harder = finding.field("harder")
    if on_raters:
        yield on_raters
    elif report and harder in report.raters:
        gap = abs(finding.field("mean_difference"))
        yield Text("{rater} marks lower, by {gap:.1f} on average.", rater=harder, gap=gap)
    yield finding.problem
    yield from _on_disagreements([finding])


def _on_agreement(estimate: Estimate) -> Text:
    verdict = Text(
        'Beyond what chance would give, agreement is "{band}": {value:.2f}, where 1 is full '
        "agreement and 0 is chance.",
        band=band_name(estimate.value),
        value=rounded(estimate.value),
    )
    if estimate.low is None:
        return verdict
    could_be = Text(
        "On many more such items, it could be from {low:.2f} to {high:.2f}.",
        low=rounded(estimate.low),
        high=rounded(estimate.high),
    )
    return Text("{problem} {cause}", problem=verdict, cause=could_be)


def _on_raters(finding: Finding) -> str:
    """The summary of the report that has a line for each rater, if there is one."""
    return next((report.summary for report in finding.reports() if "lines" in report.fields), "")


def _on_disagreements(findings: Sequence[Finding]) -> Iterator[Text]:
    items = {index for finding in findings for index, _ in finding.disagreements}
    if items:
        yield Text(
            "Items whose marks differ: {count}. The sheet Disagreements lists them.",
            count=len(items),
        )


def _pictures(finding: Finding) -> Iterator[Part]:
    """A scatter chart or else a heat map, and a chart of the raters' severity."""
    charts: list[Scatter | Intervals] = []
    if finding.report and finding.ratings and _has_scatter(finding):
        charts.append(_scatter(finding.ratings, finding.report.raters, finding.reference))
    else:
        yield from _heat_map(finding)
    severities = [
        (line.rater, Estimate(line.severity, None, line.ci_low, line.ci_high))
        for line in finding.field("lines") or ()
        if line.severity is not None
    ]
    if severities:
        title = Text("Severity, with its interval: below 0 is harsher")
        charts.append(Intervals(title, severities))
    if charts:
        yield ChartRow(charts)


def _has_scatter(finding: Finding) -> bool:
    """Whether its marks are more than two numbers. Two, such as 0 and 1, are mostly codes."""
    ratings = finding.ratings
    return bool(ratings and ratings.categories.numbers and ratings.size > 2)


def _heat_map(finding: Finding) -> Iterator[Grid]:
    if pair := finding.counts(SHORT_SCALE):
        yield Grid(count_rows(pair, finding.field("raters")), is_heat_map=True)


def _scatter(ratings: Ratings, raters: Sequence[str], reference: int | None) -> Scatter:
    """Each mark against the other rater's or the reference's, or the mean of the others'."""
    title = Text("On the line, the marks agree; larger dots are more items")
    if len(raters) == 2:
        x_rater = reference or 0
        return Scatter(title, raters[x_rater], raters[1 - x_rater], _points(ratings, x_rater))
    x_name = Text("Mean of the others' marks") if reference is None else raters[reference]
    return Scatter(title, x_name, Text("Each rater's mark"), _points(ratings, reference))


def _points(ratings: Ratings, x_rater: int | None) -> Counter[tuple[float, float]]:
    """How many marks lie at each point. With no rater for x, it is the mean of the others."""
    numbers = ratings.categories.values()
    points: Counter[tuple[float, float]] = Counter()
    for row, count in zip(zip(*ratings.given, strict=True), ratings.counts, strict=True):
        marks = {rater: numbers[given] for rater, given in enumerate(row) if given != BLANK}
        if len(marks) < 2:
            continue
        total = sum(marks.values())
        for rater, mark in marks.items():
            if x_rater is None:
                points[round((total - mark) / (len(marks) - 1), 9), mark] += count
            elif x_rater in marks and rater != x_rater:
                points[marks[x_rater], mark] += count
    return points
