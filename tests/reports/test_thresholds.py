"""Each threshold that docs/statistics.md states, from both sides."""

import pytest

import xl_kappa as xk


@pytest.mark.parametrize(
    ("table", "is_noted"), [([[78, 10], [10, 2]], True), ([[77, 11], [10, 2]], False)]
)
def test_a_dominant_category_is_noted_from_80_percent_identical(table, is_noted):
    notes = " ".join(xk.kappa_report(table).notes)
    assert ("88%" in notes or "87%" in notes) == is_noted, notes
