"""Real, headless LibreOffice with a throw-away profile."""

import functools
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import openpyxl

from tests.support.cases import ROOT
from tests.support.programs import require

SYSTEM_PYTHON = "/usr/bin/python3"


@functools.cache
def is_usable():
    """Only on Linux does HOME keep the profile apart from the user's own."""
    if sys.platform != "linux" or not shutil.which("soffice") or not Path(SYSTEM_PYTHON).exists():
        return False
    version = subprocess.run(["soffice", "--version"], capture_output=True, text=True).stdout
    has_uno = (
        subprocess.run([SYSTEM_PYTHON, "-c", "import uno"], capture_output=True).returncode == 0
    )
    return has_uno and int(re.search(r"\d+", version)[0]) >= 25


class Office:
    def __init__(self):
        require(is_usable(), "needs LibreOffice 25.2 or later, with python3-uno, on Linux")
        self.home = Path(tempfile.mkdtemp(prefix="xl-kappa-office-"))
        # unopkg installs for ordinary users only, so root hands the work to one.
        self.user = {}
        if hasattr(os, "geteuid") and os.geteuid() == 0:
            self.user = {"user": "nobody", "group": "nogroup", "extra_groups": []}
            self.home.chmod(0o777)
        self.environment = {"PATH": os.environ["PATH"], "HOME": str(self.home), "LANG": "C.UTF-8"}

    def run(self, *command, **settings):
        return subprocess.run(
            [str(part) for part in command],
            **{"env": self.environment, "cwd": self.home, "timeout": 900, **self.user, **settings},
            capture_output=True,
            text=True,
        )

    def cli(self, *arguments):
        """`xl-kappa` as that user, on the system's Python, which that user can read."""
        if not (self.home / "xl_kappa").exists():
            shutil.copytree(ROOT / "xl_kappa", self.home / "xl_kappa")
        python = SYSTEM_PYTHON if self.user else sys.executable
        return self.run(python, "-m", "xl_kappa", *arguments)

    def copy(self, path):
        """To where that user can open it."""
        copy = Path(shutil.copy(path, self.home))
        copy.chmod(0o666)
        return copy

    def convert(self, paths, to="xlsx"):
        """Open each file, which calculates the formulas that have no stored result, and save it."""
        copies = list(map(self.copy, paths))
        done = self.run("soffice", "--headless", "--convert-to", to, "--outdir", "saved", *copies)
        saved = [self.home / "saved" / f"{Path(path).stem}.{to}" for path in paths]
        assert all(path.exists() for path in saved), done.stderr
        return saved

    def recalculate(self, *books):
        """openpyxl workbooks, as Calc calculates them."""
        with tempfile.TemporaryDirectory() as folder:
            paths = [Path(folder, f"book{number}.xlsx") for number in range(len(books))]
            for book, path in zip(books, paths, strict=True):
                book.save(path)
            return [openpyxl.load_workbook(path, data_only=True) for path in self.convert(paths)]

    def script(self, body, **given):
        """Run Python against a live Calc; see uno_session.py. Returns what it puts in `result`."""
        session = self.copy(Path(__file__).with_name("uno_session.py"))
        done = self.run(SYSTEM_PYTHON, session, input=json.dumps([body, given]))
        assert done.returncode == 0, done.stderr
        return json.loads(done.stdout.splitlines()[-1])

    def close(self):
        shutil.rmtree(self.home, ignore_errors=True)
