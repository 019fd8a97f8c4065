"""The formulas as Python functions. They take lists, numpy arrays and pandas objects.

None and NaN are missing ratings. Bad input raises KappaError. No row is ever taken for a header.
"""

from __future__ import annotations

from typing import Any, NamedTuple

from xl_kappa.core import coefficients
from xl_kappa.ratings import options
from xl_kappa.ratings.options import read_language, read_settings, read_weights
from xl_kappa.ratings.selections import PYTHON
from xl_kappa.ratings.values import Key
from xl_kappa.reports import listings, measures
from xl_kappa.reports.codes import CodesReport, report_codes
from xl_kappa.reports.comparison import ComparisonReport, report_comparison
from xl_kappa.reports.intraclass import IccReport, report_icc
from xl_kappa.reports.listings import PairKappa
from xl_kappa.reports.pair import PairReport, report_pair
from xl_kappa.reports.panel import PanelReport, report_panel
from xl_kappa.reports.raters import RaterReport, report_raters
from xl_kappa.reports.wording import band_name


class Disagreement(NamedTuple):
    item: Any
    a: Key
    b: Key
    gap: float | None


def cohen_kappa(
    data: Any, ratings_b: Any = None, *, weights: Any = None, scale: Any = None
) -> float:
    """Cohen's kappa, (Po − Pe) / (1 − Pe), of a table of counts or of two raters' ratings.

    `weights` is "linear", "quadratic" or a matrix. `scale` lists the marks, lowest first.
    Source: Cohen (1960, 1968).

    >>> cohen_kappa([[40, 10], [5, 45]])
    0.7
    >>> cohen_kappa(["pass", "pass", "fail", "fail"], ["pass", "fail", "fail", "fail"])
    0.5
    """
    return measures.cohen(PYTHON.pair(data, ratings_b, scale, "data"), read_weights(weights))


def kappa_po_pe(po: float, pe: float) -> float:
    """Kappa from the observed and the chance agreement, each from 0 to 1.

    >>> kappa_po_pe(0.8, 0.5)
    0.6
    """
    return measures.from_agreement(
        options.read_proportion(po, "po"), options.read_proportion(pe, "pe")
    )


def kappa_report(
    data: Any,
    ratings_b: Any = None,
    *,
    weights: Any = None,
    scale: Any = None,
    confidence: float = 0.95,
    language: str = "en",
) -> PairReport:
    """Kappa with its interval, tests, companions and notes.

    >>> report = kappa_report([[40, 10], [5, 45]])
    >>> round(report.ci_low, 3), round(report.ci_high, 3), report.band
    (0.545, 0.821, 'substantial')
    """
    settings = read_settings(weights, confidence, language)
    return report_pair(PYTHON.pair(data, ratings_b, scale, "data"), settings)


def kappa_table(ratings_a: Any, ratings_b: Any, *, scale: Any = None) -> list[list[Key]]:
    r"""The labelled, square table of counts. Rows are the first rater's.

    >>> kappa_table(["no", "yes", "yes"], ["no", "no", "no"])
    [['A \\ B', 'no', 'yes'], ['no', 1, 0], ['yes', 2, 0]]
    """
    return listings.labelled_table(
        PYTHON.lines({"ratings_a": ratings_a, "ratings_b": ratings_b}, scale)
    )


def kappa_label(kappa: float, language: str = "en") -> str:
    """The band of Landis and Koch (1977), on kappa rounded to two decimals.

    >>> kappa_label(0.7, "es")
    'considerable'
    """
    return band_name(options.read_kappa(kappa, "kappa")).say(read_language(language))


def kappa_disagreements(
    ratings_a: Any, ratings_b: Any, ids: Any = None, *, scale: Any = None, min_gap: float = 0
) -> list[Disagreement]:
    """The items to settle, widest gap first. Without `ids` they are numbered from 1.

    >>> kappa_disagreements([7, 5, 9], [7, 6, 5], ["Eva", "Iker", "Noa"])[0]
    Disagreement(item='Noa', a=9.0, b=5.0, gap=4.0)
    """
    ratings = PYTHON.lines({"ratings_a": ratings_a, "ratings_b": ratings_b}, scale)
    names = PYTHON.ids(ids, ratings_a, ratings)
    found = listings.differing(ratings, options.read_optional_number(min_gap, "min_gap", 0))
    return [Disagreement(names[index], a, b, gap) for index, ((a, b), gap) in found]


