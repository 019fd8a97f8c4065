"""The formulas as Python functions. They take lists, numpy arrays and pandas objects.

None and NaN are missing ratings. Bad input raises KappaError. No row is ever taken for a header.
Every report has `notes`, a `summary` and `as_dict()`, and docs/statistics.md defines its fields.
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
    """An item and its two marks. `gap` is None for words with no scale."""

    item: Any
    a: Key
    b: Key
    gap: float | None


def cohen_kappa(
    data: Any, ratings_b: Any = None, *, weights: Any = None, scale: Any = None
) -> float:
    """Cohen's kappa (1960, 1968) of two raters, (Po − Pe) / (1 − Pe).

    Parameters
    ----------
    data : 2-D or 1-D array-like
        A square table of counts, with the first rater in its rows. With `ratings_b`, it is the
        first rater's ratings instead, one for each item.
    ratings_b : 1-D array-like, optional
        The second rater's ratings of the same items.
    weights : str or 2-D array-like, optional
        Credit for near misses: "linear", "quadratic" or a square matrix. By default there is none.
    scale : list or str, optional
        Every possible mark, lowest first, or a range such as "0-10:0.5".

    Returns
    -------
    float
        Kappa, on the items that both rated. 1 is full agreement, and 0 is what chance gives.

    Examples
    --------
    >>> cohen_kappa([[40, 10], [5, 45]])
    0.7
    >>> cohen_kappa(["pass", "pass", "fail", "fail"], ["pass", "fail", "fail", "fail"])
    0.5
    """
    return measures.cohen(PYTHON.pair(data, ratings_b, scale, "data"), read_weights(weights))


def kappa_po_pe(po: float, pe: float) -> float:
    """Kappa from the observed and the chance agreement.

    Parameters
    ----------
    po : float
        The observed agreement, from 0 to 1.
    pe : float
        The agreement expected by chance, from 0 to below 1.

    Returns
    -------
    float
        (Po − Pe) / (1 − Pe).

    Examples
    --------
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
    """Cohen's kappa with its interval, tests, companions and notes.

    Parameters
    ----------
    data : 2-D or 1-D array-like
        A square table of counts, with the first rater in its rows. With `ratings_b`, it is the
        first rater's ratings instead, one for each item.
    ratings_b : 1-D array-like, optional
        The second rater's ratings of the same items.
    weights : str or 2-D array-like, optional
        Credit for near misses: "linear", "quadratic" or a square matrix. By default there is none.
    scale : list or str, optional
        Every possible mark, lowest first, or a range such as "0-10:0.5".
    confidence : float
        The level of the intervals, from 0.5 to below 1.
    language : str
        The language of the words in the result: "en" or "es".

    Returns
    -------
    PairReport
        Its fields include `kappa`, `ci_low`, `ci_high`, `band`, `po`, `pe` and `n`. Marks that have
        an order also get `mean_difference`, `mean_gap` and `harder`.

    Examples
    --------
    >>> report = kappa_report([[40, 10], [5, 45]])
    >>> round(report.ci_low, 3), round(report.ci_high, 3), report.band
    (0.545, 0.821, 'substantial')
    """
    settings = read_settings(weights, confidence, language)
    return report_pair(PYTHON.pair(data, ratings_b, scale, "data"), settings)


def kappa_table(ratings_a: Any, ratings_b: Any, *, scale: Any = None) -> list[list[Key]]:
    r"""The labelled, square table of two raters' counts.

    Parameters
    ----------
    ratings_a, ratings_b : 1-D array-like
        Each rater's ratings of the same items.
    scale : list or str, optional
        Every possible mark, lowest first, or a range such as "0-10:0.5".

    Returns
    -------
    list of lists
        A row of labels, and then a row for each of the first rater's categories, which starts with
        its label. Totals are added only if the last category could be taken for them.

    Examples
    --------
    >>> kappa_table(["no", "yes", "yes"], ["no", "no", "no"])
    [['A \\ B', 'no', 'yes'], ['no', 1, 0], ['yes', 2, 0]]
    """
    return listings.labelled_table(
        PYTHON.lines({"ratings_a": ratings_a, "ratings_b": ratings_b}, scale)
    )


