"""What the workbook says: its banners, its sample, and the words of its Summary."""

import json
import random
from dataclasses import replace

import pytest

from tests.support.cases import WORKBOOKS
from tests.support.grading import MARKS, Typist, fitted, script, write
from tests.support.spreadsheets import ENGINES, calculate, in_libreoffice, only_in_ci
from xl_kappa import icc, kappa_report
from xl_kappa.grading import tags
from xl_kappa.grading.check import fault_on_setup
from xl_kappa.grading.plan import Grade, RubricLine
from xl_kappa.grading.rule import outcomes

ONE_SHEET, BLIND = (WORKBOOKS / f"blank-{form}.xlsx" for form in ("one-sheet", "blind"))
ROWS = [[f"S{mark}", mark, mark + mark % 2] for mark in range(1, 11)]
SEEN = ("Marks", "Summary", "Final marks")
NAMES = ["Ana", "Luis", "Eva", "Tom", "Mei"]


def close(expected):
    return pytest.approx(expected, abs=1e-9)


def words(*names):
    return {"kind": "words", "grades": list(map(Grade, names))}


@pytest.fixture
def sheets(request, tmp_path):
    """The results of some plans, or of what typists typed."""

    def of(*books, engine="libreoffice"):
        only_in_ci(engine)
        jobs = [
            book.job if isinstance(book, Typist) else (write(tmp_path / f"{at}.xlsx", book), [])
            for at, book in enumerate(books)
        ]
        return calculate(request, engine, jobs)

    return of


@pytest.mark.calc
def test_what_is_not_counted_is_said(sheets, tmp_path):
    short = write(tmp_path / "short.xlsx", fitted(ROWS))
    blind = write(tmp_path / "blind.xlsx", fitted(ROWS, blind=True))
    rubric = [RubricLine(*line) for line in zip("abcd", (4, 3, 2, 1), strict=True)]
    own = [row[:2] for row in ROWS]
    cases = [
        ("Marks, row 21: a mark is not on the scale", 10, fitted([*ROWS, ["x", 7.3, 7]], step=0.5)),
        ("row 11: a mark is not on the scale (d)", 0, fitted([["y", [1] * 4, [1, 1, 1, 9]]], rubric=rubric)),
        ("row 11: repeated ID or name. Give each script its own ID. Rows to correct: 2", 9, fitted([*ROWS, ["s1 ", 1, 1]])),
        ("row 21: no ID or name", 10, fitted([*ROWS, ["", 1, 1]])),
        ("row 21: a summary, not a script", 10, fitted([*ROWS, ["Class average", 4.5, 5]])),
        ("row 21: a summary, not a", 10, fitted([*ROWS, script("31", 9, 9, name="Points Possible")])),
        ("row 11: a heading, not a script", 10, fitted([["Name", "Ana", "Luis"], *ROWS])),
        ("row 21: both absent and marked", 10, fitted([*ROWS, ["x", "abs", 5]])),
        ("row 21: a mark is under 1. Type 65, not 65%", 10, fitted([*ROWS, ["x", 58, 70, 0.65]])),
        ("type 65 and not 65%", 2, fitted([["x", 0.65, 0.6], ["y", 0.4, 0.52]], highest=10)),
        ("room for 20 scripts", 10, Typist(short).rows([*ROWS, *[[]] * 10, ["late", 1, 1]])),
        ("room for 20 scripts", 10, Typist(short).columns(MARKS, {tags.NAME: [""] * 30 + ["late"]})),
        ("Second marker has room for 20", 0, Typist(blind).own_rows(1, [*own, *[["", ""]] * 10, ["S1", 9]])),
        ("Second marker, row 21: ID not listed on Marks", 10, Typist(blind).own_rows(1, [*own, ["S77", 1]])),
        ("Second marker, row 21: a heading", 10, Typist(blind).own_rows(1, [*own, ["ID", "Mark"]])),
        ("Second marker, row 21: no ID", 10, Typist(blind).own_rows(1, [*own, ["", 4]])),
        ("First marker, row 21: repeated ID", 9, Typist(blind).own_rows(0, [*own, ["S2", 1]])),
        ("First marker, row 11: a mark is not on", 9, Typist(blind).own_rows(0, [["S1", 101]])),
        ("paste under Name", 0, Typist(ONE_SHEET).columns(MARKS, {None: ["Al"], tags.NAME: [5], tags.mark(0, 0): [6]})),
        (
            "has “Merit*” but never “Merit”",
            2,
            Typist(ONE_SHEET)
            .set_up(kind="words", grades=[["Pass"], ["Merit"], ["Merit*"]])
            .rows([["x", "Merit*", "Merit"], ["y", "Merit*", "Pass"]]),
        ),
        ("row 11: name two different markers", 10, fitted(ROWS, markers=NAMES)),
        ("row 21: name two different", 11, fitted([*ROWS, script("x", 1, 1, markers=("Ana", "ana"))], markers=NAMES[:2])),
        ("row 21: name two different", 11, fitted([*ROWS, script("x", 1, 1, markers=("Ana", "Eva"))], markers=NAMES[:2])),
        ("pick “Weights", 0, Typist(short).set_up(weights="cubic")),
        ("“Highest mark” is not a number", 0, Typist(short).set_up(highest="ten")),
        ("the tolerance must be a number", 0, Typist(short).set_up(tolerance="1/6/2027")),
    ]  # fmt: skip
    for (said, counted, _), sheet in zip(cases, sheets(*(book for *_, book in cases)), strict=True):
        assert (said in sheet.banner, sheet["Marked twice"]) == (True, counted), (
            said,
            sheet.banner,
        )
        assert sheet.errors(SEEN) == []


