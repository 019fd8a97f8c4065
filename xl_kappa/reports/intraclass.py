"""The report on continuous scores: the ICC in each form that the marks allow."""

from __future__ import annotations

from typing import Any

from xl_kappa.core.cohen import Cohen
from xl_kappa.core.icc import FORMS
from xl_kappa.core.weights import Quadratic
from xl_kappa.ratings.options import Settings
from xl_kappa.ratings.ratings import Ratings
from xl_kappa.reports import notes, wording
from xl_kappa.reports.field_labels import ICC_FORMS, LIMIT_HEADS, PAIR_FIELDS, PANEL_FIELDS
from xl_kappa.reports.measures import NO_ICC, anova_of, defined
from xl_kappa.reports.report import Report, Section, figures, heads, or_blank, with_limits
from xl_kappa.reports.wording import ADJUSTED_INTERVAL
from xl_kappa.text import Text

_ICC_LIMITS = {
    "icc_ci_low": Text("{level:g}% interval (normal errors), from"),
    "icc_ci_high": Text("{level:g}% interval (normal errors), to"),
}
_KAPPA_LIMITS = {
    "kappa": Text("Cohen's kappa with quadratic weights"),
    "kappa_ci_low": PAIR_FIELDS["ci_low"],
    "kappa_ci_high": PAIR_FIELDS["ci_high"],
}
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
_NORMAL_ERRORS = Text(
    "The ICC's intervals assume normal errors. They are too narrow if raters now and then make a "
    "gross slip."
)


def icc_fields(ratings: Ratings) -> dict[str, Any]:
    """What the other reports show of it."""
    anova = anova_of(ratings)
    form = anova.forms[0]
    value = anova.value(form)
    return {} if value is None else {"icc": value, "icc_form": form, "sem": anova.sem(form)}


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
    _, confidence, language = settings
    anova = anova_of(ratings)
    form = anova.forms[0]
    estimates = {each: anova.estimate(each, confidence) for each in anova.forms}
    icc = defined(estimates[form], NO_ICC)
    marking = sorted({rater for team in ratings.teams for rater in team.raters})
    kappa = None
    if len(marking) == 2:
        quadratic = Quadratic(ratings.categories.values())
        kappa = Cohen(ratings.between(*marking), quadratic).estimate(confidence)
    fields: dict[str, Any] = {
        "raters": wording.rater_names(ratings.names, language),
        "confidence": confidence,
        "form": form,
        "n": anova.n,
        "skipped": sum(ratings.counts) - anova.n,
        "sem": anova.sem(form),
        "sem_consistency": anova.sem("C1") if anova.is_two_way else None,
        **with_limits("icc", icc),
        **with_limits("kappa", kappa),
        "tests": {each: anova.test(each)._asdict() for each in anova.forms},
    }
    for each in FORMS:
        fields.update(with_limits(f"icc_{each.lower()}", estimates.get(each)))
    fields = {name: value for name, value in fields.items() if not name.endswith("_se")}
    name = PANEL_FIELDS["icc"](form=ICC_FORMS[form])
    unit = wording.unit(ratings.categories)
    summary = [
        wording.figure_sentence(
            name,
            icc,
            Text(" ({level:g}% CI {low:.2f} to {high:.2f}, assuming normal errors)"),
            confidence,
        )
    ]
    if kappa:
        limits = wording.interval(ADJUSTED_INTERVAL, kappa, confidence)
        summary[0] = Text(
            "{name} was {icc:.2f}, and Cohen's kappa with quadratic weights, its near twin, was "
            "{kappa:.2f}{interval}.",
            name=name,
            icc=wording.rounded(icc.value),
            kappa=wording.rounded(kappa.value),
            interval=limits,
        )
    summary.append(
        Text(
            "With {n} items and {raters} raters, the standard error of measurement was {sem:.2f} "
            "{unit}.",
            n=anova.n,
            raters=len(marking),
            sem=fields["sem"],
            unit=unit,
        )
    )
    labels = {
        "icc": name,
        **(_KAPPA_LIMITS if kappa else _ICC_LIMITS),
        **{each: PANEL_FIELDS[each] for each in ("sem", "n", "skipped")},
    }
    forms = [
        [
            ICC_FORMS[each].say(language),
            *or_blank(found.value, found.low, found.high, *anova.test(each)),
        ]
        for each, found in estimates.items()
        if found
    ]
    consistency = figures(
        {"sem_consistency": Text("Standard error of measurement, for consistency")},
        fields,
        language,
    )
    sections = (
        Section("agreement", (), figures(labels, fields, language, level=confidence * 100)),
        Section("forms", heads(_FORM_HEADS, language, level=confidence * 100), forms, True),
        Section("details", (), consistency, is_detail=True),
    )
    said = [*notes.on_skipped(fields["skipped"]), *notes.on_labels(ratings)]
    said += (
        [_NORMAL_ERRORS]
        if anova.is_two_way
        else [
            Text("Not every rater marked every item, so only the one-way forms apply."),
            _NORMAL_ERRORS,
        ]
    )
    return IccReport.of(
        language, Text("Intraclass correlation"), (name, icc), fields, sections, said, summary
    )
