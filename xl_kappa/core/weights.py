"""d(a, b), the disagreement of two categories: 0 for the same one, and `largest` at the most."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import reduce
from itertools import repeat
from math import comb
from operator import add, mul, ne, sub

from xl_kappa.core.exact import as_integers


def dot(left: Iterable[float], right: Iterable[float]) -> float:
    total: float = sum(map(mul, left, right))
    return total


def summed(columns: Sequence[Sequence[float]]) -> Sequence[float]:
    """The sum of each row."""
    return reduce(lambda sums, column: list(map(add, sums, column)), columns)


class Weights:
    """A kind of weights needs only `between`. It overrides the rest where it has a shortcut."""

    size: int
    largest: float

    def between(self, first: Iterable[int], second: Iterable[int]) -> Iterable[float]:
        """d(a, b) of each two categories that stand side by side."""
        raise NotImplementedError

    def against(self, totals: Sequence[float]) -> list[float]:
        """For each category a, the sum over b of totals[b]·d(a, b)."""
        every = range(self.size)
        return [dot(totals, self.between(repeat(a), every)) for a in every]

    def across(self, first: Sequence[int], second: Sequence[int]) -> float:
        """The sum of d(a, b) over every a of the first ratings and every b of the second."""
        times = Counter(second)
        return sum(
            count * dot(times.values(), self.between(repeat(a), times))
            for a, count in Counter(first).items()
        )

    def squared(self) -> Weights:
        every = range(self.size)
        return Matrix([[d * d for d in self.between(repeat(a), every)] for a in every])

    def transposed(self) -> Weights:
        return self


class Unweighted(Weights):
    """d = 1 for any two different categories."""

    largest = 1

    def __init__(self, size: int) -> None:
        self.size = size

    def between(self, first: Iterable[int], second: Iterable[int]) -> Iterable[float]:
        return map(ne, first, second)

    def against(self, totals: Sequence[float]) -> list[float]:
        everything = sum(totals)
        return [everything - total for total in totals]

    def across(self, first: Sequence[int], second: Sequence[int]) -> float:
        return len(first) * len(second) - sum(map(Counter(second).get, first, repeat(0)))

    def squared(self) -> Weights:
        return self


class _Spaced(Weights):
    """d = |x − y| to a power, for categories at places x and y on a line."""

    power: int

    def __init__(self, values: Sequence[float]) -> None:
        places, _ = as_integers(values)
        lowest = min(places)
        self.places = [place - lowest for place in places]
        self.size = len(places)
        self.largest = max(self.places) ** self.power

    def _placed(self, categories: Iterable[int]) -> Iterable[int]:
        return map(self.places.__getitem__, categories)


class Linear(_Spaced):
    power = 1

    def between(self, first: Iterable[int], second: Iterable[int]) -> Iterable[float]:
        return map(abs, map(sub, self._placed(first), self._placed(second)))

    def against(self, totals: Sequence[float]) -> list[float]:
        # Going up the line, each category's ratings change sides, from y − x to x − y.
        count = -sum(totals)
        moment = -dot(totals, self.places)
        summed: list[float] = [0] * self.size
        for place, category in sorted(zip(self.places, range(self.size))):
            summed[category] = place * count - moment
            count += 2 * totals[category]
            moment += 2 * totals[category] * place
        return summed

    def across(self, first: Sequence[int], second: Sequence[int]) -> float:
        xs, ys = sorted(self._placed(first)), sorted(self._placed(second))
        return _summed_gaps(sorted(xs + ys)) - _summed_gaps(xs) - _summed_gaps(ys)

    def squared(self) -> Weights:
        return Quadratic(self.places)


def _summed_gaps(rising: Sequence[int]) -> float:
    """The sum of all gaps. The ith of n places is the higher i times, and the lower n − 1 − i."""
    return dot(rising, range(1 - len(rising), len(rising), 2))


class Quadratic(_Spaced):
    power = 2

    def between(self, first: Iterable[int], second: Iterable[int]) -> Iterable[float]:
        gaps = list(map(sub, self._placed(first), self._placed(second)))
        return map(mul, gaps, gaps)

    def against(self, totals: Sequence[float]) -> list[float]:
        # The binomial expansion of (x − y) to an even power, by Horner's rule in x.
        summed = [sum(totals)] * self.size
        for order in range(1, self.power + 1):
            totals = list(map(mul, totals, self.places))
            term = (-1) ** order * comb(self.power, order) * sum(totals)
            summed = [so_far * x + term for so_far, x in zip(summed, self.places)]
        return summed

    def across(self, first: Sequence[int], second: Sequence[int]) -> float:
        xs, ys = list(self._placed(first)), list(self._placed(second))
        return len(ys) * dot(xs, xs) + len(xs) * dot(ys, ys) - 2 * sum(xs) * sum(ys)

    def squared(self) -> Weights:
        return _Quartic(self.places)


class _Quartic(Quadratic):
    power = 4
    across = Weights.across

    def between(self, first: Iterable[int], second: Iterable[int]) -> Iterable[float]:
        return [d * d for d in super().between(first, second)]


class Ratio(Weights):
    """d = ((x − y) / (x + y))², Krippendorff's ratio metric, for values of zero or more."""

    largest = 1

    def __init__(self, values: Sequence[float]) -> None:
        self.values = values
        self.size = len(values)

    def between(self, first: Iterable[int], second: Iterable[int]) -> Iterable[float]:
        pairs = zip(map(self.values.__getitem__, first), map(self.values.__getitem__, second))
        return [((x - y) / (x + y)) ** 2 if x != y else 0 for x, y in pairs]


class Matrix(Weights):
    """d = rows[a][b], where a is the first rater's category."""

    def __init__(self, rows: Sequence[Sequence[float]], largest: float | None = None) -> None:
        self.rows = rows
        self.size = len(rows)
        self.largest = largest or max(map(max, rows))

    @classmethod
    def of(cls, rows: Sequence[Sequence[float]]) -> Matrix:
        """The matrix for agreement weights (ones on the diagonal) or disagreement ones (zeros)."""
        size = len(rows)
        cells, unit = as_integers(cell for row in rows for cell in row)
        largest = None
        if rows[0][0] == 1:
            cells = [unit - cell for cell in cells]
            largest = unit
        return cls([cells[start : start + size] for start in range(0, len(cells), size)], largest)

    def between(self, first: Iterable[int], second: Iterable[int]) -> Iterable[float]:
        return [self.rows[a][b] for a, b in zip(first, second)]

    def transposed(self) -> Weights:
        return Matrix(list(zip(*self.rows)), self.largest)
