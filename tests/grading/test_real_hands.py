"""What people do to a workbook, done in a live LibreOffice. Then the figures are right, or a banner says why not."""

import json
import unicodedata

import openpyxl
import pytest

from tests.support.cases import WORKBOOKS
from tests.support.grading import MARKS, SETUP, Typist
from tests.support.spreadsheets import Calculated, in_libreoffice
from xl_kappa import cohen_kappa
from xl_kappa.grading import tags

pytestmark = pytest.mark.calc

SCALE = ["U", "C", "B", "A", "A*"]
# S1 and S4 are two steps apart, and S1 is settled.
ROWS = [
    ["S0", "A", "A"],
    ["S1", "U", "B", "", "C"],
    ["S2", "A*", "A"],
    ["S3", "C", "C"],
    ["S4", "B", "A*"],
    ["S5", "U", "C"],
]
FINALS = {"S0": "A", "S1": "C", "S2": "A*", "S3": "C", "S4": "", "S5": "C"}
STATUSES = {
    "S0": "same mark",
    "S1": "agreed",
    "S2": "within tolerance",
    "S3": "same mark",
    "S4": "to settle",
    "S5": "within tolerance",
}
# The first script is in row 11 of Marks. Setup's words start in F9.
ACTIONS = {
    "paste": """
other = load()
other.Sheets[0]["A1:D2"].DataArray = (("S6", "", "B", "B"), ("S7", "", "Z", "B"))
other.CurrentController.select(other.Sheets[0]["A1:D2"])
book.CurrentController.select(marks["A17"])
book.CurrentController.insertTransferable(other.CurrentController.getTransferable())
assert not marks.isProtected()
""",
    "paste over a formula": 'marks["I15"].String = "A"',
    "paste over the top": 'marks["C1:C10"].DataArray = (("A",),) * 10',
    "paste on the headings": 'marks["A10:D10"].DataArray = (("S6", "", "B", "B"),)',
    "drag": """
marks.moveRange(marks["A20"].CellAddress, marks["A11:D11"].RangeAddress)
marks.moveRange(marks["C30"].CellAddress, marks["C13"].RangeAddress)
marks.moveRange(marks["C13"].CellAddress, marks["C30"].RangeAddress)
setup.moveRange(setup["F20"].CellAddress, setup["F13"].RangeAddress)
""",
    "drag onto another": 'marks.moveRange(marks["D16"].CellAddress, marks["D15"].RangeAddress)',
    "sort": """
field = uno.createUnoStruct("com.sun.star.table.TableSortField")
field.Field, field.IsAscending = 5, False
fields = uno.Any("[]com.sun.star.table.TableSortField", (field,))
marks["A10:M16"].sort([PropertyValue(Name="SortFields", Value=fields), PropertyValue(Name="ContainsHeader", Value=True)])
assert marks["A11"].String == "S2"
""",
    "rows": """
marks.Rows.insertByIndex(10, 2)
marks.Rows.removeByIndex(10, 2)
marks.Rows.insertByIndex(20, 1)
marks.Rows.removeByIndex(30, 100)
marks.Rows.insertByIndex(1, 1)
marks.Columns.insertByIndex(2, 1)
setup.Rows.insertByIndex(1, 1)
marks.IsVisible = setup.IsVisible = False
""",
    "inserted script": """
marks.Rows.insertByIndex(12, 1)
marks["A13:D13"].DataArray = (("S6", "", "B", "B"),)
""",
    "mended row": """
marks.Rows.insertByIndex(12, 1)
marks.copyRange(marks["A13"].CellAddress, marks.Rows[40].RangeAddress)
marks["A13:D13"].DataArray = (("S6", "", "B", "B"),)
""",
    "cleared step": 'marks["Y12"].clearContents(23)',
    "wide paste": 'marks["A12:Z12"].DataArray = (("S1", "", *[1] * 24),)',
    "inserted word": """
setup.Rows.insertByIndex(9, 1)
setup["F10"].String = "D"
""",
    "deleted column": "marks.Columns.removeByIndex(3, 1)",
    "deleted setting": "setup.Rows.removeByIndex(16, 1)",
}
SCRIPT = """
import uno
from com.sun.star.beans import PropertyValue
result = []
for number, action in enumerate(actions):
    book = load(path)
    type_in(book, typed)
    setup, marks = book.Sheets["Setup"], book.Sheets["Marks"]
    exec(action)
    result.append(save(book, f"{path}.{number}.xlsx"))
    book.close(True)
"""


