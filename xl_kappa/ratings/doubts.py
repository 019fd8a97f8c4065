"""What is refused when there is no scale, because it would give a plausible wrong number.

The list is closed: a new fault changes one of these rules, and adds no special case. The doubts
about a first row and about a table's totals are in headers.py and totals.py.
"""

from __future__ import annotations

import re
from collections.abc import Collection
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

# The LAMBDAs take these thresholds by name.
# With fewer items than these, each pattern comes about too often by chance.
FEWEST_FOR_OUTLIERS = 10
FEWEST_IDS = 10
FEWEST_IDS_BEYOND_MARKS = 5
FEWEST_SYNONYMS = 5
FEWEST_SUMMED = 3
FEWEST_SUMMED_FURTHER_UP = 6
FEWEST_COUNT_ROWS = 8
# Outliers are this many rows at most, above the floor and above the factor times any other row.
MOST_OUTLIERS = 3
OUTLIER_FLOOR = 4
OUTLIER_FACTOR = 3
# How many of the last rows may hold sums or means.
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
OUTLIER = Text(
    "{value} in {place} is far beyond the other rows, which reach {rest}: a slip, a date, a total "
    'or a header? Correct it or leave it out. If it is a mark, give a scale such as "0-100".'
)
SAME_CODES = Text(
    '"{value}" in {place} holds the same codes as "{other}". For several codes in a cell use '
    "KAPPA_CODES; if they are two marks, give a scale that lists both."
)


def refuse_doubts(ratings: Ratings, *, one_block: bool = False) -> None:
    """Raise the first doubt that arises. A scale settles them all.

    `one_block` says that the columns came as one range, as counts per category would.
    """
    labels = ratings.labels
    if not labels or labels.scale:
        return
    if ratings.columns:
        _refuse_ids(ratings, labels)
    if labels.words:
        _refuse_words_with_numbers(labels)
    refuse_two_spellings(labels)
    if labels.words:
        _refuse_codes_in_another_order(labels)
        _refuse_no_shared_label(labels)
        _refuse_synonyms(ratings)
    elif ratings.size:
        if ratings.columns:
            _refuse_sums_or_means(ratings)
        if one_block or len(ratings.given) > 2:
            _refuse_counts_per_category(ratings)
        _refuse_outliers(ratings, labels)


def _refuse_ids(ratings: Ratings, labels: Labels) -> None:
    """Refuse a column with another value for every item, beside one whose values repeat."""
    items = len(ratings.columns[0].cells)
    if max(map(len, labels.distinct)) < items or items < FEWEST_IDS_BEYOND_MARKS:
        return
    keys_by_rater = labels.keys_by_rater()
    marks: set[Any] = set().union(*(keys for keys in keys_by_rater if len(keys) < items))
    if not marks:
        return
    for column, keys in zip(ratings.columns, keys_by_rater):
        if len(keys) == items and _are_ids(keys, marks):
            raise KappaError(
                Text(
                    "The column at {place} has another value for every item, like a list of IDs. "
                    "Select only the raters' columns, or give a scale if those are marks.",
                    place=column.place(0),
                )
            )


def _are_ids(keys: set[Any], marks: set[Any]) -> bool:
    """Whether the items' keys are names, a count such as 1, 2, 3… or numbers too long for marks."""
    items = len(keys)
    if all(map(is_word, keys)):
        return 2 * len(keys & marks) < min(items, len(marks) + 1)
    if any(is_word(key) or key % 1 for key in keys):
        return False
    highest_mark = max((mark for mark in marks if isinstance(mark, float)), default=0)
    counts_up = max(keys) - min(keys) == items - 1
    if counts_up and (items >= FEWEST_IDS or max(keys) > highest_mark + 1):
        return True
    return bool(min(keys) > OUTLIER_FACTOR * highest_mark > 0)


def _refuse_words_with_numbers(labels: Labels) -> None:
    """Refuse a mix of the two, and point at the kind of which there are fewer."""
    numbers = [key for key in labels.cell_of if isinstance(key, float)]
    if not numbers:
        return
    word = labels.words[0]
    if len(numbers) < len(labels.words):
        raise KappaError(labels.about(numbers[0], NUMBER_AMONG_WORDS(word=labels.label(word))))
    raise KappaError(labels.about(word, WORD_AMONG_NUMBERS))


