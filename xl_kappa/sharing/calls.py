"""Finds calls to the formulas in a part's XML, and takes the add-in's link off them."""

import re
from bisect import bisect_left
from collections.abc import Callable, Collection, Iterator

from xl_kappa.calc.names import SERVICE
from xl_kappa.formulas import FORMULAS

_NAMES = "|".join(FORMULAS).encode()
_HINTS = (b"kappa", b"gwet_ac", b"krippendorff_alpha", b"agreement_report")

# Where formulas stand: in cells, names, rules, tables, charts and controls.
_ELEMENT = re.compile(
    rb"(<(?:\w+:)?(?:f|formula[12]?|definedName|calculatedColumnFormula|totalsRowFormula|Fmla\w+)"
    rb"(?: [^<>]*)?(?<!/)>)([^<]+)"
)
_ATTRIBUTE = re.compile(rb'( (?:macro|link|textlink|fmla\w+)=")([^"]+)')
_TOKEN = re.compile(
    rb"""(?:"[^"]*"|&quot;.*?&quot;)"""  # Text.
    rb"|(?P<prefix>\[(?P<link>\d+)\]!|_xludf\.|" + re.escape(SERVICE.encode()) + rb"\."
    rb"|'?[^'\"(),;+*&=<>^]*kappa[^'\"(),;!]*\.xlam'?!|'[^']*kappa[^'\\/]*\.xlam'!)?"
    rb"(?<![\w\x80-\xff])(?P<name>" + _NAMES + rb")(?=\()"
    rb"|\[(?P<other>\d+)\]"  # Any other link to a workbook.
    rb"|[\w.\x80-\xff]+(?:\[(?:[^\[\]]|\[[^\]]*\])*\])?",  # A name, or a table and its column.
    re.IGNORECASE | re.DOTALL,
)
_CELL = re.compile(rb"""\b(?:ref|r)=["']([A-Z]+\d+(?::[A-Z]+\d+)?)""")


def mentions_formulas(xml: bytes) -> bool:
    lowered = xml.lower()
    return any(hint in lowered for hint in _HINTS)


def _rewrite(xml: bytes, token: Callable[[re.Match[bytes]], bytes]) -> bytes:
    def formula(found: re.Match[bytes]) -> bytes:
        worth_a_look = b"[" in found[2] or mentions_formulas(found[2])
        return found[1] + _TOKEN.sub(token, found[2]) if worth_a_look else found[0]

    return _ATTRIBUTE.sub(formula, _ELEMENT.sub(formula, xml))


def unlink(xml: bytes, links: Collection[int]) -> bytes:
    """Make plain the calls that go through these links, or that are stored under a longer name."""

    def plain(token: re.Match[bytes]) -> bytes:
        is_ours = token["prefix"] and (not token["link"] or int(token["link"]) in links)
        return token["name"].upper() if is_ours else token[0]

    return _rewrite(xml, plain)


def links_used(xml: bytes) -> set[int]:
    used = set()

    def note(token: re.Match[bytes]) -> bytes:
        used.add(int(token["link"] or token["other"] or 0))
        return token[0]

    _rewrite(xml, note)
    return used


def renumber(xml: bytes, removed: list[int]) -> bytes:
    """Links are known by their position, so those after a removed one move up."""

    def moved(token: re.Match[bytes]) -> bytes:
        old = token["link"] or token["other"]
        if not old:
            return token[0]
        return token[0].replace(old, b"%d" % (int(old) - bisect_left(removed, int(old))), 1)

    return _rewrite(xml, moved)


def calls(xml: bytes) -> Iterator[tuple[str, str]]:
    """Each cell, range or name that calls a formula, and the formula. "" is a rule's place."""
    for element in _ELEMENT.finditer(xml):
        if not mentions_formulas(element[2]):
            continue
        names = {
            token["name"].upper().decode() for token in _TOKEN.finditer(element[2]) if token["name"]
        }
        before = xml[xml.rfind(b"<", 0, element.start()) : element.start()]
        place = (
            re.search(rb' name="([^"]*)"', element[1])
            or _CELL.search(element[1])
            or _CELL.search(before)
        )
        yield from ((place[1].decode() if place else "", name) for name in sorted(names))
