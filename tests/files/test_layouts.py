"""A file or sheet per rater, one rating per row, and tables of counts."""

import pytest

from tests.support import marks
from tests.support.cases import WORKBOOKS
from tests.support.marks import ANA, ANA_LUIS, EVA, IDS, LUIS, rows, save_csv, save_xlsx

HEADER = ["ID", "Ideas", "Style", "Comment"]
COMMENTS = [f"A remark about paper number {number}" for number in range(12)]
FIRST, SECOND = (
    rows(IDS, ANA, ANA, COMMENTS),
    rows(IDS, LUIS, EVA, [f"{each}, by Luis" for each in COMMENTS]),
)
BOTH = [("Ideas", pytest.approx(ANA_LUIS)), ("Style", pytest.approx(marks.ANA_EVA))]


def kappas(found):
    return [(each["criterion"], each["kappa"]) for each in found["criteria"]]


@pytest.fixture
def files(tmp_path):
    def save(first, second, header=(HEADER,)):
        return save_xlsx(tmp_path / "ana.xlsx", [*header, *first]), save_csv(
            tmp_path / "luis.csv", [*header, *second]
        )

    return save


def test_files_are_matched_by_id(report, files):
    found = report(*files(FIRST, SECOND[::-1]), "--id", "id")
    assert kappas(found) == BOTH
    assert found["criteria"][0]["raters"] == ["ana", "luis"]
    assert "Comment" in found["read"][1]
    assert report(*files(FIRST, SECOND[::-1]), "--id", "A", "--criteria", "Style")[
        "kappa"
    ] == pytest.approx(marks.ANA_EVA)


def test_files_are_matched_by_row_only_when_they_line_up(report, refusal, files):
    assert kappas(report(*files(FIRST, SECOND))) == BOTH
    assert 'differ in their column "ID"' in refusal(*files(FIRST, SECOND[::-1]))
    assert "--id" in refusal(*files(FIRST, SECOND[1:]), "--criteria", "Ideas")
    assert "cannot be matched by row" in refusal(*files(rows(ANA), rows(LUIS[1:]), [["Mark"]]))


def test_an_empty_row_among_bare_marks_is_a_missing_mark(report, files):
    found = report(*files(rows(ANA), [[], *rows(LUIS[1:])], [["Mark"]]))
    assert (found["skipped"], found["kappa"]) == (1, pytest.approx(marks.WITHOUT_FIRST))


def test_unmatched_ids_are_reported_and_not_paired(report, files):
    second = [["S99", 1, 1], *SECOND[2:], ["", 2, 2]]
    found = report(*files(FIRST, second), "--id", "ID", "--criteria", "Ideas")
    assert (found["n"], found["kappa"]) == (10, pytest.approx(marks.WITHOUT_FIRST_TWO))
    assert found["read"][1:] == [
        "Left out for having no ID (1): luis.csv B13.",
        "Unmatched IDs that only ana has, skipped (2): S01, S02.",
        "Unmatched IDs that only luis has, skipped (1): S99.",
    ]


def test_ids_of_19_digits_keep_every_digit(report, files):
    ids = [str(10**18 + number) for number in range(12)]
    found = report(
        *files(rows(ids, ANA), rows(ids, LUIS)[::-1], [["tweet", "code"]]), "--id", "tweet"
    )
    assert (found["n"], found["kappa"]) == (12, pytest.approx(ANA_LUIS))


@pytest.mark.parametrize("option", ["--sheet", "--raters"])
def test_a_sheet_per_rater(report, refusal, tmp_path, option):
    path = save_xlsx(
        tmp_path / "both.xlsx", sheets={"Ana ": [HEADER, *FIRST], "Luis": [HEADER, *SECOND[::-1]]}
    )
    assert kappas(report(path, option, "Ana", "Luis", "--id", "ID")) == BOTH
    assert "Which sheet of both.xlsx (Ana, Luis)" in refusal(path)
    assert "given twice" in refusal(path, option, "Ana", "ana")


def test_one_undefined_criterion_leaves_the_others(cli, files):
    done = cli(
        "report",
        *files(rows(IDS, ANA, [3] * 12), rows(IDS, LUIS, [3] * 12), [HEADER[:3]]),
        *("--criteria", "Ideas", "Style", "--min-kappa"),
        "0.5",
    )
    assert "0.538462" in done.out
    assert "always gave the same mark" in done.out
    assert (done.status, done.err) == (3, "Kappa falls short of 0.5: Style.\n")


LONG = [
    ["item", "coder", "code"],
    *(
        [item, name, mark]
        for name, given in (("Luis", LUIS), ("Ana", ANA), ("Eva", EVA))
        for item, mark in rows(IDS, given)
    ),
]
COLUMNS = ("--long", *LONG[0])


