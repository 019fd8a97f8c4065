"""Sets what a workbook holds against the rule: its faults, and the final marks that it stores."""

from collections.abc import Iterator, Sequence
from math import isclose

from xl_kappa.grading.plan import Script
from xl_kappa.grading.rule import Outcome
from xl_kappa.grading.scheme import word_key
from xl_kappa.grading.statuses import REMEDIES, Status
from xl_kappa.grading.stored import StoredWorkbook
from xl_kappa.ratings.places import Place
from xl_kappa.ratings.values import Key
from xl_kappa.text import Text

_NO_MARK = Text("no mark")


def fault_of(script: Script, status: Status, place: Place | None = None) -> Text:
    """A sentence that names the script, its fault and the remedy."""
    who = f'"{script.known_by}"' if script.known_by else ""
    if place:
        who = f"{who} ({place})" if who else str(place)
    sentence = Text("{who}: {fault}. {remedy}")
    return sentence(who=who, fault=status.value, remedy=REMEDIES[status])


def faults(workbook: StoredWorkbook, outcomes: Sequence[Outcome]) -> Iterator[Text]:
    """A sentence for each row that the workbook does not count."""
    for script, place, outcome in zip(
        workbook.plan.scripts, workbook.places, outcomes, strict=True
    ):
        if outcome.status in REMEDIES:
            yield fault_of(script, outcome.status, place)
    for script in workbook.unlisted:
        yield fault_of(script, Status.NOT_ON_MARKS)
    for place in workbook.nameless:
        yield fault_of(Script(""), Status.NO_ID, place)


def differing_marks(workbook: StoredWorkbook, outcomes: Sequence[Outcome]) -> list[Text]:
    """For each script whose stored final mark is not the rule's: who it is, and both marks."""
    scripts = workbook.plan.scripts
    right = {script.key: outcome.final for script, outcome in zip(scripts, outcomes, strict=True)}
    names = {script.key: script.known_by for script in scripts}
    wrong: dict[str, Key] = {}
    for stored in workbook.final_marks:
        listed = {key for key, _ in stored}
        left_off = [(key, "") for key in right if key not in listed]
        for key, mark in (*stored, *left_off):
            if not _is_same(mark, right.get(key, "")):
                wrong.setdefault(key, mark)
    sentence = Text('"{script}" has {stored} in the workbook, and {right} by the rule.')
    return [
        sentence(script=names.get(key, key), stored=_said(mark), right=_said(right.get(key, "")))
        for key, mark in wrong.items()
    ]


def _is_same(one: Key, other: Key) -> bool:
    if isinstance(one, str) or isinstance(other, str):
        return word_key(one) == word_key(other)
    return isclose(one, other, abs_tol=1e-9)


def _said(mark: Key) -> object:
    return _NO_MARK if mark == "" else mark
