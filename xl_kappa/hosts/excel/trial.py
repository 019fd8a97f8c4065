"""Has the real Excel calculate with the add-in: typed formulas, then the template workbook."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from xl_kappa.errors import KappaError
from xl_kappa.hosts.excel.advice import INSTEAD
from xl_kappa.text import Text

EXAMPLE_TABLE = ((20, 8), (7, 15))
EXAMPLES = {
    "=COHEN_KAPPA({40,10;5,45})": 0.7,
    "=COHEN_KAPPA(A1:B2)": 488 / 1238,
    "=KAPPA_PO_PE(0.8,0.5)": 0.6,
    "=ERROR.TYPE(KAPPA_PO_PE(1,1))": 2,
}
# As COM gives them: #NAME? in a cell, and the answer of a Windows that knows no such program.
_NAME_ERROR = -2146826259
_NO_SUCH_PROGRAM = -2147221005


def try_in_excel(addin: Path, template: Path) -> Iterator[Text]:
    """A sentence on each trial. A wrong result raises."""
    from pywintypes import com_error
    from win32com.client import DispatchEx

    try:
        # An Excel of its own, so that nothing the user has open is touched.
        excel = DispatchEx("Excel.Application")
        try:
            excel.DisplayAlerts = False
            version = f"{excel.Version} ({excel.Build:.0f})"
            sheet = excel.Workbooks.Add().Worksheets(1)
            # An Excel started this way skips XLSTART.
            excel.Workbooks.Open(str(addin))
            _type_examples(sheet)
            yield Text("Excel {version}: typed formulas give the right results.", version=version)
            yield _open_template(excel, template)
        finally:
            excel.Quit()
    except com_error as error:
        if error.args[0] != _NO_SUCH_PROGRAM:
            raise KappaError(
                Text(
                    "Excel would not try the examples ({cause}). Close its dialogs and try again.",
                    cause=error.args[1],
                )
            ) from error
        yield Text(
            "Excel: the program was not found, so nothing was tried in it. If you have it, type "
            "=KAPPA_PO_PE(80%,50%) in a cell: it should show 0.6."
        )


def _open_template(excel: Any, template: Path) -> Text:
    """A sentence on whether the workbook of examples calculates."""
    book = excel.Workbooks.Open(str(template), 0, True)  # No links, and read-only.
    excel.CalculateFull()
    rows = [row for sheet in book.Worksheets for row in sheet.UsedRange.Value]
    if any(_NAME_ERROR in row for row in rows):
        return Text(
            "Excel: the workbook of examples opens with #NAME?. Select each such cell, and press "
            "F2 and then Enter. Formulas that you type are not affected."
        )
    return Text("Excel: the workbook of examples calculates.")


def _type_examples(sheet: Any) -> None:
    sheet.Range("A1:B2").Value = EXAMPLE_TABLE
    cell = sheet.Range("D1")
    for formula, expected in EXAMPLES.items():
        cell.Formula = formula
        if cell.Value == _NAME_ERROR:
            raise KappaError(
                Text(
                    "Excel does not know the formulas. Check in its Trust Center that add-ins may "
                    "run. {instead}",
                    instead=INSTEAD,
                )
            )
        if not isinstance(cell.Value, float) or abs(cell.Value - expected) > 1e-12:
            shown = cell.Text
            # A rule may stop Excel alone from starting Python. Only the add-in then knows why.
            cell.Formula = "=KAPPA_REPORT(A1:B2)"
            report = cell.Value if isinstance(cell.Value, str) else cell.Text
            raise KappaError(
                Text(
                    "In Excel, {formula} shows {shown}, and KAPPA_REPORT says: {report}",
                    formula=formula,
                    shown=shown,
                    report=report,
                )
            )
