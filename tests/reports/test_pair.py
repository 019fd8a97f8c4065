import dataclasses
from math import erfc, sqrt

import pytest

from xl_kappa import KappaError, kappa_disagreements, kappa_label, kappa_po_pe, kappa_report
from xl_kappa.udfs import KAPPA_DISAGREEMENTS, KAPPA_LABEL, KAPPA_REPORT, KAPPA_STAT, KAPPA_TABLE

EXAMPLE = [[40, 10], [5, 45]]


def test_wald_interval_and_p_follow_from_the_published_errors():
    report = kappa_report(EXAMPLE, confidence=0.9)
    assert report.wald_high == pytest.approx(0.7 + 1.6448536269514722 * 0.07105631569396208)
    assert report.p == pytest.approx(erfc(7.035264706814485 / sqrt(2)), rel=1e-9, abs=0)
    with pytest.raises(dataclasses.FrozenInstanceError):
        report.kappa = 1


def test_what_rests_on_a_zero_error_does_not_apply():
    perfect, constant = kappa_report([[7, 0], [0, 3]]), kappa_report([[7, 0], [3, 0]])
    assert (perfect.se, perfect.wald_low, perfect.z) == (0, None, pytest.approx(sqrt(10)))
    assert (constant.kappa, constant.null_se, constant.z, constant.p) == (0, 0, None, None)
    assert KAPPA_STAT("wald_low", [[7, 0], [0, 3]]) == "#N/A"


def test_proportions_have_no_interval():
    report = kappa_report([[0.4, 0.1], [0.05, 0.45]])
    assert (report.kappa, report.n, report.ci_low, report.symmetry_p) == (0.7, None, None, None)


def test_who_marks_harder():
    # Gaps -1 × 5, -2 and 0 × 2. The variances are 6 and 25.875 / 7.
    report = kappa_report([1, 2, 3, 4, 5, 6, 7, 8], [3, 3, 4, 5, 6, 7, 7, 8], weights="linear")
    assert (report.adjacent, report.mean_difference) == (7 / 8, -7 / 8)
    assert report.smd == pytest.approx(-7 / 8 / sqrt((6 + 25.875 / 7) / 2))
    assert (report.bias_p, report.harder) == (pytest.approx(2 / 64), "Rater A")
    assert kappa_report([1, 1.5, 3], [1.5, 2.5, 3]).adjacent == 2 / 3
    assert kappa_report(list("aab"), list("abb")).adjacent is None


def test_the_block_holds_only_what_applies_and_ends_with_a_sentence():
    block = KAPPA_REPORT(EXAMPLE)
    assert block[0] == ["Cohen's kappa", 0.7]
    assert "Who marks harder" not in dict(block)
    assert block[-1][1] == (
        "Two raters agreed on 85.0% of 100 items; Cohen's kappa was 0.70 (adjusted 95% CI 0.55 to "
        "0.83), substantial agreement by the bands of Landis and Koch (1977)."
    )
    assert (
        "fue 0,70 (IC ajustado del 95 %: de 0,55"
        in KAPPA_REPORT(EXAMPLE, language="Español")[-1][1]
    )


def test_bad_input_is_explained_in_words():
    bad = [[40, 10], [5, "muchos"]]
    assert "is not a count" in KAPPA_REPORT(bad)
    assert "no es un recuento" in KAPPA_STAT("notes", bad, language="es")
    assert KAPPA_STAT("kappa", bad) == "#VALUE!"
    assert "ci_low" in KAPPA_STAT("interval", EXAMPLE).reason
    with pytest.raises(KappaError, match=r"Write 95% as 0\.95"):
        kappa_report(EXAMPLE, confidence=95)


MANY = ["Pass", "Fail"] * 20
SCORES = [mark * 1.37 for mark in range(40)]


