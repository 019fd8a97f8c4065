"""What a report shows and leaves out, on each side of its thresholds."""

import json

import openpyxl
import pytest

from tests.support.marks import ANA, EVA, LUIS, rows, save_csv


@pytest.fixture
def run(cli, tmp_path):
    def report(marks, *options):
        raters = [f"Rater {number}" for number in range(1, len(marks) + 1)]
        path = save_csv(tmp_path / "marks.csv", [raters, *rows(*marks)])
        return cli("report", path, "--raters", *raters, *options)

    return report


@pytest.fixture
def workbook(run, tmp_path):
    def write(marks):
        done = run(marks, "--output", tmp_path / "r.xlsx")
        assert done.status == 0, done.err
        return openpyxl.load_workbook(tmp_path / "r.xlsx")

    return write


def panel(size):
    return [(ANA, LUIS, EVA)[rater % 3] for rater in range(size)]


@pytest.mark.parametrize(("marks", "heat_maps"), [(12, 1), (13, 0)])
def test_a_heat_map_is_for_up_to_12_marks(workbook, marks, heat_maps):
    book = workbook([[*range(marks)] * 3] * 2)
    assert len(book["Tables"].conditional_formatting) == heat_maps


@pytest.mark.parametrize(("raters", "are_many"), [(2, False), (3, True)])
def test_three_raters_get_their_pairs_and_severity(run, workbook, raters, are_many):
    book = workbook(panel(raters))
    charts = [type(chart).__name__ for chart in book["Summary"]._charts]
    assert ("LineChart" in charts, "Pairs" in book) == (are_many, are_many)
    fields = json.loads(run(panel(raters), "--json").out)
    assert ("rater_report" in fields, "table" not in fields) == (are_many, are_many)


@pytest.mark.parametrize(("target", "status"), [("0.7", 0), ("0.700001", 3)])
def test_min_kappa_is_met_by_an_equal_kappa(run, target, status):
    """Of the counts 40, 10, 5 and 45, Po is 0.85 and Pe is 0.5."""
    first = ["yes"] * 50 + ["no"] * 50
    second = ["yes"] * 40 + ["no"] * 10 + ["yes"] * 5 + ["no"] * 45
    assert run([first, second], "--min-kappa", target).status == status


@pytest.mark.parametrize(("target", "status"), [("0.538461", 0), ("0.538462", 3)])
def test_min_kappa_goes_by_the_unrounded_kappa(run, target, status):
    """It is 7/13, which is printed as 0.538462."""
    assert run([ANA, LUIS], "--min-kappa", target).status == status


@pytest.mark.parametrize(("count", "title"), [(5, "5 of 5"), (6, "5 of 6")])
def test_the_terminal_lists_five_disagreements(run, count, title):
    shown = run([ANA + [1] * count, ANA + [2] * count]).out
    assert f"To settle: {title}" in shown
    assert shown.count("\n  row ") == 5


@pytest.mark.parametrize(("raters", "are_listed"), [(8, True), (9, False)])
def test_the_terminal_lists_disagreements_of_up_to_eight_raters(run, raters, are_listed):
    assert ("To settle" in run(panel(raters)).out) == are_listed


@pytest.mark.parametrize(("raters", "is_cut"), [(6, False), (7, True)])
def test_the_terminal_lists_15_pairs(run, raters, is_cut):
    assert ("The lowest of the" in run(panel(raters)).out) == is_cut


@pytest.mark.parametrize(("raters", "heading"), [(6, "Rater 1"), (7, "Marks")])
def test_up_to_six_raters_have_a_column_each_in_disagreements(workbook, raters, heading):
    assert workbook(panel(raters))["Disagreements"]["C1"].value == heading
