"""Each threshold that docs/ranges.md states, from both sides."""

from collections import Counter

import pytest

import xl_kappa as xk
from xl_kappa.ratings.ranges import Block
from xl_kappa.ratings.reading import check_size
from xl_kappa.udfs import COHEN_KAPPA, KAPPA_STAT


def assert_counted(first, second, **options):
    """Every row is an item: kappa is the textbook's (Po − Pe) / (1 − Pe) over all of them."""
    n = len(first)
    po = sum(a == b for a, b in zip(first, second, strict=True)) / n
    second_totals = Counter(second)
    pe = sum(second_totals[mark] for mark in first) / n**2
    assert xk.cohen_kappa(first, second, **options) == pytest.approx((po - pe) / (1 - pe))


def assert_refused(reason, *arguments, function=xk.cohen_kappa, **options):
    with pytest.raises(xk.KappaError, match=reason):
        function(*arguments, **options)


def test_numbers_that_agree_to_15_digits_are_equal():
    marks = [1, 1, 2, 2]
    assert xk.cohen_kappa([1.000000000000001, 1, 2, 2], marks) == 1
    assert xk.cohen_kappa([1.00000000000001, 1, 2, 2], marks) == pytest.approx(0.6)


# Headers


def items_under(header, first, second, addresses=("", ""), scale=None):
    """How many items the two ranges hold, or else why they are refused."""
    ranges = [
        Block([[cell] for cell in (name, *marks)], address)
        for name, marks, address in zip(header, (first, second), addresses, strict=True)
    ]
    n = KAPPA_STAT("n", *ranges, None, scale)
    return getattr(n, "reason", n)


WORDS = list("PPFF"), list("PFFF")
NUMBERS = [7, 7, 4, 4], [7, 4, 4, 4]
IN_DOUBT = "a header, or an item"


def test_a_header_is_found_nowhere_else():
    assert items_under(("Mark", "Mark"), *WORDS) == 4
    assert items_under(("Mark", "Mark"), [*WORDS[0], "Mark"], [*WORDS[1], "P"]) == 6


def test_any_words_are_a_header_above_numbers_only():
    assert items_under(("Ana", "Luis"), *NUMBERS) == 4
    assert IN_DOUBT in items_under(("Ana", "Luis"), *WORDS)


def test_names_are_a_header_if_they_differ_and_top_whole_columns():
    assert items_under(("Ana", "Luis"), *WORDS, ("A:A", "B:B")) == 4
    assert IN_DOUBT in items_under(("Ana", "Ana"), *WORDS, ("A:A", "B:B"))
    assert IN_DOUBT in items_under(("Ana", "Luis"), *WORDS, ("A1:A5", "B1:B5"))


def test_names_are_a_header_if_they_differ_and_are_off_the_scale():
    assert items_under(("Ana", "Luis"), *WORDS, scale=["F", "P"]) == 4
    assert items_under(("Ana", "Luis"), *WORDS, scale=["F", "P", "Ana", "Luis"]) == 5
    assert "not on the scale" in items_under(("Ana", "Ana"), *WORDS, scale=["F", "P"])


def test_a_rare_first_code_is_an_item_if_another_item_has_one_too():
    assert IN_DOUBT in items_under(("X", "X"), *WORDS)
    assert items_under(("X", "X"), [*WORDS[0], "Y"], [*WORDS[1], "Y"]) == 6


# Doubts

FAR_BEYOND = "far beyond the other rows"


def with_first_rows(numbers, items, highest=3):
    """The numbers are the first rater's first marks. The other marks go from 0 to `highest`."""
    first = [item % (highest + 1) for item in range(items)]
    return [*numbers, *first[len(numbers) :]], first


def test_a_number_is_far_beyond_the_rest_from_ten_items_on():
    assert_counted(*with_first_rows([33], items=9))
    assert_refused(FAR_BEYOND, *with_first_rows([33], items=10))


def test_up_to_three_rows_are_far_beyond_the_rest():
    assert_refused(FAR_BEYOND, *with_first_rows([33] * 3, items=20))
    assert_counted(*with_first_rows([33] * 4, items=20))


@pytest.mark.parametrize("sign", [1, -1])
def test_a_number_far_beyond_the_rest_is_over_four(sign):
    assert_counted(*with_first_rows([sign * 4], items=12, highest=1))
    assert_refused(FAR_BEYOND, *with_first_rows([sign * 4.01], items=12, highest=1))


@pytest.mark.parametrize("sign", [1, -1])
def test_a_number_far_beyond_the_rest_is_over_three_times_any_other(sign):
    assert_counted(*with_first_rows([sign * 9], items=12))
    assert_refused(FAR_BEYOND, *with_first_rows([sign * 9.01], items=12))


# Each column adds up to 15, so its mean is 2.5.
SUMMED = [1, 2, 3, 4, 1, 4], [1, 3, 2, 4, 1, 4]


@pytest.mark.parametrize("summary", [15, 2.5])
def test_sums_and_means_are_looked_for_in_the_last_six_rows(summary):
    def marks(rows_below):
        return [[*column, summary, *[6] * rows_below] for column in SUMMED]

    assert_refused("sum or mean", *marks(5))
    assert_counted(*marks(6))


