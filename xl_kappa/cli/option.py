"""What there is to know about one option, in one place. `options.py` has the table of them."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Any, NamedTuple

from xl_kappa.text import Text


class Picks(Enum):
    """Answers that are about the file's columns, which are shown before the question."""

    COLUMNS = auto()
    ONE_COLUMN = auto()
    COLUMN_AND_VALUE = auto()


def whole_answer(answer: str) -> list[str]:
    return [answer] if answer else []


class Question(NamedTuple):
    """How to ask for an option's values in a terminal."""

    text: Text
    # What the answer picks, or a function from the answer to the values.
    values: Picks | Callable[[str], list[str]] = whole_answer


@dataclass(frozen=True, eq=False)
class Option:
    flag: str
    help: Text
    # For argparse's `add_argument`.
    parsing: Mapping[str, Any] = field(default_factory=dict)
    # The field of `Request` that it fills, and what makes that of its values.
    fills: str = ""
    read: Callable[[Any], object] | None = None
    # None for a flag that takes no value.
    question: Question | None = None
    # The refusals that it is a remedy for, each with its place among that refusal's remedies.
    cures: Mapping[Text, int] = field(default_factory=dict)
    # Its place under "Does any of this apply?", or 0 if it is not offered there.
    offered: int = 0

    @property
    def attribute(self) -> str:
        """Its name among the parsed options."""
        return str(self.parsing.get("dest", self.flag.lstrip("-").replace("-", "_")))

    def with_values(self, values: list[str]) -> list[str]:
        """The words that give it these values in a command, or none if there are no values."""
        if self.parsing.get("action") == "append":
            return [word for value in values for word in (self.flag, value)]
        return [self.flag, *values] if values else []