SETUPS = [
    ({"highest": 0}, "“Highest mark”"),
    ({"step": 0}, "“Step"),
    ({"step": 101}, "“Step"),
    ({"step": 100, "tolerance": 100}, None),
    ({"share": 0}, "“Share"),
    ({"share": 20}, "“Share"),
    ({"target": 61}, "“Kappa to reach”"),
    ({"markers": ["Ana", "ana"]}, "each once"),
    ({"grades": [Grade("a", 0), Grade("b")]}, "the mark that it starts from"),
    ({"grades": [Grade("a", 0)]}, "list 2 to 30"),
    ({"grades": [Grade("a", 0), Grade("b", 5), Grade("c", 5)]}, "no name or mark twice"),
    ({"grades": [Grade("a", 0), Grade("A", 5)]}, "no name or mark twice"),
    ({"grades": [Grade("Third", 40), Grade("Second", 50)]}, "lowest grade must start"),
    ({"grades": [Grade("a", 0), Grade("b", 101)]}, "none above the highest"),
    ({"grades": [Grade("a", 0), Grade("b", 0.4)]}, "Type 40, not 40%"),
    ({"grades": [Grade("a", 0), Grade("b", 0.5)], "step": 0.5}, None),
    ({"kind": "words"}, "list 2 to 30"),
    ({"tolerance": -1}, "widest gap"),
    ({"tolerance": 101}, "widest gap"),
    ({"tolerance": 0.05}, "Type 40, not 40%"),
    ({"tolerance": 0.5, "highest": 10}, None),
    ({"tolerance": 3, **words("a", "b", "c")}, "widest gap"),
    ({"tolerance": 10, **words(10, 2, 0)}, None),
    ({"boundary": "settled"}, "whose boundaries matter"),
    ({"rubric": [RubricLine("")]}, "name the criteria"),
    ({"rubric": [RubricLine("a", 0)]}, "name the criteria"),
    ({"rubric": [RubricLine("a", 4, 0)]}, "name the criteria"),
    ({"rubric": [RubricLine("a", 4), RubricLine("")], "tolerance": 5}, "widest gap"),
]


@pytest.mark.parametrize(("settings", "reason"), SETUPS, ids=str)
def test_the_check_of_setup(settings, reason):
    fault = fault_on_setup(fitted([], **settings))
    assert reason in fault.say() if reason else fault is None


@pytest.mark.calc
def test_the_sheet_makes_the_same_check_of_setup(sheets):
    plans = [fitted([["a"]], **settings) for settings, _ in SETUPS]
    for plan, sheet in zip(plans, sheets(*plans), strict=True):
        fault = fault_on_setup(plan)
        assert (sheet.banner, sheet.errors(SEEN)) == (fault.say() if fault else "", []), plan


@pytest.mark.parametrize("engine", ENGINES)
def test_a_sample(sheets, engine):
    generator = random.Random(5)
    waiting = fitted(
        [(f"S{at}", generator.randint(50, 58)) for at in range(31)], share=0.2, tolerance=7
    )
    expected = [each.status.value.say() for each in outcomes(waiting)]
    asked = [status == "needs a second mark" for status in expected]
    seconds = [
        each._replace(marks=(each.marks[0], [each.marks[0][0] - 5 - at % 2])) if is_asked else each
        for at, (each, is_asked) in enumerate(zip(waiting.scripts, asked, strict=True))
    ]
    before, after = sheets(
        waiting, replace(waiting, scripts=seconds, markers=NAMES[:2]), engine=engine
    )
    # A fifth of 31 is 6.2.
    assert (before.column("Status")[:31], sum(asked)) == (expected, 7)
    assert [row[2] for row in after.finals] == [each.marks[0][0] for each in waiting.scripts]
    assert after.headline.startswith("Luis averages 5.")
    assert after["Waiting for a mark"] == 0


