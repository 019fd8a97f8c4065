"""A grading workbook as `report` takes it: the marks, and the Summary's own figures."""

from collections import defaultdict
from collections.abc import Callable, Collection, Sequence
from statistics import fmean

from xl_kappa.errors import KappaError
from xl_kappa.files.request import CriterionMarks, Reading
from xl_kappa.files.sheets import File
from xl_kappa.grading import tags
from xl_kappa.grading.plan import Plan
from xl_kappa.grading.reading import read_plan
from xl_kappa.grading.rule import Outcome, Rule
from xl_kappa.messages import Language, Text, grading
from xl_kappa.messages import new as words
from xl_kappa.messages.files import READ_GRADING
from xl_kappa.ratings.ranges import Column
from xl_kappa.ratings.reading import count_ratings
from xl_kappa.ratings.scale import MAX_CATEGORIES, Scale, read_scale
from xl_kappa.ratings.values import Key, fold


def read_grading(file: File) -> Reading | None:
    found = read_plan(file)
    if not found:
        return None
    plan, source = found.plan, READ_GRADING(path=file.path.name)
    reading = Reading(source, [], [each.known_by for each in plan.scripts], weights=plan.weights)
    if found.agreed_each:
        return reading._replace(criteria=_each_settled_alone(plan, found.agreed_each))
    for script in found.unlisted:
        raise KappaError(words.UNLISTED(script=script))
    for script in reading.ids:
        if fold(script) in tags.NOT_SCRIPTS:
            raise KappaError(words.NOT_A_SCRIPT(script=script))
    rule = Rule(plan)
    if not rule.has_sound_grades:
        raise KappaError(grading.GRADES_OFF_SCALE)
    if not any(rule.weights):
        raise KappaError(grading.BAD_RUBRIC)
    outcomes = list(map(rule.outcome, plan.scripts))
    notes, figures = _summary(plan, outcomes)
    criteria = _criteria(rule, outcomes, found.language)
    return reading._replace(criteria=criteria, notes=notes, figures={"grading": figures})


def _columns(plan: Plan, marks: Sequence[Sequence[Key]], names: Sequence[str]) -> list[Column]:
    """`marks` has each script's two."""
    return [
        Column(
            [own[at] for own in marks],
            lambda at: plan.scripts[at].known_by,
            range(len(marks)),
            name,
        )
        for at, name in enumerate(names if len(names) == 2 else (None, None))
    ]


def _who_marked(plan: Plan) -> list[list[int | None]]:
    """For each script, its markers' places in the list. With two, an empty cell means the usual."""
    places = {fold(name): at for at, name in enumerate(plan.markers)}
    usual = [0, 1] if len(places) <= 2 else [None, None]
    return [
        [places.get(fold(name)) if name else usual[at] for at, name in enumerate(script.markers)]
        for script in plan.scripts
    ]


def _scale(plan: Plan, highest: float) -> Scale | None:
    """None for numbers with no step, or with too many to list."""
    if plan.is_words:
        return read_scale([grade.name for grade in plan.grades])
    steps = int(round((highest - plan.lowest) / plan.step, 6)) if plan.step else 0
    marks = range(steps + 1) if 0 < steps < MAX_CATEGORIES else ()
    return read_scale([round(plan.lowest + at * (plan.step or 0), 9) for at in marks] or None)


def _each_settled_alone(
    plan: Plan, criteria: Sequence[tuple[str, Sequence[Key]]]
) -> list[CriterionMarks]:
    """Format 1 has no total and no tolerance."""
    return [
        CriterionMarks(
            name,
            _columns(
                plan, [[own[number] for own in each.marks] for each in plan.scripts], plan.markers
            ),
            _scale(plan, plan.highest),
            [at for at, mark in enumerate(agreed) if mark == ""],
        )
        for number, (name, agreed) in enumerate(criteria)
    ]


def _criteria(rule: Rule, outcomes: list[Outcome], language: Language) -> list[CriterionMarks]:
    """The grades if there are any, the marks or totals, and then each criterion of a rubric."""
    plan, totals = rule.plan, [each.totals for each in outcomes]
    who = zip(_who_marked(plan), totals, strict=True)
    are_fixed = all(markers == [0, 1] for markers, pair in who if None not in pair)

    def of(
        name: str,
        marks: Sequence[Sequence[float | None]],
        scale: Scale | None,
        to_settle: Collection[int] = (),
        label: Callable[[float], Key] = rule.label,
    ) -> CriterionMarks:
        cells = [["" if mark is None else label(mark) for mark in pair] for pair in marks]
        columns = _columns(plan, cells, plan.markers[:2] if are_fixed else ())
        # Setup has vouched for every mark, so none of the doubts about a bare column applies.
        ratings = count_ratings(columns, scale, missing=())
        ratings.raters_rotate = not are_fixed
        if plan.is_words and not rule.worth:
            ratings.categories = ratings.categories._replace(numbers=None)
        return CriterionMarks(name, ratings, None, to_settle)

    criteria = []
    if rule.grades:
        name = grading.GRADE.say(language)
        criteria.append(of(name, totals, read_scale(rule.grades), label=rule.grade))
    name = (words.TOTAL if plan.rubric else grading.MARKS).say(language)
    scale = None if plan.rubric and not plan.is_words else _scale(plan, plan.highest)
    criteria.append(
        of(name, totals, scale, [at for at, each in enumerate(outcomes) if each.to_settle])
    )
    for number, line in enumerate(plan.rubric):
        if line.name:
            marks = [[own[number] for own in each.marks] for each in outcomes]
            criteria.append(of(line.name, marks, _scale(plan, rule.maxima[number])))
    return criteria


def _summary(plan: Plan, outcomes: list[Outcome]) -> tuple[list[Text], dict[str, object]]:
    """What the Summary says in words and of each marker: as sentences, and as fields."""
    leads: dict[int | None, list[float]] = defaultdict(list)
    differences = []
    for markers, outcome in zip(_who_marked(plan), outcomes, strict=True):
        if (difference := outcome.difference) is not None:
            differences.append(difference)
            leads[markers[0]].append(difference)
            leads[markers[1]].append(-difference)
    n, same = len(differences), differences.count(0)
    within, left = sum(each.within for each in outcomes), sum(each.to_settle for each in outcomes)
    lines = [
        {
            "marker": name,
            "scripts": len(own),
            "mean_difference": fmean(own),
            "mean_gap": fmean(map(abs, own)),
        }
        for at, name in enumerate(plan.markers)
        if (own := leads[at])
    ]
    said = [grading.SAME_SAID(count=same, n=n), grading.WITHIN_SAID(count=within, n=n)]
    said += [grading.TO_SETTLE_SAID(count=left), *(words.MARKER_LINE(**line) for line in lines)]
    figures = {"n": n, "same": same, "within_tolerance": within, "to_settle": left}
    return said if n else [], {**figures, "markers": lines}