def fleiss_kappa(ratings: Any, *, weights: Any = None, scale: Any = None) -> float:
    """Fleiss' kappa (1971), of one row per item and one column per rater.

    >>> round(fleiss_kappa([["a", "a", "a"], ["a", "b", "b"], ["b", "b", "b"]]), 3)
    0.55
    """
    return measures.many_raters(
        coefficients.fleiss, PYTHON.block(ratings, scale), read_weights(weights)
    )


def gwet_ac(ratings: Any, *, weights: Any = None, scale: Any = None) -> float:
    """Gwet's AC1 (2008), or AC2 with weights, of one row per item and one column per rater.

    >>> round(gwet_ac([["a", "a"], ["a", "a"], ["a", "a"], ["a", "b"]]), 3)
    0.68
    """
    return measures.many_raters(
        coefficients.gwet, PYTHON.block(ratings, scale), read_weights(weights)
    )


def krippendorff_alpha(ratings: Any, *, level: str = "nominal", scale: Any = None) -> float:
    """Krippendorff's alpha, of one row per item and one column per rater.

    `level` is "nominal", "ordinal", "interval" or "ratio".

    >>> round(krippendorff_alpha([[1, 1, None], [2, 2, 2], [1, 2, None]]), 3)
    0.5
    """
    return measures.alpha(PYTHON.block(ratings, scale), options.read_level(level))


def kappa_pairs(
    ratings: Any, *, weights: Any = None, scale: Any = None, language: str = "en"
) -> list[PairKappa]:
    """Cohen's kappa of each two raters, on the items that they share.

    >>> kappa_pairs([[1, 1, None], [2, 2, None], [None, 1, 1]])[1]
    PairKappa(rater_a='Rater A', rater_b='Rater C', n=0, kappa=None)
    """
    return listings.pair_kappas(
        PYTHON.block(ratings, scale), read_weights(weights), read_language(language)
    )


def agreement_report(
    ratings: Any,
    *,
    weights: Any = None,
    scale: Any = None,
    confidence: float = 0.95,
    language: str = "en",
) -> PanelReport:
    """Six coefficients with intervals, kappa per category and per pair, and notes."""
    return report_panel(PYTHON.block(ratings, scale), read_settings(weights, confidence, language))


def icc(ratings: Any, *, form: Any = None, scale: Any = None) -> float:
    """The intraclass correlation. `form` is "A1", "C1", "1", "Ak", "Ck" or "k".

    >>> icc([[1, 2], [3, 4], [5, 6]], form="C1")
    1.0
    """
    return measures.icc(PYTHON.block(ratings, scale), options.read_form(form))


def icc_report(
    ratings: Any, *, scale: Any = None, confidence: float = 0.95, language: str = "en"
) -> IccReport:
    """The ICC in each form, with intervals and the standard error of measurement."""
    return report_icc(PYTHON.block(ratings, scale), read_settings(None, confidence, language))


def rater_report(
    ratings: Any,
    reference: Any = None,
    *,
    weights: Any = None,
    scale: Any = None,
    confidence: float = 0.95,
    language: str = "en",
) -> RaterReport:
    """A line for each rater, against the rest or against the marks in `reference`."""
    everyone, index = PYTHON.with_reference(ratings, reference, scale)
    return report_raters(everyone, read_settings(weights, confidence, language), index)


def kappa_compare(
    first_a: Any,
    first_b: Any,
    second_a: Any,
    second_b: Any = None,
    *,
    paired: bool | None = None,
    weights: Any = None,
    scale: Any = None,
    confidence: float = 0.95,
    language: str = "en",
) -> ComparisonReport:
    """The first kappa less the second. An `_a` whose `_b` is None is a table of counts.

    With ratings, `paired` must say whether both kappas are of the same items.
    """
    sets = PYTHON.comparison((first_a, first_b, second_a, second_b), paired, scale)
    return report_comparison(sets, read_settings(weights, confidence, language))


def kappa_sample_size(
    kappa: float, width: float, *, shares: Any = None, confidence: float = 0.95
) -> int:
    """How many items give an interval no wider than `width`, at the expected kappa.

    >>> kappa_sample_size(0.7, 0.2)
    194
    """
    return measures.sample_size(kappa, width, shares, confidence)


def kappa_codes(
    ratings: Any, *, separator: str = ";", confidence: float = 0.95, language: str = "en"
) -> CodesReport:
    """Kappa for each code and pooled, where a cell is a text such as "cost; time", or "-"."""
    return report_codes(PYTHON.codes(ratings, separator), read_settings(None, confidence, language))
