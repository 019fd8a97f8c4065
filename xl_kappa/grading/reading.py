"""Reads a grading workbook of either format back into a plan, from its typed cells alone."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from xl_kappa.errors import KappaError
from xl_kappa.files.sheets import File, Sheet
from xl_kappa.grading import tags
from xl_kappa.grading.plan import Grade, Plan, RubricLine, Script
from xl_kappa.grading.rule import Rule
from xl_kappa.messages import LANGUAGES, Language, Text, examples, grading, working
from xl_kappa.messages import new as words
from xl_kappa.ratings.options import read_weights
from xl_kappa.ratings.scale import read_scale
from xl_kappa.ratings.values import Key, fold, read_cell, spelling

# Every tag is this near the top of its sheet.
_TOP_ROWS = 100
_OLD_DEFAULT_NAMES = ("Overall", "Nota global")
_SHEET_TAGS = (tags.SETUP, tags.MARKS, *tags.MARKER_SHEETS, tags.OLD_SETUP, *tags.OLD_RATERS)


class Found(NamedTuple):
    plan: Plan
    # Of its Setup sheet.
    language: Language = "en"
    # IDs that have marks on a marker's sheet, but are not on Marks. The plan ends with them.
    unlisted: Sequence[str] = ()
    # Format 1 settled each criterion: its name, and each script's agreed mark for it.
    agreed_each: Sequence[tuple[str, Sequence[Key]]] = ()
    # Format 1 also had a sheet to type a table of counts into.
    has_counts: bool = False


class _Tagged(NamedTuple):
    """A sheet, and the row that its tag is in."""

    sheet: Sheet
    top: int

    def records(self, id_tag: str, start: int, wanted: Sequence[object]) -> Iterator[list[Any]]:
        """From `start` rows below the tag: each row's ID and wanted cells, unless all are empty."""
        heads = self.sheet.rows[self.top]
        if any(tag not in heads and tag != tags.COMMENT for tag in wanted):
            raise KappaError(words.ALTERED(path=self.sheet.path))
        columns = [heads.index(tag) if tag in heads else None for tag in (id_tag, *wanted)]
        for number, row in enumerate(self.sheet.rows[start:], start + 1):
            cells = ["" if column is None else _typed(row[column]) for column in columns]
            if any(cell != "" for cell in cells):
                yield [self.sheet.place(number, columns[0] or 0), *cells]


def _typed(cell: object) -> Key:
    return float(cell) if isinstance(cell, (int, float)) else spelling(cell)


def _in_any_language(*texts: Text) -> set[str]:
    return {fold(text.say(language)) for text in texts for language in LANGUAGES}


def read_plan(file: File) -> Found | None:
    """None if it is no grading workbook."""
    hidden_working = _in_any_language(working.RULES, working.WORKING, working.STATISTICS)
    names = [name for name in file.names if fold(name) not in hidden_working]
    if len(names) == len(file.names):
        names = file.visible if len(file.visible) > 2 else []
    sheets, tagged = list(map(file.sheet, names)), {}
    for sheet in sheets:
        for top, row in enumerate(sheet.rows[:_TOP_ROWS]):
            for tag in filter(_SHEET_TAGS.__contains__, row):
                if tag in tagged:
                    raise KappaError(words.ALTERED(path=file.path))
                tagged[tag] = _Tagged(sheet, top)
    try:
        if tagged.keys() & {tags.OLD_SETUP, *tags.OLD_RATERS}:
            return _format_1(tagged, sheets)
        return _format_2(tagged) if tagged else None
    except (KeyError, IndexError, StopIteration) as error:
        raise KappaError(words.ALTERED(path=file.path)) from error


def _by_id(records: Iterator[list[Any]]) -> dict[str, list[Any]]:
    """Each record is its place, its ID, and its other cells."""
    found: dict[str, list[Any]] = {}
    for place, known_by, *cells in records:
        key = fold(spelling(known_by))
        if not key or key in found:
            problem = words.REPEATED_ID if key else words.NO_ID
            raise KappaError(problem(place=place, script=spelling(known_by)))
        found[key] = [spelling(known_by), *cells]
    return found


