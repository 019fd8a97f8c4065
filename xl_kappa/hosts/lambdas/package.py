"""Edits only the XML that must change, and copies every other part of the workbook as it is."""

import io
import re
import zipfile
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree
from xml.sax.saxutils import escape

from xl_kappa.errors import KappaError
from xl_kappa.files import xlsx
from xl_kappa.files.packages import ZIP, opened_package
from xl_kappa.files.xlsx import WORKBOOK
from xl_kappa.hosts.lambdas import calls
from xl_kappa.hosts.lambdas.names import is_ours, lambdas
from xl_kappa.text import Text

_CONTENT_TYPES = "[Content_Types].xml"
_ADDIN_FILE = re.compile(r"kappa[^/\\]*\.xlam$", re.IGNORECASE)
_HOLDS_FORMULAS = re.compile(
    r"xl/(workbook\.xml|(?!externalLinks|theme|media)\w+/[^/]+\.(xml|vml))"
)
_DEFINED_NAME = re.compile(rb'<((?:\w+:)?definedName)[^>]* name="([^"]*)"[^>]*>([^<]*)</\1>')

_NOT_XLSX = Text("{path} is not an .xlsx or .xlsm workbook. Save it as one in Excel.")


class SharedCopy(NamedTuple):
    content: bytes
    # The sheet, the cell and the formula of each call that no LAMBDA answers.
    needs_addin: list[tuple[str, str, str]]


def share(path: Path, content: bytes, *, undo: bool = False) -> SharedCopy:
    """The workbook with our LAMBDAs in place of the add-in's links, or with `undo` without them."""
    if not content.startswith(ZIP):
        raise KappaError(_NOT_XLSX(path=path))
    with opened_package(path, content) as package:
        parts = {part.filename: package.read(part) for part in package.infolist()}
        if WORKBOOK not in parts:
            raise KappaError(_NOT_XLSX(path=path))
        _refuse_signed(path, parts)
        original = dict(parts)
        if undo:
            parts[WORKBOOK] = _without_our_names(parts[WORKBOOK])
            answered = set()
        else:
            _refuse_users_names(path, parts[WORKBOOK])
            _remove_addin_links(package, parts)
            parts[WORKBOOK] = _with_our_names(_without_our_names(parts[WORKBOOK]))
            answered = {defined.name for defined in lambdas()}
        # This raises if the edited XML is not well formed.
        ElementTree.fromstring(parts[WORKBOOK])
        needs_addin = _unanswered_calls(package, parts, answered)
        if parts == original:
            return SharedCopy(content, needs_addin)
        return SharedCopy(_packed(package, parts), needs_addin)


def _refuse_signed(path: Path, parts: dict[str, bytes]) -> None:
    if any(name.lower().startswith("_xmlsignatures/") for name in parts):
        raise KappaError(
            Text(
                "{path} is digitally signed, and any change would break the signature. Use an "
                "unsigned copy.",
                path=path,
            )
        )


def _refuse_users_names(path: Path, workbook: bytes) -> None:
    wanted = {defined.name for defined in lambdas()}
    for element in ElementTree.fromstring(workbook).iterfind("*/{*}definedName"):
        name = element.get("name", "")
        if name.upper() in wanted and not is_ours(name, element.text or ""):
            raise KappaError(
                Text(
                    "{path} has a name of its own called {name}. Rename it in Formulas > Name "
                    "Manager.",
                    path=path,
                    name=name,
                )
            )


def _unanswered_calls(
    package: zipfile.ZipFile, parts: dict[str, bytes], answered: set[str]
) -> list[tuple[str, str, str]]:
    """The sheet, the cell and the formula of each call to a formula that is not in `answered`."""
    sheets = {part: name for name, _, part in xlsx.listed(package, "sheet")}
    return [
        (sheets.get(part, ""), place, name)
        for part, xml in parts.items()
        if _HOLDS_FORMULAS.fullmatch(part)
        for place, name in calls.find_calls(xml)
        if name not in answered
    ]


def _remove_addin_links(package: zipfile.ZipFile, parts: dict[str, bytes]) -> None:
    """Make the calls plain, and delete each link to the add-in that nothing else uses."""
    links = _addin_links(package, parts)
    editable = list(filter(_HOLDS_FORMULAS.fullmatch, parts))
    for part in editable:
        parts[part] = calls.unlink(parts[part], links)
    if links:
        linking = [part for part in editable if re.search(rb"\[\d+\]", parts[part])]
        used = {number for part in linking for number in calls.links_used(parts[part])}
        unused = sorted(links.keys() - used)
        if unused:
            for part in linking:
                parts[part] = calls.renumber(parts[part], unused)
        for number in unused:
            _delete_link(parts, *links[number])
    parts[WORKBOOK] = _without_empty(parts[WORKBOOK], b"externalReferences")


def _addin_links(package: zipfile.ZipFile, parts: dict[str, bytes]) -> dict[int, tuple[str, str]]:
    """The relationship and the part of each link to the add-in, by its number in formulas."""
    links = {}
    for number, (_, relationship, part) in enumerate(xlsx.listed(package, "externalReference"), 1):
        if xlsx.relationships_part(part) not in parts:
            continue
        if any(
            _ADDIN_FILE.search(link.target) for link in xlsx.relationships(package, part).values()
        ):
            links[number] = relationship, part
    return links


def _delete_link(parts: dict[str, bytes], relationship: str, part: str) -> None:
    """Delete a link's two parts, and the three elements that name it."""
    del parts[part], parts[xlsx.relationships_part(part)]
    for holder, tag, value in (
        (WORKBOOK, "externalReference", relationship),
        (xlsx.relationships_part(WORKBOOK), "Relationship", relationship),
        (_CONTENT_TYPES, "Override", f"/{part}"),
    ):
        element = rf"""<((?:\w+:)?{tag}) [^>]*["']{re.escape(value)}["'][^>]*>(?:</\1>)?"""
        parts[holder] = re.sub(element.encode(), b"", parts[holder])


def _without_empty(xml: bytes, tag: bytes) -> bytes:
    return re.sub(rb"<((?:\w+:)?%s)\s*(?:/>|>\s*</\1>)" % tag, b"", xml)


def _without_our_names(workbook: bytes) -> bytes:
    def unless_ours(name: re.Match[bytes]) -> bytes:
        return b"" if is_ours(name[2].decode(), name[3].decode()) else name[0]

    return _without_empty(_DEFINED_NAME.sub(unless_ours, workbook), b"definedNames")


def _with_our_names(workbook: bytes) -> bytes:
    definitions = "".join(
        f'<definedName name="{name}">{escape(formula)}</definedName>' for name, formula in lambdas()
    ).encode("ascii", "xmlcharrefreplace")
    # The schema puts the names straight after the last of these.
    *_, end_tag = re.finditer(
        rb"</(\w+:|)(sheets|functionGroups|externalReferences|definedNames)>", workbook
    )
    prefix, element = end_tag.groups()
    if element == b"definedNames":
        position = end_tag.start()
    else:
        position = end_tag.end()
        definitions = b"<definedNames>%s</definedNames>" % definitions
    prefixed = re.sub(rb"(</?)(?=definedName)", rb"\g<1>" + prefix, definitions)
    return workbook[:position] + prefixed + workbook[position:]


def _packed(package: zipfile.ZipFile, parts: dict[str, bytes]) -> bytes:
    """The parts as a ZIP file, each with the date and the compression that it had."""
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as copy:
        for name, part in parts.items():
            source = package.getinfo(name)
            copy.writestr(zipfile.ZipInfo(name, source.date_time), part, source.compress_type, 4)
    return content.getvalue()
