"""`new --from`: marks in plain columns, and copies of a workbook."""

import os
import pty
import subprocess
import sys

import pytest

from tests.support.cases import ROOT, WORKBOOKS
from tests.support.grading import MARKS, Typist, fitted, script, write
from tests.support.marks import save_xlsx
from xl_kappa.grading import tags
from xl_kappa.grading.plan import Grade
from xl_kappa.grading.rule import outcomes

FILES = ROOT / "tests" / "cases" / "files"
PAIR = "--raters", "Ana", "Luis"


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


def finals(plan):
    return [each.final for each in outcomes(plan)]


@pytest.mark.parametrize(
    ("name", "third", "total"), [("with_total", "Total", 7), ("always_agreed", "Format", 9)]
)
def test_no_criterion_is_added_or_dropped_by_a_guess(new, name, third, total):
    files = [FILES / f"{name}_{marker}.csv" for marker in "ab"] + ["--id", "ID"]
    assert f"Ideas, Style, {third}. Name those to add up with --criteria" in new(*files)
    all_three = new(*files, "--criteria", "Ideas", "Style", third)
    if third == "Total":
        assert '"Total" is the total' in all_three
        assert finals(new(*files, "--criteria", "Total"))[0] == total
        all_three = new(*files, "--criteria", "Ideas", "Style")
    assert finals(all_three)[0] == total


def test_a_total_is_known_by_its_sums_or_by_its_name(new):
    head = "ID,Ana a,Ana b,Ana {0},Luis a,Luis b,Luis {0}\n"
    sums, slip = "x,1,2,3,2,2,4\ny,4,1,5,3,1,4\n", "z,1,1,3,1,1,2\n"
    assert "a, b, c. Name those" in new(*PAIR, text=head.format("c") + sums)
    assert '"c" is the total' in new(*PAIR, "--criteria", *"abc", text=head.format("c") + sums)
    assert finals(new(*PAIR, "--criteria", *"abc", text=head.format("c") + sums + slip)) == [""] * 3
    assert '"Total" is' in new(
        *PAIR, "--criteria", "a", "b", "Total", text=head.format("Total") + sums + slip
    )


def test_three_marks_need_a_named_third_marker(new):
    wide = FILES / "panel_of_three.csv", "--raters", "T1", "T2"
    assert '"S01" has marks from T1, T2, T3' in new(*wide, "T3")
    for plan in (new(*wide, "--third", "T3"), new(*wide, "T3", "--third", "D")):
        assert (plan.scripts[0].id, plan.scripts[0].third, plan.markers) == ("S01", 5, ["T1", "T2"])
    assert rows(new(*wide, "T3", "--third", "T1"))[1] == ("S02", [7], [9])
    long = FILES / "long_third_mark.csv", "--long", "ID", "Rater", "Mark"
    assert "--third" in new(*long)
    plan = new(*long, "--third", "eva")
    assert rows(plan) == [("S1", [7], [7]), ("S2", [5], [4]), ("S3", [8], [3])]
    assert ([each.third for each in plan.scripts], plan.markers) == (["", 8, 9], ["Ana", "Luis"])
    assert "Tom" in new(*long, "--third", "Tom")


def test_a_third_marker_with_a_file_of_their_own(new, tmp_path):
    for name, text in (("ana", "a,4\nb,5"), ("eva", "b,7"), ("luis", "b,9\na,4")):
        (tmp_path / f"{name}.csv").write_text(f"ID,Mark\n{text}\n")
    files = *sorted(tmp_path.glob("*.csv")), "--id", "ID", "--scale", "0-10"
    assert "marks from ana, eva, luis" in new(*files)
    assert finals(new(*files, "--third", "eva")) == [4, 7]


def test_two_files_of_one_name_need_their_markers_named(new, tmp_path):
    files = [tmp_path / folder / "marks.csv" for folder in "ab"]
    for path, mark in zip(files, (4, 6), strict=True):
        path.parent.mkdir()
        path.write_text(f"ID,Mark\nx,{mark}\ny,5\n")
    assert '--raters has "marks" twice' in new(*files, "--id", "ID", "--keep", "first")
    assert rows(new(*files, "--id", "ID", *PAIR))[0] == ("x", [4], [6])


