"""The thresholds of who stands out, as docs/statistics.md states them, from both sides."""

from xl_kappa.core.standing import is_shifted, missing_most


def test_a_shift_is_at_least_half_an_sd():
    def is_named(gap):
        return is_shifted(gap, se=0.01, sd=2, freedom=10, raters=2, confidence=0.95)

    assert is_named(1)
    assert not is_named(0.99)


def test_a_shift_passes_a_one_sided_t_test_widened_for_the_raters():
    """Tables of Student's t on 10 degrees of freedom give 2.764 at 1 − 0.05/5."""

    def is_named(gap):
        return is_shifted(gap, se=1, sd=1, freedom=10, raters=5, confidence=0.95)

    assert is_named(2.77)
    assert not is_named(2.76)


def erratic(miss, items):
    """Raters 0 and 1 always miss by 1, and rater 2 by `miss`."""
    return missing_most({0: ([1], [20]), 1: ([1], [20]), 2: ([miss], [items])}, 0.95)


def test_an_erratic_rater_misses_by_half_as_much_again():
    assert erratic(1.5, items=20) == [2]
    assert erratic(1.49, items=20) == []


def test_an_erratic_rater_has_five_items_or_more():
    assert erratic(3, items=5) == [2]
    assert erratic(3, items=4) == []
