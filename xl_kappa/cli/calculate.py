"""`table` and `po-pe`: kappa from figures typed on the command line."""

from argparse import Namespace

from xl_kappa.analysis import terminal
from xl_kappa.analysis.printing import print_counts, print_words
from xl_kappa.api import kappa_label, kappa_po_pe
from xl_kappa.cli import values
from xl_kappa.cli.output import print_json
from xl_kappa.core.weights import dot
from xl_kappa.ratings.counts import read_table
from xl_kappa.ratings.options import Settings, read_confidence, read_proportion
from xl_kappa.ratings.ranges import Block
from xl_kappa.ratings.values import Rows
from xl_kappa.reports.field_labels import PAIR_FIELDS
from xl_kappa.reports.pair import report_pair
from xl_kappa.reports.wording import HOW_KAPPA
from xl_kappa.text import Text


def table(options: Namespace) -> int:
    language = options.language
    rows = list(map(values.cells_of_row, options.rows))
    pair = read_table(Block(rows, name=Text("the table")), values.scale(options.scale))
    report = report_pair(
        pair,
        Settings(
            values.weights(options.weights) or "none", read_confidence(options.confidence), language
        ),
    )
    if options.json:
        print_json(report.as_dict())
        return 0
    print_counts(pair, report, language)
    n, products = pair.table.n, dot(pair.table.rows, pair.table.columns)
    plain = not pair.are_proportions and report.weights == "none"
    steps = (
        (PAIR_FIELDS["po"], report.po, f"{pair.table.agreed()} ÷ {n}" * plain),
        (PAIR_FIELDS["pe"], report.pe, f"{products} ÷ {n}²" * plain),
        (Text("Kappa"), report.kappa, HOW_KAPPA.say(language)),
    )
    working: Rows = [
        [label.say(language), terminal.decimal(value, language, 6), how]
        for label, value, how in steps
    ]
    terminal.table(working, language, left=(0, 2), ruled=False)
    print_words([report])
    return 0


def po_pe(options: Namespace) -> int:
    po, pe = read_proportion(options.po, "po"), read_proportion(options.pe, "pe")
    kappa = kappa_po_pe(po, pe)
    band = kappa_label(kappa, options.language)
    if options.json:
        print_json({"po": po, "pe": pe, "kappa": kappa, "band": band})
    else:
        print(
            Text(
                "Kappa = {kappa:.6g} ({band}, by the bands of Landis and Koch)",
                kappa=kappa,
                band=band,
            ).say(options.language)
        )
    return 0
