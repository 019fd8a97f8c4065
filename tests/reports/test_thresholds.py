"""Each threshold that docs/statistics.md states, from both sides. All marks are synthetic.

test_questions.py has the two limits at which a rater stands out from the middle one.
"""

from itertools import permutations
from math import acos, cos, sin, sqrt

import pytest

import xl_kappa as xk


def has_note(report, words):
    return any(words in note for note in report.notes)


def is_dominated(table):
    return has_note(xk.kappa_report(table), "kappa rests on the other categories")


@pytest.mark.parametrize(
    ("table", "is_noted"), [([[78, 10], [10, 2]], True), ([[77, 11], [10, 2]], False)]
)
def test_a_dominant_category_is_noted_from_80_percent_identical(table, is_noted):
    notes = " ".join(xk.kappa_report(table).notes)
    assert ("88%" in notes or "87%" in notes) == is_noted, notes
    assert is_dominated(table) == is_noted


def test_a_dominant_category_is_noted_up_to_a_kappa_of_060():
    # Pe is 0.68. Po is 0.872 and 0.874, so kappa is 0.6 and 0.606.
    assert is_dominated([[736, 64], [64, 136]])
    assert not is_dominated([[737, 63], [63, 137]])


def test_a_category_dominates_from_75_percent_of_the_ratings():
    assert is_dominated([[660, 90], [90, 160]])
    assert not is_dominated([[659, 90], [90, 161]])


@pytest.mark.parametrize(("n", "is_noted"), [(29, True), (30, False)])
def test_fewer_than_30_items_are_too_few(n, is_noted):
    rows = ([list("aaa"), list("bbb"), list("abb")] * 10)[:n]
    first, second, _ = zip(*rows, strict=True)
    assert has_note(xk.kappa_report(first, second), "Too few items") == is_noted
    assert has_note(xk.agreement_report(rows), "Too few items") == is_noted


@pytest.mark.parametrize(("half", "width", "is_noted"), [(12, 0.212, True), (13, 0.197, False)])
def test_few_items_are_noted_only_with_an_interval_wider_than_02(half, width, is_noted):
    """With N = n + 2, the padded table has Po = 1 − 1/2N, kappa = 1 − 1/N and SE = 2√(Po(1 − Po)/N)."""
    report = xk.kappa_report([[half, 0], [0, half]])
    assert report.ci_high - report.ci_low == pytest.approx(width, abs=0.001)
    assert has_note(report, "Too few items") == is_noted


def test_a_panel_has_the_note_only_with_an_interval_wider_than_02():
    agreeing = [list("aaa"), list("bbb"), list("ccc")] * 10
    reports = [xk.agreement_report(agreeing[:n]) for n in range(6, 30)]
    are_wide = [each.headline.high - each.headline.low > 0.2 for each in reports]
    assert set(are_wide) == {True, False}
    assert [has_note(each, "Too few items") for each in reports] == are_wide


@pytest.mark.parametrize(
    ("lower", "higher", "p", "harder"),
    [
        (13, 4, 0.0490, "Rater A"),
        (4, 13, 0.0490, "Rater B"),
        (26, 13, 0.0533, "no clear difference"),
    ],
)
def test_a_rater_marks_harder_if_p_is_below_005(lower, higher, p, harder):
    """p is twice the binomial tail."""
    report = xk.kappa_report([1] * lower + [2] * higher, [2] * lower + [1] * higher)
    assert (report.bias_p, report.harder) == (pytest.approx(p, abs=0.0001), harder)


@pytest.mark.parametrize(("top", "are_marks"), [(2, False), (3, True)])
def test_three_different_numbers_get_an_icc_and_lead_with_the_difference(top, are_marks):
    rows = [[1, 1], [1, 2], [2, 2], [top, top]]
    pair = xk.kappa_report(*zip(*rows, strict=True))
    for report in (pair, xk.agreement_report(rows)):
        assert [field is not None for field in (report.icc, report.icc_form, report.sem)] == [
            are_marks
        ] * 3
    assert pair.block()[1][0].startswith("Mean difference") == are_marks


@pytest.mark.parametrize(("mark", "adjacent"), [(4, 1), (4.01, 2 / 3)])
def test_adjacent_marks_are_at_most_one_step_apart(mark, adjacent):
    assert xk.kappa_report([1, 2, 3], [1, 2, mark]).adjacent == adjacent


def test_only_two_categories_have_a_pabak_and_its_indices():
    two, three = map(xk.kappa_report, ([[40, 10], [5, 45]], [[40, 10, 0], [5, 45, 0], [0, 0, 1]]))
    assert (two.pabak, two.prevalence_index, two.bias_index) == (0.7, -0.05, 0.05)
    assert (three.pabak, three.prevalence_index, three.bias_index) == (None, None, None)


def test_an_item_counts_from_two_ratings():
    rows = [["a", "a", None], ["a", "b", "b"], ["b", None, None], [None, None, None], ["b"] * 3]
    report = xk.agreement_report(rows)
    assert (report.n, report.rated_once, report.skipped) == (3, 1, 1)