def _settings(setup: Sheet) -> Plan:
    heads, first_column = setup.rows[0], [row[0] for row in setup.rows]
    if tags.LISTS not in first_column:
        raise KeyError(tags.LISTS)
    rows = [dict(zip(heads, map(_typed, row), strict=True)) for row in setup.rows]
    typed = {row[tags.SETUP]: row[tags.VALUE] for row in rows}
    listed = rows[first_column.index(tags.LISTS) + 1 :]

    def number(cell: Key, setting: object, *, needed: bool = False) -> Any:
        if isinstance(cell, float) or (cell == "" and not needed):
            return None if cell == "" else cell
        raise KappaError(grading.BAD_NUMBER(setting=setting))

    values: dict[str, Any] = {}
    for tag, label in grading.SETTING_LABELS.items():
        text = spelling(typed[tag])
        if choices := grading.CHOICES.get(tag):
            picked = [
                name for name, said in choices.items() if fold(text) in _in_any_language(said)
            ]
            if not picked:
                raise KappaError(grading.BAD_CHOICE(setting=label))
            values[tag] = picked[0]
        elif tag in ("title", "date"):
            values[tag] = text
        elif values["kind"] == "numbers" or tag not in ("lowest", "highest", "step"):
            values[tag] = number(typed[tag], label, needed=tag not in ("step", "target"))
    grades = [
        Grade(row[tags.GRADE], None)
        if values["kind"] == "words"
        else Grade(row[tags.GRADE], number(row[tags.LOWEST], grading.GRADE_FROM, needed=True))
        for row in listed
        if row[tags.GRADE] != ""
    ]
    rubric = [
        RubricLine(
            spelling(row[tags.CRITERION]),
            number(row[tags.HIGHEST], grading.OUT_OF),
            number(row[tags.WEIGHT], grading.WEIGHT),
        )
        for row in sorted(listed, key=lambda row: str(row.get(tags.NUMBER)).zfill(9))
        if row.get(tags.NUMBER)
    ]
    markers = [spelling(row[tags.MARKER]) for row in listed if row[tags.MARKER] != ""]
    return Plan(markers=markers, grades=grades, rubric=rubric, **values)


def _format_2(tagged: dict[str, _Tagged]) -> Found:
    plan, record = _settings(tagged[tags.SETUP].sheet), tagged[tags.MARKS]
    size = len(plan.rubric) or 1
    wanted = [[tags.mark(marker, number) for number in range(size)] for marker in (0, 1)]
    for each in tagged.values():
        _refuse_marks_on_headings(each, plan)
    blind = tags.MARKER_SHEETS[0] in tagged or wanted[0][0] not in record.sheet.rows[record.top]
    columns = [tags.NAME, *tags.MARKERS, tags.THIRD, tags.AGREED, tags.COMMENT]
    columns += [] if blind else [*wanted[0], *wanted[1]]
    records = record.records(tags.MARKS, record.top + 2, columns)
    # Markers' names or a comment alone do not make a script.
    rows = _by_id(
        [place, cells[0] or cells[1], *cells]
        for place, *cells in records
        if any(map(spelling, [*cells[:2], *cells[4:6], *cells[7:]]))
    )
    scripts = {
        key: Script(
            spelling(code),
            spelling(name),
            (marks[:size], marks[size:]),
            (spelling(first), spelling(second)),
            third,
            agreed,
            spelling(comment),
        )
        for key, (_, code, name, first, second, third, agreed, comment, *marks) in rows.items()
    }
    unlisted = []
    for marker, tag in enumerate(tags.MARKER_SHEETS if blind else ()):
        own = tagged[tag]
        for key, (code, *given) in _by_id(own.records(tag, own.top + 2, wanted[marker])).items():
            if any(mark != "" for mark in given):
                unlisted += [] if key in scripts else [code]
                script = scripts.get(key, Script(code))
                both = (given, script.marks[1]) if marker == 0 else (script.marks[0], given)
                scripts[key] = script._replace(marks=both)
    is_spanish = any(grading.TITLE.es in row for row in tagged[tags.SETUP].sheet.rows)
    plan = replace(plan, blind=blind, scripts=list(scripts.values()))
    return Found(plan, "es" if is_spanish else "en", unlisted)


def _refuse_marks_on_headings(own: _Tagged, plan: Plan) -> None:
    scale = {fold(spelling(grade.name)) for grade in plan.grades}
    for tag, heading in zip(*own.sheet.rows[own.top : own.top + 2], strict=False):
        is_a_mark = isinstance(heading, (int, float)) or fold(str(heading)) in scale
        if is_a_mark and tag in (tags.mark(0, 0), tags.mark(1, 0)):
            raise KappaError(grading.ON_HEADINGS(sheet=own.sheet.name))