def refuse_two_spellings(labels: Labels) -> None:
    """Refuse Si beside Sí, 1.1 and 1.10 from one rater, and 1,520 beside marks in the hundreds."""
    _refuse_similar_words(labels)
    decimals = {
        key: texts
        for key, texts in labels.spellings().items()
        if isinstance(key, float) and key % 1
    }
    if not decimals:
        return
    has_hundreds = any(
        isinstance(key, float) and key >= 100 and not key % 1 for key in labels.cell_of
    )
    for number, texts in decimals.items():
        for cells in labels.distinct:
            _refuse_trailing_zero([spelling(cell) for cell in (number, *texts) if cell in cells])
        for text in texts:
            if has_hundreds and may_be_thousands(text):
                raise KappaError(THOUSANDS(place=labels.place_of(text), value=spelling(text)))


def _refuse_similar_words(labels: Labels) -> None:
    first_with: dict[str, str] = {}
    for word in labels.words:
        letters = without_accents(normalize("NFKC", word)).rstrip(".")
        earlier = first_with.setdefault(letters, word)
        if earlier != word:
            raise KappaError(
                Text(
                    '"{one}" and "{other}" differ only by an accent, a full stop or the form of a '
                    "letter. Spell them alike, or give a scale that lists both.",
                    one=labels.label(earlier),
                    other=labels.label(word),
                )
            )


def _refuse_trailing_zero(spellings: list[str]) -> None:
    """Refuse one rater's spellings of one number if they could be codes, as 1.1 and 1.10 could."""
    by_decimals = {text.replace(",", ".").partition(".")[2]: text for text in spellings}
    codes = [text for decimals, text in by_decimals.items() if decimals.isdigit()]
    if len(codes) > 1 and any(text.endswith("0") for text in codes):
        raise KappaError(
            Text(
                'One rater wrote both "{one}" and "{other}": one number, or two codes? Give a '
                "scale that lists one of them, or both.",
                one=codes[0],
                other=codes[1],
            )
        )


def _refuse_codes_in_another_order(labels: Labels) -> None:
    first_with: dict[frozenset[str], str] = {}
    for word in labels.words:
        codes = frozenset(filter(None, CODE_SEPARATORS.split(word)))
        if len(codes) > 1:
            earlier = first_with.setdefault(codes, word)
            if earlier != word:
                raise KappaError(labels.about(word, SAME_CODES(other=labels.label(earlier))))


def _refuse_no_shared_label(labels: Labels) -> None:
    """Refuse a column whose words no other has: it is another spelling, or no rater."""

    def sample(keys: Collection[Key]) -> list[Key]:
        return [labels.label(word) for word in labels.words if word in keys][:4]

    keys_by_rater = list(filter(None, labels.keys_by_rater()))
    for rater, keys in enumerate(keys_by_rater):
        others = keys_by_rater[:rater] + keys_by_rater[rater + 1 :]
        # Among many raters, one with a single rare label may simply have rated little.
        if others and all(map(keys.isdisjoint, others)) and (len(keys) > 1 or len(others) == 1):
            raise KappaError(
                Text(
                    "One rater's labels ({own}) match none of another's ({others}). Check the "
                    "columns, spell the marks alike, or give a scale that lists them all.",
                    own=sample(keys),
                    others=sample(others[0]),
                )
            )


def _refuse_synonyms(ratings: Ratings) -> None:
    """Refuse two raters who each give the same items a word that the other never uses."""
    if len(ratings.given) != 2 or set(ratings.given[0]) >= set(ratings.given[1]):
        return
    table = ratings.between(0, 1)
    for (a, b), count in table.cells().items():
        go_together = count >= FEWEST_SYNONYMS and 2 * count > max(table.rows[a], table.columns[b])
        if go_together and not table.columns[a] and not table.rows[b]:
            raise KappaError(
                Text(
                    'Only one rater uses "{one}" and only the other "{other}", for the same items. '
                    "Spell them alike, or give a scale that lists both.",
                    one=ratings.categories.labels[a],
                    other=ratings.categories.labels[b],
                )
            )


def _refuse_counts_per_category(ratings: Ratings) -> None:
    """Refuse rows that all add up to the same, as they do for tools with a column per category."""
    numbers = ratings.categories.values()
    row_sums = (
        sum(numbers[category] for category in row if category != BLANK)
        for row in zip(*ratings.given)
        if max(row) != BLANK
    )
    first_sum = next(row_sums)
    if any(row_sum != first_sum for row_sum in row_sums):
        return
    if sum(ratings.counts) < FEWEST_COUNT_ROWS:
        return
    has_zeros = numbers[0] == 0 or any(BLANK in column for column in ratings.given)
    are_counts = numbers[0] >= 0 and not any(number % 1 for number in numbers)
    if has_zeros and are_counts and numbers[-1] > max(1, numbers[0]):
        raise KappaError(
            Text(
                "Every row adds up to the same, like counts with one column per category. Give "
                "one column per rater, or a scale if those are marks."
            )
        )


