"""The settings on Setup, each described once. A setting's tag is also its field in `Plan`."""

from collections.abc import Mapping
from typing import NamedTuple

from xl_kappa.grading.stored_words import CHOICES
from xl_kappa.text import StoredWord, Text


class Setting(NamedTuple):
    tag: str
    # On Setup, and in sentences about it.
    label: Text
    # What formulas call it.
    name: Text
    # It takes any text, and not a number or one of its choices.
    is_text: bool = False
    may_be_empty: bool = False
    # It is ignored on a scale of words.
    is_for_numbers: bool = False
    # The first format that has it. An older workbook gets the default of `Plan`.
    since: int = 2

    @property
    def choices(self) -> Mapping[str, StoredWord]:
        return CHOICES.get(self.tag, {})


# Under their headings, in the order of Setup.
SECTIONS = {
    Text("This marking"): (
        Setting("title", Text("Title"), Text("Title"), is_text=True),
        Setting("date", Text("Date"), Text("Dated"), is_text=True),
    ),
    Text("Scale"): (
        Setting("kind", Text("Marks are"), Text("Kind of mark")),
        Setting("lowest", Text("Lowest mark"), Text("Lowest typed"), is_for_numbers=True),
        Setting("highest", Text("Highest mark"), Text("Highest typed"), is_for_numbers=True),
        Setting(
            "step",
            Text("Step (empty for any number)"),
            Text("Step typed"),
            may_be_empty=True,
            is_for_numbers=True,
        ),
    ),
    Text("Rule"): (
        Setting("tolerance", Text("Tolerance (for words, in steps)"), Text("Tolerance")),
        Setting("at_tolerance", Text("A gap of exactly that"), Text("At the tolerance")),
        Setting("boundary", Text("A gap across a grade boundary"), Text("Across a boundary")),
        Setting("within", Text("Within tolerance, take"), Text("Rule within")),
        Setting("third", Text("A third mark"), Text("Rule for a third")),
        Setting("rounding", Text("Round final marks to a step"), Text("Rounding")),
        Setting("share", Text("Share of scripts to second-mark"), Text("Share")),
    ),
    Text("Kappa"): (
        Setting("weights", Text("Weights (credit for near misses)"), Text("Weights")),
        Setting("target", Text("Kappa to reach"), Text("Target"), may_be_empty=True),
    ),
}
SETTINGS = {setting.tag: setting for section in SECTIONS.values() for setting in section}
