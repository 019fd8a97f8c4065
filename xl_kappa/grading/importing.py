"""A plan from plain files of marks. Each mark stays with the marker who gave it."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from math import isclose

from xl_kappa.core.items import BLANK
from xl_kappa.errors import KappaError
from xl_kappa.files.items import OTHER_ORDER, id_key
from xl_kappa.files.joining import (
    KEPT,
    NO_RATER,
    NO_SUCH_RATER,
    ONE_RATER_OR_TWO,
    RATERS_LEFT_OUT,
    in_reading_order,
    lookalikes,
)
from xl_kappa.files.reading import Chosen
from xl_kappa.files.request import Request
from xl_kappa.grading import vocabulary
from xl_kappa.grading.class_list import is_summary
from xl_kappa.grading.file_rows import Extras, FileRow, Given, read_rows
from xl_kappa.grading.merging import joined
from xl_kappa.grading.plan import Plan, RubricLine, Script
from xl_kappa.ratings.ranges import Column
from xl_kappa.ratings.ratings import Ratings
from xl_kappa.ratings.reading import read_ratings
from xl_kappa.ratings.values import Key, fold, read_cell, spelling
from xl_kappa.text import Language, Text, some

# With fewer rows of marks, one column may be the sum of the others by chance.
_FEWEST_ROWS_FOR_A_TOTAL = 3

THREE_MARKS = Text(
    '"{script}" has marks from {raters}, and a workbook takes two. Name the third marker with '
    "--third, or choose two with --raters."
)
IS_THE_TOTAL = Text(
    '"{name}" is the total of other columns, and the workbook would add it in again. Leave it out '
    "of --criteria, or name it alone."
)
TWO_ROWS = Text(
    '"{script}" is in both {first} and {second}. Correct the ID, add an --id that tells them '
    "apart, or say with --keep which row counts."
)
NOT_ON_THE_SCALE = Text(
    '"{script}": {fault}. Correct it, or give a scale that holds it, as in --scale 0-100:0.5.'
)


def from_columns(chosen: Chosen, extras: Extras, language: Language) -> tuple[Plan, list[Text]]:
    """The plan, and what to say of the files."""
    request = chosen.request
    rows, criteria, notes = read_rows(chosen, extras)
    marking = _Marking(rows, chosen, extras, len(criteria))
    by_script = _rows_by_script(rows, request, notes)
    scripts, pairs = zip(
        *(marking.script(its_rows, language) for its_rows in by_script), strict=True
    )
    # The marks are read, and doubted, as `report` reads them.
    missing = {*request.missing, *vocabulary.ABSENT}
    ratings = [
        read_ratings(
            [_column(pairs, marker, index, request) for marker in (0, 1)], request.scale, missing
        )
        for index in range(len(criteria))
    ]
    # By criterion, marker and script.
    cells = list(map(_as_typed, ratings))
    _refuse_a_total(criteria, cells)
    plan = Plan(
        blind=True,
        markers=marking.markers,
        rubric=[RubricLine(name) for name in criteria],
        weights="none",
    )
    if request.scale:
        plan = plan.with_scale(list(request.scale.labels.values()))
    else:
        plan = _with_a_scale_that_fits(plan, ratings)
        notes.append(
            Text(
                "With no --scale, the marks are taken to run from {lowest} to {highest}.",
                lowest=float(plan.lowest),
                highest=float(plan.highest),
            )
        )
    scripts = tuple(
        script._replace(
            marks=[[criterion[marker][index] for criterion in cells] for marker in (0, 1)],
            third=_settling_mark(script.third, plan, request),
            agreed=_settling_mark(script.agreed, plan, request),
        )
        for index, script in enumerate(scripts)
    )
    return replace(plan, scripts=scripts), [*notes, *marking.notes]


def _rows_by_script(
    rows: Sequence[FileRow], request: Request, notes: list[Text]
) -> list[list[FileRow]]:
    """A script has a row for each rater, or one for all. A further row may be another student."""
    by_script: dict[str, dict[str | None, FileRow]] = {}
    repeated: dict[str, None] = {}
    for row in rows:
        by_rater = by_script.setdefault(row.key, {})
        rater = id_key(row.given[0].rater) if len(row.given) == 1 else None
        if rater in by_rater:
            places = {
                "script": row.script.known_by,
                "first": by_rater[rater].place,
                "second": row.place,
            }
            if not row.has_id:
                raise KappaError(
                    Text(
                        '"{script}" is in both {first} and {second}, and may be two students. '
                        "Give the scripts IDs, or tell the names apart.",
                        **places,
                    )
                )
            if not request.keep:
                raise KappaError(TWO_ROWS(**places))
            repeated[row.script.known_by] = None
        if rater not in by_rater or request.keep == "last":
            by_rater[rater] = row
    if repeated and request.keep:
        kept = KEPT[request.keep]
        notes.append(kept(count=len(repeated), ids=some(list(repeated))))
    return [list(by_rater.values()) for by_rater in by_script.values()]


class _Marking:
    """Who the markers are, and which of a script's marks is its first, second and third."""

    def __init__(self, rows: Sequence[FileRow], chosen: Chosen, extras: Extras, size: int) -> None:
        request, self._size = chosen.request, size
        self.notes: list[Text] = []
        # In a row with all the marks, their columns say which is which.
        self._is_by_column = not (request.long or chosen.raters) and len(rows[0].given) == 2
        self._has_marker_columns = bool(request.markers)
        names = self._names(rows, request)
        self._third = None
        if extras.third and (request.long or chosen.raters):
            self._third = id_key(extras.third)
            if self._third not in names and all(row.script.third == "" for row in rows):
                raise KappaError(NO_SUCH_RATER(name=extras.third, raters=[*names.values()]))
        self._order = [key for key in self._wanted(names, request) if key != self._third]
        self.markers = [names[key] for key in self._order if names[key]]
        if len(self.markers) < len(self._order):
            self.markers = []

    def _names(self, rows: Sequence[FileRow], request: Request) -> dict[str, str]:
        """Each rater's name as it was first written, by its key."""
        given = [marks for row in rows for marks in row.given]
        names: dict[str, str] = {}
        for marks in given:
            names.setdefault(id_key(marks.rater), marks.rater)
        if not (request.long or request.markers):
            return names
        for marks in given:
            if not marks.rater and _has_marks(marks):
                raise KappaError(NO_RATER(place=marks.places[0]))
        names.pop("", None)
        times: dict[str, float] = dict(
            Counter(id_key(marks.rater) for marks in given if marks.rater)
        )
        slip = None if request.long and request.raters else next(lookalikes(times), None)
        if slip:
            place = next(marks.places[0] for marks in given if id_key(marks.rater) == slip[0])
            one, other = (names[key] for key in slip)
            raise KappaError(ONE_RATER_OR_TWO(place=place, one=one, other=other))
        return names

    def _wanted(self, names: dict[str, str], request: Request) -> list[str]:
        if not (request.long or request.markers):
            return list(names)
        if not (request.long and request.raters):
            return sorted(names, key=in_reading_order)
        wanted = list(dict.fromkeys(map(id_key, request.raters)))
        for name in request.raters:
            if id_key(name) not in names:
                raise KappaError(NO_SUCH_RATER(name=name, raters=[*names.values()]))
        if others := [names[key] for key in names if key not in (*wanted, self._third)]:
            self.notes.append(RATERS_LEFT_OUT(raters=others))
        return wanted

    def script(self, rows: Sequence[FileRow], language: Language) -> tuple[Script, list[Given]]:
        """The script without its two marks, and those marks as they were given."""
        script = rows[0].script
        for row in rows[1:]:
            if id_key(row.script.id) != id_key(script.id) and row.script.id and script.id:
                raise KappaError(OTHER_ORDER(name=row.script.id))
            script = joined(script, row.script)
        if not script.known_by:
            number = rows[0].place.row + 1
            script = script._replace(id=Text("row {number}", number=number).say(language))
        given = [marks for row in rows for marks in row.given]
        for marks in given:
            if id_key(marks.rater) == self._third and _has_marks(marks):
                script = joined(script, self._third_mark(script, marks))
        pair = given if self._is_by_column else self._pair(script, given)
        if self._has_marker_columns or len(self._order) > 2:
            script = script._replace(markers=tuple(marks.rater for marks in pair))
        return script, pair

    def _third_mark(self, script: Script, given: Given) -> Script:
        if self._size > 1:
            raise KappaError(
                Text(
                    'With a rubric, the third mark of "{script}" is one total. Put it in a column '
                    "of its own, and name that with --third.",
                    script=script.known_by,
                )
            )
        return Script(script.id, third=spelling(given.cells[0]), comment=given.rater)

    def _pair(self, script: Script, given: Sequence[Given]) -> list[Given]:
        nothing = Given("", [""] * self._size, [""] * self._size)
        marked = [
            marks for marks in given if _has_marks(marks) and id_key(marks.rater) in self._order
        ]
        if len(marked) > 2:
            raters = [marks.rater or marks.places[0] for marks in marked]
            raise KappaError(THREE_MARKS(script=script.known_by, raters=raters))
        if not self._has_marker_columns:
            marked.sort(key=lambda marks: self._order.index(id_key(marks.rater)))
        if len(marked) == 1 and len(self._order) == 2 and id_key(marked[0].rater) == self._order[1]:
            return [nothing, *marked]
        return [*marked, nothing, nothing][:2]


