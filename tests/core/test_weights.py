"""Each shortcut must equal the plain sums over the matrix that it stands for."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from xl_kappa.core.weights import Linear, Quadratic, Unweighted

places = st.lists(st.integers(-20, 20), min_size=1, max_size=7, unique=True)


@pytest.mark.parametrize(
    ("make", "gap"),
    [
        (lambda values: Unweighted(len(values)), lambda a, b: a != b),
        (Linear, lambda a, b: abs(a - b)),
        (Quadratic, lambda a, b: (a - b) ** 2),
    ],
)
@given(values=places, data=st.data())
def test_shortcuts(make, gap, values, data):
    totals = [data.draw(st.integers(1, 9)) for _ in values]
    weights = make(values)
    against = [sum(n * gap(a, b) for b, n in zip(values, totals, strict=True)) for a in values]
    assert weights.against(totals) == against
    assert weights.within(tuple(enumerate(totals))) == sum(map(int.__mul__, totals, against))
