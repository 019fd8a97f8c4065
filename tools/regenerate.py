"""Rewrite workbooks/*.xlsx and the lists of formulas: `python -m tools.regenerate [NAME.xlsx]`.

Previews and Protected View show only stored results, so LibreOffice calculates a draft of each.
"""

import os
import subprocess
import sys
import tempfile
import warnings
from collections.abc import Sequence
from pathlib import Path

import openpyxl

from tools import formula_listing
from tools.bundle import BUNDLE
from xl_kappa.xlsx.book import Results
from xl_kappa.xlsx.shipped import FOLDER


def results_in(path: Path) -> Results:
    with warnings.catch_warnings(action="ignore"):
        book = openpyxl.load_workbook(path, data_only=True, read_only=True)
    return {
        (index, cell.row - 1, cell.column - 1): "" if cell.value is None else cell.value
        for index, sheet in enumerate(book)
        for row in sheet.iter_rows()
        for cell in row
        if cell.value is not None or cell.data_type == "str"
    }


def calculated(names: Sequence[str]) -> list[Results]:
    """For each workbook, what LibreOffice makes of its formulas, with a throw-away profile."""
    with tempfile.TemporaryDirectory() as folder:
        for name in names:
            Path(folder, name).write_bytes(BUNDLE[name]({}))
        profile = f"-env:UserInstallation={Path(folder, 'profile').as_uri()}"
        subprocess.run(
            ["soffice", profile, "--headless", "--convert-to", "xlsx", "--outdir", "saved", *names],
            cwd=folder,
            env={**os.environ, "LC_ALL": "C.UTF-8"},
            check=True,
            capture_output=True,
        )
        return [results_in(Path(folder, "saved", name)) for name in names]


if __name__ == "__main__":
    wanted = sys.argv[1:] or list(BUNDLE)
    for name, results in zip(wanted, calculated(wanted), strict=True):
        (FOLDER / name).write_bytes(BUNDLE[name](results))
    formula_listing.write_all()
