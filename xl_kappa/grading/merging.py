"""Brings grading workbooks together, such as two markers' copies. A conflict is refused."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, TypeVar

from xl_kappa.errors import KappaError
from xl_kappa.grading import audit, tags, vocabulary
from xl_kappa.grading.check import fault_on_setup
from xl_kappa.grading.labels import GRADES, NTH_MARK
from xl_kappa.grading.plan import Plan, Script
from xl_kappa.grading.rule import outcomes
from xl_kappa.grading.scheme import as_number, word_key
from xl_kappa.grading.settings import SETTINGS
from xl_kappa.grading.statuses import Status
from xl_kappa.grading.stored import NO_ID, REPEATED_ID, StoredWorkbook
from xl_kappa.grading.stored_words import AGREED_MARK
from xl_kappa.ratings.values import Key, spelling
from xl_kappa.text import Text

Cell = TypeVar("Cell", bound=Key)

_MUST_MATCH = {
    **{tag: setting.label for tag, setting in SETTINGS.items()},
    "grades": GRADES,
    "markers": Text("Markers"),
    "rubric": Text("Criterion"),
}
# One copy may leave these empty.
_OPTIONAL = (*(tag for tag, setting in SETTINGS.items() if setting.is_text), "markers")


def carried_over(workbooks: Sequence[StoredWorkbook]) -> tuple[Plan, list[Text]]:
    """One plan with all that the workbooks hold, and what to say of it."""
    plans = list(map(_whole_plan, workbooks))
    settings: dict[str, Any] = {}
    for name, label in _MUST_MATCH.items():
        values = [getattr(plan, name) for plan in plans]
        if name in _OPTIONAL:
            values = [value for value in values if value] or values
        if any((value or None) != (values[0] or None) for value in values):
            raise KappaError(
                Text(
                    "The workbooks differ in “{setting}”. Make their Setup sheets the same.",
                    setting=label,
                )
            )
        settings[name] = values[0]
    plan = with_scripts(replace(plans[0], **settings), *(plan.scripts for plan in plans[1:]))
    return plan, [sentence for workbook in workbooks for sentence in _what_changes(workbook)]


def _whole_plan(workbook: StoredWorkbook) -> Plan:
    """With the scripts that only a marker's sheet has. Each script must be one row."""
    if workbook.nameless:
        raise KappaError(NO_ID(place=workbook.nameless[0]))
    seen = set()
    for script, place in zip(workbook.plan.scripts, workbook.places, strict=False):
        if not script.key:
            raise KappaError(NO_ID(place=place))
        if script.key in seen:
            raise KappaError(REPEATED_ID(script=script.known_by, place=place))
        seen.add(script.key)
    scripts = [*workbook.plan.scripts, *workbook.unlisted]
    if twice := [script for script in scripts if script.is_marked_twice]:
        raise KappaError(audit.fault_of(twice[0], Status.MARKED_TWICE))
    return replace(workbook.plan, scripts=scripts)


def _what_changes(workbook: StoredWorkbook) -> list[Text]:
    if workbook.version == 1:
        if not workbook.has_counts:
            return []
        left_behind = Text(
            "The table on its Counts sheet has no place here. The examples workbook has "
            "that calculator."
        )
        return [left_behind]
    if fault := fault_on_setup(workbook.plan):
        return [fault]
    if differing := audit.differing_marks(workbook, outcomes(workbook.plan)):
        changed = Text("Final marks that change, as the new workbook follows the rule: {count}.")
        return [changed(count=len(differing)), *differing]
    if workbook.version < tags.FORMAT and workbook.plan.scripts and not workbook.final_marks:
        uncalculated = Text(
            "The older workbook stores no final marks, so the new ones were not compared."
        )
        return [uncalculated]
    return []


def with_scripts(plan: Plan, *lists: Sequence[Script]) -> Plan:
    """The plan with these scripts added, or joined to those of the same ID."""
    scripts = {script.key: script for script in plan.scripts}
    for script in (script for listed in lists for script in listed):
        known = scripts.get(script.key)
        scripts[script.key] = joined(known, script) if known else script
    return replace(plan, scripts=list(scripts.values()))


def joined(one: Script, other: Script) -> Script:
    """Two rows for one script as one. What only one of them holds is kept."""

    def either(what: Text, a: Cell, b: Cell) -> Cell:
        if a != "" and b != "" and _meaning(a) != _meaning(b):
            raise KappaError(
                Text(
                    '{script} has both "{one}" and "{other}" under “{what}”. Correct one of the '
                    "files.",
                    script=one.known_by,
                    what=what,
                    one=spelling(a),
                    other=spelling(b),
                )
            )
        return b if a == "" else a

    def either_of_each(what: Text, a: Sequence[Cell], b: Sequence[Cell]) -> Sequence[Cell]:
        return [either(what, *pair) for pair in zip(a, b, strict=True)] if a and b else a or b

    return Script(
        one.id or other.id,
        either(Text("Name"), one.name, other.name),
        list(map(either_of_each, NTH_MARK, one.marks, other.marks)),
        either_of_each(Text("Markers"), one.markers, other.markers),
        either(Text("Third mark"), one.third, other.third),
        either(AGREED_MARK, one.agreed, other.agreed),
        "; ".join(dict.fromkeys(filter(None, (one.comment, other.comment)))),
    )


def _meaning(cell: Key) -> Key:
    number, text = as_number(cell), word_key(cell)
    if number is not None:
        return number
    return vocabulary.ABSENT[0] if text in vocabulary.ABSENT else text
