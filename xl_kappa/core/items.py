"""Any number of raters' counts: how many items got each set of ratings."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import compress
from typing import NamedTuple

from xl_kappa.core.weights import Weights

# In place of a category, where a rater left an item out. It sorts before them all.
BLANK = -1

# The categories that one item got, in rising order, whoever gave them.
Profile = tuple[int, ...]

# More than these would slow a long scale down, and hardly move its interval.
_MOST_PADDED_CATEGORIES = 12


class Team(NamedTuple):
    """The items that just these raters rated: each one's categories, and how often a row came."""

    raters: Sequence[int]
    columns: Sequence[Sequence[int]]
    times: Sequence[float]


def teams(columns: Sequence[Sequence[int]], counts: Sequence[float]) -> list[Team]:
    """The items with two ratings or more, by who rated them."""
    if counts and not any(BLANK in column for column in columns):
        return [Team(range(len(columns)), columns, counts)]
    rows_of: dict[tuple[bool, ...], list[int]] = defaultdict(list)
    for index, rated in enumerate(zip(*(map(BLANK.__ne__, column) for column in columns))):
        rows_of[rated].append(index)
    all_teams = []
    for rated, rows in rows_of.items():
        raters = list(compress(range(len(columns)), rated))
        if len(raters) > 1:
            given = [[columns[rater][row] for row in rows] for rater in raters]
            all_teams.append(Team(raters, given, [counts[row] for row in rows]))
    return all_teams


class Items:
    """`counts[i]` items got the categories in row i of `columns`, which has one list per rater."""

    def __init__(
        self, columns: Sequence[Sequence[int]], counts: Sequence[float], size: int
    ) -> None:
        self.columns = columns
        self.counts = counts
        self.size = size
        merged: dict[Profile, float] = defaultdict(int)
        for row, count in zip(map(tuple, map(sorted, zip(*columns))), counts):
            merged[row] += count
        self.profiles = {row[row.count(BLANK) :]: count for row, count in merged.items()}
        self.profiles.pop((), None)
        self.rated = sum(self.profiles.values())
        self.pairable = sum([count for profile, count in self.profiles.items() if len(profile) > 1])
        self._disagreements: dict[Weights, dict[Profile, float]] = {}

    def rows(self) -> Iterator[tuple[tuple[int, ...], float]]:
        return zip(zip(*self.columns), self.counts)

    @cached_property
    def shares(self) -> list[float]:
        """πₖ, each category's share of the ratings, with every rated item counting the same."""
        summed = [0.0] * self.size
        for profile, count in self.profiles.items():
            part = count / len(profile)
            for category in profile:
                summed[category] += part
        return [total / self.rated for total in summed]

    @cached_property
    def pairable_totals(self) -> list[float]:
        """How often each category was given to an item with two ratings or more."""
        summed: list[float] = [0] * self.size
        for profile, count in self.profiles.items():
            if len(profile) > 1:
                for category in profile:
                    summed[category] += count
        return summed

    def disagreements(self, weights: Weights) -> dict[Profile, float]:
        """dᵢ, the mean disagreement of two of an item's ratings, where it has two."""
        if weights not in self._disagreements:
            self._disagreements[weights] = {
                profile: weights.across(profile, profile) / (m * (m - 1))
                for profile in self.profiles
                if (m := len(profile)) > 1
            }
        return self._disagreements[weights]

    def observed(self, weights: Weights) -> float:
        """Dₒ, the mean of dᵢ."""
        by_profile = self.disagreements(weights).items()
        return sum([self.profiles[profile] * d for profile, d in by_profile]) / self.pairable

    @cached_property
    def padded(self) -> Items:
        """These items and two more, one unanimous and one split, each spread over the categories.

        The split is between the first category and the last, the second and the last but one, and
        so on, since a small sample often holds none of the gross slips that the raters make.
        """
        used = [category for category, share in enumerate(self.shares) if share]
        if len(used) < 2:
            used = list(range(self.size))
        kept = min(len(used), _MOST_PADDED_CATEGORIES)
        used = [used[step * (len(used) - 1) // max(kept - 1, 1)] for step in range(kept)]
        # The unanimous rows come first, then the split ones. Raters take sides in turn.
        sides = used + used, used + used[::-1]
        fullest = min(zip(*self.columns), key=lambda row: row.count(BLANK))
        raters = [rater for rater, category in enumerate(fullest) if category != BLANK]
        added = {rater: sides[turn % 2] for turn, rater in enumerate(raters)}
        columns = [
            [*column, *added.get(rater, [BLANK] * 2 * kept)]
            for rater, column in enumerate(self.columns)
        ]
        return Items(columns, [*self.counts, *[1 / kept] * 2 * kept], self.size)