@pytest.fixture(scope="module")
def after(office):
    typist = Typist(WORKBOOKS / "blank-one-sheet.xlsx").rows(ROWS)
    typist.set_up(kind="words", grades=[[word] for word in SCALE], tolerance=1, weights="linear")
    path, actions = str(office.copy(typist.path)), list(ACTIONS.values())
    saved = office.script(SCRIPT, path=path, typed=typist.typed, actions=actions)
    return dict(zip(ACTIONS, map(Calculated.stored_in, saved), strict=True))


def kappa(rows, scale=SCALE):
    return pytest.approx(
        cohen_kappa(
            [row[1] for row in rows], [row[2] for row in rows], weights="linear", scale=scale
        )
    )


def finals(sheet):
    return {row[0]: row[2] for row in sheet.finals}


def statuses(sheet):
    return {
        item: status
        for item, status in zip(sheet.column("ID"), sheet.column("Status"), strict=True)
        if item
    }


@pytest.mark.parametrize("action", ["drag", "sort", "rows"])
def test_moving_things_changes_nothing(after, cli, action):
    sheet = after[action]
    assert (sheet.banner, sheet["Kappa"], finals(sheet), statuses(sheet)) == (
        "",
        kappa(ROWS),
        FINALS,
        STATUSES,
    )
    assert json.loads(cli("report", sheet.path, "--json").out)["kappa"] == kappa(ROWS)


def test_a_mark_dragged_onto_another_moves_to_that_script(after):
    sheet = after["drag onto another"]
    assert statuses(sheet) == {**STATUSES, "S4": "needs a second mark", "S5": "to settle"}
    assert sheet["Kappa"] == kappa([*ROWS[:4], ["S5", "U", "A*"]])


def test_a_paste_stays_editable_and_is_checked_in_words(after):
    sheet = after["paste"]
    assert statuses(sheet) == {**STATUSES, "S6": "same mark", "S7": "a mark is not on the scale"}
    assert sheet.banner.startswith("Marks, row 18: a mark is not on the scale")
    assert sheet["Kappa"] == kappa([*ROWS, ["S6", "B", "B"]])


@pytest.mark.parametrize(
    ("action", "row", "item"),
    [("paste over a formula", 15, "S4"), ("cleared step", 12, "S1"), ("wide paste", 12, "S1")],
)
def test_a_row_with_an_overwritten_formula_hands_in_no_mark(after, action, row, item):
    sheet = after[action]
    assert sheet.banner.startswith(f"Marks, row {row}: a formula is missing")
    assert finals(sheet) == {**FINALS, item: ""}


def test_the_report_names_a_final_mark_that_was_typed_over(after, cli):
    done = cli("report", after["paste over a formula"].path)
    assert (done.status, done.err) == (
        2,
        'xl-kappa: "S4" has A in the workbook, and no mark by the rule.\n',
    )


def test_a_script_on_the_headings_is_noticed(after, cli):
    sheet = after["paste on the headings"]
    assert "pasted onto the headings" in sheet.banner
    assert "pasted onto the headings" in cli("report", sheet.path).err


def test_an_inserted_script_is_listed_and_counts_once_its_row_is_mended(after):
    inserted, mended = after["inserted script"], after["mended row"]
    assert inserted.banner.startswith("Marks, row 13: a formula is missing")
    assert (finals(inserted), finals(mended)) == ({**FINALS, "S6": ""}, {**FINALS, "S6": "B"})
    assert (mended.banner, mended["Kappa"]) == ("", kappa([*ROWS, ["S6", "B", "B"]]))


INSERT_AND_DELETE = """
book = load(path)
type_in(book, typed)
marks = book.Sheets["Marks"]
marks.Rows.insertByIndex(12, 1)
result = [[row[::2] for row in book.Sheets["Final marks"]["A2:C6"].DataArray]]
marks.Rows.removeByIndex(10, 1)
result.append([rule.getFormula1() for column in "CF" for rule in marks[f"{column}14"].ConditionalFormat])
"""


