"""Seeded, synthetic classes, and their final marks worked out in fractions from the documented rule."""

import math
import random
from fractions import Fraction

import pytest

from tests.support.grading import Typist, write
from xl_kappa.grading.plan import Grade, Plan, RubricLine, Script

FORMS = ("one sheet", "blind", "rubric", "blind rubric")
MARKERS = ["=Ana", 'Luis "L"', "Eva*", "Tom", "Mei"]
AWKWARD_IDS = [
    "A*",
    "A?",
    "AB",
    "~",
    "007",
    "7",
    "N/A",
    "=1",
    "<5",
    "José Ñu",
    "1234567890123456789",
    "1234567890123456788",
]
WORDS = [
    ["<10%", "1-2", "=x", "A", "A*", "?", "~", ">1"],
    ["Suspenso", "Aprobado", "Notable", "Matrícula de honor"],
    ["1.1", "1.10", "a", "b"],
]
NUMBERS = [(0, 10, Fraction(1, 2)), (0, 100, 1), (1, 3, Fraction(1, 10)), (-2, 2, 1)]
RUBRIC = [("Ideas", 4, 2), ("<r>x</r>", 3, None), ("=Style", 2, 0.5)]


class Class:
    """Marks are fractions; a word is its place. Each seed takes another mix of the choices."""

    def __init__(self, seed):
        self.random = generator = random.Random(seed)
        self.form = FORMS[seed % 4]
        self.has_rubric = "rubric" in self.form
        self.words = WORDS[seed // 5 % 3] if seed % 5 == 1 else None
        self.markers = MARKERS[: (2, 2, 5, 2, 4, 2, 3)[seed % 7]]
        self.lowest, self.highest, self.step = NUMBERS[(seed // 4 + seed) % 4]
        if self.words or self.has_rubric:
            self.lowest, self.highest, self.step = (
                (1, len(self.words), 1) if self.words else (0, 4, 1)
            )
        self.rubric = RUBRIC if self.has_rubric else [(None, self.highest, 1)]
        self.weights = [Fraction(weight or 1) for *_, weight in self.rubric]
        self.maxima = [self.highest if self.words else highest for _, highest, _ in self.rubric]
        self.least, self.most = (
            self.total([self.lowest] * len(self.rubric)),
            self.total(self.maxima),
        )
        span = self.most - self.least
        starts = [self.least + span * Fraction(tenths, 10) for tenths in (0, 4, 5, 7)]
        graded = not self.words and (seed % 3 == 0 or span > 30)
        self.grades = list(zip(["Fail", "3rd", "2:1", "1st*"], starts, strict=True)) * graded
        self.settings = {
            "tolerance": min((2, 1, 0, 3)[seed % 7 % 4] * self.step, span),
            "at_tolerance": ("within", "settled")[seed % 6 == 4],
            "boundary": ("ignored", "settled")[graded and seed % 2 == 0],
            "within": ("mean", "higher", "mean_or_first", "first")[seed // 3 % 4],
            "third": ("stands", "both", "closer")[seed % 3],
            "rounding": ("none", "nearest", "up", "down")[(seed + seed // 4) % 4],
            "weights": ("quadratic", "linear", "none")[seed // 2 % 3],
        }
        ids = [*AWKWARD_IDS, *(f"S{number}" for number in range(generator.randint(15, 30)))]
        rotate = len(self.markers) > 2
        self.who = {item: generator.sample(self.markers, 2) if rotate else ("", "") for item in ids}
        self.scripts = {item: self._script(self.who[item]) for item in ids}

    def _script(self, who):
        generator = self.random

        def mark(level, highest, marker=""):
            steps = int((highest - self.lowest) / self.step)
            slip = generator.choice([0, 0, 0, 1, -1, 2, -3]) - 4 * (marker == MARKERS[2])
            return self.lowest + self.step * min(steps, max(0, round(level * steps) + slip))

        levels = [generator.random() for _ in self.rubric]
        first, second = ([*map(mark, levels, self.maxima, [name] * 3)] for name in who)
        third, agreed = (
            mark(generator.random(), self.most) if generator.random() < 0.2 else None
            for _ in range(2)
        )
        if agreed is not None and not self.words and 1 <= agreed < self.most:
            agreed += Fraction(self.step) / 4
        fate = generator.random()
        if fate < 0.06:
            return (
                ["absent"] * len(first),
                generator.choice([["NP"], [None]]) * len(first),
                None,
                None,
            )
        if fate < 0.14:
            generator.choice([first, second])[-1] = None
        return first, second, third, agreed

    def total(self, marks):
        if not all(isinstance(mark, (int, Fraction)) for mark in marks):
            return None
        total = sum(mark * weight for mark, weight in zip(marks, self.weights, strict=True))
        return math.floor(total / sum(self.weights) + Fraction(1, 2)) if self.words else total

    def grade(self, mark):
        if self.words:
            return self.words[int(mark) - 1]
        return [name for name, start in self.grades if start <= mark][-1] if self.grades else ""

    def pairs(self):
        totals = (
            [self.total(first), self.total(second)] for first, second, *_ in self.scripts.values()
        )
        return [pair for pair in totals if None not in pair]

    def is_within(self, a, b):
        gap, tolerance = abs(a - b), self.settings["tolerance"]
        return gap == 0 or (
            gap <= tolerance if self.settings["at_tolerance"] == "within" else gap < tolerance
        )

    def final(self, first, second, third, agreed):
        """A mark, "to settle", or None if marks are missing."""
        a, b, rule = self.total(first), self.total(second), self.settings
        if agreed is not None or a is None or b is None:
            return agreed
        if third is not None:
            closest = [
                mark for mark in (a, b) if abs(mark - third) == min(abs(a - third), abs(b - third))
            ]
            closer = Fraction(sum(closest)) / len(closest)
            mark = {
                "stands": third,
                "both": Fraction(a + b + third) / 3,
                "closer": (third + closer) / 2,
            }[rule["third"]]
        elif not self.is_within(a, b) or (
            rule["boundary"] == "settled" and self.grade(a) != self.grade(b)
        ):
            return "to settle"
        else:
            mark = {"first": a, "higher": max(a, b)}.get(rule["within"], Fraction(a + b) / 2)
        if rule["rounding"] == "none" and not self.words:
            return mark
        steps = Fraction(mark - self.least) / self.step
        whole = {"up": math.ceil(steps), "down": math.floor(steps)}.get(
            rule["rounding"], math.floor(steps + Fraction(1, 2))
        )
        return min(self.least + whole * self.step, self.most)

    def _typed(self, mark):
        """As people type it: in another case, with spaces, or as text with a comma."""
        if mark is None or isinstance(mark, str):
            return mark or ""
        clean = self.words[int(mark) - 1] if self.words else float(mark)
        sloppy = clean.upper() if self.words else str(clean).replace(".", self.random.choice(".,"))
        is_negative = not self.words and mark < 0
        return self.random.choice([clean, clean, clean if is_negative else f" {sloppy}\u00a0"])

    def plan(self):
        grades = [Grade(name, float(start)) for name, start in self.grades]
        self.random.shuffle(grades)
        scripts = [
            Script(
                item,
                marks=[list(map(self._typed, marks)) for marks in (first, second)],
                markers=self.who[item],
                third=self._typed(third),
                agreed=self._typed(agreed),
            )
            for item, (first, second, third, agreed) in self.scripts.items()
        ]
        return Plan(
            blind="blind" in self.form,
            markers=self.markers,
            grades=list(map(Grade, self.words)) if self.words else grades,
            rubric=[RubricLine(*line) for line in RUBRIC if self.has_rubric],
            scripts=scripts,
            is_fitted=True,
            kind="words" if self.words else "numbers",
            **{"lowest": self.lowest, "highest": self.highest, "step": float(self.step)},
            **{**self.settings, "tolerance": float(self.settings["tolerance"])},
        )

    def job(self, path):
        """The workbook as we write it. A second marker then retypes their sheet in another order."""
        plan = self.plan()
        typist = Typist(write(path, plan))
        if plan.blind:
            rows = [[f" {each.id.upper()}", *each.marks[1]] for each in plan.scripts]
            self.random.shuffle(rows)
            typist.own_rows(1, [*rows[:3], [""] * len(rows[0]), *rows[3:]])
        return typist.job

    def shown(self, *script):
        """A script's final mark and grade."""
        mark = self.final(*script)
        if mark in (None, "to settle"):
            return ["", ""]
        number = pytest.approx(float(mark), abs=1e-9)
        return [self.grade(mark) if self.words else number, self.grade(mark)]
