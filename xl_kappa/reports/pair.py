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
# What KAPPA_STAT can be asked for.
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
    cohen = cohen_of(ratings, settings.weighting)
    if ratings.are_proportions:
        estimate = Estimate(defined(cohen.kappa))
    else:
        estimate = defined(cohen.estimate(settings.confidence))
    fields = _fields(ratings, cohen, estimate, settings)
    categories = ratings.complete.categories
    are_marks = bool(categories.numbers) and notes.are_marks(fields["categories"])
    if are_marks and not ratings.are_proportions:
        fields.update(icc_fields(ratings.complete))
    measure = PAIR_FIELDS["kappa"](how=wording.weighted(settings))
    return PairReport.of(
        settings.language,
        title=Text("Agreement of two raters"),
        headline=(measure, estimate),
        fields=fields,
        sections=_sections(fields, are_marks, categories, settings),
        notes=_notes(ratings, cohen, fields, settings),
        summary=_summary(fields, estimate, are_marks, settings),
    )


def _fields(
    ratings: Ratings, cohen: Cohen, estimate: Estimate, settings: Settings
) -> dict[str, Any]:
    """Every field, with None for the ICC's and for those that do not apply."""
    table = cohen.table
    raters = wording.rater_names(ratings.names, settings.language)
    fields: dict[str, Any] = dict.fromkeys(_FIGURES)
    fields.update(
        raters=raters,
        weights=wording.weights_name(settings),
        confidence=settings.confidence,
        skipped=0 if ratings.are_proportions else sum(ratings.counts) - table.n,
        identical=table.agreed() / table.n,
        po=cohen.po(),
        pe=cohen.pe(),
        kappa=estimate.value,
        band=wording.band_name(estimate.value).say(settings.language),
        categories=notes.by_category(ratings.complete),
    )
    fields.update(_companions(ratings, cohen, settings))
    if not ratings.are_proportions:
        fields.update(_uncertainty(cohen, estimate, settings.confidence))
    if _have_an_order(ratings, settings):
        fields.update(_differences(ratings.complete, cohen, raters, settings))
    return fields


def _companions(ratings: Ratings, cohen: Cohen, settings: Settings) -> dict[str, Any]:
    """The other coefficients, which say why kappa is as it is."""
    complete = ratings.complete
    weighting = settings.weighting
    fits = {"scott_pi": coefficients.fleiss(complete.items, cohen.weights)}
    # Gwet counts every rating, but a matrix has no row for a mark that only skipped items have.
    if ratings.size == complete.size:
        fits["gwet_ac"] = coefficients.gwet(ratings.items, cohen.weights)
    elif isinstance(weighting, str):
        fits["gwet_ac"] = coefficients.gwet(ratings.items, ratings.categories.weights(weighting))
    fields = {name: fit.value for name, fit in fits.items() if fit}
    if weighting == "none":
        fields["kappa_max"] = indices.kappa_max(cohen.table)
    if two_by_two := indices.two_by_two(cohen.table):
        fields["pabak"], fields["prevalence_index"], fields["bias_index"] = two_by_two
    return fields


def _uncertainty(cohen: Cohen, estimate: Estimate, confidence: float) -> dict[str, Any]:
    """The fields that need to know how many items there are."""
    kappa, se, low, high = estimate
    null_se = cohen.null_se()
    fields = {
        "n": cohen.table.n,
        "se": se,
        "null_se": null_se,
        "ci_low": low,
        "ci_high": high,
        "symmetry_p": indices.symmetry_p(cohen.table),
    }
    if se:
        margin = normal_quantile(confidence) * se
        fields.update(wald_low=kappa - margin, wald_high=kappa + margin)
    if null_se:
        fields.update(z=kappa / null_se, p=normal_p(kappa / null_se))
    return fields


def _have_an_order(ratings: Ratings, settings: Settings) -> bool:
    categories = ratings.complete.categories
    if not categories.places:
        return False
    # Nothing says that a bare table's rows are in order, unless it is given a scale or weights.
    return bool(ratings.labels) or categories.on_scale or settings.weighting != "none"


def _differences(
    ratings: Ratings, cohen: Cohen, raters: tuple[str, ...], settings: Settings
) -> dict[str, Any]:
    """The fields that say how far apart the two marks are, and who marks harder."""
    categories = ratings.categories
    in_marks = Differences(cohen.table, categories.values())
    # A scale gives the step, and says which end is low. Without one, the step is one mark.
    in_steps = Differences(cohen.table, categories.ordered()) if categories.on_scale else in_marks
    mean = in_marks.mean(settings.confidence)
    fields: dict[str, Any] = {
        "step": _step(categories),
        "adjacent": in_steps.share_within_one(),
        "mean_difference": mean.value,
        "mean_gap": in_marks.mean_gap(),
    }
    if ratings.are_proportions:
        return fields
    first_higher, first_lower = in_steps.signs()
    p = sign_test_p(first_higher, first_lower)
    if p >= SIGNIFICANT:
        harder = Text("no clear difference").say(settings.language)
    elif first_higher > first_lower:
        harder = raters[1]
    else:
        harder = raters[0]
    fields.update(
        with_limits("mean_difference", mean),
        smd=in_marks.standardised(mean.value),
        bias_p=p,
        harder=harder,
    )
    return fields