@pytest.mark.parametrize(
    ("last", "form", "n"),
    [([7, 8, 8], "A1", 4), ([7, 8, None], "1", 4), ([7, None, None], "A1", 3)],
)
def test_the_icc_is_one_way_if_an_item_with_two_marks_has_a_blank(last, form, n):
    report = xk.icc_report([[1, 2, 2], [3, 3, 4], [5, 7, 6], last])
    assert (report.form, report.n) == (form, n)


@pytest.mark.parametrize(
    ("inside", "band", "outside", "next_band"),
    [
        (-0.005, "less than chance", -0.0049, "chance"),
        (0.0049, "chance", 0.005, "slight"),
        (0.2049, "slight", 0.205, "fair"),
        (0.4049, "fair", 0.405, "moderate"),
        (0.6049, "moderate", 0.605, "substantial"),
        (0.8049, "substantial", 0.805, "almost perfect"),
    ],
)
def test_each_band_ends_where_kappa_rounds_up(inside, band, outside, next_band):
    assert (xk.kappa_label(inside), xk.kappa_label(outside)) == (band, next_band)


@pytest.mark.parametrize(("shift", "is_named"), [(1.83, False), (1.84, True)])
def test_a_reference_or_a_second_rater_makes_m_two(shift, is_named):
    """Four slips of ±1 have SE = √(1/3). t on 3 at 1 − 0.05/2 is 3.182, so the limit is 1.837."""
    key = [10, 20, 30, 40]
    marks = [mark + slip - shift for mark, slip in zip(key, (1, -1, 1, -1), strict=True)]
    against_the_key = xk.rater_report([[mark] for mark in marks], key)
    assert against_the_key.standing_out == (("Rater A",) if is_named else ())
    of_two = xk.rater_report(list(zip(key, marks, strict=True)))
    assert of_two.standing_out == (("Rater B",) if is_named else ())


@pytest.mark.parametrize(("shift", "named"), [(0.50, ()), (0.51, ("Rater A",))])
def test_a_shift_from_the_reference_must_be_half_an_sd(shift, named):
    """100 slips of ±1 have an SD of √(100/99), and half of that is 0.503. SE is only 0.1."""
    rows = [[5 + slip + shift] for slip in (1, -1) * 50]
    assert xk.rater_report(rows, [5] * 100).standing_out == named


@pytest.mark.parametrize(("shift", "is_split"), [(0.54, False), (0.56, True)])
def test_the_limit_for_a_split_team(shift, is_split):
    """Slips of 1, -1, 0 and 0 in all 24 orders: s² = 48/69 and SE = √(2s²/24) = 0.241.

    t on 69 degrees of freedom at 1 − 0.05/4 is 2.291, so the limit is 0.552.
    """
    rows = [
        [5 + a, 5 + b, 5 + c + shift, 5 + d + shift] for a, b, c, d in permutations((1, -1, 0, 0))
    ]
    assert xk.rater_report(rows).summary.startswith("The team is split") == is_split


def erratic_raters(n, *raters):
    """Each rater is how many of the n items they rated, and how many of those they got wrong."""
    columns = [
        ["no"] * wrong + ["yes"] * (rated - wrong) + [None] * (n - rated) for rated, wrong in raters
    ]
    rows = [*zip(*columns, strict=True), [None] * len(raters)]
    return xk.rater_report(rows, ["yes"] * n + ["no"]).standing_out


@pytest.mark.parametrize(("wrong", "named"), [(374, ()), (375, ("Rater C",))])
def test_an_erratic_rater_misses_half_as_much_again(wrong, named):
    assert erratic_raters(1000, (1000, 250), (1000, 250), (1000, wrong)) == named


@pytest.mark.parametrize(("wrong", "named"), [(5, ()), (6, ("Rater C",))])
def test_an_erratic_raters_interval_lies_above_the_others(wrong, named):
    """t on 19, widened for three raters, is 2.625. The misses are 0.25 ± 0.261 and 0.3 ± 0.276."""
    assert erratic_raters(20, (20, 0), (20, 0), (20, wrong)) == named


@pytest.mark.parametrize(("items", "named"), [(4, ()), (5, ("Rater C",))])
def test_an_erratic_rater_has_five_items_or_more(items, named):
    assert erratic_raters(20, (20, 0), (20, 0), (items, items)) == named


@pytest.mark.parametrize(("raters", "is_named"), [(100, True), (101, False)])
def test_the_agreement_report_names_a_harsh_rater_among_up_to_100(raters, is_named):
    rows = [[mark - 5, *[mark] * (raters - 1)] for mark in (10, 20, 30)]
    assert xk.agreement_report(rows).summary.startswith("Rater A stands out") == is_named


@pytest.mark.parametrize(("categories", "disagreeing"), [(11, 10 / 11), (12, 1), (13, 1)])
def test_the_added_items_are_spread_over_at_most_12_categories(categories, disagreeing):
    """Over an odd number, the middle category's part of the split item agrees with itself."""
    n, chance = categories + 2, 1 - 1 / categories
    share = disagreeing / n
    angle = acos(1 - share / chance)
    se = sqrt(share * (1 - share) / (n - 1)) / chance
    report = xk.agreement_report([[mark, mark] for mark in range(categories)])
    assert report.brennan_prediger_ci_low == pytest.approx(
        cos(angle + 1.959963985 * se / sin(angle))
    )
