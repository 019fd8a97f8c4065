"""Checks on a generated Office file."""

import re
import zipfile
from html import unescape

from openxml_audit import OpenXmlValidator

# All in Excel 2007, so stored with no prefix, and all in LibreOffice.
CLASSIC = """ABS AND AVERAGE CHAR CHOOSE CLEAN CODE COLUMN COLUMNS COUNT COUNTA COUNTIF COUNTIFS EXACT FIND FIXED
FREQUENCY IF IFERROR INDEX INT ISBLANK ISERROR ISLOGICAL ISNA ISNUMBER ISTEXT LARGE LEFT LEN LOOKUP LOWER MATCH MAX MID MIN
MMULT MOD N NA NORMSINV NOT OR BINOMDIST RIGHT ROUND ROW ROWS SIGN SMALL SQRT SUBSTITUTE SUM SUMIF SUMPRODUCT SUMSQ
TEXT TRIM VALUE OFFSET REPT LOG10 ACOS COS PI RANK ROUNDDOWN ROUNDUP SIN STDEV TINV VAR
MEDIAN MINVERSE SUMIFS"""
# Later ones, which Excel reads only with _xlfn. before them.
PREFIXED = """BYCOL BYROW IFS ISOMITTED LAMBDA LET MAP REDUCE SEQUENCE TAKE TOCOL
UNICHAR UNIQUE VSTACK XMATCH"""


def assert_valid(path):
    result = OpenXmlValidator().validate(path)
    assert [error.description for error in result.errors] == []


def stored_formulas(path):
    """Every formula in cells, names, validations and conditional formats."""
    with zipfile.ZipFile(path) as package:
        parts = [
            package.read(name).decode() for name in package.namelist() if name.endswith(".xml")
        ]
    found = re.findall(
        r"<(f|formula[12]?|definedName)(?: [^>]*)?(?<!/)>([^<]+)</\1>", "".join(parts)
    )
    return {unescape(formula) for _, formula in found}


def assert_sound_formulas(path, own=(), modern=False):
    """What no validator checks: prefixes, brackets, lengths and repeated names."""
    allowed = {*CLASSIC.split(), *own}
    if modern:
        allowed |= {f"_xlfn.{name}" for name in PREFIXED.split()} | {"_xlfn._xlws.FILTER"}
    for formula in stored_formulas(path):
        code = re.sub(r"\"[^\"]*\"|'[^']*'!", "", formula)
        called = {name for name in re.findall(r"([\w.]+)\(", code) if not name.startswith("_xlpm.")}
        assert called <= allowed, formula
        assert code.count("(") == code.count(")"), formula
        assert len(formula) <= 8192, formula
        assert all(len(text) <= 255 for text in re.findall(r'"([^"]*)"', formula)), formula
        assert not formula.startswith("="), formula
    with zipfile.ZipFile(path) as package:
        names = re.findall(r"<definedName ([^>]*)>", package.read("xl/workbook.xml").decode())
    scoped = [re.findall(r'(?:name|localsheetid)="[^"]*"', each.lower()) for each in names]
    assert len({tuple(each) for each in scoped}) == len(names)


def parts(source):
    with zipfile.ZipFile(source) as package:
        return {name: package.read(name) for name in package.namelist()}


def repacked(path, package):
    with zipfile.ZipFile(path, "w") as file:
        for name, part in package.items():
            file.writestr(name, part)
    return path
