"""Writes docs/formulas.md from formulas.py: `uv run python -m tests.support.reference`."""

from tests.support.cases import ROOT
from xl_kappa.formulas import ARGUMENTS, FORMULAS

PAGE = ROOT / "docs" / "formulas.md"
OPENING = """# Formulas

This page is generated from `xl_kappa/formulas.py`. You may leave out the arguments in [brackets]. To skip
one, leave its place empty, as in `=COHEN_KAPPA(B2:D4,,"linear")`. [Recipes](recipes.md) shows the formulas
at work, [Ranges](ranges.md) says what you may select, and [Statistics](statistics.md) defines each result
and names the fields of `KAPPA_STAT` and `AGREEMENT_STAT`.

A block spills by itself in Excel 365, 2021 and later. In older Excels and in LibreOffice,
[enter it with Ctrl+Shift+Enter](problems.md#a-block-is-cut-short). Its first cell says how large it is. The
rows of a report depend on the data, so take single figures from `KAPPA_STAT` and `AGREEMENT_STAT`.
"""
SHAPES = {"number": "one number", "each": "one value for each cell", "block": "a block"}


def page():
    lines = [OPENING]
    for formula in FORMULAS.values():
        shape = "one value" if formula.name.endswith("_STAT") else SHAPES[formula.shape]
        lines += [f"## {formula.name}\n", f"`{formula.signature()}` returns {shape}.\n"]
        lines += [f"{formula.help.say()}\n", f"*{formula.help.say('es')}*\n"]
    lines += ["## The arguments\n", "| Argument | What it is |", "|---|---|"]
    lines += [f"| `{name}` | {text.say()} |" for name, text in sorted(ARGUMENTS.items())]
    return "\n".join([*lines, ""])


if __name__ == "__main__":
    PAGE.write_text(page(), "utf-8")
