"""The one check of Setup. `sheets/rules.py` makes the same tests, in the same order."""

from collections.abc import Iterator, Sequence

from xl_kappa.grading.plan import MAX_GRADES, MAX_MARKERS, Plan
from xl_kappa.grading.scheme import Scheme, word_key
from xl_kappa.messages import Text
from xl_kappa.messages import grading as words
from xl_kappa.ratings.values import fold


def fault_on_setup(plan: Plan) -> Text | None:
    """The first thing that is wrong with the settings, or None if they are sound."""
    return next((fault for is_sound, fault in _tests(plan) if not is_sound), None)


def _tests(plan: Plan) -> Iterator[tuple[bool, Text]]:
    """Each test may count on those before it."""
    scheme = Scheme(plan)
    if not plan.is_words:
        yield plan.highest > plan.lowest, words.bad_number("highest")
        step_fits = plan.step is None or 0 < plan.step <= plan.highest - plan.lowest
        yield step_fits, words.bad_number("step")
    yield 0 < plan.share <= 1, words.bad_number("share")
    yield plan.target is None or plan.target <= 1, words.bad_number("target")

    markers = [fold(name) for name in plan.markers]
    yield len(markers) <= MAX_MARKERS and _are_unique(markers), words.BAD_MARKERS(limit=MAX_MARKERS)

    count, starts = len(plan.grades), [grade.lowest for grade in scheme.grades]
    yield None not in starts, words.GRADE_WITHOUT_MARK
    is_enough = count > 1 or (count == 0 and not plan.is_words)
    are_unique = _are_unique([word_key(name) for name, _ in plan.grades]) and _are_unique(starts)
    yield is_enough and count <= MAX_GRADES and are_unique, words.BAD_GRADES(limit=MAX_GRADES)

    if plan.rubric:
        lines = zip(plan.rubric, scheme.maxima, scheme.weights, strict=True)
        fits = [most > scheme.lowest and weight > 0 for line, most, weight in lines if line.name]
        yield bool(fits) and all(fits), words.BAD_RUBRIC

    yield from _tests_against_the_scale(plan, scheme)


def _tests_against_the_scale(plan: Plan, scheme: Scheme) -> Iterator[tuple[bool, Text]]:
    starts = [grade.lowest or 0 for grade in scheme.grades]
    if starts:
        yield starts[0] <= scheme.least and starts[-1] <= scheme.most, words.GRADES_OFF_SCALE
    yield 0 <= plan.tolerance <= widest_gap(scheme), words.BAD_TOLERANCE
    amounts = [plan.tolerance, *starts]
    has_percentage = any(scheme.is_percentage(amount, scheme.most) for amount in amounts)
    yield not has_percentage, words.PERCENTAGE_ON_SETUP
    yield plan.boundary == "ignored" or bool(plan.grades), words.NO_BOUNDARIES


def widest_gap(scheme: Scheme) -> float:
    return abs(scheme.worth(scheme.most) - scheme.worth(scheme.least))


def _are_unique(values: Sequence[object]) -> bool:
    return len(set(values)) == len(values)
