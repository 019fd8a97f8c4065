"""What `new` refuses, or says, before it writes a workbook."""

from collections.abc import Sequence, Sized

from xl_kappa.errors import KappaError
from xl_kappa.grading import audit
from xl_kappa.grading import plan as plans
from xl_kappa.grading.check import (
    BAD_GRADES,
    BAD_RUBRIC,
    BAD_TOLERANCE,
    GRADE_WITHOUT_MARK,
    GRADES_OFF_SCALE,
    PERCENTAGE_ON_SETUP,
)
from xl_kappa.grading.importing import NOT_ON_THE_SCALE
from xl_kappa.grading.plan import Plan
from xl_kappa.grading.rule import outcomes
from xl_kappa.grading.scheme import Scheme
from xl_kappa.grading.statuses import REMEDIES, Status
from xl_kappa.ratings.values import fold, spelling
from xl_kappa.text import Text

TOLERANCE_ADVICE = Text(
    "--tolerance needs a number of 0 or more, up to the widest gap that the scale allows."
)


def check_limits(plan: Plan) -> None:
    graded = "--scale" if plan.is_words else "--grades"
    _check_list("--raters", plan.markers, plans.MAX_MARKERS)
    _check_list("--criteria", [line.name for line in plan.rubric], plans.MAX_CRITERIA)
    _check_list(graded, [spelling(grade.name) for grade in plan.grades], plans.MAX_GRADES)
    _check_length("--items, --from", plan.scripts, plans.MAX_SCRIPTS)


def in_terms_of_options(fault: Text, plan: Plan) -> Text:
    """Setup's complaint, as advice on the option that caused it."""
    scheme = Scheme(plan)
    on_grades = Text(
        "--grades needs two grades or more, from {lowest:g} and within {highest:g}, as in "
        "--grades Fail=0 Pass=50.",
        lowest=float(scheme.least),
        highest=float(scheme.most),
    )
    advice = {
        GRADE_WITHOUT_MARK: on_grades,
        GRADES_OFF_SCALE: on_grades,
        BAD_GRADES: fault if plan.is_words else on_grades,
        BAD_RUBRIC: Text(
            "In --criteria, each highest mark must be above {lowest:g}.", lowest=float(plan.lowest)
        ),
        BAD_TOLERANCE: TOLERANCE_ADVICE,
        PERCENTAGE_ON_SETUP: Text(
            "On this scale, a tolerance or a grade's mark under 1 needs a step, as in --scale "
            "0-100:0.5."
        ),
    }
    for cause, sentence in advice.items():
        if fault.is_filled_from(cause):
            return sentence
    return fault


def faults_of_scripts(plan: Plan, *, refuses_marks: bool) -> list[Text]:
    """A sentence for each script that the new workbook will point out."""
    said = []
    for script, outcome in zip(plan.scripts, outcomes(plan), strict=True):
        status = outcome.status
        if refuses_marks and status in (Status.OFF_SCALE, Status.PERCENTAGE):
            raise KappaError(NOT_ON_THE_SCALE(script=script.known_by, fault=status.value))
        if status in REMEDIES:
            said.append(audit.fault_of(script, status))
    return said


def _check_list(option: str, names: Sequence[str], limit: int) -> None:
    _check_length(option, names, limit)
    keys = list(map(fold, names))
    for index, key in enumerate(keys):
        if key and key in keys[:index]:
            raise KappaError(
                Text('{option} has "{value}" twice.', option=option, value=names[index])
            )


def _check_length(option: str, values: Sized, limit: int) -> None:
    if len(values) > limit:
        raise KappaError(
            Text(
                "{option} has {count} entries, and a grading workbook takes {limit} at most. For "
                "more, mark in plain columns and use `xl-kappa report`.",
                option=option,
                count=len(values),
                limit=limit,
            )
        )
