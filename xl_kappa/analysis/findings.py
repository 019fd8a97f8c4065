"""The reports on what was read from files, for each criterion."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import PurePath
from typing import Any

from xl_kappa.core.items import BLANK
from xl_kappa.errors import DIV0, KappaError
from xl_kappa.files.items import id_key
from xl_kappa.files.joining import NO_SUCH_RATER
from xl_kappa.files.request import CriterionMarks, Reading, Request
from xl_kappa.ratings.codes import NO_CODE, read_codes
from xl_kappa.ratings.options import Settings
from xl_kappa.ratings.places import column_letters
from xl_kappa.ratings.ranges import Column
from xl_kappa.ratings.ratings import NO_ITEMS, Ratings
from xl_kappa.ratings.reading import read_ratings
from xl_kappa.ratings.values import Rows, read_cell, spelling
from xl_kappa.reports.codes import report_codes
from xl_kappa.reports.field_labels import LIMIT_HEADS
from xl_kappa.reports.intraclass import report_icc
from xl_kappa.reports.listings import Verdict, differing
from xl_kappa.reports.notes import SHORT_SCALE
from xl_kappa.reports.pair import report_pair
from xl_kappa.reports.panel import report_panel
from xl_kappa.reports.raters import report_raters
from xl_kappa.reports.report import Report, or_blank
from xl_kappa.reports.wording import band_name
from xl_kappa.text import Language, Text

_LARGEST_JSON_TABLE = 120

WHOSE_BANDS = Text(
    "The bands are those of Landis and Koch (1977). What is good enough depends on the field."
)
TICKS = Text(
    'There is only the mark "{mark}", and blanks. If a blank is a mark too, say which, as in '
    "--blank no."
)


@dataclass
class Finding:
    criterion: str
    columns: Sequence[Column] = ()
    ratings: Ratings | None = None
    # The report that leads, or why this criterion has none.
    report: Report | None = None
    problem: str = ""
    # Further reports, by their names in JSON.
    more: dict[str, Report] = field(default_factory=dict)
    reference: int | None = None
    has_level: bool = False
    code_separator: str | None = None
    to_settle: Collection[int] | None = None

    def reports(self) -> list[Report]:
        return [self.report, *self.more.values()] if self.report else []

    def to_quote(self) -> Report | None:
        """On scores, kappa without weights says little, so the ICC speaks for them."""
        is_long = self.ratings and len(set().union(*self.ratings.given) - {BLANK}) > SHORT_SCALE
        is_kappa = self.field("weights") == "none" and not self.has_level
        return (is_long and is_kappa and self.more.get("icc_report")) or self.report

    def field(self, name: str) -> Any:
        """From the first report that has it."""
        found = (each.fields.get(name) for each in self.reports())
        return next((value for value in found if value is not None), None)

    def reaches(self, target: float) -> bool:
        """Against a reference, every rater must."""
        kappas = [self.report.headline.value if self.report else None]
        if self.report and self.reference is not None:
            kappas = [line.kappa for line in self.field("lines")]
        return all(each is not None and round(each - target, 12) >= 0 for each in kappas)

    @cached_property
    def disagreements(self) -> list[tuple[int, Verdict]]:
        if not self.code_separator:
            found = differing(self.ratings) if self.ratings and self.columns else []
            wanted = None if self.to_settle is None else set(self.to_settle)
            return [each for each in found if wanted is None or each[0] in wanted]
        found = []
        for index, row in enumerate(zip(*(each.cells for each in self.columns), strict=True)):
            texts = tuple("" if read_cell(cell) is None else spelling(cell) for cell in row)
            sets = [{*map(read_cell, text.split(self.code_separator))} for text in texts if text]
            if len({frozenset(each - {None, *NO_CODE}) for each in sets}) > 1:
                found.append((index, Verdict(texts, None)))
        return found

    def counts(self, most_categories: int) -> Ratings | None:
        """Two raters' ratings, if their table holds counts and is no larger than this."""
        ratings = self.ratings
        if not (self.report and ratings and len(ratings.given) == 2) or ratings.are_proportions:
            return None
        return ratings.complete if ratings.complete.size <= most_categories else None

    def as_dict(self) -> dict[str, Any]:
        if not self.report:
            return {"criterion": self.criterion, "kappa": None, "notes": [self.problem]}
        fields = {"criterion": self.criterion, **self.report.as_dict()}
        if pair := self.counts(_LARGEST_JSON_TABLE):
            fields["table"] = {"labels": list(pair.categories.labels), "counts": pair.table.dense()}
        return {**fields, **{name: report.as_dict() for name, report in self.more.items()}}


