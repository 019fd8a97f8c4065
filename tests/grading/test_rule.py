"""The rule for final marks: the worked cases in Python and in the sheet, and seeded classes."""

from dataclasses import replace
from itertools import groupby

import pytest

from tests.support.cases import FINAL_MARK_CASES
from tests.support.classes import Class
from tests.support.grading import fitted, script, write
from tests.support.spreadsheets import ENGINES, calculate, only_in_ci
from xl_kappa.files.records import SUMMARY
from xl_kappa.grading import vocabulary
from xl_kappa.grading.check import fault_on_setup
from xl_kappa.grading.class_list import is_summary
from xl_kappa.grading.plan import Grade, Plan, RubricLine
from xl_kappa.grading.rule import outcomes
from xl_kappa.grading.statuses import REMEDIES, Status
from xl_kappa.ratings.scale import read_scale

NOT_BUILT = {"panel", "marker_weights", "adjustments"}
# Worked by hand from docs/grading.md, in the form of the shared cases.
MORE_CASES = [
    ({"rounding": "up", "highest": 9.5}, {"marks": [9.2, 9.2]}, "same mark", 9.5),
    ({"rounding": "down", "lowest": 0.5, "highest": 9}, {"marks": [0.7, 0.7]}, "same mark", 0.5),
    (
        {"rounding": "nearest", "lowest": -5, "tolerance": 1},
        {"marks": [-3, -2]},
        "within tolerance",
        -2,
    ),
    ({}, {"marks": [58, 70], "agreed": 58}, "agreed", 58),
    ({}, {"marks": [58, 70], "agreed": 70}, "agreed", 70),
    ({}, {"marks": [58, 70], "third": 70}, "settled by a third mark", 70),
    ({}, {"marks": [58, 70], "agreed": 0.65}, "fault", None),
    ({}, {"marks": [58, 70], "agreed": 101}, "fault", None),
    ({}, {"marks": [58, None], "third": 60}, "incomplete", None),
    ({}, {"marks": [None, 58]}, "incomplete", None),
    ({}, {"marks": [58, None]}, "needs a second mark", None),
    ({}, {"marks": ["abs", "abs"], "agreed": 0}, "agreed", 0),
    ({}, {"marks": ["abs", 40], "agreed": 40}, "fault", None),
    ({}, {"marks": [40, 40], "agreed": "abs"}, "fault", None),
    ({}, {"marks": [1, 1]}, "same mark", 1),
    ({}, {"marks": ["65%", 65]}, "fault", None),
    ({}, {"marks": ["-0", 0]}, "fault", None),
    ({}, {"marks": [".", 0]}, "fault", None),
    ({}, {"marks": ["1.2.3", 12.3]}, "fault", None),
    ({}, {"marks": ["1e1", 10]}, "fault", None),
    ({}, {"marks": ["7 5", 75]}, "fault", None),
    ({}, {"marks": ["(5)", 5]}, "fault", None),
    ({}, {"marks": ["66.66666666666667", 66]}, "fault", None),
    ({}, {"marks": ["007,", " 7.0 "]}, "same mark", 7),
    ({}, {"name": "Student name", "marks": ["Ana", "Luis"]}, "fault", None),
    ({}, {"name": "Total:", "marks": [71, 71]}, "fault", None),
    ({}, {"name": "Suma", "marks": [71, 71]}, "same mark", 71),
    ({}, {"name": "N", "marks": [71, 71]}, "same mark", 71),
    ({"highest": 49}, {"marks": [0.5, 0.5]}, "same mark", 0.5),
    ({"highest": 50}, {"marks": [0.5, 0.5]}, "fault", None),
    ({"scale": "0-100:0.5"}, {"marks": [58, 70], "third": 0.65}, "fault", None),
    ({"scale": "0-100:0.5"}, {"marks": [58, 70], "third": 60.25}, "settled by a third mark", 60.25),
    ({"scale": "0-10:0.01"}, {"marks": [5.005, 5]}, "fault", None),
    ({"scale": "0-10:0.01"}, {"marks": [5.01, 5.01]}, "same mark", 5.01),
    ({"third": "with the closer"}, {"marks": [58, 70], "third": 64}, "settled by a third mark", 64),
    ({"criteria_highest": [2, 60]}, {"marks": [[1, 0.5], [1, 0.5]]}, "fault", None),
    ({"criteria_highest": [2, 60]}, {"marks": [[0.5, 0], [0.5, 0]]}, "same mark", 0.5),
    ({"criteria_highest": [2, 60]}, {"marks": [[3, 9], [1, 9]]}, "fault", None),
    ({"criteria_highest": [2, 60]}, {"marks": [[1, None], [1, 9]]}, "incomplete", None),
    ({"criteria_highest": [2, 60]}, {"marks": [["abs", None], [None, None]]}, "absent", None),
    (
        {"scale": "0-4:0.5", "criteria_weights": [1, 0.5], "rounding": "up"},
        {"marks": [[3, 2.5], [3, 2.5]]},
        "same mark",
        4.5,
    ),
    (
        {"scale": "0-6:2", "criteria_weights": [1, 0.5], "rounding": "nearest"},
        {"marks": [[4, 2], [4, 2]]},
        "same mark",
        5,
    ),
    ({"scale": [0, 2, 5, 10], "tolerance": 3}, {"marks": [5, 2]}, "within tolerance", 5),
    ({"scale": [0, 2, 5, 10], "tolerance": 3}, {"marks": [10, 5]}, "to settle", None),
    ({"scale": [10, 5, 2, 0], "tolerance": 3}, {"marks": [5, 2]}, "within tolerance", 2),
]
CASES = [case for case in FINAL_MARK_CASES if not NOT_BUILT & case["setup"].keys()]
CASES += [
    dict(zip(("setup", "script", "status", "final"), case, strict=True)) for case in MORE_CASES
]
SETTINGS = {"take": "within", "across_boundary": "boundary", "sample": "share"}
CHOICES = {
    "beyond": "settled",
    "settle": "settled",
    "with both": "both",
    "with the closer": "closer",
}
# The cases give each status's meaning, not its wording.
MEANINGS = {
    **dict.fromkeys(REMEDIES, "fault"),
    Status.GRADES_DIFFER: "to settle",
    Status.AGREED_OUTSIDE: "agreed, outside both",
}


