"""The report on answers with several codes: kappa for each code, and pooled over them."""

from __future__ import annotations

from typing import NamedTuple

from xl_kappa.core import coefficients
from xl_kappa.core.cohen import Cohen
from xl_kappa.core.estimate import Estimate
from xl_kappa.core.weights import Unweighted
from xl_kappa.ratings.codes import CodeSets
from xl_kappa.ratings.options import Settings
from xl_kappa.ratings.ratings import Ratings
from xl_kappa.ratings.values import Key
from xl_kappa.reports import notes, wording
from xl_kappa.reports.field_labels import BAND, LIMIT_HEADS, PAIR_FIELDS
from xl_kappa.reports.measures import defined
from xl_kappa.reports.report import Report, Section, figures, heads, or_blank, or_undefined
from xl_kappa.text import Text

_CODES_FIELDS = {
    "kappa": Text("Pooled kappa"),
    "band": BAND,
    "identical": Text("Share of items with identical codes"),
    **{name: PAIR_FIELDS[name] for name in ("n", "skipped")},
}
_CODE_HEADS = (Text("Code"), Text("Kappa"), *LIMIT_HEADS, Text("Items given it"), PAIR_FIELDS["po"])


class CodeKappa(NamedTuple):
    code: Key
    # How many items anyone gave it to.
    n: int
    po: float
    pe: float
    kappa: float | None = None
    se: float | None = None
    ci_low: float | None = None
    ci_high: float | None = None


class CodesReport(Report):
    """The report on answers with several codes. `kappa` is pooled over the codes."""

    raters: tuple[str, ...]
    confidence: float
    n: int
    skipped: int
    identical: float
    kappa: float
    band: str
    codes: tuple[CodeKappa, ...]


def report_codes(sets: CodeSets, settings: Settings) -> CodesReport:
    """Pooled kappa is Σ(Po − Pe) / Σ(1 − Pe) over the codes (De Vries et al. 2008)."""
    _, confidence, language = settings
    codes = tuple(_of_code(code, ratings, confidence) for code, ratings in sets.by_code.items())
    room = defined(sum(1 - each.pe for each in codes) or None)
    pooled = sum(each.po - each.pe for each in codes) / room
    fields = {
        "raters": wording.rater_names(sets.names, language),
        "confidence": confidence,
        "kappa": pooled,
        "band": wording.band_name(pooled).say(language),
        "identical": sets.identical / sets.n,
        "n": sets.n,
        "skipped": sets.skipped,
        "codes": codes,
    }
    rows = [
        [
            each.code,
            or_undefined(each.kappa, language),
            *or_blank(each.ci_low, each.ci_high),
            each.n,
            each.po,
        ]
        for each in codes
    ]
    sections = (
        Section("agreement", (), figures(_CODES_FIELDS, fields, language)),
        Section("codes", heads(_CODE_HEADS, language, level=confidence * 100), rows),
    )
    lowest = min(
        (each for each in codes if each.kappa is not None), key=lambda each: each.kappa or 0
    )
    measure = (
        Text.in_context("starting a sentence", "Cohen's kappa{how}")
        if len(sets.names) == 2
        else Text.in_context("starting a sentence", "Fleiss' kappa{how}")
    )
    summary = (
        Text(
            "The {raters} coders gave identical codes to {identical:.1%} of {n} items.",
            raters=len(sets.names),
            n=sets.n,
            identical=fields["identical"],
        ),
        wording.kappa_sentence(
            Text(
                "{measure}, pooled over {codes} codes (De Vries et al. 2008),",
                codes=len(codes),
                measure=measure(how=""),
            ),
            Estimate(pooled),
            confidence,
        ),
        Text(
            'It was lowest for "{code}", at {kappa:.2f}.',
            code=lowest.code,
            kappa=wording.rounded(lowest.kappa),
        ),
    )
    said = [
        *notes.on_skipped(sets.skipped),
        *[
            Text(
                "A blank means not coded. Where a coder found that no code applies, type - instead."
            )
        ]
        * bool(sets.skipped),
    ]
    headline = _CODES_FIELDS["kappa"], Estimate(pooled)
    return CodesReport.of(
        language, Text("Agreement on each code"), headline, fields, sections, said, summary
    )


def _of_code(code: Key, ratings: Ratings, confidence: float) -> CodeKappa:
    """Cohen's kappa for two coders, and Fleiss' for more."""
    weights = Unweighted(2)
    n = sum(count for row, count in zip(zip(*ratings.given), ratings.counts) if 1 in row)
    if len(ratings.given) == 2:
        cohen = Cohen(ratings.between(0, 1), weights)
        po, pe, estimate = cohen.po(), cohen.pe(), cohen.estimate(confidence)
    else:
        fit = coefficients.fleiss(ratings.items, weights)
        po, pe = 1 - ratings.items.observed(weights), 1 - fit.chance if fit else 1.0
        estimate = coefficients.estimate(coefficients.fleiss, ratings.items, weights, confidence)
    return CodeKappa(code, n, po, pe, *estimate or ())
