"""A sentence for a user. It is written in English where it is said, and translated in locale/."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from typing import TYPE_CHECKING, Literal, NamedTuple

if TYPE_CHECKING:
    import gettext

Language = Literal["en", "es"]
LANGUAGES: tuple[Language, ...] = ("en", "es")
# What the catalogue's files are called.
DOMAIN = "xl_kappa"


class Text:
    """A sentence with {fields}. Calling it fills more of them, and `say` picks the language.

    >>> Text("row {number}", number=2.5).say("es")
    'fila 2,5'
    """

    __slots__ = ("context", "english", "fields")

    def __init__(self, english: str, /, **fields: object) -> None:
        self.english = english
        self.fields = fields
        self.context = ""

    @classmethod
    def in_context(cls, context: str, english: str, /, **fields: object) -> Text:
        """A sentence whose translation is not the one that the same English has elsewhere."""
        text = cls(english, **fields)
        text.context = context
        return text

    def __call__(self, **fields: object) -> Text:
        return Text.in_context(self.context, self.english, **{**self.fields, **fields})

    def __eq__(self, other: object) -> bool:
        """A sentence is made anew each time that it is said, so it is compared by what it says."""
        if not isinstance(other, Text):
            return NotImplemented
        is_same = (self.context, self.english) == (other.context, other.english)
        return is_same and self.fields == other.fields

    def __hash__(self) -> int:
        return hash(self.english)

    def is_filled_from(self, sentence: Text) -> bool:
        return self.english == sentence.english

    def say(self, language: Language = "en") -> str:
        fields = {name: _localised(value, language) for name, value in self.fields.items()}
        return self._template(language).format_map(fields)

    def _template(self, language: Language) -> str:
        if language == "en":
            return self.english
        if self.context:
            return _catalogue(language).pgettext(self.context, self.english)
        return _catalogue(language).gettext(self.english)


class StoredWord(Text):
    """A word that users' files hold. Its Spanish stands beside it, where no translator edits it."""

    __slots__ = ("_spanish",)

    def __init__(self, english: str, spanish: str, /, **fields: object) -> None:
        super().__init__(english, **fields)
        self._spanish = spanish

    def __call__(self, **fields: object) -> Text:
        return StoredWord(self.english, self._spanish, **{**self.fields, **fields})

    def _template(self, language: Language) -> str:
        return self._spanish if language == "es" else self.english


@cache
def _catalogue(language: Language) -> gettext.NullTranslations:
    import gettext
    import os

    return gettext.translation(
        DOMAIN, os.path.join(os.path.dirname(__file__), "locale"), [language]
    )


class _Number(NamedTuple):
    value: float
    point: str

    def __format__(self, spec: str) -> str:
        return format(self.value, spec or ".15g").replace(".", self.point)


def _localised(value: object, language: Language) -> object:
    if isinstance(value, Text):
        return value.say(language)
    if isinstance(value, list):
        parts = [format(_localised(part, language)) for part in value]
        return ("; " if any("," in part for part in parts) else ", ").join(parts)
    if isinstance(value, float):
        return _Number(value, "," if language == "es" else ".")
    return value


def some(values: Sequence[object], most: int = 6) -> list[object]:
    """The first few, for a list in a sentence."""
    shown = [f"{value:.15g}" if isinstance(value, float) else value for value in values[:most]]
    return [*shown, "…"] if len(values) > most else shown
