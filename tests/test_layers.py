"""Imports run one way: a part uses only those listed before it."""

import ast

from tests.support.cases import ROOT

LAYERS = "core text errors ratings reports api formulas __init__ files hosts udfs xlsx analysis grading cli __main__"


def imported(path):
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.ImportFrom) and node.module.startswith("xl_kappa"):
            names = [f"{node.module}.{alias.name}".split(".")[1] for alias in node.names]
            yield from (name.replace("__version__", "__init__") for name in names)


def test_imports_run_one_way():
    order, package = LAYERS.split(), ROOT / "xl_kappa"
    for path in package.rglob("*.py"):
        own = order.index(path.relative_to(package).parts[0].removesuffix(".py"))
        assert [name for name in imported(path) if order.index(name) > own] == [], path
