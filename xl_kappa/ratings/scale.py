"""A scale: every possible mark, lowest first."""

from __future__ import annotations

import re
from collections import Counter

from xl_kappa.core.exact import as_integers
from xl_kappa.errors import NUM, KappaError
from xl_kappa.ratings.containers import plain
from xl_kappa.ratings.ranges import Block
from xl_kappa.ratings.values import Key, fold, read_cell, spelling
from xl_kappa.text import Text

MAX_CATEGORIES = 2_000
# Enough for 0-1000:0.01. Numbers need no categories where they are weighted.
MAX_MARKS = 100_001

_NUMBER = r"(-?\d{1,9}(?:[.,]\d{1,6})?)"
SPAN = re.compile(rf"{_NUMBER} ?(?:-|–|\.\.) ?{_NUMBER}(?: ?: ?{_NUMBER})?")

_SCALE_SHAPE = Text(
    "The scale must be one row or column of two marks or more, lowest first, or a text such as "
    '"0-10" or "0-10:0.5".'
)


class Scale:
    """`labels` holds each mark as it was written, by its key, lowest first."""

    def __init__(self, marks: list[tuple[object, Key]]) -> None:
        # 1.1 and 1.10 are one number, so when both are listed they are told apart as text.
        self._codes = {key for key, times in Counter(key for _, key in marks).items() if times > 1}
        self.labels: dict[Key, Key] = {}
        for cell, unscaled in marks:
            key = self.key(cell, unscaled)
            if key in self.labels:
                raise KappaError(
                    Text(
                        '"{value}" is on the scale twice. List each mark once.',
                        value=spelling(cell),
                    )
                )
            self.labels[key] = key if isinstance(key, float) else spelling(cell)

    def key(self, cell: object, unscaled: Key) -> Key:
        """The key of a cell, given what it would mean with no scale."""
        return fold(spelling(cell)) if unscaled in self._codes else unscaled

    def lists(self, cell: object) -> bool:
        """Whether the cell is one of the marks."""
        key = read_cell(cell)
        return key is not None and self.key(cell, key) in self.labels


def read_scale(value: object) -> Scale | None:
    """The scale in a row or column of marks, or in one text such as 0-10 or 0-10:0.5."""
    if value is None or isinstance(value, Scale):
        return value
    block = Block.of(plain(value), "scale")
    if block.height > 1 and block.width > 1:
        raise KappaError(_SCALE_SHAPE)
    marks = [(cell, key) for cell, key in zip(block.flat(), block.keys()) if key is not None]
    if len(marks) == 1:
        marks = [(mark, mark) for mark in _span(spelling(marks[0][0]))]
    _check_length(len(marks))
    return Scale(marks) if marks else None


def _span(text: str) -> list[float]:
    """The marks that a text such as 0-10:0.5 stands for."""
    match = SPAN.fullmatch(text)
    if not match:
        raise KappaError(_SCALE_SHAPE)
    numbers = [float(number.replace(",", ".")) for number in match.groups(default="1")]
    (low, high, step), unit = as_integers(numbers)
    if high <= low or step <= 0 or (high - low) % step:
        raise KappaError(
            Text(
                'The scale "{value}" does not climb from its lowest mark to its highest in whole '
                'steps. Write it as in "0-10:0.5".',
                value=text,
            )
        )
    _check_length((high - low) // step + 1)
    return [mark / unit for mark in range(low, high + 1, step)]


def _check_length(marks: int) -> None:
    if marks > MAX_MARKS:
        raise KappaError(
            Text(
                "The scale has more than {limit} marks. Select only the list of possible marks.",
                limit=MAX_MARKS,
            ),
            NUM,
        )
