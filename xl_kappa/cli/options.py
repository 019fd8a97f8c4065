"""The table of options. Each command's are in the order of its help."""

from argparse import Namespace
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from xl_kappa.analysis.findings import TICKS
from xl_kappa.cli import values
from xl_kappa.cli.option import Option, Picks, Question
from xl_kappa.files.columns import NO_CRITERIA
from xl_kappa.files.headers import HEADER_OR_ITEM
from xl_kappa.files.items import DO_NOT_LINE_UP, OTHER_ORDER
from xl_kappa.files.joining import REPEATS_DIFFER
from xl_kappa.files.raters import ALL_THE_SAME
from xl_kappa.files.reading import WHICH_COLUMNS, WHICH_SHEET
from xl_kappa.files.request import Request
from xl_kappa.grading.file_rows import WHICH_CRITERIA
from xl_kappa.grading.importing import IS_THE_TOTAL, NOT_ON_THE_SCALE, THREE_MARKS, TWO_ROWS
from xl_kappa.ratings.categories import TOO_MANY_NUMBERS
from xl_kappa.ratings.codes import OTHER_SEPARATOR
from xl_kappa.ratings.doubts import NUMBER_AMONG_WORDS, OUTLIER, SAME_CODES, WORD_AMONG_NUMBERS
from xl_kappa.ratings.labels import NEEDS_SCALE, OFF_SCALE
from xl_kappa.reports.field_labels import PAIR_FIELDS
from xl_kappa.text import Text

# The exit status of `report --min-kappa`.
FALLS_SHORT = 3
# The ending of each host's add-in.
HOST_ENDINGS = {"excel": ".xlam", "calc": ".oxt"}

_SWITCH = {"action": "store_true"}
_SEVERAL = {"nargs": "+", "default": []}
_FILE = {"type": Path, "metavar": "FILE"}

LANGUAGE = Option("--language", Text("en (English) or es (español)"))
_FORCE = Option("--force", Text("replace a file that already exists"), _SWITCH)
_JSON = Option("--json", Text("print JSON"), _SWITCH)
_CONFIDENCE = Option("--confidence", Text("the level of the intervals (0.95)"))
_WEIGHTS = Option(
    "--weights",
    Text("credit for near misses: none, linear or quadratic"),
    question=Question(Text("linear or quadratic?")),
    cures={TOO_MANY_NUMBERS: 1},
    offered=7,
)
_SCALE = Option(
    "--scale",
    Text("every possible mark, lowest first, as in Fail Pass Merit or 0-10"),
    {**_SEVERAL, "metavar": "MARK"},
    fills="scale",
    read=values.scale,
    question=Question(
        Text("Which marks, lowest first (as in Fail, Pass, Merit or 0-10)?"),
        values.words_or_one_list,
    ),
    cures={
        NEEDS_SCALE: 1,
        NOT_ON_THE_SCALE: 1,
        NUMBER_AMONG_WORDS: 2,
        OFF_SCALE: 2,
        SAME_CODES: 2,
        OUTLIER: 2,
        WORD_AMONG_NUMBERS: 2,
    },
    offered=8,
)

# The questions on a file's layout refer to these by name.
RATERS = Option(
    "--raters",
    Text(
        "the raters' columns by header or letter, or their part of headers such as rater1_ideas; "
        "with --long or a file each, their names"
    ),
    {**_SEVERAL, "metavar": "COLUMN"},
    fills="raters",
    read=values.listed,
    question=Question(
        Text(
            "Which columns hold the marks (as in B C)? With several per rater, type the raters' "
            "names as the headers have them:"
        ),
        Picks.COLUMNS,
    ),
    cures={WHICH_COLUMNS: 1, THREE_MARKS: 2},
)
MARKERS = Option(
    "--markers",
    Text("for each column of --raters, the column that says who gave the mark"),
    {**_SEVERAL, "metavar": "COLUMN"},
    fills="markers",
    read=values.listed,
    question=Question(Text("Which columns say who gave each, in the same order?"), Picks.COLUMNS),
    cures={WHICH_COLUMNS: 2},
)
LONG = Option(
    "--long",
    Text("the three columns of a file with one rating per row"),
    {"nargs": 3, "default": [], "metavar": ("ITEM", "RATER", "RATING")},
    fills="long",
    cures={WHICH_COLUMNS: 3},
)
CRITERIA = Option(
    "--criteria",
    Text("the criteria to read"),
    {**_SEVERAL, "metavar": "COLUMN"},
    fills="criteria",
    read=values.listed,
    question=Question(Text("Which columns hold the marks?"), Picks.COLUMNS),
    cures={ALL_THE_SAME: 1, IS_THE_TOTAL: 1, NO_CRITERIA: 1, WHICH_CRITERIA: 1},
    offered=2,
)
ID = Option(
    "--id",
    Text("a column that names the item, alone or with others"),
    {"action": "append", "default": [], "metavar": "COLUMN"},
    fills="ids",
    question=Question(Text("Which columns name the item?"), Picks.COLUMNS),
    cures={DO_NOT_LINE_UP: 1, OTHER_ORDER: 1, REPEATS_DIFFER: 1, TWO_ROWS: 1},
)
RANGE = Option(
    "--range",
    Text("a table of counts; with --raters or --long, the only cells to read"),
    {"metavar": "A3:H11"},
    fills="area",
    question=Question(Text("Which cells (as in A1:D4)?")),
    cures={HEADER_OR_ITEM: 3, OUTLIER: 4, WHICH_COLUMNS: 5},
)
TRANSPOSE = Option(
    "--transpose", Text("each rater is a row"), _SWITCH, fills="transpose", cures={WHICH_COLUMNS: 4}
)

