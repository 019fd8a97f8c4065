"""Which cells name the same category."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from itertools import chain
from typing import Any

from xl_kappa.core.items import BLANK
from xl_kappa.errors import NUM, ErrorValue, KappaError
from xl_kappa.ratings.categories import Categories
from xl_kappa.ratings.places import Where
from xl_kappa.ratings.ranges import Column, checked
from xl_kappa.ratings.scale import MAX_CATEGORIES, Scale
from xl_kappa.ratings.values import MISSING, TRUTHS, Key, read_cell, spelling
from xl_kappa.text import Text

OFF_SCALE = Text('"{value}" in {place} is not on the scale. Correct it, or add it to the scale.')
NEEDS_SCALE = Text(
    'Words such as "{value}" in {place} have no order of their own. Give a scale that lists the '
    "marks from lowest to highest."
)


class Labels:
    """What each distinct cell means. A million ratings are read as a handful of cells."""

    def __init__(
        self,
        columns: Sequence[Column],
        distinct: Sequence[Collection[Any]],
        scale: Scale | None,
        missing: Collection[Key] = MISSING,
    ) -> None:
        """`distinct` holds each column's distinct cells."""
        self.columns = columns
        self.distinct = distinct
        self.scale = scale
        # None for a cell that is no rating.
        self.key_of: dict[Any, Key | None] = dict.fromkeys(chain(*distinct))
        # The first cell that stands for each key.
        self.cell_of: dict[Key, Any] = {}
        self.words: list[str] = []
        for cell, key in zip(self.key_of, list(map(read_cell, self.key_of))):
            if key is not None and (scale or isinstance(key, str) or key in missing):
                key = self._as_rating(cell, key, missing)
            self.key_of[cell] = key
            if key is not None and key not in self.cell_of:
                self.cell_of[key] = cell
                if isinstance(key, str):
                    self._add_word(key)
        if self.words and not scale:
            self._join_truths()

    def _as_rating(self, cell: object, key: Key, missing: Collection[Key]) -> Key | None:
        """The cell's key as a rating, or None if it means that there is no rating."""
        if isinstance(key, ErrorValue):
            checked(cell, lambda: self.place_of(cell))
        if self.scale and (listed := self.scale.key(cell, key)) in self.scale.labels:
            return listed
        if key in missing:
            return None
        if self.scale:
            raise KappaError(OFF_SCALE(place=self.place_of(cell), value=spelling(cell)))
        return key

    def _add_word(self, word: str) -> None:
        self.words.append(word)
        if len(self.words) > MAX_CATEGORIES:
            too_many = Text(
                "There are more than {limit} different marks by {place}. Check that no column of "
                "IDs or comments is selected.",
                limit=MAX_CATEGORIES,
            )
            raise KappaError(self.about(word, too_many), NUM)

    def _join_truths(self) -> None:
        """Read TRUE and FALSE typed as text as 1 and 0, if they stand beside real ones."""
        numbers = self.cell_of.keys() - self.words
        if numbers and numbers <= {0, 1}:
            for cell, key in self.key_of.items():
                if isinstance(key, str) and key in TRUTHS:
                    self.key_of[cell] = TRUTHS[key]
                    self.cell_of.pop(key, None)
                    self.cell_of.setdefault(TRUTHS[key], cell)
            self.words = [word for word in self.words if word not in TRUTHS]

    def place_of(self, cell: object) -> Where:
        """Where the cell first comes."""
        rater = next(rater for rater, cells in enumerate(self.distinct) if cell in cells)
        column = self.columns[rater]
        return column.place(column.index(cell))

    def about(self, key: Key, message: Text) -> Text:
        """The message, with the {value} and {place} of the key's first cell."""
        cell = self.cell_of[key]
        return message(value=spelling(cell), place=self.place_of(cell))

    def label(self, key: Key) -> Key:
        """A category as it was first written."""
        return key if isinstance(key, float) else spelling(self.cell_of[key])

    def categorised(self, *, as_found: bool = False) -> tuple[Categories, dict[Any, int]]:
        """The categories, sorted unless `as_found` is set, and each cell's index among them."""
        keys = list(self.cell_of)
        if self.scale:
            categories = Categories.of_scale(self.scale, keys)
            keys = list(self.scale.labels)
        elif self.words:
            if not as_found:
                keys.sort(key=str)
            labels = list(map(self.label, keys))
            categories = Categories(labels, None, None, why_unordered=self._why_unordered)
        else:
            numbers = list(map(float, keys))
            if not as_found:
                numbers.sort()
            categories = Categories(numbers, numbers, numbers)
            keys = list(numbers)
        index: dict[Key | None, int] = {None: BLANK, **dict(zip(keys, range(len(keys))))}
        return categories, {cell: index[key] for cell, key in self.key_of.items()}

    def _why_unordered(self) -> Text:
        return self.about(self.words[0], NEEDS_SCALE)

    def keys_by_rater(self) -> list[set[Any]]:
        """The marks that each rater used."""
        return [set(map(self.key_of.__getitem__, cells)) - {None} for cells in self.distinct]

    def spellings(self) -> dict[Key, list[str]]:
        """For each key, the texts that were read as it."""
        texts: dict[Key, list[str]] = {}
        for cell, key in self.key_of.items():
            if isinstance(cell, str) and key is not None:
                texts.setdefault(key, []).append(cell)
        return texts
