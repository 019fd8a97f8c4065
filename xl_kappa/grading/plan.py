"""All that a grading workbook holds, apart from its formulas."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import NamedTuple

from xl_kappa.ratings.values import Key, fold

MAX_SCRIPTS = 5_000
MAX_CRITERIA = 12
MAX_GRADES = 30
MAX_MARKERS = 10
_BLANK_ROWS, _LATE_SCRIPTS = 500, 10


class Grade(NamedTuple):
    name: Key
    # None on a scale of words.
    lowest: float | None = None


class RubricLine(NamedTuple):
    name: str
    # None for the scale's own highest mark.
    highest: float | None = None
    weight: float | None = None


class Script(NamedTuple):
    """What is typed for one script, with "" for an empty cell."""

    id: str
    name: str = ""
    # Each marker's marks: one, or one for each criterion.
    marks: Sequence[Sequence[Key]] = ((), ())
    markers: Sequence[str] = ("", "")
    third: Key = ""
    agreed: Key = ""
    comment: str = ""
    # Its ID is in two rows of a marker's own sheet.
    is_marked_twice: bool = False

    @property
    def known_by(self) -> str:
        return self.id or self.name

    @property
    def key(self) -> str:
        """What two rows have in common if they are the same script."""
        return fold(self.known_by)


@dataclass(frozen=True)
class Plan:
    """The fields from `title` on are the settings, and their names are their tags on Setup."""

    blind: bool = False
    markers: Sequence[str] = ()
    # The scale itself, if that is words.
    grades: Sequence[Grade] = ()
    # Empty if there is no rubric. A line with no name is room for one.
    rubric: Sequence[RubricLine] = ()
    scripts: Sequence[Script] = ()
    # Made for just these scripts. LibreOffice prints, and saves as CSV, every row with a formula.
    is_fitted: bool = False

    title: str = ""
    date: str = ""
    kind: str = "numbers"
    lowest: float = 0
    highest: float = 100
    step: float | None = None
    tolerance: float = 0
    at_tolerance: str = "within"
    boundary: str = "ignored"
    within: str = "mean_or_first"
    third: str = "stands"
    rounding: str = "none"
    share: float = 1
    weights: str = "quadratic"
    target: float | None = 0.61

    @property
    def is_words(self) -> bool:
        return self.kind == "words"

    @property
    def marks_each(self) -> int:
        """How many cells a marker has for one script."""
        return len(self.rubric) or 1

    @property
    def rows(self) -> int:
        """Room for scripts."""
        return len(self.scripts) + _LATE_SCRIPTS if self.is_fitted else _BLANK_ROWS

    def with_scale(self, marks: Sequence[Key]) -> "Plan":
        """Numbers that rise evenly are a scale of numbers. Any other list is one of words."""
        numbers = [mark for mark in marks if isinstance(mark, float)]
        steps = {round(b - a, 9) for a, b in pairwise(numbers)}
        if len(numbers) == len(marks) and len(steps) == 1 and min(steps) > 0:
            plan = replace(self, kind="numbers", grades=() if self.is_words else self.grades)
            return replace(plan, lowest=numbers[0], highest=numbers[-1], step=steps.pop())
        return replace(self, kind="words", grades=[Grade(mark) for mark in marks])
