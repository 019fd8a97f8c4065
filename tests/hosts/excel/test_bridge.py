"""The real xlwings DLL and COM server, on Windows Python under Wine."""

import shutil

import pytest
from pyvbaanalysis import analyze_module

from tests.support.calls import CALLS
from tests.support.cases import CELL_CASES, as_com, assert_cell
from tests.support.wine import PYTHON, WINE_PROGRAMS, windows_path
from xl_kappa import __version__, udfs
from xl_kappa.formulas import FORMULAS
from xl_kappa.hosts.excel import addin
from xl_kappa.hosts.excel.vba import dll_name

pytestmark = pytest.mark.wine

# Sends each request as VBA does: a list of variants, with ranges as two-dimensional arrays.
CLIENT = """
import pythoncom
from win32com.client import VARIANT
from xl_kappa.hosts.excel import addin, client

def cell(value):
    if isinstance(value, dict):
        # pywin32 turns an error variant into its number, and can send none but "omitted".
        codes = {"#REF!": -2146826265, "#N/A": -2146826246}
        return codes.get(value["error"]) or VARIANT(pythoncom.VT_ERROR, 0)
    return float(value) if isinstance(value, int) else value

def variant(value):
    if not isinstance(value, list):
        return cell(value)
    return VARIANT(pythoncom.VT_ARRAY | pythoncom.VT_VARIANT, [list(map(cell, row)) for row in value])

server = client.connect(client.find_dll(addin.interpreter_at()), addin.interpreter_at())
result = [server.CallUDF(module, name, [variant(each) for each in request]) for module, name, request in calls]
"""


@pytest.fixture(scope="module")
def installed(wine):
    done = wine.cli("install")
    assert done.returncode == 0, done.stderr
    (path,) = wine.prefix.glob("drive_c/users/*/AppData/Roaming/Microsoft/Excel/XLSTART/*")
    return path


@pytest.fixture(scope="module")
def call(wine):
    return lambda calls: wine.script(CLIENT, calls=calls)


@pytest.fixture(scope="module")
def through_vba(wine, tmp_path_factory):
    """Call an add-in's own VBA, from a folder that holds files named like Python's modules."""
    folder = tmp_path_factory.mktemp("received")
    for planted in ("xl_kappa.py", "xlwings.py", "decimal.py"):
        (folder / planted).write_text("raise SystemExit('imported from the workbook folder')")
    body = "from tests.support.vba_on_windows import calculate; result = calculate(path, calls)"
    return lambda path, calls: wine.script(body, cwd=folder, path=windows_path(path), calls=calls)


def request(name, *arguments):
    return (
        "xl_kappa.hosts.excel.server",
        "evaluate",
        [name, *(x for each in arguments for x in (each, ""))],
    )


def test_every_cell_case(through_vba, installed):
    results = through_vba(installed, [(case["formula"], case["args"]) for case in CELL_CASES])
    for case, result in zip(CELL_CASES, results, strict=True):
        assert_cell(result, case["expect"])


def test_every_formula_gives_what_the_udf_gives(through_vba, installed):
    assert {name for name, _ in CALLS} == set(FORMULAS)
    for (name, arguments), found in zip(CALLS, through_vba(installed, CALLS), strict=True):
        expected = getattr(udfs, name)(*as_com(arguments))
        rows = (each if isinstance(each, list) else [[each]] for each in (found, expected))
        for found_row, expected_row in zip(*rows, strict=True):
            assert found_row == pytest.approx(expected_row), name


def test_a_long_label_is_cut_and_the_table_survives(through_vba, installed):
    ratings = [["x" * 300], ["x" * 300], ["No"], ["No"]]
    (table,) = through_vba(installed, [("KAPPA_TABLE", [ratings, ratings])])
    assert table[2] == ["x" * 254 + "…", 0, 2]


@pytest.mark.parametrize(
    ("spoil", "reason"),
    [
        (lambda python: None, "python.exe is missing."),
        # Wine has no policy that blocks a program. It denies access to a folder of its name.
        (
            lambda python: python.mkdir(),
            "Could not create Python process. Error message: Access denied.",
        ),
        (
            lambda python: shutil.copy(WINE_PROGRAMS / "hostname.exe", python),
            "Python process exited before",
        ),
    ],
    ids=["missing", "blocked", "ends at once"],
)
def test_why_python_did_not_start_is_in_reports_and_in_doctor(
    wine, through_vba, installed, tmp_path, spoil, reason
):
    folder = tmp_path / "José García"
    folder.mkdir()
    shutil.copy(PYTHON.with_name(dll_name(64)), folder)
    spoil(folder / "python.exe")
    original = installed.read_bytes()
    installed.write_bytes(
        addin.build(addin.interpreter_at(windows_path(folder / "python.exe")), "en")
    )
    try:
        table = [[40, 10], [5, 45]]
        number, report = through_vba(
            installed, [("COHEN_KAPPA", [table]), ("KAPPA_REPORT", [table])]
        )
        doctor = wine.cli("doctor")
    finally:
        installed.write_bytes(original)
    assert (number, doctor.returncode) == ("#VALUE!", 2)
    for shown in (report, doctor.stderr, doctor.stdout):
        assert reason in shown
        assert "blank-one-sheet.xlsx and lambdas.xlsx" in shown
        assert "Command:" not in shown
        assert "Trust Center" not in shown


