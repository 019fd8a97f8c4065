"""The hidden tags by which a grading workbook is read back, wherever its sheets and cells move.

Users keep these workbooks. A later format may add tags, but a change of meaning here, or of the
words in `stored_words.py`, needs a reader for the old one.
"""

FORMAT = 3

# What a sheet is. Setup has its tag in A1. A sheet of scripts has it over the IDs, in the row
# above the headings, and the rest of that row tags the other columns.
SETUP, MARKS = "setup", "marks"
MARKER_SHEETS = ("marker 1", "marker 2")
FORMAT_1_RATERS = ("rater 1", "rater 2")


def of_sheet(kind: str, version: int = FORMAT) -> str:
    return f"xl-kappa grading {version}: {kind}"


# The rest of Setup's row 1 tags its columns, and the rest of its column A tags its rows.
# Settings that take any text are under TEXT. In format 2 they were under VALUE, like the others.
VALUE, TEXT, GRADE, LOWEST, MARKER = "[value]", "[text]", "[grade]", "[lowest]", "[marker]"
NUMBER, CRITERION, HIGHEST, WEIGHT = "[number]", "[criterion]", "[highest]", "[weight]"
# The row of the lists' headings.
LISTS = "lists"

NAME, THIRD, AGREED, COMMENT = "[name]", "[third]", "[agreed]", "[comment]"
MARKERS = ("[marker 1]", "[marker 2]")
FINAL = "[final]"


def mark(marker: int, criterion: int) -> str:
    return f"[mark {marker + 1}.{criterion + 1}]"
