"""The report on two kappas: did training help, or does one grader agree as well as another?"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any

from xl_kappa.core.cohen import Cohen
from xl_kappa.core.comparison import Comparison, compare
from xl_kappa.core.estimate import Estimate
from xl_kappa.errors import DIV0, KappaError
from xl_kappa.ratings.options import Settings, Weighting
from xl_kappa.ratings.ratings import NO_ITEMS, Ratings
from xl_kappa.ratings.values import Cell
from xl_kappa.reports import notes, wording
from xl_kappa.reports.field_labels import LIMIT_HEADS, PAIR_FIELDS
from xl_kappa.reports.measures import cohen_of, defined
from xl_kappa.reports.report import Report, Section, figures, heads, or_blank, with_limits
from xl_kappa.reports.wording import ADJUSTED_INTERVAL
from xl_kappa.text import Text

_DIFFERENCE = Text("Difference (first − second)")


class ComparisonReport(Report):
    """The report on two kappas. The difference is the first less the second."""

    weights: str
    confidence: float
    paired: bool
    n_1: int
    n_2: int
    skipped: int

    kappa_1: float
    kappa_1_se: float
    kappa_1_ci_low: float
    kappa_1_ci_high: float
    kappa_2: float
    kappa_2_se: float
    kappa_2_ci_low: float
    kappa_2_ci_high: float
    difference: float
    difference_se: float
    difference_ci_low: float
    difference_ci_high: float

    # Paired items have a correlation and t, and separate items have z.
    correlation: float | None
    t: float | None
    z: float | None
    p: float | None


def report_comparison(sets: Sequence[Ratings], settings: Settings) -> ComparisonReport:
    """The report on one `Ratings` of four raters, which is paired, or on two of two raters each."""
    if any(ratings.are_proportions for ratings in sets):
        raise KappaError(
            Text("A table of proportions has no n, so it cannot be compared. Give whole counts.")
        )
    paired = len(sets) == 1
    if paired:
        first, second = _paired_kappas(sets[0], settings.weighting)
    else:
        first, second = _separate_kappas(sets, settings.weighting)
    comparison = defined(compare(first, second, paired, settings.confidence))
    # Paired kappas have one set of items, which counts once.
    used = first.table.n if paired else first.table.n + second.table.n
    fields = {
        "weights": wording.weights_name(settings),
        "confidence": settings.confidence,
        "paired": paired,
        "n_1": first.table.n,
        "n_2": second.table.n,
        "skipped": sum(sum(ratings.counts) for ratings in sets) - used,
        **with_limits("kappa_1", comparison.first),
        **with_limits("kappa_2", comparison.second),
        **with_limits("difference", comparison.difference),
        "correlation": comparison.correlation if paired else None,
        "t": comparison.statistic if paired else None,
        "z": None if paired else comparison.statistic,
        "p": comparison.p,
    }
    return ComparisonReport.of(
        settings.language,
        title=Text("Two kappas compared"),
        headline=(_DIFFERENCE, comparison.difference),
        fields=fields,
        sections=_sections(comparison, fields, settings),
        notes=_notes(sets, fields),
        summary=_summary(comparison, fields, settings),
    )


def _paired_kappas(ratings: Ratings, weighting: Weighting) -> tuple[Cohen, Cohen]:
    """The kappas of the first two raters and of the last two, on the items that all four rated."""
    complete = ratings.complete
    if not complete.counts:
        raise KappaError(NO_ITEMS, DIV0)
    weights = complete.categories.weights(weighting)
    return Cohen(complete.between(0, 1), weights), Cohen(complete.between(2, 3), weights)


def _separate_kappas(sets: Sequence[Ratings], weighting: Weighting) -> tuple[Cohen, Cohen]:
    first, second = (cohen_of(ratings, weighting) for ratings in sets)
    categories = {tuple(ratings.complete.categories.labels) for ratings in sets if ratings.labels}
    if len(categories) > 1 and not isinstance(weighting, str):
        raise KappaError(
            Text(
                "The two sets of ratings have different categories. Give a scale that lists the "
                "weight matrix's categories in order."
            )
        )
    return first, second


def _sections(
    comparison: Comparison, fields: dict[str, Any], settings: Settings
) -> Iterator[Section]:
    language = settings.language

    def row(label: Text, estimate: Estimate, n: int | None) -> list[Cell]:
        return or_blank(
            label.say(language), estimate.value, estimate.low, estimate.high, estimate.se, n
        )

    columns = (
        PAIR_FIELDS["kappa"],
        Text("Value"),
        *LIMIT_HEADS,
        PAIR_FIELDS["se"],
        PAIR_FIELDS["n"],
    )
    head = heads(columns, language, level=settings.confidence * 100, how=wording.weighted(settings))
    rows = [
        row(Text("First"), comparison.first, fields["n_1"]),
        row(Text("Second"), comparison.second, fields["n_2"]),
        row(_DIFFERENCE, comparison.difference, None),
    ]
    yield Section("kappas", head, rows)

    details = {
        "correlation": Text("Correlation of the two kappas"),
        "t": Text("t"),
        "z": PAIR_FIELDS["z"],
        "p": PAIR_FIELDS["p"],
    }
    yield Section("details", (), figures(details, fields, language), is_detail=True)


def _notes(sets: Sequence[Ratings], fields: dict[str, Any]) -> Iterator[Text]:
    yield from notes.on_skipped(fields["skipped"], Text("lacking a rating"))
    for ratings in sets:
        yield from notes.on_labels(ratings)
    if fields["p"] is None:
        return
    differ_by_p = fields["p"] < 1 - fields["confidence"]
    differ_by_interval = fields["difference_ci_low"] > 0 or fields["difference_ci_high"] < 0
    if differ_by_p != differ_by_interval:
        yield Text(
            "The p value and the interval point different ways. Go by the interval, which holds "
            "up better in small samples."
        )


def _summary(comparison: Comparison, fields: dict[str, Any], settings: Settings) -> Iterator[Text]:
    if fields["difference_ci_low"] > 0:
        yield Text("The first kappa is clearly higher.")
    elif fields["difference_ci_high"] < 0:
        yield Text("The second kappa is clearly higher.")
    else:
        yield Text("Neither kappa is clearly higher, which does not show that they are equal.")
    if fields["paired"]:
        items = Text("the same {n} items", n=fields["n_1"])
    else:
        items = Text("separate sets of {n} and {m} items", n=fields["n_1"], m=fields["n_2"])
    yield Text(
        "On {items}, Cohen's kappa{how} was {first:.2f} and {second:.2f}, a difference of "
        "{difference:.2f}{interval}.",
        items=items,
        how=wording.weighted(settings),
        first=wording.rounded(comparison.first.value),
        second=wording.rounded(comparison.second.value),
        difference=wording.rounded(comparison.difference.value),
        interval=wording.interval(ADJUSTED_INTERVAL, comparison.difference, settings.confidence),
    )
