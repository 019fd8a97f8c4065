"""Who is off, did it improve, how many, and several codes. All marks are synthetic."""

import random
from itertools import permutations
from statistics import stdev

import pytest

import xl_kappa as xk
from xl_kappa import udfs

NAMES = ["Ana", "Luis", "Eva", "Pau", "Iker"]


def rotating_pairs(seed, shifts=(0,) * 5, errors=(3,) * 5, scripts=100):
    generator, rows = random.Random(seed), []
    for _ in range(scripts):
        truth, pair = generator.gauss(60, 12), generator.sample(range(5), 2)
        marks = [
            round(generator.gauss(truth + shift, sd))
            for shift, sd in zip(shifts, errors, strict=True)
        ]
        rows.append([mark if rater in pair else None for rater, mark in enumerate(marks)])
    return rows


@pytest.mark.parametrize("seed", range(10))
def test_the_harsh_marker_alone_is_named_when_pairs_rotate(seed):
    rows = rotating_pairs(seed, shifts=(0, 0, -8, 0, 0))
    assert xk.rater_report(rows).standing_out == ("Rater C",)
    assert udfs.RATER_REPORT([NAMES, *rows])[-1][-1].startswith("Eva stands out, marking")
    assert xk.agreement_report(rows, weights="quadratic").summary.startswith("Rater C stands out")


def test_fair_markers_are_seldom_named():
    summaries = [xk.rater_report(rotating_pairs(seed)).summary for seed in range(200)]
    assert summaries.count("Nobody clearly stands out.") >= 190


@pytest.mark.parametrize("seed", range(5))
def test_two_harsh_markers_are_both_named_in_any_order(seed):
    rows = rotating_pairs(seed, shifts=(0, -9, 0, -9, 0), scripts=100)
    order = random.Random(seed).sample(range(5), 5)
    shuffled = [[row[at] for at in order] for row in [NAMES, *rows]]
    summary = " ".join(row[-1] for row in udfs.RATER_REPORT(shuffled)[-3:])
    assert {name for name in NAMES if f"{name} stands out" in summary} == {NAMES[1], NAMES[3]}
    assert "lower than the middle marker" in summary


def test_a_fair_marker_is_seldom_named_beside_a_harsh_one():
    found = [xk.rater_report(rotating_pairs(seed, shifts=(0, 0, -8, 0, 0))) for seed in range(200)]
    assert sum(report.standing_out != ("Rater C",) for report in found) <= 14


def test_an_evenly_split_team_names_nobody():
    slips = [(1, -1, 0, 0), (-1, 1, 0, 0), (0, 0, 1, -1), (0, 0, -1, 1)] * 3
    rows = [
        [level + slip - 6 * (rater < 2) for rater, slip in enumerate(own)]
        for level, own in zip(range(40, 76, 3), slips, strict=True)
    ]
    report = xk.rater_report(rows)
    assert report.standing_out == ()
    assert report.summary == "The team is split: its middle two markers are 6.0 marks apart."


@pytest.mark.parametrize(("shift", "named"), [(1.1, ()), (1.2, ("Rater C",))])
def test_the_limit_for_standing_out_by_hand(shift, named):
    """Six scripts with slips of 1, -1 and 0 in every order: s² = 12/10 and SE = √(2s²/6) = 0.632.

    At 85%, t on 10 degrees of freedom at 1 − 0.15/3 is 1.812, so the limit is 1.146.
    """
    rows = [
        [level + a, level + b, level + c - shift]
        for level, (a, b, c) in zip(range(20, 80, 10), permutations((1, -1, 0)), strict=True)
    ]
    assert xk.rater_report(rows, confidence=0.85).standing_out == named


@pytest.mark.parametrize(("shift", "named"), [(0.49, ()), (0.51, ("Rater C",))])
def test_a_sure_shift_must_also_be_half_an_sd(shift, named):
    """The same slips 20 times over: s² = 240/238, so half an SD is 0.502, and SE is only 0.13."""
    rows = [[5 + a, 5 + b, 5 + c - shift] for a, b, c in permutations((1, -1, 0))] * 20
    assert xk.rater_report(rows).standing_out == named


def test_an_erratic_marker_is_told_from_a_harsh_one():
    report = xk.rater_report(rotating_pairs(1, errors=(2, 2, 2, 12, 2), scripts=200))
    assert report.summary == "Rater D stands out as more erratic than the other raters."


