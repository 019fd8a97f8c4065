"""Making, opening and recalculating a grading workbook in real Calc, beside the release before."""

import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from tests.benchmarks.timing import duration, head, marks, ratio, row
from tests.support.cases import ROOT
from tests.support.office import Office

RELEASE = "e400d31"
SCRIPT = """
import time

def opened(path):
    start = time.perf_counter()
    book = load(path)
    assert book.Sheets["Summary"]["A3"].String
    return book, time.perf_counter() - start

load().close(True)
books, opening = zip(*map(opened, paths))
turns = [[best_recalculation(book, 1) for book in books] for _ in range(rounds)]
result = opening, list(map(min, zip(*turns)))
"""


def made(source, folder, size, highest, *options):
    """A workbook from the package in the folder `source`, and the seconds that it took."""
    ids = random.Random(size).sample(range(10**6), size)
    lines = (
        f"S{item},{a},{b}" for item, (a, b) in zip(ids, marks(size, 2, highest + 1), strict=True)
    )
    (folder / "marks.csv").write_text("\n".join(["ID,Ana,Luis", *lines]))
    path = Path(tempfile.mktemp(".xlsx", dir=folder))
    columns = "--from", folder / "marks.csv", "--id", "ID", "--raters", "Ana", "Luis"
    scale = "--scale", f"0-{highest}", "--weights", "quadratic"
    start = time.perf_counter()
    command = sys.executable, "-m", "xl_kappa", "new", path, *columns, *scale, *options
    subprocess.run(command, cwd=source, check=True, capture_output=True)
    return path, time.perf_counter() - start


def compare(office, old, folder, size, highest, *options):
    paths, making = zip(
        *(made(each, folder, size, highest, *options) for each in (old, ROOT)), strict=True
    )
    copies = [str(office.copy(path)) for path in paths]
    opening, recalculating = office.script(SCRIPT, paths=copies, rounds=15 if size < 1000 else 3)
    then, now = (making[at] + opening[at] for at in (0, 1))
    row(
        f"{size} scripts, 0 to {highest}, {'one sheet' if options else 'blind'}",
        *(" and ".join(map(duration, pair)) for pair in (making, opening)),
        ratio(then / now, 2),
        " and ".join(map(duration, recalculating)),
        ratio(recalculating[0] / recalculating[1], 1),
    )


def run():
    office = Office()
    with tempfile.TemporaryDirectory() as name:
        folder, old = Path(name), Path(name, RELEASE)
        old.mkdir()
        subprocess.run(
            f"git archive {RELEASE} xl_kappa | tar -x -C {old}", shell=True, check=True, cwd=ROOT
        )
        head(f"{RELEASE} and now", "Making", "Opening", "Both", "Recalculating", "Ratio")
        try:
            for size, highest in ((30, 10), (500, 10), (500, 100), (5000, 10)):
                for options in (["--one-sheet"], []):
                    compare(office, old, folder, size, highest, *options)
        finally:
            office.close()
