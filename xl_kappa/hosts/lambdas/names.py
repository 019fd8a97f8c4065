"""The LAMBDAs in sources/, as a workbook stores them."""

import re
import string
from functools import cache
from importlib.resources import files
from typing import NamedTuple

from xl_kappa.core.bands import BAND_TOPS
from xl_kappa.ratings import doubts, options
from xl_kappa.ratings.scale import MAX_CATEGORIES
from xl_kappa.ratings.values import MISSING, without_accents
from xl_kappa.reports.wording import BANDS
from xl_kappa.text import LANGUAGES

MOST_MARKS = 200

# Letters whose case and accents Excel and Python are known to treat alike.
_ACCENTED = "áàâäãçéèêëíìîïñóòôöõúùûü"
_ASCII = string.ascii_letters + string.digits + string.punctuation
_POWERS = {"none": 0, "linear": 1, "quadratic": 2}
_NEWER = (
    "BYCOL BYROW IFS ISOMITTED LAMBDA LET MAP REDUCE SEQUENCE TAKE TOCOL UNICHAR UNIQUE VSTACK "
    "XMATCH"
)
_PREFIXES = {"FILTER": "_xlfn._xlws.", **dict.fromkeys(_NEWER.split(), "_xlfn.")}
# Text, an error, a comment or space, an optional parameter, a parameter, a function.
_TOKEN = re.compile(
    r'("[^"]*"|#[A-Z/0]+[!?]?)|(//.*|\s+)|\[([a-z_]+)\]|\b([a-z][a-z_]*)|\b([A-Z]+)(?=\()'
)


class DefinedName(NamedTuple):
    name: str
    formula: str


@cache
def lambdas() -> list[DefinedName]:
    sources = sorted(files("xl_kappa.hosts.lambdas").joinpath("sources").iterdir(), key=str)
    return [
        DefinedName(source.name.removesuffix(".lambda"), _stored(source.read_text("utf-8")))
        for source in sources
    ]


def is_ours(name: str, formula: str) -> bool:
    """Whether a workbook's name is one of our LAMBDAs, of this version or another.

    It is known by the XLK_ of its parts, which outlives any program's saving. A comment does not.
    """
    if not formula.lower().startswith("_xlfn.lambda("):
        return False
    if name.startswith("XLK_"):
        return True
    return "XLK_" in formula and any(name.upper() == defined.name for defined in lambdas())


def _constant(value: object) -> str:
    """A text, a number, a row or several rows, as a formula spells them."""
    if isinstance(value, str):
        return '"' + value.replace('"', '""') + '"'
    if isinstance(value, list):
        rows = value if isinstance(value[0], list) else [value]
        return "{" + ";".join(",".join(map(_constant, row)) for row in rows) + "}"
    return str(value)


def _constants() -> dict[str, object]:
    """What each $name in the sources stands for. The words and limits are the core's own."""
    limits = {name.lower(): value for name, value in vars(doubts).items() if isinstance(value, int)}
    return limits | {
        "accented": _ACCENTED,
        "unaccented": without_accents(_ACCENTED),
        "letters": f"{_ASCII} ¿¡✓✗{_ACCENTED}{_ACCENTED.upper()}",
        "separators": "".join(filter(doubts.CODE_SEPARATORS.fullmatch, _ASCII)),
        "missing": sorted(MISSING, key=str),
        "weight_words": list(options.WEIGHTS),
        "weight_powers": [_POWERS[weighting] for weighting in options.WEIGHTS.values()],
        "language_words": list(options.LANGUAGES),
        "language_lines": [
            LANGUAGES.index(language) + 1 for language in options.LANGUAGES.values()
        ],
        "bands": [[band.say(language) for band in BANDS] for language in LANGUAGES],
        "band_tops": list(BAND_TOPS),
        "most_marks": MOST_MARKS,
        "longest_scale": MAX_CATEGORIES,
    }


def _stored(source: str) -> str:
    """The formula as a workbook stores it: on one line, with its constants and Excel's prefixes.

    Parameters are in lower case and functions in capitals, which tells their prefixes apart.
    """
    spelt = {name: _constant(value) for name, value in _constants().items()}
    source = string.Template(source).substitute(spelt)

    def prefixed(token: re.Match[str]) -> str:
        literal, _, optional, parameter, function = token.groups()
        if optional:
            return f"_xlop.{optional}"
        if parameter:
            return f"_xlpm.{parameter}"
        if function:
            return _PREFIXES.get(function, "") + function
        # Comments and spaces are dropped.
        return literal or ""

    return _TOKEN.sub(prefixed, source)
