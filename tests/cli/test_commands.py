import json
import subprocess
import sys
import time

import openpyxl
import pytest

from tests.support.marks import ANA, EVA, IDS, LUIS, WIDE, rows, save_csv, save_xlsx
from tests.support.packages import assert_valid, stored_formulas
from xl_kappa.analysis import terminal


@pytest.mark.parametrize(
    "typed",
    [
        ("40, 10", "5, 45"),
        ("40 10", "5,45"),
        ("0,4; 0,1", "0,05 0,45"),
        ("x,P,F", "P,40,10", "F,5,45"),
    ],
)
def test_table(cli, typed):
    assert json.loads(cli("table", *typed, "--json").out)["kappa"] == 0.7


def test_table_shows_the_working(cli):
    out = cli("table", "20, 8", "7, 15").out
    assert "0.700000  35 ÷ 50" in out
    assert "0.504800  1262 ÷ 50²" in out
    assert "0,394184" in cli("--language", "es", "table", "20, 8", "7, 15").out


def test_table_with_a_weight_matrix(cli):
    done = cli("table", "9 2 0", "3 7 1", "1 2 8", "--weights", "0 1 4; 1 0 1; 4 1 0", "--json")
    assert json.loads(done.out)["kappa"] == pytest.approx(8 / 11)


@pytest.mark.parametrize("scale", ["1-2,3-4", "1-2", "0-0,5:0,5", "Fail,Pass"])
def test_a_scale_of_two_marks_as_one_text(cli, scale):
    # Po = 0.8 and Pe = 0.5.
    assert json.loads(cli("table", "4 1", "1 4", "--scale", scale, "--json").out)["kappa"] == 0.6


def test_po_pe(cli):
    assert cli("po-pe", "0,8", "50%").out.startswith("Kappa = 0.6 (moderate")
    assert json.loads(cli("po-pe", 0.8, 0.7, "--json").out)["kappa"] == 1 / 3


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        (["table", "40, 10", "5, many"], '"many" in row 2, column 2 of the table is not a count'),
        (["table", "40, 10", "5"], "rows of the table differ in length"),
        (["table", "1,520, 12", "9, 1,512"], "thousands or a decimal"),
        (["po-pe", "1", "1"], "Pe is 1"),
        (["po-pe", "80", "50", "--language", "es"], "no está entre 0 y 1"),
        (["po-pe", "0.8"], "xl-kappa po-pe --help"),
        (["po-pe", "1", "0", "--language", "fr"], '"en" or "es"'),
        (["install", "--output", "x.txt"], "must end in .xlam"),
    ],
)
def test_an_error_is_one_line(cli, arguments, reason):
    done = cli(*arguments)
    assert (done.status, done.out, done.err.count("\n")) == (2, "", 1)
    assert reason in done.err


@pytest.mark.parametrize(
    "command", ["report", "table", "po-pe", "new", "examples", "share", "install", "doctor"]
)
def test_help_in_spanish(cli, capsys, command):
    with pytest.raises(SystemExit):
        cli(command, "--language", "es", "--help")
    assert "o es (español)" in capsys.readouterr().out


def test_start_up_loads_no_heavy_library():
    code = (
        "import sys, xl_kappa.cli; xl_kappa.cli.main(['table', '4 1', '1 4']); print(*sys.modules)"
    )
    loaded = subprocess.run(
        [sys.executable, "-c", code], capture_output=True, text=True
    ).stdout.split()
    assert "xl_kappa.core.cohen" in loaded
    assert {
        "numpy",
        "xlwings",
        "xlsxwriter",
        "python_calamine",
        "ironcalc",
        "pyopenvba",
    }.isdisjoint(loaded)


def test_the_terminal_report_and_its_exit_status(cli, tmp_path):
    path = save_csv(tmp_path / "marks.csv", [*WIDE[:11], ["\x1b[2JS11", 3, 1], *WIDE[12:]])
    options = ["report", path, "--raters", "Ana", "Luis", "--id", "ID", "--min-kappa"]
    done = cli(*options, "0.61")
    assert done.status == 3
    assert [line.split() for line in done.out.splitlines() if "S11" in line] == [
        ["[2JS11", "3", "1", "2"]
    ]
    assert "\x1b" not in done.out
    assert cli(*options, "0,5").status == 0


@pytest.mark.parametrize("is_terminal", [True, False])
def test_progress_is_for_terminals(capsys, monkeypatch, is_terminal):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: is_terminal)
    monkeypatch.setattr(terminal, "_TICK", 0.01)
    with terminal.progress("Reading"):
        time.sleep(0.2)
    shown = capsys.readouterr().err
    assert (shown.startswith("\rReading 0.01 s"), shown.endswith(" \r")) == (is_terminal,) * 2


@pytest.mark.parametrize("raters", [["B", "C"], ["B", "C", "D"]])
def test_the_workbook_keeps_text_as_text(cli, tmp_path, raters):
    names = dict(enumerate(["=1+1", "<r>x</r>", "+A1", "{=B2}"], 1))
    ids = [f'=HYPERLINK("{item}")' for item in IDS]
    table = [
        ["ID", "=Ana", "@Luis", "Eva"],
        *rows(ids, *([names[mark] for mark in marks] for marks in (ANA, LUIS, EVA))),
    ]
    source, output = save_xlsx(tmp_path / "marks.xlsx", table), tmp_path / "report.xlsx"
    before = source.read_bytes()
    options = ["report", source, "--raters", *raters, "--id", "A", "--output"]
    assert cli(*options, output).status == 0
    assert_valid(output)
    assert all(
        formula.startswith(("Disagreements!$", "Pairs!$")) for formula in stored_formulas(output)
    )
    book = openpyxl.load_workbook(output)
    listed = list(book["Disagreements"].values)
    assert listed[0][2:4] == ("=Ana", "@Luis")
    if len(raters) == 2:
        assert len(listed) == 5
        assert listed[3][1:] == (ids[6], "=1+1", "<r>x</r>", None, "marks.xlsx [Marks] B8, C8")
    assert "already exists" in cli(*options, output).err
    assert "is the file being read" in cli(*options, source, "--force").err
    assert source.read_bytes() == before
