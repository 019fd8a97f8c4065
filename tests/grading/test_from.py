"""`new --from`, and workbooks of format 1. Those in format_1/ were written by commit ecf58d0."""

import json
from pathlib import Path

import openpyxl
import pytest

from tests.support.cases import WORKBOOKS
from tests.support.grading import Calculated, marked, set_up, type_columns
from xl_kappa import cohen_kappa
from xl_kappa.files.sheets import open_file
from xl_kappa.grading import tags
from xl_kappa.grading.reading import read_plan

OLD = Path(__file__).with_name("format_1")
SAVE = """
import uno
from com.sun.star.beans import PropertyValue
result = path + ".saved.xlsx"
book.storeToURL(uno.systemPathToFileUrl(result), [PropertyValue(Name="FilterName", Value="Calc MS Excel 2007 XML")])
"""


@pytest.fixture
def new(cli, tmp_path):
    """The plan of what it wrote, or its refusal."""

    def run(*options, text=None):
        if text:
            (tmp_path / "marks.csv").write_text(text, "utf-8")
        done = cli(
            "new",
            tmp_path / "new.xlsx",
            "--force",
            "--from",
            *[tmp_path / "marks.csv"] * bool(text),
            *options,
        )
        return done.err if done.status else read_plan(open_file(tmp_path / "new.xlsx")).plan

    return run


def rows(plan):
    return [(each.known_by, *(list(own) or [""] for own in each.marks)) for each in plan.scripts]


def test_columns_of_marks(new):
    text = "Marks for June\nName;Ana;Luis\n=Al;7,5;7\nBo;NP;NP\nCé;4;\nDi;9;8\nAverage;6,8;7,5\n"
    plan = new("--raters", "Ana", "Luis", "--id", "Name", "--one-sheet", text=text)
    assert rows(plan) == [
        ("=Al", [7.5], [7]),
        ("Bo", ["NP"], ["NP"]),
        ("Cé", [4], [""]),
        ("Di", [9], [8]),
    ]
    assert (plan.blind, plan.markers, plan.lowest, plan.highest, plan.step) == (
        False,
        ["Ana", "Luis"],
        0,
        10,
        None,
    )
    assert "not on the scale" in new("--raters", "Ana", "Luis", "--scale", "0-10", text=text)


def test_words_need_their_order(new):
    text = "Ana,Luis\npass,Pass\nFail,Pass\nFail,Fail\n"
    assert "--scale" in new("--raters", "Ana", "Luis", text=text)
    plan = new("--raters", "Ana", "Luis", "--scale", "Fail", "Pass", text=text)
    assert rows(plan)[:2] == [("row 2", ["Pass"], ["Pass"]), ("row 3", ["Fail"], ["Pass"])]


def test_a_rubric(new):
    text = "ID,Ana Ideas,Luis Ideas,Ana Style,Luis Style\na,6,5,3,4\nb,2,2,1,0\nc,3,4,2,2\n"
    plan = new(
        "--raters", "Ana", "Luis", "--id", "ID", "--criteria", "Ideas=6", "Style=4", text=text
    )
    assert plan.rubric == [("Ideas", 6, None), ("Style", 4, None)]
    assert rows(plan)[0] == ("a", [6, 3], [5, 4])


def test_rotating_markers_keep_their_roles(new):
    text = "ID,M1,Who1,M2,Who2\na,6,Luis,5,Ana\nb,2,Ana,3,Eva\nc,4,Eva,4,Luis\n"
    plan = new("--raters", "M1", "M2", "--markers", "Who1", "Who2", "--id", "ID", text=text)
    assert rows(plan) == [("a", [6], [5]), ("b", [2], [3]), ("c", [4], [4])]
    assert [each.markers for each in plan.scripts] == [
        ("Luis", "Ana"),
        ("Ana", "Eva"),
        ("Eva", "Luis"),
    ]


def test_a_third_rater_gives_third_marks_and_a_fourth_is_refused(new):
    text = "ID,Ana,Luis,Eva,Tom\na,6,2,5,1\nb,2,3,,\nc,4,4,,\n"
    assert [
        each.third
        for each in new("--id", "ID", "--raters", "Ana", "Luis", "Eva", text=text).scripts
    ] == [5, "", ""]
    assert "a has marks from too many" in new(
        "--id", "ID", "--raters", "Ana", "Luis", "Eva", "Tom", text=text
    )


def home_copy(path, marker, marks, **settings):
    book = openpyxl.load_workbook(WORKBOOKS / "blank-blind.xlsx")
    set_up(book, **settings)
    type_columns(book["Marks"], {tags.MARKS: ["a", "b"], tags.NAME: ["Al", "Bo"]})
    type_columns(
        book.worksheets[2 + marker],
        {tags.MARKER_SHEETS[marker]: marks, tags.mark(marker, 0): marks.values()},
    )
    book.save(path)
    return path


def test_two_markers_copies(new, cli, tmp_path):
    ana = home_copy(tmp_path / "ana.xlsx", 0, {"a": 5, "b": 6}, tolerance=2)
    luis = home_copy(tmp_path / "luis.xlsx", 1, {"late": 1, "B": 7, "a": 4}, tolerance=2)
    plan = new(ana, luis)
    assert rows(plan) == [("a", [5], [4]), ("b", [6], [7]), ("late", [""], [1])]
    assert (plan.tolerance, plan.scripts[1].name) == (2, "Bo")
    assert '"late" is on a marker\'s sheet, but not on Marks' in cli("report", luis).err
    assert 'b has both "6" and "8"' in new(
        ana, home_copy(luis, 0, {"a": "5,0", "b": 8}, tolerance=2)
    )
    assert "differ in “Tolerance" in new(ana, home_copy(luis, 1, {"a": 4}))
    assert "only with each other" in new(ana, text="Ana,Luis\n1,2\n")


