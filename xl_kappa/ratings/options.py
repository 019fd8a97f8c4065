"""The small arguments: weights, level, confidence, language and the like."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple, TypeVar, Union

from xl_kappa.core.icc import FORMS
from xl_kappa.errors import NUM, KappaError
from xl_kappa.ratings.containers import plain
from xl_kappa.ratings.places import Where
from xl_kappa.ratings.ranges import Block, checked
from xl_kappa.ratings.values import Key, spelling, without_accents
from xl_kappa.text import Language, Text

T = TypeVar("T")

MAX_SHARES = 101

# "none", "linear", "quadratic", or the rows of a matrix.
Weighting = Union[str, list[list[float]]]

UNKNOWN_CHOICE = Text('"{value}" is not a choice for {name}. Use {allowed}.')


def _spellings(choices: Mapping[T, str]) -> dict[str, T]:
    """The choice that each word names."""
    return {word: choice for choice, spelt in choices.items() for word in spelt.split(", ")}


# Each word is in lower case and without accents. The first choice is the default.
WEIGHTS = _spellings(
    {
        "none": "none, unweighted, ninguno, ninguna, sin ponderar",
        "linear": "linear, lineal, lineales",
        "quadratic": "quadratic, cuadratico, cuadratica, cuadraticos, cuadraticas",
    }
)
LEVELS = _spellings(
    {
        "nominal": "nominal",
        "ordinal": "ordinal",
        "interval": "interval, intervalo, de intervalo",
        "ratio": "ratio, razon, de razon",
    }
)
LANGUAGES: dict[str, Language] = _spellings(
    {"en": "en, english, ingles", "es": "es, spanish, espanol, castellano"}
)
_FORMS = {form.lower(): form for form in FORMS}
_PAIRINGS = _spellings(
    {
        True: "1, true, verdadero, yes, si, paired, pareado, pareados",
        False: "0, false, falso, no, independent, independiente, independientes",
    }
)


class Settings(NamedTuple):
    """How a report is to be worked out and worded."""

    weighting: Weighting = "none"
    confidence: float = 0.95
    language: Language = "en"


def read_settings(weights: object, confidence: object, language: object) -> Settings:
    return Settings(read_weights(weights), read_confidence(confidence), read_language(language))


def single(value: object, name: str) -> Key | None:
    """What an argument that must be one cell means."""
    if isinstance(value, (Block, list, tuple)):
        block = Block.of(value, name)
        if block.height * block.width > 1:
            raise KappaError(Text("{name} must be a single value.", name=name))
        return next(iter(block.keys()), None)
    return checked(value, lambda: name)


def read_choice(value: object, name: str, choices: Mapping[str, T], allowed: Text) -> T:
    """The choice that a word names. A blank is the first one."""
    if value is None:
        return next(iter(choices.values()))
    key = single(value, name)
    word = next(iter(choices)) if key is None else without_accents(spelling(key))
    if word not in choices:
        raise KappaError(UNKNOWN_CHOICE(name=name, value=spelling(key), allowed=allowed))
    return choices[word]


def read_language(value: object) -> Language:
    return read_choice(value, "language", LANGUAGES, Text('"en" or "es"'))


def read_level(value: object) -> str:
    return read_choice(value, "level", LEVELS, Text('"nominal", "ordinal", "interval" or "ratio"'))


def read_form(value: object) -> str | None:
    """The form of the ICC, or None if it is left out."""
    if single(value, "form") is None:
        return None
    return read_choice(value, "form", _FORMS, Text('"A1", "C1", "1", "Ak", "Ck" or "k"'))


def read_paired(value: object) -> bool | None:
    """Whether two kappas are of the same items, or None if that is left out."""
    if single(value, "paired") is None:
        return None
    return read_choice(value, "paired", _PAIRINGS, Text("TRUE or FALSE"))


def read_separator(value: object) -> str:
    """The sign between codes. It is read as it was typed, since it may be a space."""
    cells = Block.of(value, "separator").flat()
    single(value, "separator")  # Refuses a range and an error.
    separator = cells[0] if cells and cells[0] else ";"
    if not isinstance(separator, str) or any(char.isalnum() or char == "-" for char in separator):
        raise KappaError(
            Text(
                '"{value}" cannot separate codes. Give the sign that stands between them, such as '
                '";" or ",".',
                value=spelling(separator),
            )
        )
    return separator.strip() or separator


def read_shares(value: object) -> list[float]:
    """Each category's share of the items, from shares or from counts."""
    block = Block.of(plain(value), "shares")
    keys = block.keys()
    numbers = [read_number(key, "shares") for key in keys if key is not None] or [1, 1]
    used = [number for number in numbers if number]
    total = sum(numbers)
    are_shares = any(number % 1 for number in used) and max(used) < 1
    is_line = min(block.height, block.width) <= 1
    if (
        not (is_line and 1 < len(used) <= MAX_SHARES)
        or min(used) < 0
        or (are_shares and abs(total - 1) > 0.02)
    ):
        raise KappaError(
            Text(
                "shares must be one row or column of 2 to {limit} counts, or of shares that add "
                "up to 1.",
                limit=MAX_SHARES,
            ),
            NUM,
        )
    return [number / total for number in used]


