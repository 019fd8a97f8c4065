from math import comb, erfc, exp, sqrt

import pytest

from xl_kappa.core.distributions import chi_square_p, sign_test_p


@pytest.mark.parametrize(
    ("statistic", "freedom", "expected"),
    [
        (3.0, 1, erfc(sqrt(1.5))),
        (7.0, 2, exp(-3.5)),
        # From scipy.stats.chi2.sf.
        (12.5, 3, 0.005852662593326735),
        (400.0, 45, 1.92869284506193e-58),
        (5100.0, 4950, 0.06690101408446653),
        (501000.0, 499500, 0.06681785218362657),
    ],
)
def test_chi_square(statistic, freedom, expected):
    assert chi_square_p(statistic, freedom) == pytest.approx(expected, rel=1e-8, abs=0)


@pytest.mark.parametrize(("above", "below"), [(0, 0), (5, 5), (3, 4), (1, 9), (0, 6), (900, 1100)])
def test_sign_test_is_the_exact_binomial(above, below):
    n = above + below
    expected = min(1, 2 * sum(comb(n, i) for i in range(min(above, below) + 1)) / 2**n)
    assert sign_test_p(above, below) == pytest.approx(expected, rel=1e-9)


def test_sign_test_of_huge_counts_is_immediate():
    assert sign_test_p(10**14, 10**14 + 10**7) == pytest.approx(erfc(0.5), rel=1e-6)
