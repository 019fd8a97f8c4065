"""A grading workbook as `report` takes it: its criteria, sentences and final marks."""

from collections.abc import Callable, Collection, Sequence

from xl_kappa.errors import KappaError
from xl_kappa.files.criteria import Criterion, Reading
from xl_kappa.files.request import Request
from xl_kappa.files.sheets import File
from xl_kappa.grading import audit, tags
from xl_kappa.grading.check import PERCENTAGE_ON_SETUP, fault_on_setup
from xl_kappa.grading.labels import WITHIN_SAID
from xl_kappa.grading.plan import Plan, Script
from xl_kappa.grading.reading import read_workbook
from xl_kappa.grading.rule import Outcome, is_within_tolerance, outcomes
from xl_kappa.grading.scheme import Mark, NoMark, Scheme
from xl_kappa.grading.statuses import REMEDIES, Status
from xl_kappa.grading.stored import StoredWorkbook
from xl_kappa.grading.stored_words import MARKS
from xl_kappa.grading.team import MarkingTeam
from xl_kappa.ratings.ranges import Column
from xl_kappa.ratings.reading import count_ratings
from xl_kappa.ratings.scale import MAX_CATEGORIES, Scale, read_scale
from xl_kappa.ratings.values import Key
from xl_kappa.text import Language, Text

_TO_SETTLE = (Status.TO_SETTLE, Status.GRADES_DIFFER)


def read_grading(file: File, request: Request) -> Reading | None:
    """What a grading workbook holds, or None if the file is not one."""
    workbook = read_workbook(file)
    if not workbook:
        return None
    plan = workbook.plan
    source = Text("Read the grading workbook {path}, with its own scale.", path=file.path.name)
    if workbook.version == 1:
        criteria = _criteria_of_format_1(plan, workbook.agreed_each, request)
        return Reading(source, criteria, weights=plan.weights)
    fault = fault_on_setup(plan)
    if fault and not (workbook.version == 2 and fault is PERCENTAGE_ON_SETUP):
        raise KappaError(fault)
    results = outcomes(plan)
    team = MarkingTeam(plan, results, workbook.language)
    counts = _counts(plan, results)
    is_checked = workbook.version == tags.FORMAT and bool(workbook.final_marks)
    differing = audit.differing_marks(workbook, results) if is_checked else []
    figures = {
        **counts,
        **team.fields(),
        "scripts": list(map(_script_fields, plan.scripts, results)),
        "final_marks_checked": is_checked,
    }
    return Reading(
        source,
        _criteria(Scheme(plan), results, team, request, workbook.language),
        notes=[*_on_counts(counts), *team.sentences(), _on_final_marks(workbook, differing)],
        weights=plan.weights,
        figures={"grading": figures},
        problems=[*audit.faults(workbook, results), *differing],
    )


def _script_fields(script: Script, outcome: Outcome) -> dict[str, object]:
    return {
        "id": script.id,
        "name": script.name,
        "status": outcome.status.value.say("en"),
        "is_fault": outcome.status in REMEDIES,
        "final_mark": None if outcome.final == "" else outcome.final,
        "grade": None if outcome.grade == "" else outcome.grade,
    }


def _on_final_marks(workbook: StoredWorkbook, differing: Sequence[Text]) -> Text:
    if workbook.version < tags.FORMAT:
        return Text(
            "Its final marks were not checked, as it has the older rules of xl-kappa 0.2. "
            "`xl-kappa new NEW.xlsx --from` this file carries it over, and names any that change."
        )
    if not workbook.final_marks:
        return Text("It stores no final marks to check. Open it in a spreadsheet and save it.")
    if differing:
        return Text(
            "Final marks in the workbook that differ from the rule's: {count}.",
            count=len(differing),
        )
    return Text("Every final mark in the workbook is the rule's.")


def _counts(plan: Plan, results: Sequence[Outcome]) -> dict[str, int]:
    """What the Summary counts, by its names in JSON."""
    differences = [outcome.difference for outcome in results if outcome.difference is not None]
    return {
        "n": len(differences),
        "same": differences.count(0),
        "within_tolerance": sum(is_within_tolerance(plan, gap) for gap in differences),
        "to_settle": len(_to_settle(results)),
    }


def _on_counts(counts: dict[str, int]) -> list[Text]:
    n = counts["n"]
    if not n:
        return []
    return [
        Text("Same mark: {count} of {n}.", count=counts["same"], n=n),
        WITHIN_SAID(count=counts["within_tolerance"], n=n),
        Text("Left to settle: {count}.", count=counts["to_settle"]),
    ]