def kappa_label(kappa: float, language: str = "en") -> str:
    """The band of Landis and Koch (1977), on kappa rounded to two decimals.

    Parameters
    ----------
    kappa : float
        A kappa, which is at most 1.
    language : str
        The language of the words in the result: "en" or "es".

    Returns
    -------
    str
        The band's name, from "less than chance" to "almost perfect".

    Examples
    --------
    >>> kappa_label(0.7, "es")
    'considerable'
    """
    return band_name(options.read_kappa(kappa, "kappa")).say(read_language(language))


def kappa_disagreements(
    ratings_a: Any, ratings_b: Any, ids: Any = None, *, scale: Any = None, min_gap: float = 0
) -> list[Disagreement]:
    """The items on which two raters differ, widest gap first.

    Parameters
    ----------
    ratings_a, ratings_b : 1-D array-like
        Each rater's ratings of the same items.
    ids : 1-D array-like, optional
        Each item's ID. By default the items are numbered from 1.
    scale : list or str, optional
        Every possible mark, lowest first, or a range such as "0-10:0.5".
    min_gap : float
        The smallest gap to list. Words need a scale to have a gap.

    Returns
    -------
    list of Disagreement
        Each has the `item`, the two marks `a` and `b`, and their `gap`. That is in marks for
        numbers, in steps for words on a scale, and None for other words.

    Examples
    --------
    >>> kappa_disagreements([7, 5, 9], [7, 6, 5], ["Eva", "Iker", "Noa"])[0]
    Disagreement(item='Noa', a=9.0, b=5.0, gap=4.0)
    """
    ratings = PYTHON.lines({"ratings_a": ratings_a, "ratings_b": ratings_b}, scale)
    names = PYTHON.ids(ids, ratings_a, ratings)
    differing = listings.differing(ratings, options.read_optional_number(min_gap, "min_gap", 0))
    return [Disagreement(names[index], a, b, gap) for index, ((a, b), gap) in differing]


def fleiss_kappa(ratings: Any, *, weights: Any = None, scale: Any = None) -> float:
    """Fleiss' kappa (1971) of any number of raters.

    Parameters
    ----------
    ratings : 2-D array-like
        One row for each item and one column for each rater.
    weights : str or 2-D array-like, optional
        Credit for near misses: "linear", "quadratic" or a square matrix. By default there is none.
    scale : list or str, optional
        Every possible mark, lowest first, or a range such as "0-10:0.5".

    Returns
    -------
    float
        Kappa, for which chance is two ratings drawn from all the ratings.

    Examples
    --------
    >>> round(fleiss_kappa([["a", "a", "a"], ["a", "b", "b"], ["b", "b", "b"]]), 3)
    0.55
    """
    return measures.many_raters(
        coefficients.fleiss, PYTHON.block(ratings, scale), read_weights(weights)
    )


def gwet_ac(ratings: Any, *, weights: Any = None, scale: Any = None) -> float:
    """Gwet's AC1 (2008), or AC2 with weights, of any number of raters.

    Parameters
    ----------
    ratings : 2-D array-like
        One row for each item and one column for each rater.
    weights : str or 2-D array-like, optional
        Credit for near misses: "linear", "quadratic" or a square matrix. By default there is none.
    scale : list or str, optional
        Every possible mark, lowest first, or a range such as "0-10:0.5".

    Returns
    -------
    float
        The coefficient, for which chance is lower the more one category dominates.

    Examples
    --------
    >>> round(gwet_ac([["a", "a"], ["a", "a"], ["a", "a"], ["a", "b"]]), 3)
    0.68
    """
    return measures.many_raters(
        coefficients.gwet, PYTHON.block(ratings, scale), read_weights(weights)
    )


