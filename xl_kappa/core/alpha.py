"""Krippendorff's alpha, over the N ratings that have another to be compared with.

    α = 1 − (N − 1)/N · Dₒ/Dₑ,   Dₒ = Σ mᵢdᵢ / N,   Dₑ = Σ πₖπₗdₖₗ

Item i has mᵢ ratings, whose mean disagreement is dᵢ, and π holds the shares of the N ratings.
"""

from __future__ import annotations

from collections.abc import Iterator
from itertools import accumulate

from xl_kappa.core.coefficients import Fit, against_either_way
from xl_kappa.core.items import Items
from xl_kappa.core.weights import Quadratic, Weights, dot


def alpha(items: Items, weights: Weights) -> Fit | None:
    """α, or None if chance gives no disagreement."""
    totals = items.pairable_totals
    n = sum(totals)
    chances = [total / n for total in against_either_way(weights, totals)]
    chance = dot(totals, chances) / n
    if not chance:
        return None
    groups = [
        (profile, items.profiles[profile], d) for profile, d in items.disagreements(weights).items()
    ]
    observed = sum([count * len(profile) * d for profile, count, d in groups]) / n

    def influences() -> Iterator[tuple[float, float]]:
        """Gwet's (2014), in which an item counts by its ratings over their mean number."""
        mean_ratings = n / items.pairable
        for profile, count, d in groups:
            m = len(profile)
            paired = observed * (m - (m - mean_ratings) / n) - m * d
            excess = sum(map(chances.__getitem__, profile)) - m * chance
            yield count, (paired + 2 * observed / chance * excess) / (mean_ratings * chance)

    return Fit(1 - (n - 1) / n * observed / chance, chance, influences)


def ordinal_weights(items: Items) -> Weights:
    """The ordinal metric: the squared gap between mid-ranks, here doubled to keep them whole."""
    totals = items.pairable_totals
    return Quadratic([2 * up_to - total for up_to, total in zip(accumulate(totals), totals)])
