"""What every source gives: columns in a file, a table of counts and a grading workbook alike."""

from collections.abc import Callable, Collection, Mapping, Sequence
from functools import cached_property, partial
from typing import NamedTuple

from xl_kappa.files.request import Request
from xl_kappa.ratings.options import Weighting
from xl_kappa.ratings.ranges import Column
from xl_kappa.ratings.ratings import Ratings
from xl_kappa.ratings.reading import read_ratings
from xl_kappa.text import Text


class Criterion:
    """One thing that was marked: its name, its ratings and the items' IDs."""

    def __init__(
        self,
        name: str,
        columns: Sequence[Column],
        ids: Sequence[str],
        count_marks: Callable[[], Ratings],
    ) -> None:
        self.name = name
        # One for each rater. A table of counts has none.
        self.columns = columns
        # One for each item, if the items have IDs.
        self.ids = ids
        # The items to settle by a grading workbook's rule. None means all whose marks differ.
        self.to_settle: Collection[int] | None = None
        self._count_marks = count_marks

    @classmethod
    def of_columns(
        cls, name: str, columns: Sequence[Column], ids: Sequence[str], request: Request
    ) -> "Criterion":
        """One whose cells are read by the request's scale and its signs for a missing mark."""
        count_marks = partial(read_ratings, columns, request.scale, request.missing)
        return cls(name, columns, ids, count_marks)

    @classmethod
    def of_ratings(cls, name: str, ratings: Ratings, ids: Sequence[str] = ()) -> "Criterion":
        """One that its source has counted already."""
        return cls(name, ratings.columns, ids, lambda: ratings)

    @cached_property
    def ratings(self) -> Ratings:
        """The marks, counted when they are first needed.

        A refusal then belongs to this criterion alone, and codes are never taken for marks.
        """
        return self._count_marks()


class Reading(NamedTuple):
    """A source's criteria, and its sentences on what was read and left out."""

    source: Text
    criteria: list[Criterion]
    notes: Sequence[Text] = ()
    # The rest is what a grading workbook says of itself.
    weights: Weighting = "none"
    # More fields for the JSON.
    figures: Mapping[str, object] = {}
    # What is wrong in it. The report on the rest is still given.
    problems: Sequence[Text] = ()

    @property
    def has_final_marks(self) -> bool:
        return bool(self.figures)
