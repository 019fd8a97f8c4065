"""Everything else, at a usual size and at ten times that."""

import tempfile
import timeit
from pathlib import Path

import xlsxwriter

from tests.benchmarks.api import as_range
from tests.benchmarks.command import XL_KAPPA, save
from tests.benchmarks.timing import duration, head, marks, process, row
from tests.support.marks import save_csv
from xl_kappa import udfs


def scores(n, categories=101):
    return [as_range(zip(given)) for given in zip(*marks(n, 2, categories), strict=True)]


FORMULAS = {
    "KAPPA_REPORT, 0–100 marks, quadratic": (
        udfs.KAPPA_REPORT,
        1000,
        lambda n: [*scores(n), "quadratic"],
    ),
    "KAPPA_REPORT, 1,000 categories": (udfs.KAPPA_REPORT, 10_000, lambda n: scores(n, 1000)),
    "KAPPA_DISAGREEMENTS, 0–100 marks": (udfs.KAPPA_DISAGREEMENTS, 10_000, scores),
    "AGREEMENT_REPORT, 5 raters, 0–100 marks": (
        udfs.AGREEMENT_REPORT,
        1000,
        lambda n: [as_range(marks(n, 5, 101)), "quadratic"],
    ),
    "AGREEMENT_REPORT, 30 raters": (
        udfs.AGREEMENT_REPORT,
        1000,
        lambda n: [as_range(marks(n, 30))],
    ),
    "KAPPA_REPORT refuses a column of IDs": (
        udfs.KAPPA_REPORT,
        100_000,
        lambda n: [as_range(zip(range(n))), scores(n)[0]],
    ),
}


def report(folder, n, *options):
    return (
        "report",
        save(folder / "marks.xlsx", n, range(101)),
        "--raters",
        "B",
        "C",
        "--id",
        "A",
        *options,
    )


def long(folder, n):
    rows = [
        [item, f"r{rater}", mark]
        for item, given in enumerate(marks(n // 5, 5))
        for rater, mark in enumerate(given)
    ]
    return (
        "report",
        save_csv(folder / "long.csv", [["item", "rater", "mark"], *rows]),
        "--long",
        "A",
        "B",
        "C",
    )


def apart(folder, n):
    lists = [
        [["ID", "Mark"], *([f"S{at}", given[rater]] for at, given in enumerate(marks(n, 2)))]
        for rater in (0, 1)
    ]
    return (
        "report",
        *(save_csv(folder / f"{at}.csv", rows) for at, rows in enumerate(lists)),
        "--id",
        "ID",
    )


def new(folder, n):
    items = save_csv(folder / "items.csv", [[f"Student {number}"] for number in range(n)])
    return "new", folder / "new.xlsx", "--items", items, "--criteria", *"abcde", "--force"


def share(folder, n):
    with xlsxwriter.Workbook(folder / "book.xlsx") as book:
        sheet = book.add_worksheet()
        for at, given in enumerate(marks(n, 5)):
            sheet.write_row(
                at,
                0,
                [
                    *given,
                    f"=_xludf.KAPPA_PO_PE(A{at + 1}/9,0.5)"
                    if at % 100 == 0
                    else f"=SUM(A{at + 1}:E{at + 1})",
                ],
            )
    return "share", folder / "book.xlsx", "--force"


COMMANDS = {
    "`report`, 0–100 marks, .xlsx": (
        100_000,
        lambda folder, n: report(folder, n, "--weights", "quadratic"),
    ),
    "`report --output`, half the items differ": (
        10_000,
        lambda folder, n: report(folder, n, "--output", folder / "out.xlsx", "--force"),
    ),
    "`report --long`": (100_000, long),
    "`report`, two files by ID": (100_000, apart),
    "`new`, 5 criteria": (500, new),
    "`share`": (100_000, share),
}


def run():
    head("Work", "Rows", "Time", "At ten times the rows", "Growth")
    for work, (formula, n, arguments) in FORMULAS.items():
        sized = (arguments(size) for size in (n, 10 * n))
        small, large = (
            min(timeit.repeat(lambda f=formula, given=given: f(*given), number=1, repeat=3))
            for given in sized
        )
        row(work, f"{n:,}", duration(small), duration(large), f"{large / small:.1f}x")
    for work, (n, arguments) in COMMANDS.items():
        with tempfile.TemporaryDirectory() as folder:
            small, large = (
                process(XL_KAPPA, *arguments(Path(folder), size)) for size in (n, 10 * n)
            )
        assert "xl-kappa:" not in small[0] + large[0], (small, large)
        shown = (f"{duration(seconds)}, {memory:.0f} MB" for _, seconds, memory in (small, large))
        row(work, f"{n:,}", *shown, f"{large[1] / small[1]:.1f}x, {large[2] / small[2]:.1f}x")
