"""The published data sets and the small ranges in tests/cases."""

import json
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
WORKBOOKS = ROOT / "workbooks"


def _load(name):
    return json.loads((ROOT / "tests" / "cases" / name).read_text(encoding="utf-8"))


CELL_CASES = _load("cells.json")
REFERENCE_CASES = _load("reference.json")
FINAL_MARK_CASES = _load("final_marks.json")
STATISTICS_CASES = _load("statistics.json")


def case_id(case):
    return case["id"]


def as_com(value):
    """An argument as xlwings' raw converter hands it over: floats, and errors as HRESULTs."""
    if isinstance(value, list):
        return [as_com(each) for each in value]
    if isinstance(value, dict):
        return {"#REF!": -2146826265, "#N/A": -2146826246}[value["error"]]
    return float(value) if isinstance(value, int) else value


def assert_cell(result, expected):
    if isinstance(expected, str):
        assert str(result) == expected
    else:
        assert result == pytest.approx(expected, abs=1e-12), getattr(result, "reason", "")


def ratings_of(case):
    """One row per item, with a table's categories named as its scale names them."""
    if case["kind"] == "ratings":
        return case["data"]
    labels = case["scale"] or range(1, len(case["data"]) + 1)
    return [
        [a, b]
        for a, row in zip(labels, case["data"], strict=True)
        for b, count in zip(labels, row, strict=True)
        for _ in range(count)
    ]
