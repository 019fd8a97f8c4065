"""The Spanish catalogue holds every sentence of the code, and no other."""

import ast
from string import Formatter

from tests.support.cases import ROOT
from tools import translations
from xl_kappa.text import StoredWord, Text

# Babel may miss a Text among the arguments of another. If it does, give that one a variable.
STALE = "run `python -m tools.translations`, and translate what it lists"
CATALOGUE = [message for message in translations.read() if message.id]


def sentences():
    """The context and the English of each, found without the tool that extracts them."""
    for path in [*ROOT.glob("xl_kappa/**/*.py"), *ROOT.glob("tools/*.py")]:
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            called = ast.unparse(node.func) if isinstance(node, ast.Call) else ""
            if called in ("Text", "Text.in_context") and path.name != "text.py":
                # Only a literal can be extracted, so anything else fails here.
                *context, english = map(ast.literal_eval, node.args)
                yield "".join(context) or None, english


def fields(template):
    return {(name, spec) for _, name, spec, _ in Formatter().parse(template) if name is not None}


def test_no_translation_is_missing_or_stale():
    translated = {(each.context, each.id) for each in CATALOGUE if each.string and not each.fuzzy}
    assert translated == set(sentences()), STALE
    assert len(translated) == len(CATALOGUE), STALE


def test_a_translation_has_the_fields_of_its_english():
    assert [each.id for each in CATALOGUE if fields(each.id) != fields(each.string)] == []


def test_the_compiled_catalogue_is_current():
    assert translations.COMPILED.read_bytes() == translations.compiled(translations.read()), STALE


def test_a_context_picks_another_translation():
    assert (Text("Gap").say("es"), Text.in_context("a working column", "Gap")().say("es")) == (
        "Diferencia",
        "Distancia",
    )


def test_a_stored_word_is_not_looked_up():
    assert StoredWord("Gap {n}", "Hueco {n}")(n=1).say("es") == "Hueco 1"


def test_braces_in_a_users_text_stay_text():
    assert Text("{value}", value="{x} 1.5").say("es") == "{x} 1.5"


def test_a_sentence_that_is_said_twice_is_one_sentence():
    assert len({Text("row {number}", number=1), Text("row {number}")(number=1)}) == 1
    assert Text("row {number}", number=1) != Text("row {number}", number=2)