def find(
    reading: Reading, request: Request, settings: Settings, level: str | None = None
) -> list[Finding]:
    criteria = list(_criteria(reading, request, settings.language))
    findings, undefined = [], []
    for name, marks, scale, to_settle in criteria:
        own = request._replace(scale=request.scale or scale or reading.scale)
        try:
            findings.append(_finding(name, marks, own, settings, level))
            findings[-1].to_settle = to_settle
        except KappaError as error:
            problem = error.message
            if problem is NO_ITEMS and reading.notes:
                problem = Text("{problem} {cause}", problem=problem, cause=reading.notes[-1])
            named = (
                Text("{name}: {problem}", name=name, problem=problem)
                if len(criteria) > 1
                else problem
            )
            # Full agreement on one criterion is no reason to withhold the others.
            undefined.append(KappaError(named, error.code))
            if error.code != DIV0 or "place" in problem.fields:
                raise undefined[-1] from error
            findings.append(Finding(name, problem=problem.say(settings.language)))
    if len(undefined) == len(criteria):
        raise undefined[0]
    return findings


def _criteria(reading: Reading, request: Request, language: Language) -> Iterator[CriterionMarks]:
    """Codes have no line for each rater, so against a reference each has a report of their own."""
    for criterion in reading.criteria:
        name, marks = criterion.name, criterion.marks
        if isinstance(marks, Ratings) or not (request.code_separator and request.reference):
            yield criterion
            continue
        reference = marks[_index_of(request.reference, marks, request)]
        for column in marks:
            pair = Text(
                "{rater} against {reference}", rater=column.name, reference=reference.name
            ).say(language)
            if column is not reference:
                yield CriterionMarks(f"{name} {pair}".strip(), [column, reference])


def _index_of(reference: str, columns: Sequence[Column], request: Request) -> int:
    """By the rater's name, or by what stood for it in the command: a letter, or a file."""
    names = [column.name or column_letters(at) for at, column in enumerate(columns)]
    typed = [] if request.markers else [*request.raters, reference][: len(names)]
    files = [PurePath(path).name for path in request.paths if not request.long]
    for known in (names, typed if request.raters else (), files):
        if len(known) == len(names) and id_key(reference) in (keys := list(map(id_key, known))):
            return keys.index(id_key(reference))
    raise KappaError(NO_SUCH_RATER(name=reference, raters=names))


def _finding(
    name: str,
    marks: Sequence[Column] | Ratings,
    request: Request,
    settings: Settings,
    level: str | None,
) -> Finding:
    ratings, marks = (marks, marks.columns) if isinstance(marks, Ratings) else (None, marks)
    if ratings and not marks:
        for option in ["--reference"] * bool(request.reference) + ["--level"] * bool(level):
            raise KappaError(
                Text(
                    "A table of counts has no columns of raters. Leave out {option}.", option=option
                )
            )
        return Finding(name, (), ratings, report_pair(ratings, settings))
    if separator := request.code_separator:
        report = report_codes(read_codes(marks, separator, request.missing), settings)
        return Finding(name, marks, None, report, code_separator=separator)
    reference = _index_of(request.reference, marks, request) if request.reference else None
    if request.scale or not ratings:
        ratings = read_ratings(marks, request.scale, request.missing)
    used = set().union(*ratings.given)
    if len(used) == 2 and BLANK in used:
        raise KappaError(TICKS(mark=ratings.categories.labels[max(used)]), DIV0)
    found = Finding(name, marks, ratings, reference=reference, has_level=bool(level))
    is_many = len(marks) > 2
    if level or (is_many and reference is None):
        found.report = report_panel(ratings, settings, level)
    elif is_many:
        # Agreement among all would count the reference as one more rater.
        found.report = report_raters(ratings, settings, reference)
        return found
    else:
        found.report = report_pair(ratings, settings)
    if is_many or request.markers or reference is not None:
        try:
            found.more["rater_report"] = report_raters(ratings, settings, reference)
        except KappaError as error:
            if reference is not None:
                raise
            found.problem = error.message.say(settings.language)
    if found.field("icc") is not None:
        with suppress(KappaError):
            found.more["icc_report"] = report_icc(ratings, settings)
    return found


def item_name(reading: Reading, finding: Finding, index: int, language: Language) -> str:
    """Its ID, or else its row."""
    name = reading.ids[index] if reading.ids else ""
    return name or Text("row {number}", number=finding.columns[0].numbers[index]).say(language)


def overview(findings: Sequence[Finding], language: Language) -> Rows:
    """A header, and a row for each criterion. Columns that would be empty are left out."""
    first = next(each.report for each in findings if each.report)
    limits = (head(level=first.confidence * 100) for head in LIMIT_HEADS)
    before = Text("Criterion"), Text("n"), Text("Skipped"), Text("Identical")
    rows: Rows = [[head.say(language) for head in (*before, *limits, Text("Band"), Text("ICC"))]]
    rows[0].insert(len(before), first.measure)
    for each in findings:
        name = each.criterion or Text("Ratings").say(language)
        if not each.report:
            rows.append([name, *[""] * 6, Text("undefined").say(language), ""])
            continue
        value, _, low, high = each.report.headline
        figures = *map(each.field, ("n", "skipped", "identical")), value, low, high
        band = band_name(value).say(language) if each.to_quote() is each.report else None
        rows.append(or_blank(name, *figures, band, each.field("icc")))
    filled = [column for column in zip(*rows, strict=True) if set(column[1:]) != {""}]
    return list(map(list, zip(*filled, strict=True)))
