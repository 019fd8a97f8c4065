"""What the values that are typed in a command mean. They are read as the formulas read them."""

import re
from collections.abc import Sequence

from xl_kappa.errors import KappaError
from xl_kappa.ratings.options import Weighting, read_weights
from xl_kappa.ratings.scale import SPAN, Scale, read_scale
from xl_kappa.ratings.values import MISSING, Key, read_cell
from xl_kappa.text import Text


def listed(values: Sequence[str]) -> list[str]:
    """Several words, or one list: cut at semicolons if any (so 2,5 survives), else commas."""
    if len(values) != 1:
        return list(values)
    separator = ";" if ";" in values[0] else ","
    return [part.strip() for part in values[0].split(separator)]


def named_numbers(values: Sequence[str]) -> list[tuple[str, float | None]]:
    """Each value's name and number, as in Ideas=6. Anything else is only a name."""
    pairs: list[tuple[str, float | None]] = []
    for value in listed(values):
        name, _, text = value.rpartition("=")
        number = read_cell(text)
        if name and isinstance(number, float):
            pairs.append((name.strip(), number))
        else:
            pairs.append((value, None))
    return pairs


def scale(values: Sequence[str]) -> Scale | None:
    # The comma of 0-10:0,5 is decimal, so such a text is not cut up as a list.
    is_span = len(values) == 1 and SPAN.fullmatch(values[0].strip())
    return read_scale(values if is_span else listed(values))


def weights(text: str | None) -> Weighting | None:
    """A kind of weights by its name, or a matrix with semicolons between its rows."""
    if text is None:
        return None
    if ";" in text:
        return read_weights([cells_of_row(row) for row in text.split(";")])
    return read_weights(text)


def cells_of_row(text: str) -> list[str]:
    """The cells of a typed row: "40, 10", "40,10", "40 10" or "0,4; 0,1"."""
    text = text.strip()
    for separator in (";", "\t", ", "):
        if separator in text:
            return text.split(separator)
    return text.split() if " " in text else text.split(",")


def conditions(texts: Sequence[str]) -> list[tuple[str, str]]:
    """The column and the value of each COLUMN=VALUE."""
    pairs = []
    for text in texts:
        column, equals, value = text.partition("=")
        if not (column and equals):
            raise KappaError(
                Text('"{value}" is no condition. Write it as in --where key=included.', value=text)
            )
        pairs.append((column, value))
    return pairs


def missing(values: Sequence[str]) -> frozenset[Key]:
    """All that means no rating: these values, and the usual ones."""
    keys = map(read_cell, listed(values))
    return MISSING | {key for key in keys if key is not None}


def between_commas(answer: str) -> list[str]:
    return re.findall(r"[^,\s][^,]*", answer)


def words_or_one_list(answer: str) -> list[str]:
    """An answer's words. With commas or semicolons it stays whole, for `listed` to cut."""
    return [answer] if re.search("[,;]", answer) else answer.split()


def first_or_last(answer: str) -> list[str]:
    choice = {"1": "first", "2": "last"}.get(answer, answer)
    return [choice] if choice else []