def plan_of(setup, cases):
    """One workbook for the cases that share their settings, with a script for each at its top."""
    plan, setup = Plan(), dict(setup)
    if scale := setup.pop("scale", None):
        plan = plan.with_scale(list(read_scale(scale).labels.values()))
    highest, weights = setup.pop("criteria_highest", None), setup.pop("criteria_weights", None)
    nothing = [None] * len(highest or weights or ())
    lines = enumerate(zip(highest or nothing, weights or nothing, strict=True))
    grades = [Grade(*each) for each in setup.pop("grades", {}).items()]
    scripts, copies = [], []
    for number, case in enumerate(cases):
        given = case["script"]
        marks = [
            ["" if cell is None else cell for cell in (own if isinstance(own, list) else [own])]
            for own in given["marks"]
        ]
        item = "" if "name" in given else f"S{number}"
        settling = given.get("third", ""), given.get("agreed", "")
        scripts.append(script(item, *marks, *settling, name=given.get("name", "")))
        if given.get("id_is_repeated"):
            copies.append(script(item.lower(), 50, 50))
    return replace(
        plan,
        grades=grades or plan.grades,
        rubric=[RubricLine(f"c{at}", *line) for at, line in lines],
        scripts=scripts + copies,
        is_fitted=True,
        **{SETTINGS.get(name, name): CHOICES.get(value, value) for name, value in setup.items()},
    )


def meaning(status):
    return MEANINGS.get(status, status.value.say())


def final(case):
    return "" if case["final"] is None else pytest.approx(case["final"], abs=1e-9)


@pytest.mark.parametrize("case", CASES, ids=str)
def test_a_case_in_python(case):
    plan = plan_of(case["setup"], [case])
    outcome = outcomes(plan)[0]
    assert (fault_on_setup(plan), meaning(outcome.status), outcome.final) == (
        None,
        case["status"],
        final(case),
    )


@pytest.mark.parametrize("engine", ENGINES)
def test_the_cases_in_the_sheet(request, engine, tmp_path):
    only_in_ci(engine)
    ordered = sorted(CASES, key=lambda case: str(case["setup"]))
    groups = [(setup, list(cases)) for setup, cases in groupby(ordered, lambda case: case["setup"])]
    plans = [plan_of(*group) for group in groups]
    jobs = [(write(tmp_path / f"case{at}.xlsx", plan), []) for at, plan in enumerate(plans)]
    statuses = {status.value.say(): meaning(status) for status in Status}
    for (_, cases), sheet in zip(groups, calculate(request, engine, jobs), strict=True):
        assert sheet.errors() == []
        assert bool(sheet.banner) == any(case["status"] == "fault" for case in cases), sheet.banner
        rows = zip(
            cases, sheet.column("Status"), sheet.column("Final mark"), sheet.finals, strict=False
        )
        for case, status, mark, listed in rows:
            found = statuses[status.partition(" (")[0]], mark, listed[2]
            assert found == (case["status"], final(case), final(case)), case


@pytest.mark.parametrize("seed", range(120))
def test_seeded_classes_against_the_rule_in_fractions(seed):
    given = Class(seed)
    plan = given.plan()
    assert fault_on_setup(plan) is None
    for typed, outcome in zip(given.scripts.values(), outcomes(plan), strict=True):
        assert [outcome.final, outcome.grade] == given.shown(*typed), typed


@pytest.mark.parametrize(("share", "asked"), [(0.2, [32, 37, 42]), (0.21, [31, 35, 39, 43])])
def test_a_sample_is_spread_evenly_and_its_size_is_rounded_up(share, asked):
    """A fifth of 15 is 3, and 21% is 3.15."""
    firsts = [*range(44, 29, -1)]
    found = outcomes(fitted([(f"S{mark}", mark) for mark in firsts], share=share))
    assert [each.status for each in found] == [
        Status.SECOND_NEEDED if mark in asked else Status.NOT_IN_SAMPLE for mark in firsts
    ]


def test_the_workbooks_summaries_are_left_out_of_a_class_list_too():
    assert [words for words in vocabulary.SUMMARIES if not is_summary(words)] == []
    for name in ("Max", "Min", "Máximo", "Suma", "N"):
        assert (bool(SUMMARY.fullmatch(name.lower())), is_summary(name)) == (True, False)
