"""Workbooks as earlier releases wrote them: format_1/ by commit ecf58d0, format_2/ by e400d31."""

import json
from pathlib import Path

import openpyxl
import pytest

from tests.support.grading import MARKS, Typist
from tests.support.spreadsheets import Calculated, in_libreoffice
from xl_kappa import cohen_kappa
from xl_kappa.grading import tags

FORMAT_1, FORMAT_2 = (Path(__file__).with_name(f"format_{number}") for number in (1, 2))
SAVE = """
result = save(book, path + ".saved.xlsx")
"""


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
    saved = office.script(edit + SAVE, path=str(office.copy(FORMAT_1 / "grading.xlsx")))
    old = openpyxl.load_workbook(saved, data_only=True)
    said = cli("report", saved).out
    assert ("0.394184" in said, "To settle: 5 of 11" in said) == (True, True)
    assert "Counts sheet has no place" in cli("new", tmp_path / "x.xlsx", "--from", saved).out
    assert new(saved).scripts[-1].comment == "handed in late"
    sheet = Calculated.stored_in(*office.convert([tmp_path / "new.xlsx"]))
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
    saved = office.script(edit + SAVE, path=str(office.copy(FORMAT_1 / "rubrica.xlsx")))
    ideas, style = json.loads(cli("report", saved, "--json").out)["criteria"]
    assert (ideas["criterion"], style["n"]) == ("Ideas", 4)
    assert ideas["kappa"] == pytest.approx(
        cohen_kappa([5, 2, 7, 1], [8, 4, 7, 1], weights="linear")
    )
    assert cli("report", saved).out.count("To settle: 1 of 1") == 2
    plan = new(saved)
    assert [(each.id, *each.marks) for each in plan.scripts[:2]] == [
        ("Ana R.", [5, 6], [8, 6]),
        ("Bea", [2, 9], [4, 5]),
    ]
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


def carried(cli, office, tmp_path, old):
    """What `new --from` says, and the new workbook's results."""
    done = cli("new", tmp_path / "new.xlsx", "--force", "--from", old.path)
    assert done.status == 0, done.err
    (sheet,) = in_libreoffice(office, [(tmp_path / "new.xlsx", [])])
    return " ".join(done.out.split()), sheet


@pytest.mark.calc
def test_format_2_is_carried_over_whole(office, cli, new, tmp_path):
    settings = {
        "title": "Historia",
        "date": "12/6/2027",
        "highest": 10,
        "step": 0.5,
        "tolerance": 2,
        "at_tolerance": "settled",
        "boundary": "settled",
        "third": "closer",
        "rounding": "up",
        "share": 0.5,
        "weights": "linear",
        "target": 0.7,
    }
    grades, markers = [("Suspenso", 0), ("Aprobado", 5)], ["Ana", "Luis", "Eva"]
    typist = Typist(FORMAT_2 / "plantilla-a-ciegas.xlsx", "es")
    typist.set_up(grades=grades, markers=markers, **settings)
    typed = {
        None: ["007", "7", "", "9"],
        tags.NAME: ["Al", "Bo", "Cé", "Di"],
        tags.MARKERS[0]: ["Ana", "Eva", "Ana", ""],
        tags.MARKERS[1]: ["Luis", "Ana", "Eva", ""],
        tags.THIRD: ["", 6, "", ""],
        tags.AGREED: ["", "", 4.25, ""],
        tags.COMMENT: ["", "", "=hablado", ""],
    }
    typist.columns(MARKS, typed)
    typist.own_rows(0, [("9", "NP"), ("cé", 2), ("7", 3), ("007", "7,5")])
    typist.own_rows(1, [("007", 6.5), ("7", 8), ("Cé", 6)])
    (old,) = in_libreoffice(office, [typist.job])
    done = cli("report", old.path, "--json")
    figures = json.loads(done.out)["grading"]
    assert (done.status, figures["n"], figures["final_marks_checked"]) == (0, 3, False)
    plan = new(old.path)
    assert {name: getattr(plan, name) for name in settings} == settings
    assert (plan.grades, plan.markers, plan.within, plan.blind) == (grades, markers, "mean", True)
    kept = [[each.id, each.name, *each.markers, *each[4:7]] for each in plan.scripts]
    assert kept == [list(row) for row in zip(*typed.values(), strict=True)]
    said, sheet = carried(cli, office, tmp_path, old)
    assert [row[2] for row in old.finals] == [7, 7, 4.25, ""]
    assert (sheet.banner, sheet.finals, "change" in said) == ("", old.finals, False)


@pytest.mark.calc
def test_final_marks_that_a_changed_rule_alters_are_named(office, cli, tmp_path):
    rubric = Typist(FORMAT_2 / "blank-rubric.xlsx").columns(MARKS, {None: ["Al"]})
    rubric.set_up(
        lowest=1, highest=4, rounding="nearest", rubric=[("a", "", 1), ("b", "", 1), ("c", "", 0.5)]
    )
    for marker, marks in enumerate([(3, 4, 2), (4, 3, 2)]):
        rubric.columns(MARKS, {tags.mark(marker, at): [mark] for at, mark in enumerate(marks)})
    rows = [
        ("Bo", 58, 70, 0.65),
        ("Cy", 58, 170, "", 64),
        ("Di", 10, 90),
        ("Class average", 60, 60),
    ]
    plain = Typist(FORMAT_2 / "blank-one-sheet.xlsx").set_up(tolerance=999).rows(rows)
    olds = in_libreoffice(office, [rubric.job, plain.job])
    said, sheet = carried(cli, office, tmp_path, olds[0])
    assert ('"Al" has 8.5 in the workbook, and 8 by the rule' in said, sheet.finals[0][2]) == (
        True,
        8,
    )
    said, sheet = carried(cli, office, tmp_path, olds[1])
    assert [name for name, *_ in rows if f'"{name}" has' in said] == ["Bo", "Cy", "Class average"]
    assert [row[2] for row in sheet.finals] == ["", "", 50, ""]
    assert cli("report", olds[0].path).err.count("by the rule") == 0


@pytest.mark.calc
def test_marks_that_an_inserted_row_moved_are_named(office, cli, tmp_path):
    rows = [[name, mark, mark] for name, mark in zip("ABCDE", range(50, 100, 10), strict=True)]
    typist = Typist(FORMAT_2 / "blank-one-sheet.xlsx").rows(rows)
    edit = "book = load(path)\ntype_in(book, typed)\nbook.Sheets[1].Rows.insertByIndex(12, 1)"
    old = Calculated.stored_in(
        office.script(edit + SAVE, path=str(office.copy(typist.path)), typed=typist.typed)
    )
    said, sheet = carried(cli, office, tmp_path, old)
    assert [row[::2] for row in sheet.finals] == [row[:2] for row in rows]
    assert '"C" has ' in said


def test_a_setting_that_is_now_a_fault_is_carried_over_and_said(cli, tmp_path):
    typist = Typist(FORMAT_2 / "blank-one-sheet.xlsx").set_up(tolerance=0.5)
    old = typist.rows([("a", 50, 50.5), ("b", 60, 70)]).save(tmp_path / "old.xlsx")
    assert json.loads(cli("report", old, "--json").out)["grading"]["within_tolerance"] == 1
    done = cli("new", tmp_path / "new.xlsx", "--from", old)
    assert (done.status, "Type 40, not 40%" in done.out) == (0, True)
