"""The limits on the grading workbook's formulas, which keep them plain enough for any spreadsheet."""

import re
from html import unescape

import pytest

from tests.support.grading import fitted, write
from tests.support.packages import assert_sound_formulas, assert_valid, parts, stored_formulas
from tools import formula_listing
from xl_kappa.grading.plan import MAX_CRITERIA, Grade, RubricLine

RUBRIC = [RubricLine(f"c{number}") for number in range(MAX_CRITERIA)]
WORDS = {"kind": "words", "grades": [Grade("Merit"), Grade("Merit*")]}
FORMS = {
    "one sheet": {},
    "blind": {"blind": True},
    "words": {"blind": True, **WORDS},
    "rubric": {"rubric": RUBRIC},
    "blind rubric": {"blind": True, "rubric": RUBRIC},
}
# What the rows' numbers add to a formula in a list of thousands.
LONGEST_ROW = "9999"


@pytest.fixture(
    scope="module", params=[(form, each) for form in FORMS for each in ("en", "es")], ids=str
)
def path(request, tmp_path_factory):
    form, language = request.param
    return write(
        tmp_path_factory.mktemp("form") / "x.xlsx", fitted([["a"]], **FORMS[form]), language
    )


def code(formula):
    return re.sub(r'"[^"]*"', '""', formula)


def outside_sumproduct(formula):
    text = code(formula)
    while (start := text.find("SUMPRODUCT(")) >= 0:
        depth, end = 1, start + len("SUMPRODUCT(")
        while depth:
            depth += {"(": 1, ")": -1}.get(text[end], 0)
            end += 1
        text = f"{text[:start]}0{text[end:]}"
    return text


def test_formulas_are_short_and_plain(path):
    assert_sound_formulas(path)
    for formula in stored_formulas(path):
        assert len(re.sub(r"(?<=[A-Z])\d+", LONGEST_ROW, formula)) <= 400, formula
        assert not re.search(r"[{}]|NUMBERVALUE|\):INDEX", code(formula)), formula
    validations = re.findall(rb"<formula1>([^<]*)", b"".join(parts(path).values()))
    assert max(len(unescape(each.decode())) for each in validations) <= 255
    assert not re.search(rb"<f [^>]*>", b"".join(parts(path).values())), "shared or array"


def test_only_sumproduct_calculates_with_arrays(path):
    names = re.findall(
        r'<definedName name="(\w+)">([^<]*)', parts(path)["xl/workbook.xml"].decode()
    )
    arrays = "|".join(
        [*(name for name, cells in names if ":" in cells), r"\$?[A-Z]+\$?\d*:\$?[A-Z]+\$?\d*"]
    )
    beside_an_operator = re.compile(
        rf"[-+*/^&=<>](?:{arrays})(?!\w)|(?<![\w$])(?:{arrays})[-+*/^&=<>]"
    )
    for formula in stored_formulas(path):
        assert not beside_an_operator.search(outside_sumproduct(formula)), formula


def test_a_highlight_reads_its_own_sheet_and_no_single_script(path):
    package = parts(path)
    names = re.findall(r'<definedName name="(\w+)">', package["xl/workbook.xml"].decode())
    for name, part in package.items():
        for formula in map(
            unescape, re.findall(r"<formula>([^<]*)", part.decode("utf-8", "ignore"))
        ):
            assert "!" not in code(formula), formula
            assert not set(names) & set(re.findall(r"\w+", code(formula))), formula
            is_a_list = b"xl-kappa" not in part and b'outlineLevel="1"' in part
            assert not (is_a_list and re.search(r"[A-Z]\$?\d", code(formula))), (name, formula)


def test_each_formula_on_a_list_depends_on_a_single_cell_that_typing_changes(path):
    """After a drag, LibreOffice may no longer recalculate a formula that names only ranges."""
    package = parts(path)
    lists = [part.decode() for part in package.values() if b'<autoFilter ref="A1' in part]
    formulas = re.findall(r'<c r="[A-Z]+15"[^>]*><f>([^<]*)', " ".join(lists[:-1]))
    single = r"Usable|Utilizable|(?<![:\w])[A-Z]{1,3}15(?![:\d])"
    assert len(formulas) > 40
    assert [each for each in formulas if not re.search(single, each) and each[:5] != "ROW()"] == []


def test_it_is_valid(path):
    assert_valid(path)


def test_no_formula_points_at_a_typed_cell(tmp_path):
    """A spreadsheet moves a reference with the cell that is cut."""
    path = write(tmp_path / "x.xlsx", fitted([["a"]], blind=True))
    formulas = " ".join(stored_formulas(path))
    on_lists = re.findall(r"(?:\bMarks|marker)'?!\$[A-Z]+\$(\d+)(?::\$[A-Z]+\$(\d+))?", formulas)
    # Row 9 holds the tags, and a filter starts from the headings in row 10.
    assert set(on_lists) == {
        ("1", ""),
        ("9", ""),
        ("1", "10"),
        ("9", "10"),
        ("9", "1048576"),
        ("10", "21"),
    }
    assert set(re.findall(r"Setup'?!\$[A-Z]+(.)", formulas)) == {":"}
    on_marks = unescape(
        " ".join(re.findall(r"<f>([^<]*)", parts(path)["xl/worksheets/sheet2.xml"].decode()))
    )
    assert not re.search(r"(?<![\w$])[A-M]\d", code(on_marks))


@pytest.mark.parametrize("name", formula_listing.FORMS)
def test_the_listing_is_current(name):
    committed = (formula_listing.FOLDER / f"{name}.txt").read_text("utf-8")
    is_current = formula_listing.listing(formula_listing.FORMS[name]) == committed
    assert is_current, "stale: run `python -m tools.regenerate`"
