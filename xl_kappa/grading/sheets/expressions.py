"""Pieces of formulas that read text, each with the same result in every spreadsheet and locale."""

import unicodedata
from collections.abc import Iterable

from xl_kappa.grading.scheme import DECIMALS, MOST_DIGITS


def tidy(cell: object) -> str:
    return f'TRIM(SUBSTITUTE({cell},"\u00a0"," "))'


def word_key(text: object) -> str:
    """As `scheme.word_key`, for text that is tidy."""
    return f'LOWER(SUBSTITUTE({text},",","."))'


def name_key(text: object) -> str:
    """Tidy text as it is compared, with nothing in it that MATCH would take for a wildcard."""
    for wildcard, stand_in in (("~", "(t)"), ("*", "(s)"), ("?", "(q)")):
        text = f'SUBSTITUTE({text},"{wildcard}","{stand_in}")'
    return f"LOWER({text})"


def composed(text: object) -> str:
    """Lower-case text in which an accent that was typed after its letter is joined to it."""
    for letter in "áéíóúüñ":
        text = f'SUBSTITUTE({text},"{unicodedata.normalize("NFD", letter)}","{letter}")'
    return str(text)


def as_number(key: object) -> str:
    """As `scheme.as_number`, for a number or a word key. It gives "" if there is none."""
    digits = f'SUBSTITUTE({key},".","",1)'
    survives = f'TEXT(VALUE({digits}),REPT("0",LEN({digits})))=LEFT({digits},{MOST_DIGITS})'
    number = f'VALUE({digits})/10^MAX(LEN({key})-FIND(".",{key}&"."),0)'
    parsed = f'IF({survives},{exact(number)},"")'
    return f'IF(ISNUMBER({key}),{exact(key)},IFERROR({parsed},""))'


def exact(number: object) -> str:
    return f"ROUND({number},{DECIMALS})"


def joined(words: Iterable[str]) -> str:
    """The text of a cell that lists words for `is_among`."""
    return "|" + "|".join(words) + "|"


def is_among(text: object, listed: str) -> str:
    return f'ISNUMBER(FIND("|"&{text}&"|",{listed}))'
