"""Two independent spreadsheet engines, each given the LAMBDAs as a workbook stores them."""

import re
import tempfile
from functools import cache, partial
from pathlib import Path

import formulon
import ironcalc

from tests.support.cases import WORKBOOKS
from xl_kappa.hosts.lambdas.names import lambdas
from xl_kappa.hosts.lambdas.package import share
from xl_kappa.ratings.places import column_letters


def laid_out(name, arguments):
    """The filled cells by row and column, from 1, and a call that refers to them."""
    cells, references, top = {}, [], 2
    for argument in arguments:
        if argument is None and name == "COHEN_KAPPA":
            references.append("")
            continue
        rows = argument if isinstance(argument, list) else [[argument]]
        for row, line in enumerate(rows, top):
            cells |= {(row, at): cell for at, cell in enumerate(line, 1) if cell is not None}
        end = f":{column_letters(len(rows[0]) - 1)}{top + len(rows) - 1}"
        references.append(f"A{top}{end if rows is argument else ''}")
        top += len(rows)
    return cells, f"={name}({','.join(references)})"


def _kind(cell):
    return {str: "text", bool: "bool"}.get(type(cell), "number")


@cache
def _ironcalc_model():
    source = WORKBOOKS / "lambdas.xlsx"
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, source.name)
        path.write_bytes(share(source, source.read_bytes()).content)
        model = ironcalc.load_from_xlsx(str(path), "en", "UTC")
    model.add_sheet("Test")
    model.delete_sheet(0)
    return model.to_bytes()


def in_ironcalc(name, arguments):
    model = ironcalc.load_from_bytes(_ironcalc_model(), "en")
    cells, call = laid_out(name, arguments)
    for place, cell in cells.items():
        if isinstance(cell, dict):
            model.set_user_input(0, *place, f"={cell['error']}")
        else:
            getattr(model, f"update_cell_with_{_kind(cell)}")(0, *place, cell)
    model.set_user_input(0, 1, 1, call)
    model.evaluate()
    return model.get_cell_value(0, 1, 1)


def in_formulon(profile, name, arguments):
    with formulon.Workbook.create_for_profile(profile) as book:
        for each in lambdas():
            # It does not know the stored form of an optional parameter.
            book.set_defined_name(each.name, re.sub(r"_xlop\.(\w+)", r"[_xlpm.\1]", each.formula))
        cells, call = laid_out(name, arguments)
        for (row, column), cell in cells.items():
            if isinstance(cell, dict):
                book.set_formula(0, row - 1, column - 1, f"={cell['error']}")
            else:
                getattr(book, f"set_{_kind(cell)}")(0, row - 1, column - 1, cell)
        book.set_formula(0, 0, 0, call)
        book.recalc()
        value = book.get_value(0, 0, 0)
    is_error = value.kind.name == "ERROR"
    return formulon.error_display_name(value.error_code) if is_error else value.to_python()


ENGINES = {
    "ironcalc": in_ironcalc,
    "formulon in English": partial(in_formulon, "win-365-en_US"),
    "formulon in Spanish": partial(in_formulon, "mac-365-es_ES"),
}
