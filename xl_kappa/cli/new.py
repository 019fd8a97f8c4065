"""`new` and `examples`: workbooks that the package writes."""

from argparse import Namespace
from collections.abc import Sequence, Sized
from dataclasses import replace
from functools import partial
from pathlib import Path

from xl_kappa.analysis import terminal
from xl_kappa.cli import columns
from xl_kappa.cli import options as shared
from xl_kappa.cli.options import EXTRA_HELP, FORCE_HELP
from xl_kappa.cli.parsing import Commands
from xl_kappa.cli.questions import answered
from xl_kappa.errors import KappaError
from xl_kappa.files.reading import Chosen, choose, open_files
from xl_kappa.files.request import Request
from xl_kappa.files.saving import check_target, save
from xl_kappa.files.sheets import File
from xl_kappa.grading import audit
from xl_kappa.grading import plan as plans
from xl_kappa.grading.check import (
    BAD_GRADES,
    BAD_RUBRIC,
    BAD_TOLERANCE,
    GRADE_WITHOUT_MARK,
    GRADES_OFF_SCALE,
    PERCENTAGE_ON_SETUP,
    fault_on_setup,
)
from xl_kappa.grading.class_list import read_class_list
from xl_kappa.grading.file_rows import Extras
from xl_kappa.grading.importing import NOT_ON_THE_SCALE, from_columns
from xl_kappa.grading.merging import carried_over, with_scripts
from xl_kappa.grading.plan import Grade, Plan, RubricLine, Script
from xl_kappa.grading.reading import read_workbook
from xl_kappa.grading.rule import outcomes
from xl_kappa.grading.scheme import Scheme
from xl_kappa.grading.statuses import REMEDIES, Status
from xl_kappa.ratings.options import read_proportion
from xl_kappa.ratings.values import fold, read_cell, spelling
from xl_kappa.text import Language, Text
from xl_kappa.xlsx.shipped import FOLDER

_TOLERANCE_ADVICE = Text(
    "--tolerance needs a number of 0 or more, up to the widest gap that the scale allows."
)


def add_commands(commands: Commands) -> None:
    new = commands.add("new", Text("make a double-marking workbook that needs no add-in"), _new)
    several = {"nargs": "+", "default": []}
    new.option("file", Text("the workbook to write (.xlsx)"), type=Path, metavar="FILE")
    new.option(
        "--one-sheet",
        Text("both marks side by side, instead of a sheet for each marker"),
        action="store_true",
    )
    new.option(
        "--items",
        Text("a text file, CSV or workbook that lists the items"),
        type=Path,
        metavar="FILE",
    )
    new.option(
        "--grades",
        Text("grades, each with its lowest mark: Fail=0 Pass=50"),
        metavar="NAME=MARK",
        **several,
    )
    new.option("--tolerance", Text("the widest gap that takes the mean (0)"), metavar="GAP")
    new.option("--target", Text("the kappa to reach (0.61)"), metavar="KAPPA")
    new.option(
        "--from",
        Text("files with the marks that you already have, or grading workbooks to bring together"),
        dest="sources",
        type=Path,
        metavar="FILE",
        **several,
    )
    columns.add_options(
        new,
        {
            "--raters": Text("the markers' names; with --from, their columns"),
            "--criteria": Text("the rubric, each criterion with its highest mark: Ideas=6 Style=4"),
        },
    )
    for name, help in EXTRA_HELP.items():
        new.option(name, help, metavar="NAME")
    bundle = commands.add("examples", Text("write the blank and example workbooks"), _examples)
    bundle.option("folder", Text("the folder to write them to"), type=Path, metavar="DIR")
    for command in (new, bundle):
        command.option("--force", FORCE_HELP, action="store_true")


def _new(options: Namespace) -> int:
    from xl_kappa.grading import sheets
    from xl_kappa.xlsx.book import render

    inputs = [*options.sources, *filter(None, [options.items])]
    check_target(options.file, force=options.force, inputs=inputs, ending=".xlsx")
    plan, said = answered(options, options.sources, _plan)[1] if options.sources else _plan(options)
    for text in said:
        terminal.sentence(text.say(options.language))
    with terminal.progress(Text("Writing {path}…", path=options.file).say(options.language)):
        content = render(partial(sheets.fill, plan=plan), options.language)
        save(options.file, content, force=options.force)
    print(Text("Wrote {path}", path=options.file).say(options.language))
    return 0


def _plan(options: Namespace) -> tuple[Plan, list[Text]]:
    """The workbook to write, and what to say of the files that were read."""
    rubric = [RubricLine(*each) for each in _named_numbers(options.criteria)]
    request = columns.request(options.sources, options)
    request = request._replace(criteria=[line.name for line in rubric])
    extras = Extras(options.third, options.agreed, options.comment)
    files = open_files(request) if options.sources else []
    workbooks = list(filter(None, map(read_workbook, files)))
    if workbooks:
        if len(workbooks) < len(files) or _chooses_cells(request) or any(extras):
            raise KappaError(
                Text(
                    "Grading workbooks are brought together only with each other, and with no "
                    "column options."
                )
            )
        plan, said = carried_over(workbooks)
        plan = replace(plan, markers=request.raters or plan.markers)
        names = [path.name for path in request.paths]
        said.insert(
            0, Text("Scripts read from {files}: {count}.", files=names, count=len(plan.scripts))
        )
    elif files:
        plan, said = _from_columns(files, request, extras, rubric, options.language)
    elif any(extras) or _chooses_cells(request._replace(criteria=[], ids=[], has_header=None)):
        raise KappaError(Text("The options that choose columns and rows need --from FILE."))
    else:
        plan, said = _blank(request, rubric, options), []
    # A workbook is carried over whole, even if its Setup is still to be put right.
    carried_fault = fault_on_setup(plan) if workbooks else None
    if options.items:
        # With --from, the column options are about those files.
        how = () if options.sources else (options.id, options.header)
        ids, names, read = read_class_list(options.items, *how)
        listed = list(map(Script, ids, names or [""] * len(ids)))
        plan, said = with_scripts(replace(plan, scripts=listed), plan.scripts), [*said, *read]
    plan = _with_options(plan, options)
    _check_limits(plan)
    if fault := fault_on_setup(plan):
        if not (carried_fault and fault.is_filled_from(carried_fault)):
            raise KappaError(_in_terms_of_options(fault, plan))
        return plan, said
    return plan, [*said, *_faults_of_scripts(plan, refuses_marks=not workbooks)]


