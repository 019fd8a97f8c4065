"""The reports on what was read from files, for each criterion."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import PurePath
from typing import Any

from xl_kappa.core.items import BLANK
from xl_kappa.errors import DIV0, KappaError
from xl_kappa.files.criteria import Criterion, Reading
from xl_kappa.files.items import id_key
from xl_kappa.files.joining import NO_SUCH_RATER
from xl_kappa.files.request import Request
from xl_kappa.ratings.codes import NO_CODE, read_codes
from xl_kappa.ratings.options import Settings
from xl_kappa.ratings.places import column_letters
from xl_kappa.ratings.ranges import Column
from xl_kappa.ratings.ratings import NO_ITEMS, Ratings
from xl_kappa.ratings.values import read_cell, spelling
from xl_kappa.reports.codes import report_codes
from xl_kappa.reports.intraclass import report_icc
from xl_kappa.reports.listings import Verdict, differing
from xl_kappa.reports.notes import SHORT_SCALE
from xl_kappa.reports.pair import report_pair
from xl_kappa.reports.panel import report_panel
from xl_kappa.reports.raters import report_raters
from xl_kappa.reports.report import Report
from xl_kappa.text import Language, Text

_LARGEST_JSON_TABLE = 120

TICKS = Text(
    'There is only the mark "{mark}", and blanks. If a blank is a mark too, say which, as in '
    "--blank no."
)


@dataclass
class Finding:
    """The reports on one criterion."""

    criterion: Criterion
    # None for codes, and where kappa is undefined.
    ratings: Ratings | None = None
    # The report that leads, or why this criterion has none.
    report: Report | None = None
    problem: str = ""
    # By their names in JSON.
    further_reports: dict[str, Report] = field(default_factory=dict)
    reference: int | None = None
    has_level: bool = False
    code_separator: str | None = None

    @property
    def name(self) -> str:
        return self.criterion.name

    def title(self, language: Language) -> str:
        """Its name, or a word for a lone criterion that has none."""
        return self.name or Text("Ratings").say(language)

    def reports(self) -> list[Report]:
        return [self.report, *self.further_reports.values()] if self.report else []

    def to_quote(self) -> Report | None:
        """The leading report, or the ICC's on scores, where kappa without weights says little."""
        are_scores = self.ratings and len(set().union(*self.ratings.given) - {BLANK}) > SHORT_SCALE
        is_plain_kappa = self.field("weights") == "none" and not self.has_level
        if are_scores and is_plain_kappa:
            return self.further_reports.get("icc_report", self.report)
        return self.report

    def field(self, name: str) -> Any:
        """Its value in the first report that has it, or None."""
        values = (report.fields.get(name) for report in self.reports())
        return next((value for value in values if value is not None), None)

    def reaches(self, target: float) -> bool:
        """Whether kappa is at least the target. Against a reference, every rater's must be."""
        if not self.report:
            return False
        if self.reference is None:
            kappas = [self.report.headline.value]
        else:
            kappas = [line.kappa for line in self.field("lines")]
        return all(kappa is not None and round(kappa - target, 12) >= 0 for kappa in kappas)

    @cached_property
    def disagreements(self) -> list[tuple[int, Verdict]]:
        """The index and the marks of each item to settle."""
        if self.code_separator:
            return _differing_codes(self.criterion.columns, self.code_separator)
        if not (self.ratings and self.criterion.columns):
            return []
        items = differing(self.ratings)
        if self.criterion.to_settle is None:
            return items
        to_settle = set(self.criterion.to_settle)
        return [(index, verdict) for index, verdict in items if index in to_settle]

    def item_name(self, index: int, language: Language) -> str:
        """The item's ID, or else its row."""
        ids = self.criterion.ids
        if ids and ids[index]:
            return ids[index]
        return Text("row {number}", number=self.criterion.columns[0].numbers[index]).say(language)

    def counts(self, most_categories: int) -> Ratings | None:
        """Two raters' ratings, if their table holds counts and is no larger than this."""
        ratings = self.ratings
        if not (self.report and ratings and len(ratings.given) == 2) or ratings.are_proportions:
            return None
        return ratings.complete if ratings.complete.size <= most_categories else None

    def as_dict(self) -> dict[str, Any]:
        if not self.report:
            return {"criterion": self.name, "kappa": None, "notes": [self.problem]}
        fields = {"criterion": self.name, **self.report.as_dict()}
        if pair := self.counts(_LARGEST_JSON_TABLE):
            fields["table"] = {"labels": list(pair.categories.labels), "counts": pair.table.dense()}
        for name, report in self.further_reports.items():
            fields[name] = report.as_dict()
        return fields


