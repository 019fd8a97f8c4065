"""What is refused when there is no scale, because it would give a plausible wrong number.

The list is closed: a new fault changes one of these rules, and adds no special case. The doubts
about a first row and about a table's totals are in headers.py and totals.py.
"""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator
from heapq import nlargest
from math import gcd, isclose
from typing import Any
from unicodedata import normalize

from xl_kappa.core.exact import as_integers
from xl_kappa.core.items import BLANK
from xl_kappa.core.weights import dot
from xl_kappa.errors import KappaError
from xl_kappa.ratings.labels import Labels
from xl_kappa.ratings.ratings import Ratings
from xl_kappa.ratings.values import Key, is_word, may_be_thousands, spelling, without_accents
from xl_kappa.text import Text

# With fewer items than these, each pattern comes about too often by chance.
FEWEST_FOR_TOWERS = FEWEST_IDS = 10
FEWEST_IDS_BEYOND_MARKS = FEWEST_SYNONYMS = 5
FEWEST_SUMMED, FEWEST_SUMMED_FURTHER_UP, FEWEST_COUNT_ROWS = 3, 6, 8
MOST_TOWERS, TOWER_FLOOR, TOWER_FACTOR = 3, 4, 3
MOST_SUMMARY_ROWS = 6

CODE_SEPARATORS = re.compile(r"\s*[;,|/+]\s*")

THOUSANDS = Text(
    'The text "{value}" in {place} could be thousands or a decimal. Write it without a thousands '
    "separator, or as a number."
)
WORD_AMONG_NUMBERS = Text(
    '"{value}" in {place} is a word among numbers: absent, or a mark? Clear it, type NA, or give '
    "a scale that lists it."
)
NUMBER_AMONG_WORDS = Text(
    '{value} in {place} is a number among words such as "{word}". Clear what is no mark, or give '
    "a scale that lists them all."
)
TOWERS = Text(
    "{value} in {place} is far beyond the other rows, which reach {rest}: a slip, a date, a total "
    'or a header? Correct it or leave it out. If it is a mark, give a scale such as "0-100".'
)
SAME_CODES = Text(
    '"{value}" in {place} holds the same codes as "{other}". For several codes in a cell use '
    "KAPPA_CODES; if they are two marks, give a scale that lists both."
)


def refuse_doubts(ratings: Ratings, *, one_block: bool = False) -> None:
    """`one_block` says that the columns came as one range, as counts per category would."""
    labels = ratings.labels
    if labels and not labels.scale:
        for doubt in _doubts(ratings, labels, one_block):
            raise KappaError(doubt)


def _doubts(ratings: Ratings, labels: Labels, one_block: bool) -> Iterator[Text]:
    if ratings.columns:
        yield from _not_a_rater(ratings, labels)
    yield from _word_among_numbers(labels)
    yield from two_spellings(labels)
    if labels.words:
        yield from _codes_in_another_order(labels)
        yield from _no_shared_label(labels)
        yield from _synonyms(ratings)
    elif ratings.size:
        if ratings.columns:
            yield from _sums_or_means(ratings)
        if one_block or len(ratings.given) > 2:
            yield from _counts_per_category(ratings)
        yield from _towers(ratings, labels)


def _not_a_rater(ratings: Ratings, labels: Labels) -> Iterator[Text]:
    """A column with another value for every item, such as 1, 2, 3…, beside one that repeats."""
    items = len(ratings.columns[0].cells)
    if max(map(len, labels.distinct)) < items or items < FEWEST_IDS_BEYOND_MARKS:
        return
    raters = labels.keys_by_rater()
    marks: set[Any] = set().union(*(keys for keys in raters if len(keys) < items))
    highest = max((key for key in marks if isinstance(key, float)), default=0)
    for column, keys in zip(ratings.columns, raters):
        if len(keys) < items or not marks:
            continue
        if all(map(is_word, keys)):
            are_ids = 2 * len(keys & marks) < min(items, len(marks) + 1)
        elif any(is_word(key) or key % 1 for key in keys):
            continue
        else:
            counts_up = max(keys) - min(keys) == items - 1
            are_ids = counts_up and (items >= FEWEST_IDS or max(keys) > highest + 1)
            are_ids = are_ids or min(keys) > TOWER_FACTOR * highest > 0
        if are_ids:
            yield Text(
                "The column at {place} has another value for every item, like a list of IDs. "
                "Select only the raters' columns, or give a scale if those are marks.",
                place=column.place(0),
            )


