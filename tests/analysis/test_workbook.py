"""The workbook that `report --output` writes."""

import re
import shutil
import subprocess

import openpyxl
import pytest

from tests.support.marks import ANA, ANA_LUIS, EVA, IDS, LUIS, rows, save_csv
from tests.support.packages import assert_valid
from tests.support.programs import require

HALVES = [[mark + 4.5 for mark in own] for own in (ANA, LUIS, EVA)]
PERCENTAGES = [[mark * 10 + at for at, mark in enumerate(own)] for own in (ANA, LUIS)]
WORDS = [["ABCD"[mark - 1] for mark in own] for own in (ANA, LUIS)]


@pytest.fixture
def written(cli, tmp_path):
    def write(marks, *options, header=("Ana", "Luis", "Eva")):
        header = header[: len(marks)]
        path = save_csv(tmp_path / "marks.csv", [["ID", *header], *rows(IDS, *marks)])
        raters = dict.fromkeys(name.split()[0] for name in header)
        done = cli("report", path, "--raters", *raters, *options, "--output", tmp_path / "r.xlsx")
        assert done.status == 0, done.err
        return tmp_path / "r.xlsx"

    return write


@pytest.mark.parametrize(
    ("marks", "charts", "heat_maps"),
    [
        (PERCENTAGES, ["ScatterChart"], 0),
        (HALVES[:2], ["ScatterChart"], 1),
        (HALVES, ["ScatterChart", "LineChart"], 0),
        (WORDS, [], 1),
    ],
)
def test_the_pictures_suit_the_marks(written, marks, charts, heat_maps):
    assert_valid(path := written(marks))
    book = openpyxl.load_workbook(path)
    assert [type(chart).__name__ for chart in book["Summary"]._charts] == charts
    assert sum(len(sheet.conditional_formatting) for sheet in book) == heat_maps


def test_the_scatter_holds_each_pair_of_marks(written):
    columns = list(
        zip(*openpyxl.load_workbook(written(PERCENTAGES))["Chart data"].values, strict=True)
    )
    at = columns.index(tuple(PERCENTAGES[0]))
    assert columns[at + 1] == tuple(PERCENTAGES[1])


def test_several_criteria_get_a_chart_of_their_kappas(written):
    header = ["Ana ideas", "Luis ideas", "Ana style", "Luis style"]
    sheet = openpyxl.load_workbook(written([ANA, LUIS, ANA, EVA], header=header))["Summary"]
    assert pytest.approx(ANA_LUIS) in next(row for row in sheet.values if row[0] == "ideas")
    assert [type(chart).__name__ for chart in sheet._charts] == ["LineChart"]


@pytest.mark.calc
def test_the_spanish_summary_is_one_page_and_no_page_has_a_decimal_point(written, office):
    (pdf,) = office.convert([written(HALVES, "--language", "es")], "pdf")
    pdftotext = require(shutil.which("pdftotext"), "needs Poppler's pdftotext")
    text = subprocess.run([pdftotext, pdf, "-"], capture_output=True, text=True).stdout
    first, second, *_ = text.split("\f")
    assert "Para un artículo" in first
    assert second.startswith("Valoraciones")
    assert "5,5" in text
    assert re.findall(r"\d\.\d|###", text) == []