def _differing_codes(columns: Sequence[Column], separator: str) -> list[tuple[int, Verdict]]:
    items = []
    for index, row in enumerate(zip(*(column.cells for column in columns), strict=True)):
        texts = tuple("" if read_cell(cell) is None else spelling(cell) for cell in row)
        code_sets = [{*map(read_cell, text.split(separator))} for text in texts if text]
        if len({frozenset(codes - {None, *NO_CODE}) for codes in code_sets}) > 1:
            items.append((index, Verdict(texts, None)))
    return items


def find(
    reading: Reading, request: Request, settings: Settings, level: str | None = None
) -> list[Finding]:
    """A finding for each criterion. One whose kappa is undefined does not withhold the others."""
    criteria = reading.criteria
    if request.code_separator and request.reference:
        criteria = list(_each_against(request.reference, criteria, request, settings.language))
    findings = []
    undefined = []
    for criterion in criteria:
        try:
            findings.append(_finding(criterion, request, settings, level))
        except KappaError as error:
            problem = error.message
            if problem is NO_ITEMS and reading.notes:
                problem = Text("{problem} {cause}", problem=problem, cause=reading.notes[-1])
            refusal = problem
            if len(criteria) > 1:
                refusal = Text("{name}: {problem}", name=criterion.name, problem=problem)
            # A #DIV/0! that has a place is an error in a cell, and no undefined kappa.
            if error.code != DIV0 or "place" in problem.fields:
                raise KappaError(refusal, error.code) from error
            undefined.append(KappaError(refusal, error.code))
            findings.append(Finding(criterion, problem=problem.say(settings.language)))
    if len(undefined) == len(criteria):
        raise undefined[0]
    return findings


def _each_against(
    reference_name: str, criteria: Sequence[Criterion], request: Request, language: Language
) -> Iterator[Criterion]:
    """A criterion for each rater with the reference, since codes have no line for each rater."""
    for criterion in criteria:
        reference = criterion.columns[_rater_index(reference_name, criterion.columns, request)]
        for column in criterion.columns:
            if column is not reference:
                pair = Text(
                    "{rater} against {reference}", rater=column.name, reference=reference.name
                )
                name = f"{criterion.name} {pair.say(language)}".strip()
                yield Criterion.of_columns(name, [column, reference], criterion.ids, request)


def _rater_index(rater: str, columns: Sequence[Column], request: Request) -> int:
    """Their column, by their name or by what stood for it in the command: a letter, or a file."""
    names = [column.name or column_letters(index) for index, column in enumerate(columns)]
    namings = [names]
    if request.raters and not request.markers:
        namings.append([*request.raters, rater][: len(names)])
    if not request.long:
        namings.append([PurePath(path).name for path in request.paths])
    for naming in namings:
        keys = list(map(id_key, naming))
        if len(keys) == len(names) and id_key(rater) in keys:
            return keys.index(id_key(rater))
    raise KappaError(NO_SUCH_RATER(name=rater, raters=names))


def _finding(
    criterion: Criterion, request: Request, settings: Settings, level: str | None
) -> Finding:
    if not criterion.columns:
        return _on_counts(criterion, request, settings, level)
    if request.code_separator:
        codes = read_codes(criterion.columns, request.code_separator, request.missing)
        report = report_codes(codes, settings)
        return Finding(criterion, report=report, code_separator=request.code_separator)
    return _on_marks(criterion, request, settings, level)


def _on_counts(
    criterion: Criterion, request: Request, settings: Settings, level: str | None
) -> Finding:
    if request.reference or level:
        option = "--reference" if request.reference else "--level"
        raise KappaError(
            Text("A table of counts has no columns of raters. Leave out {option}.", option=option)
        )
    return Finding(criterion, criterion.ratings, report_pair(criterion.ratings, settings))


def _on_marks(
    criterion: Criterion, request: Request, settings: Settings, level: str | None
) -> Finding:
    reference = None
    if request.reference:
        reference = _rater_index(request.reference, criterion.columns, request)
    ratings = criterion.ratings
    used = set().union(*ratings.given)
    if len(used) == 2 and BLANK in used:
        raise KappaError(TICKS(mark=ratings.categories.labels[max(used)]), DIV0)
    finding = Finding(criterion, ratings, reference=reference, has_level=bool(level))
    is_panel = len(criterion.columns) > 2
    if level or (is_panel and reference is None):
        finding.report = report_panel(ratings, settings, level)
    elif is_panel:
        # Agreement among all would count the reference as one more rater.
        finding.report = report_raters(ratings, settings, reference)
        return finding
    else:
        finding.report = report_pair(ratings, settings)
    if is_panel or request.markers or reference is not None:
        try:
            finding.further_reports["rater_report"] = report_raters(ratings, settings, reference)
        except KappaError as error:
            if reference is not None:
                raise
            finding.problem = error.message.say(settings.language)
    if finding.field("icc") is not None:
        with suppress(KappaError):
            finding.further_reports["icc_report"] = report_icc(ratings, settings)
    return finding
