"""How harsh each rater is: least squares on mark = item + rater + error.

The effects add up to zero. Raw means would name the wrong rater when pairs rotate. For m raters,
with x flagging the kᵢ raters of item i:

    qⱼ = Σ(mark − item mean),   L = Σ diag(x) − xxᵀ/kᵢ,   H = (L + 1/m)⁻¹ − 1/m
    effects = Hq,   s² = (within-item SS − qᵀHq) / (N − n − m + 1),   SEⱼ = s√Hⱼⱼ
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from math import sqrt
from operator import mul, sub
from typing import NamedTuple

from xl_kappa.core.estimate import Estimate, with_t_limits
from xl_kappa.core.items import Team
from xl_kappa.core.weights import dot, summed


class Severity(NamedTuple):
    effects: dict[int, Estimate]
    freedom: float
    residual_sd: float | None
    # Each rater's column of C⁻¹, where CCᵀ = L + 1/m.
    factors: dict[int, list[float]]

    def difference_se(self, first: int, second: int) -> float:
        """The standard error of one rater's effect less another's: s√(cᵀHc)."""
        gaps = list(map(sub, self.factors[first], self.factors[second]))
        return (self.residual_sd or 0) * sqrt(dot(gaps, gaps))


def linked_groups(teams: Iterable[Team]) -> list[list[int]]:
    """The raters whom shared items link, directly or through others."""
    groups: list[set[int]] = []
    for raters, _, _ in teams:
        joined = set(raters).union(*(group for group in groups if not group.isdisjoint(raters)))
        groups = [group for group in groups if group.isdisjoint(joined)] + [joined]
    return sorted(map(sorted, groups))


def severity(teams: Sequence[Team], values: Sequence[float], confidence: float) -> Severity:
    """Each rater's effect, with t limits where the items leave any freedom.

    The raters must be one linked group. `values` gives each category's mark.
    """
    raters = sorted({rater for team in teams for rater in team.raters})
    m = len(raters)
    index = {rater: j for j, rater in enumerate(raters)}
    q = [0.0] * m
    squares = 0.0
    freedom = 1.0 - m
    matrix = [[1 / m] * m for _ in raters]
    for team in teams:
        places = [index[rater] for rater in team.raters]
        k = len(team.raters)
        n = sum(team.times)
        marks = [list(map(values.__getitem__, column)) for column in team.columns]
        means = [total / k for total in summed(marks)]
        freedom += n * (k - 1)
        for j, column in zip(places, marks):
            deviations = list(map(sub, column, means))
            counted = list(map(mul, team.times, deviations))
            q[j] += sum(counted)
            squares += dot(counted, deviations)
            matrix[j][j] += n
            for other in places:
                matrix[j][other] -= n / k
    # q adds up to zero, so the 1/m in H leaves Hq as it is.
    effects, columns = _solve(matrix, q)
    factors = dict(zip(raters, columns))
    if freedom < 1:
        return Severity(dict(zip(raters, map(Estimate, effects))), freedom, None, factors)
    sd = sqrt(max(squares - dot(q, effects), 0) / freedom)
    estimates = [
        with_t_limits(effect, sd * sqrt(dot(column, column) - 1 / m), freedom, confidence)
        for effect, column in zip(effects, columns)
    ]
    return Severity(dict(zip(raters, estimates)), freedom, sd, factors)


def _solve(matrix: list[list[float]], right: list[float]) -> tuple[list[float], list[list[float]]]:
    """A⁻¹·right and the columns of C⁻¹, from Cholesky's A = CCᵀ."""
    lower: list[list[float]] = []
    for i, row in enumerate(matrix):
        left: list[float] = []
        for j, above in enumerate(lower):
            left.append((row[j] - dot(left, above)) / above[j])
        lower.append([*left, sqrt(row[i] - dot(left, left))])
    # Column j of C⁻¹, from its diagonal down.
    columns = []
    for j in range(len(lower)):
        column = [1 / lower[j][j]]
        for row in lower[j + 1 :]:
            column.append(-dot(column, row[j:]) / row[-1])
        columns.append(column)
    halfway: list[float] = []
    for row, value in zip(lower, right):
        halfway.append((value - dot(halfway, row)) / row[-1])
    solution = [dot(column, halfway[j:]) for j, column in enumerate(columns)]
    return solution, [[0.0] * j + column for j, column in enumerate(columns)]
