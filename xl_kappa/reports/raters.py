"""The report on each rater: against the rest, or against a reference."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from xl_kappa.core import standing
from xl_kappa.core.each_rater import Line, Lines, against_a_reference, against_the_rest
from xl_kappa.core.estimate import Estimate
from xl_kappa.core.severity import linked_groups, severity
from xl_kappa.errors import KappaError
from xl_kappa.ratings.options import Settings
from xl_kappa.ratings.ratings import NO_ITEMS, Ratings
from xl_kappa.reports import notes, wording
from xl_kappa.reports.field_labels import LIMIT_HEADS
from xl_kappa.reports.measures import defined
from xl_kappa.reports.report import Report, Section, heads, or_blank, or_undefined
from xl_kappa.text import Text

# Past this, severity is left to its own report, since its time grows with the cube of the raters.
_MOST_RATERS_IN_PASSING = 100

_RATER_HEADS = (
    Text("Rater"),
    Text("Items"),
    Text("Severity ({unit})"),
    *LIMIT_HEADS,
    Text("Erratic (SD)"),
    Text("Kappa{how}"),
)


class RaterLine(NamedTuple):
    rater: str
    # The items shared with others, or with the reference.
    n: int
    # In marks or steps, and negative for lower marks. None for words with no scale.
    severity: float | None
    severity_se: float | None
    ci_low: float | None
    ci_high: float | None
    # The SD of the rater's differences, once severity is allowed for.
    sd: float | None
    kappa: float | None
    kappa_se: float | None

    @classmethod
    def of(cls, rater: str, line: Line) -> RaterLine:
        severity, se, low, high = line.severity or (None, None, None, None)
        kappa, kappa_se, *_ = line.kappa or (None, None)
        return cls(rater, int(line.n), severity, se, low, high, line.sd, kappa, kappa_se)


class RaterReport(Report):
    """The report on each rater, against the rest or against a reference."""

    raters: tuple[str, ...]
    weights: str
    confidence: float
    lines: tuple[RaterLine, ...]
    mean_kappa: float
    # The SD of the errors, for marks with an order and no reference.
    residual_sd: float | None
    standing_out: tuple[str, ...]


def report_raters(
    ratings: Ratings, settings: Settings, reference: int | None = None
) -> RaterReport:
    """`reference` is the index of the rater whom the others are set against."""
    language, categories = settings.language, ratings.categories
    names = wording.rater_names(ratings.names, language)
    found = _lines(ratings, names, settings, reference)
    lines = tuple(RaterLine.of(names[rater], line) for rater, line in found.by_rater.items())
    kappas = [(line.kappa, line.n) for line in lines if line.kappa is not None]
    mean_kappa, _ = standing.mean_and_sd(*zip(*defined(kappas or None)))
    standing_out = {*found.standing.shifted, *found.erratic}
    fields = {
        "raters": names,
        "weights": wording.weights_name(settings),
        "confidence": settings.confidence,
        "lines": lines,
        "mean_kappa": mean_kappa,
        "residual_sd": found.residual_sd,
        "standing_out": tuple(names[rater] for rater in sorted(standing_out)),
    }
    whom, zero = (
        (Text("the rest"), Text("the mean of all the raters"))
        if reference is None
        else [Text("the reference")] * 2
    )
    unit, how = wording.unit(categories), wording.weighted(settings)
    head = heads(_RATER_HEADS, language, level=settings.confidence * 100, how=how, unit=unit)
    rows = [
        [*or_blank(name, n, shift, low, high, sd), or_undefined(kappa, language)]
        for name, n, shift, _, low, high, sd, kappa, _ in lines
    ]
    advice, erratic = (
        Text(
            "Severity is how far a rater marks above (+) or below (−) {zero}. Erratic is how far "
            "their differences scatter once that is allowed for. Both are in {unit}.",
            unit=unit,
            zero=zero,
        ),
        Text("{rater} stands out as more erratic than the other raters."),
    )
    if not categories.places:
        advice, erratic = (
            Text("If the ratings have an order, give a scale to see who is harsh."),
            Text("{rater} stands out, disagreeing more often than the other raters."),
        )
        head, *rows = ([*row[:2], row[-1]] for row in (head, *rows))
    idle = [name for rater, name in enumerate(names) if rater not in (*found.by_rater, reference)]
    said = [
        *notes.on_labels(ratings),
        *[Text("These raters have no item to be compared on: {raters}.", raters=idle)] * bool(idle),
        advice,
    ]
    middle = whom if reference is not None else the_middle(len(lines))
    summary = list(on_standing(found.standing, names, unit, middle))
    summary += [erratic(rater=names[each]) for each in found.erratic]
    headline = Text("Mean kappa{how} against {whom}", how=how, whom=whom), Estimate(mean_kappa)
    title, sections = Text("Each rater against {whom}", whom=whom), [Section("lines", head, rows)]
    return RaterReport.of(
        language,
        title,
        headline,
        fields,
        sections,
        said,
        summary or [Text("Nobody clearly stands out.")],
    )


def _lines(
    ratings: Ratings, names: Sequence[str], settings: Settings, reference: int | None
) -> Lines:
    categories, groups = ratings.categories, linked_groups(ratings.teams)
    weights = categories.weights(settings.weighting)
    values = categories.values() if categories.places else None
    if reference is None:
        if len(groups) > 1:
            listed = [" + ".join(names[rater] for rater in group) for group in groups]
            raise KappaError(
                Text(
                    "No shared items link these groups of raters, so they cannot be compared: "
                    "{groups}. Report on each group, or have someone mark items in both.",
                    groups=listed,
                )
            )
        return against_the_rest(ratings.teams, weights, values, settings.confidence)
    others = (rater for rater in range(len(names)) if rater != reference)
    tables = {rater: table for rater in others if (table := ratings.between(rater, reference)).n}
    return against_a_reference(
        defined(tables or None, NO_ITEMS), weights, values, settings.confidence
    )


def on_severity(ratings: Ratings, names: Sequence[str], settings: Settings) -> Iterable[Text]:
    """For another report: who marks clearly lower or higher than the rest."""
    if len(names) > _MOST_RATERS_IN_PASSING or len(linked_groups(ratings.teams)) > 1:
        return ()
    fit = severity(ratings.teams, ratings.categories.values(), settings.confidence)
    found = standing.far_from_the_middle(fit, settings.confidence)
    return on_standing(found, names, wording.unit(ratings.categories), the_middle(len(fit.effects)))


def the_middle(raters: int) -> Text:
    """What a sentence calls the rater whom the others are set against."""
    return Text("the other marker") if raters == 2 else Text("the middle marker")


def on_standing(
    found: standing.Standing, names: Sequence[str], unit: Text, middle: Text
) -> Iterator[Text]:
    """A sentence for each rater who stands out, the furthest first, and one for a split team."""
    for rater, gap in sorted(found.shifted.items(), key=lambda shift: -abs(shift[1])):
        sentence = (
            Text("{rater} stands out, marking {gap:.1f} {unit} lower than {whom}.")
            if gap < 0
            else Text("{rater} stands out, marking {gap:.1f} {unit} higher than {whom}.")
        )
        yield sentence(rater=names[rater], gap=abs(gap), unit=unit, whom=middle)
    if found.split:
        yield Text(
            "The team is split: its middle two markers are {gap:.1f} {unit} apart.",
            gap=found.split,
            unit=unit,
        )
