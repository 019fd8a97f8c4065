"""Builds the .xlam: a blank add-in, with our VBA and our name."""

import io
import re
import site
import sys
import tempfile
import zipfile
from pathlib import Path, PureWindowsPath

from pyopenvba import ExcelFile
from pyopenvba.cfb import CFB
from pyopenvba.vba import compress, decompress

from xl_kappa.hosts.excel.vba import Interpreter, modules
from xl_kappa.text import Language

FILE_NAME = "xl-kappa.xlam"
# The blank project's name, and ours. They are equally long, since the file stores the length.
_PROJECT_NAMES = (b"VBAProject", b"KappaAddIn")


def interpreter_at(python: str | None = None) -> Interpreter:
    """This Python, or one on the computer that the add-in is for."""
    path = PureWindowsPath(python or sys.executable)
    user_folder = (
        [] if python or not site.ENABLE_USER_SITE else [PureWindowsPath(site.getuserbase())]
    )
    return Interpreter(path, (path.parent, path.parent.parent, *user_folder))


def build(interpreter: Interpreter, language: Language) -> bytes:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, FILE_NAME)
        with ExcelFile.create_new(path) as addin:
            project = addin.vba_project()
            project.delete_module("Module1")
            for name, source in modules(interpreter, language).items():
                write = addin.set_module if name == "ThisWorkbook" else project.add_module
                write(name, source.replace("\n", "\r\n"))
            addin.save()
        return _under_our_name(path)


def _under_our_name(path: Path) -> bytes:
    content = io.BytesIO()
    with zipfile.ZipFile(path) as blank, zipfile.ZipFile(content, "w") as named:
        for entry in blank.infolist():
            part = blank.read(entry)
            if entry.filename == "docProps/core.xml":
                part = re.sub(rb"(<dc:creator>|<cp:lastModifiedBy>)[^<]*", rb"\1xl-kappa", part)
            elif entry.filename == "xl/vbaProject.bin":
                project = CFB.from_bytes(part)
                listing = decompress(project.get_stream_in_storage("VBA", "dir"))
                listing = compress(listing.replace(*_PROJECT_NAMES))
                project.write_stream_in_storage("VBA", "dir", listing)
                settings = project.get_stream("PROJECT").replace(*_PROJECT_NAMES)
                project.write_stream("PROJECT", settings)
                part = project.to_bytes()
            named.writestr(entry, part)
    return content.getvalue()
