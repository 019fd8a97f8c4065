"""Columns as people select them. A and B agree on 6 of 8, with Pe = 34/64, so kappa is 7/15."""

from datetime import date
from decimal import Decimal

import numpy as np
import pandas as pd
import pytest

from xl_kappa import KappaError, cohen_kappa, fleiss_kappa, kappa_report, kappa_table
from xl_kappa.ratings.places import SHEET_ROWS
from xl_kappa.ratings.ranges import Block
from xl_kappa.ratings.scale import read_scale
from xl_kappa.udfs import COHEN_KAPPA, FLEISS_KAPPA, KAPPA_STAT

A, B = list("PPFFPFPP"), list("PFFFPPPP")
KAPPA = pytest.approx(7 / 15)
NUMBERS_A, NUMBERS_B = ([{"P": 7, "F": 4}[mark] for mark in marks] for marks in (A, B))


def whole(cells, letter):
    return Block([[cell] for cell in cells], f"${letter}:${letter}")


@pytest.mark.parametrize(
    "top",
    [
        (["Ana"], ["Luis"]),
        (["Nota"], ["Nota"]),
        (["Class 3B", None, "Ana"], [None, None, "Luis"]),
        (["Ana", "Mark"], ["Luis", "Mark"]),
        ([], []),
    ],
)
def test_whole_columns(top):
    first, second = whole(top[0] + A, "A"), whole(top[1] + B + [None] * 5, "B")
    assert COHEN_KAPPA(first, second) == KAPPA
    assert KAPPA_STAT("skipped", first, second) == 0


@pytest.mark.parametrize(
    "top", [(["Merit"], ["Merit"]), (["Teacher:", "Ana"], ["Eva", "Luis"])], ids=str
)
def test_whole_columns_are_no_reason_to_drop_a_row_in_doubt(top):
    assert (
        "a header, or an item" in COHEN_KAPPA(whole(top[0] + A, "A"), whole(top[1] + B, "B")).reason
    )


@pytest.mark.parametrize(
    "top", [("Rater 1", "Rater 2"), ("Calificación",) * 2, ("coder_a", "coder_b")]
)
def test_words_for_a_header(top):
    assert COHEN_KAPPA([top[0], *A], [top[1], *B]) == KAPPA


def test_whole_columns_that_a_host_did_not_clip():
    first, second = (
        [[cell] for cell in cells] + [[None]] * (SHEET_ROWS - 9)
        for cells in (["Ana", *A], ["Luis", *B])
    )
    assert COHEN_KAPPA(first, second) == KAPPA


def test_a_header_names_the_raters_in_any_number():
    rows = [["Ana", "Luis", "Eva"], *zip(NUMBERS_A, NUMBERS_B, NUMBERS_A, strict=True)]
    assert FLEISS_KAPPA(rows) == fleiss_kappa(rows[1:])


def test_python_takes_no_row_for_a_header():
    assert kappa_report(["Ana", *A], ["Luis", *B]).n == 9
    with pytest.raises(KappaError, match='"Ana" in item 1 of data is a word among'):
        kappa_report(["Ana", *NUMBERS_A], ["Luis", *NUMBERS_B])


@pytest.mark.parametrize(
    ("first", "second", "reason"),
    [
        (["Merit", *A, "Pp"], ["Merit", *B, "P"], "a header, or an item"),
        (["Grade B", *A], ["Grade B", *B], "a header, or an item"),
        (["Class 3B", *A], [None, *B], "a header, or an item"),
        (
            ["Ana", "NP", *NUMBERS_A],
            ["Luis", "NP", *NUMBERS_B],
            '"NP" in item 2 of range is a word',
        ),
        ([*NUMBERS_A, "-"], [*NUMBERS_B, None], "absent, or a mark"),
        ([*A, 8], [*B, 8], "8 in item 9 of range is a number among words"),
        (
            [*NUMBERS_A, 5, 77, 99, 99],
            [*NUMBERS_B, 5, 7, 99, 6],
            "99 in item 11 of range is far beyond",
        ),
        ([*NUMBERS_A, 5, -99], [*NUMBERS_B, 5, -99], "-99 in item 10 of range is far beyond"),
        (["Script", *"stuvwxyz"], ["Ana", *NUMBERS_B], "like a list of IDs"),
        ([*A, "P."], [*B, "P"], "a full stop"),
        ([*A, "\uff30"], [*B, "P"], "the form of a letter"),
        ([3, 1, 2, 6, 5, 4, 7], [1, 2, 2, 1, 3, 3, 1], "like a list of IDs"),
        ([20231045 + 17 * n * n for n in range(8)], NUMBERS_B, "like a list of IDs"),
        ([f"text {n}" for n in range(5000)], ["P", "F"] * 2500, "more than 2000 different marks"),
        (["Ana", *A, "x", "y"], ["Luis", *B, "x", "y"], "a header, or an item"),
        ([*NUMBERS_A, None, 47], [*NUMBERS_B, None, 47], "sum or mean"),
        ([*NUMBERS_A, 5.88], [*NUMBERS_B, 5.88], "sum or mean"),
        ([*NUMBERS_A, 47, 5.875, 1.55], [*NUMBERS_B, 47, 5.875, 1.55], "sum or mean"),
        (list(range(24)), NUMBERS_B * 3, "like a list of IDs"),
        (list(range(50_000)), [1, 2] * 25_000, "like a list of IDs"),
        (["1,200", "950", "950"], ["1,200", "950", "800"], "thousands or a decimal"),
        ([1.1, "1.10", 2], [1.1, 1.1, 2], "one number, or two codes"),
        (A * 2, [mark.replace("P", "Pass") for mark in B * 2], 'only the other "Pass"'),
        ([["P", "F"], ["P", "P"]], ["P", "F"], "use FLEISS_KAPPA"),
        ([[9, 2], [3, 7]], "linear", "leave that argument empty"),
    ],
)
def test_refusals(first, second, reason):
    assert reason in COHEN_KAPPA(first, second).reason


