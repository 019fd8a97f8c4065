"""Decimals as whole numbers, so that sums are exact and a quotient is rounded only once."""

from __future__ import annotations

from collections.abc import Iterable
from decimal import Decimal
from math import lcm


def as_integers(numbers: Iterable[float]) -> tuple[list[int], int]:
    """The numbers over their least common denominator, and that denominator.

    >>> as_integers([0.4, 0.05, 1])
    ([8, 1, 20], 20)
    """
    ratios = [
        Decimal(repr(number)).as_integer_ratio() if number % 1 else (int(number), 1)
        for number in numbers
    ]
    unit = lcm(*{bottom for _, bottom in ratios})
    return [top * (unit // bottom) for top, bottom in ratios], unit