def read_weights(value: object) -> Weighting:
    """The name of a kind of weights, or the rows of a matrix."""
    if value is None:
        return "none"
    value = plain(value)
    if isinstance(value, (Block, list, tuple)):
        block = Block.of(value, "weights")
        if block.height * block.width > 1:
            return _read_matrix(block)
    return read_choice(
        value, "weights", WEIGHTS, Text('"none", "linear", "quadratic" or a square matrix')
    )


def _read_matrix(block: Block) -> list[list[float]]:
    keys = block.keys()
    size = block.height
    if block.width != size or len(keys) != size * size:
        raise KappaError(
            Text(
                "The weights are {rows} by {columns}. Give a full square matrix, one row per "
                "category.",
                rows=block.height,
                columns=block.width,
            )
        )
    cells = [key for key in keys if isinstance(key, float)]
    if len(cells) < len(keys):
        index = [isinstance(key, float) for key in keys].index(False)
        read_number(keys[index], block.place(*divmod(index, size)))  # Says what is wrong.
    diagonal = set(cells[:: size + 1])
    if diagonal not in ({0}, {1}) or min(cells) < 0 or (1 in diagonal and max(cells) > 1):
        raise KappaError(
            Text(
                "A weight matrix needs ones on its diagonal and 0 to 1 elsewhere, or zeros on its "
                "diagonal and 0 or more elsewhere."
            ),
            NUM,
        )
    return [cells[start : start + size] for start in range(0, len(cells), size)]


def read_number(cell: object, place: Where) -> float:
    key = checked(cell, lambda: place)
    if key is None:
        raise KappaError(Text("There is no value in {place}. Type a number there.", place=place))
    if isinstance(key, str):
        raise KappaError(
            Text(
                '"{value}" in {place} is not a number. Type a number there.',
                place=place,
                value=spelling(cell),
            )
        )
    return key


def read_proportion(cell: object, place: Where) -> float:
    number = read_number(cell, place)
    if not 0 <= number <= 1:
        raise KappaError(
            Text(
                "{value} in {place} is not between 0 and 1. Write 80% as 0.8.",
                place=place,
                value=number,
            ),
            NUM,
        )
    return number


def read_kappa(cell: object, place: Where) -> float:
    number = read_number(cell, place)
    if number > 1:
        raise KappaError(
            Text(
                "{value} in {place} is above 1, which no kappa is. Write 70% as 0.7.",
                place=place,
                value=number,
            ),
            NUM,
        )
    return number


def read_optional_number(value: object, name: str, default: float) -> float:
    key = single(value, name)
    return default if key is None else read_number(key, name)


def read_confidence(value: object) -> float:
    confidence = read_optional_number(value, "confidence", 0.95)
    # Below a half it is an alpha, such as 0.05, typed where the confidence belongs.
    if not 0.5 <= confidence < 1:
        raise KappaError(
            Text(
                "The confidence is {value}, but must be from 0.5 to below 1. Write 95% as 0.95.",
                value=confidence,
            ),
            NUM,
        )
    return confidence
