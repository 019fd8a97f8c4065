"""Finds calls to the formulas in a part's XML, and takes the add-in's link off them."""

import re
from bisect import bisect_left
from collections.abc import Callable, Collection, Iterator

from xl_kappa.formulas import FORMULAS
from xl_kappa.hosts.calc.names import SERVICE

_NAMES = "|".join(FORMULAS).encode()
# A formula that matters holds one of our names, or the bracket that starts a link.
_HINTS = (b"[", b"kappa", *(name.lower().encode() for name in FORMULAS if "KAPPA" not in name))

# Where formulas stand: in cells, names, rules, tables, charts and controls.
_FORMULA_ELEMENT = re.compile(
    rb"(<(?:\w+:)?(?:f|formula[12]?|definedName|calculatedColumnFormula|totalsRowFormula|Fmla\w+)"
    rb"(?: [^<>]*)?(?<!/)>)([^<]+)"
)
_FORMULA_ATTRIBUTE = re.compile(rb'( (?:macro|link|textlink|fmla\w+)=")([^"]+)')
_TOKEN = re.compile(
    rb"""(?:"[^"]*"|&quot;.*?&quot;)"""  # Text.
    rb"|(?P<prefix>\[(?P<link>\d+)\]!|_xludf\.|" + re.escape(SERVICE.encode()) + rb"\."
    rb"|'?[^'\"(),;+*&=<>^]*kappa[^'\"(),;!]*\.xlam'?!|'[^']*kappa[^'\\/]*\.xlam'!)?"
    rb"(?<![\w\x80-\xff])(?P<name>" + _NAMES + rb")(?=\()"
    rb"|\[(?P<other>\d+)\]"  # Any other link to a workbook.
    rb"|[\w.\x80-\xff]+(?:\[(?:[^\[\]]|\[[^\]]*\])*\])?",  # A name, or a table and its column.
    re.IGNORECASE | re.DOTALL,
)
_CELL_ADDRESS = re.compile(rb"""\b(?:ref|r)=["']([A-Z]+\d+(?::[A-Z]+\d+)?)""")


def _formulas(xml: bytes) -> Iterator[re.Match[bytes]]:
    """The formulas that may matter. Going from the hints passes quickly over all the others."""
    lowered = xml.lower()
    hints = (match.start() for hint in _HINTS for match in re.finditer(re.escape(hint), lowered))
    for tag in sorted({xml.rfind(b"<", 0, hint) for hint in hints}):
        if element := _FORMULA_ELEMENT.match(xml, tag):
            yield element
        else:
            yield from _FORMULA_ATTRIBUTE.finditer(xml, tag, xml.find(b">", tag))


def _rewrite(xml: bytes, replace: Callable[[re.Match[bytes]], bytes]) -> bytes:
    """The XML with each token of its formulas replaced, and every other byte as it was."""
    pieces = []
    copied_to = 0
    for formula in _formulas(xml):
        pieces += [xml[copied_to : formula.start(2)], _TOKEN.sub(replace, formula[2])]
        copied_to = formula.end(2)
    return b"".join([*pieces, xml[copied_to:]])


def unlink(xml: bytes, links: Collection[int]) -> bytes:
    """The XML with plain calls, where they went through these links or had a longer name."""

    def plain(token: re.Match[bytes]) -> bytes:
        is_ours = token["prefix"] and (not token["link"] or int(token["link"]) in links)
        return token["name"].upper() if is_ours else token[0]

    return _rewrite(xml, plain)


def links_used(xml: bytes) -> set[int]:
    """The numbers of the links that the formulas use. A token with no link counts as 0."""
    tokens = (token for formula in _formulas(xml) for token in _TOKEN.finditer(formula[2]))
    return {int(token["link"] or token["other"] or 0) for token in tokens}


def renumber(xml: bytes, removed: list[int]) -> bytes:
    """The XML with the links after a removed one moved up, since they are known by position."""

    def moved(token: re.Match[bytes]) -> bytes:
        old = token["link"] or token["other"]
        if not old:
            return token[0]
        new = int(old) - bisect_left(removed, int(old))
        return token[0].replace(old, b"%d" % new, 1)

    return _rewrite(xml, moved)


def find_calls(xml: bytes) -> Iterator[tuple[str, str]]:
    """Each cell, range or name that calls a formula, and the formula. A rule has no place."""
    for element in _formulas(xml):
        names = {
            token["name"].upper().decode() for token in _TOKEN.finditer(element[2]) if token["name"]
        }
        place = _place(xml, element)
        for name in sorted(names):
            yield place, name


def _place(xml: bytes, element: re.Match[bytes]) -> str:
    """The name or the cells that a formula belongs to, from its own tag or the one before."""
    tag = element[1]
    tag_before = xml[xml.rfind(b"<", 0, element.start()) : element.start()]
    place = (
        re.search(rb' name="([^"]*)"', tag)
        or _CELL_ADDRESS.search(tag)
        or _CELL_ADDRESS.search(tag_before)
    )
    return place[1].decode() if place else ""
