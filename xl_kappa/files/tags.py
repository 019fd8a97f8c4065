"""The hidden tags by which a grading workbook is read back, wherever its sheets and cells move.

Users keep these workbooks, so a change of meaning here needs a new FORMAT and a reader for the old.
"""

FORMAT = "xl-kappa grading 1"

# In A1 of a sheet. To the right of a rater's tag, each column of marks has its criterion's number.
SETUP_SHEET = f"{FORMAT}: setup"
RATER_SHEETS = (f"{FORMAT}: rater 1", f"{FORMAT}: rater 2")
# In column A of the setup sheet, with the value in column C.
RATER, WEIGHTS, TARGET, CRITERION, MARK = "rater", "weights", "target", "criterion", "mark"
SETTING_COLUMN = 2
# In column A of a rater's sheet. The header comes next, and then the items.
CRITERIA_ROW = "criteria"
