"""The examples in the README and the docs are run as they are written."""

import doctest
import re
import shlex
import shutil

import pytest

from tests.support import reference
from tests.support.cases import ROOT
from xl_kappa.formulas import FORMULAS
from xl_kappa.ratings.places import column_number, parse_address

PAGES = {
    path.name: path.read_text("utf-8") for path in [ROOT / "README.md", *ROOT.glob("docs/*.md")]
}
# These change the computer. Their own tests run them in a throw-away one.
INSTALLING = re.compile(r"xl-kappa (install(?!.*--output)|uninstall|doctor)")


def pages_with(pattern):
    found = {name: re.findall(pattern, text, re.MULTILINE) for name, text in PAGES.items()}
    return [pytest.param(name, each, id=name) for name, each in found.items() if each]


def test_the_formula_reference_is_current():
    assert PAGES["formulas.md"] == reference.page(), "run `python -m tests.support.reference`"


@pytest.mark.parametrize(("name", "links"), pages_with(r"\]\((?!https?:)([^)#]+)"))
def test_links(name, links):
    folder = ROOT if name == "README.md" else ROOT / "docs"
    assert [link for link in links if not (folder / link).exists()] == []


@pytest.mark.parametrize(
    ("name", "commands"), pages_with(r"^(?:uv run )?(xl-kappa [^#\n]*)(?:# ([\d.,]+)$)?")
)
def test_commands(cli, tmp_path, monkeypatch, name, commands):
    shutil.copytree(ROOT / "docs" / "samples", tmp_path, dirs_exist_ok=True)
    shutil.copytree(ROOT / "workbooks", tmp_path / "workbooks")
    monkeypatch.chdir(tmp_path)
    for command, shown in commands:
        if not INSTALLING.match(command):
            done = cli(*shlex.split(command)[1:])
            assert (done.status, shown in done.out) == (0, True), (command, done)


@pytest.mark.parametrize(("name", "examples"), pages_with(r"^\| `=(.+?)` \| (.+?) \|"))
def test_formulas(name, examples):
    """Ranges refer to the page's tables whose columns are lettered and rows numbered."""
    sheet, left = {}, 0
    for line in PAGES[name].splitlines():
        cells = [cell.strip() for cell in line.split("|")[1:-1]]
        if re.match(r"\| \| [A-Z] \|", line):
            left = column_number(cells[1])
        elif re.match(r"\| \*\*\d+\*\*", line):
            sheet |= {
                (int(cells[0].strip("*")) - 1, at): cell for at, cell in enumerate(cells[1:], left)
            }

    def rows(found):
        if found[1]:
            return "[[" + found[1].replace(";", "],[") + "]]"
        top, left, height, width = parse_address(found[0])
        return repr([[sheet[top + row, left + at] for at in range(width)] for row in range(height)])

    for formula, shown in examples:
        is_spanish = name.endswith(".es.md")
        code = formula
        if is_spanish:
            code = (
                code.replace(",", ".")
                .replace(";", ",")
                .replace("VERDADERO", "TRUE")
                .replace("FALSO", "FALSE")
            )
        code = re.sub(r"\{(.*?)\}|\b[A-Z]\d+:[A-Z]\d+", rows, re.sub(r",(?=,)", ",None", code))
        result = eval(code, {**FORMULAS, "TRUE": True, "FALSE": False})
        # Of a block, the page shows one cell. An ellipsis stands for the rest of a text.
        cells = [cell for row in result for cell in row] if isinstance(result, list) else [result]
        figure = "{:.3f}" if re.search(r"\d[.,]\d{3}", shown) else "{:g}"
        texts = [
            each if isinstance(each, str) else figure.format(each).replace(".", ".,"[is_spanish])
            for each in cells
        ]
        start, ellipsis, _ = shown.strip("`").partition(" …")
        assert any(text.startswith(start) if ellipsis else text == start for text in texts), (
            formula,
            texts,
        )


@pytest.mark.parametrize(("name", "blocks"), pages_with(r"(?s)^```pycon\n(.*?)^```"))
def test_python(name, blocks):
    examples = doctest.DocTestParser().get_doctest("".join(blocks), {}, name, name, 0)
    assert doctest.DocTestRunner().run(examples).failed == 0
