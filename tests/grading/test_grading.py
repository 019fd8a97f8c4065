"""openpyxl fills the blank workbooks, real LibreOffice calculates them, and they must equal the core."""

import json
import random
import re
from functools import partial
from unittest import mock

import openpyxl
import pytest

from tests.support.cases import WORKBOOKS
from tests.support.classes import Class
from tests.support.grading import calculate, marked, set_up, type_columns
from xl_kappa import icc, kappa_report
from xl_kappa.grading import sheets, tags
from xl_kappa.grading.plan import Plan
from xl_kappa.messages.grading import CHOICES
from xl_kappa.xlsx.book import render

pytestmark = pytest.mark.calc

ONE_SHEET, BLIND, RUBRIC = (
    WORKBOOKS / f"blank-{form}.xlsx" for form in ("one-sheet", "blind", "rubric")
)
SEEDS = range(16)


def close(expected):
    return pytest.approx(expected, abs=1e-9)


@pytest.fixture(scope="module")
def classes(office):
    made = list(map(Class, SEEDS))
    return list(zip(made, calculate(office, [each.workbook() for each in made]), strict=True))


def test_the_classes_try_every_choice():
    for tag in CHOICES.keys() - {"kind"}:
        assert {Class(seed).settings[tag] for seed in SEEDS} == set(CHOICES[tag])


@pytest.mark.parametrize("seed", SEEDS)
def test_final_marks(classes, seed):
    given, sheet = classes[seed]
    assert (sheet.banner, sheet.errors()) == ("", [])
    finals = [given.final(*script) for script in given.scripts.values()]
    for row, item, mark in zip(sheet.finals, given.scripts, finals, strict=True):
        expected = ["", ""]
        if mark not in (None, "to settle"):
            expected = [given.grade(mark) if given.words else close(float(mark)), given.grade(mark)]
        assert row == [str(item), "", *expected], given.scripts[item]
    assert sheet["Left to settle"] == finals.count("to settle")
    assert sheet["Absentees"] == sum("absent" in first for first, *_ in given.scripts.values())


@pytest.mark.parametrize("seed", SEEDS)
def test_statistics_match_the_core(classes, seed):
    given, sheet = classes[seed]
    pairs, weights = given.pairs(), given.settings["weights"]
    a, b = ([float(mark) for mark in marks] for marks in zip(*pairs, strict=True))
    any_mark = sorted({*a, *b, *(step / 20 for step in range(-40, 2001))})
    report = numbers = kappa_report(
        a, b, weights=weights, scale=any_mark if weights != "none" else None
    )
    if given.grades:
        graded = [list(map(given.grade, marks)) for marks in zip(*pairs, strict=True)]
        report = kappa_report(*graded, weights=weights, scale=[name for name, _ in given.grades])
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
        else icc(list(zip(a, b, strict=True)), form="A1"),
    }.items():
        assert sheet[label] == close(expected), label
    for number in range(3 * (given.form == "rubric")):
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


@pytest.mark.parametrize("seed", SEEDS)
def test_the_report_gives_the_sheets_figures(classes, cli, seed):
    given, sheet = classes[seed]
    report = json.loads(cli("report", sheet.path, "--json").out)
    headline, (marks, *criteria) = report["criteria"][0], report["criteria"][bool(given.grades) :]
    figures = report["grading"]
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
    for field, head in (("mean_difference", "Above or below partner"), ("mean_gap", "Mean gap")):
        assert [line[field] for line in figures["markers"]] == close(
            sheet.column(head, "Summary")[:2]
        )
    listed = re.findall(r"To settle: \d+ of (\d+)", cli("report", sheet.path).out)
    assert sum(map(int, listed)) == sheet["Left to settle"]


def test_a_sample_is_spread_and_a_lower_marker_comes_first(office):
    firsts = random.Random(5).sample(range(30, 90), 60)
    asked = [mark for mark in firsts if mark % 5 == 2]  # The middle of each run of five.
    waiting = [(f"S{mark}", mark) for mark in firsts]
    done = [(f"S{mark}", mark, mark - 5 - mark % 4 if mark in asked else None) for mark in firsts]
    before, after = calculate(
        office,
        [
            marked(ONE_SHEET, rows, share=0.2, tolerance=4, markers=["Ana", "Luis"])
            for rows in (waiting, done)
        ],
    )
    statuses = ["needs a second mark" if mark in asked else "not in the sample" for mark in firsts]
    assert before.column("Status")[:60] == statuses
    assert [row[2] for row in after.finals] == ["" if mark in asked else mark for mark in firsts]
    assert after.headline.startswith("Luis averages 6.5 lower than Ana. That is more than chance")
    assert (after["Waiting for a mark"], after["Left to settle"]) == (0, 12)


