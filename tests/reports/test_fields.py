"""Each kind of report declares the fields that it holds, so that an editor can complete them."""

import pickle
from dataclasses import FrozenInstanceError
from inspect import get_annotations
from types import UnionType
from typing import get_args, get_origin

import pytest

import xl_kappa as xk
from tests.support.marks import ANA, EVA, LUIS, rows

TABLE = [[40, 10], [5, 45]]
NUMBERS = rows(ANA, LUIS, EVA)
BLANKS = [[1, 2, None], [3, None, 3], [None, 5, 7], [8, None, None]]
WORDS = [list("aab"), list("bbb"), list("aaa"), list("cbc")]
CALLS = [
    (xk.kappa_report, [ANA, LUIS], {"weights": "quadratic"}),
    (xk.kappa_report, [list("aabc"), list("abbc")], {}),
    (xk.kappa_report, [TABLE], {}),
    (xk.kappa_report, [[[0.4, 0.1], [0.05, 0.45]]], {"weights": "linear"}),
    (xk.kappa_report, [["a"], ["b"]], {"scale": ["a", "b"]}),
    (xk.agreement_report, [NUMBERS], {}),
    (xk.agreement_report, [BLANKS], {}),
    (xk.agreement_report, [WORDS], {}),
    (xk.agreement_report, [WORDS[:1]], {}),
    (xk.icc_report, [NUMBERS], {}),
    (xk.icc_report, [BLANKS], {}),
    (xk.icc_report, [rows(ANA, LUIS)], {}),
    (xk.rater_report, [NUMBERS], {}),
    (xk.rater_report, [WORDS], {}),
    (xk.rater_report, [rows(ANA, LUIS), EVA], {}),
    (xk.kappa_compare, [TABLE, None, [[20, 8], [7, 15]]], {}),
    (xk.kappa_compare, [ANA, LUIS, ANA, EVA], {"paired": True}),
    (xk.kappa_codes, [[["cost; time", "time"], ["cost", "-"], ["cost", "cost"]]], {}),
]


def has_type(value, declared):
    if isinstance(declared, UnionType):
        return any(has_type(value, choice) for choice in get_args(declared))
    if get_origin(declared) is tuple:
        member = get_args(declared)[0]
        return isinstance(value, tuple) and all(has_type(part, member) for part in value)
    if declared is float:
        return isinstance(value, int | float)
    return isinstance(value, get_origin(declared) or declared)


@pytest.mark.parametrize(("function", "arguments", "options"), CALLS)
def test_a_report_holds_exactly_the_fields_that_its_class_declares(function, arguments, options):
    report = function(*arguments, **options)
    assert type(report) is get_annotations(function, eval_str=True)["return"]
    declared = get_annotations(type(report), eval_str=True)
    assert set(declared) == set(report.fields)
    for name, value in report.fields.items():
        assert getattr(report, name) is value
        assert has_type(value, declared[name]), name


def test_every_kind_of_report_is_tried():
    tried = {get_annotations(function, eval_str=True)["return"] for function, _, _ in CALLS}
    assert tried == set(xk.Report.__subclasses__())


def test_a_report_cannot_be_changed():
    with pytest.raises(FrozenInstanceError):
        xk.kappa_report(TABLE).kappa = 1


def test_a_report_can_be_pickled():
    report = xk.kappa_report(TABLE)
    assert pickle.loads(pickle.dumps(report)) == report
