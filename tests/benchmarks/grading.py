"""`new`, and a full recalculation in real Calc, beside the grading workbook of commit ecf58d0."""

import random
import subprocess
import sys
import tempfile
from pathlib import Path

import openpyxl

from tests.benchmarks.timing import duration, head, marks, process, row
from tests.support.cases import ROOT
from tests.support.grading import type_columns
from tests.support.office import Office
from xl_kappa.grading import tags

RELEASE = "ecf58d0"
SCRIPT = """
books = list(map(load, paths))
turns = [[best_recalculation(book, 1) for book in books] for _ in range(rounds)]
result = list(map(min, zip(*turns)))
"""


def new(source, path, *options):
    """Its seconds and its peak memory, with the package in the folder `source`."""
    command = "env", "-C", source, sys.executable, "-m", "xl_kappa", "new", path, "--force"
    said, seconds, memory = process(*command, *options)
    assert "Wrote" in said, said
    return seconds, memory


def class_list(folder, size):
    ids = [f"Student {number}" for number in random.Random(size).sample(range(10**6), size)]
    (folder / f"{size}.txt").write_text("\n".join(ids))
    return ids, folder / f"{size}.txt"


def filled(source, folder, size, criteria, *options, shuffled=False):
    """A workbook of marks from 0 to 10, typed in through openpyxl."""
    (ids, listed), path = class_list(folder, size), Path(tempfile.mktemp(".xlsx", dir=folder))
    named = ["--criteria", *"abcde"[:criteria]] if criteria > 1 else []
    new(source, path, "--items", listed, "--scale", "0-10", "--weights", "linear", *named, *options)
    book, given = (
        openpyxl.load_workbook(path),
        [marks(size, 2, 11, seed=seed) for seed in range(criteria)],
    )
    for marker in (0, 1):
        order = random.Random(1).sample(range(size), size) if shuffled and marker else range(size)
        columns = [
            [ids[at] for at in order],
            *([each[at][marker] for at in order] for each in given),
        ]
        if source != ROOT:
            for column, cells in enumerate(columns, 1):
                for number, cell in enumerate(cells, 7):
                    book.worksheets[1 + marker].cell(number, column, cell)
            continue
        heads = [tags.MARKER_SHEETS[marker], *(tags.mark(marker, at) for at in range(criteria))]
        if "--one-sheet" in options:
            type_columns(book["Marks"], dict(zip(heads[1:], columns[1:], strict=True)))
        else:
            type_columns(book.worksheets[2 + marker], dict(zip(heads, columns, strict=True)))
    book.save(path)
    return path


def recalculations(office, paths, rounds=7):
    return office.script(SCRIPT, paths=[str(office.copy(path)) for path in paths], rounds=rounds)


def time_new(old, folder):
    limits = [
        "--items",
        class_list(folder, 5000)[1],
        "--scale",
        "1-30",
        "--criteria",
        *"abcdefghijkl",
    ]
    head("`new`", RELEASE, "Now", "Faster", "Memory")
    for name, options, rounds in (
        ("No options", [], 5),
        ("5,000 scripts, 12 criteria, 30 marks", limits, 1),
    ):
        runs = [
            [new(source, folder / "new.xlsx", *options) for source in (old, ROOT)]
            for _ in range(rounds)
        ]
        (then, held), (now, holds) = map(min, zip(*runs, strict=True))
        row(
            name,
            duration(then),
            duration(now),
            f"{then / now:.1f}x",
            f"{held:.0f} MB, now {holds:.0f} MB",
        )
    print()


def time_recalculation(office, old, folder):
    head("Recalculation of 500 scripts", RELEASE, "Now, blind", "Now, one sheet")
    for name, criteria, shuffled in (
        ("One mark", 1, False),
        ("One mark, shuffled", 1, True),
        ("Five criteria", 5, False),
    ):
        paths = [filled(source, folder, 500, criteria, shuffled=shuffled) for source in (old, ROOT)]
        row(
            name,
            *map(
                duration,
                recalculations(
                    office, [*paths, filled(ROOT, folder, 500, criteria, "--one-sheet")]
                ),
            ),
        )
    print()


def time_growth(office, folder):
    sizes = 500, 1250, 2500, 5000
    head("Scripts on one sheet", *sizes)
    paths = [filled(ROOT, folder, size, 1, "--one-sheet") for size in sizes]
    row("Recalculation", *map(duration, recalculations(office, paths, 3)))


def run():
    office = Office()
    with tempfile.TemporaryDirectory() as name:
        folder, old = Path(name), Path(name, RELEASE)
        old.mkdir()
        subprocess.run(
            f"git archive {RELEASE} xl_kappa | tar -x -C {old}", shell=True, check=True, cwd=ROOT
        )
        try:
            time_new(old, folder)
            time_recalculation(office, old, folder)
            time_growth(office, folder)
        finally:
            office.close()
