"""The report on two kappas: did training help, or does one grader agree as well as another?"""

from __future__ import annotations

from collections.abc import Sequence

from xl_kappa.core.cohen import Cohen
from xl_kappa.core.comparison import compare
from xl_kappa.errors import DIV0, KappaError
from xl_kappa.ratings.options import Settings
from xl_kappa.ratings.ratings import NO_ITEMS, Ratings
from xl_kappa.reports import notes, wording
from xl_kappa.reports.field_labels import LIMIT_HEADS, PAIR_FIELDS
from xl_kappa.reports.measures import cohen_of, defined
from xl_kappa.reports.report import Report, Section, figures, heads, or_blank, with_limits
from xl_kappa.reports.wording import ADJUSTED_INTERVAL
from xl_kappa.text import Text

_COMPARED = (Text("First"), Text("Second"), Text("Difference (first − second)"))
_COMPARE_HEADS = (
    PAIR_FIELDS["kappa"],
    Text("Value"),
    *LIMIT_HEADS,
    PAIR_FIELDS["se"],
    PAIR_FIELDS["n"],
)
_COMPARE_DETAILS = {
    "correlation": Text("Correlation of the two kappas"),
    "t": Text("t"),
    **{name: PAIR_FIELDS[name] for name in ("z", "p")},
}
_UNCLEAR = Text("Neither kappa is clearly higher, which does not show that they are equal.")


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
    """From one `Ratings` of four raters, which is paired, or from two of two raters each."""
    weighting, confidence, language = settings
    paired = len(sets) == 1
    if any(each.are_proportions for each in sets):
        raise KappaError(
            Text("A table of proportions has no n, so it cannot be compared. Give whole counts.")
        )
    if paired:
        complete = sets[0].complete
        if not complete.counts:
            raise KappaError(NO_ITEMS, DIV0)
        weights = complete.categories.weights(weighting)
        first, second = (Cohen(complete.between(a, a + 1), weights) for a in (0, 2))
    else:
        first, second = (cohen_of(each, weighting) for each in sets)
        labelled = {tuple(each.complete.categories.labels) for each in sets if each.labels}
        if len(labelled) > 1 and not isinstance(weighting, str):
            raise KappaError(
                Text(
                    "The two sets of ratings have different categories. Give a scale that lists "
                    "the weight matrix's categories in order."
                )
            )
    found = defined(compare(first, second, paired, confidence))
    sizes, difference = (first.table.n, second.table.n), found.difference
    skipped = sum(sum(each.counts) - n for each, n in zip(sets, sizes))
    fields = {
        "weights": wording.weights_name(settings),
        "confidence": confidence,
        "paired": paired,
        "n_1": sizes[0],
        "n_2": sizes[1],
        "skipped": skipped,
        **with_limits("kappa_1", found.first),
        **with_limits("kappa_2", found.second),
        **with_limits("difference", difference),
        "correlation": found.correlation if paired else None,
        "t": found.statistic if paired else None,
        "z": None if paired else found.statistic,
        "p": found.p,
    }
    how = wording.weighted(settings)
    rows = [
        [label.say(language), *or_blank(each.value, each.low, each.high, each.se, n)]
        for label, each, n in zip(_COMPARED, found[:3], (*sizes, None))
    ]
    sections = (
        Section("kappas", heads(_COMPARE_HEADS, language, level=confidence * 100, how=how), rows),
        Section("details", (), figures(_COMPARE_DETAILS, fields, language), is_detail=True),
    )
    low, high = difference.low or 0, difference.high or 0
    verdict = (
        Text("The first kappa is clearly higher.")
        if low > 0
        else Text("The second kappa is clearly higher.")
        if high < 0
        else _UNCLEAR
    )
    result = Text(
        "On {items}, Cohen's kappa{how} was {first:.2f} and {second:.2f}, a difference of "
        "{difference:.2f}{interval}.",
        how=how,
        first=wording.rounded(found.first.value),
        second=wording.rounded(found.second.value),
        items=Text("the same {n} items", n=sizes[0])
        if paired
        else Text("separate sets of {n} and {m} items", n=sizes[0], m=sizes[1]),
        difference=wording.rounded(difference.value),
        interval=wording.interval(ADJUSTED_INTERVAL, difference, confidence),
    )
    said = notes.on_skipped(skipped, Text("lacking a rating"))
    said += [note for each in sets for note in notes.on_labels(each)]
    if found.p is not None and (found.p < 1 - confidence) == (verdict is _UNCLEAR):
        said.append(
            Text(
                "The p value and the interval point different ways. Go by the interval, which "
                "holds up better in small samples."
            )
        )
    headline = _COMPARED[2], difference
    return ComparisonReport.of(
        language, Text("Two kappas compared"), headline, fields, sections, said, [verdict, result]
    )
