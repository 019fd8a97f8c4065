"""The built add-in's VBA, run by pyopenvba's interpreter on its model of a workbook."""

import re

from pyopenvba import ExcelFile
from pyopenvba.apps.excel import ExcelApplication


def sources(path):
    with ExcelFile(path) as addin:
        return {name: addin.get_module(name) for name in addin.module_names()}


def load(path, *names, extra=None):
    excel = ExcelApplication()
    excel.add_workbook()
    for name in names:
        # The interpreter stops at the attribute that holds a function's description.
        source = re.sub(r"(?m)^Attribute \w+\.VB_Description.*$", "", sources(path)[name])
        excel.add_module(source, name=name)
    if extra:
        excel.add_module(extra, name="Test")
    return excel


def without_windows(bridge):
    """KappaBridge less its Declares, which no interpreter can call, so a test can supply them."""
    return re.sub(r"(?m)^ *Private Declare .*$", "", bridge)