def _step(categories: Categories) -> float | None:
    """The step in marks on a scale of numbers, or None if it is uneven. Otherwise it is 1."""
    if not (categories.on_scale and categories.numbers):
        return 1.0
    numbers = [label for label in categories.labels if isinstance(label, float)]
    steps = {round(abs(b - a), 12) for a, b in zip(numbers, numbers[1:])}
    return steps.pop() if len(steps) == 1 else None


def _sections(
    fields: dict[str, Any], are_marks: bool, categories: Categories, settings: Settings
) -> list[Section]:
    language = settings.language
    first, second = fields["raters"]
    shown = {**fields, "weights": WEIGHTS[fields["weights"]].say(language)}
    fill = {
        "a": first,
        "b": second,
        "level": settings.confidence * 100,
        "how": wording.weighted(settings),
        "form": ICC_FORMS.get(fields["icc_form"]),
        "unit": wording.unit(categories),
        "step": fields["step"] if fields["step"] and categories.numbers else Text("one step"),
    }

    def section(name: str, is_detail: bool = False) -> Section:
        return Section(name, (), figures(PAIR_SECTIONS[name], shown, language, **fill), is_detail)

    if are_marks:
        leading = [section("difference"), section("agreement")]
    else:
        leading = [section("agreement"), section("difference")]
    category_rows = []
    for category, _, agreement, _ in notes.listed_categories(fields["categories"]):
        label = Text('Agreement on "{category}"', category=category)
        category_rows.append(or_blank(label.say(language), agreement))
    return [
        *leading,
        Section("categories", (), category_rows, is_detail=True),
        section("details", is_detail=True),
    ]


def _notes(
    ratings: Ratings, cohen: Cohen, fields: dict[str, Any], settings: Settings
) -> Iterator[Text]:
    yield from notes.on_skipped(fields["skipped"])
    yield from notes.on_labels(ratings)
    yield from notes.on_raters(ratings.complete, fields["raters"])
    yield from notes.on_figures(
        fields["categories"], fields["identical"], fields["kappa"], settings
    )
    if ratings.are_proportions:
        yield Text(
            "The table holds proportions, not whole counts, so there is no n, interval or test."
        )
    elif fields["n"] < notes.FEW_ITEMS:
        enough = items_needed(cohen.table, cohen.weights, notes.WANTED_WIDTH, settings.confidence)
        yield from notes.on_few_items(fields["n"], enough)


def _summary(
    fields: dict[str, Any], estimate: Estimate, are_marks: bool, settings: Settings
) -> Iterator[Text]:
    confidence = settings.confidence
    if are_marks:
        yield _difference_sentence(fields, confidence)
    identical = fields["identical"]
    if fields["n"]:
        yield Text(
            "The two raters gave identical ratings to {identical:.1%} of {n} items.",
            identical=identical,
            n=fields["n"],
        )
    else:
        yield Text(
            "The two raters gave identical ratings to {identical:.1%} of the items.",
            identical=identical,
        )
    measure = Text.in_context(
        "starting a sentence", "Cohen's kappa{how}", how=wording.weighted(settings)
    )
    lacks_weights = notes.lack_weights(fields["categories"], identical, settings)
    yield wording.kappa_sentence(measure, estimate, confidence, lacks_weights)
    if fields["n"]:
        wald = Estimate(estimate.value, None, fields["wald_low"], fields["wald_high"])
        phrase = Text(
            "; the Wald interval (Fleiss, Cohen and Everitt 1969) was {low:.2f} to {high:.2f}"
        )
        limits = wording.interval(phrase, wald, confidence)
        yield Text("The adjusted interval is xl-kappa's own method{wald}.", wald=limits)


def _difference_sentence(fields: dict[str, Any], confidence: float) -> Text:
    """Who marked lower on average, and by how much."""
    higher, lower = fields["raters"]
    mean = fields["mean_difference"]
    low = fields["mean_difference_ci_low"]
    high = fields["mean_difference_ci_high"]
    if mean < 0:
        higher, lower = lower, higher
        mean = -mean
        if low is not None:
            low, high = -high, -low
    phrase = Text(" ({level:g}% CI {low:.2f} to {high:.2f})")
    limits = wording.interval(phrase, Estimate(mean, None, low, high), confidence)
    if wording.rounded(mean):
        sentence = Text(
            "On average {lower} marked {mean:.2f} lower than {higher}{interval}, and the typical "
            "gap was {gap:.2f}.",
            mean=mean,
        )
    else:
        sentence = Text(
            "On average {lower} and {higher} marked alike{interval}, and the typical gap was "
            "{gap:.2f}."
        )
    return sentence(lower=lower, higher=higher, interval=limits, gap=fields["mean_gap"])
