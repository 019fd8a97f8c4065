"""Every sentence a user reads, in English and Spanish. One module holds each area's."""

from __future__ import annotations

from typing import Literal

Language = Literal["en", "es"]
LANGUAGES: tuple[Language, ...] = ("en", "es")


class Text:
    """A sentence in both languages. Calling it fills its {fields}; `say` picks the language.

    >>> Text("kappa is {kappa:.2f}", "kappa es {kappa:.2f}")(kappa=0.7).say("es")
    'kappa es 0,70'
    """

    __slots__ = ("en", "es", "fields")

    def __init__(self, en: str, es: str, fields: dict[str, object] | None = None) -> None:
        self.en = en
        self.es = es
        self.fields = fields or {}

    def __call__(self, **fields: object) -> Text:
        return Text(self.en, self.es, {**self.fields, **fields})

    def say(self, language: Language = "en") -> str:
        template = self.es if language == "es" else self.en
        return template.format_map(
            {name: _localised(value, language) for name, value in self.fields.items()}
        )


class _DecimalComma(float):
    def __format__(self, spec: str) -> str:
        return format(float(self), spec).replace(".", ",")


def _localised(value: object, language: Language) -> object:
    if isinstance(value, Text):
        return value.say(language)
    if isinstance(value, list):
        return ", ".join(format(_localised(part, language)) for part in value)
    if isinstance(value, float) and language == "es":
        return _DecimalComma(value)
    return value
