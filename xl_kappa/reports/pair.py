"""The report on two raters."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from xl_kappa.core import coefficients, indices
from xl_kappa.core.cohen import Cohen
from xl_kappa.core.differences import Differences
from xl_kappa.core.distributions import normal_p, normal_quantile, sign_test_p
from xl_kappa.core.estimate import Estimate
from xl_kappa.core.sample_size import items_needed
from xl_kappa.ratings.categories import Categories
from xl_kappa.ratings.options import Settings
from xl_kappa.ratings.ratings import Ratings
from xl_kappa.reports import notes, wording
from xl_kappa.reports.field_labels import ICC_FORMS, PAIR_FIELDS, PAIR_SECTIONS, WEIGHTS
from xl_kappa.reports.intraclass import icc_fields
from xl_kappa.reports.measures import cohen_of, defined
from xl_kappa.reports.notes import CategoryAgreement
from xl_kappa.reports.report import Report, Section, figures, or_blank, with_limits
from xl_kappa.text import Text

SIGNIFICANT = 0.05
_FIGURES = (*PAIR_FIELDS, "mean_difference_se", "icc_form", "step", "confidence")
FIELDS = (*_FIGURES, "notes", "summary")


class PairReport(Report):
    """The report on two raters. A table of proportions has no n, interval or test."""

    raters: tuple[str, ...]
    weights: str
    confidence: float
    n: int | None
    skipped: int

    identical: float
    po: float
    pe: float
    kappa: float
    band: str
    ci_low: float | None
    ci_high: float | None
    se: float | None
    wald_low: float | None
    wald_high: float | None
    null_se: float | None
    z: float | None
    p: float | None

    categories: tuple[CategoryAgreement, ...]
    kappa_max: float | None
    pabak: float | None
    prevalence_index: float | None
    bias_index: float | None
    scott_pi: float | None
    gwet_ac: float | None
    symmetry_p: float | None

    # For marks that have an order.
    mean_difference: float | None
    mean_difference_se: float | None
    mean_difference_ci_low: float | None
    mean_difference_ci_high: float | None
    mean_gap: float | None
    adjacent: float | None
    step: float | None
    smd: float | None
    bias_p: float | None
    harder: str | None

    # For three different numbers or more.
    icc: float | None
    icc_form: str | None
    sem: float | None


def report_pair(ratings: Ratings, settings: Settings) -> PairReport:
    _, confidence, language = settings
    cohen = cohen_of(ratings, settings.weighting)
    table, complete, kappa = cohen.table, ratings.complete, defined(cohen.kappa)
    raters = wording.rater_names(ratings.names, language)
    are_counts = not ratings.are_proportions
    estimate = defined(cohen.estimate(confidence)) if are_counts else Estimate(kappa)
    fields: dict[str, Any] = dict.fromkeys(_FIGURES)
    fields.update(
        raters=raters,
        weights=wording.weights_name(settings),
        confidence=confidence,
        skipped=are_counts * (sum(ratings.counts) - table.n),
        identical=table.agreed() / table.n,
        po=cohen.po(),
        pe=cohen.pe(),
        kappa=kappa,
        band=wording.band_name(kappa).say(language),
        categories=notes.by_category(complete),
        **_companions(ratings, cohen, settings),
        **(_uncertainty(cohen, estimate, confidence) if are_counts else {}),
    )
    # Nothing says that a bare table's rows are in order, unless it is given weights.
    categories = complete.categories
    is_declared = ratings.labels or categories.on_scale or settings.weighting != "none"
    if categories.places and is_declared:
        fields.update(_differences(complete, cohen, raters, settings))
    are_marks = bool(categories.numbers) and notes.are_marks(fields["categories"])
    if are_marks and are_counts:
        fields.update(icc_fields(complete))
    said = [
        *notes.on_skipped(fields["skipped"]),
        *notes.on_labels(ratings),
        *notes.on_raters(complete, raters),
        *notes.on_figures(fields["categories"], fields["identical"], kappa, settings),
    ]
    if not are_counts:
        said.append(
            Text(
                "The table holds proportions, not whole counts, so there is no n, interval or test."
            )
        )
    elif table.n < notes.FEW_ITEMS:
        enough = items_needed(table, cohen.weights, notes.WANTED_WIDTH, confidence)
        said += notes.on_few_items(table.n, enough)
    measure = PAIR_FIELDS["kappa"](how=wording.weighted(settings))
    sections = _sections(fields, are_marks, categories, settings)
    summary = _summary(fields, estimate, are_marks, settings)
    return PairReport.of(
        language,
        Text("Agreement of two raters"),
        (measure, estimate),
        fields,
        sections,
        said,
        summary,
    )


def _uncertainty(cohen: Cohen, estimate: Estimate, confidence: float) -> dict[str, Any]:
    kappa, se, low, high = estimate
    null_se = cohen.null_se()
    fields = {"n": cohen.table.n, "se": se, "null_se": null_se, "ci_low": low, "ci_high": high}
    fields["symmetry_p"] = indices.symmetry_p(cohen.table)
    if se:
        margin = normal_quantile(confidence) * se
        fields.update(wald_low=kappa - margin, wald_high=kappa + margin)
    if null_se:
        fields.update(z=kappa / null_se, p=normal_p(kappa / null_se))
    return fields


def _companions(ratings: Ratings, cohen: Cohen, settings: Settings) -> dict[str, Any]:
    """The other coefficients, which say why kappa is as it is."""
    complete, weighting = ratings.complete, settings.weighting
    fits = {"scott_pi": coefficients.fleiss(complete.items, cohen.weights)}
    # Gwet counts every rating, but a matrix has no row for a mark that only skipped items have.
    if ratings.size == complete.size:
        fits["gwet_ac"] = coefficients.gwet(ratings.items, cohen.weights)
    elif isinstance(weighting, str):
        fits["gwet_ac"] = coefficients.gwet(ratings.items, ratings.categories.weights(weighting))
    fields = {name: fit.value for name, fit in fits.items() if fit}
    if weighting == "none":
        fields["kappa_max"] = indices.kappa_max(cohen.table)
    names = ("pabak", "prevalence_index", "bias_index")
    return {**fields, **dict(zip(names, indices.two_by_two(cohen.table) or ()))}


def _differences(
    ratings: Ratings, cohen: Cohen, raters: tuple[str, ...], settings: Settings
) -> dict[str, Any]:
    categories, table = ratings.categories, cohen.table
    in_marks = Differences(table, categories.values())
    # A scale gives the step, and says which end is low. Without one, the step is one mark.
    in_steps = Differences(table, categories.ordered()) if categories.on_scale else in_marks
    mean = in_marks.mean(settings.confidence)
    fields: dict[str, Any] = {
        "step": _step(categories),
        "adjacent": in_steps.share_within_one(),
        "mean_difference": mean.value,
        "mean_gap": in_marks.mean_gap(),
    }
    if not ratings.are_proportions:
        higher, lower = in_steps.signs()
        p, neither = sign_test_p(higher, lower), Text("no clear difference").say(settings.language)
        fields.update(
            with_limits("mean_difference", mean),
            smd=in_marks.standardised(mean.value),
            bias_p=p,
            harder=raters[higher > lower] if p < SIGNIFICANT else neither,
        )
    return fields


def _step(categories: Categories) -> float | None:
    """In marks on a scale of numbers, and None if they are unevenly spaced. Otherwise it is 1."""
    if not (categories.on_scale and categories.numbers):
        return 1.0
    numbers = [label for label in categories.labels if isinstance(label, float)]
    steps = {round(abs(b - a), 12) for a, b in zip(numbers, numbers[1:])}
    return steps.pop() if len(steps) == 1 else None


def _sections(
    fields: dict[str, Any], are_marks: bool, categories: Categories, settings: Settings
) -> Iterator[Section]:
    language, (a, b), step = settings.language, fields["raters"], fields["step"]
    shown = {**fields, "weights": WEIGHTS[fields["weights"]].say(language)}
    fill = {
        "a": a,
        "b": b,
        "level": settings.confidence * 100,
        "how": wording.weighted(settings),
        "form": ICC_FORMS.get(fields["icc_form"]),
        "unit": wording.unit(categories),
        "step": step if step and categories.numbers else Text("one step"),
    }
    for name in ("difference", "agreement") if are_marks else ("agreement", "difference"):
        yield Section(name, (), figures(PAIR_SECTIONS[name], shown, language, **fill))
    rows = [
        or_blank(
            Text('Agreement on "{category}"', category=each.category).say(language), each.agreement
        )
        for each in notes.worth_listing(fields["categories"])
    ]
    yield Section("categories", (), rows, is_detail=True)
    details = figures(PAIR_SECTIONS["details"], shown, language, **fill)
    yield Section("details", (), details, is_detail=True)


def _summary(
    fields: dict[str, Any], estimate: Estimate, are_marks: bool, settings: Settings
) -> Iterator[Text]:
    confidence = settings.confidence
    if are_marks:
        mean = Estimate(*(fields[name] for name in with_limits("mean_difference", None)))
        a, b = fields["raters"]
        if mean.value < 0:
            low, high = (None if limit is None else -limit for limit in (mean.high, mean.low))
            a, b, mean = b, a, Estimate(-mean.value, mean.se, low, high)
        limits = wording.interval(
            Text(" ({level:g}% CI {low:.2f} to {high:.2f})"), mean, confidence
        )
        yield (
            Text(
                "On average {lower} marked {mean:.2f} lower than {higher}{interval}, and the "
                "typical gap was {gap:.2f}."
            )
            if wording.rounded(mean.value)
            else Text(
                "On average {lower} and {higher} marked alike{interval}, and the typical gap was "
                "{gap:.2f}."
            )
        )(lower=b, higher=a, mean=mean.value, interval=limits, gap=fields["mean_gap"])
    yield (
        Text("The two raters gave identical ratings to {identical:.1%} of {n} items.")
        if fields["n"]
        else Text("The two raters gave identical ratings to {identical:.1%} of the items.")
    )(**fields)
    measure = Text.in_context(
        "starting a sentence", "Cohen's kappa{how}", how=wording.weighted(settings)
    )
    lacks_weights = notes.lack_weights(fields["categories"], fields["identical"], settings)
    yield wording.kappa_sentence(measure, estimate, confidence, lacks_weights)
    if fields["n"]:
        wald = Estimate(estimate.value, None, fields["wald_low"], fields["wald_high"])
        phrase = Text(
            "; the Wald interval (Fleiss, Cohen and Everitt 1969) was {low:.2f} to {high:.2f}"
        )
        limits = wording.interval(phrase, wald, confidence)
        yield Text("The adjusted interval is xl-kappa's own method{wald}.", wald=limits)