@pytest.mark.parametrize(
    ("data", "note"),
    [
        (([*MANY, None, "NA"], [*MANY, "Pass", "Pass"]), "2 items were skipped"),
        (([*MANY, "pass "], [*MANY, "Pass"]), '"Pass" = "pass "'),
        (([[118, 5], [2, 0]],), "(1 97%, 2 3%) and so chance agreement is high too. Gwet's AC1"),
        ((MANY, ["Pass"] * 40), 'Rater B gave a single mark, "Pass"'),
        (([[7, 1], [1, 3]],), "Too few items"),
        ((SCORES, SCORES[::-1]), "look continuous"),
        (([1, 2] * 20 + ["NP"], [1, 2] * 20 + [1]), '"NP" in item 41 of ratings_a is a word'),
        (
            ([*MANY, "Fial"], [*MANY, "Fail"]),
            '"Fial" in item 41 of ratings_a may be a typo for "Fail"',
        ),
    ],
)
def test_each_note_comes_alone(data, note):
    (said,) = kappa_report(*data).notes
    assert note in said


@pytest.mark.parametrize("rare", ["Type C", "Theme 12", "Irrelevant", "A+"])
def test_no_note_unless_true(rare):
    marks = ["Type A", "Theme 11", "Relevant", "A"] * 10
    assert kappa_report([*marks, rare], [*marks, "A"]).notes == ()
    assert KAPPA_STAT("notes", EXAMPLE) == ""


@pytest.mark.parametrize(
    ("kappa", "band"),
    [
        (-0.005, "less than chance"),
        (-0.004, "chance"),
        (0.005, "slight"),
        (0.204, "slight"),
        (0.205, "fair"),
        (0.405, "moderate"),
        (0.605, "substantial"),
        (0.805, "almost perfect"),
    ],
)
def test_bands(kappa, band):
    assert kappa_label(kappa) == band


def test_documented_labels():
    assert KAPPA_LABEL(kappa_po_pe(0.8, 0.5)) == KAPPA_LABEL((0.8 - 0.5) / 0.5) == "moderate"
    assert KAPPA_LABEL([[0.7, 0.394184]], "es") == [["considerable", "discreta"]]
    assert KAPPA_LABEL(70) == "#NUM!"


def test_the_table_is_square_and_named():
    assert KAPPA_TABLE(["Ana", 1, 2, 2], ["Luis", 2, 2, 3]) == [
        ["Ana \\ Luis", 1, 2, 3],
        [1, 0, 1, 0],
        [2, 0, 1, 1],
        [3, 0, 0, 0],
    ]


def test_disagreements_keep_their_ids_below_a_header():
    a, b, ids = ["Ana", 7, 5, 9, None], ["Luis", 7, 6, 5, 2], ["ID", "a", "007", "c", "d"]
    expected = [["Item", "Ana", "Luis", "Gap"], ["c", 9, 5, 4], ["007", 5, 6, 1]]
    assert KAPPA_DISAGREEMENTS(a, b, ids) == expected
    assert KAPPA_DISAGREEMENTS(a, b, ids, None, 2) == expected[:2]
    assert KAPPA_DISAGREEMENTS(a, b, ids, None, 9)[1][0] == "Nothing to settle"
    assert KAPPA_DISAGREEMENTS(a, b, ids[1:]) == "#N/A"
    assert [row[0] for row in KAPPA_DISAGREEMENTS(a, b)] == ["Position", 4, 3]


def test_words_have_a_gap_only_on_a_scale():
    a, b = ["low", "mid", "low"], ["mid", "mid", "top"]
    assert [(each.item, each.gap) for each in kappa_disagreements(a, b)] == [(1, None), (3, None)]
    scaled = kappa_disagreements(a, b, scale=["low", "mid", "top"])
    assert [(each.item, each.gap) for each in scaled] == [(3, 2), (1, 1)]
    with pytest.raises(KappaError, match="Give a scale"):
        kappa_disagreements(a, b, min_gap=2)
