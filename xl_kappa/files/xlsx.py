"""The parts of an .xlsx, and what its sheets' XML says that calamine does not pass on."""

import posixpath
import re
from collections.abc import Iterator
from typing import NamedTuple
from xml.etree import ElementTree
from zipfile import ZipFile

from xl_kappa.ratings.places import column_number

WORKBOOK = "xl/workbook.xml"

_FILLED = re.compile(rb"""r=["']([A-Z]{1,3})([0-9]+)["'][^<>]*(?<!/)><(?!/)""")
_TWO_LETTERS = re.compile(rb"""r=["'][A-Z]{2}""")
_CELL = re.compile(rb"""r=["']([A-Z]{1,3})([0-9]+)["']""")
_FORMULA = re.compile(
    rb"f(?<=[<:]f)(?: [^<>]*)?(?:/>|>[^<]*</(?:\w+:)?f>)\s*(?:<(?:\w+:)?v>([^<]*))?"
)


class Link(NamedTuple):
    kind: str
    target: str


def relationships_part(part: str) -> str:
    folder, name = posixpath.split(part)
    return f"{folder}/_rels/{name}.rels"


def relationships(package: ZipFile, part: str) -> dict[str, Link]:
    links = {}
    for link in ElementTree.fromstring(package.read(relationships_part(part))):
        target = link.attrib["Target"]
        if link.get("TargetMode") != "External":
            target = posixpath.normpath(posixpath.join(posixpath.dirname(part), target)).lstrip("/")
        links[link.attrib["Id"]] = Link(link.attrib["Type"].rpartition("/")[2], target)
    return links


def listed(package: ZipFile, tag: str) -> list[tuple[str, str, str]]:
    """The name, relationship and part of each "sheet" or "externalReference" of the workbook."""
    links = relationships(package, WORKBOOK)
    entries = []
    for element in ElementTree.fromstring(package.read(WORKBOOK)).iterfind(f"*/{{*}}{tag}"):
        link = next((value for key, value in element.items() if key.endswith("}id")), "")
        if link:
            entries.append((element.get("name", ""), link, links[link].target))
    return entries


def extent(xml: bytes, room: int) -> tuple[int, int]:
    """The rows and columns that hold something, or any more that still fit within `room`."""
    last = _CELL.findall(xml, max(xml.rfind(b"sheetData") - 2000, 0))
    if last and int(last[-1][1]) * 26 <= room and not _TWO_LETTERS.search(xml):
        return int(last[-1][1]), 26
    rows = 0
    columns = set()
    for cell in _FILLED.finditer(xml):
        columns.add(cell[1])
        rows = max(rows, int(cell[2]))
    return rows, max((column_number(letters.decode()) + 1 for letters in columns), default=0)


def uncalculated(xml: bytes, recalculates: bool) -> Iterator[tuple[int, int]]:
    """The cells whose formula has no stored result, which calamine gives as blanks.

    Some writers store 0 for every formula instead, and ask for a recalculation on opening.
    """
    # Cells that hold no formula seldom hold the letter, which is far quicker to look for.
    if xml.find(b"f", xml.find(b"sheetData"), xml.rfind(b"sheetData")) < 0:
        return
    results = (formula[1] for formula in _FORMULA.finditer(xml))
    are_placeholders = recalculates and all(result == b"0" for result in results)
    for formula in _FORMULA.finditer(xml):
        if formula[1] and not are_placeholders:
            continue
        tag = xml[xml.rfind(b"c ", 0, formula.start()) : formula.start()]
        cell = _CELL.search(tag)
        has_result = formula[1] is not None or xml.startswith(b"<v", formula.end())
        is_empty_text = b'"str"' in tag and has_result and not are_placeholders
        if cell and not is_empty_text:
            yield int(cell[2]) - 1, column_number(cell[1].decode())
