"""Installs the extension for this user, takes it away, and checks it in the real Calc."""

import os
import re
import shutil
import subprocess
import tempfile
from collections.abc import Iterator
from pathlib import Path

from xl_kappa import __version__
from xl_kappa.errors import KappaError
from xl_kappa.files.saving import save
from xl_kappa.hosts.calc import extension
from xl_kappa.hosts.calc.names import IDENTIFIER, SERVICE
from xl_kappa.text import Language, Text

# The oldest release that was seen to read and write the formulas' plain names in .xlsx.
EXCHANGES_WITH_EXCEL = 25.2
_SECONDS = 180
_EXAMPLE = f"""<?xml version="1.0" encoding="UTF-8"?>
<office:document xmlns:office="urn:oasis:names:tc:opendocument:xmlns:office:1.0"
 xmlns:t="urn:oasis:names:tc:opendocument:xmlns:table:1.0"
 xmlns:of="urn:oasis:names:tc:opendocument:xmlns:of:1.2"
 office:version="1.2" office:mimetype="application/vnd.oasis.opendocument.spreadsheet">
<office:body><office:spreadsheet><t:table><t:table-row>
<t:table-cell t:formula="of:=100*{SERVICE.upper()}.COHEN_KAPPA({{40;10|5;45}})"/>
</t:table-row></t:table></office:spreadsheet></office:body></office:document>"""

_CALC_REFUSED = Text("LibreOffice refused: {cause} Close it and try again, as an ordinary user.")


def _find(program: str) -> str | None:
    """The path of one of LibreOffice's programs, which are often not on the PATH."""
    folders = [
        os.environ.get("PATH", ""),
        "/Applications/LibreOffice.app/Contents/MacOS",
        *map(str, sorted(Path("/opt").glob("libreoffice*/program"), reverse=True)),
    ]
    if "PROGRAMFILES" in os.environ:
        folders.append(str(Path(os.environ["PROGRAMFILES"], "LibreOffice", "program")))
    return shutil.which(program, path=os.pathsep.join(folders))


def _run(program: str, *arguments: str, may_fail: bool = False) -> str:
    """What the program prints."""
    path = _find(program)
    if not path:
        raise KappaError(Text("LibreOffice was not found. Install it first."))
    try:
        done = subprocess.run(
            [path, *arguments],
            stdin=subprocess.DEVNULL,
            capture_output=True,
            timeout=_SECONDS,
            errors="replace",
        )
    except subprocess.TimeoutExpired as error:
        raise KappaError(_CALC_REFUSED(cause=error)) from error
    if done.returncode and not may_fail:
        raise KappaError(_CALC_REFUSED(cause=" ".join((done.stderr or done.stdout).split())))
    return done.stdout


def is_present() -> bool:
    return _find("unopkg") is not None


def _installed_version() -> str | None:
    version = re.search(r"Version: (\S+)", _run("unopkg", "list", IDENTIFIER, may_fail=True))
    return version[1] if version else None


def is_installed() -> bool:
    return is_present() and _installed_version() is not None


def install(_language: Language) -> Iterator[Text]:
    """A sentence for each step done. The extension holds both languages, so none is chosen."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, extension.FILE_NAME)
        path.write_bytes(extension.build())
        try:
            _run("unopkg", "add", "--force", str(path))
        except KappaError as error:
            kept = Path.home() / f"xl-kappa-{__version__}.oxt"
            save(kept, path.read_bytes(), force=True)
            raise KappaError(
                Text(
                    "{problem} Or open Tools > Extensions (the Extension Manager) in LibreOffice, "
                    "and add {path}.",
                    problem=error.message,
                    path=kept,
                )
            ) from error
    yield Text(
        "LibreOffice: installed the extension. Restart it, then type =KAPPA_PO_PE( in any cell."
    )
    yield from _warning_if_old(_office_version())


def uninstall() -> Iterator[Text]:
    _run("unopkg", "remove", IDENTIFIER)
    yield Text("LibreOffice: removed the extension.")


def check(_template: Path) -> Iterator[Text]:
    """Each step that passes. The first that fails raises."""
    if _installed_version() != __version__:
        raise KappaError(
            Text("LibreOffice has another version of the extension. Run `xl-kappa install calc`.")
        )
    with tempfile.TemporaryDirectory() as folder:
        example = Path(folder, "example.fods")
        result = Path(folder, "example.csv")
        example.write_text(_EXAMPLE, "utf-8")
        _run("soffice", "--headless", "--convert-to", "csv", "--outdir", folder, str(example))
        if not result.exists() or result.read_bytes().strip() != b"70":
            raise KappaError(
                Text(
                    "LibreOffice did not calculate the example. Close it and try again; on Linux, "
                    "install its Python support (python3-uno)."
                )
            )
    version = _office_version()
    yield Text("LibreOffice {version}: the example gives the right result.", version=version)
    yield from _warning_if_old(version)


def _office_version() -> str:
    """LibreOffice's version, such as 25.2, or empty if soffice does not say."""
    version = re.search(r"\d+\.\d+", _run("soffice", "--version", may_fail=True))
    return version[0] if version else ""


def _warning_if_old(version: str) -> Iterator[Text]:
    if version and float(version) < EXCHANGES_WITH_EXCEL:
        yield Text(
            "LibreOffice {version} is too old to exchange these formulas with Excel: in .xlsx "
            "files they may show #NAME?. Save as .ods, or upgrade to {needed} or later.",
            version=version,
            needed=str(EXCHANGES_WITH_EXCEL),
        )
