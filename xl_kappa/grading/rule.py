"""The workbook's rule in Python, as far as a report needs it. Parity tests hold the two equal."""

from bisect import bisect_right
from collections.abc import Sequence
from math import floor
from typing import NamedTuple

from xl_kappa.errors import KappaError
from xl_kappa.grading import tags
from xl_kappa.grading.plan import Plan, Script
from xl_kappa.messages import new as words
from xl_kappa.ratings.values import Key, fold, read_cell, spelling


class Outcome(NamedTuple):
    """Marks are numbers: for a word, its place on the scale, from 1. None is no mark."""

    # Each marker's mark for each criterion, and their two totals.
    marks: list[list[float | None]]
    totals: list[float | None]
    # The first less the second: in marks between numbers, and in steps between words.
    difference: float | None
    within: bool
    to_settle: bool


class Rule:
    def __init__(self, plan: Plan) -> None:
        self.plan = plan
        self.places = {fold(spelling(name)): at for at, (name, _) in enumerate(plan.grades, 1)}
        # A list of numbers that only rise, or only fall, has its gaps in marks.
        listed = [read_cell(name) for name, _ in plan.grades if plan.is_words]
        numbers = sorted({each for each in listed if isinstance(each, float)})
        self.worth = next((each for each in (numbers, numbers[::-1]) if each == listed), [])
        self.lowest = 1 if plan.is_words else plan.lowest
        self.step = None if plan.is_words else plan.step
        highest = len(plan.grades) if plan.is_words else plan.highest
        # A criterion with no name takes no mark.
        self.maxima = [
            self.lowest - 1 if not name else highest if plan.is_words or own is None else own
            for name, own, _ in plan.rubric
        ] or [highest]
        self.weights = [(weight or 1) * bool(name) for name, _, weight in plan.rubric] or [1]
        self.least = 1 if plan.is_words else self.lowest * sum(self.weights)
        self.most = self.total(self.maxima) or 0
        graded = [] if plan.is_words else sorted(plan.grades, key=lambda grade: grade.lowest or 0)
        self.grades, self._starts = (
            [each.name for each in graded],
            [each.lowest or 0 for each in graded],
        )

    def total(self, marks: Sequence[float | None]) -> float | None:
        """The weighted sum. For words, the place nearest to the weighted mean."""
        total = 0.0
        for mark, weight in zip(marks, self.weights, strict=True):
            if mark is None and weight:
                return None
            total += (mark or 0) * weight
        if self.plan.is_words:
            return floor(round(total / (sum(self.weights) or 1), 9) + 0.5)
        return round(total, 9)

    @property
    def has_sound_grades(self) -> bool:
        """Two or more, each from its own mark, which leave no mark without a grade."""
        starts = self._starts
        are_distinct = len(set(starts)) == len(starts) > 1
        return not starts or (are_distinct and starts[0] <= self.least and starts[-1] <= self.most)

    def label(self, mark: float) -> Key:
        return self.plan.grades[int(mark) - 1].name if self.plan.is_words else mark

    def grade(self, mark: float) -> Key:
        return self.grades[bisect_right(self._starts, mark) - 1]

    def read(
        self, script: Script, cell: object, lowest: float, highest: float, step: float | None = None
    ) -> float | None:
        """None for no mark, and for absent. Anything else that is off the scale is refused."""
        text = fold(spelling(cell))
        mark = self.places.get(text) if self.plan.is_words else read_cell(cell)
        if isinstance(mark, (int, float)):
            if lowest <= mark <= highest and not (step and round((mark - lowest) / step, 6) % 1):
                return round(mark, 9)
        elif not text or text in tags.ABSENT:
            return None
        raise KappaError(words.OFF_SCALE(script=script.known_by, mark=spelling(cell)))

    def marks(self, script: Script, cells: Sequence[object]) -> list[float | None]:
        return [
            self.read(script, cell, self.lowest, highest, self.step)
            for cell, highest in zip(cells or [""] * len(self.maxima), self.maxima, strict=True)
        ]

    def outcome(self, script: Script) -> Outcome:
        plan, marks = self.plan, [self.marks(script, cells) for cells in script.marks]
        first, second = totals = list(map(self.total, marks))
        settling = (script.third, script.agreed)
        for cell in settling:
            self.read(script, cell, self.least, self.most)
        if first is None or second is None:
            return Outcome(marks, totals, None, False, False)
        a, b = (self.worth[int(mark) - 1] if self.worth else mark for mark in (first, second))
        gap = abs(difference := round(a - b, 9))
        at_tolerance = gap == plan.tolerance and plan.at_tolerance == "within"
        within = gap == 0 or gap < plan.tolerance or at_tolerance
        watched = plan.boundary == "settled" and bool(self.grades)
        crosses = watched and self.grade(first) != self.grade(second)
        is_settled = any(map(spelling, settling))
        return Outcome(
            marks, totals, difference, within, (crosses or not within) and not is_settled
        )
