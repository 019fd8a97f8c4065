"""Invariants that hold for every measure. A new one joins by being a formula."""

import random

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

import xl_kappa as xk
from xl_kappa import KappaError, udfs
from xl_kappa.formulas import FORMULAS

SCALE = [1, 2, 3, 4, 5]
WORDS = {1: "zeta", 2: "Ñu", 3: "=x", 4: "A*", 5: "1-2", None: None}

# Every formula that returns one coefficient, with each of its weightings or levels.
MEASURES = [
    (name, {option: value})
    for name, formula in FORMULAS.items()
    for option, values in (
        ("weights", [None, "linear", "quadratic"]),
        ("level", ["nominal", "ordinal", "interval"]),
        ("form", [None, "1"]),
    )
    for value in values
    if option in [argument.name for argument in formula.arguments] and formula.shape == "number"
]
every_measure = pytest.mark.parametrize(("name", "options"), MEASURES, ids=str)
marks = st.sampled_from([*SCALE, None])
ratings = st.lists(st.tuples(marks, marks, marks), min_size=2, max_size=25)


def measure(name, options, rows, scale=SCALE):
    data = list(zip(*rows, strict=True))[:2] if name == "COHEN_KAPPA" else [rows]
    try:
        return getattr(xk, name.lower())(*data, scale=scale, **options)
    except KappaError as error:
        return error.code


def same(value):
    return value if isinstance(value, str) else pytest.approx(value, abs=1e-12)


def test_the_registry_holds_the_five_measures():
    assert len({name for name, _ in MEASURES}) == 5


@every_measure
@given(rows=ratings)
def test_swapping_raters(name, options, rows):
    swapped = [(b, a, c) for a, b, c in rows]
    assert measure(name, options, swapped) == same(measure(name, options, rows))


@every_measure
@given(rows=ratings, seed=st.integers())
def test_reordering_items(name, options, rows, seed):
    shuffled = random.Random(seed).sample(rows, len(rows))
    assert measure(name, options, shuffled) == same(measure(name, options, rows))


@every_measure
@given(rows=ratings)
def test_renaming_labels(name, options, rows):
    renamed = [[WORDS[mark] for mark in row] for row in rows]
    words = [WORDS[mark] for mark in SCALE]
    assert measure(name, options, renamed, words) == same(measure(name, options, rows))


@every_measure
@given(rows=ratings)
def test_never_above_one_and_one_only_for_full_agreement(name, options, rows):
    value = measure(name, options, rows)
    compared = [row[:2] for row in rows] if name == "COHEN_KAPPA" else rows
    agree = all(len(set(row) - {None}) <= 1 for row in compared)
    assert value == "#DIV/0!" or (value == pytest.approx(1) if agree else value < 1)


@every_measure
@given(rows=ratings)
def test_formula_equals_python(name, options, rows):
    data = [[[row[i]] for row in rows] for i in (0, 1)] if name == "COHEN_KAPPA" else [rows]
    assert getattr(udfs, name)(*data, scale=[SCALE], **options) == same(
        measure(name, options, rows)
    )


@pytest.mark.parametrize("weights", [None, "linear", "quadratic"])
@given(rows=ratings)
def test_table_against_ratings(weights, rows):
    a, b, _ = zip(*rows, strict=True)
    expected = measure("COHEN_KAPPA", {"weights": weights}, rows)
    table = [[list(zip(a, b, strict=True)).count((i, j)) for j in SCALE] for i in SCALE]
    assert udfs.COHEN_KAPPA(table, None, weights, SCALE) == same(expected)
    if not isinstance(expected, str):
        assert xk.cohen_kappa(xk.kappa_table(a, b, scale=SCALE), weights=weights) == same(expected)


