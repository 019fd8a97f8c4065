"""`new`: a grading workbook, blank or from marks that the user already has."""

from argparse import Namespace
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from xl_kappa.analysis import terminal
from xl_kappa.cli import new_checks, values
from xl_kappa.cli.options import request_of
from xl_kappa.cli.questions import answered
from xl_kappa.errors import KappaError
from xl_kappa.files.reading import Chosen, choose, open_files
from xl_kappa.files.request import Request
from xl_kappa.files.saving import check_target, save
from xl_kappa.files.sheets import File
from xl_kappa.grading.check import fault_on_setup
from xl_kappa.grading.class_list import read_class_list
from xl_kappa.grading.file_rows import Extras
from xl_kappa.grading.importing import from_columns
from xl_kappa.grading.merging import carried_over, with_scripts
from xl_kappa.grading.plan import Grade, Plan, RubricLine, Script
from xl_kappa.grading.reading import read_workbook
from xl_kappa.grading.stored import StoredWorkbook
from xl_kappa.ratings.options import read_proportion
from xl_kappa.ratings.values import fold, read_cell
from xl_kappa.text import Text

# A workbook to write, and what to say of the files that were read for it.
_Draft = tuple[Plan, list[Text]]


def run(given: Namespace) -> int:
    from xl_kappa.grading import sheets
    from xl_kappa.xlsx.book import render

    inputs = [*given.sources, given.items] if given.items else given.sources
    check_target(given.file, force=given.force, inputs=inputs, ending=".xlsx")
    plan, sentences = answered(given, given.sources, _draft) if given.sources else _draft(given)
    for sentence in sentences:
        terminal.sentence(sentence.say(given.language))
    with terminal.progress(Text("Writing {path}…", path=given.file).say(given.language)):
        content = render(partial(sheets.fill, plan=plan), given.language)
        save(given.file, content, force=given.force)
    print(Text("Wrote {path}", path=given.file).say(given.language))
    return 0


def _draft(given: Namespace) -> _Draft:
    rubric = [RubricLine(name, highest) for name, highest in values.named_numbers(given.criteria)]
    request = request_of(given.sources, given)._replace(criteria=[line.name for line in rubric])
    extras = Extras(given.third, given.agreed, given.comment)
    files = open_files(request) if given.sources else []
    workbooks = [workbook for workbook in map(read_workbook, files) if workbook]
    if workbooks:
        plan, sentences = _from_workbooks(workbooks, request, extras)
    elif files:
        plan, sentences = _from_columns(files, request, extras, rubric, given)
    else:
        plan, sentences = _blank(request, extras, rubric, given), []
    # A workbook is carried over whole, even if its Setup is still to be put right.
    carried_fault = fault_on_setup(plan) if workbooks else None
    if given.items:
        plan, said_of_the_list = _with_class_list(plan, given)
        sentences += said_of_the_list
    plan = _with_options(plan, given)
    new_checks.check_limits(plan)
    fault = fault_on_setup(plan)
    if fault is None:
        sentences += new_checks.faults_of_scripts(plan, refuses_marks=not workbooks)
    elif not (carried_fault and fault.is_filled_from(carried_fault)):
        raise KappaError(new_checks.in_terms_of_options(fault, plan))
    return plan, sentences


def _chooses_cells(request: Request) -> bool:
    """Whether any option that picks rows or columns was given."""
    unset = Request()
    for name in set(request._fields) - {"paths", "raters", "scale"}:
        if getattr(request, name) not in (getattr(unset, name), []):
            return True
    return False


def _from_workbooks(
    workbooks: Sequence[StoredWorkbook], request: Request, extras: Extras
) -> _Draft:
    if len(workbooks) < len(request.paths) or _chooses_cells(request) or any(extras):
        raise KappaError(
            Text(
                "Grading workbooks are brought together only with each other, and with no "
                "column options."
            )
        )
    plan, changes = carried_over(workbooks)
    names = [path.name for path in request.paths]
    read = Text("Scripts read from {files}: {count}.", files=names, count=len(plan.scripts))
    return replace(plan, markers=request.raters or plan.markers), [read, *changes]


def _from_columns(
    files: Sequence[File],
    request: Request,
    extras: Extras,
    rubric: Sequence[RubricLine],
    given: Namespace,
) -> _Draft:
    chosen = choose(files, request._replace(are_students=True))
    if not isinstance(chosen, Chosen):
        raise KappaError(
            Text(
                "A table of counts does not say which script got which marks. Give a file with a "
                "row for each."
            )
        )
    plan, sentences = from_columns(chosen, extras, given.language)
    if len(plan.rubric) == 1 and not any(line.highest for line in rubric):
        return replace(plan, rubric=()), sentences
    maxima = {fold(line.name): line.highest for line in rubric}
    lines = [line._replace(highest=maxima.get(fold(line.name))) for line in plan.rubric]
    return replace(plan, rubric=lines), sentences


def _blank(request: Request, extras: Extras, rubric: list[RubricLine], given: Namespace) -> Plan:
    """A plan on the scale Fail and Pass, unless another option speaks of numbers."""
    # Without --from, these three are about the rubric and the class list.
    if any(extras) or _chooses_cells(request._replace(criteria=[], ids=[], has_header=None)):
        raise KappaError(Text("The options that choose columns and rows need --from FILE."))
    if len(request.raters) == 1:
        raise KappaError(Text("--raters needs two names or more, as in --raters Ana Luis."))
    plan = Plan(blind=True, markers=request.raters, rubric=rubric, weights="none")
    if given.grades or given.tolerance or _has_maxima(given):
        return plan
    return plan.with_scale([word.say(given.language) for word in (Text("Fail"), Text("Pass"))])


def _has_maxima(given: Namespace) -> bool:
    return any(highest is not None for _, highest in values.named_numbers(given.criteria))


def _with_class_list(plan: Plan, given: Namespace) -> _Draft:
    if given.sources:
        # The column options are about those files.
        ids, names, sentences = read_class_list(given.items)
    else:
        ids, names, sentences = read_class_list(given.items, given.id, given.header)
    listed = list(map(Script, ids, names or [""] * len(ids)))
    return with_scripts(replace(plan, scripts=listed), plan.scripts), sentences


def _with_options(plan: Plan, given: Namespace) -> Plan:
    if scale := values.scale(given.scale):
        plan = plan.with_scale(list(scale.labels.values()))
    weights = values.weights(given.weights) or plan.weights
    if not isinstance(weights, str):
        raise KappaError(
            Text("A grading workbook takes none, linear or quadratic weights, not a matrix.")
        )
    tolerance = plan.tolerance if given.tolerance is None else read_cell(given.tolerance)
    if not isinstance(tolerance, (int, float)):
        raise KappaError(new_checks.TOLERANCE_ADVICE)
    if plan.is_words and (given.grades or _has_maxima(given)):
        raise KappaError(
            Text(
                "Grades and the highest marks of criteria need a scale of numbers, such as "
                "--scale 0-10:0.5."
            )
        )
    target = plan.target if given.target is None else read_proportion(given.target, "--target")
    grades = [Grade(name, lowest) for name, lowest in values.named_numbers(given.grades)]
    return replace(
        plan,
        blind=plan.blind and not given.one_sheet,
        grades=grades or plan.grades,
        tolerance=tolerance,
        weights=weights,
        target=target,
        is_fitted=bool(plan.scripts),
    )