# These say which cells of a file hold what, for every command that reads ratings.
_READING = (
    RATERS,
    MARKERS,
    LONG,
    CRITERIA,
    ID,
    Option(
        "--by-row",
        Text("the lists are in one order, whatever their IDs"),
        _SWITCH,
        fills="by_row",
        cures={OTHER_ORDER: 2},
    ),
    Option(
        "--keep",
        Text("which of an item's differing rows counts"),
        {"choices": ("first", "last")},
        fills="keep",
        question=Question(Text("1 for the first row, 2 for the last:"), values.first_or_last),
        cures={REPEATS_DIFFER: 2, TWO_ROWS: 2},
    ),
    Option(
        "--sheet",
        Text("the sheet, or one for each rater"),
        {**_SEVERAL, "action": "extend", "metavar": "NAME"},
        fills="sheets",
        question=Question(Text("Which sheets, with commas between?"), values.between_commas),
        cures={WHICH_SHEET: 1},
    ),
    RANGE,
    Option(
        "--where",
        Text("read only the rows with this value"),
        {"action": "append", "default": [], "metavar": "COLUMN=VALUE"},
        fills="where",
        read=values.conditions,
        question=Question(Text("Which column chooses the rows?"), Picks.COLUMN_AND_VALUE),
        cures={NUMBER_AMONG_WORDS: 3, REPEATS_DIFFER: 3, TWO_ROWS: 3},
        offered=1,
    ),
    TRANSPOSE,
    Option(
        "--header",
        Text("the first row is a header"),
        {"action": "store_const", "const": True},
        fills="has_header",
        cures={HEADER_OR_ITEM: 1, OFF_SCALE: 3, OUTLIER: 3, WORD_AMONG_NUMBERS: 3},
    ),
    Option(
        "--no-header",
        Text("the first row is an item"),
        {"action": "store_const", "const": False, "dest": "header"},
        cures={HEADER_OR_ITEM: 2},
    ),
    Option(
        "--blank",
        Text("an empty cell is a mark"),
        {"metavar": "MARK"},
        fills="blank",
        question=Question(Text("Which mark is it (as in no)?")),
        cures={TICKS: 1},
        offered=4,
    ),
    Option(
        "--missing",
        Text("some words or numbers mean no rating"),
        {**_SEVERAL, "action": "extend", "metavar": "MARKER"},
        fills="missing",
        read=values.missing,
        question=Question(Text("Which, with commas between?"), values.words_or_one_list),
        cures={NUMBER_AMONG_WORDS: 1, OFF_SCALE: 1, OUTLIER: 1, WORD_AMONG_NUMBERS: 1},
        offered=3,
    ),
    _WEIGHTS,
    _SCALE,
)

