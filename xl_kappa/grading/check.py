"""The one check of Setup. `sheets/setup_checks.py` makes the same tests, in the same order."""

from collections.abc import Iterator, Sequence

from xl_kappa.grading.plan import MAX_GRADES, MAX_MARKERS, Plan
from xl_kappa.grading.scheme import Scheme, word_key
from xl_kappa.grading.settings import SETTINGS
from xl_kappa.ratings.values import fold
from xl_kappa.text import Text

BAD_CHOICE = Text("On Setup, pick “{setting}” from its list.")
BAD_TOLERANCE = Text(
    "On Setup, the tolerance must be a number from 0 up to the widest gap that the scale allows."
)
PERCENTAGE_ON_SETUP = Text(
    "On Setup, the tolerance or a grade's mark is under 1. Type 40, not 40%. If it is right, type "
    "a step that allows it."
)
BAD_MARKERS = Text("On Setup, list up to {limit} markers, each once.")
BAD_RUBRIC = Text(
    "On Setup, name the criteria in the numbered rows, with any maximum and weight above 0."
)
GRADE_WITHOUT_MARK = Text(
    "On Setup, give each grade a name and the mark that it starts from, or set “Marks are” to "
    "words."
)
BAD_GRADES = Text("On Setup, list 2 to {limit} grades or words, with no name or mark twice.")
GRADES_OFF_SCALE = Text(
    "On Setup, the lowest grade must start from the lowest mark, and none above the highest."
)
NO_BOUNDARIES = Text("On Setup, list the grades whose boundaries matter.")


def bad_number(tag: str) -> Text:
    return Text("On Setup, “{setting}” is not a number that fits.", setting=SETTINGS[tag].label)


def fault_on_setup(plan: Plan) -> Text | None:
    """The first thing that is wrong with the settings, or None if they are sound."""
    return next((fault for is_sound, fault in _tests(plan) if not is_sound), None)


def _tests(plan: Plan) -> Iterator[tuple[bool, Text]]:
    """Each test may count on those before it."""
    scheme = Scheme(plan)
    if not plan.is_words:
        yield plan.highest > plan.lowest, bad_number("highest")
        step_fits = plan.step is None or 0 < plan.step <= plan.highest - plan.lowest
        yield step_fits, bad_number("step")
    yield 0 < plan.share <= 1, bad_number("share")
    yield plan.target is None or plan.target <= 1, bad_number("target")

    markers = [fold(name) for name in plan.markers]
    yield len(markers) <= MAX_MARKERS and _are_unique(markers), BAD_MARKERS(limit=MAX_MARKERS)

    count, starts = len(plan.grades), [grade.lowest for grade in scheme.grades]
    yield None not in starts, GRADE_WITHOUT_MARK
    is_enough = count > 1 or (count == 0 and not plan.is_words)
    are_unique = _are_unique([word_key(name) for name, _ in plan.grades]) and _are_unique(starts)
    yield is_enough and count <= MAX_GRADES and are_unique, BAD_GRADES(limit=MAX_GRADES)

    if plan.rubric:
        lines = zip(plan.rubric, scheme.maxima, scheme.weights, strict=True)
        fits = [most > scheme.lowest and weight > 0 for line, most, weight in lines if line.name]
        yield bool(fits) and all(fits), BAD_RUBRIC

    yield from _tests_against_the_scale(plan, scheme)


def _tests_against_the_scale(plan: Plan, scheme: Scheme) -> Iterator[tuple[bool, Text]]:
    starts = [grade.lowest or 0 for grade in scheme.grades]
    if starts:
        yield starts[0] <= scheme.least and starts[-1] <= scheme.most, GRADES_OFF_SCALE
    yield 0 <= plan.tolerance <= widest_gap(scheme), BAD_TOLERANCE
    amounts = [plan.tolerance, *starts]
    has_percentage = any(scheme.is_percentage(amount, scheme.most) for amount in amounts)
    yield not has_percentage, PERCENTAGE_ON_SETUP
    yield plan.boundary == "ignored" or bool(plan.grades), NO_BOUNDARIES


def widest_gap(scheme: Scheme) -> float:
    return abs(scheme.value_of(scheme.most) - scheme.value_of(scheme.least))


def _are_unique(values: Sequence[object]) -> bool:
    return len(set(values)) == len(values)
