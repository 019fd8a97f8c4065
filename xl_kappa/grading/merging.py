"""What `new --from` starts from: grading workbooks brought together, or marks in plain columns."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from xl_kappa.core.items import BLANK
from xl_kappa.errors import KappaError
from xl_kappa.files.request import Reading, Request
from xl_kappa.grading import tags
from xl_kappa.grading.plan import Plan, RubricLine, Script
from xl_kappa.messages import Language, Text, grading
from xl_kappa.messages import new as words
from xl_kappa.messages.terminal import ROW
from xl_kappa.ratings.ranges import Column
from xl_kappa.ratings.ratings import Ratings
from xl_kappa.ratings.reading import read_ratings
from xl_kappa.ratings.values import Key, fold, read_cell, spelling

_MUST_MATCH = {
    **grading.SETTING_LABELS,
    "grades": grading.GRADES,
    "markers": grading.MARKERS,
    "rubric": grading.CRITERION,
}


def merged(plans: Sequence[Plan]) -> Plan:
    """Copies of one workbook. What only one of them holds is kept, and a conflict is refused."""
    settings: dict[str, Any] = {}
    for name, label in _MUST_MATCH.items():
        values = [getattr(plan, name) for plan in plans]
        given = [each for each in values if each or name not in ("title", "date", "markers")]
        if any((each or None) != (given[0] or None) for each in given):
            raise KappaError(words.OTHER_SETTING(setting=label))
        settings[name] = (given or values)[0]
    return with_scripts(replace(plans[0], **settings), *(plan.scripts for plan in plans[1:]))


def with_scripts(plan: Plan, *lists: Sequence[Script]) -> Plan:
    scripts = {fold(script.known_by): script for script in plan.scripts}
    for script in (script for each in lists for script in each):
        key = fold(script.known_by)
        scripts[key] = _both(scripts[key], script) if key in scripts else script
    return replace(plan, scripts=list(scripts.values()))


def _both(one: Script, other: Script) -> Script:
    def either(what: Text, a: Any, b: Any) -> Any:
        alike = read_cell(a) == read_cell(b) or {fold(spelling(a)), fold(spelling(b))} <= {
            *tags.ABSENT
        }
        if a != "" and b != "" and not alike:
            raise KappaError(
                words.CONFLICT(script=one.known_by, what=what, one=spelling(a), other=spelling(b))
            )
        return b if a == "" else a

    def each(what: Text, a: Sequence[Key], b: Sequence[Key]) -> Sequence[Any]:
        return [either(what, *pair) for pair in zip(a, b, strict=True)] if a and b else a or b

    return Script(
        one.id or other.id,
        either(grading.NAME, one.name, other.name),
        list(map(each, grading.NTH_MARK, one.marks, other.marks)),
        each(grading.MARKERS, one.markers, other.markers),
        either(grading.THIRD_MARK, one.third, other.third),
        either(grading.AGREED_MARK, one.agreed, other.agreed),
        "; ".join(dict.fromkeys(filter(None, (one.comment, other.comment)))),
    )


def from_columns(reading: Reading, request: Request, language: Language) -> Plan:
    """The marks are read, and doubted, as `report` reads them."""
    if any(isinstance(each.marks, Ratings) for each in reading.criteria):
        raise KappaError(words.NOT_FROM_COUNTS)
    columns = [list(each.marks) for each in reading.criteria if not isinstance(each.marks, Ratings)]
    ratings = [
        read_ratings(own, request.scale, {*request.missing, *tags.ABSENT}) for own in columns
    ]
    names = [column.name or "" for column in columns[0]]
    plan = Plan(blind=True, markers=names if all(names) else (), weights="none")
    if len(columns) > 1:
        plan = replace(plan, rubric=[RubricLine(each.name) for each in reading.criteria])
    if not request.scale:
        for each in ratings:
            each.categories.ordered()
        marks = [float(label) for each in ratings for label in each.categories.labels] or [0]
        highest = next((top for top in (10, 100) if max(marks) <= top), max(marks))
        plan = replace(plan, lowest=min(0, *marks), highest=highest)
    # By criterion, rater and item.
    cells = list(map(_as_typed, ratings))
    scripts = []
    for index, number in enumerate(columns[0][0].numbers):
        name = (reading.ids[index] if reading.ids else "") or ROW(number=number).say(language)
        given = [[own[rater][index] for own in cells] for rater in range(len(names))]
        scripts.append(_script(name, given, columns[0], index, in_roles=bool(request.markers)))
    return replace(plan, scripts=scripts)


def _as_typed(ratings: Ratings) -> list[list[Key]]:
    """Each rater's marks as the scale spells them. Of the words for no mark, absent is kept."""
    labels = ratings.categories.labels

    def typed(cell: object, category: int) -> Key:
        is_absent = fold(spelling(cell)) in tags.ABSENT
        return labels[category] if category != BLANK else spelling(cell) if is_absent else ""

    rows = zip(ratings.columns, ratings.by_item(), strict=True)
    return [list(map(typed, column.cells, categories)) for column, categories in rows]


def _script(
    name: str, given: list[list[Key]], columns: list[Column], index: int, *, in_roles: bool
) -> Script:
    """Among many raters, those who marked this script are its first, second and third marker."""
    if len(columns) == 2 and not in_roles:
        return Script(name, marks=given)
    raters = [at for at, marks in enumerate(given) if any(mark != "" for mark in marks)]
    if in_roles:
        # Columns of names say who marked, and the first mark is the one furthest left.
        letters = {
            at: re.findall(r"[A-Z]+(?=\d+$)", str(columns[at].place(index))) for at in raters
        }
        raters.sort(key=lambda at: "".join(letters[at]).rjust(3))
    if len(raters) > (3 if len(given[0]) == 1 else 2):
        raise KappaError(words.TOO_MANY_MARKS(script=name))
    marks = [*(given[at] for at in raters), [], [], []]
    markers = [*(columns[at].name or "" for at in raters), "", ""]
    third = marks[2][0] if marks[2] else ""
    return Script(name, "", marks[:2], markers[:2], third, comment="".join(markers[2:]))
