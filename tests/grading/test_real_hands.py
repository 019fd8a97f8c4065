"""What people do to a workbook, done in a live LibreOffice. Then the figures are right, or a banner says why not."""

import json
import re
import unicodedata

import openpyxl
import pytest

from tests.support.cases import WORKBOOKS
from tests.support.grading import Calculated, calculate, marked, tagged, type_columns
from tests.support.packages import stored_formulas
from xl_kappa import cohen_kappa
from xl_kappa.grading import tags

pytestmark = pytest.mark.calc

SCALE = ["U", "C", "B", "A", "A*"]
# S1 and S4 are two steps apart, and S1 is settled.
ROWS = [
    ["S0", "A", "A"],
    ["S1", "U", "B", None, "C"],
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
# The first script is in row 11 of Marks. Setup's words start in E9.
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
setup.moveRange(setup["E20"].CellAddress, setup["E13"].RangeAddress)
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
marks.Rows.removeByIndex(10, 1)
marks.Rows.insertByIndex(14, 1)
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
    "inserted word": """
setup.Rows.insertByIndex(9, 1)
setup["E10"].String = "D"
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
    setup, marks = book.Sheets["Setup"], book.Sheets["Marks"]
    exec(action)
    result.append(f"{path}.{number}.xlsx")
    book.storeToURL(uno.systemPathToFileUrl(result[-1]), [PropertyValue(Name="FilterName", Value="Calc MS Excel 2007 XML")])
    book.close(True)
"""


@pytest.fixture(scope="module")
def after(office, tmp_path_factory):
    path = tmp_path_factory.mktemp("hands") / "hands.xlsx"
    words = [(word, None) for word in SCALE]
    marked(
        WORKBOOKS / "blank-one-sheet.xlsx",
        ROWS,
        kind="words",
        grades=words,
        tolerance=1,
        weights="linear",
    ).save(path)
    saved = office.script(SCRIPT, path=str(office.copy(path)), actions=list(ACTIONS.values()))
    return dict(zip(ACTIONS, map(Calculated, saved), strict=True))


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


def test_an_overwritten_formula_is_noticed(after):
    sheet = after["paste over a formula"]
    assert sheet.banner.startswith("Marks, row 15: the formula under “Final mark” is missing")
    assert finals(sheet) == FINALS


def test_a_script_on_the_headings_is_noticed(after, cli):
    sheet = after["paste on the headings"]
    assert "pasted onto the headings" in sheet.banner
    assert "pasted onto the headings" in cli("report", sheet.path).err


def test_no_formula_points_at_a_typed_cell():
    """Excel moves a reference with the cell that is cut, unless it starts above or is a whole column."""
    formulas = " ".join(stored_formulas(WORKBOOKS / "blank-blind.xlsx"))
    on_lists = re.findall(r"(?:\bMarks|marker)'?!\$[A-Z]+\$(\d+)(?::\$[A-Z]+\$(\d+))?", formulas)
    # Row 9 holds the tags, and a filter starts from the headings in row 10.
    assert set(on_lists) == {("1", ""), ("9", "1048576"), ("10", "510")}
    assert set(re.findall(r"Setup'?!\$[A-Z]+(.)", formulas)) == {":"}


def test_an_inserted_script_counts(after):
    sheet = after["inserted script"]
    assert (sheet["Kappa"], finals(sheet)) == (
        kappa([*ROWS, ["S6", "B", "B"]]),
        {**FINALS, "S6": "B"},
    )
    assert sheet.banner.startswith("Marks, row 13: the formula under")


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
    assert [name for name, _ in sheet.errors() if name in ("Marks", "Summary", "Final marks")] == []
    assert "was deleted or copied" in cli("report", sheet.path).err


def test_autocomplete_finds_the_short_word_in_each_column_of_marks(cli, tmp_path):
    """It completes a word only if the column does not already hold that word itself."""
    cli("new", tmp_path / "x.xlsx", "--scale", "Pass", "Merit", "Merit*")
    for path, word in ((WORKBOOKS / "blank-blind.xlsx", "A"), (tmp_path / "x.xlsx", "Merit")):
        book = openpyxl.load_workbook(path)
        for sheet, tag in (
            ("First marker", tags.mark(0, 0)),
            ("Second marker", tags.mark(1, 0)),
            ("Marks", tags.AGREED),
        ):
            column = book[sheet][tagged(book[sheet], tag).column_letter]
            assert word in [
                cell.value for cell in column if book[sheet].row_dimensions[cell.row].hidden
            ]


def test_numbers_as_text_and_decomposed_accents_read_alike_in_the_sheet_and_the_report(office, cli):
    ids, first, second = ["José", "Ñúñez", "Al", "Bo"], [2, 1, 3, 4], ["2.0", "1,5", " 3", 3]
    book = openpyxl.load_workbook(WORKBOOKS / "blank-blind.xlsx")
    type_columns(book["Marks"], {tags.MARKS: ids})
    type_columns(
        book["First marker"], {tags.MARKER_SHEETS[0]: ids[::-1], tags.mark(0, 0): first[::-1]}
    )
    decomposed = [unicodedata.normalize("NFD", item) for item in ids]
    type_columns(
        book["Second marker"], {tags.MARKER_SHEETS[1]: decomposed, tags.mark(1, 0): second}
    )
    (sheet,) = calculate(office, [book])
    expected = pytest.approx(cohen_kappa(first, [2, 1.5, 3, 3], weights="quadratic"))
    report = json.loads(cli("report", sheet.path, "--json").out)
    assert (sheet.banner, sheet["Marked twice"], sheet["Kappa"]) == ("", 4, expected)
    assert (report["n"], report["kappa"]) == (4, expected)


@pytest.mark.parametrize("name", ["blank-one-sheet.xlsx", "plantilla-a-ciegas.xlsx"])
def test_nothing_typed_is_dropped_in_silence_or_completed_to_a_heading(name):
    book = openpyxl.load_workbook(WORKBOOKS / name)
    rules = [rule for sheet in book for rule in sheet.data_validations.dataValidation]
    assert {rule.showErrorMessage for rule in rules} == {True}
    above_the_grades = [cell.value for cell in book.worksheets[0]["E"] if cell.value]
    assert [text[0] for text in above_the_grades] == ["[", " "]
