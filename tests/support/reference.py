"""Writes docs/formulas.md from formulas.py: `uv run python -m tests.support.reference`."""

from tests.support.cases import ROOT
from xl_kappa.formulas import FORMULAS

PAGE = ROOT / "docs" / "formulas.md"
OPENING = """# Formulas

Generated from `xl_kappa/formulas.py`. Arguments in [brackets] may be left out; to skip one, leave
its place empty, as in `=COHEN_KAPPA(B2:D4,,"linear")`. [Ranges](ranges.md) says what you may select,
and [Statistics](statistics.md) defines each result and names the fields of `KAPPA_STAT`.

A block spills by itself in Excel 365, 2021 and later. In older Excels and in LibreOffice, select the
area first and enter the formula with Ctrl+Shift+Enter.
"""
SHAPES = {"number": "one number", "each": "one value for each cell", "block": "a block"}


def page():
    lines = [OPENING]
    for formula in FORMULAS.values():
        shape = "one value" if formula.name == "KAPPA_STAT" else SHAPES[formula.shape]
        lines += [f"## {formula.name}\n", f"`{formula.signature()}` returns {shape}.\n"]
        lines += [
            f"{formula.help.say()}\n",
            f"*{formula.help.say('es')}*\n",
            "| Argument | |",
            "|---|---|",
        ]
        lines += [f"| `{each.name}` | {each.help.say()} |" for each in formula.arguments] + [""]
    return "\n".join(lines)


if __name__ == "__main__":
    PAGE.write_text(page(), "utf-8")
