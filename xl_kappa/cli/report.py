"""`report`: from files of ratings to a moderation report."""

import sys
from argparse import Namespace
from functools import partial

from xl_kappa.analysis import terminal
from xl_kappa.analysis.composing import compose
from xl_kappa.analysis.document import Document
from xl_kappa.analysis.findings import Finding, find
from xl_kappa.cli import questions, values
from xl_kappa.cli.options import FALLS_SHORT, request_of
from xl_kappa.cli.output import complain, print_json
from xl_kappa.errors import KappaError
from xl_kappa.files.criteria import Reading
from xl_kappa.files.reading import NOT_TOGETHER, chooses_no_cells, open_files, read
from xl_kappa.files.request import Request
from xl_kappa.files.saving import check_target, save
from xl_kappa.grading.report import read_grading
from xl_kappa.ratings import options as arguments
from xl_kappa.text import Language, Text


def run(given: Namespace) -> int:
    language = given.language
    target = arguments.read_kappa(given.min_kappa, "--min-kappa") if given.min_kappa else None
    if given.output:
        check_target(given.output, force=given.force, inputs=given.files, ending=".xlsx")
    reading, findings = questions.answered(given, given.files, _read_and_find)
    document = _write_workbook(reading, findings, given) if given.output and findings else None
    if given.json:
        _print_json(reading, findings, language)
    elif document:
        terminal.draw(document.brief, language)
        print(Text("Wrote {path}", path=given.output).say(language))
    else:
        terminal.draw(compose(reading, findings, language, for_workbook=False).brief, language)
    for problem in reading.problems:
        complain(problem, language)
    if reading.problems:
        return terminal.FAILED
    if target is None:
        return 0
    return _check_kappas(findings, target, language)


def _read_and_find(given: Namespace) -> tuple[Reading, list[Finding]]:
    language = given.language
    weights = values.weights(given.weights)
    confidence = arguments.read_confidence(given.confidence)
    level = arguments.read_level(given.level) if given.level else None
    separator = None if given.codes is None else arguments.read_separator(given.codes)
    for name in ("weights", "scale", "level"):
        if separator and vars(given)[name]:
            raise KappaError(NOT_TOGETHER(one="--codes", other=f"--{name}"))
    request = request_of(given.files, given)
    request = request._replace(code_separator=separator, reference=given.reference)
    names = [path.name for path in given.files]
    with terminal.progress(Text("Reading {files}…", files=names).say(language)):
        reading = _read(request)
    settings = arguments.Settings(weights or reading.weights, confidence, language)
    with terminal.progress(Text("Counting…").say(language)):
        try:
            return reading, find(reading, request, settings, level)
        except KappaError as error:
            if not reading.has_final_marks:
                raise
            # Its final marks are given even where there is no kappa.
            return reading._replace(problems=[*reading.problems, error.message]), []


def _read(request: Request) -> Reading:
    files = open_files(request)
    if len(files) == 1 and chooses_no_cells(request):
        return read_grading(files[0], request) or read(files, request)
    return read(files, request)


def _write_workbook(reading: Reading, findings: list[Finding], given: Namespace) -> Document:
    """The document, after saving it as a workbook."""
    # XlsxWriter is slow to import.
    from xl_kappa.analysis import workbook
    from xl_kappa.xlsx.book import render

    language = given.language
    with terminal.progress(Text("Writing {path}…", path=given.output).say(language)):
        document = compose(reading, findings, language, for_workbook=True)
        content = render(partial(workbook.draw, document=document), language)
        save(given.output, content, force=given.force, inputs=given.files)
    return document


def _print_json(reading: Reading, findings: list[Finding], language: Language) -> None:
    criteria = [finding.as_dict() for finding in findings]
    sentences = [sentence.say(language) for sentence in (reading.source, *reading.notes)]
    lone_criterion = criteria[0] if len(criteria) == 1 else {}
    print_json({**lone_criterion, **reading.figures, "read": sentences, "criteria": criteria})


def _check_kappas(findings: list[Finding], target: float, language: Language) -> int:
    """The exit status, after naming any criteria that fall short of the target."""
    short = [finding.title(language) for finding in findings if not finding.reaches(target)]
    if not short:
        return 0
    warning = Text("Kappa falls short of {target:g}: {criteria}.", target=target, criteria=short)
    print(terminal.printable(warning.say(language)), file=sys.stderr)
    return FALLS_SHORT
