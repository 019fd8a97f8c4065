"""Reaches Python as the add-in does, through xlwings' DLL. Windows only."""

import ctypes
from pathlib import Path
from typing import Any

from xl_kappa.errors import KappaError
from xl_kappa.hosts.excel.advice import NO_PYTHON
from xl_kappa.hosts.excel.vba import Interpreter, dll_name
from xl_kappa.text import Text


class _Variant(ctypes.Structure):
    _fields_ = (("kind", ctypes.c_uint64), ("pointer", ctypes.c_void_p), ("rest", ctypes.c_void_p))


def find_dll(interpreter: Interpreter) -> Path:
    name = dll_name(8 * ctypes.sizeof(ctypes.c_void_p))
    for folder in interpreter.dll_folders:
        if Path(folder, name).is_file():
            return Path(folder, name)
    raise KappaError(
        Text(
            "{name} is not in {folder} or the folder above. Reinstall xlwings for this Python.",
            name=name,
            folder=interpreter.dll_folders[0],
        )
    )


def connect(dll: Path, interpreter: Interpreter) -> Any:
    """A newly started COM server, which ends with this process."""
    import pythoncom
    from win32com.client import dynamic

    if not Path(interpreter.python).exists():
        missing = Text("{path} is missing.", path=interpreter.python)
        raise KappaError(NO_PYTHON(cause=missing))
    try:
        activate = ctypes.WinDLL(str(dll)).XLPyDLLActivateAuto  # type: ignore[attr-defined]
    except OSError as error:
        raise KappaError(NO_PYTHON(cause=f"{dll.name}: {error}.")) from error
    server = _Variant()
    if activate(ctypes.byref(server), interpreter.command().encode("mbcs"), 1):
        cause = ctypes.wstring_at(server.pointer).partition("\nCommand:")[0]
        raise KappaError(NO_PYTHON(cause=" ".join(cause.split())))
    return dynamic.DumbDispatch(
        pythoncom.ObjectFromAddress(server.pointer, pythoncom.IID_IDispatch)
    )
