"""The categories of some ratings, their order, and the weights that follow from it."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Callable, NamedTuple

from xl_kappa.core.weights import Linear, Matrix, Quadratic, Unweighted, Weights
from xl_kappa.errors import NUM, KappaError
from xl_kappa.ratings.options import Weighting
from xl_kappa.ratings.scale import MAX_CATEGORIES, Scale
from xl_kappa.ratings.values import Key
from xl_kappa.text import Text

TOO_MANY_NUMBERS = Text(
    "There are more than {limit} different marks, too many to be categories. For scores, use "
    "quadratic weights or the ICC."
)


class Categories(NamedTuple):
    # Each one as it was written.
    labels: Sequence[Key]
    # Where each one stands for weights: its position on a scale or a bare table, or its number.
    places: Sequence[float] | None
    # Each one's number, if every mark that was given is a number.
    numbers: Sequence[float] | None
    on_scale: bool = False
    # Why `places` is None.
    why_unordered: Callable[[], Text] | None = None

    @classmethod
    def of_scale(cls, scale: Scale, used: Sequence[Key]) -> Categories:
        """Every mark on the scale. They have numbers if the `used` marks are all numbers."""
        numbers = None
        if all(isinstance(key, float) for key in used):
            numbers = [key if isinstance(key, float) else 0.0 for key in scale.labels]
        return cls(list(scale.labels.values()), range(len(scale.labels)), numbers, on_scale=True)

    def only(self, kept: Sequence[int]) -> Categories:
        """The categories at these indexes."""
        return self._replace(
            labels=[self.labels[index] for index in kept],
            places=[self.places[index] for index in kept] if self.places else self.places,
            numbers=[self.numbers[index] for index in kept] if self.numbers else self.numbers,
        )

    def ordered(self) -> Sequence[float]:
        """Each category's place. Words with no scale have none, and are refused."""
        if self.why_unordered:
            raise KappaError(self.why_unordered())
        return self.places or ()

    def values(self) -> Sequence[float]:
        """What gaps are measured on: marks for numbers, and steps for words."""
        return self.numbers or self.ordered()

    def refuse_too_many(self) -> None:
        """Refuse more marks than a measure can take as categories."""
        if len(self.labels) > MAX_CATEGORIES:
            raise KappaError(TOO_MANY_NUMBERS(limit=MAX_CATEGORIES), NUM)

    def weights(self, weighting: Weighting) -> Weights:
        if weighting == "none":
            self.refuse_too_many()
            return Unweighted(len(self.labels))
        places = self.ordered()
        if isinstance(weighting, str):
            return Linear(places) if weighting == "linear" else Quadratic(places)
        if len(weighting) != len(places):
            raise KappaError(
                Text(
                    "The weight matrix is for {size} categories, but there are {categories}. Give "
                    "a scale that lists the matrix's categories in order.",
                    size=len(weighting),
                    categories=len(places),
                )
            )
        return Matrix.of(weighting)