@pytest.mark.parametrize(
    ("scripts", "settings", "reason"),
    [
        ([("a", 1, 2), ("b", 101, 3)], {}, 'b has the mark "101"'),
        ([("a", 1, 2), ("A", 2, 3)], {}, "[Marks] A12 is on that sheet twice"),
        ([("a", 1, 2), (None, 2, 3)], {}, "[Marks] A12 has no ID"),
        ([("a", 1, 2), ("Total", 1, 2)], {}, "is a sum"),
        (
            [("a", 1, 2), ("b", 50, 60)],
            {"grades": [("Third", 40), ("Second", 50)]},
            "lowest grade must start",
        ),
    ],
)
def test_the_report_refuses_what_the_banner_names(cli, tmp_path, scripts, settings, reason):
    marked(WORKBOOKS / "blank-one-sheet.xlsx", scripts, **settings).save(tmp_path / "x.xlsx")
    assert reason in cli("report", tmp_path / "x.xlsx").err


def test_a_marker_or_a_comment_alone_is_no_script(cli, tmp_path):
    book = marked(
        WORKBOOKS / "blank-one-sheet.xlsx", [("a", 1, 2), ("b", 50, 60)], markers=["Ana", "Luis"]
    )
    type_columns(
        book["Marks"], {tags.MARKERS[0]: ["Ana"] * 5, tags.COMMENT: [None] * 6 + ["See me"]}
    )
    book.save(tmp_path / "x.xlsx")
    assert json.loads(cli("report", tmp_path / "x.xlsx", "--json").out)["grading"]["n"] == 2


@pytest.mark.calc
def test_format_1_edited_in_libreoffice_is_read_and_carried_over(office, cli, new, tmp_path):
    edit = """
book = load(path)
first, second, settle = book.Sheets[1], book.Sheets[2], book.Sheets[4]
second.unprotect("")
second["A7:B56"].DataArray = sorted(second["A7:B56"].DataArray, key=lambda row: row[1])
first["A57:C57"].DataArray = (("late", "Pass", "handed in late"),)
open_rows = [row for row in range(6, 56) if settle[row, 1].String == "to settle"]
for row in open_rows[:4]:
    settle[row, 5].String = "Pass"
book.Sheets[5]["B5"].Value = 3
second.IsVisible = False
"""
    saved = office.script(edit + SAVE, path=str(office.copy(OLD / "grading.xlsx")))
    old = openpyxl.load_workbook(saved, data_only=True)
    said = cli("report", saved).out
    assert ("0.394184" in said, "To settle: 5 of 11" in said) == (True, True)
    assert "Counts sheet has no place" in cli("new", tmp_path / "x.xlsx", "--from", saved).out
    assert new(saved).scripts[-1].comment == "handed in late"
    sheet = Calculated(*office.convert([tmp_path / "new.xlsx"]))
    assert (sheet.banner, sheet["Kappa"], sheet["Left to settle"]) == (
        "",
        pytest.approx(488 / 1238),
        11,
    )
    carried = zip(
        *map(sheet.column, ("ID", "First mark (Rater A)", "Second mark (Rater B)", "Agreed mark")),
        strict=True,
    )
    listed = [
        (item, a, b, agreed or "")
        for item, _, a, b, _, agreed in old["Settle"].iter_rows(7, 56, 1, 6, True)
    ]
    assert list(carried)[:51] == [*listed, ("late", "Pass", "", "")]


@pytest.mark.calc
def test_a_format_1_rubric_keeps_each_agreed_mark(office, cli, new):
    edit = """
book = load(path)
book.Sheets[1]["B7:C10"].DataArray = ((5, 6), (2, 9), (7, 7), (1, 3))
book.Sheets[2]["B7:C10"].DataArray = ((8, 6), (4, 5), (7, 7), (1, 4))
book.Sheets[4]["F7"].Value = 6
book.Sheets[4]["J8"].Value = 7
"""
    saved = office.script(edit + SAVE, path=str(office.copy(OLD / "rubrica.xlsx")))
    ideas, style = json.loads(cli("report", saved, "--json").out)["criteria"]
    assert (ideas["criterion"], style["n"]) == ("Ideas", 4)
    assert ideas["kappa"] == pytest.approx(
        cohen_kappa([5, 2, 7, 1], [8, 4, 7, 1], weights="linear")
    )
    assert cli("report", saved).out.count("To settle: 1 of 1") == 2
    plan = new(saved)
    assert rows(plan)[:2] == [("Ana R.", [5, 6], [8, 6]), ("Bea", [2, 9], [4, 5])]
    # Bea's Ideas is still open, so she has no agreed total.
    assert [(each.agreed, each.comment) for each in plan.scripts[:3]] == [
        (12, "Ideas: 6"),
        ("", "Estilo: 7"),
        ("", ""),
    ]
    assert (plan.markers, plan.weights, plan.target, plan.highest) == (
        ["Ana", "Luis"],
        "linear",
        0.7,
        10,
    )
    assert [line.name for line in plan.rubric] == ["Ideas", "Estilo"]
