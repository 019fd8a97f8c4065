"""Real, headless Calc with the extension installed by `xl-kappa install` in a throw-away profile."""

import ast
import io
import subprocess
import sys
import zipfile
from pathlib import Path

import openpyxl
import pytest
from openpyxl.worksheet.formula import ArrayFormula

from tests.support.calls import CALLS
from tests.support.cases import CELL_CASES, WORKBOOKS, as_com, assert_cell
from tests.support.marks import type_in
from tests.support.office import Office
from tests.support.packages import stored_formulas
from tests.tools.test_examples import SWAPPED, SWAPPED_INPUTS, TEMPLATES, results, typed_into
from xl_kappa import udfs
from xl_kappa.formulas import FORMULAS
from xl_kappa.hosts.calc import extension, installing
from xl_kappa.ratings.places import column_letters


@pytest.fixture(scope="module")
def calc():
    office = Office()
    done = office.cli("install")
    assert "LibreOffice: installed" in done.stdout, done.stderr
    yield office
    office.close()


def call_on_new_sheet(book, name, arguments):
    """Lay the arguments out from row 101, and return the sheet and the formula."""
    sheet, references, top = book.create_sheet(), [], 101
    for argument in arguments:
        rows = argument if isinstance(argument, list) else [[argument]]
        for row, cells in enumerate(rows, top):
            for column, cell in enumerate(cells, 1):
                if isinstance(cell, dict):
                    sheet.cell(row, column, f"={cell['error']}")
                else:
                    type_in(sheet.cell(row, column), cell)
        end = (
            f":{column_letters(len(rows[0]) - 1)}{top + len(rows) - 1}" if rows is argument else ""
        )
        references.append(f"A{top}{end}")
        top += len(rows)
    return sheet, f"={name}({','.join(references)})"


@pytest.mark.calc
def test_templates_calculate_and_keep_their_names_when_saved(calc):
    books = [typed_into(name, SWAPPED_INPUTS) for name in TEMPLATES]
    for book, done in zip(books, calc.recalculate(*books), strict=True):
        assert results(book, done) == pytest.approx(SWAPPED)
    assert {"COHEN_KAPPA(C7:D8)", "KAPPA_PO_PE(C6,C7)"} <= stored_formulas(
        calc.home / "saved" / "book0.xlsx"
    )


@pytest.mark.calc
def test_every_cell_case(calc):
    book = openpyxl.Workbook()
    for case in CELL_CASES:
        sheet, formula = call_on_new_sheet(book, case["formula"], case["args"])
        sheet["A1"], sheet["B1"] = formula, "=ISERROR(A1)"
    (done,) = calc.recalculate(book)
    for case, sheet in zip(CELL_CASES, done.worksheets[1:], strict=True):
        # Calc answers for a range with an error in it, with Err:504, and never calls the add-in.
        if case["id"] in ("error_cell", "error_rating"):
            assert sheet["B1"].value is True
        else:
            assert_cell(sheet["A1"].value, case["expect"])


@pytest.mark.calc
def test_every_formula_gives_what_the_udf_gives(calc):
    assert {name for name, _ in CALLS} == set(FORMULAS)
    book, expected = openpyxl.Workbook(), []
    for name, arguments in CALLS:
        result = getattr(udfs, name)(*as_com(arguments))
        rows = result if isinstance(result, list) else [[result]]
        sheet, formula = call_on_new_sheet(book, name, arguments)
        sheet["A1"] = ArrayFormula(f"A1:{column_letters(len(rows[0]) - 1)}{len(rows)}", formula)
        expected.append(rows)
    (done,) = calc.recalculate(book)
    for rows, sheet in zip(expected, done.worksheets[1:], strict=True):
        for row, found in zip(
            rows, sheet.iter_rows(1, len(rows), 1, len(rows[0]), values_only=True), strict=True
        ):
            assert ["" if cell is None else cell for cell in found] == pytest.approx(row)