def test_a_mean_is_refused_only_if_it_is_finer_than_any_mark():
    assert_refused("sum or mean", [1, 2, 3, 4, 2.5], [1, 3, 2, 4, 2.5])
    assert_counted([1.5, 2, 3, 3.5, 2.5], [1.5, 3, 2, 3.5, 2.5])


def test_a_last_row_is_a_sum_of_three_items_or_more():
    assert_counted([2, 2, 4], [1, 3, 4])
    assert_refused("sum or mean", [2, 2, 1, 5], [1, 3, 1, 5])


def test_a_row_further_up_is_a_sum_of_six_items_or_more():
    assert_counted([1, 2, 3, 4, 1, 11, 2], [1, 3, 2, 4, 1, 11, 2])
    assert_refused("sum or mean", *[[*column, 15, 2] for column in SUMMED])


def test_a_count_beyond_the_marks_is_a_list_of_ids_from_five_items_on():
    assert_counted([1, 2, 3, 4], [1, 2, 1, 2])
    assert_refused("list of IDs", [1, 2, 3, 4, 5], [1, 2, 1, 2, 1])


def test_a_count_within_the_marks_is_a_list_of_ids_from_ten_items_on():
    def marks(items):
        return list(range(1, items + 1)), [2, *range(2, items + 1)]

    assert_counted(*marks(9))
    assert_refused("list of IDs", *marks(10))


def test_long_numbers_are_ids_if_all_are_over_three_times_any_mark():
    marks = [1, 2, 3, 1, 2]
    assert_counted([9, 20, 12, 40, 31], marks)
    assert_refused("list of IDs", [10, 20, 12, 40, 31], marks)


def test_rows_with_one_sum_are_counts_per_category_from_eight_items_on():
    rows = [[2, 0], [1, 1], [0, 2], [1, 1]] * 2
    # Po is 3/7, and the shares are 2/7, 3/7 and 2/7, so Pe is 17/49.
    assert xk.fleiss_kappa(rows[:7]) == pytest.approx(4 / 32)
    assert_refused("one column per category", rows, function=xk.fleiss_kappa)


def test_two_words_are_taken_for_one_from_five_items_on():
    def marks(times):
        return ["yes"] * times + ["no"] * 6, ["sí"] * times + ["no"] * 6

    assert xk.cohen_kappa(*marks(4)) == pytest.approx((0.6 - 0.36) / (1 - 0.36))
    with pytest.raises(xk.KappaError, match="sí"):
        xk.cohen_kappa(*marks(5))


def test_text_could_be_thousands_beside_marks_in_the_hundreds():
    assert xk.cohen_kappa(["1,520", 99, 99], [1.52, 99, 99]) == 1
    assert_refused("thousands or a decimal", ["1,520", 100, 100], [1.52, 100, 100])


def test_bare_totals_are_in_doubt_only_if_they_add_up():
    assert_refused("sums of the rest", [[4, 1, 5], [1, 4, 5], [5, 5, 10]])
    # Po is 18/41, and the totals are 11, 10, 20 and 10, 10, 21.
    assert COHEN_KAPPA([[4, 1, 6], [1, 4, 5], [5, 5, 10]]) == pytest.approx(108 / 1051)


# Limits


def test_a_table_has_up_to_2000_categories():
    def table(categories):
        """One row of counts, of which only the first is on the diagonal."""
        return [
            ["A \\ B", *map("code {}".format, range(categories))],
            ["code 0", *[1] * categories],
        ]

    assert xk.cohen_kappa(table(2000)) == 0
    assert_refused("more than 2000", table(2001))


def test_500_raters():
    assert xk.fleiss_kappa([[1] * 500, [2] * 500]) == 1
    assert_refused("limit is 500 raters", [[1] * 501, [2] * 501], function=xk.fleiss_kappa)


def test_20_million_cells():
    assert check_size(2, 10_000_000) is None
    assert_refused("20000000 cells", 3, 6_666_667, function=check_size)


@pytest.mark.parametrize("mark", [float, "code {}".format], ids=["numbers", "words"])
def test_2000_categories(mark):
    def marks(categories):
        return [list(map(mark, range(categories))) * 2] * 2

    assert xk.cohen_kappa(*marks(2000)) == 1
    assert_refused("more than 2000 different marks", *marks(2001))


def test_numbers_have_no_limit_where_they_are_not_categories():
    marks = list(range(2001)) * 2
    rows = list(zip(marks, marks, strict=True))
    assert xk.icc(rows) == 1
    for weights in ("linear", "quadratic"):
        assert xk.cohen_kappa(marks, marks, weights=weights) == 1
    for level in ("ordinal", "interval"):
        assert xk.krippendorff_alpha(rows, level=level) == 1
    for level in ("nominal", "ratio"):
        assert_refused("more than 2000", rows, function=xk.krippendorff_alpha, level=level)


def test_100_001_marks_on_a_scale():
    # With only two marks in use, weights change nothing: Po is 3/4 and Pe is 1/2.
    assert xk.cohen_kappa(*NUMBERS, scale="0-100000", weights="linear") == 0.5
    assert_refused("more than 100001 marks", *NUMBERS, scale="0-100001", weights="linear")


def test_numbers_from_16_digits_on_are_codes():
    assert xk.cohen_kappa([1, 10**15 - 1], [1, 10**15 - 1], weights="linear") == 1
    assert_refused("a word among numbers", [1, 10**15], [1, 10**15], weights="linear")
