"""One formula call over the real xlwings bridge under Wine, our way and the stock wrapper's.

There is no Excel, so the stock way gets stand-ins for its Range, workbook and caller, served over
COM from the calling process as Excel's would be.
"""

import tempfile

from tests.benchmarks.timing import WORDS, duration, head, marks, ratio, row
from tests.support.wine import Wine


def run():
    calls = {"Table, 2 × 2": [[[40.0, 10.0], [5.0, 45.0]]]}
    for n in (30, 1000):
        calls[f"Text, n = {n:,}"] = [
            [[WORDS[mark]] for mark in given] for given in zip(*marks(n, 2), strict=True)
        ]
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as prefix:
        wine = Wine(prefix)
        try:
            body = "from tests.benchmarks.bridge_client import measure; result = measure(calls)"
            first, found = [wine.script(body, calls=list(calls.values())) for _ in range(2)][-1]
        finally:
            wine.close()
    head("Call", "Stock wrapper's way", "xl-kappa's", "Ratio")
    for name, (ours, stock) in zip(calls, found, strict=True):
        assert ours[1] == stock[1], (ours, stock)
        row(name, duration(stock[0]), duration(ours[0]), ratio(stock[0] / ours[0], 10))
    row("The first, which starts Python", "", duration(first), "")
