"""How much each two categories disagree: 0 for the same one, `largest` at the most."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from operator import mul

from xl_kappa.core.exact import as_integers
from xl_kappa.core.table import Line, Table

# One item's ratings: each category that it got, and how many times.
Profile = tuple[tuple[int, int], ...]


def dot(left: Iterable[float], right: Iterable[float]) -> float:
    total: float = sum(map(mul, left, right))
    return total


class Weights:
    """A kind of weights needs only `along`; it overrides the rest where it has a shortcut."""

    size: int
    largest: float

    def along(self, category: int, others: Iterable[int]) -> list[float]:
        """The disagreement of one category with each of the others."""
        raise NotImplementedError

    def against(self, totals: Sequence[float]) -> list[float]:
        """For each category, its summed disagreement with ratings that have these totals."""
        everyone = range(self.size)
        return [dot(totals, self.along(category, everyone)) for category in everyone]

    def within(self, profile: Profile) -> float:
        """The summed disagreement of all ordered pairs of one item's ratings."""
        categories, times = zip(*profile)
        return sum([count * dot(times, self.along(each, categories)) for each, count in profile])

    def transposed(self) -> Weights:
        return self

    def over(self, lines: Iterable[Line]) -> float:
        """The summed disagreement of the counts in these rows of a table."""
        return sum([dot(counts, self.along(a, others)) for a, others, counts in lines])

    def of_table(self, table: Table) -> float:
        return self.over(table.lines())


class Unweighted(Weights):
    largest = 1

    def __init__(self, size: int) -> None:
        self.size = size

    def along(self, category: int, others: Iterable[int]) -> list[float]:
        return [other != category for other in others]

    def against(self, totals: Sequence[float]) -> list[float]:
        everything = sum(totals)
        return [everything - total for total in totals]

    def within(self, profile: Profile) -> float:
        ratings = agreeing = 0
        for _, times in profile:
            ratings += times
            agreeing += times * times
        return ratings * ratings - agreeing

    def of_table(self, table: Table) -> float:
        return table.n - table.agreed()


class _Spaced(Weights):
    """Weights that come from the categories' places on a line."""

    power: int

    def __init__(self, values: Sequence[float]) -> None:
        places, _ = as_integers(values)
        lowest = min(places)
        self.places = [place - lowest for place in places]
        self.size = len(places)
        self.largest = max(self.places) ** self.power


class Linear(_Spaced):
    power = 1

    def along(self, category: int, others: Iterable[int]) -> list[float]:
        places, here = self.places, self.places[category]
        return [abs(places[other] - here) for other in others]

    def against(self, totals: Sequence[float]) -> list[float]:
        # Ratings below a place count towards it and those above against it.
        count, moment = -sum(totals), -dot(totals, self.places)
        summed: list[float] = [0] * self.size
        for place, category in sorted(zip(self.places, range(self.size))):
            summed[category] = place * count - moment
            count += 2 * totals[category]
            moment += 2 * totals[category] * place
        return summed


class Quadratic(_Spaced):
    power = 2

    def along(self, category: int, others: Iterable[int]) -> list[float]:
        places, here = self.places, self.places[category]
        return [(gap := places[other] - here) * gap for other in others]

    def against(self, totals: Sequence[float]) -> list[float]:
        count, moments = sum(totals), list(map(mul, totals, self.places))
        first, second = sum(moments), dot(moments, self.places)
        return [count * place * place - 2 * first * place + second for place in self.places]

    def within(self, profile: Profile) -> float:
        count = first = second = 0
        for category, times in profile:
            place = self.places[category]
            count += times
            first += times * place
            second += times * place * place
        return 2 * (count * second - first * first)


class Ratio(Weights):
    """Krippendorff's ratio metric, for values of zero or more."""

    largest = 1

    def __init__(self, values: Sequence[float]) -> None:
        self.values = values
        self.size = len(values)

    def along(self, category: int, others: Iterable[int]) -> list[float]:
        values, here = self.values, self.values[category]
        return [
            ((there - here) / (there + here)) ** 2 if (there := values[other]) != here else 0
            for other in others
        ]


class Matrix(Weights):
    def __init__(self, rows: Sequence[Sequence[float]], largest: float) -> None:
        self.rows = rows
        self.size = len(rows)
        self.largest = largest

    @classmethod
    def of(cls, rows: Sequence[Sequence[float]]) -> Matrix:
        """From agreement weights (ones on the diagonal) or disagreement weights (zeros)."""
        size = len(rows)
        cells, largest = as_integers(cell for row in rows for cell in row)
        if rows[0][0] == 1:
            cells = [largest - cell for cell in cells]
        else:
            largest = max(cells)
        return cls([cells[start : start + size] for start in range(0, len(cells), size)], largest)

    def along(self, category: int, others: Iterable[int]) -> list[float]:
        return list(map(self.rows[category].__getitem__, others))

    def transposed(self) -> Weights:
        return Matrix(list(zip(*self.rows)), self.largest)