def test_an_inserted_row_moves_no_mark_and_a_deleted_one_takes_no_highlight(office):
    rows = [[name, mark, mark] for name, mark in zip("ABCDE", range(50, 100, 10), strict=True)]
    typist = Typist(WORKBOOKS / "blank-one-sheet.xlsx").rows(rows)
    path = str(office.copy(typist.path))
    listed, highlights = office.script(INSERT_AND_DELETE, path=path, typed=typist.typed)
    assert listed == [row[:2] for row in rows]
    assert (len(highlights), "#REF" in str(highlights)) == (4, False)


def test_a_word_in_an_inserted_row_is_on_the_scale(after, cli):
    sheet, expected = after["inserted word"], kappa(ROWS, ["U", "D", *SCALE[1:]])
    assert (sheet.banner, sheet["Kappa"], statuses(sheet)["S5"]) == ("", expected, "to settle")
    assert json.loads(cli("report", sheet.path, "--json").out)["kappa"] == expected


@pytest.mark.parametrize(
    ("action", "said"),
    [
        ("paste over the top", "were pasted over"),
        ("deleted column", "A column was deleted"),
        ("deleted setting", "Setup has lost a row"),
    ],
)
def test_damage_gives_a_banner_and_no_figure(after, cli, action, said):
    sheet = after[action]
    assert (said in sheet.banner, sheet["Kappa"], sheet.finals) == (True, "", [])
    assert sheet.errors(["Marks", "Summary", "Final marks"]) == []
    assert "was deleted or copied" in cli("report", sheet.path).err


def test_autocomplete_finds_the_short_word_in_each_column_of_marks(cli, tmp_path):
    """It completes a word only if the column does not already hold that word itself."""
    cli("new", tmp_path / "x.xlsx", "--scale", "Pass", "Merit", "Merit*")
    for path, word in ((WORKBOOKS / "blank-blind.xlsx", "A"), (tmp_path / "x.xlsx", "Merit")):
        book, typist = openpyxl.load_workbook(path), Typist(path)
        for at, tag in ((2, tags.mark(0, 0)), (3, tags.mark(1, 0)), (MARKS, tags.AGREED)):
            sheet = book.worksheets[at]
            column = list(sheet.columns)[typist.find(at, tag)[1]]
            assert word in [cell.value for cell in column if sheet.row_dimensions[cell.row].hidden]


def test_numbers_as_text_and_decomposed_accents_read_alike_in_the_sheet_and_the_report(office, cli):
    ids, first, second = ["José", "Ñúñez", "Al", "Bo"], [2, 1, 3, 4], ["2.0", "1,5", " 3", 3]
    decomposed = [unicodedata.normalize("NFD", item) for item in ids]
    typist = Typist(WORKBOOKS / "blank-blind.xlsx").columns(MARKS, {None: ids})
    typist.own_rows(0, list(zip(ids, first, strict=True))[::-1])
    typist.own_rows(1, zip(decomposed, second, strict=True))
    (sheet,) = in_libreoffice(office, [typist.job])
    expected = pytest.approx(cohen_kappa(first, [2, 1.5, 3, 3], weights="quadratic"))
    report = json.loads(cli("report", sheet.path, "--json").out)
    assert (sheet.banner, sheet["Marked twice"], sheet["Kappa"]) == ("", 4, expected)
    assert (report["n"], report["kappa"]) == (4, expected)


@pytest.mark.parametrize("name", ["blank-one-sheet.xlsx", "plantilla-a-ciegas.xlsx"])
def test_nothing_typed_is_dropped_in_silence_or_completed_to_a_heading(name):
    book = openpyxl.load_workbook(WORKBOOKS / name)
    rules = [rule for sheet in book for rule in sheet.data_validations.dataValidation]
    assert {rule.showErrorMessage for rule in rules} == {True}
    above_the_grades = [cell.value for cell in book.worksheets[0]["F"] if cell.value]
    assert [text[0] for text in above_the_grades] == ["[", " "]


def test_no_text_that_may_start_with_a_digit_shares_a_column_with_numbers_on_setup():
    """LibreOffice would complete a tolerance of 1 to the date above it."""
    typist = Typist(WORKBOOKS / "blank-one-sheet.xlsx")
    typist.set_up(title="1B", date="12/6", grades=[["1st", 1]], markers=["1"], tolerance=1)
    texts, numbers = (
        {
            column
            for sheet, _, column, value in typist.typed
            if sheet == SETUP and type(value) is kind
        }
        for kind in (str, int)
    )
    assert (len(texts), len(numbers), texts & numbers) == (3, 2, set())