def test_long(report, refusal, tmp_path):
    path = save_csv(tmp_path / "long.csv", LONG)
    assert report(path, *COLUMNS)["fleiss_kappa"] == pytest.approx(marks.FLEISS)
    assert report(path, *COLUMNS, "--raters", "ana", "luis")["kappa"] == pytest.approx(ANA_LUIS)
    assert "Which columns" in refusal(path)
    assert "The raters: Luis, Ana, Eva" in refusal(path, *COLUMNS, "--raters", "Ana", "Pau")


def test_long_with_a_rating_given_twice_or_by_nobody(report, refusal, tmp_path):
    assert 'Ana rated "S01" twice: "1" in a.csv C14 and "4" in a.csv C26' in refusal(
        save_csv(tmp_path / "a.csv", [*LONG[:25], ["S01", "ANA", 4]]), *COLUMNS
    )
    assert "b.csv B26 has no rater" in refusal(
        save_csv(tmp_path / "b.csv", [*LONG[:25], ["S01", "", 4]]), *COLUMNS
    )


def test_a_pivot_table(report, refusal, tmp_path):
    pivot = [
        [],
        [],
        ["Count of ID", "Column Labels"],
        ["Row Labels", "Fail", "Pass", "(blank)", "Grand Total"],
        ["Fail", 15, 7, 1, 23],
        ["Pass", 8, 20, None, 28],
        ["Grand Total", 23, 27, 1, 51],
    ]
    path = save_xlsx(tmp_path / "pivot.xlsx", pivot)
    for options in (["--range", "A3:E7"], ["--range", "$B$5:$C$6"], []):
        assert report(path, *options)["kappa"] == pytest.approx(0.39418416801292394)
    assert "is not a range" in refusal(path, "--range", "Marks!A3")


def test_bare_numbers_in_a_square_are_in_doubt(refusal, tmp_path):
    assert "Which columns" in refusal(save_csv(tmp_path / "a.csv", [[40, 10], [5, 45]]))


@pytest.mark.parametrize("name", ["grading.xlsx", "doble-correccion.xlsx"])
def test_a_grading_workbook_needs_no_options(report, name):
    found = report(WORKBOOKS / name)
    assert found["table"]["counts"] == [[15, 7], [8, 20]]


@pytest.mark.calc
@pytest.mark.parametrize("kind", ["xlsx", "ods"])
def test_a_grading_workbook_saved_by_libreoffice(report, office, kind):
    (path,) = office.convert([WORKBOOKS / "grading.xlsx"], kind)
    assert report(path)["table"]["counts"] == [[15, 7], [8, 20]]


@pytest.mark.parametrize("header", [[["Essay", "Mark"]], []])
@pytest.mark.parametrize("options", [[], ["--criteria", "B"]])
def test_ids_that_look_like_marks_still_stop_a_match_by_row(
    report, refusal, files, header, options
):
    essays = [7 * number**2 for number in range(12)]
    first, second = rows(essays, ANA), rows(essays, LUIS)
    assert "--id" in refusal(*files(first, second[::-1], header), *options)
    assert report(*files(first, second, header), *options)["kappa"] == pytest.approx(ANA_LUIS)


def test_when_nothing_pairs_the_refusal_says_why(refusal, files):
    paths = files(rows(IDS, ANA), rows(range(12), LUIS), [["ID", "Mark"]])
    assert "Unmatched IDs that only luis has" in refusal(*paths, "--id", "ID")


def test_a_topic_called_media_is_no_average(report, tmp_path):
    topics = ["Media", *(f"Topic {number}" for number in range(11))]
    path = save_csv(
        tmp_path / "a.csv", [["ID", "Topic", "Ana", "Luis"], *rows(IDS, topics, ANA, LUIS)]
    )
    assert report(path, "--raters", "Ana", "Luis", "--id", "ID")["n"] == 12


@pytest.mark.parametrize("slip", ["Luis.", "Luís", "Lius"])
def test_a_slip_in_a_raters_name_makes_no_new_rater(refusal, tmp_path, slip):
    path = save_csv(tmp_path / "a.csv", [LONG[0], ["S01", slip, 1], *LONG[2:]])
    assert f'"{slip}" in a.csv B2 may be a slip for "Luis"' in refusal(path, *COLUMNS)


def test_a_row_with_no_rater_is_refused_if_any_of_its_criteria_has_a_mark(refusal, tmp_path):
    (path := tmp_path / "x.csv").write_text("ID,Who,a,b\n1,Ana,1,2\n1,Luis,1,2\n2,,3,\n2,Ana,3,1\n")
    assert "has no rater" in refusal(path, "--long", "ID", "Who", "a", "--criteria", "a", "b")