def test_against_a_reference_by_hand():
    key = [50, 60, 70, 55, 65, 75, 52, 62, 72, 58]
    slips = [9, -9, 8, -8, 10, -10, 9, -9, 8, -8]
    rows = [
        [mark - 5 - at % 2, mark + slip, mark]
        for at, (mark, slip) in enumerate(zip(key, slips, strict=True))
    ]
    report = xk.rater_report(rows, key)
    assert [(line.severity, line.sd) for line in report.lines] == [
        (-5.5, pytest.approx(stdev([0, 1] * 5))),
        (0, pytest.approx(stdev(slips))),
        (0, 0),
    ]
    assert report.summary == (
        "Rater A stands out, marking 5.5 marks lower than the reference. "
        "Rater B stands out as more erratic than the other raters."
    )
    assert udfs.RATER_REPORT([[row[0]] for row in rows], key)[2][:3] == ["Rater A", 10, -5.5]
    assert "differ in their number of cells" in udfs.RATER_REPORT(rows, key[1:])


def test_a_rater_with_no_misses_makes_nobody_look_erratic():
    rows = [
        [mark, mark + at % 3 - 1, mark + (at + 1) % 3 - 1]
        for at, mark in enumerate([4, 7, 5, 9, 6] * 12)
    ]
    assert xk.rater_report(rows, [row[0] for row in rows]).standing_out == ()
    once = [[*row[1:], None, None] for row in rows] + [[5, None, 6, None], [5, None, None, 6]]
    assert xk.rater_report(once).standing_out == ()


def test_words_with_no_order_get_kappa_and_no_severity():
    key = list("abc") * 12
    rows = [[mark, mark, "a", None] for mark in key]
    for report in (xk.rater_report(rows, key), xk.rater_report(rows)):
        assert [line.severity for line in report.lines] == [None] * 3
        assert report.standing_out == ("Rater C",)
        assert "no item to be compared on: Rater D" in report.notes[0]
    assert xk.rater_report(rows, key, scale=list("abc")).lines[2].severity == -1


def test_continuous_scores_meet_no_limit_on_categories():
    generator = random.Random(3)
    rows = [
        [truth + generator.gauss(0, 1) for _ in range(2)]
        for truth in [generator.gauss(50, 3) for _ in range(3000)]
    ]
    a, b = zip(*rows, strict=True)
    # The true value of each is 9 / (9 + 1).
    found = (
        xk.icc(rows),
        xk.krippendorff_alpha(rows, level="interval"),
        xk.kappa_report(a, b, weights="quadratic").kappa,
    )
    assert found == pytest.approx([0.9] * 3, abs=0.01)
    assert "use quadratic weights or the ICC" in udfs.COHEN_KAPPA(a, b).reason


def test_two_raters_icc_leads_with_the_interval_of_quadratic_kappa():
    rows = [[1, 2], [3, 3], [5, 7], [8, 7], [4, 4]]
    kappa = xk.kappa_report(*zip(*rows, strict=True), weights="quadratic")
    assert [row[1] for row in udfs.ICC_REPORT(rows)[2:5]] == [
        kappa.kappa,
        kappa.ci_low,
        kappa.ci_high,
    ]
    assert udfs.ICC([[*row, None] for row in rows]) == xk.icc(rows, form="a1")
    assert udfs.ICC(rows, 1.0) == xk.icc(rows, form="1")


def test_items_that_do_not_differ_have_an_icc_but_no_limits():
    # R = 0, C = 1/6 and E = 1/3, so A1 = -(1/3) / (1 + 4(1/6 − 1/3)/2).
    report = xk.icc_report([[6, 5, 5, 5], [5, 6, 5, 5]], confidence=0.5)
    assert (report.icc, report.icc_ci_low) == (pytest.approx(-0.5), None)


BEFORE, AFTER = [[20, 15], [15, 20]], [[33, 2], [2, 33]]
A, B = list("PPFFPFPP"), list("PFFFPPPP")


def test_the_verdict_goes_by_the_interval():
    assert xk.kappa_compare(AFTER, None, BEFORE).summary.startswith("The first kappa is clearly")
    assert xk.kappa_compare(BEFORE, None, AFTER).summary.startswith("The second kappa is clearly")
    same = xk.kappa_compare(A, B, [*A], [*B], paired=True)
    assert (same.difference, same.p, same.summary[:7]) == (0, None, "Neither")
    mixed = xk.kappa_compare(A, B, BEFORE, paired=False)
    assert (mixed.kappa_1, mixed.kappa_2) == pytest.approx((7 / 15, 1 / 7))


