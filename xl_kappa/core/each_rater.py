"""How each rater stands to the rest, or to a reference: their shift, their scatter and kappa."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from xl_kappa.core import standing
from xl_kappa.core.cohen import Cohen
from xl_kappa.core.differences import Differences
from xl_kappa.core.estimate import Estimate
from xl_kappa.core.items import Team
from xl_kappa.core.severity import Severity, severity
from xl_kappa.core.standing import Standing
from xl_kappa.core.table import Table
from xl_kappa.core.weights import Weights, summed


class Line(NamedTuple):
    n: float
    kappa: Estimate | None
    # These two are None for categories with no order.
    severity: Estimate | None = None
    sd: float | None = None


class Lines(NamedTuple):
    by_rater: dict[int, Line]
    standing: Standing
    erratic: list[int]
    residual_sd: float | None = None


def against_the_rest(
    teams: Sequence[Team], weights: Weights, values: Sequence[float] | None, confidence: float
) -> Lines:
    """Each rater's line against the others, and who stands out.

    The raters must be one linked group. `values` holds each category's mark, if it has one.
    """
    fit = severity(teams, values, confidence) if values else None
    lines = {}
    misses = {}
    for rater, (gaps, times) in sorted(_gaps_from_the_rest(teams, values, fit).items()):
        kappa = Cohen(_beside_the_rest(rater, teams, weights.size), weights).kappa
        line = Line(sum(times), None if kappa is None else Estimate(kappa))
        if fit:
            _, sd = standing.mean_and_sd(gaps, times)
            line = line._replace(severity=fit.effects[rater], sd=sd)
        lines[rater] = line
        misses[rater] = list(map(abs, gaps)), times
    erratic = standing.missing_most(misses, confidence)
    if not fit:
        return Lines(lines, Standing({}), erratic)
    return Lines(lines, standing.far_from_the_middle(fit, confidence), erratic, fit.residual_sd)


def against_a_reference(
    tables: Mapping[int, Table], weights: Weights, values: Sequence[float] | None, confidence: float
) -> Lines:
    """Each rater's line against the reference, and who stands out.

    A rater's table has their marks in its rows, and the reference's in its columns.
    """
    lines = {}
    shifted = {}
    misses: dict[int, standing.Misses] = {}
    for rater, table in tables.items():
        cohen = Cohen(table, weights)
        marks = zip(table.first, table.second)
        kappa = None if cohen.kappa is None else Estimate(cohen.kappa, cohen.se())
        if not values:
            lines[rater] = Line(table.n, kappa)
            misses[rater] = [a != b for a, b in marks], table.counts
            continue
        differences = Differences(table, values)
        mean = differences.mean(confidence)
        sd = differences.sd()
        lines[rater] = Line(table.n, kappa, mean, sd)
        misses[rater] = [abs(values[a] - values[b] - mean.value) for a, b in marks], table.counts
        raters = len(tables) + 1  # The reference is the middle one of them.
        if standing.is_shifted(mean.value, mean.se or 0, sd or 0, table.n - 1, raters, confidence):
            shifted[rater] = mean.value
    return Lines(lines, Standing(shifted), standing.missing_most(misses, confidence))


def _beside_the_rest(rater: int, teams: Sequence[Team], size: int) -> Table:
    """Every pair of this rater's mark and another's on the same item."""
    first: list[int] = []
    second: list[int] = []
    counts: list[float] = []
    for raters, columns, times in teams:
        if rater not in raters:
            continue
        for other, column in zip(raters, columns):
            if other != rater:
                first += columns[raters.index(rater)]
                second += column
                counts += times
    return Table(first, second, counts, size)


def _gaps_from_the_rest(
    teams: Sequence[Team], values: Sequence[float] | None, fit: Severity | None
) -> dict[int, tuple[list[float], list[float]]]:
    """Each rater's gaps, and how many items had each.

    A gap is from the mean of the others' marks, severity aside. For words with no order it is
    the share of the others who differ.
    """
    by_rater: dict[int, tuple[list[float], list[float]]] = defaultdict(lambda: ([], []))
    for raters, columns, times in teams:
        k = len(raters)
        if values and fit:
            effects = [fit.effects[rater].value for rater in raters]
            marks = [
                [values[category] - effect for category in column]
                for effect, column in zip(effects, columns)
            ]
            totals = summed(marks)
            gaps = [
                [(k * x - total) / (k - 1) for x, total in zip(column, totals)] for column in marks
            ]
        else:
            rows = list(zip(*columns))
            gaps = [
                [(k - row.count(x)) / (k - 1) for x, row in zip(column, rows)] for column in columns
            ]
        for rater, team_gaps in zip(raters, gaps):
            all_gaps, all_times = by_rater[rater]
            all_gaps.extend(team_gaps)
            all_times.extend(times)
    return by_rater
