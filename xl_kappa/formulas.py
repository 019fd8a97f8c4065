"""Each formula, once. The UDFs, the VBA, the Calc interface and the reference derive from here.

A body's name, in capitals, is the formula's, and its parameters are the formula's arguments.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, Callable, Literal, NamedTuple, TypeVar, Union

from xl_kappa.core import coefficients
from xl_kappa.errors import ErrorValue, KappaError
from xl_kappa.ratings import options
from xl_kappa.ratings.cell_by_cell import cell_by_cell
from xl_kappa.ratings.options import UNKNOWN_CHOICE, read_language, read_settings, read_weights
from xl_kappa.ratings.ranges import Block
from xl_kappa.ratings.selections import SHEET
from xl_kappa.ratings.values import Cell, Rows
from xl_kappa.reports import listings, measures, pair, panel
from xl_kappa.reports.codes import report_codes
from xl_kappa.reports.comparison import report_comparison
from xl_kappa.reports.intraclass import report_icc
from xl_kappa.reports.raters import report_raters
from xl_kappa.reports.wording import band_name
from xl_kappa.text import Language, Text

Result = Union[Cell, Rows]
# One number, one value for each cell that it is given, or a block that spills.
Shape = Literal["number", "each", "block"]
Body = TypeVar("Body", bound=Callable[..., Result])

ARGUMENTS = {
    "range": Text("A square table of counts, or the first rater's ratings."),
    "ratings_a": Text("The first rater's ratings, in one column or row."),
    "ratings_b": Text("The second rater's ratings of the same items, in the same order."),
    "ratings": Text("One row per item and one column per rater. Blanks are allowed."),
    "weights": Text('Credit for near misses: "linear", "quadratic" or a matrix. None if left out.'),
    "scale": Text(
        'Every possible mark, lowest first, or a text such as "0-10:0.5". Words need it to be '
        "weighted."
    ),
    "confidence": Text("The level of the intervals. 0.95 if left out."),
    "language": Text('"en" or "es". English if left out.'),
    "po": Text("Observed agreement, from 0 to 1."),
    "pe": Text("Agreement expected by chance, from 0 to 1."),
    "kappa": Text("A kappa, such as 0.7."),
    "name": Text('A field of the report, such as "ci_low", "n" or "notes".'),
    "ids": Text("Each item's name or ID. Its position in the range if left out."),
    "min_gap": Text(
        "List only gaps of at least this many marks, or for words, steps of the scale."
    ),
    "form": Text(
        '"A1", "C1" or "1" for one mark; "Ak", "Ck" or "k" for their mean. If left out "A1", or '
        '"1" with blanks.'
    ),
    "reference": Text("The lead marker's marks or the answer key, for the same rows."),
    "first_a": Text("For the first kappa: a table of counts, or one rater's ratings."),
    "first_b": Text(
        "For the first kappa: the other rater's ratings. Leave it empty after a table."
    ),
    "second_a": Text("As first_a, for the second kappa."),
    "second_b": Text("As first_b, for the second kappa."),
    "paired": Text(
        "TRUE if both kappas are of the same items, row by row, and FALSE if not. Ratings need it."
    ),
    "width": Text("How wide the interval may be: 0.2 is about kappa plus or minus 0.1."),
    "shares": Text("Each category's expected share or count. Two even categories if left out."),
    "separator": Text('The sign between the codes in a cell. ";" if left out.'),
    "level": Text('"nominal", "ordinal", "interval" or "ratio". Nominal if left out.'),
}


class Argument(NamedTuple):
    name: str
    help: Text
    optional: bool


class Formula(NamedTuple):
    name: str
    help: Text
    arguments: tuple[Argument, ...]
    body: Callable[..., Result]
    shape: Shape
    # On bad input it gives the reason in words, which is how a user learns what an error means.
    explains: bool

    def __call__(self, *values: object) -> Result:
        """The result or an error value. An argument is None, a value, rows, or a Block."""
        try:
            return self.body(*values)
        except KappaError as error:
            given = {argument.name: value for argument, value in zip(self.arguments, values)}
            if self.explains or _asks_for_notes(given.get("name")):
                return error.message.say(_language_or_english(given.get("language")))
            return ErrorValue(error.code, error.reason)

    def signature(self) -> str:
        """The call as Excel shows it, with optional arguments in square brackets."""
        names = [f"[{name}]" if optional else name for name, _, optional in self.arguments]
        return f"{self.name}({', '.join(names)})"


def _asks_for_notes(name: object) -> bool:
    try:
        return options.single(name, "name") == "notes"
    except KappaError:
        return False


def _language_or_english(language: object) -> Language:
    """The language of a refusal, which may be about that very argument."""
    try:
        return read_language(language)
    except KappaError:
        return "en"


FORMULAS: dict[str, Formula] = {}


def _formula(help: Text, shape: Shape, *, explains: bool = False) -> Callable[[Body], Body]:
    """A decorator that adds its function to FORMULAS."""

    def register(body: Body) -> Body:
        names = body.__code__.co_varnames[: body.__code__.co_argcount]
        required = len(names) - len(body.__defaults__ or ())
        arguments = tuple(
            Argument(name, ARGUMENTS[name], index >= required) for index, name in enumerate(names)
        )
        name = body.__name__.upper()
        FORMULAS[name] = Formula(name, help, arguments, body, shape, explains)
        return body

    return register


@_formula(
    Text(
        "Cohen's kappa: how far two raters agree beyond chance. One range is a table of counts; "
        "two ranges are their ratings."
    ),
    "number",
)
def cohen_kappa(range: Any, ratings_b: Any = None, weights: Any = None, scale: Any = None) -> float:
    ratings = SHEET.pair(range, ratings_b, scale, "range")
    weighting = read_weights(weights)
    return measures.cohen(ratings, weighting)


@_formula(
    Text(
        "Kappa from observed and chance agreement: (Po - Pe) / (1 - Pe). Works cell by cell on "
        "ranges."
    ),
    "each",
)
def kappa_po_pe(po: Any, pe: Any) -> Result:
    blocks = [Block.of(po, "po"), Block.of(pe, "pe")]
    return cell_by_cell(blocks, options.read_proportion, measures.from_agreement)


@_formula(
    Text(
        "Kappa with its interval, band, tests, notes and a sentence for your paper. On bad input "
        "it says what is wrong."
    ),
    "block",
    explains=True,
)
def kappa_report(
    range: Any,
    ratings_b: Any = None,
    weights: Any = None,
    scale: Any = None,
    confidence: Any = None,
    language: Any = None,
) -> Result:
    settings = read_settings(weights, confidence, language)
    ratings = SHEET.pair(range, ratings_b, scale, "range")
    return pair.report_pair(ratings, settings).block()


@_formula(
    Text(
        'One field of KAPPA_REPORT, in one cell. "notes" says why another formula shows an error.'
    ),
    "block",
)
def kappa_stat(
    name: Any,
    range: Any,
    ratings_b: Any = None,
    weights: Any = None,
    scale: Any = None,
    confidence: Any = None,
    language: Any = None,
) -> Result:
    wanted = options.single(name, "name")
    if wanted in panel.FIELDS and wanted not in pair.FIELDS:
        raise KappaError(
            Text(
                '"{name}" is for one column per rater. Use AGREEMENT_STAT("{name}", ratings).',
                name=wanted,
            )
        )
    field = _field(wanted, pair.FIELDS)
    settings = read_settings(weights, confidence, language)
    ratings = SHEET.pair(range, ratings_b, scale, "range")
    return pair.report_pair(ratings, settings).cell(field)


@_formula(Text("The labelled, square table of counts of two raters' ratings."), "block")
def kappa_table(ratings_a: Any, ratings_b: Any, scale: Any = None) -> Result:
    ratings = SHEET.lines({"ratings_a": ratings_a, "ratings_b": ratings_b}, scale)
    rows = listings.labelled_table(ratings)
    # A block that does not spill is cut off unseen when it grows.
    rows[0][0] = f"{rows[0][0]} ({len(rows)} × {len(rows)})"
    return rows


@_formula(
    Text("The Landis and Koch band of a kappa, such as moderate. Thresholds depend on the field."),
    "each",
)
def kappa_label(kappa: Any, language: Any = None) -> Result:
    language = read_language(language)
    blocks = [Block.of(kappa, "kappa")]
    return cell_by_cell(blocks, options.read_kappa, lambda value: band_name(value).say(language))


@_formula(Text("The items that two raters marked differently, widest gap first."), "block")
def kappa_disagreements(
    ratings_a: Any,
    ratings_b: Any,
    ids: Any = None,
    scale: Any = None,
    min_gap: Any = None,
    language: Any = None,
) -> Result:
    ratings = SHEET.lines({"ratings_a": ratings_a, "ratings_b": ratings_b}, scale)
    ids = SHEET.ids(ids, ratings_a, ratings)
    min_gap = options.read_optional_number(min_gap, "min_gap", 0)
    return listings.disagreement_rows(ratings, ids, min_gap, read_language(language))


@_formula(Text("Fleiss' kappa: how far any number of raters agree beyond chance."), "number")
def fleiss_kappa(ratings: Any, weights: Any = None, scale: Any = None) -> float:
    ratings = SHEET.block(ratings, scale)
    return measures.many_raters(coefficients.fleiss, ratings, read_weights(weights))


@_formula(
    Text("Krippendorff's alpha, for any number of raters and any level of measurement."), "number"
)
def krippendorff_alpha(ratings: Any, level: Any = None, scale: Any = None) -> float:
    return measures.alpha(SHEET.block(ratings, scale), options.read_level(level))


@_formula(
    Text("Gwet's AC1 (AC2 with weights), which stays steady when one category dominates."), "number"
)
def gwet_ac(ratings: Any, weights: Any = None, scale: Any = None) -> float:
    ratings = SHEET.block(ratings, scale)
    return measures.many_raters(coefficients.gwet, ratings, read_weights(weights))


@_formula(Text("Cohen's kappa for each two raters, and how many items they share."), "block")
def kappa_pairs(
    ratings: Any, weights: Any = None, scale: Any = None, language: Any = None
) -> Result:
    language = read_language(language)
    pairs = listings.pair_kappas(SHEET.block(ratings, scale), read_weights(weights), language)
    return listings.pair_rows(pairs, language)


@_formula(
    Text(
        "Six coefficients for any number of raters, with intervals, kappa per category and notes. "
        "On bad input it says what is wrong."
    ),
    "block",
    explains=True,
)
def agreement_report(
    ratings: Any,
    weights: Any = None,
    scale: Any = None,
    confidence: Any = None,
    language: Any = None,
) -> Result:
    settings = read_settings(weights, confidence, language)
    return panel.report_panel(SHEET.block(ratings, scale), settings).block()


@_formula(
    Text('One field of AGREEMENT_REPORT, such as "fleiss_kappa_ci_low", in one cell.'), "block"
)
def agreement_stat(
    name: Any,
    ratings: Any,
    weights: Any = None,
    scale: Any = None,
    confidence: Any = None,
    language: Any = None,
) -> Result:
    field = _field(options.single(name, "name"), panel.FIELDS)
    settings = read_settings(weights, confidence, language)
    report = panel.report_panel(SHEET.block(ratings, scale), settings)
    if field == "pairs":
        return listings.pair_rows(report.pairs, report.language)
    return report.cell(field)


@_formula(Text("The intraclass correlation: how far raters agree on continuous scores."), "number")
def icc(ratings: Any, form: Any = None, scale: Any = None) -> float:
    return measures.icc(SHEET.block(ratings, scale), options.read_form(form))


@_formula(
    Text("The ICC in each form, with intervals and the standard error of measurement."),
    "block",
    explains=True,
)
def icc_report(
    ratings: Any, scale: Any = None, confidence: Any = None, language: Any = None
) -> Result:
    settings = read_settings(None, confidence, language)
    return report_icc(SHEET.block(ratings, scale), settings).block()


@_formula(
    Text(
        "A line for each rater: how harsh, how erratic, and their kappa against the rest or "
        "against a reference. It names whoever stands out."
    ),
    "block",
    explains=True,
)
def rater_report(
    ratings: Any,
    reference: Any = None,
    weights: Any = None,
    scale: Any = None,
    confidence: Any = None,
    language: Any = None,
) -> Result:
    settings = read_settings(weights, confidence, language)
    everyone, reference_index = SHEET.with_reference(ratings, reference, scale)
    return report_raters(everyone, settings, reference_index).block()


@_formula(
    Text("Whether two kappas differ, such as before and after training."), "block", explains=True
)
def kappa_compare(
    first_a: Any,
    first_b: Any,
    second_a: Any,
    second_b: Any = None,
    paired: Any = None,
    weights: Any = None,
    scale: Any = None,
    confidence: Any = None,
    language: Any = None,
) -> Result:
    settings = read_settings(weights, confidence, language)
    sets = SHEET.comparison((first_a, first_b, second_a, second_b), paired, scale)
    return report_comparison(sets, settings).block()


@_formula(
    Text(
        "How many items to double-mark for an interval of this width, at the kappa that you expect."
    ),
    "number",
)
def kappa_sample_size(kappa: Any, width: Any, shares: Any = None, confidence: Any = None) -> float:
    return measures.sample_size(kappa, width, shares, confidence)


@_formula(
    Text("For cells that hold several codes: kappa for each code, and pooled. Type - for no code."),
    "block",
    explains=True,
)
def kappa_codes(ratings: Any, separator: Any = None, language: Any = None) -> Result:
    settings = read_settings(None, None, language)
    return report_codes(SHEET.codes(ratings, separator), settings).block()


def _field(wanted: object, known: Sequence[str]) -> str:
    """The name of a field, if the report has it."""
    if wanted not in known:
        raise KappaError(UNKNOWN_CHOICE(name="name", value=wanted or "", allowed=list(known)))
    return str(wanted)
