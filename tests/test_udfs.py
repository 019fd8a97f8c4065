import inspect

import pytest

from tests.support.cases import CELL_CASES, as_com, assert_cell, case_id
from xl_kappa import udfs
from xl_kappa.errors import ErrorValue
from xl_kappa.formulas import FORMULAS


@pytest.mark.parametrize("case", CELL_CASES, ids=case_id)
def test_cell_case(case):
    result = getattr(udfs, case["formula"])(*as_com(case["args"]))
    assert_cell(result, case["expect"])
    if isinstance(case["expect"], str):
        assert isinstance(result, ErrorValue)
        assert len(result.reason) > 30


def test_the_examples_are_exact():
    assert udfs.COHEN_KAPPA([[40, 10], [5, 45]]) == 0.7
    assert udfs.KAPPA_PO_PE(0.8, 0.5) == 0.6
    assert udfs.KAPPA_PO_PE(0.8, 0.7) == 1 / 3


def test_every_formula_is_a_udf_with_its_arguments():
    for name, formula in FORMULAS.items():
        parameters = inspect.signature(getattr(udfs, name)).parameters
        assert list(parameters) == [argument.name for argument in formula.arguments]


def test_arguments_may_be_named():
    table = [[9, 2, 0], [3, 7, 1], [1, 2, 8]]
    assert udfs.COHEN_KAPPA(table, weights="quadratic") == pytest.approx(8 / 11)


def test_po_pe_works_cell_by_cell():
    assert udfs.KAPPA_PO_PE([[0.8], [0.4], [None]], 0.5) == [[0.6], [-0.2], ["#VALUE!"]]
    assert udfs.KAPPA_PO_PE([[0.8, 1]], [[0.5, 1]]) == [[0.6, "#DIV/0!"]]
    assert udfs.KAPPA_PO_PE([[0.8, 1]], [[0.5], [1]]) == "#N/A"