def _chooses_cells(request: Request) -> bool:
    ignored = ("paths", "raters", "scale")
    given = (getattr(request, name) for name in request._fields if name not in ignored)
    unset = (getattr(Request(), name) for name in request._fields if name not in ignored)
    return any(own != usual and own != [] for own, usual in zip(given, unset, strict=True))


def _from_columns(
    files: Sequence[File],
    request: Request,
    extras: Extras,
    rubric: Sequence[RubricLine],
    language: Language,
) -> tuple[Plan, list[Text]]:
    chosen = choose(files, request._replace(are_students=True))
    if not isinstance(chosen, Chosen):
        raise KappaError(
            Text(
                "A table of counts does not say which script got which marks. Give a file with a "
                "row for each."
            )
        )
    plan, said = from_columns(chosen, extras, language)
    if len(plan.rubric) == 1 and not any(line.highest for line in rubric):
        return replace(plan, rubric=()), said
    highest = {fold(line.name): line.highest for line in rubric}
    lines = [line._replace(highest=highest.get(fold(line.name))) for line in plan.rubric]
    return replace(plan, rubric=lines), said


def _named_numbers(values: Sequence[str]) -> list[tuple[str, float | None]]:
    """Ideas=6 is a name and a number. Anything else is only a name."""
    found: list[tuple[str, float | None]] = []
    for value in shared.listed(values):
        name, _, text = value.rpartition("=")
        number = read_cell(text)
        found.append(
            (name.strip(), number) if name and isinstance(number, float) else (value, None)
        )
    return found


def _blank(request: Request, rubric: list[RubricLine], options: Namespace) -> Plan:
    """With no scale it is Fail and Pass, unless another option speaks of numbers."""
    if len(request.raters) == 1:
        raise KappaError(Text("--raters needs two names or more, as in --raters Ana Luis."))
    plan = Plan(blind=True, markers=request.raters, rubric=rubric, weights="none")
    if options.grades or options.tolerance or any(line.highest is not None for line in rubric):
        return plan
    return plan.with_scale([word.say(options.language) for word in (Text("Fail"), Text("Pass"))])


def _with_options(plan: Plan, options: Namespace) -> Plan:
    if scale := shared.scale(options):
        plan = plan.with_scale(list(scale.labels.values()))
    weights = shared.weights(options) or plan.weights
    if not isinstance(weights, str):
        raise KappaError(
            Text("A grading workbook takes none, linear or quadratic weights, not a matrix.")
        )
    tolerance = plan.tolerance if options.tolerance is None else read_cell(options.tolerance)
    if not isinstance(tolerance, (int, float)):
        raise KappaError(_TOLERANCE_ADVICE)
    has_maxima = any(highest is not None for _, highest in _named_numbers(options.criteria))
    if plan.is_words and (options.grades or has_maxima):
        raise KappaError(
            Text(
                "Grades and the highest marks of criteria need a scale of numbers, such as "
                "--scale 0-10:0.5."
            )
        )
    target = plan.target if options.target is None else read_proportion(options.target, "--target")
    return replace(
        plan,
        blind=plan.blind and not options.one_sheet,
        grades=[Grade(*each) for each in _named_numbers(options.grades)] or plan.grades,
        tolerance=tolerance,
        weights=weights,
        target=target,
        is_fitted=bool(plan.scripts),
    )


def _check_limits(plan: Plan) -> None:
    graded = "--scale" if plan.is_words else "--grades"
    _check_list("--raters", plan.markers, plans.MAX_MARKERS)
    _check_list("--criteria", [line.name for line in plan.rubric], plans.MAX_CRITERIA)
    _check_list(graded, [spelling(grade.name) for grade in plan.grades], plans.MAX_GRADES)
    _check_length("--items, --from", plan.scripts, plans.MAX_SCRIPTS)


def _in_terms_of_options(fault: Text, plan: Plan) -> Text:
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
        BAD_TOLERANCE: _TOLERANCE_ADVICE,
        PERCENTAGE_ON_SETUP: Text(
            "On this scale, a tolerance or a grade's mark under 1 needs a step, as in --scale "
            "0-100:0.5."
        ),
    }
    return next((said for cause, said in advice.items() if fault.is_filled_from(cause)), fault)


def _faults_of_scripts(plan: Plan, *, refuses_marks: bool) -> list[Text]:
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
    for at, key in enumerate(keys):
        if key and key in keys[:at]:
            raise KappaError(Text('{option} has "{value}" twice.', option=option, value=names[at]))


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


def _examples(options: Namespace) -> int:
    sources = sorted(FOLDER.glob("*.xlsx"))
    for source in sources:
        check_target(options.folder / source.name, force=options.force)
    for source in sources:
        save(options.folder / source.name, source.read_bytes(), force=options.force)
        print(Text("Wrote {path}", path=options.folder / source.name).say(options.language))
    return 0
