import pytest

from tests.support.cases import REFERENCE_CASES
from xl_kappa import agreement_report, kappa_pairs, krippendorff_alpha
from xl_kappa.udfs import AGREEMENT_REPORT, KAPPA_PAIRS, KAPPA_STAT, KRIPPENDORFF_ALPHA

DATA = {case["id"]: case["data"] for case in REFERENCE_CASES}
# Each coefficient and its standard error, from irrCAC 0.4.4 for Python.
IRRCAC = [
    (
        "krippendorff_4x12",
        None,
        {
            "conger_kappa": (0.7628174413, 0.1491681525),
            "krippendorff_alpha": (0.7434210526, 0.145573887),
            "brennan_prediger": (0.7727272727, 0.1447166199),
            "fleiss_kappa": (0.7611692754, 0.1530192035),
            "gwet_ac": (0.7754440681, 0.1429499506),
        },
    ),
    (
        "krippendorff_4x12",
        "quadratic",
        {
            "conger_kappa": (0.8577106562, 0.1436706638),
            "krippendorff_alpha": (0.8491071429, 0.1291299657),
            "brennan_prediger": (0.9015151515, 0.110894375),
            "fleiss_kappa": (0.8649350649, 0.1460336108),
            "gwet_ac": (0.9140007236, 0.1039622446),
        },
    ),
    (
        "gwet_5_observers",
        None,
        {
            "conger_kappa": (0.4692742786, 0.1166634549),
            "krippendorff_alpha": (0.4805302403, 0.1135075291),
            "brennan_prediger": (0.4874074074, 0.1208915862),
            "fleiss_kappa": (0.4576216868, 0.1204500719),
            "gwet_ac": (0.4966220549, 0.121973368),
        },
    ),
    (
        "gwet_5_observers",
        "quadratic",
        {
            "conger_kappa": (0.7617880605, 0.0925048214),
            "krippendorff_alpha": (0.7718648088, 0.0860813319),
            "brennan_prediger": (0.8062222222, 0.0585954354),
            "fleiss_kappa": (0.7507191283, 0.0973206909),
            "gwet_ac": (0.8304335727, 0.0582464052),
        },
    ),
]
APART = [[1, 1, None], [2, 2, None], [1, 2, None], [None, 1, 1], [None, 2, 2]]


@pytest.mark.parametrize(("name", "weights", "expected"), IRRCAC)
def test_standard_errors_match_irrcac(name, weights, expected):
    report = agreement_report(DATA[name], weights=weights)
    for field, figures in expected.items():
        found = getattr(report, field), getattr(report, f"{field}_se")
        assert found == pytest.approx(figures, abs=1e-9), field


def test_kappa_per_category_is_as_fleiss_published_it():
    report = agreement_report(DATA["fleiss1971"])
    kappas = [round(category.kappa, 3) for category in report.categories]
    assert kappas == [0.245, 0.245, 0.520, 0.471, 0.566]


@pytest.mark.parametrize("rows", [[[1, 1, 1], [2, 2, 2]] * 10, [[1, 2]] * 10, [[1, 2, 2]]])
def test_no_interval_has_zero_width(rows):
    report = agreement_report(rows)
    for field in IRRCAC[0][2]:
        low, value, high = (getattr(report, field + end) for end in ("_ci_low", "", "_ci_high"))
        assert low <= value <= high
        assert high - low > 0.05


def test_a_pair_with_no_shared_items_breaks_nothing():
    assert [(pair.n, pair.kappa) for pair in kappa_pairs(APART)] == [(3, 0.4), (0, None), (2, 1)]
    assert KAPPA_PAIRS([["Ana", "Luis", "Eva"], *APART])[2] == ["Ana", "Eva", 0, "no shared items"]
    report = agreement_report(APART)
    assert report.light_kappa == pytest.approx(0.7)
    assert "leaves out 1 of the 3 pairs" in report.notes[-1]


def test_interval_alpha_uses_the_values_of_numbers_even_with_a_scale():
    rows = [[1, 2], [2, 2], [10, 10], [10, 2]]
    # Squared gaps: 130 within items, and 2030 between all ratings.
    expected = 1 - 7 * 130 / 2030
    assert krippendorff_alpha(rows, level="interval", scale=[1, 2, 10]) == pytest.approx(expected)


def test_alpha_refuses_what_its_level_cannot_measure():
    assert KRIPPENDORFF_ALPHA([[-1, 1], [1, 1]], "razón") == "#NUM!"
    assert "Give a scale" in KRIPPENDORFF_ALPHA([["a", "a"], ["a", "b"]], "ordinal").reason


def test_the_block_and_single_fields():
    rows = DATA["fleiss1971"]
    block = {row[0]: row[1:] for row in AGREEMENT_REPORT(rows, language="es")}
    assert block["Kappa de Fleiss"][:2] == pytest.approx([0.43024452006, 0.05419893552])
    assert "concordancia moderada" in block["Para su informe"][0]
    assert KAPPA_STAT("conger_kappa", rows) == pytest.approx(0.44180854033)
    assert "counts or ratings" in KAPPA_STAT("fleiss_kappa", [[40, 10], [5, 45]]).reason
    assert KAPPA_STAT("light_kappa", [[1], [2]], [[1, 1], [2, 2]]) == 1
    assert "two raters or more" in AGREEMENT_REPORT([[1], [2]])
