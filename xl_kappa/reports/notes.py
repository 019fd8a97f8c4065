"""What a reader should know before trusting a figure. Each note appears only when it is true."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from heapq import nlargest
from itertools import islice
from operator import attrgetter
from typing import NamedTuple

from xl_kappa.core import coefficients
from xl_kappa.core.bands import hundredths
from xl_kappa.core.items import BLANK
from xl_kappa.ratings.labels import Labels
from xl_kappa.ratings.options import Settings
from xl_kappa.ratings.ratings import Ratings
from xl_kappa.ratings.values import Key
from xl_kappa.text import Text

FEW_ITEMS = 30
WANTED_WIDTH = 0.2
# A category dominates with high agreement, a kappa no better than moderate, and most ratings.
HIGH_AGREEMENT = 0.8
LOW_KAPPA_IN_HUNDREDTHS = 60
DOMINANT_SHARE = 0.75
# Up to this many marks are grades, whose table can be read. More numbers than this are scores.
SHORT_SCALE = 12
_MOST_NAMED = 3


class CategoryAgreement(NamedTuple):
    category: Key
    share: float
    # When one rater gives it, how often another gives it too.
    agreement: float | None
    # Fleiss' kappa of it against all the others.
    kappa: float | None


def by_category(ratings: Ratings) -> tuple[CategoryAgreement, ...]:
    labels = ratings.categories.labels
    fits = coefficients.by_category(ratings.items)
    return tuple(
        CategoryAgreement(label, share, *fit)
        for label, share, fit in zip(labels, ratings.items.shares, fits)
    )


def listed_categories(categories: Sequence[CategoryAgreement]) -> list[CategoryAgreement]:
    """The categories that get a row: those that were used, unless they are scores."""
    used = _used(categories)
    return [] if _are_scores(used) else used


def are_marks(categories: Sequence[CategoryAgreement]) -> bool:
    """Whether numbers are marks. Just two of them, such as 0 and 1, are mostly codes."""
    return len(_used(categories)) > 2


def lack_weights(
    categories: Sequence[CategoryAgreement], identical: float, settings: Settings
) -> bool:
    """Whether they are unweighted scores that seldom match exactly, or are finer than halves."""
    used = _used(categories)
    if settings.weighting != "none" or not _are_scores(used):
        return False
    return identical < 0.5 or any(float(score.category) % 0.5 for score in used)


def _used(categories: Sequence[CategoryAgreement]) -> list[CategoryAgreement]:
    return [category for category in categories if category.share]


def _are_scores(used: Sequence[CategoryAgreement]) -> bool:
    return len(used) > SHORT_SCALE and all(isinstance(mark.category, float) for mark in used)


def on_skipped(skipped: float, reason: Text | None = None) -> Iterator[Text]:
    """A note on the items that were left out, if any were."""
    if reason is None:
        reason = Text("having fewer than two ratings")
    if skipped == 1:
        yield Text("1 item was skipped, for {reason}.", reason=reason)
    elif skipped:
        yield Text("{skipped} items were skipped, for {reason}.", skipped=skipped, reason=reason)


def on_few_items(n: float, enough: int) -> Iterator[Text]:
    """A note on how many items would be enough, unless there are that many already."""
    if enough > n:
        yield Text(
            "Too few items ({n}) to trust the estimate, so go by the interval. About {enough} "
            "items like these would give an interval {width} wide.",
            n=n,
            enough=enough,
            width=WANTED_WIDTH,
        )


def on_labels(ratings: Ratings) -> Iterator[Text]:
    """Notes on merged spellings, and on probable typos, which a scale would have refused."""
    labels = ratings.labels
    if not labels:
        return
    yield from _on_merged_spellings(labels)
    if labels.words and not labels.scale:
        yield from _on_typos(ratings, labels)


def _on_merged_spellings(labels: Labels) -> Iterator[Text]:
    merged = [texts for texts in labels.spellings().values() if len(texts) > 1]
    if not merged:
        return
    groups: list[Text | str] = [
        " = ".join(f'"{text}"' for text in texts[:4]) for texts in merged[:_MOST_NAMED]
    ]
    if len(merged) > _MOST_NAMED:
        groups.append(Text("and {count} more", count=len(merged) - _MOST_NAMED))
    yield Text("These spellings were merged: {groups}.", groups=groups)


def _on_typos(ratings: Ratings, labels: Labels) -> Iterator[Text]:
    word_of = {labels.label(word): word for word in labels.words}
    totals = zip(ratings.categories.labels, ratings.items.pairable_totals)
    counts = {word_of[label]: total for label, total in totals if total}
    for word, meant in islice(typos(counts), _MOST_NAMED):
        note = Text(
            '"{value}" in {place} may be a typo for "{meant}". It counts as a category of its own.',
            meant=labels.label(meant),
        )
        yield labels.about(word, note)


def typos(counts: dict[str, float]) -> Iterator[tuple[str, str]]:
    """Each rare word that is one slip of the keyboard from a common one, with that common word."""
    commonest: dict[str, str] = {}
    for word in sorted(counts, key=counts.__getitem__):
        commonest.update(dict.fromkeys(_shortenings(word), word))
    rare = max(2, sum(counts.values()) / 200)
    for word, count in counts.items():
        if count > rare:
            continue
        for meant in dict.fromkeys(map(commonest.__getitem__, _shortenings(word))):
            if counts[meant] >= 3 * count and not _are_codes(word, meant):
                yield word, meant
                break


def _shortenings(word: str) -> list[str]:
    """The word, and the word without each letter: two words a slip apart share one of these."""
    return [word, *(word[:index] + word[index + 1 :] for index in range(min(len(word), 40)))]


def _are_codes(first: str, second: str) -> bool:
    """Whether two labels are meant to be close, as "type A" and "type B" or "Q10" and "Q11" are."""
    differing = set(first.split()) ^ set(second.split())
    return all(len(word) < 4 for word in differing) or _digits(first) != _digits(second)


def _digits(label: str) -> str:
    return "".join(filter(str.isdigit, label))


def on_raters(ratings: Ratings, raters: Sequence[str]) -> list[Text]:
    """A note on each of the first few raters who gave only one mark."""
    notes = []
    for rater, column in zip(raters, ratings.given):
        used = set(column) - {BLANK}
        if len(used) == 1:
            note = Text(
                '{rater} gave a single mark, "{mark}", so kappa can show no agreement beyond '
                "chance with them.",
                rater=rater,
                mark=ratings.categories.labels[used.pop()],
            )
            notes.append(note)
    return notes[:_MOST_NAMED]


def on_figures(
    categories: Sequence[CategoryAgreement], identical: float, kappa: float, settings: Settings
) -> Iterator[Text]:
    """Notes on why kappa may mislead: a dominant category, or scores without weights."""
    used = _used(categories)
    commonest = nlargest(_MOST_NAMED + 1, used, key=attrgetter("share"))
    is_dominated = commonest[0].share >= DOMINANT_SHARE and identical >= HIGH_AGREEMENT
    if is_dominated and hundredths(kappa) <= LOW_KAPPA_IN_HUNDREDTHS:
        agreements = [
            Text('{agreement:.0%} for "{category}"', agreement=agreement, category=category)
            for category, _, agreement, _ in commonest
            if agreement is not None
        ]
        yield Text(
            '{identical:.0%} of the ratings match, but "{category}" is {share:.0%} of all '
            "ratings, so kappa rests on the other categories. When one rater gave a category, "
            "another gave it too: {agreements}.",
            identical=identical,
            category=commonest[0].category,
            share=commonest[0].share,
            agreements=agreements,
        )
    if lack_weights(categories, identical, settings):
        yield Text(
            "The scores look continuous ({marks} different values). Unweighted kappa counts a "
            "near miss as a full disagreement, so it is the wrong measure: use quadratic weights, "
            "or the ICC.",
            marks=len(used),
        )
