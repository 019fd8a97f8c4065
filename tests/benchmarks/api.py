"""The Python API and the UDF bodies, against the fastest peer on the same objects."""

from functools import partial

import krippendorff
import numpy as np
import pandas as pd
from nltk.metrics.agreement import AnnotationTask
from sklearn.metrics import cohen_kappa_score
from statsmodels.stats import inter_rater

import xl_kappa as xk
from tests.benchmarks.timing import WORDS, duration, head, marks, race, ratio, row
from xl_kappa import udfs


def compare(work, given, cells, ours, udf, peers):
    """The API on Python's objects, then the UDF on ranges, each against peers given the same."""
    figures = []
    for call, data in ((ours, given), (udf, cells)):
        if not data:
            figures += ["", ""]
            continue
        prepare = (lambda values: values) if data is given else for_peers
        theirs = {
            name: lambda peer=peer, data=data, prepare=prepare: peer(*map(prepare, data))
            for name, peer in peers.items()
        }
        times = race({"ours": partial(call, *data), **theirs})
        best = min(peers, key=times.get)
        figures += [
            f"{duration(times['ours'])}, {ratio(times[best] / times['ours'], 2)}",
            f"{best} {duration(times[best])}",
        ]
    row(work, *figures)


def as_range(rows):
    """As a spreadsheet hands it over: rows of floats and text."""
    return tuple(
        tuple(float(cell) if isinstance(cell, int) else cell for cell in cells) for cells in rows
    )


def for_peers(cells):
    return [cell for (cell,) in cells] if len(cells[0]) == 1 else cells


def by_crosstab(a, b):
    table = pd.crosstab(pd.Series(a), pd.Series(b))
    labels = table.index.union(table.columns)
    square = table.reindex(index=labels, columns=labels, fill_value=0)
    return inter_rater.cohens_kappa(square.to_numpy(), return_results=False)


def by_nltk(a, b):
    return AnnotationTask(
        [(name, *each) for name, given in (("a", a), ("b", b)) for each in enumerate(given)]
    ).kappa()


def by_statsmodels(rows):
    return inter_rater.fleiss_kappa(inter_rater.aggregate_raters(np.asarray(rows))[0])


def by_krippendorff(rows):
    return krippendorff.alpha(np.asarray(rows, float).T, level_of_measurement="nominal")


def two_raters(work, a, b):
    peers = {"scikit-learn": cohen_kappa_score, "pandas + statsmodels": by_crosstab}
    if len(a) <= 1000:  # Its time grows with the square of n.
        peers["nltk"] = by_nltk
    cells = [as_range(zip(each)) for each in (a, b)] if isinstance(a, list) else None
    compare(work, (a, b), cells, xk.cohen_kappa, udfs.COHEN_KAPPA, peers)


def many_raters(work, rows, *, fleiss=True, alpha=True):
    data = [rows], [as_range(rows)] if isinstance(rows, list) else None
    if fleiss:
        compare(
            f"Fleiss, {work}",
            *data,
            xk.fleiss_kappa,
            udfs.FLEISS_KAPPA,
            {"statsmodels": by_statsmodels},
        )
    if alpha:
        peer = {"krippendorff": by_krippendorff}
        compare(f"Alpha, {work}", *data, xk.krippendorff_alpha, udfs.KRIPPENDORFF_ALPHA, peer)


def table(size):
    counts = [[(7 * a + 3 * b) % 11 + 40 * (a == b) for b in range(size)] for a in range(size)]
    peer = {"statsmodels": partial(inter_rater.cohens_kappa, return_results=False)}
    compare(
        f"Table, {size} × {size}",
        [counts],
        [as_range(counts)],
        xk.cohen_kappa,
        udfs.COHEN_KAPPA,
        peer,
    )


def run():
    head("Work", "Python API", "Fastest peer", "UDF body", "Fastest peer")
    for size in (2, 5, 20):
        table(size)
    full = {"statsmodels": lambda counts: inter_rater.cohens_kappa(counts).std_kappa}
    example = [[[40, 10], [5, 45]]]
    stat = partial(udfs.KAPPA_STAT, "se")
    compare(
        "Table, 2 × 2, full report",
        example,
        list(example),
        lambda counts: xk.kappa_report(counts).se,
        stat,
        full,
    )
    for n in (30, 1000, 100_000, 1_000_000):
        a, b = map(list, zip(*marks(n, 2), strict=True))
        two_raters(f"Numbers, n = {n:,}", a, b)
        two_raters(f"Text, n = {n:,}", [WORDS[mark] for mark in a], [WORDS[mark] for mark in b])
    two_raters("numpy integers, n = 1,000,000", np.array(a), np.array(b))
    two_raters("numpy floats, n = 1,000,000", np.array(a, float), np.array(b, float))
    words = np.array(WORDS)
    two_raters("numpy text, n = 1,000,000", words[a], words[b])
    two_raters("pandas integers, n = 1,000,000", pd.Series(a), pd.Series(b))
    two_raters("pandas text, n = 1,000,000", pd.Series(words[a]), pd.Series(words[b]))
    two_raters(
        "1,000 categories, n = 100,000", *map(list, zip(*marks(100_000, 2, 1000), strict=True))
    )
    five, thirty = marks(100_000, 5), marks(100_000, 30)
    many_raters("100,000 × 5", five)
    # statsmodels takes no blanks.
    many_raters("100,000 × 5, 10% blank", marks(100_000, 5, blanks=0.1), fleiss=False)
    many_raters("100,000 × 5, numpy", np.array(five))
    many_raters("100,000 × 30", thirty)
    many_raters("100,000 × 30, numpy", np.array(thirty))
    # krippendorff would need 160 GB.
    many_raters("20,000 × 5, 1,000 categories", marks(20_000, 5, 1000), alpha=False)
