"""`xl-kappa report` as a whole process. Needs GNU time, and R with psych for its row."""

import re
import shutil
import sys
import tempfile
from pathlib import Path

import xlsxwriter

from tests.benchmarks.timing import WORDS, duration, head, marks, process, ratio, row
from tests.support.marks import save_csv

XL_KAPPA = Path(sys.executable).with_name("xl-kappa")
PANDAS = """
import sys, pandas as pd
from sklearn.metrics import cohen_kappa_score
path = sys.argv[1]
frame = pd.read_csv(path) if path.endswith(".csv") else pd.read_excel(path, engine="calamine")
print(f"{cohen_kappa_score(frame.Ana, frame.Luis):.6f}")
"""
PSYCH = 'd <- read.csv(commandArgs(TRUE)); cat(sprintf("%.6f", psych::cohen.kappa(d[c("Ana", "Luis")])$kappa))'


def save(path, items, labels=WORDS):
    given = marks(items, 2, len(labels))
    table = [
        ["ID", "Ana", "Luis"],
        *([at, labels[a], labels[b]] for at, (a, b) in enumerate(given, 1)),
    ]
    if path.suffix == ".csv":
        return save_csv(path, table)
    with xlsxwriter.Workbook(path) as book:
        sheet = book.add_worksheet()
        for number, cells in enumerate(table):
            sheet.write_row(number, 0, cells)
    return path


def run():
    pandas = "pandas + scikit-learn", [sys.executable, "-c", PANDAS]
    psych = "R psych", ["Rscript", "-e", PSYCH]
    head("File", "Peer", "xl-kappa", "Ratio", "Target", "Memory, peer : ours")
    with tempfile.TemporaryDirectory() as folder:
        for items, kind, (name, peer), target in (
            (30, "csv", pandas, 10),
            (30, "xlsx", pandas, 10),
            (100_000, "xlsx", pandas, 5),
            (100_000, "csv", psych, 2),
        ):
            if not shutil.which(peer[0]):
                continue
            path = save(Path(folder, f"marks.{kind}"), items)
            commands = [*peer, path], [XL_KAPPA, "report", path, "--raters", "Ana", "Luis"]
            runs = [[process(*command) for command in commands] for _ in range(7)]
            theirs, ours = (min(each, key=lambda done: done[1]) for each in zip(*runs, strict=True))
            assert re.search(r"0\.\d{6}", theirs[0])[0] in ours[0], (theirs, ours)
            memory = f"{theirs[2]:.0f} : {ours[2]:.0f} MB"
            times = f"{name} {duration(theirs[1])}", duration(ours[1])
            row(
                f"{items:,} rows, .{kind}",
                *times,
                ratio(theirs[1] / ours[1], target),
                f"{target}x",
                memory,
            )