@pytest.mark.calc
def test_whole_columns_inline_arrays_and_nesting(calc):
    book = openpyxl.Workbook()
    for row in zip(["Ana", *"PPFFPFPP"], ["Luis", *"PFFFPPPP"], strict=True):
        book.active.append(row)
    formulas = {
        "=COHEN_KAPPA(A:A,B:B)": 7 / 15,
        "=COHEN_KAPPA({40,10;5,45})": 0.7,
        '=COHEN_KAPPA({9,2,0;3,7,1;1,2,8},,"quadratic")': 8 / 11,
        '=COHEN_KAPPA(KAPPA_TABLE(A1:A9,B1:B9,{"F";"P"}))': 7 / 15,
        "=KAPPA_LABEL(KAPPA_PO_PE(0.8,0.5))": "moderate",
        "=IFERROR(KAPPA_PO_PE(1,1),9)": 9,
    }
    for row, formula in enumerate(formulas, 1):
        book.active.cell(row, 4, formula)
    (done,) = calc.recalculate(book)
    assert [cell.value for cell in done.active["D"]][: len(formulas)] == pytest.approx(
        list(formulas.values())
    )


@pytest.mark.calc
def test_a_shared_workbook_calculates_through_the_extension(calc):
    shown = calc.script(
        """
book = load(path)
sheet = book.Sheets[0]
sheet["G16:H17"].DataArray = ((20, 8), (7, 15))
book.calculateAll()
result = [row[0] for row in sheet["B8:B12"].DataArray]
""",
        path=str(calc.copy(WORKBOOKS / "lambdas.xlsx")),
    )
    assert shown == pytest.approx([488 / 1238, 57 / 93, 1 - 36 / 114, 0.6, "fair"])


@pytest.mark.calc
def test_the_function_wizard_has_the_help(calc):
    found = calc.script(
        """
functions = context.ServiceManager.createInstance("com.sun.star.sheet.FunctionDescriptions")
described = {each.Name: each.Value for each in functions.getByName("COHEN_KAPPA")}
result = [described["Description"], [[each.Name, each.Description] for each in described["Arguments"]]]
"""
    )
    formula = FORMULAS["COHEN_KAPPA"]
    assert found == [
        formula.help.say(),
        [[each.name, each.help.say()] for each in formula.arguments],
    ]


@pytest.mark.calc
def test_doctor_then_uninstall(calc):
    assert "gives the right result" in calc.cli("doctor").stdout
    assert "removed the extension" in calc.cli("uninstall").stdout
    assert "not installed" in calc.cli("doctor").stderr
    assert calc.cli("install", "calc").returncode == 0


def test_the_package_has_spanish_help_and_code_for_an_old_bare_python(tmp_path):
    with zipfile.ZipFile(io.BytesIO(extension.build())) as package:
        package.extractall(tmp_path)
    assert FORMULAS["GWET_AC"].help.say("es") in (tmp_path / "CalcAddIns.xcu").read_text("utf-8")
    for path in tmp_path.rglob("*.py"):
        ast.parse(path.read_bytes(), feature_version=(3, 9))
    code = "from xl_kappa.formulas import *; print(FORMULAS['KAPPA_STAT']('n', [[4, 1], [1, 4]]))"
    bare = [sys.executable, "-S", "-E", "-c", code]
    assert subprocess.check_output(bare, cwd=tmp_path / "pythonpath").strip() == b"10"


def test_an_old_libreoffice_is_named(monkeypatch):
    monkeypatch.setattr(installing, "_run", lambda *_, **__: "LibreOffice 7.4.7.2 40(Build:2)")
    assert "7.4 is too old to exchange" in list(installing.install("en"))[-1].say()


def test_when_unopkg_fails_the_extension_is_kept_to_add_by_hand(cli, monkeypatch, tmp_path):
    monkeypatch.setattr(Path, "home", lambda: tmp_path)
    # Python stands in for an unopkg that fails: it finds no script called "add".
    monkeypatch.setattr(installing, "_find", lambda _: sys.executable)
    done = cli("install", "calc")
    (kept,) = tmp_path.iterdir()
    assert kept.read_bytes() == extension.build()
    assert done.status == 2
    assert f"(the Extension Manager) in LibreOffice, and add {kept}" in done.err


def test_with_no_spreadsheet_it_says_what_to_use(cli, monkeypatch):
    monkeypatch.setattr(installing, "_find", lambda _: None)
    monkeypatch.setattr("sys.platform", "darwin")
    assert "blank-one-sheet.xlsx" in cli("install").err
    assert "only on Windows" in cli("install", "excel").err
