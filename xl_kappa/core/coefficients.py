"""Agreement among any number of raters: 1 − Dₒ/Dₑ, observed over chance disagreement.

The coefficients differ in what they take for chance. Their standard errors are Gwet's (2014),
SE² = Σ Iᵢ² / (n(n − 1)) over the n rated items, with each item's influence

    Iᵢ = (n / pairable)·(Dₒ − dᵢ)/Dₑ + 2·(Dₒ/Dₑ)·(eᵢ − Dₑ)/Dₑ

dᵢ is the item's own disagreement, and eᵢ that of its ratings with chance. An item with one rating
has no dᵢ, and so no first term.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from math import sqrt
from operator import sub
from typing import Callable, NamedTuple

from xl_kappa.core.estimate import Estimate, adjusted_limits
from xl_kappa.core.items import BLANK, Items, Profile
from xl_kappa.core.table import totals
from xl_kappa.core.weights import Weights, dot

# A spread below this is what rounding leaves of zero.
_NOISE = 1e-13


class Fit(NamedTuple):
    value: float
    chance: float
    # Each kind of item's count and influence. It is called only when an SE is wanted.
    influences: Callable[[], Iterable[tuple[float, float]]]

    def se(self) -> float | None:
        """The standard error, or None for a single item."""
        n = squares = 0.0
        for count, influence in self.influences():
            n += count
            squares += count * influence * influence
        if n <= 1:
            return None
        return sqrt(squares / (n * (n - 1))) if sqrt(squares / n) > _NOISE else 0.0


Coefficient = Callable[[Items, Weights], "Fit | None"]


def estimate(
    coefficient: Coefficient, items: Items, weights: Weights, confidence: float
) -> Estimate | None:
    """The coefficient with its standard error and adjusted limits, or None if it is undefined."""
    fit = coefficient(items, weights)
    if fit is None:
        return None
    padded = coefficient(items.padded, weights)
    if padded is None:
        return None
    limits = adjusted_limits(fit.value, padded.value, padded.se() or 0, confidence)
    return Estimate(fit.value, fit.se(), *limits)


def fleiss(items: Items, weights: Weights) -> Fit | None:
    """Dₑ = Σ πₖπₗdₖₗ: two ratings drawn from all the ratings (Fleiss 1971; Scott 1955)."""
    return _fit_to_chances(items, weights, against_either_way(weights, items.shares))


def gwet(items: Items, weights: Weights) -> Fit | None:
    """AC1, or AC2 with weights (Gwet 2008): Pe = T·Σ πₖ(1 − πₖ) / (q(q − 1)).

    q is the number of categories, and T the sum of all the agreement weights.
    """
    if items.size < 2:
        return None
    slope = (weights.largest - _uniform_chance(weights)) * items.size / (items.size - 1)
    chances = [weights.largest - slope * (1 - share) for share in items.shares]
    return _fit_to_chances(items, weights, chances)


def brennan_prediger(items: Items, weights: Weights) -> Fit | None:
    """Dₑ = Σ dₖₗ / q²: each of the q categories is as likely (Brennan and Prediger 1981)."""
    return _fit_to_chances(items, weights, [_uniform_chance(weights)] * items.size)


def conger(items: Items, weights: Weights) -> Fit | None:
    """Dₑ is the mean of Σ pₖp′ₗdₖₗ over each two raters' own shares p and p′ (Conger 1980)."""
    size = items.size
    # One more place takes the blanks, whose index is -1.
    given = [totals(column, items.counts, size + 1)[:size] for column in items.columns]
    rated = {rater: sum(counts) for rater, counts in enumerate(given) if any(counts)}
    shares = {rater: [total / n for total in given[rater]] for rater, n in rated.items()}
    everyone = [sum(category) for category in zip(*shares.values())]
    pairs = len(rated) * (len(rated) - 1)
    chance = 0.0
    excess_of: list[dict[int, float]] = [{BLANK: 0} for _ in given]
    for rater, p in shares.items():
        others = against_either_way(weights, list(map(sub, everyone, p)))
        part = dot(p, others)
        factor = items.rated / rated[rater] / pairs
        chance += part / pairs
        for category in set(items.columns[rater]) - {BLANK}:
            excess_of[rater][category] = (others[category] - part) * factor

    def excesses() -> Iterator[tuple[Profile, float, float]]:
        for row, count in items.rows():
            if profile := tuple(sorted(row))[row.count(BLANK) :]:
                yield profile, count, sum(map(dict.__getitem__, excess_of, row))

    return _fit(items, weights, chance, excesses)


class CategoryFit(NamedTuple):
    # When one rater gives the category, how often another gives it too.
    agreement: float | None
    # Fleiss' kappa of the category against all the others.
    kappa: float | None


def by_category(items: Items) -> list[CategoryFit]:
    """Each category's agreement and kappa.

    For t of an item's m ratings in a category, t(m − t) / (m(m − 1)) of its pairs are split.
    """
    given = [0.0] * items.size
    split = [0.0] * items.size
    for profile, count in items.profiles.items():
        m = len(profile)
        if m < 2:
            continue
        for category, times in Counter(profile).items():
            given[category] += count * times / m
            split[category] += count * times * (m - times) / (m * (m - 1))
    return [
        CategoryFit(
            max(1 - apart / total, 0.0) if total else None,
            1 - apart / (items.pairable * share * (1 - share)) if 0 < share < 1 - _NOISE else None,
        )
        for total, apart, share in zip(given, split, items.shares)
    ]


def against_either_way(weights: Weights, shares: Sequence[float]) -> list[float]:
    """Each category's disagreement with the shares.

    Raters have no order here, so a matrix counts as the mean of itself and its mirror.
    """
    forwards = weights.against(shares)
    mirror = weights.transposed()
    if mirror is weights:
        return forwards
    return [(there + back) / 2 for there, back in zip(forwards, mirror.against(shares))]


def _uniform_chance(weights: Weights) -> float:
    return sum(weights.against([1] * weights.size)) / weights.size**2


def _fit_to_chances(items: Items, weights: Weights, chances: Sequence[float]) -> Fit | None:
    """The coefficient, where `chances` holds each category's disagreement with chance."""
    chance = dot(items.shares, chances)

    def excesses() -> Iterator[tuple[Profile, float, float]]:
        for profile, count in items.profiles.items():
            yield profile, count, sum(map(chances.__getitem__, profile)) / len(profile) - chance

    return _fit(items, weights, chance, excesses)


def _fit(
    items: Items,
    weights: Weights,
    chance: float,
    excesses: Callable[[], Iterable[tuple[Profile, float, float]]],
) -> Fit | None:
    """1 − Dₒ/Dₑ, where `excesses` gives each kind of item's profile, its count, and eᵢ − Dₑ."""
    if chance <= _NOISE * weights.largest:
        return None
    observed = items.observed(weights)
    d = items.disagreements(weights)

    def influences() -> Iterator[tuple[float, float]]:
        for profile, count, excess in excesses():
            paired = items.rated / items.pairable * (observed - d.get(profile, observed))
            yield count, (paired + 2 * observed / chance * excess) / chance

    return Fit(1 - observed / chance, chance, influences)