def test_an_excel_that_leaves_no_trace_gets_the_addin_beside_libreoffice(wine, installed):
    installed.unlink()
    hosts = wine.script(
        "import xl_kappa.cli, xl_kappa.hosts.calc.installing as calc\n"
        "result = []\n"
        "calc.is_present = lambda: True\n"
        "calc.install = lambda _: result.append('calc') or []\n"
        "xl_kappa.cli.main(['install'])"
    )
    assert (hosts, installed.exists()) == (["calc"], True)


def test_a_python_from_the_microsoft_store_is_refused(wine, installed):
    before = installed.stat().st_mtime_ns
    statuses, said = wine.script(
        "import contextlib, io, sys, xl_kappa.cli, xl_kappa.hosts.excel.installing\n"
        "sys.base_prefix = prefix\n"
        "with contextlib.redirect_stderr(io.StringIO()) as said:\n"
        "    result = [xl_kappa.cli.main([each]) for each in ('install', 'doctor')], "
        "said.getvalue()",
        prefix=r"C:\Program Files\WindowsApps\PythonSoftwareFoundation.Python.3.12_x64__qbz5n2kfra8p0",
    )
    assert statuses == [2, 2]
    assert said.count("from the Microsoft Store") == 2
    assert installed.stat().st_mtime_ns == before


def test_arrays_addresses_and_accents(call):
    row, table, reason, whole = call(
        [
            request("KAPPA_PO_PE", [[0.8, 1]], [[0.5, 1]]),
            request("KAPPA_TABLE", [["Sí"], ["No"], ["Sí"]], [["Sí"], ["No"], ["No"]]),
            (
                "xl_kappa.hosts.excel.server",
                "evaluate",
                ["KAPPA_REPORT", [[4, 1], [5, "ñ"]], "C3:D4"],
            ),
            (
                "xl_kappa.hosts.excel.server",
                "evaluate",
                [
                    "COHEN_KAPPA",
                    [["Ana"], *[["P"], ["F"]] * 2],
                    "A:A",
                    [["Luis"], ["P"], ["F"]],
                    "B:B",
                ],
            ),
        ]
    )
    assert row == [[0.6, 2007]]
    assert table == [["A \\ B (3 × 3)", "No", "Sí"], ["No", 1, 0], ["Sí", 1, 1]]
    assert reason.startswith('"ñ" in D4 is not a count')
    assert whole == 1


def test_the_udfs_answer_as_the_stock_addin_calls_them(call):
    missing = {"error": "omitted"}
    results = call(
        [
            ("xl_kappa.udfs", "COHEN_KAPPA", [[[40, 10], [5, 45]], missing, missing, missing]),
            ("xl_kappa.udfs", "COHEN_KAPPA", [[[40, {"error": "#REF!"}], [5, 45]]]),
            ("xl_kappa.udfs", "KAPPA_PO_PE", [[[0.8], [0.4]], 0.5]),
        ]
    )
    assert results == [0.7, "#REF!", [[0.6], [-0.2]]]


def test_import_functions_writes_vba_that_compiles(wine):
    source = wine.script(
        "import io, types, xlwings.udfs, xl_kappa.udfs\n"
        "out = io.StringIO()\n"
        "book = types.SimpleNamespace(Name='book.xlsm')\n"
        "xlwings.udfs.generate_vba_wrapper('xl_kappa.udfs', xl_kappa.udfs, out, book)\n"
        "result = out.getvalue()"
    )
    assert all(f"Function {name}(" in source for name in FORMULAS)
    problems = analyze_module(f"Function XLPy()\nEnd Function\n{source}")
    assert [each.message for each in problems if each.severity.value == "error"] == []


def test_doctor_then_uninstall(wine, installed):
    healthy = wine.cli("doctor")
    assert healthy.returncode == 0, healthy.stderr
    assert "Python answers through xlwings" in healthy.stdout
    assert "nothing was tried in it" in healthy.stdout
    bug_report = healthy.stdout.partition("They hold no marks.")[2]
    assert f"xl-kappa {__version__}, Python 3." in bug_report
    assert r"~\AppData\Roaming" in bug_report
    original = installed.read_bytes()
    installed.write_bytes(original[:500])
    assert "run `xl-kappa install`" in wine.cli("doctor").stderr
    assert "removed the add-in" in wine.cli("uninstall").stdout
    assert not installed.exists()
    assert "not installed" in wine.cli("doctor").stderr
    installed.write_bytes(original)
