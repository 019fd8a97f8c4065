"""Puts the add-in where Excel for Windows loads it, takes it away, and checks it."""

import os
import sys
import zipfile
from collections.abc import Iterator
from pathlib import Path, PureWindowsPath

from pyopenvba import ExcelFile
from pyopenvba.exceptions import PyOpenVBAError

from xl_kappa.errors import KappaError
from xl_kappa.files.saving import save
from xl_kappa.hosts.excel import addin, client, trial, vba
from xl_kappa.hosts.excel.advice import INSTEAD, NO_PYTHON, UNUSABLE_PATH
from xl_kappa.text import LANGUAGES, Language, Text

_EXCEL_STALE = Text(
    "{path} is for another Python or another version. Close Excel and run `xl-kappa install`."
)


def is_present() -> bool:
    """Whether this is Windows. Excel from the Microsoft Store leaves no trace to look for."""
    return sys.platform == "win32"


def location() -> Path:
    if not is_present():
        raise KappaError(
            Text(
                "The Excel add-in runs only on Windows. For LibreOffice run `xl-kappa install "
                "calc`. {instead}",
                instead=INSTEAD,
            )
        )
    return Path(os.environ["APPDATA"], "Microsoft", "Excel", "XLSTART", addin.FILE_NAME)


def is_installed() -> bool:
    return is_present() and location().exists()


def _this_python() -> vba.Interpreter:
    # Windows sends a Store app's writes to AppData into a private folder.
    if "windowsapps" in PureWindowsPath(sys.base_prefix.lower()).parts:
        raise KappaError(
            Text(
                "This Python is from the Microsoft Store, and Excel cannot see what it installs. "
                "Double-click install-windows.cmd in the xl-kappa folder, which fetches another."
            )
        )
    interpreter = addin.interpreter_at()
    try:
        # The DLL takes its command in the system's code page.
        interpreter.command().encode("mbcs", "strict")
    except UnicodeEncodeError as error:
        raise KappaError(UNUSABLE_PATH(path=interpreter.python)) from error
    return interpreter


def install(language: Language) -> Iterator[Text]:
    path = location()
    interpreter = _this_python()
    client.find_dll(interpreter)
    save(path, addin.build(interpreter, language), force=True)
    yield Text(
        "Excel: installed {path}. Restart Excel, then type =KAPPA_PO_PE( in any cell.", path=path
    )


def uninstall() -> Iterator[Text]:
    try:
        location().unlink()
    except PermissionError as error:
        raise KappaError(Text("Excel has the add-in open. Close Excel and try again.")) from error
    yield Text("Excel: removed the add-in.")


def check(template: Path) -> Iterator[Text]:
    """Each step that passes. The first that fails raises."""
    path = location()
    interpreter = _this_python()
    try:
        with ExcelFile(path) as installed:
            bridge, wrappers = map(installed.get_module, ("KappaBridge", "KappaFormulas"))
    except (PyOpenVBAError, KeyError, zipfile.BadZipFile) as error:
        raise KappaError(_EXCEL_STALE(path=path)) from error
    # Start the Python that the add-in names, since that is the one that Excel will meet.
    named = addin.interpreter_at(vba.python_in(bridge))
    server = client.connect(client.find_dll(interpreter), named)
    if not _is_current(bridge + wrappers, interpreter):
        raise KappaError(_EXCEL_STALE(path=path))
    yield Text("Excel: {path} is up to date.", path=path)
    answer = server.CallUDF(vba.SERVER_MODULE, "evaluate", ("KAPPA_PO_PE", 0.8, "", 0.5, ""))
    if answer != 0.6:
        raise KappaError(NO_PYTHON(cause=answer))
    yield Text("Excel: Python answers through xlwings.")
    yield from trial.try_in_excel(path, template)


def _is_current(installed: str, interpreter: vba.Interpreter) -> bool:
    """Whether the installed VBA is what this version would write, in either language."""
    source = installed.replace("\r", "")
    for language in LANGUAGES:
        modules = vba.modules(interpreter, language)
        if modules["KappaBridge"] in source and modules["KappaFormulas"] in source:
            return True
    return False
