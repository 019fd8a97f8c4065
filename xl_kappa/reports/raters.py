"""The report on each rater: against the rest, or against a reference."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from xl_kappa.core import standing
from xl_kappa.core.each_rater import Line, Lines, against_a_reference, against_the_rest
from xl_kappa.core.estimate import Estimate
from xl_kappa.core.severity import linked_groups, severity
from xl_kappa.errors import DIV0, KappaError
from xl_kappa.ratings.categories import Categories
from xl_kappa.ratings.options import Settings
from xl_kappa.ratings.ratings import NO_ITEMS, Ratings
from xl_kappa.reports import notes, wording
from xl_kappa.reports.field_labels import LIMIT_HEADS
from xl_kappa.reports.measures import NO_VARIATION
from xl_kappa.reports.report import Report, Section, heads, or_blank, or_undefined
from xl_kappa.text import Text

# Past this, severity is left to its own report, since its time grows with the cube of the raters.
_MOST_RATERS_IN_PASSING = 100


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
    """The report. `reference` is the index of the rater whom the others are set against."""
    names = wording.rater_names(ratings.names, settings.language)
    compared = _compare(ratings, names, settings, reference)
    lines = tuple(RaterLine.of(names[rater], line) for rater, line in compared.by_rater.items())
    mean_kappa = _mean_kappa(lines)
    standing_out = {*compared.standing.shifted, *compared.erratic}
    fields = {
        "raters": names,
        "weights": wording.weights_name(settings),
        "confidence": settings.confidence,
        "lines": lines,
        "mean_kappa": mean_kappa,
        "residual_sd": compared.residual_sd,
        "standing_out": tuple(names[rater] for rater in sorted(standing_out)),
    }
    whom = Text("the rest") if reference is None else Text("the reference")
    measure = Text("Mean kappa{how} against {whom}", how=wording.weighted(settings), whom=whom)
    return RaterReport.of(
        settings.language,
        title=Text("Each rater against {whom}", whom=whom),
        headline=(measure, Estimate(mean_kappa)),
        fields=fields,
        sections=[_section(lines, ratings.categories, settings)],
        notes=_notes(ratings, compared, names, reference),
        summary=_summary(compared, names, ratings.categories, reference),
    )


def _compare(
    ratings: Ratings, names: Sequence[str], settings: Settings, reference: int | None
) -> Lines:
    """The figures of each rater who shares items with the rest, or with the reference."""
    categories = ratings.categories
    groups = linked_groups(ratings.teams)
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
    if not tables:
        raise KappaError(NO_ITEMS, DIV0)
    return against_a_reference(tables, weights, values, settings.confidence)


def _mean_kappa(lines: Sequence[RaterLine]) -> float:
    """The mean of the raters' kappas, weighted by their numbers of items."""
    kappas = [line.kappa for line in lines if line.kappa is not None]
    if not kappas:
        raise KappaError(NO_VARIATION, DIV0)
    items = [line.n for line in lines if line.kappa is not None]
    mean, _ = standing.mean_and_sd(kappas, items)
    return mean


def _section(lines: Sequence[RaterLine], categories: Categories, settings: Settings) -> Section:
    """A row for each rater. Words with no order have no columns for severity."""
    language = settings.language
    columns = [Text("Rater"), Text("Items")]
    if categories.places:
        columns += [
            Text("Severity ({unit})", unit=wording.unit(categories)),
            *LIMIT_HEADS,
            Text("Erratic (SD)"),
        ]
    columns.append(Text("Kappa{how}", how=wording.weighted(settings)))
    rows = []
    for line in lines:
        row = or_blank(line.rater, line.n)
        if categories.places:
            row += or_blank(line.severity, line.ci_low, line.ci_high, line.sd)
        rows.append([*row, or_undefined(line.kappa, language)])
    return Section("lines", heads(columns, language, level=settings.confidence * 100), rows)


def _notes(
    ratings: Ratings, compared: Lines, names: Sequence[str], reference: int | None
) -> Iterator[Text]:
    yield from notes.on_labels(ratings)
    left_out = [
        name
        for rater, name in enumerate(names)
        if rater not in compared.by_rater and rater != reference
    ]
    if left_out:
        yield Text("These raters have no item to be compared on: {raters}.", raters=left_out)
    if ratings.categories.places:
        zero = Text("the mean of all the raters") if reference is None else Text("the reference")
        yield Text(
            "Severity is how far a rater marks above (+) or below (−) {zero}. Erratic is how far "
            "their differences scatter once that is allowed for. Both are in {unit}.",
            unit=wording.unit(ratings.categories),
            zero=zero,
        )
    else:
        yield Text("If the ratings have an order, give a scale to see who is harsh.")


def _summary(
    compared: Lines, names: Sequence[str], categories: Categories, reference: int | None
) -> list[Text]:
    middle = the_middle(len(compared.by_rater)) if reference is None else Text("the reference")
    sentences = list(on_standing(compared.standing, names, wording.unit(categories), middle))
    if categories.places:
        erratic = Text("{rater} stands out as more erratic than the other raters.")
    else:
        erratic = Text("{rater} stands out, disagreeing more often than the other raters.")
    sentences += [erratic(rater=names[rater]) for rater in compared.erratic]
    return sentences or [Text("Nobody clearly stands out.")]


def on_severity(ratings: Ratings, names: Sequence[str], settings: Settings) -> Iterator[Text]:
    """Sentences for another report, on who marks clearly lower or higher than the rest."""
    if len(names) > _MOST_RATERS_IN_PASSING or len(linked_groups(ratings.teams)) > 1:
        return
    fit = severity(ratings.teams, ratings.categories.values(), settings.confidence)
    gaps = standing.far_from_the_middle(fit, settings.confidence)
    yield from on_standing(
        gaps, names, wording.unit(ratings.categories), the_middle(len(fit.effects))
    )


def the_middle(raters: int) -> Text:
    """What a sentence calls the rater whom the others are set against."""
    return Text("the other marker") if raters == 2 else Text("the middle marker")


def on_standing(
    gaps: standing.Standing, names: Sequence[str], unit: Text, middle: Text
) -> Iterator[Text]:
    """A sentence for each rater who stands out, the furthest first, and one for a split team."""
    for rater, gap in sorted(gaps.shifted.items(), key=lambda shift: -abs(shift[1])):
        if gap < 0:
            sentence = Text("{rater} stands out, marking {gap:.1f} {unit} lower than {whom}.")
        else:
            sentence = Text("{rater} stands out, marking {gap:.1f} {unit} higher than {whom}.")
        yield sentence(rater=names[rater], gap=abs(gap), unit=unit, whom=middle)
    if gaps.split:
        yield Text(
            "The team is split: its middle two markers are {gap:.1f} {unit} apart.",
            gap=gaps.split,
            unit=unit,
        )
