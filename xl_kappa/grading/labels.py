"""What the grades and the marks are called, on the sheets and in sentences about them."""

from xl_kappa.text import Text

GRADES = Text("Grades or words, lowest first")
NTH_MARK = (Text("First mark"), Text("Second mark"))
NTH_TOTAL = (Text("First total"), Text("Second total"))

# The sheet and `report` both say these.
ON_HEADINGS = Text(
    "On {sheet}, a script was pasted onto the headings, and is not counted. Undo, and paste one "
    "row lower."
)
WITHIN_SAID = Text("Within tolerance: {count} of {n}.")