def test_a_short_run_of_marks_is_no_sum():
    assert COHEN_KAPPA([1, 2, 3], [1, 2, 3]) == 1


@pytest.mark.parametrize(
    ("passes", "fails"),
    [
        ((True, "TRUE"), (False, "falso")),
        ((Decimal("2.50"), "2,5"), (1, "01")),
        (("50%", 0.5), ("−1", -1)),
        (("Muy  bien", "\ufeffmuy bien"), ("Straße", "STRASSE")),
        ((date(2027, 1, 2),) * 2, (date(2027, 2, 1),) * 2),
        (("1234567890123456789",) * 2, ("1234567890123456788",) * 2),
    ],
)
def test_spellings_of_one_mark(passes, fails):
    first, second = (
        [(passes if mark == "P" else fails)[i] for mark in marks] for i, marks in enumerate((A, B))
    )
    assert cohen_kappa(first, second) == KAPPA


def test_a_label_on_a_skipped_item_is_no_category_of_the_table():
    report = kappa_report([*NUMBERS_A, 10], [*NUMBERS_B, None], weights="linear")
    assert (report.kappa, report.pabak, report.po) == (KAPPA, 0.5, 0.75)


@pytest.mark.parametrize("repeats", [1, 100, 200])
def test_float32_is_the_number_that_it_shows(repeats):
    marks = [0.1, 0.2] * repeats
    array = np.array(marks, "float32")
    for given in (array, list(array), pd.Series(array), pd.Series(array, dtype="Float32")):
        assert cohen_kappa(given, marks) == 1
    assert cohen_kappa(marks, marks, scale=array[:2]) == 1
    assert fleiss_kappa(pd.DataFrame({"a": array, "b": marks})) == 1


@pytest.mark.parametrize(
    ("text", "marks"),
    [
        ("0-2", [0, 1, 2]),
        ("0 – 1:0,5", [0, 0.5, 1]),
        ("-1..1", [-1, 0, 1]),
        ("0.1-0.3:0.1", [0.1, 0.2, 0.3]),
    ],
)
def test_a_scale_as_one_text(text, marks):
    assert list(read_scale(text).labels) == marks


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("10-0", "does not climb"),
        ("0-10:3", "whole steps"),
        ("0-1:0", "whole steps"),
        ("0-999999999", "more than"),
        ("Pass", "two marks"),
    ],
)
def test_bad_scales(text, reason):
    assert reason in COHEN_KAPPA(NUMBERS_A, NUMBERS_B, None, text).reason


def test_many_raters_refuse_a_column_of_names_and_a_matrix_of_counts():
    with pytest.raises(KappaError, match="like a list of IDs"):
        fleiss_kappa(list(zip("stuvwxyz", A, B, strict=True)))
    with pytest.raises(KappaError, match="match none of another's"):
        fleiss_kappa(list(zip("xyxyxyxy", A, B, strict=True)))
    with pytest.raises(KappaError, match="one column per category"):
        fleiss_kappa([[5, 0, 0], [2, 3, 0], [1, 1, 3], [0, 0, 5]] * 3)


def test_series_in_another_order_are_not_paired_by_position():
    with pytest.raises(KappaError, match="another order"):
        cohen_kappa(pd.Series(A), pd.Series(B).sort_values())


@pytest.mark.parametrize("data", ["PPFF", {"P", "F"}, {"a": 1}, 7, [{"a": 1}] * 8])
def test_what_is_not_ratings(data):
    with pytest.raises(KappaError, match="Give a list"):
        cohen_kappa(data, B)


@pytest.mark.parametrize("last", ["A", "M", "Z"])
def test_a_word_that_comes_late_in_an_array_is_a_category(last):
    first, second = [*A * 1300, last], [*B * 1300, "P"]
    assert kappa_table(np.array(first), np.array(second)) == kappa_table(first, second)
    assert cohen_kappa(np.array(first), second) == cohen_kappa(first, second)