def _format_1(tagged: dict[str, _Tagged], sheets: list[Sheet]) -> Found:
    """Setup has a tag in column A and its value in C. A rater's marks are under their numbers."""
    settings: dict[str, list[Key]] = defaultdict(list)
    for row in tagged[tags.OLD_SETUP].sheet.rows:
        settings[row[0]].append(_typed(row[2]))
    criteria, scale = list(map(spelling, settings["criterion"])), read_scale(settings["mark"])
    if not (criteria and scale and len(settings["rater"]) == 2):
        raise KeyError(tags.OLD_SETUP)
    target = read_cell(settings["target"][0])
    numbered = (working.CRITERION(number=at).say() for at in range(1, len(criteria) + 1))
    plan = Plan(
        blind=True,
        markers=list(filter(None, map(spelling, settings["rater"]))),
        rubric=[
            RubricLine(name or default) for name, default in zip(criteria, numbered, strict=True)
        ],
        weights=str(read_weights(settings["weights"][0])),
        target=target if isinstance(target, float) else None,
    ).with_scale(list(scale.labels.values()))
    if len(criteria) == 1:
        plan = replace(
            plan, rubric=(), title="" if criteria[0] in _OLD_DEFAULT_NAMES else criteria[0]
        )
    raters = []
    for tag in tags.OLD_RATERS:
        own = tagged[tag]
        start = next(at for at, row in enumerate(own.sheet.rows) if row[0] == "criteria") + 2
        # Columns with no number over them were free for notes.
        heads = [head or (None, at) for at, head in enumerate(own.sheet.rows[own.top])]
        own = own._replace(sheet=own.sheet._replace(rows=[heads, *own.sheet.rows[1:]]))
        wanted = [*range(1, len(criteria) + 1), *(head for head in heads if type(head) is tuple)]
        records, end = own.records(tag, start, wanted), len(criteria) + 2
        raters.append(_by_id(each for each in records if any(map(spelling, each[1:end]))))
    settled = _old_agreed_marks(sheets)
    rule, size, scripts, agreed_each = Rule(plan), len(criteria), [], []
    for key in {**raters[0], **raters[1], **settled}:
        rows = [each.get(key, [""] * (size + 1)) for each in (*raters, settled)]
        first, second, agreed = (row[1 : size + 1] for row in rows)
        notes = [spelling(cell) for row in rows for cell in row[size + 1 :] if cell != ""]
        script = Script(rows[0][0] or rows[1][0] or rows[2][0], marks=(first, second))
        if size > 1:
            notes += [
                f"{c}: {spelling(m)}" for c, m in zip(criteria, agreed, strict=True) if m != ""
            ]
        total = _agreed_total(rule, script, agreed) if size > 1 else agreed[0]
        scripts.append(script._replace(agreed=total, comment="; ".join(notes)))
        agreed_each.append(agreed)
    counts = [each for each in sheets if fold(each.name) in _in_any_language(examples.COUNTS_SHEET)]
    typed = (cell for each in counts for row in each.rows[4:16] for cell in row[1:13])
    has_counts = any(isinstance(cell, (int, float)) for cell in typed)
    by_name = [(name, [own[at] for own in agreed_each]) for at, name in enumerate(criteria)]
    return Found(replace(plan, scripts=scripts), agreed_each=by_name, has_counts=has_counts)


def _old_agreed_marks(sheets: list[Sheet]) -> dict[str, list[Any]]:
    """Format 1 has no tag on this sheet, so it is known by its headings."""
    heading = _in_any_language(grading.AGREED_MARK)
    for sheet in sheets:
        for top, row in enumerate(sheet.rows[:_TOP_ROWS]):
            if columns := [at for at, cell in enumerate(row) if fold(str(cell)) in heading]:
                records = (
                    [sheet.place(number, 0), *(_typed(cells[at]) for at in (0, *columns))]
                    for number, cells in enumerate(sheet.rows[top + 1 :], top + 2)
                )
                return _by_id(each for each in records if any(map(spelling, each[2:])))
    return {}


def _agreed_total(rule: Rule, script: Script, agreed: Sequence[Key]) -> Key:
    """The total, if some criterion has an agreed mark and the markers agree on all the others."""
    try:
        first, second, settled = (rule.marks(script, cells) for cells in (*script.marks, agreed))
    except KappaError:
        return ""  # The new workbook points out a mark that is off the scale.
    each = [
        s if s is not None else a if a == b else None
        for a, b, s in zip(first, second, settled, strict=True)
    ]
    total = rule.total(each)
    if total is None or all(mark is None for mark in settled):
        return ""
    return rule.label(total)
