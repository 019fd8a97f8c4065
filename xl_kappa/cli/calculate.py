"""`table` and `po-pe`: kappa from figures typed on the command line."""

from argparse import Namespace

from xl_kappa.analysis import terminal
from xl_kappa.analysis.brief import counts_with_totals, in_words
from xl_kappa.analysis.document import Grid
from xl_kappa.api import kappa_label, kappa_po_pe
from xl_kappa.cli import values
from xl_kappa.cli.output import print_json
from xl_kappa.core.weights import dot
from xl_kappa.ratings.counts import read_table
from xl_kappa.ratings.options import Settings, read_confidence, read_proportion
from xl_kappa.ratings.ranges import Block
from xl_kappa.ratings.ratings import Ratings
from xl_kappa.ratings.values import Rows
from xl_kappa.reports.field_labels import PAIR_FIELDS
from xl_kappa.reports.pair import report_pair
from xl_kappa.reports.report import Report
from xl_kappa.reports.wording import HOW_KAPPA
from xl_kappa.text import Language, Text


def table(given: Namespace) -> int:
    language = given.language
    rows = list(map(values.cells_of_row, given.rows))
    pair = read_table(Block(rows, name=Text("the table")), values.scale(given.scale))
    weights = values.weights(given.weights) or "none"
    report = report_pair(pair, Settings(weights, read_confidence(given.confidence), language))
    if given.json:
        print_json(report.as_dict())
    else:
        counts = counts_with_totals(pair, report.raters, language)
        terminal.draw([*counts, _working(pair, report, language), *in_words([report])], language)
    return 0


def _working(pair: Ratings, report: Report, language: Language) -> Grid:
    """Po, Pe and kappa, with the arithmetic where it is only a division of counts."""
    counts = pair.table
    how_po = how_pe = ""
    if not pair.are_proportions and report.weights == "none":
        how_po = f"{counts.agreed()} ÷ {counts.n}"
        how_pe = f"{dot(counts.rows, counts.columns)} ÷ {counts.n}²"
    rows: Rows = [
        [PAIR_FIELDS["po"].say(language), report.po, how_po],
        [PAIR_FIELDS["pe"].say(language), report.pe, how_pe],
        [Text("Kappa").say(language), report.kappa, HOW_KAPPA.say(language)],
    ]
    return Grid(rows, has_head=False, flush_left=(0, 2), precise=(1,))


def po_pe(given: Namespace) -> int:
    po, pe = read_proportion(given.po, "po"), read_proportion(given.pe, "pe")
    kappa = kappa_po_pe(po, pe)
    band = kappa_label(kappa, given.language)
    if given.json:
        print_json({"po": po, "pe": pe, "kappa": kappa, "band": band})
    else:
        result = Text(
            "Kappa = {kappa:.6g} ({band}, by the bands of Landis and Koch)", kappa=kappa, band=band
        )
        print(result.say(given.language))
    return 0