def krippendorff_alpha(ratings: Any, *, level: str = "nominal", scale: Any = None) -> float:
    """Krippendorff's alpha of any number of raters.

    Parameters
    ----------
    ratings : 2-D array-like
        One row for each item and one column for each rater.
    level : str
        The level of measurement: "nominal", "ordinal", "interval" or "ratio".
    scale : list or str, optional
        Every possible mark, lowest first, or a range such as "0-10:0.5".

    Returns
    -------
    float
        Alpha, on the items with two ratings or more.

    Examples
    --------
    >>> round(krippendorff_alpha([[1, 1, None], [2, 2, 2], [1, 2, None]]), 3)
    0.5
    """
    return measures.alpha(PYTHON.block(ratings, scale), options.read_level(level))


def kappa_pairs(
    ratings: Any, *, weights: Any = None, scale: Any = None, language: str = "en"
) -> list[PairKappa]:
    """Cohen's kappa of each two raters, on the items that they share.

    Parameters
    ----------
    ratings : 2-D array-like
        One row for each item and one column for each rater.
    weights : str or 2-D array-like, optional
        Credit for near misses: "linear", "quadratic" or a square matrix. By default there is none.
    scale : list or str, optional
        Every possible mark, lowest first, or a range such as "0-10:0.5".
    language : str
        The language of the words in the result: "en" or "es".

    Returns
    -------
    list of PairKappa
        Each has the names `rater_a` and `rater_b`, the `n` items that they share, and their
        `kappa`, which is None if they share none or it is undefined.

    Examples
    --------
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
    """Six coefficients of any number of raters, kappa per category and per pair, and notes.

    Parameters
    ----------
    ratings : 2-D array-like
        One row for each item and one column for each rater.
    weights : str or 2-D array-like, optional
        Credit for near misses: "linear", "quadratic" or a square matrix. By default there is none.
    scale : list or str, optional
        Every possible mark, lowest first, or a range such as "0-10:0.5".
    confidence : float
        The level of the intervals, from 0.5 to below 1.
    language : str
        The language of the words in the result: "en" or "es".

    Returns
    -------
    PanelReport
        Its fields include `fleiss_kappa`, `krippendorff_alpha`, `gwet_ac`, `conger_kappa` and
        `brennan_prediger`, each with `_se`, `_ci_low` and `_ci_high`, and `light_kappa`, `pairs`
        and `categories`.
    """
    return report_panel(PYTHON.block(ratings, scale), read_settings(weights, confidence, language))


def icc(ratings: Any, *, form: Any = None, scale: Any = None) -> float:
    """The intraclass correlation (Shrout and Fleiss 1979; McGraw and Wong 1996).

    Parameters
    ----------
    ratings : 2-D array-like
        One row for each item and one column for each rater.
    form : str, optional
        "A1" for absolute agreement, "C1" for consistency, or "1" if different raters mark different
        items. "Ak", "Ck" and "k" are the same for the mean of the marks. The default is "A1", or
        "1" if there are blanks, with which only "1" and "k" apply.
    scale : list or str, optional
        Every possible mark, lowest first, or a range such as "0-10:0.5".

    Returns
    -------
    float
        The ICC, on the items with two marks or more. It may be negative.

    Examples
    --------
    >>> icc([[1, 2], [3, 4], [5, 6]], form="C1")
    1.0
    """
    return measures.icc(PYTHON.block(ratings, scale), options.read_form(form))


def icc_report(
    ratings: Any, *, scale: Any = None, confidence: float = 0.95, language: str = "en"
) -> IccReport:
    """The ICC in each form, with intervals and the standard error of measurement.

    Parameters
    ----------
    ratings : 2-D array-like
        One row for each item and one column for each rater.
    scale : list or str, optional
        Every possible mark, lowest first, or a range such as "0-10:0.5".
    confidence : float
        The level of the intervals, from 0.5 to below 1.
    language : str
        The language of the words in the result: "en" or "es".

    Returns
    -------
    IccReport
        Its fields include `icc` in the default `form`, and `icc_a1`, `icc_c1` and so on, each with
        `_ci_low` and `_ci_high`. It also has `sem` and the F `tests`.
    """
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
    """How severe and how erratic each rater is, and who stands out.

    Parameters
    ----------
    ratings : 2-D array-like
        One row for each item and one column for each rater.
    reference : 1-D array-like, optional
        The marks to set each rater against, one for each item. By default each rater is set against
        the rest.
    weights : str or 2-D array-like, optional
        Credit for near misses: "linear", "quadratic" or a square matrix. By default there is none.
    scale : list or str, optional
        Every possible mark, lowest first, or a range such as "0-10:0.5".
    confidence : float
        The level of the intervals, from 0.5 to below 1.
    language : str
        The language of the words in the result: "en" or "es".

    Returns
    -------
    RaterReport
        `lines` has each rater's `severity`, `sd` and `kappa`, and `standing_out` has the names of
        those who stand out.
    """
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
    """The first kappa less the second, with the interval and test of that difference.

    Parameters
    ----------
    first_a, first_b : array-like
        The two raters' ratings for the first kappa, or a table of counts and None.
    second_a, second_b : array-like
        The same for the second kappa.
    paired : bool, optional
        Whether both kappas are of the same items, in the same order. It must be given unless both
        are tables, and a table cannot be paired.
    weights : str or 2-D array-like, optional
        Credit for near misses: "linear", "quadratic" or a square matrix. By default there is none.
    scale : list or str, optional
        Every possible mark, lowest first, or a range such as "0-10:0.5".
    confidence : float
        The level of the intervals, from 0.5 to below 1.
    language : str
        The language of the words in the result: "en" or "es".

    Returns
    -------
    ComparisonReport
        Its fields include `kappa_1`, `kappa_2` and `difference`, each with `_se`, `_ci_low` and
        `_ci_high`, and `p`.
    """
    sets = PYTHON.comparison((first_a, first_b, second_a, second_b), paired, scale)
    return report_comparison(sets, read_settings(weights, confidence, language))


def kappa_sample_size(
    kappa: float, width: float, *, shares: Any = None, confidence: float = 0.95
) -> int:
    """How many items two raters must both rate, for an interval of a given width.

    Parameters
    ----------
    kappa : float
        The unweighted kappa that you expect.
    width : float
        The interval's whole width, from 0.001 to 2. For kappa ± 0.1 it is 0.2.
    shares : 1-D array-like, optional
        Each category's share of the items, or its count. The default is two even categories.
    confidence : float
        The level of the intervals, from 0.5 to below 1.

    Returns
    -------
    int
        The fewest items at which the expected table's interval is no wider than `width`.

    Examples
    --------
    >>> kappa_sample_size(0.7, 0.2)
    194
    """
    return measures.sample_size(kappa, width, shares, confidence)


def kappa_codes(
    ratings: Any, *, separator: str = ";", confidence: float = 0.95, language: str = "en"
) -> CodesReport:
    """Kappa for each code and pooled over them, where an item may have several codes.

    Parameters
    ----------
    ratings : 2-D array-like
        One row for each item and one column for each coder. A cell is a text such as "cost; time",
        or "-" if no code applies.
    separator : str
        The sign between the codes of a cell.
    confidence : float
        The level of the intervals, from 0.5 to below 1.
    language : str
        The language of the words in the result: "en" or "es".

    Returns
    -------
    CodesReport
        `kappa` is the pooled kappa, and `codes` has each code's own, with its interval.
    """
    return report_codes(PYTHON.codes(ratings, separator), read_settings(None, confidence, language))
