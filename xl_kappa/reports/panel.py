"""The report on any number of raters."""

from __future__ import annotations

from collections.abc import Iterator
from math import ceil
from typing import Any

from xl_kappa.core import coefficients
from xl_kappa.core.alpha import alpha
from xl_kappa.core.coefficients import Coefficient
from xl_kappa.core.estimate import Estimate
from xl_kappa.core.exact import as_integers
from xl_kappa.core.weights import Linear, Unweighted, Weights
from xl_kappa.ratings.options import Settings
from xl_kappa.ratings.ratings import Ratings
from xl_kappa.reports import notes, wording
from xl_kappa.reports.field_labels import ICC_FORMS, LIMIT_HEADS, PAIR_FIELDS, PANEL_FIELDS, WEIGHTS
from xl_kappa.reports.intraclass import icc_fields
from xl_kappa.reports.listings import PairKappa, pair_kappas
from xl_kappa.reports.measures import defined, metric
from xl_kappa.reports.notes import CategoryAgreement
from xl_kappa.reports.raters import on_severity
from xl_kappa.reports.report import (
    Report,
    Section,
    figures,
    heads,
    or_blank,
    or_undefined,
    with_limits,
)
from xl_kappa.reports.wording import ADJUSTED_INTERVAL
from xl_kappa.text import Text

COEFFICIENTS: dict[str, Coefficient] = {
    "fleiss_kappa": coefficients.fleiss,
    "krippendorff_alpha": alpha,
    "gwet_ac": coefficients.gwet,
    "conger_kappa": coefficients.conger,
    "brennan_prediger": coefficients.brennan_prediger,
}
# What AGREEMENT_STAT can be asked for.
FIELDS = (
    *(field for name in COEFFICIENTS for field in with_limits(name, None)),
    *(field for field in PANEL_FIELDS if field != "raters"),
    "light_kappa",
    "icc_form",
    "confidence",
    "pairs",
    "notes",
    "summary",
)

_LEVELS = {
    "nominal": Text("nominal"),
    "ordinal": Text("ordinal"),
    "interval": Text("interval"),
    "ratio": Text("ratio"),
}
_COEFFICIENT_LABELS = {
    "fleiss_kappa": Text("Fleiss' kappa{how}", how=""),
    "krippendorff_alpha": Text("Krippendorff's alpha{how}"),
    "gwet_ac": PAIR_FIELDS["gwet_ac"],
    "conger_kappa": Text("Conger's kappa{how}"),
    "light_kappa": Text("Light's kappa{how}"),
    "brennan_prediger": Text("Brennan–Prediger{how}"),
}
_COEFFICIENT_HEADS = (Text("Coefficient"), Text("Value"), PAIR_FIELDS["se"], *LIMIT_HEADS)
_CATEGORY_HEADS = (
    Text("Category"),
    Text("Share of ratings"),
    Text("Agreement on it"),
    Text("Fleiss' kappa against the rest"),
)


class PanelReport(Report):
    """The report on any number of raters."""

    raters: tuple[str, ...]
    weights: str
    confidence: float
    n: int
    rated_once: int
    skipped: int

    identical: float
    po: float
    band: str
    fleiss_kappa: float
    fleiss_kappa_se: float | None
    fleiss_kappa_ci_low: float | None
    fleiss_kappa_ci_high: float | None
    krippendorff_alpha: float | None
    krippendorff_alpha_se: float | None
    krippendorff_alpha_ci_low: float | None
    krippendorff_alpha_ci_high: float | None
    gwet_ac: float | None
    gwet_ac_se: float | None
    gwet_ac_ci_low: float | None
    gwet_ac_ci_high: float | None
    conger_kappa: float | None
    conger_kappa_se: float | None
    conger_kappa_ci_low: float | None
    conger_kappa_ci_high: float | None
    brennan_prediger: float | None
    brennan_prediger_se: float | None
    brennan_prediger_ci_low: float | None
    brennan_prediger_ci_high: float | None
    light_kappa: float | None
    pairs: tuple[PairKappa, ...]
    categories: tuple[CategoryAgreement, ...]

    # For three different numbers or more.
    mean_gap: float | None
    icc: float | None
    icc_form: str | None
    sem: float | None


def report_panel(ratings: Ratings, settings: Settings, level: str | None = None) -> PanelReport:
    """The report, led by Fleiss' kappa.

    With a level of measurement, alpha takes that instead of the weights, and leads.
    """
    items = ratings.items
    weights = ratings.categories.weights(settings.weighting)
    weights_of = dict.fromkeys(COEFFICIENTS, weights)
    if level:
        weights_of["krippendorff_alpha"] = metric(ratings, level)
    estimates = {
        name: coefficients.estimate(coefficient, items, weights_of[name], settings.confidence)
        for name, coefficient in COEFFICIENTS.items()
    }
    fleiss = defined(estimates["fleiss_kappa"])

    fields = _fields(ratings, settings, weights)
    fields["band"] = wording.band_name(fleiss.value).say(settings.language)
    for name, estimate in estimates.items():
        fields.update(with_limits(name, estimate))

    how = wording.weighted(settings)
    labels = {name: label(how=how) for name, label in _COEFFICIENT_LABELS.items()}
    summary = list(_summary(ratings, fields, fleiss, settings))
    if level:
        labels["krippendorff_alpha"] = Text("Krippendorff's alpha ({level})", level=_LEVELS[level])
        headline = labels["krippendorff_alpha"], defined(estimates["krippendorff_alpha"])
        summary.append(wording.figure_sentence(*headline, ADJUSTED_INTERVAL, settings.confidence))
    else:
        headline = labels["fleiss_kappa"], fleiss
    method = Text(
        "The adjusted interval is xl-kappa's own method, on the standard error of Gwet (2014)."
    )
    return PanelReport.of(
        settings.language,
        title=Text("Agreement among the raters"),
        headline=headline,
        fields=fields,
        sections=_sections(fields, labels, settings),
        notes=_notes(ratings, fields, fleiss, settings),
        summary=[*summary, method],
    )


