"""`Ratings`, which every input becomes: columns of marks and tables of counts alike."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import compress, repeat
from typing import Any

from xl_kappa.core.items import BLANK, Items, Team, teams
from xl_kappa.core.table import Table
from xl_kappa.errors import DIV0, KappaError
from xl_kappa.ratings.categories import Categories
from xl_kappa.ratings.labels import Labels
from xl_kappa.ratings.ranges import Column
from xl_kappa.ratings.tally import Tally
from xl_kappa.text import Text

NO_ITEMS = Text(
    "No item has two ratings, so there is no agreement to measure. Check the selection."
)


@dataclass
class Ratings:
    """`counts[i]` items got the categories in row i of `given`, which has one list per rater."""

    categories: Categories
    given: Sequence[Sequence[int]]
    counts: Sequence[int]
    names: Sequence[str | None] = (None, None)
    # None for a bare table, whose categories are only positions.
    labels: Labels | None = None
    # The cells, item by item, and each cell's category. A table has none.
    columns: Sequence[Column] = ()
    category_of: Mapping[Any, int] = field(default_factory=dict)
    # A table of proportions has a kappa, but no n.
    are_proportions: bool = False
    # The columns are roles, such as first and second marker, that several people take.
    raters_rotate: bool = False

    @classmethod
    def of(cls, tally: Tally, labels: Labels) -> Ratings:
        """The tally's rows, with each cell's category in place of the cell."""
        categories, category_of = labels.categorised()
        given = [list(map(category_of.__getitem__, cells)) for cells in tally.cells]
        names = [column.name for column in labels.columns]
        return cls(categories, given, tally.counts, names, labels, labels.columns, category_of)

    @property
    def size(self) -> int:
        """The number of categories."""
        return len(self.categories.labels)

    def by_item(self) -> list[list[int]]:
        """Each rater's category for every item, in the order of the cells."""
        # An array's NaN is a new object each time, which no dict finds again.
        category_of = self.category_of.get
        return [list(map(category_of, column.cells, repeat(BLANK))) for column in self.columns]

    def refuse_no_items(self) -> None:
        if all(row.count(BLANK) > len(row) - 2 for row in zip(*self.given)):
            raise KappaError(NO_ITEMS, DIV0)

    @cached_property
    def items(self) -> Items:
        self.refuse_no_items()
        return Items(self.given, self.counts, self.size)

    @cached_property
    def teams(self) -> list[Team]:
        self.refuse_no_items()
        return teams(self.given, self.counts)

    @cached_property
    def complete(self) -> Ratings:
        """The items that everyone rated. Without a scale, only their marks are categories."""
        if not any(BLANK in column for column in self.given):
            return self
        kept = [BLANK not in row for row in zip(*self.given)]
        given = [list(compress(column, kept)) for column in self.given]
        categories = self.categories
        used = sorted(set().union(*given))
        if not categories.on_scale and len(used) < self.size:
            categories = categories.only(used)
            new_index = dict(zip(used, range(len(used))))
            given = [list(map(new_index.__getitem__, column)) for column in given]
        counts = list(compress(self.counts, kept))
        return replace(self, categories=categories, given=given, counts=counts, columns=())

    @cached_property
    def table(self) -> Table:
        """Two raters' table, over the categories of `complete`."""
        self.refuse_no_items()
        complete = self.complete
        return Table(complete.given[0], complete.given[1], complete.counts, complete.size)

    def between(self, first: int, second: int) -> Table:
        """The table of the items that two of the raters share, over all the categories."""
        rows, columns = self.given[first], self.given[second]
        if BLANK not in rows and BLANK not in columns:
            return Table(rows, columns, self.counts, self.size)
        shared = [a != BLANK and b != BLANK for a, b in zip(rows, columns)]
        return Table(
            list(compress(rows, shared)),
            list(compress(columns, shared)),
            list(compress(self.counts, shared)),
            self.size,
        )