def _to_settle(results: Sequence[Outcome]) -> list[int]:
    return [index for index, outcome in enumerate(results) if outcome.status in _TO_SETTLE]


def _columns(
    ids: Sequence[str], pairs: Sequence[Sequence[Key]], markers: Sequence[str]
) -> list[Column]:
    """The scripts' first marks and their second, named if there are just two markers."""
    names = markers if len(markers) == 2 else (None, None)
    return [
        Column([pair[role] for pair in pairs], ids.__getitem__, range(len(pairs)), name)
        for role, name in enumerate(names)
    ]


def _scale(plan: Plan, highest: float) -> Scale | None:
    """Every mark up to the highest, or None for numbers with no step or too many to list."""
    if plan.is_words:
        return read_scale([grade.name for grade in plan.grades])
    if not plan.step:
        return None
    steps = int(round((highest - plan.lowest) / plan.step, 6))
    if not 0 < steps < MAX_CATEGORIES:
        return None
    return read_scale([round(plan.lowest + step * plan.step, 9) for step in range(steps + 1)])


def _criteria_of_format_1(
    plan: Plan, agreed_marks: Sequence[tuple[str, Sequence[Key]]], request: Request
) -> list[Criterion]:
    """Its criteria, each settled alone, since it has no total and no tolerance."""
    ids = [script.known_by for script in plan.scripts]
    criteria = []
    for number, (name, agreed) in enumerate(agreed_marks):
        pairs = [[marks[number] for marks in script.marks] for script in plan.scripts]
        columns = _columns(ids, pairs, plan.markers)
        scale = _scale(plan, plan.highest)
        on_scale = request._replace(scale=request.scale or scale)
        criterion = Criterion.of_columns(name, columns, ids, on_scale)
        criterion.to_settle = [index for index, mark in enumerate(agreed) if mark == ""]
        criteria.append(criterion)
    return criteria


def _criteria(
    scheme: Scheme,
    results: Sequence[Outcome],
    team: MarkingTeam,
    request: Request,
    language: Language,
) -> list[Criterion]:
    """The grades if there are any, the marks or totals, and then each criterion of a rubric."""
    plan = scheme.plan
    ids = [script.known_by for script in plan.scripts]
    markers = plan.markers[:2] if team.is_fixed else ()

    def criterion_of(
        name: str,
        pairs: Sequence[Sequence[Mark]],
        scale: Scale | None,
        to_settle: Collection[int] = (),
        label: Callable[[float], Key] = scheme.label,
    ) -> Criterion:
        columns = _columns(ids, _labelled(pairs, results, label), markers)
        # Setup has vouched for every mark, so none of the doubts about a bare column applies.
        ratings = count_ratings(columns, scale, missing=())
        ratings.raters_rotate = not team.is_fixed
        if plan.is_words and not scheme.listed_values:
            ratings.categories = ratings.categories._replace(numbers=None)
        if request.scale:
            # It has not vouched for them on another scale.
            criterion = Criterion.of_columns(name, columns, ids, request)
        else:
            criterion = Criterion.of_ratings(name, ratings, ids)
        criterion.to_settle = to_settle
        return criterion

    criteria = []
    totals = [(outcome.marks.first, outcome.marks.second) for outcome in results]
    if scheme.grades:
        grades = read_scale([grade.name for grade in scheme.grades])
        name = Text("Grade").say(language)
        criteria.append(criterion_of(name, totals, grades, label=scheme.grade))
    heading = Text("Total") if plan.rubric else MARKS
    scale = None if plan.rubric and not plan.is_words else _scale(plan, plan.highest)
    criteria.append(criterion_of(heading.say(language), totals, scale, _to_settle(results)))
    for number, line in enumerate(plan.rubric):
        if line.name:
            pairs = [[marks[number] for marks in result.marks.by_criterion] for result in results]
            criteria.append(criterion_of(line.name, pairs, _scale(plan, scheme.maxima[number])))
    return criteria


def _labelled(
    pairs: Sequence[Sequence[Mark]], results: Sequence[Outcome], label: Callable[[float], Key]
) -> list[list[Key]]:
    """Each script's two marks as cells, blank where there is none or the script has a fault."""
    return [
        [
            "" if isinstance(mark, NoMark) or outcome.status in REMEDIES else label(mark)
            for mark in pair
        ]
        for pair, outcome in zip(pairs, results, strict=True)
    ]