def _word_among_numbers(labels: Labels) -> Iterator[Text]:
    numbers = [key for key in labels.cell_of if isinstance(key, float)] if labels.words else []
    if numbers and len(numbers) < len(labels.words):
        yield labels.about(numbers[0], NUMBER_AMONG_WORDS(word=labels.label(labels.words[0])))
    elif numbers:
        yield labels.about(labels.words[0], WORD_AMONG_NUMBERS)


def two_spellings(labels: Labels) -> Iterator[Text]:
    """Si, Sí and Sí.; 1.1 and 1.10 from one rater; and 1,520 beside marks in the hundreds."""
    plain: dict[str, str] = {}
    for word in labels.words:
        outline = without_accents(normalize("NFKC", word)).rstrip(".")
        if (twin := plain.setdefault(outline, word)) != word:
            yield Text(
                '"{one}" and "{other}" differ only by an accent, a full stop or the form of a '
                "letter. Spell them alike, or give a scale that lists both.",
                one=labels.label(twin),
                other=labels.label(word),
            )
    decimals = {
        k: texts for k, texts in labels.spellings().items() if isinstance(k, float) and k % 1
    }
    has_hundreds = decimals and any(
        isinstance(key, float) and key >= 100 and not key % 1 for key in labels.cell_of
    )
    for number, texts in decimals.items():
        for cells in labels.distinct:
            written = [spelling(cell) for cell in (number, *texts) if cell in cells]
            by_digits = {text.replace(",", ".").partition(".")[2]: text for text in written}
            codes = [text for digits, text in by_digits.items() if digits.isdigit()]
            if len(codes) > 1 and any(text.endswith("0") for text in codes):
                yield Text(
                    'One rater wrote both "{one}" and "{other}": one number, or two codes? Give a '
                    "scale that lists one of them, or both.",
                    one=codes[0],
                    other=codes[1],
                )
        for text in filter(may_be_thousands, texts) if has_hundreds else ():
            yield THOUSANDS(place=labels.place_of(text), value=spelling(text))


def _codes_in_another_order(labels: Labels) -> Iterator[Text]:
    first: dict[frozenset[str], str] = {}
    for word in labels.words:
        codes = frozenset(filter(None, CODE_SEPARATORS.split(word)))
        if len(codes) > 1 and (twin := first.setdefault(codes, word)) != word:
            yield labels.about(word, SAME_CODES(other=labels.label(twin)))


def _no_shared_label(labels: Labels) -> Iterator[Text]:
    """A rater whose words nobody else uses has another spelling of the scale, or is no rater."""

    def sample(keys: Collection[Key]) -> list[Key]:
        return [labels.label(word) for word in labels.words if word in keys][:4]

    raters = list(filter(None, labels.keys_by_rater()))
    for index, own in enumerate(raters):
        others = raters[:index] + raters[index + 1 :]
        # Among many raters, one with a single rare label may simply have rated little.
        if others and all(map(own.isdisjoint, others)) and (len(own) > 1 or len(others) == 1):
            yield Text(
                "One rater's labels ({own}) match none of another's ({others}). Check the "
                "columns, spell the marks alike, or give a scale that lists them all.",
                own=sample(own),
                others=sample(others[0]),
            )


def _synonyms(ratings: Ratings) -> Iterator[Text]:
    """Two raters each have a word that the other never uses, and give them to the same items."""
    if len(ratings.given) != 2 or set(ratings.given[0]) >= set(ratings.given[1]):
        return
    table, labels = ratings.between(0, 1), ratings.categories.labels
    for (a, b), count in table.cells().items():
        together = count >= FEWEST_SYNONYMS and 2 * count > max(table.rows[a], table.columns[b])
        if together and not (table.columns[a] or table.rows[b]):
            yield Text(
                'Only one rater uses "{one}" and only the other "{other}", for the same items. '
                "Spell them alike, or give a scale that lists both.",
                one=labels[a],
                other=labels[b],
            )


