"""Seeded classes in each form, as we write them. Three engines must give the core's figures."""

import json
import re

import pytest

from tests.support.classes import FORMS, Class
from tests.support.grading import write
from tests.support.spreadsheets import ENGINES, calculate, in_formulon, only_in_ci
from xl_kappa import icc, kappa_report, rater_report
from xl_kappa.grading.stored_words import CHOICES

SEEDS = range(16)
# On a short scale, which takes the least time.
QUICK = {"formulon": (3,)}


def close(expected):
    return pytest.approx(expected, abs=1e-9)


@pytest.fixture(scope="module")
def calculated(request, tmp_path_factory):
    """A seed's class, and its workbook in an engine. LibreOffice does them all in one go."""
    folder, done = tmp_path_factory.mktemp("classes"), {}

    def of(engine, seed):
        if seed not in QUICK.get(engine, ()):
            only_in_ci(engine)
        if (engine, seed) not in done:
            seeds = SEEDS if engine == "libreoffice" else [seed]
            jobs = [Class(each).job(folder / f"{each}.xlsx") for each in seeds]
            sheets = calculate(request, engine, jobs)
            done.update(zip([(engine, each) for each in seeds], sheets, strict=True))
        return Class(seed), done[engine, seed]

    return of


def test_the_classes_try_every_choice_and_form():
    classes = list(map(Class, SEEDS))
    for tag in CHOICES.keys() - {"kind"}:
        assert {given.settings[tag] for given in classes} == set(CHOICES[tag])
    assert {given.form for given in classes if given.words} >= set(FORMS[1:])


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("engine", ENGINES)
def test_a_class(calculated, engine, seed):
    given, sheet = calculated(engine, seed)
    assert (sheet.banner, sheet.errors()) == ("", [])
    check_final_marks(given, sheet)
    check_figures(given, sheet)
    check_markers(given, sheet)


def check_final_marks(given, sheet):
    expected = [[item, "", *given.shown(*script)] for item, script in given.scripts.items()]
    assert sheet.finals == expected
    assert sheet.column("Final mark")[: len(expected)] == [row[2] for row in expected]
    finals = [given.final(*script) for script in given.scripts.values()]
    assert sheet["Left to settle"] == finals.count("to settle")
    assert sheet["Absentees"] == sum("absent" in first for first, *_ in given.scripts.values())


def check_figures(given, sheet):
    pairs, weights = given.pairs(), given.settings["weights"]
    a, b = ([float(mark) for mark in marks] for marks in zip(*pairs, strict=True))
    any_mark = sorted({*a, *b, *(step / 20 for step in range(-40, 2001))})
    report = numbers = kappa_report(
        a, b, weights=weights, scale=any_mark if weights != "none" else None
    )
    if given.grades:
        graded = [list(map(given.grade, marks)) for marks in zip(*pairs, strict=True)]
        report = kappa_report(*graded, weights=weights, scale=[name for name, _ in given.grades])
    form = "A1" if len(given.markers) == 2 else "1"
    for label, expected in {
        "Marked twice": len(pairs),
        "With the same mark": sum(x == y for x, y in pairs),
        "Number within tolerance": sum(given.is_within(*pair) for pair in pairs),
        "Kappa": report.kappa,
        "Kappa from": report.ci_low,
        "Kappa to": report.ci_high,
        "Band": report.band,
        "Mean difference": numbers.mean_difference,
        "Mean difference from": numbers.mean_difference_ci_low,
        "Mean difference to": numbers.mean_difference_ci_high,
        "Intraclass correlation": ""
        if given.words
        else icc(list(zip(a, b, strict=True)), form=form),
    }.items():
        assert sheet[label] == close(expected), label
    assert sheet.sheets["Summary"][4][2] == close(report.kappa)
    for number in range(3 if given.has_rubric else 0):
        columns = [
            [
                None if isinstance(mark := script[marker][number], str) else mark
                for script in given.scripts.values()
            ]
            for marker in (0, 1)
        ]
        report = kappa_report(*columns, weights=weights, scale="0-8")
        assert sheet[f"Criterion {number + 1}: kappa"] == close(report.kappa)
        assert sheet[f"Criterion {number + 1}: mean difference"] == close(report.mean_difference)


def check_markers(given, sheet):
    if len(given.markers) == 2:
        return
    rows = []
    for item, (first, second, *_) in given.scripts.items():
        marks = dict(zip(given.who[item], map(given.total, (first, second)), strict=True))
        if None not in marks.values():
            rows.append([float(marks[name]) if name in marks else None for name in given.markers])
    report = rater_report(rows)
    count = len(given.markers)
    assert sheet.column("Severity", "Statistics")[:count] == close(
        [line.severity for line in report.lines]
    )
    shifted = re.findall(r"Rater (\w) stands out, marking", report.summary)
    named = [name for name in given.markers if f"{name} stands out" in sheet.headline]
    assert named == [given.markers["ABCDE".index(letter)] for letter in sorted(shifted)]


@pytest.mark.calc
@pytest.mark.parametrize("seed", SEEDS)
def test_the_report_gives_the_sheets_figures(calculated, cli, seed):
    given, sheet = calculated("libreoffice", seed)
    done = cli("report", sheet.path, "--json")
    report = json.loads(done.out)
    headline, (marks, *criteria) = report["criteria"][0], report["criteria"][bool(given.grades) :]
    figures = report["grading"]
    assert (done.status, done.err, figures["final_marks_checked"]) == (0, "", True)
    assert [each["status"] for each in figures["scripts"]] == sheet.column("Status")[
        : len(given.scripts)
    ]
    for label, found in {
        "Marked twice": figures["n"],
        "With the same mark": figures["same"],
        "Number within tolerance": figures["within_tolerance"],
        "Left to settle": figures["to_settle"],
        "Kappa": headline["kappa"],
        "Kappa from": headline["ci_low"],
        "Kappa to": headline["ci_high"],
        "Mean difference": marks["mean_difference"],
        "Mean difference from": marks["mean_difference_ci_low"],
        "Intraclass correlation": "" if given.words else marks["icc"],
        **{f"Criterion {at}: kappa": each["kappa"] for at, each in enumerate(criteria, 1)},
    }.items():
        assert sheet[label] == close(found), label
    count = len(given.markers)
    for field, head in (("mean_difference", "Above or below partner"), ("mean_gap", "Mean gap")):
        assert [line[field] for line in figures["markers"]] == close(
            sheet.column(head, "Summary")[:count]
        )
    shifts = [shift for shift in sheet.column("Stands out by", "Statistics")[:count] if shift]
    assert [each["gap"] for each in figures["standing_out"]] == pytest.approx(shifts, abs=1e-8)
    listed = re.findall(r"To settle: \d+ of (\d+)", cli("report", sheet.path).out)
    assert sum(map(int, listed)) == sheet["Left to settle"]


@pytest.mark.parametrize("seed", [0, 1, 3, 8])
def test_a_spanish_workbook_in_a_spanish_locale(seed, tmp_path):
    only_in_ci("formulon")
    given = Class(seed)
    sheet = in_formulon(write(tmp_path / "es.xlsx", given.plan(), "es"), profile="mac-365-es_ES")
    expected = [[item, "", *given.shown(*script)] for item, script in given.scripts.items()]
    assert (sheet.banner, sheet.errors(), sheet.finals) == ("", [], expected)