def _fields(ratings: Ratings, settings: Settings, weights: Weights) -> dict[str, Any]:
    """Every field but those of the five coefficients that have an interval."""
    items = ratings.items
    pairs = pair_kappas(ratings, settings.weighting, settings.language)
    kappas = [pair.kappa for pair in pairs if pair.kappa is not None]
    fields: dict[str, Any] = dict.fromkeys((*PANEL_FIELDS, "icc_form"))
    fields.update(
        raters=wording.rater_names(ratings.names, settings.language),
        weights=wording.weights_name(settings),
        confidence=settings.confidence,
        n=items.pairable,
        rated_once=items.rated - items.pairable,
        skipped=sum(ratings.counts) - items.rated,
        identical=1 - items.observed(Unweighted(items.size)),
        po=1 - items.observed(weights) / weights.largest,
        light_kappa=sum(kappas) / len(kappas) if kappas else None,
        pairs=tuple(pairs),
        categories=notes.by_category(ratings),
    )
    numbers = ratings.categories.numbers
    if numbers and notes.are_marks(fields["categories"]):
        _, denominator = as_integers(numbers)
        fields.update(icc_fields(ratings), mean_gap=items.observed(Linear(numbers)) / denominator)
    return fields


def _summary(
    ratings: Ratings, fields: dict[str, Any], fleiss: Estimate, settings: Settings
) -> Iterator[Text]:
    if fields["mean_gap"] is not None:
        yield from on_severity(ratings, fields["raters"], settings)
        yield Text(
            "The typical gap between two marks of an item was {gap:.2f}.", gap=fields["mean_gap"]
        )
    yield Text(
        "Pairs of the {raters} raters gave identical ratings {identical:.1%} of the time on {n} "
        "items.",
        raters=len(ratings.names),
        identical=fields["identical"],
        n=fields["n"],
    )
    measure = Text.in_context(
        "starting a sentence", "Fleiss' kappa{how}", how=wording.weighted(settings)
    )
    lacks_weights = notes.lack_weights(fields["categories"], fields["identical"], settings)
    yield wording.kappa_sentence(measure, fleiss, settings.confidence, lacks_weights)


def _notes(
    ratings: Ratings, fields: dict[str, Any], fleiss: Estimate, settings: Settings
) -> Iterator[Text]:
    yield from notes.on_skipped(fields["skipped"], Text("having no rating"))
    if fields["rated_once"]:
        yield Text(
            "Items with one rating ({count}) show no agreement, but the coefficients of Fleiss, "
            "Conger and Gwet use them to estimate chance.",
            count=fields["rated_once"],
        )
    yield from notes.on_labels(ratings)
    yield from notes.on_raters(ratings, fields["raters"])
    yield from notes.on_figures(fields["categories"], fields["identical"], fleiss.value, settings)
    times_wider = ((fleiss.high or 0) - (fleiss.low or 0)) / notes.WANTED_WIDTH
    if fields["n"] < notes.FEW_ITEMS and times_wider > 1:
        # The width falls about as the root of n, which counts the two items of the padding.
        enough = ceil((fields["n"] + 2) * times_wider**2 / 10) * 10
        yield from notes.on_few_items(fields["n"], enough)
    if undefined := sum(pair.kappa is None for pair in fields["pairs"]):
        yield Text(
            "Light's kappa leaves out {count} of the {pairs} pairs, which share no items or only "
            "one mark.",
            count=undefined,
            pairs=len(fields["pairs"]),
        )


def _sections(
    fields: dict[str, Any], labels: dict[str, Text], settings: Settings
) -> Iterator[Section]:
    language = settings.language
    weights = WEIGHTS[fields["weights"]].say(language)
    shown = {**fields, "raters": len(fields["raters"]), "weights": weights}
    fill = {
        "how": wording.weighted(settings),
        "form": ICC_FORMS.get(fields["icc_form"]),
        "unit": Text("marks"),
    }
    yield Section("agreement", (), figures(PANEL_FIELDS, shown, language, **fill))

    coefficient_rows = []
    for name, label in labels.items():
        # Light's kappa has no fields for a standard error or limits.
        value, *uncertainty = map(fields.get, with_limits(name, None))
        coefficient_rows.append(
            [label.say(language), or_undefined(value, language), *or_blank(*uncertainty)]
        )
    head = heads(_COEFFICIENT_HEADS, language, level=settings.confidence * 100)
    yield Section("coefficients", head, coefficient_rows)

    category_rows = [
        or_blank(*category) for category in notes.listed_categories(fields["categories"])
    ]
    yield Section("categories", heads(_CATEGORY_HEADS, language), category_rows, is_detail=True)
