"""The marking scheme: which marks exist, what a typed cell means, and how marks add up and round.

A mark is a number. For a word, that is its place on the scale, counted from 1.
"""

import re
from bisect import bisect_right
from collections.abc import Sequence
from enum import Enum, auto
from math import ceil, floor

from xl_kappa.grading import vocabulary
from xl_kappa.grading.plan import Plan
from xl_kappa.ratings.values import Key, fold, spelling

# From this highest mark on, a number between 0 and 1 is nearly always a percentage.
PERCENTAGES_FROM = 50
# A spreadsheet keeps no more.
MOST_DIGITS = 15
# Marks are compared to this many decimals, so that 0.1 + 0.2 is 0.3.
DECIMALS = 9


class NoMark(Enum):
    """What a cell, or a marker's total, holds in place of a mark."""

    EMPTY = auto()
    ABSENT = auto()
    OFF_SCALE = auto()
    PERCENTAGE = auto()
    # Only some of the criteria have a mark.
    INCOMPLETE = auto()


Mark = float | NoMark


def word_key(cell: Key) -> str:
    """A cell as it is compared with the listed words, so that 2,5 is the listed 2.5."""
    return fold(spelling(cell)).replace(",", ".")


def as_number(cell: Key) -> float | None:
    """The cell's number. Text has one only if it is digits with at most one point or comma.

    >>> [as_number(cell) for cell in (-2.0, " 12,5", "1-2", "7:30", "$5", "65%")]
    [-2.0, 12.5, None, None, None, None]
    """
    if not isinstance(cell, str):
        return float(cell)
    text = word_key(cell)
    has_only_digits = re.fullmatch(f"[0-9]{{1,{MOST_DIGITS}}}", text.replace(".", "", 1))
    return float(text) if has_only_digits else None


