"""What the settings and the marks are called, on the sheets and in sentences about them."""

from xl_kappa.text import Text

_ABOUT = {"title": Text("Title"), "date": Text("Date")}
_SCALE = {
    "kind": Text("Marks are"),
    "lowest": Text("Lowest mark"),
    "highest": Text("Highest mark"),
    "step": Text("Step (empty for any number)"),
}
_RULE = {
    "tolerance": Text("Tolerance (for words, in steps)"),
    "at_tolerance": Text("A gap of exactly that"),
    "boundary": Text("A gap across a grade boundary"),
    "within": Text("Within tolerance, take"),
    "third": Text("A third mark"),
    "rounding": Text("Round final marks to a step"),
    "share": Text("Share of scripts to second-mark"),
}
_KAPPA = {"weights": Text("Weights (credit for near misses)"), "target": Text("Kappa to reach")}
SETTINGS = (
    (Text("This marking"), _ABOUT),
    (Text("Scale"), _SCALE),
    (Text("Rule"), _RULE),
    (Text("Kappa"), _KAPPA),
)
SETTING_LABELS = {**_ABOUT, **_SCALE, **_RULE, **_KAPPA}
GRADES = Text("Grades or words, lowest first")
NTH_MARK = (Text("First mark"), Text("Second mark"))
NTH_TOTAL = (Text("First total"), Text("Second total"))
