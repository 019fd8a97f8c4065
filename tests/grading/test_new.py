"""`xl-kappa new`."""

import re

import openpyxl
import pytest

from tests.support.grading import Typist, fitted, write
from tests.support.packages import assert_sound_formulas, assert_valid, parts
from tests.support.spreadsheets import Calculated, in_libreoffice
from xl_kappa.files.sheets import open_file
from xl_kappa.grading.reading import read_workbook


@pytest.fixture
def new(cli, tmp_path):
    def run(*options):
        done = cli("new", tmp_path / "new.xlsx", "--force", *options)
        assert done.status == 0, done.err
        return tmp_path / "new.xlsx"

    return run


def plan_of(path):
    return read_workbook(open_file(path)).plan


def test_it_is_blind_and_on_fail_and_pass_by_default(new):
    plan = plan_of(new())
    assert (plan.blind, plan.weights, plan.tolerance, plan.grades) == (
        True,
        "none",
        0,
        [("Fail", None), ("Pass", None)],
    )


def test_options(new, cli, tmp_path):
    items = tmp_path / "class.csv"
    items.write_text("Ref,Alumno,Grupo\nÑúñez,Al,3\n=1+1,Bo,3\n007,Cé,3\n", "utf-8")
    options = "--scale 0-10:0.5 --weights cuadrático --target 0.7 --tolerance 1,5 --language es"
    named = [
        "--raters",
        "=Ana",
        'Luis "L"',
        "--criteria",
        "Ideas=6",
        "<r>x</r>",
        "--grades",
        "Suspenso=0",
        "a=b=8",
    ]
    path = new("--items", items, "--id", "Ref", *options.split(), *named)
    plan = plan_of(path)
    assert [script[:2] for script in plan.scripts] == [
        ("Ñúñez", "Al"),
        ("=1+1", "Bo"),
        ("007", "Cé"),
    ]
    assert "Ref" in cli("new", tmp_path / "said.xlsx", "--items", items, "--id", "Ref").out
    assert (plan.lowest, plan.highest, plan.step, plan.tolerance, plan.target) == (
        0,
        10,
        0.5,
        1.5,
        0.7,
    )
    assert (plan.markers, plan.weights) == (["=Ana", 'Luis "L"'], "quadratic")
    assert plan.rubric == [("Ideas", 6, None), ("<r>x</r>", None, None)]
    assert plan.grades == [("Suspenso", 0), ("a=b", 8)]
    assert openpyxl.load_workbook(path).sheetnames[:3] == ["Inicio", "Notas", "Primer corrector"]
    assert_valid(path)
    assert_sound_formulas(path)
    assert "already exists" in cli("new", path).err


@pytest.mark.calc
def test_it_stores_no_result_and_calculates_on_opening(new, office):
    path = new(
        "--one-sheet", "--scale", "0-100", "--tolerance", "2", "--grades", "Fail=0", "Pass=50"
    )
    package = parts(path)
    assert b'fullCalcOnLoad="1"' in package["xl/workbook.xml"]
    assert not re.search(rb"(</f>|<f [^>]*/>)<v>[^<]", b"".join(package.values()))
    assert "once a script has two marks" in Calculated.stored_in(*office.convert([path])).headline
    (done,) = in_libreoffice(office, [Typist(path).rows([("a", 49, 51), ("b", 49, 52)]).job])
    assert done.finals == [["a", "", 50, "Pass"], ["b", "", "", ""]]


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ("--scale " + " ".join(f"w{at}" for at in range(31)), "30 at most"),
        ("--criteria " + " ".join("abcdefghijklm"), "12 at most"),
        ("--raters Ana", "two names"),
        ("--raters Ana ana", "twice"),
        ("--scale a A", "twice"),
        ("--grades Pass=50 Merit=70", "from 0"),
        ("--grades Fail Pass", "Fail=0"),
        ("--scale 0-10 --grades Fail=0 Pass=50", "within 10"),
        ("--scale a b --grades Fail=0 Pass=1", "scale of numbers"),
        ("--scale a b --criteria Ideas=4", "scale of numbers"),
        ("--criteria Ideas=0", "above 0"),
        ("--tolerance wide", "0 or more"),
        ("--tolerance -1", "0 or more"),
        ("--scale 0-10 --tolerance 11", "widest gap"),
        ("--tolerance 5%", "needs a step"),
        ("--grades Fail=0 Pass=40%", "needs a step"),
        ("--third Eva", "need --from"),
        ("--long a b c", "need --from"),
    ],
)
def test_refusals(cli, tmp_path, options, reason):
    assert reason in cli("new", tmp_path / "x.xlsx", *options.split()).err
    assert list(tmp_path.iterdir()) == []


@pytest.mark.calc
def test_a_repeated_id_is_found_in_a_long_list(office, tmp_path):
    ids = [f"{'ÁbZ-'[at % 4]}{at * 37 % 1200}" for at in range(1200)]
    lists = ids, [*ids[:-1], ids[5].upper()], [ids[900], *ids[:0:-1]], [*ids, ids[-1]]
    plans = [fitted([(item, 4, 5) for item in each]) for each in lists]
    jobs = [(write(tmp_path / f"{at}.xlsx", plan), []) for at, plan in enumerate(plans)]
    found = [(sheet.banner, sheet["Marked twice"]) for sheet in in_libreoffice(office, jobs)]
    said = "Marks, row {}: repeated ID or name. Give each script its own ID. Rows to correct: 2."
    assert found == [
        ("", 1200),
        (said.format(16), 1198),
        (said.format(11), 1198),
        (said.format(1210), 1199),
    ]


ADD_A_SCRIPT = """
book = load(path)
marks, final = book.Sheets["Marks"], book.Sheets["Final marks"]
marks["A59:D59"].DataArray = (("late", "", 4, 4),)
result = [book.Sheets["Summary"]["A1"].String, final["B1"].String]
book.CurrentController.select(final["A49:D49"])
copied = book.CurrentController.getTransferable()
book.CurrentController.select(final["A50"])
book.CurrentController.insertTransferable(copied)
result += [book.Sheets["Summary"]["A1"].String, final["B1"].String, final["A50"].String]
"""


@pytest.mark.calc
def test_a_list_prints_and_saves_with_nothing_empty_or_left_off(new, office, tmp_path):
    lines = [f"S{at},{at % 9},{at % 9}" for at in range(48)]
    (tmp_path / "x.csv").write_text("\n".join(["ID,Ana,Luis", *lines]))
    path = new("--from", tmp_path / "x.csv", "--raters", "Ana", "Luis", "--id", "ID", "--one-sheet")
    printed = office.run("pdftotext", *office.convert([path], "pdf"), "-").stdout
    _, marks, _, *finals = printed.split("\f")[:-1]
    assert ("S47" in marks, "S47" in finals[-1]) == (True, True)
    fourth_sheet = "csv:Text - txt - csv (StarCalc):44,34,76,1,,0,false,true,false,false,false,4"
    office.run("soffice", "--headless", "--convert-to", fourth_sheet, office.copy(path))
    saved = (office.home / "new-Final marks.csv").read_text().splitlines()
    assert saved == ["ID,Name,Final mark,Grade", *(f"S{at},,{at % 9}," for at in range(48))]
    said = "Final marks lacks a script. Copy its last row, and paste it below, down to row 50."
    after = office.script(ADD_A_SCRIPT, path=str(office.copy(path)))
    assert after == [said, said, "", "Name", "late"]
