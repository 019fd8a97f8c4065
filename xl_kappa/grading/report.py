"""A grading workbook as `report` takes it: the marks, the Summary's figures and each final mark."""

from collections import defaultdict
from collections.abc import Callable, Collection, Sequence
from statistics import fmean

from xl_kappa.core.items import BLANK, teams
from xl_kappa.core.severity import linked_groups, severity
from xl_kappa.core.standing import Standing, far_from_the_middle
from xl_kappa.errors import KappaError
from xl_kappa.files.request import CriterionMarks, Reading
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
from xl_kappa.grading.stored_words import MARKER, MARKS
from xl_kappa.ratings.ranges import Column
from xl_kappa.ratings.reading import count_ratings
from xl_kappa.ratings.scale import MAX_CATEGORIES, Scale, read_scale
from xl_kappa.ratings.values import Key, fold
from xl_kappa.reports.raters import on_standing, the_middle
from xl_kappa.text import Language, Text

_TO_SETTLE = (Status.TO_SETTLE, Status.GRADES_DIFFER)
# As on the Summary.
_CONFIDENCE = 0.95


def read_grading(file: File) -> Reading | None:
    """None if it is no grading workbook."""
    workbook = read_workbook(file)
    if not workbook:
        return None
    plan, source = (
        workbook.plan,
        Text("Read the grading workbook {path}, with its own scale.", path=file.path.name),
    )
    reading = Reading(source, [], [each.known_by for each in plan.scripts], weights=plan.weights)
    if workbook.version == 1:
        return reading._replace(criteria=_each_settled_alone(plan, workbook.agreed_each))
    fault = fault_on_setup(plan)
    if fault and not (workbook.version == 2 and fault is PERCENTAGE_ON_SETUP):
        raise KappaError(fault)
    found = outcomes(plan)
    team = _Team(plan, found, workbook.language)
    notes, counts = _counts(plan, found)
    is_checked = workbook.version == tags.FORMAT and bool(workbook.final_marks)
    differing = audit.differing_marks(workbook, found) if is_checked else []
    figures = {
        **counts,
        **team.fields(),
        "scripts": list(map(_script_fields, plan.scripts, found)),
        "final_marks_checked": is_checked,
    }
    return reading._replace(
        criteria=_criteria(Scheme(plan), found, team, workbook.language),
        notes=[*notes, *team.sentences(), _on_final_marks(workbook, differing)],
        figures={"grading": figures},
        problems=[*audit.faults(workbook, found), *differing],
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


def _counts(plan: Plan, found: Sequence[Outcome]) -> tuple[list[Text], dict[str, int]]:
    """What the Summary counts: as sentences, and as fields."""
    differences = [each.difference for each in found if each.difference is not None]
    n, same = len(differences), differences.count(0)
    within = sum(is_within_tolerance(plan, difference) for difference in differences)
    left = sum(each.status in _TO_SETTLE for each in found)
    said = [
        Text("Same mark: {count} of {n}.", count=same, n=n),
        WITHIN_SAID(count=within, n=n),
        Text("Left to settle: {count}.", count=left),
    ]
    return said if n else [], {"n": n, "same": same, "within_tolerance": within, "to_settle": left}


class _Team:
    """The markers, over the scripts that have two marks from two who are on the list."""

    def __init__(self, plan: Plan, found: Sequence[Outcome], language: Language) -> None:
        unnamed = [MARKER(number=number).say(language) for number in (1, 2)]
        self.names = [*plan.markers, *unnamed[len(plan.markers) :]]
        self._is_in_steps = plan.is_words and not Scheme(plan).listed_values
        # Each script's first marker, its second, and the first's mark less the second's.
        self._pairs: list[tuple[int, int, float]] = []
        self._unknown: list[str] = []
        for script, outcome in zip(plan.scripts, found, strict=True):
            if outcome.difference is not None:
                first, second = (self._place(script, marker) for marker in (0, 1))
                if first is None or second is None or first == second:
                    self._unknown.append(script.known_by)
                else:
                    self._pairs.append((first, second, outcome.difference))
        self.are_fixed = not self._unknown and all(pair[:2] == (0, 1) for pair in self._pairs)
        self._lines, self._standing = self._each_marker(), self._who_stands_out()

    def _place(self, script: Script, marker: int) -> int | None:
        """In the list of markers. Of only two, none need be named."""
        name, keys = fold(script.markers[marker]), list(map(fold, self.names))
        if not name:
            return marker if len(keys) == 2 else None
        return keys.index(name) if name in keys else None

    def _each_marker(self) -> list[dict[str, object]]:
        leads: dict[int, list[float]] = defaultdict(list)
        for first, second, difference in self._pairs:
            leads[first].append(difference)
            leads[second].append(-difference)
        return [
            {
                "marker": self.names[marker],
                "scripts": len(leads[marker]),
                "mean_difference": fmean(leads[marker]),
                "mean_gap": fmean(map(abs, leads[marker])),
            }
            for marker in sorted(leads)
        ]

    def _who_stands_out(self) -> Standing:
        """Severity depends on a script's difference alone, so its second mark is taken as 0."""
        values = [0.0, *(difference for *_, difference in self._pairs)]
        columns = [[BLANK] * len(self._pairs) for _ in self.names]
        for row, (first, second, _) in enumerate(self._pairs):
            columns[first][row], columns[second][row] = row + 1, 0
        pairings = teams(columns, [1] * len(self._pairs))
        if len(linked_groups(pairings)) != 1:
            return Standing({})
        return far_from_the_middle(severity(pairings, values, _CONFIDENCE), _CONFIDENCE)

    def fields(self) -> dict[str, object]:
        shifted = sorted(self._standing.shifted.items())
        standing_out = [{"marker": self.names[marker], "gap": gap} for marker, gap in shifted]
        return {"markers": self._lines, "standing_out": standing_out, "split": self._standing.split}

    def sentences(self) -> list[Text]:
        said = [
            Text(
                "{marker}: {scripts} scripts, {mean_difference:+.2f} from their partners, mean "
                "gap {mean_gap:.2f}.",
                **line,
            )
            for line in self._lines
        ]
        if not self.are_fixed:
            unit = Text("steps") if self._is_in_steps else Text("marks")
            said += on_standing(self._standing, self.names, unit, the_middle(len(self._lines)))
        if self._unknown:
            unknown = Text(
                "These scripts do not name two different markers from the list on Setup: {ids}."
            )
            said.append(unknown(ids=self._unknown))
        return said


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
    found = []
    for number, (name, agreed) in enumerate(criteria):
        marks = [[own[number] for own in script.marks] for script in plan.scripts]
        unsettled = [at for at, mark in enumerate(agreed) if mark == ""]
        columns = _columns(plan, marks, plan.markers)
        found.append(CriterionMarks(name, columns, _scale(plan, plan.highest), unsettled))
    return found


def _criteria(
    scheme: Scheme, found: Sequence[Outcome], team: _Team, language: Language
) -> list[CriterionMarks]:
    """The grades if there are any, the marks or totals, and then each criterion of a rubric."""
    plan = scheme.plan

    def of(
        name: str,
        marks: Sequence[Sequence[Mark]],
        scale: Scale | None,
        to_settle: Collection[int] = (),
        label: Callable[[float], Key] = scheme.label,
    ) -> CriterionMarks:
        cells = [
            [
                "" if isinstance(mark, NoMark) or outcome.status in REMEDIES else label(mark)
                for mark in pair
            ]
            for pair, outcome in zip(marks, found, strict=True)
        ]
        columns = _columns(plan, cells, plan.markers[:2] if team.are_fixed else ())
        # Setup has vouched for every mark, so none of the doubts about a bare column applies.
        ratings = count_ratings(columns, scale, missing=())
        ratings.raters_rotate = not team.are_fixed
        if plan.is_words and not scheme.listed_values:
            ratings.categories = ratings.categories._replace(numbers=None)
        return CriterionMarks(name, ratings, None, to_settle)

    criteria, totals = [], [(each.marks.first, each.marks.second) for each in found]
    if scheme.grades:
        grades = read_scale([grade.name for grade in scheme.grades])
        criteria.append(of(Text("Grade").say(language), totals, grades, label=scheme.grade))
    name = (Text("Total") if plan.rubric else MARKS).say(language)
    scale = None if plan.rubric and not plan.is_words else _scale(plan, plan.highest)
    to_settle = [at for at, each in enumerate(found) if each.status in _TO_SETTLE]
    criteria.append(of(name, totals, scale, to_settle))
    for number, line in enumerate(plan.rubric):
        if line.name:
            marks = [[own[number] for own in each.marks.by_criterion] for each in found]
            criteria.append(of(line.name, marks, _scale(plan, scheme.maxima[number])))
    return criteria