@given(table=st.lists(st.tuples(st.integers(0, 9), st.integers(0, 9)), min_size=2, max_size=2))
def test_kappa_table_survives_a_last_category_that_looks_like_totals(table):
    rows = [[*row, sum(row)] for row in table]
    rows.append([sum(column) for column in zip(*rows, strict=True)])
    pairs = [
        (a, b)
        for a, row in zip("abc", rows, strict=True)
        for b, n in zip("abc", row, strict=True)
        for _ in range(n)
    ]
    if pairs:
        a, b = zip(*pairs, strict=True)
        assert udfs.COHEN_KAPPA(xk.kappa_table(a, b)) == xk.cohen_kappa(a, b)


@every_measure
@pytest.mark.parametrize("raters", [3, 12])
@pytest.mark.parametrize("values", [[1, 2, 3], [0.1, 0.3, 2.5], [-7, 10**7, 3], list(range(40))])
def test_arrays_equal_lists(name, options, raters, values):
    generator = random.Random(raters)
    rows = [[generator.choice([*values, None]) for _ in range(raters)] for _ in range(100)]
    expected = measure(name, options, rows, None)
    array = np.array(rows, float)
    frames = [
        pd.DataFrame(array),
        pd.DataFrame(rows, dtype="string"),
        pd.DataFrame(array).astype("category"),
    ]
    masked = np.ma.masked_equal(np.nan_to_num(array, nan=99), 99)
    for whole in (array, array.astype("float32"), masked, np.array(rows, object), *frames):
        table = whole.iloc if hasattr(whole, "iloc") else whole
        data = [table[:, 0], table[:, 1]] if name == "COHEN_KAPPA" else [whole]
        assert getattr(xk, name.lower())(*data, **options) == same(expected)


cells = st.one_of(
    st.none(),
    st.booleans(),
    st.integers(-1, 4),
    st.floats(),
    st.sampled_from(
        ["", "a", "A ", "á", "b", "1,5", "1.50", "Total", "NA", "#REF!", "linear", "n"]
    ),
)
ranges = st.integers(1, 4).flatmap(
    lambda width: st.lists(st.lists(cells, min_size=width, max_size=width), min_size=1, max_size=6)
)


@pytest.mark.parametrize("formula", FORMULAS.values(), ids=FORMULAS)
@given(data=st.data())
def test_any_cells_give_a_result_or_an_error_value(formula, data):
    values = [
        data.draw(st.one_of(st.none(), st.none(), cells, ranges) if argument.optional else ranges)
        for argument in formula.arguments
    ]
    result = formula(*values)
    rows = result if isinstance(result, list) else [[result]]
    assert len({len(row) for row in rows}) == 1
    assert all(isinstance(cell, (str, int, float)) and cell == cell for row in rows for cell in row)


@every_measure
@pytest.mark.parametrize("raters", [2, 12])
@pytest.mark.parametrize("size", [3, 40])
def test_text_in_any_container(name, options, raters, size):
    generator = random.Random(size)
    scale = [f"mark {number}" for number in range(size)]
    rows = [[generator.choice([*scale, "", " MARK 1"]) for _ in range(raters)] for _ in range(200)]
    frame = pd.DataFrame(rows).astype({0: "category"})
    results = [measure(name, options, rows, scale)]
    for whole in (np.array(rows), frame):
        table = getattr(whole, "iloc", whole)
        data = [table[:, 0], table[:, 1]] if name == "COHEN_KAPPA" else [whole]
        results.append(getattr(xk, name.lower())(*data, scale=scale, **options))
    headed = [[f"Rater {number}" for number in range(raters)], *rows, [None] * raters]
    data = [[[row[i]] for row in headed] for i in (0, 1)] if name == "COHEN_KAPPA" else [headed]
    results.append(getattr(udfs, name)(*data, scale=scale, **options))
    assert results == [same(results[0])] * 4
    assert isinstance(results[0], float)


def test_a_missing_value_of_pandas_does_not_hide_a_typo():
    given = pd.Series([None, *["Pass", "Fail"] * 20, "Fial"], dtype="string")
    assert (
        "item 42" in xk.kappa_report(given, given.fillna("Fail").replace("Fial", "Fail")).notes[1]
    )