def _counts_per_category(ratings: Ratings) -> Iterator[Text]:
    """Other tools take one column per category. Every row then adds up to the same."""
    numbers = ratings.categories.values()
    sums = (
        sum(numbers[each] for each in row if each != BLANK)
        for row in zip(*ratings.given)
        if max(row) != BLANK
    )
    first = next(sums)
    if any(each != first for each in sums) or sum(ratings.counts) < FEWEST_COUNT_ROWS:
        return
    has_zeros = numbers[0] == 0 or any(BLANK in own for own in ratings.given)
    are_counts = numbers[0] >= 0 and not any(number % 1 for number in numbers)
    if has_zeros and are_counts and numbers[-1] > max(1, numbers[0]):
        yield Text(
            "Every row adds up to the same, like counts with one column per category. Give one "
            "column per rater, or a scale if those are marks."
        )


def _towers(ratings: Ratings, labels: Labels) -> Iterator[Text]:
    """A few rows far beyond all the others: sums, counts, dates, years, -99, or 33 for 3."""
    # A blank, whose index is -1, is as small as can be.
    numbers = [*map(abs, ratings.categories.values()), 0]
    top = max(numbers)
    if top <= TOWER_FLOOR or ratings.are_proportions:
        return
    peaks: list[float] = []
    near_top = 0
    for row, count in zip(zip(*ratings.given), ratings.counts):
        if count and max(row) != BLANK:
            peak = max(map(numbers.__getitem__, row))
            near_top += count * (TOWER_FACTOR * peak >= top)
            if near_top > MOST_TOWERS:
                return
            peaks += [peak] * min(count, FEWEST_FOR_TOWERS)
    highest = nlargest(MOST_TOWERS + 1, peaks) if len(peaks) >= FEWEST_FOR_TOWERS else []
    for lowest_tower, below in zip(highest, highest[1:]):
        if lowest_tower > max(TOWER_FLOOR, TOWER_FACTOR * below):
            yield labels.about(top if top in labels.cell_of else -top, TOWERS(rest=below))


def _sums_or_means(ratings: Ratings) -> Iterator[Text]:
    """One of the last rows holds each column's sum, or a mean that is finer than any mark."""
    columns, size = ratings.columns, len(ratings.columns[0].cells)
    # A blank, whose index is -1, adds nothing.
    numbers = [*ratings.categories.values(), 0.0]
    are_whole = all(map(float.is_integer, numbers))
    sums = [dot(ratings.counts, map(numbers.__getitem__, own)) for own in ratings.given]
    if are_whole and min(sums) > (MOST_SUMMARY_ROWS + 1) * numbers[-2]:
        return  # No mark is finer than the rest, and none is high enough to be a sum.
    items = [
        size - (dot(ratings.counts, map(BLANK.__eq__, own)) if BLANK in own else 0)
        for own in ratings.given
    ]
    looked_at = 0
    for index in range(size - 1, FEWEST_SUMMED - 1, -1):
        given = [ratings.category_of.get(column.cells[index], BLANK) for column in columns]
        row = {rater: numbers[each] for rater, each in enumerate(given) if each != BLANK}
        for rater, mark in row.items():
            sums[rater] -= mark
            items[rater] -= 1
        fewest = FEWEST_SUMMED_FURTHER_UP if index < size - 1 else FEWEST_SUMMED
        if len(row) > 1 and min(items[rater] for rater in row) >= fewest:
            are_sums = all(isclose(mark, sums[rater]) for rater, mark in row.items())
            are_means = all(_shows(mark, sums[r] / items[r]) for r, mark in row.items())
            if (are_sums or are_means) and _are_no_marks(ratings, index, row, are_sums):
                yield Text(
                    "The row at {place} holds each column's sum or mean, so it is not an item. "
                    "Leave it out, or give a scale if those are marks.",
                    place=columns[0].place(index),
                )
        looked_at += bool(row)
        if looked_at == MOST_SUMMARY_ROWS:
            return


def _shows(mark: float, mean: float) -> bool:
    """The mean, rounded to the mark's decimals."""
    decimals = len(spelling(mark).partition(".")[2])
    return abs(mark - mean) <= 1e-9 + (0.5 * 10**-decimals if decimals else 0)


def _are_no_marks(ratings: Ratings, index: int, row: dict[int, float], are_sums: bool) -> bool:
    """Sums are above every earlier mark, and one of the means is between their steps."""
    numbers = ratings.categories.values()
    above = {each for own in ratings.by_item() for each in own[:index]} - {BLANK}
    marks = [numbers[each] for each in above]
    if are_sums:
        return min(row.values()) > max(marks)
    whole, one = as_integers([*row.values(), *marks])
    step = gcd(one, *whole[len(row) :])
    return any(each % step for each in whole[: len(row)])