def rotating(harshness, names=NAMES, pairs=None):
    """Ana's scripts are the weakest, so her own mean is the lowest."""
    generator, scripts = random.Random(6), []
    pairs = pairs or [(a, b) for a in NAMES[: len(names)] for b in NAMES[: len(names)] if a != b]
    for at in range(40):
        pair = pairs[at % len(pairs)]
        level = generator.randint(56, 60) - 5 * ("Ana" in pair)
        marks = (level + generator.randint(-1, 1) - harshness.get(name, 0) for name in pair)
        scripts.append(script(f"S{at}", *marks, markers=pair))
    return fitted(scripts, markers=names)


@pytest.mark.parametrize("engine", ENGINES)
def test_who_stands_out(sheets, engine, cli, tmp_path):
    two = {"Eva": 6, "Luis": 6}
    teams = [("Ana", "Luis"), ("Luis", "Ana"), ("Eva", "Tom"), ("Tom", "Eva")]
    cases = [
        (rotating({}), []),
        (rotating(two), ["Luis", "Eva"]),
        (rotating(two, NAMES[::-1]), ["Eva", "Luis"]),
        (rotating({"Tom": -6}), ["Tom"]),
        (rotating({"Luis": 6}, NAMES[:2]), ["Luis"]),
        (rotating(two, NAMES[:4], teams), []),
        (rotating(two, NAMES[:4]), []),
    ]
    results = sheets(*(plan for plan, _ in cases), engine=engine)
    for (plan, named), sheet in zip(cases, results, strict=True):
        assert [name for name in plan.markers if f"{name} stands out" in sheet.headline] == named
        assert (sheet.banner, sheet.errors(SEEN)) == ("", [])
        report = json.loads(cli("report", write(tmp_path / "x.xlsx", plan), "--json").out)
        assert [each["marker"] for each in report["grading"]["standing_out"]] == named
        assert (report["grading"]["split"] or 0) == pytest.approx(sheet["Split"], abs=1e-8)
    assert "lower than the middle marker" in results[1].headline
    assert "higher than the middle marker" in results[3].headline
    assert "lower than the other marker" in results[4].headline
    assert results[6].headline.startswith("The team is split")


@pytest.mark.calc
def test_who_stands_out_as_the_core_says_in_small_teams(sheets, cli, tmp_path):
    """Few scripts and whole marks, so that many are near the limit or level with the middle."""
    plans = []
    for seed in range(25):
        generator = random.Random(seed)
        names = [f"M{at}" for at in range(generator.randint(3, 10))]
        shift = {name: generator.choice([0, 0, 0, 2, -3]) for name in names}
        pairs = [generator.sample(names, 2) for _ in range(generator.randint(1, 5) * len(names))]
        marks = ([50 + shift[name] + generator.randint(0, 1) for name in pair] for pair in pairs)
        rows = zip(marks, pairs, strict=True)
        plans.append(
            fitted(
                [script(f"S{at}", *m, markers=p) for at, (m, p) in enumerate(rows)], markers=names
            )
        )
    named = 0
    for sheet in sheets(*plans):
        figures = json.loads(cli("report", sheet.path, "--json").out)["grading"]
        shifts = [shift for shift in sheet.column("Stands out by", "Statistics")[:10] if shift]
        assert [each["gap"] for each in figures["standing_out"]] == pytest.approx(shifts, abs=1e-8)
        assert (figures["split"] or 0) == pytest.approx(sheet["Split"], abs=1e-8)
        named += len(shifts)
    assert named > 10


@pytest.mark.calc
def test_a_sure_shift_must_also_be_half_an_sd(sheets):
    """300 differences of ±2 about the shift: s² = 600/298, so half an SD is 0.71, and SE is 0.16."""

    def team(shift):
        pairs = [("Ana", "Luis"), ("Luis", "Eva"), ("Ana", "Eva")] * 100
        scripts = [
            script(f"S{at}", 50 + 2 * (-1) ** at, 50 - shift * (pair[1] == "Eva"), markers=pair)
            for at, pair in enumerate(pairs)
        ]
        return fitted(scripts, markers=NAMES[:3])

    found = sheets(team(0.7), team(0.72))
    assert ["Eva stands out" in sheet.headline for sheet in found] == [False, True]