def _refuse_outliers(ratings: Ratings, labels: Labels) -> None:
    """Refuse a few rows far beyond all the others: sums, counts, dates, years, -99, or 33 for 3."""
    # A blank, whose index is -1, is as small as can be.
    sizes = [*map(abs, ratings.categories.values()), 0]
    largest = max(sizes)
    if largest <= OUTLIER_FLOOR or ratings.are_proportions:
        return
    row_maxima: list[float] = []
    near_largest = 0
    for row, count in zip(zip(*ratings.given), ratings.counts):
        if not count or max(row) == BLANK:
            continue
        row_maximum = max(map(sizes.__getitem__, row))
        if OUTLIER_FACTOR * row_maximum >= largest:
            near_largest += count
            if near_largest > MOST_OUTLIERS:
                return
        row_maxima += [row_maximum] * min(count, FEWEST_FOR_OUTLIERS)
    if len(row_maxima) < FEWEST_FOR_OUTLIERS:
        return
    falling = nlargest(MOST_OUTLIERS + 1, row_maxima)
    for higher, lower in zip(falling, falling[1:]):
        if higher > max(OUTLIER_FLOOR, OUTLIER_FACTOR * lower):
            outlier = largest if largest in labels.cell_of else -largest
            raise KappaError(labels.about(outlier, OUTLIER(rest=lower)))


def _refuse_sums_or_means(ratings: Ratings) -> None:
    """Refuse a row near the end that holds each column's sum, or a mean finer than any mark."""
    columns = ratings.columns
    height = len(columns[0].cells)
    # A blank, whose index is -1, adds nothing.
    numbers = [*ratings.categories.values(), 0.0]
    highest_mark = numbers[-2]
    # Each rater's sum and number of marks. Going up the rows, they are those above the row.
    sums = [dot(ratings.counts, map(numbers.__getitem__, column)) for column in ratings.given]
    if all(map(float.is_integer, numbers)) and min(sums) > (MOST_SUMMARY_ROWS + 1) * highest_mark:
        return  # No mark is finer than the rest, and none is high enough to be a sum.
    items: list[float] = [height] * len(columns)
    for rater, column in enumerate(ratings.given):
        if BLANK in column:
            items[rater] -= dot(ratings.counts, map(BLANK.__eq__, column))
    rows_seen = 0
    for row in range(height - 1, FEWEST_SUMMED - 1, -1):
        given = [ratings.category_of.get(column.cells[row], BLANK) for column in columns]
        marks = {rater: numbers[index] for rater, index in enumerate(given) if index != BLANK}
        if not marks:
            continue
        for rater, mark in marks.items():
            sums[rater] -= mark
            items[rater] -= 1
        fewest = FEWEST_SUMMED if row == height - 1 else FEWEST_SUMMED_FURTHER_UP
        has_enough = len(marks) > 1 and min(items[rater] for rater in marks) >= fewest
        if has_enough and _is_summary(ratings, row, marks, sums, items):
            raise KappaError(
                Text(
                    "The row at {place} holds each column's sum or mean, so it is not an item. "
                    "Leave it out, or give a scale if those are marks.",
                    place=columns[0].place(row),
                )
            )
        rows_seen += 1
        if rows_seen == MOST_SUMMARY_ROWS:
            return


def _is_summary(
    ratings: Ratings, row: int, marks: dict[int, float], sums: list[float], items: list[float]
) -> bool:
    """Whether a row's marks are sums above every earlier mark, or means between their steps."""
    if all(isclose(mark, sums[rater]) for rater, mark in marks.items()):
        return min(marks.values()) > max(_marks_above(ratings, row))
    if all(_rounds_to(sums[rater] / items[rater], mark) for rater, mark in marks.items()):
        integers, unit = as_integers([*marks.values(), *_marks_above(ratings, row)])
        step = gcd(unit, *integers[len(marks) :])
        return any(mean % step for mean in integers[: len(marks)])
    return False


def _marks_above(ratings: Ratings, row: int) -> list[float]:
    numbers = ratings.categories.values()
    used = {category for column in ratings.by_item() for category in column[:row]} - {BLANK}
    return [numbers[category] for category in used]


def _rounds_to(mean: float, mark: float) -> bool:
    """Whether the mean, rounded to the mark's decimals, is the mark. A whole mark must be exact."""
    decimals = len(spelling(mark).partition(".")[2])
    rounding = 0.5 * 10**-decimals if decimals else 0
    return abs(mark - mean) <= 1e-9 + rounding
