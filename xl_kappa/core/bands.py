"""The bands of Landis and Koch (1977)."""

from __future__ import annotations

from bisect import bisect_left
from math import copysign, floor

# The highest kappa of each band but the last, in hundredths.
BAND_TOPS = (-1, 0, 20, 40, 60, 80)


def hundredths(kappa: float) -> int:
    """Kappa × 100 as Excel's ROUND gives it: float noise dropped, then halves away from zero.

    >>> hundredths(0.6000000000000001), hundredths(0.205), hundredths(-0.005)
    (60, 21, -1)
    """
    return int(copysign(floor(round(abs(kappa) * 100, 12) + 0.5), kappa))


def band(kappa: float) -> int:
    """The band's number, from 0, less than chance, to 6, almost perfect."""
    return bisect_left(BAND_TOPS, hundredths(kappa))
