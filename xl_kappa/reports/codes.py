"""The report on answers with several codes: kappa for each code, and pooled over them."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from xl_kappa.core import coefficients
from xl_kappa.core.cohen import Cohen
from xl_kappa.core.estimate import Estimate
from xl_kappa.core.weights import Unweighted
from xl_kappa.errors import DIV0, KappaError
from xl_kappa.ratings.codes import CodeSets
from xl_kappa.ratings.options import Settings
from xl_kappa.ratings.ratings import Ratings
from xl_kappa.ratings.values import Key
from xl_kappa.reports import notes, wording
from xl_kappa.reports.field_labels import BAND, LIMIT_HEADS, PAIR_FIELDS
from xl_kappa.reports.measures import NO_VARIATION
from xl_kappa.reports.report import Report, Section, figures, heads, or_blank, or_undefined
from xl_kappa.text import Text

# The category of an item that a coder gave the code to.
_PRESENT = 1

_CODES_FIELDS = {
    "kappa": Text("Pooled kappa"),
    "band": BAND,
    "identical": Text("Share of items with identical codes"),
    "n": PAIR_FIELDS["n"],
    "skipped": PAIR_FIELDS["skipped"],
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
    language = settings.language
    codes = tuple(
        _code_kappa(code, ratings, settings.confidence) for code, ratings in sets.by_code.items()
    )
    pooled = _pooled_kappa(codes)
    fields = {
        "raters": wording.rater_names(sets.names, language),
        "confidence": settings.confidence,
        "kappa": pooled,
        "band": wording.band_name(pooled).say(language),
        "identical": sets.identical / sets.n,
        "n": sets.n,
        "skipped": sets.skipped,
        "codes": codes,
    }
    return CodesReport.of(
        language,
        title=Text("Agreement on each code"),
        headline=(_CODES_FIELDS["kappa"], Estimate(pooled)),
        fields=fields,
        sections=_sections(fields, settings),
        notes=_notes(sets.skipped),
        summary=_summary(fields),
    )


def _code_kappa(code: Key, ratings: Ratings, confidence: float) -> CodeKappa:
    """The kappa of present against absent: Cohen's for two coders, and Fleiss' for more."""
    weights = Unweighted(2)
    n = sum(count for row, count in zip(zip(*ratings.given), ratings.counts) if _PRESENT in row)
    if len(ratings.given) == 2:
        cohen = Cohen(ratings.between(0, 1), weights)
        po = cohen.po()
        pe = cohen.pe()
        estimate = cohen.estimate(confidence)
    else:
        fit = coefficients.fleiss(ratings.items, weights)
        po = 1 - ratings.items.observed(weights)
        pe = 1 - fit.chance if fit else 1.0
        estimate = coefficients.estimate(coefficients.fleiss, ratings.items, weights, confidence)
    if estimate is None:
        return CodeKappa(code, n, po, pe)
    return CodeKappa(code, n, po, pe, *estimate)


def _pooled_kappa(codes: Sequence[CodeKappa]) -> float:
    """Σ(Po − Pe) / Σ(1 − Pe) over the codes (De Vries et al. 2008)."""
    chance_disagreement = sum(1 - code.pe for code in codes)
    if not chance_disagreement:
        raise KappaError(NO_VARIATION, DIV0)
    return sum(code.po - code.pe for code in codes) / chance_disagreement


def _sections(fields: dict[str, Any], settings: Settings) -> Iterator[Section]:
    language = settings.language
    yield Section("agreement", (), figures(_CODES_FIELDS, fields, language))
    rows = []
    for code in fields["codes"]:
        kappa = or_undefined(code.kappa, language)
        rows.append(or_blank(code.code, kappa, code.ci_low, code.ci_high, code.n, code.po))
    yield Section("codes", heads(_CODE_HEADS, language, level=settings.confidence * 100), rows)


def _notes(skipped: int) -> Iterator[Text]:
    yield from notes.on_skipped(skipped)
    if skipped:
        yield Text(
            "A blank means not coded. Where a coder found that no code applies, type - instead."
        )


def _summary(fields: dict[str, Any]) -> Iterator[Text]:
    coders = len(fields["raters"])
    yield Text(
        "The {raters} coders gave identical codes to {identical:.1%} of {n} items.",
        raters=coders,
        identical=fields["identical"],
        n=fields["n"],
    )
    if coders == 2:
        measure = Text.in_context("starting a sentence", "Cohen's kappa{how}", how="")
    else:
        measure = Text.in_context("starting a sentence", "Fleiss' kappa{how}", how="")
    pooled = Text(
        "{measure}, pooled over {codes} codes (De Vries et al. 2008),",
        measure=measure,
        codes=len(fields["codes"]),
    )
    yield wording.kappa_sentence(pooled, Estimate(fields["kappa"]), fields["confidence"])
    with_a_kappa = [code for code in fields["codes"] if code.kappa is not None]
    lowest = min(with_a_kappa, key=lambda code: code.kappa)
    yield Text(
        'It was lowest for "{code}", at {kappa:.2f}.',
        code=lowest.code,
        kappa=wording.rounded(lowest.kappa),
    )