class Scheme:
    """The settings may be unsound: `check.fault_on_setup` uses this to find that out."""

    def __init__(self, plan: Plan) -> None:
        self.plan = plan
        self.lowest = 1 if plan.is_words else plan.lowest
        self.highest = len(plan.grades) if plan.is_words else plan.highest
        self.step = 1 if plan.is_words else plan.step or 0
        self._places = {word_key(grade.name): place for place, grade in enumerate(plan.grades, 1)}
        # Each word's number, if the words are numbers that only rise or only fall.
        self.listed_values = _listed_values(plan) if plan.is_words else []
        self.maxima, self.weights = self._criteria()
        # The lowest and the highest mark that a whole script can have.
        self.least, self.most = self.lowest, self.highest
        if plan.rubric and not plan.is_words:
            self.least = self._weighted_sum([self.lowest] * len(self.weights))
            self.most = self._weighted_sum(self.maxima)
        # The grades of numbers, from the lowest up.
        self.grades = [] if plan.is_words else sorted(plan.grades, key=lambda g: g.lowest or 0)

    def _criteria(self) -> tuple[list[float], list[float]]:
        """Each criterion's highest mark and its weight. With no rubric there is one."""
        maxima: list[float] = []
        weights: list[float] = []
        for name, highest, weight in self.plan.rubric:
            if not name:
                # No mark fits a criterion that is not in use.
                highest, weight = self.lowest - 1, 0
            elif highest is None or self.plan.is_words:
                highest = self.highest
            maxima.append(highest)
            weights.append(1 if weight is None else weight)
        return maxima or [self.highest], weights or [1.0]

    def _weighted_sum(self, marks: Sequence[Mark]) -> float:
        pairs = zip(marks, self.weights, strict=True)
        return round(sum(m * w for m, w in pairs if not isinstance(m, NoMark)), DECIMALS)

    def read_marks(self, cells: Sequence[Key]) -> list[Mark]:
        """One marker's mark for each criterion. They must be on the scale's steps."""
        marks = []
        for cell, highest in zip(cells or [""] * len(self.maxima), self.maxima, strict=True):
            mark = self._read(cell, self.lowest, highest)
            is_off_step = isinstance(mark, float) and self.step and not self._is_on_a_step(mark)
            marks.append(NoMark.OFF_SCALE if is_off_step else mark)
        return marks

    def read_settling_mark(self, cell: Key) -> Mark:
        """A third or an agreed mark. It is for the whole script, and may lie between steps."""
        return self._read(cell, self.least, self.most)

    def _read(self, cell: Key, lowest: float, highest: float) -> Mark:
        text = word_key(cell)
        number = self._places.get(text) if self.plan.is_words else as_number(cell)
        if number is None:
            if not text:
                return NoMark.EMPTY
            return NoMark.ABSENT if text in vocabulary.ABSENT else NoMark.OFF_SCALE
        number = round(float(number), DECIMALS)
        if not lowest <= number <= highest:
            return NoMark.OFF_SCALE
        return NoMark.PERCENTAGE if self.is_percentage(number, highest) else number

    def _is_on_a_step(self, number: float) -> bool:
        return round((number - self.lowest) / self.step, 6) % 1 == 0

    def is_percentage(self, number: float, highest: float) -> bool:
        """Whether it is what a spreadsheet makes of 65%, and no step of the scale allows it."""
        if highest < PERCENTAGES_FROM or not 0 < number < 1:
            return False
        return not (self.step and self._is_on_a_step(number))

    def total(self, marks: Sequence[Mark]) -> Mark:
        """One marker's weighted sum. For words, the place nearest to their weighted mean."""
        for problem in (NoMark.OFF_SCALE, NoMark.PERCENTAGE, NoMark.ABSENT):
            if problem in marks:
                return problem
        given = len(marks) - marks.count(NoMark.EMPTY)
        if given == 0:
            return NoMark.EMPTY
        if given < len(self.weights) - self.weights.count(0):
            return NoMark.INCOMPLETE
        total = self._weighted_sum(marks)
        if self.plan.is_words:
            return float(floor(round(total / sum(self.weights), DECIMALS) + 0.5))
        return float(total)

    def value_of(self, mark: float) -> float:
        """A mark as gaps and means take it."""
        return self.listed_values[int(mark) - 1] if self.listed_values else mark

    def rounded(self, value: float) -> float:
        """The mark for a mean or any other value, rounded as Setup says. Halves go up."""
        plan = self.plan
        if plan.rounding == "none" and not plan.is_words:
            return round(value, DECIMALS)
        origin, unit = self._rounding_steps()
        steps = self._steps_up_the_list(value) if self.listed_values else (value - origin) / unit
        steps = round(steps, DECIMALS)
        whole = {"up": ceil(steps), "down": floor(steps)}.get(plan.rounding, floor(steps + 0.5))
        return float(min(max(round(origin + unit * whole, DECIMALS), self.least), self.most))

    def _rounding_steps(self) -> tuple[float, float]:
        """Where the steps are counted from, and their size."""
        if not self.step:
            return 0, 1
        if self.plan.rubric and not self.plan.is_words:
            return 0, min(self.step, 1)
        return self.lowest, self.step

    def _steps_up_the_list(self, value: float) -> float:
        sign = 1 if self.listed_values[0] < self.listed_values[-1] else -1
        rising = [sign * listed for listed in self.listed_values]
        below = min(bisect_right(rising, sign * value), len(rising) - 1) - 1
        return below + (sign * value - rising[below]) / (rising[below + 1] - rising[below])

    def label(self, mark: float) -> Key:
        """A mark as it is shown."""
        return self.plan.grades[int(mark) - 1].name if self.plan.is_words else mark

    def grade(self, mark: float) -> Key:
        """A mark's grade, or "" if there are none. A word is its own grade."""
        if self.plan.is_words:
            return self.label(mark)
        reached = [grade.name for grade in self.grades if (grade.lowest or 0) <= mark]
        return reached[-1] if reached else ""


def _listed_values(plan: Plan) -> list[float]:
    listed = [as_number(grade.name) for grade in plan.grades]
    rising = sorted({number for number in listed if number is not None})
    if listed == rising:
        return rising
    return rising[::-1] if listed == rising[::-1] else []
