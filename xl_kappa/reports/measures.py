"""Each measure as one number, or the reason why it has none."""

from __future__ import annotations

from typing import TypeVar

from xl_kappa.core import alpha as krippendorff
from xl_kappa.core.coefficients import Coefficient
from xl_kappa.core.cohen import Cohen, kappa_from_agreement
from xl_kappa.core.icc import Anova
from xl_kappa.core.sample_size import expected_table, items_needed
from xl_kappa.core.weights import Quadratic, Ratio, Unweighted, Weights
from xl_kappa.errors import DIV0, NUM, KappaError
from xl_kappa.ratings import options
from xl_kappa.ratings.options import Weighting
from xl_kappa.ratings.ratings import Ratings
from xl_kappa.text import Text

T = TypeVar("T")

_NARROWEST = 0.001

NO_VARIATION = Text(
    "The raters always gave the same mark, so chance explains all their agreement and the result "
    "is undefined. Report the percentage of agreement, or add items that differ."
)
NO_ICC = Text(
    "The ICC is undefined: it needs two items or more whose marks differ. Add items that do."
)


def defined(value: T | None, otherwise: Text = NO_VARIATION) -> T:
    """The value. None is refused as #DIV/0!, with `otherwise` as the reason."""
    if value is None:
        raise KappaError(otherwise, DIV0)
    return value


def cohen_of(ratings: Ratings, weighting: Weighting) -> Cohen:
    """Two raters' table with its weights, from which kappa and its errors come."""
    return Cohen(ratings.table, ratings.complete.categories.weights(weighting))


def cohen(ratings: Ratings, weighting: Weighting) -> float:
    return defined(cohen_of(ratings, weighting).kappa)


def from_agreement(po: float, pe: float) -> float:
    return defined(
        kappa_from_agreement(po, pe),
        Text("Pe is 1, so chance explains all agreement and kappa is undefined. Check Pe."),
    )


def many_raters(coefficient: Coefficient, ratings: Ratings, weighting: Weighting) -> float:
    return defined(coefficient(ratings.items, ratings.categories.weights(weighting))).value


def alpha(ratings: Ratings, level: str) -> float:
    return defined(krippendorff.alpha(ratings.items, metric(ratings, level))).value


def metric(ratings: Ratings, level: str) -> Weights:
    """The weights that Krippendorff's alpha has at a level of measurement."""
    categories = ratings.categories
    if level == "nominal":
        return categories.weights("none")
    values = categories.values()
    if level == "ordinal":
        return krippendorff.ordinal_weights(ratings.items)
    if level == "interval":
        return Quadratic(values)
    if not categories.numbers or min(values) < 0:
        raise KappaError(
            Text('The ratio level needs numbers of zero or more. Use "interval" or "ordinal".'), NUM
        )
    categories.refuse_too_many()
    return Ratio(values)


def anova_of(ratings: Ratings) -> Anova:
    return Anova(ratings.teams, ratings.categories.values(), ratings.raters_rotate)


def default_form(anova: Anova) -> str:
    """Absolute agreement if every rater marked every item, and otherwise the one-way form."""
    return "A1" if anova.is_two_way else "1"


def icc(ratings: Ratings, form: str | None) -> float:
    anova = anova_of(ratings)
    if form and form not in anova.forms:
        raise KappaError(
            Text(
                'The form "{form}" needs every rater\'s mark for every item. Use "1" or "k", or '
                "fill the blanks.",
                form=form,
            )
        )
    return defined(anova.value(form or default_form(anova)), NO_ICC)


def sample_size(kappa: object, width: object, shares: object, confidence: object) -> int:
    """The items needed for an interval of that width. With no ratings, it reads its arguments."""
    expected = options.read_kappa(options.single(kappa, "kappa"), "kappa")
    wanted = options.read_number(options.single(width, "width"), "width")
    if not _NARROWEST <= wanted <= 2:
        raise KappaError(
            Text(
                "The width is {value}, but must be from 0.001 to 2. For kappa ± 0.1, give 0.2.",
                value=wanted,
            ),
            NUM,
        )
    table = expected_table(expected, options.read_shares(shares))
    if min(table.counts) < 0:
        raise KappaError(
            Text(
                "With these shares, kappa cannot be as low as {value}. Give the kappa that you "
                "expect.",
                value=expected,
            ),
            NUM,
        )
    return items_needed(table, Unweighted(table.size), wanted, options.read_confidence(confidence))
