"""Any number of raters' counts: how many items got each set of ratings."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import Optional

from xl_kappa.core.table import Table
from xl_kappa.core.weights import Profile

# One item: each rater's category, or None where that rater left it out.
Row = tuple[Optional[int], ...]


def profile_of(row: Iterable[int | None]) -> Profile:
    times: dict[int, int] = {}
    for category in row:
        if category is not None:
            times[category] = times.get(category, 0) + 1
    return tuple(sorted(times.items()))


def profiles_of(rows: Iterable[tuple[Row, float]]) -> dict[Profile, float]:
    profiles: dict[Profile, float] = {}
    for row, count in rows:
        profile = profile_of(row)
        profiles[profile] = profiles.get(profile, 0) + count
    return profiles


class Items:
    """The items with any rating, and the totals that every coefficient starts from."""

    def __init__(self, profiles: Mapping[Profile, float], size: int) -> None:
        self.profiles = profiles
        self.size = size
        self.groups: list[tuple[Profile, int, float]] = []
        self.by_ratings: dict[int, float] = defaultdict(int)
        # For each number of ratings an item has, how often each category was given.
        self.totals: dict[int, list[float]] = {}
        for profile, count in profiles.items():
            ratings = 0
            for _, times in profile:
                ratings += times
            if not ratings:
                continue
            self.groups.append((profile, ratings, count))
            self.by_ratings[ratings] += count
            totals = self.totals.get(ratings) or self.totals.setdefault(ratings, [0] * size)
            for category, times in profile:
                totals[category] += count * times
        self.rated = sum(self.by_ratings.values())
        self.pairable = self.rated - self.by_ratings.get(1, 0)

    @classmethod
    def of(cls, table: Table, *, with_lone: bool) -> Items:
        rows: list[tuple[Row, float]] = [((a, b), count) for a, b, count in table.filled()]
        if with_lone:
            rows += [((category,), count) for category, count in enumerate(table.lone) if count]
        return cls(profiles_of(rows), len(table.rows))

    def shares(self) -> list[float]:
        """Each category's share of the ratings, every item counting the same."""
        parts = [[total / ratings for total in totals] for ratings, totals in self.totals.items()]
        return [sum(category) / self.rated for category in zip(*parts)]

    def pairable_totals(self) -> list[float]:
        parts = [totals for ratings, totals in self.totals.items() if ratings > 1]
        return [sum(category) for category in zip(*parts)]

    def extra_rows(self, raters: int) -> list[tuple[Row, float]]:
        """Two more items, one unanimous and one split, each spread over the used categories."""
        used = [category for category, share in enumerate(self.shares()) if share]
        used = used if len(used) > 1 else list(range(self.size))
        return [
            (tuple((category, other)[rater % 2] for rater in range(raters)), 1 / len(used))
            for category, neighbour in zip(used, used[1:] + used[:1])
            for other in (category, neighbour)
        ]

    def padded(self) -> Items:
        profiles = profiles_of(self.extra_rows(max(self.by_ratings)))
        for profile, count in self.profiles.items():
            profiles[profile] = profiles.get(profile, 0) + count
        return Items(profiles, self.size)
