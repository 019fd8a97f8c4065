"""The report on continuous scores: the ICC in each form that the marks allow."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from xl_kappa.core.cohen import Cohen
from xl_kappa.core.estimate import Estimate
from xl_kappa.core.icc import FORMS, Anova
from xl_kappa.core.weights import Quadratic
from xl_kappa.ratings.options import Settings
from xl_kappa.ratings.ratings import Ratings
from xl_kappa.reports import notes, wording
from xl_kappa.reports.field_labels import ICC_FORMS, LIMIT_HEADS, PAIR_FIELDS
from xl_kappa.reports.measures import NO_ICC, anova_of, default_form, defined
from xl_kappa.reports.report import Report, Section, figures, heads, or_blank, with_limits
from xl_kappa.reports.wording import ADJUSTED_INTERVAL
from xl_kappa.text import Text

_FORM_HEADS = (
    Text("Form"),
    Text("Value"),
    Text("{level:g}% from (normal errors)"),
    LIMIT_HEADS[1],
    Text("F"),
    Text("df 1"),
    Text("df 2"),
    Text("p"),
)


class IccReport(Report):
    """The report on the intraclass correlation. With blanks, only the forms 1 and k apply."""

    raters: tuple[str, ...]
    confidence: float
    n: int
    skipped: int

    # The default form, and its figures.
    form: str
    icc: float
    icc_ci_low: float | None
    icc_ci_high: float | None
    sem: float
    sem_consistency: float | None

    # Cohen's kappa with quadratic weights, if there are two raters.
    kappa: float | None
    kappa_ci_low: float | None
    kappa_ci_high: float | None

    icc_a1: float | None
    icc_a1_ci_low: float | None
    icc_a1_ci_high: float | None
    icc_c1: float | None
    icc_c1_ci_low: float | None
    icc_c1_ci_high: float | None
    icc_1: float | None
    icc_1_ci_low: float | None
    icc_1_ci_high: float | None
    icc_ak: float | None
    icc_ak_ci_low: float | None
    icc_ak_ci_high: float | None
    icc_ck: float | None
    icc_ck_ci_low: float | None
    icc_ck_ci_high: float | None
    icc_k: float | None
    icc_k_ci_low: float | None
    icc_k_ci_high: float | None
    # For each form that applies: its f, df1, df2 and p.
    tests: dict[str, dict[str, float | None]]


def report_icc(ratings: Ratings, settings: Settings) -> IccReport:
    confidence = settings.confidence
    anova = anova_of(ratings)
    leading_form = default_form(anova)
    estimates = {form: anova.estimate(form, confidence) for form in anova.forms}
    icc = defined(estimates[leading_form], NO_ICC)
    active_raters = sorted({rater for team in ratings.teams for rater in team.raters})
    kappa = None
    if len(active_raters) == 2:
        quadratic = Quadratic(ratings.categories.values())
        kappa = Cohen(ratings.between(*active_raters), quadratic).estimate(confidence)

    fields: dict[str, Any] = {
        "raters": wording.rater_names(ratings.names, settings.language),
        "confidence": confidence,
        "form": leading_form,
        "n": anova.n,
        "skipped": sum(ratings.counts) - anova.n,
        "sem": anova.sem(leading_form),
        "sem_consistency": anova.sem("C1") if anova.is_two_way else None,
        **_value_and_limits("icc", icc),
        **_value_and_limits("kappa", kappa),
        "tests": {form: anova.test(form)._asdict() for form in anova.forms},
    }
    for form in FORMS:
        fields.update(_value_and_limits(f"icc_{form.lower()}", estimates.get(form)))

    measure = PAIR_FIELDS["icc"](form=ICC_FORMS[leading_form])
    sem_sentence = Text(
        "With {n} items and {raters} raters, the standard error of measurement was {sem:.2f} "
        "{unit}.",
        n=anova.n,
        raters=len(active_raters),
        sem=fields["sem"],
        unit=wording.unit(ratings.categories),
    )
    return IccReport.of(
        settings.language,
        title=Text("Intraclass correlation"),
        headline=(measure, icc),
        fields=fields,
        sections=_sections(fields, measure, estimates, settings),
        notes=_notes(ratings, anova, fields["skipped"]),
        summary=[_icc_sentence(measure, icc, kappa, confidence), sem_sentence],
    )


def icc_fields(ratings: Ratings) -> dict[str, Any]:
    """The fields that other reports show of the ICC, or none if it is undefined."""
    anova = anova_of(ratings)
    form = default_form(anova)
    value = anova.value(form)
    if value is None:
        return {}
    return {"icc": value, "icc_form": form, "sem": anova.sem(form)}


def _value_and_limits(name: str, estimate: Estimate | None) -> dict[str, float | None]:
    """An estimate as three fields, since this report has no standard errors."""
    fields = with_limits(name, estimate)
    del fields[f"{name}_se"]
    return fields


def _sections(
    fields: dict[str, Any], measure: Text, estimates: dict[str, Estimate | None], settings: Settings
) -> Iterator[Section]:
    language = settings.language
    level = settings.confidence * 100
    labels = {"icc": measure}
    if fields["kappa"] is None:
        labels["icc_ci_low"] = Text("{level:g}% interval (normal errors), from")
        labels["icc_ci_high"] = Text("{level:g}% interval (normal errors), to")
    else:
        # Kappa's interval leads, since the ICC's is too narrow when raters make gross slips.
        labels["kappa"] = Text("Cohen's kappa with quadratic weights")
        labels["kappa_ci_low"] = PAIR_FIELDS["ci_low"]
        labels["kappa_ci_high"] = PAIR_FIELDS["ci_high"]
    for name in ("sem", "n", "skipped"):
        labels[name] = PAIR_FIELDS[name]
    yield Section("agreement", (), figures(labels, fields, language, level=level))

    rows = []
    for form, estimate in estimates.items():
        if estimate:
            label = ICC_FORMS[form].say(language)
            test = fields["tests"][form].values()
            rows.append(or_blank(label, estimate.value, estimate.low, estimate.high, *test))
    yield Section("forms", heads(_FORM_HEADS, language, level=level), rows, is_detail=True)

    details = {"sem_consistency": Text("Standard error of measurement, for consistency")}
    yield Section("details", (), figures(details, fields, language), is_detail=True)


def _notes(ratings: Ratings, anova: Anova, skipped: int) -> Iterator[Text]:
    yield from notes.on_skipped(skipped)
    yield from notes.on_labels(ratings)
    if not anova.is_two_way:
        yield Text("Not every rater marked every item, so only the one-way forms apply.")
    yield Text(
        "The ICC's intervals assume normal errors. They are too narrow if raters now and then "
        "make a gross slip."
    )


def _icc_sentence(measure: Text, icc: Estimate, kappa: Estimate | None, confidence: float) -> Text:
    """The ICC in words, with its own interval, or for two raters with that of quadratic kappa."""
    if kappa is None:
        phrase = Text(" ({level:g}% CI {low:.2f} to {high:.2f}, assuming normal errors)")
        return wording.figure_sentence(measure, icc, phrase, confidence)
    return Text(
        "{name} was {icc:.2f}, and Cohen's kappa with quadratic weights, its near twin, was "
        "{kappa:.2f}{interval}.",
        name=measure,
        icc=wording.rounded(icc.value),
        kappa=wording.rounded(kappa.value),
        interval=wording.interval(ADJUSTED_INTERVAL, kappa, confidence),
    )
