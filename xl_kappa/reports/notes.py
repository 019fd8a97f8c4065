"""What a reader should know before trusting a figure. Each note appears only when it is true."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from heapq import nlargest
from typing import NamedTuple

from xl_kappa.core import coefficients
from xl_kappa.core.bands import hundredths
from xl_kappa.core.items import BLANK
from xl_kappa.ratings.options import Settings
from xl_kappa.ratings.ratings import Ratings
from xl_kappa.ratings.values import Key
from xl_kappa.text import Text

FEW_ITEMS, WANTED_WIDTH = 30, 0.2
# High agreement, a kappa no better than moderate, and one category with most of the ratings.
HIGH_AGREEMENT, LOW_KAPPA, DOMINANT_SHARE = 0.8, 60, 0.75
# Up to this many marks are grades, whose table can be read. More numbers than this are scores.
SHORT_SCALE = 12
_MOST_NAMED = 3
_TOO_FEW_RATINGS = Text("having fewer than two ratings")


class CategoryAgreement(NamedTuple):
    category: Key
    share: float
    # When one rater gives it, how often another gives it too.
    agreement: float | None
    # Fleiss' kappa of it against all the others.
    kappa: float | None


def by_category(ratings: Ratings) -> tuple[CategoryAgreement, ...]:
    found = zip(
        ratings.categories.labels, ratings.items.shares, coefficients.by_category(ratings.items)
    )
    return tuple(CategoryAgreement(label, share, *fit) for label, share, fit in found)


def worth_listing(categories: Sequence[CategoryAgreement]) -> list[CategoryAgreement]:
    used = [each for each in categories if each.share]
    return [] if _are_scores(used) else used


def are_marks(categories: Sequence[CategoryAgreement]) -> bool:
    """For numbers. Just two of them, such as 0 and 1, are mostly codes."""
    return sum(bool(each.share) for each in categories) > 2


def _are_scores(used: Sequence[CategoryAgreement]) -> bool:
    return len(used) > SHORT_SCALE and all(isinstance(each.category, float) for each in used)


def on_skipped(skipped: float, reason: Text = _TOO_FEW_RATINGS) -> list[Text]:
    note = (
        Text("1 item was skipped, for {reason}.")
        if skipped == 1
        else Text("{skipped} items were skipped, for {reason}.")
    )
    return [note(skipped=skipped, reason=reason)] if skipped else []


def on_few_items(n: float, enough: int) -> list[Text]:
    """Nothing if the interval is narrow enough already."""
    return (
        [
            Text(
                "Too few items ({n}) to trust the estimate, so go by the interval. About {enough} "
                "items like these would give an interval {width} wide.",
                n=n,
                enough=enough,
                width=WANTED_WIDTH,
            )
        ]
        if enough > n
        else []
    )


def on_labels(ratings: Ratings) -> Iterator[Text]:
    """Spellings that were merged, and probable typos, which a scale would have refused."""
    labels = ratings.labels
    if not labels:
        return
    merged = [texts for texts in labels.spellings().values() if len(texts) > 1]
    if merged:
        groups = [" = ".join(f'"{text}"' for text in each[:4]) for each in merged[:_MOST_NAMED]]
        more = Text("and {count} more", count=len(merged) - _MOST_NAMED)
        yield Text(
            "These spellings were merged: {groups}.",
            groups=groups if len(merged) <= _MOST_NAMED else [*groups, more],
        )
    if labels.words and not labels.scale:
        key_of = {labels.label(word): word for word in labels.words}
        given = zip(ratings.categories.labels, ratings.items.pairable_totals)
        found = list(typos({key_of[label]: total for label, total in given if total}))
        for word, meant in found[:_MOST_NAMED]:
            yield labels.about(
                word,
                Text(
                    '"{value}" in {place} may be a typo for "{meant}". It counts as a category of '
                    "its own.",
                    meant=labels.label(meant),
                ),
            )


def typos(counts: dict[str, float]) -> Iterator[tuple[str, str]]:
    """Rare words that are one slip of the keyboard away from a common one."""
    common: dict[str, str] = {}
    for word in sorted(counts, key=counts.__getitem__):
        common.update(dict.fromkeys(_near(word), word))
    rare = max(2, sum(counts.values()) / 200)
    for word, count in counts.items():
        if count <= rare:
            for meant in dict.fromkeys(map(common.__getitem__, _near(word))):
                if counts[meant] >= 3 * count and not _are_codes(word, meant):
                    yield word, meant
                    break


def _near(word: str) -> list[str]:
    """The word, and the word without each letter: two words a slip apart share one of these."""
    return [word, *(word[:at] + word[at + 1 :] for at in range(min(len(word), 40)))]


def _are_codes(word: str, other: str) -> bool:
    """Labels such as "type A" and "type B", or "Q10" and "Q11", are meant to be close."""
    differing = set(word.split()) ^ set(other.split())
    digits = ["".join(filter(str.isdigit, each)) for each in (word, other)]
    return max(map(len, differing), default=0) < 4 or digits[0] != digits[1]


def on_raters(ratings: Ratings, raters: Sequence[str]) -> list[Text]:
    used = [set(own) - {BLANK} for own in ratings.given]
    return [
        Text(
            '{rater} gave a single mark, "{mark}", so kappa can show no agreement beyond chance '
            "with them.",
            rater=rater,
            mark=ratings.categories.labels[min(own)],
        )
        for rater, own in zip(raters, used)
        if len(own) == 1
    ][:_MOST_NAMED]


def on_figures(
    categories: Sequence[CategoryAgreement], identical: float, kappa: float, settings: Settings
) -> Iterator[Text]:
    used = [each for each in categories if each.share]
    largest = nlargest(_MOST_NAMED + 1, used, key=lambda each: each.share)
    is_dominated = largest[0].share >= DOMINANT_SHARE and identical >= HIGH_AGREEMENT
    if is_dominated and hundredths(kappa) <= LOW_KAPPA:
        agreements = [
            Text('{agreement:.0%} for "{category}"', **each._asdict())
            for each in largest
            if each.agreement is not None
        ]
        yield Text(
            '{identical:.0%} of the ratings match, but "{category}" is {share:.0%} of all '
            "ratings, so kappa rests on the other categories. When one rater gave a category, "
            "another gave it too: {agreements}.",
            identical=identical,
            agreements=agreements,
            **largest[0]._asdict(),
        )
    if lack_weights(categories, identical, settings):
        yield Text(
            "The scores look continuous ({marks} different values). Unweighted kappa counts a "
            "near miss as a full disagreement, so it is the wrong measure: use quadratic weights, "
            "or the ICC.",
            marks=len(used),
        )


def lack_weights(
    categories: Sequence[CategoryAgreement], identical: float, settings: Settings
) -> bool:
    """They are scores that seldom match exactly, or that are finer than half marks."""
    used = [each for each in categories if each.share]
    if settings.weighting != "none" or not _are_scores(used):
        return False
    return identical < 0.5 or any(float(each.category) % 0.5 for each in used)
