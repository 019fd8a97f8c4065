"""Agreement among any number of raters, with Gwet's linearised standard errors (2014).

Each coefficient is 1 - observed / chance disagreement. They differ in what they take for chance.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from math import sqrt
from typing import Callable, NamedTuple

from xl_kappa.core.items import Items, Row, profile_of
from xl_kappa.core.weights import Profile, Quadratic, Weights, dot

# A spread below this is what rounding leaves of zero.
_NOISE = 1e-13


class Fit(NamedTuple):
    value: float
    # Each kind of item's count and pull on the value. Called only when an SE is wanted.
    influences: Callable[[], Iterable[tuple[float, float]]]

    def se(self) -> float | None:
        n = squares = 0.0
        for count, influence in self.influences():
            n += count
            squares += count * influence * influence
        if n <= 1:
            return None
        return sqrt(squares / (n * (n - 1))) if sqrt(squares / n) > _NOISE else 0.0


def fleiss(items: Items, weights: Weights) -> Fit | None:
    """Chance is two ratings drawn from all the ratings (Fleiss 1971; Scott 1955 for two)."""
    return _by_category(items, weights, _both_ways(weights, items.shares()))


def gwet(items: Items, weights: Weights) -> Fit | None:
    """AC1, or AC2 with weights: chance shrinks as one category takes over (Gwet 2008)."""
    if items.size < 2:
        return None
    slope = (weights.largest - _uniform_chance(weights)) * items.size / (items.size - 1)
    chances = [weights.largest - slope * (1 - share) for share in items.shares()]
    return _by_category(items, weights, chances)


def brennan_prediger(items: Items, weights: Weights) -> Fit | None:
    """Chance is every category being as likely (Brennan and Prediger 1981)."""
    return _by_category(items, weights, [_uniform_chance(weights)] * items.size)


def conger(rows: Sequence[tuple[Row, float]], items: Items, weights: Weights) -> Fit | None:
    """Chance is each rater's own distribution, as in Cohen's kappa (Conger 1980)."""
    totals = [[0.0] * items.size for _ in rows[0][0]]
    for row, count in rows:
        for own, category in zip(totals, row):
            if category is not None:
                own[category] += count
    rated = {rater: sum(given) for rater, given in enumerate(totals) if any(given)}
    shares = {rater: [total / n for total in totals[rater]] for rater, n in rated.items()}
    summed = [sum(category) for category in zip(*shares.values())]
    pairs = len(rated) * (len(rated) - 1)
    chance = 0.0
    pulls: list[list[float]] = [[] for _ in totals]
    for rater, own in shares.items():
        against = _both_ways(weights, [(all_ - mine) / pairs for all_, mine in zip(summed, own)])
        part = dot(own, against)
        chance += part
        pulls[rater] = [(each - part) * items.rated / rated[rater] for each in against]

    def excesses() -> Iterator[tuple[Profile, int, float, float]]:
        for row, count in rows:
            given = [pull[category] for pull, category in zip(pulls, row) if category is not None]
            if given:
                yield profile_of(row), len(given), count, sum(given)

    return _fit(items, weights, chance, excesses)


def alpha(items: Items, weights: Weights) -> Fit | None:
    """Krippendorff's alpha, over the ratings that have another to be compared with."""
    totals = items.pairable_totals()
    n = sum(totals)
    chances = _both_ways(weights, [total / n for total in totals])
    chance = dot(totals, chances) / n
    if not chance:
        return None
    groups = [
        (profile, ratings, count, weights.within(profile) / (ratings - 1))
        for profile, ratings, count in items.groups
        if ratings > 1
    ]
    observed = sum([count * within for _, _, count, within in groups]) / n

    def influences() -> Iterator[tuple[float, float]]:
        usual = n / items.pairable
        for profile, ratings, count, within in groups:
            own = within - observed * (ratings - (ratings - usual) / n)
            excess = sum([times * chances[each] for each, times in profile]) - ratings * chance
            yield count, (2 * observed / chance * excess - own) / (usual * chance)

    return Fit(1 - (n - 1) / n * observed / chance, influences)


def ordinal_weights(items: Items) -> Weights:
    """Krippendorff's ordinal metric: the squared gap between mid-ranks."""
    below: float = 0
    ranks = []
    for total in items.pairable_totals():
        ranks.append(2 * below + total)
        below += total
    return Quadratic(ranks)


def category_kappas(items: Items) -> list[float | None]:
    """Fleiss' kappa of each category against all the others."""
    split = [0.0] * items.size
    for profile, ratings, count in items.groups:
        for category, times in profile:
            if times < ratings:
                split[category] += count * times * (ratings - times) / (ratings * (ratings - 1))
    return [
        1 - observed / (items.pairable * share * (1 - share)) if 0 < share < 1 else None
        for observed, share in zip(split, items.shares())
    ]


def observed_disagreement(items: Items, weights: Weights) -> float:
    """The mean, over items with two ratings or more, of a pair's disagreement."""
    summed = [
        count * weights.within(profile) / (ratings * (ratings - 1))
        for profile, ratings, count in items.groups
        if ratings > 1
    ]
    return sum(summed) / items.pairable


def _uniform_chance(weights: Weights) -> float:
    return sum(weights.against([1] * weights.size)) / weights.size**2


def _both_ways(weights: Weights, shares: Sequence[float]) -> list[float]:
    """Raters have no order here, so a matrix counts as the mean of itself and its mirror."""
    forwards, mirror = weights.against(shares), weights.transposed()
    if mirror is weights:
        return forwards
    return [(one + other) / 2 for one, other in zip(forwards, mirror.against(shares))]


def _by_category(items: Items, weights: Weights, chances: Sequence[float]) -> Fit | None:
    chance = dot(items.shares(), chances)

    def excesses() -> Iterator[tuple[Profile, int, float, float]]:
        for profile, ratings, count in items.groups:
            own = sum([times * chances[category] for category, times in profile]) / ratings
            yield profile, ratings, count, own - chance

    return _fit(items, weights, chance, excesses)


def _fit(
    items: Items,
    weights: Weights,
    chance: float,
    excesses: Callable[[], Iterable[tuple[Profile, int, float, float]]],
) -> Fit | None:
    """`excesses` adds to each group of items how far its own chance is above the mean."""
    if chance <= 0:
        return None
    ratio = observed_disagreement(items, weights) / chance

    def influences() -> Iterator[tuple[float, float]]:
        for profile, ratings, count, excess in excesses():
            own = 0.0
            if ratings > 1:
                disagreement = weights.within(profile) / (ratings * (ratings - 1))
                own = items.rated / items.pairable * (1 - disagreement / chance)
            yield count, own - (1 - ratio) + 2 * ratio * excess / chance

    return Fit(1 - ratio, influences)
