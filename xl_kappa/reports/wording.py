"""Names and phrases that several reports use."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence

from xl_kappa.core.bands import band, hundredths
from xl_kappa.core.estimate import Estimate
from xl_kappa.ratings.categories import Categories
from xl_kappa.ratings.options import Settings
from xl_kappa.ratings.places import column_letters
from xl_kappa.text import Language, Text

BANDS = (
    Text("less than chance"),
    Text("chance"),
    Text("slight"),
    Text("fair"),
    Text("moderate"),
    Text("substantial"),
    Text("almost perfect"),
)
_WITH_WEIGHTS: dict[str, Text | str] = {
    "none": "",
    "linear": Text(" with linear weights"),
    "quadratic": Text(" with quadratic weights"),
    "matrix": Text(" with custom weights"),
}
ADJUSTED_INTERVAL = Text(" (adjusted {level:g}% CI {low:.2f} to {high:.2f})")
HOW_KAPPA = Text("(Po − Pe) ÷ (1 − Pe)")


def rater_names(names: Sequence[str | None], language: Language) -> tuple[str, ...]:
    """Each rater's header, lettered where there is none or two are the same."""
    times = Counter(names)

    def named(name: str | None, letter: str) -> str:
        if name is None:
            return Text("Rater {letter}", letter=letter).say(language)
        return name if times[name] == 1 else f"{name} ({letter})"

    return tuple(named(name, column_letters(index)) for index, name in enumerate(names))


def weights_name(settings: Settings) -> str:
    """The `weights` field: "none", "linear", "quadratic" or "matrix"."""
    return settings.weighting if isinstance(settings.weighting, str) else "matrix"


def weighted(settings: Settings) -> Text | str:
    """What follows the name of any figure that the weights change."""
    return _WITH_WEIGHTS[weights_name(settings)]


def unit(categories: Categories) -> Text:
    """What gaps are measured in."""
    return Text("marks") if categories.numbers else Text("steps")


def band_name(kappa: float) -> Text:
    return BANDS[band(kappa)]


def rounded(value: float | None) -> float:
    """The value to two decimals, as the bands round."""
    return hundredths(value or 0) / 100


def interval(phrase: Text, estimate: Estimate, confidence: float) -> Text | str:
    """The phrase with the estimate's limits in it, or nothing if it has none."""
    if estimate.low is None or estimate.high is None:
        return ""
    return phrase(level=confidence * 100, low=rounded(estimate.low), high=rounded(estimate.high))


def kappa_sentence(
    measure: Text, estimate: Estimate, confidence: float, lacks_weights: bool = False
) -> Text:
    """A kappa in words, with its interval and its band.

    Scores without weights get no band, which would judge the raters by the wrong measure.
    """
    kappa = rounded(estimate.value)
    limits = interval(ADJUSTED_INTERVAL, estimate, confidence)
    if lacks_weights:
        return Text(
            "{measure}, which counts only exact matches, was {kappa:.2f}{interval}.",
            measure=measure,
            kappa=kappa,
            interval=limits,
        )
    return Text(
        '{measure} was {kappa:.2f}{interval}, which Landis and Koch (1977) call "{band}".',
        measure=measure,
        kappa=kappa,
        interval=limits,
        band=band_name(estimate.value),
    )


def figure_sentence(name: Text, estimate: Estimate, phrase: Text, confidence: float) -> Text:
    """A figure in words, with no band. `phrase` words its interval."""
    limits = interval(phrase, estimate, confidence)
    return Text(
        "{name} was {value:.2f}{interval}.",
        name=name,
        value=rounded(estimate.value),
        interval=limits,
    )