def _has_marks(given: Given) -> bool:
    return any(read_cell(cell) is not None for cell in given.cells)


def _column(
    pairs: Sequence[Sequence[Given]], marker: int, criterion: int, request: Request
) -> Column:
    """One marker's cells for one criterion."""
    cells, places = [], [pair[marker].places[criterion] for pair in pairs]
    for pair, place in zip(pairs, places, strict=True):
        cell = pair[marker].cells[criterion]
        if isinstance(cell, str) and cell.strip().endswith("%") and not _lists(request, cell):
            raise KappaError(
                Text(
                    '"{value}" in {place} has a percent sign. Write the mark without it.',
                    value=cell,
                    place=place,
                )
            )
        is_blank = place and request.blank is not None and read_cell(cell) is None
        cells.append(request.blank if is_blank else cell)
    return Column(cells, places.__getitem__, range(len(cells)))


def _lists(request: Request, cell: object) -> bool:
    return bool(request.scale and request.scale.lists(cell))


def _as_typed(ratings: Ratings) -> list[list[Key]]:
    """Each rater's marks as the scale spells them. Of the words for no mark, absent is kept."""
    labels = ratings.categories.labels

    def typed(cell: object, category: int) -> Key:
        if category != BLANK:
            return labels[category]
        return spelling(cell) if fold(spelling(cell)) in vocabulary.ABSENT else ""

    rows = zip(ratings.columns, ratings.by_item(), strict=True)
    return [list(map(typed, column.cells, categories)) for column, categories in rows]


