"""The rule, from the cells that are typed for a script to its status and its final mark.

`report` and `new` use it, and the formulas in `sheets/` are tested against it.
"""

from collections import Counter
from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from xl_kappa.grading import vocabulary
from xl_kappa.grading.plan import Plan, Script
from xl_kappa.grading.scheme import DECIMALS, Mark, NoMark, Scheme
from xl_kappa.grading.statuses import Status
from xl_kappa.ratings.values import Key


class ReadMarks(NamedTuple):
    """A script's typed cells as the scheme reads them."""

    # Each marker's mark for each criterion.
    by_criterion: list[list[Mark]]
    first: Mark
    second: Mark
    third: Mark
    agreed: Mark


class Outcome(NamedTuple):
    status: Status
    marks: ReadMarks
    # As they are shown, and "" if there is none.
    final: Key = ""
    grade: Key = ""
    # The first mark less the second, if the script has both and no fault.
    difference: float | None = None


def outcomes(plan: Plan) -> list[Outcome]:
    """One for each script. Setup must be sound."""
    scheme, copies = Scheme(plan), Counter(script.key for script in plan.scripts)
    read = [_read(scheme, script) for script in plan.scripts]
    faults = [
        _fault(script, marks, copies[script.key])
        for script, marks in zip(plan.scripts, read, strict=True)
    ]
    differences = [
        None if fault else _difference(scheme, marks)
        for marks, fault in zip(read, faults, strict=True)
    ]
    sample = _sample(plan.share, read, pairs=len(differences) - differences.count(None))
    results = []
    for index, (marks, fault, difference) in enumerate(zip(read, faults, differences, strict=True)):
        status = fault or _status(scheme, marks, difference, is_sampled=index in sample)
        final = _final_mark(scheme, marks, status)
        shown = ("", "") if final is None else (scheme.label(final), scheme.grade(final))
        results.append(Outcome(status, marks, *shown, difference))
    return results


def _read(scheme: Scheme, script: Script) -> ReadMarks:
    first, second = by_criterion = [scheme.read_marks(cells) for cells in script.marks]
    return ReadMarks(
        by_criterion,
        scheme.total(first),
        scheme.total(second),
        scheme.read_settling_mark(script.third),
        scheme.read_settling_mark(script.agreed),
    )


def _fault(script: Script, marks: ReadMarks, copies: int) -> Status | None:
    labels = {vocabulary.as_label(script.id), vocabulary.as_label(script.name)}
    given = [*marks.by_criterion[0], *marks.by_criterion[1], marks.third]
    if not script.key:
        return Status.NO_ID
    if not labels.isdisjoint(vocabulary.HEADINGS):
        return Status.HEADING
    if not labels.isdisjoint(vocabulary.SUMMARIES):
        return Status.SUMMARY
    if copies > 1:
        return Status.REPEATED
    if script.is_marked_twice:
        return Status.MARKED_TWICE
    if NoMark.OFF_SCALE in (*given, marks.agreed):
        return Status.OFF_SCALE
    if NoMark.PERCENTAGE in (*given, marks.agreed):
        return Status.PERCENTAGE
    # An absent student may be given an agreed mark, such as 0.
    if NoMark.ABSENT in (*given, marks.agreed) and any(isinstance(mark, float) for mark in given):
        return Status.ABSENT_AND_MARKED
    return None


def _difference(scheme: Scheme, marks: ReadMarks) -> float | None:
    if isinstance(marks.first, NoMark) or isinstance(marks.second, NoMark):
        return None
    return round(scheme.value_of(marks.first) - scheme.value_of(marks.second), DECIMALS)


def _sample(share: float, scripts: Sequence[ReadMarks], pairs: int) -> set[int]:
    """Which scripts need a second mark: evenly spaced first marks, until enough have two."""
    if share == 1:
        return set(range(len(scripts)))
    firsts = [
        (mark.first, index) for index, mark in enumerate(scripts) if isinstance(mark.first, float)
    ]
    marked = len(firsts)
    size = ceil(round(share * marked, DECIMALS))
    if pairs >= size:
        return set()

    def picked_up_to(rank: int) -> int:
        return (2 * rank * size + marked) // (2 * marked)

    ranked = enumerate(sorted(firsts), 1)
    return {index for rank, (_, index) in ranked if picked_up_to(rank) > picked_up_to(rank - 1)}


def is_within_tolerance(plan: Plan, difference: float) -> bool:
    gap = abs(difference)
    if gap == plan.tolerance:
        return gap == 0 or plan.at_tolerance == "within"
    return gap < plan.tolerance


def _status(
    scheme: Scheme, marks: ReadMarks, difference: float | None, *, is_sampled: bool
) -> Status:
    plan, (_, first, second, third, agreed) = scheme.plan, marks
    if isinstance(agreed, float):
        return Status.AGREED_OUTSIDE if _is_outside(agreed, first, second) else Status.AGREED
    if NoMark.ABSENT in (first, second, third, agreed):
        return Status.ABSENT
    if isinstance(first, float) and second is third is NoMark.EMPTY:
        return Status.SECOND_NEEDED if is_sampled else Status.NOT_IN_SAMPLE
    if difference is None or isinstance(first, NoMark) or isinstance(second, NoMark):
        return Status.INCOMPLETE
    if isinstance(third, float):
        return Status.THIRD_OUTSIDE if _is_outside(third, first, second) else Status.BY_THIRD
    if difference == 0:
        return Status.SAME
    if not is_within_tolerance(plan, difference):
        return Status.TO_SETTLE
    if plan.boundary == "settled" and scheme.grades and scheme.grade(first) != scheme.grade(second):
        return Status.GRADES_DIFFER
    return Status.WITHIN


def _is_outside(mark: float, first: Mark, second: Mark) -> bool:
    if isinstance(first, NoMark) or isinstance(second, NoMark):
        return False
    return not min(first, second) <= mark <= max(first, second)


def _final_mark(scheme: Scheme, marks: ReadMarks, status: Status) -> float | None:
    given = [mark for mark in (marks.first, marks.second, marks.third) if isinstance(mark, float)]
    if status in (Status.AGREED, Status.AGREED_OUTSIDE) and isinstance(marks.agreed, float):
        return marks.agreed
    if status in (Status.SAME, Status.NOT_IN_SAMPLE):
        return scheme.rounded(scheme.value_of(given[0]))
    if status is Status.WITHIN:
        return scheme.rounded(_within_tolerance(scheme, *given))
    if status in (Status.BY_THIRD, Status.THIRD_OUTSIDE):
        return scheme.rounded(_with_a_third(scheme.plan.third, *map(scheme.value_of, given)))
    return None


def _within_tolerance(scheme: Scheme, first: float, second: float) -> float:
    plan = scheme.plan
    if plan.within == "higher":
        return scheme.value_of(max(first, second))
    if plan.within == "first" or (plan.within == "mean_or_first" and plan.share < 1):
        return scheme.value_of(first)
    return (scheme.value_of(first) + scheme.value_of(second)) / 2


def _with_a_third(choice: str, first: float, second: float, third: float) -> float:
    if choice == "stands":
        return third
    if choice == "both":
        return (first + second + third) / 3
    lead = round(abs(third - first) - abs(third - second), DECIMALS)
    if lead == 0:
        return (third + (first + second) / 2) / 2
    return (third + (first if lead < 0 else second)) / 2
