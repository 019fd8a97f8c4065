"""What a user asks of some files, and what is read from them."""

from collections.abc import Collection, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from xl_kappa.ratings.options import Weighting
from xl_kappa.ratings.ranges import Column
from xl_kappa.ratings.ratings import Ratings
from xl_kappa.ratings.scale import Scale
from xl_kappa.ratings.values import MISSING, Key
from xl_kappa.text import Text


class Request(NamedTuple):
    """Each field is one option of `report`, and a column is given by its header or letter."""

    paths: Sequence[Path] = ()
    # Choose the rows.
    sheets: Sequence[str] = ()
    area: str | None = None
    transpose: bool = False
    has_header: bool | None = None
    where: Sequence[tuple[str, str]] = ()
    # No option: `new` sets it, since a last row with a long name and no marks is no footnote there.
    are_students: bool = False
    # Name the item.
    ids: Sequence[str] = ()
    by_row: bool = False
    keep: str | None = None
    # Name the rater.
    raters: Sequence[str] = ()
    markers: Sequence[str] = ()
    long: Sequence[str] = ()
    reference: str | None = None
    # Choose the marks.
    criteria: Sequence[str] = ()
    code_separator: str | None = None
    blank: str | None = None
    scale: Scale | None = None
    missing: Collection[Key] = MISSING


class CriterionMarks(NamedTuple):
    name: str
    # One column per rater, or what has been read already, such as a table of counts.
    marks: Sequence[Column] | Ratings
    # A grading workbook has a scale for each, and its own rule for which items are to settle.
    scale: Scale | None = None
    to_settle: Collection[int] | None = None


class Reading(NamedTuple):
    source: Text
    criteria: list[CriterionMarks]
    # One for each item, if the items have IDs.
    ids: Sequence[str] = ()
    notes: Sequence[Text] = ()
    # What a grading workbook says of itself.
    scale: Scale | None = None
    weights: Weighting = "none"
    # More fields for the JSON.
    figures: Mapping[str, object] = {}
    # What is wrong in a grading workbook. The report on the rest is still given.
    problems: Sequence[Text] = ()