def _settling_mark(cell: Key, plan: Plan, request: Request) -> Key:
    """A third or an agreed mark. The rule checks it later, as it may lie between steps."""
    meaning, text = read_cell(cell), spelling(cell)
    is_absent = fold(text) in vocabulary.ABSENT
    if meaning is None or (meaning in request.missing and not (is_absent or _lists(request, cell))):
        return ""
    is_number = isinstance(meaning, float) and not text.endswith("%")
    return meaning if is_number and (not plan.is_words or _lists(request, cell)) else text


def _with_a_scale_that_fits(plan: Plan, ratings: Sequence[Ratings]) -> Plan:
    for criterion in ratings:
        criterion.categories.ordered()  # Refuses words, which need their order.
    marks = [float(label) for criterion in ratings for label in criterion.categories.labels] or [0]
    highest = next((top for top in (10, 100) if max(marks) <= top), max(marks))
    return replace(plan, lowest=min(0, *marks), highest=highest)


def _refuse_a_total(criteria: Sequence[str], cells: Sequence[Sequence[Sequence[Key]]]) -> None:
    """The workbook adds the criteria up, so their total would count twice."""
    if len(criteria) == 1:
        return
    by_criterion = [[*first, *second] for first, second in cells]
    numbers = [
        [cell for cell in row if isinstance(cell, float)] for row in zip(*by_criterion, strict=True)
    ]
    complete = [row for row in numbers if len(row) == len(criteria) and any(row)]
    can_tell = len(criteria) > 2 and len(complete) >= _FEWEST_ROWS_FOR_A_TOTAL
    for index, name in enumerate(criteria):
        is_the_sum = can_tell and all(isclose(2 * row[index], sum(row)) for row in complete)
        if is_the_sum or is_summary(name):
            raise KappaError(IS_THE_TOTAL(name=name))