@pytest.mark.calc
def test_kappa_of_many_different_marks(sheets):
    def halves(highest):
        return [
            (f"S{at}", at / 2, min(at + at % 3, 2 * highest) / 2) for at in range(2 * highest + 1)
        ]

    full, beyond = sheets(*(fitted(halves(top), highest=top, step=0.5) for top in (100, 101)))
    report = kappa_report(*list(zip(*halves(100), strict=True))[1:], weights="quadratic")
    assert [full[label] for label in ("Kappa", "Kappa from", "Kappa to")] == close(
        [report.kappa, report.ci_low, report.ci_high]
    )
    assert (beyond["Kappa"], beyond.errors()) == ("", [])
    assert "up to 201 different marks" in beyond["Remark"]


@pytest.mark.calc
def test_the_target_goes_by_the_interval(sheets):
    rows = [(f"S{at}", at % 2, (at + (at < 6)) % 2) for at in range(40)]
    report = kappa_report(*list(zip(*rows, strict=True))[1:])
    assert report.ci_low < 0.5 < report.kappa < 0.8 < report.ci_high < 0.95
    found = sheets(*(fitted(rows, highest=1, target=target) for target in (0.3, 0.5, 0.8, 0.95)))
    assert [sheet.sheets["Summary"][8][2] for sheet in found] == [
        "✓ 0.30 is reached",
        "0.50: too few scripts to tell",
        "0.80: too few scripts to tell",
        "✗ 0.95 is not reached",
    ]


@pytest.mark.calc
def test_gaps_between_listed_numbers_are_in_marks(office, cli):
    rows = [("a", 0, 2), ("b", 5, 2), ("c", 10, 5), ("d", 10, 10), ("e", 0, 10, 2), ("f", 0, 10, 0)]
    scales = [0, 2, 5, 10], ["10", "5", "2", "0"], ["U", 0, 2, 5, 10]
    rule = {"kind": "words", "tolerance": 3, "third": "both"}
    typists = [Typist(ONE_SHEET).set_up(grades=[[each] for each in own], **rule) for own in scales]
    typists.append(Typist(WORKBOOKS / "blank-rubric.xlsx"))
    typists[-1].set_up(grades=[[each] for each in scales[0]], rubric=[["x"]], **rule)
    rising, falling, in_steps, rubric = found = in_libreoffice(
        office, [each.rows(rows).job for each in typists]
    )
    assert rising.column("Gap")[:6] == falling.column("Gap")[:6] == [2, 3, 5, 0, 10, 10]
    assert in_steps.column("Gap")[:6] == [1, 1, 1, 0, 3, 3]
    # The means are 1, 3.5, none, 10, 4 and 3.33. Halves go up the list.
    assert [row[2] for row in rising.finals] == [2, 5, "", 10, 5, 2]
    assert [row[2] for row in falling.finals] == ["0", "2", "", "10", "5", "2"]
    assert rising["Mean difference"] == close(-14 / 6) == rubric["Criterion 1: mean difference"]
    assert rising["Intraclass correlation"] == close(icc([row[1:3] for row in rows]))
    for sheet in found:
        done = cli("report", sheet.path, "--json")
        report = json.loads(done.out)
        marks = report["criteria"][0]
        assert done.err == ""
        for label, figure in {
            "Kappa": marks["kappa"],
            "Mean difference": marks["mean_difference"],
            "Intraclass correlation": marks["icc"] or "",
            "Number within tolerance": report["grading"]["within_tolerance"],
        }.items():
            assert sheet[label] == close(figure), label


@pytest.mark.calc
def test_the_charts_and_the_table_follow_the_scale(sheets):
    (sheet,) = sheets(fitted([("a", 2, 12), ("b", 7, 7), ("c", 12)], lowest=2, highest=12))
    assert sheet.column("First mark as plotted", "Index")[:3] == [0, 0.5, -1]
    summary = sheet.sheets["Summary"]
    assert [2, 4, 6, 8, 10, 12] in [row[11::2] for row in summary]
    labels = sheet.column("Label", "Statistics")[:21]
    assert {at: mark for at, mark in enumerate(labels) if mark} == {3: 2, 10: 7, 17: 12}
    top = next(at for at, row in enumerate(summary) if row[1:4] == [2, 7, 12])
    assert [row[:4] for row in summary[top + 1 : top + 4]] == [
        [2, 0, 0, 1],
        [7, 0, 1, 0],
        [12, 0, 0, 0],
    ]