def test_each_mark_stays_with_its_marker(new):
    text = "ID,Rater,Mark\na,Luis,1\na,Eva,2\nb,Eva,3\nb,Ana,4\nc,Luis,5\nd,Luis,6\nd,Ana,7\n"
    plan = new("--long", "ID", "Rater", "Mark", "--scale", "0-10", text=text)
    given = [
        dict(zip(each.markers, (own[0] for own in each.marks), strict=True))
        for each in plan.scripts
    ]
    assert given == [
        {"Luis": 1, "Eva": 2},
        {"Eva": 3, "Ana": 4},
        {"Luis": 5, "": ""},
        {"Luis": 6, "Ana": 7},
    ]
    plan = new("--long", "ID", "Rater", "Mark", "--scale", "0-10", *PAIR, text=text)
    assert rows(plan) == [("a", [""], [1]), ("b", [4], [""]), ("c", [""], [5]), ("d", [7], [6])]


def test_names_agreed_marks_and_comments(new, cli, tmp_path):
    path = FILES / "with_agreed_marks.csv"
    said = " ".join(cli("new", tmp_path / "x.xlsx", "--from", path, *PAIR).out.split())
    assert "left behind: Agreed, Comment." in said
    plan = new(path, *PAIR, "--agreed", "Agreed", "--comment", "Comment")
    assert [(each.id, each.name, each.agreed, each.comment) for each in plan.scripts] == [
        ("007", "Al", "", ""),
        ("7", "Bo", 6, "talked"),
        ("8", "Cy", "", ""),
        ("9", "Di", "", "late"),
    ]
    assert (rows(plan)[2], finals(plan)) == (("8", [""], [6]), [7, 6, "", ""])
    assert 'no column "Final"' in new(path, *PAIR, "--agreed", "Final")
    assert "not on the scale" in new(path, *PAIR, "--agreed", "Comment")


def test_no_student_is_dropped_or_merged(new):
    for options in ((), ("--id", "Name"), ("--id", "Name", "--keep", "first")):
        assert '"José García" is in both' in new(FILES / "namesakes.csv", *PAIR, *options)
    text = (FILES / "namesakes.csv").read_text("utf-8").replace("García", "García Ruiz", 1)
    plan = new(*PAIR, text=text + "Suma,3,3\nN,2,2\nMaría de los Ángeles Fernández de Córdoba,,\n")
    assert [
        each.name.split()[0] for each in plan.scripts
    ] == "José Eva José Max Min Bo Cy Di Ed Suma N María".split()  # noqa: SIM905
    assert finals(plan) == [7, "", 7, 8, 6, "", "", 0, "", 3, 2, ""]


def test_names_under_a_header_in_two_rows_and_a_line_of_dashes(new):
    plan = new(
        *PAIR, text="Student,,Marks,\nID,Name,Ana,Luis\n1,Al,5,5\n---,---,---,---\n2,Bo,6,7\n"
    )
    assert [(each.id, each.name) for each in plan.scripts] == [("1", "Al"), ("2", "Bo")]


def test_a_repeated_id_needs_keep(new):
    text = "ID,Ana,Luis\na,1,1\nb,2,2\na,1,1\nb,3,3\n"
    assert "--keep" in new(*PAIR, "--id", "ID", text=text)
    assert finals(new(*PAIR, "--id", "ID", "--keep", "last", text=text)) == [1, 3]
    assert "A3 has no ID" in new(*PAIR, "--id", "ID", text="ID,Ana,Luis\na,1,1\n,2,2\nb,3,3\n")


def test_long_ids_keep_every_digit(new, tmp_path):
    ids = [1234567890123456, 1234567890123457, "0012"]
    path = save_xlsx(tmp_path / "m.xlsx", [["ID", "Ana", "Luis"], *([each, 5, 6] for each in ids)])
    assert [each.id for each in new(path, *PAIR).scripts] == list(map(str, ids))