OF_REPORT = (
    Option(
        "files",
        Text("a .xlsx, .xlsm, .xls, .ods, CSV or TSV file, or one for each rater"),
        {**_FILE, "nargs": "+"},
    ),
    *_READING,
    Option(
        "--codes",
        Text("an item may have several codes, in one cell or in a row each"),
        {"nargs": "?", "const": ";", "metavar": "SEPARATOR"},
        question=Question(
            Text("Which sign stands between codes (Enter for ;)?"), lambda answer: [answer or ";"]
        ),
        cures={OTHER_SEPARATOR: 1, SAME_CODES: 1, REPEATS_DIFFER: 4},
        offered=5,
    ),
    Option(
        "--reference",
        Text("set each rater against one, such as an answer key"),
        {"metavar": "NAME"},
        question=Question(Text("Which rater is the reference?")),
        offered=6,
    ),
    Option(
        "--level",
        Text("lead with Krippendorff's alpha, at a level of measurement"),
        {"metavar": "ordinal"},
        question=Question(Text("nominal, ordinal, interval or ratio?")),
        offered=9,
    ),
    _CONFIDENCE,
    Option(
        "--min-kappa",
        Text(
            "exit with status {status} if a criterion's kappa is lower, or undefined",
            status=FALLS_SHORT,
        ),
        {"metavar": "KAPPA"},
    ),
    _JSON,
    Option("--output", Text("also write the report as a workbook"), _FILE),
    _FORCE,
)

OF_TABLE = (
    Option("rows", Text('its rows, as in "40, 10" "5, 45"'), {"nargs": "+", "metavar": "ROW"}),
    _WEIGHTS,
    _SCALE,
    _CONFIDENCE,
    _JSON,
)

OF_PO_PE = (Option("po", PAIR_FIELDS["po"]), Option("pe", PAIR_FIELDS["pe"]), _JSON)

OF_NEW = (
    Option("file", Text("the workbook to write (.xlsx)"), _FILE),
    Option(
        "--one-sheet", Text("both marks side by side, instead of a sheet for each marker"), _SWITCH
    ),
    Option("--items", Text("a text file, CSV or workbook that lists the items"), _FILE),
    Option(
        "--grades",
        Text("grades, each with its lowest mark: Fail=0 Pass=50"),
        {**_SEVERAL, "metavar": "NAME=MARK"},
    ),
    Option("--tolerance", Text("the widest gap that takes the mean (0)"), {"metavar": "GAP"}),
    Option("--target", Text("the kappa to reach (0.61)"), {"metavar": "KAPPA"}),
    Option(
        "--from",
        Text("files with the marks that you already have, or grading workbooks to bring together"),
        {**_FILE, **_SEVERAL, "dest": "sources"},
    ),
    *_READING,
    Option(
        "--third",
        Text("the column or the rater that gives third marks"),
        {"metavar": "NAME"},
        question=Question(Text("Which column or rater gives the third marks?"), Picks.ONE_COLUMN),
        cures={THREE_MARKS: 1},
        offered=10,
    ),
    Option(
        "--agreed",
        Text("the column of agreed marks"),
        {"metavar": "NAME"},
        question=Question(Text("Which column holds the agreed marks?"), Picks.ONE_COLUMN),
        offered=11,
    ),
    Option(
        "--comment",
        Text("the column of comments"),
        {"metavar": "NAME"},
        question=Question(Text("Which column holds the comments?"), Picks.ONE_COLUMN),
        offered=12,
    ),
    _FORCE,
)
# In `new`, these two do more than choose columns.
HELP_IN_NEW = {
    RATERS: Text("the markers' names; with --from, their columns"),
    CRITERIA: Text("the rubric, each criterion with its highest mark: Ideas=6 Style=4"),
}

OF_EXAMPLES = (
    Option("folder", Text("the folder to write them to"), {"type": Path, "metavar": "DIR"}),
    _FORCE,
)

OF_SHARE = (
    Option("file", Text("an .xlsx or .xlsm workbook"), _FILE),
    Option("--output", Text("the copy to write (book-shared.xlsx)"), _FILE),
    Option("--undo", Text("remove the names that share added"), _SWITCH),
    _FORCE,
)

HOST = Option("host", Text("only this program"), {"nargs": "?", "choices": list(HOST_ENDINGS)})
OF_INSTALL = (
    HOST,
    Option(
        "--output",
        Text("only write the add-in (.xlam) or the extension (.oxt) to this file"),
        _FILE,
    ),
    Option(
        "--python",
        Text("with --output: the python.exe, on the Windows computer, that has xl-kappa"),
        {"metavar": "PATH"},
    ),
    _FORCE,
)


def request_of(paths: Sequence[Path], given: Namespace) -> Request:
    """What the options that were given ask of these files."""
    fields: dict[str, Any] = {}
    for option in _READING:
        if option.fills:
            value = getattr(given, option.attribute)
            fields[option.fills] = option.read(value) if option.read else value
    return Request(paths, **fields)
