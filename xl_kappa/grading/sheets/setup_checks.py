"""The check of Setup as formulas: the tests of `check.py`, in the same order."""

from xl_kappa.grading import tags
from xl_kappa.grading.check import (
    BAD_CHOICE,
    BAD_GRADES,
    BAD_MARKERS,
    BAD_RUBRIC,
    BAD_TOLERANCE,
    GRADE_WITHOUT_MARK,
    GRADES_OFF_SCALE,
    NO_BOUNDARIES,
    PERCENTAGE_ON_SETUP,
    bad_number,
)
from xl_kappa.grading.plan import MAX_GRADES, MAX_MARKERS
from xl_kappa.grading.settings import SETTINGS
from xl_kappa.grading.sheets.checks import Checks
from xl_kappa.grading.sheets.rules import COLUMNS, Rules
from xl_kappa.text import Text
from xl_kappa.xlsx.workings import FIRST_ROW


def check(rules: Rules) -> str:
    """The name of the cell that says what is wrong with Setup, or holds ""."""
    lost = rules.workings.constant(
        Text("If Setup is damaged"),
        Text(
            "Setup has lost a row or a column, or holds an error. Undo the change, or copy "
            "your marks into a blank workbook."
        ),
    )
    checks = Checks(rules.workings, Text("Fault on Setup"), lost)
    quoted, in_words = rules.setup.book.quoted, rules.words
    for tag, choices in rules.choices.items():
        is_listed = f"SUMPRODUCT(--({choices.all}={rules.setting[tag]}))=1"
        refusal = BAD_CHOICE(setting=SETTINGS[tag].label)
        checks.require(SETTINGS[tag].name, is_listed, quoted(refusal))
    lowest, highest, step = (rules.setting[tag] for tag in ("lowest", "highest", "step"))
    for tag, test in {
        "lowest": f"OR({in_words},ISNUMBER({lowest}))",
        "highest": f"OR({in_words},AND(ISNUMBER({highest}),{highest}>{lowest}))",
        "step": f'IF(OR({in_words},{step}=""),TRUE,AND({step}>0,{step}<={highest}-{lowest}))',
        "share": f"AND(N({rules.share})>0,N({rules.share})<=1)",
        "target": f'OR({rules.target}="",AND(ISNUMBER({rules.target}),{rules.target}<=1))',
    }.items():
        checks.require(SETTINGS[tag].name, test, quoted(bad_number(tag)))
    _check_lists(rules, checks)
    _check_against_the_scale(rules, checks)
    return checks.first_complaint()


def _check_lists(rules: Rules, checks: Checks) -> None:
    quoted, count = rules.setup.book.quoted, rules.grade_count
    checks.require(
        Text("Markers"),
        f"AND({rules.named}<={MAX_MARKERS},SUM({rules.marker_repeats.all})=0)",
        quoted(BAD_MARKERS(limit=MAX_MARKERS)),
    )
    checks.require(
        Text("From mark"),
        f"OR({rules.words},SUM({rules.half_typed.all})=0)",
        quoted(GRADE_WITHOUT_MARK),
    )
    is_enough = f"OR({count}>1,AND({count}=0,NOT({rules.words})))"
    checks.require(
        Text("Grade"),
        f"AND({is_enough},{count}<={MAX_GRADES},SUM({rules.grade_repeats.all})=0)",
        quoted(BAD_GRADES(limit=MAX_GRADES)),
    )
    if rules.plan.rubric:
        # A name in a row that was inserted has no number, and so no columns for its marks.
        named = f"COUNTA({rules.setup.whole_column(COLUMNS[tags.CRITERION])})-{FIRST_ROW}"
        test = f"AND({rules.criterion_count}>0,{rules.criterion_count}={named})"
        checks.require(Text("Criterion"), test, quoted(BAD_RUBRIC))


def _check_against_the_scale(rules: Rules, checks: Checks) -> None:
    quoted, starts, tolerance = rules.setup.book.quoted, rules.typed_starts.all, rules.tolerance
    in_range = f"AND(MIN({starts})<={rules.least},MAX({starts})<={rules.most})"
    checks.require(
        Text("grades on the scale"), f"OR(NOT({rules.graded}),{in_range})", quoted(GRADES_OFF_SCALE)
    )
    widest = f"ABS({rules.value_of(rules.most)}-{rules.value_of(rules.least)})"
    checks.require(
        SETTINGS["tolerance"].name,
        f"AND(ISNUMBER({tolerance}),{tolerance}>=0,{tolerance}<={widest})",
        quoted(BAD_TOLERANCE),
    )
    checks.require(
        Text("percentages"),
        f"AND(SUM({rules.percentages.all})=0,NOT({rules.is_percentage(tolerance)}))",
        quoted(PERCENTAGE_ON_SETUP),
    )
    checks.require(
        Text("boundaries"),
        f"OR({rules.grade_count}>0,{rules.chosen('boundary', 'ignored')})",
        quoted(NO_BOUNDARIES),
    )
