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
    dll_folders = [path.parent, path.parent.parent]
    if not python and site.ENABLE_USER_SITE:
        dll_folders.append(PureWindowsPath(site.getuserbase()))
    return Interpreter(path, tuple(dll_folders))


def build(interpreter: Interpreter, language: Language) -> bytes:
    """The content of the .xlam file."""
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
    """The add-in's content, with our name for its author and its VBA project."""
    content = io.BytesIO()
    with zipfile.ZipFile(path) as blank, zipfile.ZipFile(content, "w") as named:
        for entry in blank.infolist():
            part = blank.read(entry)
            if entry.filename == "docProps/core.xml":
                part = re.sub(rb"(<dc:creator>|<cp:lastModifiedBy>)[^<]*", rb"\1xl-kappa", part)
            elif entry.filename == "xl/vbaProject.bin":
                part = _renamed_project(part)
            named.writestr(entry, part)
    return content.getvalue()


def _renamed_project(content: bytes) -> bytes:
    """The VBA project with our name in both of the streams that hold it."""
    project = CFB.from_bytes(content)
    listing = decompress(project.get_stream_in_storage("VBA", "dir"))
    project.write_stream_in_storage("VBA", "dir", compress(listing.replace(*_PROJECT_NAMES)))
    settings = project.get_stream("PROJECT").replace(*_PROJECT_NAMES)
    project.write_stream("PROJECT", settings)
    renamed: bytes = project.to_bytes()
    return renamed
