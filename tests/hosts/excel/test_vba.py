"""The VBA inside the built add-in: checked statically, and run by an interpreter."""

import re

import pytest
from pyopenvba import ExcelFile
from pyopenvba.cfb import CFB
from pyvbaanalysis import analyze_office_file

from tests.support import vba
from tests.support.packages import assert_valid, parts
from xl_kappa import KappaError
from xl_kappa.formulas import FORMULAS
from xl_kappa.hosts.excel import addin
from xl_kappa.hosts.excel.vba import literal, python_in
from xl_kappa.text import LANGUAGES

PYTHON = "C:\\Users\\José O'Neil & Ω\\tool\\Scripts\\python.exe"

# Stands in for KappaBridge: keeps the request, and gives the answer that the test set.
RECORDER = """
Public Sent As Variant
Public Function KappaCall(ByVal request As Variant, ByVal explains As Boolean) As Variant
    Sent = request
End Function
Public Function Part(ByVal index As Long) As Variant
    Part = Sent(index)
End Function
Public Function Mapped() As String
    Dim block(0 To 1, 0 To 1) As Variant, back As Variant
    block(0, 0) = CDbl(2015): block(0, 1) = "#N/A": block(1, 0) = CLng(2007): block(1, 1) = CLng(2042)
    back = KappaResult(block)
    Mapped = CStr(back(0, 0)) & "|" & back(0, 1) & "|" & CStr(back(1, 0)) & "|" & CStr(back(1, 1))
End Function
"""
# Stand in for Windows, the DLL and the COM server.
WINDOWS = """
Public HasPython As Boolean, Starts As Long, Calls As Long, Loaded As String, StartedWith As String
Public Function StrPtr(ByVal text As String) As String
    StrPtr = text
End Function
Public Function GetFileAttributesW(ByVal path As String) As Long
    If HasPython And InStr(path, "Scripts\\xlwings") = 0 Then GetFileAttributesW = 32 Else GetFileAttributesW = -1
End Function
Public Function LoadLibraryW(ByVal path As String) As Long
    Loaded = path
    LoadLibraryW = 1
End Function
Public Function XLPyDLLActivateAuto(ByRef server As Variant, ByVal text As String, ByVal mode As Long) As Long
    Starts = Starts + 1
    StartedWith = text
    Set server = New FakeServer
End Function
Public Sub Plug()
    HasPython = True
End Sub
"""
SERVER = """
Public Function CallUDF(ByVal where As String, ByVal what As String, ByVal request As Variant) As Variant
    Calls = Calls + 1
    If Calls = 3 Then Err.Raise 462
    CallUDF = request(1)
End Function
"""


@pytest.fixture(scope="module", params=LANGUAGES)
def built(request, tmp_path_factory):
    path = tmp_path_factory.mktemp("addin") / addin.FILE_NAME
    path.write_bytes(addin.build(addin.interpreter_at(PYTHON), request.param))
    return path


def test_it_is_a_valid_package_with_no_findings(built):
    assert_valid(built)
    assert {name: found for name, found in analyze_office_file(built).items() if found} == {}
    lines = "".join(vba.sources(built).values()).splitlines()
    assert max(map(len, lines)) < 1024


def test_it_bears_our_name_and_nothing_of_a_template(built):
    with ExcelFile(built) as opened:
        assert (opened.vba_project().name, opened.validate()) == ("KappaAddIn", [])
        assert b'Name="KappaAddIn"' in CFB.from_bytes(opened.vba_project_bytes()).get_stream(
            "PROJECT"
        )
    package = parts(built)
    assert re.findall(rb"(?:creator|By)>([^<]+)", package["docProps/core.xml"]) == [b"xl-kappa"] * 2
    assert not re.search(rb"\.conf|absPath", package["xl/workbook.xml"])


def test_its_python_can_be_read_back(built):
    assert python_in(vba.sources(built)["KappaBridge"]) == PYTHON
    assert python_in("KappaPython = " + literal("😀 & ChrW(65)")) == "😀 & ChrW(65)"


def test_it_reads_no_settings(built):
    sources = vba.sources(built)
    code = re.sub(r"(?m)^\s*'.*$", "", sources["KappaBridge"] + sources["KappaCells"])
    assert not re.search(r"Workbook|\.conf|Environ|CurDir|Caller", code)


def test_every_formula_has_a_wrapper_and_help(built):
    sources = vba.sources(built)
    for name, formula in FORMULAS.items():
        assert f"Attribute {name}.VB_Description" in sources["KappaFormulas"]
        assert f"'!{name}\"" in sources["KappaHelp"]
        assert all(len(formula.help.say(language)) <= 255 for language in LANGUAGES)


def test_ranges_go_as_values_clipped_to_the_used_cells(built):
    excel = vba.load(built, "KappaFormulas", "KappaCells", extra=RECORDER)
    for cell, value in {"B2": "P", "B3": "F", "C3": 7, "C4": "F"}.items():
        excel.sheet(1).set_value(cell, value)
    excel.evaluate('COHEN_KAPPA(Range("B:B"), Range("C:C"), , Array("F", "P"))')
    assert [excel.run("Part", index) for index in range(9)] == [
        "COHEN_KAPPA",
        *([[None], ["P"], ["F"], [None]], "B:B"),
        *([[None], [None], [7], ["F"]], "C:C"),
        *(None, ""),
        *(["F", "P"], ""),
    ]
    assert excel.evaluate('KappaValues(Range("3:3"))') == [[None, "F", 7]]
    assert excel.evaluate('KappaValues(Range("B9:B90000"))') is None
    assert excel.evaluate('CStr(KappaValues(Range("B2:B3,C3:C4")))') == "Error 2015"


def test_longs_become_errors_inside_arrays_too(built):
    excel = vba.load(built, "KappaCells", extra=RECORDER)
    assert excel.run("Mapped") == "2015|#N/A|Error 2007|Error 2042"
    assert excel.evaluate("CStr(KappaResult(CLng(2036)))") == "Error 2036"


@pytest.fixture
def bridged(built):
    excel = vba.load(built, "KappaFormulas", "KappaCells", extra=WINDOWS)
    excel.add_module(SERVER, name="FakeServer", kind="class")
    excel.add_module(vba.without_windows(vba.sources(built)["KappaBridge"]), name="KappaBridge")
    return excel


def test_one_python_serves_every_call_and_is_restarted_if_it_ends(bridged):
    bridged.run("Plug")
    starts = []
    for _ in range(3):
        assert bridged.evaluate("KAPPA_LABEL(0.5)") == 0.5
        starts.append(bridged.evaluate("Starts"))
    assert starts == [1, 1, 2]
    assert bridged.evaluate("StartedWith").startswith(f'"{PYTHON}" -E -P -c ')
    assert bridged.evaluate("Loaded").startswith("C:\\Users\\José O'Neil & Ω\\tool\\xlwings")


def test_a_missing_python_is_an_error_at_once(bridged):
    assert bridged.evaluate("CStr(KAPPA_LABEL(0.5))") == "Error 2015"
    assert "install-windows.cmd" in bridged.evaluate("KAPPA_REPORT(1)")
    assert bridged.evaluate("Starts") == 0


@pytest.mark.parametrize("path", ['C:\\a" -c "x\\python.exe', "C:\\$(DllDir)\\python.exe"])
def test_a_path_never_becomes_part_of_the_command(path):
    with pytest.raises(KappaError, match="plainer name"):
        addin.build(addin.interpreter_at(path), "en")
