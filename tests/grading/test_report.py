"""`report` on a grading workbook."""

import json
import re

import openpyxl
import pytest

from tests.support.cases import WORKBOOKS
from tests.support.grading import MARKS, Typist, fitted, script, write
from tests.support.packages import parts, repacked
from xl_kappa.grading import tags
from xl_kappa.grading.plan import Grade

SOUND = [("a", 1, 2), ("b", 50, 50), ("c", 70, 70)]


@pytest.fixture
def report(cli, tmp_path):
    def run(plan, *options):
        return cli("report", write(tmp_path / "x.xlsx", plan), *options)

    return run


def test_each_script_has_its_status_and_final_mark(report):
    grades = [Grade("Fail", 0), Grade("Pass", 50)]
    done = report(
        fitted([*SOUND[:2], script("", 48, 51, name="Cy")], tolerance=3, grades=grades), "--json"
    )
    figures = json.loads(done.out)["grading"]
    assert (done.status, figures["final_marks_checked"]) == (0, False)
    assert [list(each.values()) for each in figures["scripts"]] == [
        ["a", "", "within tolerance", False, 1.5, "Fail"],
        ["b", "", "same mark", False, 50, "Pass"],
        ["", "Cy", "within tolerance", False, 49.5, "Fail"],
    ]


@pytest.mark.parametrize(
    ("row", "settings", "reason"),
    [
        (("d", 101, 3), {}, '"d" (x.xlsx [Marks] A14): a mark is not on the scale'),
        (("d", 5.005, 3), {"step": 0.01}, "not on the scale"),
        (("", 2, 3), {}, "x.xlsx [Marks] A14: no ID"),
        (("Total", 1, 2), {}, "a summary, not a script"),
    ],
)
def test_a_fault_is_named_and_left_out_as_in_the_sheet(report, row, settings, reason):
    done = report(fitted([*SOUND, row], **settings), "--json")
    found = json.loads(done.out)
    last = found["grading"]["scripts"][-1]
    assert (done.status, reason in done.err, found["n"]) == (2, True, 3)
    assert (last["is_fault"], last["final_mark"]) == (True, None)


def test_the_list_of_disagreements_names_a_script_once(report, tmp_path):
    output = tmp_path / "report.xlsx"
    assert report(fitted([*SOUND[1:], ("Ana Ruiz", 10, 40)]), "--output", output).status == 0
    _, row = openpyxl.load_workbook(output)["Disagreements"].values
    assert row[1:] == ("Ana Ruiz", 10, 40, 30, "Ana Ruiz")


def test_codes_are_set_against_the_reference(cli):
    command = ("report", WORKBOOKS / "grading.xlsx", "--codes", "--reference")
    assert "Luis against Ana" in cli(*command, "Ana").out
    unknown = cli(*command, "Zed")
    assert (unknown.status, "Zed" in unknown.err) == (2, True)


def test_a_fault_on_setup_is_refused(report):
    done = report(fitted(SOUND, grades=[Grade("Third", 40), Grade("Second", 50)]))
    assert (done.status, done.out, "lowest grade must start" in done.err) == (2, "", True)


def test_final_marks_are_given_where_there_is_no_kappa(report):
    plan = fitted([("a", 60, 60)])
    done = report(plan, "--json")
    assert (done.status, json.loads(done.out)["grading"]["scripts"][0]["final_mark"]) == (2, 60)
    assert "Same mark: 1 of 1" in report(plan).out


def test_a_marker_or_a_comment_alone_is_no_script(cli, tmp_path):
    typist = Typist(write(tmp_path / "x.xlsx", fitted(SOUND, markers=["Ana", "Luis"])))
    typist.columns(MARKS, {tags.MARKERS[0]: ["Ana"] * 5, tags.COMMENT: [""] * 6 + ["See me"]})
    figures = json.loads(cli("report", typist.save(tmp_path / "y.xlsx"), "--json").out)["grading"]
    assert len(figures["scripts"]) == 3


@pytest.mark.parametrize("sheet", [2, 4], ids=["on Marks", "on Final marks"])
def test_a_stored_final_mark_that_is_not_the_rules_is_named(cli, tmp_path, sheet):
    path, part = WORKBOOKS / "grading.xlsx", f"xl/worksheets/sheet{sheet}.xml"
    done = cli("report", path)
    assert (done.status, "Every final mark in the workbook is the rule's" in done.out) == (0, True)
    package = parts(path)
    package[part] = package[part].replace(b"<v>Pass</v>", b"<v>Fail</v>", 1)
    done = cli("report", repacked(tmp_path / "x.xlsx", package))
    assert (done.status, done.err.count("has Fail in the workbook, and Pass by the rule")) == (2, 1)


def test_a_script_that_final_marks_leaves_off_is_named(cli, tmp_path):
    package, part = parts(WORKBOOKS / "grading.xlsx"), "xl/worksheets/sheet4.xml"
    package[part] = re.sub(rb'<row r="2".*?</row>', b"", package[part], count=1)
    done = cli("report", repacked(tmp_path / "x.xlsx", package))
    assert '"S01" has no mark in the workbook' in done.err


def test_an_id_twice_on_a_markers_sheet_is_a_fault_and_is_not_carried_over(cli, new, tmp_path):
    typist = Typist(write(tmp_path / "x.xlsx", fitted(SOUND, blind=True)))
    path = typist.own_rows(1, [("a", 2), ("b", 50), ("c", 70), ("B", 55)]).save(tmp_path / "y.xlsx")
    scripts = json.loads(cli("report", path, "--json").out)["grading"]["scripts"]
    assert [each["final_mark"] for each in scripts] == [None, None, 70]
    assert "twice on a marker's sheet" in new(path)