def test_the_harsh_marker_is_named_when_pairs_rotate(office, cli):
    names, books, rows = ["Ana", "Luis", "Eva", "Tom", "Mei"], [], []
    for harshness in (0, 8):
        generator, rows = random.Random(6), []
        pairs = [(names[at % 5], names[(at + 1) % 5]) for at in range(50)]
        for at, pair in enumerate(pairs):
            # Ana's scripts are the weakest, so her own mean is the lowest.
            level = generator.randint(50, 70) - 25 * ("Ana" in pair)
            rows.append(
                [
                    f"S{at}",
                    *(
                        level + generator.randint(-3, 3) - harshness * (name == "Eva")
                        for name in pair
                    ),
                ]
            )
        books.append(marked(ONE_SHEET, rows, markers=names))
        type_columns(
            books[-1]["Marks"], dict(zip(tags.MARKERS, zip(*pairs, strict=True), strict=True))
        )
    fair, harsh = calculate(office, books)
    assert fair.headline.startswith("Same mark")
    assert harsh.headline.startswith("Eva stands out")
    leads = [
        (a - b) * (1 if pair[0] == "Eva" else -1)
        for pair, (_, a, b) in zip(pairs, rows, strict=True)
        if "Eva" in pair
    ]
    line = [
        harsh.column(head, "Summary")[2]
        for head in ("Marker", "Scripts", "Above or below partner", "Mean gap")
    ]
    assert line == ["Eva", 20, close(sum(leads) / 20), close(sum(map(abs, leads)) / 20)]
    assert harsh["Intraclass correlation"] == close(icc([row[1:] for row in rows], form="1"))
    report = json.loads(cli("report", harsh.path, "--json").out)
    assert (report["icc_form"], report["icc_report"]["form"]) == ("1", "1")
    assert report["icc"] == close(harsh["Intraclass correlation"])


def test_gaps_between_listed_numbers_are_in_marks(office, cli):
    rows = [("a", 0, 2), ("b", 5, 2), ("c", 10, 5), ("d", 10, 10), ("e", 0, 10, 2), ("f", 0, 10, 0)]
    scales = [0, 2, 5, 10], [10, 5, 2, 0], ["U", 0, 2, 5, 10]
    rule = {"kind": "words", "tolerance": 3, "third": "both"}
    books = [marked(ONE_SHEET, rows, grades=[[each] for each in own], **rule) for own in scales]
    books.append(openpyxl.load_workbook(RUBRIC))
    set_up(books[-1], grades=[[each] for each in scales[0]], rubric=[["x"]], **rule)
    heads = tags.MARKS, tags.mark(0, 0), tags.mark(1, 0)
    type_columns(books[-1]["Marks"], dict(zip(heads, zip(*rows, strict=False), strict=True)))
    rising, falling, words, rubric = sheets = calculate(office, books)
    assert rising.column("Gap")[:6] == falling.column("Gap")[:6] == [2, 3, 5, 0, 10, 10]
    assert words.column("Gap")[:6] == [1, 1, 1, 0, 3, 3]
    # The means are 1, 3.5, none, 10, 4 and 3.33. Halves go up the list.
    assert [row[2] for row in rising.finals] == ["2", "5", "", "10", "5", "2"]
    assert [row[2] for row in falling.finals] == ["0", "2", "", "10", "5", "2"]
    assert rising["Mean difference"] == close(-14 / 6) == rubric["Criterion 1: mean difference"]
    assert rising["Intraclass correlation"] == close(icc([row[1:3] for row in rows]))
    for sheet in sheets:
        report = json.loads(cli("report", sheet.path, "--json").out)
        marks = report["criteria"][0]
        for label, found in {
            "Kappa": marks["kappa"],
            "Mean difference": marks["mean_difference"],
            "Intraclass correlation": marks["icc"] or "",
            "Number within tolerance": report["grading"]["within_tolerance"],
        }.items():
            assert sheet[label] == close(found), label


ROWS = [[f"S{mark}", mark, mark + mark % 2] for mark in range(10)]
WORDS = {"kind": "words", "grades": [("Pass", None), ("Merit", None), ("Merit*", None)]}


