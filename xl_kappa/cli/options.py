"""Options that several commands take, read as the formulas read them."""

from argparse import Namespace
from collections.abc import Sequence

from xl_kappa.cli.parsing import Command
from xl_kappa.ratings.options import Weighting, read_weights
from xl_kappa.ratings.scale import SPAN, Scale, read_scale
from xl_kappa.text import Text

COLUMN_HELP = {
    "--raters": Text(
        "the raters' columns by header or letter, or their part of headers such as rater1_ideas; "
        "with --long or a file each, their names"
    ),
    "--markers": Text("for each column of --raters, the column that says who gave the mark"),
    "--long": Text("the three columns of a file with one rating per row"),
    "--criteria": Text("the criteria to read"),
    "--id": Text("a column that names the item, alone or with others"),
    "--by-row": Text("the lists are in one order, whatever their IDs"),
    "--keep": Text("which of an item's differing rows counts"),
    "--sheet": Text("the sheet, or one for each rater"),
    "--range": Text("a table of counts; with --raters or --long, the only cells to read"),
    "--where": Text("read only the rows with this value"),
    "--transpose": Text("each rater is a row"),
    "--header": Text("the first row is a header"),
    "--no-header": Text("the first row is an item"),
    "--blank": Text("an empty cell is a mark"),
    "--missing": Text("some words or numbers mean no rating"),
}
CODES_HELP = Text("an item may have several codes, in one cell or in a row each")
REFERENCE_HELP = Text("set each rater against one, such as an answer key")
LEVEL_HELP = Text("lead with Krippendorff's alpha, at a level of measurement")
WEIGHTS_HELP = Text("credit for near misses: none, linear or quadratic")
SCALE_HELP = Text("every possible mark, lowest first, as in Fail Pass Merit or 0-10")
CONFIDENCE_HELP = Text("the level of the intervals (0.95)")
FORCE_HELP = Text("replace a file that already exists")
EXTRA_HELP = {
    "--third": Text("the column or the rater that gives third marks"),
    "--agreed": Text("the column of agreed marks"),
    "--comment": Text("the column of comments"),
}


def add_scale_and_weights(command: Command) -> None:
    command.option("--weights", WEIGHTS_HELP)
    command.option("--scale", SCALE_HELP, nargs="+", metavar="MARK", default=[])


def listed(values: Sequence[str]) -> list[str]:
    """Several words, or one list: cut at semicolons if any (so 2,5 survives), else commas."""
    if len(values) != 1:
        return list(values)
    return [part.strip() for part in values[0].split(";" if ";" in values[0] else ",")]


def scale(options: Namespace) -> Scale | None:
    # The comma of 0-10:0,5 is decimal, so such a text is not cut up as a list.
    is_span = len(options.scale) == 1 and SPAN.fullmatch(options.scale[0].strip())
    return read_scale(options.scale if is_span else listed(options.scale))


def weights(options: Namespace) -> Weighting | None:
    if options.weights is None:
        return None
    rows = options.weights.split(";")
    return read_weights(list(map(cells_of_row, rows)) if len(rows) > 1 else rows[0])


def cells_of_row(text: str) -> list[str]:
    """A typed row: "40, 10", "40,10", "40 10" or "0,4; 0,1"."""
    text = text.strip()
    separator = next((each for each in (";", "\t", ", ") if each in text), None)
    return text.split(separator or (None if " " in text else ","))


def print_json(fields: object) -> None:
    import json

    print(json.dumps(fields, indent=2))
