"""`report`: from files of ratings to a moderation report."""

import sys
from argparse import Namespace
from functools import partial

from xl_kappa.analysis import terminal
from xl_kappa.analysis.findings import Finding, find
from xl_kappa.analysis.printing import print_findings
from xl_kappa.cli import questions, values
from xl_kappa.cli.options import FALLS_SHORT, request_of
from xl_kappa.cli.output import print_json
from xl_kappa.errors import KappaError
from xl_kappa.files.reading import NOT_TOGETHER, chooses_no_cells, open_files, read
from xl_kappa.files.request import Reading
from xl_kappa.files.saving import check_target, save
from xl_kappa.grading.report import read_grading
from xl_kappa.ratings import options as arguments
from xl_kappa.text import Text


def run(options: Namespace) -> int:
    language, output = options.language, options.output
    target = options.min_kappa and arguments.read_kappa(options.min_kappa, "--min-kappa")
    if output:
        check_target(output, force=options.force, inputs=options.files, ending=".xlsx")
    reading, findings = questions.answered(options, options.files, _read_and_find)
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
        print_json({**only, **reading.figures, "read": said, "criteria": criteria})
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
        names = [each.criterion or Text("Ratings") for each in short]
        falls_short = Text(
            "Kappa falls short of {target:g}: {criteria}.", target=target, criteria=names
        ).say(language)
        print(terminal.printable(falls_short), file=sys.stderr)
    return FALLS_SHORT if short else 0


def _read_and_find(options: Namespace) -> tuple[Reading, list[Finding]]:
    language, weights = options.language, values.weights(options.weights)
    confidence = arguments.read_confidence(options.confidence)
    level = options.level and arguments.read_level(options.level)
    separator = None if options.codes is None else arguments.read_separator(options.codes)
    for other in ("weights", "scale", "level"):
        if separator and vars(options)[other]:
            raise KappaError(NOT_TOGETHER(one="--codes", other=f"--{other}"))
    request = request_of(options.files, options)
    request = request._replace(code_separator=separator, reference=options.reference)
    with terminal.progress(
        Text("Reading {files}…", files=[each.name for each in options.files]).say(language)
    ):
        files = open_files(request)
        is_whole = len(files) == 1 and chooses_no_cells(request)
        reading = (is_whole and read_grading(files[0])) or read(files, request)
    settings = arguments.Settings(weights or reading.weights, confidence, language)
    with terminal.progress(Text("Counting…").say(language)):
        try:
            return reading, find(reading, request, settings, level)
        except KappaError as error:
            if not reading.figures:
                raise
            # A grading workbook has final marks even where it has no kappa.
            return reading._replace(problems=[*reading.problems, error.message]), []
