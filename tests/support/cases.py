"""The published data sets and the small ranges in tests/cases."""

import json
from pathlib import Path

ROOT = Path(__file__).parents[2]


def _load(name):
    return json.loads((ROOT / "tests" / "cases" / name).read_text(encoding="utf-8"))


CELL_CASES = _load("cells.json")
REFERENCE_CASES = _load("reference.json")


def case_id(case):
    return case["id"]
