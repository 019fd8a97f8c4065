"""Each threshold that docs/ranges.md states, from both sides."""

import pytest

import xl_kappa as xk


def test_two_words_are_taken_for_one_from_five_items_on():
    def marks(times):
        return ["yes"] * times + ["no"] * 6, ["sí"] * times + ["no"] * 6

    assert xk.cohen_kappa(*marks(4)) == pytest.approx((0.6 - 0.36) / (1 - 0.36))
    with pytest.raises(xk.KappaError, match="sí"):
        xk.cohen_kappa(*marks(5))
