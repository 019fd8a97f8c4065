"""Each limit that docs/report.md states, from both sides."""

import zipfile

import pytest

from tests.support.marks import WIDE, save_csv, save_xlsx
from xl_kappa.errors import KappaError
from xl_kappa.files import sheets
from xl_kappa.files.packages import read_file
from xl_kappa.files.reading import open_files, read
from xl_kappa.files.request import Request

MEGABYTE = 2**20


def test_a_file_may_have_200_mb(tmp_path):
    path = tmp_path / "a.csv"
    with path.open("wb") as file:
        file.truncate(200 * MEGABYTE)
        assert len(read_file(path)) == 200 * MEGABYTE
        file.truncate(200 * MEGABYTE + 1)
    with pytest.raises(KappaError, match="limit of 200 MB"):
        read_file(path)


def unpacking_to(path, size):
    with zipfile.ZipFile(save_xlsx(path, WIDE), "a") as package:
        padding = size - sum(part.file_size for part in package.infolist())
        package.writestr("xl/padding.xml", b"")
        package.getinfo("xl/padding.xml").file_size = padding
    return path


def test_a_workbook_may_unpack_to_1000_mb(report, refusal, tmp_path):
    path = unpacking_to(tmp_path / "a.xlsx", 1000 * MEGABYTE)
    assert report(path, "--raters", "B", "C")["n"] == 12
    path = unpacking_to(tmp_path / "b.xlsx", 1000 * MEGABYTE + 1)
    assert "limit of 1000 MB" in refusal(path, "--raters", "B", "C")


def test_a_sheet_may_have_1048576_rows(tmp_path):
    path = tmp_path / "a.csv"
    path.write_text("1;2\n" * 1_048_576)
    assert len(sheets.open_file(path).sheet("").rows) == 1_048_576
    path.write_text("1;2\n" * 1_048_577)
    with pytest.raises(KappaError, match="limit of 1048576 rows"):
        sheets.open_file(path)


@pytest.mark.parametrize("save", [save_csv, save_xlsx])
def test_a_sheet_may_have_as_many_cells_as_the_limit(report, refusal, tmp_path, monkeypatch, save):
    """The limit is lowered to this sheet's 13 by 3, since the real one takes 400 MB."""
    assert sheets.MAX_CELLS == 50_000_000
    path = save(tmp_path / "marks.dat", WIDE)
    monkeypatch.setattr(sheets, "MAX_CELLS", 39)
    assert report(path, "--raters", "B", "C")["n"] == 12
    monkeypatch.setattr(sheets, "MAX_CELLS", 38)
    assert "limit of 38 cells" in refusal(path, "--raters", "B", "C")


def test_a_stray_cell_is_refused_only_far_away(report, refusal, tmp_path):
    def with_stray(cell):
        return save_xlsx(tmp_path / "a.xlsx", WIDE, edit=lambda sheet: sheet.__setitem__(cell, "x"))

    assert report(with_stray("Z1000"), "--raters", "B", "C")["n"] == 12
    assert "stray cell" in refusal(with_stray("Z1000000"), "--raters", "B", "C")


def test_there_may_be_500_raters(tmp_path):
    def read_raters(count):
        ratings = [[item, f"R{rater}", item] for rater in range(count) for item in (1, 2)]
        path = save_csv(tmp_path / "a.csv", [["item", "rater", "mark"], *ratings])
        request = Request([path], long=["item", "rater", "mark"])
        return read(open_files(request), request)

    assert len(read_raters(500).criteria[0].columns) == 500
    with pytest.raises(KappaError, match="limit is 500 raters"):
        read_raters(501)


def agreeing_on(tmp_path, marks):
    """Two raters who both give each mark to three items."""
    path = save_csv(tmp_path / "a.csv", [["Ana", "Luis"], *[[mark, mark] for mark in marks] * 3])
    return path, "--raters", "Ana", "Luis"


def test_there_may_be_2000_categories_or_more_scores_with_weights(report, refusal, tmp_path):
    assert report(*agreeing_on(tmp_path, range(2000)))["kappa"] == 1
    too_many = agreeing_on(tmp_path, range(2001))
    assert "more than 2000 different marks" in refusal(*too_many)
    assert report(*too_many, "--weights", "linear")["kappa"] == 1


@pytest.mark.parametrize(("categories", "is_shown"), [(15, True), (16, False)])
def test_the_terminal_shows_a_table_of_15_categories(cli, tmp_path, categories, is_shown):
    done = cli("report", *agreeing_on(tmp_path, range(categories)))
    assert (done.status, "Ana \\ Luis" in done.out) == (0, is_shown)


@pytest.mark.parametrize(("categories", "is_shown"), [(120, True), (121, False)])
def test_json_holds_a_table_of_120_categories(report, tmp_path, categories, is_shown):
    assert ("table" in report(*agreeing_on(tmp_path, range(categories)))) == is_shown


def test_only_two_columns_need_no_options(report, cli, tmp_path):
    assert report(save_csv(tmp_path / "a.csv", [row[1:] for row in WIDE]))["n"] == 12
    done = cli("report", save_csv(tmp_path / "b.csv", [[*row[1:], row[1]] for row in WIDE]))
    assert (done.status, "Which columns" in done.err) == (2, True)
