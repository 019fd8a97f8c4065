"""The hidden tags by which a grading workbook is read back, wherever its sheets and cells move.

Users keep these workbooks, so a change of meaning here, or of the words in
`messages.grading.CHOICES`, needs a new format and a reader for the old.
"""

FORMAT = "xl-kappa grading 2"

# In A1 of Setup. The rest of row 1 tags its columns, and the rest of column A its rows.
SETUP = f"{FORMAT}: setup"
VALUE, GRADE, LOWEST, MARKER = "[value]", "[grade]", "[lowest]", "[marker]"
NUMBER, CRITERION, HIGHEST, WEIGHT = "[number]", "[criterion]", "[highest]", "[weight]"
# The row of the lists' headings.
LISTS = "lists"

# Over the IDs, in the row above the headings. The rest of that row tags the other columns.
MARKS = f"{FORMAT}: marks"
MARKER_SHEETS = (f"{FORMAT}: marker 1", f"{FORMAT}: marker 2")
NAME, THIRD, AGREED, COMMENT = "[name]", "[third]", "[agreed]", "[comment]"
MARKERS = ("[marker 1]", "[marker 2]")


def mark(marker: int, criterion: int) -> str:
    return f"[mark {marker + 1}.{criterion + 1}]"


# What may be typed for a mark, in either language, and IDs that name a sum and not a script.
ABSENT = ("absent", "abs", "ausente", "np", "no presentado")
NOT_SCRIPTS = ("total", "totals", "sum", "average", "mean", "suma", "media", "promedio")

# Format 1 has a tag in A1 of its setup sheet and of each rater's.
OLD_SETUP = "xl-kappa grading 1: setup"
OLD_RATERS = ("xl-kappa grading 1: rater 1", "xl-kappa grading 1: rater 2")