def test_a_note_says_when_p_and_the_interval_disagree():
    # Ten agreeing papers have a standard error of 0, so p is small, but their interval is wide.
    report = xk.kappa_compare([[5, 0], [0, 5]], None, [[42, 8], [8, 42]])
    assert (report.p < 0.001, report.summary[:7]) == (True, "Neither")
    assert "Go by the interval" in report.notes[0]
    assert xk.kappa_compare(AFTER, None, BEFORE).notes == ()


def test_paired_kappas_use_the_items_with_all_four_ratings():
    report = xk.kappa_compare([*A, "P"], [*B, "F"], [*A, "P"], [*A, None], paired=True)
    assert (report.n_1, report.skipped, report.kappa_1) == (8, 1, pytest.approx(7 / 15))


def test_codes_are_sets():
    rows = [
        ["Cost; time", "time;cost;cost"],
        ["-", "cost"],
        ["time", "-"],
        ["-", "-"],
        ["cost", None],
    ]
    report = xk.kappa_codes(rows)
    # Each code's table is 1 1 / 0 2 or its mirror: Po = 3/4 and Pe = 1/2.
    assert [(each.code, each.kappa) for each in report.codes] == [("Cost", 0.5), ("time", 0.5)]
    assert (report.kappa, report.n, report.skipped, report.identical) == (0.5, 4, 1, 0.5)
    assert udfs.KAPPA_CODES([["Coder 1", "Coder 2"], *rows])[1][:2] == ["Pooled kappa", 0.5]
    spaced = [[cell and cell.replace(";", " ") for cell in row] for row in rows]
    assert xk.kappa_codes(spaced, separator=" ").kappa == 0.5


def test_three_coders_get_fleiss_kappa_for_each_code():
    rows = [["a;b", "a", "a"], ["a", "b", "b"], ["b", "b", "-"], ["b", None, "a;b"]]
    for each in xk.kappa_codes(rows).codes:
        ticks = [[cell and str(each.code in cell) for cell in row] for row in rows]
        assert each.kappa == pytest.approx(xk.fleiss_kappa(ticks))


def test_a_first_item_with_a_new_mix_of_codes_is_no_header():
    rows = [["1;2", "2;3"], [1, 1], [2, 2], [3, 3], [1, 2]]
    assert dict(row[:2] for row in udfs.KAPPA_CODES(rows))["Items (n)"] == 5


@pytest.mark.parametrize(
    ("formula", "arguments", "reason"),
    [
        ("KAPPA_COMPARE", (A, B, A, B), "Give paired"),
        ("KAPPA_COMPARE", (A, B, A, B, "maybe"), "TRUE or FALSE"),
        ("KAPPA_COMPARE", (BEFORE, None, AFTER, None, True), "which items are the same"),
        ("KAPPA_COMPARE", ([[0.4, 0.1], [0.1, 0.4]], None, AFTER), "Give whole counts"),
        ("KAPPA_COMPARE", (A, B, A[1:], B[1:], True), "second_a has 7"),
        ("KAPPA_SAMPLE_SIZE", (70, 0.2), "Write 70% as 0.7"),
        ("KAPPA_SAMPLE_SIZE", (0.7, 0), "give 0.2"),
        ("KAPPA_SAMPLE_SIZE", (0.7, 0.2, [0.2, 0.3]), "add up to 1"),
        ("KAPPA_SAMPLE_SIZE", (-0.5, 0.2, [9, 1]), "cannot be as low"),
        ("KAPPA_CODES", ([["a, b", "a"], ["b", "b"], ["a", "a"]],), "looks like several codes"),
        ("KAPPA_CODES", ([[1.2, 1], [2, 2], [1, 1]], ","), "looks like several codes"),
        ("KAPPA_CODES", ([["b", "té"], ["te;b", "b"]],), "only by an accent"),
        ("KAPPA_CODES", ([["a", "a"], ["a", "#N/A"]],), "#N/A, in row 2, column 2"),
        ("KAPPA_CODES", ([["a", "a"], ["a", "b"]], "x"), "cannot separate"),
        ("ICC", ([[3, 3], [3, 3]],), "whose marks differ"),
        ("ICC", ([[1, 2], [3, 3]], "2,1"), '"A1", "C1"'),
        ("ICC_REPORT", (list(zip(A, B, strict=True)),), "Give a scale"),
    ],
)
def test_bad_input_has_a_named_reason(formula, arguments, reason):
    result = getattr(udfs, formula)(*arguments)
    assert reason in getattr(result, "reason", result)
