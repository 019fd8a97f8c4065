"""`report`: from files of ratings to a moderation report."""

import sys
from argparse import Namespace
from functools import partial
from pathlib import Path

from xl_kappa.analysis import terminal
from xl_kappa.analysis.findings import Finding, find
from xl_kappa.analysis.printing import print_findings
from xl_kappa.cli import columns, questions
from xl_kappa.cli import options as shared
from xl_kappa.cli.options import CODES_HELP, CONFIDENCE_HELP, FORCE_HELP, LEVEL_HELP, REFERENCE_HELP
from xl_kappa.cli.parsing import Commands
from xl_kappa.errors import KappaError
from xl_kappa.files.criteria import Reading
from xl_kappa.files.reading import NOT_TOGETHER, chooses_no_cells, open_files, read
from xl_kappa.files.saving import check_target, save
from xl_kappa.grading.report import read_grading
from xl_kappa.ratings import options as arguments
from xl_kappa.text import Text

FALLS_SHORT = 3


def add_commands(commands: Commands) -> None:
    report = commands.add("report", Text("report on the ratings in files"), _report)
    report.option(
        "files",
        Text("a .xlsx, .xlsm, .xls, .ods, CSV or TSV file, or one for each rater"),
        nargs="+",
        type=Path,
        metavar="FILE",
    )
    columns.add_options(report)
    report.option("--codes", CODES_HELP, nargs="?", const=";", metavar="SEPARATOR")
    report.option("--reference", REFERENCE_HELP, metavar="NAME")
    report.option("--level", LEVEL_HELP, metavar="ordinal")
    report.option("--confidence", CONFIDENCE_HELP)
    report.option(
        "--min-kappa",
        Text(
            "exit with status {status} if a criterion's kappa is lower, or undefined",
            status=FALLS_SHORT,
        ),
        metavar="KAPPA",
    )
    report.option("--json", Text("print JSON"), action="store_true")
    report.option(
        "--output", Text("also write the report as a workbook"), type=Path, metavar="FILE"
    )
    report.option("--force", FORCE_HELP, action="store_true")


def _report(options: Namespace) -> int:
    language, output = options.language, options.output
    target = options.min_kappa and arguments.read_kappa(options.min_kappa, "--min-kappa")
    if output:
        check_target(output, force=options.force, inputs=options.files, ending=".xlsx")
    _, (reading, findings) = questions.answered(options, options.files, _read_and_find)
    if output and findings:
        from xl_kappa.analysis import moderation
        from xl_kappa.xlsx.book import render

        with terminal.progress(Text("Writing {path}…", path=output).say(language)):
            content = render(partial(moderation.fill, reading=reading, findings=findings), language)
            save(output, content, force=options.force, inputs=options.files)
    if options.json:
        criteria = [finding.as_dict() for finding in findings]
        said = [text.say(language) for text in (reading.source, *reading.notes)]
        only = criteria[0] if len(criteria) == 1 else {}
        shared.print_json({**only, **reading.figures, "read": said, "criteria": criteria})
    else:
        print_findings(reading, findings, language)
        if output and findings:
            print(Text("Wrote {path}", path=output).say(language))
    for problem in reading.problems:
        print("xl-kappa:", terminal.printable(problem.say(language)), file=sys.stderr)
    if reading.problems:
        return terminal.FAILED
    short = [each for each in findings if options.min_kappa and not each.reaches(target)]
    if short:
        names = [each.name or Text("Ratings") for each in short]
        falls_short = Text(
            "Kappa falls short of {target:g}: {criteria}.", target=target, criteria=names
        ).say(language)
        print(terminal.printable(falls_short), file=sys.stderr)
    return FALLS_SHORT if short else 0


def _read_and_find(options: Namespace) -> tuple[Reading, list[Finding]]:
    language, weights = options.language, shared.weights(options)
    confidence = arguments.read_confidence(options.confidence)
    level = options.level and arguments.read_level(options.level)
    separator = None if options.codes is None else arguments.read_separator(options.codes)
    for other in ("weights", "scale", "level"):
        if separator and vars(options)[other]:
            raise KappaError(NOT_TOGETHER(one="--codes", other=f"--{other}"))
    request = columns.request(options.files, options)
    request = request._replace(code_separator=separator, reference=options.reference)
    with terminal.progress(
        Text("Reading {files}…", files=[each.name for each in options.files]).say(language)
    ):
        files = open_files(request)
        is_whole = len(files) == 1 and chooses_no_cells(request)
        reading = (is_whole and read_grading(files[0], request)) or read(files, request)
    settings = arguments.Settings(weights or reading.weights, confidence, language)
    with terminal.progress(Text("Counting…").say(language)):
        try:
            return reading, find(reading, request, settings, level)
        except KappaError as error:
            if not reading.has_final_marks:
                raise
            # A grading workbook has final marks even where it has no kappa.
            return reading._replace(problems=[*reading.problems, error.message]), []