def test_a_percentage_is_not_taken_for_a_mark_under_one(new):
    assert "percent sign" in new(*PAIR, text="ID,Ana,Luis\na,65%,60%\nb,40%,45%\n")
    assert "under 1" in new(*PAIR, text="ID,Ana,Luis\na,65,0.6\nb,40,45\n")
    text = "ID,Ana,Luis,Eva\na,65,50,55%\nb,40,45,\n"
    assert "not on the scale" in new(*PAIR, "--third", "Eva", text=text)


def test_lists_with_no_id_option_must_be_in_one_order(new, tmp_path):
    (one := tmp_path / "a.csv").write_text("Name,Mark\nAl,4\nBo,5\nCy,7\nDi,5\n")
    (other := tmp_path / "b.csv").write_text("Name,Mark\nBo,5\nAl,4\nCy,7\nDi,6\n")
    assert "--id" in new(one, other)
    assert finals(new(one, other, "--id", "Name")) == [4, 5, 7, ""]
    other.write_text("Name,Mark\nAl,4\nBo,5\nCy,7\nDi,6\n")
    assert rows(new(one, other))[3] == ("Di", [5], [6])


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
def test_in_a_terminal_it_asks(tmp_path):
    ours, theirs = pty.openpty()
    command = sys.executable, "-m", "xl_kappa", "new", tmp_path / "x.xlsx", "--from"
    os.write(ours, b"1\nB C D\nA\n1\nT3\n\n")
    subprocess.run(
        [*command, FILES / "panel_of_three.csv"], stdin=theirs, stdout=theirs, timeout=60, cwd=ROOT
    )
    assert "--raters T1 T2 T3 --id script --third T3" in os.read(ours, 100_000).decode()


def home_copy(path, marker, marks, **settings):
    typist = Typist(WORKBOOKS / "blank-blind.xlsx").set_up(**settings)
    typist.columns(MARKS, {None: ["a", "b"], tags.NAME: ["Al", "Bo"]})
    return typist.own_rows(marker, marks.items()).save(path)


def test_two_markers_copies(new, cli, tmp_path):
    ana = home_copy(tmp_path / "ana.xlsx", 0, {"a": 5, "b": 6}, tolerance=2)
    luis = home_copy(tmp_path / "luis.xlsx", 1, {"late": 1, "B": 7, "a": 4}, tolerance=2)
    plan = new(ana, luis)
    assert rows(plan) == [("a", [5], [4]), ("b", [6], [7]), ("late", [""], [1])]
    assert (plan.tolerance, plan.scripts[1].name) == (2, "Bo")
    assert '"late": ID not listed on Marks' in cli("report", luis).err
    assert "only with each other" in new(ana, text="Ana,Luis\n1,2\n")


@pytest.fixture
def merged(new, tmp_path):
    return lambda *plans: new(
        *(write(tmp_path / f"{at}.xlsx", plan) for at, plan in enumerate(plans))
    )


def test_what_only_one_copy_holds_is_kept(merged):
    bare, full = (
        script("a", 5),
        script("A", "5,0", 9, 8, 7, name="Al", comment="talked", markers=("x", "y")),
    )
    for first, second in ((bare, full), (full, bare)):
        (kept,) = merged(fitted([first]), fitted([second], title="June")).scripts
        assert (kept.name, kept.marks[1], kept.markers, *kept[4:7]) == (
            "Al",
            [9],
            ("x", "y"),
            8,
            7,
            "talked",
        )


@pytest.mark.parametrize(
    ("other", "reason"),
    [
        (fitted([("a", 6, 9, 8, 7)]), 'a has both "5" and "6" under “First mark”'),
        (fitted([("a", 5, 9, 6, 7)]), "under “Third mark”"),
        (fitted([("a", 5, 9, 8, 6)]), "under “Agreed mark”"),
        (fitted([("a",)], tolerance=2), "differ in “Tolerance"),
        (fitted([("a",), ("A",)]), "on that sheet twice"),
    ],
)
def test_copies_that_conflict_are_refused(merged, other, reason):
    assert reason in merged(fitted([("a", 5, 9, 8, 7)]), other)


def test_copies_with_other_grade_boundaries_are_refused(merged):
    plans = (
        fitted([("a",)], grades=[Grade("Fail", 0), Grade("Pass", start)]) for start in (40, 50)
    )
    assert "differ in “Grades" in merged(*plans)
