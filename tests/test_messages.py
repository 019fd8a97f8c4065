import ast
import importlib
import pkgutil
import re
from collections import Counter
from string import Formatter

from tests.support.cases import ROOT
from tools import messages as of_tools
from xl_kappa import messages
from xl_kappa.messages import Text

MODULES = [
    importlib.import_module(f"{package.__name__}.{module.name}")
    for package in (messages, of_tools)
    for module in pkgutil.iter_modules(package.__path__)
]


SOURCES = [path for part in ("xl_kappa", "tools") for path in (ROOT / part).rglob("*.py")]


def texts(path):
    """Each sentence in the file, in English and in Spanish."""
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") == "Text":
            said = [each.value for each in node.args if isinstance(each, ast.Constant)]
            yield from [said] if len(said) == 2 else []


def fields(template):
    return {name for _, name, _, _ in Formatter().parse(template)} - {None}


def test_both_languages_fill_the_same_fields():
    found = [text for path in SOURCES for text in texts(path)]
    assert len(found) > 500
    assert [en for en, es in found if fields(en) != fields(es)] == []


def test_every_message_is_used():
    source = "".join(path.read_text("utf-8") for path in SOURCES)
    names = {name for module in MODULES for name in vars(module) if name.isupper()}
    uses = Counter(re.findall(r"\w+", source))
    assert [name for name in names if uses[name] < 2] == []


def test_braces_in_a_users_text_stay_text():
    assert Text("{value}", "{value}")(value="{x} 1.5").say("es") == "{x} 1.5"