def blind(first, second):
    book = openpyxl.load_workbook(BLIND)
    type_columns(book["Marks"], {tags.MARKS: [row[0] for row in ROWS]})
    for marker, rows in enumerate((first, second)):
        heads = tags.MARKER_SHEETS[marker], tags.mark(marker, 0)
        type_columns(
            book.worksheets[2 + marker], dict(zip(heads, zip(*rows, strict=True), strict=False))
        )
    return book


def rubric_with_a_nine():
    book = openpyxl.load_workbook(RUBRIC)
    set_up(book, rubric=[("a", 4), ("b", 3), ("c", 2), ("d", 1)])
    marks = {
        tags.mark(marker, at): [1, 9 if (marker, at) == (1, 3) else 1]
        for marker in (0, 1)
        for at in range(4)
    }
    type_columns(book["Marks"], {tags.MARKS: ["x", "y"], **marks})
    return book


@pytest.fixture
def short(tmp_path):
    """The one-sheet workbook with room for 20 scripts, which is quicker to fill."""
    with mock.patch.object(Plan, "rows", 20):
        (tmp_path / "short.xlsx").write_bytes(render(partial(sheets.fill, plan=Plan()), "en"))
    return tmp_path / "short.xlsx"


def test_what_is_not_counted_is_said(office, short):
    cases = [
        (
            "Marks, row 21: a mark is not on the scale",
            10,
            marked(short, [*ROWS, ["x", 7.3, 7]], step=0.5),
        ),
        ("Marks, row 21: a mark is not on", 10, marked(short, [*ROWS, ["x", "7 5", "a*"]])),
        ("Marks, row 12: a mark is not on the scale (d)", 1, rubric_with_a_nine()),
        (
            "row 12: repeated ID or name. Rows to correct: 2",
            9,
            marked(short, [*ROWS, ["s1 ", 1, 1]]),
        ),
        ("row 21: no ID or name", 10, marked(short, [*ROWS, [None, 1, 1]])),
        ("row 21: a sum, not a script", 10, marked(short, [*ROWS, ["Average", 4.5, 5]])),
        ("row 21: both absent and marked", 10, marked(short, [*ROWS, ["x", "abs", 5]])),
        ("room for 20 scripts", 10, marked(short, [*ROWS, *[[]] * 10, ["late", 1, 1]])),
        ("type 65 and not 65%", 2, marked(short, [["x", 0.65, 0.6], ["y", 0.4, 0.52]])),
        ("type 65 and not 65%", 11, marked(short, [*ROWS, ["x", 0.55, 0.52]])),
        ("Second marker, row 21: ID not listed on Marks", 10, blind(ROWS, [*ROWS, ["S77", 1, 1]])),
        ("First marker, row 21: repeated ID", 9, blind([*ROWS, ["S2", 1, 1]], ROWS)),
        (
            "has “Merit*” but never “Merit”",
            2,
            marked(short, [["x", "Merit*", "Merit"], ["y", "Merit*", "Pass"]], **WORDS),
        ),
        ("row 20: name two different markers", 10, marked(short, ROWS, markers="ABC")),
        ("pick “Weights", 0, marked(short, ROWS, weights="cubic")),
        ("“Highest mark” is not a number", 0, marked(short, ROWS, highest="ten")),
        ("lowest grade must start", 0, marked(short, ROWS, grades=[("Third", 40), ("Second", 50)])),
        ("no name or mark twice", 0, marked(short, ROWS, grades=[("a", 0), ("b", 5), ("c", 5)])),
        ("set “Marks are” to words", 0, marked(short, ROWS, grades=WORDS["grades"])),
    ]
    for (said, counted, _), sheet in zip(
        cases, calculate(office, [book for *_, book in cases]), strict=True
    ):
        assert (said in sheet.banner, sheet["Marked twice"]) == (True, counted), sheet.banner
        assert [
            name for name, _ in sheet.errors() if name in ("Marks", "Summary", "Final marks")
        ] == []


def test_the_charts_follow_the_scale(office, short):
    rows = [("a", 2, 12), ("b", 7, 7), ("c", 12, None)]
    (sheet,) = calculate(office, [marked(short, rows, lowest=2, highest=12)])
    assert sheet.column("First mark as plotted", "Working")[:3] == [0, 0.5, -1]
    assert [2, 4, 6, 8, 10, 12] in [row[11::2] for row in sheet.sheets["Summary"]]
    labels = sheet.column("Label", "Statistics")[:21]
    assert {at: mark for at, mark in enumerate(labels) if mark} == {3: 2, 10: 7, 17: 12}
